"""Hints, and the judging of past moves. Like a computer player, the coach is given one seat's view and no more."""

from collections.abc import Callable, Sequence
from math import sqrt

import numpy as np

from kiosk.bots import master
from kiosk.bots.advice import Decision, Hint, Mistake, Why
from kiosk.bots.beliefs import imagine
from kiosk.bots.comparison import Prospect, chance_of_making, compared, is_clear
from kiosk.bots.expert import options
from kiosk.bots.knowledge import dice_for
from kiosk.bots.master import Effort
from kiosk.bots.network import Network
from kiosk.bots.trials import Trials
from kiosk.bots.worlds import Weights, Worlds
from kiosk.game import Move, SeatView

_ADVICE_SEED, _CHECK_SEED = 0, 1
_RIVALS = 2  # Tried beside a hint, to find the next best.
_SUSPECTS = 7
_LEAST_SUSPICION = 1.5  # Points behind the network's first choice.
_LEAST_COST = 3.0  # A smaller loss is not worth a guest's attention.
_BEYOND_NOISE = 2.0  # Standard deviations.


def hint(view: SeatView, network: Network, effort: Effort, out_of_time: Callable[[], bool]) -> Hint:
    move = advised(view, network, effort, out_of_time)
    rivals = [option.moves[0] for option in options(view, network) if move not in option.moves][:_RIVALS]
    best, *rest = prospects(view, network, [move, *rivals], effort.judgements, 2 * effort.rounds, out_of_time)
    if not rest:
        return Hint(move, chance_of_making(view, best), Why.ALL_ALIKE if view.legal_moves[1:] else Why.ONLY_MOVE)
    rival = max(rest, key=lambda prospect: prospect.points)
    # No honest reason could be given for a move that these trials find clearly worse.
    return compared(view, rival, best) if is_clear(rival, best) else compared(view, best, rival)


def advised(view: SeatView, network: Network, effort: Effort, out_of_time: Callable[[], bool]) -> Move:
    return master.choose(view, network, _ADVICE_SEED, effort, out_of_time)


def suspects(decisions: Sequence[Decision], network: Network) -> list[int]:
    """The indices of the decisions that the network alone likes least, the worst first."""
    losses = [
        next(-option.worth for option in options(decision.view, network) if decision.played in option.moves)
        for decision in decisions
    ]
    doubtful = (index for index, loss in enumerate(losses) if loss >= _LEAST_SUSPICION)
    return sorted(doubtful, key=lambda index: -losses[index])[:_SUSPECTS]


def judged(
    decision: Decision, better: Move, network: Network, effort: Effort, out_of_time: Callable[[], bool]
) -> Mistake | None:
    """Measured in fresh worlds: the ones that picked `better` would flatter it."""
    revision, view, played = decision
    best, actual = prospects(view, network, [better, played], 2 * effort.judgements, 3 * effort.rounds, out_of_time)
    cost = best.points - actual.points
    if cost < max(_LEAST_COST, _BEYOND_NOISE * actual.doubt):
        return None
    _, chance, why, figure, contrast = compared(view, best, actual)
    return Mistake(revision, played, better, cost, why, figure, chance, contrast)


def prospects(
    view: SeatView,
    network: Network,
    moves: Sequence[Move],
    judgements: int,
    rounds: Sequence[int],
    out_of_time: Callable[[], bool],
) -> list[Prospect]:
    """How the deal ends after each move, in the same worlds."""
    beliefs = imagine(view, network, judgements, dice_for(view, _CHECK_SEED))
    trials = Trials(network, beliefs, moves, _every_seats_outcome)
    for work in rounds:
        trials.spend(work)
        if trials.complete or out_of_time():
            break
    return [
        Prospect(move, float(means[0]), sqrt(variance), *map(tuple, means[2:].reshape(-1, view.deal.players).tolist()))
        for move, means, variance in zip(moves, trials.means(), trials.gains()[1], strict=True)
    ]


def _every_seats_outcome(worlds: Worlds, seat: int) -> Weights:
    """After the usual two columns, those of `Prospect`, each by seat."""
    short, over = worlds.taken < worlds.bids, worlds.taken > worlds.bids
    return np.hstack([worlds.outcomes(seat), worlds.relative_points(), worlds.taken, short, over])
