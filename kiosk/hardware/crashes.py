"""A small file of the latest crashes. The system's own log may be kept in memory only."""

import os
import time
import traceback
from contextlib import suppress
from pathlib import Path

from kiosk.config.places import CRASHES

LIMIT = 32 * 1024  # Bytes of the whole file. One crash may take a quarter.
_HEADER = b"updown crashes, format 1\n"


def note(folder: Path, error: BaseException) -> None:
    """Add a crash to the file. It never raises, and a repeated crash is written once, to spare the card."""
    trace = "".join(traceback.format_exception(error)).encode(errors="replace")[-LIMIT // 4 :]
    path = folder / CRASHES
    draft = folder / f"{CRASHES}.new"
    with suppress(OSError):
        earlier = path.read_bytes().removeprefix(_HEADER) if path.exists() else b""
        if not earlier.endswith(trace):
            entries = earlier + time.strftime("\n--- %Y-%m-%d %H:%M:%S\n").encode() + trace
            with draft.open("wb") as file:
                file.write(_HEADER + entries[len(_HEADER) - LIMIT :])
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
