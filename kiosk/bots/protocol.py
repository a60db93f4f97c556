"""Reads the bot protocol's requests, which docs/developing.md describes, and formats its replies.

A request is one line of JSON that tells what one seat knows of a deal. Its bids and cards are replayed, and it is
refused if no real game could have reached that position.
"""

import json
from collections.abc import Callable
from typing import Any

from kiosk.bots.knowledge import can_be_dealt
from kiosk.game import (
    CLASSIC,
    JOKER,
    TRADITIONAL,
    Bid,
    Card,
    Deal,
    Move,
    Play,
    Rules,
    SeatView,
    clockwise_from,
    in_deck_order,
)

MAX_REQUEST_BYTES = 65_536
_MOST_POINTS = 99_999

Request = dict[str, Any]
Reply = dict[str, Any]


def reply_to(line: bytes, answer: Callable[[SeatView], Reply]) -> Reply:
    """Return the answer to a request, or an error for a bad one."""
    try:
        view = view_from(line)
    except ValueError as problem:
        return {"error": str(problem)}
    return answer(view)


def move_reply(move: Move) -> Reply:
    return {"bid": move.tricks} if isinstance(move, Bid) else {"card": move.code}


def view_from(line: bytes) -> SeatView:
    """Return the view that a request describes. A bad one raises ValueError, with one plain sentence."""
    request = _parsed(line)
    rules = _rules(request)
    number = _whole(request["deal"], "'deal'", 1, rules.deals)
    seat = _whole(request["seat"], "'seat'", 0, rules.players - 1)
    first = _whole(request["first"], "'first'", 0, rules.players - 1)  # The seat that bids and leads first.
    totals = tuple(
        _whole(total, "a total", -_MOST_POINTS, _MOST_POINTS) for total in _by_seat(request, "totals", rules)
    )
    deal = Deal.start(rules, number, first, _turned(request, rules, number))
    _check_terms(request, deal)
    deal = _with_bids(deal, _by_seat(request, "bids", rules), rules)
    deal = _with_plays(deal, _codes(request, "plays", rules))
    hand = in_deck_order(map(Card.parse, _codes(request, "hand", rules)))
    view = SeatView(seat, rules, deal, hand, totals)
    if not view.my_turn:
        raise ValueError(f"it is the turn of seat {deal.turn}, not of seat {seat}")
    _check_cards(view)
    _check_plays(view)
    return view


def _parsed(line: bytes) -> Request:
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
    return request


def _rules(request: Request) -> Rules:
    """Return the rules that the request names: the classic game for three, or the traditional one for four."""
    names = request.get("rules", [])
    if not isinstance(names, list):
        raise ValueError("'rules' must be a list of names, such as \"hook\"")
    return Rules.from_names(names, TRADITIONAL.players if "traditional" in names else CLASSIC.players)


def _turned(request: Request, rules: Rules, number: int) -> Card | None:
    """Return the card that was turned up to show the trump, in a deal that has one."""
    code = request.get("turned")
    if not rules.turns_card(rules.terms(number)):
        if code is not None:
            raise ValueError(f"no card is turned in deal {number} of these rules")
        return None
    if code is None:
        raise ValueError(f"'turned' must name the card that shows the trump of deal {number}")
    return Card.parse(code)


def _check_terms(request: Request, deal: Deal) -> None:
    """Refuse a `size`, a `kind` of special deal or a `blind` that is not what the rules give this deal."""
    for key, value in {"size": deal.size, "kind": deal.special, "blind": deal.blind}.items():
        if request.get(key) not in (None, value):
            raise ValueError(f"'{key}' must be {json.dumps(value)} in deal {deal.number} of these rules")


def _whole(value: object, name: str, least: int, most: int) -> int:
    if type(value) is not int or not least <= value <= most:
        raise ValueError(f"{name} must be a whole number from {least} to {most}")
    return value


def _by_seat(request: Request, key: str, rules: Rules) -> list[Any]:
    values = request[key]
    if not isinstance(values, list) or len(values) != rules.players:
        raise ValueError(f"'{key}' must be a list with one value for each of the {rules.players} seats")
    return values


def _codes(request: Request, key: str, rules: Rules) -> list[str]:
    codes = request[key]
    if not isinstance(codes, list) or len(codes) > len(rules.pack) or not all(isinstance(code, str) for code in codes):
        raise ValueError(f"'{key}' must be a list of at most {len(rules.pack)} cards, such as \"TS\"")
    return codes


def _with_bids(deal: Deal, bids: list[Any], rules: Rules) -> Deal:
    for seat in clockwise_from(deal.first, deal.players):
        if bids[seat] is None:
            continue
        if not deal.terms.has_bids:
            raise ValueError(f"nobody bids in a {deal.special} deal")
        tricks = _whole(bids[seat], "a bid", 0, deal.size)
        if deal.turn != seat:
            raise ValueError("the bids must be made clockwise from seat 'first'")
        if tricks == rules.hooked_bid(deal.size, deal.bids):  # The one bid that the last bidder may not make.
            raise ValueError("with the hook, the bids may not add up to the number of tricks")
        deal = deal.after(Bid(seat, tricks))
    return deal


def _with_plays(deal: Deal, codes: list[str]) -> Deal:
    if deal.bidding and codes:
        raise ValueError("no card can be played before all have bid")
    if len(codes) >= deal.size * deal.players:
        raise ValueError(f"deal {deal.number} is over after {deal.size * deal.players} cards")
    for code in codes:
        play = Play.parse(deal.trick.turn, code)
        if play.card in deal.plays:
            raise ValueError(f"{play.card} appears more than once")
        # The joker is played with a call, which says whether it is high or low.
        if play.card == JOKER and play.call not in deal.trick.legal_calls:
            raise ValueError(f"{code} is the wrong call: the joker names a suit when it leads, and only then")
        deal = deal.after(play)
    return deal


def _check_cards(view: SeatView) -> None:
    """Raise ValueError unless each card of the request is in a place where it can be."""
    deal = view.deal
    known = [*view.hand, *deal.plays]
    for card in known:
        if card not in deal.pack:
            raise ValueError(f"{card} is not in the pack of these rules")
        if known.count(card) > 1:
            raise ValueError(f"{card} appears more than once")
    held = 0 if deal.cards_hidden else deal.cards_left(view.seat)  # A blind bid is made with no cards seen.
    if len(view.hand) != held:
        raise ValueError(f"'hand' must have length {held} at this point of deal {deal.number}, not {len(view.hand)}")
    if not deal.turned_in_hand:
        if deal.turned in known:
            raise ValueError(f"{deal.turned} was turned, so it is out of play")
        return
    # The whole pack was dealt, so the turned card is the dealer's.
    holder_is_known = deal.turned in known or (view.seat == deal.dealer and not deal.cards_hidden)
    if holder_is_known and deal.turned not in _known_cards(view, deal.dealer):
        raise ValueError(f"the turned {deal.turned} belongs to the dealer, seat {deal.dealer}")


def _check_plays(view: SeatView) -> None:
    """Raise ValueError unless there are hands with which every card so far was a legal play."""
    deal = view.deal
    hands = [_known_cards(view, seat) for seat in deal.seats]
    for trick in (*deal.tricks, deal.trick):
        so_far = trick._replace(cards=(), call=None)
        for play in trick.plays:
            if play.card not in so_far.legal_cards(tuple(hands[play.seat])):
                duty = "answer the joker's call" if so_far.demands_highest else "follow suit or trump"
                raise ValueError(f"seat {play.seat} could not have played {play.card}: it had to {duty}")
            hands[play.seat].remove(play.card)
            so_far = so_far.after(play.card, play.call)
    if not can_be_dealt(view):
        raise ValueError("the unseen cards cannot fill the other hands, given the cards they have shown to lack")


def _known_cards(view: SeatView, seat: int) -> list[Card]:
    """The cards that the request shows to have been dealt to a seat."""
    return [*view.deal.played_by(seat), *(view.hand if seat == view.seat else ())]
