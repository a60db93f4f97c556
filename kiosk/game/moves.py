"""The moves that a player can make, and the reasons for refusing one."""

from enum import StrEnum
from typing import Any, NamedTuple, TypeVar

from kiosk.game.cards import JOKER, SUITS, Card, Suit

_Kind = TypeVar("_Kind", bound=type)
_KINDS: set[type] = set()


def event(kind: _Kind) -> _Kind:
    """Mark a named tuple as a kind of event, so that it never equals an event of another kind with the same fields."""

    def equal(self: tuple[Any, ...], other: object) -> bool:
        return (type(other) is kind or type(other) not in _KINDS) and tuple.__eq__(self, other)

    _KINDS.add(kind)
    kind.__eq__ = equal  # type: ignore[assignment, method-assign]
    kind.__ne__ = object.__ne__  # type: ignore[assignment, method-assign]
    return kind


class Call(NamedTuple):
    """What the joker's holder says on playing it. Its code is "+" or "-", and then the suit if there is one."""

    high: bool  # A high joker takes the trick.
    suit: Suit | None = None  # The suit that the others must follow. Only a joker that leads names one.

    def __str__(self) -> str:
        return ("+" if self.high else "-") + (self.suit or "")

    @staticmethod
    def parse(code: str) -> "Call":
        for call in (*FOLLOWING_CALLS, *LEADING_CALLS):
            if str(call) == code:
                return call
        raise ValueError("the joker is played with its call: JO+ or JO-, and with a suit when it leads, as in JO+H")


FOLLOWING_CALLS = (Call(high=True), Call(high=False))
LEADING_CALLS = tuple(Call(high, suit) for high in (True, False) for suit in SUITS)


@event
class Bid(NamedTuple):
    """A seat's promise to take so many tricks."""

    seat: int
    tricks: int


@event
class Play(NamedTuple):
    """A card that a seat plays."""

    seat: int
    card: Card
    call: Call | None = None  # The joker always has one, and no other card does.

    @property
    def code(self) -> str:
        """The card's code, and then the call's: "TS", "JO-" or "JO+H"."""
        return f"{self.card}{self.call or ''}"

    @staticmethod
    def parse(seat: int, code: object) -> "Play":
        if isinstance(code, str) and code.startswith(str(JOKER)):
            return Play(seat, JOKER, Call.parse(code.removeprefix(str(JOKER))))
        return Play(seat, Card.parse(code))


Move = Bid | Play


class Reason(StrEnum):
    """Why a move is refused. Its value says so in plain English; the screens have their own words."""

    GAME_OVER = "the game is over"
    OUT_OF_TURN = "it is another player's turn"
    STILL_BIDDING = "the bidding is not over"
    BIDDING_OVER = "the bidding is over"
    BID_OUT_OF_RANGE = "a bid runs from 0 to the number of cards"
    HOOK = "the bids may not add up to the number of tricks"
    NOT_IN_HAND = "that card is not in the hand"
    FOLLOW_SUIT = "the suit led must be followed"
    MUST_TRUMP = "without the suit led, a trump must be played"
    MUST_PLAY_HIGHEST = "the joker calls for the highest card of the suit"
    WRONG_CALL = "only the joker is called: high or low, and with a suit only when it leads"
    TRICKS_DO_NOT_ADD_UP = "the tricks taken must add up to the number of cards"


class IllegalMove(ValueError):
    """A refused move. `led` is the suit to follow, for FOLLOW_SUIT, MUST_TRUMP and MUST_PLAY_HIGHEST."""

    def __init__(self, reason: Reason, led: Suit | None = None) -> None:
        super().__init__(reason.value)
        self.reason = reason
        self.led = led
