"""Carries the store's changes to the disk, and keeps trying when it cannot."""

import logging
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from kiosk.storage.backups import Progress, restore_backup
from kiosk.storage.contents import home_of, read_contents
from kiosk.storage.disk import Disk
from kiosk.storage.files import ensure_folder
from kiosk.storage.health import BackupError, NewerFormat, Notice, StorageError, Trouble, trouble_of
from kiosk.storage.history import Written
from kiosk.storage.journal import Journal
from kiosk.storage.ledger import Ledger
from kiosk.storage.mounts import mount_trouble
from kiosk.storage.state import State
from kiosk.storage.unfinished import UnfinishedGames
from kiosk.storage.volumes import list_volumes, read_volume
from kiosk.storage.words import TROUBLES

VANISHED_RETRIES = 10  # Time for a folder to come back, before a new one is started in its place.

log = logging.getLogger(__name__)


class _Restore(NamedTuple):
    file: Path
    progress: Progress | None
    outcome: Future[int]


class Writer:
    def __init__(self, disk: Disk, folder: Path, desk: State, wake: Callable[[], None]) -> None:
        self._disk, self._folder, self._state, self._wake = disk, folder, desk, wake
        self._journal: Journal | None = None
        self._recovered = False
        self._distrust = False
        self._warning: Trouble | None = None
        self._known: Ledger | None = None  # The folder's, as last seen whole.
        self._absences = 0
        self._earlier = UnfinishedGames()  # In the older volumes that have been read so far.
        self.restores: list[_Restore] = []

    def open(self) -> None:
        """Read the folder, on the caller's thread: the first screen needs it. Writes nothing."""
        try:
            self._journal = Journal(self._disk, self._folder, self._state.table)
            self._adopt(self._journal)
        except FileNotFoundError:
            pass  # The first step creates it.
        except Exception as error:
            self._set_trouble(trouble_of(error), error)
            with suppress(Exception):
                found = read_contents(self._disk, self._folder)
                self._state.adopt(found.ledger, Written.of(found), found.on(self._state.table))

    def ask_to_restore(self, file: Path, progress: Progress | None) -> Future[int]:
        outcome: Future[int] = Future()
        outcome.set_running_or_notify_cancel()  # From here on it cannot be cancelled.
        with self._state.lock:
            self.restores.append(_Restore(file, progress, outcome))
        return outcome

    @property
    def idle(self) -> bool:
        return self._recovered and self._state.saved and not self.restores and self._state.health.saving

    @property
    def checked(self) -> bool:
        return self._journal is not None and not self._journal.unchecked and not self._state.unread

    def step(self) -> bool:
        """Do the most urgent piece of work. False if the disk would not have it."""
        health = self._state.health
        try:
            worked, news = True, self._work()
        except Exception as error:  # Whatever it is, the guests play on.
            worked, news = False, self._give_up(error)
            while self._state.unread:  # A card that cannot be written to can often be read.
                news = self._read_older_volume() or news
        if news or self._state.health != health:
            with suppress(Exception):  # The screen may be closing; the saving must go on.
                self._wake()
        return worked

    def wind_up(self) -> None:
        while not self.idle and self.step():
            pass
        self._release()

    def _release(self) -> None:
        if self._journal:
            self._journal.close()
        self._journal, self._recovered = None, False

    def _work(self) -> bool:
        """True if the screen may have something new to show."""
        news = not self._recovered and self._journal is None
        journal = self._journal = self._journal or self._attach()
        if not self._recovered:
            self._recover(journal)
        if self._state.pending:
            news = self._append(journal) or news
        elif not self._state.slot_saved:
            self._write_slot(journal)
        elif self.restores:
            news = self._restore(journal)
        elif self._state.unread:
            news = self._read_older_volume() or news
        elif journal.unchecked:
            journal.check_one()
        while journal.notices:
            self._state.notice(journal.notices.pop())
        self._set_trouble(self._warning)
        return news

    def _read_older_volume(self) -> bool:
        """Look through one for unfinished games. True after the last, when they are all handed over."""
        state = self._state
        name = state.unread[0]
        if name == state.written.names[0]:
            self._earlier = UnfinishedGames()
        with suppress(OSError):  # Checking the volume reports it.
            self._earlier.read(read_volume(self._disk, state.written.home, name).lines)
        with state.lock:
            del state.unread[0]
            if not state.unread:
                state.unfinished.add_earlier(self._earlier)
                self._earlier = UnfinishedGames()
            return not state.unread

    def _attach(self) -> Journal:
        disk, folder = self._disk, self._folder
        gone = self._known is not None and not list_volumes(disk, home_of(disk, folder))
        self._absences = self._absences + 1 if gone else 0
        if 0 < self._absences <= VANISHED_RETRIES:
            raise StorageError(Trouble.VANISHED)
        try:
            ensure_folder(disk, folder)
        except OSError as error:
            plain = trouble_of(error) is Trouble.FULL or mount_trouble(disk, folder) is Trouble.READ_ONLY
            cause = trouble_of(error) if plain else Trouble.CANNOT_CREATE
            raise StorageError(Trouble.VANISHED if gone else cause, error) from error
        journal = Journal(disk, folder, self._state.table)
        if gone and self._known:
            journal.carry_on_from(self._known)
            journal.notices.append(Notice.STARTED_ANEW)
            self._state.write_unfinished_again()
            self._state.lay(self._state.slot)
        self._adopt(journal)
        return journal

    def _adopt(self, journal: Journal) -> None:
        self._state.stored_format = journal.found.format
        self._state.adopt(journal.ledger, journal.written, journal.found.on(self._state.table))

    def _recover(self, journal: Journal) -> None:
        self._warning = mount_trouble(self._disk, self._folder)
        if self._warning is Trouble.READ_ONLY:
            raise StorageError(Trouble.READ_ONLY)
        journal.recover(self._distrust)
        self._known = journal.ledger.copy()
        with self._state.lock:
            self._state.written = journal.written
            self._recovered, self._distrust = True, False

    def _append(self, journal: Journal) -> bool:
        state = self._state
        with state.lock:
            offered = state.pending.copy()
        done = offered[: journal.append(tuple(change.line for change in offered))]
        self._known = journal.ledger.copy()
        with state.lock:
            written = set(map(id, done))
            state.pending = [change for change in state.pending if id(change) not in written]
            state.written = journal.written
        return any(change.line.kind in ("game", "amend", "aside") for change in done)

    def _write_slot(self, journal: Journal) -> None:
        state = self._state
        with state.lock:
            if state.pending:  # The game before this one must have left the table first.
                return
            slot = state.slot
        journal.write_slot(slot)
        with state.lock:
            state.slot_saved = state.slot_saved or state.slot is slot

    def _restore(self, journal: Journal) -> bool:
        file, progress, outcome = self.restores[0]
        try:
            games = restore_backup(self._disk, self._folder, file, progress)
        except BackupError as error:
            outcome.set_exception(error)
        else:
            self._state.forget_changes()
            journal.reread()
            self._adopt(journal)
            self._recover(journal)
            outcome.set_result(games)
        del self.restores[0]
        return True

    def _give_up(self, error: Exception) -> bool:
        trouble = trouble_of(error)
        self._distrust = self._distrust or (self._journal is not None and trouble is Trouble.IO_ERROR)
        self._release()
        with self._state.lock:
            restores, self.restores = self.restores, []
            for restore in restores:
                restore.outcome.set_exception(BackupError(TROUBLES[trouble]))
            self._set_trouble(trouble, error)
        return bool(restores)

    def _set_trouble(self, trouble: Trouble | None, error: Exception | None = None) -> None:
        with self._state.lock:
            before = self._state.health
            self._state.health = before._replace(trouble=trouble)
            if isinstance(error, NewerFormat):
                self._state.stored_format = error.found
        if error and trouble is not before.trouble:
            expected = isinstance(error, OSError | StorageError)
            log.warning("cannot save in %s: %s", self._folder, error, exc_info=None if expected else error)
        elif not error and not before.saving:
            log.info("saving in %s again", self._folder)
