"""What the store tells the owner about the box, its games and its backups."""

from collections.abc import Callable, Mapping
from datetime import datetime
from typing import Any, NamedTuple

Progress = Callable[[int], None]  # Is told how many games have been copied so far.


class Identity(NamedTuple):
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
    box: Identity
    games: int | None  # In the file. Format 1 does not say, until it has been read to its end.
    missing: Missing = Missing()
    when: datetime | None = None
    pictures: int = 0  # A deck is one.
    pictures_left_out: int = 0  # They could not be read.
    settings: Mapping[str, Any] | None = None  # Known once the file has been read. Formats 1 and 2 have none.


class Merged(NamedTuple):
    """What a merge has changed on this box. `words.describe_merge` puts it into words."""

    added: int = 0  # Finished games.
    known: int = 0  # The backup's games that were here already.
    corrected: int = 0  # Games here whose names or sheet have changed.
    missing: int = 0  # Games that the backup itself lacked when it was made.
    second_endings: int = 0  # Those of the added games of which this box had another ending.
    voided: int = 0
    counted_again: int = 0  # Games whose voiding the owner has since lifted on another box.
    closed: int = 0  # Games here that have moved to a season that has ended.
    season: int = 0  # The present season's new number, or 0 if it keeps its number.
    hidden: int = 0  # Names.
    shown_again: int = 0
    renamed: int = 0
    avatars: int = 0  # People whose avatar has changed.
    tries: int = 0  # First tries at a daily challenge.


class Undo(NamedTuple):
    games: int  # Were here before the restore.
    since: int  # Have been finished since, and are kept.
