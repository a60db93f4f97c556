"""Hints, and the reasons in a review. Like a computer player, the coach is given one seat's view and no more."""

from collections.abc import Callable, Sequence

import numpy as np

from kiosk.bots import master
from kiosk.bots.advice import Hint
from kiosk.bots.beliefs import imagine
from kiosk.bots.comparison import Prospect, chance_of_making, hint_from, why_better
from kiosk.bots.expert import Option
from kiosk.bots.ideas import AVOIDING, Outlook
from kiosk.bots.knowledge import dice_for
from kiosk.bots.master import Effort
from kiosk.bots.network import Network
from kiosk.bots.trials import Trials
from kiosk.bots.worlds import Weights, Worlds
from kiosk.game import Move, Play, SeatView

_ADVICE_SEED = 0
_CHECK_SEED = 1
_OTHER_MOVES = 3  # So many next best moves are tried beside a hint's, to check its reason.
_CLOSE = 1.0  # Points. Two moves are about as good if both searches find less between them.


def hint(view: SeatView, network: Network, effort: Effort, out_of_time: Callable[[], bool]) -> Hint:
    """Return `master`'s move, with a reason that is checked against its next best moves in fresh worlds.

    Of moves that `master` can hardly tell apart, the one that does best in those worlds is advised.
    """
    ranked = master.ranked(view, network, _ADVICE_SEED, effort, out_of_time)[: 1 + _OTHER_MOVES]
    tried = prospects(view, network, [_natural_move(view, option) for option in ranked], effort, out_of_time)
    near = [prospect for prospect, option in zip(tried, ranked, strict=True) if option.worth > -_CLOSE]
    best = max(near, key=lambda prospect: round(prospect.points, 2))
    close = [rival for rival in near if rival != best and best.points - rival.points < _CLOSE]
    return hint_from(view, best, [rival for rival in tried if rival not in (best, *close)], close)


def reason(
    view: SeatView, better: Move, played: Move, network: Network, effort: Effort, out_of_time: Callable[[], bool]
) -> Hint:
    """Explain why one move would have been better than another."""
    best, actual = prospects(view, network, [better, played], effort, out_of_time)
    return Hint(why_better(view, best, [actual]), chance_of_making(view, best))


def _natural_move(view: SeatView, option: Option) -> Move:
    """Of equal cards, return the one that a player would pick: the highest to shed or to cash, else the lowest."""
    lowest = option.moves[0]
    if not isinstance(lowest, Play):
        return lowest
    outlook = Outlook(view)
    cashes = not outlook.trick.cards and not outlook.above(lowest.card)
    return option.moves[-1] if cashes or outlook.goal() in AVOIDING else lowest


def prospects(
    view: SeatView, network: Network, moves: Sequence[Move], effort: Effort, out_of_time: Callable[[], bool]
) -> list[Prospect]:
    """Estimate how the deal ends after each move. All the moves are tried in the same imagined worlds."""
    beliefs = imagine(view, network, effort.judgements, dice_for(view, _CHECK_SEED))
    trials = Trials(network, beliefs, moves, _every_seats_outcome)
    for work in 2 * effort.rounds:
        trials.spend(work)
        if trials.complete or out_of_time():
            break
    return [
        Prospect(move, float(means[0]), *map(tuple, means[2:].reshape(-1, view.deal.players).tolist()))
        for move, means in zip(moves, trials.means(), strict=True)
    ]


def _every_seats_outcome(worlds: Worlds, seat: int) -> Weights:
    """The columns of `Worlds.outcomes`, and then a column for each seat of each by-seat field of `Prospect`."""
    short = worlds.taken < worlds.bids
    over = worlds.taken > worlds.bids
    return np.hstack([worlds.outcomes(seat), worlds.relative_points(), worlds.taken, short, over])
