"""Draws the buttons with which a person bids."""

from collections.abc import Callable
from functools import partial

from kiosk.game import Bid, Move, SeatView
from kiosk.i18n import _
from kiosk.text.table import WORDING
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Control, Page
from kiosk.ui.kit.theme import CHOSEN, CREAM, DISABLED, GLASS, GOLD, PRIMARY, SMALL, Type
from kiosk.ui.table.layout import in_rows
from kiosk.ui.table.marks import star


def once_more(bid: Bid) -> str:
    """Return the words that ask a person to confirm a picked bid."""
    return _("Once more to bid {tricks}").format(tricks=bid.tricks)


def draw_bid_panel(
    page: Page,
    panel: Area,
    view: SeatView,
    choose: Callable[[Move], object],
    hinted: Move | None,
    pointing: Move | None,
    point: Callable[[Move], object],
) -> None:
    """Draw a lone guest's bid buttons. A touch calls `choose`, and moving the focus calls `point`."""
    deal = view.deal
    heading = Area(panel.x + 8, panel.y + 2, panel.w - 16, 26)
    page.panel(panel, GLASS)
    if isinstance(pointing, Bid):
        page.text(once_more(pointing), heading, Type("bold", 20, GOLD))
    elif deal.special:
        page.text(_(WORDING[deal.special].reminder), heading, Type("bold", 18, CREAM))
    else:
        page.text(_("Pick a number"), heading, SMALL)
    grid = Area(panel.x, heading.bottom - 2, panel.w, panel.h - heading.h - 2)
    for tricks, box in enumerate(in_rows(deal.size + 1, 5, grid.centre, (68, min(64, grid.h / 2)))):
        draw_bid(page, view, Bid(view.seat, tricks), box.inset(3), choose, hinted, pointing, point)


def draw_bid(
    page: Page,
    view: SeatView,
    bid: Bid,
    box: Area,
    choose: Callable[[Move], object],
    hinted: Move | None,
    pointing: Move | None,
    point: Callable[[Move], object],
) -> None:
    """Draw the button for one bid."""
    id = f"bid-{bid.tricks}"
    legal = bid.tricks in view.legal_bids
    picked = bid == pointing
    look = PRIMARY if picked else CHOSEN
    if not legal:
        look = DISABLED
    face = box.moved(0, -3) if picked else box
    page.panel(face, look.pressed if page.pressed == id else look.finish)
    if legal:
        page.text(str(bid.tricks), face, Type("bold", 42 if picked else 30, look.colour))
    else:  # The hook forbids this bid. A touch on it says so.
        page.icon("close", box.centre, 22, look.colour)
    default = bid == (pointing or hinted or Bid(view.seat, view.legal_bids[0]))
    page.control(Control(id, box, partial(choose, bid), default, focused=partial(point, bid), ring=face))
    if bid == hinted:
        star(page, face)
