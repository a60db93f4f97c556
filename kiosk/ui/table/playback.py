"""Shows a game's events one after another. The game itself has already moved on, and never waits for this."""

from collections import deque
from collections.abc import Callable, Iterable
from math import inf
from typing import NamedTuple

from kiosk.game import Bid, Deal, DealScored, Dealt, Event, GameOver, Hand, HandsTurned, Play, Trick, TrickTaken
from kiosk.session.table import Moment
from kiosk.text.names import Face
from kiosk.text.table import hand_in_order
from kiosk.ui.table.layout import Layout, Place

# Seconds, at the normal pace.
SHUFFLE = 0.55
DEAL_FLIGHT = 0.24
SPREAD = 0.55
RULE_READING = 3.0  # Added to the dealing, when a kind of special deal first comes.
BID_SHOWN = 0.5
BID_APPEARS = 0.25  # The first part of that, in which the bid's slots appear.
TURN_OVER = 1.1
PLAY_FLIGHT = 0.3
TRICK_READING = 1.15
GATHER = 0.45

_BACKLOG = 8  # Phones can outrun the picture; past this many events it jumps ahead.


class TableFrame(NamedTuple):
    """Everything that one picture of the table is drawn from."""

    t: float  # Seconds into the event on show.
    before: Moment  # The table before that event.
    moment: Moment  # The event, and the table after it.
    layout: Layout
    faces: tuple[Face, ...]
    solo: int | None  # The seat whose hand lies large along the bottom.
    open_hands: bool = False
    badges: tuple[str, ...] = ()  # An icon on each portrait, if any has one.
    without_fan: tuple[int, ...] = ()  # The seats whose face-down cards give way to an open hand or a button.
    shows_trump: bool = True  # A lesson leaves out this sign and the next until it has explained them.
    shows_bids: bool = True

    @property
    def scene(self) -> tuple[object, ...]:
        """Everything but the time. It is the cache key for whatever stands still during an event."""
        return self[1:]

    @property
    def places(self) -> tuple[Place, ...]:
        return self.layout.places

    @property
    def event(self) -> Event | None:
        return self.moment.event

    @property
    def deal(self) -> Deal:
        return self.moment.deal

    @property
    def names(self) -> list[str]:
        return [face.name for face in self.faces]

    @property
    def nothing_to_hide(self) -> bool:
        """Whether the hands lie open, or are not yet seen even by their owners."""
        return self.open_hands or self.deal.cards_hidden

    @property
    def trick(self) -> Trick:
        """The cards on the cloth. A finished trick lies there until it has been gathered."""
        finished = isinstance(self.event, Play | TrickTaken) and not self.deal.trick.cards
        return self.deal.tricks[-1] if finished else self.deal.trick

    @property
    def landed(self) -> Deal:
        """The deal without the card that is in the air, so that a trick counts only once that has landed."""
        return (self.before if isinstance(self.event, Play) else self.moment).deal

    @property
    def lit(self) -> int | None:
        """The seat whose name plate is lit: it is moving, or has taken the trick."""
        match self.event:
            case None:
                return self.deal.turn
            case Bid(seat) | Play(seat):
                return seat
            case TrickTaken(trick):
                return trick.winner
        return None

    def hand(self, seat: int) -> Hand:
        return sorted_hand(self.moment, seat)


def sorted_hand(moment: Moment, seat: int) -> Hand:
    view = moment.views[seat]
    return hand_in_order(view) if view else ()


def dealing_gap(deal: Deal) -> float:
    """Return the seconds between one dealt card and the next."""
    return min(0.16, 1.3 / (deal.size * deal.players))


def dealing_ends(deal: Deal) -> float:
    """Return the second at which the last dealt card lands."""
    return SHUFFLE + dealing_gap(deal) * (deal.size * deal.players - 1) + DEAL_FLIGHT


def script(moment: Moment) -> tuple[float, list[tuple[float, str]]]:
    """Return for how many seconds an event is shown, and its sounds with the second at which each starts."""
    deal = moment.deal
    match moment.event:
        case Dealt():
            cards_per_sound = 1 if deal.size < 4 else 2
            sounding = range(0, deal.size * deal.players, cards_per_sound)
            dealing_sounds = [(SHUFFLE + n * dealing_gap(deal), "deal") for n in sounding]
            reading = RULE_READING if _is_first_of_its_kind(moment) else 0
            return dealing_ends(deal) + SPREAD + reading, [(0, "shuffle"), *dealing_sounds]
        case Bid():
            return BID_SHOWN, [(0, "bid")]
        case HandsTurned():
            return TURN_OVER, [(0, "deal"), (TURN_OVER / 2, "deal")]
        case Play(_, card):
            trick = deal.trick if deal.trick.cards else deal.tricks[-1]
            trumped = card.suit is deal.trump and card.suit is not trick.led
            return PLAY_FLIGHT, [(PLAY_FLIGHT * 0.8, "trump" if trumped else "card")]
        case TrickTaken():
            return TRICK_READING + GATHER, [(TRICK_READING, "trick")]
    return 0, []


def _is_first_of_its_kind(moment: Moment) -> bool:
    """Whether this is the game's first deal of its special kind."""
    earlier = moment.sheet.rules.schedule[: moment.deal.number - 1]
    return moment.deal.special not in (None, *(terms.special for terms in earlier))


def _has_own_screen(moment: Moment) -> bool:
    return isinstance(moment.event, DealScored | GameOver)


class Playback:
    """The queue of events that the screen has yet to show, and how far it is into the present one."""

    def __init__(self, moment: Moment, now: float, cue: Callable[[str], None]) -> None:
        self.moment = moment._replace(event=None)  # The one on show.
        self.before = self.moment
        self.t = 0.0  # Seconds into the event on show, at the normal pace.
        self.since = now  # When that event began, or the rest after the last one.
        self.wakes_at = inf
        self._cue = cue
        self._queue: deque[Moment] = deque([moment] if moment.event else [])
        self._length = 0.0  # Of the event on show, in seconds.
        self._sounds: list[tuple[float, str]] = []

    @property
    def resting(self) -> bool:
        """Whether the picture has caught up with the game."""
        return self.moment.event is None and not self._queue

    @property
    def at_rest_since(self) -> float:
        return self.since if self.resting else inf

    @property
    def upcoming(self) -> Moment | None:
        """The next event, if it is known and nothing moves until it comes."""
        still = self.moment.event is None or self._lull_ends() == self._length
        return self._queue[0] if self._queue and still else None

    def add(self, moments: Iterable[Moment]) -> None:
        for moment in moments:
            if moment.event is None:  # A take-back: the moves that are undone are not shown to the end.
                while self._queue and self._queue[-1].deal.number == moment.deal.number:
                    self._queue.pop()
                self.skip()
            self._queue.append(moment)

    def skip(self) -> None:
        """End the event on show at the next `advance`, without its remaining sounds."""
        self._length = 0
        self._sounds = []

    def advance(self, now: float, pace: float) -> Moment | None:
        """Move on to `now`. Stop at the end of a deal or of the game, and return it, since it has its own screen.

        Of several deals that ended while the table was covered, only the last is stopped at.
        """
        while not self.resting:
            self.t = (now - self.since) / pace if pace and len(self._queue) < _BACKLOG else inf
            due = [cue for at, cue in self._sounds if at <= self.t]
            del self._sounds[: len(due)]
            if due:
                self._cue(due[0])
            if self.t < self._length:
                self.wakes_at = now if (lull := self._lull_ends()) is None else self.since + lull * pace
                return None
            self._begin(self._queue.popleft() if self._queue else self.moment._replace(event=None), now)
            if _has_own_screen(self.moment) and not any(isinstance(later.event, DealScored) for later in self._queue):
                return self.moment
        self.wakes_at = inf
        return None

    def _lull_ends(self) -> float | None:
        """If nothing moves just now, return how many seconds into the event that pause ends."""
        if isinstance(self.moment.event, Dealt) and self.t >= dealing_ends(self.moment.deal) + SPREAD:
            return self._length
        if isinstance(self.moment.event, TrickTaken) and self.t < TRICK_READING:
            return TRICK_READING
        return BID_SHOWN if isinstance(self.moment.event, Bid) and self.t >= BID_APPEARS else None

    def _begin(self, moment: Moment, now: float) -> None:
        self.before = self.moment
        self.moment = moment
        self.since = now
        self.t = 0.0
        self._length, self._sounds = script(moment)
