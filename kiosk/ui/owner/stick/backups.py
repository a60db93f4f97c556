"""Backups on a USB stick: making one, choosing one to take in, and undoing a restore."""

import os
import re
import time
from concurrent.futures import Future
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from kiosk import storage
from kiosk.i18n import N_, _, ngettext
from kiosk.session.troubles import how_many_missing
from kiosk.storage import Backup, BackupError, Missing, Undo, describe_backup
from kiosk.text.names import date_and_time_words
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import BODY, CORAL, DANGER, GLASS, GOLD, LABEL, SMALL, TITLE
from kiosk.ui.kit.widgets import button, caption, header
from kiosk.ui.owner.base import OwnerScreen
from kiosk.ui.owner.stick.backup_work import BackingUp, Merging, Restoring, Undoing, choose_pin
from kiosk.ui.owner.stick.screen import Button, Row, StickScreen, about_writing
from kiosk.ui.owner.stick.work import shortened, tell_of_failure
from kiosk.ui.screen import Host

_THERE, _HERE = Area(16, 62, 768, 204).columns(2, 12)
_MERGE, _REPLACE = Area(16, 278, 768, 192).rows(2, 8)
_SUFFIX = ".backup"
_MOST_FILES = 2000


def whose(box: storage.Identity, here: storage.Identity) -> str:
    """Say which box made a backup."""
    if not box.label:
        return _("An unknown box")
    if (box.id or box.name) == (here.id or here.name):
        return _("This box")
    return _("Another box, {name}").format(name=box.label)


def so_many_games(count: int) -> str:
    return ngettext("{count} game", "{count} games", count).format(count=count)


def date_of(backup: Backup) -> str:
    return date_and_time_words(backup.when) if backup.when else _("No date")


class BackupChoice(OwnerScreen):
    """The screen that compares a backup with the box, and offers to add its games or to restore it."""

    def __init__(self, host: Host, file: Path, backup: Backup) -> None:
        super().__init__(host)
        self._file = file
        self._backup = backup
        self._counting: Future[Backup] | None = None
        if backup.games is None:  # The oldest format does not say.
            self._counting = self.parts.machine.in_background(partial(describe_backup, file, count=True))

    def update(self) -> None:
        if self._counting is None:
            super().update()
        elif not self._counting.done():
            self.stay_open()
        elif error := self._counting.exception():
            tell_of_failure(self.host, error, N_("The file cannot be read."))
        else:
            self._backup = self._counting.result()
            self._counting = None
            self.host.guard()

    def draw_page(self, page: Page) -> None:
        header(page, _("Add or replace?"), self.back, default=True)
        backup = self._backup
        store = self.parts.store
        about = (whose(backup.box, store.box), date_of(backup), shortened(self._file.name))
        _draw_side(page, _THERE, "usb", _("In the backup"), backup.games, backup.missing, about)
        about_here = (_("Box {name}").format(name=store.box.label),) if store.box.label else ()
        _draw_side(page, _HERE, "home", _("Here now"), store.results.held, store.results.missing, about_here)
        ready = self._counting is None
        words = _("Its finished games join the ones here, and none is counted twice. This cannot be undone.")
        box = _draw_explanation(page, _MERGE, words)
        button(page, "merge", box, _("Add its games"), self._ask_to_merge if ready else None, icon="plus", look=DANGER)
        words = _("Its games, settings and pictures take the place of the ones here. This can be undone.")
        box = _draw_explanation(page, _REPLACE, words)
        button(page, "replace", box, _("Replace"), self._replace if ready else None, icon="restart")

    def _ask_to_merge(self) -> None:
        def merge() -> None:
            self.host.replace(Merging(self.host, self._file))

        title = N_("Add its games?")
        body = N_("They will count on this box's leaderboards, along with its changes to names and seasons.")
        self.ask(title, body, N_("Add them"), merge, for_good=True)

    def _replace(self) -> None:
        self.host.replace(Restoring(self.host, self._file))


def _draw_side(
    page: Page, box: Area, icon: str, title: str, games: int | None, missing: Missing, about: tuple[str, ...]
) -> None:
    """Draw one side of the comparison: the backup, or this box."""
    page.panel(box, GLASS)
    line = box.inset(10)._replace(h=30)
    caption(page, line, title, LABEL.but(GOLD), icon)
    lacking = how_many_missing(missing)
    count = _("Counting…") if games is None else so_many_games(games)
    page.text(count, line._replace(y=box.y + (40 if lacking else 50), h=46), TITLE.but(size=34))
    if lacking:
        page.text(lacking, line._replace(y=box.y + 86, h=26), LABEL.but(CORAL, 18))
    for index, (words, style) in enumerate(zip(about, (LABEL, BODY.but(size=18), SMALL), strict=False)):
        page.text(words, line._replace(y=box.y + 116 + index * 27, h=26), style)


def _draw_explanation(page: Page, row: Area, words: str) -> Area:
    """Draw the words that explain a choice, and return the place for its button."""
    page.panel(row, GLASS)
    page.text(words, Area(row.x + 300, row.y + 6, row.w - 314, row.h - 12), BODY.but(size=18), "left")
    return row.inset(14)._replace(w=268)


class _File(NamedTuple):
    """A file on a stick: a backup, or one that is only named like a backup."""

    path: Path
    backup: Backup | None
    refusal: str = ""  # Why it is not a backup, in English.


def _names_in(folder: Path) -> list[str]:
    """Return the names of a stick's files, with the box's own backups first and the newest of them at the top."""
    with os.scandir(folder) as entries:
        names = [entry.name for entry in entries if not entry.name.startswith(".") and entry.name.isprintable()]
    return sorted(names, key=lambda name: (-_number_of(name), not name.lower().endswith(_SUFFIX), name))


def _number_of(name: str) -> int:
    """Return the number in a name that the box gave, such as updown-007-2026-05-14.backup, or else 0."""
    found = re.fullmatch(r"updown-(\d{1,6})(?:-.*)?", name.lower().removesuffix(_SUFFIX))
    return int(found[1]) if found else 0


def _files_in(folder: Path) -> list[_File]:
    """Return the backups in a folder, whatever their names, and the files that are only named like one."""
    files = []
    for name in islice(_names_in(folder), _MOST_FILES):
        try:
            files.append(_File(folder / name, describe_backup(folder / name)))
        except BackupError as error:
            if name.lower().endswith(_SUFFIX):
                files.append(_File(folder / name, None, str(error)))
    return files


def unused_name(folder: Path) -> Path:
    """Return the path for a new backup. It is numbered, since the date is not always known."""
    number = max(map(_number_of, _names_in(folder)), default=0) + 1
    date = time.strftime("-%Y-%m-%d") if storage.clock_is_trusted() else ""
    while (file := folder / f"updown-{number:03}{date}{_SUFFIX}").exists():
        number += 1
    return file


class BackupList(StickScreen[_File]):
    """The list of the backups on every stick, followed by the files that are only named like one."""

    title = N_("USB backup")
    nothing = N_("There is no backup on this stick")
    advice = N_("A backup holds the games, the settings and your pictures, but no PIN and no Wi-Fi password.")
    row_id = "restore"

    def __init__(self, host: Host) -> None:
        super().__init__(host, _files_in)

    def open(self, file: Path, backup: Backup) -> None:
        self.host.push(BackupChoice(self.host, file, backup))

    def covered(self) -> None:
        self.stick.look_again()

    def rows(self) -> list[Row]:
        return [self._row(file) for file in sorted(self.stick.items, key=lambda file: file.backup is None)]

    def _row(self, file: _File) -> Row:
        name = shortened(file.path.name)
        if (backup := file.backup) is None:
            return Row("warning", name, _(file.refusal))
        games = [] if backup.games is None else [so_many_games(backup.games)]
        title = " · ".join((whose(backup.box, self.parts.store.box), *games))
        words = f"{date_of(backup)} · {name}" if backup.when else name
        return Row("sheet", title, words, partial(self.open, file.path, backup), act_label=_("Restore"))


class FirstRestore(BackupList):
    """The welcome page's list of backups. On a box with no games, a touch restores at once.

    A box that has games asks whether to add or replace, and first has a PIN chosen if there is none.
    """

    title = N_("Restore from a stick")

    def open(self, file: Path, backup: Backup) -> None:
        has_games = self.parts.store.results.held

        def go_on() -> None:
            self.host.push(BackupChoice(self.host, file, backup) if has_games else Restoring(self.host, file))

        # Restoring in these cases would make a box with no PIN seem to have lost one, and it would then refuse to
        # have a new one chosen (see `may_be_unread`). So the PIN is chosen first.
        in_doubt = backup.games is None or backup.missing.unacknowledged or self.parts.loaded.mistakes
        if (has_games or in_doubt) and not self.parts.settings.pin.is_set:
            choose_pin(self.host, go_on)
        else:
            go_on()


class BackupScreen(BackupList):
    """The owner's screen for backups: their list, and the buttons that make one and undo a restore."""

    def banner(self) -> Row | None:
        return about_writing(self.stick.found)

    def buttons(self) -> list[Button]:
        target = self.stick.found.target
        buttons = [Button("back-up", _("Back up now"), partial(self._back_up, target.folder) if target else None)]
        if undo := self.parts.store.backups.undo:
            buttons.append(Button("undo", _("Undo the restore"), partial(self._ask_to_undo, undo)))
        return buttons

    def _back_up(self, folder: Path) -> None:
        self.host.push(BackingUp(self.host, self.parts.machine.in_background(partial(unused_name, folder))))

    def _ask_to_undo(self, undo: Undo) -> None:
        def body() -> str:
            words = _("The earlier settings and pictures come back, and the earlier games: {count}.").format(
                count=undo.games
            )
            since = _("Those finished since are kept too: {count}.").format(count=undo.since)
            return f"{words}\n{since}" if undo.since else words

        def start() -> None:
            self.host.push(Undoing(self.host))

        self.ask(N_("Undo the restore?"), body, N_("Undo it"), start, for_good=True)
