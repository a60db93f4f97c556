"""Waiting for a backup, a restore, a merge or an undo, and saying how it ended."""

from concurrent.futures import Future
from pathlib import Path

from kiosk.i18n import N_, _
from kiosk.storage import Backup, BackupError, Merged, Missing
from kiosk.ui import routes
from kiosk.ui.owner.stick_work import StickInUse
from kiosk.ui.owner.visit import OwnerMessage
from kiosk.ui.screen import Host
from kiosk.ui.screens.dialogs import Message, Wording
from kiosk.ui.troubles import how_many_missing


def tell_of_failure(stage: Host, error: BaseException, otherwise: str) -> None:
    """In place of the top screen. `otherwise` is said where the store has named no cause."""
    why = str(error) if isinstance(error, BackupError) else otherwise
    stage.replace(OwnerMessage(stage, lambda: _("That did not work"), lambda: _(why)))


def _counts(games: str, missing: Missing) -> str:
    lacking = how_many_missing(missing)
    return f"{games}. {lacking}." if lacking else games


class _Copying(StickInUse):
    failure: str
    _games = 0

    def count(self, games: int) -> None:
        self._games = games

    def progress(self) -> str:
        return _("Games copied: {count}").format(count=self._games)

    def failed(self, error: BaseException) -> None:
        tell_of_failure(self.stage, error, self.failure)


class BackingUp(_Copying):
    failure = N_("The backup could not be written there.")

    def __init__(self, stage: Host, naming: Future[Path]) -> None:
        super().__init__(stage)
        self._file: Path | None = None
        self.job = naming

    def succeeded(self) -> None:
        if self._file is None:  # So far only its name has been found.
            self._file = self.job.result()
            self.job = self.parts.store.start_backup(self._file, self.count)
            self.update()
            return
        name, backup = self._file.name, self.job.result()
        self.count(backup.games)

        def title() -> str:
            return _("Backed up, but games are missing") if backup.missing.unacknowledged else _("The backup is made")

        def body() -> str:
            box = _("Box {name}").format(name=backup.box.label)
            return "\n".join((name, box, _counts(self.progress(), backup.missing), _("You can take the stick out.")))

        self.stage.replace(OwnerMessage(self.stage, title, body))


class _TakingIn(_Copying):
    def __init__(self, stage: Host) -> None:
        super().__init__(stage)
        self._were_missing = self.parts.store.missing != Missing()

    def forget_the_loss(self) -> None:
        """Its notice would outlast it. What is still missing is told by number all the same."""
        if self._were_missing:
            self.parts.store.dismiss_notices()


class Merging(_TakingIn):
    failure = N_("The games could not be added.")

    def __init__(self, stage: Host, file: Path) -> None:
        super().__init__(stage)
        self.job = self.parts.store.start_merge(file, self.count)

    def progress(self) -> str:
        return _("Games checked: {count}").format(count=self._games)

    def succeeded(self) -> None:
        merged: Merged = self.job.result()
        self.forget_the_loss()

        def title() -> str:
            return _("The games are added") if merged.added else _("There were no new games")

        def body() -> str:
            lines = [
                _("Games added: {count}").format(count=merged.added),
                _("Here already: {count}").format(count=merged.known),
            ]
            if merged.missing:
                lines.append(_("Missing from the backup: {count}").format(count=merged.missing))
            return "\n".join((*lines, _("You can take the stick out.")))

        self.stage.replace(OwnerMessage(self.stage, title, body))


class _Switching(_TakingIn):
    """Afterwards the games, the table and the choices are others, so the box goes to its first screen."""

    def end(self, title: Wording, body: Wording) -> None:
        stage = self.stage
        self.forget_the_loss()
        self.parts.choices.reload()
        stage.apply_choices()
        stage.open(routes.Home())
        stage.push(Message(stage, title, body))


class Restoring(_Switching):
    failure = N_("The backup could not be restored.")

    def __init__(self, stage: Host, file: Path) -> None:
        super().__init__(stage)
        self.job = self.parts.store.start_restore(file, self.count)

    def succeeded(self) -> None:
        backup: Backup = self.job.result()
        self.count(backup.games or 0)

        def body() -> str:
            return _counts(self.progress(), backup.missing) + "\n" + _("You can take the stick out.")

        self.end(lambda: _("The backup is restored"), body)


class Undoing(_Switching):
    failure = N_("The restore could not be undone.")
    icon, request = "restart", N_("Undoing the restore…")

    def __init__(self, stage: Host) -> None:
        super().__init__(stage)
        self.job = self.parts.store.start_undo()

    def progress(self) -> str:
        return _("Leave the box on.")

    def succeeded(self) -> None:
        games = self.job.result()
        self.end(lambda: _("The restore is undone"), lambda: _("Games on this box: {count}").format(count=games))
