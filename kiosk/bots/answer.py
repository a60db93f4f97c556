"""What the table asks of the computer players, and how their answers arrive."""

from typing import TYPE_CHECKING, Generic, Protocol, TypeVar

from kiosk.game import Game, Level, Move, SeatView

if TYPE_CHECKING:
    from kiosk.bots.advice import Hint, Review

T = TypeVar("T")


class Answer(Generic[T]):
    """A value that may still be on its way. Read `value` only once `done`."""

    value: T

    def __init__(self) -> None:
        self.done = False
        self.cancelled = False

    def give(self, value: T) -> "Answer[T]":
        self.value = value
        self.done = True
        return self

    def cancel(self) -> None:
        """Say that the value is no longer wanted, so that no more work goes into it."""
        self.cancelled = True


class Thinking(Protocol):
    def move(self, view: SeatView, level: Level, seed: int) -> Answer[Move]: ...

    def hint(self, view: SeatView) -> "Answer[Hint | None]":
        """None means that the coach is unavailable."""

    def review(self, game: Game, seat: int) -> "Answer[Review | None]":
        """None means that the coach is unavailable."""

    def close(self) -> None: ...

    @property
    def pid(self) -> int | None:
        """Of the process that thinks, while there is one."""
