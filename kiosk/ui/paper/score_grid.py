"""The ruled form that scores are written on, with its marks for unusual deals and its legend."""

from enum import IntEnum
from functools import partial
from math import sin
from typing import NamedTuple

from kiosk.game import Outcome, Rules, Sheet, Special, Terms
from kiosk.i18n import _, pgettext
from kiosk.text.names import Face, signed
from kiosk.text.table import WORDING, special_icon
from kiosk.ui.kit.geometry import Area, Point, ease_in_out, mix, span
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import INK, Tint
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

_BLIND_SHADE = (60, 56, 84, 30)
_SHADES = {Special.NO_TRUMP: (40, 130, 210, 30), Special.MISERE: (220, 60, 70, 24), Special.GOLDEN: (255, 200, 30, 56)}

_LEFT = 6
_WIDTH = 788
_TOP = 59
_GUTTER = 86  # The width of the columns for the deal's number and cards, left of the players.
# By the number of players, the width of each `Field` in turn. One that is left out has a width of 0.
_WIDTHS: dict[int, tuple[float, ...]] = {
    2: (63, 66, 63, 72, 87),
    3: (42, 44, 42, 48, 58),
    4: (41, 42, 0, 43, 49.5),
    5: (41, 44, 0, 0, 55.4),
    6: (29, 38, 0, 0, 50),
}
_TRADITIONAL_WIDTHS = _WIDTHS | {2: (80, 82, 87, 0, 102), 3: (52, 54, 60, 0, 68), 4: (41, 42, 43, 0, 49.5)}
_NARROW = 160  # A narrower column shows a name without its portrait.
_HEADINGS = 20  # The height of the row of headings.
_TOTAL_SHADE = (214, 170, 70, 30)
_LEGEND_LINE = 20  # The height of a line of the legend.


class Field(IntEnum):
    """The figures of one player in one deal, from left to right."""

    BID = 0
    TAKEN = 1
    RELATIVE = 2
    ABSOLUTE = 3
    TOTAL = 4


class DealKind(NamedTuple):
    """A kind of deal, blind or special, and how the sheet marks it."""

    icon: str
    shade: Tint
    name: str  # As in the middle of a sentence.
    rule: str  # Its name and its rule, in a few words.


def kind_of(rules: Rules, terms: Terms) -> DealKind | None:
    """Return the kind of a deal, or None for an ordinary one."""
    if special := terms.special:
        names = {
            Special.NO_TRUMP: pgettext("legend", "no trump"),
            Special.MISERE: pgettext("legend", "misère"),
            Special.GOLDEN: pgettext("legend", "golden"),
        }
        return DealKind(special_icon(special, rules), _SHADES[special], names[special], _(WORDING[special].reminder))
    rule = _("Blind: bid first, points × 2") if rules.doubles(terms) else _("Blind: bid before you look")
    return DealKind("eye-off", _BLIND_SHADE, pgettext("legend", "blind"), rule) if terms.blind else None


class ScoreGrid(NamedTuple):
    """The layout of a score sheet, for the whole game or for a few deals, and the drawing of its entries."""

    deals: range  # The numbers of the deals that it has rows for.
    head: float  # The height of the names and headings.
    pitch: float  # The height of a row.
    foot: float  # The height of the paper below the rows.
    size: int  # Of the figures.
    widths: tuple[float, ...] = _WIDTHS[3]  # Of one player's fields.

    def ruled_for(self, rules: Rules) -> "ScoreGrid":
        """Return this grid with the columns that these rules need."""
        return self._replace(widths=(_TRADITIONAL_WIDTHS if rules.traditional_sheet else _WIDTHS)[rules.players])

    @property
    def box(self) -> Area:
        return Area(_LEFT, _TOP, _WIDTH, self.head + self.rows.h + self.foot)

    @property
    def rows(self) -> Area:
        return Area(_LEFT, _TOP + self.head, _WIDTH, self.pitch * len(self.deals))

    def row(self, number: int) -> Area:
        return Area(_LEFT, _TOP + self.head + (number - self.deals.start) * self.pitch, _WIDTH, self.pitch)

    def number_at(self, y: float) -> int:
        """Return the number of the deal whose row is nearest to `y`."""
        return self.deals[max(0, min(len(self.deals) - 1, int((y - self.rows.y) // self.pitch)))]

    def column(self, seat: int) -> Area:
        return Area(_LEFT + _GUTTER + seat * sum(self.widths), _TOP, sum(self.widths), self.box.h)

    def entry(self, number: int, seat: int) -> Area:
        """Return one player's part of a row."""
        return self.column(seat)._replace(y=self.row(number).y, h=self.pitch)

    def cell(self, number: int, seat: int, field: int) -> Area:
        x = _LEFT + _GUTTER + seat * sum(self.widths) + sum(self.widths[:field])
        return Area(x, _TOP + self.head + (number - self.deals.start) * self.pitch, self.widths[field], self.pitch)

    def draw_form(self, page: Page, rules: Rules, faces: tuple[Face, ...]) -> None:
        """Draw the paper with its ruling, headings and names, but no scores."""
        page.still("score-grid", (self, rules), lambda: self._draw_blank(page, rules))
        for seat, face in enumerate(faces):
            draw_name(page, face, self.column(seat)._replace(h=self.head - _HEADINGS + 2))

    def draw_lines(self, page: Page, sheet: Sheet, last: int) -> None:
        """Draw the entries of this grid's deals, up to deal `last`."""
        for number in range(self.deals.start, min(last + 1, self.deals.stop)):
            for seat, total in enumerate(sheet.totals_after(number)):
                self.draw_entry(page, sheet, number, seat, total)

    def draw_writing(self, page: Page, sheet: Sheet, done: float) -> None:
        """Draw the sheet's last line as its points are being written."""
        number = len(sheet.lines)
        players = sheet.rules.players
        for seat in sheet.rules.seats:
            share = mix(Field.RELATIVE / len(Field), 1, span(done * players, seat, seat + 1))
            entry = partial(self.draw_entry, page, sheet, number, seat, sheet.totals[seat], share)
            page.still(f"entry-{seat}", (self, sheet, share), entry)
        if 0 < done < 1:
            pen.pencil(page, self._pencil_tip(number, done * players))

    def write(self, page: Page, number: int, seat: int, field: int, value: int, done: float = 1, dx: float = 0) -> None:
        text = signed(value) if field == Field.ABSOLUTE else figure(value)
        colour = INK if field == Field.TOTAL else pen.ink_for(value)
        box = self.cell(number, seat, field)
        tremor = 3 * number + 2 * seat + field
        pen.write(page, text, box.moved(dx, 0), self.size, colour, done=done, tremor=tremor)

    def draw_entry(self, page: Page, sheet: Sheet, number: int, seat: int, total: int, done: float = 1) -> None:
        """Draw one player's figures in one deal. `done` is how much of them is written yet, from 0 to 1."""
        line = sheet.lines[number - 1]
        written = done * len(Field)  # In fields.
        values = {
            Field.BID: line.bids[seat],
            Field.TAKEN: line.taken[seat],
            Field.RELATIVE: line.relative[seat],
            Field.ABSOLUTE: line.absolute[seat],
            Field.TOTAL: total,
        }
        made = line.outcome(seat) is Outcome.MADE
        marked = line.outcome(seat) in (Outcome.OVER, Outcome.UNDER)
        for field, value in values.items():
            if value is not None and self.widths[field]:
                dx = -8 if field == Field.TAKEN and marked else 0  # This makes room for the triangle.
                self.write(page, number, seat, field, value, written - field, dx)
        x, y = self.cell(number, seat, Field.TAKEN).centre
        if made:
            ringed = span(written, Field.TAKEN + 0.5, Field.TAKEN + 1.5)
            pen.ring(page, (x + 1, y), min(self.pitch + 4, 30), ringed, tremor=number + seat)
        elif written >= Field.TAKEN + 1:
            pen.mark(page, line.outcome(seat), (x + (9 if line.taken[seat] < 10 else 13), y), self.size / 2 + 1)

    def _pencil_tip(self, number: int, entries: float) -> Point:
        """Return where the pencil is when so many of the line's entries, and a part of the next, are written."""
        seat, share = divmod(entries, 1)
        field, within = divmod(mix(Field.RELATIVE, len(Field), share), 1)
        cell = self.cell(number, int(seat), int(field))
        return cell.x + cell.w * ease_in_out(within), cell.centre[1] + 5 * sin(within * 12.6)

    def _draw_blank(self, page: Page, rules: Rules) -> None:
        stationery.paper(page, self.box)
        self._draw_ruling(page, rules)
        self._draw_headings(page, rules)
        for number in self.deals:
            self._draw_deal(page, rules, number)

    def _draw_ruling(self, page: Page, rules: Rules) -> None:
        box = self.box
        rows = self.rows
        top = rows.y - _HEADINGS
        for seat in rules.seats:
            x = self.column(seat).x
            cells = [self.cell(self.deals.start, seat, field) for field in Field if self.widths[field]]
            wash(page, cells[-1]._replace(y=top, h=rows.bottom - top), _TOTAL_SHADE)
            for cell in cells[1:]:
                rule_down(page, cell.x, rows.y, rows.bottom, FINE_RULING)
            rule_down(page, x, box.y, rows.bottom, HEAVY_RULING if seat else MARGIN_RULING)
        rule_down(page, box.x + _GUTTER - 3, box.y, rows.bottom, MARGIN_RULING)
        for number in self.deals[1:]:
            rule_across(page, box.x, box.right, self.row(number).y)
        for y in (rows.y, rows.bottom):
            rule_across(page, box.x, box.right, y, HEAVY_RULING)

    def _draw_headings(self, page: Page, rules: Rules) -> None:
        y = self.rows.y - _HEADINGS
        page.text(pgettext("column", "deal"), Area(_LEFT + 3, y, 38, _HEADINGS), PRINT)
        page.text(pgettext("column", "cards"), Area(_LEFT + 42, y, 40, _HEADINGS), PRINT)
        narrow = self.widths[Field.BID] < 40
        points = pgettext("narrow column", "pts") if rules.traditional_sheet else pgettext("column", "rel.")
        headings = {
            Field.BID: pgettext("narrow column", "bid") if narrow else pgettext("column", "bid"),
            Field.TAKEN: pgettext("narrow column", "took") if narrow else pgettext("column", "took"),
            Field.RELATIVE: points,
            Field.ABSOLUTE: pgettext("column", "abs."),
            Field.TOTAL: pgettext("column", "score"),
        }
        for seat in rules.seats:
            for field, heading in headings.items():
                box = self.cell(self.deals.start, seat, field).moved(1, 0)._replace(y=y, h=_HEADINGS)
                if box.w:
                    page.text(heading, box, BOLD_PRINT if field == Field.TOTAL else PRINT)

    def _draw_deal(self, page: Page, rules: Rules, number: int) -> None:
        row = self.row(number)
        if kind := kind_of(rules, rules.terms(number)):
            wash(page, row, kind.shade)
            page.icon(kind.icon, (row.x + 42, row.centre[1]), 18, INK)
        page.text(str(number), Area(row.x + 6, row.y, 24, row.h), PRINT, "right")
        pen.write(page, str(rules.hand_size(number)), Area(row.x + 51, row.y, 26, row.h), self.size, INK)


def recent(rules: Rules, number: int, count: int) -> range:
    """Return `count` deals that end with this one or, early in the game, the first `count`."""
    first = max(1, min(number, rules.deals) - count + 1)
    return range(first, min(first + count, rules.deals + 1))


def draw_name(page: Page, face: Face, box: Area) -> None:
    """Draw a name, with its portrait if there is room."""
    if box.w < _NARROW:
        pen.write(page, face.name, box.inset(3, 0).moved(1, 2), 26, INK)
        return
    side = min(box.h - 6, 36)
    page.portrait(face.portrait, (box.x + 8 + side / 2, box.centre[1] + 1), side)
    pen.write(page, face.name, Area(box.x + side + 12, box.y + 2, box.w - side - 14, box.h), 28, INK, "left")


def draw_legend(page: Page, sheet: Sheet, box: Area) -> None:
    """Explain the marks at the foot of the sheet. The kinds of deal get their own line if the box is tall enough."""
    lines = box.rows(2 if box.h >= 2 * _LEGEND_LINE else 1, 0)
    x = box.x + 18
    y = lines[0].centre[1]
    meanings = {
        Outcome.MADE: pgettext("legend", "made"),
        Outcome.OVER: pgettext("legend", "over"),
        Outcome.UNDER: pgettext("legend", "under"),
    }
    for outcome, meaning in meanings.items():
        pen.mark(page, outcome, (x, y), 13)
        x = _draw_meaning(page, meaning, x, y)
    if sheet.lines:
        page.text(
            _("Touch a line to see its arithmetic"), Area(box.right - 330, y - 10, 320, _LEGEND_LINE), PRINT, "right"
        )
    if len(lines) > 1:
        x = box.x + 18
        y = lines[1].centre[1]
    kinds = [kind for terms in sheet.rules.schedule if (kind := kind_of(sheet.rules, terms))]
    for kind in dict.fromkeys(kinds):
        page.icon(kind.icon, (x, y), 18, INK)
        x = _draw_meaning(page, kind.name, x, y)


def _draw_meaning(page: Page, meaning: str, x: float, y: float) -> float:
    """Write what a mark means, and return where the next mark goes."""
    page.text(meaning, Area(x + 13, y - 10, 110, _LEGEND_LINE), PRINT, "left")
    return x + page.width_of(meaning, PRINT) + 40
