"""The totals that formats 1 and 2 stored. They are read only for the scores of games that are no longer there."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from kiosk.spelling import unified
from kiosk.storage.disk.files import Disk
from kiosk.storage.disk.lines import MALFORMED, Data, unframed
from kiosk.storage.journal.state import NAME_KEYS, JournalState
from kiosk.storage.journal.volumes import read_if_possible

LINE_KIND = "old_totals"  # The line in which a backup carries them.
_FILE = "totals"


class Totals(NamedTuple):
    """One person's sums on one board."""

    games: int
    wins: int
    best: int  # The highest score of a game.
    points: int
    bids_made: int
    bids: int

    def plus(self, other: "Totals | None") -> "Totals":
        if other is None:
            return self
        return Totals(
            games=self.games + other.games,
            wins=self.wins + other.wins,
            best=max(self.best, other.best),
            points=self.points + other.points,
            bids_made=self.bids_made + other.bids_made,
            bids=self.bids + other.bids,
        )


Boards = dict[str, dict[str, Totals]]  # By board, and then by name key.


class OldTotals(NamedTuple):
    """A season's boards and the guests' names, as an earlier version had added them up at one line of the journal."""

    boards: Boards
    names: dict[str, str]  # Each name key's first spelling.
    games: int = 0  # The number of the last game that had been finished.
    last: Data | None = None  # That game, if it was of this season and had not been added to the boards yet.
    since: int = 1  # This and the next are as in `JournalState`.
    recounts: int = 0

    @staticmethod
    def from_head(head: Data) -> "OldTotals":
        """Read a head, which may hold no totals. Raises one of `MALFORMED`."""
        state = JournalState.from_head(head)
        present_key = str if "name_keys" in head else unified
        names: dict[str, str] = {}
        for key, name in head.get("names", {}).items():
            names.setdefault(present_key(key), name)
        boards: Boards = {}
        for board, rows in head.get("boards", {}).items():
            joined = boards.setdefault(board, {})
            for key, row in rows.items():
                joined[present_key(key)] = Totals(*row).plus(joined.get(present_key(key)))
        last = state.last if state.last_season >= state.since else None
        return OldTotals(boards, names, state.count, last, state.since, state.recounts)

    def as_head(self) -> Data:
        """Return these totals as the data that `from_head` reads."""
        head = self._asdict() | {"name_keys": NAME_KEYS, "last_season": self.since}
        head["count"] = head.pop("games")
        return head


def find_old_totals(disk: Disk, home: Path, volumes: tuple[str, ...], state: JournalState) -> OldTotals | None:
    """Return the latest stored totals of the present season, unless the past has been changed since. It is slow."""
    usable = []
    for head in _heads_with_totals(disk, home, volumes):
        with suppress(*MALFORMED):
            old = OldTotals.from_head(head)
            if (old.since, old.recounts) == (state.since, state.recounts) and 0 < old.games <= state.count:
                usable.append(old)
    return max(usable, key=lambda old: old.games, default=None)


def _heads_with_totals(disk: Disk, home: Path, volumes: tuple[str, ...]) -> Iterator[Data]:
    """Give the `totals` file as a head, and then the heads with totals of the newest volume that has any."""
    with suppress(OSError, *MALFORMED):
        yield _file_as_head(disk.read(home / _FILE) or b"")
    for name in reversed(volumes):
        lines = read_if_possible(disk, home, name).lines
        found = [line for line in lines if line.kind in ("head", LINE_KIND) and '"boards":' in line.text]
        with suppress(*MALFORMED):
            if heads := [head for line in found if "boards" in (head := line.data)]:
                yield from heads
                return


def _file_as_head(content: bytes) -> Data:
    first, *parts = [line.data for raw in content.splitlines() if (line := unframed(raw, _FILE))]
    if first["parts"] != len(parts):
        raise ValueError("a part of the totals is lost")
    head: Data = first["head"] | {"boards": {}, "names": {}}
    for part in parts:
        if part["of"] == "boards":
            head["boards"].setdefault(part["rules"], {}).update(part["entries"])
        elif part["of"] == "names":
            head["names"].update(part["entries"])
    return head
