"""Draws the sum of the bids, and the buttons with which a person bids."""

from collections.abc import Callable
from functools import partial

from kiosk.game import Bid, Deal, Move, SeatView
from kiosk.i18n import _, ngettext
from kiosk.text.special_deals import WORDING
from kiosk.ui.kit.geometry import Area, Point
from kiosk.ui.kit.page import Control, Page
from kiosk.ui.kit.theme import CHOSEN, CREAM, DISABLED, GLASS, GOLD, PRIMARY, SMALL, Type
from kiosk.ui.table.layout import in_rows
from kiosk.ui.table.marks import star

_PANEL = Area(222, 60, 356, 192)
_SUM = Area.around((400, 75), 196, 32)


def _so_far(deal: Deal) -> int:
    return sum(bid or 0 for bid in deal.bids)


def draw_bids_so_far(page: Page, deal: Deal, centre: Point) -> None:
    box = Area.around(centre, 132, 96)
    page.panel(box, GLASS)
    page.text(_("Bid so far"), Area(box.x, box.y + 6, box.w, 22), SMALL)
    page.text(str(_so_far(deal)), Area(box.x, box.y + 28, box.w, 40), Type("serif", 38, GOLD))
    of = ngettext("of {count} trick", "of {count} tricks", deal.size).format(count=deal.size)
    page.text(of, Area(box.x, box.y + 68, box.w, 22), SMALL)


def draw_sum_of_bids(page: Page, deal: Deal) -> None:
    """Draw the sum once all have bid. It tells whether tricks will be fought for or given away."""
    if None not in deal.bids:
        page.panel(_SUM, GLASS._replace(radius=16))
        text = _("Bids: {bids} of {count}").format(bids=_so_far(deal), count=deal.size)
        page.text(text, _SUM.inset(8, 3), Type("bold", 22, CREAM))


def once_more(bid: Bid) -> str:
    """Return the words that ask a person to confirm a picked bid."""
    return _("Once more to bid {tricks}").format(tricks=bid.tricks)


def draw_bid_panel(
    page: Page,
    view: SeatView,
    choose: Callable[[Move], object],
    hinted: Move | None,
    pointing: Move | None,
    point: Callable[[Move], object],
) -> None:
    """Draw a lone guest's bid buttons. A touch calls `choose`, and moving the focus calls `point`."""
    deal = view.deal
    page.panel(_PANEL, GLASS)
    so_far = ngettext("Bid so far: {bids} of {count} trick", "Bid so far: {bids} of {count} tricks", deal.size)
    page.text(so_far.format(bids=_so_far(deal), count=deal.size), Area(230, 64, 340, 26), Type("sans", 20, CREAM))
    if isinstance(pointing, Bid):
        page.text(once_more(pointing), Area(230, 89, 340, 26), Type("bold", 20, GOLD))
    elif deal.special:
        page.text(_(WORDING[deal.special].reminder), Area(230, 89, 340, 26), Type("bold", 18, CREAM))
    else:
        page.text(_("Pick a number"), Area(230, 89, 340, 26), SMALL)
    for tricks, box in enumerate(in_rows(deal.size + 1, 5, (400, 183), (68, 64))):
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
