"""Finished games: all of them as a stream, or a page at a time."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from kiosk.game import Mark, Match, Player, Rules, Sheet
from kiosk.storage import codec
from kiosk.storage.contents import Contents
from kiosk.storage.disk import Disk
from kiosk.storage.lines import Data, Line
from kiosk.storage.volumes import games_before, read_volume


class Finished:
    """One finished game. Each part is decoded when first asked for. Names are as the guests gave them."""

    def __init__(self, number: int, line: Line) -> None:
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
        return Rules.from_names(self._data["rules"])

    @property
    def marks(self) -> frozenset[Mark]:
        return frozenset(map(Mark, self._data["marks"]))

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


def numbered(runs: Iterable[tuple[int, Iterable[Line]]]) -> Iterator[tuple[int, Line]]:
    """Each game's number and final line, oldest first. A run is the count of games before it, and its lines."""
    held: tuple[int, Line] | None = None
    for number, lines in runs:
        for line in lines:
            if line.kind == "game":
                if held:
                    yield held
                number += 1
                held = number, line
            elif line.kind == "amend" and held and held[1].data["game"]["id"] == line.data["game"]["id"]:
                held = held[0], line
    if held:
        yield held


class Written(NamedTuple):
    """The journal as it stands on the disk."""

    home: Path
    names: tuple[str, ...]
    tail: tuple[Line, ...]  # The newest volume's lines.
    games: int

    @staticmethod
    def of(contents: Contents) -> "Written":
        return Written(contents.home, contents.names, contents.newest.lines, contents.ledger.count)


class Pages:
    """Reads the disk only for games older than the newest volume, and keeps the last two volumes read."""

    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._read: dict[Path, tuple[Line, ...]] = {}

    def between(self, first: int, last: int, written: Written, pending: tuple[Line, ...]) -> tuple[Finished, ...]:
        """The games with these numbers, newest first."""
        names = written.names
        start = max(bisect_left(names, first, key=games_before) - 1, 0)
        # The volume after a game's own may amend it.
        wanted = names[start : bisect_right(names, last, key=games_before)]
        runs = [(games_before(name), self._lines(written, name)) for name in wanted]
        games = numbered([*runs, (written.games, pending)])
        return tuple(Finished(number, line) for number, line in games if first <= number <= last)[::-1]

    def _lines(self, written: Written, name: str) -> tuple[Line, ...]:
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
