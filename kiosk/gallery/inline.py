"""A stand-in for the Thinker, with no thread and no process."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import cast

from kiosk.background import at_once
from kiosk.bots import use_one_thread
from kiosk.bots.thinking import Question, T, Thinking


class _LazyFuture(Future[T]):
    """A future whose work is done only when it is first asked for, since most games in tests are never reviewed."""

    def __init__(self, work: Callable[[], T]) -> None:
        super().__init__()
        self._work = work

    def done(self) -> bool:
        if not super().done():
            self.set_result(self._work())
        return True

    def result(self, timeout: float | None = None) -> T:
        self.done()
        return super().result()


class InlineThinker(Thinking):
    """A thinker that answers at once and with little work, for tests and the gallery. It loads numpy."""

    @property
    def pid(self) -> None:
        return None

    def close(self) -> None:
        pass

    def _answer(self, question: Question, fallback: Callable[[], T], urgent: bool) -> Future[T]:
        work = partial(self._think, question, fallback)
        return at_once(work) if urgent else _LazyFuture(work)

    def _think(self, question: Question, fallback: Callable[[], T]) -> T:
        use_one_thread()
        from kiosk.bots.master import SLIGHT
        from kiosk.bots.trained import Trained, shipped_network

        if (network := shipped_network()) is None:
            return fallback()
        answer = getattr(Trained(network, SLIGHT), question.method)
        return cast(T, answer(*question.arguments))
