"""Forwarder: use `kiosk.storage.state`."""

from kiosk.storage.clock import boot_id
from kiosk.storage.state import MAX_PENDING, MAX_TRIES, Change, log
from kiosk.storage.state import State as Desk

__all__ = ["MAX_PENDING", "MAX_TRIES", "Change", "Desk", "boot_id", "log"]
