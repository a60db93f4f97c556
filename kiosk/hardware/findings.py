"""What a device has to say about itself, for the log, the owner's menu and `updown doctor`."""

import logging
from typing import NamedTuple

from kiosk.hardware.card import card_level
from kiosk.i18n import N_, _

log = logging.getLogger(__name__)

SCREEN = N_("Screen")
TOUCH = N_("Touch")
BUTTONS = N_("Buttons")
SOUND = N_("Sound")
BACKLIGHT = N_("Backlight")
PHONES = N_("Phones")
WIFI = N_("Wi-Fi")

JOIN_GROUP = N_("Add the user to the group {group}, or run the installer again.")
REWRITE_CARD = N_("Switch the box off and on. If that does not help, make a backup and write the card again.")


def shell_cure(cure: str) -> str:
    """Return this cure. The ready-made card has no shell, so there return the advice to write the card again."""
    return REWRITE_CARD if card_level() else cure


class Finding(NamedTuple):
    """One line of the check-up: a device, whether it works, what was found, and how to mend it."""

    device: str
    ok: bool
    found: str
    cure: str = ""


class Condition:
    """A device's latest finding. It is logged when it changes, so a lasting fault is logged once."""

    def __init__(self, device: str) -> None:
        self._device = device
        self._latest: tuple[bool, str, str, dict[str, object]] | None = None

    def good(self, found: str, **details: object) -> None:
        self._set(True, found, "", details)

    def bad(self, found: str, cure: str, **details: object) -> None:
        self._set(False, found, cure, details)

    def forget(self) -> None:
        self._latest = None

    def _set(self, ok: bool, found: str, cure: str, details: dict[str, object]) -> None:
        if self._latest != (ok, found, cure, details):
            self._latest = ok, found, cure, details
            text = f"{found} {cure}".format(**details).strip()
            (log.info if ok else log.warning)("%s: %s", self._device, text)

    def finding(self, english: bool = False) -> Finding | None:
        """The latest finding, or None until the device has been looked at."""
        if self._latest is None:
            return None
        ok, found, cure, details = self._latest
        say = str if english else _
        return Finding(say(self._device), ok, say(found).format(**details), cure and say(cure).format(**details))
