"""Requests to systemd: that the program is ready and alive, to shut down or restart, and to set the clock."""

import os
import socket
import time
from contextlib import suppress
from pathlib import Path
from typing import Literal

from kiosk.hardware.card import ask_card
from kiosk.hardware.machine import Machine

SERVICE = Path("/run/updown-clock.sock")
_SLACK = 2.0  # Seconds, for the rounding.
PowerRequest = Literal["power-off", "reboot"]

_LOGIND = ("org.freedesktop.login1", "/org/freedesktop/login1", "org.freedesktop.login1.Manager")


def set_time(epoch_seconds: float) -> None:
    """Sets the battery clock too, if there is one. It takes seconds: so not in the drawing thread. Raises OSError."""
    asked_at = time.monotonic()
    answer = ask_card(SERVICE, str(round(epoch_seconds)))
    if answer != "ok":
        raise OSError(answer.removeprefix("failed "))
    if not -_SLACK <= time.time() - epoch_seconds <= time.monotonic() - asked_at + _SLACK:
        raise OSError("the clock did not keep the new time")


class Notifier:
    def __init__(self) -> None:
        address = os.environ.get("NOTIFY_SOCKET", "")
        self._address = "\0" + address[1:] if address.startswith("@") else address
        limit = os.environ.get("WATCHDOG_USEC", "")
        self._feed_every = int(limit) / 1e6 / 6 if limit.isdecimal() else float("inf")
        self._fed = float("-inf")

    def feed(self, now: float) -> None:
        """Called from the drawing loop, so that the watchdog bites when that loop hangs."""
        if now - self._fed > self._feed_every:
            self._fed = now
            self.send("WATCHDOG=1")

    def send(self, message: str) -> None:
        if self._address:
            with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel:
                channel.sendto(message.encode(), socket.MSG_DONTWAIT, self._address)


def ask_for_power(what: PowerRequest, machine: Machine) -> None:
    """logind asks polkit, which has a rule for the box's user."""
    method = {"power-off": "PowerOff", "reboot": "Reboot"}[what]
    machine.run(["busctl", "--allow-interactive-authorization=no", "call", *_LOGIND, method, "b", "false"])
