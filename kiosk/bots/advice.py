"""What the coach says of a move: the idea behind it, and the cards that the idea is about."""

from enum import StrEnum, auto
from typing import NamedTuple

from kiosk.game import Hand, Move, Suit


class Idea(StrEnum):
    """A claim about a position that speaks for one move. `kiosk.text.coach` has the sentence of each."""

    # No idea was found.
    ONLY_MOVE = auto()
    ALL_ALIKE = auto()
    BEST_ON_AVERAGE = auto()
    # Bids.
    FAIR_SHARE = auto()
    BLIND_GUESS = auto()
    HOOKED = auto()
    SURE_TRICKS = auto()
    SURE_AND_MORE = auto()
    SCARCE_TRICKS = auto()
    SPARE_TRICKS = auto()
    HIGH_TRUMP = auto()
    SHORT_SUIT = auto()
    FIRST_LEAD = auto()
    CAUTIOUS = auto()
    TWO_CHANCES = auto()
    BEST_CARDS = auto()
    ONE_MORE = auto()
    ONE_FEWER = auto()
    # Bids of 0.
    PASS_HOOKED = auto()
    PASS_JOKER = auto()
    PASS_LOW_CARDS = auto()
    PASS_NO_TRUMPS = auto()
    PASS_SCARCE = auto()
    PASS_WEAK_TRUMP = auto()
    PASS_NOT_LED = auto()
    PASS_TRUMPED = auto()
    PASS_GUARDED = auto()
    PASS_IS_CHEAP = auto()
    # Cards that are played for a trick.
    SURE_WIN = auto()
    ONLY_JOKER_BEATS = auto()
    WIN_CHEAPLY = auto()
    WIN_HIGH = auto()
    PLAY_HIGH = auto()
    TRY_CHEAPLY = auto()
    TRUMP_IT = auto()
    TOP_OF_SUIT = auto()
    TRY = auto()
    GO_OVER = auto()
    CASH_SURE = auto()
    RUN_SUIT = auto()
    WIN_FIRST = auto()
    DRAW_TRUMPS = auto()
    CLEAR_THE_WAY = auto()
    CASH = auto()
    TRY_FIRST = auto()
    # Cards that prepare a later trick.
    CANNOT_WIN = auto()
    GIVE_CHEAPLY = auto()
    WAIT = auto()
    RELY = auto()
    DEAD_SUIT = auto()
    KEEP_GUARD = auto()
    LOST_ANYWAY = auto()
    DRIVE_OUT = auto()
    SPEND_TRUMP = auto()
    EMPTY_SUIT = auto()
    LONG_SUIT = auto()
    FORCE_TRUMP = auto()
    GIVE_UP_LEAD = auto()
    # Cards that keep tricks away.
    DUCK = auto()
    STAY_UNDER = auto()
    SAFE_HOME = auto()
    SHED_UNDER = auto()
    SHED_SPARE = auto()
    DISCARD = auto()
    DISCARD_LAST = auto()
    MUST_WIN = auto()
    TAKE_IT_NOW = auto()
    CANNOT_DUCK = auto()
    HOPE_TO_LOSE = auto()
    KEEP_LOW_CARD = auto()
    LEAD_LOWEST = auto()
    LEAD_LOW = auto()
    LEAD_LAST = auto()
    SHED_EARLY = auto()
    HOPE_FOR_TRUMP = auto()
    # Cards that are aimed at a rival.
    PUT_OVER = auto()
    LEAD_TO_PUT_OVER = auto()
    TAKE_AWAY = auto()
    PULL_THEIR_TRUMPS = auto()
    # The joker.
    JOKER_TAKES = auto()
    JOKER_SAVES = auto()
    JOKER_DUCKS = auto()
    JOKER_WAITS = auto()
    JOKER_CLEARS = auto()
    JOKER_DRAWS = auto()
    JOKER_LEADS = auto()
    JOKER_EXITS = auto()
    KEEP_JOKER = auto()


class Goal(StrEnum):
    """What a player wants from the rest of a deal."""

    MORE = auto()  # The bid needs more tricks.
    ALL = auto()  # It needs every trick that is left.
    SHORT = auto()  # It needs more than are left.
    COVERED = auto()  # The trumps in the hand are sure to bring just what it needs.
    ENOUGH = auto()  # It needs no more.
    LIKELY_OVER = auto()  # The search expects too many tricks, whatever is played.
    BOUND_OVER = auto()  # The trumps in the hand are sure to bring too many.
    OVER = auto()
    MISERE = auto()
    GOLDEN = auto()


class Why(NamedTuple):
    """The reason for a move: an idea, with whatever its sentence names."""

    idea: Idea
    move: Move
    cards: Hand = ()  # Those that a bid counts on, or the one that a card is set against.
    suit: Suit | None = None
    trump: Suit | None = None  # A long list of cards is summed up by it.
    seat: int | None = None  # A rival's.
    number: int = 0  # Of tricks or cards.
    goal: Goal | None = None
    need: int = 0  # The tricks that the bid still needs.


class Hint(NamedTuple):
    """The coach's advice for one move."""

    why: Why
    chance: float | None  # Of making the bid, if the deal has bids. Exactly 0 and 1 are kept for what is proved.
    close: Why | None = None  # The reason for another move that is about as good.

    @property
    def move(self) -> Move:
        return self.why.move
