"""Forwarder: use `kiosk.ui.shell.Shell` with `kiosk.ui.router.ROUTES`."""

from kiosk.ui.parts import Parts
from kiosk.ui.router import ROUTES
from kiosk.ui.screen import GUARD, QUIET
from kiosk.ui.shell import LONG_PRESS, TOAST, Shell

__all__ = ["GUARD", "LONG_PRESS", "QUIET", "TOAST", "Stage"]


class Stage(Shell):
    def __init__(self, parts: Parts, size: tuple[int, int], now: float) -> None:
        super().__init__(parts, size, now, ROUTES)
