"""The leaderboard, and the champions of past seasons."""

from collections.abc import Sequence
from concurrent.futures import Future
from functools import partial

from kiosk.i18n import _
from kiosk.league.people import People
from kiosk.league.words import Season, season_facts, season_of
from kiosk.session.challenge import todays_list
from kiosk.storage.journal.challenges import FirstTry
from kiosk.text.names import Face, listed_name, portrait_of
from kiosk.ui import routes
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.pager import FOOT, PagedList
from kiosk.ui.kit.theme import BODY, MUTED, PAPER
from kiosk.ui.kit.widgets import button, header, options
from kiosk.ui.records.past_games import GAME_ROWS, Fetch, PastGames, draw_game_row, draw_player, fetch, player_cells
from kiosk.ui.records.season_end import SeasonEnd, ask_to_reopen_season
from kiosk.ui.records.standings import Board, draw_counting, draw_daily_board, draw_standings, lines_in
from kiosk.ui.screen import Host, Screen

_TABS = Area(16, 56, 768, 48)
_SEASONS = Area(660, 56, 124, 48)
_SHEET = Area(16, 111, 768, 299)


class ChampionsScreen(Screen):
    """Lists the seasons that have ended, each with its champion and the two runners-up."""

    def __init__(self, host: Host, people: People) -> None:
        super().__init__(host)
        self._people = people
        self._list = PagedList(GAME_ROWS, FOOT.inset(234, 0))
        self._counted: dict[
            int, Future[list[Season]]
        ] = {}  # The job that counts each page, by the page's first season.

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
        """Return the job that counts these seasons, and start it if it is new."""
        if numbers[0] not in self._counted:
            job = self.parts.machine.in_background(lambda: [season_of(self._people, number) for number in numbers])
            self._counted[numbers[0]] = job
        return self._counted[numbers[0]]

    def _open_season(self, season: Season) -> None:
        self.host.push(_FinalBoardsScreen(self.host, season))

    def _draw_season(self, page: Page, box: Area, season: Season) -> None:
        about = " · ".join((_("Season {number}").format(number=season.ended_season), season_facts(season)))
        draw_game_row(page, f"season-{season.ended_season}", box, about, "", partial(self._open_season, season))
        cells = player_cells(box, 3)
        for place, (line, cell) in enumerate(zip(season.podium, cells, strict=False)):
            face = Face(listed_name(line.name), portrait_of(line.name, self.parts.store))
            draw_player(page, cell, face, str(line.rating.value), crowned=place == 0)
        if not season.podium:
            page.text(_("No champion"), cells[0].inset(4, 0), BODY.but(MUTED), "left")


class _BoardsScreen(Screen):
    """A screen that shows one of a few boards, each under its tab."""

    def __init__(self, host: Host, tab: str = "") -> None:
        super().__init__(host)
        self._tab = tab  # If empty, the first board with anybody on it is shown.
        self._list = PagedList(lines_in(_SHEET), FOOT.columns(3, 16)[1])

    def _draw_boards(self, page: Page, row: Area, boards: Sequence[Board], today: list[FirstTry] | None = None) -> None:
        """Draw the tabs in `row`, and the chosen board. `boards` are those on the box and with real cards."""
        on_the_box, real_cards = boards
        tab = self._tab or ("real" if real_cards and not on_the_box else "box")
        tabs = [("box", _("On the box")), ("real", _("Real cards"))]
        if today is not None:
            tabs.append(("today", _("Daily challenge")))
        options(page, "board", row, tabs, tab, self._choose)
        if today is not None and tab == "today":
            draw_daily_board(page, _SHEET, today, self.parts.store, self._list.skipped(today))
            self._list.draw_pager(page, today)
        else:
            board = real_cards if tab == "real" else on_the_box
            draw_standings(page, _SHEET, board, self.parts.store, self._list.skipped(board), self._open_page)
            self._list.draw_pager(page, board)

    def _choose(self, tab: str) -> None:
        self._tab = tab
        self._list.turn_to(0)

    def _open_page(self, name: str, real_cards: bool) -> None:
        self.host.open(routes.PlayerPage(name, real_cards))


class LeaderboardScreen(_BoardsScreen):
    """Shows who has played best: this season on the box and with real cards, and today in the challenge."""

    def __init__(self, host: Host, today: bool) -> None:
        super().__init__(host, "today" if today else "")
        self._newest_games: Fetch | None = None

    def update(self) -> None:
        self._fetch_newest()  # Ahead of time, so that "Past games" opens full.

    def covered(self) -> None:
        self._newest_games = None  # One may be corrected or voided meanwhile.

    def draw(self, page: Page) -> None:
        store = self.parts.store
        title = _("Leaderboard · season {number}") if store.results.season > 1 else _("Leaderboard")
        header(page, title.format(number=store.results.season), self.back, default=True)
        left, _middle, right = FOOT.columns(3, 16)
        if people := self.parts.league.people:
            boards = people.board(), people.board(real_cards=True)
            row = _TABS._replace(w=_SEASONS.x - _TABS.x - 8) if people.ended_seasons else _TABS
            self._draw_boards(page, row, boards, todays_list(store, self.parts.clock, page.now))
            if self.parts.config.owner.guests_may_erase:
                self._draw_season_button(page, left, any(boards))
            if people.ended_seasons:
                button(page, "seasons", _SEASONS, _("Seasons"), partial(self._open_seasons, people), icon="crown")
        else:
            page.panel(_SHEET, PAPER)
            draw_counting(page, _SHEET, self.parts.league)
        if store.results.count:
            button(page, "past-games", right, _("Past games"), self._open_past_games, icon="sheet")

    def _draw_season_button(self, page: Page, box: Area, anybody_ranked: bool) -> None:
        if self.parts.store.results.may_reopen_season:
            reopen = partial(ask_to_reopen_season, self.host)
            button(page, "reopen-season", box, _("Reopen the season"), reopen, icon="restart")
        elif anybody_ranked:
            button(page, "new-season", box, _("New season"), lambda: self.host.push(SeasonEnd(self.host)), icon="flag")

    def _open_seasons(self, people: People) -> None:
        self.host.push(ChampionsScreen(self.host, people))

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
        title = _("Season {number}: final table").format(number=self._season.ended_season)
        header(page, title, self.back, default=True)
        self._draw_boards(page, _TABS, self._season.boards)
