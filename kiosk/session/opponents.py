"""Asks the computer players for their moves, and holds each back for a believable moment."""

from concurrent.futures import Future
from math import inf
from random import Random
from typing import NamedTuple

from kiosk.bots.thinking import Thinking
from kiosk.game import Bid, DealScored, Level, Move, Play, SeatView, TrickTaken
from kiosk.session.table import Moment, Table, may_take_back_freely

# Seconds for which a computer player seems to think. A pair is the least and the most.
FORCED_PAUSE = 0.2  # When it has only one legal move.
CARD_PAUSE = (0.4, 0.8)
BID_PAUSE = (0.6, 1.1)
# A person may take a move back, with no mark on the game, until it is answered. The answer waits so many seconds.
SECOND_THOUGHTS = 1.6
_NEXT_FRAME = 0.001  # Seconds.
# Seconds that people on phones get to read these events, when the box has no animation to set the pace.
_READING: dict[type, float] = {TrickTaken: 1.6, DealScored: 6.0}


class _AskedMove(NamedTuple):
    """A move that a computer player has been asked for."""

    revision: int
    level: Level
    answer: Future[Move]
    pause: float


class Opponents:
    """These are the computer players at one table, whether its game is saved or not."""

    def __init__(self, table: Table, thinker: Thinking, random: Random) -> None:
        self.wakes_at = inf  # When a pause ends. A move that is still being thought of wakes the loop when it comes.
        self._table = table
        self._thinker = thinker
        self._random = random
        self._asked: _AskedMove | None = None
        self._hurried = False
        self._moved_at: float | None = None  # None until `advance` has seen the last move.
        self._reading = 0.0  # Seconds that people on phones need to take in the last move.
        self._second_thoughts = 0.0  # Seconds in which the last move may be taken back, before it is answered.
        table.listen(self._note_move)

    def advance(self, now: float, pace: float, at_rest_since: float | None) -> bool:
        """Make a move if its pause is over. Return True if it must be shown at once: hurried, or at the instant pace.

        `pace` multiplies every pause, so 0 is instant. The pause counts from `at_rest_since`, when the last animation
        ended. With None the table is not on the screen, and the game goes on only if people play on phones.
        """
        self.wakes_at = inf
        if self._table.question:  # The people are being asked to allow a take-back.
            return False
        if self._moved_at is None:
            self._moved_at = now
        if at_rest_since is None:
            if not any(self._table.match.phones):
                return False
            at_rest_since = self._moved_at + self._reading * pace
        pause = self.think()  # Thinking starts while the last card is still flying.
        if pause is None:
            return False
        hurried = self._hurried
        due = at_rest_since
        if not hurried:
            due = max(at_rest_since + pause * pace, self._moved_at + self._second_thoughts * pace)
        if now < due:
            self.wakes_at = due
            return False
        if not self.move():
            return False
        self._hurried = False
        self.wakes_at = now + _NEXT_FRAME  # The move's animation starts in the next frame.
        return hurried or not pace

    def hurry(self) -> None:
        """Skip the pause before the move that is being thought of."""
        self._hurried = self.think() is not None

    def think(self) -> float | None:
        """If a computer player is to move, set it thinking, and say for how many seconds it should seem to."""
        seat = self._table.turn
        level = None if seat is None else self._table.match.players[seat].level
        if self._asked and (self._asked.revision, self._asked.level) != (self._table.revision, level):
            self.stop()
        if self._asked is None and seat is not None and level is not None:
            view = self._table.view(seat)
            answer = self._thinker.ask_move(view, level, self._random.getrandbits(32))
            self._asked = _AskedMove(self._table.revision, level, answer, self._pause(view))
        return self._asked.pause if self._asked else None

    def move(self) -> bool:
        """Make the move that has been thought of, if it is ready."""
        asked = self._asked
        if asked is None or not asked.answer.done():
            return False
        self._asked = None
        return self._table.submit(asked.answer.result(), asked.revision)

    def stop(self) -> None:
        """Cancel the move that is being thought of."""
        if self._asked:
            self._asked.answer.cancel()
        self._asked = None
        self._hurried = False

    def _note_move(self, moments: tuple[Moment, ...]) -> None:
        self._moved_at = None
        self._reading = sum(_READING.get(type(moment.event), 0) for moment in moments)
        move = moments[0].event  # The move comes first, and then what followed from it.
        free = isinstance(move, Bid | Play) and may_take_back_freely(self._table.match, move.seat)
        self._second_thoughts = SECOND_THOUGHTS if free else 0.0

    def _pause(self, view: SeatView) -> float:
        if len(view.legal_moves) == 1:
            return FORCED_PAUSE
        return self._random.uniform(*(BID_PAUSE if view.deal.bidding else CARD_PAUSE))
