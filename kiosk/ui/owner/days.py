"""Games per day, a fortnight at a time."""

from datetime import date, timedelta

from kiosk.i18n import _
from kiosk.text.names import date_words
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.pager import FOOT
from kiosk.ui.kit.theme import BODY, CREAM, GLASS, GOLD, HEADING, LABEL, MUTED, SMALL, Finish
from kiosk.ui.kit.widgets import header, pager
from kiosk.ui.owner.visit import OwnerScreen
from kiosk.ui.screen import Host

_DAYS = 14
_CHART = Area(16, 62, 768, 348)
_BARS = Area(28, 140, 744, 210)
_WEEKDAY = Finish((226, 218, 196, 255), 4, sheen=60)
_WEEKEND = Finish((252, 208, 108, 255), 4, sheen=60)
_GROUND = Finish((*CREAM, 110), 0)


class GamesPerDay(OwnerScreen):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._games = dict(self.parts.store.results.games_per_day())
        self._pager = (max(self._games) - min(self._games)).days // _DAYS + 1 if self._games else 0
        self._leaf = self._pager - 1

    def draw_page(self, page: Page) -> None:
        header(page, _("Games per day"), self.back, default=True)
        page.panel(_CHART, GLASS)
        if not self._games:
            page.icon("clock", (400, 168), 64, GOLD)
            words = _("Nothing to show yet. A game is counted here only if the clock can be trusted when it ends.")
            page.text(words, Area(140, 220, 520, 100), BODY.but(size=22))
            return
        page.still("days", (self, self._leaf), lambda: self._draw_chart(page))
        if self._pager > 1:
            pager(page, FOOT.inset(264, 0), self._leaf, self._pager, self._turn_to)
        if (undated := self.parts.store.results.count - sum(self._games.values())) > 0:
            page.text(_("Not on the chart: {count}").format(count=undated), FOOT._replace(w=250), SMALL, "left")

    def _draw_chart(self, page: Page) -> None:
        last = max(self._games) - timedelta((self._pager - 1 - self._leaf) * _DAYS)
        days = [last - timedelta(ago) for ago in reversed(range(_DAYS))]
        counts = [self._games.get(day, 0) for day in days]
        title = Area(36, 72, 728, 32)
        page.text(f"{_dated(days[0])} – {_dated(last)}", title._replace(w=400), HEADING, "left")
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
        page.panel(_BARS._replace(y=_BARS.bottom + 2, h=1), _GROUND)

    def _turn_to(self, leaf: int) -> None:
        self._leaf = leaf


def _dated(day: date) -> str:
    return date_words(day)
