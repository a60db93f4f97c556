"""Proves that a deal must end a certain way, whatever the others hold and play. Trials can only make it likely."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

from kiosk.bots.knowledge import others, seat_groups, shown_lacking, top_trumps, unseen, voids
from kiosk.game import JOKER, Card, Hand, Move, Play, SeatView, Suit, Trick, in_deck_order, with_item

_MOST_POSITIONS = 800


class _TooLong(Exception):
    """The proof has looked at too many positions."""


class _Position(NamedTuple):
    """A point that the deal may reach, as the mover would see it."""

    hand: Hand
    unseen: Hand
    voids: tuple[frozenset[Suit], ...]
    trick: Trick
    tricks_left: int  # Including the one being played.
    taken: int  # By the seat that the proof is about.

    def cards_left(self, seat: int) -> int:
        return self.tricks_left - 1 if self.trick.card_of(seat) else self.tricks_left


@lru_cache(maxsize=16)
def is_certain(view: SeatView, move: Move, seat: int, counts: frozenset[int], with_care: bool = False) -> bool:
    """Whether after the move `seat` must end with one of these counts of tricks. False if the proof is too long.

    It must hold whatever the mover plays later. With `with_care`, it need hold only if the mover plays the right cards.
    """

    @cache
    def holds(position: _Position) -> bool:
        within_reach = set(_within_reach(position, view.seat, seat))
        if within_reach <= counts or not within_reach & counts:
            return within_reach <= counts
        if holds.cache_info().misses > _MOST_POSITIONS:
            raise _TooLong
        enough = any if with_care and position.trick.turn == view.seat else all
        return enough(map(holds, _continuations(position, view, seat)))

    deal = view.deal
    if deal.cards_hidden or JOKER in (*view.hand, *unseen(view), *deal.trick.cards):
        # The proof knows no joker, so only the count of the tricks that are left can tell.
        return counts.issuperset(range(deal.taken[seat], deal.taken[seat] + deal.size - len(deal.tricks) + 1))
    start = _Position(view.hand, unseen(view), voids(view), deal.trick, deal.size - len(deal.tricks), deal.taken[seat])
    try:
        return holds(_after(start, move.card, seat) if isinstance(move, Play) else start)
    except _TooLong:
        return False


def _within_reach(position: _Position, mover: int, seat: int) -> range:
    """The counts of tricks that the seat may end with, as far as can be told without playing on."""
    hand = position.hand
    trick = position.trick
    taken = position.taken
    rivals = (*position.unseen, *trick.cards)
    sure = top_trumps(hand, rivals, trick.trump)
    if seat != mover:
        return range(taken, taken + position.tricks_left - sure + 1)
    on_top = trick.winner == mover if trick.cards else trick.leader == mover
    if not on_top and not any(card.beats(other, trick.trump) for card in hand for other in rivals):
        return range(taken, taken + 1)
    return range(taken + sure, taken + position.tricks_left + 1)


def _continuations(position: _Position, view: SeatView, seat: int) -> Iterator[_Position]:
    """Yield the positions that the next card can lead to."""
    turn = position.trick.turn
    if turn == view.seat:
        yield from (_after(position, card, seat) for card in position.trick.legal_cards(position.hand))
        return
    for card in _cards_to_try(position):
        lacks = position.voids[turn]
        if card.suit in lacks:
            continue
        lacks |= shown_lacking(position.trick, card)
        onward = _after(position._replace(voids=with_item(position.voids, turn, lacks)), card, seat)
        if _can_be_dealt(onward, others(view)):
            yield onward


def _cards_to_try(position: _Position) -> Iterator[Card]:
    """Yield the unseen cards that need trying. Of a long enough run of neighbours, one inner card stands for all."""
    margin = position.trick.players - 2  # Each of the other opponents may need a card on either side.
    live = in_deck_order((*position.hand, *position.trick.cards, *position.unseen))
    for (_, hidden), cards in groupby(live, lambda card: (card.suit, card in position.unseen)):
        if hidden:
            run = tuple(cards)
            yield from [run[margin]] if len(run) > 2 * margin else run


def _after(position: _Position, card: Card, seat: int) -> _Position:
    hand = tuple(other for other in position.hand if other != card)
    rest = tuple(other for other in position.unseen if other != card)
    trick = position.trick.after(card, None)
    if not trick.complete:
        return position._replace(hand=hand, unseen=rest, trick=trick)
    taken = position.taken + 1 if trick.winner == seat else position.taken
    next_trick = trick._replace(leader=trick.winner, cards=())
    return _Position(hand, rest, position.voids, next_trick, position.tricks_left - 1, taken)


def _can_be_dealt(position: _Position, seats: tuple[int, ...]) -> bool:
    """Whether the unseen cards can still fill these seats' hands, given the suits that they have shown to lack."""
    for group in seat_groups(seats):
        lacks = frozenset.intersection(*(position.voids[seat] for seat in group))
        possible = [card for card in position.unseen if card.suit not in lacks]
        if lacks and len(possible) < sum(map(position.cards_left, group)):
            return False
    return True
