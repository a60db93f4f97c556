"""Everything that the devices need from the operating system. Tests replace it with a made-up machine."""

import ctypes
import logging
import os
import subprocess
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any, NamedTuple, Protocol

log = logging.getLogger(__name__)

Step = Callable[[], float]
"""Does a little work, and returns the seconds until it wants to be called again."""

_PAUSE_AFTER_A_FAULT = 5.0


class Runner(Protocol):
    """Something that keeps calling a `Step`: a `Worker`, or a test's stand-in for one."""

    def nudge(self) -> None:
        """Take the next step at once."""

    def stop(self) -> None: ...


class Worker:
    """A thread that takes one step after another."""

    def __init__(self, name: str, step: Step) -> None:
        self._go_on: SimpleQueue[bool] = SimpleQueue()
        self._thread = threading.Thread(target=self._work, args=(step,), name=name, daemon=True)
        self._thread.start()

    def nudge(self) -> None:
        self._go_on.put(True)

    def stop(self) -> None:
        self._go_on.put(False)
        self._thread.join(2)

    def _work(self, step: Step) -> None:
        logged = False
        while True:
            try:
                pause = step()
            except Exception:
                if not logged:
                    log.exception("A fault while looking after the %s", self._thread.name)
                logged = True
                pause = _PAUSE_AFTER_A_FAULT
            try:
                if not self._go_on.get(timeout=pause):
                    return
            except Empty:
                pass


class SystemRefused(Exception):
    """A command of the system failed; the text is its own explanation."""


def _run(command: Sequence[str]) -> str:
    try:
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=30)
    except (OSError, subprocess.TimeoutExpired) as error:
        raise SystemRefused(str(error)) from error
    if done.returncode:
        raise SystemRefused(done.stderr.strip() or f"{command[0]} ended with status {done.returncode}")
    return done.stdout


def _mixer() -> Any:
    """pygame's mixer, with ALSA's own messages off: it prints one for every underrun, without end."""
    with suppress(OSError):
        # Any C function that ignores its arguments will do. A Python one would make the audio thread wait for the GIL.
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(ctypes.CDLL(None).getpid)
    return import_module("pygame.mixer")


class Machine(NamedTuple):
    """The operating system's files, clock, pins, mixer, commands and threads. Paths are relative to `root`."""

    root: Path = Path("/")
    clock: Callable[[], float] = time.monotonic
    gpio: Callable[[], Any] = lambda: import_module("RPi.GPIO")
    mixer: Callable[[], Any] = _mixer
    run: Callable[[Sequence[str]], str] = _run
    worker: Callable[[str, Step], Runner] = Worker

    def read(self, path: str) -> str:
        """Return a small file's text, or "" if it cannot be read, since devices' files come and go."""
        try:
            return (self.root / path).read_bytes().decode(errors="replace").strip()
        except OSError:
            return ""

    def names(self, folder: str) -> list[str]:
        """Return the sorted names in a folder, or none if it cannot be read."""
        try:
            return sorted(path.name for path in (self.root / folder).iterdir())
        except OSError:
            return []

    def identity(self, path: str) -> int | None:
        """A number that changes when a device is plugged in again, or None while it is away."""
        try:
            return (self.root / path).stat().st_ino
        except OSError:
            return None

    def may_write(self, path: str) -> bool:
        """Whether this user may read and write a device. Its group gives both together."""
        return os.access(self.root / path, os.R_OK | os.W_OK)

    def is_pi(self) -> bool:
        return self.read("proc/device-tree/model").startswith("Raspberry Pi")
