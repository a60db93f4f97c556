"""Refuses a picture file that is mostly padding, such as millions of empty markers, before it costs time and memory.

Decoders keep a note of every piece of a file, however empty, so the number of pixels does not bound their work.
"""

import io
import os
import resource
import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from kiosk.pictures.limits import Refusal

MOST_READS = 500_000  # A PNG of 100 MB, in the usual chunks of 8 KiB, takes 40,000.
MOST_CHUNKS = 20_000  # Of a WebP, which has one for each frame.
MOST_SCANS = 100  # Of a progressive JPEG, which has about ten. Each is a pass over the whole picture.
HEADER_SECONDS = 3.0  # Of processor time.
HEADER_BYTES = 32 << 20  # On top of two copies of the file.
_LOOK_EVERY = 0.01


class CountedFile(io.BufferedReader):
    """A file that may be read only so many times. Pillow reads each marker, chunk and block by itself."""

    def __init__(self, path: Path) -> None:
        super().__init__(io.FileIO(path))
        self._reads = 0

    def read(self, size: int | None = -1) -> bytes:
        self._reads += 1
        if self._reads > MOST_READS:
            raise Refusal("padded")
        return super().read(size)


def check_webp_chunks(path: Path) -> None:
    """Its decoder lists all chunks at once, where it cannot be interrupted. Other formats pass."""
    with path.open("rb") as file:
        start = file.read(12)
        if not start.endswith(b"WEBP"):
            return
        end = 8 + int.from_bytes(start[4:8], "little")
        for _chunk in range(MOST_CHUNKS):
            header = file.read(8)
            if not header or file.tell() >= end:
                return
            size = int.from_bytes(header[4:], "little")
            file.seek(size + size % 2, os.SEEK_CUR)
    raise Refusal("padded")


def check_jpeg_scans(path: Path, first_scan_at: int) -> None:
    """What follows the picture's end, such as a phone's short film, is not counted."""
    with path.open("rb") as file:
        file.seek(first_scan_at)
        data = file.read()
    end = data.find(b"\xff\xd9")
    if data.count(b"\xff\xda", 0, end if end >= 0 else None) > MOST_SCANS:
        raise Refusal("padded")


@contextmanager
def watching_header(path: Path) -> Iterator[None]:
    """Interrupts the reading of a header that takes too long or too much. It works only in the main thread."""
    deadline = time.process_time() + HEADER_SECONDS
    ceiling = _resident_bytes() + HEADER_BYTES + 2 * path.stat().st_size

    def look(*_signal: object) -> None:
        if time.process_time() > deadline or _resident_bytes() > ceiling:
            raise Refusal("padded")

    signal.signal(signal.SIGPROF, look)
    signal.setitimer(signal.ITIMER_PROF, _LOOK_EVERY, _LOOK_EVERY)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def _resident_bytes() -> int:
    with suppress(FileNotFoundError):  # Only Linux has it.
        return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize()
    return 0
