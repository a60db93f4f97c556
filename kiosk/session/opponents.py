"""Asks the computer players for their moves, and holds each back for a believable moment."""

from concurrent.futures import Future
from math import inf
from random import Random
from typing import NamedTuple

from kiosk.bots.thinking import Thinking
from kiosk.game import Bid, DealScored, Level, Move, Play, SeatView, TrickTaken
from kiosk.session.table import Moment, Table, may_take_back_freely

FORCED_PAUSE = 0.2
CARD_PAUSE = (0.4, 0.8)
BID_PAUSE = (0.6, 1.1)
SECOND_THOUGHTS = 1.6  # Seconds after a person's move in which no computer player ends their free take-back.
_NEXT_FRAME = 0.001  # Seconds.
# Seconds that people on phones get to take these in, when the box has no animation to set the pace.
_READING: dict[type, float] = {TrickTaken: 1.6, DealScored: 6.0}


class _Question(NamedTuple):
    """This is a move that a computer player has been asked for."""

    revision: int
    level: Level
    answer: Future[Move]
    pause: float


class Opponents:
    """The computer players at one table. Every table that has any, saved or not, is run by this class."""

    def __init__(self, table: Table, thinker: Thinking, random: Random) -> None:
        self.wakes_at = inf  # When `advance` next has something to do. The thinker wakes the loop by itself.
        self._table = table
        self._thinker = thinker
        self._random = random
        self._question: _Question | None = None
        self._hurried = False
        self._moved_at: float | None = None  # None until `advance` has seen the last move.
        self._reading = 0.0  # Seconds that people on phones need to take in the last move.
        self._second_thoughts = 0.0  # Seconds in which the last move may be taken back in peace.
        table.listen(self._note_move)

    def advance(self, now: float, pace: float, at_rest_since: float | None) -> bool:
        """Make a move if its pause is over, and return True if that move is to be shown in this very frame.

        The pause counts from `at_rest_since`, when the picture caught up with the game. With None the table is not
        on the screen, and the game goes on only if people play on phones.
        """
        self.wakes_at = inf
        if self._table.question:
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
        self.wakes_at = now + _NEXT_FRAME  # Until then, the screen can prepare the move's picture.
        return hurried or not pace

    def hurry(self) -> None:
        """Skip the pause before the move that is being thought of."""
        self._hurried = self.think() is not None

    def think(self) -> float | None:
        """If a computer player is to move, set it thinking, and say for how many seconds it should seem to."""
        seat = self._table.turn
        level = None if seat is None else self._table.match.players[seat].level
        if self._question and (self._question.revision, self._question.level) != (self._table.revision, level):
            self.stop()
        if self._question is None and seat is not None and level is not None:
            view = self._table.view(seat)
            answer = self._thinker.ask_move(view, level, self._random.getrandbits(32))
            self._question = _Question(self._table.revision, level, answer, self._pause(view))
        return self._question.pause if self._question else None

    def move(self) -> bool:
        """Make the move that has been thought of, if it is ready."""
        question = self._question
        if question is None or not question.answer.done():
            return False
        self._question = None
        return self._table.submit(question.answer.result(), question.revision)

    def stop(self) -> None:
        if self._question:
            self._question.answer.cancel()
        self._question = None
        self._hurried = False

    def _note_move(self, moments: tuple[Moment, ...]) -> None:
        self._moved_at = None
        self._reading = sum(_READING.get(type(moment.event), 0) for moment in moments)
        move = moments[0].event
        free = isinstance(move, Bid | Play) and may_take_back_freely(self._table.match, move.seat)
        self._second_thoughts = SECOND_THOUGHTS if free else 0.0

    def _pause(self, view: SeatView) -> float:
        if len(view.legal_moves) == 1:
            return FORCED_PAUSE
        return self._random.uniform(*(BID_PAUSE if view.deal.bidding else CARD_PAUSE))
