"""Writes everything into one file: the settings, the pictures and the journal's lines, once each, under gzip."""

import fcntl
import gzip
import json
import logging
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from kiosk.i18n import N_
from kiosk.storage.disk.files import Disk, replace
from kiosk.storage.disk.health import BackupError, Trouble, trouble_of
from kiosk.storage.disk.lines import Data, StoredLine, framed, line_of
from kiosk.storage.journal.history import AllVolumes, fingerprints, id_in
from kiosk.storage.journal.old_totals import LINE_KIND, find_old_totals
from kiosk.storage.journal.ring import Slot, slot_line
from kiosk.storage.journal.state import JournalState
from kiosk.storage.journal.volumes import Volume, serial_of, volume_name, without_totals
from kiosk.storage.reports import Backup, Progress
from kiosk.storage.transfer import backup_file
from kiosk.storage.transfer.backup_file import (
    BACKUP_FORMAT,
    DAMAGED,
    NEWER,
    NOT_A_BACKUP,
    SEED,
    BackupFile,
    Belongings,
    Picture,
    count_values,
    is_picture_path,
    picture_lines,
    without_pin,
)

# This note says how many games the last backup held. It is a file of its own, because `updown backup` runs beside
# the box and may not write to the journal.
NOTE = "last-backup.json"
_NOTE_FORMAT = 1
_ABOUT_BYTES = 768  # The `about` line is written last, into room that was left for it.
_PAST_A_LIMIT = (backup_file.TOO_LARGE, backup_file.PART_TOO_LARGE, backup_file.PICTURES_TOO_LARGE)

log = logging.getLogger(__name__)


def note_backup(disk: Disk, home: Path, games: int) -> None:
    """Note how many games a backup holds. This never raises: the backup of a failing card is good all the same."""
    try:
        replace(disk, home / NOTE, json.dumps({"format": _NOTE_FORMAT, "games": games}).encode())
    except OSError as error:
        log.info("the backup cannot be noted in %s: %s", home, error)


def games_backed_up(disk: Disk, home: Path) -> int:
    """Return the number of the last game that a backup holds, or 0 if nothing says so."""
    with suppress(OSError, ValueError):
        match json.loads(disk.read(home / NOTE) or b""):
            case {"format": format, "games": int(games)} if format == _NOTE_FORMAT:
                return games
    return 0


def in_no_backup(count: int, held: int, backed_up: int) -> int:
    """Return how many games no backup holds, of `count` finished ones of which `held` can be read."""
    return max(min(count - backed_up, held), 0)


class Snapshot(NamedTuple):
    """The store at one moment. The state is a copy, and takes in all of the volumes."""

    volumes: AllVolumes
    state: JournalState
    slot: Slot
    time: str | None
    belongings: Belongings | None
    seen: Callable[[Volume], object] = lambda volume: None  # Is shown each volume as it is read.


def write_backup(snapshot: Snapshot, file: Path, progress: Progress | None = None) -> Backup:
    """Write a backup, or raise BackupError. The file takes its name only once it has been read back whole."""
    path = file.parent / f".{file.name}.new"
    try:
        with _draft(path) as draft:
            earlier = _games_to_keep(file)
            _pack(snapshot, draft, progress)
            backup = _read_back(path, earlier)
            path.replace(file)
        Disk().sync(file)  # On FAT the size stands in the renamed entry, which a sync of the folder leaves out.
        Disk().sync_folder(file.parent)
        if (written := snapshot.volumes.written).names:
            note_backup(snapshot.volumes.disk, written.home, snapshot.state.count)
        return backup
    except BackupError:
        raise
    except Exception as error:
        log.info("cannot back up to %s: %s", file, error, exc_info=not isinstance(error, OSError))
        if isinstance(error, OSError) and trouble_of(error) is Trouble.FULL:
            raise BackupError(N_("There is no room for the backup.")) from error
        raise BackupError(N_("The backup could not be written there.")) from error


@contextmanager
def _draft(path: Path) -> Iterator[BinaryIO]:
    """Open the temporary file and lock it, so that two backups to one name cannot spoil each other."""
    with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_NOFOLLOW, 0o666), "wb") as draft:
        fcntl.flock(draft, fcntl.LOCK_EX | fcntl.LOCK_NB)
        if not os.path.samestat(os.fstat(draft.fileno()), path.stat()):
            raise FileExistsError(path)
        try:
            draft.truncate()
            yield draft
        except BaseException:
            with suppress(OSError):
                path.unlink()
            raise


def _games_to_keep(file: Path) -> set[str]:
    """Return the ids of the games in the backup that is about to be replaced, as far as they can be read."""
    ids: set[str] = set()
    if not file.exists() or (file.is_file() and file.stat().st_size == 0):
        return ids
    try:
        for volume in BackupFile(file):
            ids |= _ids_in(volume)
    except BackupError as error:
        if str(error) in (NOT_A_BACKUP, NEWER):
            raise BackupError(N_("A file of that name is already there, and is not a backup.")) from None
        if str(error) != DAMAGED:
            raise
    return ids


def _ids_in(volume: Volume) -> set[str]:
    return {id_in(line) for line in volume.lines if line.kind == "game"}


def _pack(snapshot: Snapshot, file: BinaryIO, progress: Progress | None) -> None:
    """Write the whole backup into an open file, and sync it."""
    games = 0
    lines = 0
    number = 0
    gaps = {}
    written = snapshot.volumes.written._replace(games=snapshot.state.count)
    file.write(_opening({}))
    with gzip.GzipFile("", "wb", compresslevel=3, fileobj=file, mtime=0) as packed:
        of_pictures = _pack_belongings(snapshot.belongings, packed) if snapshot.belongings else {}
        for volume in _volumes(snapshot):
            if volume.name <= snapshot.volumes.newest.name:
                gaps[volume.name] = written.missing_from(volume)
            packed.write(framed(line_of("volume", {"name": volume.name}), SEED))
            for line in volume.lines:
                packed.write(framed(without_pin(line), SEED))
                lines += 1
                number = line.number
                if line.kind == "game":
                    games += 1
                    if progress:
                        progress(games)
        packed.write(framed(slot_line(Slot(snapshot.slot.match, after=number), 0), SEED))
    box = snapshot.state.box
    missing = snapshot.state.missing(gaps)
    about = {"box": box.id, "name": box.name, "time": snapshot.time, "games": games, "lines": lines}
    about |= {"missing": missing.games, "acknowledged": missing.acknowledged, "uncounted": missing.uncounted}
    file.seek(0)
    file.write(_opening(about | of_pictures))
    file.flush()
    os.fsync(file.fileno())


def _pack_belongings(belongings: Belongings, packed: gzip.GzipFile) -> Data:
    """Write the settings and the readable pictures, and return their counts for the `about` line."""
    packed.write(framed(line_of("settings", dict(belongings.settings)), SEED))
    pictures = belongings.pictures()
    readable = [picture for picture in pictures if _can_be_packed(picture)]
    files = {path: file for picture in readable for path, file in picture.items()}
    for path, file in files.items():
        for line in picture_lines(path, file.read_bytes()):
            packed.write(framed(line, SEED))
    return {"pictures": len(readable), "picture_files": len(files), "pictures_left_out": len(pictures) - len(readable)}


def _can_be_packed(picture: Picture) -> bool:
    try:
        return all(is_picture_path(path) and Disk().sha256(file) for path, file in picture.items())
    except OSError as error:
        log.warning("a picture is left out of the backup: %s", error)
        return False


def _opening(about: Data) -> bytes:
    """Return the backup's first lines, as an uncompressed gzip member whose size is always the same."""
    text = line_of("about", about).text
    lines = (line_of("backup", {"format": BACKUP_FORMAT}), StoredLine(0, "about", text.ljust(_ABOUT_BYTES)))
    return gzip.compress(b"".join(framed(line, SEED) for line in lines), compresslevel=0, mtime=0)


def _volumes(snapshot: Snapshot) -> Iterator[Volume]:
    """Give the volumes that can be read, and then one whose head has the count of games."""
    volumes = snapshot.volumes
    games = 0
    for volume in volumes:
        snapshot.seen(volume)
        games += volume.games
        yield Volume(volume.name, without_totals(volume.lines))
    state = snapshot.state.copy()
    state.cleared = {}  # These three stay with the box.
    state.identity = {}
    state.restored = {}
    state.previous = fingerprints(volumes.newest.lines)
    lines = [line_of("head", state.head(), volumes.last_number + 1)]
    written = volumes.written
    if games < state.count and (old := find_old_totals(volumes.disk, written.home, written.names, state)):
        scores = line_of(LINE_KIND, old.as_head(), volumes.last_number + 2)
        if _fits(scores):
            lines.append(scores)
    yield Volume(volume_name(serial_of(volumes.newest.name) + 1, state.count), tuple(lines))


def _fits(head: StoredLine) -> bool:
    """Whether old totals take less than half of what a backup's volume may hold."""
    text = head.text.encode()
    return len(text) < backup_file.MAX_VOLUME_BYTES // 2 and count_values(text) < backup_file.MAX_VOLUME_VALUES // 2


def _read_back(path: Path, earlier: set[str]) -> Backup:
    """Check a written backup. Raise BackupError if it lacks any `earlier` id, from the one it is to replace."""
    Disk().drop_cache(path)
    earlier_count = len(earlier)
    try:
        backup = BackupFile(path)
        for volume in backup:
            if earlier:
                earlier -= _ids_in(volume)
    except BackupError as error:
        if str(error) in _PAST_A_LIMIT:
            raise
        raise BackupError(N_("The backup was written, but cannot be read back. Try another stick.")) from error
    # A nightly backup of a failing card must not wipe out the last good one.
    if earlier_count > (backup.about.games or 0):
        raise BackupError(N_("The backup of that name holds more games, and is kept. Choose another name."))
    if earlier:
        raise BackupError(N_("The backup of that name holds other games, and is kept. Choose another name."))
    return backup.about
