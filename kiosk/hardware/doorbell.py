"""Forwarder: use `kiosk.hardware.sleeper`."""

from kiosk.hardware.sleeper import Sleeper


class Doorbell(Sleeper):
    def ring(self) -> None:
        self.wake()
