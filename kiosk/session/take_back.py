"""Which move a person may take back, and who must agree. It goes by public facts alone, so it betrays no hand."""

from typing import NamedTuple

from kiosk.game import Bid, Game, Mark, Match, Move


class TakeBack(NamedTuple):
    """A person's wish to make their last move again."""

    move: Move
    kept: int  # How many of the game's moves came before it.
    free: bool  # Nothing has been learnt since: nobody else has moved, and no blind hand was turned up.
    waiting: tuple[int, ...]  # The seats that have yet to agree.
    revision: int  # At which it was asked for.
    refused_by: int | None = None

    @property
    def seat(self) -> int:
        return self.move.seat

    @property
    def open(self) -> bool:
        return bool(self.waiting) and self.refused_by is None


def possible_take_back(match: Match, seat: int) -> TakeBack | None:
    """None if the seat has made no move in this deal. A last card was no choice, and goes with the move before."""
    game = match.game
    if not isinstance(game, Game) or match.over or seat not in match.people:
        return None
    deal = game.deal
    last_cards = deal.trick.plays if len(deal.tricks) == deal.size - 1 else ()
    move = next((move for move in reversed(deal.moves) if move.seat == seat and move not in last_cards), None)
    if move is None:
        return None
    undone = deal.moves[deal.moves.index(move) :]
    kept = game.revision - len(undone)
    answered = kept < match.answered or any(later.seat != seat for later in undone)
    turned_up = isinstance(move, Bid) and deal.blind and not deal.cards_hidden
    free = not (answered or turned_up)
    return TakeBack(move, kept, free, () if free else _who_must_agree(match, seat), match.revision)


def latest_take_back(match: Match, seats: tuple[int, ...], only_free: bool) -> TakeBack | None:
    """Return the take-back of the last move that any of these seats may take back."""
    wishes = (possible_take_back(match, seat) for seat in seats)
    allowed = (wish for wish in wishes if wish and (wish.free or not only_free))
    return max(allowed, key=lambda wish: wish.kept, default=None)


def may_take_back_freely(match: Match, seat: int) -> bool:
    wish = possible_take_back(match, seat)
    return wish is not None and wish.free


def taken_back(match: Match, wish: TakeBack, game: Game) -> Match:
    """`game` is the position before the move."""
    # The move before has been answered, and stays so now that the answer is gone; unless it is the same person's.
    own = wish.free and [move.seat for move in game.deal.moves[-1:]] == [wish.seat]
    answered = match.answered if own else wish.kept
    match = match._replace(game=game, ahead=match.revision + 1 - wish.kept, answered=answered)
    return match if wish.free else match.marked(Mark.TAKEBACK)


def _who_must_agree(match: Match, seat: int) -> tuple[int, ...]:
    """The other people. Against computer players alone it is the guest, for as long as the game still counts."""
    others = tuple(other for other in match.people if other != seat)
    return others or ((seat,) if match.ranked else ())
