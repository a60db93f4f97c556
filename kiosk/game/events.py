"""What happens in a game. Every event is public: none names a card that is still hidden."""

from typing import NamedTuple

from kiosk.game.deal import Trick
from kiosk.game.moves import Bid, Play
from kiosk.game.rules import Bids
from kiosk.game.sheet import Line


class Dealt(NamedTuple):
    number: int


class HandsTurned(NamedTuple):
    """All have bid in the blind deal, and may look at their cards."""

    number: int
    bids: Bids


class TrickTaken(NamedTuple):
    trick: Trick


class DealScored(NamedTuple):
    number: int
    line: Line


class GameOver(NamedTuple):
    winners: tuple[int, ...]


# An accepted move is its own event. Tuples compare by their fields alone, so no two kinds have the same shape.
Event = Dealt | Bid | HandsTurned | Play | TrickTaken | DealScored | GameOver
