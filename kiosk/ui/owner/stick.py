"""Backups on a USB stick: making one, and restoring from one."""

import os
import time
from functools import partial
from itertools import islice
from pathlib import Path

from kiosk import storage
from kiosk.i18n import N_, _
from kiosk.ui import routes
from kiosk.ui.kit.geometry import Box
from kiosk.ui.kit.leaves import Leaves
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import BODY, GLASS, GOLD, HEADING, MUTED, PRIMARY
from kiosk.ui.kit.widgets import button, header
from kiosk.ui.owner import pin
from kiosk.ui.owner.stick_work import LOOK_EVERY as LOOK_EVERY  # Forwarder
from kiosk.ui.owner.stick_work import StickInUse, StickWatch
from kiosk.ui.owner.visit import OwnerConfirm, OwnerMessage, OwnerScreen
from kiosk.ui.screen import Host
from kiosk.ui.screens.dialogs import Message
from kiosk.updates.offers import meant_as_update

_SUFFIX = ".backup"
_MOST_FILES = 2000
_LEFT, _RIGHT = Box(16, 62, 304, 408), Box(332, 62, 452, 408)
_ROWS = Box(346, 116, 424, 282).rows(5, 6)


def backups_in(folder: Path) -> list[str]:
    """Those that the menu made come first, newest first; then any that `updown backup` may have."""
    with os.scandir(folder) as entries:
        names = [entry.name for entry in islice(entries, _MOST_FILES) if entry.is_file()]
    likely = [name for name in names if name.lower().endswith(_SUFFIX) or "updown" in name.lower()]
    likely = [name for name in likely if name.lower().endswith(_SUFFIX) or not meant_as_update(name)]
    shown = [name for name in likely if name.isprintable() and not name.startswith(".")]
    return sorted(shown, key=lambda name: (-_number_of(name), name))


def _number_of(name: str) -> int:
    prefix, number, *_date = [*name.lower().removesuffix(_SUFFIX).split("-"), ""]
    return int(number) if prefix == "updown" and number.isdecimal() and len(number) < 7 else 0


def unused_name(folder: Path) -> Path:
    """Numbered, since the date is not always known."""
    number = max(map(_number_of, backups_in(folder)), default=0) + 1
    date = time.strftime("-%Y-%m-%d") if storage.clock_is_trusted() else ""
    while (file := folder / f"updown-{number:03}{date}{_SUFFIX}").exists():
        number += 1
    return file


class Stick(OwnerScreen):
    def __init__(self, stage: Host) -> None:
        super().__init__(stage)
        self._stick = StickWatch(stage, backups_in)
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
        state = _("The stick is ready") if folder else _("Plug in a USB stick")
        page.text(state, column._replace(y=180, h=36), HEADING)
        words = _("A backup holds every game, name and choice. Older backups are never overwritten.")
        page.text(words, column._replace(y=224, h=140), BODY.but(size=18))
        back_up = partial(self._back_up, folder) if folder else None
        button(page, "back-up", column._replace(y=386, h=68), _("Back up now"), back_up, look=PRIMARY, size=22)
        self._draw_backups(page)

    def _draw_backups(self, page: Page) -> None:
        folder, backups = self._stick.folder, self._stick.items
        page.panel(_RIGHT, GLASS)
        page.text(_("Restore from a backup"), Box(346, 72, 424, 36), HEADING.but(GOLD))
        if not folder or not backups:
            none = _("There is no backup on this stick.") if folder else _("The stick's backups will be listed here.")
            page.text(none, _RIGHT.inset(24, 100), BODY)
            return
        for index, (name, row) in enumerate(zip(self._leaves.shown(backups), _ROWS, strict=False)):
            button(page, f"restore-{index}", row, name, partial(self._ask_to_restore, folder / name), size=18)
        self._leaves.draw_pager(page, Box(438, 410, 240, 48), backups)

    def _back_up(self, folder: Path) -> None:
        self.stage.push(_BackingUp(self.stage, folder))

    def _ask_to_restore(self, file: Path) -> None:
        def body() -> str:
            words = _("Its games and leaderboard take the place of the present ones, which stay on the memory card.")
            return f"{file.name[:48]}\n{words}"

        def restore() -> None:
            self.stage.push(_Restoring(self.stage, file))

        self.stage.push(
            OwnerConfirm(self.stage, lambda: _("Restore this backup?"), body, lambda: _("Restore"), restore)
        )


class _Copying(StickInUse):
    failure = N_("The backup could not be written there.")  # Where the store has named no cause.
    _games = 0

    def count(self, games: int) -> None:
        self._games = games

    def progress(self) -> str:
        return _("Games copied: {count}").format(count=self._games)

    def failed(self, error: BaseException) -> None:
        why = str(error) if isinstance(error, storage.BackupError) else self.failure
        self.stage.replace(OwnerMessage(self.stage, lambda: _("That did not work"), lambda: _(why)))


class _BackingUp(_Copying):
    def __init__(self, stage: Host, folder: Path) -> None:
        super().__init__(stage)
        self._file: Path | None = None
        self.job = self.parts.machine.in_background(partial(unused_name, folder))

    def succeeded(self) -> None:
        if self._file is None:  # So far only its name has been found.
            self._file = self.job.result()
            self.job = self.parts.store.start_backup(self._file, self.count)
            self.update()
            return
        name = self._file.name

        def body() -> str:
            return f"{name}\n{self.progress()}\n" + _("You can take the stick out.")

        self.stage.replace(OwnerMessage(self.stage, lambda: _("The backup is made"), body))


class _Restoring(_Copying):
    failure = N_("The backup could not be restored.")

    def __init__(self, stage: Host, file: Path) -> None:
        super().__init__(stage)
        self._pin = self.parts.store.preferences.get(pin.SAVED)
        self.job = self.parts.store.start_restore(file, self.count)

    def succeeded(self) -> None:
        stage = self.stage
        self.parts.store.remember(pin.SAVED, self._pin)  # The owner knows this PIN, and maybe not the backup's.
        self.parts.choices.reload()
        stage.apply_choices()
        stage.open(routes.Home())
        stage.push(Message(stage, lambda: _("The backup is restored"), self.progress))
