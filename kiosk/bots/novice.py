"""`novice`: a beginner. It has the right idea, but overrates court cards, counts nothing and does not plan."""

from kiosk.bots.knowledge import by_strength, dice_for, need, tops_trick, winners_and_losers, without_joker
from kiosk.bots.steady import nearest_bid
from kiosk.game import JOKER, Bid, Card, Move, Play, Rank, SeatView

# The tricks that it hopes for from each card. It hopes for none from a plain card below the jack.
_TRUMP_WORTH = {
    Rank.SIX: 0.3,
    Rank.SEVEN: 0.35,
    Rank.EIGHT: 0.4,
    Rank.NINE: 0.45,
    Rank.TEN: 0.5,
    Rank.JACK: 0.6,
    Rank.QUEEN: 0.75,
    Rank.KING: 0.9,
    Rank.ACE: 1.0,
}
_PLAIN_WORTH = {Rank.JACK: 0.05, Rank.QUEEN: 0.2, Rank.KING: 0.4, Rank.ACE: 0.75, Rank.JOKER: 1.0}
_BID_SPREAD = 0.45  # How many tricks bolder or shyer than its own count a bid may be.
_CARELESS = 0.35  # How often a card is chosen with no thought for later tricks.


def choose(view: SeatView, seed: int) -> Move:
    dice = dice_for(view, seed)
    if view.deal.bidding:
        return Bid(view.seat, nearest_bid(view, _hoped_tricks(view) + dice.uniform(-_BID_SPREAD, _BID_SPREAD)))
    wants_trick = need(view, view.seat) > 0
    if view.hand != (JOKER,):
        card = _card(without_joker(view), wants_trick, careless=dice.random() < _CARELESS)
        # The joker goes at the first trick that its other cards would not settle as it wishes.
        if JOKER not in view.hand or tops_trick(view, card) == wants_trick or not view.deal.trick.cards:
            return Play(view.seat, card)
    calls = [call for call in view.deal.trick.legal_calls if call.high == wants_trick]
    return Play(view.seat, JOKER, dice.choice(calls))


def _hoped_tricks(view: SeatView) -> float:
    if view.deal.cards_hidden:
        return view.deal.size / view.deal.players
    trump = view.deal.trump
    return sum((_TRUMP_WORTH if card.suit is trump else _PLAIN_WORTH).get(card.rank, 0.0) for card in view.hand)


def _card(view: SeatView, wants_trick: bool, careless: bool) -> Card:
    cards = by_strength(view)
    winners, losers = winners_and_losers(view)
    if wants_trick:
        if not winners:
            return cards[0]
        if view.deal.trick.cards:
            return winners[-1] if careless else winners[0]
        return cards[-1] if careless else max(cards, key=lambda card: card.rank)
    # A careless beginner throws the lowest card, and is left holding the dangerous one.
    return losers[-1] if losers and not careless else (losers or cards)[0]
