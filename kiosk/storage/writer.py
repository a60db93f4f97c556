"""The writer, which carries the store's changes to the disk and keeps trying when it cannot."""

import logging
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from typing import Any

from kiosk.background import Steps, T
from kiosk.storage.disk.files import Disk, ensure_folder
from kiosk.storage.disk.health import (
    BackupError,
    NewerFormat,
    StorageError,
    StorageNotice,
    Trouble,
    mount_trouble,
    trouble_of,
)
from kiosk.storage.disk.lines import FORMAT
from kiosk.storage.journal.contents import read_contents, set_number
from kiosk.storage.journal.folder import Journal
from kiosk.storage.journal.history import JournalOnDisk
from kiosk.storage.journal.ring import ring_name
from kiosk.storage.journal.volumes import Volume, list_volumes
from kiosk.storage.memory import StoreMemory
from kiosk.storage.readers import OlderVolumes
from kiosk.storage.reports import TROUBLES
from kiosk.storage.transfer.backups import games_backed_up
from kiosk.storage.transfer.sets import finish_switch
from kiosk.storage.transfer.transfers import HALF_ERASED, Transfer

VANISHED_RETRIES = 10  # Time for a folder to come back, before a new one is started in its place.

log = logging.getLogger(__name__)


class _Request:
    """A transfer that the owner has asked for. It has `steps` once it has begun."""

    def __init__(
        self, transfer: Transfer, work: Callable[[Transfer, Journal], Steps[Any]], outcome: Future[Any]
    ) -> None:
        self.transfer = transfer
        self.work = work
        self.outcome = outcome
        self.steps: Steps[Any] | None = None


class Writer:
    """The only code that writes the journal. Each `step` does one piece of work: a save, a repair or a transfer."""

    def __init__(
        self, disk: Disk, folder: Path, memory: StoreMemory, older: OlderVolumes, wake: Callable[[], None]
    ) -> None:
        self._disk = disk
        self._folder = folder
        self._memory = memory
        self._wake = wake
        self._journal: Journal | None = None
        self._older = older
        self._recovered = False  # What a cut or damage left has been mended since the folder was opened.
        self._has_written = False  # If so, the newest volume in memory is one that was on the card.
        self._sync_failed = False  # If so, what reads well may not be on the card.
        self._must_confirm = False  # The newest volume must be looked for before the writer is idle.
        self._warning: Trouble | None = None  # A trouble that does not stop the writing: the folder is in RAM.
        self._absences = 0  # Tries in a row that have found the folder gone.
        self._transfers: list[_Request] = []

    def open(self) -> None:
        """Read the folder, on the caller's thread: the first screen needs it.

        It writes only to finish a restore or an erasure that a power cut stopped. That cannot wait, because the
        pictures and the Wi-Fi file are read next.
        """
        try:
            self._journal = Journal(self._disk, self._folder, self._memory.table)
            self._adopt(self._journal)
            with suppress(OSError):  # The first step tries again, and tells of the trouble.
                finish_switch(self._disk, self._folder)
        except FileNotFoundError:
            pass  # The first step creates it.
        except Exception as error:
            self._set_trouble(trouble_of(error), error)
            self._memory.unreadable = trouble_of(error) is not Trouble.CANNOT_CREATE
            with suppress(Exception):
                found = read_contents(self._disk, self._folder, salvage=True)
                self._memory.adopt(found.state, JournalOnDisk.of(found), found.slot_of(self._memory.table))

    def ask(self, work: Callable[[Transfer, Journal], Steps[T]]) -> Future[T]:
        """Queue a restore, an undo, a merge or an erasure."""
        outcome: Future[T] = Future()
        outcome.set_running_or_notify_cancel()  # From here on it cannot be cancelled.
        with self._memory.lock:
            self._transfers.append(_Request(Transfer(self._disk, self._folder, self._memory), work, outcome))
            self.look_again()
        return outcome

    def look_again(self) -> None:
        """Before it is idle again, make sure that the newest volume is still on the card."""
        self._must_confirm = True

    @property
    def idle(self) -> bool:
        """Whether all is saved, and nothing but the check of the older volumes is left to do."""
        memory = self._memory
        due = self._transfers or self._must_confirm or memory.stored_format < memory.writable_format
        return self._recovered and memory.saved and not due and memory.health.saving

    @property
    def checked(self) -> bool:
        """Whether the older volumes have been read and mended."""
        return self._journal is not None and not self._journal.unchecked and self._older.done

    def step(self) -> bool:
        """Do the most urgent piece of work. Returns False if that fails."""
        before = self._memory.health, self._memory.missing
        try:
            news = self._work()
            worked = True
        except Exception as error:  # Whatever it is, the guests play on.
            worked = False
            news = self._give_up(error)
            news = self._older.read_all() or news  # A card that cannot be written to can often be read.
        if news or (self._memory.health, self._memory.missing) != before:
            with suppress(Exception):  # The screen may be closing; the saving must go on.
                self._wake()
        return worked

    def close(self) -> None:
        """Write what is left, as far as the disk allows, and let go of the folder."""
        self.look_again()
        for _ in range(2):  # A write that finds the newest volume lost fails, and the next try puts it back.
            while not self.idle and self.step():
                pass
        self._release()

    def _release(self) -> None:
        if self._journal:
            self._journal.close()
        self._journal = None
        self._recovered = False

    def _work(self) -> bool:
        """Do one piece of work. Returns True if the screen may have something new to show."""
        memory = self._memory
        news = not self._recovered and self._journal is None
        journal = self._journal or self._open_again()
        if not self._recovered or memory.stored_format < memory.writable_format:
            self._recover(journal)
        if memory.pending:
            news = self._append(journal) or news
        elif not memory.slot_saved:
            self._write_slot(journal)
        elif self._must_confirm and not (self._transfers and self._transfers[0].steps):
            news = self._confirm(journal) or news
        elif self._transfers:
            news = self._transfer(journal) or news
        elif not self._older.done:
            news = self._older.read_one() or news
        elif journal.unchecked:
            # An old head may be the only place that still has the scores of missing games.
            memory.note_volume(journal.check_one(keep_totals=bool(memory.gaps) or memory.state.uncounted))
        self._look_for_backup(journal)
        while journal.notices:
            memory.notice(journal.notices.pop())
        self._set_trouble(self._warning)
        return news

    def _open_again(self) -> Journal:
        """Open the folder after a failure or for the first time, and write back what it has lost meanwhile."""
        disk = self._disk
        memory = self._memory
        known = memory.written
        gone = self._has_written and self._is_gone(known.home)
        self._absences = self._absences + 1 if gone else 0
        if 0 < self._absences <= VANISHED_RETRIES:
            raise StorageError(Trouble.VANISHED)
        try:
            ensure_folder(disk, known.home if gone else self._folder)
        except OSError as error:
            obvious = trouble_of(error) is Trouble.FULL or mount_trouble(disk, self._folder) is Trouble.READ_ONLY
            cause = trouble_of(error) if obvious else Trouble.CANNOT_CREATE
            raise StorageError(Trouble.VANISHED if gone else cause, error) from error
        journal = Journal(disk, self._folder, memory.table)
        self._journal = journal
        if self._has_written and journal.found.home == known.home and journal.state.box.id in ("", memory.state.box.id):
            if gone:
                memory.write_unfinished_again()
                memory.notice(StorageNotice.STARTED_ANEW)
            journal.put_back(Volume(known.names[-1], known.tail))
            ring = journal.found.rings[memory.table]
            if ring.damaged or not ring.exists:
                memory.put_on_table(memory.slot)
        with memory.lock:
            self._adopt(journal)
            if gone:
                journal.notices.clear()
        return journal

    def _is_gone(self, home: Path) -> bool:
        """Whether the set has vanished: it has no volume and no ring, and no later set has replaced it."""
        disk = self._disk
        replaced = set_number(disk, self._folder) > int(home.name.removeprefix("set-"))
        return not (replaced or list_volumes(disk, home) or ring_name(self._memory.table) in disk.names(home))

    def _adopt(self, journal: Journal) -> None:
        self._memory.stored_format = journal.found.format
        self._memory.adopt(journal.state, journal.written, journal.found.slot_of(self._memory.table))
        self._look_for_backup(journal)

    def _look_for_backup(self, journal: Journal) -> None:
        """Read the note of the last backup, which `updown backup` may write at any time."""
        home = journal.written.home
        self._memory.note_backup(home, games_backed_up(self._disk, home))

    def _recover(self, journal: Journal) -> None:
        """Mend the folder if that is still due, and move it to the newest format if that is allowed."""
        memory = self._memory
        self._warning = mount_trouble(self._disk, self._folder)
        if self._warning is Trouble.READ_ONLY:
            raise StorageError(Trouble.READ_ONLY)
        writable = memory.writable_format
        if not self._recovered:
            journal.format = min(journal.format, writable)
            journal.recover(self._sync_failed)
            finish_switch(self._disk, self._folder)
        if writable == FORMAT:
            journal.migrate()
        with memory.lock:
            memory.written = journal.written
            memory.stored_format = journal.format
            memory.state.identity = journal.state.identity | memory.state.identity
            self._recovered = True
            self._has_written = True
            self._sync_failed = False

    def _append(self, journal: Journal) -> bool:
        """Write the first few pending lines. Returns True if any of them finishes, amends or puts aside a game."""
        memory = self._memory
        with memory.lock:
            offered = memory.pending.copy()
        done = offered[: journal.append(tuple(change.line for change in offered))]
        with memory.lock:
            written = set(map(id, done))
            memory.pending = [change for change in memory.pending if id(change) not in written]
            memory.written = journal.written
        return any(change.line.kind in ("game", "amend", "aside") for change in done)

    def _write_slot(self, journal: Journal) -> None:
        memory = self._memory
        with memory.lock:
            if memory.pending:  # The game before this one must have left the table first.
                return
            slot = memory.slot
        journal.write_slot(slot)
        with memory.lock:
            memory.slot_saved = memory.slot_saved or memory.slot is slot

    def _confirm(self, journal: Journal) -> bool:
        """Check the newest volume. Returns True if the folder must be opened afresh, which writes it again."""
        try:
            journal.confirm()
        except (OSError, StorageError):
            self._release()
        self._must_confirm = False
        return self._journal is None

    def _transfer(self, journal: Journal) -> bool:
        """Do one step of the first transfer. Returns True if it has ended, well or badly."""
        request = self._transfers[0]
        request.steps = request.steps or request.work(request.transfer, journal)
        try:
            next(request.steps)
            return False
        except BackupError as error:
            del self._transfers[0]
            request.outcome.set_exception(error)
        except StopIteration as end:
            try:
                if request.transfer.switched:
                    self._recovered = False
                    self._has_written = False
                    journal.reread()
                    self._adopt(journal)
                    self._recover(journal)
            finally:  # The switch has happened, even if the card now fails. The health tells of that.
                del self._transfers[0]
                if request.transfer.erases and not self._recovered:
                    request.outcome.set_exception(BackupError(HALF_ERASED))
                else:
                    request.outcome.set_result(end.value)
        return True

    def _give_up(self, error: Exception) -> bool:
        """Let go of the folder after a failure. Returns True if any transfers have failed with it."""
        trouble = trouble_of(error)
        self._sync_failed = self._sync_failed or (self._journal is not None and trouble is Trouble.IO_ERROR)
        if self._transfers and self._transfers[0].steps:
            self._transfers[0].steps.close()
        self._release()
        with self._memory.lock:
            requests = self._transfers
            self._transfers = []
            for request in requests:
                request.outcome.set_exception(BackupError(TROUBLES[trouble]))
            self._set_trouble(trouble, error)
        return bool(requests)

    def _set_trouble(self, trouble: Trouble | None, error: Exception | None = None) -> None:
        with self._memory.lock:
            before = self._memory.health
            self._memory.health = before._replace(trouble=trouble)
            if isinstance(error, NewerFormat):
                self._memory.stored_format = error.found
        if error and trouble is not before.trouble:
            expected = isinstance(error, OSError | StorageError)
            log.warning("cannot save in %s: %s", self._folder, error, exc_info=None if expected else error)
        elif not error and not before.saving:
            log.info("saving in %s again", self._folder)
