"""The ruled form that scores are written on: the whole game, or a few deals of it written larger."""

from functools import partial
from itertools import accumulate
from math import sin
from typing import NamedTuple

from kiosk.game import SEATS, Outcome, Rules, Sheet
from kiosk.i18n import pgettext
from kiosk.ui.kit.geometry import Box, Point, ease_in_out, mix, span
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import INK
from kiosk.ui.names import Face, signed
from kiosk.ui.paper import pen, stationery
from kiosk.ui.paper.arithmetic import figure
from kiosk.ui.paper.stationery import (
    BOLD_PRINT,
    FINE_RULING,
    HEAVY_RULING,
    MARGIN_RULING,
    PRINT,
    rule_across,
    rule_down,
    wash,
)

BID, TAKEN, RELATIVE, ABSOLUTE, TOTAL = FIELDS = range(5)
BLIND_SHADE = (60, 56, 84, 30)

_LEFT, _WIDTH, _TOP = 6, 788, 59
_GUTTER = 86
_WIDTHS = (42, 44, 42, 48, 58)
_EDGES = tuple(accumulate(_WIDTHS, initial=0))
_HEADINGS = 20  # The height of the row of headings.
_TOTAL_SHADE = (214, 170, 70, 30)


class Ledger(NamedTuple):
    deals: range  # The numbers of the deals that it has rows for.
    head: float  # The height of the names and headings.
    pitch: float  # The height of a row.
    foot: float  # The height of the paper below the rows.
    size: int  # Of the figures.

    @property
    def box(self) -> Box:
        return Box(_LEFT, _TOP, _WIDTH, self.head + self.rows.h + self.foot)

    @property
    def rows(self) -> Box:
        return Box(_LEFT, _TOP + self.head, _WIDTH, self.pitch * len(self.deals))

    def row(self, number: int) -> Box:
        return Box(_LEFT, _TOP + self.head + (number - self.deals.start) * self.pitch, _WIDTH, self.pitch)

    def number_at(self, y: float) -> int:
        """The deal whose row is nearest."""
        return self.deals[max(0, min(len(self.deals) - 1, int((y - self.rows.y) // self.pitch)))]

    def column(self, seat: int) -> Box:
        return Box(_LEFT + _GUTTER + seat * _EDGES[-1], _TOP, _EDGES[-1], self.box.h)

    def entry(self, number: int, seat: int) -> Box:
        """One player's part of a row."""
        return Box(_LEFT + _GUTTER + seat * _EDGES[-1], self.row(number).y, _EDGES[-1], self.pitch)

    def cell(self, number: int, seat: int, field: int) -> Box:
        y = _TOP + self.head + (number - self.deals.start) * self.pitch
        return Box(_LEFT + _GUTTER + seat * _EDGES[-1] + _EDGES[field], y, _WIDTHS[field], self.pitch)

    def draw_form(self, page: Page, rules: Rules, faces: tuple[Face, ...]) -> None:
        """The paper, with everything that is known before a card is dealt."""
        page.still("ledger", (self, rules), lambda: self._draw_blank(page, rules))
        for seat, face in enumerate(faces):
            draw_name(page, face, self.column(seat)._replace(h=self.head - _HEADINGS + 2))

    def draw_lines(self, page: Page, sheet: Sheet, last: int) -> None:
        for number in range(self.deals.start, min(last + 1, self.deals.stop)):
            for seat, total in enumerate(sheet.totals_after(number)):
                self.draw_entry(page, sheet, number, seat, total)

    def draw_writing(self, page: Page, sheet: Sheet, done: float, start: int = BID) -> None:
        """The sheet's last line as it is being written, each entry from the field `start` on."""
        number = len(sheet.lines)
        for seat in SEATS:
            share = mix(start / len(FIELDS), 1, span(done * len(SEATS), seat, seat + 1))
            entry = partial(self.draw_entry, page, sheet, number, seat, sheet.totals[seat], share)
            page.still(f"entry-{seat}", (self, sheet, share), entry)
        if 0 < done < 1:
            pen.pencil(page, self._pencil_tip(number, done, start))

    def write(self, page: Page, number: int, seat: int, field: int, value: int, done: float = 1, dx: float = 0) -> None:
        text = signed(value) if field == ABSOLUTE else figure(value)
        colour = INK if field == TOTAL else pen.ink_for(value)
        box = self.cell(number, seat, field)
        tremor = 3 * number + 2 * seat + field
        pen.write(page, text, box.moved(dx, 0), self.size, colour, done=done, tremor=tremor)

    def draw_entry(self, page: Page, sheet: Sheet, number: int, seat: int, total: int, done: float = 1) -> None:
        line, written = sheet.lines[number - 1], done * len(FIELDS)
        values = line.bids[seat], line.taken[seat], line.relative[seat], line.absolute[seat], total
        made = line.outcome(seat) is Outcome.MADE
        for field, value in enumerate(values):
            if value is not None:
                self.write(page, number, seat, field, value, written - field, -8 if field == TAKEN and not made else 0)
        x, y = self.cell(number, seat, TAKEN).centre
        if made:
            pen.ring(page, (x + 1, y), min(self.pitch + 4, 30), span(written, TAKEN + 0.5, TAKEN + 1.5), number + seat)
        elif written >= TAKEN + 1:
            pen.mark(page, line.outcome(seat), (x + 9, y), self.size / 2 + 1)

    def _pencil_tip(self, number: int, done: float, start: int) -> Point:
        seat, share = divmod(done * len(SEATS), 1)
        field, within = divmod(mix(start, len(FIELDS), share), 1)
        cell = self.cell(number, int(seat), int(field))
        return cell.x + cell.w * ease_in_out(within), cell.centre[1] + 5 * sin(within * 12.6)

    def _draw_blank(self, page: Page, rules: Rules) -> None:
        stationery.paper(page, self.box)
        self._draw_ruling(page)
        self._draw_headings(page)
        for number in self.deals:
            self._draw_deal(page, rules, number)

    def _draw_ruling(self, page: Page) -> None:
        box, rows = self.box, self.rows
        top = rows.y - _HEADINGS
        for seat in SEATS:
            x = self.column(seat).x
            wash(page, Box(x + _EDGES[TOTAL], top, _WIDTHS[TOTAL], rows.bottom - top), _TOTAL_SHADE)
            for field in (TAKEN, RELATIVE, ABSOLUTE, TOTAL):
                rule_down(page, x + _EDGES[field], rows.y, rows.bottom, FINE_RULING)
            rule_down(page, x, box.y, rows.bottom, HEAVY_RULING if seat else MARGIN_RULING)
        rule_down(page, box.x + _GUTTER - 3, box.y, rows.bottom, MARGIN_RULING)
        for number in self.deals[1:]:
            rule_across(page, box.x, box.right, self.row(number).y)
        for y in (rows.y, rows.bottom):
            rule_across(page, box.x, box.right, y, HEAVY_RULING)

    def _draw_headings(self, page: Page) -> None:
        y = self.rows.y - _HEADINGS
        page.text(pgettext("column", "deal"), Box(_LEFT + 3, y, 38, _HEADINGS), PRINT)
        page.text(pgettext("column", "cards"), Box(_LEFT + 42, y, 40, _HEADINGS), PRINT)
        headings = (
            pgettext("column", "bid"),
            pgettext("column", "took"),
            pgettext("column", "rel."),
            pgettext("column", "abs."),
            pgettext("column", "score"),
        )
        for seat in SEATS:
            for field, heading in enumerate(headings):
                box = Box(self.column(seat).x + _EDGES[field] + 1, y, _WIDTHS[field], _HEADINGS)
                page.text(heading, box, BOLD_PRINT if field == TOTAL else PRINT)

    def _draw_deal(self, page: Page, rules: Rules, number: int) -> None:
        row = self.row(number)
        if number == rules.blind_deal:
            wash(page, row, BLIND_SHADE)
            page.icon("eye-off", (row.x + 45, row.centre[1]), 18, INK)
        page.text(str(number), Box(row.x + 6, row.y, 24, row.h), PRINT, "right")
        pen.write(page, str(rules.hand_size(number)), Box(row.x + 52, row.y, 22, row.h), self.size, INK)


def recent(rules: Rules, number: int, count: int) -> range:
    """`count` deals that end with this one, or the first `count` early in the game."""
    first = max(1, min(number, rules.deals) - count + 1)
    return range(first, first + count)


def draw_name(page: Page, face: Face, box: Box) -> None:
    """A portrait with the name written beside it."""
    side = min(box.h - 6, 36)
    page.portrait(face.portrait, (box.x + 8 + side / 2, box.centre[1] + 1), side)
    pen.write(page, face.name, Box(box.x + side + 12, box.y + 2, box.w - side - 14, box.h), 28, INK, "left")
