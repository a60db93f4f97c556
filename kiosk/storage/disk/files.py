"""The store's system calls, and the ways of changing files with them that a power cut cannot leave half done."""

import errno
import fcntl
import hashlib
import os
from contextlib import suppress
from pathlib import Path

BLOCK = 4096
MAX_FILE_BYTES = 64 * 1024 * 1024  # A volume is about 250 KiB.
DAMAGED = "damaged"


class Disk:
    """The file system, as the store uses it. Tests put a disk that loses power in its place."""

    def names(self, folder: Path) -> list[str]:
        try:
            return os.listdir(folder)  # noqa: PTH208 (a Path for each of many volumes is slow)
        except FileNotFoundError:
            return []

    def read(self, path: Path) -> bytes | None:
        """Return a file's bytes, or None if it is not there. Unreadable blocks are zeros; if all are, it raises."""
        try:
            with path.open("rb", buffering=0) as file:
                size = min(os.fstat(file.fileno()).st_size, MAX_FILE_BYTES)
                try:
                    return os.pread(file.fileno(), size, 0)
                except OSError:
                    blocks = [_block(file.fileno(), start) for start in range(0, size, BLOCK)]
                    if not any(blocks):
                        raise
                    return b"".join(block or bytes(BLOCK) for block in blocks)[:size]
        except FileNotFoundError:
            return None

    def sha256(self, path: Path) -> bytes:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").digest()

    def is_folder(self, path: Path) -> bool:
        """Whether this is a folder, and not a link to one."""
        return path.is_dir() and not path.is_symlink()

    def size(self, path: Path) -> int:
        return path.stat().st_size

    def identity(self, folder: Path) -> object:
        """Return a value that changes when another folder takes this one's name."""
        status = folder.stat()
        return status.st_dev, status.st_ino

    def writable(self, path: Path) -> bool:
        return os.access(path, os.W_OK)

    def mounts(self) -> str:
        try:
            return Path("/proc/mounts").read_text(errors="replace")
        except OSError:
            return ""

    def lock(self, folder: Path) -> int:
        """Lock a folder until `unlock` or the program's end. Raise BlockingIOError if another program has it."""
        descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError:
            os.close(descriptor)
            raise
        return descriptor

    def unlock(self, descriptor: int) -> None:
        os.close(descriptor)

    def make_folder(self, path: Path) -> None:
        path.mkdir()
        _give_to_folder_owner(path)

    def create(self, path: Path, mode: int = 0o666) -> None:
        os.close(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC | os.O_NOFOLLOW, mode))
        _give_to_folder_owner(path)

    def write(self, path: Path, offset: int, data: bytes) -> None:
        descriptor = os.open(path, os.O_WRONLY)
        try:
            # A block at a time: after one large write the kernel keeps the file in large pages,
            # and then sends a whole such page to the card for every slot changed.
            done = 0
            while done < len(data):
                done += os.pwrite(descriptor, data[done : done + BLOCK], offset + done)
        finally:
            os.close(descriptor)

    def sync(self, path: Path) -> None:
        """Send a file's content and size to the card. Its times are left out: they would double the writes."""
        descriptor = os.open(path, os.O_RDONLY)
        try:
            getattr(os, "fdatasync", os.fsync)(descriptor)
        finally:
            os.close(descriptor)

    def drop_cache(self, path: Path) -> None:
        """Make the next read of a synced file come from the device. Only Linux offers this."""
        with suppress(OSError, AttributeError), path.open("rb", buffering=0) as file:
            os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)

    def sync_folder(self, folder: Path) -> None:
        descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
        try:
            os.fsync(descriptor)
        except OSError as error:
            if error.errno != errno.EINVAL:  # Some file systems cannot sync a folder.
                raise
        finally:
            os.close(descriptor)

    def rename(self, old: Path, new: Path) -> None:
        old.replace(new)

    def link(self, old: Path, new: Path) -> None:
        new.hardlink_to(old)

    def remove(self, path: Path) -> None:
        """Remove a file or an empty folder."""
        if self.is_folder(path):
            path.rmdir()
        else:
            path.unlink()


def _block(descriptor: int, start: int) -> bytes:
    """Read one block, or return no bytes if it cannot be read."""
    try:
        return os.pread(descriptor, BLOCK, start)
    except OSError:
        return b""


def _give_to_folder_owner(path: Path) -> None:
    """Give a file that root has made, as in `sudo updown restore`, to the owner of the folder around it."""
    if os.geteuid() == 0 and (around := path.parent.stat()).st_uid != 0:
        with suppress(OSError):
            os.chown(path, around.st_uid, around.st_gid, follow_symlinks=False)


def ensure_folder(disk: Disk, folder: Path) -> None:
    """Create a folder and its parents, where they are missing, and sync each new one."""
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
