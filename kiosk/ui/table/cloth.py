"""What every view of the table has: the cloth, the deal and trump, the seats, and the large hand at rest."""

from kiosk.game import Bid, Card, Deal, Dealt, Hand, HandsTurned, Play, Rules
from kiosk.i18n import _, ngettext
from kiosk.text.names import rules_name
from kiosk.ui.kit.geometry import Area, Point, between, ease_in_out, span
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import CREAM, SMALL, Type
from kiosk.ui.table import layout
from kiosk.ui.table.bidding import draw_sum_of_bids
from kiosk.ui.table.dealing import draw_dealing, draw_turning_over
from kiosk.ui.table.frame import TableFrame, sorted_hand
from kiosk.ui.table.playback import PLAY_FLIGHT
from kiosk.ui.table.seats import draw_seats
from kiosk.ui.table.signs import draw_announcement, draw_reminder, draw_trump
from kiosk.ui.table.trick import draw_trick

_DEAL = Type("serif", 21, CREAM)
_SLIDE = 0.3  # The share of a ripple for which each card moves.


def draw_cloth(page: Page, frame: TableFrame) -> None:
    page.cloth()
    # After a change of deck or language, a card must not be played in the old one's picture.
    page.still("deck", None, lambda: page.art.prepare(page.look.deck, page.look.language, page.card_size()))
    deal, rules = frame.deal, frame.moment.sheet.rules
    page.still("heading", (deal.number, rules), lambda: _draw_heading(page, deal, rules))
    dealing = isinstance(frame.event, Dealt)
    page.still("stakes", (deal.terms, deal.bids, dealing), lambda: _draw_rule_or_bids(page, deal, dealing))
    draw_seats(page, frame)


def draw_cards(page: Page, frame: TableFrame, released_at: Point | None = None, hand: bool = True) -> None:
    """The trick and whatever is moving. With `hand` off, the caller has drawn the large hand."""
    if isinstance(frame.event, Dealt):
        draw_dealing(page, frame)
        return
    if hand and frame.solo is not None:
        _draw_hand(page, frame, frame.solo)
    draw_trick(page, frame, released_at)


def _draw_heading(page: Page, deal: Deal, rules: Rules) -> None:
    title = _("Deal {number} of {deals}").format(number=deal.number, deals=rules.deals)
    notes = [ngettext("{count} card", "{count} cards", deal.size).format(count=deal.size)]
    notes += [_("blind")] if deal.blind else []
    page.text(title, Area(72, 7, 262, 24), _DEAL, "left")
    page.text(", ".join(notes), Area(72 + page.width_of(title, _DEAL) + 10, 9, 130, 22), SMALL, "left")
    named = rules._replace(short=False) if rules.specials else rules  # There is no room for both.
    page.text(rules_name(named), Area(72, 32, 266 if deal.trump else 248, 20), SMALL, "left")
    draw_trump(page, deal.trump)


def _draw_rule_or_bids(page: Page, deal: Deal, dealing: bool) -> None:
    if deal.special and dealing:
        draw_announcement(page, deal.special)
    elif deal.special and not deal.terms.has_bids:
        draw_reminder(page, deal.special)
    else:
        draw_sum_of_bids(page, deal)


def _draw_hand(page: Page, frame: TableFrame, seat: int) -> None:
    event, deal = frame.event, frame.deal
    if deal.cards_hidden or (deal.blind and isinstance(event, Bid)):
        for index in range(deal.size):
            page.card(None, layout.hand_slot(index, deal.size))
    elif isinstance(event, HandsTurned):
        draw_turning_over(page, frame, seat)
    elif isinstance(event, Play) and event.seat == seat:
        _draw_closing_up(page, sorted_hand(frame.before, seat), event.card, span(frame.t, 0, PLAY_FLIGHT))
    else:
        view = frame.moment.views[seat]
        page.still("hand", (deal.number, view and view.hand), lambda: _draw_resting(page, frame, seat))


def _draw_closing_up(page: Page, held: Hand, played: Card, progress: float) -> None:
    """In a ripple that starts at the gap."""
    kept = tuple(card for card in held if card != played)
    gap = held.index(played) if played in held else 0
    ripple = max(gap, len(kept) - gap) - 1
    for index, card in enumerate(kept):
        place = index + (index >= gap)
        start = (1 - _SLIDE) * (abs(place - gap) - 1) / max(ripple, 1)
        closed = ease_in_out(span(progress, start, start + _SLIDE if ripple else 1))
        page.card(card, between(layout.hand_slot(place, len(held)), layout.hand_slot(index, len(kept)), closed))


def _draw_resting(page: Page, frame: TableFrame, seat: int) -> None:
    for card, slot in layout.slots(frame.hand(seat)).items():
        page.card(card, slot)
