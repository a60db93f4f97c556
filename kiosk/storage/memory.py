"""The store's memory: what the disk holds, with the changes that have not reached it yet laid on top."""

import logging
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from kiosk.game import Match
from kiosk.storage.clock import boot_id
from kiosk.storage.disk.health import Health, StorageNotice
from kiosk.storage.disk.lines import FORMAT, MALFORMED, Data, StoredLine, line_of
from kiosk.storage.journal import codec
from kiosk.storage.journal.history import JournalOnDisk, id_in
from kiosk.storage.journal.index import JournalIndex
from kiosk.storage.journal.ring import Slot
from kiosk.storage.journal.state import COUNTED, CRASHED, REMEMBERED_IDS, JournalState
from kiosk.storage.journal.versions import ending_of, versions_in
from kiosk.storage.journal.volumes import Volume
from kiosk.storage.reports import Missing, Undo

MAX_PENDING = 2000  # Lines of about 1 KiB: months of play with no card to write to.
MAX_TRIES = 2  # A game that has crashed the program this often is taken out of play.
# When too many lines wait, the one worth least is dropped. Any other kind is an owner's decision, and is worth most.
_WORTH = {"note": 0, "drop": 1, "played": 1, "aside": 2, "game": 3, "amend": 3}

log = logging.getLogger(__name__)


class Change(NamedTuple):
    """A line that has not reached the disk yet."""

    line: StoredLine
    about: str = ""  # The id of its game, or the preference that it sets.
    clears: bool = False  # Its game leaves the table.


class StoreMemory:
    """The store's state, shared by the drawing thread and the writer. Nobody touches the disk while holding `lock`."""

    def __init__(self, table: str, *, has_folder: bool, on_trial: bool) -> None:
        self.table = table
        self.has_folder = has_folder
        self.lock = threading.Condition()
        self.state = JournalState()
        self.written = JournalOnDisk(Path(), (), (), 0)
        self.index = JournalIndex(partial=False)
        self.unread: list[str] = []  # The older volumes that `index` still lacks, oldest first.
        self.pending: list[Change] = []
        self.endings: deque[str] = deque(maxlen=REMEMBERED_IDS)  # Digests of the latest games to end.
        self.slot = Slot()
        self.slot_saved = True
        self.crashes: dict[str, int] = {}  # By id: how often the game found on the table has crashed the program.
        self.health = Health()
        self.stored_format = 1
        self.on_trial = on_trial
        self.unreadable = False  # There is a folder, but none of it could be read.
        # Each is told of every new line. It is told None when the folder is read afresh.
        self.listeners: list[Callable[[StoredLine | None], None]] = []
        self._backed_up: dict[Path, int] = {}  # By set: the number of the last game that a backup holds.
        self._gaps: dict[str, int] = {}  # Games that cannot be read, by volume; under "" those that were never saved.

    @property
    def writable_format(self) -> int:
        """The highest format that may be written. On trial, the version before may have to read the folder again."""
        return min(self.stored_format, FORMAT) if self.on_trial else FORMAT

    @property
    def saved(self) -> bool:
        """Whether every change has reached the disk."""
        return self.slot_saved and not self.pending

    @property
    def pending_lines(self) -> tuple[StoredLine, ...]:
        return tuple(change.line for change in self.pending)

    @property
    def gaps(self) -> dict[str, int]:
        """The number of games that cannot be read, by volume."""
        with self.lock:
            return self._gaps.copy()

    @property
    def held(self) -> int:
        """The number of finished games that can be read."""
        return self.state.count - sum(self.gaps.values())

    @property
    def missing(self) -> Missing:
        return self.state.missing(self.gaps)

    @property
    def undo(self) -> Undo | None:
        """What undoing this box's last restore would bring back, or None if there is none to undo."""
        state = self.state
        restored = state.restored
        if restored.get("box") != state.box.id or restored["set"] == self.written.home.name:
            return None
        return Undo(games=restored["held"], since=state.count - restored["count"])

    @property
    def backed_up(self) -> int:
        """The number of the last game that a backup holds."""
        return self._backed_up.get(self.written.home, 0)

    def note_backup(self, home: Path, games: int) -> None:
        with self.lock:
            self._backed_up[home] = max(self._backed_up.get(home, 0), games)

    def forget_changes(self) -> None:
        """Drop what has not reached the disk, and the game on the table."""
        with self.lock:
            self.pending = []
            self.slot = Slot()
            self.slot_saved = True
            self.crashes = {}
            self.health = self.health._replace(notices=())

    def note_volume(self, volume: Volume, home: Path | None = None) -> None:
        """Count what an older volume lacks."""
        with self.lock:
            if home in (None, self.written.home) and volume.name in self.written.names[:-1]:
                self._note_gap(volume.name, self.written.missing_from(volume))

    def _note_gap(self, name: str, games: int) -> None:
        """Set how many games a volume lacks, and tell the owner of a loss that they have not acknowledged."""
        grown = games > self._gaps.pop(name, 0)
        if games:
            self._gaps[name] = games
        if (grown or self.state.uncounted) and self.missing.unacknowledged:
            self.notice(StorageNotice.GAMES_LOST)

    def take_in(self, lines: list[StoredLine], written: JournalOnDisk) -> None:
        """Take in lines that a merge has written."""
        with self.lock:
            self.written = written
            for line in lines:
                self._apply(line)

    def _apply(self, line: StoredLine) -> bool:
        """Take a line into the state and the index, and tell the listeners. Returns False if the state refuses it."""
        if not self.state.apply(line):
            return False
        for listener in self.listeners:
            listener(line)
        if line.kind != "prefer":
            self.index.read([line])
        return True

    def record(self, kind: str, data: Data, about: str = "") -> None:
        """Apply a new line at once, and queue it for the writer. `about` is as in `Change`."""
        with self.lock:
            line = line_of(kind, data)
            if not self._apply(line):
                return
            if kind == "prefer":  # Only the last value matters.
                self.pending = [old for old in self.pending if (old.line.kind, old.about) != (kind, about)]
            self.pending.append(Change(line, about, "left" in data))
            # The `lost` line, which stands for the dropped games, does not count towards the limit.
            while len(self.pending) > (MAX_PENDING + 1 if self.pending[0].line.kind == "lost" else MAX_PENDING):
                self._forget_one()
            self.lock.notify_all()

    def _forget_one(self) -> None:
        """Drop the waiting line that is worth least: one with no score, or else the oldest game."""
        dropped = min(self.pending[: MAX_PENDING // 2], key=lambda change: _WORTH.get(change.line.kind, len(_WORTH)))
        self.pending.remove(dropped)
        if dropped.line.kind == "game":  # One line, at the front, stands for all such games.
            games = 1
            if self.pending[0].line.kind == "lost":
                games += self.pending.pop(0).line.data["games"]
            self.pending.insert(0, Change(line_of("lost", {"games": games, "id": dropped.about})))
            self._note_gap("", self._gaps.get("", 0) + 1)

    def put_on_table(self, slot: Slot) -> None:
        """Make this the game in play, and have the writer save it."""
        with self.lock:
            self.slot = slot
            self.slot_saved = False
            self.lock.notify_all()

    def clear_table(self, kind: str, data: Data) -> None:
        """Record a line that takes the game off the table. It is one line, so no cut leaves the game in both places."""
        with self.lock:
            self.slot = Slot()
            self.slot_saved = True
            self.record(kind, data | {"left": self.table}, data["game"]["id"])

    def finish(self, game: Data) -> None:
        """Count a game that has just ended, unless a merge has brought this very ending from another box."""
        ending = ending_of(game)
        with self.lock:
            if ending in self.state.elsewhere:
                self.clear_table("drop", {"game": game, "why": COUNTED})
            else:
                self.endings.append(ending)
                self.clear_table("game", {"game": game})

    def amend(self, match: Match) -> None:
        """Replace the game that finished last. Any other game is left as it is."""
        last = self.state.last
        if last and last["id"] == match.id:
            self.record("amend", {"game": codec.encode_over(match, last)}, match.id)

    def notice(self, notice: StorageNotice) -> None:
        with self.lock:
            if notice not in self.health.notices:
                self.health = self.health._replace(notices=(*self.health.notices, notice))

    def adopt(self, state: JournalState, written: JournalOnDisk, found: Slot) -> None:
        """Start again from what the disk holds, which another program may have changed meanwhile."""
        with self.lock:
            self.unreadable = False
            table_touched = not self.slot_saved or any(change.clears for change in self.pending)
            known = {change.about for change in self.pending} | {self.slot.match.id if self.slot.match else ""}
            # Guests have used the table meanwhile, so another game that the disk has there is put aside.
            displaced = found.match if table_touched and found.match and found.match.id not in known else None
            if displaced:
                line = line_of("aside", {"game": codec.encode(displaced), "left": self.table})
                self.pending.insert(0, Change(line, displaced.id, clears=True))
            # While a card stays full this comes round every few seconds, and the journal is then still the same.
            if written != self.written or displaced:
                self.state = state.copy()
                self.written = written
                self._keep_second_endings()
                self.pending = [change for change in self.pending if self.state.apply(change.line)]
                self.unread = list(written.names[:-1])
                self._count_gaps()
                self.index = JournalIndex(partial=bool(self.unread))
                self.index.read((*written.tail, *self.pending_lines))
                for listener in self.listeners:
                    listener(None)
            if not table_touched:
                self._take_up_found(found)
            elif self.slot.match and self.slot.match.id in self.state.ids:
                self.slot = Slot()
                self.slot_saved = True

    def _keep_second_endings(self) -> None:
        """Give a new id to each waiting game of which the disk has meanwhile got another ending."""
        if not any(change.line.kind == "game" for change in self.pending):
            return
        stored = {id_in(line): line for line in self.written.tail if line.kind == "game"}
        new_ids: dict[str, str] = {}
        for index, change in enumerate(self.pending):
            data = change.line.data
            if change.line.kind == "game" and change.about in stored:
                with suppress(*MALFORMED):
                    (ours,) = versions_in([change.line])
                    (theirs,) = versions_in([stored[change.about]])
                    if ours.ending != theirs.ending:
                        new_ids[change.about] = ours.spare_id
                        data["history"] = ours.history
            if change.about in new_ids and change.line.kind in ("game", "amend", "correct"):
                data["game"]["id"] = new_ids[change.about]
                self.pending[index] = change._replace(line=line_of(change.line.kind, data))

    def _count_gaps(self) -> None:
        """Count the games that the newest volume and the memory lack. The older volumes are counted later."""
        self._gaps = {}
        self._note_gap("", sum(line.data["games"] for line in self.pending_lines if line.kind == "lost"))
        for name in self.written.names[-1:]:
            self._note_gap(name, self.written.missing_from(Volume(name, self.written.tail)))

    def _take_up_found(self, found: Slot) -> None:
        """Put the game that the disk has on the table, unless it has crashed the program too often."""
        known = self.slot.match is not None and found.match is not None and self.slot.match.id == found.match.id
        self.slot = found
        if found.match is None or known:
            return
        # Tries from before the machine last started ended in a power cut, which is no fault of the game's.
        tries = found.tries if found.boot == boot_id() else 0
        self.slot = found._replace(tries=tries)
        self.crashes = {found.match.id: tries}
        if tries >= MAX_TRIES:
            log.warning("game %s crashed the program %d times, and is taken out of play", found.match.id, tries)
            self.clear_table("drop", {"game": codec.encode(found.match), "why": CRASHED})
            self.notice(StorageNotice.GAME_SET_ASIDE)

    def write_unfinished_again(self) -> None:
        """Queue the unfinished games for a new journal, which replaces one that has vanished."""
        with self.lock:
            waiting = {change.about for change in self.pending}
            lines = self.index.unfinished.as_lines()
            self.pending[:0] = [Change(line, key) for key, line in lines if key not in waiting]
