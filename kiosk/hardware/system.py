"""Slow things that the owner asks of the system: shutting down, and finding a USB stick."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Literal

from kiosk.hardware.machine import Machine

PowerRequest = Literal["power-off", "reboot"]

STICKS = "run/media/updown"  # Where systemd/udev.rules mounts them.
_LOGIND = ("org.freedesktop.login1", "/org/freedesktop/login1", "org.freedesktop.login1.Manager")


def ask_for_power(what: PowerRequest, machine: Machine) -> None:
    """logind asks polkit, which has a rule for the box's user."""
    method = {"power-off": "PowerOff", "reboot": "Reboot"}[what]
    machine.run(["busctl", "--allow-interactive-authorization=no", "call", *_LOGIND, method, "b", "false"])


def find_stick(machine: Machine) -> Path | None:
    """The box's own mounts first, then those that a desktop makes for its user."""
    user = os.environ.get("USER")
    for parent in (STICKS, f"media/{user}", f"run/media/{user}") if user else (STICKS,):
        for name in machine.names(parent):
            folder = machine.root / parent / name
            with suppress(OSError):
                next(folder.iterdir(), None)  # Looking inside is what mounts it.
                if folder.is_mount() and os.access(folder, os.W_OK):
                    return folder
    return None
