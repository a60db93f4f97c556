"""The lines that bring another box's finished games into this journal.

Each rule picks the greater or the lesser of two values, whichever box holds which. So merges can be repeated, cut
short and made in any order, and boxes that have seen the same backups agree.
"""

import json
import zlib
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from kiosk.storage.history import AllVolumes, fingerprint
from kiosk.storage.ledger import key_of
from kiosk.storage.lines import MALFORMED, Data, Line, line_of
from kiosk.storage.past import Decision, Past, PastGame, earliest
from kiosk.storage.steps import Steps
from kiosk.storage.volumes import VOLUME_LINES, games_before

_MOST_IN_A_LINE = 500  # Ids or names.


class _Held(NamedTuple):
    closed: int | None
    version: int  # Of two versions of a game, the greater stands.


class Merge:
    def __init__(self, ours: AllVolumes, theirs: Past, source: str) -> None:
        """`theirs` has been read. `source` is the id of its box."""
        self._volumes, self._ours, self._theirs, self._source = ours, Past(ours), theirs, source
        self._held: dict[str, _Held] = {}  # By id.
        self._gaps: dict[str, int] = {}  # Our missing games, by volume, if the backup is of this very journal.
        self._our_names: dict[str, str] = {}
        self._their_names = theirs.inherited.names.copy()
        self._corrected_names: set[str] = set()  # Keys whose first spelling a correction may change.
        self._recount = False
        self.added = self.known = self.updated = 0

    def prepare(self, box: str) -> Steps[None]:
        """Read our own journal. `box` is its id."""
        yield from self._ours.read()
        self._our_names = self._ours.inherited.names.copy()
        for past in self._ours.games():
            self._held[past.game["id"]] = _held(past)
            _note_names(past.game, self._our_names)
            if past.number % VOLUME_LINES == 0:
                yield
        self._our_names |= self._ours.spellings
        # The totals may still hold the scores of missing games, which the other box could bring a second time.
        self._recount = len(self._held) < self._volumes.written.games
        if self._recount and (self._source, self._theirs.restored) == (box, self._ours.restored):
            for volume in self._volumes:
                self._gaps[volume.name] = self._volumes.written.missing_from(volume)
                yield

    def lines(self) -> Iterator[Line | None]:
        """None is a moment to pause."""
        if self._theirs.season > self._ours.season:
            yield line_of("season", {"season": self._theirs.season, "continues": True})
        if self._recount:
            yield line_of("recount", {})
        yield from self._decisions()  # Before the games, so that a hidden name is never shown.
        yield from self._games()
        yield from self._spellings()
        yield from self._shared()

    def _decisions(self) -> Iterator[Line]:
        for (what, key), theirs in self._theirs.decisions.items():
            if theirs > self._ours.decisions.get((what, key), Decision(-1)):
                yield line_of("name", {"what": what, "key": key, "value": theirs.value, "changes": theirs.changes})

    def _games(self) -> Iterator[Line | None]:
        closing: dict[int, list[str]] = defaultdict(list)
        for past in self._theirs.games():
            match_id, theirs = past.game["id"], _held(past)
            _note_names(past.game, self._their_names)
            if (ours := self._held.get(match_id)) is None:
                self._held[match_id] = theirs
                self.added += 1
                yield self._new_game(past)
                continue
            self.known += 1
            if theirs.version > ours.version:
                self.updated += 1
                self._corrected_names |= {key_of(name) for name, *_ in past.game["players"]}
                yield line_of("correct", {"game": past.game, "edits": past.edits})
            if past.closed is not None and earliest(ours.closed, past.closed) != ours.closed:
                closing[past.closed].append(match_id)
            yield None
        for season, ids in closing.items():
            yield from (line_of("close", {"season": season, "ids": some}) for some in _in_parts(ids))

    def _new_game(self, past: PastGame) -> Line:
        more = {"edits": past.edits, "closed": past.closed, "found": self._was_missing(past)}
        return line_of("game", {"game": past.game, "from": self._source} | {k: v for k, v in more.items() if v})

    def _was_missing(self, past: PastGame) -> bool:
        """No head knows the games of a volume that was lost while it was the newest. There the number decides."""
        written = self._volumes.written
        name = written.names[max(bisect_left(written.names, past.number, key=games_before) - 1, 0)]
        if past.number <= written.games and name in self._theirs.volume_names and self._gaps.get(name):
            self._gaps[name] -= 1
            return True
        return self._recount and fingerprint(past.game["id"]) in self._ours.counted

    def _spellings(self) -> Iterator[Line]:
        names = []
        for key, theirs in (self._their_names | self._theirs.spellings).items():
            ours = self._our_names.get(key)
            if key and (ours is None or theirs < ours or key in self._corrected_names):
                names.append(min(theirs, ours or theirs))
        return (line_of("spell", {"names": some}) for some in _in_parts(names))

    def _shared(self) -> Iterator[Line | None]:
        wanted = self._theirs.shared - self._ours.shared
        for volume in self._theirs.volumes if wanted else ():
            for line in volume.lines:
                with suppress(*MALFORMED):
                    if line.kind != "head" and (share := str(line.data["share"])) in wanted:
                        wanted.remove(share)
                        yield line
                yield None


def _held(past: PastGame) -> _Held:
    """The version that was edited more often, and between equals an arbitrary one on which all boxes agree."""
    checksum = zlib.crc32(json.dumps(past.game, sort_keys=True).encode())
    return _Held(past.closed, past.edits << 32 | checksum)


def _note_names(game: Data, names: dict[str, str]) -> None:
    for name, level, *_ in game["players"]:
        if level is None:
            names.setdefault(key_of(name), name)


def _in_parts(words: list[str]) -> Iterator[list[str]]:
    return (words[start : start + _MOST_IN_A_LINE] for start in range(0, len(words), _MOST_IN_A_LINE))
