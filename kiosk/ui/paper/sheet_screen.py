"""The whole score sheet, with a chart of the race on its other side."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import NamedTuple

from kiosk.game import Rules, Sheet
from kiosk.i18n import _
from kiosk.inputs import Phase
from kiosk.text.names import Face, faces, rules_name
from kiosk.ui import routes
from kiosk.ui.cafe import draw_sign
from kiosk.ui.kit.geometry import Area, Point
from kiosk.ui.kit.page import Control, Page
from kiosk.ui.kit.theme import FAINT_INK, SMALL, TITLE
from kiosk.ui.kit.widgets import CORNER, button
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
# A page of a long game. Its foot holds the pager.
_PAGED = ScoreGrid(range(1, 15), head=53, pitch=22, foot=54, size=22)
_ACTION = Area(418, 5, 140, 48)  # Review, or Correct.
_PAGER = Area(626, 423, 164, 48)
_NOTE_WIDTH = 640
_NOTE_TITLE_HEIGHT = 46
_NOTE_STEP_HEIGHT = 42
_ENTRY_TIME = 1 / 60  # Seconds for each player's entry in a deal, so that a frame writes only one.


class _Entry(NamedTuple):
    """One player's part of one line of the sheet."""

    number: int  # Of the deal.
    seat: int


class SheetScreen(Screen):
    """The screen that shows the whole score sheet, or the chart of the race.

    A touch on a line explains its arithmetic. The rows are too fine to tap, so the finger slides a highlighter over
    them, and two buttons move that by one row.
    """

    def __init__(self, host: Host, route: routes.ScoreSheet) -> None:
        super().__init__(host)
        self._route = route
        self._sheet = route.sheet  # A correction replaces it.
        self._grids = _grids_for(route.sheet.rules)
        self._page_number = self._page_of(max(len(route.sheet.lines), 1))
        self._race = Race.of(route.sheet)
        self._showing_race = False
        self._appearing = self._start_appearing()
        self._chosen: _Entry | None = None  # The one that is being explained.
        self._sliding = False

    @property
    def _grid(self) -> ScoreGrid:
        return self._grids[self._page_number]

    @property
    def _written(self) -> range:
        """The deals on show that have been played."""
        deals = range(1, self._sheet.rules.deals + 1) if self._showing_race else self._grid.deals
        return range(deals.start, min(deals.stop, len(self._sheet.lines) + 1))

    def draw(self, page: Page) -> None:
        page.cloth()
        page.still("sheet-heading", self._showing_race, lambda: self._draw_heading(page))
        if not self._chosen:  # Otherwise the two buttons that move the highlighter are there.
            page.still("sheet-sign", self._showing_race, lambda: self._draw_sign(page))
        # The entries come in one after another, which also spreads the cost of writing them over many frames.
        entries = round(self._appearing.time(page) / _ENTRY_TIME)
        if self._showing_race:
            page.still("race-grid", None, lambda: self._race.draw_grid(page, self._faces()))
            self._draw_entries(page, "stretch", entries, self._race.draw_stretch)
            self._draw_entries(page, "dot", entries, self._race.draw_dot)
        else:
            self._draw_sheet(page, entries)
        if not self._chosen:
            page.still("sheet-action", None, lambda: self._draw_action(page))
        page.still("turn-over", self._showing_race, lambda: self._draw_turn_over(page))

    def skip(self) -> None:
        self._appearing.skip()

    def covered(self) -> None:
        self._appearing.abandon()

    def _faces(self) -> tuple[Face, ...]:
        return faces(self._route.players, self.parts.store, self._route.you)

    def _start_appearing(self) -> Timeline:
        return Timeline(self.host, len(self._written) * self._sheet.rules.players * _ENTRY_TIME)

    def _heading(self) -> tuple[str, str]:
        """Return the title, and the line under it that names the rules."""
        rules = rules_name(self._sheet.rules)
        if self._sheet.rules.traditional_sheet or not self._sheet.rules.specials:  # Otherwise it may be too long.
            rules = _("Rules: {rules}").format(rules=rules)
        return _("The race") if self._showing_race else _("Score sheet"), rules

    def _draw_heading(self, page: Page) -> None:
        title, rules = self._heading()
        button(page, "back", CORNER, "", self.back, icon="back", default=True)
        page.text(title, Area(76, 3, 340, 32), TITLE, "left")
        page.text(rules, Area(76, 35, 340, 20), SMALL, "left")

    def _draw_sign(self, page: Page) -> None:
        title, rules = self._heading()
        left = 90 + min(max(page.width_of(title, TITLE), page.width_of(rules, SMALL)), 350)
        room = (_ACTION.x if self._route.review or self._route.correct else 566) - 12 - left
        if room >= 100:
            draw_sign(page, self.parts.config.cafe.name, Area(left, 1, room, 56), "right")

    def _draw_action(self, page: Page) -> None:
        if self._route.review:
            button(page, "review", _ACTION, _("Review"), self._route.review, icon="eye")
        elif self._route.correct:
            icon = "pencil" if len(self._sheet.lines) > self._route.locked_lines else "lock"
            button(page, "correct", _ACTION, _("Correct"), self._open_correction, icon=icon, size=18)

    def _draw_turn_over(self, page: Page) -> None:
        label = _("Score sheet") if self._showing_race else _("The race")
        icon = "sheet" if self._showing_race else "chart"
        button(page, "turn-over", Area(566, 5, 164, 48), label, self._turn_over, icon=icon)

    def _draw_entry(self, page: Page, number: int, seat: int) -> None:
        self._grid.draw_entry(page, self._sheet, number, seat, self._race.scores[seat][number])

    def _draw_sheet(self, page: Page, entries: int) -> None:
        grid = self._grid
        chosen = self._chosen
        page.still("sheet-form", grid, lambda: grid.draw_form(page, self._sheet.rules, self._faces()))
        page.still("sheet-foot", grid, lambda: self._draw_foot(page))
        if chosen:
            self._draw_highlighter(page, chosen)
        self._draw_entries(page, "entry", entries, self._draw_entry)
        if self._written:
            page.still("sheet-columns", (grid, chosen), lambda: self._add_column_controls(page))
        if chosen:
            self._draw_note(page, chosen.number, chosen.seat)
            button(page, "earlier", Area(438, 5, 56, 48), "", partial(self._nudge, chosen.seat, -1), icon="up")
            button(page, "later", Area(500, 5, 56, 48), "", partial(self._nudge, chosen.seat, 1), icon="down")

    def _draw_highlighter(self, page: Page, chosen: _Entry) -> None:
        """Highlight the entry and, more faintly, the relative points that its absolute points follow from."""
        grid = self._grid
        rules = self._sheet.rules
        page.panel(grid.entry(chosen.number, chosen.seat).inset(2, 0), HIGHLIGHTER)
        if grid.widths[Field.RELATIVE] and not rules.traditional_sheet:
            for seat in rules.seats:
                page.panel(grid.cell(chosen.number, seat, Field.RELATIVE), PALE_HIGHLIGHTER)

    def _add_column_controls(self, page: Page) -> None:
        """Make each player's column a control, which a finger slides over or the buttons step through."""
        number = self._chosen.number if self._chosen else self._written[-1]
        for seat in self._sheet.rules.seats:
            column = self._grid.column(seat)._replace(h=self._grid.head + self._grid.rows.h)
            ring = self._grid.entry(number, seat).inset(2, -3)
            step = partial(self._nudge, seat, -1)
            choose = partial(self._choose, number, seat)
            page.control(Control(f"column-{seat}", column, step, follow=self._follow, focused=choose, ring=ring))

    def _draw_entries(self, page: Page, name: str, count: int, draw: Callable[[Page, int, int], None]) -> None:
        """Draw the first `count` entries, deal by deal and seat by seat.

        The complete lines are kept as one still, so that a frame goes only through the line that is being written.
        """
        written = self._written
        players = self._sheet.rules.players
        complete, seats_begun = divmod(count, players)

        def draw_line(number: int, seats: int) -> None:
            for seat in range(seats):
                page.still(f"{name}-{number}-{seat}", None, partial(draw, page, number, seat))

        def draw_complete_lines() -> None:
            for number in written[:complete]:
                page.still(f"{name}-{number}", None, partial(draw_line, number, players))

        page.still(name, written[:complete], draw_complete_lines)
        draw_line(written.start + complete, seats_begun)

    def _draw_foot(self, page: Page) -> None:
        grid = self._grid
        height = min(grid.foot, _PAGED.foot)
        foot = grid.box._replace(y=grid.box.bottom - height, h=height)
        if len(self._grids) > 1:
            foot = foot._replace(w=_PAGER.x - foot.x)
            before, place, after = _PAGER.columns(3, 0)
            button(page, "previous", before, "", partial(self._turn_page, -1), icon="back", look=ON_PAPER)
            page.text(f"{self._page_number + 1} / {len(self._grids)}", place, BOLD_PRINT.but(size=18))
            button(page, "next", after, "", partial(self._turn_page, 1), icon="next", look=ON_PAPER)
        draw_legend(page, self._sheet, foot.inset(0, 4 if height == _PAGED.foot else 0))

    def _note_box(self, number: int, seat: int) -> Area:
        """Return where the explanation goes: above the line if there is room, so that the hand does not hide it."""
        row = self._grid.row(number)
        height = _NOTE_TITLE_HEIGHT + _NOTE_STEP_HEIGHT * len(explanation(self._sheet, number, seat))
        above = row.y - 10 - height
        y = above if above >= self._grid.box.y + 30 else row.bottom + 16
        return Area(48 + 92 * seat / (self._sheet.rules.players - 1), y, _NOTE_WIDTH, height)

    def _draw_note(self, page: Page, number: int, seat: int) -> None:
        box = self._note_box(number, seat)
        line = self._sheet.lines[number - 1]
        stationery.forget_words_under(page, box)
        stationery.slip(page, box)
        title = _("Deal {number} · {name}: bid {bid}, took {taken}")
        if line.bids[seat] is None:
            title = _("Deal {number} · {name}: took {taken}")
        title = title.format(number=number, name=self._faces()[seat].name, bid=line.bids[seat], taken=line.taken[seat])
        pen.mark(page, line.outcome(seat), (box.x + 24, box.y + 23), 16)
        page.text(title, Area(box.x + 42, box.y + 11, box.w - 84, 24), BOLD_PRINT.but(size=20), "left")
        page.icon("close", (box.right - 22, box.y + 21), 20, FAINT_INK)
        for index, step in enumerate(explanation(self._sheet, number, seat)):
            y = box.y + 39 + _NOTE_STEP_HEIGHT * index
            rule_across(page, box.x + 14, box.right - 14, y)
            page.text(step.name, Area(box.x + 16, y + 3, 310, 19), BOLD_PRINT, "left")
            page.text(step.reason, Area(box.x + 16, y + 21, 310, 19), PRINT, "left")
            pen.write(page, step.sum, Area(box.x + 326, y + 2, box.w - 342, 40), 28, align="right")

    def _follow(self, phase: Phase, point: Point) -> None:
        """Move the highlighter with the finger. A touch on the explanation closes it instead."""
        if phase is Phase.DOWN:
            self._sliding = not (self._chosen and self._note_box(*self._chosen).holds(point))
            if not self._sliding:
                self._chosen = None
                self.host.guard()
        if self._sliding and phase in (Phase.DOWN, Phase.MOVE):
            reached = (seat for seat in self._sheet.rules.seats if point[0] >= self._grid.column(seat).x)
            seat = max(reached, default=0)
            self._choose(min(self._grid.number_at(point[1]), len(self._sheet.lines)), seat)

    def _nudge(self, seat: int, step: int) -> None:
        """Move the highlighter up or down a line. From either end it goes round."""
        number = self._chosen.number + step if self._chosen else self._written[-1]
        self._choose((number - 1) % len(self._sheet.lines) + 1, seat)

    def _choose(self, number: int, seat: int) -> None:
        self._chosen = _Entry(number, seat)
        if number not in self._grid.deals:
            self._page_number = self._page_of(number)
            self._appearing = self._start_appearing()
            self._appearing.skip()

    def _page_of(self, number: int) -> int:
        return next(sheet_page for sheet_page, grid in enumerate(self._grids) if number in grid.deals)

    def _turn_page(self, step: int) -> None:
        self._page_number = (self._page_number + step) % len(self._grids)
        self._chosen = None
        self._appearing = self._start_appearing()

    def _open_correction(self) -> None:
        correction = Correction(self.host, self._sheet, self._route.players, self._correct, self._route.locked_lines)
        correction.open_at(len(self._sheet.lines))

    def _correct(self, sheet: Sheet) -> None:
        assert self._route.correct
        self._sheet = sheet
        self._race = Race.of(sheet)
        self._route.correct(sheet)

    def _turn_over(self) -> None:
        self._chosen = None
        self._showing_race = not self._showing_race
        self._appearing = self._start_appearing()
        self.host.guard()


def _grids_for(rules: Rules) -> tuple[ScoreGrid, ...]:
    """Return a grid for each page of the sheet. A long game is shared evenly among several."""
    if not any(terms.special for terms in rules.schedule):
        for grid in (_WHOLE, _SHORT):
            if len(grid.deals) == rules.deals:
                return (grid.ruled_for(rules),)
    page_count = ceil(rules.deals / len(_PAGED.deals))
    rows = ceil(rules.deals / page_count)
    pitch = min(_SHORT.pitch, _PAGED.rows.h // rows)
    deals = range(1, rules.deals + 1)
    parts = (deals[first : first + rows] for first in range(0, rules.deals, rows))
    sheet_page = _PAGED.ruled_for(rules)._replace(pitch=pitch)
    return tuple(
        sheet_page._replace(deals=part, foot=_PAGED.box.h - sheet_page.head - pitch * len(part)) for part in parts
    )
