"""A look at a data folder for `updown doctor`. It changes nothing, and takes no lock from a running box."""

import os
from pathlib import Path
from typing import NamedTuple

from kiosk.storage.contents import read_contents
from kiosk.storage.disk import Disk
from kiosk.storage.health import StorageError, Trouble, trouble_of
from kiosk.storage.mounts import mount_trouble
from kiosk.storage.ring import GUESTS
from kiosk.storage.unfinished import UnfinishedGames
from kiosk.storage.volumes import read_copies, read_volume
from kiosk.storage.words import CURES

_LEAST_ROOM = 512 * 1024  # For a new volume, or to repair one.


class Inspection(NamedTuple):
    folder: Path
    exists: bool
    trouble: Trouble | None = None
    games: int = 0
    unfinished: int = 0
    damaged: tuple[str, ...] = ()  # Files that the next start will repair.
    free_bytes: int = 0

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
        found = read_contents(disk, folder)
        begun = UnfinishedGames(line for name in found.names for line in read_volume(disk, found.home, name).lines)
        older = [name for name in found.names[:-1] if len(set(read_copies(disk, found.home, name))) > 1]
    except (OSError, StorageError) as error:
        return Inspection(folder, exists, trouble_of(error))
    trouble = mount_trouble(disk, nearest)
    if trouble is not Trouble.READ_ONLY and not disk.writable(nearest):
        trouble = Trouble.READ_ONLY if exists else Trouble.CANNOT_CREATE
    elif trouble is not Trouble.READ_ONLY and free < _LEAST_ROOM:
        trouble = Trouble.FULL
    on_table = found.on(GUESTS).match
    unfinished = begun.ids() | {game["id"] for game in found.ledger.shelf} | ({on_table.id} if on_table else set())
    damaged = (*older, *([found.newest.name] if found.newest.damaged else []), *found.damaged_rings())
    return Inspection(folder, exists, trouble, found.ledger.count, len(unfinished), damaged, free)
