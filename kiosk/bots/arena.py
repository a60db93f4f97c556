"""Measures one player against copies of another in all the other seats."""

from collections.abc import Callable, Iterator, Sequence
from math import inf, sqrt
from random import Random
from statistics import fmean, stdev
from time import process_time
from typing import NamedTuple

from kiosk.game import Game, Move, Rules, SeatView

Bot = Callable[[SeatView], Move]


_STANDARD_ERRORS = 1.96  # On each side of a mean, for 95 % confidence.


class Round(NamedTuple):
    """The result of playing the same cards with the candidate in each seat, which cancels much of the luck."""

    games: int
    points: float  # The candidate's mean lead in a game.
    wins: float  # Its share of the games; a tie is shared.
    seconds: tuple[float, ...]  # Of processor time, for each of its moves.


class MatchResult(NamedTuple):
    """How the candidate did over several rounds."""

    games: int
    points: float
    margin: float  # Of the points, at 95 % confidence.
    wins: float
    mean_ms: float
    max_ms: float


def rounds(candidate: Bot, opponent: Bot, rules: Rules, count: int, seed: str) -> Iterator[Round]:
    """Play `count` rounds, each with fresh cards, and yield their results. The same seed gives the same cards."""
    for number in range(count):
        yield _round(candidate, opponent, Game.shuffled(rules, Random(f"{seed} {number}")))


def standing(played: Sequence[Round]) -> MatchResult:
    """Add up the rounds played so far."""
    points = [one.points for one in played]
    margin = _STANDARD_ERRORS * stdev(points) / sqrt(len(points)) if len(points) > 1 else inf
    milliseconds = [1000 * seconds for one in played for seconds in one.seconds]
    wins = fmean(one.wins for one in played)
    return MatchResult(
        sum(one.games for one in played), fmean(points), margin, wins, fmean(milliseconds), max(milliseconds)
    )


def _round(candidate: Bot, opponent: Bot, start: Game) -> Round:
    points = []
    wins = []
    seconds = []
    for seat in start.rules.seats:
        game = start
        while (turn := game.turn) is not None:
            view = game.view(turn)
            started = process_time()
            move = candidate(view) if turn == seat else opponent(view)
            if turn == seat:
                seconds.append(process_time() - started)
            game = game.after(move)
        points.append(game.sheet.lead(seat, game.sheet.totals))
        wins.append(1 / len(game.sheet.winners) if seat in game.sheet.winners else 0.0)
    return Round(len(points), fmean(points), fmean(wins), tuple(seconds))
