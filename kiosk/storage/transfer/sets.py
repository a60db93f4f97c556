"""A set is a folder with a journal and its rings. A restore, an undo or erasing switches sets by one rename.

The pictures and the Wi-Fi file that are in force lie at the top of the data folder, and a set that is not in use keeps
its own. So after a switch they must be exchanged. `finish_switch` does that, at the next start if the power is cut.
"""

import errno
import hashlib
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from kiosk.background import Steps
from kiosk.config.places import CRASHES, brought_pictures
from kiosk.i18n import N_
from kiosk.storage import wifi_file
from kiosk.storage.disk.files import Disk, ensure_folder, remove_all, replace
from kiosk.storage.disk.health import BackupError, NewerFormat
from kiosk.storage.journal.contents import home_of, set_number, set_numbers
from kiosk.storage.journal.ring import GUESTS, ring_name, whole_ring
from kiosk.storage.journal.volumes import COPIES, Volume, mend, without_totals
from kiosk.storage.reports import Progress
from kiosk.storage.transfer.backup_file import NEWER, BackupFile, PicturePart

_INCOMING = "incoming"
_PICTURES = brought_pictures(Path()).name
_ERASING = "erasing"  # While the set in use has this file, all else in the data folder is due to be removed.
_BESIDE_THE_SETS = (_INCOMING, _PICTURES, wifi_file.NAME, "cache", CRASHES)


def is_made_by_a_box(name: str) -> bool:
    """Whether a name in the data folder is one of the box's own. The folder may hold other people's files too."""
    return name.removesuffix(".new") in _BESIDE_THE_SETS or re.fullmatch(r"set-\d+", name) is not None


@contextmanager
def incoming_set(disk: Disk, folder: Path) -> Iterator[Path]:
    """Make an empty set, which is removed afterwards unless it has been switched to."""
    home = folder / _INCOMING
    try:
        remove_all(disk, home)
        for copy in COPIES:
            ensure_folder(disk, home / copy)
        yield home
    except NewerFormat:
        raise BackupError(NEWER) from None
    except OSError as error:
        if error.errno == errno.ENOSPC:
            raise BackupError(N_("There is no room for that on the memory card.")) from error
        raise
    finally:
        with suppress(OSError):
            remove_all(disk, home)


def unpack(disk: Disk, backup: BackupFile, home: Path, progress: Progress | None) -> Steps[None]:
    """Write a backup into an empty set. Only the newest head keeps its totals, so format 1 needs no extra room."""
    pictures = _PictureWriter(disk, home / _PICTURES)
    games = 0
    waiting = None
    for piece in backup.pieces():
        if isinstance(piece, PicturePart):
            pictures.write(piece)
        else:
            if waiting:
                mend(disk, home, Volume(waiting.name, without_totals(waiting.lines), behind=COPIES))
            waiting = piece
            games += piece.games
            if progress:
                progress(games)
        yield
    if waiting:
        mend(disk, home, waiting._replace(behind=COPIES))
    if backup.about.settings is not None:  # An older backup says nothing of pictures, so the box keeps its own.
        ensure_folder(disk, home / _PICTURES)
    replace(disk, home / ring_name(GUESTS), whole_ring(GUESTS, backup.slot))


class _PictureWriter:
    """Writes pictures a part at a time, and reads each back."""

    def __init__(self, disk: Disk, folder: Path) -> None:
        self._disk = disk
        self._folder = folder
        self._digest = hashlib.sha256()

    def write(self, part: PicturePart) -> None:
        disk = self._disk
        path = self._folder / part.path
        if not part.data:
            ensure_folder(disk, path.parent)
            disk.create(path)
            self._digest = hashlib.sha256()
        disk.write(path, part.offset, part.data)
        self._digest.update(part.data)
        if part.is_last:
            disk.sync(path)
            disk.sync_folder(path.parent)
            disk.drop_cache(path)
            if disk.sha256(path) != self._digest.digest():
                raise OSError(errno.EIO, "what was written does not read back", str(path))


def mark_for_erasing(disk: Disk, home: Path) -> None:
    replace(disk, home / _ERASING, b"")


def switch_to(disk: Disk, home: Path) -> None:
    """Make this set the one in use. If this raises, the set in use has not changed."""
    highest = home.parent / f"set-{set_number(disk, home.parent) + 1}"
    disk.rename(home, highest)
    try:
        disk.sync_folder(home.parent)
    except OSError:
        try:
            disk.rename(highest, home)
        except OSError:
            return  # The switch stands. Opening the set syncs the folder again, or tells of the trouble.
        raise


def finish_switch(disk: Disk, folder: Path) -> None:
    """Do what the last switch has left to do. Usually that is nothing, and nothing is written."""
    home = home_of(disk, folder)
    names = disk.names(home)
    if _ERASING in names:
        _erase_all_but(disk, home)
    for name in (_PICTURES, wifi_file.NAME):
        if name in names:
            _put_in_force(disk, home, name)


def _erase_all_but(disk: Disk, home: Path) -> None:
    folder = home.parent
    disk.sync_folder(folder)  # The switch must be safe before anything goes.
    for name in disk.names(folder):
        if name != home.name and is_made_by_a_box(name):
            remove_all(disk, folder / name)
    disk.sync_folder(folder)
    disk.remove(home / _ERASING)
    disk.sync_folder(home)


def _put_in_force(disk: Disk, home: Path, name: str) -> None:
    """Move the new set's pictures or Wi-Fi file to the top of the data folder.

    What was there goes to the set that was in use, so that an undo can bring it back. If there was nothing, an empty
    one goes.
    """
    folder = home.parent
    disk.sync_folder(folder)
    earlier = set_numbers(disk, folder)[:-1]
    before = folder / f"set-{earlier[-1]}" if earlier else None
    if before and name not in disk.names(before):
        if name == _PICTURES:
            ensure_folder(disk, folder / name)
        elif name not in disk.names(folder):
            wifi_file.write(disk, folder, {})
        _move(disk, folder / name, before / name)
    remove_all(disk, folder / name)
    _move(disk, home / name, folder / name)


def _move(disk: Disk, old: Path, new: Path) -> None:
    disk.rename(old, new)
    disk.sync_folder(new.parent)
    disk.sync_folder(old.parent)
