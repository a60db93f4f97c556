"""The box's front to the computer players. No call blocks, and every answer arrives, whatever goes wrong."""

import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from kiosk.bots import WEIGHTS, choose, needs_network
from kiosk.bots.answer import Answer
from kiosk.game import Game, Level, Move, SeatView
from kiosk.logs import logger
from kiosk.resources import resource

if TYPE_CHECKING:  # The first picture does not wait for these.
    from kiosk.bots.advice import Hint, Review
    from kiosk.bots.errands import Errand, Question
    from kiosk.bots.process import Process

log = logger(__name__)
T = TypeVar("T")

FIRST_REST, LONGEST_REST = 5.0, 900.0  # Seconds before a failed process is started again; it doubles each time.


class Patience(NamedTuple):
    """Seconds after which the process counts as hung."""

    to_start: float = 10.0
    to_answer: float = 5.0


class _Job:
    def __init__(self, errand: "Errand[Any]", fallback: Callable[[], Any]) -> None:
        self.errand = errand
        self.fallback = fallback
        self.answer = Answer[Any]()
        self.reply: Any = None  # To the errand's last question.


class Thinker:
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

    def move(self, view: SeatView, level: Level, seed: int) -> Answer[Move]:
        from kiosk.bots import errands

        if not needs_network(view, level):
            return Answer[Move]().give(choose(view, level, seed))
        return self._queue(self._urgent, errands.move(view, level, seed), lambda: choose(view, Level.STEADY, seed))

    def hint(self, view: SeatView) -> "Answer[Hint | None]":
        from kiosk.bots import errands

        if not view.my_turn:
            return Answer["Hint | None"]().give(None)
        return self._queue(self._urgent, errands.hint(view), lambda: None)

    def review(self, game: Game, seat: int) -> "Answer[Review | None]":
        from kiosk.bots import errands

        return self._queue(self._reviews, errands.review(game, seat), lambda: None)

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify()
            if process := self._process:
                process.kill()
        if self._thread:
            self._thread.join()

    def _queue(self, queue: deque[_Job], errand: "Errand[T]", fallback: Callable[[], T]) -> Answer[T]:
        job = _Job(errand, fallback)
        with self._changed:
            if self._closed:
                return job.answer.give(fallback())
            queue.append(job)
            self._changed.notify()
            if self._thread is None:
                self._thread = threading.Thread(target=self._work, name="thinker", daemon=True)
                self._thread.start()
        return job.answer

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
            if not (job.answer.cancelled or self._closed or resting):
                job.reply = self._ask(job.errand.send(job.reply))
                return False
        except StopIteration as finished:
            job.answer.give(finished.value)
            return True
        except Exception as fault:  # Whatever it is, the game goes on.
            self._recover(fault)
        job.answer.give(job.fallback())
        return True

    def _ask(self, question: "Question") -> Any:
        from kiosk.bots.process import Process, worker_command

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
