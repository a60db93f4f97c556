"""The cards, and what beats what."""

from collections.abc import Iterable, Sequence
from enum import IntEnum, StrEnum
from typing import NamedTuple


class Suit(StrEnum):
    """A suit. Its value is the letter in a card's code."""

    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"


class Rank(IntEnum):
    """A card's rank. The higher beats the lower; its value is not a place in any pack."""

    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14


_LETTERS = {Rank.NINE: "9", Rank.TEN: "T", Rank.JACK: "J", Rank.QUEEN: "Q", Rank.KING: "K", Rank.ACE: "A"}


class Card(NamedTuple):
    """A playing card. Its code is its rank and suit, as in "TS" for the ten of spades."""

    rank: Rank
    suit: Suit

    def __str__(self) -> str:
        return _LETTERS[self.rank] + self.suit.value

    def __repr__(self) -> str:
        return str(self)

    def beats(self, best: "Card", trump: Suit | None) -> bool:
        """Whether this card takes over a trick that `best` is winning."""
        return self.rank > best.rank if self.suit is best.suit else self.suit is trump

    @staticmethod
    def parse(code: object) -> "Card":
        if not isinstance(code, str) or code not in _BY_CODE:
            raise ValueError(f"{code!r:.20} is not a card: write a rank (9 T J Q K A) and a suit (C D H S), as in TS")
        return _BY_CODE[code]


Hand = tuple[Card, ...]


def pack_from(lowest: Rank) -> Hand:
    """The pack that has every card from this rank up to the ace, in deck order: by suit, and then by rank."""
    return tuple(Card(rank, suit) for suit in Suit for rank in Rank if rank >= lowest)


_EVERY_CARD = pack_from(min(Rank))
_BY_CODE = {str(card): card for card in _EVERY_CARD}
_DECK_ORDER = {card: index for index, card in enumerate(_EVERY_CARD)}


def in_deck_order(cards: Iterable[Card]) -> Hand:
    return tuple(sorted(cards, key=_DECK_ORDER.__getitem__))


def legal_cards(hand: Hand, trick: Sequence[Card], trump: Suit | None) -> Hand:
    """Follow suit; without it, trump; with neither, or on the lead, anything."""
    if not trick:
        return hand
    following = tuple(card for card in hand if card.suit is trick[0].suit)
    return following or tuple(card for card in hand if card.suit is trump) or hand


def winning_position(trick: Sequence[Card], trump: Suit | None) -> int:
    """Which of the cards played so far is taking the trick, counted from the lead."""
    best = 0
    for position, card in enumerate(trick):
        if card.beats(trick[best], trump):
            best = position
    return best
