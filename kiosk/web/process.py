"""Keeps the server's process running, and carries lines to and from it without ever holding up the caller.

In a thread of the drawing process, a flood would take the interpreter's lock from the table. The lines are JSON
and never pickles, because that process faces the network.
"""

import json
import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from subprocess import PIPE, Popen
from typing import IO

from kiosk import background
from kiosk.config import PhoneSettings
from kiosk.web.messages import NO_NEWS, STARTING, Bulletin, Request, ServerProblem, Status

log = logging.getLogger(__name__)

Hear = Callable[[Status | Request], None]

FIRST_PAUSE = 0.25  # Seconds before a restart. It doubles while the server keeps ending soon after its start.
LONGEST_PAUSE = 60.0
CLOSING_TIME = 2.0


class ServerProcess:
    """This runs the web server as a child process, and restarts it whenever it ends."""

    def __init__(self, settings: PhoneSettings, hear: Hear) -> None:
        """`hear` is called from another thread."""
        self._settings = settings
        self._hear = hear
        self._bulletin = NO_NEWS
        self._child: Popen[bytes] | None = None
        self._closed = False
        self._change = threading.Condition()
        self._keeper = threading.Thread(target=self._keep_running, name="phones-keeper", daemon=True)
        self._keeper.start()

    @property
    def pid(self) -> int | None:
        child = self._child
        return child.pid if child else None

    def post(self, bulletin: Bulletin) -> None:
        with self._change:
            self._bulletin = bulletin
            self._change.notify_all()

    def close(self) -> None:
        with self._change:
            self._closed = True
            self._change.notify_all()
        self._keeper.join(CLOSING_TIME)
        if child := self._child:
            background.kill(child)
            self._keeper.join(CLOSING_TIME)

    def _keep_running(self) -> None:
        pause = FIRST_PAUSE
        while not self._closed:
            began = time.monotonic()
            try:
                cause = f"exit status {self._run()}"
            except OSError as error:
                cause = str(error)
            if self._closed:
                return
            if time.monotonic() - began > LONGEST_PAUSE:
                pause = FIRST_PAUSE
            if pause == FIRST_PAUSE:
                log.warning("The phones' server stopped (%s), and is being restarted", cause)
            self._hear(STARTING._replace(problem=ServerProblem.STOPPED))
            with self._change:
                self._change.wait_for(lambda: self._closed, pause)
            pause = min(2 * pause, LONGEST_PAUSE)

    def _run(self) -> int:
        """Run the server until it ends, and return its exit status."""
        command = background.module_command("kiosk.web.server", self._settings.address, self._settings.port)
        # It ends when its input does, so also when this process is killed.
        child = background.start(command, PIPE, PIPE)
        assert child.stdin and child.stdout
        self._child = child
        writer = threading.Thread(target=self._write, args=(child.stdin,), name="phones-writer", daemon=True)
        writer.start()
        try:
            for line in child.stdout:
                kind, fields = json.loads(line)
                self._hear(Status(*fields) if kind == Status.__name__ else Request(*fields))
        except ValueError:  # It died in the middle of a line.
            background.kill(child)
        status = child.wait()
        with self._change:
            self._child = None
            self._change.notify_all()
        writer.join()
        child.stdout.close()
        return status

    def _write(self, pipe: IO[bytes]) -> None:
        sent = None
        with suppress(BrokenPipeError), pipe:
            while bulletin := self._next_after(sent):
                pipe.write(json.dumps(bulletin).encode() + b"\n")
                pipe.flush()
                sent = bulletin

    def _next_after(self, sent: Bulletin | None) -> Bulletin | None:
        """Wait for a newer bulletin and return it, or None when there will be no more."""
        with self._change:
            self._change.wait_for(lambda: self._bulletin is not sent or self._closed or self._child is None)
            return self._bulletin if self._child and self._bulletin is not sent else None
