"""Tells systemd that the program is ready and alive (see sd_notify(3)). Silent outside a service."""

import os
import socket
from contextlib import suppress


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
