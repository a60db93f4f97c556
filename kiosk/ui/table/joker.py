"""Draws the joker's call: the buttons that make it, and the label that shows it to everybody."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from kiosk.game import JOKER, SUITS, Call, Move, Play
from kiosk.i18n import _
from kiosk.text.table import CALLS, LEAD_HIGH, LEAD_LOW
from kiosk.ui.kit.geometry import Area, Point
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import CHOSEN, CREAM, GLASS, GOLD, INK, Finish, Type
from kiosk.ui.kit.widgets import button
from kiosk.ui.table.marks import draw_medallion, star, suit_colour

_HIGH = Finish((*GOLD, 255), 8, (*INK, 255))
_LOW = Finish((*CREAM, 255), 8, (*INK, 255))
_HEADING_HEIGHT = 22


class Calling(NamedTuple):
    """This is a joker that has left its holder's hand, and waits for its call."""

    seat: int
    starred: Move | None  # A hint that everybody may see.
    choose: Callable[[Move], object]

    def draw_following(self, page: Page, box: Area) -> None:
        """Draw the two calls of a joker that follows: side by side, or one above the other in a tall box."""
        cells = box.columns(2, 8) if box.w > 2 * box.h else box.rows(2, 8)
        for high, cell in zip((True, False), cells, strict=True):
            self._draw_button(page, Call(high), cell, _(CALLS[Call(high)]))

    def draw_leading(self, page: Page, centre: Point) -> None:
        """Draw the calls of a joker that leads: a row of suits for high, and one for low."""
        box = Area.around(centre, 260, 154)
        page.panel(box, GLASS)
        for high, row in zip((True, False), box.inset(6, 5).rows(2, 2), strict=True):
            page.text(_(LEAD_HIGH if high else LEAD_LOW), row._replace(h=_HEADING_HEIGHT), Type("bold", 17, CREAM))
            suits = Area(row.x, row.bottom - 48, row.w, 48)
            for suit, cell in zip(SUITS, suits.columns(len(SUITS), 6), strict=True):
                self._draw_button(page, Call(high, suit), cell, "")

    def _draw_button(self, page: Page, call: Call, box: Area, label: str) -> None:
        play = Play(self.seat, JOKER, call)
        starred = self.starred if isinstance(self.starred, Play) and self.starred.call else None
        default = play == starred if starred else call.high
        button(page, f"call-{call}", box, label, partial(self.choose, play), look=CHOSEN, default=default)
        if call.suit:
            page.icon(call.suit, box.centre, 32, suit_colour(call.suit))
        if play == starred:
            star(page, box)


def draw_call(page: Page, call: Call, joker: Area) -> None:
    """Draw what was called over the lower half of the joker, with the suit that it named."""
    height = 62 if call.suit else 44
    label = Area(joker.x, joker.bottom - height, joker.w, height)
    page.panel(label, _HIGH if call.high else _LOW)
    page.text(_(CALLS[call]), label.inset(1), Type("bold", 16, INK))
    if call.suit:
        draw_medallion(page, (label.centre[0], label.y - 17), 38, call.suit)
