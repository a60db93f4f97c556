"""Opens the data folder for a command, and turns its troubles into plain sentences."""

import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from kiosk.cli.common import CommandError
from kiosk.config import data_folder
from kiosk.storage import Health, Store, Trouble
from kiosk.storage.archive import Archive
from kiosk.storage.contents import is_a_set
from kiosk.storage.disk import Disk
from kiosk.storage.health import StorageError
from kiosk.storage.words import CURES, describe

_MADE_BY_A_BOX = ("set-", "incoming", "journal", "mirror", "cache", "crashes.log", "lost+found")

# The commands say these things in their own words.
logging.getLogger("kiosk.storage").addHandler(logging.NullHandler())


def warn(sentence: str) -> None:
    print(f"updown: warning: {sentence}", file=sys.stderr)


def looks_mistyped(folder: Path) -> str | None:
    """Why a folder that --data-dir names cannot be a box's, not even an empty or half-made one."""
    try:
        names = [path.name for path in folder.iterdir()]
    except FileNotFoundError:
        return f"{folder} does not exist"
    if names and not any(name.startswith(_MADE_BY_A_BOX) for name in names):
        return f"{folder} holds other files, and no saved games"
    return None


def open_archive(flag: Path | None) -> Archive:
    folder = data_folder(flag)
    try:
        if flag and (doubt := looks_mistyped(flag)):
            if not flag.exists():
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
    """A store with no thread, checked and repaired. None gives one that saves nothing."""
    if folder and is_a_set(Disk(), folder):
        raise CommandError(f"{folder} is a part of a data folder, and can only be read; give --data-dir the whole one.")
    store = Store(folder, background=False, simulating=simulating)
    try:
        store.check()
        make_safe(store)
        if store.health.trouble is Trouble.RAM_ONLY:
            warn(f"{folder}: {CURES[Trouble.RAM_ONLY]}.")
        for sentence in describe(Health(notices=store.health.notices)):
            warn(f"{folder}: {sentence}")
        yield store
    finally:
        store.close()


def make_safe(store: Store) -> None:
    if not store.flush():
        raise CommandError(f"cannot save in {store.folder}: {CURES[store.health.trouble or Trouble.IO_ERROR]}.", 1)
