"""Forwarder: use `kiosk.background` and `kiosk.hardware.system`."""

import logging
from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic

from kiosk.background import T, in_background
from kiosk.hardware.machine import Refused
from kiosk.hardware.system import STICKS, PowerRequest, ask_for_power, find_stick

__all__ = ["STICKS", "Job", "PowerRequest", "T", "ask_for_power", "find_stick", "log"]

log = logging.getLogger(__name__)


class Job(Generic[T]):
    """Forwarder: use `kiosk.background.in_background`. Once `done`, it has a `value` or an `error`."""

    def __init__(self, work: Callable[[], T], when_done: Callable[[], None]) -> None:
        self.done = False
        self.value: T | None = None
        self.error: str | None = None

        def finish(future: Future[T]) -> None:
            if (error := future.exception()) is None:
                self.value = future.result()
            else:
                self.error = str(error) or type(error).__name__
            self.done = True
            when_done()

        in_background(work, lambda: None, (Refused, OSError)).add_done_callback(finish)
