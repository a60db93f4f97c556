"""Backups on a USB stick: making one, choosing one to take in, and undoing a restore."""

import os
import time
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from kiosk import storage
from kiosk.i18n import _
from kiosk.storage import Backup, BackupError, Undo, describe_backup
from kiosk.ui.kit.geometry import Box
from kiosk.ui.kit.leaves import Leaves
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import BODY, CORAL, CREAM, GLASS, GOLD, HEADING, LABEL, MUTED, PRIMARY, SMALL
from kiosk.ui.kit.widgets import button, header
from kiosk.ui.owner.backup_choice import BackupChoice, date_of, so_many_games, whose
from kiosk.ui.owner.backup_work import BackingUp, Undoing
from kiosk.ui.owner.stick_work import StickWatch, shortened
from kiosk.ui.owner.visit import OwnerConfirm, OwnerScreen
from kiosk.ui.screen import Host

_SUFFIX = ".backup"
_MOST_FILES = 2000
_LEFT, _RIGHT = Box(16, 62, 304, 408), Box(332, 62, 452, 408)
_ROWS = Box(346, 112, 424, 288).rows(4, 6)
_PAGER = Box(438, 410, 240, 48)


class _File(NamedTuple):
    name: str
    backup: Backup | None
    refusal: str = ""  # Why it is none, in English.


def _names_in(folder: Path) -> list[str]:
    """Those that the menu made come first, newest first. On a crowded stick, the likely ones are not crowded out."""
    with os.scandir(folder) as entries:
        names = [entry.name for entry in entries if not entry.name.startswith(".") and entry.name.isprintable()]
    return sorted(names, key=lambda name: (-_number_of(name), not name.lower().endswith(_SUFFIX), name))


def _number_of(name: str) -> int:
    prefix, number, *_date = [*name.lower().removesuffix(_SUFFIX).split("-"), ""]
    return int(number) if prefix == "updown" and number.isdecimal() and len(number) < 7 else 0


def _files_in(folder: Path) -> list[_File]:
    """The backups, whatever their names. After them, with the reason, what is only named like one."""
    files = []
    for name in islice(_names_in(folder), _MOST_FILES):
        try:
            files.append(_File(name, describe_backup(folder / name)))
        except BackupError as error:
            if name.lower().endswith(_SUFFIX):
                files.append(_File(name, None, str(error)))
    return sorted(files, key=lambda file: file.backup is None)


def unused_name(folder: Path) -> Path:
    """Numbered, since the date is not always known."""
    number = max(map(_number_of, _names_in(folder)), default=0) + 1
    date = time.strftime("-%Y-%m-%d") if storage.clock_is_trusted() else ""
    while (file := folder / f"updown-{number:03}{date}{_SUFFIX}").exists():
        number += 1
    return file


class Stick(OwnerScreen):
    def __init__(self, stage: Host) -> None:
        super().__init__(stage)
        self._stick = StickWatch(stage, _files_in)
        self._leaves = Leaves(len(_ROWS))

    def update(self) -> None:
        self._stick.update()
        super().update()

    def covered(self) -> None:
        self._stick.look_again()

    def draw_page(self, page: Page) -> None:
        header(page, _("USB backup"), self.back, default=True)
        page.wake_at(self._stick.wakes_at)
        folder = self._stick.folder
        page.panel(_LEFT, GLASS)
        column = _LEFT.inset(16)
        page.icon("usb", (column.centre[0], 130), 72, GOLD if folder else MUTED)
        absent = _("Checking the stick…") if self._stick.reading else _("Plug in a USB stick")
        page.text(_("The stick is ready") if folder else absent, column._replace(y=180, h=36), HEADING)
        words = _("A backup holds every game, name and choice. Older backups are never overwritten.")
        page.text(words, column._replace(y=224, h=140), BODY.but(size=18))
        back_up = partial(self._back_up, folder) if folder else None
        button(page, "back-up", column._replace(y=386, h=68), _("Back up now"), back_up, look=PRIMARY, size=22)
        self._draw_backups(page)

    def _draw_backups(self, page: Page) -> None:
        folder, files, undo = self._stick.folder, self._stick.items, self.parts.store.undo
        page.panel(_RIGHT, GLASS)
        page.text(_("Restore, or add games"), Box(346, 70, 424, 36), HEADING.but(GOLD))
        if folder and files:
            for index, (file, row) in enumerate(zip(self._leaves.shown(files), _ROWS, strict=False)):
                self._draw_file(page, f"restore-{index}", row, folder, file)
        else:
            none = _("There is no backup on this stick.") if folder else _("The stick's backups will be listed here.")
            page.text(none, _RIGHT.inset(24, 100), BODY)
        beside = undo is not None and self._leaves.count(files) > 1
        self._leaves.draw_pager(page, _PAGER._replace(x=346, w=196) if beside else _PAGER, files)
        if undo:
            box = _PAGER._replace(x=554, w=216) if beside else _PAGER
            button(page, "undo", box, _("Undo the restore"), partial(self._ask_to_undo, undo), size=18)

    def _draw_file(self, page: Page, id: str, row: Box, folder: Path, file: _File) -> None:
        upper = Box(row.x + 14, row.y + 5, row.w - 52, 30)
        lower = upper._replace(y=row.y + 35, h=26)
        if (backup := file.backup) is None:
            page.text(shortened(file.name), upper._replace(y=row.y, h=24, w=row.w - 28), SMALL.but(CORAL), "left")
            page.text(_(file.refusal), Box(upper.x, row.y + 24, row.w - 28, row.h - 24), SMALL.but(MUTED), "left")
            return
        button(page, id, row, "", lambda: self.stage.push(BackupChoice(self.stage, folder / file.name, backup)))
        games = [] if backup.games is None else [so_many_games(backup.games)]
        page.text(" · ".join((whose(backup.box, self.parts.store.box), *games)), upper, LABEL.but(size=18), "left")
        page.text(date_of(backup) if backup.when else shortened(file.name), lower, SMALL, "left")
        page.icon("next", (row.right - 22, row.centre[1]), 22, CREAM)

    def _back_up(self, folder: Path) -> None:
        self.stage.push(BackingUp(self.stage, self.parts.machine.in_background(partial(unused_name, folder))))

    def _ask_to_undo(self, undo: Undo) -> None:
        def body() -> str:
            words = _("The games from before the restore come back: {count}.").format(count=undo.games)
            since = _("Those finished since are kept too: {count}.").format(count=undo.since)
            return f"{words}\n{since}" if undo.since else words

        def start() -> None:
            self.stage.push(Undoing(self.stage))

        self.stage.push(OwnerConfirm(self.stage, lambda: _("Undo the restore?"), body, lambda: _("Undo it"), start))
