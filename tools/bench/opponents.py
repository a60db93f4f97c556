"""Plays each level briefly against the one below, and times its moves. docs/opponents.md has the long runs."""

from collections.abc import Iterator
from functools import partial

from kiosk.bots import arena, choose
from kiosk.game import CLASSIC, TRADITIONAL, Level, Rules
from tools.bench.row import Row

_MEAN_MS = 30
_WORST_MS = 120


def measure() -> Iterator[Row]:
    yield from _ladder("classic", CLASSIC, rounds=20, rounds_of_master=4)
    yield from _ladder("traditional", TRADITIONAL, rounds=3, rounds_of_master=2)


def _ladder(game: str, rules: Rules, rounds: int, rounds_of_master: int) -> Iterator[Row]:
    steady = _match(Level.STEADY, Level.NOVICE, rules, rounds)
    expert = _match(Level.EXPERT, Level.STEADY, rules, rounds)
    master = _match(Level.MASTER, Level.EXPERT, rules, rounds_of_master)
    for title, result in (("steady v novice", steady), ("expert v steady", expert), ("master v expert", master)):
        yield Row(f"{game}: {title}, ± {result.margin:.0f}", result.points, "points a game")
    yield Row(f"{game}: a move of expert, mean", expert.mean_ms, "ms of CPU")
    yield Row(f"{game}: a move of master, mean", master.mean_ms, "ms of CPU", goal=_MEAN_MS)
    yield Row(f"{game}: a move of master, slowest", master.max_ms, "ms of CPU", goal=_WORST_MS)


def _match(level: Level, below: Level, rules: Rules, rounds: int) -> arena.MatchResult:
    candidate = partial(choose, level=level, seed=0)
    opponent = partial(choose, level=below, seed=0)
    return arena.standing(list(arena.rounds(candidate, opponent, rules, rounds, "bench")))
