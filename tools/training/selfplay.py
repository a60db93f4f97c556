"""Turns self-play into lessons: a position, a few of its moves, and the points that each led to.

Every move of a lesson is played on with the same hidden cards and the same dice, so much of the luck cancels in
their difference. More goes by not playing to the end: a move's points are a blend of what the network expects at
the mover's next three choices, or of the real points where the deal ends sooner.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kiosk.bots.network import SLOTS, Floats
from kiosk.game import BACKYARD, CLASSIC, Rules, Special, Terms
from tools.training import simulator
from tools.training.simulator import Deals, Features, Judge, Rows

_SPECIALS = tuple(Terms(size, special=kind) for size in (8, 8, 8, 8, 5) for kind in (Special.NO_TRUMP, *Special))
# How many games are played by which rules.
RULES = (
    (CLASSIC, 42),
    (BACKYARD, 10),
    (Rules(paid_pass=True), 4),
    (Rules(hook=True), 4),
    (Rules(short=True), 2),
    (Rules(short=True, paid_pass=True, hook=True), 2),
    (Rules(chosen_deals=_SPECIALS), 2),
    (Rules(chosen_deals=_SPECIALS, paid_pass=True), 1),
    (Rules(chosen_deals=_SPECIALS, hook=True), 1),
    (BACKYARD._replace(chosen_deals=_SPECIALS), 1),
)
_BLEND = np.array([0.4, 0.24, 0.36], np.float32)
_LONE_SHARE = 0.3  # Of the positions in which only one move was tried. They teach only what a position is worth.


class Style(NamedTuple):
    temperature: float  # In points: how freely the players stray from their best move.
    curiosity: float  # A move this many points behind the best is tried in 37 % of its positions.
    least_curiosity: float  # Even the worst move is tried this often.
    sloppy_share: float  # Of the seats, those that play loosely, as guests do. They give no lessons.
    sloppy_temperature: float


class Lessons(NamedTuple):
    features: Features
    tried: NDArray[np.bool_]  # By slot.
    points: Floats  # By slot: the mover's absolute points for the deal. A last column repeats the move made.

    def take(self, rows: Rows) -> "Lessons":
        return Lessons(self.features[rows], self.tried[rows], self.points[rows])


class _Choices(NamedTuple):
    rows: Rows  # Of the deals.
    positions: Deals
    features: Features
    worth: Floats  # By slot; minus infinity where it is not legal.
    made: Rows
    expected: Floats  # The mover's points, as the network sees the position.


def lessons(judge: Judge, style: Style, count: int, dice: np.random.Generator) -> Lessons:
    """From `count` deals."""
    deals = _mixed(count, dice)
    sloppy = dice.random((len(deals), CLASSIC.players)) < style.sloppy_share
    deals["temperature"] = np.where(sloppy, style.sloppy_temperature, style.temperature)
    steps = _play_and_remember(deals, judge)
    rows, positions, features, worth, made, _ = (
        np.concatenate(column, dtype=column[0].dtype) for column in zip(*steps, strict=True)
    )
    exact, each = ~sloppy[rows, positions["turn"]], np.arange(len(made))

    origins, slots = np.nonzero(np.isfinite(worth) & exact[:, None])
    behind = worth.max(axis=1)[origins] - worth[origins, slots]
    curious = dice.random(len(origins), np.float32) < np.exp(-behind / style.curiosity) + style.least_curiosity
    origins, slots = (indices[curious & (slots != made[origins])] for indices in (origins, slots))

    tried, points = np.zeros((len(made), SLOTS), bool), np.zeros((len(made), SLOTS + 1), np.float32)
    tried[each, made] = tried[origins, slots] = True
    points[each, made] = points[:, SLOTS] = _points_as_played(deals, steps)
    points[origins, slots] = _points_after(positions.take(origins), slots, judge)
    kept = exact & (dice.random(len(made)) < _LONE_SHARE)
    kept[origins] = True
    return Lessons(features, tried, points).take(np.flatnonzero(kept))


def _mixed(count: int, dice: np.random.Generator) -> Deals:
    """Deals of every kind, with fewer of the smallest, which are soon learned."""
    games = sum(share for _, share in RULES)
    parts = [simulator.shuffled(rules, 3 * count * share // (2 * games), dice) for rules, share in RULES]
    deals = np.concatenate(parts, dtype=simulator.DEAL)
    wanted = np.flatnonzero(dice.random(len(deals)) < (deals["size"] + 1) / 5)
    return deals.take(dice.permutation(wanted)[:count])


def _play_and_remember(deals: Deals, judge: Judge) -> list[_Choices]:
    steps = []
    while len(rows := simulator.unfinished(deals)):
        features, legal = simulator.observe(deals, rows)
        worth = judge(features)
        slots = simulator.pick(deals, rows, worth, legal)
        legal_worth = np.where(simulator.unpacked(legal), worth[:, :SLOTS], -np.inf)
        steps.append(_Choices(rows, deals.take(rows), features, legal_worth, slots, worth[:, -1]))
        simulator.advance(deals, rows, slots)
    return steps


def _points_as_played(deals: Deals, steps: list[_Choices]) -> Floats:
    ahead = deals["points"][:, :, None].astype(np.float32).repeat(len(_BLEND), axis=2)
    points = []
    for step in reversed(steps):
        movers = step.rows, step.positions["turn"]
        points.append(ahead[movers] @ _BLEND)
        ahead[movers] = np.column_stack([step.expected, ahead[movers][:, :-1]])
    return np.concatenate(points[::-1])


def _points_after(deals: Deals, slots: Rows, judge: Judge) -> Floats:
    """The mover's, in each deal, if it played the slot."""
    movers, each = deals["turn"].copy(), np.arange(len(deals))
    ahead, choices = np.full((len(deals), len(_BLEND)), np.nan, np.float32), np.zeros_like(each)
    simulator.advance(deals, each, slots)
    rows = simulator.unfinished(deals)
    while len(rows):
        features, legal = simulator.observe(deals, rows)
        worth, own = judge(features), deals["turn"][rows] == movers[rows]
        ahead[rows[own], choices[rows[own]]] = worth[own, -1]
        choices[rows[own]] += 1
        simulator.advance(deals, rows, simulator.pick(deals, rows, worth, legal))
        rows = rows[(deals["over"][rows] == 0) & (choices[rows] < len(_BLEND))]
    points: Floats = np.where(np.isnan(ahead), deals["points"][each, movers][:, None], ahead) @ _BLEND
    return points


def duel(candidate: Judge, opponent: Judge, rules: Rules, games: int, seed: int) -> tuple[float, float]:
    """The candidate's points a game against two opponents, from each seat on the same cards, and the 95 % margin."""
    dealt = simulator.shuffled(rules, games * rules.deals, np.random.default_rng(seed))
    points = np.zeros(games)
    for seat in CLASSIC.seats:
        deals = dealt.copy()
        while len(waiting := simulator.unfinished(deals)):
            mine = deals["turn"][waiting] == seat
            for judge, rows in ((candidate, waiting[mine]), (opponent, waiting[~mine])):
                features, legal = simulator.observe(deals, rows)
                simulator.advance(deals, rows, simulator.pick(deals, rows, judge(features), legal))
        points += deals["points"][:, seat].reshape(games, -1).sum(axis=1) / CLASSIC.players
    return float(points.mean()), float(1.96 * points.std() / games**0.5)
