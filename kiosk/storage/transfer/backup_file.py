"""What a backup file holds, and how it is read and checked a piece at a time.

A backup holds the journal, the settings in force and the owner's pictures, but nothing of the PIN. Whatever is wrong
with the file raises a BackupError.
"""

import base64
import gzip
import re
import zlib
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from kiosk.i18n import N_
from kiosk.storage.disk.health import BackupError, StorageError
from kiosk.storage.disk.lines import MALFORMED, Data, StoredLine, line_of, unframed
from kiosk.storage.journal.contents import head_of
from kiosk.storage.journal.ring import GUESTS, Slot, slot_block, slot_of
from kiosk.storage.journal.volumes import Volume, games_before, is_volume_name
from kiosk.storage.reports import Backup, Identity, Missing

PIN = "owner.pin"  # Every preference that holds anything of a PIN has a key that begins so.
RESTORED_SETTINGS = "restored.settings"  # A restore leaves them under this preference, until they are put in force.
_PART_BYTES = 48 * 1024
_NAME = r"[^./\0][^/\0]*"
_PICTURE = re.compile(rf"logo(\.{_NAME})?|(tables|backs)/{_NAME}|decks/{_NAME}/{_NAME}")
_LONGEST_NAME = 255  # In bytes, as file systems count.

Picture = Mapping[str, Path]  # Its file, or a deck's files, by the path that each has in a folder of pictures.
BACKUP_FORMAT = 3  # The lines of the journal inside it state the folder's own format.
SEED = "backup"  # Stands for the file's name in the checksums: a backup may be renamed.

MAX_BACKUP_BYTES = 64 * 1024**3  # Unpacked. For 200,000 games format 1 took 5 GiB; later ones take 0.2 GiB.
# A volume is held in memory, and its JSON is parsed. A usual one has 250 KiB; a head with totals has more.
MAX_VOLUME_BYTES = 16 * 1024**2
MAX_VOLUME_VALUES = 1_000_000  # See `count_values`.
MAX_PICTURE_BYTES = 100_000_000
MAX_ALL_PICTURES_BYTES = 2_000_000_000
MAX_PICTURE_FILES = 1000  # Twelve decks and all the other pictures that a box takes are fewer.
_MAX_PART_BYTES = 128 * 1024
_FRAME_BYTES = 64  # More than a line's checksum, number and kind.
_MAX_FIRST_LINE_BYTES = 100
_MAX_ABOUT_LINE_BYTES = 4096

NOT_A_BACKUP = N_("This file is not a backup of the game.")
DAMAGED = N_("This backup is damaged or incomplete.")
NEWER = N_("This backup was made by a newer version of the game.")
UNREADABLE = N_("The file cannot be read.")
TOO_LARGE = N_("This backup is too large: the limit is 64 GB, unpacked.")
PART_TOO_LARGE = N_("A part of this backup is too large: the limit is 16 MB or a million values, unpacked.")
PICTURES_TOO_LARGE = N_("The backup's pictures are too large: the limits are 100 MB each, 2 GB and 1,000 files in all.")


class Belongings(NamedTuple):
    """The parts of a backup that the store does not know by itself."""

    settings: Mapping[str, Any]  # JSON values by dotted key, with no secret among them.
    pictures: Callable[[], Sequence[Picture]]  # It may be slow.


def is_picture_path(path: str) -> bool:
    """Whether it names a picture's place, and so cannot lead out of the folder of pictures."""
    fits = all(len(name.encode()) <= _LONGEST_NAME for name in path.split("/"))
    return fits and _PICTURE.fullmatch(path) is not None


def picture_lines(path: str, data: bytes) -> Iterator[StoredLine]:
    yield line_of("picture", {"path": path, "bytes": len(data)})
    for start in range(0, len(data), _PART_BYTES):
        yield line_of("part", {"base64": base64.b64encode(data[start : start + _PART_BYTES]).decode()})


def without_pin(line: StoredLine) -> StoredLine:
    """Return the line with nothing of a PIN in it. It keeps its number, since a gap would be taken for damage."""
    if line.kind not in ("prefer", "head") or f'"{PIN}' not in line.text:
        return line
    try:
        data = line.data
        if line.kind == "head":
            kept = {key: value for key, value in data["preferences"].items() if not key.startswith(PIN)}
            return line_of("head", data | {"preferences": kept}, line.number)
        if not data["key"].startswith(PIN):
            return line
    except MALFORMED:
        pass
    return line_of("withheld", {}, line.number)


class PicturePart(NamedTuple):
    """A piece of a picture's file. The pieces come in order, and each file begins with an empty one."""

    path: str  # In the folder of pictures.
    offset: int
    data: bytes
    is_last: bool


class BackupFile:
    """A backup to read. Opening it reads only its first lines; going through it checks all and completes `about`."""

    def __init__(self, file: Path) -> None:
        self._file = file
        self._stated: Data = {}  # The data of the `about` line, which format 1 lacks.
        self.about = Backup(Identity(), None)
        self.slot = Slot()
        with _explained(NOT_A_BACKUP):
            if file.exists() and not file.is_file():
                raise BackupError(NOT_A_BACKUP)
            with gzip.open(file) as packed:
                first = _line(packed.readline(_MAX_FIRST_LINE_BYTES))
                if first.kind != "backup":
                    raise BackupError(NOT_A_BACKUP)
                if first.data["format"] > BACKUP_FORMAT:
                    raise BackupError(NEWER)
                if first.data["format"] > 1:
                    with _explained(DAMAGED):
                        self._stated = _line(packed.readline(_MAX_ABOUT_LINE_BYTES)).data
                        self.about = _about(self._stated)

    def __iter__(self) -> Iterator[Volume]:
        return (piece for piece in self.pieces() if isinstance(piece, Volume))

    def pieces(self) -> Iterator[Volume | PicturePart]:
        """Go through the pictures' parts, and then the journal's volumes."""
        last = Volume("")
        games = 0
        lines = 0
        with _explained(DAMAGED), closing(self._read()) as pieces:
            for piece in pieces:
                if isinstance(piece, Volume):
                    last = piece
                    games += piece.games
                    lines += len(piece.lines)
                yield piece
            if head_of(last) is None:  # Without a last head, opening it would read all of it into memory.
                raise BackupError(DAMAGED)
            if not self._stated:
                missing = max(games_before(last.name) + last.games - games, 0)
                self.about = Backup(Identity(), games, Missing(missing, acknowledged=not missing))
            elif (games, lines) != (self._stated["games"], self._stated["lines"]):
                raise BackupError(DAMAGED)

    def check(self) -> Backup:
        """Read and check the whole file, and return what it holds."""
        for _ in self:
            pass
        return self.about

    def _read(self) -> Generator[Volume | PicturePart, None, None]:
        with gzip.open(self._file) as packed:
            reader = _Reader(packed)
            while (line := reader.line()).kind != "volume":  # Kinds that this version does not know are passed over.
                if line.kind == "settings":
                    self.about = self.about._replace(settings=line.data)
                elif line.kind == "picture":
                    yield from reader.picture(line)
            if reader.picture_files != self._stated.get("picture_files", 0):
                raise BackupError(DAMAGED)
            name = ""
            while line.kind == "volume":
                if not is_volume_name(line.data["name"]) or line.data["name"] <= name:
                    raise BackupError(DAMAGED)
                name = line.data["name"]
                lines, line = reader.volume()
                yield Volume(name, lines)
            self.slot = slot_of(line)
            slot_block(GUESTS, self.slot, 0)  # Raises if the game would not fit the ring.
            if packed.read(1):  # Only at its end does gzip compare its own checksum.
                raise BackupError(DAMAGED)


class _Reader:
    """Reads a backup's lines, and refuses whatever is past a limit before it is parsed."""

    def __init__(self, packed: gzip.GzipFile) -> None:
        self._packed = packed
        self._bytes = 0
        self._volume_bytes = 0  # What comes before the first volume counts as one, apart from the pictures.
        self._volume_values = 0
        self._picture_bytes = 0
        self.picture_files = 0

    def line(self) -> StoredLine:
        raw = self._packed.readline(MAX_VOLUME_BYTES - self._volume_bytes + 1)
        self._bytes += len(raw)
        self._volume_bytes += len(raw) + _FRAME_BYTES
        self._volume_values += count_values(raw)
        if self._volume_bytes > MAX_VOLUME_BYTES or self._volume_values > MAX_VOLUME_VALUES:
            raise BackupError(PART_TOO_LARGE)
        if self._bytes > MAX_BACKUP_BYTES:
            raise BackupError(TOO_LARGE)
        return _line(raw)

    def volume(self) -> tuple[tuple[StoredLine, ...], StoredLine]:
        """Read a volume's lines, and return them with the line that follows."""
        self._volume_bytes = 0
        self._volume_values = 0
        lines: list[StoredLine] = []
        while (line := self.line()).kind not in ("volume", "slot"):
            if lines and line.number <= lines[-1].number:
                raise BackupError(DAMAGED)
            lines.append(line)
        return tuple(lines), line

    def picture(self, line: StoredLine) -> Iterator[PicturePart]:
        path = line.data["path"]
        size = line.data["bytes"]
        if not is_picture_path(path) or size < 0:
            raise BackupError(DAMAGED)
        self.picture_files += 1
        self._picture_bytes += size
        too_many = self.picture_files > MAX_PICTURE_FILES or self._picture_bytes > MAX_ALL_PICTURES_BYTES
        if too_many or size > MAX_PICTURE_BYTES:
            raise BackupError(PICTURES_TOO_LARGE)
        yield PicturePart(path, 0, b"", is_last=size == 0)
        offset = 0
        while offset < size:
            data = self._part()
            end = offset + len(data)
            if end > size or (end < size and len(data) < _MAX_PART_BYTES // 4):  # Tiny parts would take hours to write.
                raise BackupError(DAMAGED)
            yield PicturePart(path, offset, data, is_last=end == size)
            offset = end

    def _part(self) -> bytes:
        return base64.b64decode(_line(self._packed.readline(_MAX_PART_BYTES)).data["base64"], validate=True)


def count_values(json: bytes) -> int:
    """Estimate the values in a JSON text, without parsing it, by its commas, colons and opening brackets."""
    return len(json) - len(json.translate(None, b",:[{"))


def describe_backup(file: Path, count: bool = False) -> Backup:
    """Describe a backup from its first lines. Format 1 does not state its games: to `count` them, all is read."""
    backup = BackupFile(file)
    return backup.check() if count and backup.about.games is None else backup.about


def _line(raw: bytes) -> StoredLine:
    line = unframed(raw[:-1], SEED)
    if line is None:
        raise ValueError("a damaged line")
    return line


def _about(stated: Data) -> Backup:
    return Backup(
        box=Identity(str(stated["box"]), str(stated["name"])),
        games=int(stated["games"]),
        missing=Missing(int(stated["missing"]), bool(stated["acknowledged"]), bool(stated["uncounted"])),
        when=datetime.fromisoformat(stated["time"]) if stated["time"] else None,
        pictures=int(stated.get("pictures", 0)),
        pictures_left_out=int(stated.get("pictures_left_out", 0)),
    )


@contextmanager
def _explained(fault: str) -> Iterator[None]:
    """Turn whatever reading raises into a BackupError. `fault` is the sentence for content that makes no sense."""
    try:
        yield
    except StorageError:
        raise BackupError(NEWER) from None
    except FileNotFoundError:
        raise BackupError(N_("There is no such file.")) from None
    except (EOFError, zlib.error):
        raise BackupError(DAMAGED) from None
    except (gzip.BadGzipFile, OverflowError, *MALFORMED):
        raise BackupError(fault) from None
    except OSError as error:
        raise BackupError(UNREADABLE) from error
