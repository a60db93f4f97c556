"""A stand-in for the Thinker, with no thread and no process."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import cast

from kiosk.background import at_once
from kiosk.bots import use_one_thread
from kiosk.bots.thinking import Questions, T, Thinking


class InlineThinker(Thinking):
    """A thinker that answers at once and with little work, for tests and the gallery. It loads numpy."""

    @property
    def pid(self) -> None:
        return None

    def close(self) -> None:
        pass

    def _answer(self, asking: Questions[T], fallback: Callable[[], T], urgent: bool) -> Future[T]:
        return at_once(lambda: self._think(asking, fallback))

    def _think(self, asking: Questions[T], fallback: Callable[[], T]) -> T:
        use_one_thread()
        from kiosk.bots.master import SLIGHT
        from kiosk.bots.trained import Trained, shipped_network

        if (network := shipped_network()) is None:
            return fallback()
        trained = Trained(network, SLIGHT)
        reply = None
        while True:
            try:
                method, arguments = asking.send(reply)
            except StopIteration as finished:
                return cast(T, finished.value)
            reply = getattr(trained, method)(*arguments)
