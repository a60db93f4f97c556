"""The screen for correcting a line of a game with real cards."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from kiosk.game import Bids, IllegalMove, Player, Reason, Sheet, with_item
from kiosk.i18n import _, pgettext
from kiosk.text.names import Face, faces, signed
from kiosk.ui import routes
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import BODY, FAINT_INK, INK, PLAIN, PRIMARY, RED_INK, TITLE
from kiosk.ui.kit.widgets import button, caption, header
from kiosk.ui.paper import arithmetic, pen, stationery
from kiosk.ui.paper.arithmetic import cards_each, figure
from kiosk.ui.paper.score_grid import draw_name, kind_of
from kiosk.ui.paper.stationery import (
    BOLD_PRINT,
    HEAVY_RULING,
    MARGIN_RULING,
    ON_PAPER,
    PRINT,
    RULING,
    rule_across,
    rule_down,
)
from kiosk.ui.screen import Host, Screen

_PAPER = Area(6, 59, 788, 350)
_SEATS = Area(92, 0, 702, 0)
_LABEL = BOLD_PRINT.but(size=18)


class _Tops(NamedTuple):
    """The top edge of each row of the form."""

    names: float
    bids: float
    tricks: float
    points: float
    note: float


_SIDE_BY_SIDE = _Tops(125, 173, 241, 309, 361)
_STACKED = _Tops(121, 155, 241, 327, 363)  # Five or six columns have each figure above its two buttons.


class Correction(Screen):
    """The screen that changes the bids and tricks of written lines, and shows the points that follow."""

    def __init__(
        self, host: Host, sheet: Sheet, players: tuple[Player, ...], done: Callable[[Sheet], object], locked: int
    ) -> None:
        """`done` is given the corrected sheet once this screen has closed. The first `locked` lines need the PIN."""
        super().__init__(host)
        self._original = sheet
        self._sheet = sheet
        self._players = players
        self._done = done
        self._locked = locked
        self._columns = _SEATS.columns(len(players), 0)
        self._tops = _STACKED if len(players) > 4 else _SIDE_BY_SIDE
        self._number = 0  # The deal on show. Its bids and tricks may not add up while they are being changed.
        self._bids: Bids = ()
        self._taken: tuple[int, ...] = ()

    def open_at(self, number: int) -> None:
        """Show this screen with that deal's line, after asking for the owner's PIN if the line is locked."""
        if number <= self._locked:
            self.host.open(routes.AskPin(partial(self._unlock, number)))
            return
        line = self._sheet.lines[number - 1]
        self._number = number
        self._bids = line.bids
        self._taken = line.taken
        if self not in self.host.screens:
            self.host.push(self)

    def draw(self, page: Page) -> None:
        named = faces(self._players, self.parts.store, you=False)
        tops = self._tops
        header(page, _("Correct a line"), self.back, default=True)
        self._draw_form(page)
        for seat, column in enumerate(self._columns):
            draw_name(page, named[seat], column._replace(y=tops.names, h=tops.bids - tops.names))
        bids = tuple(bid for bid in self._bids if bid is not None)
        for seat, column in enumerate(self._columns):
            box = column._replace(y=tops.bids, h=tops.tricks - tops.bids)
            if bids:
                self._draw_stepper(page, f"bid-{seat}", box, bids, seat, self._set_bids)
            else:
                pen.write(page, "—", box, 28)
        for seat, column in enumerate(self._columns):
            box = column._replace(y=tops.tricks, h=tops.points - tops.tricks)
            self._draw_stepper(page, f"took-{seat}", box, self._taken, seat, self._set_taken)
        self._draw_outcome(page, named)
        cancel, write = Area(6, 419, 788, 55).columns(2, 10)
        button(page, "cancel", cancel, _("Leave it as it was"), self.back, icon="close")
        look = PRIMARY if self._changed() and not self._fault() else PLAIN
        button(page, "write", write, _("Write it in"), self._write, icon="pencil", look=look)

    def _draw_form(self, page: Page) -> None:
        stationery.paper(page, _PAPER)
        tops = self._tops
        for y in tops:
            rule_across(page, _PAPER.x, _PAPER.right, y, HEAVY_RULING if y in (tops.names, tops.note) else RULING)
        for seat, column in enumerate(self._columns):
            rule_down(page, column.x, tops.names, tops.note, HEAVY_RULING if seat else MARGIN_RULING)
        page.text(pgettext("column", "bid"), Area(8, tops.bids, 82, tops.tricks - tops.bids), _LABEL)
        page.text(pgettext("column", "took"), Area(8, tops.tricks, 82, tops.points - tops.tricks), _LABEL)
        page.text(pgettext("column", "points"), Area(8, tops.points, 82, tops.note - tops.points), _LABEL)
        terms = self._sheet.rules.terms(self._number)
        title = _("Deal {number}: {cards}").format(number=self._number, cards=cards_each(terms.size))
        if kind := kind_of(self._sheet.rules, terms):
            title += f", {kind.name}"
        page.text(title, Area(200, 66, 400, 52), TITLE.but(INK))
        if len(self._sheet.lines) > 1:
            self._draw_arrow(page, "earlier", x=112, step=-1, icon="back")
            self._draw_arrow(page, "later", x=608, step=1, icon="next")

    def _draw_arrow(self, page: Page, id: str, x: float, step: int, icon: str) -> None:
        number = (self._number - 1 + step) % len(self._sheet.lines) + 1
        icon = icon if number > self._locked else "lock"
        button(page, id, Area(x, 67, 80, 50), "", partial(self._turn_to, number), icon=icon, look=ON_PAPER)

    def _draw_stepper(
        self, page: Page, id: str, box: Area, values: tuple[int, ...], seat: int, put: Callable[[tuple[int, ...]], None]
    ) -> None:
        """Draw one seat's figure between a minus and a plus. `put` is given all the seats' figures when it changes."""
        size = self._sheet.rules.hand_size(self._number)
        value = values[seat]
        if self._tops is _STACKED:
            middle = box._replace(h=35)
            less, more = Area(box.x + 6, middle.bottom, box.w - 12, 48).columns(2, 6)
        else:
            less, middle, more = Area(box.x + 12, box.y + 8, box.w - 24, 53).columns(3, 0)
        for icon, place, wanted in (("minus", less, max(0, value - 1)), ("plus", more, min(size, value + 1))):
            act = partial(put, with_item(values, seat, wanted))
            look = ON_PAPER if wanted != value else ON_PAPER._replace(colour=(186, 186, 196))
            button(page, f"{id}-{icon}", place, "", act, icon=icon, look=look)
        pen.write(page, str(value), middle, 32 if self._tops is _STACKED else 40)

    def _draw_outcome(self, page: Page, named: tuple[Face, ...]) -> None:
        note = Area(14, self._tops.note + 2, 772, 44)
        size = self._sheet.rules.hand_size(self._number)
        if self._fault() is Reason.HOOK:
            last = self._sheet.dealer(self._number)
            words = arithmetic.hooked(named[last].name, self._bids[last] or 0, size)
            caption(page, note, words, BODY.but(RED_INK), "warning")
        elif self._fault():
            caption(page, note, arithmetic.tricks_do_not_add_up(self._taken, size), BODY.but(RED_INK), "warning")
        else:
            page.text(_("The scores of all later deals follow by themselves."), note, BODY.but(FAINT_INK))
            for seat, column in enumerate(self._columns):
                box = column._replace(y=self._tops.points, h=self._tops.note - self._tops.points)
                self._draw_points(page, seat, box)

    def _draw_points(self, page: Page, seat: int, box: Area) -> None:
        rules = self._sheet.rules
        line = self._sheet.lines[self._number - 1]
        pen.mark(page, line.outcome(seat), (box.x + min(28, box.w / 8), box.centre[1]), 16)
        if rules.traditional_sheet or rules.players > 3:
            pen.write(page, signed(line.absolute[seat]), box, 28, pen.ink_for(line.absolute[seat]))
            return
        relative, absolute = Area(box.x + 54, box.y + 2, box.w - 64, 20).columns(2)
        page.text(pgettext("column", "rel."), relative, PRINT)
        pen.write(page, figure(line.relative[seat]), relative.moved(0, 23), 28)
        page.text(pgettext("column", "abs."), absolute, PRINT)
        pen.write(page, signed(line.absolute[seat]), absolute.moved(0, 23), 28)

    def _turn_to(self, number: int) -> None:
        if self._check_line():
            self.open_at(number)

    def _unlock(self, number: int) -> None:
        self._locked = 0
        self.open_at(number)

    def _set_bids(self, bids: tuple[int, ...]) -> None:
        self._bids = bids
        self._keep_if_valid()

    def _set_taken(self, taken: tuple[int, ...]) -> None:
        self._taken = taken
        self._keep_if_valid()

    def _keep_if_valid(self) -> None:
        """Keep the change in `_sheet` if it is valid, so that several lines can be corrected at one go."""
        self.host.cue("tap")
        if not self._fault():
            self._sheet = self._sheet.corrected(self._number, self._bids, self._taken)

    def _fault(self) -> Reason | None:
        try:
            self._sheet.corrected(self._number, self._bids, self._taken)
        except IllegalMove as refusal:
            return refusal.reason
        return None

    def _changed(self) -> bool:
        return self._sheet != self._original

    def _check_line(self) -> bool:
        """Return whether the line on show is valid, and sound a refusal if it is not."""
        if self._fault():
            self.host.cue("refusal")
        return not self._fault()

    def _write(self) -> None:
        if self._check_line():
            self.host.pop()
            if self._changed():
                self.host.cue("pencil")
                self._done(self._sheet)
