"""Buttons, headers and the other pieces that screens have in common."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from kiosk.ui.kit.geometry import Area, Point
from kiosk.ui.kit.page import Control, Page
from kiosk.ui.kit.theme import CHOSEN, DISABLED, LABEL, PLAIN, TITLE, ButtonLook, Colour, Finish, Type

T = TypeVar("T")
Act = Callable[[], object]

CORNER = Area(6, 5, 56, 48)  # Back, or the menu.
LANGUAGE_CORNER = Area(738, 5, 56, 48)  # The shell puts the language switch here on every screen.


class ButtonSpec(NamedTuple):
    """One button of a row or a menu."""

    id: str
    label: str
    icon: str
    act: Act | None


def button(
    page: Page,
    id: str,
    box: Area,
    label: str,
    act: Act | None,
    *,
    icon: str = "",
    look: ButtonLook = PLAIN,
    default: bool = False,
    size: int = LABEL.size,
) -> None:
    """Draw a button with a label, an icon or both. With no `act` it is shown disabled."""
    look = look if act else DISABLED
    pressed = page.pressed == id
    page.panel(box, look.pressed if pressed else look.finish)
    words_before = len(page.words)
    caption(page, box.moved(0, 1 if pressed else 0).inset(6, 2), label, Type(LABEL.face, size, look.colour), icon)
    if act:
        page.control(Control(id, box, act, default))
    else:
        del page.words[words_before:]  # A disabled label is faint on purpose, and is not held to the contrast rule.


def buttons(page: Page, actions: Sequence[ButtonSpec], boxes: Sequence[Area], size: int = LABEL.size) -> None:
    """Draw a button for each action, in the boxes in turn."""
    for action, box in zip(actions, boxes, strict=False):
        button(page, action.id, box, action.label, action.act, icon=action.icon, size=size)


def caption(page: Page, box: Area, label: str, style: Type, icon: str, icon_colour: Colour | None = None) -> None:
    """Draw an icon and its label, centred together."""
    if not icon:
        page.text(label, box, style)
        return
    colour = icon_colour or style.colour
    if not label:
        page.icon(icon, box.centre, min(26, box.h), colour)
        return
    side = min(style.size + 4, box.h)
    width = min(page.width_of(label, style) + 2, box.w - side - 8)
    left = box.centre[0] - (side + 8 + width) / 2
    page.icon(icon, (left + side / 2, box.centre[1]), side, colour)
    page.text(label, Area(left + side + 8, box.y, width, box.h), style, "left")


def header(page: Page, title: str, back: Act, default: bool = False) -> None:
    """Draw the cloth, a back button and a title, as most screens do first."""
    page.cloth()
    button(page, "back", CORNER, "", back, icon="back", default=default)
    page.text(title, Area(130, 8, 540, 42), TITLE)


def options(
    page: Page,
    id: str,
    box: Area,
    labelled: Sequence[tuple[T, str]],
    chosen: T,
    choose: Callable[[T], object],
    size: int = 18,
) -> None:
    """Draw a row of buttons of which one is chosen. Their ids are `id-value`."""
    for (value, label), cell in zip(labelled, box.columns(len(labelled), 6), strict=True):
        look = CHOSEN if value == chosen else PLAIN
        button(page, f"{id}-{value}", cell, label, partial(choose, value), look=look, size=size)


def switch(page: Page, id: str, box: Area, label: str, on: bool, flip: Act, size: int = 18) -> None:
    """Draw a button with a tick box and a label."""
    look = CHOSEN if on else PLAIN
    button(page, id, box, "", flip, look=look)
    style = Type(LABEL.face, size, look.colour)
    width = min(page.width_of(label, style) + 2, box.w - 44)
    tick = Area.around((box.centre[0] - width / 2 - 4, box.centre[1]), 20, 20)
    tick_box(page, tick.centre, on, look.colour)
    page.text(label, Area(tick.right + 8, box.y + 2, width, box.h - 4), style, "left")


def tick_box(page: Page, centre: Point, on: bool, colour: Colour) -> None:
    page.panel(Area.around(centre, 20, 20), Finish((*colour, 0), 5, (*colour, 255), 1.6))
    if on:
        page.icon("check", centre, 16, colour)


def pager(page: Page, box: Area, index: int, count: int, turn_to: Callable[[int], object]) -> None:
    """Draw the buttons for the previous and the next page, with "2 / 5" between them."""
    before = partial(turn_to, index - 1) if index > 0 else None
    after = partial(turn_to, index + 1) if index < count - 1 else None
    button(page, "previous", Area(box.x, box.y, 64, box.h), "", before, icon="back")
    page.text(f"{index + 1} / {count}", box.inset(66, 0), LABEL)
    button(page, "next", Area(box.right - 64, box.y, 64, box.h), "", after, icon="next")
