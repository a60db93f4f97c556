"""What the coach says of a move: the idea behind it, and the cards that the idea is about."""

from enum import StrEnum, auto
from typing import NamedTuple

from kiosk.game import Hand, Move, Suit


class Idea(StrEnum):
    """A claim about a position that speaks for one move. `kiosk.text.ideas` has the sentence of each."""

    # No idea was found.
    ONLY_MOVE = auto()
    ALL_ALIKE = auto()
    BEST_ON_AVERAGE = auto()
    # Bids.
    FAIR_SHARE = auto()  # A blind bid of about the tricks divided by the players.
    BLIND_GUESS = auto()  # Any other blind bid.
    HOOKED = auto()
    SURE_TRICKS = auto()  # Every trick of the bid is sure.
    SURE_AND_MORE = auto()  # Only some of them are.
    SCARCE_TRICKS = auto()
    SPARE_TRICKS = auto()
    HIGH_TRUMP = auto()
    SHORT_SUIT = auto()  # The hand has no card of some suit, and can trump it.
    LONE_CARD = auto()  # It has just one, and can trump after that.
    LONG_TRUMPS = auto()  # It has more trumps than the bid, though low ones.
    FIRST_LEAD = auto()  # The bidder leads to the first trick.
    CAUTIOUS = auto()  # The next best card is not counted on.
    TWO_CHANCES = auto()  # Either of two cards may bring the one trick.
    BEST_CARDS = auto()  # Nothing more can be said than which cards are counted on.
    ONE_MORE = auto()  # For a runner-up that is one above the advised bid.
    ONE_FEWER = auto()  # For one that is one below it.
    # Bids of 0.
    PASS_HOOKED = auto()
    PASS_JOKER = auto()
    PASS_LOW_CARDS = auto()
    PASS_NO_TRUMPS = auto()
    PASS_SCARCE = auto()
    PASS_WEAK_TRUMP = auto()
    PASS_NOT_LED = auto()  # The best card wins only if a rival leads its suit.
    PASS_TRUMPED = auto()
    PASS_GUARDED = auto()
    PASS_IS_CHEAP = auto()  # Going over 0 costs less than falling short of 1.
    # Cards that are played for a trick.
    SURE_WIN = auto()  # A reply that nothing can beat.
    ONLY_JOKER_BEATS = auto()
    WIN_CHEAPLY = auto()  # It is sure to win, and a higher card is saved.
    WIN_HIGH = auto()  # A lower card would win too, but is kept to lose with.
    PLAY_HIGH = auto()  # A lower card would be easier to beat.
    TRY_CHEAPLY = auto()  # It tops the trick for now, and a higher card is saved.
    TRUMP_IT = auto()
    TOP_OF_SUIT = auto()
    TRY = auto()  # A lead that can be beaten, from a hand with nothing better.
    GO_OVER = auto()
    CASH_SURE = auto()  # A lead that nothing can beat.
    RUN_SUIT = auto()
    WIN_FIRST = auto()  # Win now, and keep a low card for when the bid is made.
    DRAW_TRUMPS = auto()  # Lead the top trump.
    CLEAR_THE_WAY = auto()  # The same, for the sake of another card in the hand.
    CASH = auto()  # Lead the top card of a side suit before it can be trumped.
    TRY_FIRST = auto()  # One trick is needed, and a better card remains if this lead loses.
    ONE_ABOVE = auto()  # The one higher card of the suit led may be undealt.
    # Cards that prepare a later trick.
    CANNOT_WIN = auto()  # No card can take this trick, and there is no more to say.
    GIVE_CHEAPLY = auto()  # None can, and a strong card that could be played is kept.
    WAIT = auto()  # The trick could be fought for, but the higher card is saved.
    RELY = auto()  # It could, but cards of other suits should bring the bid.
    DEAD_SUIT = auto()  # Throw a card of a suit that no rival can lead.
    KEEP_GUARD = auto()
    LOST_ANYWAY = auto()  # No card can take this trick, but strong cards remain.
    LONG_SHOT = auto()  # None can, and only weak cards remain.
    DRIVE_OUT = auto()
    SPEND_TRUMP = auto()  # Lead a trump that can be beaten, to draw the others'.
    EMPTY_SUIT = auto()
    LONG_SUIT = auto()
    FORCE_TRUMP = auto()
    GIVE_UP_LEAD = auto()
    # Cards that keep tricks away.
    DUCK = auto()  # Another card would top the trick.
    STAY_UNDER = auto()  # The card loses, and there is no more to say.
    DANGER_LEFT = auto()  # It loses, but a card that cannot be played now may win later.
    SAFE_HOME = auto()  # After this card, all the rest are too low to win.
    OUT_OF_REACH = auto()  # After it, the rest are of a suit that no rival can lead.
    SHED_UNDER = auto()  # Be rid of a high card under a higher one.
    SHED_SPARE = auto()  # Be rid of a card that could bring a trick too many.
    DISCARD = auto()
    DISCARD_LAST = auto()
    MUST_WIN = auto()  # Every card is sure to win, so the highest goes.
    TAKE_IT_NOW = auto()
    CANNOT_DUCK = auto()  # Every card tops the trick so far, so the highest goes.
    HOPE_TO_LOSE = auto()  # The same, but the lowest goes, as it may yet be beaten.
    KEEP_LOW_CARD = auto()
    LEAD_LOWEST = auto()
    LEAD_LOW = auto()
    LEAD_LAST = auto()  # Lead the last card of a suit, so as to discard on that suit.
    SHED_EARLY = auto()
    HOPE_FOR_TRUMP = auto()  # Lead a suit that a rival lacks and may have to trump.
    # Cards that are aimed at a rival.
    PUT_OVER = auto()
    LEAD_TO_PUT_OVER = auto()
    TAKE_AWAY = auto()  # Top the card of a rival who needs the trick.
    LEAD_TO_DENY = auto()  # Lead a winner, though unwanted, to leave a rival short.
    PULL_THEIR_TRUMPS = auto()  # Lead the top trump against the only rival who needs tricks.
    # The joker.
    JOKER_TAKES = auto()  # Played high, as no other card is sure to win.
    JOKER_SAVES = auto()  # Played high, to save another card that would win.
    JOKER_DUCKS = auto()  # Played low, as every other card would top the trick.
    JOKER_WAITS = auto()  # Played low, to save another card.
    JOKER_CLEARS = auto()  # Led high, to pull the cards above one in the hand.
    JOKER_DRAWS = auto()  # Led high in trumps, to pull the best of them.
    JOKER_LEADS = auto()
    JOKER_EXITS = auto()
    KEEP_JOKER = auto()  # Another card is played, and the joker saved.
    JOKER_COVERS = auto()  # The joker will bring the last trick needed, so a strong card is shed.


class Goal(StrEnum):
    """What a player wants from the rest of a deal."""

    MORE = auto()  # The bid needs more tricks.
    ALL = auto()  # It needs every trick that is left.
    SHORT = auto()  # It needs more than are left.
    COVERED = auto()  # The trumps in the hand are sure to bring just what it needs.
    ENOUGH = auto()  # It needs no more.
    LIKELY_OVER = auto()  # The coach's trials mostly end with too many tricks, whatever is played.
    BOUND_OVER = auto()  # The trumps in the hand are sure to bring too many.
    OVER = auto()  # Too many are taken already.
    MISERE = auto()  # There are no bids, and every trick costs.
    GOLDEN = auto()  # There are no bids, and every trick pays.


class Why(NamedTuple):
    """The reason for a move: an idea, with whatever its sentence names."""

    idea: Idea
    move: Move
    cards: Hand = ()  # The other cards that the sentence names, such as those counted on, kept or to be beaten.
    suit: Suit | None = None
    trump: Suit | None = None  # The deal's, so that many cards can be named as "3 trumps".
    seat: int | None = None  # A rival's.
    number: int = 0  # The sentence's {count} or {tricks}.
    goal: Goal | None = None
    need: int = 0  # The tricks that the bid still needs.


class Hint(NamedTuple):
    """The coach's advice for one move."""

    why: Why
    chance: float | None  # Of making the bid, if the deal has bids. It is exactly 0 or 1 only when proved.
    close: Why | None = None  # The reason for another move that is about as good.

    @property
    def move(self) -> Move:
        return self.why.move
