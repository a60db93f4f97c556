"""`master` takes the network's opinion of each move, and corrects it by trying the moves in worlds that fit the play.

The opinion is the prior and the trials are the evidence, so a noisy sample changes little. Moves that fall
clearly behind are dropped, and the work goes to the close calls.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from kiosk.bots.beliefs import imagine
from kiosk.bots.expert import Option, options
from kiosk.bots.knowledge import dice_for
from kiosk.bots.network import Network
from kiosk.bots.trials import Trials
from kiosk.bots.worlds import Weights, stake
from kiosk.game import Move, SeatView


class Effort(NamedTuple):
    """An effort says how much work one search may do."""

    judgements: int  # Positions shown to the network, to weigh the hidden hands.
    rounds: tuple[int, ...]  # The work of each round of trials.


FULL = Effort(3400, (4600, 3600))
SLIGHT = Effort(400, (1000,))
# By players. In the game for four far more moves need a search, so each gets less, to keep the mean time down.
_SHARE_OF_EFFORT = {3: 1.0, 4: 0.7}

# These two are in the network's points.
_HOPELESS = 14.0  # A move so far behind its first choice is not tried.
_MODEL_ERROR = 1.0  # How far even endless trials are out, since real opponents are not the network.
_MOST_OPTIONS = 5
_CLEARLY = 1.5  # A move so many standard deviations behind the best is dropped.


def never() -> bool:
    return False


def choose(
    view: SeatView, network: Network, seed: int, effort: Effort = FULL, out_of_time: Callable[[], bool] = never
) -> Move:
    """Return the best move found. Among cards that come to the same thing it draws one."""
    return dice_for(view, seed).choice(ranked(view, network, seed, effort, out_of_time)[0].moves)


def ranked(
    view: SeatView, network: Network, seed: int, effort: Effort, out_of_time: Callable[[], bool]
) -> list[Option]:
    """Return every option, from the best down, with its worth against the best, as far as time allowed."""
    every = options(view, network)
    hopeless = -_HOPELESS * stake(view.rules, view.terms)
    rivals = [option for option in every if option.worth > hopeless][:_MOST_OPTIONS]
    # There is nothing to find out about a blind bid that the network has not met in training.
    if len(rivals) == 1 or view.deal.cards_hidden or out_of_time():
        return every
    share = _SHARE_OF_EFFORT[view.deal.players]
    beliefs = imagine(view, network, round(share * effort.judgements), dice_for(view, seed))
    trials = Trials(network, beliefs, [option.moves[0] for option in rivals])
    worth = {option: option.worth for option in every}
    best = rivals[0]
    for work in effort.rounds:
        if out_of_time():
            break
        trials.spend(round(share * work))
        gains, variances = _opinion(view, rivals, trials)
        worth.update(zip(rivals, gains.tolist(), strict=True))
        best = rivals[gains.argmax()]
        close = gains + _CLEARLY * np.sqrt(np.maximum(variances, variances[gains.argmax()])) >= gains.max()
        if trials.complete or close.sum() == 1:
            break
        kept = [0, *(index for index in range(1, len(rivals)) if close[index])]  # The gains are against the first.
        rivals = [rivals[index] for index in kept]
        trials.keep(kept)
    order = sorted(every, key=lambda option: (option != best, -worth[option]))
    return [Option(option.moves, min(0.0, worth[option] - worth[best])) for option in order]


def _network_error(view: SeatView) -> float:
    """Return the network's usual error in the difference of two moves, in its points. It knows small deals best."""
    return 1 + view.deal.size * (0.3 if view.deal.bidding else 0.55)


def _opinion(view: SeatView, rivals: list[Option], trials: Trials) -> tuple[Weights, Weights]:
    """Return each move's likeliest gain over the first, given the network and the trials, and its variance."""
    unit = stake(view.rules, view.terms)
    prior = np.array([option.worth for option in rivals])
    prior_variance = (unit * _network_error(view)) ** 2
    measured, noise = trials.gains()
    trust = prior_variance / (prior_variance + noise + (unit * _MODEL_ERROR) ** 2)
    variances = (1 - trust) * prior_variance
    variances[0] = 0
    return prior + trust * (measured - prior), variances
