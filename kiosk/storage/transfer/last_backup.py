"""A note of how many games the last backup of a set held.

It is a file of its own, because `updown backup` runs beside the box and may not write to the journal.
"""

import json
import logging
from contextlib import suppress
from pathlib import Path

from kiosk.storage.disk.files import replace
from kiosk.storage.disk.system import Disk

NAME = "last-backup.json"
_FORMAT = 1

log = logging.getLogger(__name__)


def note_backup(disk: Disk, home: Path, games: int) -> None:
    """Never raises: the backup of a failing card is good all the same."""
    try:
        replace(disk, home / NAME, json.dumps({"format": _FORMAT, "games": games}).encode())
    except OSError as error:
        log.info("the backup cannot be noted in %s: %s", home, error)


def games_backed_up(disk: Disk, home: Path) -> int:
    """The number of the last game that a backup holds, or 0 if nothing says so."""
    with suppress(OSError, ValueError):
        match json.loads(disk.read(home / NAME) or b""):
            case {"format": format, "games": int(games)} if format == _FORMAT:
                return games
    return 0


def in_no_backup(count: int, held: int, backed_up: int) -> int:
    """Of `count` finished games, of which `held` can be read."""
    return max(min(count - backed_up, held), 0)
