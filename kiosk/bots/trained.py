"""Everything that needs the network: the thinking process serves these methods and no others."""

import logging
import time
from collections.abc import Callable, Sequence
from functools import cache
from math import inf

from kiosk.bots import coach, expert, master
from kiosk.bots.advice import Decision, Hint, Mistake
from kiosk.bots.master import FULL, Effort
from kiosk.bots.network import DamagedWeights, Network
from kiosk.game import Level, Move, SeatView
from kiosk.resources import WEIGHTS, resource

log = logging.getLogger(__name__)


@cache
def shipped_network() -> Network | None:
    try:
        return Network.load(resource(WEIGHTS))
    except DamagedWeights as damage:
        log.error("steady plays for expert and master, because %s.", damage)
        return None


class Trained:
    def __init__(
        self, network: Network, effort: Effort = FULL, seconds: float = inf, clock: Callable[[], float] = time.monotonic
    ) -> None:
        """After `seconds` on one question it starts no more work, and answers with the best so far."""
        self._network = network
        self._effort = effort
        self._seconds = seconds
        self._clock = clock

    def move(self, view: SeatView, level: Level, seed: int) -> Move:
        if level is Level.EXPERT:
            return expert.choose(view, self._network, seed)
        return master.choose(view, self._network, seed, self._effort, self._timer())

    def unhurried_move(self, view: SeatView) -> Move:
        """`master`'s, with no time limit and always the same dice."""
        return master.choose(view, self._network, 0, self._effort)

    def hint(self, view: SeatView) -> Hint:
        return coach.hint(view, self._network, self._effort, self._timer())

    def suspects(self, decisions: Sequence[Decision]) -> list[int]:
        return coach.suspects(decisions, self._network)

    def advised(self, view: SeatView) -> Move:
        return coach.advised(view, self._network, self._effort, self._timer())

    def judged(self, decision: Decision, better: Move) -> Mistake | None:
        return coach.judged(decision, better, self._network, self._effort, self._timer())

    def _timer(self) -> Callable[[], bool]:
        deadline = self._clock() + self._seconds
        return lambda: self._clock() >= deadline
