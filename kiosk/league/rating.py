"""Works out the ratings that best explain the scores of all the games. The method is in docs/ratings.md.

A lead is here the points by which one player finished ahead of another, and not the first card of a trick.
A mark is the fixed rating of a level of computer player.
Games are only ever added up, in whole numbers, so their order cannot matter.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, chain
from operator import mul, sub, truediv
from typing import NamedTuple

from kiosk.game.match import Level

START = 1000  # Of a newcomer, of every guest with no name, and of `novice`.
PROVISIONAL_GAMES = 5  # With fewer rated games than this, a rating is provisional.

# What each level makes a game against a table of the level below. The figures are those of docs/opponents.md.
CLASSIC_LADDER = {Level.STEADY: 91, Level.EXPERT: 79, Level.MASTER: 19}  # Absolute points.
TRADITIONAL_LADDER = {Level.STEADY: 126, Level.EXPERT: 145, Level.MASTER: 48}  # The lead over the others' mean.
_CLASSIC_TRICKS = 72
_TRADITIONAL_TRICKS = 252
_PER_POINT = 4  # Rating, for each absolute point a classic game that a player makes against two equal opponents.
_STEPS = {level: _PER_POINT * points for level, points in CLASSIC_LADDER.items()}

MARKS = dict(zip(Level, accumulate(_STEPS.values(), initial=START), strict=True))

# The rating that a lead of one relative point a trick is worth. Over two opponents, that is two absolute points.
_CLASSIC_SCALE = 2 * _PER_POINT * _CLASSIC_TRICKS
# In the traditional game it is the scale on which its ladder is as high as the classic one.
_TRADITIONAL_SCALE = round(
    _TRADITIONAL_TRICKS * sum(_STEPS[level] for level in TRADITIONAL_LADDER) / sum(TRADITIONAL_LADDER.values())
)
_LONGEST_LEAD = 2  # Relative points a trick. Beyond it a game is luck, or made up.
_SHARES = 60  # A trick's weight, which can be split evenly among up to five opponents.
_START_WEIGHT = 3 * _CLASSIC_TRICKS * _SHARES  # Everybody begins as if with three games played at START.
_PRECISION = 0.01

Side = str | int | None  # A person's key, a computer player's mark, or None for a guest with no name.


class Contest(NamedTuple):
    """A contest is all that the rating needs to know of a game, or of a part of one."""

    sides: Sequence[Side]
    points: Sequence[int]  # Relative, by seat.
    tricks: int
    other_tricks: int = 0  # Those in the rest of the game, if this is a part.
    traditional: bool = False


class _Account:
    """One person's meetings with opponents, added up. Those with nameless guests are kept apart."""

    def __init__(self) -> None:
        self.rivals: dict[str, int] = {}  # The weight of the meetings with each named person.
        self.weight = _START_WEIGHT
        self.leads = 0  # The sum of each meeting's weight times its lead. A computer player's mark over START is added.
        self.nameless_weight = 0
        self.nameless_leads = 0

    def copy(self) -> "_Account":
        twin = _Account()
        vars(twin).update(vars(self))
        twin.rivals = self.rivals.copy()
        return twin

    def add(self, other: Side, weight: int, lead: int) -> None:
        """Add a meeting. `lead` has been multiplied by `weight` already, and both are negative to take one off."""
        if other is None:
            self.nameless_weight += weight
            self.nameless_leads += lead
            return
        self.weight += weight
        self.leads += lead
        if isinstance(other, int):
            self.leads += weight * (other - START)
        elif together := self.rivals.pop(other, 0) + weight:
            self.rivals[other] = together

    def rating(self, gain: float) -> float:
        """Return the rating. `gain` is how far it is above START without nameless guests, who can only lower it."""
        with_nameless = (gain * self.weight + self.nameless_leads) / (self.weight + self.nameless_weight)
        return START + min(gain, with_nameless)


class Leads:
    """The leads of each person over each opponent. It never changes: `changed` makes another."""

    def __init__(self) -> None:
        self._accounts: dict[str, _Account] = {}

    def changed(self, added: Iterable[Contest], removed: Iterable[Contest] = ()) -> "Leads":
        touched: dict[str, _Account] = {}
        for sign, contests in ((1, added), (-1, removed)):
            for contest in contests:
                for person, other, weight, lead in _meetings(contest):
                    if person not in touched:
                        touched[person] = self._accounts[person].copy() if person in self._accounts else _Account()
                    touched[person].add(other, sign * weight, sign * lead)
        for account in touched.values():
            account.rivals = dict(sorted(account.rivals.items()))  # Sums of floats depend on their order.
        leads = Leads()
        leads._accounts = self._accounts | touched
        return leads

    def ratings(self) -> dict[str, float]:
        """Return each person's rating: the weighted mean of START, and of each opponent's rating plus the lead."""
        people = sorted(self._accounts)
        accounts = [self._accounts[person] for person in people]
        own_weights = [one.weight for one in accounts]
        # Everybody's rivals are in one flat list, which is far faster to go through than many short ones.
        # `bounds` says where each person's part of it begins.
        number_of = {person: number for number, person in enumerate(people)}
        rivals = list(map(number_of.__getitem__, chain.from_iterable(one.rivals for one in accounts)))
        weights = list(chain.from_iterable(one.rivals.values() for one in accounts))
        bounds = list(accumulate((len(one.rivals) for one in accounts), initial=0))

        def product(gains: list[float]) -> list[float]:
            """Return each person's gain times their weight, less the weighted sum of their rivals' gains."""
            running = list(accumulate(map(mul, weights, map(gains.__getitem__, rivals)), initial=0.0))
            at_bounds = list(map(running.__getitem__, bounds))
            from_rivals = map(sub, at_bounds[1:], at_bounds)
            return list(map(sub, map(mul, own_weights, gains), from_rivals))

        gains = _solve(product, own_weights, [one.leads for one in accounts])
        return {person: one.rating(gain) for person, one, gain in zip(people, accounts, gains, strict=True)}


def curve(person: str, games: Iterable[Iterable[Contest]], today: Mapping[str, float]) -> Iterator[float]:
    """Give the person's rating after each game, taking the opponents as they are rated today."""
    account = _Account()
    for contests in games:
        for contest in contests:
            for _person, other, weight, lead in _meetings(contest, only=person):
                account.add(round(today[other]) if isinstance(other, str) else other, weight, lead)
        yield account.rating(account.leads / account.weight)


def _meetings(contest: Contest, only: str | None = None) -> Iterator[tuple[str, Side, int, int]]:
    """Give each person with each opponent, the meeting's weight, and the lead in rating times that weight."""
    share = _SHARES // max(len(contest.sides) - 1, 1)
    weight = share * contest.tricks
    worth = share * (_TRADITIONAL_SCALE if contest.traditional else _CLASSIC_SCALE)
    longest = _LONGEST_LEAD * (contest.tricks + contest.other_tricks)
    seats = list(zip(contest.sides, contest.points, strict=True))
    for person, ours in seats:
        if isinstance(person, str) and only in (None, person):
            for other, theirs in seats:
                if other != person:  # The owner can join two names that sat at one table.
                    yield person, other, weight, worth * max(-longest, min(ours - theirs, longest))


def _solve(product: Callable[[list[float]], list[float]], diagonal: list[int], wanted: Sequence[float]) -> list[float]:
    """Find the x whose product is `wanted`, by conjugate gradients. numpy stays out of the process that draws."""
    x = [0.0] * len(wanted)
    residual = list(wanted)
    direction = [0.0] * len(wanted)
    previous_size = 1.0
    while max(map(abs, residual), default=0) > _PRECISION * _START_WEIGHT:
        scaled = list(map(truediv, residual, diagonal))
        size = sum(map(mul, residual, scaled))
        direction = _moved(scaled, direction, size / previous_size)
        previous_size = size
        effect = product(direction)
        step = size / sum(map(mul, direction, effect))
        x = _moved(x, direction, step)
        residual = _moved(residual, effect, -step)
    return x


def _moved(start: list[float], direction: list[float], step: float) -> list[float]:
    return [value + step * change for value, change in zip(start, direction, strict=True)]
