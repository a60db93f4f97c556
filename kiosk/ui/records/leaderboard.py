"""Who has played best in a season: by rating, and behind that the totals of each set of rules."""

from collections.abc import Sequence
from functools import partial

from kiosk.i18n import _
from kiosk.league.people import People
from kiosk.league.seasons import Season
from kiosk.text.names import board_name, rating_boards
from kiosk.ui import routes
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.pager import FOOT, Pager
from kiosk.ui.kit.theme import GOLD, HEADING, PAPER
from kiosk.ui.kit.widgets import button, header
from kiosk.ui.records.champions import Champions
from kiosk.ui.records.counting import draw_counting
from kiosk.ui.records.past_games import Fetch, PastGames, fetch
from kiosk.ui.records.season import ask_for_new_season
from kiosk.ui.records.standings import Board, draw_standings, lines_in
from kiosk.ui.screen import Host, Screen

_RULES = Area(150, 56, 500, 48)
_SEASONS = Area(660, 56, 124, 48)
_SHEET = Area(16, 111, 768, 299)


class _Boards(Screen):
    """One at a time, between arrows."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._board = 0
        self._pager = Pager(lines_in(_SHEET))

    def _draw_board(self, page: Page, boards: Sequence[tuple[str, Board]]) -> Board:
        """Each comes with its title. Empty ones are left out, unless all are. Returns the one on show."""
        boards = [(title, board) for title, board in boards if board] or boards[:1]
        title, board = boards[self._board % len(boards)]
        page.text(title, _RULES.inset(68, 4), HEADING.but(GOLD))
        if len(boards) > 1:
            button(page, "rules-before", _RULES._replace(w=64), "", partial(self._step, -1), icon="back")
            after = _RULES._replace(x=_RULES.right - 64, w=64)
            button(page, "rules-after", after, "", partial(self._step, 1), icon="next")
        draw_standings(page, _SHEET, board, self._pager.skipped(board), self.parts.store, self._open_page)
        self._pager.draw_pager(page, FOOT.columns(3, 16)[1], board)
        return board

    def _step(self, step: int) -> None:
        self._board += step
        self._pager.turn_to(0)

    def _open_page(self, name: str, real_cards: bool) -> None:
        self.host.open(routes.PlayerPage(name, real_cards))


class LeaderboardScreen(_Boards):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._newest_games: Fetch | None = None

    def update(self) -> None:
        self._fetch_newest()  # Ahead of time, so that "Past games" opens full.

    def covered(self) -> None:
        self._newest_games = None  # One may be corrected or voided meanwhile.

    def draw(self, page: Page) -> None:
        store = self.parts.store
        title = _("Leaderboard · season {number}").format(number=store.season) if store.season > 1 else _("Leaderboard")
        header(page, title, self.back, default=True)
        left, _middle, right = FOOT.columns(3, 16)
        if people := store.people:
            if self._draw_board(page, _boards(people)) and self.parts.config.owner.guests_may_erase:
                button(page, "new-season", left, _("New season"), partial(ask_for_new_season, self.host), icon="flag")
            if people.ended_seasons:
                button(page, "seasons", _SEASONS, _("Seasons"), partial(self._open_seasons, people), icon="crown")
        else:
            page.panel(_SHEET, PAPER)
            draw_counting(page, _SHEET, store)
        if store.count:
            button(page, "past-games", right, _("Past games"), self._open_past_games, icon="sheet")

    def _open_seasons(self, people: People) -> None:
        self.host.push(Champions(self.host, people, lambda season: self.host.push(_FinalBoards(self.host, season))))

    def _open_past_games(self) -> None:
        self.host.push(PastGames(self.host, self._fetch_newest()))

    def _fetch_newest(self) -> Fetch:
        self._newest_games = self._newest_games or fetch(self.parts, 0)
        return self._newest_games


class _FinalBoards(_Boards):
    def __init__(self, host: Host, season: Season) -> None:
        super().__init__(host)
        self._season = season

    def draw(self, page: Page) -> None:
        header(page, _("Season {number}: final table").format(number=self._season.closed), self.back, default=True)
        self._draw_board(page, rating_boards(*self._season.boards))


def _boards(people: People) -> list[tuple[str, Board]]:
    boards: list[tuple[str, Board]] = [*rating_boards(people.board(), people.among_people, people.board(True))]
    for rules in people.standings.played_rules:
        boards.append((_("Totals: {rules}").format(rules=board_name(rules)), people.standings.leaderboard(rules)))
    return boards
