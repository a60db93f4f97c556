"""`steady`: sound rules of thumb. It counts the cards played, but neither searches nor reads the bids."""

from kiosk.bots.knowledge import leads_trick, need, still_to_play, strength, sure_trumps, unseen, voids
from kiosk.game import Bid, Card, Hand, Move, Play, Rank, SeatView

# The chance that a card takes a trick, with the fewest and with the most cards in hand.
_TRUMP_WORTH = {
    Rank.NINE: (0.55, 0.4),
    Rank.TEN: (0.62, 0.45),
    Rank.JACK: (0.7, 0.55),
    Rank.QUEEN: (0.8, 0.68),
    Rank.KING: (0.9, 0.85),
    Rank.ACE: (1.0, 1.0),
}
_PLAIN_WORTH = {
    Rank.NINE: (0.0, 0.0),
    Rank.TEN: (0.02, 0.0),
    Rank.JACK: (0.04, 0.02),
    Rank.QUEEN: (0.08, 0.1),
    Rank.KING: (0.14, 0.3),
    Rank.ACE: (0.25, 0.75),
}
_LEAD_WORTH = 0.25  # In a small deal, a high plain card wins only if its holder leads it.
_LENGTH_WORTH = 0.3  # Of each trump after the first.
# Without trumps, by whether the holder leads, and by how many higher cards are out.
_NO_TRUMP_WORTH = ((0.7, 0.3, 0.05), (1.0, 0.4, 0.05))
_SURE = 0.9  # A chance.


def choose(view: SeatView) -> Move:
    if view.deal.bidding:
        return Bid(view.seat, nearest_bid(view, expected_tricks(view)))
    return Play(view.seat, _follow(view) if view.deal.trick.cards else _lead(view))


def nearest_bid(view: SeatView, tricks: float) -> int:
    return min(view.legal_bids, key=lambda bid: abs(bid - tricks))


def expected_tricks(view: SeatView) -> float:
    if view.deal.cards_hidden:
        return view.deal.size * 0.28  # Under a third, since falling short costs more than going over.
    if view.deal.trump is None:
        return _tricks_without_trumps(view)
    most_cards = len(view.deal.pack) // view.deal.players
    fullness = (view.deal.size - 1) / (most_cards - 1)

    def worth(cards: list[Card], chances: dict[Rank, tuple[float, float]]) -> float:
        pairs = (chances[card.rank] for card in cards)
        return sum(fewest * (1 - fullness) + most * fullness for fewest, most in pairs)

    trumps, plain = _trumps_and_plain(view)
    in_trumps = worth(trumps, _TRUMP_WORTH)
    # Good trumps draw the others', and then the high plain cards are safe.
    tricks = in_trumps + _LENGTH_WORTH * len(trumps[1:]) + worth(plain, _PLAIN_WORTH) * (0.5 + 0.4 * in_trumps)
    if view.deal.first == view.seat and plain:
        tricks += _LEAD_WORTH * (1 - fullness) * (plain[-1].rank - Rank.NINE) / (Rank.KING - Rank.NINE)
    return tricks


def _tricks_without_trumps(view: SeatView) -> float:
    """Whoever leads runs each suit from the ace down. The others must first get in."""
    out, leading = unseen(view), view.deal.first == view.seat
    tricks = 0.0
    for card in view.hand:
        higher = sum(other.beats(card, None) for other in out)
        tricks += _NO_TRUMP_WORTH[leading][min(higher, 2)]
    return tricks


def _trumps_and_plain(view: SeatView) -> tuple[list[Card], list[Card]]:
    """Each from the lowest up."""
    hand = sorted(view.hand, key=lambda card: card.rank)
    trumps = [card for card in hand if card.suit is view.deal.trump]
    return trumps, [card for card in hand if card not in trumps]


def _lead(view: SeatView) -> Card:
    trumps, plain = _trumps_and_plain(view)
    wanted = need(view, view.seat)
    likeliest_loser = min(plain + trumps, key=lambda card: (_holds(view, card), -card.rank))
    if wanted == 0:
        # A trump that is kept will have to take a trick, so it goes while someone may still beat it.
        return trumps[0] if trumps and _holds(view, trumps[0]) < _SURE else likeliest_loser
    if 0 < wanted <= sure_trumps(view) and wanted < len(view.hand):
        # The bid is safe in trumps, so the danger is one trick too many.
        if len(trumps) > wanted and _holds(view, trumps[0]) < 0.5:
            return trumps[0]
        if len(plain) == 1:
            return plain[0]
    if not view.terms.has_bids and plain:
        return _lead_for_many(view, trumps, plain)
    if trumps and (wanted == len(view.hand) or _holds(view, trumps[-1]) >= _SURE):
        return trumps[-1]
    if 0 < wanted < len(trumps):
        return trumps[0]
    return max(plain or trumps, key=lambda card: _holds(view, card))


def _lead_for_many(view: SeatView, trumps: list[Card], plain: list[Card]) -> Card:
    """Draws trumps from the top. The rest are kept to get back in, while the longest suit is made good."""
    theirs = any(card.suit is view.deal.trump for card in unseen(view))
    if theirs and trumps and _holds(view, trumps[-1]) >= _SURE:
        return trumps[-1]
    return max(
        plain, key=lambda card: (sum(other.suit is card.suit for other in plain) + 1.5 * _holds(view, card), card.rank)
    )


def _follow(view: SeatView) -> Card:
    cards = sorted(view.legal_cards, key=lambda card: strength(card, view.deal.trump))
    winners = [card for card in cards if leads_trick(view, card)]
    losers = [card for card in cards if card not in winners]
    wanted = need(view, view.seat)
    if wanted == 0:
        if losers:
            return losers[-1]
        return winners[0] if still_to_play(view) else winners[-1]
    covered = 0 < wanted <= sure_trumps(view)
    if covered and losers and (losers[-1].suit is not view.deal.trump or len(cards) > wanted):
        return losers[-1]
    if not winners:
        return losers[0]
    best = max(_holds(view, card) for card in winners)
    likely = [card for card in winners if _holds(view, card) >= best - 0.15]
    # The last trick wanted is taken with the card that would be hardest to lose later.
    return likely[-1] if wanted == 1 else likely[0]


def _holds(view: SeatView, card: Card) -> float:
    """A rough chance that no later player can beat this card."""
    out, lacks, trump = unseen(view), voids(view), view.deal.trump
    led = (*view.deal.trick.cards, card)[0].suit
    chance = 1.0
    for seat in still_to_play(view):
        possible = tuple(other for other in out if other.suit not in lacks[seat])
        held = view.deal.cards_left(seat)
        following = [other for other in possible if other.suit is led]
        higher = sum(other.beats(card, trump) for other in following)
        trumps = sum(other.suit is trump and led is not trump and other.beats(card, trump) for other in possible)
        void = _holds_none(possible, len(following), held)
        chance *= max(0.0, _holds_none(possible, higher, held) - void * (1 - _holds_none(possible, trumps, held)))
    return chance


def _holds_none(possible: Hand, marked: int, held: int) -> float:
    """The chance that a hand of `held` of the possible cards has none of `marked` given ones."""
    chance = 1.0
    for drawn in range(min(held, len(possible))):
        chance *= max(0, len(possible) - marked - drawn) / (len(possible) - drawn)
    return chance
