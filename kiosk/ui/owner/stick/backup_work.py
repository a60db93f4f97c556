"""The screens that wait for a backup, a restore, a merge or an undo, and those that say how it ended."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from math import ceil
from pathlib import Path

from kiosk.config.places import picture_folders
from kiosk.i18n import N_, _
from kiosk.pictures.brought import for_backup
from kiosk.session.settings import left_to_the_file, portable
from kiosk.session.troubles import how_many_missing
from kiosk.storage import Backup, Merged, Missing
from kiosk.storage.reports import describe_merge
from kiosk.storage.transfer.backup_file import Belongings
from kiosk.ui import routes
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.pager import FOOT, PagedList
from kiosk.ui.kit.theme import BODY, GLASS, PRIMARY
from kiosk.ui.kit.widgets import button, header
from kiosk.ui.owner.base import OwnerScreen
from kiosk.ui.owner.pin_entry import PinEntry
from kiosk.ui.owner.settings import clock
from kiosk.ui.owner.settings.setting import edit
from kiosk.ui.owner.stick.screen import ROWS, Row, draw_row
from kiosk.ui.owner.stick.work import LEAVE_THE_BOX_ON, WaitDialog
from kiosk.ui.parts import Parts
from kiosk.ui.screen import Host
from kiosk.ui.screens.dialogs import Message, Wording, said

_PAGER = FOOT._replace(w=220)
_OK = FOOT._replace(x=FOOT.right - 290, w=290)
_PANEL = Area(16, 62, 768, 348)
_LINES_IN_A_COLUMN = 7
_LINE_HEIGHT = 47


class _Outcome(OwnerScreen):
    """A page that says how some work has ended, with a title and an OK button."""

    def __init__(self, host: Host, title: Wording) -> None:
        super().__init__(host)
        self._title = title

    def draw_frame(self, page: Page) -> None:
        header(page, said(self._title), self.back)
        button(page, "ok", _OK, _("OK"), self.back, look=PRIMARY, default=True)


class Checklist(_Outcome):
    """A page of what was done and what is left to do. It asks for its rows on every frame, so finished ones go."""

    def __init__(self, host: Host, title: Wording, rows: Callable[[], Sequence[Row]]) -> None:
        super().__init__(host, title)
        self._rows = rows
        self._list = PagedList(ROWS, _PAGER)

    def draw_page(self, page: Page) -> None:
        self.draw_frame(page)
        rows = self._rows()
        for number, row in enumerate(self._list.rows(rows)):
            draw_row(page, f"step-{number}", row.box, row.item)
        self._list.draw_pager(page, rows)


class MergeReport(_Outcome):
    """A page of up to fourteen short lines that say what a merge has changed."""

    def __init__(self, host: Host, title: Wording, lines: Callable[[], Sequence[str]]) -> None:
        super().__init__(host, title)
        self._lines = lines

    def draw_page(self, page: Page) -> None:
        self.draw_frame(page)
        lines = self._lines()
        count = 1 if len(lines) <= _LINES_IN_A_COLUMN else 2
        rows = ceil(len(lines) / count)
        panel = _PANEL._replace(h=rows * _LINE_HEIGHT + 16)
        page.panel(panel, GLASS)
        places = [box for column in panel.inset(20, 8).columns(count, 16) for box in column.rows(rows, 0)]
        style = BODY.but(size=22 if count == 1 else 18)
        for line, box in zip(lines, places, strict=False):
            page.text(line, box, style, "left")
        page.text(_("You can take the stick out."), FOOT._replace(x=36, w=440), BODY, "left")


def contents_of(backup: Backup) -> str:
    """Return one line that counts a backup's games and pictures."""
    counts = [_("Games: {count}").format(count=backup.games or 0), how_many_missing(backup.missing)]
    if backup.settings is not None:
        counts.append(_("Pictures: {count}").format(count=backup.pictures))
    if backup.pictures_left_out:
        counts.append(_("Unreadable pictures left out: {count}").format(count=backup.pictures_left_out))
    return " · ".join(filter(None, counts))


def after_restoring(host: Host, backup: Backup) -> list[Row]:
    """Return the rows that follow a restore: what came, and what a backup cannot bring."""
    return [Row("check", _("You can take the stick out."), contents_of(backup)), *_left_to_do(host, backup)]


def _left_to_do(host: Host, backup: Backup) -> list[Row]:
    parts = host.parts
    rows = []
    if parts.pin_is_due:
        choose = partial(choose_pin, host, lambda: None)
        rows.append(Row("lock", _("Choose a PIN"), _("A backup holds none, and the games wait for it."), choose))
    if parts.settings.awaits_wifi_password:
        words = _("A backup does not hold it. The network is {name}.").format(name=parts.config.wifi.name)
        rows.append(Row("globe", _("Type the Wi-Fi password"), words, partial(edit, host, "wifi.password")))
    if not parts.clock.source():
        words = _("Without it, games get no dates and quiet hours do not work.")
        rows.append(Row("clock", _("Set the clock"), words, lambda: host.push(clock.DateAndTime(host))))
    rows += about_restarting(parts)
    if backup.settings is None:
        words = _("This backup is from an older version, and holds neither pictures nor what config.yaml said.")
        rows.append(Row("sliders", _("Check your settings and pictures"), words))
    elif lines := left_to_the_file(backup.settings, parts.config):
        rows.append(Row("wrench", _("If this box is wired the same way, put these in config.yaml"), lines))
    return rows


def about_restarting(parts: Parts) -> list[Row]:
    words = _("The buttons' pins, the sound card and the screen's driver change at the next start.")
    return [Row("restart", _("Restart the box"), words)] if parts.settings.wiring_awaits_a_start else []


def choose_pin(host: Host, then: Callable[[], None]) -> None:
    host.push(PinEntry(host, then, renew=True))


def _belongings(parts: Parts) -> Belongings:
    """Return what a backup holds besides the games: the settings, and a way to read the owner's pictures."""
    folders = picture_folders(parts.loaded.path, parts.store.folder) if parts.store.folder else []
    return Belongings(portable(parts.config), partial(for_backup, folders))


class _Copying(WaitDialog):
    """A dialog that counts the games as its job copies them."""

    remark = N_("Games copied: {count}")
    _games = 0

    def count(self, games: int) -> None:
        self._games = games

    def progress(self) -> str:
        return _(self.remark).format(count=self._games)


class BackingUp(_Copying):
    """The dialog that waits while a backup is written."""

    failure = N_("The backup could not be written there.")

    def __init__(self, host: Host, naming: Future[Path]) -> None:
        """`naming` is a running job that finds a free name for the file."""
        super().__init__(host)
        self._file: Path | None = None
        self.job = naming

    def succeeded(self) -> None:
        if self._file is None:  # The first job has found a free name. The second writes the file.
            self._file = self.job.result()
            self.job = self.parts.store.backups.start_backup(self._file, self.count, _belongings(self.parts))
            self.update()
            return
        name = self._file.name
        backup = self.job.result()

        title = N_("Backed up, but games are missing") if backup.missing.unacknowledged else N_("The backup is made")

        def body() -> str:
            box = _("Box {name}").format(name=backup.box.label)
            return "\n".join((name, box, contents_of(backup), _("You can take the stick out.")))

        self.tell(title, body)


class _TakingIn(_Copying):
    """A dialog whose job changes this box's games, and may bring lost ones back."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._were_missing = self.parts.store.results.missing != Missing()

    def dismiss_notice_of_loss(self) -> None:
        """Dismiss the notice of lost games, which may be back now. Those still missing are still counted."""
        if self._were_missing:
            self.parts.store.dismiss_notices()


class Merging(_TakingIn):
    """The dialog that waits while a backup's games are added."""

    failure = N_("The games could not be added.")
    remark = N_("Games checked: {count}")

    def __init__(self, host: Host, file: Path) -> None:
        super().__init__(host)
        self.job = self.parts.store.backups.start_merge(file, self.count)

    def succeeded(self) -> None:
        merged: Merged = self.job.result()
        self.dismiss_notice_of_loss()
        title = N_("The games are added") if merged.added else N_("There were no new games")

        def lines() -> list[str]:
            added = _("Games added: {count}").format(count=merged.added)
            return [added, _("Here already: {count}").format(count=merged.known), *describe_merge(merged)]

        self.host.replace(MergeReport(self.host, title, lines))


class ReplacingData(_TakingIn):
    """A dialog that waits while all of the box's data is replaced: by a restore, an undo or erasing."""

    def show_new_data(self) -> None:
        """Load the new settings and pictures, and go to the first screen."""
        self.dismiss_notice_of_loss()
        self.parts.settings.wifi_file.reread()
        self.parts.choices.reload()
        self.parts.art.look_again()
        self.host.apply_choices()
        self.host.open(routes.Home())


class Restoring(ReplacingData):
    """The dialog that waits while a backup is restored."""

    failure = N_("The backup could not be restored.")

    def __init__(self, host: Host, file: Path) -> None:
        super().__init__(host)
        self.job = self.parts.store.backups.start_restore(file, self.count)

    def succeeded(self) -> None:
        self.show_new_data()
        rows = partial(after_restoring, self.host, self.job.result())
        self.host.push(Checklist(self.host, N_("The backup is restored"), rows))


class Undoing(ReplacingData):
    """The dialog that waits while a restore is undone."""

    failure = N_("The restore could not be undone.")
    icon = "restart"
    heading = N_("Undoing the restore…")
    remark = LEAVE_THE_BOX_ON

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.job = self.parts.store.backups.start_undo()

    def succeeded(self) -> None:
        games = self.job.result()
        self.show_new_data()
        title = N_("The restore is undone")
        self.host.push(Message(self.host, title, lambda: _("Games on this box: {count}").format(count=games)))
