"""The parent's end of the thinking process: starts it, asks it, and gives up on it."""

import os
import pickle
import select
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from kiosk.bots import ONE_THREAD
from kiosk.bots.questions import Question

THINKING_SECONDS = 1.2  # After this the search starts no new round.
_LONGEST_REPLY = select.PIPE_BUF


class Fault(Exception):
    """The process died, hung or reported an error."""


def worker_command(weights: Path) -> list[str]:
    return [sys.executable, "-P", "-m", "kiosk.bots.worker", str(weights), str(THINKING_SECONDS)]


class Process:
    def __init__(self, command: Sequence[str]) -> None:
        search_path = [str(Path(__file__).parents[2]), *filter(None, [os.environ.get("PYTHONPATH")])]
        environment = {**os.environ, **ONE_THREAD, "PYTHONPATH": os.pathsep.join(search_path)}
        # Its own process group keeps a Ctrl-C at the terminal from reaching it.
        self._child = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0, env=environment, process_group=0
        )
        assert self._child.stdin and self._child.stdout
        self._questions, self._replies = self._child.stdin, self._child.stdout
        self.pid = self._child.pid

    def ask(self, question: Question, patience: float) -> Any:
        try:
            self._questions.write(pickle.dumps(tuple(question)))
        except BrokenPipeError:
            raise self._death() from None
        return self.reply(patience)

    def reply(self, patience: float) -> Any:
        """The first reply comes unasked, and says that the process is ready."""
        waiting = select.poll()
        waiting.register(self._replies, select.POLLIN)
        if not waiting.poll(1000 * patience):
            raise Fault(f"it gave no answer in {patience:g} s")
        if not (data := self._replies.read(_LONGEST_REPLY)):
            raise self._death()
        fault, value = pickle.loads(data)
        if fault:
            raise Fault(fault)
        return value

    def kill(self) -> None:
        """Safe from any thread: whoever waits for a reply gets a Fault."""
        self._child.kill()

    def close(self) -> None:
        self.kill()
        self._child.wait()
        self._questions.close()
        self._replies.close()

    def _death(self) -> Fault:
        self.kill()
        return Fault(f"it ended with status {self._child.wait()}")
