"""Reads a whole journal twice: first for all that was changed afterwards, then game by game as each stands now."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from kiosk.background import Steps
from kiosk.spelling import unified
from kiosk.storage.disk.lines import MALFORMED, Data, StoredLine, line_of
from kiosk.storage.journal.codec import checked
from kiosk.storage.journal.history import Finished, fingerprint, games_in
from kiosk.storage.journal.left_games import LEFT_KINDS, LeftGame
from kiosk.storage.journal.names import Avatars, NameBook, key_of
from kiosk.storage.journal.old_totals import OldTotals
from kiosk.storage.journal.state import JournalState
from kiosk.storage.journal.volumes import Volume, games_before


class NameDecision(NamedTuple):
    """The owner's latest decision to hide or rename a name. A merge compares two as tuples, and keeps the greater."""

    changes: int = 0  # How many times the owner has decided about it.
    active: bool = False  # It hides the name, or turns it into another.
    value: str | bool = False  # The new name, or whether it is hidden.

    @staticmethod
    def of(what: str, key: str, value: str | bool, changes: int) -> "NameDecision":
        """Make the decision on the name with this key. `what` is "hidden" or "renamed"."""
        if what == "hidden":
            return NameDecision(changes, bool(value), bool(value))
        return NameDecision(changes, key_of(str(value)) != key, str(value))


class _SeasonEnd(NamedTuple):
    """The line at which a season ended."""

    line_number: int
    season: int


class JournalReplay:
    """A whole journal, with its games as they stand now. `read` comes first, and finds all the later changes."""

    def __init__(self, volumes: Iterable[Volume]) -> None:
        """It must be possible to go through the volumes more than once."""
        self.volumes = volumes
        self.corrections: dict[str, list[StoredLine]] = {}  # By id.
        self.avatars = Avatars()
        self.spellings: dict[str, str] = {}  # By name key: those that a merge has agreed on.
        self.decisions: dict[tuple[str, str], NameDecision] = {}  # By "renamed" or "hidden", and name key.
        self.shared: set[str] = set()  # The ids of the lines that a merge copies without knowing their kind.
        # The totals in the very first head. Format 1 wrote them when it replaced a folder that had vanished.
        self.inherited = OldTotals({}, {})
        self.counted: set[str] = set()  # The fingerprints of games that the heads know of, missing ones too.
        self.volume_names: set[str] = set()
        self.restored: Data = {}  # The last restore.
        # A game can be stored under a new id. `games` collects the original ids of such games here.
        self.first_ids: set[str] = set()
        self._ended: set[str] = set()  # The ids of all that `games` has given so far.
        self._left: dict[str, list[LeftGame]] = {}  # By id: the states of a game that have come furthest.
        self.reopened: set[str] = set()  # The ids of the ends of seasons that were undone.
        self._state = JournalState()  # Only its season and names are kept up to date.
        self._moved_to: dict[str, int] = {}  # By id: the ended season that a merge has moved a game to.
        self._season_ends: list[_SeasonEnd] = []

    @property
    def season(self) -> int:
        return self._state.season

    @property
    def names(self) -> NameBook:
        """A copy of the renamed and hidden names."""
        return self._state.names.copy()

    def read(self) -> Steps[None]:
        """Go through the journal once, for everything but its games."""
        for volume in self.volumes:
            self.volume_names.add(volume.name)
            for line in volume.lines:
                if line.kind in ("game", "close"):
                    self._state.season_end = {}
                if line.kind in LEFT_KINDS:
                    self._note_left(line)
                elif line.kind not in ("game", "amend", "prefer", "note"):
                    with suppress(*MALFORMED):
                        self._follow_season_and_names(line)
                        self._take_in(line)
            yield

    def reopen_like(self, other: "JournalReplay") -> StoredLine | None:
        """Undo the last season's end, if that can still be done and `other` has undone it. Return the line for it."""
        end = self._state.season_end.get("id")
        if end not in other.reopened:
            return None
        line = line_of("reopen", {"id": end})
        self._follow_season_and_names(line)
        return line

    def games(self) -> Iterator[Finished]:
        """Give each game once, even if a lost volume was put back after a merge had brought its games."""
        seen = set()
        for played in games_in((games_before(volume.name), volume.lines) for volume in self.volumes):
            try:
                checked(played.game)
                game = played.corrected(self.corrections)
                season = self.season_at(game.lines[0].number)
                game.ended_season = earliest(season, game.first_line.get("closed"), self._moved_to.get(game.id))
                if "history" in game.first_line and (origin := game.first_line["history"]["origin"]) != game.id:
                    self.first_ids.add(origin)
            except MALFORMED:
                continue
            if game.id not in seen:
                seen.add(game.id)
                self._ended.add(game.id)
                yield game

    def left_games(self) -> dict[str, LeftGame]:
        """Return by id the games that named guests have left and not finished. Go through `games` first."""
        found: dict[str, LeftGame] = {}
        for match_id, states in self._left.items():
            if self.has_ended(match_id):
                continue
            for left in states:
                ended_season = earliest(left.ended_season, self.season_at(left.line.number))
                found[match_id] = left._replace(ended_season=ended_season).joined(found.get(match_id))
        return found

    def has_ended(self, match_id: str) -> bool:
        """Whether one of the `games` was played under this id."""
        return match_id in self._ended or match_id in self.first_ids

    def season_at(self, line_number: int) -> int | None:
        """Return the season in which a line was written, or None for the present one."""
        index = bisect_right(self._season_ends, line_number, key=lambda end: end.line_number)
        return self._season_ends[index].season if index < len(self._season_ends) else None

    def _note_left(self, line: StoredLine) -> None:
        if left := LeftGame.of(line):
            states = [*self._left.get(left.id, ()), left]
            furthest = max(state.extent.moves for state in states)
            self._left[left.id] = [state for state in states if state.extent.moves == furthest]

    def _follow_season_and_names(self, line: StoredLine) -> None:
        season = self._state.season
        since = self._state.since
        if line.kind == "head":
            self._state = JournalState.from_head(line.data)
        elif line.kind in ("season", "reopen", "rename", "hide", "name"):
            self._state.apply(line)
        if self._state.since > since:
            self._season_ends.append(_SeasonEnd(line.number, season))
        elif self._state.since < since:
            del self._season_ends[-1:]
        if line.kind == "reopen":
            self.reopened.add(str(line.data["id"]))
        if line.kind in ("head", "rename", "hide"):
            self._count_decisions()

    def _take_in(self, line: StoredLine) -> None:
        if line.kind == "head":
            self.counted.update(self._state.previous.split(), map(fingerprint, self._state.ids))
            self.restored = self._state.restored or self.restored
            if line.number == 1:
                self.inherited = OldTotals.from_head(line.data)._replace(games=0, last=None)
            return
        data = line.data
        if line.kind == "name":
            self._decide(data["what"], unified(str(data["key"])), data["value"], int(data["changes"]))
        elif line.kind == "correct":
            self.corrections.setdefault(checked(data["game"])["id"], []).append(line)
        elif line.kind == "restored":
            self.restored = data
        elif line.kind == "close":
            self._moved_to |= dict.fromkeys(data["ids"], int(data["season"]))
        elif line.kind == "spell":
            self.spellings |= {key_of(name): name for name in data["names"]}
        elif "share" in data:
            self.shared.add(str(data["share"]))
            if line.kind == "avatar":
                self.avatars.apply(data)

    def _count_decisions(self) -> None:
        """Compare the names with the decisions so far, and count one more change for each that differs."""
        names = self._state.names
        now: dict[tuple[str, str], str | bool] = {
            (what, key): False for what, key in self.decisions if what == "hidden"
        }
        now |= {("hidden", key): True for key in names.hidden}
        now |= {("renamed", key): name for key, name in names.renamed.items()}
        for (what, key), value in now.items():
            before = self.decisions.get((what, key), NameDecision())
            if before.value != value:
                self._decide(what, key, value, before.changes + 1)

    def _decide(self, what: str, key: str, value: str | bool, changes: int) -> None:
        if what in ("hidden", "renamed"):
            self.decisions[what, key] = NameDecision.of(what, key, value, changes)


def earliest(*seasons: int | None) -> int | None:
    """Return the earliest of these ended seasons. None stands for the present one, which is the latest."""
    return min((int(season) for season in seasons if season is not None), default=None)
