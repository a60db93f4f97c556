"""The shuffle, the deal, and the hand spreading out and turning over."""

from math import pi, sin

from kiosk.game import Card, seat_after
from kiosk.ui.kit.geometry import Point, between, ease_in_out, ease_out, mix, span
from kiosk.ui.kit.page import Page
from kiosk.ui.table import layout
from kiosk.ui.table.frame import TableFrame
from kiosk.ui.table.playback import DEAL_FLIGHT, SHUFFLE, SPREAD, TURN_OVER, dealing_ends, dealing_gap

_STACK: Point = (400, layout.HAND_Y)
_FLIP = 0.2  # Seconds for one card.


def _flights(frame: TableFrame) -> list[tuple[int, float]]:
    """For every card of the deal: whose it is, and how far it has flown."""
    deal, gap = frame.deal, dealing_gap(frame.deal)
    return [
        (seat_after(deal.first, n, deal.players), span(frame.t - SHUFFLE - n * gap, 0, DEAL_FLIGHT))
        for n in range(deal.size * deal.players)
    ]


def cards_landed(frame: TableFrame, seat: int) -> int:
    deal = frame.deal
    newest = (frame.t - SHUFFLE - DEAL_FLIGHT) // dealing_gap(frame.deal)
    return max(0, min(deal.size, int(newest - (seat - deal.first) % deal.players) // deal.players + 1))


def draw_dealing(page: Page, frame: TableFrame) -> None:
    t, ends = frame.t, dealing_ends(frame.deal)
    if t >= ends:
        _draw_spreading(page, frame, span(t, ends, ends + SPREAD))
        return
    flights = _flights(frame)
    if flights[-1][1] == 0:
        _draw_pack(page, span(t, 0, SHUFFLE))
    if frame.solo is not None and cards_landed(frame, frame.solo):
        page.card(None, _STACK)
    for seat, flown in flights:
        if 0 < flown < 1:
            _draw_flight(page, frame, seat, ease_out(flown))


def _draw_pack(page: Page, shuffled: float) -> None:
    """Two halves part and slide together, twice."""
    apart = abs(sin(shuffled * 2 * pi))
    x, y = layout.PACK
    for layer in range(4):
        side = 1 if layer % 2 else -1
        page.card(None, (x + side * 24 * apart, y + 3 - layer), layout.SMALL, angle=-side * 5 * round(2 * apart))


def _draw_flight(page: Page, frame: TableFrame, seat: int, flown: float) -> None:
    # Poses come in a few steps, so that each is made once and serves the whole pack.
    if seat == frame.solo:
        page.card(None, between(layout.PACK, _STACK, flown), zoom=mix(layout.SMALL, 1, round(flown * 5) / 5))
    else:
        place = frame.places[seat]
        spin = 15 * round((180 + place.turn % 180) * flown / 15) % 180
        page.card(None, between(layout.PACK, place.on_screen(place.fan), flown), layout.SMALL, angle=spin)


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
    """The blind hand turns over in a wave."""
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
