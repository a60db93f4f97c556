"""Measures one player against two copies of another."""

from collections.abc import Callable, Iterator, Sequence
from math import inf, sqrt
from random import Random
from statistics import fmean, stdev
from time import process_time
from typing import NamedTuple

from kiosk.game import Game, Move, Rules, SeatView

Bot = Callable[[SeatView], Move]


class Round(NamedTuple):
    """A game with the same cards for each seat, with the candidate in that seat, which cancels much of the luck."""

    games: int
    points: float  # The candidate's, a game.
    wins: float  # Its share of the games; a tie is shared.
    seconds: tuple[float, ...]  # Of processor time, for each of its moves.


class MatchResult(NamedTuple):
    games: int
    points: float
    margin: float  # 95 %.
    wins: float
    mean_ms: float
    max_ms: float


def rounds(candidate: Bot, opponent: Bot, rules: Rules, count: int, seed: str) -> Iterator[Round]:
    for number in range(count):
        yield _round(candidate, opponent, Game.shuffled(rules, Random(f"{seed} {number}")))


def standing(played: Sequence[Round]) -> MatchResult:
    points = [one.points for one in played]
    margin = 1.96 * stdev(points) / sqrt(len(points)) if len(points) > 1 else inf
    milliseconds = [1000 * seconds for one in played for seconds in one.seconds]
    wins = fmean(one.wins for one in played)
    return MatchResult(
        sum(one.games for one in played), fmean(points), margin, wins, fmean(milliseconds), max(milliseconds)
    )


def _round(candidate: Bot, opponent: Bot, start: Game) -> Round:
    points, wins, seconds = [], [], []
    for seat in start.rules.seats:
        game = start
        while (turn := game.turn) is not None:
            view, started = game.view(turn), process_time()
            move = candidate(view) if turn == seat else opponent(view)
            if turn == seat:
                seconds.append(process_time() - started)
            game = game.after(move)
        points.append(game.sheet.totals[seat])
        wins.append((seat in game.sheet.winners) / len(game.sheet.winners))
    return Round(len(points), fmean(points), fmean(wins), tuple(seconds))
