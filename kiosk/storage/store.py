"""The store as the rest of the program sees it. Every change shows at once, and reaches the disk in the background."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from pathlib import Path

from kiosk.background import at_once, in_background
from kiosk.game import Match
from kiosk.i18n import N_
from kiosk.storage.clock import boot_id, trusted_time
from kiosk.storage.disk.health import BackupError, Health, StorageNotice, Trouble
from kiosk.storage.disk.lines import MALFORMED
from kiosk.storage.disk.ring import GUESTS, SIMULATION, Slot
from kiosk.storage.disk.steps import Steps, T
from kiosk.storage.disk.system import Disk
from kiosk.storage.journal import codec
from kiosk.storage.journal.folder import Journal
from kiosk.storage.journal.history import AllVolumes
from kiosk.storage.journal.unfinished import CRASHED, DISCARDED
from kiosk.storage.memory import StoreMemory
from kiosk.storage.pacing import InBackground, OnDemand
from kiosk.storage.records import Records
from kiosk.storage.reports import Backup, Merged, Progress, Undo
from kiosk.storage.transfer.backups import Snapshot, write_backup
from kiosk.storage.transfer.belongings import Belongings
from kiosk.storage.transfer.last_backup import in_no_backup
from kiosk.storage.transfer.transfers import Transfer
from kiosk.storage.words import TROUBLES
from kiosk.storage.writer import Writer

RECOVERY_SECONDS = 2.0


class Store(Records):
    """`Store(None)` keeps everything in memory, and calls that saved.

    `wake` is called from another thread when there may be something new to show. Without
    `background` there is no thread, and the disk is written only in `flush`, `check` and `close`.
    A version that is `on_trial` may yet give way to the one before, and so leaves the folder in its format.
    Unless it `waits` for the card, the leaderboards and the list of names are empty while it is `counting`.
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
        waits: bool = True,
    ) -> None:
        super().__init__(disk or Disk(), StoreMemory(SIMULATION if simulating else GUESTS), waits, wake)
        self.folder, self._now = folder, now
        self._state.on_trial = on_trial
        self._suspect = ""
        self._writer = Writer(self._disk, folder.absolute(), self._state, wake) if folder else None
        self._pacing: InBackground | OnDemand | None = None
        if self._writer:
            self._writer.open()
            self._pacing = InBackground(self._writer, self._state.lock) if background else OnDemand(self._writer)

    # The game on the table, and the unfinished ones

    @property
    def current(self) -> Match | None:
        return self._state.slot.match

    def save(self, match: Match) -> None:
        """Put the match on the table, or count it if it is over. Saving the last finished game again amends it."""
        state = self._state
        with state.lock:
            if match.id in state.ledger.ids:
                if match.over:
                    self._amend(match)
            elif match.over:
                self._make_room_for(match.id)
                time = self._now()
                state.finish(codec.encode(match) | ({"time": time} if time else {}))
            elif match is not self.current:
                self._make_room_for(match.id)
                if self.current and self.current.game is not match.game:
                    self._clear_suspicion()  # A game that moves on is not crashing in a loop.
                self._lay(match)

    @property
    def unfinished(self) -> Sequence[Match]:
        """Every begun game that waits to be taken up, newest first. The older ones appear soon after the start."""
        with self._state.lock:
            return self._state.unfinished.newest_first(failed=False, without=self._current_id)

    def unfinished_on_phones(self) -> list[str]:
        """The ids of the games that phones may be waiting for, oldest first. The last is the one on the table."""
        with self._state.lock:
            put_aside = self._state.unfinished.ids_on_phones()
            return [*put_aside, self.current.id] if self.current else put_aside

    @property
    def aside(self) -> tuple[Match, ...]:
        """The last `MAX_ASIDE` games that were put aside, begun or not, newest first."""
        matches = []
        with self._state.lock:
            for data in self._state.ledger.shelf:
                with suppress(*MALFORMED):
                    matches.append(codec.decode(data))
        return tuple(match for match in matches if match.id != self._current_id)

    def put_aside(self) -> None:
        self._make_room_for("")

    def take_up(self, match_id: str) -> Match:
        """Bring an unfinished game to the table. Raises KeyError if there is no such game."""
        with self._state.lock:
            match = self._find(match_id)
            if match is None:
                raise KeyError(match_id)
            self.save(match)
            return match

    def discard(self, match_id: str) -> None:
        """Stop offering an unfinished or failed game. The journal still has it."""
        with self._state.lock:
            if match := self._find(match_id) or self._state.unfinished.find(match_id, failed=True):
                self._drop(match, DISCARDED)

    def is_saved(self, match_id: str) -> bool:
        """Whether this game's newest state has been synced."""
        state = self._state
        with state.lock:
            on_table = self._current_id == match_id
            known = match_id in state.ledger.ids or self._find(match_id) is not None
            waiting = (on_table and not state.slot_saved) or any(change.about == match_id for change in state.pending)
            return known and (self._writer is None or (self.health.saving and not waiting))

    def _make_room_for(self, match_id: str) -> None:
        with self._state.lock:
            if self.current and self.current.id != match_id:
                self._state.clear_table("aside", {"game": codec.encode(self.current), "for": match_id})

    def _lay(self, match: Match) -> None:
        tries = self._state.crashes.get(match.id, 0) + (match.id == self._suspect)
        self._state.lay(Slot(match, tries=tries, boot=boot_id() if tries else ""))

    @property
    def _current_id(self) -> str:
        return self.current.id if self.current else ""

    def _find(self, match_id: str) -> Match | None:
        """On the table or put aside."""
        if self._current_id == match_id:
            return self.current
        begun = self._state.unfinished.find(match_id, failed=False)
        return begun or next((match for match in self.aside if match.id == match_id), None)

    def _drop(self, match: Match, why: str) -> None:
        data = {"game": codec.encode(match), "why": why}
        if match is self.current:
            self._state.clear_table("drop", data)
        else:
            self._state.record("drop", data, match.id)

    # The crash guard

    def resuming(self, match_id: str) -> None:
        """Call before showing a saved game. After two starts that never got to `resumed`, it is taken out of play."""
        with self._state.lock:
            self._suspect = match_id
            if self.current and self.current.id == match_id:
                self._lay(self.current)
                self._let_the_note_out(self.current)

    def _let_the_note_out(self, match: Match) -> None:
        """The try must be written down before the crash can come. An idle writer needs only a moment."""
        if any(match.phones) and match.id in self._state.crashes:
            # The box reopens such a game by itself as it starts, while the writer is still busy recovering.
            self.flush(RECOVERY_SECONDS)
        elif isinstance(self._pacing, InBackground):
            self._state.lock.wait(0.001)

    def resumed(self, match_id: str) -> None:
        with self._state.lock:
            if self._suspect == match_id:
                self._clear_suspicion()
                if self.current and self._state.slot.tries:
                    self._lay(self.current)

    def give_up(self, match_id: str) -> None:
        """Take a game that cannot be shown out of play."""
        with self._state.lock:
            if match := self._find(match_id):
                self._drop(match, CRASHED)
                self._state.notice(StorageNotice.GAME_SET_ASIDE)

    @property
    def failed(self) -> Sequence[Match]:
        """The begun games that were taken out of play because they crashed, newest first."""
        with self._state.lock:
            return self._state.unfinished.newest_first(failed=True, without=self._current_id)

    def bring_back(self, match_id: str) -> None:
        """Make a failed game the newest unfinished one, with no crash held against it. Any other id is ignored."""
        with self._state.lock:
            if match := self._state.unfinished.find(match_id, failed=True):
                self._state.crashes.pop(match_id, None)
                if self._suspect == match_id:
                    self._suspect = ""
                self._state.record("aside", {"game": codec.encode(match)}, match_id)

    def _clear_suspicion(self) -> None:
        self._suspect, self._state.crashes = "", {}

    # The disk

    @property
    def health(self) -> Health:
        return self._state.health

    @property
    def writable_format(self) -> int:
        """The highest that may be written now."""
        return self._state.writable_format

    @property
    def format_to_read(self) -> int:
        """What another version must be able to read, if it is to take over this folder."""
        return max(self._state.stored_format, self.writable_format)

    def end_trial(self) -> None:
        with self._state.lock:
            self._state.on_trial = False
            self._state.lock.notify_all()

    def dismiss_notices(self) -> None:
        with self._state.lock:
            self._state.health = self.health._replace(notices=())

    def start_backup(
        self, file: Path, progress: Progress | None = None, belongings: Belongings | None = None
    ) -> Future[Backup]:
        """Copy all that can be read into one file, even what could not be saved on the card.

        This and the next four fail with a BackupError, and call `progress` from another thread.
        """
        if self.health.trouble is Trouble.NEWER_VERSION:  # The copy would lack all that the folder holds.
            return _refused(TROUBLES[Trouble.NEWER_VERSION])
        work = partial(self._back_up, file, progress, belongings)
        if isinstance(self._pacing, InBackground):  # In a thread of its own: a slow stick must not hold up saving.
            return in_background(work, self._wake, expected=(BackupError,))
        outcome = at_once(work, expected=(BackupError,))
        self._wake()
        return outcome

    def _back_up(self, file: Path, progress: Progress | None, belongings: Belongings | None) -> Backup:
        state, time = self._state, self._now()
        with state.lock:
            volumes, unseen = AllVolumes(self._disk, state.written, state.pending_lines), state.unseen
            seen = partial(state.note_volume, home=state.written.home)
            snapshot = Snapshot(volumes, state.ledger.copy(), state.slot, time, belongings, seen)
        backup = write_backup(snapshot, file, progress)
        if unseen:
            raise BackupError(N_("The memory card cannot be read. The backup holds only the games since the start."))
        state.note_backup(snapshot.volumes.written.home, snapshot.ledger.count)
        return backup

    @property
    def in_no_backup(self) -> int:
        """The games that have been finished or merged since the last backup."""
        return in_no_backup(self.count, self.held, self._state.backed_up)

    def start_restore(self, file: Path, progress: Progress | None = None) -> Future[Backup]:
        """Check a backup and switch to it. What guests play meanwhile is kept."""
        return self._start(lambda transfer, journal: transfer.restore(file, progress, journal))

    @property
    def undo(self) -> Undo | None:
        """What undoing the last restore would bring back, if there has been one."""
        return self._state.undo

    def start_undo(self) -> Future[int]:
        """Switch back, and take along the games played since. The result is the number of games held then."""
        return self._start(Transfer.undo)

    def start_merge(self, file: Path, progress: Progress | None = None) -> Future[Merged]:
        """Check a backup, and add those of its finished games that are not here."""
        return self._start(lambda transfer, journal: transfer.merge(file, progress, journal))

    def start_erase(self) -> Future[None]:
        """Start afresh as a new box, and remove every set, picture and setting. It cannot be undone."""
        return self._start(Transfer.erase)

    def _start(self, work: Callable[[Transfer, Journal], Steps[T]]) -> Future[T]:
        if self._writer is None:
            return _refused(TROUBLES[Trouble.CANNOT_CREATE])
        if self._state.on_trial:
            return _refused(N_("An update is on trial. Try again in a minute."))
        outcome = self._writer.ask(work)
        self.flush(0)
        return outcome

    def flush(self, timeout: float | None = None) -> bool:
        """Wait until everything is synced. False as soon as it fails, or when the time is up."""
        writer, pacing = self._writer, self._pacing
        return not (writer and pacing) or pacing.work_until(lambda: writer.idle, timeout)

    def check(self, timeout: float | None = None) -> bool:
        """Like `flush`, but also wait until the older volumes have been read, checked and repaired."""
        writer, pacing = self._writer, self._pacing
        if writer:
            writer.look_again()
        return not (writer and pacing) or pacing.work_until(lambda: writer.idle and writer.checked, timeout)

    def close(self, timeout: float | None = None) -> bool:
        """Write what is left and let go of the folder. False if something is still unsaved."""
        if self._pacing:
            self._pacing.close(timeout)
        return self._pacing is None or (self._state.saved and self.health.saving)


def _refused(why: str) -> Future[T]:
    refusal: Future[T] = Future()
    refusal.set_exception(BackupError(why))
    return refusal
