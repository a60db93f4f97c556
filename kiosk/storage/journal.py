"""A data folder that this program holds the lock of. Each method returns only once its work is synced."""

import logging
from pathlib import Path

from kiosk.storage.contents import Contents, head_of, read_contents
from kiosk.storage.disk import BLOCK, Disk
from kiosk.storage.files import ensure_folder, replace, set_aside
from kiosk.storage.health import Notice, StorageError, Trouble
from kiosk.storage.history import Written
from kiosk.storage.ledger import REMEMBERED_IDS, Ledger
from kiosk.storage.lines import Line, line_of
from kiosk.storage.ring import SLOTS, Slot, ring_name, slot_block, whole_ring
from kiosk.storage.volumes import (
    COPIES,
    VOLUME_LINES,
    Volume,
    content,
    mend,
    read_copies,
    read_volume,
    serial_of,
    volume_name,
)

log = logging.getLogger(__name__)


class Journal:
    """After an exception it is of no more use: close it, and open the folder afresh."""

    def __init__(self, disk: Disk, folder: Path, table: str) -> None:
        """Locks and reads. Nothing is written before `recover`."""
        self._disk, self._folder, self._table = disk, folder, table
        self._lock = disk.lock(folder)
        try:
            self._identity = disk.identity(folder)
            self.reread()
        except BaseException:
            self.close()
            raise

    def reread(self) -> None:
        self.found: Contents = read_contents(self._disk, self._folder)
        self._home, self._names, self._tail = self.found.home, self.found.names, self.found.newest.lines
        self._number, self._slot_number = self.found.number, self.found.rings[self._table].number
        self._size = 0
        self.ledger = self.found.ledger.copy()
        self.unchecked = list(self._names[:-1])
        self.notices: list[Notice] = []

    def close(self) -> None:
        self._disk.unlock(self._lock)

    @property
    def written(self) -> Written:
        return Written(self._home, self._names, self._tail, self.ledger.count)

    def recover(self, distrust: bool = False) -> None:
        """Mend what a cut or damage left. `distrust`: a sync has failed, so what reads well may not be on the card."""
        disk, newest = self._disk, self.found.newest
        for copy in COPIES:
            ensure_folder(disk, self._home / copy)
            if not disk.writable(self._home / copy):
                raise StorageError(Trouble.READ_ONLY, self._home / copy)
        if self._names:
            self._mend(newest._replace(behind=COPIES) if distrust else newest)
            self._size = len(content(newest.name, newest.lines))
            # A program that was killed leaves its last writes readable, but not yet safe.
            for copy in COPIES:
                disk.sync(self._home / copy / newest.name)
        for folder in (*(self._home / copy for copy in COPIES), self._home, self._folder):
            disk.sync_folder(folder)
        if not self._tail or self._tail[0].kind != "head" or (len(self._tail) == 1 and head_of(newest) is None):
            self._begin_volume()
        self._recover_rings()

    def carry_on_from(self, ledger: Ledger) -> None:
        """Start an empty folder with the totals, shelf and choices of one that is gone."""
        self.ledger = ledger.settled()
        self.ledger.count, self.ledger.cleared = 0, {}

    def _recover_rings(self) -> None:
        for table, ring in self.found.rings.items():
            path = self._home / ring_name(table)
            if ring.damaged:
                set_aside(self._disk, self._home, path)
            if ring.damaged or (table == self._table and not ring.exists):
                replace(self._disk, path, whole_ring(table, ring.slot, ring.number))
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
        self.notices.append(Notice.GAMES_LOST if lost else Notice.DAMAGE_REPAIRED)

    def check_one(self) -> None:
        """Compare the two copies of one older volume, and mend it if they differ."""
        name = self.unchecked.pop()
        self._confirm_folder()
        try:
            first, second = read_copies(self._disk, self._home, name)
            if first != second:
                self._mend(read_volume(self._disk, self._home, name))
        except OSError as error:  # One old volume must not stop today's games from being saved.
            log.warning("%s in %s is damaged, and cannot be repaired now: %s", name, self._home, error)
            self.notices.append(Notice.DAMAGE_FOUND)

    def append(self, lines: tuple[Line, ...]) -> int:
        """Write the first few of the lines, and say how many."""
        self._confirm_folder()
        if len(self._tail) > VOLUME_LINES:
            self._begin_volume()
        # After a failure the batch is offered again, and the ledger must still know its games.
        batch = lines[: min(REMEMBERED_IDS // 2, VOLUME_LINES + 1 - len(self._tail))]
        fresh = []
        for line in batch:
            if self.ledger.apply(line := line._replace(number=self._number + 1)):
                self._number += 1
                fresh.append(line)
        name = self._names[-1]
        data = content(name, tuple(fresh))
        # One copy is safe before the other is touched: a torn write can spoil the earlier lines in its block.
        for path in (self._home / copy / name for copy in COPIES):
            if self._disk.size(path) != self._size:
                raise StorageError(Trouble.IO_ERROR, f"{path} was changed by something else")
            self._disk.write(path, self._size, data)
            self._disk.sync(path)
        self._size += len(data)
        self._tail += tuple(fresh)
        return len(batch)

    def _begin_volume(self) -> None:
        name = volume_name(serial_of(self._names[-1]) + 1 if self._names else 1, self.ledger.count)
        self._number += 1
        head = (line_of("head", self.ledger.head(), self._number),)
        data = content(name, head)
        for copy in COPIES:
            replace(self._disk, self._home / copy / name, data)
        self._names, self._tail, self._size = (*self._names, name), head, len(data)

    def write_slot(self, slot: Slot) -> None:
        self._confirm_folder()
        self._slot_number += 1
        path = self._home / ring_name(self._table)
        block = slot_block(self._table, slot._replace(after=self._number), self._slot_number)
        self._disk.write(path, self._slot_number % SLOTS * BLOCK, block)
        self._disk.sync(path)

    def _confirm_folder(self) -> None:
        if self._disk.identity(self._folder) != self._identity:
            raise StorageError(Trouble.VANISHED)
