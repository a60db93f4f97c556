"""Draws the cards in the middle of the table: the shuffle, the dealing, and each trick from lead to gathering."""

from math import pi, sin

from kiosk.game import Card, Play, Trick, TrickTaken, seat_after
from kiosk.i18n import _
from kiosk.ui.kit.geometry import Point, between, ease_in_out, ease_out, mix, span
from kiosk.ui.kit.page import Page
from kiosk.ui.table import layout
from kiosk.ui.table.joker import draw_call
from kiosk.ui.table.layout import Layout, Spot
from kiosk.ui.table.marks import draw_rim, tag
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

_STACK: Point = (400, layout.HAND_Y)
_FLIP = 0.2  # Seconds for one card.


def _flights(frame: TableFrame) -> list[tuple[int, float]]:
    """Return, for every card of the deal, whose it is and how far it has flown, from 0 to 1."""
    deal = frame.deal
    gap = dealing_gap(frame.deal)
    return [
        (seat_after(deal.first, n, deal.players), span(frame.t - SHUFFLE - n * gap, 0, DEAL_FLIGHT))
        for n in range(deal.size * deal.players)
    ]


def cards_landed(frame: TableFrame, seat: int) -> int:
    """Return how many cards this seat has been dealt so far."""
    deal = frame.deal
    newest = (frame.t - SHUFFLE - DEAL_FLIGHT) // dealing_gap(frame.deal)
    return max(0, min(deal.size, int(newest - (seat - deal.first) % deal.players) // deal.players + 1))


def draw_dealing(page: Page, frame: TableFrame) -> None:
    t = frame.t
    ends = dealing_ends(frame.deal)
    if t >= ends:
        _draw_spreading(page, frame, span(t, ends, ends + SPREAD))
        return
    flights = _flights(frame)
    if flights[-1][1] == 0:
        _draw_pack(page, frame.layout, span(t, 0, SHUFFLE))
    if frame.solo is not None and cards_landed(frame, frame.solo):
        page.card(None, _STACK)
    for seat, flown in flights:
        if 0 < flown < 1:
            _draw_dealt_card(page, frame, seat, ease_out(flown))


def _draw_pack(page: Page, table: Layout, shuffled: float) -> None:
    """Draw the shuffle, in which two halves of the pack part and slide together twice."""
    apart = abs(sin(shuffled * 2 * pi))
    x, y = table.pack
    for layer in range(4):
        side = 1 if layer % 2 else -1
        page.card(None, (x + side * 24 * apart, y + 3 - layer), table.fan_size, angle=-side * 5 * round(2 * apart))


def _draw_dealt_card(page: Page, frame: TableFrame, seat: int, flown: float) -> None:
    pack = frame.layout.pack
    size = frame.layout.fan_size
    # Poses come in a few steps, so that each is made once and serves the whole pack.
    if seat == frame.solo:
        page.card(None, between(pack, _STACK, flown), zoom=mix(size, 1, round(flown * 5) / 5))
    else:
        place = frame.places[seat]
        spin = 15 * round((180 + place.turn % 180) * flown / 15) % 180
        page.card(None, between(pack, place.on_screen(place.fan), flown), size, angle=spin)


def _draw_spreading(page: Page, frame: TableFrame, progress: float) -> None:
    if frame.solo is None:
        return
    size = frame.deal.size
    cards: tuple[Card | None, ...] = frame.hand(frame.solo) or (None,) * size
    if progress < 0.35:
        _draw_flip(page, cards[-1], _STACK, span(progress, 0, 0.35))
        return
    spread = ease_out(span(progress, 0.35, 1))
    for index, card in enumerate(cards):
        page.card(card, between(_STACK, layout.hand_slot(index, size), spread))


def draw_turning_over(page: Page, frame: TableFrame, seat: int) -> None:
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


def draw_trick(page: Page, frame: TableFrame, released_at: Point | None) -> None:
    """Draw the trick. `released_at` is where a card of the large hand left the guest's finger."""
    event = frame.event
    trick = frame.trick
    if isinstance(event, TrickTaken) and frame.t > TRICK_READING:
        _draw_gathering(page, frame, span(frame.t, TRICK_READING, TRICK_READING + GATHER))
    elif isinstance(event, Play):
        _draw_still(page, trick._replace(cards=trick.cards[:-1]), frame.layout.spots)
        _draw_played_card(page, frame, event, released_at)
    else:
        _draw_still(page, trick, frame.layout.spots)


def _draw_still(page: Page, trick: Trick, spots: tuple[Spot, ...]) -> None:
    page.still("trick", (trick, spots), lambda: draw_lying(page, trick, spots))


def draw_lying(page: Page, trick: Trick, spots: tuple[Spot, ...]) -> None:
    """Draw each card of a trick before its player, and mark the lead, the joker's call and the winner."""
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
    if progress < 0.45:
        for order, play in enumerate(plays):
            start = 0.45 * order / len(plays)
            together = ease_in_out(span(progress, start, start + 0.3))
            page.card(play.card, between(frame.places[play.seat].spot.card, pile.card, together), zoom=pile.size)
    else:
        gone = ease_in_out(span(progress, 0.45, 1))
        page.card(plays[-1].card, between(pile.card, place.anchor, gone), zoom=mix(pile.size, 0.2, gone))
