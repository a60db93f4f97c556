"""A restore builds a set beside the one in use, and one rename switches to it. Undoing it is another rename."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from kiosk.i18n import N_
from kiosk.storage.backup_file import NEWER, BackupFile
from kiosk.storage.contents import set_number
from kiosk.storage.disk import Disk
from kiosk.storage.files import ensure_folder, replace
from kiosk.storage.heads import without_totals
from kiosk.storage.health import BackupError, NewerFormat
from kiosk.storage.reports import Progress
from kiosk.storage.ring import GUESTS, ring_name, whole_ring
from kiosk.storage.steps import Steps
from kiosk.storage.volumes import COPIES, Volume, mend


@contextmanager
def incoming_set(disk: Disk, folder: Path) -> Iterator[Path]:
    """An empty set, which is removed again unless it has been switched to."""
    home = folder / "incoming"
    try:
        _remove(disk, home)
        for copy in COPIES:
            ensure_folder(disk, home / copy)
        yield home
    except NewerFormat:
        raise BackupError(NEWER) from None
    except OSError as error:
        if error.errno == errno.ENOSPC:
            raise BackupError(N_("There is no room on the memory card for this backup.")) from error
        raise
    finally:
        with suppress(OSError):
            _remove(disk, home)


def unpack(disk: Disk, backup: BackupFile, home: Path, progress: Progress | None) -> Steps[None]:
    """Only the newest head keeps its totals, so a backup of format 1 needs no more room than any other."""
    games, waiting = 0, None
    for volume in backup:
        if waiting:
            mend(disk, home, Volume(waiting.name, without_totals(waiting.lines), behind=COPIES))
        games, waiting = games + volume.games, volume
        if progress:
            progress(games)
        yield
    if waiting:
        mend(disk, home, waiting._replace(behind=COPIES))
    replace(disk, home / ring_name(GUESTS), whole_ring(GUESTS, backup.slot))


def switch_to(disk: Disk, home: Path) -> None:
    """If this raises, the set in use is the one that was."""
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


def _remove(disk: Disk, home: Path) -> None:
    for name in disk.names(home):
        for inner in disk.names(home / name) if name in COPIES else ():
            disk.remove(home / name / inner)
        disk.remove(home / name)
    with suppress(FileNotFoundError):
        disk.remove(home)
