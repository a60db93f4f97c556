"""A look at a data folder for `updown doctor`. It changes nothing, and takes no lock from a running box."""

import os
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from kiosk.storage.disk.health import StorageError, Trouble, trouble_of
from kiosk.storage.disk.mounts import mount_trouble
from kiosk.storage.disk.ring import GUESTS
from kiosk.storage.disk.system import Disk
from kiosk.storage.disk.volumes import read_if_possible
from kiosk.storage.journal.contents import Contents, read_contents
from kiosk.storage.journal.history import JournalOnDisk
from kiosk.storage.journal.unfinished import UnfinishedGames
from kiosk.storage.reports import Identity, Missing
from kiosk.storage.totals import TOTALS, totals_are_damaged
from kiosk.storage.transfer.last_backup import games_backed_up, in_no_backup
from kiosk.storage.words import CURES

_LEAST_ROOM = 512 * 1024  # For a new volume, or to repair one.


class Inspection(NamedTuple):
    folder: Path
    exists: bool
    trouble: Trouble | None = None
    games: int = 0  # Finished ones that can be read.
    unfinished: int = 0
    damaged: tuple[str, ...] = ()  # Files that the next start will repair.
    free_bytes: int = 0
    missing: Missing = Missing()
    box: Identity = Identity()
    lost: tuple[str, ...] = ()  # Volumes that are damaged in both copies, or cannot be read.
    failed: int = 0  # Games that were taken out of play because they crashed.
    in_no_backup: int = 0

    @property
    def cure(self) -> str | None:
        """The trouble and how to mend it, in English."""
        return f"{self.folder}: {CURES[self.trouble]}." if self.trouble else None


def inspect(folder: Path, disk: Disk | None = None) -> Inspection:
    """Never raises. It compares the two copies of every volume, so it is not for the drawing thread."""
    disk = disk or Disk()
    nearest = next(path for path in (folder.absolute(), *folder.absolute().parents) if os.access(path, os.F_OK))
    exists = nearest == folder.absolute()
    try:
        room = os.statvfs(nearest)
        free = room.f_bavail * room.f_frsize
        found = read_contents(disk, folder, salvage=True)
    except (OSError, StorageError) as error:
        return Inspection(folder, exists, trouble_of(error))
    trouble = mount_trouble(disk, nearest)
    if trouble is not Trouble.READ_ONLY and not disk.writable(nearest):
        trouble = Trouble.READ_ONLY if exists else Trouble.CANNOT_CREATE
    elif trouble is not Trouble.READ_ONLY and free < _LEAST_ROOM:
        trouble = Trouble.FULL
    return _of_volumes(disk, found, Inspection(folder, exists, trouble, free_bytes=free, box=found.ledger.box))


def _of_volumes(disk: Disk, found: Contents, inspection: Inspection) -> Inspection:
    begun, gaps, damaged, lost = UnfinishedGames(), {}, [], []
    older = (read_if_possible(disk, found.home, name) for name in found.names[:-1])
    for volume in chain(older, [found.newest]):
        begun.read(volume.lines)
        gaps[volume.name] = JournalOnDisk.of(found).missing_from(volume)
        damaged += [volume.name] * volume.damaged
        lost += [volume.name] * volume.lost
    on_table = found.on(GUESTS).match
    unfinished = begun.ids() | {game["id"] for game in found.ledger.shelf} | ({on_table.id} if on_table else set())
    held = found.ledger.count - sum(gaps.values())
    return inspection._replace(
        trouble=inspection.trouble or (Trouble.IO_ERROR if set(lost) - set(damaged) else None),
        games=held,
        in_no_backup=in_no_backup(found.ledger.count, held, games_backed_up(disk, found.home)),
        unfinished=len(unfinished),
        damaged=(*damaged, *found.damaged_rings(), *[TOTALS] * totals_are_damaged(disk, found.home)),
        missing=found.ledger.missing(gaps),
        lost=tuple(lost),
        failed=len(begun.newest_first(failed=True, without=on_table.id if on_table else "")),
    )
