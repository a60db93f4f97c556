"""Checks the devices and the system around them for `updown doctor`, in English only."""

import json
import tempfile
from collections.abc import Iterator
from contextlib import chdir

from kiosk.config import Config
from kiosk.hardware.backlight import Backlight
from kiosk.hardware.buttons import Buttons
from kiosk.hardware.card import card_level
from kiosk.hardware.devices import REPORT, check_phones, check_touch, wired_pins
from kiosk.hardware.findings import JOIN_GROUP, SCREEN, TOUCH, Condition, Finding, shell_cure
from kiosk.hardware.machine import Machine, SystemRefused
from kiosk.hardware.outputs import find_panel, is_held, on_a_desktop
from kiosk.hardware.speaker import Speaker

_UNIT = "etc/systemd/system/updown.service"
_FIRMWARE = "boot/firmware/config.txt"
_GROUPS = ("video", "render", "input", "audio", "gpio")
# The system packages that the box needs, and what for. Python's are left out, as pip may have installed them.
PURPOSES = {
    "alsa-utils": "sets the sound card's own volume",
    "gnome-cards-data": "the classic decks",
    "librsvg2-bin": "the classic decks",
    "ntfs-3g": "sticks formatted as NTFS",
    "polkitd": "shutting down from the menu",
    "util-linux-extra": "setting a battery clock",
    **dict.fromkeys(("libegl1", "libgl1", "libgl1-mesa-dri", "libgles2"), "kmsdrm"),
}


def checkup(config: Config, machine: Machine) -> list[Finding]:
    """Return the findings about the devices, and on an installed box or a Pi those about its system."""
    installed = machine.identity(_UNIT) is not None
    # A running game holds the screen, the pins and the sound card, so its own findings are used.
    running = _report_of_the_running_game(machine)
    findings = running or list(_probe(config, installed, machine))
    if installed:
        findings.append(_service(bool(running), machine))
    if installed or machine.is_pi():
        findings.append(_packages(machine))
    if machine.is_pi():
        findings.append(_overlays(config, machine))
    return findings


def _report_of_the_running_game(machine: Machine) -> list[Finding]:
    try:
        return [Finding(*fields) for fields in json.loads(machine.read(f"run/updown/{REPORT}"))["findings"]]
    except (ValueError, TypeError, KeyError):
        return []


def _probe(config: Config, installed: bool, machine: Machine) -> Iterator[Finding]:
    on_console = not on_a_desktop()
    yield _screen(machine) if on_console else Finding(SCREEN, True, "A desktop is running; the game opens a window.")
    touch = Condition(TOUCH)
    backlight = Backlight(config.display.brightness, machine)
    check_touch(touch, on_console, machine)
    if on_console:
        backlight.refresh(dry_run=True)
    buttons = Buttons(wired_pins(config), lambda _key: None, machine)
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):  # lgpio leaves a pipe in the working folder.
        buttons.step()
        buttons.close()
    speaker = Speaker(config.sound.card, 0, on_console, machine)
    speaker.refresh()
    speaker.close()
    phones = check_phones(config.phones.enabled and installed and not machine.read(f"{_UNIT}.d/phones.conf"))
    for condition in (touch, buttons.condition, speaker.condition, backlight.condition, phones):
        if finding := condition.finding(english=True):
            yield finding


def _screen(machine: Machine) -> Finding:
    panel = find_panel(machine)
    device = panel.device if panel else "dev/fb0"
    if machine.identity(device) is None:
        cure = "Reseat the ribbon cable with the power off, and check the panel's power leads."
        return Finding(SCREEN, False, "No display is connected.", cure)
    found = f"{panel.connector} is connected to /{device}" if panel else f"There is only the framebuffer /{device}"
    if not machine.may_write(device):
        return Finding(SCREEN, False, f"{found}, which cannot be opened.", shell_cure(JOIN_GROUP).format(group="video"))
    if panel and is_held(panel, machine):
        cure = shell_cure("End the boot splash or the desktop; the service then starts by itself.")
        return Finding(SCREEN, False, f"{found}, which another program holds.", cure)
    return Finding(SCREEN, True, f"{found}.")


def _service(running: bool, machine: Machine) -> Finding:
    groups = {line.partition(":")[0] for line in machine.read("etc/group").splitlines()}
    if missing := [group for group in _GROUPS if group not in groups]:
        return Finding(
            "Service", False, f"Missing groups: {', '.join(missing)}.", shell_cure("Run the installer again.")
        )
    if not card_level() and machine.identity("etc/systemd/system/multi-user.target.wants/updown.service") is None:
        return Finding("Service", False, "It does not start at boot.", "Run `sudo systemctl enable --now updown`.")
    if not running:
        return Finding("Service", False, "The game is not running.", "`journalctl -b -u updown` says why.")
    return Finding("Service", True, "The game is running, and starts at every boot.")


def _packages(machine: Machine) -> Finding:
    try:
        listing = machine.run(["dpkg-query", "--show", "--showformat=${db:Status-Status} ${Package}\n"])
    except SystemRefused as error:
        return Finding("Packages", False, f"They cannot be listed: {error}.", "Use Raspberry Pi OS or Debian.")
    present = {line.split()[-1] for line in listing.splitlines() if line.startswith("installed ")}
    if missing := [name for name in PURPOSES if name not in present]:
        found = f"Missing: {', '.join(f'{name} ({PURPOSES[name]})' for name in missing)}."
        return Finding("Packages", False, found, shell_cure(f"Run `sudo apt install {' '.join(missing)}`."))
    return Finding("Packages", True, "All are installed.")


def _overlays(config: Config, machine: Machine) -> Finding:
    lines = [line.partition("#")[0].strip() for line in machine.read(_FIRMWARE).splitlines()]

    def has(*beginnings: str) -> bool:
        return any(line.startswith(beginnings) for line in lines)

    if not has("dtoverlay=vc4-kms-v3d"):
        cure = f"Add dtoverlay=vc4-kms-v3d to /{_FIRMWARE}, and reboot."
        return Finding("Overlays", False, "The graphics driver is not loaded.", cure)
    if not has("display_auto_detect=1", "dtoverlay=vc4-kms-dsi") and find_panel(machine) is None:
        cure = f"Add display_auto_detect=1 to /{_FIRMWARE}, and reboot."
        return Finding("Overlays", False, "The firmware does not look for a panel.", cure)
    if has("dtoverlay=gpio-shutdown") and config.buttons.power is not None:
        cure = f"Remove the overlay from /{_FIRMWARE}, or set buttons.power to none."
        return Finding("Overlays", False, "gpio-shutdown and buttons.power both want the power button.", cure)
    return Finding("Overlays", True, f"/{_FIRMWARE} has what the box needs.")
