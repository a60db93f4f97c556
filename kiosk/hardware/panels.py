"""Finds the graphics card that has the screen. Card numbers change from boot to boot."""

import errno
import fcntl
from typing import NamedTuple

from kiosk.hardware.machine import Machine

# A panel built into the box comes before a monitor that somebody has plugged in.
_PREFERRED = ("DSI", "DPI", "HDMI")
_AS_VC4_MAKES_THEM = ("HDMI", "Composite", "DPI", "DSI")
_AUTH_MAGIC = 0x40046411  # DRM_IOCTL_AUTH_MAGIC


class Panel(NamedTuple):
    card: int
    connector: str  # Such as DSI-1.

    @property
    def device(self) -> str:
        return f"dev/dri/card{self.card}"


def find_panel(machine: Machine) -> Panel | None:
    return min(_connected(machine), key=lambda panel: _rank(panel, _PREFERRED), default=None)


def display_number(panel: Panel, machine: Machine) -> int:
    """SDL numbers a card's connected screens in the kernel's order, and on a Pi 3 or 4 a monitor comes first."""

    def kernels_order(other: Panel) -> tuple[int, int]:
        id = machine.read(f"sys/class/drm/card{other.card}-{other.connector}/connector_id")  # Older kernels lack it.
        return int(id or 0), _rank(other, _AS_VC4_MAKES_THEM)

    return sum(
        other.card == panel.card and kernels_order(other) < kernels_order(panel) for other in _connected(machine)
    )


def is_held(panel: Panel, machine: Machine) -> bool:
    """Whether another program is the card's master. Once told which card to use, SDL no longer checks.

    Whoever opens a free card becomes its master, and the kernel denies this request to everybody else.
    """
    try:
        with (machine.root / panel.device).open("r+b", buffering=0) as device:
            try:
                fcntl.ioctl(device, _AUTH_MAGIC, bytes(4))
            except OSError as error:
                return error.errno == errno.EACCES
    except OSError:
        pass  # Opening the screen will name the cause.
    return False


def _connected(machine: Machine) -> list[Panel]:
    panels = []
    for name in machine.names("sys/class/drm"):
        card, _, connector = name.removeprefix("card").partition("-")
        if card.isdecimal() and connector and machine.read(f"sys/class/drm/{name}/status") == "connected":
            panels.append(Panel(int(card), connector))
    return panels


def _rank(panel: Panel, kinds: tuple[str, ...]) -> int:
    kind = panel.connector.partition("-")[0]
    return kinds.index(kind) if kind in kinds else len(kinds)
