"""The bot protocol: one JSON request a line becomes a seat view, if any game could have led to it."""

import json
from typing import Any

from kiosk.bots import choose
from kiosk.bots.knowledge import can_be_dealt
from kiosk.game import CLASSIC, Bid, Card, Deal, Hand, Level, SeatView, clockwise_from, in_deck_order, legal_cards

MAX_REQUEST_BYTES = 65_536


def reply_to(line: bytes, level: Level, seed: int) -> dict[str, Any]:
    try:
        view = view_from(line)
    except ValueError as problem:
        return {"error": str(problem)}
    move = choose(view, level, seed)
    return {"bid": move.tricks} if isinstance(move, Bid) else {"card": str(move.card)}


def view_from(line: bytes) -> SeatView:
    """Raises ValueError, with one plain sentence, for a malformed or impossible request."""
    if len(line) > MAX_REQUEST_BYTES:
        raise ValueError(f"a request may be at most {MAX_REQUEST_BYTES} bytes long")
    try:
        request = json.loads(line.decode("utf-8-sig"))
    except (ValueError, RecursionError):
        request = None
    if not isinstance(request, dict):
        raise ValueError("a request must be one JSON object on one line")
    for key in ("deal", "seat", "first", "hand", "bids", "plays", "totals"):
        if key not in request:
            raise ValueError(f"the request lacks '{key}'")
    number = _whole(request["deal"], "'deal'", 1, CLASSIC.deals)
    size = CLASSIC.hand_size(number)
    seat, first = (_whole(request[key], f"'{key}'", 0, CLASSIC.players - 1) for key in ("seat", "first"))
    bids = tuple(None if bid is None else _whole(bid, "a bid", 0, size) for bid in _by_seat(request, "bids"))
    totals = tuple(_whole(total, "a total", -99_999, 99_999) for total in _by_seat(request, "totals"))
    deal = Deal.start(CLASSIC, number, first)._replace(bids=bids, plays=_cards(request, "plays"))
    view = SeatView(seat, CLASSIC, deal, in_deck_order(_cards(request, "hand")), totals)
    _check_order(view)
    _check_cards(view)
    return view


def _whole(value: object, name: str, least: int, most: int) -> int:
    if type(value) is not int or not least <= value <= most:
        raise ValueError(f"{name} must be a whole number from {least} to {most}")
    return value


def _by_seat(request: dict[str, Any], key: str) -> list[Any]:
    values = request[key]
    if not isinstance(values, list) or len(values) != CLASSIC.players:
        raise ValueError(f"'{key}' must be a list with one value for each of the three seats")
    return values


def _cards(request: dict[str, Any], key: str) -> Hand:
    codes = request[key]
    if (
        not isinstance(codes, list)
        or len(codes) > len(CLASSIC.pack)
        or not all(isinstance(code, str) for code in codes)
    ):
        raise ValueError(f"'{key}' must be a list of at most {len(CLASSIC.pack)} cards, such as \"TS\"")
    return tuple(Card.parse(code) for code in codes)


def _check_order(view: SeatView) -> None:
    deal = view.deal
    waiting = [deal.bids[seat] is None for seat in clockwise_from(deal.first, deal.players)]
    if waiting != sorted(waiting):
        raise ValueError("the bids must be made clockwise from seat 'first'")
    if deal.bidding and deal.plays:
        raise ValueError("no card can be played before all three have bid")
    if len(deal.plays) >= deal.size * deal.players:
        raise ValueError(f"deal {deal.number} is over after {deal.size * deal.players} cards")
    if not view.my_turn:
        raise ValueError(f"it is the turn of seat {deal.turn}, not of seat {view.seat}")


def _check_cards(view: SeatView) -> None:
    deal = view.deal
    known = (*view.hand, *deal.plays)
    if repeated := [card for card in known if known.count(card) > 1]:
        raise ValueError(f"{repeated[0]} appears more than once")
    held = 0 if deal.cards_hidden else deal.cards_left(view.seat)
    if len(view.hand) != held:
        raise ValueError(f"'hand' must have length {held} at this point of deal {deal.number}, not {len(view.hand)}")
    shown = [[*deal.played_by(seat), *(view.hand if seat == view.seat else ())] for seat in deal.seats]
    for trick in (*deal.tricks, deal.trick):
        for position, play in enumerate(trick.plays):
            if play.card not in legal_cards(tuple(shown[play.seat]), trick.cards[:position], deal.trump):
                raise ValueError(f"seat {play.seat} could not have played {play.card}: it had to follow suit or trump")
            shown[play.seat].remove(play.card)
    if not can_be_dealt(view):
        raise ValueError("the unseen cards cannot fill the other hands, given the suits they have shown to lack")
