"""The first screen."""

from functools import partial
from math import inf

from kiosk.game import Card, Match
from kiosk.i18n import _
from kiosk.session.troubles import about_the_trial, troubles
from kiosk.text.names import faces
from kiosk.ui import routes
from kiosk.ui.cafe import draw_sign
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Control, Page
from kiosk.ui.kit.pager import ListRow, PagedList
from kiosk.ui.kit.theme import ALERT, BODY, CORAL, CREAM, GLASS, GOLD, INK, LABEL, MINT, PLAIN, PRIMARY, SMALL, Type
from kiosk.ui.kit.widgets import CORNER, button, caption, header
from kiosk.ui.screen import Host, Screen

_ROWS = Area(16, 66, 768, 340).rows(3)
_FAN = (("JC", -108, 28, 20), ("QH", -55, 7, 10), ("AD", 0, 0, 0), ("KS", 55, 7, -10), (None, 108, 28, -20))
# Each button has one place, whether or not the others are there.
_CONTINUE, _UNFINISHED = Area(24, 232, 400, 88), Area(24, 328, 400, 52)
_PLAY, _OTHER_GAMES = Area(440, 76, 336, 104), Area(440, 188, 336, 192)  # Three others fit.
_SHELF = Area(24, 392, 752, 68)
_BANNER = Area(72, 5, 656, 52)
_SIGN = Area(80, 4, 640, 60)
_NEWS_TIME = 120.0  # For how long it says that an update has been kept.


class NoticesScreen(Screen):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._list = PagedList(_ROWS, Area(280, 416, 240, 52))

    def draw(self, page: Page) -> None:
        header(page, _("For the owner"), self.back, default=True)
        sentences = troubles(self.parts) or (_("All is well again."),)
        self._list.draw(page, sentences, _draw_notice)

    def back(self) -> None:
        self.parts.store.dismiss_notices()  # They have been read; lasting trouble stays on show.
        super().back()


class HomeScreen(Screen):
    def draw(self, page: Page) -> None:
        page.cloth()
        self._draw_title(page)
        self._draw_waiting_games(page)
        self._draw_new_games(page)
        self._draw_shelf(page)
        button(page, "menu", CORNER, "", self.menu, icon="menu")
        self._draw_top(page)

    def _draw_title(self, page: Page) -> None:
        page.text(_("Up&Down"), Area(20, 66, 400, 58), Type("serif", 54, GOLD))
        page.text(_("Bid your tricks. Take exactly that many."), Area(20, 124, 400, 28), BODY)
        store = self.parts.store
        size, y = (0.72, 212) if store.current or store.unfinished else (1, 266)  # Tucked behind their buttons.
        for code, across, down, angle in _FAN:
            page.card(Card.parse(code) if code else None, (222 + across * size, y + down * size), size, angle=angle)

    def _draw_waiting_games(self, page: Page) -> None:
        store = self.parts.store
        if match := store.current:
            resume = partial(self.host.open, routes.Resume(match))
            button(page, "continue", _CONTINUE, "", resume, look=PRIMARY, default=True)
            inside = _CONTINUE.inset(10, 6)
            caption(page, inside._replace(h=36), _continue_label(match), LABEL.but(INK, 26), "play")
            whose = ", ".join(face.name for face in faces(match.players, store, you=False))
            page.text(whose, inside._replace(y=inside.y + 36, h=40), BODY.but(INK, 20))
        if store.unfinished:
            show = partial(self.host.open, routes.Unfinished())
            button(page, "unfinished", _UNFINISHED, _("Unfinished games"), show, icon="clock")

    def _draw_new_games(self, page: Page) -> None:
        first = self.parts.store.current is None
        label, icon, look = (_("Play"), "play", PRIMARY) if first else (_("New game"), "cards", PLAIN)
        play = partial(self.host.open, routes.NewGame())
        button(page, "new-game", _PLAY, label, play, icon=icon, look=look, default=first, size=32)
        others = (
            ("teach", _("Teach me"), "teach", routes.Lesson()),
            ("daily", _("Daily challenge"), "sun", routes.Daily()),
            ("scorekeeper", _("Keep score for real cards"), "pencil", routes.NewGame(real_cards=True)),
        )
        for (id, label, icon, route), box in zip(others, _OTHER_GAMES.rows(len(others), 8), strict=True):
            button(page, id, box, label, partial(self.host.open, route), icon=icon, size=22)

    def _draw_shelf(self, page: Page) -> None:
        shelf = (
            ("how-to-play", _("How to play"), "book", routes.HowToPlay()),
            ("leaderboard", _("Leaderboard"), "trophy", routes.Leaderboard()),
            ("looks", _("Cards and table"), "palette", routes.Looks()),
        )
        for (id, label, icon, route), box in zip(shelf, _SHELF.columns(len(shelf), 12), strict=True):
            button(page, id, box, label, partial(self.host.open, route), icon=icon)

    def _draw_top(self, page: Page) -> None:
        if sentences := troubles(self.parts):
            page.panel(_BANNER, ALERT)
            page.icon("warning", (_BANNER.x + 26, _BANNER.centre[1]), 26, CORAL)
            page.text(sentences[0], Area(_BANNER.x + 50, _BANNER.y + 4, _BANNER.w - 92, 44), SMALL, "left")
            page.icon("next", (_BANNER.right - 22, _BANNER.centre[1]), 22, CREAM)
            page.control(Control("notices", _BANNER, partial(self.host.open, routes.Notices())))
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


def _draw_notice(page: Page, row: ListRow[str]) -> None:
    box = row.box
    page.panel(box, GLASS)
    page.icon("warning", (box.x + 36, box.centre[1]), 30, CORAL)
    page.text(row.item, Area(box.x + 68, box.y + 4, box.w - 82, box.h - 8), BODY, "left")
