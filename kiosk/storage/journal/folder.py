"""Writes to a data folder, while holding its lock. Each method returns only once its work is synced."""

import logging
import os
from collections.abc import Iterable
from pathlib import Path

from kiosk.storage.disk.files import BLOCK, Disk, ensure_folder, replace, set_aside
from kiosk.storage.disk.health import StorageError, StorageNotice, Trouble, trouble_of
from kiosk.storage.disk.lines import FORMAT, StoredLine, line_of
from kiosk.storage.journal.contents import Contents, head_of, home_of, read_set
from kiosk.storage.journal.history import JournalOnDisk, fingerprints
from kiosk.storage.journal.ring import SLOTS, End, Slot, ring_name, slot_block, whole_ring
from kiosk.storage.journal.state import REMEMBERED_IDS
from kiosk.storage.journal.volumes import (
    COPIES,
    VOLUME_LINES,
    Volume,
    content,
    mend,
    read_volume,
    serial_of,
    volume_name,
    without_totals,
)

log = logging.getLogger(__name__)


class Journal:
    """The journal and the rings, opened for writing. After an exception, close it and open the folder afresh."""

    def __init__(self, disk: Disk, folder: Path, table: str, other_set: Path | None = None) -> None:
        """Lock the folder and read it. Nothing is written before `recover`.

        `other_set` is a set to open in place of the one in use. The caller must then hold the lock already.
        """
        self._disk = disk
        self._folder = folder
        self._table = table
        self._other_set = other_set
        self._lock = None if other_set else disk.lock(folder)
        try:
            self._identity = disk.identity(folder)
            self.reread()
        except BaseException:
            self.close()
            raise

    def reread(self) -> None:
        """Read the newest volume and the rings, as at a start."""
        self.found: Contents = read_set(self._disk, self._other_set or home_of(self._disk, self._folder))
        self._home = self.found.home
        self._volume_names = self.found.volume_names
        self._tail = self.found.newest.lines  # All the lines of the newest volume.
        self._number = self.found.number
        self._slot_number = self.found.rings[self._table].number
        self._slot = self.found.slot_of(self._table)
        self._data = b""  # The bytes of the newest volume.
        self.format = self.found.format if self._volume_names else FORMAT  # What is written.
        self.state = self.found.state.copy()
        self.unchecked = list(self._volume_names[:-1])  # The older volumes that `check_one` has still to read.
        self.notices: list[StorageNotice] = []

    def close(self) -> None:
        if self._lock is not None:
            self._disk.unlock(self._lock)

    @property
    def written(self) -> JournalOnDisk:
        return JournalOnDisk(self._home, self._volume_names, self._tail, self.state.count)

    def put_back(self, known: Volume) -> None:
        """Write again what both copies have lost of a volume that is still in memory. Comes before `recover`."""
        there = read_volume(self._disk, self._home, known.name)
        lines = sorted({*there.lines, *known.lines})
        same_volume = len(lines) == len({line.number for line in lines})  # No number stands for two different lines.
        if same_volume and len(there.lines) < len(lines):
            for copy in COPIES:
                ensure_folder(self._disk, self._home / copy)
            behind = tuple(copy for copy in COPIES if copy not in there.spoiled)
            mend(self._disk, self._home, there._replace(lines=tuple(lines), behind=behind))
            self.reread()
            self._report(known.name, lost=False)

    def recover(self, sync_failed: bool = False) -> None:
        """Mend what a power cut or damage left. If a `sync_failed`, what reads well is written again too."""
        disk = self._disk
        newest = self.found.newest
        for copy in COPIES:
            ensure_folder(disk, self._home / copy)
            if not disk.writable(self._home / copy):
                raise StorageError(Trouble.READ_ONLY, self._home / copy)
        if newest.lost:  # The count is written down before the mending takes away the signs of the loss.
            self._begin_volume()
        else:
            self._data = content(newest.name, newest.lines)
        if newest.name:
            self._mend(newest._replace(behind=COPIES) if sync_failed else newest)
            # A program that was killed leaves its last writes readable, but not yet safe.
            for copy in COPIES:
                disk.sync(self._home / copy / newest.name)
        for folder in (*(self._home / copy for copy in COPIES), self._home, self._folder):
            disk.sync_folder(folder)
        if not newest.lost and head_of(newest) is None:
            self._begin_volume()
        self._recover_rings()
        if sync_failed or self.found.rings[self._table].end != self._end:
            self._note_the_end()

    def migrate(self) -> None:
        """Go on in the newest format. `check_one` then takes the totals out of the older heads, a volume at a time."""
        if self.format < FORMAT or not self.state.box.id or without_totals(self._tail) is not self._tail:
            self.format = FORMAT
            self.unchecked.append(self._volume_names[-1])
            self._begin_volume()
            self._note_the_end()

    def _recover_rings(self) -> None:
        """Replace each damaged ring, create this table's if it is missing, and sync the others."""
        for table, ring in self.found.rings.items():
            path = self._home / ring_name(table)
            if ring.damaged:
                set_aside(self._disk, self._home, path)
            if ring.damaged or (table == self._table and not ring.exists):
                slot = self.found.slot_of(table)._replace(after=self._number)
                replace(self._disk, path, whole_ring(table, slot, ring.number, self._end))
                self.found.rings[table] = ring._replace(exists=True, damaged=False, end=self._end)
            elif ring.exists:
                self._disk.sync(path)
            if ring.damaged:
                self._report(path.name, lost=False)

    def _mend(self, volume: Volume) -> None:
        mend(self._disk, self._home, volume)
        if volume.damaged:
            self._report(volume.name, volume.lost)

    def _report(self, name: str, lost: bool) -> None:
        outcome = "part of it is lost" if lost else "it has been repaired"
        log.warning("%s in %s was damaged: %s", name, self._home, outcome)
        self.notices.append(StorageNotice.GAMES_LOST if lost else StorageNotice.DAMAGE_REPAIRED)

    def check_one(self, keep_totals: bool) -> Volume:
        """Mend one older volume if its copies differ, and shorten an old head. Returns what could be read."""
        volume = Volume(self.unchecked.pop(), lost=True)
        self._confirm_folder()
        try:
            volume = read_volume(self._disk, self._home, volume.name)
            self._mend(volume)
            short = volume.lines if keep_totals or self.format < FORMAT else without_totals(volume.lines)
            if short is not volume.lines:
                mend(self._disk, self._home, Volume(volume.name, short, behind=COPIES))
        except OSError as error:  # One old volume must not stop today's games from being saved.
            log.warning("%s in %s cannot be repaired or migrated now: %s", volume.name, self._home, error)
            if volume.damaged or trouble_of(error) is not Trouble.FULL:
                self.notices.append(StorageNotice.DAMAGE_FOUND)
        return volume

    def append(self, lines: tuple[StoredLine, ...], most: int = REMEMBERED_IDS // 2) -> int:
        """Write the first few of the lines, and say how many.

        After a failure a batch may be offered again. `most` keeps it so small that the state still remembers the ids
        of its games, and counts none twice.
        """
        self.confirm()
        # An update that is still on trial may write format 1, whose heads need totals that nobody keeps any more.
        # So it begins no new volume, and the last one grows.
        if self.format > 1:
            if len(self._tail) > VOLUME_LINES:
                self._begin_volume()
            most = min(most, VOLUME_LINES + 1 - len(self._tail))
        batch = lines[:most]
        fresh = []
        for line in batch:
            numbered = line._replace(number=self._number + 1)
            if self.state.apply(numbered):
                self._number += 1
                fresh.append(numbered)
        name = self._volume_names[-1]
        data = content(name, tuple(fresh))
        # One copy is safe before the other is touched: a torn write can spoil the earlier lines in its block.
        for path in (self._home / copy / name for copy in COPIES):
            self._disk.write(path, len(self._data), data)
            self._disk.sync(path)
        self._data += data
        self._tail += tuple(fresh)
        self._note_the_end()
        return len(batch)

    def append_all(self, lines: Iterable[StoredLine]) -> None:
        """Write all the lines. They must not be offered again after a failure."""
        waiting = tuple(lines)
        while waiting:
            written = self.append(waiting, most=VOLUME_LINES)
            waiting = waiting[written:]

    def _begin_volume(self) -> None:
        """Create the next volume, with the present state as its head."""
        name = volume_name(serial_of(self._volume_names[-1]) + 1 if self._volume_names else 1, self.state.count)
        self._number += 1
        self.state.identity = {"id": os.urandom(8).hex()} | self.state.identity
        self.state.previous = fingerprints(self._tail)
        fields = self.state.head() | {"format": self.format}
        # Format 1 skips a head with no totals, and reads the one before. So the very first head needs empty ones.
        if self.format == 1 and not self._volume_names:
            fields |= {"boards": {}, "names": {}}
        head = (line_of("head", fields, self._number),)
        data = content(name, head)
        for copy in COPIES:
            replace(self._disk, self._home / copy / name, data)
        self._volume_names = (*self._volume_names, name)
        self._tail = head
        self._data = data

    @property
    def _end(self) -> End:
        return End(self._volume_names[-1], self.state.count, self.state.box.id, self.format)

    def _note_the_end(self) -> None:
        """Write the slot again, so that the ring says where the journal ends now."""
        match = self._slot.match
        cleared = self._slot.after < self.state.cleared.get(self._table, 0)
        finished = match is not None and match.id in self.state.ids
        self.write_slot(Slot() if cleared or finished else self._slot)

    def write_slot(self, slot: Slot) -> None:
        """Save the game in play in the ring's next block."""
        self._confirm_folder()
        for path in (self._home / copy / self._volume_names[-1] for copy in COPIES):
            if self._disk.size(path) != len(self._data):
                raise StorageError(Trouble.IO_ERROR, f"{path} was changed by something else")
        self._slot = slot._replace(after=self._number)
        self._slot_number += 1
        path = self._home / ring_name(self._table)
        block = slot_block(self._table, self._slot, self._slot_number, self._end)
        self._disk.write(path, self._slot_number % SLOTS * BLOCK, block)
        self._disk.sync(path)

    def confirm(self) -> None:
        """Raise unless the ring is there, and both copies of the newest volume are as they were written."""
        self._confirm_folder()
        if self._disk.size(self._home / ring_name(self._table)) != SLOTS * BLOCK:
            raise StorageError(Trouble.IO_ERROR, "the ring was changed by something else")
        for path in (self._home / copy / self._volume_names[-1] for copy in COPIES):
            if self._disk.read(path) != self._data:
                raise StorageError(Trouble.IO_ERROR, f"{path} was changed by something else")

    def _confirm_folder(self) -> None:
        if self._disk.identity(self._folder) != self._identity:
            raise StorageError(Trouble.VANISHED)
