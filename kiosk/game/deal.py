"""The part of a deal that everybody sees: the bids and the cards played."""

from functools import cached_property
from typing import NamedTuple

from kiosk.game.cards import TRUMP, Card, Hand, Suit, winning_position
from kiosk.game.moves import Bid, Move, Play
from kiosk.game.rules import NO_BIDS, SEATS, Bids, clockwise_from, seat_after, with_item
from kiosk.game.terms import Special, Terms


class Trick(NamedTuple):
    leader: int
    cards: Hand = ()  # In the order played.
    trump: Suit | None = TRUMP

    @property
    def complete(self) -> bool:
        return len(self.cards) == len(SEATS)

    @property
    def winner(self) -> int:
        """Who takes the trick, or is taking it so far."""
        return seat_after(self.leader, winning_position(self.cards, self.trump))

    @property
    def plays(self) -> tuple[Play, ...]:
        return tuple(Play(seat_after(self.leader, step), card) for step, card in enumerate(self.cards))


class _Facts(NamedTuple):
    number: int  # From 1.
    size: int  # Cards to each player, and so tricks on offer.
    first: int  # Bids first and leads to the first trick.
    blind: bool
    bids: Bids = NO_BIDS
    plays: Hand = ()
    special: Special | None = None


class Deal(_Facts):  # A NamedTuple itself has nowhere to keep a cached property.
    @staticmethod
    def of(number: int, terms: Terms, first: int, bids: Bids = NO_BIDS, plays: Hand = ()) -> "Deal":
        return Deal(number, terms.size, first, terms.blind, bids, plays, terms.special)

    @property
    def terms(self) -> Terms:
        return Terms(self.size, self.blind, self.special)

    @cached_property
    def trump(self) -> Suit | None:
        return self.terms.trump

    @property
    def bidding(self) -> bool:
        return None in self.bids and self.terms.has_bids

    @property
    def over(self) -> bool:
        return len(self.plays) == self.size * len(SEATS)

    @property
    def cards_hidden(self) -> bool:
        """Nobody may look at their own cards yet."""
        return self.blind and self.bidding

    @cached_property
    def tricks(self) -> tuple[Trick, ...]:
        """The finished tricks."""
        tricks: list[Trick] = []
        for end in range(len(SEATS), len(self.plays) + 1, len(SEATS)):
            leader = tricks[-1].winner if tricks else self.first
            tricks.append(Trick(leader, self.plays[end - len(SEATS) : end], self.trump))
        return tuple(tricks)

    @cached_property
    def trick(self) -> Trick:
        """The trick being played; it has no cards before the lead."""
        leader = self.tricks[-1].winner if self.tricks else self.first
        return Trick(leader, self.plays[len(self.tricks) * len(SEATS) :], self.trump)

    @cached_property
    def taken(self) -> tuple[int, ...]:
        winners = [trick.winner for trick in self.tricks]
        return tuple(winners.count(seat) for seat in SEATS)

    @cached_property
    def turn(self) -> int | None:
        if self.bidding:
            return next(seat for seat in clockwise_from(self.first) if self.bids[seat] is None)
        return None if self.over else seat_after(self.trick.leader, len(self.trick.cards))

    @property
    def moves(self) -> tuple[Move, ...]:
        """Every bid and card so far, in order."""
        bids = [Bid(seat, bid) for seat in clockwise_from(self.first) if (bid := self.bids[seat]) is not None]
        return (*bids, *(play for trick in (*self.tricks, self.trick) for play in trick.plays))

    def played_by(self, seat: int) -> Hand:
        turns = ((trick.cards, (seat - trick.leader) % len(SEATS)) for trick in (*self.tricks, self.trick))
        return tuple(cards[turn] for cards, turn in turns if turn < len(cards))

    def cards_left(self, seat: int) -> int:
        has_played = (seat - self.trick.leader) % len(SEATS) < len(self.trick.cards)
        return self.size - len(self.tricks) - has_played

    def with_bid(self, seat: int, tricks: int) -> "Deal":
        return self._replace(bids=with_item(self.bids, seat, tricks))

    def with_card(self, card: Card) -> "Deal":
        return Deal(self.number, self.size, self.first, self.blind, self.bids, (*self.plays, card), self.special)
