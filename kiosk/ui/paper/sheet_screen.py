"""The whole score sheet, with a chart of the race on its other side."""

from collections.abc import Callable
from functools import partial
from math import ceil

from pygame import Rect

from kiosk.game import Player, Rules, Sheet
from kiosk.i18n import _
from kiosk.inputs import Phase
from kiosk.text.names import Face, faces, rules_name
from kiosk.ui.cafe import draw_sign
from kiosk.ui.kit.geometry import Area, Point
from kiosk.ui.kit.page import Control, Page
from kiosk.ui.kit.theme import FAINT_INK, SMALL, TITLE
from kiosk.ui.kit.widgets import CORNER, Act, button
from kiosk.ui.paper import pen, stationery
from kiosk.ui.paper.animation import Timeline
from kiosk.ui.paper.arithmetic import explanation
from kiosk.ui.paper.correction import Correction
from kiosk.ui.paper.race import Race
from kiosk.ui.paper.score_grid import Field, ScoreGrid, draw_legend
from kiosk.ui.paper.stationery import BOLD_PRINT, HIGHLIGHTER, ON_PAPER, PALE_HIGHLIGHTER, PRINT, rule_across
from kiosk.ui.screen import Host, Screen

_WHOLE = ScoreGrid(range(1, 17), head=53, pitch=21, foot=26, size=22)
_SHORT = ScoreGrid(range(1, 11), head=63, pitch=32, foot=32, size=24)
_LEAF = ScoreGrid(range(1, 15), head=53, pitch=22, foot=54, size=22)  # Its foot has room to turn to the next.
_ACTION = Area(418, 5, 140, 48)  # Review, or Correct.
_PAGER = Area(626, 423, 164, 48)
_NOTE_WIDTH, _NOTE_TITLE, _NOTE_STEP = 640, 46, 42
_UNROLLING = {False: 0.035, True: 0.05}  # Seconds for each deal on the sheet, and in the race.


class SheetScreen(Screen):
    """Sixteen rows are too fine for a finger, so it slides a highlighter over them, and two buttons nudge that."""

    def __init__(
        self,
        host: Host,
        sheet: Sheet,
        players: tuple[Player, ...],
        you: bool = True,
        review: Act | None = None,
        correct: Callable[[Sheet], object] | None = None,
    ) -> None:
        super().__init__(host)
        self._sheet, self._players, self._you = sheet, players, you
        self._review, self._correct = review, correct
        self._pager = _pager(sheet.rules)
        self._leaf = self._leaf_of(max(len(sheet.lines), 1))
        self._race = Race.of(sheet)
        self._turned_over = False
        self._unrolling = self._unroll()
        self._chosen: tuple[int, int] | None = None  # The deal and the seat being explained.
        self._sliding = False

    @property
    def _ledger(self) -> ScoreGrid:
        return self._pager[self._leaf]

    @property
    def _written(self) -> range:
        """The deals on show that have been played."""
        deals = range(1, self._sheet.rules.deals + 1) if self._turned_over else self._ledger.deals
        return range(deals.start, min(deals.stop, len(self._sheet.lines) + 1))

    def draw(self, page: Page) -> None:
        named = faces(self._players, self.parts.store, self._you)
        page.cloth()
        page.still("sheet-heading", self._turned_over, lambda: self._draw_heading(page))
        if not self._chosen:  # Or two buttons lie there.
            self._draw_sign(page)
        # The entries come in one after another, which also spreads the cost of writing them over many frames.
        entries = round(len(named) * self._unrolling.time(page) / _UNROLLING[self._turned_over])
        if self._turned_over:
            page.still("race-grid", named, lambda: self._race.draw_grid(page, named))
            self._draw_entries(page, "stretch", entries, self._race.draw_stretch)
            self._draw_entries(page, "dot", entries, self._race.draw_dot)
        else:
            self._draw_sheet(page, named, entries)
        if self._review and not self._chosen:  # The buttons that nudge the highlighter have the same place.
            button(page, "review", _ACTION, _("Review"), self._review, icon="eye")
        elif self._correct and not self._chosen:
            button(page, "correct", _ACTION, _("Correct"), self._open_correction, icon="pencil", size=18)
        page.still("turn-over", self._turned_over, lambda: self._draw_turn_over(page))

    def skip(self) -> None:
        self._unrolling.skip()

    def covered(self) -> None:
        self._unrolling.abandon()

    def _unroll(self) -> Timeline:
        return Timeline(self.host, len(self._written) * _UNROLLING[self._turned_over])

    def _heading(self) -> tuple[str, str]:
        rules = rules_name(self._sheet.rules)
        if self._sheet.rules.traditional_sheet or not self._sheet.rules.specials:  # Otherwise it may be too long.
            rules = _("Rules: {rules}").format(rules=rules)
        return _("The race") if self._turned_over else _("Score sheet"), rules

    def _draw_heading(self, page: Page) -> None:
        title, rules = self._heading()
        button(page, "back", CORNER, "", self.back, icon="back", default=True)
        page.text(title, Area(76, 3, 340, 32), TITLE, "left")
        page.text(rules, Area(76, 35, 340, 20), SMALL, "left")

    def _draw_sign(self, page: Page) -> None:
        title, rules = self._heading()
        left = 90 + min(max(page.width_of(title, TITLE), page.width_of(rules, SMALL)), 350)
        room = (_ACTION.x if self._review or self._correct else 566) - 12 - left
        if room >= 100:
            draw_sign(page, self.parts.config.cafe.name, Area(left, 1, room, 56), "right")

    def _draw_turn_over(self, page: Page) -> None:
        label, icon = (_("Score sheet"), "sheet") if self._turned_over else (_("The race"), "chart")
        button(page, "turn-over", Area(566, 5, 164, 48), label, self._turn_over, icon=icon)

    def _draw_entry(self, page: Page, number: int, seat: int) -> None:
        self._ledger.draw_entry(page, self._sheet, number, seat, self._race.scores[seat][number])

    def _draw_sheet(self, page: Page, named: tuple[Face, ...], entries: int) -> None:
        sheet, ledger = self._sheet, self._ledger
        page.still("sheet-form", (named, ledger), lambda: ledger.draw_form(page, sheet.rules, named))
        page.still("sheet-foot", ledger, lambda: self._draw_foot(page))
        if self._chosen:
            number, seat = self._chosen
            page.panel(ledger.entry(number, seat).inset(2, 0), HIGHLIGHTER)
            for other in (
                sheet.rules.seats if ledger.widths[Field.RELATIVE] and not sheet.rules.traditional_sheet else ()
            ):
                page.panel(ledger.cell(number, other, Field.RELATIVE), PALE_HIGHLIGHTER)  # Used in the sum.
        self._draw_entries(page, "entry", entries, self._draw_entry)
        if self._written:
            self._declare_columns(page)
        if self._chosen:
            number, seat = self._chosen
            self._draw_note(page, number, seat, named[seat])
            button(page, "earlier", Area(438, 5, 56, 48), "", partial(self._nudge, seat, -1), icon="up")
            button(page, "later", Area(500, 5, 56, 48), "", partial(self._nudge, seat, 1), icon="down")

    def _declare_columns(self, page: Page) -> None:
        number = self._chosen[0] if self._chosen else self._written[-1]
        for seat in self._sheet.rules.seats:
            column = self._ledger.column(seat)._replace(h=self._ledger.head + self._ledger.rows.h)
            ring = self._ledger.entry(number, seat).inset(2, -3)
            step, look = partial(self._nudge, seat, -1), partial(self._choose, number, seat)
            page.control(Control(f"column-{seat}", column, step, follow=self._follow, focused=look, ring=ring))

    def _draw_entries(self, page: Page, name: str, count: int, draw: Callable[[Page, int, int], None]) -> None:
        """The first `count`, deal by deal and seat by seat. Each is drawn once, and all are then kept as one."""

        def draw_each() -> None:
            for index in range(count):
                deal, seat = divmod(index, len(self._players))
                page.still(f"{name}-{index}", self._written, partial(draw, page, self._written[deal], seat))

        page.still(name, (count, self._written), draw_each)

    def _draw_foot(self, page: Page) -> None:
        ledger = self._ledger
        height = min(ledger.foot, _LEAF.foot)
        foot = ledger.box._replace(y=ledger.box.bottom - height, h=height)
        if len(self._pager) > 1:
            foot = foot._replace(w=_PAGER.x - foot.x)
            before, place, after = _PAGER.columns(3, 0)
            button(page, "previous", before, "", partial(self._turn_leaf, -1), icon="back", look=ON_PAPER)
            page.text(f"{self._leaf + 1} / {len(self._pager)}", place, BOLD_PRINT.but(size=18))
            button(page, "next", after, "", partial(self._turn_leaf, 1), icon="next", look=ON_PAPER)
        draw_legend(page, self._sheet, foot.inset(0, 4 * (height == _LEAF.foot)))

    def _note_box(self, number: int, seat: int) -> Area:
        """Above the line if there is room, where the hand does not hide it."""
        row = self._ledger.row(number)
        height = _NOTE_TITLE + _NOTE_STEP * len(explanation(self._sheet, number, seat))
        above = row.y - 10 - height
        y = above if above >= self._ledger.box.y + 30 else row.bottom + 16
        return Area(48 + 92 * seat / (self._sheet.rules.players - 1), y, _NOTE_WIDTH, height)

    def _draw_note(self, page: Page, number: int, seat: int, face: Face) -> None:
        box, line = self._note_box(number, seat), self._sheet.lines[number - 1]
        _forget_words_under(page, box)
        stationery.slip(page, box)
        title = _("Deal {number} · {name}: bid {bid}, took {taken}")
        if line.bids[seat] is None:
            title = _("Deal {number} · {name}: took {taken}")
        title = title.format(number=number, name=face.name, bid=line.bids[seat], taken=line.taken[seat])
        pen.mark(page, line.outcome(seat), (box.x + 24, box.y + 23), 16)
        page.text(title, Area(box.x + 42, box.y + 11, box.w - 84, 24), BOLD_PRINT.but(size=20), "left")
        page.icon("close", (box.right - 22, box.y + 21), 20, FAINT_INK)
        for index, step in enumerate(explanation(self._sheet, number, seat)):
            y = box.y + 39 + _NOTE_STEP * index
            rule_across(page, box.x + 14, box.right - 14, y)
            page.text(step.name, Area(box.x + 16, y + 3, 310, 19), BOLD_PRINT, "left")
            page.text(step.reason, Area(box.x + 16, y + 21, 310, 19), PRINT, "left")
            pen.write(page, step.sum, Area(box.x + 326, y + 2, box.w - 342, 40), 28, align="right")

    def _follow(self, phase: Phase, point: Point) -> None:
        if phase is Phase.DOWN:
            self._sliding = not (self._chosen and self._note_box(*self._chosen).holds(point))
            if not self._sliding:
                self._chosen = None
                self.host.guard()
        if self._sliding and phase in (Phase.DOWN, Phase.MOVE):
            seat = sum(point[0] >= self._ledger.column(seat).x for seat in self._sheet.rules.seats[1:])
            self._choose(min(self._ledger.number_at(point[1]), len(self._sheet.lines)), seat)

    def _nudge(self, seat: int, step: int) -> None:
        number = self._chosen[0] + step if self._chosen else self._written[-1]
        self._choose((number - 1) % len(self._sheet.lines) + 1, seat)

    def _choose(self, number: int, seat: int) -> None:
        self._chosen = number, seat
        if number not in self._ledger.deals:
            self._leaf = self._leaf_of(number)
            self._unrolling = self._unroll()
            self._unrolling.skip()

    def _leaf_of(self, number: int) -> int:
        return next(leaf for leaf, ledger in enumerate(self._pager) if number in ledger.deals)

    def _turn_leaf(self, step: int) -> None:
        self._leaf, self._chosen = (self._leaf + step) % len(self._pager), None
        self._unrolling = self._unroll()

    def _open_correction(self) -> None:
        def corrected(sheet: Sheet) -> None:
            assert self._correct
            self._sheet, self._race = sheet, Race.of(sheet)
            self._correct(sheet)

        self.host.push(Correction(self.host, self._sheet, self._players, len(self._sheet.lines), corrected))

    def _turn_over(self) -> None:
        self._chosen = None
        self._turned_over = not self._turned_over
        self._unrolling = self._unroll()
        self.host.guard()


def _pager(rules: Rules) -> tuple[ScoreGrid, ...]:
    """A long game is shared evenly among several leaves, each as large as the first."""
    if not any(terms.special for terms in rules.schedule):
        for ledger in (_WHOLE, _SHORT):
            if len(ledger.deals) == rules.deals:
                return (ledger.ruled_for(rules),)
    rows = ceil(rules.deals / ceil(rules.deals / len(_LEAF.deals)))
    pitch = min(_SHORT.pitch, _LEAF.rows.h // rows)
    deals = range(1, rules.deals + 1)
    parts = (deals[first : first + rows] for first in range(0, rules.deals, rows))
    leaf = _LEAF.ruled_for(rules)._replace(pitch=pitch)
    return tuple(leaf._replace(deals=part, foot=_LEAF.box.h - leaf.head - pitch * len(part)) for part in parts)


def _forget_words_under(page: Page, box: Area) -> None:
    """What the note hides, even in part, is no longer text on the page."""
    corners = Rect([page.pixels(length) for length in (box.x - 60, box.y - 40, box.w + 70, box.h + 50)])
    hides = corners.move(page.origin).collidepoint
    page.words = [words for words in page.words if not hides(words.sprites[0][1])]
