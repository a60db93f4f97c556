"""Plays each level briefly against the one below, and times its moves. docs/opponents.md has the long runs."""

from collections.abc import Iterator
from functools import partial

from kiosk.bots import arena, choose
from kiosk.game import CLASSIC, Level
from tools.bench.row import Row

# Each step names a level, the level that it plays against, and the number of rounds.
_LADDER = ((Level.STEADY, Level.NOVICE, 20), (Level.EXPERT, Level.STEADY, 20), (Level.MASTER, Level.EXPERT, 4))
_MEAN_MS = 30
_WORST_MS = 120


def measure() -> Iterator[Row]:
    standings = {}
    for level, below, rounds in _LADDER:
        candidate, opponent = (partial(choose, level=one, seed=0) for one in (level, below))
        standing = standings[level] = arena.standing(list(arena.rounds(candidate, opponent, CLASSIC, rounds, "bench")))
        yield Row(f"{level} against two of {below}, ± {standing.margin:.0f}", standing.points, "points a game")
    yield Row("a move of expert, mean", standings[Level.EXPERT].mean_ms, "ms of CPU")
    yield Row("a move of master, mean", standings[Level.MASTER].mean_ms, "ms of CPU", goal=_MEAN_MS)
    yield Row("a move of master, slowest", standings[Level.MASTER].max_ms, "ms of CPU", goal=_WORST_MS)
