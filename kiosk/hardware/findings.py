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


class _Untranslated(NamedTuple):
    """A finding that is not yet translated. `details` fill the places in its sentences."""

    ok: bool
    found: str
    cure: str
    details: dict[str, object]


class Condition:
    """A device's latest finding. It is logged when it changes, so a lasting fault is logged once."""

    def __init__(self, device: str) -> None:
        self._device = device
        self._latest: _Untranslated | None = None

    def good(self, found: str, **details: object) -> None:
        self._set(_Untranslated(True, found, "", details))

    def bad(self, found: str, cure: str, **details: object) -> None:
        self._set(_Untranslated(False, found, cure, details))

    def forget(self) -> None:
        self._latest = None

    def _set(self, report: _Untranslated) -> None:
        if report != self._latest:
            self._latest = report
            text = f"{report.found} {report.cure}".format(**report.details).strip()
            log.log(logging.INFO if report.ok else logging.WARNING, "%s: %s", self._device, text)

    def finding(self, english: bool = False) -> Finding | None:
        """The latest finding, or None until the device has been looked at."""
        report = self._latest
        if report is None:
            return None
        say = str if english else _
        found = say(report.found).format(**report.details)
        cure = report.cure and say(report.cure).format(**report.details)
        return Finding(say(self._device), report.ok, found, cure)
