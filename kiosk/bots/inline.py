"""A stand-in for the Thinker, with no thread and no process."""

from typing import TypeVar

from kiosk.bots import choose, errands, needs_network, use_one_thread
from kiosk.bots.advice import Hint, Review
from kiosk.bots.answer import Answer
from kiosk.bots.errands import Errand
from kiosk.game import Game, Level, Move, SeatView

T = TypeVar("T")


class InlineThinker:
    """Answers at once and with little work, for tests and the gallery. Its coach and top levels load numpy."""

    pid: int | None = None

    def move(self, view: SeatView, level: Level, seed: int) -> Answer[Move]:
        if not needs_network(view, level):
            return Answer[Move]().give(choose(view, level, seed))
        return self._run(errands.move(view, level, seed), choose(view, Level.STEADY, seed))

    def hint(self, view: SeatView) -> Answer[Hint | None]:
        return self._run(errands.hint(view), None) if view.my_turn else Answer[Hint | None]().give(None)

    def review(self, game: Game, seat: int) -> Answer[Review | None]:
        return self._run(errands.review(game, seat), None)

    def close(self) -> None:
        pass

    def _run(self, errand: Errand[T], fallback: T) -> Answer[T]:
        use_one_thread()
        from kiosk.bots.master import SLIGHT
        from kiosk.bots.trained import Trained, shipped_network

        if (network := shipped_network()) is None:
            return Answer[T]().give(fallback)
        trained, reply = Trained(network, SLIGHT), None
        while True:
            try:
                method, arguments = errand.send(reply)
            except StopIteration as finished:
                return Answer[T]().give(finished.value)
            reply = getattr(trained, method)(*arguments)
