"""What a table can ask of the computer players and the coach.

Each request is a series of short questions to the trained network, so that a long one can be interrupted.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future
from typing import Any, NamedTuple, TypeVar

from kiosk.background import at_once
from kiosk.bots import choose, needs_network
from kiosk.bots.advice import Decision, Hint, Mistake, Review
from kiosk.game import Game, Level, Move, SeatView
from kiosk.game.challenge import OPPONENT

_MOST_MISTAKES = 3  # In the review of a whole game.


class Question(NamedTuple):
    """One call of a method of `Trained`, which may run in another process."""

    method: str
    arguments: tuple[Any, ...]


T = TypeVar("T")
Questions = Generator[Question, Any, T]  # It yields questions, is sent their replies, and returns the result.


class Thinking(ABC):
    """The computer players and the coach, as a table sees them. A subclass decides where the thinking is done.

    Every future gets a result, unless it is cancelled: then no more work goes into it.
    """

    def ask_move(self, view: SeatView, level: Level, seed: int) -> Future[Move]:
        """A computer player's move. If the network is unavailable, `steady` makes it."""
        if not needs_network(view, level):
            return at_once(lambda: choose(view, level, seed))
        return self._answer(_ask("move", view, level, seed), lambda: choose(view, Level.STEADY, seed), urgent=True)

    def ask_hint(self, view: SeatView) -> Future[Hint | None]:
        """The coach's advice for the seat's move, or None if the coach is unavailable."""
        if not view.my_turn:
            return at_once(lambda: None)
        return self._answer(_ask("hint", view), lambda: None, urgent=True)

    def ask_review(self, game: Game, seat: int, deal: int | None) -> Future[Review | None]:
        """The seat's mistakes in one deal or, with no deal, the game's few costliest. None if the coach is away."""
        return self._answer(review(game, seat, deal), lambda: None, urgent=False)

    def ask_par(self, game: Game, seat: int) -> Future[Game | None]:
        """The daily challenge as `master` ends it with no time limit, or None if the network is unavailable."""
        return self._answer(_par(game, seat), lambda: None, urgent=False)

    @property
    @abstractmethod
    def pid(self) -> int | None:
        """The id of the process that thinks, while there is one."""

    @abstractmethod
    def close(self) -> None:
        """Stop thinking, and end any thread and process."""

    @abstractmethod
    def _answer(self, asking: Questions[T], fallback: Callable[[], T], urgent: bool) -> Future[T]:
        """The result of the questions, or of `fallback` if they cannot be put. Urgent ones go before the others."""


def _ask(method: str, *arguments: object) -> Questions[Any]:
    return (yield Question(method, arguments))


def review(game: Game, seat: int, deal: int | None) -> Questions[Review | None]:
    """The questions that find a seat's mistakes in one deal, or the costliest of the whole game."""
    made = list(decisions(game, seat, deal))
    mistakes: list[Mistake] = []
    for index in (yield from _ask("suspects", made)):
        better = yield from _ask("advised", made[index].view)
        if better != made[index].played and (mistake := (yield from _ask("judged", made[index], better))):
            mistakes.append(mistake)
    mistakes.sort(key=lambda mistake: -mistake.cost)
    return Review(tuple(mistakes if deal else mistakes[:_MOST_MISTAKES]))


def _par(game: Game, seat: int) -> Questions[Game | None]:
    """The questions that finish a game with `master` in that seat, against the daily challenge's opponents."""
    while game.turn is not None:
        view = game.view(game.turn)
        if view.seat == seat and needs_network(view, Level.MASTER):
            game = game.after((yield from _ask("unhurried_move", view)))
        else:
            game = game.after(choose(view, OPPONENT, 0))
    return game


def decisions(game: Game, seat: int, deal: int | None) -> Iterator[Decision]:
    """The seat's moves that had an alternative, in one deal or the whole game, each with what the seat knew then."""
    position = game.before_deal(deal or 1)
    for revision, played in enumerate(game.deals[deal - 1].moves if deal else game.moves, position.revision):
        if played.seat == seat and len((view := position.view(seat)).legal_moves) > 1:
            yield Decision(revision, view, played)
        position = position.after(played)
