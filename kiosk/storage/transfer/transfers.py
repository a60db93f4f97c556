"""Restoring, undoing a restore, merging and erasing, in steps between which the writer goes on saving."""

import zlib
from collections.abc import Mapping
from itertools import islice
from pathlib import Path
from typing import Any

from kiosk.background import Steps
from kiosk.game import Match
from kiosk.i18n import N_
from kiosk.storage import wifi_file
from kiosk.storage.disk.files import Disk
from kiosk.storage.disk.health import BackupError
from kiosk.storage.disk.lines import line_of
from kiosk.storage.journal import codec
from kiosk.storage.journal.folder import Journal
from kiosk.storage.journal.history import AllVolumes
from kiosk.storage.journal.replay import JournalReplay
from kiosk.storage.journal.ring import GUESTS, SIMULATION
from kiosk.storage.journal.volumes import VOLUME_LINES, list_volumes
from kiosk.storage.memory import StoreMemory
from kiosk.storage.reports import Backup, Merged, Progress
from kiosk.storage.transfer.backup_file import PIN, RESTORED_SETTINGS, BackupFile
from kiosk.storage.transfer.backups import note_backup
from kiosk.storage.transfer.carrying import Carry, refuse_unreadable
from kiosk.storage.transfer.merging import Merge
from kiosk.storage.transfer.sets import incoming_set, mark_for_erasing, switch_to, unpack

# The prefixes of the preferences that keep their values when the set is switched.
# The owner knows the present PIN, and maybe not the other set's.
_STAYING = (PIN, "file.")
_ROTATION = "display.rotation"  # Another box's panel may be mounted the other way up.
_SAVED_ROTATION = f"setting.{_ROTATION}"
_HARDWARE = (_ROTATION, "display.driver", "sound.card", "buttons.")  # A box in use keeps its own.
_SAVED_HARDWARE = tuple(f"setting.{key}" for key in _HARDWARE)

HALF_ERASED = N_("The memory card is failing, and some old files are still on it. Write the card anew.")


class Transfer:
    """One restore, undo, merge or erasure. It is made when the owner asks, and is given the journal later."""

    def __init__(self, disk: Disk, folder: Path, memory: StoreMemory) -> None:
        self._disk = disk
        self._folder = folder
        self._memory = memory
        self._on_table = memory.slot.match
        self.switched = False  # Another set is now in use.
        self.erases = False

    def restore(self, file: Path, progress: Progress | None, journal: Journal) -> Steps[Backup]:
        """Unpack a backup into a new set, add what guests have played meanwhile, and switch to it."""
        backup = BackupFile(file)
        before = journal.written
        with incoming_set(self._disk, self._folder) as home:
            yield from unpack(self._disk, backup, home, progress)
            new = self._open(home)
            undo = {
                "box": journal.state.box.id,
                "set": before.home.name,
                "held": self._memory.held,
                "count": new.state.count,
                "volume": new.written.names[-1],
                "line": new.written.tail[-1].number,
                "table": _checksum(backup.slot.match),
            }
            new.append_all([line_of("box", journal.state.identity), line_of("restored", undo)])
            note_backup(self._disk, home, new.state.count)
            if backup.about.settings is not None:
                self._leave_settings(new, backup.about.settings)
            carry = Carry(self._disk, journal, new, self._memory.slot.match)
            yield from carry.after(before.names[-1], before.tail[-1].number)
            self._switch_to(new, staying=(*_STAYING, *_SAVED_HARDWARE))
        return backup.about

    def _leave_settings(self, new: Journal, settings: Mapping[str, Any]) -> None:
        """Store a backup's settings in the new set, to be applied later: a power cut then cannot lose them."""
        ours = self._memory.state
        if ours.count:
            settings = {key: value for key, value in settings.items() if not key.startswith(_HARDWARE)}
        elif _SAVED_ROTATION in ours.preferences:  # Its owner has turned it.
            settings = {key: value for key, value in settings.items() if key != _ROTATION}
        new.append_all([line_of("prefer", {"key": RESTORED_SETTINGS, "value": settings})])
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
        self._memory.forget_changes()

    def undo(self, journal: Journal) -> Steps[int]:
        """Carry all that is newer than the last restore into the set before it, and switch back."""
        restored = journal.state.restored
        home = self._folder / Path(restored.get("set", "")).name
        if self._memory.undo is None or not list_volumes(self._disk, home):
            raise BackupError(N_("There is no restore to undo."))
        old = self._open(home)
        carry = Carry(self._disk, journal, old, self._memory.slot.match)
        yield from carry.read_target()
        yield from carry.after(restored["volume"], restored["line"])
        if (lost := journal.state.count - restored["count"] - carry.games) > 0:  # Missing games stay missing.
            old.append_all([line_of("lost", {"games": lost, "id": f"{journal.written.home.name} {lost}"})])
        match = self._memory.slot.match
        if match and match.begun and _checksum(match) != restored["table"]:
            carry.put_aside(match)
        self._switch_to(old, staying=_STAYING)
        return len(carry.held)

    def merge(self, file: Path, progress: Progress | None, journal: Journal) -> Steps[Merged]:
        """Append what this journal lacks of a backup, a volume's worth of lines at a time."""
        backup = BackupFile(file)
        theirs = JournalReplay(backup)
        yield from theirs.read()  # All of the file is checked before any of it is believed.
        memory = self._memory
        with memory.lock:
            ours = AllVolumes(self._disk, journal.written, memory.pending_lines)
            tables = (memory.slot.match, journal.found.slot_of(SIMULATION).match)
            unfinished = {match.id for match in tables if match} | memory.index.unfinished.ids()
            ended_before = set(memory.endings)
        merge = Merge(ours, theirs, backup.about.box.id)
        yield from merge.prepare(journal.state.box.id, unfinished)
        refuse_unreadable(ours)
        lines = merge.lines()
        while batch := list(islice(lines, VOLUME_LINES)):
            fresh = [line for line in batch if line]
            with memory.lock:
                ended = set(memory.endings) - ended_before  # Here, while the merge was under way.
            if ended:
                fresh = [line for line in fresh if line.data.get("elsewhere") not in ended]
            if fresh:
                journal.append_all(fresh)
                memory.take_in(fresh, journal.written)
            if progress:
                progress(merge.report.added + merge.report.known)
            yield
        return merge.report._replace(missing=backup.about.missing.games)

    def _open(self, home: Path) -> Journal:
        journal = Journal(self._disk, self._folder, GUESTS, other_set=home)
        journal.recover()
        return journal

    def _switch_to(self, target: Journal, staying: tuple[str, ...]) -> None:
        """Switch to another set. Preferences whose keys begin with one of `staying` keep their present values."""
        ours = self._memory.state.preferences.copy()
        theirs = target.state.preferences.copy()
        keys = [key for key in ours | theirs if key.startswith(staying) and ours.get(key) != theirs.get(key)]
        target.append_all([line_of("prefer", {"key": key, "value": ours.get(key)}) for key in keys])
        switch_to(self._disk, target.written.home)
        self.switched = True
        with self._memory.lock:
            if self._memory.slot.match not in (None, self._on_table):  # Guests are playing it, on their phones.
                self._memory.put_on_table(self._memory.slot)


def _checksum(match: Match | None) -> int:
    return zlib.crc32(line_of("", codec.encode(match)).text.encode()) if match else 0
