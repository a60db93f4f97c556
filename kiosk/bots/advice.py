"""What the coach says: a hint before a move, and a review after a game."""

from enum import StrEnum, auto
from typing import NamedTuple

from kiosk.game import Move, SeatView


class Why(StrEnum):
    """A reason for a move. Each is given only where it is true of the position; `figure` is the number in it."""

    ONLY_MOVE = auto()
    BEST_ON_AVERAGE = auto()
    # For a bid.
    BLIND_CAUTION = auto()
    WEAK_HAND = auto()
    SURE_TRUMPS = auto()
    OTHERS_BID_HIGH = auto()
    PASS_IS_SAFE = auto()
    TRUMPS_AND_ACES = auto()
    TRUMPS = auto()
    ACES = auto()
    FIRST_LEAD = auto()
    # For a card that is as good as any, or sure to win.
    ALL_ALIKE = auto()
    TAKES_NEEDED = auto()
    EXTRA_POINT = auto()
    CANNOT_LOSE = auto()
    DENIES_TRICK = auto()
    # For a card that cannot win.
    DUCKS = auto()
    SHEDS_HIGH = auto()
    FORCES_OVER = auto()
    BID_IS_COVERED = auto()
    SAVES_HIGH = auto()
    CANNOT_WIN = auto()
    CAN_WAIT = auto()
    # For a card that may win.
    MAY_BE_BEATEN = auto()
    ONLY_TRUMP_BEATS = auto()
    DRAWS_TRUMPS = auto()
    TRIES_FOR_TRICK = auto()
    KEEPS_STRONGER = auto()


class Hint(NamedTuple):
    move: Move
    chance: float  # Of making the bid, from 0 to 1, after this move.
    why: Why
    figure: int = 0


class Decision(NamedTuple):
    revision: int
    view: SeatView
    played: Move


class Mistake(NamedTuple):
    revision: int  # `Game.rewound(revision)` is the position before the move.
    played: Move
    better: Move
    cost: float  # In absolute points, on average over the cards that the player could not see.
    why: Why  # For the better move.
    figure: int = 0
    chance: float = 0.0  # Of making the bid after the better move.
    played_chance: float = 0.0  # And after the move played.

    @property
    def hint(self) -> Hint:
        """The hint that would have avoided it."""
        return Hint(self.better, self.chance, self.why, self.figure)


class Review(NamedTuple):
    mistakes: tuple[Mistake, ...]  # The costliest first; none when only the cards are to blame.
