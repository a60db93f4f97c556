"""The end of this run's log, for the owner's report. The game's user may not be allowed to read systemd's journal."""

import logging
import re
import time
import traceback
from collections import deque

_FRAME = re.compile(r'[ |]+File ".*", line \d+.*')
_CODE = re.compile(r"(?: +\|)? {4,}\S.*")
_EXCEPTION = re.compile(r"[ |]*[\w.]+")
_HEADING = re.compile(r"--- [\d: -]+|Traceback \(most recent call last\):")

entries: deque[str] = deque(maxlen=300)


class _Keeper(logging.Handler):
    """A log handler that adds each record to `entries`, without anything that may be secret."""

    def emit(self, record: logging.LogRecord) -> None:
        message = masked(record.getMessage())
        lines = [f"{time.strftime('%m-%d %H:%M:%S', time.localtime(record.created))} {record.levelname} {message}"]
        if record.exc_info and record.exc_info[1]:
            lines += without_messages("".join(traceback.format_exception(record.exc_info[1])))
        entries.append("\n".join(lines))


KEEPER = _Keeper()


def masked(message: str) -> str:
    """Return the message with stars for anything shaped like a phone's secret, a hash or a PIN.

    Every long number is hidden: if only the real PIN were, stars in a known text would give it away.
    """
    return re.sub(r"[A-Za-z0-9_-]{24,}|\d{4,}", "***", message)


def without_messages(tracebacks: str) -> list[str]:
    """Return the tracebacks' lines without the exceptions' messages, which may quote anything, even a password."""
    kept = []
    in_frames = False
    for line in tracebacks.splitlines():
        if _FRAME.fullmatch(line) or _HEADING.fullmatch(line) or (in_frames and _CODE.fullmatch(line)):
            kept.append(line)
            in_frames = not _HEADING.fullmatch(line)
        elif in_frames and (name := _EXCEPTION.match(line)):
            kept.append(name[0])
            in_frames = False
    return kept
