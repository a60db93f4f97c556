"""Turns self-play into lessons: a position, a few of its moves, and the points that each led to.

Every move of a lesson is played on with the same hidden cards and the same dice, so much of the luck cancels in
their difference. More goes by not playing to the end: a move's points are a blend of what the network expects at
the mover's next three choices, or of the real points where the deal ends sooner.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from kiosk.bots.network import MOST_SEATS, SLOTS, Floats, Ints, Positions, unpacked
from kiosk.bots.worlds import stake
from kiosk.game import BACKYARD, CLASSIC, TRADITIONAL, Rules, Special, Terms
from tools.training import simulator
from tools.training.simulator import Deals, Holders, Judge

Mix = Mapping[Rules, int]  # How many games are played by which rules. The first are the usual ones.

_SPECIALS = tuple(Terms(size, special=kind) for size in (8, 8, 8, 8, 5) for kind in (Special.NO_TRUMP, *Special))
MIXES: dict[str, Mix] = {
    "classic": {
        CLASSIC: 42,
        BACKYARD: 10,
        Rules(paid_pass=True): 4,
        Rules(hook=True): 4,
        Rules(short=True): 2,
        Rules(short=True, paid_pass=True, hook=True): 2,
        Rules(chosen_deals=_SPECIALS): 2,
        Rules(chosen_deals=_SPECIALS, paid_pass=True): 1,
        Rules(chosen_deals=_SPECIALS, hook=True): 1,
        BACKYARD._replace(chosen_deals=_SPECIALS): 1,
    },
    "traditional": {
        TRADITIONAL: 17,
        TRADITIONAL._replace(hook=False): 1,
        TRADITIONAL._replace(paid_pass=False): 1,
        TRADITIONAL._replace(hook=False, paid_pass=False): 1,
    },
}
_BLEND = np.array([0.4, 0.24, 0.36], np.float32)
_LONE_SHARE = 0.3  # Of the positions in which only one move was tried. They teach only what a position is worth.


class Style(NamedTuple):
    """A style says how the seats play, and which other moves are tried."""

    temperature: float  # In points: how freely the players stray from their best move.
    curiosity: float  # A move this many points behind the best is tried in 37 % of its positions.
    least_curiosity: float = 0.02  # Even the worst move is tried this often.
    sloppy_share: float = 0.15  # Of the seats, those that play loosely, as guests do. They give no lessons.
    sloppy_temperature: float = 4.0


class Lessons(NamedTuple):
    """Lessons are positions, with what the network should have said of them."""

    positions: Positions  # Only the moves that were tried count as legal.
    points: Floats  # By slot: the mover's points for the deal. A last column repeats those of the move made.
    holders: Holders

    def take(self, rows: Ints) -> "Lessons":
        return Lessons(self.positions.take(rows), self.points.take(rows, axis=0), self.holders.take(rows, axis=0))


class _Choices(NamedTuple):
    """This is one choice in each of many deals."""

    rows: Ints  # Of the deals.
    before: Deals
    worth: Floats  # By slot; minus infinity where it is not legal.
    made: Ints
    expected: Floats  # The mover's points, as the network sees the position.


def joined(parts: Sequence[Lessons]) -> Lessons:
    positions, points, holders = zip(*parts, strict=True)
    columns = map(np.concatenate, zip(*positions, strict=True))
    return Lessons(Positions(*columns), np.concatenate(points), np.concatenate(holders))


def lessons(judge: Judge, mix: Mix, style: Style, count: int, dice: np.random.Generator) -> Lessons:
    """Play `count` deals, and return their lessons."""
    deals = _mixed(mix, count, dice)
    sloppy = dice.random((len(deals), MOST_SEATS)) < style.sloppy_share
    deals["temperature"] = np.where(sloppy, style.sloppy_temperature, style.temperature)
    steps = _play_and_remember(deals, judge)
    choices = _Choices(*(np.concatenate(column, dtype=column[0].dtype) for column in zip(*steps, strict=True)))
    exact = ~sloppy[choices.rows, choices.before["turn"]]
    origins, slots = _other_moves(choices, exact, style, dice)

    each = np.arange(len(choices.made))
    points = np.zeros((len(each), SLOTS + 1), np.float32)
    points[each, choices.made] = points[:, SLOTS] = _points_as_played(deals, steps)
    points[origins, slots] = _points_after(choices.before.take(origins), slots, judge)
    tried = 1 << choices.made
    np.add.at(tried, origins, 1 << slots)

    wanted = exact & (dice.random(len(each)) < _LONE_SHARE)
    wanted[origins] = True
    kept = np.flatnonzero(wanted)
    positions = simulator.observe(choices.before, kept)._replace(legal=tried[kept])
    return Lessons(positions, points[kept], simulator.reveal(choices.before, kept))


def _mixed(mix: Mix, count: int, dice: np.random.Generator) -> Deals:
    """Shuffle deals of every kind, with fewer of the smallest, which are soon learned."""
    games = sum(mix.values())
    parts = [simulator.shuffled(rules, 2 * count * share // games, dice) for rules, share in mix.items()]
    deals = np.concatenate(parts, dtype=simulator.DEAL)
    wanted = np.flatnonzero(dice.random(len(deals)) < (deals["size"] + 1) / 5)
    return deals.take(dice.permutation(wanted)[:count])


def _play_and_remember(deals: Deals, judge: Judge) -> list[_Choices]:
    steps = []
    while len(rows := simulator.unfinished(deals)):
        positions = simulator.observe(deals, rows)
        worth = judge(positions)
        slots = simulator.pick(deals, rows, worth, positions.legal)
        legal_worth = np.where(unpacked(positions.legal), worth[:, :SLOTS], -np.inf)
        steps.append(_Choices(rows, deals.take(rows), legal_worth, slots, worth[:, SLOTS]))
        simulator.advance(deals, rows, slots)
    return steps


def _other_moves(choices: _Choices, exact: Ints, style: Style, dice: np.random.Generator) -> tuple[Ints, Ints]:
    """Pick the moves to try beside those made, and return the row of each one's choice and its slot."""
    origins, slots = np.nonzero(np.isfinite(choices.worth) & exact[:, None])
    behind = choices.worth.max(axis=1)[origins] - choices.worth[origins, slots]
    curious = dice.random(len(origins), np.float32) < np.exp(-behind / style.curiosity) + style.least_curiosity
    chosen = curious & (slots != choices.made[origins])
    return origins[chosen], slots[chosen]


def _points_as_played(deals: Deals, steps: list[_Choices]) -> Floats:
    ahead = deals["points"][:, :, None].repeat(len(_BLEND), axis=2)
    points = []
    for step in reversed(steps):
        movers = (step.rows, step.before["turn"])
        points.append(ahead[movers] @ _BLEND)
        ahead[movers] = np.column_stack([step.expected, ahead[movers][:, :-1]])
    return np.concatenate(points[::-1])


def _points_after(deals: Deals, slots: Ints, judge: Judge) -> Floats:
    """Return the mover's points in each deal, if it played the slot."""
    movers = deals["turn"].copy()
    each = np.arange(len(deals))
    ahead = np.full((len(deals), len(_BLEND)), np.nan, np.float32)
    choices = np.zeros_like(each)
    simulator.advance(deals, each, slots)
    rows = simulator.unfinished(deals)
    while len(rows):
        positions = simulator.observe(deals, rows)
        worth = judge(positions)
        own = deals["turn"][rows] == movers[rows]
        ahead[rows[own], choices[rows[own]]] = worth[own, SLOTS]
        choices[rows[own]] += 1
        simulator.advance(deals, rows, simulator.pick(deals, rows, worth, positions.legal))
        rows = rows[(deals["over"][rows] == 0) & (choices[rows] < len(_BLEND))]
    points: Floats = np.where(np.isnan(ahead), deals["points"][each, movers][:, None], ahead) @ _BLEND
    return points


def duel(candidate: Judge, opponent: Judge, rules: Rules, games: int, seed: int) -> tuple[float, float]:
    """Return the candidate's points a game against copies of the opponent, and their 95 % margin.

    It plays from each seat on the same cards.
    """
    dealt = simulator.shuffled(rules, games * rules.deals, np.random.default_rng(seed))
    stakes = np.array([stake(rules, terms) for terms in rules.schedule])
    points = np.zeros(games)
    for seat in rules.seats:
        deals = dealt.copy()
        while len(waiting := simulator.unfinished(deals)):
            mine = deals["turn"][waiting] == seat
            for judge, rows in ((candidate, waiting[mine]), (opponent, waiting[~mine])):
                if len(rows):
                    positions = simulator.observe(deals, rows)
                    simulator.advance(deals, rows, simulator.pick(deals, rows, judge(positions), positions.legal))
        points += deals["points"][:, seat].reshape(games, -1) @ stakes / rules.players
    return float(points.mean()), float(1.96 * points.std() / games**0.5)
