"""The first screen, and the list of troubles that its banner opens."""

from functools import partial
from math import inf
from typing import NamedTuple

from kiosk.game import Card, Match, name_key
from kiosk.i18n import _
from kiosk.league.people import People
from kiosk.session.challenge import todays_list
from kiosk.session.troubles import about_the_trial, troubles
from kiosk.text.names import faces, listed_name, portraits_of
from kiosk.ui import routes
from kiosk.ui.cafe import draw_sign
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Control, Page
from kiosk.ui.kit.pager import ListRow, PagedList
from kiosk.ui.kit.theme import (
    ALERT,
    BODY,
    CHOSEN,
    CORAL,
    CREAM,
    FAINT_INK,
    GLASS,
    GOLD,
    HANDWRITING,
    INK,
    LABEL,
    MINT,
    PRIMARY,
    SMALL,
    SMALLEST_TEXT,
    Finish,
    Type,
)
from kiosk.ui.kit.widgets import CORNER, ButtonSpec, button, buttons, caption, header
from kiosk.ui.screen import Host, Screen

_ROWS = Area(16, 66, 768, 340).rows(3)
# Each button has one place, whether or not the others are there.
_CONTINUE = Area(24, 232, 400, 88)
_UNFINISHED = Area(24, 328, 400, 52)
_LOWEST_PLAQUES = Area(24, 320, 400, 60)  # The plaques move up from here when games are waiting.
_WIDEST_NAME_ON_HALF_A_ROW = 124  # With a wider one, there is room for one plaque only.
_PLAY = Area(440, 76, 336, 104)
_OTHER_GAMES = Area(440, 188, 336, 192)
_BOTTOM_ROW = Area(24, 392, 752, 68)
_BANNER = Area(72, 5, 656, 52)
_SIGN = Area(80, 4, 640, 60)
_BADGE = Finish((*GOLD, 255), 12, (*CREAM, 255), 1.5)
_BRONZE = (128, 80, 12)
_NEWS_TIME = 120.0  # Seconds for which the banner says that an update has been kept.


class _FannedCard(NamedTuple):
    """A card of the fan under the title, and how it lies from the fan's middle."""

    card: Card | None
    across: int
    down: int
    angle: int


_FAN = (
    _FannedCard(Card.parse("JC"), across=-108, down=28, angle=20),
    _FannedCard(Card.parse("QH"), across=-55, down=7, angle=10),
    _FannedCard(Card.parse("AD"), across=0, down=0, angle=0),
    _FannedCard(Card.parse("KS"), across=55, down=7, angle=-10),
    _FannedCard(None, across=108, down=28, angle=-20),
)


class _Honour(NamedTuple):
    """A champion's or a leader's plaque on the first screen, and where a touch on it leads."""

    id: str
    title: str
    icon: str
    name: str
    is_regular: bool
    route: routes.Route


class NoticesScreen(Screen):
    """Lists everything that is wrong with the box, for its owner."""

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
    """The first screen: it starts or continues a game, and leads to everything else that guests can see."""

    def draw(self, page: Page) -> None:
        league = self.parts.league
        people = league.people if league.started else None  # The first picture must not start the count.
        honours = self._honours(people)
        page.cloth()
        self._draw_title(page, bool(honours))
        self._draw_honours(page, honours)
        self._draw_waiting_games(page, people)
        self._draw_new_games(page)
        self._draw_bottom_row(page)
        button(page, "menu", CORNER, "", self.menu, icon="menu")
        self._draw_banner_or_sign(page)

    def _draw_title(self, page: Page, any_honours: bool) -> None:
        page.text(_("Up&Down"), Area(20, 66, 400, 58), Type("serif", 54, GOLD))
        page.text(_("Bid your tricks. Take exactly that many."), Area(20, 124, 400, 28), BODY)
        games = self.parts.store.games
        if games.current and any_honours:
            return  # The plaques take the place of the fan.
        if games.current or games.unfinished:
            _draw_fan(page, 212, 0.72)
        else:
            _draw_fan(page, 244 if any_honours else 266, 1)

    def _honours(self, people: People | None) -> list[_Honour]:
        """Return the last champion, or else the season's leader; and the leader of today's challenge."""
        if people is None:
            return []
        honours = []
        champion = people.champion(people.ended_seasons[0]) if people.ended_seasons else None
        if best := champion or people.champion(None):
            title = _("Champion") if champion else _("Season's leader")
            page = routes.PlayerPage(best.name, best.real_cards)
            honours.append(_Honour("champion", title, "crown", best.name, people.is_regular(best.name), page))
        for first in todays_list(self.parts.store, self.parts.clock, self.host.now)[:1]:
            if first.given_away is not None:
                board = routes.Leaderboard(today=True)
                regular = people.is_regular(first.name)
                honours.append(_Honour("leader", _("Today's leader"), "sun", first.name, regular, board))
        return honours

    def _draw_honours(self, page: Page, honours: list[_Honour]) -> None:
        """Draw a plaque for each, just above the buttons of the waiting games."""
        games = self.parts.store.games
        row = _LOWEST_PLAQUES
        if games.current or games.unfinished:
            row = row._replace(y=(_CONTINUE if games.current else _UNFINISHED).y - 8 - row.h)
        smallest = HANDWRITING.but(size=SMALLEST_TEXT)
        if any(page.width_of(honour.name, smallest) > _WIDEST_NAME_ON_HALF_A_ROW for honour in honours):
            honours = honours[:1]
        names = list(dict.fromkeys(name_key(honour.name) for honour in honours))
        portraits = dict(zip(names, portraits_of(names, self.parts.store), strict=True))
        for honour, box in zip(honours, row.columns(len(honours), 8) if honours else (), strict=True):
            button(page, honour.id, box, "", partial(self.host.open, honour.route), look=CHOSEN)
            _draw_honour(page, box, honour, portraits[name_key(honour.name)])

    def _draw_waiting_games(self, page: Page, people: People | None) -> None:
        store = self.parts.store
        if match := store.games.current:
            resume = partial(self.host.open, routes.Resume(match))
            button(page, "continue", _CONTINUE, "", resume, look=PRIMARY, default=True)
            inside = _CONTINUE.inset(10, 6)
            label = _("Continue: deal {number}").format(number=len(match.sheet.lines) + 1)
            caption(page, inside._replace(h=36), label, LABEL.but(INK, 26), "play")
            self._draw_company(page, inside._replace(y=inside.y + 36, h=40), match, people)
        if store.games.unfinished:
            show = partial(self.host.open, routes.Unfinished())
            button(page, "unfinished", _UNFINISHED, _("Unfinished games"), show, icon="clock")

    def _draw_company(self, page: Page, box: Area, match: Match, people: People | None) -> None:
        """Say whose game it is. A name with few games behind it is not shown: its portrait follows the other names."""
        portraits = []
        names = []
        for player, face in zip(match.players, faces(match.players, self.parts.store, you=False), strict=True):
            if player.name and not (people and people.is_regular(player.name)):
                portraits.append(face.portrait)
            else:
                names.append(face.name)
        words = ", ".join(names) + ("," if names and portraits else "")
        style = BODY.but(INK, 20)
        beside = box.h * len(portraits)
        width = min(page.width_of(words, style) + 8, box.w - beside)
        text = box._replace(x=box.centre[0] - (beside + width) / 2, w=width)
        if words:
            page.text(words, text, style)
        for index, portrait in enumerate(portraits):
            page.portrait(portrait, (text.right + box.h * (index + 0.5), box.centre[1]), box.h - 4)

    def _draw_new_games(self, page: Page) -> None:
        play = partial(self.host.open, routes.NewGame())
        if self.parts.store.games.current is None:
            button(page, "new-game", _PLAY, _("Play"), play, icon="play", look=PRIMARY, default=True, size=32)
        else:
            button(page, "new-game", _PLAY, _("New game"), play, icon="cards", size=32)
        others = (
            self._link("teach", _("Teach me"), "teach", routes.Lesson()),
            self._link("daily", _("Daily challenge"), "sun", routes.Daily()),
            self._link("scorekeeper", _("Keep score for real cards"), "pencil", routes.NewGame(real_cards=True)),
        )
        buttons(page, others, _OTHER_GAMES.rows(len(others), 8), size=22)

    def _draw_bottom_row(self, page: Page) -> None:
        links = (
            self._link("how-to-play", _("How to play"), "book", routes.HowToPlay()),
            self._link("leaderboard", _("Leaderboard"), "trophy", routes.Leaderboard()),
            self._link("looks", _("Cards and table"), "palette", routes.Looks()),
        )
        buttons(page, links, _BOTTOM_ROW.columns(len(links), 12))

    def _link(self, id: str, label: str, icon: str, route: routes.Route) -> ButtonSpec:
        return ButtonSpec(id, label, icon, partial(self.host.open, route))

    def _draw_banner_or_sign(self, page: Page) -> None:
        if sentences := troubles(self.parts):
            page.panel(_BANNER, ALERT)
            page.icon("warning", (_BANNER.x + 26, _BANNER.centre[1]), 26, CORAL)
            page.text(sentences[0], Area(_BANNER.x + 50, _BANNER.y + 4, _BANNER.w - 92, 44), SMALL, "left")
            page.icon("next", (_BANNER.right - 22, _BANNER.centre[1]), 22, CREAM)
            page.control(Control("notices", _BANNER, partial(self.host.open, routes.Notices())))
        elif not self._draw_trial(page):
            draw_sign(page, self.parts.config.cafe.name, _SIGN)

    def _draw_trial(self, page: Page) -> bool:
        """Draw the news of an update that is on trial or was just kept. Return False if there is none."""
        updater = self.parts.updater
        if updater is None or (words := about_the_trial(updater)) is None:
            return False
        until = inf if updater.kept_at is None else updater.kept_at + _NEWS_TIME
        if page.now < until:
            page.panel(_BANNER, GLASS)
            icon = "clock" if updater.on_trial else "check"
            colour = GOLD if updater.on_trial else MINT
            caption(page, _BANNER.inset(12, 4), words, BODY.but(size=18), icon, colour)
            page.wake_at(until)
        return page.now < until


def _draw_fan(page: Page, y: float, size: float) -> None:
    for card, across, down, angle in _FAN:
        page.card(card, (222 + across * size, y + down * size), size, angle=angle)


def _draw_honour(page: Page, box: Area, honour: _Honour, portrait: str) -> None:
    """Draw a portrait with its badge, and beside it the title over the name."""
    name = listed_name(honour.name) if honour.is_regular else _("A new face")
    writing = HANDWRITING.but(size=30) if honour.is_regular else HANDWRITING.but(FAINT_INK)
    label = LABEL.but(_BRONZE, 16)
    width = min(max(page.width_of(name, writing), page.width_of(honour.title, label)) + 4, box.w - 64)
    left = box.centre[0] - (56 + width) / 2
    page.portrait(portrait, (left + 24, box.centre[1]), 50)
    page.panel(Area.around((left + 40, box.bottom - 15), 24, 24), _BADGE)
    page.icon(honour.icon, (left + 40, box.bottom - 15), 15, INK)
    page.text(honour.title, Area(left + 56, box.y + 4, width, 20), label, "left")
    page.text(name, Area(left + 56, box.y + 23, width, 34), writing, "left")


def _draw_notice(page: Page, row: ListRow[str]) -> None:
    box = row.box
    page.panel(box, GLASS)
    page.icon("warning", (box.x + 36, box.centre[1]), 30, CORAL)
    page.text(row.item, Area(box.x + 68, box.y + 4, box.w - 82, box.h - 8), BODY, "left")
