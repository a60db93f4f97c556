"""What the coach says: a hint before a move, and a review after a game."""

from enum import StrEnum, auto
from typing import NamedTuple

from kiosk.game import Move, SeatView


class Why(StrEnum):
    """A reason for a move. All but the first two set it against a rival: the move played, or the next best."""

    ONLY_MOVE = auto()
    ALL_ALIKE = auto()
    ABOUT_AS_GOOD = auto()
    BEST_ON_AVERAGE = auto()  # For no one plain cause. `figure` is the points that it gains.
    # The mover's own bid or tricks.
    LESS_SHORT = auto()
    LESS_OVER = auto()
    PAYS_MORE = auto()
    MORE_TRICKS = auto()
    FEWER_TRICKS = auto()
    # An opponent's.
    LEAVES_SHORT = auto()
    PUSHES_OVER = auto()
    LEAVES_FEWER = auto()
    GIVES_MORE = auto()


class Contrast(NamedTuple):
    """What a reason compares: one seat's chance, points or tricks after the move, and after its rival."""

    rival: Move
    seat: int
    after_move: float
    after_rival: float


class Hint(NamedTuple):
    move: Move
    chance: float | None  # Of making the bid, if the deal has bids. Exactly 0 and 1 are kept for what is proved.
    why: Why
    figure: int = 0
    contrast: Contrast | None = None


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
    chance: float | None = 0.0  # Of making the bid after the better move.
    contrast: Contrast | None = None

    @property
    def hint(self) -> Hint:
        """The hint that would have avoided it."""
        return Hint(self.better, self.chance, self.why, self.figure, self.contrast)


class Review(NamedTuple):
    mistakes: tuple[Mistake, ...]  # The costliest first; none when only the cards are to blame.
