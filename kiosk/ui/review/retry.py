"""Lets a guest play a deal of a finished game again, against the computer. Nothing of it is saved."""

from collections.abc import Callable
from functools import partial

from kiosk.game import Game, Line, Player
from kiosk.i18n import _
from kiosk.session.table import Table, practice_table
from kiosk.text.names import signed
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import INK, PRIMARY, SMALL
from kiosk.ui.kit.widgets import button, header
from kiosk.ui.paper import pen, stationery
from kiosk.ui.paper.arithmetic import outcome_words
from kiosk.ui.screen import Host, Screen
from kiosk.ui.table.drivers import UnsavedGame
from kiosk.ui.table.layout import alone
from kiosk.ui.table.playback import TableFrame
from kiosk.ui.table.screen import TableScreen


def retry_screen(host: Host, players: tuple[Player, ...], game: Game, seat: int, number: int, kept: int) -> Screen:
    """Return a table at which `seat` plays deal `number` of a finished game again, after its first `kept` moves."""
    again = partial(retry_screen, host, players, game, seat, number, kept)
    table = practice_table(players, game.before_deal(number).replayed(game.deals[number - 1].moves[:kept]), seat)
    return TableScreen(host, _Retry(host, table, seat, game.sheet.lines[number - 1], again), fresh=not kept)


class _Retry(UnsavedGame):
    """The driver of a deal that is played again. At the end it compares the deal with the first time."""

    uses_notice = True

    def __init__(self, host: Host, table: Table, seat: int, first_time: Line, again: Callable[[], Screen]) -> None:
        super().__init__(host, table)
        self._seat = seat
        self._first_time = first_time
        self._again = again

    def draw(self, page: Page) -> None:
        super().draw(page)
        box = alone(self.table.match.rules.players, self._seat).notice
        button(page, "leave-retry", box, _("To the review"), self.host.pop, size=16)

    def show_result(self, ending: TableFrame) -> None:
        self.host.replace(
            _RetryResult(self.host, self._seat, self._first_time, ending.moment.sheet.lines[-1], self._again)
        )


class _RetryResult(Screen):
    """The screen that compares how the deal went in the game with how it went now."""

    def __init__(self, host: Host, seat: int, first: Line, second: Line, again: Callable[[], Screen]) -> None:
        super().__init__(host)
        self._seat = seat
        self._first = first
        self._second = second
        self._again = again
        self._gain = second.absolute[seat] - first.absolute[seat]
        host.cue("made" if self._gain > 0 else "pencil")

    def draw(self, page: Page) -> None:
        header(page, self._title(), self.back)
        before, now = Area(90, 86, 620, 272).columns(2, 40)
        self._draw_line(page, _("In the game"), self._first, before)
        self._draw_line(page, _("This time"), self._second, now)
        page.text(_("This was practice: nothing is recorded."), Area(14, 378, 772, 26), SMALL.but(size=18))
        left, right = Area(90, 419, 620, 55).columns(2, 40)
        button(page, "once-more", left, _("Once more"), lambda: self.host.replace(self._again()), icon="restart")
        button(page, "done", right, _("To the review"), self.back, icon="eye", look=PRIMARY, default=True)

    def _title(self) -> str:
        if self._gain == 0:
            return _("The same score")
        return _("Better this time!") if self._gain > 0 else _("The first time was better")

    def _draw_line(self, page: Page, title: str, line: Line, box: Area) -> None:
        seat = self._seat
        row = box.inset(10, 0)._replace(h=40)
        bid = line.bids[seat]
        taken = line.taken[seat]
        outcome = line.outcome(seat)
        points = line.absolute[seat]
        stationery.paper(page, box)
        stationery.tape(page, (box.centre[0], box.y - 3))
        page.text(title, row.moved(0, 18), stationery.BOLD_PRINT.but(size=22))
        facts = [_("Taken: {tricks}").format(tricks=taken)]
        if bid is not None and outcome:
            facts.insert(0, _("Bid: {bid}").format(bid=bid))
            pen.write(page, outcome_words(bid, taken), row.moved(0, 116), 36, pen.OUTCOME_INKS[outcome])
        pen.write(page, "   ".join(facts), row.moved(0, 68), 30, INK)
        pen.write(page, signed(points), row.moved(0, 178), 72, pen.ink_for(points))
        if line.absolute != line.relative:
            page.text(_("after settling up"), row.moved(0, 226), stationery.PRINT)
