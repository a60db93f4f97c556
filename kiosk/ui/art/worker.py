"""Forwarder: use `concurrent.futures.ThreadPoolExecutor`."""

import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from kiosk.background import in_turn

log = logging.getLogger(__name__)


class Worker:
    def __init__(self, name: str) -> None:
        self._executor = ThreadPoolExecutor(1, name)
        self._last = in_turn(self._executor, lambda: None)
        self._closed = False

    def add(self, job: Callable[[], None]) -> None:
        if not self._closed:
            self._last = in_turn(self._executor, job)

    @property
    def has_queue(self) -> bool:
        return not (self._last.running() or self._last.done())

    def wait(self) -> None:
        if self._closed:
            self._executor.shutdown()
        else:
            self._last.result()

    def close(self) -> None:
        self._closed = True
        self._executor.shutdown(wait=False, cancel_futures=True)
