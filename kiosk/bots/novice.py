"""`novice`: a beginner. It has the right idea, but overrates pictures, counts nothing and does not plan."""

from kiosk.bots.knowledge import dice_for, leads_trick, need, strength
from kiosk.bots.steady import nearest_bid
from kiosk.game import Bid, Card, Move, Play, Rank, SeatView

_TRUMP_WORTH = {Rank.NINE: 0.45, Rank.TEN: 0.5, Rank.JACK: 0.6, Rank.QUEEN: 0.75, Rank.KING: 0.9, Rank.ACE: 1.0}
_PLAIN_WORTH = {Rank.NINE: 0.0, Rank.TEN: 0.0, Rank.JACK: 0.05, Rank.QUEEN: 0.2, Rank.KING: 0.4, Rank.ACE: 0.75}
_MOOD = 0.45  # How many tricks bolder or shyer than its own count a bid may be.
_CARELESS = 0.35  # How often a card is chosen with no thought for later tricks.


def choose(view: SeatView, seed: int) -> Move:
    dice = dice_for(view, seed)
    if view.deal.bidding:
        return Bid(view.seat, nearest_bid(view, _hoped_tricks(view) + dice.uniform(-_MOOD, _MOOD)))
    return Play(view.seat, _card(view, careless=dice.random() < _CARELESS))


def _hoped_tricks(view: SeatView) -> float:
    if view.deal.cards_hidden:
        return view.deal.size / 3
    return sum((_TRUMP_WORTH if card.suit is view.deal.trump else _PLAIN_WORTH)[card.rank] for card in view.hand)


def _card(view: SeatView, careless: bool) -> Card:
    cards = sorted(view.legal_cards, key=lambda card: strength(card, view.deal.trump))
    winners = [card for card in cards if leads_trick(view, card)]
    losers = [card for card in cards if card not in winners]
    if need(view, view.seat) > 0:
        if not winners:
            return cards[0]
        if view.deal.trick.cards:
            return winners[-1] if careless else winners[0]
        return cards[-1] if careless else max(cards, key=lambda card: card.rank)
    # A careless beginner throws the lowest card, and is left holding the dangerous one.
    return losers[-1] if losers and not careless else (losers or cards)[0]
