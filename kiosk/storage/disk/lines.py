"""Every stored file is made of checksummed lines of the form `CRC NUMBER KIND JSON`."""

import json
import zlib
from typing import Any, NamedTuple

from kiosk.storage.disk.health import NewerFormat

FORMAT = 3
READABLE_FORMATS = tuple(range(1, FORMAT + 1))
_CHECKSUM_BYTES = 9  # Eight hex digits and a space.

Data = dict[str, Any]
# What reading a line's JSON can raise when the checksum is right and the content is not.
MALFORMED = (ValueError, TypeError, LookupError, AttributeError, RecursionError)


class StoredLine(NamedTuple):
    """One line of a stored file, without its checksum."""

    number: int  # It runs on through all the journal's volumes, or counts a ring's saves. Elsewhere it is 0.
    kind: str
    text: str  # JSON, in ASCII.

    @property
    def data(self) -> Data:
        return dict(json.loads(self.text))


def line_of(kind: str, data: Data, number: int = 0) -> StoredLine:
    return StoredLine(number, kind, json.dumps(data, separators=(",", ":"), allow_nan=False))


def framed(line: StoredLine, file_name: str) -> bytes:
    """Return a line's bytes. The checksum also covers the file's name, so a block of another file counts as damage."""
    body = f"{line.number} {line.kind} {line.text}".encode()
    return b"%08x %s\n" % (zlib.crc32(body, zlib.crc32(file_name.encode())), body)


def unframed(raw: bytes, file_name: str) -> StoredLine | None:
    """Return the line in `raw`, which has no line end, or None if it is damaged."""
    body = raw[_CHECKSUM_BYTES:]
    if raw[:_CHECKSUM_BYTES] != b"%08x " % zlib.crc32(body, zlib.crc32(file_name.encode())):
        return None
    try:
        number, kind, text = body.decode().split(" ", 2)
        return StoredLine(int(number), kind, text)
    except ValueError:
        return None


def data_unless_newer(line: StoredLine) -> Data:
    """Return the data of a line that states its file's format. Raise NewerFormat if that is too new."""
    data = line.data
    if data["format"] > FORMAT:
        raise NewerFormat(data["format"])
    return data
