"""Restoring, undoing a restore, merging and erasing, in steps between which the writer goes on saving."""

import zlib
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import Any

from kiosk.game import Match
from kiosk.i18n import N_
from kiosk.storage import codec, wifi_file
from kiosk.storage.backup_file import BackupFile
from kiosk.storage.belongings import PIN, RESTORED_SETTINGS
from kiosk.storage.disk import Disk
from kiosk.storage.health import BackupError, Trouble
from kiosk.storage.history import AllVolumes, id_in
from kiosk.storage.journal import Journal
from kiosk.storage.last_backup import note_backup
from kiosk.storage.lines import Line, line_of
from kiosk.storage.merging import Merge
from kiosk.storage.past import Past
from kiosk.storage.reports import Backup, Merged, Progress
from kiosk.storage.ring import GUESTS, SIMULATION
from kiosk.storage.sets import incoming_set, mark_for_erasing, switch_to, unpack
from kiosk.storage.state import State
from kiosk.storage.steps import Steps
from kiosk.storage.volumes import VOLUME_LINES, list_volumes
from kiosk.storage.words import TROUBLES

# What guests and the owner have done to the games since a restore began goes along into the other set.
_CARRIED = ("game", "amend", "correct", "aside", "drop", "rename", "hide", "day", "par", "try")
# Preferences that stay with the box. The owner knows the present PIN, and maybe not the other set's.
_OF_THE_CARD = (PIN, "file.")
_ROTATION = "display.rotation"  # Another box's panel may be mounted the other way up.
_SAVED_ROTATION = f"setting.{_ROTATION}"

HALF_ERASED = N_("The memory card is failing, and some old files are still on it. Write the card anew.")


class Transfer:
    """One of the four. It is made when the owner asks, and given the journal when its turn comes."""

    def __init__(self, disk: Disk, folder: Path, state: State) -> None:
        self._disk, self._folder, self._state = disk, folder, state
        self._on_table = state.slot.match
        self.switched = False  # Another set is now in use.
        self.erases = False

    def restore(self, file: Path, progress: Progress | None, journal: Journal) -> Steps[Backup]:
        backup, before = BackupFile(file), journal.written
        with incoming_set(self._disk, self._folder) as home:
            yield from unpack(self._disk, backup, home, progress)
            new = self._open(home)
            undo = {
                "box": journal.ledger.box.id,
                "set": before.home.name,
                "held": self._state.held,
                "count": new.ledger.count,
                "volume": new.written.names[-1],
                "line": new.written.tail[-1].number,
                "table": _checksum(backup.slot.match),
            }
            _append(new, [line_of("box", journal.ledger.identity), line_of("restored", undo)])
            note_backup(self._disk, home, new.ledger.count)
            if backup.about.settings is not None:
                self._leave_settings(new, backup.about.settings)
            yield from self._carry(journal, new, before.names[-1], before.tail[-1].number)
            self._switch_to(new, staying=(*_OF_THE_CARD, _SAVED_ROTATION))
        return backup.about

    def _leave_settings(self, new: Journal, settings: Mapping[str, Any]) -> None:
        """They wait in the new set until they are put in force, so a power cut cannot part them from the games."""
        ours = self._state.ledger
        if ours.count or _SAVED_ROTATION in ours.preferences:  # The box is in use, or has been turned by its owner.
            settings = {key: value for key, value in settings.items() if key != _ROTATION}
        _append(new, [line_of("prefer", {"key": RESTORED_SETTINGS, "value": settings})])
        wifi_file.copy(self._disk, self._folder, new.written.home)

    def erase(self, _journal: Journal) -> Steps[None]:
        """Switch to an empty set with a new identity. Opening that set removes everything else."""
        self.erases = True
        with incoming_set(self._disk, self._folder) as home:
            self._open(home)
            mark_for_erasing(self._disk, home)
            yield
            switch_to(self._disk, home)
        self.switched = True
        self._state.forget_changes()

    def undo(self, journal: Journal) -> Steps[int]:
        restored = journal.ledger.restored
        home = self._folder / Path(restored.get("set", "")).name
        if self._state.undo is None or not list_volumes(self._disk, home):
            raise BackupError(N_("There is no restore to undo."))
        old = self._open(home)
        held: set[str] = set()
        yield from self._read_ids(old, held)
        games = yield from self._carry(journal, old, restored["volume"], restored["line"], held)
        if (lost := journal.ledger.count - restored["count"] - games) > 0:  # Missing games stay missing.
            _append(old, [line_of("lost", {"games": lost, "id": f"{journal.written.home.name} {lost}"})])
        match = self._state.slot.match
        if match and match.begun and match.id not in held and _checksum(match) != restored["table"]:
            _append(old, _for(old, [line_of("aside", {"game": codec.encode(match)})], held))
        self._switch_to(old, staying=_OF_THE_CARD)
        return len(held)

    def merge(self, file: Path, progress: Progress | None, journal: Journal) -> Steps[Merged]:
        backup = BackupFile(file)
        theirs = Past(backup)
        yield from theirs.read()  # All of the file is checked before any of it is believed.
        ours, ended_before = AllVolumes(self._disk, journal.written), set(journal.ledger.ids)
        merge = Merge(ours, theirs, backup.about.box.id)
        yield from merge.prepare(journal.ledger.box.id)
        if ours.unreadable:  # Their games would be here twice once the card recovered.
            raise BackupError(TROUBLES[Trouble.IO_ERROR])
        lines = merge.lines()
        while batch := list(islice(lines, VOLUME_LINES)):
            if ended := set(self._state.ledger.ids) - ended_before:  # Here, while the merge was under way.
                batch = [line for line in batch if line and not (line.kind == "game" and id_in(line) in ended)]
            if fresh := [self._off_the_table(journal, line) for line in batch if line]:
                _append(journal, fresh)
                self._state.take_in(fresh, journal.written)
            if progress:
                progress(merge.added + merge.known)
            yield
        return Merged(merge.added, merge.known, merge.updated, backup.about.missing.games)

    def _off_the_table(self, journal: Journal, line: Line) -> Line:
        """Two boxes that were restored from one backup have the same game in play, and it must end only once."""
        for table, slot in ({SIMULATION: journal.found.on(SIMULATION)} | {self._state.table: self._state.slot}).items():
            if slot.match and line.kind == "game" and slot.match.id == id_in(line):
                return line_of("game", line.data | {"left": table})
        return line

    def _open(self, home: Path) -> Journal:
        journal = Journal(self._disk, self._folder, GUESTS, other_set=home)
        journal.recover()
        return journal

    def _read_ids(self, journal: Journal, ids: set[str]) -> Steps[None]:
        volumes = AllVolumes(self._disk, journal.written)
        for volume in volumes:
            ids.update(id_in(line) for line in volume.lines if line.kind == "game")
            yield
        if volumes.unreadable:
            raise BackupError(TROUBLES[Trouble.IO_ERROR])

    def _carry(
        self, source: Journal, target: Journal, name: str, number: int, held: set[str] | None = None
    ) -> Steps[int]:
        """The lines after that one, until none is left. `held` has the target's ids, if they have been read.

        Returns how many finished games they account for: one that has come back stands for the missing one too.
        """
        games = 0
        while (written := source.written).tail[-1].number > number:
            if held is None:
                yield from self._read_ids(target, held := set())
            volumes = AllVolumes(self._disk, written)
            for volume in volumes.starting_with(name):
                lines = [line for line in volume.lines if line.number > number and line.kind in _CARRIED]
                games += sum(1 + ("found" in line.data) for line in lines if line.kind == "game")
                _append(target, _for(target, lines, held))
                yield
            if volumes.unreadable:
                raise BackupError(TROUBLES[Trouble.IO_ERROR])
            name, number = written.names[-1], written.tail[-1].number
        return games

    def _switch_to(self, target: Journal, staying: tuple[str, ...]) -> None:
        """The preferences whose keys begin with one of `staying` are the same afterwards, even where we have none."""
        ours = self._state.ledger.preferences.copy()
        theirs = target.ledger.preferences.copy()
        keys = [key for key in ours | theirs if key.startswith(staying) and ours.get(key) != theirs.get(key)]
        _append(target, [line_of("prefer", {"key": key, "value": ours.get(key)}) for key in keys])
        switch_to(self._disk, target.written.home)
        self.switched = True
        with self._state.lock:
            if self._state.slot.match not in (None, self._on_table):  # Guests are playing it, on their phones.
                self._state.lay(self._state.slot)


def _for(target: Journal, lines: list[Line], held: set[str]) -> Iterator[Line]:
    """Another set's lines, without the games that the target has. The game on its table gives way to a later state."""
    on_table = target.found.on(GUESTS).match
    for line in lines:
        match_id = id_in(line)
        if match_id in held and line.kind not in ("amend", "correct"):
            continue
        data = {key: value for key, value in line.data.items() if key not in ("left", "found", "closed")}
        if line.kind == "game":
            held.add(match_id)
        yield line_of(line.kind, data | ({"left": GUESTS} if on_table and on_table.id == match_id else {}))


def _append(journal: Journal, lines: Iterable[Line]) -> None:
    waiting = tuple(lines)
    while waiting:
        waiting = waiting[journal.append(waiting, most=VOLUME_LINES) :]


def _checksum(match: Match | None) -> int:
    return zlib.crc32(line_of("", codec.encode(match)).text.encode()) if match else 0
