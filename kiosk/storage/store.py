"""The store as the rest of the program sees it. Every change shows at once, and reaches the disk in the background."""

import threading
from collections.abc import Callable, Collection
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from kiosk.background import Steps, T, at_once, in_background
from kiosk.i18n import N_
from kiosk.storage.clock import trusted_time
from kiosk.storage.disk.files import Disk
from kiosk.storage.disk.health import BackupError, Health, Trouble
from kiosk.storage.games import GameResults, SavedGames
from kiosk.storage.guests import DailyRecords, GuestNames, Preferences
from kiosk.storage.journal.folder import Journal
from kiosk.storage.journal.history import AllVolumes
from kiosk.storage.journal.ring import GUESTS, SIMULATION
from kiosk.storage.memory import StoreMemory
from kiosk.storage.readers import JournalFeed, OlderVolumes
from kiosk.storage.reports import TROUBLES, Backup, Identity, Merged, Progress, Undo
from kiosk.storage.transfer.backup_file import Belongings
from kiosk.storage.transfer.backups import Snapshot, in_no_backup, write_backup
from kiosk.storage.transfer.transfers import Transfer
from kiosk.storage.writer import Writer

RETRY_SECONDS = 3.0  # After a write that has failed.
CHECK_PAUSE_SECONDS = 0.02  # Between older volumes, so that checking them is never felt.
_MAX_BOX_NAME = 40


class Store:
    """The box's saved games, names and settings. With no folder, nothing reaches the disk.

    Its parts are `games`, `results`, `names`, `preferences`, `daily` and `backups`. The rest is about the folder.

    `wake` is called from another thread when there may be something new to show. Without
    `background` there is no thread, and the disk is written only in `flush`, `check` and `close`.
    A version that is `on_trial` may yet give way to the one before, and so leaves the folder in its format.
    """

    def __init__(
        self,
        folder: Path | None,
        wake: Callable[[], None] = lambda: None,
        *,
        background: bool = True,
        simulating: bool = False,
        disk: Disk | None = None,
        now: Callable[[], str | None] = trusted_time,
        on_trial: bool = False,
    ) -> None:
        self.folder = folder
        self._disk = disk or Disk()
        memory = StoreMemory(SIMULATION if simulating else GUESTS, has_folder=folder is not None, on_trial=on_trial)
        self._memory = memory
        self._runner: _InThread | _OnDemand | None = None
        older = OlderVolumes(self._disk, memory)
        if folder:
            writer = Writer(self._disk, folder.absolute(), memory, older, wake)
            writer.open()
            self._runner = _InThread(writer, memory.lock) if background else _OnDemand(writer)
        self.games = SavedGames(memory, now, self.flush)
        self.names = GuestNames(memory, older.read_all)
        self.results = GameResults(memory, self._disk, older.read_all)
        self.preferences = Preferences(memory)
        self.daily = DailyRecords(memory)
        self.backups = BackupJobs(memory, self._disk, self._runner, now, wake)

    @property
    def box(self) -> Identity:
        """The id and the name of this box."""
        return self._memory.state.box

    def name_box(self, name: str) -> None:
        """Set the name under which this box's backups are shown."""
        name = "".join(filter(str.isprintable, " ".join(name.split())))[:_MAX_BOX_NAME]
        if name != self.box.name:
            self._memory.record("box", {"name": name})

    def follow(self, kinds: Collection[str]) -> JournalFeed:
        """Return a feed of the journal's lines of these kinds, for whoever works something out from them."""
        return JournalFeed(self._disk, self._memory, kinds)

    @property
    def health(self) -> Health:
        """How the saving is going."""
        return self._memory.health

    def dismiss_notices(self) -> None:
        with self._memory.lock:
            self._memory.health = self.health._replace(notices=())

    @property
    def format_to_read(self) -> int:
        """The format that another version must be able to read, if it is to take over this folder."""
        return max(self._memory.stored_format, self._memory.writable_format)

    @property
    def keeps_36_cards(self) -> bool:
        """Whether a dealt game of 36 cards may be saved. The versions before format 3 cannot read one."""
        return self._memory.writable_format >= 3

    def end_trial(self) -> None:
        """Let the folder move to the newest format, now that the update will stay."""
        with self._memory.lock:
            self._memory.on_trial = False
            self._memory.lock.notify_all()

    def flush(self, timeout: float | None = None) -> bool:
        """Wait until everything is synced. Returns False as soon as that fails, or when the time is up."""
        if self._runner is None:
            return True
        writer = self._runner.writer
        return self._runner.work_until(lambda: writer.idle, timeout)

    def check(self, timeout: float | None = None) -> bool:
        """Like `flush`, but also wait until the older volumes have been read, checked and repaired."""
        if self._runner is None:
            return True
        writer = self._runner.writer
        writer.look_again()
        return self._runner.work_until(lambda: writer.idle and writer.checked, timeout)

    def close(self, timeout: float | None = None) -> bool:
        """Write what is left and let go of the folder. Returns False if something is still unsaved."""
        if self._runner is None:
            return True
        self._runner.close(timeout)
        return self._memory.saved and self.health.saving


class BackupJobs:
    """The store's long jobs: backing up, restoring, undoing a restore, merging and erasing.

    Each job is a future that fails with a BackupError. `progress` is called from another thread.
    """

    def __init__(
        self,
        memory: StoreMemory,
        disk: Disk,
        runner: "_InThread | _OnDemand | None",
        now: Callable[[], str | None],
        wake: Callable[[], None],
    ) -> None:
        self._memory = memory
        self._disk = disk
        self._runner = runner
        self._now = now
        self._wake = wake

    def start_backup(
        self, file: Path, progress: Progress | None = None, belongings: Belongings | None = None
    ) -> Future[Backup]:
        """Copy all that can be read into one file, even what could not be saved on the card."""
        if self._memory.health.trouble is Trouble.NEWER_VERSION:  # The copy would lack all that the folder holds.
            return _refused(TROUBLES[Trouble.NEWER_VERSION])
        work = partial(self._back_up, file, progress, belongings)
        if isinstance(self._runner, _InThread):  # In a thread of its own: a slow stick must not hold up saving.
            return in_background(work, self._wake, expected=(BackupError,))
        outcome = at_once(work, expected=(BackupError,))
        self._wake()
        return outcome

    @property
    def in_no_backup(self) -> int:
        """The number of games that have been finished or merged since the last backup."""
        return in_no_backup(self._memory.state.count, self._memory.held, self._memory.backed_up)

    def start_restore(self, file: Path, progress: Progress | None = None) -> Future[Backup]:
        """Check a backup and switch to it. What guests play meanwhile is kept."""
        return self._start(lambda transfer, journal: transfer.restore(file, progress, journal))

    @property
    def undo(self) -> Undo | None:
        """What undoing the last restore would bring back, if there has been one."""
        return self._memory.undo

    def start_undo(self) -> Future[int]:
        """Switch back, and take along the games played since. The result is the number of games held then."""
        return self._start(Transfer.undo)

    def start_merge(self, file: Path, progress: Progress | None = None) -> Future[Merged]:
        """Check a backup, and add those of its finished games that are not here."""
        return self._start(lambda transfer, journal: transfer.merge(file, progress, journal))

    def start_erase(self) -> Future[None]:
        """Start afresh as a new box, and remove every set, picture and setting. It cannot be undone."""
        return self._start(Transfer.erase)

    def _back_up(self, file: Path, progress: Progress | None, belongings: Belongings | None) -> Backup:
        memory = self._memory
        time = self._now()
        with memory.lock:
            volumes = AllVolumes(self._disk, memory.written, memory.pending_lines)
            folder_unreadable = memory.unreadable
            seen = partial(memory.note_volume, home=memory.written.home)
            snapshot = Snapshot(volumes, memory.state.copy(), memory.slot, time, belongings, seen)
        backup = write_backup(snapshot, file, progress)
        if folder_unreadable:
            raise BackupError(N_("The memory card cannot be read. The backup holds only the games since the start."))
        memory.note_backup(snapshot.volumes.written.home, snapshot.state.count)
        return backup

    def _start(self, work: Callable[[Transfer, Journal], Steps[T]]) -> Future[T]:
        if self._runner is None:
            return _refused(TROUBLES[Trouble.CANNOT_CREATE])
        if self._memory.on_trial:
            return _refused(N_("An update is on trial. Try again in a minute."))
        writer = self._runner.writer
        outcome = writer.ask(work)
        self._runner.work_until(lambda: writer.idle, timeout=0)  # Wakes the thread or, with none, does the work.
        return outcome


def _refused(why: str) -> Future[T]:
    refusal: Future[T] = Future()
    refusal.set_exception(BackupError(why))
    return refusal


class _OnDemand:
    """A runner that lets the writer work only while somebody waits for it."""

    def __init__(self, writer: Writer) -> None:
        self.writer = writer

    def work_until(self, done: Callable[[], bool], timeout: float | None) -> bool:
        while not done() and self.writer.step():
            pass
        return done()

    def close(self, timeout: float | None) -> None:
        self.writer.close()


class _InThread:
    """A runner that gives the writer a thread, which sleeps until a change wakes it."""

    def __init__(self, writer: Writer, lock: threading.Condition) -> None:
        self.writer = writer
        self._lock = lock
        self._hurry = False  # Try at once, even after a failure.
        self._closing = False
        self._begun = 0  # The number of steps that have begun.
        self._failed = 0  # The number of the last one that failed.
        self._thread = threading.Thread(target=self._run, name="store", daemon=True)
        self._thread.start()

    def work_until(self, done: Callable[[], bool], timeout: float | None) -> bool:
        with self._lock:
            begun = self._begun
            if not done() and not self._closing:
                self._hurry = True
                self._lock.notify_all()
                self._lock.wait_for(lambda: done() or self._failed > begun or self._closing, timeout)
            return done()

    def close(self, timeout: float | None) -> None:
        with self._lock:
            self._closing = True
            self._lock.notify_all()
        self._thread.join(timeout)

    def _run(self) -> None:
        writer = self.writer
        lock = self._lock
        while not self._closing:
            with lock:
                self._begun += 1
                self._hurry = False
            worked = writer.step()
            with lock:
                if not worked:
                    self._failed = self._begun
                lock.notify_all()
                if worked:
                    pause = None if writer.checked else CHECK_PAUSE_SECONDS
                    lock.wait_for(lambda: self._hurry or self._closing or not writer.idle, pause)
                else:
                    lock.wait_for(lambda: self._hurry or self._closing, RETRY_SECONDS)
        writer.close()
