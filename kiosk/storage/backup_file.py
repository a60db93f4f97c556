"""Reads and checks a backup, a volume at a time. Whatever is wrong with the file is a BackupError."""

import gzip
import zlib
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path

from kiosk.i18n import N_
from kiosk.storage.disk import MAX_FILE_BYTES
from kiosk.storage.health import BackupError, StorageError
from kiosk.storage.lines import MALFORMED, Data, Line, unframed, versioned
from kiosk.storage.reports import Backup, Box, Missing
from kiosk.storage.ring import Slot, slot_of
from kiosk.storage.volumes import Volume, games_before, is_volume_name

MAX_BACKUP_BYTES = 64 * 1024**3  # Unpacked. Format 1 took 5 GiB for 200,000 games; format 2 takes 0.2.
SEED = "backup"  # Stands for the file's name in the checksums: a backup may be renamed.
_FRAME_BYTES = 64  # More than a line's checksum, number and kind.

NOT_A_BACKUP = N_("This file is not a backup of the game.")
DAMAGED = N_("This backup is damaged or incomplete.")
NEWER = N_("This backup was made by a newer version of the game.")
UNREADABLE = N_("The file cannot be read.")
TOO_LARGE = N_("This backup is too large: the limit is 64 GB, unpacked.")


class BackupFile:
    """Opening reads only its first lines. Going through its volumes checks all of it, and completes `about`."""

    def __init__(self, file: Path) -> None:
        self._file = file
        self._stated: Data = {}  # Nothing in format 1.
        self.about = Backup(Box(), None)
        self.slot = Slot()
        with _explained(NOT_A_BACKUP):
            if file.exists() and not file.is_file():
                raise BackupError(NOT_A_BACKUP)
            with gzip.open(file) as packed:
                first = _line(packed.readline(100))
                if first.kind != "backup":
                    raise BackupError(NOT_A_BACKUP)
                if versioned(first)["format"] > 1:
                    with _explained(DAMAGED):
                        self._stated = _line(packed.readline(4096)).data
                        self.about = _about(self._stated)

    def __iter__(self) -> Iterator[Volume]:
        volume, games, count = Volume(""), 0, 0
        with _explained(DAMAGED), closing(self._volumes()) as volumes:
            for volume in volumes:
                games, count = games + volume.games, count + len(volume.lines)
                yield volume
            if not self._stated:
                missing = max(games_before(volume.name) + volume.games - games, 0)
                self.about = Backup(Box(), games, Missing(missing, not missing))
            elif (games, count) != (self._stated["games"], self._stated["lines"]):
                raise BackupError(DAMAGED)

    def check(self) -> Backup:
        for _ in self:
            pass
        return self.about

    def _volumes(self) -> Generator[Volume, None, None]:
        name, size, total = "", 0, 0
        lines: list[Line] = []
        with gzip.open(self._file) as packed:
            while True:
                line = _line(packed.readline(MAX_FILE_BYTES))
                size, total = size + len(line.text) + _FRAME_BYTES, total + len(line.text)
                if total > MAX_BACKUP_BYTES:
                    raise BackupError(TOO_LARGE)
                if line.kind in ("volume", "slot") and name:
                    yield Volume(name, tuple(lines))
                if line.kind == "slot":
                    self.slot = slot_of(line)
                    if packed.read(1) or not name:  # Only at its end does gzip compare its own checksum.
                        raise BackupError(DAMAGED)
                    return
                if line.kind == "volume":
                    if not is_volume_name(line.data["name"]) or line.data["name"] <= name:
                        raise BackupError(DAMAGED)
                    name, size, lines = line.data["name"], 0, []
                elif size > MAX_FILE_BYTES or (lines and line.number <= lines[-1].number):
                    raise BackupError(DAMAGED)
                elif name:
                    lines.append(line)


def describe_backup(file: Path, count: bool = False) -> Backup:
    """From its first lines. A backup of format 1 does not state its games: to `count` them, all of it is read."""
    backup = BackupFile(file)
    return backup.check() if count and backup.about.games is None else backup.about


def _line(raw: bytes) -> Line:
    line = unframed(raw[:-1], SEED)
    if line is None:
        raise ValueError("a damaged line")
    return line


def _about(stated: Data) -> Backup:
    return Backup(
        Box(str(stated["box"]), str(stated["name"])),
        int(stated["games"]),
        Missing(int(stated["missing"]), bool(stated["acknowledged"]), bool(stated["uncounted"])),
        datetime.fromisoformat(stated["time"]) if stated["time"] else None,
    )


@contextmanager
def _explained(fault: str) -> Iterator[None]:
    try:
        yield
    except StorageError:
        raise BackupError(NEWER) from None
    except FileNotFoundError:
        raise BackupError(N_("There is no such file.")) from None
    except (EOFError, zlib.error):
        raise BackupError(DAMAGED) from None
    except (gzip.BadGzipFile, *MALFORMED):
        raise BackupError(fault) from None
    except OSError as error:
        raise BackupError(UNREADABLE) from error
