"""The first screen."""

from collections.abc import Iterator
from functools import partial
from math import inf

from kiosk.game import Card, Match
from kiosk.i18n import _
from kiosk.ui import routes
from kiosk.ui.cafe import draw_sign
from kiosk.ui.kit.geometry import Box
from kiosk.ui.kit.page import Control, Page
from kiosk.ui.kit.theme import ALERT, BODY, CORAL, CREAM, GLASS, GOLD, MINT, PLAIN, PRIMARY, SMALL, Type
from kiosk.ui.kit.widgets import CORNER, button, caption
from kiosk.ui.screen import Screen
from kiosk.ui.troubles import about_the_trial, troubles

_FAN = (("JC", (104, 262), 20), ("QH", (157, 241), 10), ("AD", (212, 234), 0), ("KS", (267, 241), -10))
_COLUMN = Box(440, 76, 336, 292)
_SHELF = Box(24, 392, 752, 68)
_BANNER = Box(72, 5, 656, 52)
_SIGN = Box(80, 4, 640, 60)
_NEWS_TIME = 120.0  # For how long it says that an update has been kept.


class Home(Screen):
    def draw(self, page: Page) -> None:
        page.cloth()
        self._draw_title(page)
        self._draw_games(page)
        self._draw_shelf(page)
        button(page, "menu", CORNER, "", self.menu, icon="menu")
        self._draw_top(page)

    def _draw_title(self, page: Page) -> None:
        page.text(_("Up&Down"), Box(20, 66, 400, 58), Type("serif", 54, GOLD))
        page.text(_("Bid your tricks. Take exactly that many."), Box(20, 124, 400, 28), BODY)
        for code, (x, y), angle in _FAN:
            page.card(Card.parse(code), (x + 8, y + 26), angle=angle)
        page.card(None, (328, 288), angle=-20)

    def _draw_games(self, page: Page) -> None:
        (id, label, icon, route), *others = self._games()
        tall = {2: 112, 3: 88, 4: 68}[len(others)]
        top, size = _COLUMN._replace(h=tall), 26 if self.parts.store.current else 32
        button(page, id, top, label, partial(self.stage.open, route), icon=icon, look=PRIMARY, default=True, size=size)
        gap = 8 if len(others) > 3 else 12
        rest = Box(top.x, top.bottom + gap, top.w, _COLUMN.h - tall - gap).rows(len(others), gap)
        for (id, label, icon, route), box in zip(others, rest, strict=True):
            button(page, id, box, label, partial(self.stage.open, route), icon=icon, look=PLAIN, size=22)

    def _games(self) -> Iterator[tuple[str, str, str, routes.Route]]:
        """Each way into a game: its id, label, icon and route. The likeliest is first."""
        if match := self.parts.store.current:
            yield "continue", _continue_label(match), "play", routes.Resume(match)
            yield "new-game", _("New game"), "cards", routes.NewGame()
        else:
            yield "new-game", _("Play"), "play", routes.NewGame()
        yield "teach", _("Teach me"), "teach", routes.Lesson()
        yield "scorekeeper", _("Keep score for real cards"), "pencil", routes.NewGame(real_cards=True)
        if self.parts.store.unfinished:
            yield "unfinished", _("Unfinished games"), "clock", routes.Unfinished()

    def _draw_shelf(self, page: Page) -> None:
        shelf = (
            ("how-to-play", _("How to play"), "book", routes.HowToPlay()),
            ("leaderboard", _("Leaderboard"), "trophy", routes.Leaderboard()),
            ("looks", _("Cards and table"), "palette", routes.Looks()),
        )
        for (id, label, icon, route), box in zip(shelf, _SHELF.columns(len(shelf), 12), strict=True):
            button(page, id, box, label, partial(self.stage.open, route), icon=icon)

    def _draw_top(self, page: Page) -> None:
        if sentences := troubles(self.parts):
            page.panel(_BANNER, ALERT)
            page.icon("warning", (_BANNER.x + 26, _BANNER.centre[1]), 26, CORAL)
            page.text(sentences[0], Box(_BANNER.x + 50, _BANNER.y + 4, _BANNER.w - 92, 44), SMALL, "left")
            page.icon("next", (_BANNER.right - 22, _BANNER.centre[1]), 22, CREAM)
            page.control(Control("notices", _BANNER, partial(self.stage.open, routes.Notices())))
        elif not self._draw_trial(page):
            draw_sign(page, self.parts.config.cafe.name, _SIGN)

    def _draw_trial(self, page: Page) -> bool:
        """False if there is no news of an update."""
        updater = self.parts.updater
        if updater is None or (words := about_the_trial(updater)) is None:
            return False
        until = inf if updater.kept_at is None else updater.kept_at + _NEWS_TIME
        if page.now < until:
            page.panel(_BANNER, GLASS)
            icon, colour = ("clock", GOLD) if updater.on_trial else ("check", MINT)
            caption(page, _BANNER.inset(12, 4), words, BODY.but(size=18), icon, colour)
            page.wake_at(until)
        return page.now < until


def _continue_label(match: Match) -> str:
    return _("Continue: deal {number}").format(number=len(match.sheet.lines) + 1)
