"""Work that is done away from the drawing thread: in another thread, or in a child process.

Work in a thread gives a `Future`. Whatever the work raises is logged, and becomes the future's exception.
The child processes are the computer players, the phones' server and the picture converter.
"""

import gc
import logging
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from concurrent.futures import Executor, Future
from contextlib import contextmanager, suppress
from pathlib import Path
from subprocess import Popen
from typing import TypeVar

log = logging.getLogger(__name__)

T = TypeVar("T")
Expected = tuple[type[Exception], ...]  # Exceptions that are not bugs, and are logged without a traceback.
Steps = Generator[None, None, T]  # Long work that pauses now and then, so that its thread can do more urgent work.


def module_command(module: str, *arguments: object) -> list[str]:
    """The command that runs a module of this package. With -P, nothing is imported from the working folder."""
    return [sys.executable, "-P", "-m", module, *map(str, arguments)]


def start(
    command: Sequence[str], stdin: int, stdout: int, stderr: int | None = None, env: Mapping[str, str] | None = None
) -> Popen[bytes]:
    """Start a child that imports this very copy of the package. Its own process group spares it a Ctrl-C."""
    search_path = os.pathsep.join(filter(None, (str(Path(__file__).parents[1]), os.environ.get("PYTHONPATH"))))
    environment = {**os.environ, **(env or {}), "PYTHONPATH": search_path}
    return Popen(command, stdin=stdin, stdout=stdout, stderr=stderr, env=environment, process_group=0)


def kill(child: Popen[bytes]) -> None:
    """Kill a child, together with whatever it has started. Safe from any thread."""
    if child.returncode is None:
        with suppress(ProcessLookupError, PermissionError):  # It has just ended; macOS then gives the latter.
            os.killpg(child.pid, signal.SIGKILL)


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


def all_at_once(steps: Steps[T]) -> T:
    """Runs the steps with no pause, and returns their result."""
    while True:
        try:
            next(steps)
        except StopIteration as end:
            result: T = end.value
            return result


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


@contextmanager
def without_garbage_collection() -> Iterator[None]:
    """Pause the collector for work that makes many lasting objects, which it would search again and again in vain."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
