"""Carries the desk's changes to the disk, and keeps trying when it cannot."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from kiosk.logs import logger
from kiosk.storage.contents import home_of, read_contents
from kiosk.storage.desk import Desk
from kiosk.storage.disk import Disk
from kiosk.storage.files import ensure_folder
from kiosk.storage.health import Notice, StorageError, Trouble, trouble_of
from kiosk.storage.history import Written
from kiosk.storage.jobs import BackupError, Job
from kiosk.storage.journal import Journal
from kiosk.storage.ledger import Ledger
from kiosk.storage.mounts import mount_trouble
from kiosk.storage.volumes import list_volumes
from kiosk.storage.words import TROUBLES

VANISHED_RETRIES = 10  # Time for a folder to come back, before a new one is started in its place.

log = logger(__name__)


class Writer:
    def __init__(self, disk: Disk, folder: Path, desk: Desk, wake: Callable[[], None]) -> None:
        self._disk, self._folder, self._desk, self._wake = disk, folder, desk, wake
        self._journal: Journal | None = None
        self._recovered = False
        self._distrust = False
        self._warning: Trouble | None = None
        self._known: Ledger | None = None  # The folder's, as last seen whole.
        self._absences = 0
        self.restores: list[Job] = []

    def open(self) -> None:
        """Read the folder, on the caller's thread: the first screen needs it. Writes nothing."""
        try:
            self._journal = Journal(self._disk, self._folder, self._desk.table)
            self._adopt(self._journal)
        except FileNotFoundError:
            pass  # The first step creates it.
        except Exception as error:
            self._set_trouble(trouble_of(error), error)
            with suppress(Exception):
                found = read_contents(self._disk, self._folder)
                self._desk.adopt(found.ledger, Written.of(found), found.on(self._desk.table))

    @property
    def idle(self) -> bool:
        return self._recovered and self._desk.saved and not self.restores and self._desk.health.saving

    @property
    def checked(self) -> bool:
        return self._journal is not None and not self._journal.unchecked

    def step(self) -> bool:
        """Do the most urgent piece of work. False if the disk would not have it."""
        health = self._desk.health
        try:
            worked, news = True, self._work()
        except Exception as error:  # Whatever it is, the guests play on.
            worked, news = False, self._give_up(error)
        if news or self._desk.health != health:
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
        if self._desk.pending:
            news = self._append(journal) or news
        elif not self._desk.slot_saved:
            self._write_slot(journal)
        elif self.restores:
            news = self._restore(journal)
        elif journal.unchecked:
            journal.check_one()
        while journal.notices:
            self._desk.notice(journal.notices.pop())
        self._set_trouble(self._warning)
        return news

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
        journal = Journal(disk, folder, self._desk.table)
        if gone and self._known:
            journal.carry_on_from(self._known)
            journal.notices.append(Notice.STARTED_ANEW)
            self._desk.lay(self._desk.slot)
        self._adopt(journal)
        return journal

    def _adopt(self, journal: Journal) -> None:
        self._desk.adopt(journal.ledger, journal.written, journal.found.on(self._desk.table))

    def _recover(self, journal: Journal) -> None:
        self._warning = mount_trouble(self._disk, self._folder)
        if self._warning is Trouble.READ_ONLY:
            raise StorageError(Trouble.READ_ONLY)
        journal.recover(self._distrust)
        self._known = journal.ledger.copy()
        with self._desk.lock:
            self._desk.written = journal.written
            self._recovered, self._distrust = True, False

    def _append(self, journal: Journal) -> bool:
        desk = self._desk
        with desk.lock:
            offered = desk.pending.copy()
        done = offered[: journal.append(tuple(change.line for change in offered))]
        self._known = journal.ledger.copy()
        with desk.lock:
            written = set(map(id, done))
            desk.pending = [change for change in desk.pending if id(change) not in written]
            desk.written = journal.written
        return any(change.line.kind in ("game", "amend", "aside") for change in done)

    def _write_slot(self, journal: Journal) -> None:
        desk = self._desk
        with desk.lock:
            if desk.pending:  # The game before this one must have left the table first.
                return
            slot = desk.slot
        journal.write_slot(slot)
        with desk.lock:
            desk.slot_saved = desk.slot_saved or desk.slot is slot

    def _restore(self, journal: Journal) -> bool:
        from kiosk.storage.backups import restore

        job = self.restores[0]
        try:
            restore(self._disk, self._folder, job)
        except BackupError as error:
            job.end(str(error))
        else:
            self._desk.forget_changes()
            journal.reread()
            self._adopt(journal)
            self._recover(journal)
            job.end()
        del self.restores[0]
        return True

    def _give_up(self, error: Exception) -> bool:
        trouble = trouble_of(error)
        self._distrust = self._distrust or (self._journal is not None and trouble is Trouble.IO_ERROR)
        self._release()
        with self._desk.lock:
            jobs, self.restores = self.restores, []
            for job in jobs:
                job.end(TROUBLES[trouble])
            self._set_trouble(trouble, error)
        return bool(jobs)

    def _set_trouble(self, trouble: Trouble | None, error: Exception | None = None) -> None:
        with self._desk.lock:
            before = self._desk.health
            self._desk.health = before._replace(trouble=trouble)
        if error and trouble is not before.trouble:
            expected = isinstance(error, OSError | StorageError)
            log.warning("cannot save in %s: %s", self._folder, error, exc_info=None if expected else error)
        elif not error and not before.saving:
            log.info("saving in %s again", self._folder)
