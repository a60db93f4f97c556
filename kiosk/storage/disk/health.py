"""The kinds of trouble that stop the box from saving, and how each is recognised."""

import errno
import os
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from kiosk.storage.disk.files import Disk

_IN_RAM = ("overlay", "tmpfs", "ramfs")


class Trouble(StrEnum):
    """A reason why games are not being saved for good."""

    FULL = "full"
    READ_ONLY = "read-only"
    VANISHED = "vanished"
    CANNOT_CREATE = "cannot create"
    NEWER_VERSION = "newer version"
    IN_USE = "in use"
    IO_ERROR = "I/O error"
    RAM_ONLY = "RAM-only"  # Everything is saved, but only until the power goes.


class StorageNotice(StrEnum):
    """Something that went wrong since the start and is now over, of which the owner should know."""

    DAMAGE_REPAIRED = "damage repaired"
    DAMAGE_FOUND = "damage found"  # The repair failed, and is tried again at the next start.
    GAMES_LOST = "games lost"  # Both copies were damaged, or the memory filled up while nothing could be saved.
    GAME_SET_ASIDE = "game set aside"  # It crashed, and was taken out of play.
    STARTED_ANEW = "started anew"  # The folder vanished and did not come back.


class Health(NamedTuple):
    """The state of saving: what is wrong now, and what went wrong earlier."""

    trouble: Trouble | None = None
    notices: tuple[StorageNotice, ...] = ()

    @property
    def saving(self) -> bool:
        return self.trouble in (None, Trouble.RAM_ONLY)


class StorageError(Exception):
    """An error that stops saving, with the kind of trouble."""

    def __init__(self, trouble: Trouble, detail: object = "") -> None:
        super().__init__(f"{trouble} ({detail})" if detail else str(trouble))
        self.trouble = trouble


class NewerFormat(StorageError):
    """The error for a file that a newer version wrote."""

    def __init__(self, found: int) -> None:
        super().__init__(Trouble.NEWER_VERSION, f"format {found}")
        self.found = found


class BackupError(Exception):
    """The failure of a backup, a restore or a merge. Its argument is an English sentence, marked for translation."""

    @property
    def cause(self) -> str | None:
        """The system's own words for it, if it has any."""
        return self.__cause__.strerror if isinstance(self.__cause__, OSError) else None


_BY_ERRNO = {
    errno.ENOSPC: Trouble.FULL,
    errno.EDQUOT: Trouble.FULL,
    errno.EFBIG: Trouble.FULL,
    errno.EROFS: Trouble.READ_ONLY,
    errno.EACCES: Trouble.READ_ONLY,
    errno.EPERM: Trouble.READ_ONLY,
    errno.ENOENT: Trouble.VANISHED,
    errno.ESTALE: Trouble.VANISHED,
    errno.ENODEV: Trouble.VANISHED,
    errno.ENOTDIR: Trouble.CANNOT_CREATE,
    errno.EEXIST: Trouble.CANNOT_CREATE,
    errno.ELOOP: Trouble.CANNOT_CREATE,
    errno.ENAMETOOLONG: Trouble.CANNOT_CREATE,
    errno.EWOULDBLOCK: Trouble.IN_USE,
}


def trouble_of(error: Exception) -> Trouble:
    if isinstance(error, StorageError):
        return error.trouble
    return _BY_ERRNO.get(getattr(error, "errno", 0), Trouble.IO_ERROR)


def mount_trouble(disk: Disk, folder: Path) -> Trouble | None:
    """Return the trouble that the mount table shows for a folder: it is read-only, or only in memory."""
    real = Path(os.path.realpath(folder))  # Unlike Path.resolve, this does not raise on a loop of links.
    deepest = Path("/")
    kind = ""
    options = ""
    for fields in map(str.split, disk.mounts().splitlines()):
        if len(fields) >= 4:
            _device, written_point, its_kind, its_options, *_ = fields
            point = Path(written_point.replace("\\040", " "))  # The table writes a space as \040.
            if real.is_relative_to(point) and point.is_relative_to(deepest):  # A later mount covers an earlier one.
                deepest = point
                kind = its_kind
                options = its_options
    if "ro" in options.split(","):
        return Trouble.READ_ONLY
    return Trouble.RAM_ONLY if kind in _IN_RAM else None
