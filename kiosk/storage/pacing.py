"""When the writer works: in a thread of its own, or only while somebody waits for it."""

import threading
from collections.abc import Callable

from kiosk.storage.writer import Writer

RETRY_SECONDS = 3.0
CHECK_PAUSE_SECONDS = 0.02  # Between older volumes, so that checking them is never felt.


class OnDemand:
    def __init__(self, writer: Writer) -> None:
        self._writer = writer

    def work_until(self, done: Callable[[], bool], timeout: float | None) -> bool:
        while not done() and self._writer.step():
            pass
        return done()

    def close(self, timeout: float | None) -> None:
        self._writer.wind_up()


class InBackground:
    """With nothing to do, the thread sleeps until a change wakes it."""

    def __init__(self, writer: Writer, lock: threading.Condition) -> None:
        self._writer, self._lock = writer, lock
        self._hurry = False  # Try at once, even after a failure.
        self._closing = False
        self._begun = 0  # Steps...
        self._failed = 0  # ...and the last of them that failed.
        self._thread = threading.Thread(target=self._run, name="store", daemon=True)
        self._thread.start()

    def work_until(self, done: Callable[[], bool], timeout: float | None) -> bool:
        with self._lock:
            begun = self._begun
            if not done() and not self._closing:
                self._hurry = True
                self._lock.notify_all()
                self._lock.wait_for(lambda: done() or self._failed > begun or self._closing, timeout)
            return done()

    def close(self, timeout: float | None) -> None:
        with self._lock:
            self._closing = True
            self._lock.notify_all()
        self._thread.join(timeout)

    def _run(self) -> None:
        writer, lock = self._writer, self._lock
        while not self._closing:
            with lock:
                self._begun, self._hurry = self._begun + 1, False
            worked = writer.step()
            with lock:
                self._failed = self._failed if worked else self._begun
                lock.notify_all()
                if worked:
                    pause = None if writer.checked else CHECK_PAUSE_SECONDS
                    lock.wait_for(lambda: self._hurry or self._closing or not writer.idle, pause)
                else:
                    lock.wait_for(lambda: self._hurry or self._closing, RETRY_SECONDS)
        writer.wind_up()
