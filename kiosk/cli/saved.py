"""Opens the data folder for a command, and turns its troubles into plain sentences."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from kiosk.cli.common import CommandError, warn
from kiosk.config import Loaded, data_folder, load
from kiosk.storage import Backup, BackupError, Health, Missing, StorageNotice, Store, Trouble
from kiosk.storage.archive import Archive
from kiosk.storage.disk.files import Disk
from kiosk.storage.disk.health import StorageError
from kiosk.storage.journal.contents import is_a_set
from kiosk.storage.reports import CURES, describe
from kiosk.storage.transfer.backup_file import BackupFile
from kiosk.storage.transfer.sets import is_made_by_a_box

CURE_FOR_MISSING = (
    "`updown merge` with an earlier backup brings back what it holds; `updown acknowledge` accepts the loss."
)
_ALSO_EXPECTED = ("journal", "mirror", "lost+found")

# The storage's log is silenced, because the commands report its troubles in their own words.
logging.getLogger("kiosk.storage").addHandler(logging.NullHandler())


def read_config(file: Path | None, data: Path | None) -> Loaded:
    """Read the configuration, and warn of each mistake in it."""
    loaded = load(file, data)
    for mistake in loaded.mistakes:
        warn(str(mistake))
    return loaded


def looks_mistyped(folder: Path) -> str | None:
    """Say why the folder that --data-dir names cannot be a box's, or return None if it can."""
    try:
        names = [path.name for path in folder.iterdir()]
    except FileNotFoundError:
        return f"{folder} does not exist"
    if names and not any(is_made_by_a_box(name) or name in _ALSO_EXPECTED for name in names):
        return f"{folder} holds other files, and no saved games"
    return None


def open_archive(data_dir: Path | None) -> Archive:
    """Open the saved games for reading only, which is safe beside a running box."""
    folder = data_folder(data_dir)
    try:
        if data_dir and (doubt := looks_mistyped(data_dir)):
            if not data_dir.exists():
                raise CommandError(f"{doubt}; check --data-dir.")
            warn(f"{doubt}; check --data-dir.")
        return Archive(folder, warn)
    except StorageError as error:
        raise CommandError(f"cannot read {folder}: {CURES[error.trouble]}.", 1) from None
    except PermissionError:
        raise CommandError(f"cannot read {folder}: permission is denied; try again with sudo.", 1) from None
    except NotADirectoryError:
        raise CommandError(f"{folder} is not a folder; give --data-dir the folder of saved games.") from None


@contextmanager
def open_store(folder: Path | None, simulating: bool = False) -> Iterator[Store]:
    """Open a store with no thread, and check and repair it. With no folder it saves nothing."""
    if folder and is_a_set(Disk(), folder):
        raise CommandError(f"{folder} is a part of a data folder, and can only be read; give --data-dir the whole one.")
    store = Store(folder, background=False, simulating=simulating)
    try:
        store.check()
        make_safe(store)
        if store.health.trouble is Trouble.RAM_ONLY:
            warn(f"{folder}: {CURES[Trouble.RAM_ONLY]}.")
        # Each command says how many games are missing, once it has done its work.
        notices = [notice for notice in store.health.notices if notice is not StorageNotice.GAMES_LOST]
        for sentence in describe(Health(notices=tuple(notices))):
            warn(f"{folder}: {sentence}")
        yield store
    finally:
        store.close()


def make_safe(store: Store) -> None:
    """Wait until everything is on the disk, or end the command with the reason why it cannot be."""
    if not store.flush():
        raise CommandError(f"cannot save in {store.folder}: {CURES[store.health.trouble or Trouble.IO_ERROR]}.", 1)


@contextmanager
def refused_as(path: Path) -> Iterator[None]:
    """End the command with one sentence if the store refuses a backup, a restore or a merge."""
    try:
        yield
    except BackupError as error:
        sentence = f"{str(error).rstrip('.')} ({error.cause})." if error.cause else error
        raise CommandError(f"{path}: {sentence}", 1) from None


def checked_backup(file: Path) -> Backup:
    """Read a backup to its end, before anything is changed or created."""
    try:
        backup = BackupFile(file).check()
    except BackupError as error:
        raise CommandError(f"{file}: {error} Nothing was changed.", 1) from None
    if backup.missing != Missing():
        warn(f"games missing from {file}, which its box had lost: {how_many(backup.missing)}.")
    return backup


def finished_games(count: int) -> str:
    return "1 finished game" if count == 1 else f"{count} finished games"


def games_of(backup: Backup) -> str:
    """Describe what a backup holds, as in "3 finished games", with its box's label if it has one."""
    return finished_games(backup.games or 0) + (f" of box {backup.box.label}" if backup.box.label else "")


def how_many(missing: Missing) -> str:
    """Say how many games are missing, which may not be known exactly."""
    if missing.uncounted:
        return f"{missing.games} or more" if missing.games else "an unknown number"
    return str(missing.games)


def warn_of_missing(missing: Missing) -> None:
    if missing != Missing():
        sequel = CURE_FOR_MISSING if missing.unacknowledged else "The loss has been acknowledged."
        warn(f"games missing: {how_many(missing)}. {sequel}")
