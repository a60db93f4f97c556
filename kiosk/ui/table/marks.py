"""Draws the table's small labels: prompts, tags on cards, the hint's star and the gold rim."""

from enum import Enum

from kiosk.ui.kit.geometry import Area, Point
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.panels import CARD_HEIGHT, CARD_WIDTH
from kiosk.ui.kit.theme import ALERT, CREAM, GLASS, GOLD, INK, LIT_GLASS, Finish, Type
from kiosk.ui.kit.widgets import caption

SOLO_PROMPT: Point = (400, 287)
_WIDEST_PROMPT = 356
_DARK = Finish((34, 38, 40, 255), 11, (*CREAM, 110))
_BRIGHT = Finish((*GOLD, 255), 13, (*INK, 255))
_RIM = Finish((*GOLD, 255), 11)


class Tone(Enum):
    """A tone is the look of a prompt: plain news, a call to act, or a refusal."""

    NEWS = (GLASS._replace(radius=20), Type("sans", 20, CREAM))
    CALL = (LIT_GLASS._replace(radius=20, edge_width=1.5), Type("bold", 20, GOLD))
    REFUSAL = (ALERT._replace(radius=20), Type("bold", 20, CREAM))


def draw_prompt(page: Page, centre: Point, text: str, tone: Tone = Tone.NEWS) -> None:
    """Draw one line that tells the guests what is going on, or what to do."""
    if text:
        finish, style = tone.value
        box = Area.around(centre, min(page.width_of(text, style) + 44, _WIDEST_PROMPT), 40)
        page.panel(box, finish)
        page.text(text, Area.around(centre, box.w - 20, 24), style)


def draw_message(page: Page, box: Area, text: str, tone: Tone) -> None:
    """Draw a prompt that fills its box, on as many lines as it needs."""
    if text:
        finish, style = tone.value
        page.panel(box, finish._replace(radius=12))
        one_line = page.width_of(text, style) <= box.w - 16
        page.text(text, box.inset(8, 3), style if one_line else Type("sans", 17, CREAM))


def tag(page: Page, centre: Point, label: str, icon: str = "", bright: bool = False) -> None:
    """Draw a small label with a word or an icon."""
    style = Type("bold" if bright else "sans", 16, INK if bright else CREAM)
    width = (page.width_of(label, style) + 20 if label else 0) + (28 if icon else 0)
    box = Area.around(centre, width, 26 if bright else 22)
    page.panel(box, _BRIGHT if bright else _DARK)
    caption(page, box.inset(4, 2), label, style, icon)


def star(page: Page, box: Area) -> None:
    """Draw the star that marks the hinted bid or small card."""
    disc = Area.around((box.right - 10, box.y + 7), 20, 20)
    page.panel(disc, _BRIGHT)
    page.icon("star", disc.centre, 14, INK)


def draw_rim(page: Page, centre: Point) -> None:
    """Draw a gold rim for a card that is then drawn on top of it."""
    page.panel(Area.around(centre, CARD_WIDTH + 10, CARD_HEIGHT + 10), _RIM)
