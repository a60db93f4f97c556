"""Trials try a few moves in the same imagined worlds, and keep count of how each turns out.

Most trials are played out by the network. A small ending is solved instead: every world, every move of one's own and
every likely reply. One's own later moves are then chosen for each sequence of cards seen, not for each world, so they
do not lean on hidden cards.
"""

from collections.abc import Callable, Sequence

import numpy as np

from kiosk.bots.beliefs import EXACT, Beliefs
from kiosk.bots.expert import appraise, chances, play_out
from kiosk.bots.features import look, moves_in, run_of
from kiosk.bots.network import SLOTS, Ints, Network, unpacked
from kiosk.bots.worlds import PLAYS, Weights, Worlds, move_number, several_in
from kiosk.game import Move

# Given finished worlds and a seat, it gives a row for each world. The first column is the seat's points.
Measure = Callable[[Worlds, int], Weights]

_WORLDS_AT_ONCE = 1200
# Work is counted in positions shown to the network. These say what the other steps cost in that unit.
_WORK_OF_A_MOVE = 0.2
_WORK_OF_A_SOLVED_POSITION = 0.8
# By players and tricks left: about how many positions follow one card in one world.
_POSITIONS_TO_SOLVE = {3: {1: 1, 2: 3, 3: 14, 4: 60}, 4: {1: 1, 2: 5, 3: 28, 4: 150}}
_UNSEEN_SWING = 30.0  # A sample is taken to have missed one world in which two moves differ by so many points.
_UNLIKELY = 0.05  # In an ending, a reply less likely than this is left out.


class _TooLarge(Exception):
    """An ending has more positions than there is room for."""


class Trials:
    """Trials hold the outcomes of some moves in the worlds tried so far.

    Work is counted in positions shown to the network, not in time, so that a seed repeats a move.
    """

    def __init__(
        self, network: Network, beliefs: Beliefs, moves: Sequence[Move], measure: Measure = Worlds.outcomes
    ) -> None:
        position = beliefs.position
        self._measure = measure
        self._network = network
        self._beliefs = beliefs
        self._seat = int(position.turn[0])
        self._moves = np.array([move_number(position, move) for move in moves])
        self._outcomes = np.zeros((len(moves), 0, 0))  # By move and world: the columns of `measure`.
        self._moves_left = position.players * (position.size + 1) - position.moves
        self._work_of_a_trial = self._moves_left * (_WORK_OF_A_MOVE + 0.5)  # A guess, until some have been made.

    @property
    def complete(self) -> bool:
        """Whether every world has been tried."""
        return self._outcomes.shape[1] == len(self._beliefs)

    def spend(self, work: int) -> None:
        """Solve the ending if it is small enough, or else play every move out in some more worlds."""
        room = int(work / _WORK_OF_A_SOLVED_POSITION)
        if self._outcomes.size or not self._looks_smaller_than(room):
            self._sample(work)
            return
        try:
            self._solve(room)
        except _TooLarge:
            self._sample(work // 4)

    def keep(self, indices: Sequence[int]) -> None:
        """Keep the moves at these indices, and drop the others."""
        self._moves = self._moves[list(indices)]
        self._outcomes = self._outcomes[list(indices)]

    def means(self) -> Weights:
        """Return, for each move, the mean of each column of `measure`."""
        shares, _ = self._beliefs.shares(self._outcomes.shape[1])
        return shares @ self._outcomes

    def gains(self) -> tuple[Weights, Weights]:
        """Return each move's mean gain in points over the first move, and the variance of that mean."""
        shares, error_weights = self._beliefs.shares(self._outcomes.shape[1])
        differences = self._outcomes[:, :, 0] - self._outcomes[0, :, 0]
        means = differences @ shares
        unseen = (_UNSEEN_SWING * self._beliefs.position.stake) ** 2 * error_weights.max()
        return means, np.square(differences - means[:, None]) @ error_weights + unseen

    def _looks_smaller_than(self, room: int) -> bool:
        """Whether the ending can probably be solved within `room` positions. That needs every possible world."""
        position = self._beliefs.position
        positions = _POSITIONS_TO_SOLVE[position.players].get(position.tricks_left)
        if position.bidding or self._beliefs.sampling_noise or positions is None:
            return False
        return len(self._beliefs) * len(self._moves) * positions <= room

    def _after_each_move(self, start: int, stop: int) -> Worlds:
        """Return some of the worlds after the first move, then the same ones after the second, and so on."""
        worlds = self._beliefs.worlds(start, stop).take(np.tile(np.arange(stop - start), len(self._moves)))
        worlds.move(self._moves.repeat(stop - start))
        return worlds

    def _sample(self, work: int) -> None:
        """Play every move out in as many more worlds as `work` pays for, and in at least one if any is left."""
        more = max(1, int(work / (self._work_of_a_trial * len(self._moves))))
        wanted = min(self._outcomes.shape[1] + more, len(self._beliefs))
        while (start := self._outcomes.shape[1]) < wanted:
            stop = min(wanted, start + _WORLDS_AT_ONCE // len(self._moves))
            worlds = self._after_each_move(start, stop)
            judged = self._network.judged
            play_out(self._network, worlds)
            self._work_of_a_trial = self._moves_left * _WORK_OF_A_MOVE + (self._network.judged - judged) / len(worlds)
            fresh = self._measure(worlds, self._seat).reshape(len(self._moves), stop - start, -1)
            self._outcomes = np.concatenate([self._outcomes, fresh], axis=1) if start else fresh

    def _solve(self, room: int) -> None:
        count = len(self._beliefs)
        weights = np.tile(self._beliefs.weights, len(self._moves))
        seen = np.arange(len(self._moves)).repeat(count)
        outcomes = self._solved(self._after_each_move(0, count), weights, seen, room)
        self._outcomes = outcomes.reshape(len(self._moves), count, -1)

    def _solved(self, worlds: Worlds, weights: Weights, seen: Ints, room: int) -> Weights:
        """Return what `measure` is expected to give in each world. Past `room` positions it gives up.

        Worlds have the same number in `seen` when the seat cannot tell them apart.
        """
        if len(worlds) > room:
            raise _TooLarge
        if worlds.tricks_left <= 1:
            play_out(self._network, worlds)
            return self._measure(worlds, self._seat)
        parents, plays, odds = self._continuations(worlds)
        children = worlds.take(parents)
        children.move(plays)
        lines, onward = np.unique(seen[parents] * PLAYS + plays, return_inverse=True)
        reach = weights[parents] * odds
        outcomes = self._solved(children, reach, onward, room - len(worlds))

        totals = np.full((seen.max() + 1, PLAYS), -np.inf)
        totals.put(lines, np.bincount(onward, reach * outcomes[:, 0]))
        is_theirs = worlds.turn[parents] != self._seat
        is_best = plays == totals.argmax(axis=1)[seen[parents]]
        odds = np.where(is_theirs | is_best, odds, 0.0)
        return np.stack([np.bincount(parents, odds * column) for column in outcomes.T], axis=1)

    def _continuations(self, worlds: Worlds) -> tuple[Ints, Ints, Weights]:
        """Return the next plays: each one's world, the play, and its chance, which is 1 for the seat's own."""
        sight = look(worlds)
        rows, plays = np.nonzero(unpacked(worlds.legal_plays()))
        slots, runs = run_of(sight.take(rows), plays)
        by_slot = np.ones((len(worlds), SLOTS))
        if len(theirs := np.flatnonzero(worlds.turn != self._seat)):
            worth = appraise(self._network, worlds.take(theirs), sight.take(theirs))
            likely = chances(worth, EXACT.temperature, slips=0)
            likely[likely <= _UNLIKELY] = 0
            by_slot[theirs] = likely / likely.sum(axis=1, keepdims=True)
        # Which card of a run an opponent shows matters only while the seat has a choice to come.
        own = worlds.hands[rows, self._seat]
        telling = (worlds.turn[rows] != self._seat) & several_in(own)
        odds = by_slot[rows, slots] * np.where(telling, 1 / runs, plays == moves_in(sight.take(rows), slots))
        kept = np.flatnonzero(odds)
        return rows[kept], plays[kept], odds[kept]
