"""The two commands that a player can give, and the reasons for refusing one."""

from enum import StrEnum
from typing import Any, NamedTuple, TypeVar

from kiosk.game.cards import Card, Suit

_Kind = TypeVar("_Kind", bound=type)
_KINDS: set[type] = set()


def event(kind: _Kind) -> _Kind:
    """Tuples compare by their fields alone. This keeps an event from ever equalling one of another kind."""

    def equal(self: tuple[Any, ...], other: object) -> bool:
        return (type(other) is kind or type(other) not in _KINDS) and tuple.__eq__(self, other)

    _KINDS.add(kind)
    kind.__eq__, kind.__ne__ = equal, object.__ne__  # type: ignore[assignment, method-assign]
    return kind


@event
class Bid(NamedTuple):
    seat: int
    tricks: int


@event
class Play(NamedTuple):
    seat: int
    card: Card


Move = Bid | Play


class Reason(StrEnum):
    GAME_OVER = "the game is over"
    OUT_OF_TURN = "it is another player's turn"
    STILL_BIDDING = "the bidding is not over"
    BIDDING_OVER = "the bidding is over"
    BID_OUT_OF_RANGE = "a bid runs from 0 to the number of cards"
    HOOK = "the bids may not add up to the number of tricks"
    NOT_IN_HAND = "that card is not in the hand"
    FOLLOW_SUIT = "the suit led must be followed"
    MUST_TRUMP = "without the suit led, a trump must be played"
    TRICKS_DO_NOT_ADD_UP = "the tricks taken must add up to the number of cards"


class IllegalMove(ValueError):
    """A refused move. `led` is the suit led, for FOLLOW_SUIT and MUST_TRUMP."""

    def __init__(self, reason: Reason, led: Suit | None = None) -> None:
        super().__init__(reason.value)
        self.reason = reason
        self.led = led
