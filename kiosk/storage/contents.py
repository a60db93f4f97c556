"""Reads a data folder without changing it, so it is safe beside a running box."""

from pathlib import Path
from typing import NamedTuple

from kiosk.storage.disk import Disk
from kiosk.storage.ledger import Ledger
from kiosk.storage.lines import MALFORMED, versioned
from kiosk.storage.ring import TABLES, Ring, Slot, read_ring, ring_name
from kiosk.storage.volumes import COPIES, Volume, games_before, list_volumes, read_volume


class Contents(NamedTuple):
    home: Path  # The set in use.
    names: tuple[str, ...]  # Of the volumes, oldest first.
    newest: Volume
    ledger: Ledger
    number: int  # Of the journal's last line.
    rings: dict[str, Ring]  # By table.

    def on(self, table: str) -> Slot:
        """A slot stays in the ring after its game has left the table: the journal says whether it has."""
        slot = self.rings[table].slot
        left = slot.after < self.ledger.cleared.get(table, 0)
        return Slot() if left or slot.match is None or slot.match.id in self.ledger.ids else slot

    @property
    def format(self) -> int:
        """That of the newest volume. A folder that states none counts as the oldest, which every version reads."""
        return int(self.newest.lines[0].data["format"]) if head_of(self.newest) else 1

    def damaged_rings(self) -> list[str]:
        return [ring_name(table) for table, ring in self.rings.items() if ring.damaged]


def set_number(disk: Disk, folder: Path) -> int:
    """A restore adds the next set with a single rename, and leaves the one before as it was."""
    names = disk.names(folder)
    return max((int(name[4:]) for name in names if name.startswith("set-") and name[4:].isdecimal()), default=0)


def is_a_set(disk: Disk, folder: Path) -> bool:
    """Rather than a data folder, which holds sets."""
    return folder.name.startswith("set-") and not set(COPIES).isdisjoint(disk.names(folder))


def home_of(disk: Disk, folder: Path) -> Path:
    return folder if is_a_set(disk, folder) else folder / f"set-{set_number(disk, folder) or 1}"


def no_contents(home: Path) -> Contents:
    return Contents(home, (), Volume(""), Ledger(), 0, dict.fromkeys(TABLES, Ring()))


def read_contents(disk: Disk, folder: Path) -> Contents:
    """Raises OSError, or StorageError if a newer version has been here."""
    home = home_of(disk, folder)
    # The rings first: a game that ends meanwhile is then seen as finished, rather than twice or not at all.
    rings = {table: _steady_ring(disk, home, table) for table in TABLES}
    names = list_volumes(disk, home)
    if not names:
        return no_contents(home)._replace(rings=rings, number=max(ring.slot.after for ring in rings.values()))
    read = [read_volume(disk, home, names[-1], newest=True)]
    while (ledger := head_of(read[0])) is None and len(read) < len(names):
        read.insert(0, read_volume(disk, home, names[-1 - len(read)]))
    ledger = ledger or Ledger()
    numbers = [ring.slot.after for ring in rings.values()]
    for volume in read:
        ledger.count = games_before(volume.name)
        for line in volume.lines:
            if line.kind != "head":
                ledger.apply(line)
        numbers += [line.number for line in volume.lines[-1:]]
    return Contents(home, names, read[-1], ledger, max(numbers), rings)


def head_of(volume: Volume) -> Ledger | None:
    try:
        return Ledger.from_head(versioned(volume.lines[0])) if volume.lines[0].kind == "head" else None
    except MALFORMED:
        return None


def _steady_ring(disk: Disk, home: Path, table: str) -> Ring:
    ring = read_ring(disk, home, table)
    return read_ring(disk, home, table) if ring.damaged else ring  # The box may have been writing that slot.
