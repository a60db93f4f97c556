"""The three seats side by side, each with its player's name or level to change."""

from collections.abc import Callable
from functools import partial

from kiosk.game import Level, Player
from kiosk.i18n import _
from kiosk.storage import Store
from kiosk.text.names import faces, level_name
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import GLASS, GOLD, LABEL
from kiosk.ui.kit.widgets import button

_LEVELS = tuple(Level)


def draw_seat_cards(
    page: Page,
    row: Area,
    players: tuple[Player, ...],
    store: Store,
    ask_name: Callable[[int], object],
    set_level: Callable[[int, Level], object],
) -> None:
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
    easier, harder = _LEVELS[(rank - 1) % len(_LEVELS)], _LEVELS[(rank + 1) % len(_LEVELS)]
    button(page, f"easier-{seat}", line._replace(w=52), "", partial(choose, easier), icon="back")
    page.text(level_name(level), line.inset(54, 0), LABEL.but(size=19))
    button(page, f"harder-{seat}", line._replace(x=line.right - 52, w=52), "", partial(choose, harder), icon="next")
