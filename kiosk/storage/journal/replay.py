"""A whole journal, read twice: first for all that was changed afterwards, then game by game as each stands now."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from kiosk.spelling import unified
from kiosk.storage.disk.lines import MALFORMED, Data, StoredLine
from kiosk.storage.disk.volumes import VOLUME_LINES, Steps, Volume, games_before
from kiosk.storage.journal.codec import checked
from kiosk.storage.journal.history import fingerprint, with_amendments
from kiosk.storage.journal.state import JournalState, key_of
from kiosk.storage.journal.versions import Version, versions_in


class PastGame(NamedTuple):
    """A finished game as it stands after all its corrections."""

    number: int
    game: Data
    closed: int | None  # The season that it belongs to, if that has ended.
    lines: list[StoredLine]  # Its `game` line, then those that amend and correct it.

    @property
    def merged(self) -> bool:
        """Whether a merge has brought it."""
        return "from" in self.lines[0].data

    def versions(self) -> list[Version]:
        return versions_in(self.lines)


class NameDecision(NamedTuple):
    """The owner's last word on a name. Of two boxes' decisions, the greater stands."""

    changes: int = 0
    active: bool = False  # It hides the name, or turns it into another.
    value: str | bool = False

    @staticmethod
    def of(what: str, key: str, value: str | bool, changes: int) -> "NameDecision":
        """`what` is "hidden" or "renamed", and `key` is the name's."""
        if what == "hidden":
            return NameDecision(changes, bool(value), bool(value))
        return NameDecision(changes, key_of(str(value)) != key, str(value))


class JournalReplay:
    def __init__(self, volumes: Iterable[Volume]) -> None:
        """It must be possible to go through the volumes more than once."""
        self.volumes = volumes
        self._corrections: dict[str, list[StoredLine]] = {}  # By id.
        self._avatars = JournalState()  # Only its avatars count.
        self.spellings: dict[str, str] = {}  # By name key: those that a merge has agreed on.
        self.decisions: dict[tuple[str, str], NameDecision] = {}  # By "renamed" or "hidden", and name key.
        self.shared: set[str] = set()  # The ids of the lines that a merge copies without knowing their kind.
        self.inherited = JournalState()  # Format 1 began a vanished folder anew with totals whose games are gone.
        self.counted: set[str] = set()  # The fingerprints of games that the heads know of, missing ones too.
        self.volume_names: set[str] = set()
        self.restored: Data = {}  # The last restore.
        self._ledger = JournalState()  # Only its season and names count.
        self._closed: dict[str, int] = {}  # By id.
        self._season_ends: list[int] = []  # Line numbers...
        self._seasons: list[int] = []  # ...and the seasons that ended there.

    @property
    def season(self) -> int:
        return self._ledger.season

    def naming(self) -> JournalState:
        """A new ledger of which only the renamed and hidden names and the avatars count."""
        ledger = self._ledger.copy()
        ledger.avatars = self._avatars.avatars.copy()
        return ledger

    def read(self) -> Steps[None]:
        """Comes before everything else."""
        for volume in self.volumes:
            self.volume_names.add(volume.name)
            for line in volume.lines:
                if line.kind not in ("game", "amend", "aside", "drop", "prefer", "note"):
                    with suppress(*MALFORMED):
                        self._take_in(line)
            yield

    def games(self) -> Iterator[PastGame]:
        """Each once, even if a lost volume was put back after a merge had brought its games."""
        seen = set()
        runs = ((games_before(volume.name), volume.lines) for volume in self.volumes)
        for number, lines in with_amendments(runs):
            try:
                first = lines[0].data
                game = checked(lines[-1].data["game"] if lines[1:] else first["game"])
                corrections = self._corrections.get(game["id"], [])
                if corrections:
                    game = corrections[-1].data["game"]
                closed = earliest(self.season_at(lines[0].number), first.get("closed"), self._closed.get(game["id"]))
            except MALFORMED:
                continue
            if game["id"] not in seen:
                seen.add(game["id"])
                yield PastGame(number, game, closed, lines + corrections)

    def season_at(self, line_number: int) -> int | None:
        """None for the present one."""
        index = bisect_right(self._season_ends, line_number)
        return self._seasons[index] if index < len(self._seasons) else None

    def totals(self, season: int | None = None, without: str = "") -> Steps[JournalState]:
        """Of a season that has ended, or else of the present one. The game with the id `without` is left out."""
        totals = JournalState()
        totals.names = self.inherited.names.copy()
        totals.corrections = {match_id: lines[-1].text for match_id, lines in self._corrections.items()}
        totals.avatars = self.inherited.avatars | self._avatars.avatars
        if self.season_at(1) == season:
            totals.boards = self.inherited.copy().boards
        for past in self.games():
            if past.game["id"] != without:
                totals.add_to_totals(past.game, past.closed == season)
            if past.number % VOLUME_LINES == 0:
                yield
        totals.names |= self.spellings
        return totals

    def _take_in(self, line: StoredLine) -> None:
        data, season, since = line.data, self._ledger.season, self._ledger.since
        if line.kind == "head":
            # Only the first head's totals are wanted, and a released one's are slow to key afresh.
            self._ledger = JournalState.from_head(data if line.number == 1 else data | {"boards": {}, "names": {}})
            self.counted.update(self._ledger.previous.split(), map(fingerprint, self._ledger.ids))
            self.restored = self._ledger.restored or self.restored
            if line.number == 1:
                self.inherited = self._ledger.copy()
        elif line.kind in ("season", "rename", "hide", "name"):
            self._ledger.apply(line)
        if self._ledger.since > since:
            self._season_ends.append(line.number)
            self._seasons.append(season)
        if line.kind in ("head", "rename", "hide"):
            self._count_decisions()
        elif line.kind == "name":
            self._decide(data["what"], unified(str(data["key"])), data["value"], int(data["changes"]))
        elif line.kind == "correct":
            self._corrections.setdefault(checked(data["game"])["id"], []).append(line)
        elif line.kind == "restored":
            self.restored = data
        elif line.kind == "close":
            self._closed |= dict.fromkeys(data["ids"], int(data["season"]))
        elif line.kind == "spell":
            self.spellings |= {key_of(name): name for name in data["names"]}
        elif "share" in data:
            self.shared.add(str(data["share"]))
            if line.kind == "avatar":
                self._avatars.apply(line)

    def _count_decisions(self) -> None:
        now: dict[tuple[str, str], str | bool] = {about: False for about in self.decisions if about[0] == "hidden"}
        now |= {("hidden", key): True for key in self._ledger.hidden}
        now |= {("renamed", key): name for key, name in self._ledger.renamed.items()}
        for about, value in now.items():
            if (before := self.decisions.get(about, NameDecision())).value != value:
                self._decide(*about, value, before.changes + 1)

    def _decide(self, what: str, key: str, value: str | bool, changes: int) -> None:
        if what in ("hidden", "renamed"):
            self.decisions[what, key] = NameDecision.of(what, key, value, changes)


def earliest(*seasons: int | None) -> int | None:
    return min((int(season) for season in seasons if season is not None), default=None)
