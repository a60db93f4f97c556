"""The two commands that a player can give, and the reasons for refusing one."""

from enum import StrEnum
from typing import NamedTuple

from kiosk.game.cards import Card, Suit


class Bid(NamedTuple):
    seat: int
    tricks: int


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
