"""Forwarder: use `kiosk.bots.thinking.Thinking`, whose answers are futures."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, Protocol, TypeVar

from kiosk.bots.advice import Hint, Review
from kiosk.game import Game, Level, Move, SeatView

T = TypeVar("T")


class Answer(Generic[T]):
    """A value that may still be on its way. Read `value` only once `done`."""

    value: T

    def __init__(self) -> None:
        self.done = False
        self.cancelled = False
        self._future: Future[T] | None = None

    @staticmethod
    def following(future: Future[T], if_cancelled: Callable[[], T]) -> "Answer[T]":
        answer = Answer[T]()
        answer._future = future
        future.add_done_callback(lambda _: answer.give(if_cancelled() if future.cancelled() else future.result()))
        return answer

    def give(self, value: T) -> "Answer[T]":
        self.value = value
        self.done = True
        return self

    def cancel(self) -> None:
        """Say that the value is no longer wanted, so that no more work goes into it."""
        self.cancelled = True
        if self._future:
            self._future.cancel()


class Thinking(Protocol):
    def move(self, view: SeatView, level: Level, seed: int) -> Answer[Move]: ...

    def hint(self, view: SeatView) -> Answer[Hint | None]:
        """None means that the coach is unavailable."""

    def review(self, game: Game, seat: int) -> Answer[Review | None]:
        """None means that the coach is unavailable."""

    def close(self) -> None: ...

    @property
    def pid(self) -> int | None:
        """Of the process that thinks, while there is one."""
