"""Work whose outcome is a `Future`. Whatever it raises is logged, and becomes the future's exception."""

import logging
import threading
from collections.abc import Callable
from concurrent.futures import Executor, Future
from typing import TypeVar

log = logging.getLogger(__name__)

T = TypeVar("T")
Expected = tuple[type[Exception], ...]  # These are no bugs, and are logged without a traceback.


def in_background(work: Callable[[], T], wake: Callable[[], object], expected: Expected = (OSError,)) -> Future[T]:
    """Runs `work` in a thread of its own, and calls `wake` once the future is done."""
    future: Future[T] = Future()
    future.add_done_callback(lambda _: wake())
    # Python waits for an executor's threads as it exits, and a read from a failing stick may never return.
    threading.Thread(target=_run, args=(work, future, expected), name="background", daemon=True).start()
    return future


def at_once(work: Callable[[], T], expected: Expected = (OSError,)) -> Future[T]:
    """Runs `work` now, and returns a future that is already done."""
    future: Future[T] = Future()
    _run(work, future, expected)
    return future


def in_turn(executor: Executor, work: Callable[[], object]) -> Future[object]:
    """Queues `work`, or drops it if the executor has been shut down."""
    try:
        return executor.submit(at_once, work)
    except RuntimeError:
        return at_once(lambda: None)


def _run(work: Callable[[], T], future: Future[T], expected: Expected) -> None:
    if not future.set_running_or_notify_cancel():
        return
    try:
        future.set_result(work())
    except expected as error:
        log.warning("Refused: %s", error)
        future.set_exception(error)
    except (Exception, SystemExit) as error:
        log.exception("A job failed")
        future.set_exception(error)
