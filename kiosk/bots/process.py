"""The parent's end of the thinking process: starts it, asks it, and gives up on it."""

import os
import pickle
import select
from collections.abc import Sequence
from multiprocessing.connection import Pipe
from pathlib import Path
from typing import Any

from kiosk import children
from kiosk.bots import ONE_THREAD
from kiosk.bots.questions import Question

THINKING_SECONDS = 1.2  # After this the search starts no new round.


class ThinkingFailed(Exception):
    """The process died, hung or reported an error."""


def worker_command(weights: Path) -> list[str]:
    return children.module_command("kiosk.bots.worker", weights, THINKING_SECONDS)


class Process:
    def __init__(self, command: Sequence[str]) -> None:
        (stdin, self._questions), (self._replies, stdout) = Pipe(duplex=False), Pipe(duplex=False)
        with stdin, stdout:
            self._child = children.start(command, stdin.fileno(), stdout.fileno(), env=ONE_THREAD)
        # A reply is short enough to arrive whole, so a part of one is a fault, and is not waited on.
        os.set_blocking(self._replies.fileno(), False)
        self.pid = self._child.pid

    def ask(self, question: Question, patience: float) -> Any:
        try:
            self._questions.send(tuple(question))
        except BrokenPipeError:
            raise self._death() from None
        return self.reply(patience)

    def reply(self, patience: float) -> Any:
        """The first reply comes unasked, and says that the process is ready."""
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
        """Safe from any thread: whoever waits for a reply gets a Fault."""
        children.kill(self._child)

    def close(self) -> None:
        self.kill()
        self._child.wait()
        self._questions.close()
        self._replies.close()

    def _death(self) -> ThinkingFailed:
        self.kill()
        return ThinkingFailed(f"it ended with status {self._child.wait()}")
