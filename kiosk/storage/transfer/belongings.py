"""A backup holds the settings in force and the owner's pictures beside the journal, and nothing of the PIN."""

import base64
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from kiosk.storage.disk.lines import MALFORMED, StoredLine, line_of

PIN = "owner.pin"  # Every preference that holds anything of a PIN has a key that begins so.
RESTORED_SETTINGS = "restored.settings"  # A restore leaves them under this preference, until they are put in force.
_PART_BYTES = 48 * 1024
_NAME = r"[^./\0][^/\0]*"
_PICTURE = re.compile(rf"logo(\.{_NAME})?|(tables|backs)/{_NAME}|decks/{_NAME}/{_NAME}")
_LONGEST_NAME = 255  # In bytes, as file systems count.

Picture = Mapping[str, Path]  # Its file, or a deck's files, by the path that each has in a folder of pictures.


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
    """The line with nothing of a PIN in it. It keeps its number, since a gap would be taken for damage."""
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
