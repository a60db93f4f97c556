"""Tries a few moves in the same imagined worlds, and keeps count of how each turns out."""

from collections.abc import Sequence

import numpy as np

from kiosk.bots.beliefs import Beliefs, Weights
from kiosk.bots.endings import Measure, TooLarge, solve
from kiosk.bots.expert import play_out
from kiosk.bots.network import Network
from kiosk.bots.worlds import Worlds

_WORLDS_AT_ONCE = 1200
_WORK_OF_A_MOVE = 0.2
_WORK_OF_A_SOLVED_POSITION = 0.8
_POSITIONS_TO_SOLVE = {1: 1, 2: 3, 3: 14, 4: 60}  # By tricks left: about how many follow one card in one world.
_UNSEEN_SWING = 30.0  # A sample is taken to have missed one world in which two moves differ by this much.


class Trials:
    """Work is counted in positions shown to the network, not in time, so that a seed repeats a move."""

    def __init__(
        self, network: Network, beliefs: Beliefs, moves: Sequence[int], measure: Measure = Worlds.outcomes
    ) -> None:
        self._measure = measure
        self._network = network
        self._beliefs = beliefs
        self._seat = int(beliefs.position.turn[0])
        self._moves = np.array(moves, np.intp)
        self._outcomes = np.zeros((len(moves), 0, 2))  # By move and world: the columns of `measure`.
        self._moves_left = beliefs.position.players * (beliefs.position.size + 1) - beliefs.position.moves
        self._work_of_a_trial = self._moves_left * (_WORK_OF_A_MOVE + 0.5)  # A guess, until some have been made.

    @property
    def complete(self) -> bool:
        return self._outcomes.shape[1] == len(self._beliefs)

    def spend(self, work: int) -> None:
        """Solve the ending if it is small enough, or else play every move out in some more worlds."""
        room = int(work / _WORK_OF_A_SOLVED_POSITION)
        if self._outcomes.size or not self._looks_smaller_than(room):
            self._sample(work)
            return
        try:
            self._solve(room)
        except TooLarge:
            self._sample(work // 4)

    def keep(self, indices: Sequence[int]) -> None:
        self._moves, self._outcomes = self._moves[list(indices)], self._outcomes[list(indices)]

    def means(self) -> Weights:
        """By move, of each column of `measure`."""
        shares, _ = self._beliefs.shares(self._outcomes.shape[1])
        return shares @ self._outcomes

    def gains(self) -> tuple[Weights, Weights]:
        """For each move, the mean points more than after the first move, and the variance of that mean."""
        shares, doubts = self._beliefs.shares(self._outcomes.shape[1])
        differences = self._outcomes[:, :, 0] - self._outcomes[0, :, 0]
        means = differences @ shares
        return means, np.square(differences - means[:, None]) @ doubts + _UNSEEN_SWING**2 * doubts.max()

    def _looks_smaller_than(self, room: int) -> bool:
        position = self._beliefs.position
        if position.bidding or self._beliefs.blur or position.tricks_left not in _POSITIONS_TO_SOLVE:
            return False
        return len(self._beliefs) * len(self._moves) * _POSITIONS_TO_SOLVE[position.tricks_left] <= room

    def _solve(self, room: int) -> None:
        count = len(self._beliefs)
        tried, rows = np.divmod(np.arange(len(self._moves) * count), count)
        worlds = self._beliefs.worlds(0, count).take(rows)
        worlds.move(self._moves[tried])
        outcomes = solve(self._network, worlds, self._beliefs.weights[rows], tried, self._seat, room, self._measure)
        self._outcomes = outcomes.reshape(len(self._moves), count, -1)

    def _sample(self, work: int) -> None:
        wanted = self._outcomes.shape[1] + max(1, int(work / (self._work_of_a_trial * len(self._moves))))
        while (start := self._outcomes.shape[1]) < min(wanted, len(self._beliefs)):
            count = min(wanted - start, len(self._beliefs) - start, _WORLDS_AT_ONCE // len(self._moves))
            worlds = self._beliefs.worlds(start, start + count).take(np.tile(np.arange(count), len(self._moves)))
            worlds.move(self._moves.repeat(count))
            judged = self._network.judged
            play_out(self._network, worlds)
            self._work_of_a_trial = self._moves_left * _WORK_OF_A_MOVE + (self._network.judged - judged) / len(worlds)
            fresh = self._measure(worlds, self._seat).reshape(len(self._moves), count, -1)
            self._outcomes = np.concatenate([self._outcomes, fresh], axis=1) if start else fresh
