"""The verdict on a guest's play: how many points each of their choices gave away.

The costs of a position follow from the seat's view alone, so neither hidden cards nor the way that the deal turned out
can change them. They are in the points by which a player leads: see `lead`.
"""

from collections.abc import Iterator
from typing import NamedTuple

from kiosk.game import Game, Move, SeatView

LEAST_COST = 1.5  # The search cannot tell a smaller loss from none.
LEAST_MISTAKE = 4  # A smaller loss is not worth a guest's attention.
_HEAVY_LOSS = 20  # A deal that loses so many points is a bad one, even if the bid was made.


class Costs(NamedTuple):
    """The judgement of one position."""

    by_move: dict[Move, int]  # The points that each legal move gives away. The best move comes first.
    obvious: Move  # The move that the rules of thumb suggest.


class Decision(NamedTuple):
    """A move that had an alternative, with what the mover knew at the time."""

    view: SeatView
    played: Move


class JudgedMove(NamedTuple):
    """A decision, together with the costs of its position."""

    decision: Decision
    costs: Costs

    @property
    def played(self) -> Move:
        return self.decision.played

    @property
    def deal(self) -> int:
        return self.decision.view.deal.number

    @property
    def place(self) -> int:
        """Which move of its deal it is, from 1."""
        return len(self.decision.view.deal.moves) + 1

    @property
    def cost(self) -> int:
        return self.costs.by_move[self.played]

    @property
    def best(self) -> Move:
        return next(iter(self.costs.by_move))

    @property
    def mattered(self) -> bool:
        """Whether any move would have given points away."""
        return any(self.costs.by_move.values())

    @property
    def temptation(self) -> Move:
        """The likeliest wrong move: the obvious one if that is wrong, or else the cheapest. Ask only if `mattered`."""
        by_move = self.costs.by_move
        if by_move[self.costs.obvious]:
            return self.costs.obvious
        return next(move for move, cost in by_move.items() if cost)

    @property
    def saving(self) -> int:
        """How many points the temptation would have cost."""
        return self.costs.by_move[self.temptation]


class Verdict(NamedTuple):
    """A verdict holds the judged moves of one seat, in a whole game or in one deal."""

    moves: tuple[JudgedMove, ...]

    def of_deal(self, number: int) -> "Verdict":
        return Verdict(tuple(move for move in self.moves if move.deal == number))

    @property
    def given_away(self) -> int:
        return sum(move.cost for move in self.moves)

    @property
    def mistakes(self) -> list[JudgedMove]:
        return [move for move in self.moves if move.cost >= LEAST_MISTAKE]

    @property
    def choices(self) -> list[JudgedMove]:
        """The moves at which something was at stake."""
        return [move for move in self.moves if move.mattered]

    @property
    def found(self) -> list[JudgedMove]:
        """The choices at which the best move was found, or one as good."""
        return [move for move in self.choices if not move.cost]

    @property
    def finest(self) -> JudgedMove | None:
        """The best move found: the one that saved most, of those that were not obvious if there are any."""
        return max(self.found, key=lambda move: (move.temptation == move.costs.obvious, move.saving), default=None)


def decisions(game: Game, seat: int) -> Iterator[Decision]:
    """The seat's moves that had an alternative."""
    position = game.before_deal(1)
    for played in game.moves:
        if played.seat == seat and len((view := position.view(seat)).legal_moves) > 1:
            yield Decision(view, played)
        position = position.after(played)


def lead(game: Game, seat: int, points: tuple[int, ...]) -> int:
    """How far these points of a deal or a game put the seat ahead, in whole points."""
    return round(game.sheet.lead(seat, points))


def was_bad_luck(game: Game, seat: int, number: int, verdict: Verdict) -> bool:
    """Whether a deal went badly although the seat made no mistake in it. `verdict` must be complete."""
    line = game.sheet.lines[number - 1]
    missed = line.bids[seat] not in (None, line.taken[seat])
    bad = line.absolute[seat] <= -_HEAVY_LOSS or (missed and lead(game, seat, line.absolute) < 0)
    return bad and not verdict.of_deal(number).mistakes
