"""Slow things that the owner asks of the system: shutting down, and finding a USB stick."""

import os
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Generic, Literal, TypeVar

from kiosk.hardware.machine import Machine, Refused
from kiosk.logs import logger

log = logger(__name__)

T = TypeVar("T")
PowerRequest = Literal["power-off", "reboot"]

STICKS = "run/media/updown"  # Where systemd/udev.rules mounts them.
_LOGIND = ("org.freedesktop.login1", "/org/freedesktop/login1", "org.freedesktop.login1.Manager")


class Job(Generic[T]):
    """Work in a thread of its own. Once `done`, it has a `value` or an `error`."""

    def __init__(self, work: Callable[[], T], when_done: Callable[[], None]) -> None:
        self.done = False
        self.value: T | None = None
        self.error: str | None = None
        threading.Thread(target=self._run, args=(work, when_done), name="errand", daemon=True).start()

    def _run(self, work: Callable[[], T], when_done: Callable[[], None]) -> None:
        try:
            self.value = work()
        except (Refused, OSError) as error:
            log.warning("Refused: %s", error)
            self.error = str(error)
        finally:
            self.done = True
            when_done()


def ask_for_power(what: PowerRequest, machine: Machine) -> None:
    """logind asks polkit, which has a rule for the box's user."""
    method = {"power-off": "PowerOff", "reboot": "Reboot"}[what]
    machine.run(["busctl", "--allow-interactive-authorization=no", "call", *_LOGIND, method, "b", "false"])


def find_stick(machine: Machine) -> Path | None:
    """The box's own mounts first, then those that a desktop makes for its user."""
    user = os.environ.get("USER")
    for parent in (STICKS, f"media/{user}", f"run/media/{user}") if user else (STICKS,):
        for name in machine.names(parent):
            folder = machine.root / parent / name
            with suppress(OSError):
                next(folder.iterdir(), None)  # Looking inside is what mounts it.
                if folder.is_mount() and os.access(folder, os.W_OK):
                    return folder
    return None
