"""A data folder opened for reading alone. It takes no lock, and holds one volume in memory at a time."""

import os
from collections.abc import Callable, Iterator
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from kiosk.background import all_at_once
from kiosk.game import Match
from kiosk.storage.clock import trusted_time
from kiosk.storage.disk.files import Disk
from kiosk.storage.disk.health import StorageError, Trouble, mount_trouble, trouble_of
from kiosk.storage.journal.contents import Contents, read_contents
from kiosk.storage.journal.history import AllVolumes, Finished, JournalOnDisk, games_in
from kiosk.storage.journal.index import UnfinishedGames
from kiosk.storage.journal.replay import JournalReplay
from kiosk.storage.journal.ring import GUESTS, SIMULATION
from kiosk.storage.journal.state import JournalState
from kiosk.storage.journal.volumes import Volume, games_before, read_if_possible
from kiosk.storage.reports import CURES, Backup, Identity, Missing
from kiosk.storage.transfer.backup_file import Belongings
from kiosk.storage.transfer.backups import Snapshot, games_backed_up, in_no_backup, write_backup

_LEAST_ROOM = 512 * 1024  # The bytes needed for a new volume, or to repair one.


class Inspection(NamedTuple):
    """What `updown doctor` finds in a data folder."""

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
    """Look through a data folder, and never raise. It reads every volume, so it is not for the drawing thread."""
    disk = disk or Disk()
    nearest_existing = next(
        path for path in (folder.absolute(), *folder.absolute().parents) if os.access(path, os.F_OK)
    )
    exists = nearest_existing == folder.absolute()
    try:
        room = os.statvfs(nearest_existing)
        free = room.f_bavail * room.f_frsize
        found = read_contents(disk, folder, salvage=True)
    except (OSError, StorageError) as error:
        return Inspection(folder, exists, trouble_of(error))
    trouble = mount_trouble(disk, nearest_existing)
    if trouble is not Trouble.READ_ONLY and not disk.writable(nearest_existing):
        trouble = Trouble.READ_ONLY if exists else Trouble.CANNOT_CREATE
    elif trouble is not Trouble.READ_ONLY and free < _LEAST_ROOM:
        trouble = Trouble.FULL
    inspection = Inspection(folder, exists, trouble, free_bytes=free, box=found.state.box)
    return _with_volumes_read(disk, found, inspection)


def _with_volumes_read(disk: Disk, found: Contents, inspection: Inspection) -> Inspection:
    """Return the inspection with the counts of games and the damage that all the volumes show."""
    begun = UnfinishedGames(partial=False)
    gaps = {}
    damaged = []
    lost = []
    older = (read_if_possible(disk, found.home, name) for name in found.volume_names[:-1])
    for volume in chain(older, [found.newest]):
        begun.read(volume.lines)
        gaps[volume.name] = JournalOnDisk.of(found).missing_from(volume)
        if volume.damaged:
            damaged.append(volume.name)
        if volume.lost:
            lost.append(volume.name)
    on_table = found.slot_of(GUESTS).match
    unfinished = begun.ids() | ({on_table.id} if on_table else set())
    held = found.state.count - sum(gaps.values())
    unreadable = set(lost) - set(damaged)
    return inspection._replace(
        trouble=inspection.trouble or (Trouble.IO_ERROR if unreadable else None),
        games=held,
        in_no_backup=in_no_backup(found.state.count, held, games_backed_up(disk, found.home)),
        unfinished=len(unfinished),
        damaged=(*damaged, *found.damaged_rings()),
        missing=found.state.missing(gaps),
        lost=tuple(lost),
        failed=len(begun.newest_first(failed=True, without=on_table.id if on_table else "")),
    )


class Archive:
    """The saved games of a data folder, for the commands that only read. Damage that it reads past goes to `warn`.

    Opening raises OSError, or StorageError for a newer version's folder.
    """

    def __init__(self, folder: Path, warn: Callable[[str], None], disk: Disk | None = None) -> None:
        disk = disk or Disk()
        self._warn = warn
        self._contents = read_contents(disk, folder, salvage=True)
        self.volumes = AllVolumes(disk, JournalOnDisk.of(self._contents))
        self._gaps: dict[str, int] = {}  # The games missing from each volume that has been read.
        for name in self._contents.damaged_rings():
            warn(f"{self._contents.home / name} is damaged; at most one move is lost, and the next start repairs it.")
        self._note(self._contents.newest)

    @property
    def state(self) -> JournalState:
        return self._contents.state

    @property
    def is_empty(self) -> bool:
        return not self._contents.volume_names

    @property
    def box(self) -> Identity:
        return self._contents.state.box

    @property
    def current(self) -> Match | None:
        """The guests' unfinished game, or else the one that `updown simulate` left."""
        return self._contents.slot_of(GUESTS).match or self._contents.slot_of(SIMULATION).match

    @property
    def missing(self) -> Missing:
        """The games that cannot be read. It reads every volume, unless `games` or `write_backup` has."""
        if len(self._gaps) < len(self._contents.volume_names):
            for volume in self.volumes:
                self._note(volume)
        return self._contents.state.missing(self._gaps)

    def games(self) -> Iterator[Finished]:
        """Give the finished games, oldest first."""
        replay = JournalReplay(self.volumes)
        if self.state.recounts:  # There may be corrections.
            all_at_once(replay.read())
        runs = ((games_before(volume.name), self._note(volume).lines) for volume in self.volumes)
        return (game.corrected(replay.corrections) for game in games_in(runs))

    def write_backup(self, file: Path, belongings: Belongings | None) -> Backup:
        """Write a backup, or raise BackupError."""
        contents = self._contents
        slot = contents.slot_of(GUESTS)
        snapshot = Snapshot(self.volumes, contents.state, slot, trusted_time(), belongings, self._note)
        return write_backup(snapshot, file)

    def _note(self, volume: Volume) -> Volume:
        """Count the games that a volume lacks, and warn of its damage once. Returns the volume."""
        name = volume.name
        home = self._contents.home
        if name in self._contents.volume_names:
            if name not in self._gaps and volume.lost:
                self._warn(f"both copies of {name} in {home} are damaged; games may be missing.")
            elif name not in self._gaps and volume.damaged:
                self._warn(f"{name} in {home} is damaged; no game is lost, and the next start repairs it.")
            self._gaps[name] = self.volumes.written.missing_from(volume)
        return volume
