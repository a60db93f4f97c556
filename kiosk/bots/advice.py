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

    BLIND_CAUTION = auto()  # Forwarder
    WEAK_HAND = auto()  # Forwarder
    SURE_TRUMPS = auto()  # Forwarder
    OTHERS_BID_HIGH = auto()  # Forwarder
    PASS_IS_SAFE = auto()  # Forwarder
    TRUMPS_AND_ACES = auto()  # Forwarder
    TRUMPS = auto()  # Forwarder
    ACES = auto()  # Forwarder
    FIRST_LEAD = auto()  # Forwarder
    TAKES_NEEDED = auto()  # Forwarder
    EXTRA_POINT = auto()  # Forwarder
    CANNOT_LOSE = auto()  # Forwarder
    DENIES_TRICK = auto()  # Forwarder
    DUCKS = auto()  # Forwarder
    SHEDS_HIGH = auto()  # Forwarder
    FORCES_OVER = auto()  # Forwarder
    BID_IS_COVERED = auto()  # Forwarder
    SAVES_HIGH = auto()  # Forwarder
    CANNOT_WIN = auto()  # Forwarder
    CAN_WAIT = auto()  # Forwarder
    MAY_BE_BEATEN = auto()  # Forwarder
    ONLY_TRUMP_BEATS = auto()  # Forwarder
    DRAWS_TRUMPS = auto()  # Forwarder
    TRIES_FOR_TRICK = auto()  # Forwarder
    KEEPS_STRONGER = auto()  # Forwarder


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
    played_chance: float | None = 0.0  # And after the move played.
    contrast: Contrast | None = None

    @property
    def hint(self) -> Hint:
        """The hint that would have avoided it."""
        return Hint(self.better, self.chance, self.why, self.figure, self.contrast)


class Review(NamedTuple):
    mistakes: tuple[Mistake, ...]  # The costliest first; none when only the cards are to blame.
