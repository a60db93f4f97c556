"""The top of a set-up screen, with the button that seats the same company as last time."""

from collections.abc import Callable
from functools import partial

from kiosk.game import Player
from kiosk.i18n import _
from kiosk.ui.kit.geometry import Box
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import CHOSEN, PLAIN, TITLE, Type
from kiosk.ui.kit.widgets import button, header
from kiosk.ui.names import faces
from kiosk.ui.screen import Screen

Company = tuple[Player, ...]

_TITLE = Box(76, 8, 380, 42)
_BUTTON = Box(464, 5, 266, 48)


def draw_header(
    page: Page, screen: Screen, title: str, seated: Company, seat: Callable[[Company], object], real_cards: bool
) -> None:
    """Once somebody has given a name, it is their last company that is offered."""
    store = screen.parts.store
    people, name = store.people, next((player.name for player in seated if player.name), "")
    last = people and people.last_game(name, real_cards)
    header(page, "" if last else title, screen.back)
    if people and last:
        company = people.company(last)
        look = CHOSEN if company == seated else PLAIN
        page.text(title, _TITLE, TITLE, "left")
        button(page, "last-company", _BUTTON, "", partial(seat, company), look=look)
        page.text(_("As last time"), Box(_BUTTON.x + 8, 8, _BUTTON.w - 16, 21), Type("bold", 17, look.colour))
        names = [face.name for face in faces(company, store, you=False)]
        page.text(_fitted(page, names), Box(_BUTTON.x + 8, 29, _BUTTON.w - 16, 21), Type("sans", 16, look.colour))


def _fitted(page: Page, names: list[str]) -> str:
    """As many as there is room for."""
    lists = [", ".join(names[:count]) + "…" * (count < len(names)) for count in range(len(names), 0, -1)]
    return next((text for text in lists if page.width_of(text, Type("sans", 16, PLAIN.colour)) < _BUTTON.w - 20), "…")
