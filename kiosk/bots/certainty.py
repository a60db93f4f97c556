"""Proves that a deal must end a certain way, whatever the others hold and play. Trials can only make it likely."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

from kiosk.bots.knowledge import others, seat_groups, top_trumps, unseen, voids
from kiosk.game import JOKER, Card, Hand, Move, Play, SeatView, Suit, Trick, in_deck_order, with_item

_MOST_POSITIONS = 800


class _TooLong(Exception):
    pass


class _Position(NamedTuple):
    hand: Hand
    unseen: Hand
    voids: tuple[frozenset[Suit], ...]
    trick: Trick
    tricks_left: int  # With the open one.
    taken: int  # By the seat in question.

    def cards_left(self, seat: int) -> int:
        return self.tricks_left - 1 if self.trick.card_of(seat) else self.tricks_left


@lru_cache(maxsize=16)
def is_certain(view: SeatView, move: Move, seat: int, counts: frozenset[int], with_care: bool = False) -> bool:
    """Whether after the move `seat` must end with one of these counts of tricks. False if the proof is too long.

    The mover's own later cards may be any, or `with_care` the right ones for what has been seen by then.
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
    turn = position.trick.turn
    table = position.trick.cards
    trump = position.trick.trump
    if turn == view.seat:
        yield from (_after(position, card, seat) for card in position.trick.legal_cards(position.hand))
        return
    for card in _that_differ(position):
        lacks = position.voids[turn]
        if card.suit in lacks:
            continue
        if table and card.suit is not table[0].suit:
            lacks |= {table[0].suit} if trump is None or card.suit is trump else {table[0].suit, trump}
        onward = _after(position._replace(voids=with_item(position.voids, turn, lacks)), card, seat)
        if _can_be_dealt(onward, others(view)):
            yield onward


def _that_differ(position: _Position) -> Iterator[Card]:
    """Of a run of unseen cards, an inner one stands for all: the others can still go over it or under."""
    margin = position.trick.players - 2  # Each of the other opponents may need a card on either side.
    live = in_deck_order((*position.hand, *position.trick.cards, *position.unseen))
    for (_, hidden), cards in groupby(live, lambda card: (card.suit, card in position.unseen)):
        if hidden:
            run = tuple(cards)
            yield from [run[margin]] if len(run) > 2 * margin else run


def _after(position: _Position, card: Card, seat: int) -> _Position:
    hand, rest = (tuple(other for other in cards if other != card) for cards in (position.hand, position.unseen))
    trick = position.trick._replace(cards=(*position.trick.cards, card))
    if not trick.complete:
        return position._replace(hand=hand, unseen=rest, trick=trick)
    taken = position.taken + 1 if trick.winner == seat else position.taken
    next_trick = trick._replace(leader=trick.winner, cards=())
    return _Position(hand, rest, position.voids, next_trick, position.tricks_left - 1, taken)


def _can_be_dealt(position: _Position, seats: tuple[int, ...]) -> bool:
    for group in seat_groups(seats):
        lacks = frozenset.intersection(*(position.voids[seat] for seat in group))
        if lacks and sum(card.suit not in lacks for card in position.unseen) < sum(map(position.cards_left, group)):
            return False
    return True
