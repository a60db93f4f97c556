"""The owner's screens for games: the chart of games per day, voiding a game, and the unfinished games."""

from collections.abc import Collection, Mapping
from datetime import date, timedelta
from functools import partial

from kiosk.game import Match
from kiosk.i18n import N_, _
from kiosk.league.summaries import LeftSummary
from kiosk.storage import Finished
from kiosk.storage.journal.left_games import LeftGame
from kiosk.text.names import date_words
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.pager import FOOT, ListRow, PagedList
from kiosk.ui.kit.theme import BODY, CREAM, GLASS, GOLD, HEADING, LABEL, MUTED, SMALL, Finish
from kiosk.ui.kit.widgets import header
from kiosk.ui.owner.base import OwnerConfirm, OwnerScreen
from kiosk.ui.records.past_games import GAME_ROWS, PastGames, fetch, strike_out
from kiosk.ui.records.unfinished import UnfinishedScreen, draw_unfinished, whose_and_how_far
from kiosk.ui.screen import Host

_COUNTS_AGAIN = N_("It will count just as it did before it was voided.")
_DAYS = 14
_CHART = Area(16, 62, 768, 348)
_BARS = Area(28, 140, 744, 210)
_WEEKDAY = Finish((226, 218, 196, 255), 4, sheen=60)
_WEEKEND = Finish((252, 208, 108, 255), 4, sheen=60)
_BASELINE = Finish((*CREAM, 110), 0)


class GamesPerDay(OwnerScreen):
    """A bar chart of the games played on each day, a fortnight to a page."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._games = dict(self.parts.store.results.games_per_day())
        self._last_days = _ends_of_fortnights(self._games)
        self._list = PagedList([_CHART], FOOT.inset(264, 0))
        self._list.turn_to(self._list.page_count(self._last_days) - 1)

    def draw_page(self, page: Page) -> None:
        header(page, _("Games per day"), self.back, default=True)
        page.panel(_CHART, GLASS)
        if not self._games:
            page.icon("clock", (400, 168), 64, GOLD)
            words = _("Nothing to show yet. A game is counted here only if the clock can be trusted when it ends.")
            page.text(words, Area(140, 220, 520, 100), BODY.but(size=22))
            return
        self._list.draw(page, self._last_days, self._draw_fortnight)
        if (undated := self.parts.store.results.count - sum(self._games.values())) > 0:
            page.text(_("Not on the chart: {count}").format(count=undated), FOOT._replace(w=250), SMALL, "left")

    def _draw_fortnight(self, page: Page, row: ListRow[date]) -> None:
        page.still("days", (self, row.item), lambda: self._draw_chart(page, row.item))

    def _draw_chart(self, page: Page, last: date) -> None:
        days = [last - timedelta(ago) for ago in reversed(range(_DAYS))]
        counts = [self._games.get(day, 0) for day in days]
        title = Area(36, 72, 728, 32)
        page.text(f"{date_words(days[0])} – {date_words(last)}", title._replace(w=400), HEADING, "left")
        page.text(
            _("Games: {count}").format(count=sum(counts)), title._replace(x=464, w=300), HEADING.but(GOLD), "right"
        )
        weekdays = _("Mon Tue Wed Thu Fri Sat Sun").split()
        for day, count, column in zip(days, counts, _BARS.columns(_DAYS, 0), strict=True):
            weekend = day.weekday() >= 5
            height = max(3, round(column.h * count / max(*counts, 4))) if count else 0
            if count:
                page.panel(Area(column.x + 8, column.bottom - height, 37, height), _WEEKEND if weekend else _WEEKDAY)
            figure = column._replace(y=column.bottom - height - 26, h=24)
            page.text(str(count), figure, LABEL.but(CREAM if count else MUTED, 18))
            under = column._replace(y=column.bottom + 8, h=22)
            page.text(str(day.day), under, LABEL.but(GOLD if weekend else CREAM, 18))
            page.text(weekdays[day.weekday()], under.moved(0, 22), SMALL.but(GOLD if weekend else MUTED))
        page.panel(_BARS._replace(y=_BARS.bottom + 2, h=1), _BASELINE)


def _ends_of_fortnights(days: Collection[date]) -> list[date]:
    """Return the last day of each of the fortnights that cover the days, oldest first."""
    if not days:
        return []
    span = (max(days) - min(days)).days
    return [max(days) - timedelta(ago) for ago in reversed(range(0, span + 1, _DAYS))]


class WaitingGames(OwnerScreen, UnfinishedScreen):
    """The owner's list of unfinished games, any of which may be discarded."""

    question = OwnerConfirm
    may_discard = True


class FailedGames(WaitingGames):
    """The list of games that were taken out of play because they crashed. A touch brings one back."""

    def draw_page(self, page: Page) -> None:
        advice = _("These games crashed. Touch one to give it back to its players.")
        self.draw_list(page, _("Games out of play"), self.parts.store.games.failed, _("Bring back"), advice)

    def pick(self, match: Match) -> None:
        self.parts.store.games.bring_back(match.id)
        self.host.toast(_("The game is under “Unfinished games” again."))
        self.host.guard()


class Voiding(OwnerScreen, PastGames):
    """The owner's list of past games, in which a touch voids a game or counts it again."""

    title = N_("Touch a game to void it")

    def __init__(self, host: Host) -> None:
        super().__init__(host, fetch(host.parts, 0))

    def update(self) -> None:
        PastGames.update(self)
        super().update()

    def pick(self, game: Finished) -> None:
        question = N_("Count game No. {number} again?") if game.void else N_("Void game No. {number}?")
        outcome = N_("It stays in the list, and leaves the leaderboards and the ratings. You can undo this here.")

        def title() -> str:
            return _(question).format(number=game.number)

        body = _COUNTS_AGAIN if game.void else outcome
        self.ask(title, body, _button_label(game.void), partial(self._reverse_voiding, game))

    def _reverse_voiding(self, game: Finished) -> None:
        if not self.parts.store.results.void(game, not game.void):
            self.host.toast(_("An update is on trial. Try again in a minute."))
        self.read_again()


class VoidingUnfinished(OwnerScreen):
    """The owner's list of the games that named guests have left, in which a touch voids one or counts it again.

    It has the discarded ones too, and those that a merge has brought, since all of them are rated.
    """

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._list = PagedList(GAME_ROWS, FOOT.inset(264, 0))

    def draw_page(self, page: Page) -> None:
        header(page, _("Touch a game to void it"), self.back, default=True)
        people = self.parts.league.people
        if people and people.record.left:
            page.still(
                "left-games", (people, self._list.wanted_page), lambda: self._draw_games(page, people.record.left)
            )
        else:
            words = _("No unfinished game is in the ratings.") if people else _("Counting…")
            page.text(words, Area(100, 200, 600, 60), BODY.but(size=24))

    def _draw_games(self, page: Page, left: Mapping[str, LeftSummary]) -> None:
        self._list.draw(page, [one.state for one in reversed(list(left.values()))], self._draw_game)

    def _draw_game(self, page: Page, row: ListRow[LeftGame]) -> None:
        left = row.item
        remark = _("voided") if left.void else ""
        draw_unfinished(
            page, f"left-{row.number}", row.box, left.match, self.parts.store, remark, partial(self._ask, left)
        )
        if left.void:
            strike_out(page, row.box)

    def _ask(self, left: LeftGame) -> None:
        title = N_("Count this game again?") if left.void else N_("Void this game?")
        outcome = _COUNTS_AGAIN if left.void else N_("It leaves the ratings, unless its players go on with it.")

        def body() -> str:
            return f"{whose_and_how_far(left.match, self.parts.store)}\n{_(outcome)}"

        self.ask(title, body, _button_label(left.void), partial(self.parts.store.games.reverse_voiding, left))


def _button_label(is_void: bool) -> str:
    """Return the label of the button that reverses a game's voiding."""
    return N_("Count it") if is_void else N_("Void it")
