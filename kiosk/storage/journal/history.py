"""Reads the finished games: all of them as a stream, or a page at a time."""

import secrets
import zlib
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from functools import cached_property
from operator import eq, gt
from pathlib import Path
from typing import NamedTuple

from kiosk.game import Checkpoint, Mark, Match, Player, Rules, Sheet
from kiosk.storage.disk.files import Disk
from kiosk.storage.disk.lines import MALFORMED, Data, StoredLine, line_of
from kiosk.storage.journal import codec
from kiosk.storage.journal.contents import Contents
from kiosk.storage.journal.state import JournalState
from kiosk.storage.journal.versions import Version, versions_in, with_void
from kiosk.storage.journal.volumes import (
    Volume,
    games_before,
    read_if_possible,
    read_volume,
    volume_name,
    without_totals,
)

_PAST_ALL_LINES = 10**9  # Numbers go on from here when the newest volume is lost.


class BidCounts(NamedTuple):
    """How many bids a player made exactly, how many with too many tricks, and how many with too few."""

    made: int = 0
    over: int = 0
    under: int = 0


class Finished:
    """One finished game, and the only reader of a stored one. Names are as the guests gave them.

    Each part is decoded when it is asked for, and may raise one of `MALFORMED`.
    """

    def __init__(self, number: int, lines: Sequence[StoredLine]) -> None:
        self.number = number  # From 1, in the order that the games ended.
        self.lines = lines  # Its `game` line, then those that amend and correct it.
        self.ended_season: int | None = None  # Its season, if that has ended. `JournalReplay` sets it.

    @cached_property
    def first_line(self) -> Data:
        """The data of its `game` line."""
        return self.lines[0].data

    @cached_property
    def game(self) -> Data:
        """The game as it is stored, after all its amendments and corrections."""
        latest = self.first_line if len(self.lines) == 1 else self.lines[-1].data
        return dict(latest["game"])

    @property
    def id(self) -> str:
        return str(self.game["id"])

    @property
    def players(self) -> tuple[Player, ...]:
        return codec.decode_players(self.game)

    @property
    def rules(self) -> Rules:
        return codec.decode_rules(self.game)

    @property
    def rule_names(self) -> tuple[str, ...]:
        """The names of its rules, even of those that this version does not know."""
        return tuple(self.game["rules"])

    @property
    def marks(self) -> frozenset[Mark]:
        return codec.decode_marks(self.game)

    @property
    def mark_names(self) -> tuple[str, ...]:
        """The names of its marks, even of those that this version does not know."""
        return tuple(self.game["marks"])

    @property
    def checkpoints(self) -> tuple[Checkpoint, ...]:
        return codec.decode_checkpoints(self.game)

    @property
    def left_in(self) -> int | None:
        """The season that ended while it was left, if any."""
        return int(self.game["season"]) if "season" in self.game else None

    @property
    def open_hands(self) -> bool:
        return bool(self.game.get("open_hands"))

    @property
    def real_cards(self) -> bool:
        return "hands" not in self.game

    @property
    def has_chosen_deals(self) -> bool:
        return "deals" in self.game

    @property
    def ended_early(self) -> bool:
        return "last_deal" in self.game

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(self.game["totals"])

    @property
    def relative(self) -> tuple[int, ...]:
        """Each seat's sum of relative points. This and the next two are far quicker than `sheet`."""
        seats = len(self.game["players"])
        return tuple(sum(self.game["points"][seat::seats]) for seat in range(seats))

    @property
    def tricks(self) -> int:
        taken = self.game["taken"].replace(" ", "")
        return sum(int(digit, base=36) * taken.count(digit) for digit in set(taken))

    @property
    def bid_counts(self) -> tuple[BidCounts, ...]:
        seats = len(self.game["players"])
        bids = self.game["bids"].replace(" ", "")
        taken = self.game["taken"].replace(" ", "")
        return tuple(_count_bids(bids[seat::seats], taken[seat::seats]) for seat in range(seats))

    @cached_property
    def sheet(self) -> Sheet:
        return codec.decode_sheet(self.game)

    @cached_property
    def match(self) -> Match:
        return codec.decode(self.game)

    @property
    def time(self) -> str:
        """The local time at which it ended, in ISO 8601. It is empty if the clock could not be trusted then."""
        return str(self.game.get("time", ""))

    @property
    def when(self) -> datetime | None:
        return datetime.fromisoformat(self.time) if self.time else None

    @property
    def void(self) -> bool:
        return bool(self.game.get("void"))

    @property
    def merged(self) -> bool:
        """Whether a merge has brought it."""
        return "from" in self.first_line

    def versions(self) -> list[Version]:
        return versions_in(self.lines)

    def voided(self, void: bool) -> Data:
        """Return the data of a `correct` line. Each voiding has an id, so that a merge can tell which are lifted."""
        return {"game": with_void(self.game, void), "voiding": secrets.token_hex(4) if void else None}

    def corrected(self, corrections: Mapping[str, Sequence[StoredLine]]) -> "Finished":
        """Return this game with its corrections applied, given the `correct` lines of all games by id."""
        with suppress(*MALFORMED):
            if corrections and self.id in corrections:
                return Finished(self.number, [*self.lines, *corrections[self.id]])
        return self


def _count_bids(bids: str, taken: str) -> BidCounts:
    """Compare one seat's bids with its tricks. Each string has one character for each deal.

    The characters sort as their counts do, and the `-` of a deal with no bids sorts before them all.
    """
    made = list(map(eq, bids, taken)).count(True)
    under = list(map(gt, bids, taken)).count(True)
    over = len(bids) - bids.count("-") - made - under
    return BidCounts(made, over, under)


def games_in(runs: Iterable[tuple[int, Iterable[StoredLine]]]) -> Iterator[Finished]:
    """Give the games with their amendments, oldest first. A run is the count of games before it, and its lines."""
    last: Finished | None = None  # It is held back until no more amendments can follow.
    for number, lines in runs:
        for line in lines:
            if line.kind == "game":
                if last:
                    yield last
                number += 1
                last = Finished(number, [line])
            elif line.kind == "amend" and last and id_in(last.lines[0]) == id_in(line):
                last = Finished(last.number, [*last.lines, line])
            elif line.kind == "lost":
                with suppress(*MALFORMED):
                    number += line.data["games"]
    if last:
        yield last


def id_in(line: StoredLine) -> str:
    """Return the id of the line's game, or an empty string."""
    try:
        return str(line.data["game"]["id"])
    except MALFORMED:
        return ""


def fingerprint(match_id: str) -> str:
    """Return a short checksum of a game's id."""
    return f"{zlib.crc32(match_id.encode()):08x}"


def fingerprints(lines: Iterable[StoredLine]) -> str:
    """Return a checksum of each game's id. The next head keeps them, so that a merge knows a game that was missing."""
    return " ".join(fingerprint(id_in(line)) for line in lines if line.kind == "game")


class JournalOnDisk(NamedTuple):
    """The journal as it stands on the disk."""

    home: Path
    names: tuple[str, ...]
    tail: tuple[StoredLine, ...]  # The newest volume's lines.
    games: int

    @staticmethod
    def of(contents: Contents) -> "JournalOnDisk":
        return JournalOnDisk(contents.home, contents.volume_names, contents.newest.lines, contents.state.count)

    def missing_from(self, volume: Volume) -> int:
        """Count the games that cannot be read, from this volume up to the next that exists."""
        index = bisect_left(self.names, volume.name)
        last = games_before(self.names[index + 1]) if index + 1 < len(self.names) else self.games
        before = games_before(volume.name) if index else 0  # The oldest answers for all the games before it too.
        return max(last - before - volume.games, 0)


class AllVolumes:
    """An iterable of the journal's volumes. The `pending` lines, not yet written, come at the end of the newest."""

    def __init__(self, disk: Disk, written: JournalOnDisk, pending: tuple[StoredLine, ...] = ()) -> None:
        self.disk = disk
        self.written = written
        self.unreadable: set[str] = set()  # The volumes that have given read errors so far.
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
    """A reader of pages of games. It keeps the last two older volumes that it has read."""

    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._read: dict[Path, tuple[StoredLine, ...]] = {}

    def between(
        self, first: int, last: int, written: JournalOnDisk, pending: tuple[StoredLine, ...]
    ) -> tuple[Finished, ...]:
        """Return the games with these numbers, newest first."""
        names = written.names
        start = max(bisect_left(names, first, key=games_before) - 1, 0)
        # The volume after a game's own may amend it.
        wanted = names[start : bisect_right(names, last, key=games_before)]
        runs = [(games_before(name), self._lines(written, name)) for name in wanted]
        games = games_in([*runs, (written.games, pending)])
        return tuple(game for game in games if first <= game.number <= last)[::-1]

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
