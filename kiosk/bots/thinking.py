"""What a table can ask of the computer players and the coach. A request becomes a question to the trained network."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, NamedTuple, TypeVar

from kiosk.background import at_once
from kiosk.bots import choose, needs_network
from kiosk.bots.advice import Hint
from kiosk.bots.verdict import Costs
from kiosk.game import Level, Move, SeatView


class Question(NamedTuple):
    """One call of a method of `Trained`, which may run in another process."""

    method: str
    arguments: tuple[Any, ...]


T = TypeVar("T")


class Thinking(ABC):
    """The computer players and the coach, as a table sees them. A subclass decides where the thinking is done.

    Every future gets a result, unless it is cancelled: then no more work goes into it.
    """

    def ask_move(self, view: SeatView, level: Level, seed: int) -> Future[Move]:
        """A computer player's move. If the network is unavailable, `steady` makes it."""
        if not needs_network(view, level):
            return at_once(lambda: choose(view, level, seed))
        question = Question("move", (view, level, seed))
        return self._answer(question, lambda: choose(view, Level.STEADY, seed), urgent=True)

    def ask_hint(self, view: SeatView) -> Future[Hint | None]:
        """The coach's advice for the seat's move, or None if the coach is unavailable."""
        if not view.my_turn:
            return at_once(lambda: None)
        return self._answer(Question("hint", (view,)), lambda: None, urgent=True)

    def ask_reason(self, view: SeatView, better: Move, played: Move) -> Future[Hint | None]:
        """Why one move would have been better than another, or None if the coach is unavailable."""
        return self._answer(Question("reason", (view, better, played)), lambda: None, urgent=True)

    def ask_costs(self, view: SeatView) -> Future[Costs | None]:
        """What each of the seat's moves gives away, or None if the network is unavailable. It delays nothing else."""
        if not needs_network(view, Level.MASTER):
            return at_once(lambda: None)
        return self._answer(Question("costs", (view,)), lambda: None, urgent=False)

    @property
    @abstractmethod
    def pid(self) -> int | None:
        """The id of the process that thinks, while there is one."""

    @abstractmethod
    def close(self) -> None:
        """Stop thinking, and end any thread and process."""

    @abstractmethod
    def _answer(self, question: Question, fallback: Callable[[], T], urgent: bool) -> Future[T]:
        """The question's answer, or the result of `fallback` if it cannot be put. Urgent ones go before the others."""
