"""Turns a game into the JSON that the phones' page reads. Only `seat_view` is given a hand, and only that seat's."""

from collections.abc import Mapping

from kiosk.game import Bid, Deal, Game, Match, SeatView, Sheet, Trick
from kiosk.i18n import LANGUAGES, _, speaking
from kiosk.session.hints import HintRequest
from kiosk.session.table import TakeBack
from kiosk.storage import trusted_time
from kiosk.text.coach import COACH_AWAY, with_chance
from kiosk.text.table import hand_in_order
from kiosk.web.messages import Json


def public_view(match: Match, names: Mapping[str, tuple[str, ...]], portraits: tuple[str, ...]) -> Json:
    """What anybody looking at the box can see. `names` is by language."""
    game = match.game
    assert isinstance(game, Game)
    return {
        "type": "view",
        "game": match.id,
        "revision": match.revision,
        "over": match.over,
        "names": dict(names),
        "portraits": portraits,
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
        "hand": [str(card) for card in hand_in_order(view)],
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


def hint_view(request: HintRequest, names: Mapping[str, tuple[str, ...]]) -> Json:
    """Describe a hint. With no words, the coach is still thinking; with no move, the coach is away."""
    if not request.answered:
        return {}
    hint = request.hint
    words = {}
    for language in LANGUAGES:
        with speaking(language):
            words[language] = with_chance(hint, names[language]) if hint else _(COACH_AWAY)
    move = hint and (hint.move.tricks if isinstance(hint.move, Bid) else str(hint.move.card))
    return {"words": words, "move": move}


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
