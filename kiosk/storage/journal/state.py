"""All that the journal's lines add up to. It heads every volume, so only the newest one is read at the start.

The totals grow with the guests' names, and are left out of heads: see `totals.py`.
"""

from collections.abc import Mapping
from copy import copy
from functools import lru_cache
from types import NoneType
from typing import Any

from kiosk.game import Mark, name_key
from kiosk.game.match import UNRANKED
from kiosk.spelling import unified
from kiosk.storage.disk.lines import FORMAT, MALFORMED, Data, StoredLine, line_of
from kiosk.storage.journal.boards import board_of_stored
from kiosk.storage.journal.challenges import Day, Days, still_wanted, with_par, with_try
from kiosk.storage.journal.codec import checked
from kiosk.storage.journal.unfinished import COUNTED
from kiosk.storage.reports import Identity, Missing

MAX_ASIDE = 12
MAX_RECENT_NAMES = 12
MAX_DAYS = 732
REMEMBERED_IDS = 64
NAME_KEYS = 2  # The rule by which a head's names are keyed. The first told look-alikes apart, and is not stated.

Row = list[int]  # Games, wins, best game, sum of scores, bids made, bids.
Board = dict[str, Row]  # By name key.

# The keys of a head, each an attribute of `JournalState`. One that is absent keeps its default; an unknown one is kept.
_HEAD: dict[str, tuple[type, ...]] = {
    **dict.fromkeys(("count", "last_season", "season", "since", "found", "recounts"), (int,)),
    **dict.fromkeys(("ids", "elsewhere", "hidden", "recent_names", "shelf"), (list,)),
    **dict.fromkeys(("renamed", "days", "cleared", "preferences", "identity", "restored"), (dict,)),
    **dict.fromkeys(("acknowledged", "challenge_day", "challenges"), (dict,)),
    "previous": (str,),
    "last": (dict, NoneType),
    "uncounted": (bool,),
}
_TOTALS: dict[str, tuple[type, ...]] = dict.fromkeys(("boards", "names", "corrections", "avatars"), (dict,))

key_of = lru_cache(maxsize=512)(name_key)


class JournalState:
    """Rows, games and lists in here are replaced, never changed in place, so that copies can share them."""

    def __init__(self) -> None:
        self.count = 0  # Finished games, the missing ones too.
        self.ids: list[str] = []  # Of the newest of them.
        self.elsewhere: list[str] = []  # The endings that a merge has brought of games that were unfinished here.
        # The last game can still be amended, so it joins the totals only when the next one ends.
        self.last: Data | None = None
        self.last_season = 1
        self.season = 1
        self.since = 1  # The number that this season began with. A merge can raise `season` without ending it.
        self.renamed: dict[str, str] = {}  # By name key.
        self.hidden: list[str] = []  # Name keys, after renaming.
        self.recent_names: list[str] = []
        self.days: dict[str, int] = {}
        self.shelf: list[Data] = []  # Newest first.
        self.cleared: dict[str, int] = {}  # By table: the line at which its game last left it.
        self.preferences: dict[str, Any] = {}
        self.identity: dict[str, str] = {}
        self.restored: Data = {}  # What is needed to undo the restore that made this set.
        self.previous = ""  # The `fingerprints` of the volume before the newest.
        self.acknowledged: dict[str, int] = {}  # By volume: the games that the owner knows to be unreadable.
        self.found = 0  # Unreadable games that a merge has brought back.
        self.uncounted = False
        self.recounts = 0  # Lines that changed the past. Totals from before one of them are of no use.
        self.challenge_day: Data = {}  # The fields of a `Day`.
        self.challenges: Days = {}
        self._unknown: Data = {}

        self.has_totals = True  # If not, the four below are incomplete.
        self.boards: dict[str, Board] = {}  # This season's, by the names of `boards.py`.
        self.names: dict[str, str] = {}  # Each name key's first spelling.
        self.corrections: dict[str, str] = {}  # The JSON of each corrected game's last `correct` line, by id.
        self.avatars: dict[str, list[Any]] = {}  # By name key: how often one was chosen, and the last.

    @staticmethod
    def from_head(head: Data) -> "JournalState":
        ledger, schema = JournalState(), _HEAD | _TOTALS
        for key, value in ({"since": head.get("season", 1)} | head).items():
            if key in schema:
                if type(value) not in schema[key]:
                    raise TypeError(key)
                setattr(ledger, key, value)
            elif key not in ("format", "name_keys"):
                ledger._unknown[key] = value
        ledger.has_totals = "boards" in head
        if "name_keys" not in head:
            ledger.join_lookalikes()
        return ledger

    def join_lookalikes(self) -> None:
        """Bring keys of the first rule up to date. An invisible name joins the unnamed, who are never hidden."""
        # Where look-alikes were renamed differently the last stands, and so all boxes choose the same one.
        renamings = sorted((key_of(new) != unified(key), new, unified(key)) for key, new in self.renamed.items())
        self.renamed = {key: new for _active, new, key in renamings if key}
        self.hidden = list(dict.fromkeys(filter(None, map(unified, self.hidden))))
        keys = {key: unified(key) for key in self.names}
        names, self.names = self.names, {}
        for key, name in names.items():
            self.names.setdefault(keys[key], name)
        for rules, board in self.boards.items():
            rows = self.boards[rules] = {}
            for old, row in board.items():
                key = keys.get(old) or unified(old)
                rows[key] = joined(rows.get(key), row)

    def head(self, totals: bool = True) -> Data:
        """Before the first game the totals are always there: they are empty, or all that is left of a lost folder."""
        keys = _HEAD | _TOTALS if self.has_totals and (totals or not self.count) else _HEAD
        return {"format": FORMAT, "name_keys": NAME_KEYS, **self._unknown, **{key: getattr(self, key) for key in keys}}

    def copy(self) -> "JournalState":
        twin = copy(self)
        for key in _HEAD | _TOTALS:
            setattr(twin, key, copy(getattr(self, key)))
        twin.boards = {rules: board.copy() for rules, board in self.boards.items()}
        return twin

    def settled(self) -> "JournalState":
        """A copy with the last game counted in."""
        twin = self.copy()
        twin.settle()
        return twin

    def take_totals(self, other: "JournalState") -> None:
        """From a ledger of the same moment, which is used up. They disagree only if lines have been lost."""
        if self.last is None or other.last is None or self.last["id"] != other.last["id"]:
            other.settle()
            self.last = None
        self.boards = other.boards if other.since == self.since else {}
        self.names, self.corrections, self.avatars = other.names, other.corrections, other.avatars
        self.has_totals = other.has_totals and other.recounts == self.recounts

    def apply(self, line: StoredLine) -> bool:
        """Take a line in. False if it is a repeat, or means nothing to this version."""
        try:
            data = line.data
            if line.kind not in _KINDS:
                return "share" in data  # It belongs in the journal all the same.
            if _KINDS[line.kind](self, data) is False:
                return False
            if "left" in data:
                self.cleared[data["left"]] = line.number
        except MALFORMED:
            return False
        return True

    @property
    def box(self) -> Identity:
        return Identity(self.identity.get("id", ""), self.identity.get("name", ""))

    def missing(self, gaps: Mapping[str, int]) -> Missing:
        """Given the number of unreadable games in each volume."""
        games = max(sum(gaps.values()) - self.found, 0)
        known = all(gap <= self.acknowledged.get(name, 0) for name, gap in gaps.items())
        return Missing(games, not self.uncounted and (known or not games), self.uncounted)

    def shown_name(self, name: str) -> str:
        return "" if self.is_hidden(name) else self.new_name(name)

    def new_name(self, name: str) -> str:
        """After the owner's renaming, even if it is hidden. Two boxes' renamings can form a chain or a loop."""
        passed: list[str] = []
        while (new := self.renamed.get(key_of(name))) is not None:
            if new in passed:
                return min(passed[passed.index(new) :])
            passed.append(name := new)
        return name

    def is_hidden(self, name: str) -> bool:
        return bool(self.hidden) and key_of(self.new_name(name)) in self.hidden

    def settle(self) -> None:
        game, self.last = self.last, None
        if game is not None:
            self.add_to_totals(game, self.last_season >= self.since)

    def add_to_totals(self, game: Data, this_season: bool) -> None:
        ranked = this_season and UNRANKED.isdisjoint(game["marks"]) and not game.get("void")
        bids = (len(game["points"]) - str(game.get("bids")).count("-")) // len(game["players"])
        for (name, level, *_), total, made in zip(game["players"], game["totals"], game["made"], strict=True):
            if level is None:
                key = key_of(name)
                self.names.setdefault(key, name)
                if ranked:
                    row = [1, int(total == max(game["totals"])), total, total, made, bids]
                    board = self.boards.setdefault(board_of_stored(game), {})
                    board[key] = joined(board.get(key), row)

    def _game(self, data: Data) -> bool:
        game = checked(data["game"])
        if game["id"] in self.ids and "from" not in data:  # A merge knows better: that game may have gone missing.
            return False
        self.settle()
        self._unshelve(game["id"])
        self.count += 1
        self.found += bool(data.get("found"))
        if "from" not in data or "left" in data:  # Only a game from one of our tables can be saved again.
            self._remember(game["id"])
        if "elsewhere" in data:
            self.elsewhere = [*self.elsewhere[1 - REMEMBERED_IDS :], str(data["elsewhere"])]
        if "from" in data:
            self.add_to_totals(game, "closed" not in data)
        else:
            self.last, self.last_season = game, self.season
        if "time" in game and Mark.SIMULATED not in game["marks"]:
            day = game["time"][:10]
            self.days[day] = self.days.get(day, 0) + 1
            if len(self.days) > MAX_DAYS:
                del self.days[min(self.days)]
        return True

    def _remember(self, match_id: str) -> None:
        self.ids = [*self.ids[1 - REMEMBERED_IDS :], match_id]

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

    def _correct(self, data: Data) -> None:
        match_id = checked(data["game"])["id"]
        self.corrections[match_id] = line_of("correct", data).text
        if self.last and self.last["id"] == match_id:  # The correction would hide any later amendment.
            self.settle()
        self._forget_totals()

    def _recount(self, _data: Data) -> None:
        self.settle()
        self._forget_totals()

    def _forget_totals(self) -> None:
        self.recounts, self.has_totals = self.recounts + 1, False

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

    def _drop(self, data: Data) -> None:
        self._unshelve(data["game"]["id"])
        if data.get("why") == COUNTED:
            self._remember(data["game"]["id"])

    def _unshelve(self, match_id: str) -> None:
        self.shelf = [game for game in self.shelf if game["id"] != match_id]

    def _prefer(self, data: Data) -> None:
        self.preferences[data["key"]] = data["value"]
        if data["value"] is None:
            del self.preferences[data["key"]]

    def _note(self, data: Data) -> None:
        name, key = data["name"], key_of(data["name"])
        self.recent_names = [name, *(other for other in self.recent_names if key_of(other) != key)][:MAX_RECENT_NAMES]

    def _rename(self, data: Data) -> None:
        old, new = key_of(data["old"]), data["new"]
        if not old or not key_of(new):
            return
        followers = [key for key in self.renamed if key_of(self.new_name(key)) in (old, key_of(new))]
        self.renamed |= dict.fromkeys((*followers, old, key_of(new)), str(new))
        # A name that has been mended is fit to show. Joining a look-alike to a hidden name mends nothing.
        if old != key_of(new) or data["old"].casefold().replace("ё", "е") == new.casefold().replace("ё", "е"):
            self._set_hidden(old, False)

    def _hide(self, data: Data) -> None:
        self._set_hidden(key_of(self.new_name(data["name"])), data["hidden"])

    def _set_hidden(self, key: str, hidden: bool) -> None:
        self.hidden = [other for other in self.hidden if other != key] + ([key] if key and hidden else [])

    def _name(self, data: Data) -> None:
        key = unified(str(data["key"]))
        if data["what"] == "hidden":
            self._set_hidden(key, data["value"])
        elif data["what"] == "renamed" and key:
            self.renamed[key] = str(data["value"])

    def _spell(self, data: Data) -> None:
        self.names |= {key_of(name): name for name in data["names"]}

    def _avatar(self, data: Data) -> None:
        key, chosen = key_of(data["name"]), [int(data.get("changes", 1)), str(data["avatar"])]
        self.avatars[key] = max(self.avatars.get(key, chosen), chosen)

    def _day(self, data: Data) -> None:
        self.challenge_day = {field: data[field] for field in Day._fields}

    def _par(self, data: Data) -> None:
        self.challenges = still_wanted(with_par(self.challenges, data), self.challenge_day.get("id"))

    def _try(self, data: Data) -> None:
        self.challenges = still_wanted(with_try(self.challenges, data), self.challenge_day.get("id"))

    def _season(self, data: Data) -> bool:
        if data["season"] <= self.season:
            return False
        self.season = data["season"]
        if not data.get("continues"):
            self.since, self.boards = self.season, {}
        return True

    def _box(self, data: Data) -> None:
        self.identity |= data

    def _restored(self, data: Data) -> None:
        self.restored = data

    def _acknowledge(self, data: Data) -> None:
        self.acknowledged, self.uncounted = dict(data["games"]), False


_KINDS = {
    "game": JournalState._game,
    "lost": JournalState._lost,
    "amend": JournalState._amend,
    "correct": JournalState._correct,
    "close": JournalState._recount,
    "recount": JournalState._recount,
    "aside": JournalState._aside,
    "drop": JournalState._drop,
    "prefer": JournalState._prefer,
    "note": JournalState._note,
    "rename": JournalState._rename,
    "hide": JournalState._hide,
    "name": JournalState._name,
    "spell": JournalState._spell,
    "avatar": JournalState._avatar,
    "day": JournalState._day,
    "par": JournalState._par,
    "try": JournalState._try,
    "season": JournalState._season,
    "box": JournalState._box,
    "restored": JournalState._restored,
    "acknowledge": JournalState._acknowledge,
}


def joined(row: Row | None, other: Row) -> Row:
    if row is None:
        return other
    games, wins, best, total, made, bids = row
    return [games + other[0], wins + other[1], max(best, other[2]), total + other[3], made + other[4], bids + other[5]]
