"""What the journal's lines add up to. It heads every volume, so only the newest one is read at the start."""

from collections.abc import Mapping
from copy import copy
from types import NoneType
from typing import Any

from kiosk.game import Mark
from kiosk.storage.disk.lines import FORMAT, MALFORMED, Data, StoredLine
from kiosk.storage.journal.challenges import ChallengeBook
from kiosk.storage.journal.codec import checked
from kiosk.storage.journal.names import NameBook
from kiosk.storage.reports import Identity, Missing

MAX_ASIDE = 12  # The games on the `shelf`.
MAX_DAYS = 732  # The dates in `days`: two years.
REMEMBERED_IDS = 64  # The newest games' ids, by which a repeated line is recognised.
NAME_KEYS = 2  # The rule by which a head's names are keyed. The first told look-alikes apart, and is not stated.

# The `why` of a `drop` line.
CRASHED = "crashed"
DISCARDED = "discarded"
COUNTED = "counted"  # It has ended just as it did on another box, and a merge has brought that game already.

# The keys of a head, each an attribute of `JournalState` or of one of its parts.
# One that is absent keeps its default, and an unknown one is kept.
_HEAD: dict[str, tuple[type, ...]] = {
    **dict.fromkeys(("count", "last_season", "season", "since", "found", "recounts"), (int,)),
    **dict.fromkeys(("ids", "elsewhere", "hidden", "recent_names", "shelf"), (list,)),
    **dict.fromkeys(("renamed", "days", "cleared", "preferences", "identity", "restored"), (dict,)),
    **dict.fromkeys(("acknowledged", "season_end", "challenge_day", "challenges"), (dict,)),
    "previous": (str,),
    "last": (dict, NoneType),
    "uncounted": (bool,),
}
_NOT_KEPT = ("format", "name_keys", "boards", "names", "corrections", "avatars")  # See also `old_totals.py`.


class JournalState:
    """The counts, the season and the settings at one line of the journal. It does not grow with the games.

    The games and lists in here are replaced and never changed, so that copies can share them.
    """

    def __init__(self) -> None:
        self.names = NameBook()
        self.daily = ChallengeBook()
        self.count = 0  # Finished games, the missing ones too.
        self.ids: list[str] = []  # The ids of the newest of them.
        self.elsewhere: list[str] = []  # The endings that a merge has brought of games that were unfinished here.
        self.last: Data | None = None  # The game that finished last, for as long as it can be amended.
        self.last_season = 1  # The season in which it finished.
        self.season = 1
        self.since = 1  # The number that this season began with. A merge can raise `season` without ending it.
        self.season_end: Data = {}  # While it can be undone: its `id`, and the `season` and `since` before it.
        self.days: dict[str, int] = {}  # The number of games, by date.
        self.shelf: list[Data] = []  # The newest games that were put aside. It is kept only to be written in heads.
        self.cleared: dict[str, int] = {}  # By table: the line at which its game last left it.
        self.preferences: dict[str, Any] = {}
        self.identity: dict[str, str] = {}
        self.restored: Data = {}  # What is needed to undo the restore that made this set.
        self.previous = ""  # The `fingerprints` of the volume before the newest.
        self.acknowledged: dict[str, int] = {}  # By volume: the games that the owner knows to be unreadable.
        self.found = 0  # Unreadable games that a merge has brought back.
        self.uncounted = False  # The journal's end is lost, and nothing says how many games it held.
        self.recounts = 0  # The number of lines that have changed the past.
        self._unknown: Data = {}

    @staticmethod
    def from_head(head: Data) -> "JournalState":
        """Read the data of a `head` line. Raises one of `MALFORMED`."""
        state = JournalState()
        for key, value in ({"since": head.get("season", 1)} | head).items():
            if key in _HEAD:
                if type(value) not in _HEAD[key]:
                    raise TypeError(key)
                setattr(state._part_with(key), key, value)
            elif key not in _NOT_KEPT:
                state._unknown[key] = value
        if "name_keys" not in head:
            state.names.join_lookalikes()
        return state

    def head(self) -> Data:
        """Return the data of a `head` line."""
        known = {key: getattr(self._part_with(key), key) for key in _HEAD}
        return {"format": FORMAT, "name_keys": NAME_KEYS, **self._unknown, **known}

    def _part_with(self, key: str) -> object:
        """Return the object that has this key of a head as an attribute."""
        return next(part for part in (self.names, self.daily, self) if hasattr(part, key))

    def copy(self) -> "JournalState":
        twin = JournalState()
        vars(twin).update({field: copy(value) for field, value in vars(self).items()})
        return twin

    @property
    def box(self) -> Identity:
        return Identity(self.identity.get("id", ""), self.identity.get("name", ""))

    def missing(self, gaps: Mapping[str, int]) -> Missing:
        """Say how many games are missing, given the number of unreadable ones in each volume."""
        games = max(sum(gaps.values()) - self.found, 0)
        known = all(gap <= self.acknowledged.get(name, 0) for name, gap in gaps.items())
        acknowledged = not self.uncounted and (known or not games)
        return Missing(games, acknowledged, self.uncounted)

    def apply(self, line: StoredLine) -> bool:
        """Take a line in. Returns False if it is a repeat, or means nothing to this version."""
        try:
            data = line.data
            if not self._take_in(line.kind, data):
                return False
            if "left" in data:
                self.cleared[data["left"]] = line.number
        except MALFORMED:
            return False
        return True

    def _take_in(self, kind: str, data: Data) -> bool:
        if kind in _MAY_BE_REPEATS:
            return _MAY_BE_REPEATS[kind](self, data)
        match kind:
            case "note" | "rename" | "hide" | "name":
                self.names.apply(kind, data)
            case "day" | "try":
                self.daily.apply(kind, data)
            case "correct" | "close" | "recount":
                # A correction of the last game would hide any later amendment.
                if kind != "correct" or checked(data["game"])["id"] == (self.last or {}).get("id"):
                    self.last = None
                self.recounts += 1
                if kind == "close":
                    self.season_end = {}
            case "drop":
                self._drop(data)
            case "prefer" if data["value"] is None:
                self.preferences.pop(data["key"], None)
            case "prefer":
                self.preferences[data["key"]] = data["value"]
            case "box":
                self.identity |= data
            case "restored":
                self.restored = data
            case "acknowledge":
                self.acknowledged = dict(data["games"])
                self.uncounted = False
            case _:  # These change nothing here, but belong in the journal.
                return kind in ("spell", "avatar", "played") or "share" in data
        return True

    def _game(self, data: Data) -> bool:
        game = checked(data["game"])
        merged = "from" in data
        if game["id"] in self.ids and not merged:  # A merge may bring back a game that has gone missing.
            return False
        self._unshelve(game["id"])
        self.count += 1
        if data.get("found"):
            self.found += 1
        if not merged or "left" in data:  # Only a game from one of our tables can be saved again.
            self._remember(game["id"])
        if "elsewhere" in data:
            self.elsewhere = [*self.elsewhere, str(data["elsewhere"])][-REMEMBERED_IDS:]
        self.last = None if merged else game
        self.last_season = self.season
        self.season_end = {}
        if "time" in game and Mark.SIMULATED not in game["marks"]:
            day = game["time"][: len("YYYY-MM-DD")]
            self.days[day] = self.days.get(day, 0) + 1
            if len(self.days) > MAX_DAYS:
                del self.days[min(self.days)]
        return True

    def _lost(self, data: Data) -> bool:
        if data["id"] in self.ids:
            return False
        self.count += data["games"]
        self._remember(data["id"])
        return True

    def _amend(self, data: Data) -> bool:
        game = checked(data["game"])
        if self.last is None or self.last["id"] != game["id"] or self.last == game:
            return False
        self.last = game
        return True

    def _aside(self, data: Data) -> bool:
        game = data["game"]
        if game["id"] in self.ids:
            return False
        self._unshelve(game["id"])
        # The game that takes its place on the table needs no room on the shelf.
        waiting = [other for other in self.shelf if other["id"] != data.get("for")]
        overflow = waiting[MAX_ASIDE - 1 :]
        self.shelf = [game, *(other for other in self.shelf if other not in overflow)]
        return True

    def _season(self, data: Data) -> bool:
        if data["season"] <= self.season:
            return False
        self.season_end = {"id": data["id"], "season": self.season, "since": self.since} if "id" in data else {}
        self.season = data["season"]
        if not data.get("continues"):
            self.since = self.season
        return True

    def _reopen(self, data: Data) -> bool:
        if data["id"] != self.season_end.get("id"):
            return False
        self.season = self.season_end["season"]
        self.since = self.season_end["since"]
        self.season_end = {}
        return True

    def _drop(self, data: Data) -> None:
        self._unshelve(data["game"]["id"])
        if data.get("why") == COUNTED:
            self._remember(data["game"]["id"])

    def _remember(self, match_id: str) -> None:
        self.ids = [*self.ids, match_id][-REMEMBERED_IDS:]

    def _unshelve(self, match_id: str) -> None:
        self.shelf = [game for game in self.shelf if game["id"] != match_id]


# Each of these returns False for a line that has been taken in before.
_MAY_BE_REPEATS = {
    "game": JournalState._game,
    "lost": JournalState._lost,
    "amend": JournalState._amend,
    "aside": JournalState._aside,
    "season": JournalState._season,
    "reopen": JournalState._reopen,
}
