"""Finished games: all of them as a stream, or a page at a time."""

import secrets
import zlib
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from kiosk.game import Mark, Match, Player, Rules, Sheet
from kiosk.storage.disk.heads import without_totals
from kiosk.storage.disk.lines import MALFORMED, Data, StoredLine, line_of
from kiosk.storage.disk.system import Disk
from kiosk.storage.disk.volumes import Volume, games_before, read_if_possible, read_volume, volume_name
from kiosk.storage.journal import codec
from kiosk.storage.journal.contents import Contents
from kiosk.storage.journal.state import JournalState
from kiosk.storage.journal.versions import with_void

_PAST_ALL_LINES = 10**9  # Numbers go on from here when the newest volume is lost.


class Finished:
    """One finished game. Each part is decoded when first asked for. Names are as the guests gave them."""

    def __init__(self, number: int, line: StoredLine) -> None:
        self.number = number  # From 1, in the order that the games ended.
        self._line = line

    @cached_property
    def _data(self) -> Data:
        return dict(self._line.data["game"])

    @property
    def id(self) -> str:
        return str(self._data["id"])

    @cached_property
    def players(self) -> tuple[Player, ...]:
        return codec.decode_players(self._data)

    @property
    def rules(self) -> Rules:
        return codec.decode_rules(self._data)

    @property
    def marks(self) -> frozenset[Mark]:
        return codec.decode_marks(self._data)

    @property
    def real_cards(self) -> bool:
        return "hands" not in self._data

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(self._data["totals"])

    @cached_property
    def sheet(self) -> Sheet:
        return codec.decode_sheet(self._data)

    @cached_property
    def match(self) -> Match:
        return codec.decode(self._data)

    @property
    def when(self) -> datetime | None:
        """The local time at which it ended, if the clock could be trusted then."""
        return datetime.fromisoformat(self._data["time"]) if "time" in self._data else None

    @property
    def void(self) -> bool:
        return bool(self._data.get("void"))

    def voided(self, void: bool) -> Data:
        """The data of a `correct` line. Each voiding has an id, so that a merge can tell which have been lifted."""
        return {"game": with_void(self._data, void), "voiding": secrets.token_hex(4) if void else None}

    def corrected(self, corrections: Mapping[str, str]) -> "Finished":
        """Given those of the ledger."""
        text = corrections.get(id_in(self._line)) if corrections else None
        return Finished(self.number, StoredLine(0, "correct", text)) if text else self


def with_amendments(runs: Iterable[tuple[int, Iterable[StoredLine]]]) -> Iterator[tuple[int, list[StoredLine]]]:
    """Each game's number, and its line followed by those that amend it. A run is as in `numbered`."""
    held: tuple[int, list[StoredLine]] | None = None
    for number, lines in runs:
        for line in lines:
            if line.kind == "game":
                if held:
                    yield held
                number += 1
                held = number, [line]
            elif line.kind == "amend" and held and id_in(held[1][0]) == id_in(line):
                held[1].append(line)
            elif line.kind == "lost":
                with suppress(*MALFORMED):
                    number += line.data["games"]
    if held:
        yield held


def numbered(runs: Iterable[tuple[int, Iterable[StoredLine]]]) -> Iterator[tuple[int, StoredLine]]:
    """Each game's number and final line, oldest first. A run is the count of games before it, and its lines."""
    return ((number, lines[-1]) for number, lines in with_amendments(runs))


def id_in(line: StoredLine) -> str:
    """Of the line's game; empty if it has none."""
    try:
        return str(line.data["game"]["id"])
    except MALFORMED:
        return ""


def fingerprint(match_id: str) -> str:
    return f"{zlib.crc32(match_id.encode()):08x}"


def fingerprints(lines: Iterable[StoredLine]) -> str:
    """Of a volume's games. The next head keeps them, so that a merge knows a missing game when it comes back."""
    return " ".join(fingerprint(id_in(line)) for line in lines if line.kind == "game")


class JournalOnDisk(NamedTuple):
    """The journal as it stands on the disk."""

    home: Path
    names: tuple[str, ...]
    tail: tuple[StoredLine, ...]  # The newest volume's lines.
    games: int

    @staticmethod
    def of(contents: Contents) -> "JournalOnDisk":
        return JournalOnDisk(contents.home, contents.names, contents.newest.lines, contents.ledger.count)

    def missing_from(self, volume: Volume) -> int:
        """The games that cannot be read, from this volume up to the next that exists. The oldest counts from 0."""
        index = bisect_left(self.names, volume.name)
        last = games_before(self.names[index + 1]) if index + 1 < len(self.names) else self.games
        return max(last - (games_before(volume.name) if index else 0) - volume.games, 0)


class AllVolumes:
    """The journal one volume at a time, as often as wanted. What is not yet written ends the newest volume."""

    def __init__(self, disk: Disk, written: JournalOnDisk, pending: tuple[StoredLine, ...] = ()) -> None:
        self.disk, self.written = disk, written
        self.unreadable: set[str] = set()  # So far.
        tail = written.tail if written.names else (line_of("head", JournalState().head(), 1),)
        last = tail[-1].number if tail else _PAST_ALL_LINES
        self.last_number = last + len(pending)
        waiting = (line._replace(number=number) for number, line in enumerate(pending, last + 1))
        self.newest = Volume(written.names[-1] if written.names else volume_name(1, 0), (*tail, *waiting))

    def __iter__(self) -> Iterator[Volume]:
        return self.starting_with("")

    def starting_with(self, first: str) -> Iterator[Volume]:
        for name in self.written.names[bisect_left(self.written.names, first) : -1]:
            volume = read_if_possible(self.disk, self.written.home, name)
            if volume.lost and not volume.damaged:
                self.unreadable.add(name)
            yield volume._replace(lines=without_totals(volume.lines))
        yield self.newest


class Pages:
    """Reads the disk only for games older than the newest volume, and keeps the last two volumes read."""

    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._read: dict[Path, tuple[StoredLine, ...]] = {}

    def between(
        self, first: int, last: int, written: JournalOnDisk, pending: tuple[StoredLine, ...]
    ) -> tuple[Finished, ...]:
        """The games with these numbers, newest first."""
        names = written.names
        start = max(bisect_left(names, first, key=games_before) - 1, 0)
        # The volume after a game's own may amend it.
        wanted = names[start : bisect_right(names, last, key=games_before)]
        runs = [(games_before(name), self._lines(written, name)) for name in wanted]
        games = with_amendments([*runs, (written.games, pending)])
        return tuple(Finished(number, lines[-1]) for number, lines in games if first <= number <= last)[::-1]

    def _lines(self, written: JournalOnDisk, name: str) -> tuple[StoredLine, ...]:
        if name == written.names[-1]:
            return written.tail
        path = written.home / name
        kept = self._read  # Replaced, never changed: several threads may be reading pages.
        if path in kept:
            return kept[path]
        try:
            lines = read_volume(self._disk, written.home, name).lines
        except OSError:
            return ()
        if lines := tuple(line for line in lines if line.kind != "head"):
            self._read = dict(list(kept.items())[-1:]) | {path: lines}
        return lines
