"""What the journal says about the daily challenge: the box's present day, and each day's first tries.

Which of a name's two first tries counts does not depend on the order of their lines, so merged boxes agree.
"""

from collections.abc import Callable
from typing import NamedTuple

from kiosk.game import name_key
from kiosk.storage.disk.lines import Data

MAX_TRIES = 300  # In one day. There is a limit because each volume's head repeats them.
UNDATED = "#"  # Begins the id of a day whose date was not known. Any other id is a date, and sorts after it.

_OTHER_LISTS = 2  # How many other days' tries are kept beside today's, in case the clock was wrong.

# By id. A day has the `date` on which it was opened here, if it was, and its `tries` and their `details` by name key.
# The details stand apart because format 2 has none, and an update that is undone must still read the tries.
Days = dict[str, Data]


class Day(NamedTuple):
    """A day of the challenge on this box, and how long it has run."""

    id: str  # The cards follow from it.
    date: str  # Empty while it is not known.
    boot: str  # The id of the boot in which it was last noted.
    uptime: float  # The seconds since that boot.
    age: float  # For how many seconds of it the box had been on by then.
    boots: int = 1  # The number of boots that it has lasted through.


class FirstTry(NamedTuple):
    """A name's first try at a day's challenge, which is the only one that counts."""

    began: int  # Only the order matters.
    name: str
    points: int | None = None  # None unless it was played to the end.
    given_away: int | None = None  # The score. None until it has been judged, and in a try from format 2.
    moves: str | None = None  # Everybody's moves so far, kept until the try has its score. Format 2 has none.


class ChallengeBook:
    """The challenge's part of `JournalState`. Its values are replaced and never changed, so copies can share them."""

    def __init__(self) -> None:
        self.challenge_day: Data = {}  # The fields of a `Day`.
        self.challenges: Days = {}

    def apply(self, kind: str, data: Data) -> None:
        """Take in a `day` or `try` line."""
        if kind == "day":
            self.challenge_day = {field: data[field] for field in Day._fields}
        days = _with_day(self.challenges, data) if kind == "day" else _with_try(self.challenges, data)
        self.challenges = _still_wanted(days, self.challenge_day.get("id"))

    def names(self) -> list[str]:
        """Return the name of everybody whose try is kept."""
        return [first.name for day in self.challenges.values() for first in _tries(day).values()]

    def id_played_on(self, date: str) -> str | None:
        """Return the id of a day with this date on which somebody has played, if one is kept."""
        played = {id: day for id, day in self.challenges.items() if day.get("tries")}
        opened_here = (id for id, day in played.items() if day.get("date") == date)
        return next(opened_here, date if date in played else None)


def _with_day(days: Days, data: Data) -> Days:
    """Put the day last, so that the days which were opened here are in the order of their use."""
    day = days.get(data["id"], {})
    others = {id: other for id, other in days.items() if id != data["id"]}
    return others | {data["id"]: day | {"date": day.get("date") or data["date"]}}


def _with_try(days: Days, data: Data) -> Days:
    """Return the days with a `try` line taken in. A new name is left out if the day is full."""
    day = days.get(data["daily"], {})
    key = name_key(data["name"])
    tries = day.get("tries", {})
    if key not in tries and len(tries) >= MAX_TRIES:
        return days
    first = FirstTry(
        began=int(data["began"]),
        name=data["name"],
        points=int(data["points"]) if "points" in data else None,
        given_away=int(data["given_away"]) if "given_away" in data else None,
        moves=str(data["moves"]) if "moves" in data else None,
    )
    if key in tries:
        first = min(_try_of(day, key), first, key=_precedence)
    changed = {
        "tries": tries | {key: [first.began, first.name, first.points]},
        "details": day.get("details", {}) | {key: [first.given_away, first.moves]},
    }
    return days | {data["daily"]: day | changed}


def _still_wanted(days: Days, today: str | None) -> Days:
    """Keep today, the last lists that were opened here, and those of the latest dates, which a merge may bring."""
    others = [id for id, day in days.items() if id != today and day.get("tries")]
    opened_here = [id for id in others if "date" in days[id]]
    dated = sorted(id for id in others if not id.startswith(UNDATED))
    wanted = {today, *opened_here[-_OTHER_LISTS:], *dated[-_OTHER_LISTS:]}
    return {id: day for id, day in days.items() if id in wanted}


def _try_of(day: Data, key: str) -> FirstTry:
    return FirstTry(*day["tries"][key], *day.get("details", {}).get(key, ()))


def _tries(day: Data) -> dict[str, FirstTry]:
    return {key: _try_of(day, key) for key in day.get("tries", {})}


def first_tries(day: Data, new_name: Callable[[str], str]) -> dict[str, FirstTry]:
    """Return the tries by name key, oldest first. Names that the owner has joined keep the earliest of theirs."""
    firsts: dict[str, FirstTry] = {}
    for first in sorted(_tries(day).values(), key=_precedence):
        name = new_name(first.name)
        firsts.setdefault(name_key(name), first._replace(name=name))
    return firsts


def _precedence(first: FirstTry) -> tuple[object, ...]:
    """Return a key that sorts the earlier try first and, of two records of one try, the one that came further."""
    moves = first.moves or ""
    progress = (first.given_away is None, first.points is None, first.moves is None, -len(moves))
    return first.began, progress, first.given_away or 0, first.points or 0, moves, first.name
