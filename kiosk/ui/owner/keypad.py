"""The pad of digits, for the PIN and the time of day."""

from collections.abc import Callable
from functools import partial

from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import PRIMARY
from kiosk.ui.kit.widgets import Act, button


def draw_keypad(
    page: Page, area: Area, offered: str, add: Callable[[str], object], erase: Act | None, enter: Act | None
) -> None:
    """Digits that are not `offered` are shown disabled."""
    *nine, left, zero, right = (key for row in area.rows(4, 10) for key in row.columns(3, 10))

    def draw_digit(digit: str, box: Area) -> None:
        button(page, f"digit-{digit}", box, digit, partial(add, digit) if digit in offered else None, size=34)

    for digit, box in zip("123456789", nine, strict=True):
        draw_digit(digit, box)
    button(page, "erase", left, "", erase, icon="backspace")
    draw_digit("0", zero)
    button(page, "enter", right, "", enter, icon="check", look=PRIMARY)
