"""The box's front to the computer players. No call blocks, and every answer arrives, whatever goes wrong."""

import logging
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from kiosk.background import at_once
from kiosk.bots import choose, needs_network, questions
from kiosk.bots.advice import Hint, Review
from kiosk.bots.process import Process, worker_command
from kiosk.bots.questions import Question, Questions
from kiosk.game import Game, Level, Move, SeatView
from kiosk.resources import WEIGHTS, resource

log = logging.getLogger(__name__)
T = TypeVar("T")

FIRST_REST, LONGEST_REST = 5.0, 900.0  # Seconds before a failed process is started again; it doubles each time.


class Patience(NamedTuple):
    """Seconds after which the process counts as hung."""

    to_start: float = 10.0
    to_answer: float = 5.0


@dataclass
class _Job:
    asking: Questions[Any]
    fallback: Callable[[], Any]
    future: Future[Any] = field(default_factory=Future)
    reply: Any = None  # To the last question.

    def finish(self, value: Any) -> None:
        # Only now does the future count as running, for a running one could not be cancelled.
        if self.future.set_running_or_notify_cancel():
            self.future.set_result(value)


class BaseThinker:
    """What to ask of the network, and what stands in when there is no answer. A subclass gets the answers."""

    def ask_move(self, view: SeatView, level: Level, seed: int) -> Future[Move]:
        if not needs_network(view, level):
            return at_once(lambda: choose(view, level, seed))
        return self._answer(questions.move(view, level, seed), lambda: choose(view, Level.STEADY, seed))

    def ask_hint(self, view: SeatView) -> Future[Hint | None]:
        if not view.my_turn:
            return at_once(lambda: None)
        return self._answer(questions.hint(view), lambda: None)

    def ask_review(self, game: Game, seat: int, *, deal: int | None = None) -> Future[Review | None]:
        return self._answer(questions.review(game, seat, deal), lambda: None, urgent=False)

    def ask_par(self, game: Game, seat: int) -> Future[Game | None]:
        return self._answer(questions.par(game, seat), lambda: None, urgent=False)

    def _answer(self, asking: Questions[T], fallback: Callable[[], T], urgent: bool = True) -> Future[T]:
        raise NotImplementedError


class Thinker(BaseThinker):
    """A thread of its own talks to the thinking process. `wake` is called from it whenever an answer is done."""

    def __init__(
        self,
        wake: Callable[[], None],
        command: Sequence[str] | None = None,
        patience: Patience = Patience(),  # noqa: B008
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._wake, self._command, self._patience, self._clock = wake, command, patience, clock
        self._changed = threading.Condition()
        self._urgent: deque[_Job] = deque()
        self._reviews: deque[_Job] = deque()
        self._closed = False
        self._thread: threading.Thread | None = None
        self._process: Process | None = None
        self._rest = 0.0  # Zero while all is well.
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

    def _answer(self, asking: Questions[T], fallback: Callable[[], T], urgent: bool = True) -> Future[T]:
        job = _Job(asking, fallback)
        with self._changed:
            if self._closed:
                return at_once(fallback)
            (self._urgent if urgent else self._reviews).append(job)
            self._changed.notify()
            if self._thread is None:
                self._thread = threading.Thread(target=self._work, name="thinker", daemon=True)
                self._thread.start()
        return job.future

    def _work(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._urgent or self._reviews or self._closed)
                queue = self._urgent or self._reviews
            if not queue:
                break
            if self._step(queue[0]):
                queue.popleft()
                if not self._closed:
                    self._wake()
        self._stop_process()

    def _step(self, job: _Job) -> bool:
        """Put one question of the job; say whether it is finished."""
        resting = self._process is None and self._rest and self._clock() < self._rest_ends
        try:
            if not (job.future.cancelled() or self._closed or resting):
                job.reply = self._ask(job.asking.send(job.reply))
                return False
        except StopIteration as finished:
            job.finish(finished.value)
            return True
        except Exception as fault:  # Whatever it is, the game goes on.
            self._recover(fault)
        job.finish(job.fallback())
        return True

    def _ask(self, question: Question) -> Any:
        if self._process is None:
            self._process = Process(self._command or worker_command(resource(WEIGHTS)))
            if self._closed:  # `close` came too early to see this process.
                self._process.kill()
            self._process.reply(self._patience.to_start)
        reply = self._process.ask(question, self._patience.to_answer)
        if self._rest:
            log.info("The thinking process works again.")
            self._rest = 0.0
        return reply

    def _recover(self, fault: Exception) -> None:
        self._stop_process()
        if not (self._rest or self._closed):
            log.error("The thinking process failed, so steady plays for expert and master until it is back: %s", fault)
        self._rest = min(2 * self._rest or FIRST_REST, LONGEST_REST)
        self._rest_ends = self._clock() + self._rest

    def _stop_process(self) -> None:
        process, self._process = self._process, None
        if process:
            process.close()
