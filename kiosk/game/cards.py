"""The 24 cards, and what beats what."""

from collections.abc import Iterable, Sequence
from enum import IntEnum, StrEnum
from typing import NamedTuple


class Suit(StrEnum):
    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"


class Rank(IntEnum):
    NINE = 0
    TEN = 1
    JACK = 2
    QUEEN = 3
    KING = 4
    ACE = 5


TRUMP = Suit.DIAMONDS  # Unless the terms of a deal say that there is none.


class Card(NamedTuple):
    rank: Rank
    suit: Suit

    def __str__(self) -> str:
        return "9TJQKA"[self.rank] + self.suit.value

    def __repr__(self) -> str:
        return str(self)

    def beats(self, best: "Card", trump: Suit | None = TRUMP) -> bool:
        """Whether this card takes over a trick that `best` is winning."""
        return self.rank > best.rank if self.suit is best.suit else self.suit is trump

    @staticmethod
    def parse(code: object) -> "Card":
        if not isinstance(code, str) or code not in _BY_CODE:
            raise ValueError(f"{code!r:.20} is not a card: write a rank (9 T J Q K A) and a suit (C D H S), as in TS")
        return _BY_CODE[code]


Hand = tuple[Card, ...]

DECK: Hand = tuple(Card(rank, suit) for suit in Suit for rank in Rank)
_BY_CODE = {str(card): card for card in DECK}
_DECK_ORDER = {card: index for index, card in enumerate(DECK)}


def in_deck_order(cards: Iterable[Card]) -> Hand:
    return tuple(sorted(cards, key=_DECK_ORDER.__getitem__))


def legal_cards(hand: Hand, trick: Sequence[Card], trump: Suit | None = TRUMP) -> Hand:
    """Follow suit; without it, trump; with neither, or on the lead, anything."""
    if not trick:
        return hand
    following = tuple(card for card in hand if card.suit is trick[0].suit)
    return following or tuple(card for card in hand if card.suit is trump) or hand


def winning_position(trick: Sequence[Card], trump: Suit | None = TRUMP) -> int:
    """Which of the cards played so far is taking the trick, counted from the lead."""
    best = 0
    for position, card in enumerate(trick):
        if card.beats(trick[best], trump):
            best = position
    return best
