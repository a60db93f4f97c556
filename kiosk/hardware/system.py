"""Asks the system to shut down or to restart."""

from typing import Literal

from kiosk.hardware.machine import Machine

PowerRequest = Literal["power-off", "reboot"]

_LOGIND = ("org.freedesktop.login1", "/org/freedesktop/login1", "org.freedesktop.login1.Manager")


def ask_for_power(what: PowerRequest, machine: Machine) -> None:
    """logind asks polkit, which has a rule for the box's user."""
    method = {"power-off": "PowerOff", "reboot": "Reboot"}[what]
    machine.run(["busctl", "--allow-interactive-authorization=no", "call", *_LOGIND, method, "b", "false"])
