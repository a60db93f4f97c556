"""The panel's backlight. Its folder's name and its range differ from panel to panel."""

from contextlib import suppress

from kiosk.hardware.findings import BACKLIGHT, Condition, shell_cure
from kiosk.hardware.machine import Machine
from kiosk.i18n import N_

_FOLDER = "sys/class/backlight"
# Values of bl_power.
_LIT = "0"
_OFF = "4"
# The official Raspberry Pi display is black well before its level reaches zero, so the range starts at this share.
_DIMMEST = 0.06


class Backlight:
    """The panel's light. Any thread may set `wanted`; `refresh` writes it to the panel, over a slow bus."""

    def __init__(self, percent: int, machine: Machine) -> None:
        self.wanted = percent
        self.works: bool | None = None  # Not known until the first `refresh`.
        self.condition = Condition(BACKLIGHT)  # What the owner's check-up says of it.
        self._machine = machine

    def refresh(self, dry_run: bool = False) -> None:
        """Write the wanted brightness, and note whether that works. A dry run only checks that it may be written."""
        names = self._machine.names(_FOLDER)
        if not names:
            self.works = False
            # Many screens have none, so this is no fault.
            self.condition.good(N_("This screen has no backlight control, so the picture is dimmed instead."))
            return
        try:
            if dry_run:
                (self._machine.root / _FOLDER / names[0] / "brightness").open("r+").close()
            else:
                self._set(names[0], self.wanted)
        except (OSError, ValueError):
            self.works = False
            cure = shell_cure(N_("Run the installer again: its udev rule lets the group video set the brightness."))
            self.condition.bad(N_("{name} cannot be set, so the picture is dimmed instead."), cure, name=names[0])
        else:
            self.works = True
            self.condition.good(N_("{name} is in use."), name=names[0])

    def _set(self, name: str, percent: int) -> None:
        folder = self._machine.root / _FOLDER / name
        most = int(self._machine.read(f"{_FOLDER}/{name}/max_brightness"))
        share = _DIMMEST + (1 - _DIMMEST) * percent / 100
        level = str(max(1, round(most * share))) if percent else "0"
        # The level is read back each time, for systemd restores an old one at some point of the boot.
        if self.works and self._machine.read(f"{_FOLDER}/{name}/brightness") == level:
            return
        (folder / "brightness").write_text(level)
        with suppress(OSError):  # Level zero is dark enough where this cannot be written.
            (folder / "bl_power").write_text(_LIT if percent else _OFF)
