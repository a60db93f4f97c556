"""The ring holds the game in play. It is a file of sixteen slots, written in turn, each with the whole game.

A slot also says where the journal ends, so that the loss of its newest volume can be counted.
"""

from pathlib import Path
from typing import NamedTuple

from kiosk.game import Match
from kiosk.storage.disk.files import BLOCK, Disk
from kiosk.storage.disk.lines import FORMAT, MALFORMED, StoredLine, data_unless_newer, framed, line_of, unframed
from kiosk.storage.journal import codec

SLOTS = 16
# `updown simulate` has a table of its own, so it never disturbs the guests' game and is never offered to them.
GUESTS = "table"
SIMULATION = "simulation"
TABLES = (GUESTS, SIMULATION)


class Slot(NamedTuple):
    """The game in play, as one slot of the ring holds it."""

    match: Match | None = None
    after: int = 0  # The journal's last line when this was written.
    tries: int = 0  # Attempts to resume the game that are not yet known to have worked.
    boot: str = ""  # The start of the machine in which those attempts were made.


class End(NamedTuple):
    """Where the journal ended when a slot was written."""

    volume: str = ""  # The name of the newest volume. A slot of format 1 has none of these fields.
    games: int = 0
    box: str = ""
    format: int = FORMAT


_UNSTATED = End()


class Ring(NamedTuple):
    """What was read from a ring's file: its newest slot, and whether the file is sound."""

    number: int = 0  # Of the newest slot.
    slot: Slot = Slot()
    exists: bool = False
    damaged: bool = False
    end: End = End(format=1)


def ring_name(table: str) -> str:
    return f"{table}.ring"


def slot_line(slot: Slot, number: int, end: End = _UNSTATED) -> StoredLine:
    game = codec.encode(slot.match) if slot.match else None
    data = {"format": end.format, "after": slot.after, "tries": slot.tries, "boot": slot.boot, "game": game}
    return line_of("slot", data | {"volume": end.volume, "games": end.games, "box": end.box}, number)


def slot_of(line: StoredLine) -> Slot:
    data = data_unless_newer(line)
    match = codec.decode(data["game"]) if data["game"] else None
    return Slot(match, int(data["after"]), int(data["tries"]), str(data["boot"]))


def _end_of(line: StoredLine) -> End:
    data = line.data
    return End(str(data.get("volume", "")), int(data.get("games", 0)), str(data.get("box", "")), int(data["format"]))


def slot_block(table: str, slot: Slot, number: int, end: End = _UNSTATED) -> bytes:
    """Return a slot's bytes, padded to one block. Raises ValueError if the game does not fit."""
    block = framed(slot_line(slot, number, end), ring_name(table))
    if len(block) >= BLOCK and slot.match and any(slot.match.typed):
        # This takes many changes of very long names. Which phone typed them matters least, so that is dropped.
        untyped = slot.match._replace(typed=(None,) * len(slot.match.typed))
        return slot_block(table, slot._replace(match=untyped), number, end)
    if len(block) >= BLOCK:
        raise ValueError(f"a game of {len(block)} bytes does not fit a slot")
    return block.ljust(BLOCK, b"\n")


def whole_ring(table: str, slot: Slot, number: int = 0, end: End = _UNSTATED) -> bytes:
    """Return a new ring's bytes. Every slot is filled, so that a block of zeros is always damage."""
    return slot_block(table, slot, number, end) * SLOTS


def read_ring(disk: Disk, home: Path, table: str) -> Ring:
    """Read a table's ring, and return its newest slot that can be decoded."""
    name = ring_name(table)
    data = disk.read(home / name)
    if data is None:
        return Ring()
    found = [unframed(data[at : at + BLOCK].rstrip(b"\n"), name) for at in range(0, SLOTS * BLOCK, BLOCK)]
    damaged = not all(found) or len(data) != SLOTS * BLOCK
    lines = sorted(filter(None, found), reverse=True)
    for line in lines:
        try:
            return Ring(lines[0].number, slot_of(line), exists=True, damaged=damaged, end=_end_of(line))
        except MALFORMED:
            damaged = True
    return Ring(exists=True, damaged=True)
