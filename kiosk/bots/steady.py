"""`steady`: sound rules of thumb. It counts the cards played, but neither searches nor reads the bids."""

from collections.abc import Sequence
from typing import NamedTuple

from kiosk.bots.knowledge import (
    may_hold,
    need,
    others,
    still_to_play,
    sure_trumps,
    tops_trick,
    unseen,
    voids,
    winners_and_losers,
    without_joker,
)
from kiosk.game import JOKER, SUITS, Bid, Call, Card, Hand, Move, Play, Rank, SeatView, Suit


class _Chance(NamedTuple):
    """The chance that a card takes a trick, in a deal of one card and in a deal of the whole pack."""

    one_card: float
    whole_pack: float


class _Valuation(NamedTuple):
    """How many tricks the cards of one pack are worth when bidding."""

    trumps: dict[Rank, _Chance]
    plain: dict[Rank, _Chance]  # A rank that is not here is worth nothing.
    length: float  # Added for each trump after the first.
    lead: float  # In a small deal, a high plain card wins only if its holder leads it.
    blind: float  # For each unseen card. It is under a fair share, since falling short costs more than going over.
    # Without trumps, by how many higher cards are out: none, one, or two and more.
    no_trump_leading: tuple[float, ...]
    no_trump_following: tuple[float, ...]


_CLASSIC = _Valuation(
    trumps={
        Rank.NINE: _Chance(0.55, 0.4),
        Rank.TEN: _Chance(0.62, 0.45),
        Rank.JACK: _Chance(0.7, 0.55),
        Rank.QUEEN: _Chance(0.8, 0.68),
        Rank.KING: _Chance(0.9, 0.85),
        Rank.ACE: _Chance(1.0, 1.0),
    },
    plain={
        Rank.TEN: _Chance(0.02, 0.0),
        Rank.JACK: _Chance(0.04, 0.02),
        Rank.QUEEN: _Chance(0.08, 0.1),
        Rank.KING: _Chance(0.14, 0.3),
        Rank.ACE: _Chance(0.25, 0.75),
    },
    length=0.3,
    lead=0.25,
    blind=0.28,
    no_trump_leading=(1.0, 0.4, 0.05),
    no_trump_following=(0.7, 0.3, 0.05),
)
_TRADITIONAL = _Valuation(
    trumps={
        Rank.SIX: _Chance(0.45, 0.2),
        Rank.SEVEN: _Chance(0.5, 0.22),
        Rank.EIGHT: _Chance(0.55, 0.25),
        Rank.NINE: _Chance(0.6, 0.28),
        Rank.TEN: _Chance(0.66, 0.33),
        Rank.JACK: _Chance(0.72, 0.4),
        Rank.QUEEN: _Chance(0.8, 0.52),
        Rank.KING: _Chance(0.86, 0.68),
        Rank.ACE: _Chance(0.92, 0.88),
    },
    plain={
        Rank.JACK: _Chance(0.02, 0.02),
        Rank.QUEEN: _Chance(0.04, 0.1),
        Rank.KING: _Chance(0.08, 0.3),
        Rank.ACE: _Chance(0.15, 0.65),
    },
    length=0.2,
    lead=0.25,
    blind=0.22,
    no_trump_leading=(0.9, 0.4, 0.05),
    no_trump_following=(0.7, 0.3, 0.05),
)
_JOKER_WORTH = 1.1  # It takes a trick, and can win the lead for another.
_SURE = 0.9  # A chance at least this high counts as certain.
_LIKELY = 0.5
_WIN_CHANCE_IN_CARDS = 1.5  # In a golden deal, a sure lead is worth as much as a suit longer by so many cards.
_ABOUT_AS_LIKELY = 0.15  # Two chances that differ by no more than this count as equal.


def choose(view: SeatView) -> Move:
    if view.deal.bidding:
        return Bid(view.seat, nearest_bid(view, _expected_tricks(view)))
    if JOKER in view.hand:
        return _play_holding_joker(view)
    return Play(view.seat, _card(view, need(view, view.seat)))


def nearest_bid(view: SeatView, tricks: float) -> int:
    return min(view.legal_bids, key=lambda bid: abs(bid - tricks))


def _expected_tricks(view: SeatView) -> float:
    valuation = _TRADITIONAL if view.rules.traditional_sheet else _CLASSIC
    if view.deal.cards_hidden:
        return view.deal.size * valuation.blind
    count = _tricks_without_trumps if view.deal.trump is None else _tricks_with_trumps
    tricks = count(without_joker(view), valuation)
    return tricks + _JOKER_WORTH if JOKER in view.hand else tricks


def _tricks_with_trumps(view: SeatView, valuation: _Valuation) -> float:
    most_cards = len(view.deal.pack) // view.deal.players
    fullness = (view.deal.size - 1) / (most_cards - 1)  # 0 in a deal of one card, and 1 in one of the whole pack.

    def worth(cards: list[Card], by_rank: dict[Rank, _Chance]) -> float:
        chances = (by_rank[card.rank] for card in cards if card.rank in by_rank)
        return sum(chance.one_card * (1 - fullness) + chance.whole_pack * fullness for chance in chances)

    trumps, plain = _trumps_and_plain(view)
    in_trumps = worth(trumps, valuation.trumps)
    # Good trumps draw the others', and then the high plain cards are safe.
    in_plain = worth(plain, valuation.plain) * (0.5 + 0.4 * in_trumps)
    tricks = in_trumps + valuation.length * len(trumps[1:]) + in_plain
    if view.deal.first == view.seat and plain:
        # Leading helps by the height of the best plain card: not at all for a nine, and in full for a king.
        tricks += valuation.lead * (1 - fullness) * max(0, plain[-1].rank - Rank.NINE) / (Rank.KING - Rank.NINE)
    return tricks


def _tricks_without_trumps(view: SeatView, valuation: _Valuation) -> float:
    """Count a hand's tricks with no trump. The leader runs each suit from the ace down; others must win the lead."""
    worth = valuation.no_trump_leading if view.deal.first == view.seat else valuation.no_trump_following
    out = unseen(view)
    tricks = 0.0
    for card in view.hand:
        higher = [other for other in out if other.beats(card, None)]
        tricks += worth[min(len(higher), 2)]
    return tricks


def _play_holding_joker(view: SeatView) -> Play:
    """Choose from a hand with the joker. It can win or lose at will, so it is kept until no other card will do."""
    wanted = need(view, view.seat)
    rest = without_joker(view)
    if not rest.hand:
        return _joker(view, high=wanted != 0)
    card = _card(rest, wanted - 1 if wanted > 0 else wanted)  # The joker will take one of the tricks wanted.
    wins = _win_chance(view, card) if tops_trick(view, card) else 0.0
    if wanted == 0 and wins > _LIKELY:
        return _joker(view, high=False)
    if wanted >= len(view.hand) and wins < _LIKELY:
        return _joker(view, high=True)
    return Play(view.seat, card)


def _joker(view: SeatView, high: bool) -> Play:
    """The joker, with its call. Led high it draws the best trumps, and led low it asks for the commonest suit."""
    if view.deal.trick.cards:
        return Play(view.seat, JOKER, Call(high))
    if high:
        suit = view.deal.trump or max(SUITS, key=lambda suit: _count(view.hand, suit))
    else:
        theirs = tuple(card for seat in others(view) for card in may_hold(view, seat))
        suit = max((suit for suit in SUITS if suit is not view.deal.trump), key=lambda suit: _count(theirs, suit))
    return Play(view.seat, JOKER, Call(high, suit))


def _count(cards: Sequence[Card], suit: Suit) -> int:
    return len([card for card in cards if card.suit is suit])


def _card(view: SeatView, wanted: int) -> Card:
    """A card from a hand without the joker, for a seat that wants so many more tricks."""
    return _follow(view, wanted) if view.deal.trick.cards else _lead(view, wanted)


def _trumps_and_plain(view: SeatView) -> tuple[list[Card], list[Card]]:
    """The hand's trumps and its other cards, each from the lowest up."""
    hand = sorted(view.hand, key=lambda card: card.rank)
    trumps = [card for card in hand if card.suit is view.deal.trump]
    return trumps, [card for card in hand if card not in trumps]


def _lead(view: SeatView, wanted: int) -> Card:
    trumps, plain = _trumps_and_plain(view)
    likeliest_loser = min(plain + trumps, key=lambda card: (_win_chance(view, card), -card.rank))
    if wanted == 0:
        # A trump that is kept will have to take a trick, so it goes while someone may still beat it.
        return trumps[0] if trumps and _win_chance(view, trumps[0]) < _SURE else likeliest_loser
    if 0 < wanted <= sure_trumps(view) and wanted < len(view.hand):
        # The bid is safe in trumps, so the danger is one trick too many.
        if len(trumps) > wanted and _win_chance(view, trumps[0]) < _LIKELY:
            return trumps[0]
        if len(plain) == 1:
            return plain[0]
    if not view.terms.has_bids and plain:
        return _lead_for_many(view, trumps, plain)
    if trumps and (wanted == len(view.hand) or _win_chance(view, trumps[-1]) >= _SURE):
        return trumps[-1]
    if 0 < wanted < len(trumps):
        return trumps[0]
    return max(plain or trumps, key=lambda card: _win_chance(view, card))


def _lead_for_many(view: SeatView, trumps: list[Card], plain: list[Card]) -> Card:
    """A lead for a golden deal: a top trump while the others have any, and otherwise from the longest plain suit."""
    trumps_are_out = any(card.suit is view.deal.trump for card in unseen(view))
    if trumps_are_out and trumps and _win_chance(view, trumps[-1]) >= _SURE:
        return trumps[-1]
    return max(
        plain, key=lambda card: (_count(plain, card.suit) + _WIN_CHANCE_IN_CARDS * _win_chance(view, card), card.rank)
    )


def _follow(view: SeatView, wanted: int) -> Card:
    winners, losers = winners_and_losers(view)
    if wanted == 0:
        if losers:
            return losers[-1]
        return winners[0] if still_to_play(view) else winners[-1]
    covered = 0 < wanted <= sure_trumps(view)
    if covered and losers and (losers[-1].suit is not view.deal.trump or len(view.legal_cards) > wanted):
        return losers[-1]
    if not winners:
        return losers[0]
    best = max(_win_chance(view, card) for card in winners)
    likely = [card for card in winners if _win_chance(view, card) >= best - _ABOUT_AS_LIKELY]
    # The last trick wanted is taken with the card that would be hardest to lose later.
    return likely[-1] if wanted == 1 else likely[0]


def _win_chance(view: SeatView, card: Card) -> float:
    """A rough chance that no later player can beat this card, leaving the joker aside."""
    out = unseen(view)
    lacks = voids(view)
    trump = view.deal.trump
    led = view.deal.trick.led or card.suit
    chance = 1.0
    for seat in still_to_play(view):
        possible = tuple(other for other in out if other.suit not in lacks[seat])
        held = view.deal.cards_left(seat)
        following = [other for other in possible if other.suit is led]
        beaters = [other for other in possible if other.beats(card, trump)]
        higher = _count(beaters, led)
        trumps = _count(beaters, trump) if trump and led is not trump else 0
        void = _holds_none(possible, len(following), held)
        trumps_it = void * (1 - _holds_none(possible, trumps, held))
        chance *= max(0.0, _holds_none(possible, higher, held) - trumps_it)
    return chance


def _holds_none(possible: Hand, marked: int, held: int) -> float:
    """The chance that a hand of `held` of the possible cards has none of `marked` given ones."""
    chance = 1.0
    for drawn in range(min(held, len(possible))):
        chance *= max(0, len(possible) - marked - drawn) / (len(possible) - drawn)
    return chance
