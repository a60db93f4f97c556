"""The report for asking for help: one text file on a stick, in English, with no secret in it."""

import os
import platform
import shutil
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path

from kiosk import __version__, i18n, recent_log
from kiosk.config import ConfigMistake, Password
from kiosk.config.keys import DESCRIPTIONS
from kiosk.config.loading import without_secrets
from kiosk.config.places import CRASHES
from kiosk.i18n import N_
from kiosk.storage import clock_is_trusted
from kiosk.storage.disk.files import replace
from kiosk.storage.disk.system import Disk
from kiosk.ui.owner.checkup import verdicts
from kiosk.ui.owner.stick.offer import StickOffer, unused_path
from kiosk.ui.parts import Parts

_HIDDEN = "***"


class HelpReport(StickOffer):
    title, request = N_("Report for help"), N_("Write the report")
    icon = "sheet"
    nothing = N_("A file to send to whoever helps you")
    advice = N_(
        "One text file to send to whoever helps you: the version, the check-up, the settings and recent faults. "
        "The PIN and the Wi-Fi password are left out."
    )
    meanwhile, success = N_("Writing the report…"), N_("The report is written")
    failure = N_("The report could not be written. The stick may be full, locked or faulty: try another.")

    def writer(self, stick: Path) -> Callable[[], Path]:
        parts = self.parts
        with i18n.speaking("en"):
            sections = {"Check-up": _checkup(parts), "Settings": _settings(parts)}
        passwords = (parts.settings["wifi.password"], parts.settings.in_file["wifi.password"])
        data = parts.store.folder
        return lambda: _write(stick, _text(sections, data, filter(None, passwords)))


def _checkup(parts: Parts) -> list[str]:
    loaded = parts.loaded._replace(mistakes=tuple(map(_quoting_nothing, parts.loaded.mistakes)))
    found = verdicts(parts._replace(loaded=loaded), clock_is_trusted())
    return [f"{'ok' if ok else 'MEND':6}{subject}{': ' if subject else ''}{words}" for subject, ok, words in found]


def _quoting_nothing(mistake: ConfigMistake) -> ConfigMistake:
    """A secret may have been typed anywhere, even as a key. The line's number leads to it."""
    return mistake._replace(found=_HIDDEN, key=mistake.key if mistake.key in DESCRIPTIONS else _HIDDEN)


def _settings(parts: Parts) -> list[str]:
    nested = without_secrets(parts.config, parts.settings.pin.is_set)
    lines = [f"File: {parts.loaded.path}"]
    for key in DESCRIPTIONS:
        section, _dot, name = key.rpartition(".")
        value = nested.get(section, nested)[name]
        lines.append(f"{key}: {value}" + ("  (set on the screen)" if key in parts.settings.changed else ""))
    return lines


def _text(sections: Mapping[str, Sequence[str]], data: Path | None, passwords: Iterable[Password]) -> str:
    log = list(recent_log.entries)
    everything = {"Up&Down report, format 1": _system(data), **sections, "Recent log": log, "Crashes": _crashes(data)}
    text = "\n".join(f"== {title} ==\n" + "\n".join(lines or ["(none)"]) + "\n" for title, lines in everything.items())
    for password in passwords:
        # As typed, as Python quotes it, and as the log keeps it.
        for form in (password.text, repr(password.text)[1:-1]):
            text = text.replace(form, _HIDDEN).replace(recent_log.masked(form), _HIDDEN)
    return text


def _system(data: Path | None) -> list[str]:
    trust = "" if clock_is_trusted() else " (by a clock that cannot be trusted)"
    free = f", {shutil.disk_usage(data).free // 1_000_000} MB free" if data and os.access(data, os.R_OK) else ""
    return [
        f"Version: {__version__}",
        f"Written: {time.strftime('%Y-%m-%d %H:%M %Z')}{trust}",
        f"System: {platform.platform()}, Python {platform.python_version()}",
        f"Card: {os.environ.get('UPDOWN_CARD', 'none')}",
        f"Data folder: {data}{free}",
    ]


def _crashes(data: Path | None) -> list[str]:
    try:
        noted = Disk().read(data / CRASHES) if data else None
    except OSError as error:  # A failing card is just when a report is wanted.
        return [f"{CRASHES} cannot be read: {error.strerror}"]
    return recent_log.without_messages((noted or b"").decode(errors="replace"))


def _write(stick: Path, text: str) -> Path:
    """With the mark and the ends of lines that an old Notepad needs."""
    file = unused_path(stick, "updown-report-{:03}.txt")
    replace(Disk(), file, text.replace("\n", "\r\n").encode("utf-8-sig", "replace"))
    return file
