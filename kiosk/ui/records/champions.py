"""The seasons that have ended, each with its champion and the two runners-up."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial

from kiosk.i18n import _
from kiosk.league.people import People
from kiosk.league.seasons import Season, season_of
from kiosk.text.names import Face, listed_name, portrait_of, rating_figure, season_facts
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.pager import FOOT, Pager
from kiosk.ui.kit.theme import BODY, MUTED
from kiosk.ui.kit.widgets import header
from kiosk.ui.records.game_row import SLIPS, draw_player, draw_slip, player_cells
from kiosk.ui.screen import Host, Screen


class Champions(Screen):
    def __init__(self, host: Host, people: People, open_season: Callable[[Season], object]) -> None:
        super().__init__(host)
        self._people, self._open_season = people, open_season
        self._pager = Pager(len(SLIPS))
        self._counted: dict[int, Future[list[Season]]] = {}  # Each leaf, by its first season.

    def draw(self, page: Page) -> None:
        header(page, _("Champions"), self.back, default=True)
        numbers = self._people.ended_seasons
        seasons = self._counting(self._pager.shown(numbers))
        if seasons.done() and not seasons.exception():
            for season, box in zip(seasons.result(), SLIPS, strict=False):
                self._draw_season(page, box, season)
        else:
            words = _("These games cannot be read just now.") if seasons.done() else _("Counting…")
            page.text(words, Area(100, 200, 600, 60), BODY)
        self._pager.draw_pager(page, FOOT.inset(234, 0), numbers)

    def _counting(self, numbers: Sequence[int]) -> Future[list[Season]]:
        if numbers[0] not in self._counted:
            job = self.parts.machine.in_background(lambda: [season_of(self._people, number) for number in numbers])
            self._counted[numbers[0]] = job
        return self._counted[numbers[0]]

    def _draw_season(self, page: Page, box: Area, season: Season) -> None:
        about = " · ".join((_("Season {number}").format(number=season.closed), season_facts(season)))
        draw_slip(page, f"season-{season.closed}", box, about, "", partial(self._open_season, season))
        cells = player_cells(box, 3)
        for place, (line, cell) in enumerate(zip(season.podium, cells, strict=False)):
            face = Face(listed_name(line.name), portrait_of(line.name, self.parts.store, place))
            draw_player(page, cell, face, rating_figure(line.rating), crowned=not place)
        if not season.podium:
            page.text(_("No champion"), cells[0].inset(4, 0), BODY.but(MUTED), "left")
