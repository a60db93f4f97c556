"""`Trained` answers everything that needs the network. The thinking process serves its methods and no others."""

import logging
import time
from collections.abc import Callable
from functools import cache
from math import inf

from kiosk.bots import coach, expert, master, steady
from kiosk.bots.advice import Hint
from kiosk.bots.master import FULL, Effort
from kiosk.bots.network import DamagedWeights, Floats, Network, Positions
from kiosk.bots.verdict import LEAST_COST, Costs
from kiosk.game import Level, Move, SeatView
from kiosk.resources import WEIGHTS, resource

log = logging.getLogger(__name__)


@cache
def shipped_network() -> Network | None:
    """Return the network that comes with the program, or None if its file is damaged."""
    try:
        return Network.load(resource(WEIGHTS))
    except DamagedWeights as damage:
        log.error("steady plays for expert and master, because %s.", damage)
        return None


class _Interrupted(Exception):
    """A search has been given up."""


class _InterruptibleNetwork(Network):
    """This network ends the search that uses it, as soon as `interrupted` says so."""

    def __init__(self, network: Network, interrupted: Callable[[], bool]) -> None:
        super().__init__(**vars(network))
        self._interrupted = interrupted

    def worth(self, positions: Positions) -> Floats:
        if self._interrupted():
            raise _Interrupted
        return super().worth(positions)


class Trained:
    """This gives the answers of `expert`, `master` and the coach, by one network and at one effort."""

    def __init__(
        self, network: Network, effort: Effort = FULL, seconds: float = inf, clock: Callable[[], float] = time.monotonic
    ) -> None:
        """After `seconds` on one question it starts no more work, and answers with the best so far."""
        self.interrupted: Callable[[], bool] = master.never  # Whether something more urgent than `costs` is waiting.
        self._network = network
        self._effort = effort
        self._seconds = seconds
        self._clock = clock

    def move(self, view: SeatView, level: Level, seed: int) -> Move:
        if level is Level.EXPERT:
            return expert.choose(view, self._network, seed)
        return master.choose(view, self._network, seed, self._effort, self._timer())

    def hint(self, view: SeatView) -> Hint:
        return coach.hint(view, self._network, self._effort, self._timer())

    def reason(self, view: SeatView, better: Move, played: Move) -> Hint:
        return coach.reason(view, better, played, self._network, self._effort, self._timer())

    def costs(self, view: SeatView) -> Costs | None:
        """Return `master`'s opinion of each move, or None if it was interrupted.

        It has no time limit and always the same seed, so that a slow box gives the same answer as a fast one.
        """
        network = _InterruptibleNetwork(self._network, self.interrupted)
        try:
            ranked = master.ranked(view, network, 0, self._effort, master.never)
        except _Interrupted:
            return None
        by_move = {
            move: round(-option.worth) if -option.worth >= LEAST_COST else 0
            for option in ranked
            for move in option.moves
        }
        return Costs(by_move, steady.choose(view))

    def _timer(self) -> Callable[[], bool]:
        """Return a function that tells whether this question's time is up."""
        deadline = self._clock() + self._seconds
        return lambda: self._clock() >= deadline
