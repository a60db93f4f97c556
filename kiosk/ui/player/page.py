"""A named person's page, and the choice of their portrait."""

from functools import lru_cache, partial

from kiosk.game import Outcome
from kiosk.i18n import _
from kiosk.league.people import LADDER, Animal, People, Person, Rival
from kiosk.league.pool import Rating
from kiosk.league.rating import PROVISIONAL_GAMES
from kiosk.pictures.catalog import AVATARS
from kiosk.text.names import animal_face, listed_name, portrait_of
from kiosk.ui import routes
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Control, Page
from kiosk.ui.kit.pager import FOOT, PagedList
from kiosk.ui.kit.theme import GOLD, HANDWRITING, INK, PRIMARY
from kiosk.ui.kit.widgets import button, header, options
from kiosk.ui.paper import pen, stationery
from kiosk.ui.paper.highlights import draw_cup
from kiosk.ui.paper.stationery import BOLD_PRINT, PRINT
from kiosk.ui.player.tabs import draw_curve, draw_ladder, draw_rivals, rival_rows
from kiosk.ui.records.past_games import PastGames, fetch
from kiosk.ui.records.standings import draw_counting, draw_new_tag, rating_ink
from kiosk.ui.screen import Host, Screen

_AVATAR_CELLS = [cell for row in Area(10, 110, 780, 296).rows(2, 4) for cell in row.columns(len(AVATARS) // 2, 0)]
_AVATAR_SIDE = 116
_CARD = Area(16, 62, 212, 346)
_TABS = Area(240, 62, 544, 48)
_SHEET = Area(240, 118, 544, 290)
_PAGER = Area(240, FOOT.y, 204, FOOT.h)
_PLAY = Area(456, FOOT.y, 328, FOOT.h)


class AvatarScreen(Screen):
    """The screen on which a person chooses a portrait."""

    def __init__(self, host: Host, name: str) -> None:
        super().__init__(host)
        self._name = name

    def draw(self, page: Page) -> None:
        chosen = portrait_of(self._name, self.parts.store)
        header(page, _("Choose your portrait"), self.back)
        for avatar, cell in zip(AVATARS, _AVATAR_CELLS, strict=True):
            x, y = cell.centre
            id = f"avatar-{avatar}"
            if avatar == chosen or page.pressed == id:
                stationery.disc(page, (x, y), _AVATAR_SIDE + 12)
            page.portrait(avatar, (x, y), _AVATAR_SIDE)
            if avatar == chosen:
                stationery.disc(page, (x + 42, y + 44), 36, GOLD)
                page.icon("check", (x + 42, y + 44), 20, INK)
            page.control(Control(id, cell, partial(self._choose, avatar), default=avatar == chosen))

    def _choose(self, avatar: str) -> None:
        self.parts.store.names.choose_avatar(self._name, avatar)
        self.back()


class PlayerScreen(Screen):
    """A person's page: who they are on the left, and their rating, rivals or trophies on the right."""

    def __init__(self, host: Host, name: str, real_cards: bool) -> None:
        super().__init__(host)
        self._name = name
        self._tab = "real" if real_cards else ""  # If empty, the first tab is shown.
        self._rival_list = PagedList(rival_rows(_SHEET), _PAGER)
        # These read all of the person's games, so they are cached: any press of a button draws the page again.
        self._curve = lru_cache(maxsize=2)(lambda people, real_cards: people.curve(people.person(name), real_cards))
        self._rivals = lru_cache(maxsize=1)(lambda people: people.rivals(people.person(name)))

    def draw(self, page: Page) -> None:
        store = self.parts.store
        header(page, listed_name(store.names.shown_name(self._name)), self.back, default=True)
        people = self.parts.league.people
        if people and (person := people.person(self._name)):
            key = people, portrait_of(self._name, store), self._tab, self._rival_list.wanted_page
            page.still("person", key, partial(self._draw_person, page, people, person))
        else:
            sheet = _CARD._replace(w=FOOT.w)
            stationery.paper(page, sheet)
            if people:
                page.text(_("These games cannot be read just now."), sheet, HANDWRITING)
            else:
                draw_counting(page, sheet, self.parts.league)

    def _draw_person(self, page: Page, people: People, person: Person) -> None:
        only_real_cards = person.real_rating.games > 0 and person.rating.games == 0
        tabs = [] if only_real_cards else [("rating", _("Rating"))]
        tabs += [("real", _("Real cards"))] if person.real_rating.games else []
        tabs += [("rivals", _("Rivals")), ("animals", _("Trophies"))]
        tab = self._tab or ("real" if only_real_cards else "rating")
        real_cards = only_real_cards or tab == "real"
        self._draw_card(page, person, person.real_rating if real_cards else person.rating)
        options(page, "tab", _TABS, tabs, tab, partial(setattr, self, "_tab"))
        stationery.paper(page, _SHEET)
        rivals: list[Rival] = self._rivals(people) if tab == "rivals" else []
        if tab == "rivals":
            draw_rivals(page, _SHEET, person.name, self._rival_list.rows(rivals), self.parts.store, self._open_rival)
        elif tab == "animals":
            draw_ladder(page, _SHEET, person, partial(self._challenge, person))
        else:
            draw_curve(page, _SHEET, self._curve(people, real_cards), real_cards)
        past = partial(self._open_past_games, person)
        button(page, "past-games", FOOT._replace(w=_CARD.w), _("Past games"), past, icon="sheet")
        self._rival_list.draw_pager(page, rivals)
        self._draw_play(page, people, person, tab)

    def _draw_card(self, page: Page, person: Person, rating: Rating) -> None:
        stationery.paper(page, _CARD)
        mount = Area.around((_CARD.centre[0], _CARD.y + 72), 128, 128)
        page.portrait(portrait_of(person.name, self.parts.store), mount.centre, 124)
        badge = mount.right - 12, mount.bottom - 18
        stationery.disc(page, badge, 40, (208, 166, 80) if page.pressed == "avatar" else GOLD)
        page.icon("pencil", badge, 20, INK)
        page.control(Control("avatar", mount, lambda: self.host.push(AvatarScreen(self.host, person.name))))
        line = Area(_CARD.x + 6, _CARD.y + 138, _CARD.w - 12, 46)
        pen.write(page, str(rating.value), line, 56, rating_ink(rating))
        under = line._replace(y=line.bottom, h=22)
        if rating.provisional:
            words = _("new: {games} of {count} games").format(games=rating.games, count=PROVISIONAL_GAMES)
            draw_new_tag(page, under.inset(14, 0), words)
        else:
            page.text(_("rating of all time"), under, PRINT)
        _draw_trophy_count(page, len(person.beaten))
        _draw_counts(page, person)

    def _draw_play(self, page: Page, people: People, person: Person, tab: str) -> None:
        if tab == "animals":
            animal = person.next_animal or LADDER[-1]
            label = _("Next opponent: {name}") if person.next_animal else _("Once more: {name}")
            challenge = partial(self._challenge, person, animal)
            label = label.format(name=animal_face(animal).name)
            button(page, "play", _PLAY, label, challenge, icon="play", look=PRIMARY)
        elif last := people.last_game(person.name):
            set_up = partial(self.host.open, routes.NewGame(last.real_cards, people.company(last)))
            button(page, "play", _PLAY, _("Same company again"), set_up, icon="people", look=PRIMARY)

    def _challenge(self, person: Person, animal: Animal) -> None:
        self.host.open(routes.NewGame(company=animal.table_for(person.name)))

    def _open_rival(self, name: str) -> None:
        self.host.replace(PlayerScreen(self.host, name, real_cards=False))

    def _open_past_games(self, person: Person) -> None:
        numbers = [game.number for game, _seat in reversed(person.games)]
        self.host.push(PastGames(self.host, fetch(self.parts, 0, numbers), numbers))


def _draw_counts(page: Page, person: Person) -> None:
    """Draw the person's games and wins, and how their bids have come out."""
    bids = person.bids
    total = max(sum(bids), 1)
    games, wins, made, over, under = Area(_CARD.x + 12, _CARD.y + 211, _CARD.w - 24, 130).rows(5, 0)
    _draw_count(page, games, _("Games in all"), str(len(person.games)))
    _draw_count(page, wins, _("Wins in all"), str(person.wins))
    _draw_count(page, made, _("Bids made"), f"{bids.made / total:.0%}", Outcome.MADE)
    _draw_count(page, over, _("Over"), f"{bids.over / total:.0%}", Outcome.OVER)
    _draw_count(page, under, _("Under"), f"{bids.under / total:.0%}", Outcome.UNDER)


def _draw_count(page: Page, row: Area, label: str, figure: str, outcome: Outcome | None = None) -> None:
    stationery.rule_across(page, _CARD.x, _CARD.right, row.y)
    pen.mark(page, outcome, (row.x + 7, row.centre[1]), 13)
    page.text(label, row._replace(x=row.x + 22, w=row.w - 80), PRINT, "left")
    pen.write(page, figure, row._replace(x=row.right - 58, w=58), 24, align="right")


def _draw_trophy_count(page: Page, count: int) -> None:
    if count:
        draw_cup(page, (_CARD.x + 25, _CARD.y + 28), 38)
        page.text(str(count), Area(_CARD.x + 6, _CARD.y + 47, 38, 22), BOLD_PRINT.but(size=18))
