"""Forwarder: use `kiosk.storage.state`."""

import sys

from kiosk.storage import state
from kiosk.storage.state import MAX_PENDING, MAX_TRIES, Change, log
from kiosk.storage.state import State as Desk

__all__ = ["MAX_PENDING", "MAX_TRIES", "Change", "Desk", "log"]

# Both names give the one module, so that a limit which a program sets here still counts.
vars(state)["Desk"] = Desk
sys.modules[__name__] = state
