"""Forwarder: screens open quickly enough without a rehearsal, so nothing takes its place."""

from collections.abc import Callable, Iterator

from kiosk.ui.kit.page import Page
from kiosk.ui.screen import Host

Scene = Callable[[Page], None]


def rehearse(stage: Host) -> Iterator[None]:
    yield from ()
