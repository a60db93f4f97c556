"""Draws the buttons with which a person bids, or calls the joker."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from kiosk.game import JOKER, SUITS, Bid, Call, Move, Play, SeatView
from kiosk.i18n import _
from kiosk.text.table import CALLS, LEAD_HIGH, LEAD_LOW, WORDING
from kiosk.ui.kit.geometry import Area, Point
from kiosk.ui.kit.page import Control, Page
from kiosk.ui.kit.theme import CHOSEN, CREAM, DISABLED, GLASS, GOLD, PRIMARY, SMALL, Type
from kiosk.ui.kit.widgets import button
from kiosk.ui.table.layout import in_rows
from kiosk.ui.table.marks import star, suit_colour


class MoveChoice(NamedTuple):
    """What the buttons for a person's move show, and what they do."""

    view: SeatView
    picked: Move | None  # Touched once, and waiting for the second touch.
    starred: Move | None  # Advised by a hint or a lesson.
    choose: Callable[[Move], object]  # For a touch on a move.
    pick: Callable[[Move], object]  # For the keys, when they bring the focus to a move.


def once_more(picked: Move) -> str:
    """Return the words that ask a person to confirm a picked move."""
    if isinstance(picked, Bid):
        return _("Once more to bid {tricks}").format(tricks=picked.tricks)
    return _("Once more to play it")


def draw_bid_panel(page: Page, panel: Area, choice: MoveChoice) -> None:
    """Draw a lone guest's bid buttons."""
    deal = choice.view.deal
    heading = Area(panel.x + 8, panel.y + 2, panel.w - 16, 26)
    page.panel(panel, GLASS)
    if choice.picked:
        page.text(once_more(choice.picked), heading, Type("bold", 20, GOLD))
    elif deal.special:
        page.text(_(WORDING[deal.special].reminder), heading, Type("bold", 18, CREAM))
    else:
        page.text(_("Pick a number"), heading, SMALL)
    grid = Area(panel.x, heading.bottom - 2, panel.w, panel.h - heading.h - 2)
    for tricks, box in enumerate(in_rows(deal.size + 1, 5, grid.centre, (68, min(64, grid.h / 2)))):
        draw_bid(page, box.inset(3), Bid(choice.view.seat, tricks), choice)


def draw_bid(page: Page, box: Area, bid: Bid, choice: MoveChoice) -> None:
    """Draw the button for one bid."""
    id = f"bid-{bid.tricks}"
    legal_bids = choice.view.legal_bids
    picked = bid == choice.picked
    look = PRIMARY if picked else CHOSEN
    if bid.tricks not in legal_bids:
        look = DISABLED
    face = box.moved(0, -3) if picked else box
    page.panel(face, look.pressed if page.pressed == id else look.finish)
    if bid.tricks in legal_bids:
        page.text(str(bid.tricks), face, Type("bold", 42 if picked else 30, look.colour))
    else:  # The hook forbids this bid. A touch on it says so.
        page.icon("close", box.centre, 22, look.colour)
    default = bid == (choice.picked or choice.starred or Bid(bid.seat, legal_bids[0]))
    page.control(Control(id, box, partial(choice.choose, bid), default, focused=partial(choice.pick, bid), ring=face))
    if bid == choice.starred:
        star(page, face)


def draw_following_calls(page: Page, box: Area, choice: MoveChoice) -> None:
    """Draw the two calls of a joker that follows: side by side, or one above the other in a tall box."""
    cells = box.columns(2, 8) if box.w > 2 * box.h else box.rows(2, 8)
    for high, cell in zip((True, False), cells, strict=True):
        _draw_call(page, cell, Call(high), choice)


def draw_leading_calls(page: Page, centre: Point, choice: MoveChoice) -> None:
    """Draw the calls of a joker that leads: a row of suits for high, and one for low."""
    box = Area.around(centre, 260, 154)
    page.panel(box, GLASS)
    for high, row in zip((True, False), box.inset(6, 5).rows(2, 2), strict=True):
        page.text(_(LEAD_HIGH if high else LEAD_LOW), row._replace(h=22), Type("bold", 17, CREAM))
        suits = Area(row.x, row.bottom - 48, row.w, 48)
        for suit, cell in zip(SUITS, suits.columns(len(SUITS), 6), strict=True):
            _draw_call(page, cell, Call(high, suit), choice)


def _draw_call(page: Page, box: Area, call: Call, choice: MoveChoice) -> None:
    play = Play(choice.view.seat, JOKER, call)
    a_call_is_starred = isinstance(choice.starred, Play) and choice.starred.call
    default = play == choice.starred if a_call_is_starred else call.high
    label = "" if call.suit else _(CALLS[call])
    button(page, f"call-{call}", box, label, partial(choice.choose, play), look=CHOSEN, default=default)
    if call.suit:
        page.icon(call.suit, box.centre, 32, suit_colour(call.suit))
    if play == choice.starred:
        star(page, box)
