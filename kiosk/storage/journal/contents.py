"""Reads a data folder without changing it, so it is safe beside a running box.

A set is a sub-folder `set-N` with a whole journal and its rings. The one with the highest number is in use.
"""

import errno
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from kiosk.storage.disk.files import Disk
from kiosk.storage.disk.lines import MALFORMED, data_unless_newer
from kiosk.storage.journal.ring import TABLES, End, Ring, Slot, read_ring, ring_name
from kiosk.storage.journal.state import JournalState
from kiosk.storage.journal.volumes import (
    COPIES,
    Volume,
    games_before,
    is_volume_name,
    list_volumes,
    read_if_possible,
    read_volume,
)


class Contents(NamedTuple):
    """What a start reads of a data folder: the newest volume and the rings."""

    home: Path  # The folder of the set in use.
    volume_names: tuple[str, ...]  # Oldest first.
    newest: Volume
    state: JournalState
    number: int  # Of the journal's last line.
    rings: dict[str, Ring]  # By table.

    def slot_of(self, table: str) -> Slot:
        """Return a table's game in play. Its slot stays in the ring after the game has left, so the journal decides."""
        slot = self.rings[table].slot
        left = slot.after < self.state.cleared.get(table, 0)
        return Slot() if left or slot.match is None or slot.match.id in self.state.ids else slot

    @property
    def format(self) -> int:
        """The newest volume's format. A folder that states none counts as the oldest, which every version reads."""
        return int(self.newest.lines[0].data["format"]) if head_of(self.newest) else _end_in(self.rings).format

    def damaged_rings(self) -> list[str]:
        return [ring_name(table) for table, ring in self.rings.items() if ring.damaged]


def set_numbers(disk: Disk, folder: Path) -> list[int]:
    """Return the sets' numbers in order. A restore adds the next set with a single rename."""
    suffixes = (name.removeprefix("set-") for name in disk.names(folder) if name.startswith("set-"))
    return sorted(int(suffix) for suffix in suffixes if suffix.isdecimal())


def set_number(disk: Disk, folder: Path) -> int:
    return max(set_numbers(disk, folder), default=0)


def is_a_set(disk: Disk, folder: Path) -> bool:
    """Whether the folder is one set, and not a data folder that holds sets."""
    return folder.name.startswith("set-") and not set(COPIES).isdisjoint(disk.names(folder))


def home_of(disk: Disk, folder: Path) -> Path:
    """Return the folder of the set in use."""
    return folder if is_a_set(disk, folder) else folder / f"set-{set_number(disk, folder) or 1}"


def no_contents(home: Path) -> Contents:
    return Contents(home, (), Volume(""), JournalState(), 0, dict.fromkeys(TABLES, Ring()))


def read_contents(disk: Disk, folder: Path, *, salvage: bool) -> Contents:
    """Read the set in use. Raises OSError, or StorageError if a newer version has been here.

    With `salvage`, a volume that cannot be read counts as lost. A writer must not ask for that: the card may recover.
    """
    return read_set(disk, home_of(disk, folder), salvage=salvage)


def read_set(disk: Disk, home: Path, *, salvage: bool = False) -> Contents:
    """Read the set in this folder, as `read_contents` does. The rings show whether the journal's end is lost."""
    # The rings first: a game that ends meanwhile is then seen as finished, rather than twice or not at all.
    rings = {table: _ring_with_retry(disk, home, table) for table in TABLES}
    end = _end_in(rings)
    after = max(ring.slot.after for ring in rings.values())
    names = list_volumes(disk, home)
    if is_volume_name(end.volume) and end.volume not in names:
        names = tuple(sorted((*names, end.volume)))
    if not names:
        nothing = no_contents(home)._replace(rings=rings, number=after)
        nothing.state.uncounted = after > 0
        return nothing
    state, number, newest = _add_up(partial(read_if_possible if salvage else read_volume, disk, home), names)
    if newest.lost or not newest.lines or number < after or state.count < end.games:
        newest = newest._replace(lost=True, damaged=newest.damaged or not newest.lost)
        state.last = None
        state.count = max(state.count, end.games)
        state.uncounted = state.uncounted or end.volume != newest.name
        if end.box not in ("", state.box.id):
            state.identity = {"id": end.box}
    return Contents(home, names, newest, state, max(number, after), rings)


def _add_up(read: Callable[[str, bool], Volume], names: tuple[str, ...]) -> tuple[JournalState, int, Volume]:
    """Add up from the newest head that can be read. Returns the state, the last line number and the newest volume."""
    volumes = [read(names[-1], True)]
    while (state := head_of(volumes[0])) is None and len(volumes) < len(names):
        volumes.insert(0, read(names[-1 - len(volumes)], False))
    state = state or JournalState()
    for volume in volumes:
        state.count = games_before(volume.name)
        for line in volume.lines:
            if line.kind != "head":
                state.apply(line)
    last_number = max((volume.lines[-1].number for volume in volumes if volume.lines), default=0)
    return state, last_number, volumes[-1]


def _end_in(rings: dict[str, Ring]) -> End:
    return max(ring.end for ring in rings.values())


def head_of(volume: Volume) -> JournalState | None:
    """Return the state in a volume's head, or None if it has no sound head."""
    try:
        return JournalState.from_head(data_unless_newer(volume.lines[0])) if volume.lines[0].kind == "head" else None
    except MALFORMED:
        return None


def _ring_with_retry(disk: Disk, home: Path, table: str) -> Ring:
    """Read a ring, and again if that goes badly: the box may have been writing that slot."""
    with suppress(OSError):
        if not (ring := read_ring(disk, home, table)).damaged:
            return ring
    try:
        return read_ring(disk, home, table)
    except OSError as error:
        if error.errno != errno.EIO:
            raise
        return Ring(exists=True, damaged=True)
