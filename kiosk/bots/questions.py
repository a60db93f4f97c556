"""A move, a hint or a review as a series of short questions to `Trained`, so that a long one can be interrupted."""

from collections.abc import Generator, Iterator
from typing import Any, NamedTuple, TypeVar

from kiosk.bots import choose, needs_network
from kiosk.bots.advice import Decision, Hint, Mistake, Review
from kiosk.game import Game, Level, Move, SeatView
from kiosk.game.challenge import OPPONENT

MOST_MISTAKES = 3


class Question(NamedTuple):
    method: str
    arguments: tuple[Any, ...]


T = TypeVar("T")
Questions = Generator[Question, Any, T]  # It yields questions and is sent their replies.


def move(view: SeatView, level: Level, seed: int) -> Questions[Move]:
    chosen: Move = yield Question("move", (view, level, seed))
    return chosen


def hint(view: SeatView) -> Questions[Hint | None]:
    advice: Hint = yield Question("hint", (view,))
    return advice


def review(game: Game, seat: int, deal: int | None = None) -> Questions[Review | None]:
    """The mistakes of one deal, or the few costliest of the game."""
    made = list(decisions(game, seat, deal))
    mistakes: list[Mistake] = []
    for index in (yield Question("suspects", (made,))):
        better = yield Question("advised", (made[index].view,))
        if better != made[index].played and (mistake := (yield Question("judged", (made[index], better)))):
            mistakes.append(mistake)
    return Review(tuple(sorted(mistakes, key=lambda mistake: -mistake.cost)[: None if deal else MOST_MISTAKES]))


def par(game: Game, seat: int) -> Questions[Game | None]:
    """The game as it ends with `master` in that seat, against the daily challenge's opponents."""
    while game.turn is not None:
        view = game.view(game.turn)
        if view.seat == seat and needs_network(view, Level.MASTER):
            game = game.after((yield Question("unhurried_move", (view,))))
        else:
            game = game.after(choose(view, OPPONENT, 0))
    return game


def decisions(game: Game, seat: int, deal: int | None = None) -> Iterator[Decision]:
    """The seat's moves that had an alternative, in the game or in one deal, each with what the seat knew then."""
    position = game.before_deal(deal or 1)
    for revision, played in enumerate(game.deals[deal - 1].moves if deal else game.moves, position.revision):
        if played.seat == seat and len((view := position.view(seat)).legal_moves) > 1:
            yield Decision(revision, view, played)
        position = position.after(played)
