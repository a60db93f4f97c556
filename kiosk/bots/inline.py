"""A stand-in for the Thinker, with no thread and no process."""

from concurrent.futures import Future
from typing import TypeVar, cast

from kiosk.background import at_once
from kiosk.bots import choose, needs_network, questions, use_one_thread
from kiosk.bots.advice import Hint, Review
from kiosk.bots.answer import Answer  # Forwarder
from kiosk.bots.questions import Questions
from kiosk.game import Game, Level, Move, SeatView

T = TypeVar("T")


class InlineThinker:
    """Answers at once and with little work, for tests and the gallery. Its coach and top levels load numpy."""

    pid: int | None = None

    def ask_move(self, view: SeatView, level: Level, seed: int) -> Future[Move]:
        if not needs_network(view, level):
            return at_once(lambda: choose(view, level, seed))
        return at_once(lambda: self._answer(questions.move(view, level, seed), choose(view, Level.STEADY, seed)))

    def ask_hint(self, view: SeatView) -> Future[Hint | None]:
        return at_once(lambda: self._answer(questions.hint(view), None) if view.my_turn else None)

    def ask_review(self, game: Game, seat: int) -> Future[Review | None]:
        return at_once(lambda: self._answer(questions.review(game, seat), None))

    def close(self) -> None:
        pass

    def _answer(self, asking: Questions[T], fallback: T) -> T:
        use_one_thread()
        from kiosk.bots.master import SLIGHT
        from kiosk.bots.trained import Trained, shipped_network

        if (network := shipped_network()) is None:
            return fallback
        trained, reply = Trained(network, SLIGHT), None
        while True:
            try:
                method, arguments = asking.send(reply)
            except StopIteration as finished:
                return cast(T, finished.value)
            reply = getattr(trained, method)(*arguments)

    def move(self, view: SeatView, level: Level, seed: int) -> Answer[Move]:
        """Forwarder: use `ask_move`."""
        return Answer.following(self.ask_move(view, level, seed), lambda: choose(view, Level.STEADY, seed))

    def hint(self, view: SeatView) -> Answer[Hint | None]:
        """Forwarder: use `ask_hint`."""
        return Answer.following(self.ask_hint(view), lambda: None)

    def review(self, game: Game, seat: int) -> Answer[Review | None]:
        """Forwarder: use `ask_review`."""
        return Answer.following(self.ask_review(game, seat), lambda: None)
