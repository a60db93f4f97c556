"""Turns a game into the JSON that the phones' page reads. Only `seat_view` is given a hand, and only that seat's."""

from collections.abc import Callable, Mapping

from kiosk.game import Bid, Deal, Game, Line, Match, Move, Play, SeatView, Sheet, Trick, TrickTaken
from kiosk.i18n import LANGUAGES, _, speaking
from kiosk.pictures.catalog import portrait_in_mood
from kiosk.session.hints import HintRequest
from kiosk.session.table import TakeBack
from kiosk.storage import trusted_time
from kiosk.text.coach import COACH_AWAY, with_chance
from kiosk.text.table import forced_by_joker, hand_in_order, meaning_of_bids, mood, mood_after, refusal, trump_icon
from kiosk.web.messages import Json


def public_view(match: Match, names: Mapping[str, tuple[str, ...]], portraits: tuple[str, ...]) -> Json:
    """Describe what anybody looking at the box can see. `names` is by language."""
    game = match.game
    assert isinstance(game, Game)
    return {
        "type": "view",
        "game": match.id,
        "revision": match.revision,
        "over": match.over,
        "names": dict(names),
        "portraits": portraits,
        "pack": " ".join(map(str, game.rules.pack)),
        "deal": _deal(game.deal, match.sheet, portraits),
        # The move that ends a deal also begins the next, and its last trick must still be shown.
        "previous": _deal(game.deals[-2], match.sheet, portraits) if len(game.deals) > 1 else None,
        "sheet": _sheet(match.sheet),
    }


def final_view(public: Json, earlier: Json | None) -> Json:
    """Add the day on which a game ended, if the box knows it. `earlier` is the final view before this."""
    if earlier and earlier["game"] == public["game"]:
        return public | {"day": earlier["day"]}
    now = trusted_time()
    return public | {"day": now.partition("T")[0] if now else None}


def seat_view(public: Json, view: SeatView, name: str) -> Json:
    """Add one seat's hand and its legal moves to the public view."""
    barred = [Play(view.seat, card) for card in view.hand if view.legal_cards and card not in view.legal_cards]
    return public | {
        "seat": view.seat,
        "name": name,
        "hand": [str(card) for card in hand_in_order(view)],
        "legalCards": [str(card) for card in view.legal_cards],
        "legalBids": view.legal_bids,
        "legalCalls": [str(call) for call in view.deal.trick.legal_calls],
        "whyBarred": _in_each_language(lambda _language: refusal(view, barred[0])) if barred else None,
        "whyForced": _in_each_language(lambda _language: forced_by_joker(view)),
    }


def wish_view(wish: TakeBack | None) -> Json | None:
    """Describe the last take-back that was asked for. Everybody has seen its move, so it betrays nothing."""
    if wish is None:
        return None
    outcome = "done" if wish.refused_by is None else "refused"
    return {
        "seat": wish.seat,
        "bid" if isinstance(wish.move, Bid) else "card": _code(wish.move),
        "revision": wish.revision,
        "state": "open" if wish.open else outcome,
        "waiting": wish.waiting,
        "refusedBy": wish.refused_by,
    }


def hint_view(request: HintRequest, names: Mapping[str, tuple[str, ...]]) -> Json:
    """Describe a hint. With no words, the coach is still thinking; with no move, the coach is away."""
    if not request.answered:
        return {}
    hint = request.hint
    words = _in_each_language(lambda language: with_chance(hint, names[language]) if hint else _(COACH_AWAY))
    return {"words": words, "move": hint and _code(hint.move)}


def _in_each_language(say: Callable[[str], str | None]) -> Json:
    words = {}
    for language in LANGUAGES:
        with speaking(language):
            words[language] = say(language)
    return words


def _code(move: Move) -> int | str:
    """Return a move as the page knows it: a bid's tricks, or a card with any call."""
    return move.tricks if isinstance(move, Bid) else move.code


def _deal(deal: Deal, sheet: Sheet, portraits: tuple[str, ...]) -> Json:
    scored = deal.number <= len(sheet.lines)
    return {
        "number": deal.number,
        "size": deal.size,
        "first": deal.first,
        "blind": deal.blind,
        "special": deal.special,
        "trump": deal.trump,
        "trumpIcon": trump_icon(deal.trump, sheet.rules),
        "turned": str(deal.turned) if deal.turned and deal.turned not in deal.plays else None,
        "turnedHolder": deal.dealer if deal.turned_in_hand else None,
        "hasBids": deal.terms.has_bids,
        "tricksCost": deal.terms.tricks_cost,
        "bidding": deal.bidding,
        "turn": deal.turn,
        "bids": deal.bids,
        "meaningOfBids": _in_each_language(lambda _language: meaning_of_bids(deal)),
        "taken": deal.taken,
        "trick": _trick(deal.trick),
        "last": _trick(deal.tricks[-1]) if deal.tricks else None,
        "faces": _faces(deal, sheet.lines[deal.number - 1] if scored else None, portraits),
        "payments": [payment._asdict() for payment in sheet.payments(deal.number)] if scored else [],
    }


def _faces(deal: Deal, line: Line | None, portraits: tuple[str, ...]) -> Json:
    """Return each seat's portrait in its mood: during play, while the last trick shows, and at the deal's end."""
    moods = {"play": [mood(None, deal, seat) for seat in deal.seats]}
    if deal.tricks:
        moods["trick"] = [mood(TrickTaken(deal.tricks[-1]), deal, seat) for seat in deal.seats]
    if line:
        moods["result"] = [mood_after(line, seat) for seat in deal.seats]
    return {moment: list(map(portrait_in_mood, portraits, by_seat)) for moment, by_seat in moods.items()}


def _trick(trick: Trick) -> Json:
    cards = {play.seat: str(play.card) for play in trick.plays}
    return {
        "leader": trick.leader,
        "cards": [cards.get(seat) for seat in range(trick.players)],
        "call": trick.call and str(trick.call),
        "winner": trick.winner if trick.complete else None,
    }


def _sheet(sheet: Sheet) -> Json:
    return {
        "sizes": sheet.rules.hand_sizes,
        "blind": [terms.blind for terms in sheet.rules.schedule],
        "settlesUp": not sheet.rules.traditional_sheet,
        "specials": [terms.special for terms in sheet.rules.schedule],
        "lines": [
            {"bids": line.bids, "taken": line.taken, "relative": line.relative, "absolute": line.absolute}
            for line in sheet.lines
        ],
        "totals": sheet.totals,
        "places": sheet.places,
    }
