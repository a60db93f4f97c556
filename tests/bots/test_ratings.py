"""The rating tells the levels apart. `make bench ARGS=ratings` does the same with every game played afresh."""

import re
from itertools import pairwise
from pathlib import Path
from random import Random

from pytest import approx

from kiosk.bots import choose
from kiosk.game import CLASSIC, TRADITIONAL, Game, Level
from kiosk.league.rating import MARKS, TRADITIONAL_LADDER, Contest, Leads


def points(levels, seed):
    game = Game.shuffled(CLASSIC, Random(seed))
    while game.turn is not None:
        game = game.after(choose(game.view(game.turn), levels[game.turn], seed))
    return [sum(line.relative[seat] for line in game.sheet.lines) for seat in CLASSIC.seats]


def rating(results, among, chance):
    sides = "guest", MARKS[among], MARKS[among]
    contests = (Contest(sides, result, sum(CLASSIC.hand_sizes)) for result in chance.choices(results, k=20))
    return Leads().changed(contests).ratings()["guest"]


def test_the_marks_follow_from_the_ladder_in_the_manual():
    manual = Path(__file__).parents[2].joinpath("docs/opponents.md").read_text()
    for lower, higher in pairwise(Level):
        measured = re.search(rf"^\| `{higher}` \| `{lower}` \| \+(\d+)", manual, re.MULTILINE)
        assert MARKS[higher] - MARKS[lower] == 4 * int(measured[1]), "renew CLASSIC_LADDER in kiosk/league/rating.py"


def test_the_traditional_ladder_is_as_high_as_the_marks():
    lead = sum(TRADITIONAL_LADDER.values())
    game = Contest(
        ["guest", *[MARKS[Level.NOVICE]] * 3], [lead, 0, 0, 0], sum(TRADITIONAL.hand_sizes), traditional=True
    )
    assert Leads().changed([game] * 1000).ratings()["guest"] == approx(MARKS[list(TRADITIONAL_LADDER)[-1]], abs=3)


def test_after_20_games_an_expert_among_experts_is_above_a_steady_player_among_novices():
    tables = [points([Level.EXPERT] * 3, seed) for seed in range(3)]
    experts = [table[seat:] + table[:seat] for table in tables for seat in CLASSIC.seats]
    steady = [points((Level.STEADY, Level.NOVICE, Level.NOVICE), seed) for seed in range(9)]
    assert sum(result[0] == max(result) for result in steady) > sum(result[0] == max(result) for result in experts)
    chance = Random(0)
    assert sum(rating(experts, Level.EXPERT, chance) > rating(steady, Level.NOVICE, chance) for _ in range(100)) >= 90
