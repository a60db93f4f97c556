"""Waiting for a backup, a restore, a merge or an undo, and saying how it ended."""

from concurrent.futures import Future
from functools import partial
from pathlib import Path

from kiosk.config.places import picture_folders
from kiosk.i18n import N_, _
from kiosk.pictures.brought import for_backup
from kiosk.session.settings import portable
from kiosk.storage import BackupError, Merged, Missing
from kiosk.storage.reports import describe_merge
from kiosk.storage.transfer.belongings import Belongings
from kiosk.ui import routes
from kiosk.ui.owner.outcome import Changes, Checklist
from kiosk.ui.owner.stick.after_restoring import after_restoring, contents_of
from kiosk.ui.owner.stick.work import StickInUse
from kiosk.ui.owner.visit import OwnerMessage
from kiosk.ui.parts import Parts
from kiosk.ui.screen import Host
from kiosk.ui.screens.dialogs import Message


def tell_of_failure(host: Host, error: BaseException, otherwise: str) -> None:
    """In place of the top screen. `otherwise` is said where the store has named no cause."""
    why = str(error) if isinstance(error, BackupError) else otherwise
    host.replace(OwnerMessage(host, lambda: _("That did not work"), lambda: _(why)))


def _belongings(parts: Parts) -> Belongings:
    folders = picture_folders(parts.loaded.path, parts.store.folder) if parts.store.folder else []
    return Belongings(portable(parts.config), partial(for_backup, folders))


class _Copying(StickInUse):
    failure: str
    _games = 0

    def count(self, games: int) -> None:
        self._games = games

    def progress(self) -> str:
        return _("Games copied: {count}").format(count=self._games)

    def failed(self, error: BaseException) -> None:
        tell_of_failure(self.host, error, self.failure)


class BackingUp(_Copying):
    failure = N_("The backup could not be written there.")

    def __init__(self, host: Host, naming: Future[Path]) -> None:
        super().__init__(host)
        self._file: Path | None = None
        self.job = naming

    def succeeded(self) -> None:
        if self._file is None:  # So far only its name has been found.
            self._file = self.job.result()
            self.job = self.parts.store.backups.start_backup(self._file, self.count, _belongings(self.parts))
            self.update()
            return
        name, backup = self._file.name, self.job.result()

        def title() -> str:
            return _("Backed up, but games are missing") if backup.missing.unacknowledged else _("The backup is made")

        def body() -> str:
            box = _("Box {name}").format(name=backup.box.label)
            return "\n".join((name, box, contents_of(backup), _("You can take the stick out.")))

        self.host.replace(OwnerMessage(self.host, title, body))


class _TakingIn(_Copying):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._were_missing = self.parts.store.results.missing != Missing()

    def forget_the_loss(self) -> None:
        """Its notice would outlast it. What is still missing is told by number all the same."""
        if self._were_missing:
            self.parts.store.dismiss_notices()


class Merging(_TakingIn):
    failure = N_("The games could not be added.")

    def __init__(self, host: Host, file: Path) -> None:
        super().__init__(host)
        self.job = self.parts.store.backups.start_merge(file, self.count)

    def progress(self) -> str:
        return _("Games checked: {count}").format(count=self._games)

    def succeeded(self) -> None:
        merged: Merged = self.job.result()
        self.forget_the_loss()

        def title() -> str:
            return _("The games are added") if merged.added else _("There were no new games")

        def lines() -> list[str]:
            added = _("Games added: {count}").format(count=merged.added)
            return [added, _("Here already: {count}").format(count=merged.known), *describe_merge(merged)]

        self.host.replace(Changes(self.host, title, lines))


class Switching(_TakingIn):
    """Waits while another set takes the place of the one in use."""

    def take_up_the_set(self) -> None:
        """The games, the table, the settings and the pictures are others now, so the box goes to its first screen."""
        self.forget_the_loss()
        self.parts.settings.wifi_file.reread()
        self.parts.choices.reload()
        self.parts.art.look_again()
        self.host.apply_choices()
        self.host.open(routes.Home())


class Restoring(Switching):
    failure = N_("The backup could not be restored.")

    def __init__(self, host: Host, file: Path) -> None:
        super().__init__(host)
        self.job = self.parts.store.backups.start_restore(file, self.count)

    def succeeded(self) -> None:
        self.take_up_the_set()
        rows = partial(after_restoring, self.host, self.job.result())
        self.host.push(Checklist(self.host, lambda: _("The backup is restored"), rows))


class Undoing(Switching):
    failure = N_("The restore could not be undone.")
    icon, request = "restart", N_("Undoing the restore…")

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.job = self.parts.store.backups.start_undo()

    def progress(self) -> str:
        return _("Leave the box on.")

    def succeeded(self) -> None:
        games = self.job.result()
        self.take_up_the_set()
        title = partial(_, N_("The restore is undone"))
        self.host.push(Message(self.host, title, lambda: _("Games on this box: {count}").format(count=games)))
