"""What a seat can work out for certain from its view."""

from collections.abc import Iterator
from itertools import combinations
from random import Random

from kiosk.game import Card, Hand, SeatView, Suit, clockwise_from, winning_position


def unseen(view: SeatView) -> Hand:
    """The cards that are in the other hands or were never dealt."""
    seen = {*view.hand, *view.deal.plays}
    return tuple(card for card in view.deal.pack if card not in seen)


def voids(view: SeatView) -> tuple[frozenset[Suit], ...]:
    """By seat, the suits that it has shown to be out of."""
    lacks: list[set[Suit]] = [set() for _ in view.deal.seats]
    for trick in (*view.deal.tricks, view.deal.trick):
        for play in trick.plays[1:]:
            if play.card.suit is not trick.cards[0].suit:
                lacks[play.seat] |= {suit for suit in (trick.cards[0].suit, trick.trump) if suit} - {play.card.suit}
    return tuple(frozenset(suits) for suits in lacks)


def may_hold(view: SeatView, seat: int) -> Hand:
    """The unseen cards that another seat could have."""
    lacks = voids(view)[seat]
    return tuple(card for card in unseen(view) if card.suit not in lacks)


def others(view: SeatView) -> tuple[int, ...]:
    """The other seats, clockwise."""
    return clockwise_from(view.seat, view.deal.players)[1:]


def seat_groups(seats: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    """Every group of one or more of these seats."""
    return (group for size in range(1, len(seats) + 1) for group in combinations(seats, size))


def can_be_dealt(view: SeatView) -> bool:
    """Whether the unseen cards can fill the other hands without breaking a void."""
    return all(
        len({card for seat in group for card in may_hold(view, seat)}) >= sum(map(view.deal.cards_left, group))
        for group in seat_groups(others(view))
    )


def dice_for(view: SeatView, seed: int) -> Random:
    """One seed serves a whole game, so the position goes into the dice too."""
    return Random(f"{seed} {view.deal.number} {view.hand} {view.deal.bids} {view.deal.plays}")


def need(view: SeatView, seat: int) -> int:
    """How many more tricks a seat has promised; below zero once it is over its bid. Without bids: all, or none."""
    if not view.terms.has_bids:
        return view.deal.size if view.terms.points_a_trick > 0 else 0
    return (view.deal.bids[seat] or 0) - view.deal.taken[seat]


def still_to_play(view: SeatView) -> tuple[int, ...]:
    """The seats that play to this trick after this one."""
    return others(view)[: view.deal.players - 1 - len(view.deal.trick.cards)]


def leads_trick(view: SeatView, card: Card) -> bool:
    """Whether the card would be the best on the table so far."""
    trick = view.deal.trick.cards
    return winning_position((*trick, card), view.deal.trump) == len(trick)


def sure_trumps(view: SeatView) -> int:
    """How many trumps in the hand nothing can beat, counting the cards unseen and those on the table."""
    rivals = (*unseen(view), *view.deal.trick.cards)
    return top_trumps(view.hand, rivals, view.deal.trump)


def top_trumps(hand: Hand, rivals: Hand, trump: Suit | None) -> int:
    """How many trumps in the hand none of the rival cards beats."""
    return sum(card.suit is trump and not any(other.beats(card, trump) for other in rivals) for card in hand)


def strength(card: Card, trump: Suit | None) -> tuple[bool, int]:
    return card.suit is trump, card.rank
