"""The USB sticks that are plugged in, as the hardware reports them to the screens."""

from pathlib import Path
from typing import NamedTuple

DAMAGED = "damaged"
UNFORMATTED = "unformatted"


class Partition(NamedTuple):
    """A stick, or one partition of a stick, whose files can be read."""

    folder: Path
    writable: bool = True
    label: str = ""
    size: int = 0  # In bytes; 0 if unknown.


class Sticks(NamedTuple):
    """The sticks that are plugged in. Files are read from every volume, and written to `target`."""

    volumes: tuple[Partition, ...] = ()  # The one with the most free room comes first.
    unreadable: tuple[str, ...] = ()  # For each stick that cannot be read: DAMAGED, UNFORMATTED or its file system.

    @property
    def target(self) -> Partition | None:
        return next((volume for volume in self.volumes if volume.writable), None)

    def without(self, damaged: Partition) -> "Sticks":
        """Returns these sticks, with one volume counted as unreadable."""
        return Sticks(tuple(volume for volume in self.volumes if volume != damaged), (*self.unreadable, DAMAGED))
