"""What happens in a game. Every event is public: none names a card that is still hidden."""

from typing import NamedTuple

from kiosk.game.deal import Trick
from kiosk.game.moves import Bid, Play, event
from kiosk.game.rules import Bids
from kiosk.game.sheet import Line


@event
class Dealt(NamedTuple):
    number: int


@event
class HandsTurned(NamedTuple):
    """All have bid in the blind deal, and may look at their cards."""

    number: int
    bids: Bids


@event
class TrickTaken(NamedTuple):
    trick: Trick


@event
class DealScored(NamedTuple):
    number: int
    line: Line


@event
class GameOver(NamedTuple):
    winners: tuple[int, ...]


# An accepted move is its own event.
Event = Dealt | Bid | HandsTurned | Play | TrickTaken | DealScored | GameOver
