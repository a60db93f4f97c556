"""Picks the reason for a move: of the ideas that are true of it, the first that the search's figures bear out."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kiosk.bots.advice import Goal, Hint, Idea, Why
from kiosk.bots.certainty import is_certain
from kiosk.bots.ideas import AVOIDING, Outlook, bids, leads, replies
from kiosk.bots.knowledge import need
from kiosk.game import Bid, Move, Play, SeatView

_LEAST_HARM = 0.5  # Points that a rival must lose for a move to be called aimed at them.
_LEAST_GAIN = 0.01  # A move must gain this much, in chance or in tricks, to bear an idea out.
_DOUBT = 0.04  # A move that loses this much contradicts the idea.
_LIKELY_OVER = 0.55  # If every move goes over the bid at least this often, a reason may say so.
_NEARLY_SURE = 0.9
_UNPROVED_MARGIN = 0.001  # Without a proof, a chance stays at least this far from 0 and from 1.

# What an idea promises. Any other than these promises more tricks.
_TO_GIVE_A_TRICK = {Idea.PUT_OVER, Idea.LEAD_TO_PUT_OVER}
_TO_DENY_A_TRICK = {Idea.TAKE_AWAY, Idea.LEAD_TO_DENY, Idea.PULL_THEIR_TRUMPS}
_AIMED_AT_A_RIVAL = _TO_GIVE_A_TRICK | _TO_DENY_A_TRICK
_TO_KEEP_A_CHOICE = {Idea.KEEP_JOKER, Idea.JOKER_WAITS, Idea.WAIT, Idea.RELY}
_TO_TAKE_FEWER = {
    Idea.WIN_HIGH,
    Idea.WIN_FIRST,
    Idea.SHED_SPARE,
    Idea.KEEP_LOW_CARD,
    Idea.JOKER_DUCKS,
    Idea.JOKER_EXITS,
    Idea.JOKER_COVERS,
}


class Prospect(NamedTuple):
    """How the deal ends after a move, on average over the cards that the mover cannot see."""

    move: Move
    points: float  # The mover's.
    # By seat:
    relative: tuple[float, ...]
    taken: tuple[float, ...]
    short: tuple[float, ...]  # The chance of falling short of the bid.
    over: tuple[float, ...]  # The chance of going over the bid.

    def made(self, seat: int) -> float:
        """Return the chance that the seat makes its bid exactly."""
        return 1 - self.short[seat] - self.over[seat]


def hint_from(view: SeatView, best: Prospect, worse: Sequence[Prospect], close: Sequence[Prospect]) -> Hint:
    """The hint for `best`, given the other moves that were tried: the worse ones, and those about as good."""
    hint = Hint(why_better(view, best, [*worse, *close]), chance_of_making(view, best))
    equals = [move for move in view.legal_moves if move != best.move]
    if equals and not worse and not close:
        return hint._replace(close=Why(Idea.ALL_ALIKE, equals[0]))
    if not close:
        return hint
    other = close[0]
    if hint.chance == 1 and chance_of_making(view, other) != 1:
        return hint  # A move that may lose a certain bid is no alternative.
    if isinstance(other.move, Bid) and isinstance(best.move, Bid):
        return hint._replace(close=bids.beside(Outlook(view), other.move, best.move))
    return hint._replace(close=why_better(view, other, [best]))


def why_better(view: SeatView, best: Prospect, rivals: Sequence[Prospect]) -> Why:
    """Return the reason for a move. `rivals` are other moves; the first that an idea tells it from is used."""
    move = best.move
    if len(view.legal_moves) == 1:
        return Why(Idea.ONLY_MOVE, move)
    outlook = Outlook(view)
    if isinstance(move, Bid):
        for_bid = bids.for_bid(outlook, move, best.taken[view.seat], best.made(view.seat))
        return next(for_bid, Why(Idea.BEST_ON_AVERAGE, move))
    goals = _goals(outlook, [best, *rivals])
    ideas = list(_ideas(outlook, move, goals))
    for rival in rivals:
        shared = {(why.idea, why.seat) for why in _ideas(outlook, rival.move, goals)}
        for why in ideas:
            if (why.idea, why.seat) not in shared and _gain(view, why, best, rival) > _LEAST_GAIN:
                return why
    # No idea tells it apart, so any will do that the figures do not speak against.
    for why in ideas:
        is_aimed = why.idea in _AIMED_AT_A_RIVAL
        if not is_aimed and (not rivals or any(_gain(view, why, best, rival) > -_DOUBT for rival in rivals)):
            return why
    if rivals:
        return Why(Idea.BEST_ON_AVERAGE, move)
    return Why(Idea.ALL_ALIKE, move, goal=goals[0], need=need(view, view.seat))


def _goals(outlook: Outlook, tried: Sequence[Prospect]) -> list[Goal]:
    """The goals that a reason may start from, the most fitting first."""
    goal = outlook.goal()
    over = min(prospect.over[outlook.view.seat] for prospect in tried)
    if goal not in (Goal.ENOUGH, Goal.COVERED) or over < _LIKELY_OVER:
        return [goal]
    return [Goal.LIKELY_OVER, goal] if over > _NEARLY_SURE else [goal, Goal.LIKELY_OVER]


def _ideas(outlook: Outlook, move: Move, goals: Sequence[Goal]) -> Iterator[Why]:
    """Yield the ideas that hold for a card. Each names its goal, unless it works against that goal."""
    assert isinstance(move, Play)
    view = outlook.view
    ideas_for = replies.for_reply if outlook.trick.cards else leads.for_lead
    for goal in goals:
        for why in ideas_for(outlook, move, goal):
            against_goal = why.idea in (_TO_DENY_A_TRICK if goal in AVOIDING else _TO_GIVE_A_TRICK)
            yield why if against_goal else why._replace(goal=goal, need=need(view, view.seat), trump=outlook.trump)


def _gain(view: SeatView, why: Why, best: Prospect, rival: Prospect) -> float:
    """Return how much better the best move does than the rival move, at what the idea promises."""
    seat = view.seat
    own_gain = best.relative[seat] - rival.relative[seat]
    if why.seat is not None and why.idea in _AIMED_AT_A_RIVAL:
        harm = rival.relative[why.seat] - best.relative[why.seat]
        more_tricks = best.taken[why.seat] - rival.taken[why.seat]
        if harm < max(_LEAST_HARM, own_gain):
            return 0
        return more_tricks if why.idea in _TO_GIVE_A_TRICK else -more_tricks
    if why.idea in _TO_KEEP_A_CHOICE:
        return own_gain
    fewer = why.idea in _TO_TAKE_FEWER or why.goal in AVOIDING
    if why.goal in (Goal.MORE, Goal.COVERED, Goal.ENOUGH):
        less_over = rival.over[seat] - best.over[seat]
        less_short = rival.short[seat] - best.short[seat]
        promised = less_over if fewer else less_short
        return promised if promised >= max(less_over, less_short) else min(promised, 0)
    more_tricks = best.taken[seat] - rival.taken[seat]
    return -more_tricks if fewer else more_tricks


def chance_of_making(view: SeatView, prospect: Prospect) -> float | None:
    """The trials' share of made bids, but exactly 0 or 1 only with proof. None in a deal without bids."""
    move = prospect.move
    bid = move.tricks if isinstance(move, Bid) else view.deal.bids[view.seat]
    if bid is None:
        return None
    share = prospect.made(view.seat)
    missed = frozenset(range(view.deal.size + 1)) - {bid}
    if share > _NEARLY_SURE and is_certain(view, move, view.seat, frozenset([bid]), with_care=True):
        return 1.0
    if share < _UNPROVED_MARGIN and is_certain(view, move, view.seat, missed):
        return 0.0
    return min(max(share, _UNPROVED_MARGIN), 1 - _UNPROVED_MARGIN)
