"""Ways of changing files that a power cut cannot leave half done."""

import errno
from contextlib import suppress
from pathlib import Path

from kiosk.storage.disk.system import Disk

DAMAGED = "damaged"


def ensure_folder(disk: Disk, folder: Path) -> None:
    try:
        disk.identity(folder)
    except FileNotFoundError:
        ensure_folder(disk, folder.parent)
        disk.make_folder(folder)
        disk.sync_folder(folder.parent)


def replace(disk: Disk, path: Path, data: bytes, mode: int = 0o666) -> None:
    """Replace a file's content. The old file stays until the new one has been synced and read back."""
    draft = path.with_name(path.name + ".new")
    try:
        disk.create(draft, mode)
        disk.write(draft, 0, data)
        disk.sync(draft)
        disk.drop_cache(draft)
        if disk.read(draft) != data:
            raise OSError(errno.EIO, "what was written does not read back", str(draft))
        disk.rename(draft, path)
    except OSError:
        with suppress(OSError):
            disk.remove(draft)
        raise
    disk.sync_folder(path.parent)


def remove_all(disk: Disk, path: Path) -> None:
    """Remove a file or a whole folder, if it is there. The caller must sync the folder around it."""
    if disk.is_folder(path):
        for name in disk.names(path):
            remove_all(disk, path / name)
    with suppress(FileNotFoundError):
        disk.remove(path)


def set_aside(disk: Disk, home: Path, path: Path) -> None:
    """Keep a damaged file, which is about to be replaced, under `damaged/`."""
    folder = home / DAMAGED
    ensure_folder(disk, folder)
    stem = "-".join(path.relative_to(home).parts)
    taken = set(disk.names(folder))
    serial = next(n for n in range(1, len(taken) + 2) if f"{stem}.{n}" not in taken)
    with suppress(OSError):
        # A repair that failed and is tried again must not fill the card with copies.
        if serial > 1 and disk.read(folder / f"{stem}.{serial - 1}") == disk.read(path):
            disk.sync_folder(folder)
            return
    kept = folder / f"{stem}.{serial}"
    try:
        disk.link(path, kept)  # Takes no room, and keeps even the blocks that cannot be read today.
    except OSError as error:
        if error.errno not in (errno.EPERM, errno.EOPNOTSUPP, errno.ENOSYS, errno.EXDEV):
            raise
        replace(disk, kept, disk.read(path) or b"")
    disk.sync_folder(folder)
