"""Why one move beats another: the largest cause of the difference that the trials found."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from kiosk.bots.advice import Contrast, Hint, Why
from kiosk.bots.certainty import is_certain
from kiosk.game import Bid, Move, Outcome, Play, SeatView, outcome

_LEAST_GAIN = 1.0  # Points.
_BEYOND_NOISE = 1.5  # Standard deviations.
_LEAST_CHANGE = 0.03  # Of a chance.
_LEAST_TRICKS = 0.1
_NEVER_QUITE = 0.001  # How near to 0 or 1 a chance comes without proof.
_WORTH_PROVING = 0.1  # The trials' player may fumble even a certainty.


class Prospect(NamedTuple):
    """How the deal ends after a move, on average over the cards that the mover cannot see."""

    move: Move
    points: float  # The mover's absolute points.
    doubt: float  # The standard deviation of their difference from those of the first move tried.
    # By seat:
    relative: tuple[float, ...]
    taken: tuple[float, ...]
    short: tuple[float, ...]  # The chance of falling short of the bid,
    over: tuple[float, ...]  # and of going over it.

    def share(self, seat: int, ending: Outcome) -> float:
        short, over = self.short[seat], self.over[seat]
        return {Outcome.UNDER: short, Outcome.OVER: over, Outcome.MADE: 1 - short - over}[ending]


def is_clear(better: Prospect, worse: Prospect) -> bool:
    return better.points - worse.points >= max(_LEAST_GAIN, _BEYOND_NOISE * max(better.doubt, worse.doubt))


def compared(view: SeatView, best: Prospect, rival: Prospect) -> Hint:
    """A hint for `best`, whose reason is something in which it beats `rival`."""
    chance, points = chance_of_making(view, best), Contrast(rival.move, view.seat, best.points, rival.points)
    if not is_clear(best, rival):
        return Hint(best.move, chance, Why.ABOUT_AS_GOOD, 0, points)
    gain = best.points - rival.points
    seats = view.deal.seats
    opponents = len(seats) - 1
    # Absolute points are one's own for each opponent, less the opponents', so the gain is the sum of these.
    parts = [(best.relative[seat] - rival.relative[seat]) * (opponents if seat == view.seat else -1) for seat in seats]
    causes = (
        cause
        for seat in sorted(seats, key=lambda seat: -parts[seat])
        if parts[seat] >= gain / len(seats)
        for cause in _causes(view, best, rival, seat)
    )
    why, contrast = next(causes, (Why.BEST_ON_AVERAGE, points))
    return Hint(best.move, chance, why, round(gain), contrast)


def chance_of_making(view: SeatView, prospect: Prospect) -> float | None:
    return _chance(view, prospect, view.seat, Outcome.MADE) if view.terms.has_bids else None


def _causes(view: SeatView, best: Prospect, rival: Prospect, seat: int) -> Iterable[tuple[Why, Contrast]]:
    """Of the mover's gain in relative points, or of an opponent's loss."""
    if view.terms.has_bids:
        return _own_causes(view, best, rival) if seat == view.seat else _harms(view, best, rival, seat)
    more, fewer = (Why.MORE_TRICKS, Why.FEWER_TRICKS) if seat == view.seat else (Why.GIVES_MORE, Why.LEAVES_FEWER)
    tricks = Contrast(rival.move, seat, best.taken[seat], rival.taken[seat])
    return [(more if tricks.after_move > tricks.after_rival else fewer, tricks)]


def _own_causes(view: SeatView, best: Prospect, rival: Prospect) -> Iterator[tuple[Why, Contrast]]:
    seat, move, other = view.seat, best.move, rival.move
    safer = best.share(seat, Outcome.MADE) - rival.share(seat, Outcome.MADE)
    less_short, less_over = rival.short[seat] - best.short[seat], rival.over[seat] - best.over[seat]
    if less_short >= max(_LEAST_CHANGE, less_over):
        yield Why.LESS_SHORT, _chances(view, best, rival, seat, Outcome.UNDER)
    if less_over >= _LEAST_CHANGE and safer > 0:
        yield Why.LESS_OVER, _chances(view, best, rival, seat, Outcome.OVER)
    if isinstance(move, Bid) and isinstance(other, Bid) and move.tricks > other.tricks:
        prizes = (view.rules.relative_points(bid.tricks, bid.tricks, view.terms) for bid in (move, other))
        yield Why.PAYS_MORE, Contrast(other, seat, *prizes)
    if isinstance(move, Play) and best.taken[seat] - rival.taken[seat] >= _LEAST_TRICKS:
        yield Why.MORE_TRICKS, Contrast(other, seat, best.taken[seat], rival.taken[seat])


def _harms(view: SeatView, best: Prospect, rival: Prospect, seat: int) -> Iterator[tuple[Why, Contrast]]:
    more_short, more_over = best.short[seat] - rival.short[seat], best.over[seat] - rival.over[seat]
    if more_short >= max(_LEAST_CHANGE, more_over):
        yield Why.LEAVES_SHORT, _chances(view, best, rival, seat, Outcome.UNDER)
    if more_over >= _LEAST_CHANGE:
        yield Why.PUSHES_OVER, _chances(view, best, rival, seat, Outcome.OVER)
    if rival.taken[seat] - best.taken[seat] >= _LEAST_TRICKS:
        yield Why.LEAVES_FEWER, Contrast(rival.move, seat, best.taken[seat], rival.taken[seat])


def _chances(view: SeatView, best: Prospect, rival: Prospect, seat: int, ending: Outcome) -> Contrast:
    return Contrast(rival.move, seat, _chance(view, best, seat, ending), _chance(view, rival, seat, ending))


def _chance(view: SeatView, prospect: Prospect, seat: int, ending: Outcome) -> float:
    """The trials' share, but exactly 0 or 1 only with proof."""
    move, share = prospect.move, prospect.share(seat, ending)
    bid = move.tricks if isinstance(move, Bid) and seat == view.seat else view.deal.bids[seat]
    if bid is not None:
        counts = frozenset(range(view.deal.size + 1))
        such = frozenset(taken for taken in counts if outcome(bid, taken) is ending)
        sure_of_it = seat == view.seat and prospect.share(seat, Outcome.MADE) > 1 - _WORTH_PROVING
        if sure_of_it and is_certain(view, move, seat, frozenset([bid]), with_care=True):
            return float(ending is Outcome.MADE)
        if share > 1 - _NEVER_QUITE and is_certain(view, move, seat, such):
            return 1.0
        if share < _NEVER_QUITE and is_certain(view, move, seat, counts - such):
            return 0.0
    return min(max(share, _NEVER_QUITE), 1 - _NEVER_QUITE)
