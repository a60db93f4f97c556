"""Small labels and frames that are put on cards and plates."""

from kiosk.ui.kit.geometry import Area, Point
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.panels import CARD_HEIGHT, CARD_WIDTH
from kiosk.ui.kit.theme import CREAM, GOLD, INK, Finish, Type
from kiosk.ui.kit.widgets import caption

_DARK = Finish((34, 38, 40, 255), 11, (*CREAM, 110))
_BRIGHT = Finish((*GOLD, 255), 13, (*INK, 255))
_FRAME = Finish((*GOLD, 255), 11)


def tag(page: Page, centre: Point, label: str, icon: str = "", bright: bool = False) -> None:
    style = Type("bold" if bright else "sans", 16, INK if bright else CREAM)
    width = (page.width_of(label, style) + 20 if label else 0) + (28 if icon else 0)
    box = Area.around(centre, width, 26 if bright else 22)
    page.panel(box, _BRIGHT if bright else _DARK)
    caption(page, box.inset(4, 2), label, style, icon)


def star(page: Page, box: Area) -> None:
    """Marks the hinted one of small things that lie side by side."""
    disc = Area.around((box.right - 10, box.y + 7), 20, 20)
    page.panel(disc, _BRIGHT)
    page.icon("star", disc.centre, 14, INK)


def frame(page: Page, centre: Point, size: float = 1) -> None:
    """Goes under a card, and shows as a gold rim round it."""
    page.panel(Area.around(centre, (CARD_WIDTH + 10) * size, (CARD_HEIGHT + 10) * size), _FRAME)
