"""Sleeps until there is input. SDL's own wait wakes every millisecond, and costs 2 % of a core."""

import os
import select
import threading
from contextlib import suppress

from kiosk.hardware.machine import Machine


class Sleeper:
    """Sleeps until an input device has an event. It reads its own copy of the events, so SDL loses none.

    This reader throws its copy away, and only learns that SDL now has something to read.
    """

    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._reader, writer = os.pipe()
        self._writer: int | None = writer
        self._closing = threading.RLock()  # Re-entrant, for a signal handler wakes it too.
        os.set_blocking(self._reader, False)
        os.set_blocking(writer, False)
        self._poll = select.poll()
        self._poll.register(self._reader, select.POLLIN)
        self._devices: dict[int, str] = {}
        self._window: int | None = None

    def wake(self) -> None:
        """End the sleep. Any thread or a signal handler may call it."""
        with self._closing, suppress(BlockingIOError):  # A full pipe will wake it anyway.
            if self._writer is not None:
                os.write(self._writer, b".")

    def watch_devices(self) -> None:
        """Starts listening to input devices that have appeared."""
        for name in self._machine.names("dev/input"):
            if name.startswith("event") and name not in self._devices.values():
                with suppress(OSError):  # udev may not have set its group yet.
                    device = os.open(self._machine.root / "dev/input" / name, os.O_RDONLY | os.O_NONBLOCK)
                    self._devices[device] = name
                    self._poll.register(device, select.POLLIN)

    def watch_window(self, connection: int) -> None:
        """The connection to the window system. Only SDL may read it."""
        self._window = connection
        self._poll.register(connection, select.POLLIN)

    def sleep(self, seconds: float) -> bool:
        """Returns early at a `wake` or an input event. True if an input device has gone."""
        gone = False
        for source, _ in self._poll.poll(max(0.0, seconds) * 1000):
            if source == self._window:
                continue
            try:
                alive = bool(os.read(source, 24 * 256))
            except OSError as error:
                alive = isinstance(error, BlockingIOError)
            if not alive:
                self._poll.unregister(source)
                os.close(source)
                del self._devices[source]
                gone = True
        return gone

    def close(self) -> None:
        with self._closing:
            writer = self._writer
            self._writer = None
        if writer is not None:
            for source in (writer, self._reader, *self._devices):
                os.close(source)
