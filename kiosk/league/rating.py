"""Ratings: the figures that best explain every lead in every game. The method is in docs/ratings.md.

Games are only ever added up, in whole numbers, so their order cannot matter.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from operator import mul
from typing import NamedTuple

from kiosk.game.match import Level

START = 1000  # Of a newcomer, of every guest with no name, and of `novice`.
PROVISIONAL_GAMES = 5  # With fewer rated games than this, a rating is provisional.
_PER_POINT = 4  # Rating, for each absolute point a classic game that a player makes against two equal opponents.

# Each level's mark is the one below, plus its points a game against two of that level in docs/opponents.md.
MARKS = {Level.NOVICE: START}
MARKS[Level.STEADY] = MARKS[Level.NOVICE] + _PER_POINT * 91
MARKS[Level.EXPERT] = MARKS[Level.STEADY] + _PER_POINT * 79
MARKS[Level.MASTER] = MARKS[Level.EXPERT] + _PER_POINT * 19

_CLASSIC_TRICKS = 72
_PER_LEAD = 2 * _PER_POINT * _CLASSIC_TRICKS  # A lead of one relative point over both others is two absolute ones.
_LONGEST_LEAD = 2  # Relative points a trick. Beyond it a game is luck, or made up.
_SHARES = 60  # A trick's weight, which can be split evenly among up to five opponents.
_START_WEIGHT = 3 * _CLASSIC_TRICKS * _SHARES  # Everybody begins as if with three games played at START.
_PRECISION = 0.001

Side = str | int  # A person's key, or the fixed mark of a seat that is not being rated.


class Contest(NamedTuple):
    """All that the rating needs to know of a game."""

    sides: Sequence[Side]
    points: Sequence[int]  # Relative, by seat.
    tricks: int


class Leads:
    """The leads of each person over each opponent, added up game by game."""

    def __init__(self, contests: Iterable[Contest] = ()) -> None:
        self._weights: dict[str, dict[Side, int]] = defaultdict(lambda: defaultdict(int))  # By person and opponent.
        self._leads: dict[str, int] = defaultdict(int)
        for contest in contests:
            self.add(contest)

    def add(self, contest: Contest) -> None:
        for person, other, weight, lead in _meetings(contest):
            self._weights[person][other] += weight
            self._leads[person] += lead

    def ratings(self) -> dict[str, float]:
        """Return each person's rating: the weighted mean of START, and of each opponent's rating plus the lead."""
        people = sorted(self._weights)
        number: dict[Side, int] = {person: index for index, person in enumerate(people)}
        own = []
        pull = []
        rows = []
        for person in people:
            weights = self._weights[person]
            marks = sum(weight * (other - START) for other, weight in weights.items() if isinstance(other, int))
            met = sorted(other for other in weights if isinstance(other, str))
            own.append(sum(weights.values()) + _START_WEIGHT)
            pull.append(self._leads[person] + marks)  # Away from START, by all but the other people's ratings.
            rows.append(([number[other] for other in met], [weights[other] for other in met]))

        def product(x: list[float]) -> list[float]:
            others = (sum(map(mul, row, map(x.__getitem__, columns))) for columns, row in rows)
            return [weight * value - rest for weight, value, rest in zip(own, x, others, strict=True)]

        return {person: START + gain for person, gain in zip(people, _solve(product, own, pull), strict=True)}


def ratings(contests: Iterable[Contest]) -> dict[str, float]:
    return Leads(contests).ratings()


def curve(person: str, contests: Iterable[Contest], today: Mapping[str, float]) -> Iterator[float]:
    """The person's rating after each game, taking the opponents as they are rated today. It ends on today's."""
    total = _START_WEIGHT
    pull = float(_START_WEIGHT * START)
    for contest in contests:
        for _person, other, weight, lead in _meetings(contest, only=person):
            total += weight
            pull += lead + weight * (today[other] if isinstance(other, str) else other)
        yield pull / total


def _meetings(contest: Contest, only: str | None = None) -> Iterator[tuple[str, Side, int, int]]:
    """Each person with each opponent: the meeting's weight, and the lead in rating, times that weight."""
    sides, points, tricks = contest
    share = _SHARES // max(len(sides) - 1, 1)
    longest = _LONGEST_LEAD * tricks
    for person, ours in zip(sides, points, strict=True):
        if isinstance(person, str) and only in (None, person):
            for other, theirs in zip(sides, points, strict=True):
                if other != person:  # The owner can join two names that sat at one table.
                    yield person, other, share * tricks, share * _PER_LEAD * max(-longest, min(ours - theirs, longest))


def _solve(product: Callable[[list[float]], list[float]], diagonal: list[int], wanted: Sequence[float]) -> list[float]:
    """Find the x whose product is `wanted`, by conjugate gradients. numpy stays out of the process that draws."""
    x = [0.0] * len(wanted)
    lacking = list(wanted)
    direction = [0.0] * len(wanted)
    before = 1.0
    while max(map(abs, lacking), default=0) > _PRECISION * _START_WEIGHT:
        scaled = [lack / weight for lack, weight in zip(lacking, diagonal, strict=True)]
        size = sum(map(mul, lacking, scaled))
        direction = _moved(scaled, direction, size / before)
        before = size
        effect = product(direction)
        step = size / sum(map(mul, direction, effect))
        x = _moved(x, direction, step)
        lacking = _moved(lacking, effect, -step)
    return x


def _moved(start: list[float], direction: list[float], step: float) -> list[float]:
    return [value + step * change for value, change in zip(start, direction, strict=True)]
