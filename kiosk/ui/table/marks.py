"""Draws the table's small labels: prompts, tags, medallions, the joker's call, the hint's star and the gold rim."""

from typing import NamedTuple

from pygame import Rect
from pygame.transform import average_color

from kiosk.game import Call, Suit
from kiosk.i18n import _
from kiosk.text.table import CALLS
from kiosk.ui.kit.geometry import Area, Point
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.panels import CARD_HEIGHT, CARD_WIDTH
from kiosk.ui.kit.theme import ALERT, CREAM, GLASS, GOLD, INK, LIT_GLASS, RED_INK, Colour, Finish, Tint, Type
from kiosk.ui.kit.widgets import caption

SOLO_PROMPT: Point = (400, 287)
_WIDEST_PROMPT = 356
IVORY = (250, 245, 230, 255)
_DARK = Finish((34, 38, 40, 255), 11, (*CREAM, 110))
_BRIGHT = Finish((*GOLD, 255), 13, (*INK, 255))
_HIGH_CALL = Finish((*GOLD, 255), 8, (*INK, 255))
_LOW_CALL = Finish((*CREAM, 255), 8, (*INK, 255))
_RIM = Finish((*GOLD, 255), 11)


class Tone(NamedTuple):
    """The look of a prompt: its panel and its text style."""

    finish: Finish
    style: Type


NEWS = Tone(GLASS._replace(radius=20), Type("sans", 20, CREAM))
REQUEST = Tone(LIT_GLASS._replace(radius=20, edge_width=1.5), Type("bold", 20, GOLD))
REFUSAL = Tone(ALERT._replace(radius=20), Type("bold", 20, CREAM))


def cloth_in_shade(page: Page) -> Tint:
    """Return a deep shade of the table's own colour, as the ground of plates and prompts."""
    cloth = page.art.table(page.look.table, page.size)
    sample = Rect(0, 0, 24, 24)
    sample.center = cloth.get_rect().center
    red, green, blue, _alpha = average_color(cloth, sample)
    return round(red * 0.56), round(green * 0.56), round(blue * 0.56), 255


def suit_colour(suit: Suit) -> Colour:
    return RED_INK if suit in (Suit.HEARTS, Suit.DIAMONDS) else INK


def draw_medallion(page: Page, centre: Point, diameter: float, icon: str, colour: Colour) -> None:
    """Draw a suit, or the sign for no trump, on a round medallion that reads the same from every side."""
    page.panel(Area.around(centre, diameter, diameter), Finish(IVORY, diameter / 2, (*GOLD, 255), 2.5, shadow=3))
    page.icon(icon, centre, diameter * 0.64, colour)


def draw_prompt(page: Page, text: str, tone: Tone) -> None:
    """Draw one line that tells a lone guest what is going on, or what to do."""
    if text:
        box = Area.around(SOLO_PROMPT, min(page.width_of(text, tone.style) + 44, _WIDEST_PROMPT), 40)
        page.panel(box, tone.finish)
        page.text(text, Area.around(SOLO_PROMPT, box.w - 20, 24), tone.style)


def draw_message(page: Page, box: Area, text: str, tone: Tone) -> None:
    """Draw a prompt in the middle of its box. One that takes several lines fills the box."""
    if not text:
        return
    finish = tone.finish._replace(fill=cloth_in_shade(page))
    width = page.width_of(text, tone.style) + 28
    if width <= box.w:
        page.panel(Area.around(box.centre, width, 40), finish)
        page.text(text, Area.around(box.centre, width - 20, 24), tone.style)
    else:
        page.panel(box, finish._replace(radius=16))
        page.text(text, box.inset(6, 1), Type("sans", 17, CREAM))


def tag(page: Page, centre: Point, label: str, icon: str = "", bright: bool = False) -> None:
    """Draw a small label with a word or an icon."""
    style = Type("bold" if bright else "sans", 16, INK if bright else CREAM)
    width = (page.width_of(label, style) + 20 if label else 0) + (28 if icon else 0)
    box = Area.around(centre, width, 26 if bright else 20)
    page.panel(box, _BRIGHT if bright else _DARK)
    caption(page, box.inset(4, 1), label, style, icon)


def star(page: Page, box: Area) -> None:
    """Draw the star that marks the hinted bid or small card."""
    disc = Area.around((box.right - 10, box.y + 7), 20, 20)
    page.panel(disc, _BRIGHT)
    page.icon("star", disc.centre, 14, INK)


def draw_rim(page: Page, centre: Point, size: float = 1) -> None:
    """Draw a gold rim for a card that is then drawn on top of it."""
    page.panel(Area.around(centre, CARD_WIDTH * size + 10, CARD_HEIGHT * size + 10), _RIM)


def draw_call(page: Page, call: Call, joker: Area) -> None:
    """Draw what was called over the lower half of the joker, with the suit that it named."""
    height = 68 if call.suit else 44
    label = Area(joker.x, joker.bottom - height, joker.w, height)
    page.panel(label, _HIGH_CALL if call.high else _LOW_CALL)
    page.text(_(CALLS[call]), label.inset(1), Type("bold", 16, INK))
    if call.suit:
        draw_medallion(page, (label.centre[0], label.y - 19), 38, call.suit, suit_colour(call.suit))
