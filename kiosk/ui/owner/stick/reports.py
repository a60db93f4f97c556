"""The screens that write something for people to read onto a stick: the results, and the report for help."""

import os
import platform
import shutil
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from itertools import count
from pathlib import Path

from kiosk import __version__, i18n, recent_log
from kiosk.config import ConfigMistake, Password
from kiosk.config.keys import SETTINGS
from kiosk.config.loading import without_secrets
from kiosk.config.places import CRASHES
from kiosk.i18n import N_, _, language
from kiosk.league.export import write_results
from kiosk.league.words import ExportData
from kiosk.storage import clock_is_trusted, trusted_time
from kiosk.storage.disk.files import Disk, replace
from kiosk.ui.owner.checkup import CheckupLine, checkup_lines
from kiosk.ui.owner.stick.screen import Button, Row, StickScreen, about_writing
from kiosk.ui.owner.stick.work import WaitDialog
from kiosk.ui.parts import Parts
from kiosk.ui.screen import Host

_HIDDEN = "***"


class WritingScreen(StickScreen[None]):
    """A stick screen that lists nothing, and has one button that writes."""

    button_label: str  # These two are translated as they are drawn.
    success: str

    def __init__(self, host: Host) -> None:
        super().__init__(host, lambda folder: [])

    def writer(self, stick: Path) -> Callable[[], Path]:
        """Return a function that writes in the background and returns the path. Gather what it needs here."""
        raise NotImplementedError

    def where(self, name: str) -> str:
        """Return the words that tell the owner what to look for on the stick."""
        return name

    def banner(self) -> Row | None:
        return about_writing(self.stick.found)

    def buttons(self) -> list[Button]:
        target = self.stick.found.target
        write = partial(self._write, target.folder) if target else None
        return [Button("write", _(self.button_label), write)]

    def _write(self, stick: Path) -> None:
        self.host.push(_WritingReport(self, stick))


class _WritingReport(WaitDialog):
    """The dialog that waits while the results or the report are written."""

    remark = N_("Writing…")
    failure = N_("It could not be written. The stick may be full, locked or faulty: try another.")

    def __init__(self, screen: WritingScreen, stick: Path) -> None:
        super().__init__(screen.host)
        self._screen = screen
        self.job = self.parts.machine.in_background(screen.writer(stick))

    def succeeded(self) -> None:
        def body() -> str:
            return f"{self._screen.where(self.job.result().name)}\n" + _("You can take the stick out.")

        self.tell(self._screen.success, body)


def unused_path(stick: Path, pattern: str) -> Path:
    """Return the first path of this pattern, numbered from 1, that is not on the stick yet."""
    return next(path for number in count(1) if not (path := stick / pattern.format(number)).exists())


class ResultsExport(WritingScreen):
    """The screen that writes the league's page and tables onto a stick."""

    title = N_("Results to take away")
    button_label = N_("Write the results")
    icon = "trophy"
    nothing = N_("A page to print, and tables for Excel")
    advice = N_(
        "The league as a page to print or post, and all games and players as tables for Excel. "
        "They are in the language of this screen, and hidden names are left out."
    )
    success = N_("The results are written")

    def writer(self, stick: Path) -> Callable[[], Path]:
        store = self.parts.store
        language_code = language()
        cafe = self.parts.config.cafe.name
        logo = self.parts.art.logo_file()
        people = self.parts.league.separate_count()
        season = store.results.season
        missing = store.results.missing

        def write() -> Path:
            league = ExportData(
                people.result(), season, missing, cafe, logo.read_bytes() if logo else None, trusted_time()
            )
            return _write_folder(stick, league, language_code)

        return write

    def where(self, name: str) -> str:
        return _("Open league.html in the folder {name}.").format(name=name)


def _write_folder(stick: Path, league: ExportData, language_code: str) -> Path:
    """Write the results into a new folder, which is removed again on failure."""
    folder = unused_path(stick, "updown-results-{:03}")
    Disk().make_folder(folder)
    try:
        write_results(folder, league, language_code)
        Disk().sync_folder(stick)
    except OSError:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    return folder


class HelpReport(WritingScreen):
    """The screen that writes a report for whoever helps the owner: one text file, in English, with no secret in it."""

    title = N_("Report for help")
    button_label = N_("Write the report")
    icon = "sheet"
    nothing = N_("A file to send to whoever helps you")
    advice = N_(
        "One text file to send to whoever helps you: the version, the check-up, the settings and recent faults. "
        "The PIN and the Wi-Fi password are left out."
    )
    success = N_("The report is written")

    def writer(self, stick: Path) -> Callable[[], Path]:
        parts = self.parts
        with i18n.speaking("en"):
            sections = {"Check-up": _checkup(parts), "Settings": _settings(parts)}
        passwords = (parts.settings["wifi.password"], parts.settings.in_file["wifi.password"])
        data = parts.store.folder
        return lambda: _write_report(stick, _text(sections, data, filter(None, passwords)))


def _checkup(parts: Parts) -> list[str]:
    loaded = parts.loaded._replace(mistakes=tuple(map(_quoting_nothing, parts.loaded.mistakes)))
    found = checkup_lines(parts._replace(loaded=loaded), clock_is_trusted())
    return [_as_text(line) for line in found]


def _as_text(line: CheckupLine) -> str:
    mark = "ok" if line.ok else "MEND"
    subject = f"{line.subject}: " if line.subject else ""
    return f"{mark:6}{subject}{line.words}"


def _quoting_nothing(mistake: ConfigMistake) -> ConfigMistake:
    """Return the mistake without the text that it quotes, which could be a secret typed in the wrong place."""
    return mistake._replace(found=_HIDDEN, key=mistake.key if mistake.key in SETTINGS else _HIDDEN)


def _settings(parts: Parts) -> list[str]:
    nested = without_secrets(parts.config, parts.settings.pin.is_set)
    lines = [f"File: {parts.loaded.path}"]
    for key in SETTINGS:
        section, _dot, name = key.rpartition(".")
        value = nested.get(section, nested)[name]
        lines.append(f"{key}: {value}" + ("  (set on the screen)" if key in parts.settings.changed else ""))
    return lines


def _text(sections: Mapping[str, Sequence[str]], data: Path | None, passwords: Iterable[Password]) -> str:
    """Return the whole report, with every password in it hidden."""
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
    except OSError as error:  # The report must still be written, since a failing card is when it is needed.
        return [f"{CRASHES} cannot be read: {error.strerror}"]
    return recent_log.without_messages((noted or b"").decode(errors="replace"))


def _write_report(stick: Path, text: str) -> Path:
    """Write the report with the byte-order mark and the line ends that an old Notepad needs."""
    file = unused_path(stick, "updown-report-{:03}.txt")
    replace(Disk(), file, text.replace("\n", "\r\n").encode("utf-8-sig", "replace"))
    return file
