"""What every view of the table has: the cloth, the deal and trump, the seats, and the large hand at rest."""

from kiosk.game import TRUMP, Bid, Deal, Dealt, HandsTurned, Play, Rules
from kiosk.i18n import _, ngettext
from kiosk.ui.kit.geometry import Box, Point, between, ease_in_out, span
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import CREAM, INK, SMALL, Finish, Type
from kiosk.ui.kit.widgets import caption
from kiosk.ui.names import rules_name
from kiosk.ui.table import layout
from kiosk.ui.table.dealing import draw_dealing, draw_turning_over
from kiosk.ui.table.playback import PLAY_FLIGHT
from kiosk.ui.table.seats import draw_seats
from kiosk.ui.table.tableau import Tableau, sorted_hand
from kiosk.ui.table.trick import draw_trick

_DEAL = Type("serif", 21, CREAM)
_TRUMP = Box(342, 10, 116, 38)
_TRUMP_FINISH = Finish((250, 245, 230, 255), 19, shadow=2)


def draw_cloth(page: Page, tableau: Tableau) -> None:
    page.cloth()
    deal, rules = tableau.deal, tableau.moment.sheet.rules
    page.still("heading", (deal.number, rules), lambda: _draw_heading(page, deal, rules))
    draw_seats(page, tableau)


def draw_cards(page: Page, tableau: Tableau, released_at: Point | None = None, hand: bool = True) -> None:
    """The trick and whatever is moving. With `hand` off, the caller has drawn the large hand."""
    if isinstance(tableau.event, Dealt):
        draw_dealing(page, tableau)
        return
    if hand and tableau.solo is not None:
        _draw_hand(page, tableau, tableau.solo)
    draw_trick(page, tableau, released_at)


def _draw_heading(page: Page, deal: Deal, rules: Rules) -> None:
    title = _("Deal {number} of {deals}").format(number=deal.number, deals=rules.deals)
    notes = [ngettext("{count} card", "{count} cards", deal.size).format(count=deal.size)]
    notes += [_("blind")] if deal.blind else []
    page.text(title, Box(72, 7, 262, 24), _DEAL, "left")
    page.text(", ".join(notes), Box(72 + page.width_of(title, _DEAL) + 10, 9, 130, 22), SMALL, "left")
    page.text(rules_name(rules), Box(72, 32, 266, 20), SMALL, "left")
    page.panel(_TRUMP, _TRUMP_FINISH)
    caption(page, _TRUMP.inset(6, 2), _("Trump"), Type("bold", 19, INK), TRUMP, (200, 28, 40))


def _draw_hand(page: Page, tableau: Tableau, seat: int) -> None:
    event, deal = tableau.event, tableau.deal
    if deal.cards_hidden or (deal.blind and isinstance(event, Bid)):
        for index in range(deal.size):
            page.card(None, layout.hand_slot(index, deal.size))
    elif isinstance(event, HandsTurned):
        draw_turning_over(page, tableau, seat)
    elif isinstance(event, Play) and event.seat == seat:
        was, closed = layout.slots(sorted_hand(tableau.before, seat)), ease_in_out(span(tableau.t, 0, PLAY_FLIGHT))
        for card, slot in layout.slots(tableau.hand(seat)).items():
            page.card(card, between(was.get(card, slot), slot, closed))
    else:
        view = tableau.moment.views[seat]
        page.still("hand", (deal.number, view and view.hand), lambda: _draw_resting(page, tableau, seat))


def _draw_resting(page: Page, tableau: Tableau, seat: int) -> None:
    for card, slot in layout.slots(tableau.hand(seat)).items():
        page.card(card, slot)
