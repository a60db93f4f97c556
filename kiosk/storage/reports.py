"""What the store tells the owner about the box, its games and its backups."""

from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

Progress = Callable[[int], None]  # Is told how many games have been copied so far.


class Box(NamedTuple):
    id: str = ""  # Made at the first start. Format 1 has none.
    name: str = ""

    @property
    def label(self) -> str:
        return self.name or self.id[:4].upper()


class Missing(NamedTuple):
    """Finished games that cannot be read."""

    games: int = 0
    acknowledged: bool = True  # The owner knows, or there is nothing to know.
    uncounted: bool = False  # The journal's end is lost, and nothing says how many games it held.

    @property
    def unacknowledged(self) -> bool:
        return not self.acknowledged


class Backup(NamedTuple):
    box: Box
    games: int | None  # In the file. Format 1 does not say, until it has been read to its end.
    missing: Missing = Missing()
    when: datetime | None = None


class Merged(NamedTuple):
    added: int
    known: int  # Were here already...
    updated: int  # ...and this many of them have since been named or corrected.
    missing: int  # From the backup, when it was made.


class Undo(NamedTuple):
    games: int  # Were here before the restore.
    since: int  # Have been finished since, and are kept.
