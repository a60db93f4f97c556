"""What the journal says about the daily challenge: the box's present day, and each day's par and first tries.

Of two pars, or two first tries of one name, the same one stands whichever came first. So merged boxes agree.
"""

from collections.abc import Callable
from typing import NamedTuple

from kiosk.game import name_key
from kiosk.storage.disk.lines import Data

MAX_TRIES = 300  # A day's, since each volume's head repeats them.
UNDATED = "#"  # Begins the id of a day whose date was not known. Any other id is a date, and sorts after it.

Days = dict[str, Data]  # By id: `par` and `tries`. Replaced, never changed in place.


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


class ChallengeBook:
    """The challenge's part of `JournalState`. Its values are replaced and never changed, so copies can share them."""

    def __init__(self) -> None:
        self.challenge_day: Data = {}  # The fields of a `Day`.
        self.challenges: Days = {}

    def apply(self, kind: str, data: Data) -> None:
        """Take in a `day`, `par` or `try` line."""
        if kind == "day":
            self.challenge_day = {field: data[field] for field in Day._fields}
        else:
            days = _with_par(self.challenges, data) if kind == "par" else _with_try(self.challenges, data)
            self.challenges = _still_wanted(days, self.challenge_day.get("id"))

    def names(self) -> list[str]:
        """Return the name of everybody whose try is kept."""
        return [FirstTry(*first).name for day in self.challenges.values() for first in day.get("tries", {}).values()]


def _with_par(days: Days, data: Data) -> Days:
    day = days.get(data["daily"], {})
    return days | {data["daily"]: day | {"par": max(day.get("par", []), [int(points) for points in data["points"]])}}


def _with_try(days: Days, data: Data) -> Days:
    day = days.get(data["daily"], {})
    key = name_key(data["name"])
    tries = day.get("tries", {})
    if key not in tries and len(tries) >= MAX_TRIES:
        return days
    new = FirstTry(int(data["began"]), data["name"], int(data["points"]) if "points" in data else None)
    first = min(FirstTry(*tries.get(key, new)), new, key=_precedence)
    return days | {data["daily"]: day | {"tries": tries | {key: list(first)}}}


def _still_wanted(days: Days, today: str | None) -> Days:
    """Keep the box's own day, and the latest date, which a merge may bring before anybody here has opened it."""
    return {id: day for id, day in days.items() if id == today or (id == max(days) and not id.startswith(UNDATED))}


def first_tries(day: Data, new_name: Callable[[str], str]) -> dict[str, FirstTry]:
    """Return the tries by name key, oldest first. Names that the owner has joined keep the earliest of theirs."""
    firsts: dict[str, FirstTry] = {}
    for first in sorted(map(FirstTry._make, day.get("tries", {}).values()), key=_precedence):
        name = new_name(first.name)
        firsts.setdefault(name_key(name), first._replace(name=name))
    return firsts


def _precedence(first: FirstTry) -> tuple[int, bool, int, str]:
    return first.began, first.points is None, first.points or 0, first.name
