"""Asks the computer players for their moves, and holds each back for a believable moment."""

from concurrent.futures import Future
from math import inf
from random import Random
from typing import NamedTuple

from kiosk.bots.thinking import Thinking
from kiosk.game import Level, Move, SeatView
from kiosk.session.table import Table

FORCED_PAUSE = 0.2
CARD_PAUSE = (0.4, 0.8)
BID_PAUSE = (0.6, 1.1)
_BEAT = 0.001  # Seconds: as good as "on the next frame".


class _Question(NamedTuple):
    revision: int
    level: Level
    answer: Future[Move]
    pause: float


class Opponents:
    def __init__(self, table: Table, thinker: Thinking, random: Random) -> None:
        self.wakes_at = inf  # When `advance` next has something to do. The thinker wakes the loop by itself.
        self._table = table
        self._thinker = thinker
        self._random = random
        self._question: _Question | None = None
        self._hurried = False

    def advance(self, now: float, pace: float, at_rest_since: float, not_before: float = -inf) -> bool:
        """Make a move if its pause, counted from `at_rest_since`, is over. True if it is to be shown in this frame."""
        self.wakes_at = inf
        pause = self.think()  # Thinking starts while the last move is still in the air.
        if pause is None:
            return False
        if now < (due := at_rest_since if self._hurried else max(at_rest_since + pause * pace, not_before)):
            self.wakes_at = due
            return False
        if not self.move():
            return False
        hurried, self._hurried = self._hurried, False
        self.wakes_at = now + _BEAT  # Otherwise the move's picture is prepared a frame before it is shown.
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
        self._question, self._hurried = None, False

    def _pause(self, view: SeatView) -> float:
        if len(view.legal_moves) == 1:
            return FORCED_PAUSE
        return self._random.uniform(*(BID_PAUSE if view.deal.bidding else CARD_PAUSE))
