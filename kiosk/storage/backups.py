"""Everything in one file, and back. A backup is the journal's lines, once each, under gzip."""

import errno
import gzip
import logging
import os
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from kiosk.i18n import N_
from kiosk.storage import codec
from kiosk.storage.contents import set_number
from kiosk.storage.disk import MAX_FILE_BYTES, Disk
from kiosk.storage.files import ensure_folder, replace
from kiosk.storage.health import BackupError, StorageError, Trouble, trouble_of
from kiosk.storage.history import Written
from kiosk.storage.jobs import Job  # Forwarder
from kiosk.storage.ledger import Ledger
from kiosk.storage.lines import FORMAT, MALFORMED, Line, framed, line_of, unframed, versioned
from kiosk.storage.ring import GUESTS, Slot, ring_name, slot_line, slot_of, whole_ring
from kiosk.storage.volumes import COPIES, content, is_volume_name, read_volume, volume_name

MAX_BACKUP_BYTES = 2 * 1024**3  # Unpacked: about two million games.
_MAX_LINE_BYTES = 16 * 1024**2
_SEED = "backup"  # Stands for the file's name in the checksums: a backup may be renamed.
_PAST_ALL_LINES = 10**9  # Numbers go on from here when the newest volume is lost.
_INCOMING = "incoming"

_NOT_A_BACKUP = N_("This file is not a backup of the game.")
_DAMAGED = N_("This backup is damaged or incomplete.")

Progress = Callable[[int], None]  # Is told how many games have been copied so far.

log = logging.getLogger(__name__)


def write_backup(
    disk: Disk, written: Written, pending: tuple[Line, ...], slot: Slot, file: Path, progress: Progress | None = None
) -> int:
    """The number of games, or BackupError. The file appears whole or not at all."""
    draft = file.parent / f".{file.name}.new"
    try:
        if file.exists() and not _may_replace(file):
            raise BackupError(N_("A file of that name is already there, and is not a backup."))
        games = _pack(_everything(disk, written, pending, slot), draft, progress)
        if _games_in(file) > games:  # A nightly backup of a failing card must not wipe out the last good one.
            raise BackupError(N_("The backup of that name holds more games, and is kept. Choose another name."))
        draft.replace(file)
        Disk().sync(file)  # On FAT the size stands in the renamed entry, which a sync of the folder leaves out.
        Disk().sync_folder(file.parent)
        return games
    except Exception as error:
        with suppress(OSError):
            draft.unlink()
        if isinstance(error, BackupError):
            raise
        log.info("cannot back up to %s: %s", file, error, exc_info=not isinstance(error, OSError))
        if isinstance(error, OSError) and trouble_of(error) is Trouble.FULL:
            raise BackupError(N_("There is no room for the backup.")) from error
        raise BackupError(N_("The backup could not be written there.")) from error


def _pack(lines: Iterator[Line], path: Path, progress: Progress | None) -> int:
    games = 0
    with path.open("wb") as file:
        with gzip.GzipFile("", "wb", compresslevel=3, fileobj=file, mtime=0) as packed:
            for line in lines:
                packed.write(framed(line, _SEED))
                games += line.kind == "game"
                if progress and line.kind == "game":
                    progress(games)
        file.flush()
        os.fsync(file.fileno())
    return games


def _may_replace(file: Path) -> bool:
    with suppress(BackupError):
        return file.is_file() and (file.stat().st_size == 0 or bool(next(_read(file))))
    return False


def _games_in(file: Path) -> int:
    """As far as it can be read."""
    games = 0
    with suppress(BackupError):
        for line in _read(file):
            games += line.kind == "game"
    return games


def _everything(disk: Disk, written: Written, pending: tuple[Line, ...], slot: Slot) -> Iterator[Line]:
    yield line_of("backup", {"format": FORMAT})
    for name in written.names[:-1]:
        try:
            lines = read_volume(disk, written.home, name).lines
        except OSError as error:  # A failing card is the very time to save all that can be saved.
            log.warning("%s is left out of the backup: %s", name, error)
            continue
        yield line_of("volume", {"name": name})
        yield from lines
    yield line_of("volume", {"name": written.names[-1] if written.names else volume_name(1, 0)})
    tail = written.tail if written.names else (line_of("head", Ledger().head(), 1),)
    yield from tail
    last = tail[-1].number if tail else _PAST_ALL_LINES
    yield from (line._replace(number=number) for number, line in enumerate(pending, last + 1))
    yield slot_line(Slot(slot.match, after=last + len(pending)), 0)


def _read(file: Path) -> Iterator[Line]:
    """The lines of a backup, the first included. Raises BackupError."""
    fault, total = _NOT_A_BACKUP, 0
    try:
        if file.exists() and not file.is_file():
            raise BackupError(fault)
        with gzip.open(file) as packed:
            while raw := packed.readline(_MAX_LINE_BYTES if total else 100):
                line = unframed(raw[:-1], _SEED)
                if line is None or (line.kind == "backup") != (total == 0):
                    raise BackupError(fault)
                if total == 0:
                    versioned(line)
                fault, total = _DAMAGED, total + len(raw)
                if total > MAX_BACKUP_BYTES:
                    raise BackupError(_NOT_A_BACKUP)
                yield line
    except StorageError:
        raise BackupError(N_("This backup was made by a newer version of the game.")) from None
    except FileNotFoundError:
        raise BackupError(N_("There is no such file.")) from None
    except (EOFError, zlib.error):
        raise BackupError(_DAMAGED) from None
    except (gzip.BadGzipFile, *MALFORMED):
        raise BackupError(fault) from None
    except OSError:
        raise BackupError(N_("The file cannot be read.")) from None
    if total == 0:
        raise BackupError(fault)


def _files(file: Path) -> Iterator[tuple[str, tuple[Line, ...]]]:
    """Each volume's name and lines, and last the ring's name and its one slot."""
    name, size = "", 0
    lines: list[Line] = []
    for line in _read(file):
        size += len(line.text) + 100
        if line.kind in ("volume", "slot"):
            if name:
                yield name, tuple(lines)
            following = line.data["name"] if line.kind == "volume" else ring_name(GUESTS)
            if following <= name or (line.kind == "volume" and not is_volume_name(following)):
                raise BackupError(_DAMAGED)
            name, size, lines = following, 0, []
        if size > MAX_FILE_BYTES // 2:
            raise BackupError(_DAMAGED)
        if name and line.kind != "volume":
            lines.append(line)
    if name != ring_name(GUESTS):
        raise BackupError(_DAMAGED)
    yield name, tuple(lines)


def verify(file: Path) -> None:
    """Read a backup to its end, and raise BackupError unless every game in it opens."""
    try:
        for _, lines in _files(file):
            for line in lines:
                if line.kind == "head":
                    Ledger.from_head(versioned(line))
                elif line.kind == "slot":
                    slot_of(line)
                elif "game" in (data := line.data):
                    codec.decode(data["game"])
    except (StorageError, *MALFORMED):
        raise BackupError(_DAMAGED) from None


def restore_backup(disk: Disk, folder: Path, file: Path, progress: Progress | None = None) -> int:
    """Build a new set beside the one in use, and switch to it with a single rename. Returns its number of games."""
    verify(file)
    incoming, games = folder / _INCOMING, 0
    try:
        _remove_set(disk, incoming)
        for copy in COPIES:
            ensure_folder(disk, incoming / copy)
        for name, lines in _files(file):
            if name == ring_name(GUESTS):
                replace(disk, incoming / name, whole_ring(GUESTS, slot_of(lines[0])))
                continue
            for copy in COPIES:
                replace(disk, incoming / copy / name, content(name, lines))
            games += sum(line.kind == "game" for line in lines)
            if progress:
                progress(games)
    except (OSError, BackupError) as error:
        with suppress(OSError):
            _remove_set(disk, incoming)
        if isinstance(error, OSError) and error.errno == errno.ENOSPC:
            raise BackupError(N_("There is no room on the memory card for this backup.")) from error
        raise
    disk.rename(incoming, folder / f"set-{set_number(disk, folder) + 1}")
    disk.sync_folder(folder)
    return games


def _remove_set(disk: Disk, home: Path) -> None:
    """Only ever the half-built set of a restore that did not end."""
    for name in disk.names(home):
        for inner in disk.names(home / name) if name in COPIES else ():
            disk.remove(home / name / inner)
        disk.remove(home / name)
    with suppress(FileNotFoundError):
        disk.remove(home)


def back_up(disk: Disk, written: Written, pending: tuple[Line, ...], slot: Slot, job: Job) -> None:
    """Forwarder: use `write_backup`."""
    job._run(partial(write_backup, disk, written, pending, slot))


def restore(disk: Disk, folder: Path, job: Job) -> None:
    """Forwarder: use `restore_backup`."""
    restore_backup(disk, folder, job.file, partial(setattr, job, "games"))
