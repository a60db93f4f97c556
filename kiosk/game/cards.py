"""The cards, their codes and their order in a pack."""

from collections.abc import Iterable
from enum import IntEnum, StrEnum
from typing import NamedTuple


class Suit(StrEnum):
    """A card's suit. Its value is the second letter of the card's code. SUITS lists the four real ones."""

    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"
    JOKER = "O"  # Only the joker has this suit. It is never trump, and nobody has to follow it.


SUITS = (Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES)


class Rank(IntEnum):
    """A card's rank. The higher beats the lower; its value is not a place in any pack."""

    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14
    JOKER = 15  # What the joker beats depends on its call, not on this number.


_LETTERS = {Rank.TEN: "T", Rank.JACK: "J", Rank.QUEEN: "Q", Rank.KING: "K", Rank.ACE: "A", Rank.JOKER: "J"}


class Card(NamedTuple):
    """A playing card. Its code is its rank and suit, as in "TS" for the ten of spades. The joker's is "JO"."""

    rank: Rank
    suit: Suit

    def __str__(self) -> str:
        return f"{_LETTERS.get(self.rank, self.rank.value)}{self.suit.value}"

    def __repr__(self) -> str:
        return str(self)

    def beats(self, best: "Card", trump: Suit | None) -> bool:
        """Whether this card takes over a trick that `best` is winning. For the joker, ask the Trick."""
        return self.rank > best.rank if self.suit is best.suit else self.suit is trump

    @staticmethod
    def parse(code: object) -> "Card":
        if code == str(_SEVEN_OF_SPADES):
            raise ValueError("the seven of spades is the joker: write JO")
        if not isinstance(code, str) or code not in _BY_CODE:
            raise ValueError(
                f"{code!r:.20} is not a card: write a rank (6 7 8 9 T J Q K A) and a suit (C D H S), as in TS"
            )
        return _BY_CODE[code]


Hand = tuple[Card, ...]

JOKER = Card(Rank.JOKER, Suit.JOKER)
_SEVEN_OF_SPADES = Card(Rank.SEVEN, Suit.SPADES)  # The joker stands in its place.


def _cards_from(lowest: Rank) -> Hand:
    return tuple(Card(rank, suit) for suit in SUITS for rank in Rank if lowest <= rank <= Rank.ACE)


# Packs are in deck order: by suit, then by rank, and the joker last.
CLASSIC_PACK = _cards_from(Rank.NINE)
TRADITIONAL_PACK = (*(card for card in _cards_from(Rank.SIX) if card != _SEVEN_OF_SPADES), JOKER)

_BY_CODE = {str(card): card for card in TRADITIONAL_PACK}
_DECK_ORDER = {card: index for index, card in enumerate(TRADITIONAL_PACK)}


def in_deck_order(cards: Iterable[Card]) -> Hand:
    return tuple(sorted(cards, key=_DECK_ORDER.__getitem__))
