"""Forwarder: screens open quickly enough without warming up, so nothing takes its place."""

from kiosk.ui.screen import Host


class WarmUp:
    due = False

    def __init__(self, stage: Host) -> None:
        pass

    def step(self) -> None:
        pass
