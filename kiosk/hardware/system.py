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
    """Set the clock, and any battery clock, through systemd/set-clock.sh. It takes seconds, and raises OSError."""
    asked_at = time.monotonic()
    answer = ask_card(SERVICE, str(round(epoch_seconds)))
    if answer != "ok":
        raise OSError(answer.removeprefix("failed "))
    if not -_SLACK <= time.time() - epoch_seconds <= time.monotonic() - asked_at + _SLACK:
        raise OSError("the clock did not keep the new time")


class Notifier:
    """Tells systemd that the program is ready and alive (see sd_notify(3)). It is silent outside a service."""

    def __init__(self) -> None:
        address = os.environ.get("NOTIFY_SOCKET", "")
        self._address = "\0" + address[1:] if address.startswith("@") else address
        limit = os.environ.get("WATCHDOG_USEC", "")
        # The limit is in microseconds, and the watchdog is fed six times within it.
        self._feed_every = int(limit) / 1e6 / 6 if limit.isdecimal() else float("inf")
        self._fed = float("-inf")

    def feed(self, now: float) -> None:
        """Tell the watchdog that the program is alive. The drawing loop calls it, so that a hang there is noticed."""
        if now - self._fed > self._feed_every:
            self._fed = now
            self.send("WATCHDOG=1")

    def send(self, message: str) -> None:
        if self._address:
            with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel:
                channel.sendto(message.encode(), socket.MSG_DONTWAIT, self._address)


def ask_for_power(what: PowerRequest, machine: Machine) -> None:
    """Ask logind to switch off or restart. A polkit rule allows that to the box's user."""
    method = {"power-off": "PowerOff", "reboot": "Reboot"}[what]
    machine.run(["busctl", "--allow-interactive-authorization=no", "call", *_LOGIND, method, "b", "false"])
