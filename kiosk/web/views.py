"""A seat view as the page reads it. Only `seat_view` is given a hand, and only that seat's."""

from collections.abc import Mapping

from kiosk.game import Bid, Card, Deal, Game, Match, SeatView, Sheet, Suit, Trick
from kiosk.session.take_back import TakeBack
from kiosk.storage import trusted_time
from kiosk.web.messages import Json

_SUIT_ORDER = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)  # Colours alternate, and any trumps end the row.


def public_view(match: Match, names: Mapping[str, tuple[str, ...]]) -> Json:
    """What anybody looking at the box can see. `names` is by language."""
    game = match.game
    assert isinstance(game, Game)
    return {
        "type": "view",
        "game": match.id,
        "revision": match.revision,
        "over": match.over,
        "names": dict(names),
        "portraits": [f"{player.level or 'guest'}-{seat}" for seat, player in enumerate(match.players)],
        "deal": _deal(game.deal),
        # The move that ends a deal also begins the next, and its last trick must still be shown.
        "previous": _deal(game.deals[-2]) if len(game.deals) > 1 else None,
        "sheet": _sheet(match.sheet),
    }


def final_view(public: Json, earlier: Json | None) -> Json:
    """A finished game, with the day on which it ended if the box knows it. `earlier` is the final view before this."""
    if earlier and earlier["game"] == public["game"]:
        return public | {"day": earlier["day"]}
    now = trusted_time()
    return public | {"day": now.partition("T")[0] if now else None}


def seat_view(public: Json, view: SeatView, name: str) -> Json:
    return public | {
        "seat": view.seat,
        "name": name,
        "hand": [str(card) for card in sorted(view.hand, key=_place_in_hand)],
        "legalCards": [str(card) for card in view.legal_cards],
        "legalBids": view.legal_bids,
    }


def wish_view(wish: TakeBack | None) -> Json | None:
    """The last take-back that was asked for. Its move was made in the open."""
    if wish is None:
        return None
    return {
        "seat": wish.seat,
        **({"bid": wish.move.tricks} if isinstance(wish.move, Bid) else {"card": str(wish.move.card)}),
        "revision": wish.revision,
        "state": "open" if wish.open else "done" if wish.refused_by is None else "refused",
        "waiting": wish.waiting,
        "refusedBy": wish.refused_by,
    }


def _place_in_hand(card: Card) -> tuple[int, int]:
    return _SUIT_ORDER.index(card.suit), card.rank


def _deal(deal: Deal) -> Json:
    return {
        "number": deal.number,
        "size": deal.size,
        "first": deal.first,
        "blind": deal.blind,
        "special": deal.special,
        "trump": deal.trump,
        "hasBids": deal.terms.has_bids,
        "tricksCost": deal.terms.tricks_cost,
        "bidding": deal.bidding,
        "turn": deal.turn,
        "bids": deal.bids,
        "taken": deal.taken,
        "trick": _trick(deal.trick),
        "last": _trick(deal.tricks[-1]) if deal.tricks else None,
    }


def _trick(trick: Trick) -> Json:
    cards = {play.seat: str(play.card) for play in trick.plays}
    return {
        "leader": trick.leader,
        "cards": [cards.get(seat) for seat in range(trick.players)],
        "winner": trick.winner if trick.complete else None,
    }


def _sheet(sheet: Sheet) -> Json:
    return {
        "sizes": sheet.rules.hand_sizes,
        "blind": sheet.rules.blind_deal,
        "specials": [terms.special for terms in sheet.rules.schedule],
        "lines": [
            {"bids": line.bids, "taken": line.taken, "relative": line.relative, "absolute": line.absolute}
            for line in sheet.lines
        ],
        "totals": sheet.totals,
        "places": sheet.places,
    }
