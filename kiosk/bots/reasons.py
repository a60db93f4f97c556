"""Forwarder: use `kiosk.bots.comparison`. This finds a fact of the position, which may favour another move."""

from kiosk.bots.advice import Why
from kiosk.bots.knowledge import leads_trick, need, others, still_to_play, strength, sure_trumps, threats, unseen
from kiosk.game import Bid, Card, Move, Rank, SeatView

Reason = tuple[Why, int]  # And the number in its sentence.
_NOTHING_PLAINER: Reason = (Why.BEST_ON_AVERAGE, 0)


def reason_for(view: SeatView, move: Move) -> Reason:
    if len(view.legal_moves) == 1:
        return Why.ONLY_MOVE, 0
    if isinstance(move, Bid):
        return _for_bid(view, move.tricks)
    if _all_alike(view):
        return Why.ALL_ALIKE, 0
    if not leads_trick(view, move.card):
        return _for_loser(view, move.card)
    return _for_contender(view, move.card) if threats(view, move.card) else _for_winner(view)


def _for_bid(view: SeatView, bid: int) -> Reason:
    if view.deal.cards_hidden:
        return (Why.BLIND_CAUTION, 0) if 3 * bid < view.deal.size else _NOTHING_PLAINER
    trumps = sum(card.suit is view.deal.trump for card in view.hand)
    aces = sum(card.rank is Rank.ACE and card.suit is not view.deal.trump for card in view.hand)
    claimed = sum(view.deal.bids[seat] or 0 for seat in others(view))
    if bid == 0 and not trumps + aces:
        return Why.WEAK_HAND, 0
    if 0 < bid == sure_trumps(view):
        return Why.SURE_TRUMPS, bid
    if bid < trumps + aces and 2 * claimed > view.deal.size:
        return Why.OTHERS_BID_HIGH, claimed
    if bid == 0:
        return _NOTHING_PLAINER if sure_trumps(view) else (Why.PASS_IS_SAFE, 0)
    if trumps and aces:
        return Why.TRUMPS_AND_ACES, trumps + aces
    if trumps or aces:
        return (Why.TRUMPS, trumps) if trumps else (Why.ACES, aces)
    return (Why.FIRST_LEAD, 0) if view.deal.first == view.seat else _NOTHING_PLAINER


def _all_alike(view: SeatView) -> bool:
    """The legal cards are of one suit, and no card that still counts lies between them."""
    low, *_, high = view.legal_cards
    between = (card for card in (*unseen(view), *view.deal.trick.cards) if card.suit is low.suit)
    return low.suit is high.suit and not any(low.rank < card.rank < high.rank for card in between)


def _for_winner(view: SeatView) -> Reason:
    """The card is sure to take the trick."""
    wanted, trick = need(view, view.seat), view.deal.trick
    if wanted > 0:
        return Why.TAKES_NEEDED, wanted
    if wanted < 0:
        return Why.EXTRA_POINT, 0
    if not still_to_play(view) and all(leads_trick(view, card) for card in view.legal_cards):
        return Why.CANNOT_LOSE, 0
    return (Why.DENIES_TRICK, 0) if trick.cards and need(view, trick.winner) > 0 else _NOTHING_PLAINER


def _for_loser(view: SeatView, card: Card) -> Reason:
    wanted = need(view, view.seat)
    losers = [other for other in view.legal_cards if not leads_trick(view, other)]
    could_win = len(losers) < len(view.legal_cards)
    if wanted == 0:
        return (Why.SHEDS_HIGH if len(losers) > 1 and card == max(losers, key=strength) else Why.DUCKS), 0
    if could_win and not still_to_play(view) and need(view, view.deal.trick.winner) == 0:
        return Why.FORCES_OVER, 0
    if 0 < wanted <= sure_trumps(view):
        return Why.BID_IS_COVERED, 0
    if not could_win:
        return (Why.SAVES_HIGH, 0) if card.rank == min(other.rank for other in losers) else (Why.CANNOT_WIN, 0)
    return (Why.CAN_WAIT, wanted) if 0 < wanted < len(view.hand) else _NOTHING_PLAINER


def _for_contender(view: SeatView, card: Card) -> Reason:
    """The card would be the best on the table, but may yet be beaten."""
    wanted, leading = need(view, view.seat), not view.deal.trick.cards
    higher = any(other.suit is card.suit for other in threats(view, card))
    if wanted == 0:
        beaters = {own: sum(other.beats(own) for other in unseen(view)) for own in view.legal_cards}
        # It is no reason for a card when another would lose more easily.
        return (Why.MAY_BE_BEATEN, beaters[card]) if beaters[card] == max(beaters.values()) else _NOTHING_PLAINER
    if 0 < wanted <= sure_trumps(view) and higher:
        return Why.BID_IS_COVERED, 0
    if not higher:
        return Why.ONLY_TRUMP_BEATS, 0
    if leading and card.suit is view.deal.trump:
        return Why.DRAWS_TRUMPS, 0
    if wanted > 0 and not leading:
        return Why.TRIES_FOR_TRICK, wanted
    if leading and any(strength(other) > strength(card) for other in view.hand) and wanted > 0:
        return Why.KEEPS_STRONGER, 0
    return _NOTHING_PLAINER
