"""Draws the cards in play: the dealing, a lone guest's hand between turns, and each trick from lead to gathering."""

from functools import partial
from math import pi, sin

from kiosk.game import Bid, Card, Deal, Dealt, Hand, HandsTurned, Play, Trick, TrickTaken, seat_after
from kiosk.i18n import _
from kiosk.ui.kit.geometry import Point, between, ease_in_out, ease_out, mix, span
from kiosk.ui.kit.page import Page
from kiosk.ui.table import layout
from kiosk.ui.table.layout import Spot
from kiosk.ui.table.marks import draw_call, draw_rim, tag
from kiosk.ui.table.playback import (
    DEAL_FLIGHT,
    GATHER,
    PLAY_FLIGHT,
    SHUFFLE,
    SPREAD,
    TRICK_READING,
    TURN_OVER,
    TableFrame,
    dealing_ends,
    dealing_gap,
    sorted_hand,
)

_STACK: Point = (400, layout.HAND_Y)  # Where a lone guest's dealt cards pile up.
_FLIP = 0.2  # Seconds for one card to turn over.
_STACK_TURNS = 0.35  # The share of the spreading in which the stack first turns over.
_PILING_UP = 0.45  # The share of the gathering in which the cards slide together, before the pile leaves.
_SLIDE = 0.3  # When a hand closes a gap, each card moves for this share of the time.


def draw_cards(page: Page, frame: TableFrame, released_at: Point | None = None, hand: bool = True) -> None:
    """Draw the trick, the moving cards and, unless `hand` is False, the large hand."""
    if isinstance(frame.event, Dealt):
        _draw_dealing(page, frame)
        return
    if hand and frame.solo is not None:
        _draw_hand(page, frame, frame.solo)
    _draw_trick(page, frame, released_at)


def cards_landed(frame: TableFrame) -> int:
    """Return how many cards of the dealing have reached their hands so far."""
    return _cards_dealt_by(frame.deal, frame.t - DEAL_FLIGHT)


def share_of(deal: Deal, seat: int, dealt: int) -> int:
    """Return how many of the first `dealt` cards go to this seat."""
    return len(range((seat - deal.first) % deal.players, dealt, deal.players))


def _cards_dealt_by(deal: Deal, t: float) -> int:
    """Return how many cards have left the pack by this second of the dealing."""
    return max(0, min(deal.size * deal.players, int((t - SHUFFLE) // dealing_gap(deal)) + 1))


def _draw_dealing(page: Page, frame: TableFrame) -> None:
    t = frame.t
    deal = frame.deal
    ends = dealing_ends(deal)
    if t >= ends:
        _draw_spreading(page, frame, span(t, ends, ends + SPREAD))
        return
    dealt = _cards_dealt_by(deal, t)
    landed = cards_landed(frame)
    if dealt < deal.size * deal.players:
        shuffled = span(t, 0, SHUFFLE)
        pack = (frame.layout.pack, frame.layout.fan_size, shuffled)
        page.still("pack", pack, partial(_draw_pack, page, *pack))
    if frame.solo is not None and share_of(deal, frame.solo, landed):
        page.card(None, _STACK)
    for number in range(landed, dealt):
        flown = span(t - SHUFFLE - number * dealing_gap(deal), 0, DEAL_FLIGHT)
        _draw_dealt_card(page, frame, seat_after(deal.first, number, deal.players), ease_out(flown))


def _draw_pack(page: Page, centre: Point, size: float, shuffled: float) -> None:
    """Draw the shuffle, in which two halves of the pack part and slide together twice."""
    apart = abs(sin(shuffled * 2 * pi))
    x, y = centre
    for layer in range(4):
        side = 1 if layer % 2 else -1
        page.card(None, (x + side * 24 * apart, y + 3 - layer), size, angle=-side * 5 * round(2 * apart))


def _draw_dealt_card(page: Page, frame: TableFrame, seat: int, flown: float) -> None:
    pack = frame.layout.pack
    size = frame.layout.fan_size
    # Poses come in a few steps, so that each is made once and serves the whole pack.
    if seat == frame.solo:
        page.card(None, between(pack, _STACK, flown), zoom=mix(size, 1, round(flown * 5) / 5))
    else:
        place = frame.places[seat]
        whole_spin = 180 + place.turn % 180  # It lands lined up with its seat.
        spin = 15 * round(whole_spin * flown / 15) % 180
        page.card(None, between(pack, place.on_screen(place.fan), flown), size, angle=spin)


def _draw_spreading(page: Page, frame: TableFrame, progress: float) -> None:
    """Draw a lone guest's dealt cards as they turn over and spread into a hand."""
    if frame.solo is None:
        return
    size = frame.deal.size
    cards: tuple[Card | None, ...] = frame.hand(frame.solo) or (None,) * size
    if progress < _STACK_TURNS:
        _draw_flip(page, cards[-1], _STACK, span(progress, 0, _STACK_TURNS))
        return
    spread = ease_out(span(progress, _STACK_TURNS, 1))
    for index, card in enumerate(cards):
        page.card(card, between(_STACK, layout.hand_slot(index, size), spread))


def _draw_hand(page: Page, frame: TableFrame, seat: int) -> None:
    event = frame.event
    deal = frame.deal
    if deal.cards_hidden or (deal.blind and isinstance(event, Bid)):
        for index in range(deal.size):
            page.card(None, layout.hand_slot(index, deal.size))
    elif isinstance(event, HandsTurned):
        _draw_turning_over(page, frame, seat)
    elif isinstance(event, Play) and event.seat == seat:
        _draw_closing_up(page, sorted_hand(frame.before, seat), event.card, span(frame.t, 0, PLAY_FLIGHT))
    else:
        view = frame.moment.views[seat]
        page.still("hand", (deal.number, view and view.hand), lambda: _draw_resting(page, frame, seat))


def _draw_closing_up(page: Page, held: Hand, played: Card, progress: float) -> None:
    """Draw the large hand as it closes the gap that a played card left. The nearest cards move first."""
    kept = tuple(card for card in held if card != played)
    gap = held.index(played) if played in held else 0
    farthest = max(gap, len(kept) - gap) - 1
    for index, card in enumerate(kept):
        place = index if index < gap else index + 1
        start = (1 - _SLIDE) * (abs(place - gap) - 1) / max(farthest, 1)
        closed = ease_in_out(span(progress, start, start + _SLIDE if farthest else 1))
        page.card(card, between(layout.hand_slot(place, len(held)), layout.hand_slot(index, len(kept)), closed))


def _draw_resting(page: Page, frame: TableFrame, seat: int) -> None:
    for card, slot in layout.slots(frame.hand(seat)).items():
        page.card(card, slot)


def _draw_turning_over(page: Page, frame: TableFrame, seat: int) -> None:
    """Draw a blind hand as it turns face up, card after card."""
    hand = frame.hand(seat)
    for index, card in enumerate(hand):
        start = index * (TURN_OVER - _FLIP) / len(hand)
        _draw_flip(page, card, layout.hand_slot(index, len(hand)), span(frame.t, start, start + _FLIP))


def _draw_flip(page: Page, card: Card | None, centre: Point, progress: float) -> None:
    if card is None:
        page.card(None, centre)
        return
    edge_on = 1 - abs(2 * ease_in_out(progress) - 1)
    page.card(card if progress > 0.5 else None, (centre[0], centre[1] - 12 * edge_on), width=max(0.1, 1 - edge_on))


def _draw_trick(page: Page, frame: TableFrame, released_at: Point | None) -> None:
    """Draw the trick. `released_at` is where a card of the large hand left the guest's finger."""
    event = frame.event
    trick = frame.trick
    if isinstance(event, TrickTaken) and frame.t > TRICK_READING:
        _draw_gathering(page, frame, span(frame.t, TRICK_READING, TRICK_READING + GATHER))
    elif isinstance(event, Play):
        _draw_cached_trick(page, trick._replace(cards=trick.cards[:-1]), frame.layout.spots)
        _draw_played_card(page, frame, event, released_at)
    else:
        _draw_cached_trick(page, trick, frame.layout.spots)


def _draw_cached_trick(page: Page, trick: Trick, spots: tuple[Spot, ...]) -> None:
    page.still("trick", (trick, spots), lambda: draw_lying(page, trick, spots))


def draw_lying(page: Page, trick: Trick, spots: tuple[Spot, ...]) -> None:
    """Draw each card of a trick in front of its player, and mark the lead, the joker's call and the winner."""
    winner = trick.winner if trick.complete else None
    if winner is not None:
        draw_rim(page, spots[winner].card, spots[winner].size)
    for play in trick.plays:
        spot = spots[play.seat]
        page.card(play.card, spot.card, zoom=spot.size)
        if play.call:
            draw_call(page, play.call, spot.box)
    if trick.cards:
        tag(page, spots[trick.leader].tag, _("led"))
    if winner is not None:
        card = spots[winner].box
        tag(page, (card.right - 11, card.y + 8), "", "crown", bright=True)


def _draw_played_card(page: Page, frame: TableFrame, play: Play, released_at: Point | None) -> None:
    place = frame.places[play.seat]
    spot = place.spot
    flown = ease_out(span(frame.t, 0, PLAY_FLIGHT))
    if play.seat == frame.solo:
        start = released_at or layout.slots(sorted_hand(frame.before, play.seat)).get(play.card, place.anchor)
        page.card(play.card, between(start, spot.card, flown), zoom=mix(1, spot.size, flown))
        return
    # From the middle of the fan: where a card lay in a hidden hand is nobody's business.
    start = place.on_screen(place.fan)
    tilt = 24 * (1 - span(flown, 0, 0.8)) * (1 if start[0] < spot.card[0] else -1)
    zoom = mix(frame.layout.fan_size, spot.size, flown)
    page.card(play.card, between(start, spot.card, flown), zoom=zoom, angle=tilt)


def _draw_gathering(page: Page, frame: TableFrame, progress: float) -> None:
    """Draw the cards as they slide under the winning one, and the pile as it goes to the winner."""
    trick = frame.trick
    place = frame.places[trick.winner]
    pile = place.spot
    plays = sorted(trick.plays, key=lambda play: play.seat == trick.winner)
    if progress < _PILING_UP:
        for order, play in enumerate(plays):
            start = _PILING_UP * order / len(plays)
            together = ease_in_out(span(progress, start, min(start + 0.3, _PILING_UP)))
            page.card(play.card, between(frame.places[play.seat].spot.card, pile.card, together), zoom=pile.size)
    else:
        gone = ease_in_out(span(progress, _PILING_UP, 1))
        page.card(plays[-1].card, between(pile.card, place.anchor, gone), zoom=mix(pile.size, 0.2, gone))
