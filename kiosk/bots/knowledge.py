"""What a seat can work out for certain from its view."""

from collections.abc import Iterator
from itertools import combinations
from random import Random

from kiosk.game import JOKER, Card, Hand, SeatView, Suit, Trick, clockwise_from


def unseen(view: SeatView) -> Hand:
    """The cards that are in the other hands or were never dealt. A turned card that is out of play is not one."""
    deal = view.deal
    seen = {*view.hand, *deal.plays, None if deal.turned_in_hand else deal.turned}
    return tuple(card for card in deal.pack if card not in seen)


def voids(view: SeatView) -> tuple[frozenset[Suit], ...]:
    """By seat, the suits that it has shown to be out of."""
    lacks: list[set[Suit]] = [set() for _ in view.deal.seats]
    for trick in (*view.deal.tricks, view.deal.trick):
        for play in trick.plays[1:]:
            lacks[play.seat] |= shown_lacking(trick, play.card)
    return tuple(frozenset(suits) for suits in lacks)


def shown_lacking(trick: Trick, card: Card) -> set[Suit]:
    """The suits that a player shows to be out of, by playing this card to the trick."""
    if trick.led in (None, card.suit) or card == JOKER:
        return set()
    return {suit for suit in (trick.led, trick.trump) if suit} - {card.suit}


def may_hold(view: SeatView, seat: int) -> Hand:
    """The unseen cards that another seat could have."""
    deal = view.deal
    lacks = voids(view)[seat]
    cards = [card for card in unseen(view) if card.suit not in lacks]
    if seat != deal.dealer:
        cards = [card for card in cards if card != deal.turned]
    for trick in (*deal.tricks, deal.trick):
        played = trick.card_of(seat)
        if trick.demands_highest and played and played.suit is trick.led:
            cards = [card for card in cards if card.suit is not played.suit or card.rank < played.rank]
    return tuple(cards)


def others(view: SeatView) -> tuple[int, ...]:
    """The other seats, clockwise."""
    return clockwise_from(view.seat, view.deal.players)[1:]


def seat_groups(seats: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    """Every group of one or more of these seats."""
    return (group for size in range(1, len(seats) + 1) for group in combinations(seats, size))


def can_be_dealt(view: SeatView) -> bool:
    """Whether the unseen cards can fill the other hands, given what each seat may hold."""
    return all(
        len({card for seat in group for card in may_hold(view, seat)}) >= sum(map(view.deal.cards_left, group))
        for group in seat_groups(others(view))
    )


def dice_for(view: SeatView, seed: int) -> Random:
    """A source of random numbers that is the same for the same seed and position."""
    return Random(f"{seed} {view.deal.number} {view.hand} {view.deal.bids} {view.deal.plays}")


def need(view: SeatView, seat: int) -> int:
    """How many more tricks a seat wants, which is below zero once it is over its bid.

    In a golden deal it wants them all, and in a misère none.
    """
    if not view.terms.has_bids:
        return view.deal.size if view.terms.points_a_trick > 0 else 0
    return (view.deal.bids[seat] or 0) - view.deal.taken[seat]


def still_to_play(view: SeatView) -> tuple[int, ...]:
    """The seats that play to this trick after this one."""
    return others(view)[: view.deal.players - 1 - len(view.deal.trick.cards)]


def tops_trick(view: SeatView, card: Card) -> bool:
    """Whether the card, which is not the joker, would be the best on the table so far."""
    return view.deal.trick.after(card, None).winner == view.seat


def winners_and_losers(view: SeatView) -> tuple[list[Card], list[Card]]:
    """The legal cards that would top the trick, and those that would not, each from the weakest up."""
    cards = by_strength(view)
    winners = [card for card in cards if tops_trick(view, card)]
    return winners, [card for card in cards if card not in winners]


def sure_trumps(view: SeatView) -> int:
    """How many trumps in the hand no card but the joker can beat, of those unseen or on the table."""
    rivals = (*unseen(view), *view.deal.trick.cards)
    return top_trumps(view.hand, rivals, view.deal.trump)


def top_trumps(hand: Hand, rivals: Hand, trump: Suit | None) -> int:
    """How many trumps in the hand none of the rival cards beats."""
    return len([card for card in hand if card.suit is trump and not any(other.beats(card, trump) for other in rivals)])


def by_strength(view: SeatView) -> list[Card]:
    """The legal cards from the weakest up, with trumps above the rest."""
    return sorted(view.legal_cards, key=lambda card: (card.suit is view.deal.trump, card.rank))


def without_joker(view: SeatView) -> SeatView:
    """The view as it would be if the hand had no joker."""
    return view._replace(hand=tuple(card for card in view.hand if card != JOKER))
