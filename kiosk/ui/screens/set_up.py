"""The pieces that the set-up screens share: the header with "As last time", the seats, labelled rows and Start."""

from collections.abc import Callable
from functools import partial

from kiosk.config import Config
from kiosk.game import CLASSIC, Level, Player, Rules, name_key, with_item
from kiosk.i18n import _
from kiosk.storage import Store
from kiosk.text.names import faces, level_name
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import CHOSEN, GLASS, GOLD, LABEL, PLAIN, PRIMARY, SMALL, TITLE, Type
from kiosk.ui.kit.widgets import Act, button, header
from kiosk.ui.screen import Screen

_LEVELS = tuple(Level)
Company = tuple[Player, ...]

_TITLE = Area(76, 8, 380, 42)
_BUTTON = Area(464, 5, 266, 48)
_START = Area(544, 402, 240, 66)
_ROW_LABEL = SMALL.but(size=17)


def draw_seat_cards(
    page: Page,
    row: Area,
    players: tuple[Player, ...],
    store: Store,
    ask_name: Callable[[int], object],
    set_level: Callable[[int, Level], object],
) -> None:
    """Draw the seats side by side, each with buttons to change its player's name or level."""
    for seat, (face, box) in enumerate(zip(faces(players, store), row.columns(len(players)), strict=True)):
        level = players[seat].level
        page.panel(box, GLASS)
        page.portrait(face.portrait, (box.x + 34, box.y + 30), 50)
        page.text(face.name, Area(box.x + 68, box.y + 5, box.w - 74, 30 if level else 50), LABEL, "left")
        line = Area(box.x + 6, box.y + 58, box.w - 12, 48)
        if level is None:
            label = _("Change name") if players[seat].name else _("Add a name")
            button(page, f"name-{seat}", line, label, partial(ask_name, seat), icon="pencil", size=18)
        else:
            _draw_level(page, seat, box, line, level, partial(set_level, seat))


def _draw_level(page: Page, seat: int, card: Area, line: Area, level: Level, choose: Callable[[Level], object]) -> None:
    rank = _LEVELS.index(level)
    for star in range(rank + 1):
        page.icon("star", (card.x + 77 + star * 19, card.y + 43), 17, GOLD)
    easier = _LEVELS[(rank - 1) % len(_LEVELS)]
    harder = _LEVELS[(rank + 1) % len(_LEVELS)]
    button(page, f"easier-{seat}", line._replace(w=48), "", partial(choose, easier), icon="back")
    page.text(level_name(level), line.inset(49, 0), LABEL.but(size=19))
    button(page, f"harder-{seat}", line._replace(x=line.right - 48, w=48), "", partial(choose, harder), icon="next")


def with_name(names: tuple[str, ...], seat: int, name: str) -> tuple[str, ...]:
    """Give a seat a name, and take it from any other: a seat that has been given up still remembers its name."""
    others = tuple("" if name_key(other) == name_key(name) else other for other in names)
    return with_item(others, seat, name)


def default_rules(config: Config) -> Rules:
    return CLASSIC._replace(**config.rules._asdict())


def labelled_row(page: Page, y: float, label: str) -> Area:
    """Draw a row's label, and return the room beside it."""
    page.text(label, Area(16, y, 98, 48), _ROW_LABEL, "left")
    return Area(120, y, 664, 48)


def draw_start(page: Page, start: Act | None) -> None:
    button(page, "start", _START, _("Start"), start, icon="play", look=PRIMARY, default=True, size=28)


def draw_header(
    page: Page, screen: Screen, title: str, seated: Company, seat: Callable[[Company], object], real_cards: bool
) -> None:
    """Draw the title and the "As last time" button, which seats the players of the last game.

    If a name has been typed, that is the last game of the first named person.
    """
    store = screen.parts.store
    people = screen.parts.league.people
    name = next((player.name for player in seated if player.name), "")
    last = people and people.last_game(name, real_cards)
    header(page, "" if last else title, screen.back)
    if people and last:
        company = people.company(last)
        look = CHOSEN if company == seated else PLAIN
        page.text(title, _TITLE, TITLE, "left")
        button(page, "last-company", _BUTTON, "", partial(seat, company), look=look)
        page.text(_("As last time"), Area(_BUTTON.x + 8, 8, _BUTTON.w - 16, 21), Type("bold", 17, look.colour))
        names = [face.name for face in faces(company, store, you=False)]
        page.text(_fitted(page, names), Area(_BUTTON.x + 8, 29, _BUTTON.w - 16, 21), Type("sans", 16, look.colour))


def _fitted(page: Page, names: list[str]) -> str:
    """Join as many of the names as fit on the button."""
    shortened = [", ".join(names[:count]) + "…" for count in range(len(names) - 1, 0, -1)]
    lists = [", ".join(names), *shortened]
    return next((text for text in lists if page.width_of(text, Type("sans", 16, PLAIN.colour)) < _BUTTON.w - 20), "…")
