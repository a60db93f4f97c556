"""The seam between the devices and the operating system. Tests put a made-up machine behind it."""

import ctypes
import os
import subprocess
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from kiosk.hardware.worker import Runner, Step, Worker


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
    """Paths are relative to `root`."""

    root: Path = Path("/")
    clock: Callable[[], float] = time.monotonic
    gpio: Callable[[], Any] = lambda: import_module("RPi.GPIO")
    mixer: Callable[[], Any] = _mixer
    run: Callable[[Sequence[str]], str] = _run
    worker: Callable[[str, Step], Runner] = Worker

    def read(self, path: str) -> str:
        """A small file's text, or nothing: devices' files come and go."""
        try:
            return (self.root / path).read_bytes().decode(errors="replace").strip()
        except OSError:
            return ""

    def names(self, folder: str) -> list[str]:
        try:
            return sorted(path.name for path in (self.root / folder).iterdir())
        except OSError:
            return []

    def identity(self, path: str) -> int | None:
        """Differs once a device has been unplugged and plugged in again; None while it is away."""
        try:
            return (self.root / path).stat().st_ino
        except OSError:
            return None

    def may_write(self, path: str) -> bool:
        """A device's group gives reading and writing together."""
        return os.access(self.root / path, os.R_OK | os.W_OK)

    def is_pi(self) -> bool:
        return self.read("proc/device-tree/model").startswith("Raspberry Pi")
