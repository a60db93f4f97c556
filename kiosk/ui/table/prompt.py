"""The line that tells the guests what is going on, or what to do."""

from enum import Enum

from kiosk.ui.kit.geometry import Area, Point
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import ALERT, CREAM, GLASS, GOLD, LIT_GLASS, Type

SOLO_PROMPT: Point = (400, 287)
_WIDEST = 356


class Tone(Enum):
    NEWS = (GLASS._replace(radius=20), Type("sans", 20, CREAM))
    CALL = (LIT_GLASS._replace(radius=20, edge_width=1.5), Type("bold", 20, GOLD))
    REFUSAL = (ALERT._replace(radius=20), Type("bold", 20, CREAM))


def draw_prompt(page: Page, centre: Point, text: str, tone: Tone = Tone.NEWS) -> None:
    if text:
        finish, style = tone.value
        box = Area.around(centre, min(page.width_of(text, style) + 44, _WIDEST), 40)
        page.panel(box, finish)
        page.text(text, Area.around(centre, box.w - 20, 24), style)


def draw_message(page: Page, box: Area, text: str, tone: Tone) -> None:
    """A prompt that fills its box, on as many lines as it needs."""
    if text:
        finish, style = tone.value
        page.panel(box, finish._replace(radius=12))
        one_line = page.width_of(text, style) <= box.w - 16
        page.text(text, box.inset(8, 3), style if one_line else Type("sans", 17, CREAM))
