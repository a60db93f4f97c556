"""Keeps slow devices off the drawing thread."""

import logging
import threading
from collections.abc import Callable
from queue import Empty, SimpleQueue
from typing import Protocol

log = logging.getLogger(__name__)

Step = Callable[[], float]
"""Does a little work, and returns the seconds until it wants to be called again."""

_PAUSE_AFTER_A_FAULT = 5.0


class Runner(Protocol):
    def nudge(self) -> None:
        """Has the next step taken at once."""

    def stop(self) -> None: ...


class Worker:
    """A thread that takes one step after another."""

    def __init__(self, name: str, step: Step) -> None:
        self._go_on: SimpleQueue[bool] = SimpleQueue()
        self._thread = threading.Thread(target=self._work, args=(step,), name=name, daemon=True)
        self._thread.start()

    def nudge(self) -> None:
        self._go_on.put(True)

    def stop(self) -> None:
        self._go_on.put(False)
        self._thread.join(2)

    def _work(self, step: Step) -> None:
        logged = False
        while True:
            try:
                pause = step()
            except Exception:
                if not logged:
                    log.exception("A fault while looking after the %s", self._thread.name)
                logged, pause = True, _PAUSE_AFTER_A_FAULT
            try:
                if not self._go_on.get(timeout=pause):
                    return
            except Empty:
                pass
