"""The store's memory: what the disk holds, with the changes that have not reached it yet laid on top."""

import logging
import threading
from collections import deque
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from kiosk.game import Match
from kiosk.league.people_cache import PeopleCache
from kiosk.league.standings import Standings
from kiosk.storage.clock import boot_id
from kiosk.storage.disk.health import Health, StorageNotice
from kiosk.storage.disk.lines import FORMAT, MALFORMED, Data, StoredLine, line_of
from kiosk.storage.disk.ring import Slot
from kiosk.storage.disk.volumes import Volume
from kiosk.storage.journal import codec
from kiosk.storage.journal.history import JournalOnDisk, id_in
from kiosk.storage.journal.state import REMEMBERED_IDS, JournalState
from kiosk.storage.journal.unfinished import COUNTED, CRASHED, UnfinishedGames
from kiosk.storage.journal.versions import ending_of, versions_in
from kiosk.storage.reports import Missing, Undo

MAX_PENDING = 2000  # Lines of about 1 KiB: months of play with no card to write to.
MAX_TRIES = 2
_WORTH = {"note": 0, "drop": 1, "aside": 2, "game": 3, "amend": 3}

log = logging.getLogger(__name__)


class Change(NamedTuple):
    line: StoredLine
    about: str = ""  # The id of its game, or the preference that it sets.
    clears: bool = False  # Its game leaves the table.


class StoreMemory:
    """Shared by the drawing thread and the writer, under `lock`. Nobody touches the disk while holding it."""

    def __init__(self, table: str, *, has_folder: bool, on_trial: bool) -> None:
        self.table = table
        self.has_folder = has_folder
        self.lock = threading.Condition()
        self.ledger = JournalState()
        self.written = JournalOnDisk(Path(), (), (), 0)
        self.unfinished = UnfinishedGames()
        self.unread: list[str] = []  # The older volumes that `unfinished` still lacks, oldest first.
        self.pending: list[Change] = []
        self.endings: deque[str] = deque(maxlen=REMEMBERED_IDS)  # Of the last games that ended since the start.
        self.slot = Slot()
        self.slot_saved = True
        self.crashes: dict[str, int] = {}  # Of the game that was found on the table.
        self.health = Health()
        self.stored_format = 1
        self.on_trial = on_trial
        self.unseen = False  # There is a folder, but none of it could be read.
        self.later: list[StoredLine] = []  # What the ledger has taken in since it was last without its totals.
        self.totals_saved = ("", 0)  # The volume in which their file stands, and its `recounts`.
        self.totals_partial = False  # A volume could not be read when they were counted.
        self.people = PeopleCache()
        self._backed_up: dict[Path, int] = {}  # By set: the number of the last game that a backup holds.
        self._gaps: dict[str, int] = {}  # Games that cannot be read, by volume; under "" those that were never saved.
        self._standings: Standings | None = None

    @property
    def writable_format(self) -> int:
        """The version before this one ran on the folder as it is, and may have to again."""
        return min(self.stored_format, FORMAT) if self.on_trial else FORMAT

    @property
    def saved(self) -> bool:
        return self.slot_saved and not self.pending

    @property
    def pending_lines(self) -> tuple[StoredLine, ...]:
        return tuple(change.line for change in self.pending)

    @property
    def standings(self) -> Standings:
        """Empty until the totals are there."""
        with self.lock:
            self._standings = self._standings or Standings(self.ledger if self.ledger.has_totals else JournalState())
            return self._standings

    @property
    def gaps(self) -> dict[str, int]:
        with self.lock:
            return self._gaps.copy()

    @property
    def held(self) -> int:
        return self.ledger.count - sum(self.gaps.values())

    @property
    def missing(self) -> Missing:
        return self.ledger.missing(self.gaps)

    @property
    def undo(self) -> Undo | None:
        ledger, restored = self.ledger, self.ledger.restored
        if restored.get("box") != ledger.box.id or restored["set"] == self.written.home.name:
            return None
        return Undo(restored["held"], ledger.count - restored["count"])

    @property
    def backed_up(self) -> int:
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
        grown = games > self._gaps.pop(name, 0)
        if games:
            self._gaps[name] = games
        if (grown or self.ledger.uncounted) and self.missing.unacknowledged:
            self.notice(StorageNotice.GAMES_LOST)

    def take_totals(self, ledger: JournalState) -> None:
        with self.lock:
            self.ledger.take_totals(ledger)
            self.later, self._standings = [], None

    def take_in(self, lines: list[StoredLine], written: JournalOnDisk) -> None:
        """Lines that a merge has written."""
        with self.lock:
            self.written = written
            for line in lines:
                self._apply(line)

    def _apply(self, line: StoredLine) -> bool:
        if not self.ledger.apply(line):
            return False
        if not self.ledger.has_totals:
            self.later = self.later if len(self.later) < MAX_PENDING else []  # Whoever is loading them begins again.
            self.later.append(line)
        self.people.note(line, self.ledger.count)
        if line.kind != "prefer":
            self._standings = None
            self.unfinished.read([line])
        return True

    def record(self, kind: str, data: Data, about: str = "") -> None:
        with self.lock:
            line = line_of(kind, data)
            if not self._apply(line):
                return
            if kind == "prefer":  # Only the last value matters.
                self.pending = [old for old in self.pending if (old.line.kind, old.about) != (kind, about)]
            self.pending.append(Change(line, about, "left" in data))
            while len(self.pending) > MAX_PENDING + (self.pending[0].line.kind == "lost"):
                self._forget_one()
            self.lock.notify_all()

    def _forget_one(self) -> None:
        """What costs no score goes first, then the oldest game. The owner's decisions are few, and stay."""
        victim = min(self.pending[: MAX_PENDING // 2], key=lambda change: _WORTH.get(change.line.kind, len(_WORTH)))
        self.pending.remove(victim)
        if victim.line.kind == "game":  # One line, at the front, stands for all such games.
            games = 1 + (self.pending.pop(0).line.data["games"] if self.pending[0].line.kind == "lost" else 0)
            self.pending.insert(0, Change(line_of("lost", {"games": games, "id": victim.about})))
            self._note_gap("", self._gaps.get("", 0) + 1)

    def lay(self, slot: Slot) -> None:
        with self.lock:
            self.slot, self.slot_saved = slot, False
            self.lock.notify_all()

    def clear_table(self, kind: str, data: Data) -> None:
        """The line itself takes the game off the table, so no cut can leave it in both places."""
        with self.lock:
            self.slot, self.slot_saved = Slot(), True
            self.record(kind, data | {"left": self.table}, data["game"]["id"])

    def finish(self, game: Data) -> None:
        """Count a game that has just ended, unless a merge has brought this very ending from another box."""
        ending = ending_of(game)
        with self.lock:
            if ending in self.ledger.elsewhere:
                self.clear_table("drop", {"game": game, "why": COUNTED})
            else:
                self.endings.append(ending)
                self.clear_table("game", {"game": game})

    def amend(self, match: Match) -> None:
        """Replace the game that finished last. Any other game is left as it is."""
        last = self.ledger.last
        if last and last["id"] == match.id:
            self.record("amend", {"game": codec.encode_over(match, last)}, match.id)

    def notice(self, notice: StorageNotice) -> None:
        with self.lock:
            if notice not in self.health.notices:
                self.health = self.health._replace(notices=(*self.health.notices, notice))

    def adopt(self, ledger: JournalState, written: JournalOnDisk, found: Slot) -> None:
        """Start again from what the disk holds, which another program may have changed meanwhile."""
        with self.lock:
            self.unseen = False
            table_touched = not self.slot_saved or any(change.clears for change in self.pending)
            known = {change.about for change in self.pending} | {self.slot.match.id if self.slot.match else ""}
            stranger = found.match if table_touched and found.match and found.match.id not in known else None
            if stranger:
                line = line_of("aside", {"game": codec.encode(stranger), "left": self.table})
                self.pending.insert(0, Change(line, stranger.id, clears=True))
            # While a card stays full this comes round every few seconds, with nothing new to lay the changes on.
            if written != self.written or stranger:
                self.ledger, self.written, self._standings = ledger.copy(), written, None
                self._keep_second_endings()
                self.pending = [change for change in self.pending if self.ledger.apply(change.line)]
                self.unread, self.later, self.people = list(written.names[:-1]), [], PeopleCache()
                self.totals_saved, self.totals_partial = ("", 0), False
                self._count_gaps()
                lines = (*written.tail, *(change.line for change in self.pending))
                self.unfinished = UnfinishedGames(lines, partial=bool(self.unread))
            if not table_touched:
                self._find_on_table(found)
            elif self.slot.match and self.slot.match.id in self.ledger.ids:
                self.slot, self.slot_saved = Slot(), True

    def _keep_second_endings(self) -> None:
        """A game that waits to be written takes another id if the disk has meanwhile got another ending of it."""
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
        """The older volumes' follow as these are read."""
        self._gaps = {}
        self._note_gap("", sum(line.data["games"] for line in self.pending_lines if line.kind == "lost"))
        for name in self.written.names[-1:]:
            self._note_gap(name, self.written.missing_from(Volume(name, self.written.tail)))

    def _find_on_table(self, found: Slot) -> None:
        ours = self.slot.match is not None and found.match is not None and self.slot.match.id == found.match.id
        self.slot = found
        if found.match is None or ours:
            return
        # Tries from before the machine last started ended in a power cut, which is no fault of the game's.
        tries = found.tries if found.boot == boot_id() else 0
        self.slot, self.crashes = found._replace(tries=tries), {found.match.id: tries}
        if tries >= MAX_TRIES:
            log.warning("game %s crashed the program %d times, and is taken out of play", found.match.id, tries)
            self.clear_table("drop", {"game": codec.encode(found.match), "why": CRASHED})
            self.notice(StorageNotice.GAME_SET_ASIDE)

    def write_unfinished_again(self) -> None:
        """For a new journal, in place of one that has vanished."""
        with self.lock:
            waiting = {change.about for change in self.pending}
            self.pending[:0] = [Change(line, key) for key, line in self.unfinished.as_lines() if key not in waiting]
