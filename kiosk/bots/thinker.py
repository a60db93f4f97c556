"""Runs the computer players and the coach in another process. No call blocks, and every answer arrives."""

import logging
import os
import pickle
import select
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from pathlib import Path
from typing import Any, NamedTuple

from kiosk import background
from kiosk.background import at_once
from kiosk.bots import ONE_THREAD
from kiosk.bots.thinking import Question, T, Thinking
from kiosk.resources import WEIGHTS, resource

log = logging.getLogger(__name__)

THINKING_SECONDS = 1.2  # After this the search starts no new round.
FIRST_REST = 5.0  # Seconds before a failed process is started again. The wait doubles with each failure.
LONGEST_REST = 900.0
_LOOK_EVERY = 0.005  # Seconds between looks for urgent work, while an unhurried question is being answered.


class ThinkingFailed(Exception):
    """The process died, hung or reported an error."""


def worker_command(weights: Path) -> list[str]:
    return background.module_command("kiosk.bots.worker", weights, THINKING_SECONDS)


class _Worker:
    """The parent's end of the thinking process. It starts the process, asks it, and gives up on it."""

    def __init__(self, command: Sequence[str]) -> None:
        from multiprocessing.connection import Pipe  # Slow to import, and the first picture does not need it.

        stdin, self._questions = Pipe(duplex=False)
        self._replies, stdout = Pipe(duplex=False)
        with stdin, stdout:
            self._child = background.start(command, stdin.fileno(), stdout.fileno(), env=ONE_THREAD)
        # A reply is short enough to arrive whole, so a part of one is a fault, and is not waited on.
        os.set_blocking(self._replies.fileno(), False)
        self.pid = self._child.pid

    def ask(self, question: Question, patience: float, may_go_on: Callable[[], bool] | None) -> Any:
        """Put a question, and wait for its reply.

        With `may_go_on`, the question has all the time it needs while that holds, and is then interrupted.
        """
        self._send(tuple(question))
        while may_go_on and not self._replies.poll(_LOOK_EVERY):
            if not may_go_on():
                self._send(None)
                break
        return self.reply(patience)

    def reply(self, patience: float) -> Any:
        """Wait for the next reply. The first comes unasked, and says that the process is ready."""
        if not self._replies.poll(patience):
            raise ThinkingFailed(f"it gave no answer in {patience:g} s")
        try:
            fault, value = pickle.loads(self._replies.recv_bytes(maxlength=select.PIPE_BUF))
        except EOFError:
            raise self._death() from None
        except OSError as error:
            raise ThinkingFailed(f"its answer made no sense ({error})") from error
        if fault:
            raise ThinkingFailed(fault)
        return value

    def kill(self) -> None:
        """End the process. Any thread may call this: whoever waits for a reply gets ThinkingFailed."""
        background.kill(self._child)

    def close(self) -> None:
        self.kill()
        self._child.wait()
        self._questions.close()
        self._replies.close()

    def _send(self, message: object) -> None:
        try:
            self._questions.send(message)
        except BrokenPipeError:
            raise self._death() from None

    def _death(self) -> ThinkingFailed:
        """Make sure that the process has ended, and return the error that reports it."""
        self.kill()
        return ThinkingFailed(f"it ended with status {self._child.wait()}")


class Patience(NamedTuple):
    """The seconds after which the thinking process counts as hung."""

    to_start: float = 10.0
    to_answer: float = 5.0


class _Job(NamedTuple):
    """A question that waits for its answer."""

    question: Question
    fallback: Callable[[], Any]
    urgent: bool
    future: Future[Any]

    def finish(self, value: Any) -> None:
        # The future is marked as running only now, because a running one cannot be cancelled.
        if self.future.set_running_or_notify_cancel():
            self.future.set_result(value)


class Thinker(Thinking):
    """The box's thinker has a thread put the questions to a process, and call `wake` when a result is ready."""

    def __init__(
        self,
        wake: Callable[[], None],
        command: Sequence[str] | None = None,
        patience: Patience = Patience(),  # noqa: B008
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._wake = wake
        self._command = command
        self._patience = patience
        self._clock = clock
        self._changed = threading.Condition()
        self._urgent: deque[_Job] = deque()
        self._unhurried: deque[_Job] = deque()
        self._closed = False
        self._thread: threading.Thread | None = None
        self._process: _Worker | None = None
        self._rest = 0.0  # Seconds to wait before restarting a failed process, or zero while all is well.
        self._rest_ends = 0.0

    @property
    def pid(self) -> int | None:
        process = self._process
        return process.pid if process else None

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify()
            if process := self._process:
                process.kill()
        if self._thread:
            self._thread.join()

    def _answer(self, question: Question, fallback: Callable[[], T], urgent: bool) -> Future[T]:
        job = _Job(question, fallback, urgent, Future())
        with self._changed:
            if self._closed:
                return at_once(fallback)
            (self._urgent if urgent else self._unhurried).append(job)
            self._changed.notify()
            if self._thread is None:
                self._thread = threading.Thread(target=self._work, name="thinker", daemon=True)
                self._thread.start()
        return job.future

    def _work(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._urgent or self._unhurried or self._closed)
                queue = self._urgent or self._unhurried
            if not queue:
                break
            if self._step(queue[0]):
                queue.popleft()
                if not self._closed:
                    self._wake()
        self._stop_process()

    def _step(self, job: _Job) -> bool:
        """Put the job's question, and return whether the job is finished. One that was interrupted is put again."""
        resting = self._process is None and self._rest and self._clock() < self._rest_ends
        if job.future.cancelled() or self._closed or resting:
            job.finish(job.fallback())
            return True
        try:
            reply = self._ask(job.question, job.urgent)
        except Exception as fault:  # Whatever it is, the game goes on.
            self._recover(fault)
            reply = job.fallback()
        else:
            if reply is None and not job.urgent:  # It gave way to an urgent question.
                return False
        job.finish(reply)
        return True

    def _ask(self, question: Question, urgent: bool) -> Any:
        if self._process is None:
            self._process = _Worker(self._command or worker_command(resource(WEIGHTS)))
            if self._closed:  # `close` came too early to see this process.
                self._process.kill()
            self._process.reply(self._patience.to_start)
        reply = self._process.ask(question, self._patience.to_answer, None if urgent else lambda: not self._urgent)
        if self._rest:
            log.info("The thinking process works again.")
            self._rest = 0.0
        return reply

    def _recover(self, fault: Exception) -> None:
        """End the failed process, and set how long to wait before starting another."""
        self._stop_process()
        if not (self._rest or self._closed):
            log.error("The thinking process failed, so steady plays for expert and master until it is back: %s", fault)
        self._rest = min(2 * self._rest or FIRST_REST, LONGEST_REST)
        self._rest_ends = self._clock() + self._rest

    def _stop_process(self) -> None:
        process = self._process
        self._process = None
        if process:
            process.close()
