"""The leaderboard, the champions of past seasons, and the question before a new season."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial

from kiosk.i18n import _
from kiosk.league.people import People
from kiosk.league.seasons import Season, season_of
from kiosk.league.words import board_name, rating_boards, rating_figure, season_facts
from kiosk.text.names import Face, listed_name, portrait_of
from kiosk.ui import routes
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.pager import FOOT, PagedList
from kiosk.ui.kit.theme import BODY, GOLD, HEADING, MUTED, PAPER
from kiosk.ui.kit.widgets import button, header
from kiosk.ui.records.game_row import GAME_ROWS, draw_game_row, draw_player, player_cells
from kiosk.ui.records.past_games import Fetch, PastGames, fetch
from kiosk.ui.records.standings import Board, draw_counting, draw_standings, lines_in
from kiosk.ui.screen import Host, Screen
from kiosk.ui.screens.dialogs import Confirm

_RULES = Area(150, 56, 500, 48)
_SEASONS = Area(660, 56, 124, 48)
_SHEET = Area(16, 111, 768, 299)


def ask_for_new_season(host: Host, confirm: Callable[..., Confirm] = Confirm) -> None:
    """Ask whether to start a new season, and start it. The owner's menu gives its own kind of dialog."""
    store = host.parts.store

    def begin() -> None:
        store.results.new_season()
        host.toast(_("Season {number} has begun.").format(number=store.results.season))

    def body() -> str:
        return _("The leaderboard starts again from nothing. Ratings and past games are kept.")

    host.push(confirm(host, lambda: _("Start a new season?"), body, lambda: _("New season"), begin, for_good=True))


class ChampionsScreen(Screen):
    """Lists the seasons that have ended, each with its champion and the two runners-up."""

    def __init__(self, host: Host, people: People, open_season: Callable[[Season], object]) -> None:
        super().__init__(host)
        self._people = people
        self._open_season = open_season
        self._list = PagedList(GAME_ROWS, FOOT.inset(234, 0))
        self._counted: dict[int, Future[list[Season]]] = {}  # Each page, by its first season.

    def draw(self, page: Page) -> None:
        header(page, _("Champions"), self.back, default=True)
        numbers = self._people.ended_seasons
        seasons = self._counting([row.item for row in self._list.rows(numbers)])
        if seasons.done() and not seasons.exception():
            for season, box in zip(seasons.result(), GAME_ROWS, strict=False):
                self._draw_season(page, box, season)
        else:
            words = _("These games cannot be read just now.") if seasons.done() else _("Counting…")
            page.text(words, Area(100, 200, 600, 60), BODY)
        self._list.draw_pager(page, numbers)

    def _counting(self, numbers: Sequence[int]) -> Future[list[Season]]:
        if numbers[0] not in self._counted:
            job = self.parts.machine.in_background(lambda: [season_of(self._people, number) for number in numbers])
            self._counted[numbers[0]] = job
        return self._counted[numbers[0]]

    def _draw_season(self, page: Page, box: Area, season: Season) -> None:
        about = " · ".join((_("Season {number}").format(number=season.closed), season_facts(season)))
        draw_game_row(page, f"season-{season.closed}", box, about, "", partial(self._open_season, season))
        cells = player_cells(box, 3)
        for place, (line, cell) in enumerate(zip(season.podium, cells, strict=False)):
            face = Face(listed_name(line.name), portrait_of(line.name, self.parts.store))
            draw_player(page, cell, face, rating_figure(line.rating), crowned=place == 0)
        if not season.podium:
            page.text(_("No champion"), cells[0].inset(4, 0), BODY.but(MUTED), "left")


class _BoardsScreen(Screen):
    """A screen that shows one of several boards, with arrows to step through them."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._board = 0
        self._list = PagedList(lines_in(_SHEET), FOOT.columns(3, 16)[1])

    def _draw_board(self, page: Page, boards: Sequence[tuple[str, Board]]) -> Board:
        """Draw and return the chosen one of these titled boards. Empty ones are left out, unless all are."""
        boards = [(title, board) for title, board in boards if board] or boards[:1]
        title, board = boards[self._board % len(boards)]
        page.text(title, _RULES.inset(68, 4), HEADING.but(GOLD))
        if len(boards) > 1:
            button(page, "rules-before", _RULES._replace(w=64), "", partial(self._step, -1), icon="back")
            after = _RULES._replace(x=_RULES.right - 64, w=64)
            button(page, "rules-after", after, "", partial(self._step, 1), icon="next")
        draw_standings(page, _SHEET, board, self.parts.store, self._list.skipped(board), self._open_page)
        self._list.draw_pager(page, board)
        return board

    def _step(self, step: int) -> None:
        self._board += step
        self._list.turn_to(0)

    def _open_page(self, name: str, real_cards: bool) -> None:
        self.host.open(routes.PlayerPage(name, real_cards))


class LeaderboardScreen(_BoardsScreen):
    """Shows who has played best this season: by rating, and by the totals of each set of rules."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._newest_games: Fetch | None = None

    def update(self) -> None:
        self._fetch_newest()  # Ahead of time, so that "Past games" opens full.

    def covered(self) -> None:
        self._newest_games = None  # One may be corrected or voided meanwhile.

    def draw(self, page: Page) -> None:
        store = self.parts.store
        title = (
            _("Leaderboard · season {number}").format(number=store.results.season)
            if store.results.season > 1
            else _("Leaderboard")
        )
        header(page, title, self.back, default=True)
        left, _middle, right = FOOT.columns(3, 16)
        if people := self.parts.league.people:
            if self._draw_board(page, _boards(people)) and self.parts.config.owner.guests_may_erase:
                button(page, "new-season", left, _("New season"), partial(ask_for_new_season, self.host), icon="flag")
            if people.ended_seasons:
                button(page, "seasons", _SEASONS, _("Seasons"), partial(self._open_seasons, people), icon="crown")
        else:
            page.panel(_SHEET, PAPER)
            draw_counting(page, _SHEET, self.parts.league)
        if store.results.count:
            button(page, "past-games", right, _("Past games"), self._open_past_games, icon="sheet")

    def _open_seasons(self, people: People) -> None:
        self.host.push(
            ChampionsScreen(self.host, people, lambda season: self.host.push(_FinalBoardsScreen(self.host, season)))
        )

    def _open_past_games(self) -> None:
        self.host.push(PastGames(self.host, self._fetch_newest()))

    def _fetch_newest(self) -> Fetch:
        self._newest_games = self._newest_games or fetch(self.parts, 0)
        return self._newest_games


class _FinalBoardsScreen(_BoardsScreen):
    """Shows the boards of a season as they stood when it ended."""

    def __init__(self, host: Host, season: Season) -> None:
        super().__init__(host)
        self._season = season

    def draw(self, page: Page) -> None:
        header(page, _("Season {number}: final table").format(number=self._season.closed), self.back, default=True)
        self._draw_board(page, rating_boards(*self._season.boards))


def _boards(people: People) -> list[tuple[str, Board]]:
    boards: list[tuple[str, Board]] = [*rating_boards(people.board(), people.board(True))]
    for rules in people.standings.played_rules:
        boards.append((_("Totals: {rules}").format(rules=board_name(rules)), people.standings.leaderboard(rules)))
    return boards
