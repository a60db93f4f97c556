"""The part of a deal that everybody sees: the bids and the cards played."""

from functools import cached_property
from typing import NamedTuple

from kiosk.game.cards import Card, Hand, Suit, winning_position
from kiosk.game.moves import Bid, Move, Play
from kiosk.game.rules import Bids, Rules, clockwise_from, seat_after, with_item
from kiosk.game.terms import Special, Terms


class Trick(NamedTuple):
    """One trick, finished or still being played."""

    leader: int
    cards: Hand  # In the order played.
    trump: Suit | None
    players: int

    @property
    def complete(self) -> bool:
        return len(self.cards) == self.players

    @property
    def turn(self) -> int:
        """Who plays next, while the trick is not complete."""
        return self._seat_at(len(self.cards))

    @property
    def winner(self) -> int:
        """Who takes the trick, or is taking it so far."""
        return self._seat_at(winning_position(self.cards, self.trump))

    @property
    def plays(self) -> tuple[Play, ...]:
        return tuple(Play(self._seat_at(position), card) for position, card in enumerate(self.cards))

    def card_of(self, seat: int) -> Card | None:
        """The card that a seat has played to this trick, if it has."""
        position = (seat - self.leader) % self.players
        return self.cards[position] if position < len(self.cards) else None

    def _seat_at(self, position: int) -> int:
        return seat_after(self.leader, position, self.players)


class _Facts(NamedTuple):
    number: int  # From 1.
    terms: Terms
    first: int  # Bids first and leads to the first trick.
    players: int
    pack: Hand  # Every card that may have been dealt, in deck order.
    trump: Suit | None
    bids: Bids
    plays: Hand


class Deal(_Facts):  # A NamedTuple itself has nowhere to keep a cached property.
    """One deal as everybody sees it. It knows its seats, its pack and its trump, but nobody's hand."""

    @staticmethod
    def start(rules: Rules, number: int, first: int) -> "Deal":
        """That deal of the rules' schedule, before its first move."""
        terms = rules.terms(number)
        return Deal(number, terms, first, rules.players, rules.pack, rules.trump(terms), rules.no_bids, ())

    @property
    def seats(self) -> range:
        return range(self.players)

    @property
    def size(self) -> int:
        """Cards to each player, and so tricks on offer."""
        return self.terms.size

    @property
    def blind(self) -> bool:
        return self.terms.blind

    @property
    def special(self) -> Special | None:
        return self.terms.special

    @property
    def bidding(self) -> bool:
        return None in self.bids and self.terms.has_bids

    @property
    def over(self) -> bool:
        return len(self.plays) == self.size * self.players

    @property
    def cards_hidden(self) -> bool:
        """Nobody may look at their own cards yet."""
        return self.blind and self.bidding

    @cached_property
    def tricks(self) -> tuple[Trick, ...]:
        """The finished tricks."""
        tricks: list[Trick] = []
        for end in range(self.players, len(self.plays) + 1, self.players):
            leader = tricks[-1].winner if tricks else self.first
            tricks.append(Trick(leader, self.plays[end - self.players : end], self.trump, self.players))
        return tuple(tricks)

    @cached_property
    def trick(self) -> Trick:
        """The trick being played; it has no cards before the lead."""
        leader = self.tricks[-1].winner if self.tricks else self.first
        return Trick(leader, self.plays[len(self.tricks) * self.players :], self.trump, self.players)

    @cached_property
    def taken(self) -> tuple[int, ...]:
        winners = [trick.winner for trick in self.tricks]
        return tuple(winners.count(seat) for seat in self.seats)

    @cached_property
    def turn(self) -> int | None:
        if self.bidding:
            return next(seat for seat in self._bidding_order if self.bids[seat] is None)
        return None if self.over else self.trick.turn

    @property
    def moves(self) -> tuple[Move, ...]:
        """Every bid and card so far, in order."""
        bids = [Bid(seat, bid) for seat in self._bidding_order if (bid := self.bids[seat]) is not None]
        return (*bids, *(play for trick in (*self.tricks, self.trick) for play in trick.plays))

    def played_by(self, seat: int) -> Hand:
        return tuple(card for trick in (*self.tricks, self.trick) if (card := trick.card_of(seat)))

    def cards_left(self, seat: int) -> int:
        at_the_lead = self.size - len(self.tricks)
        return at_the_lead - 1 if self.trick.card_of(seat) else at_the_lead

    def with_bid(self, seat: int, tricks: int) -> "Deal":
        return self._replace(bids=with_item(self.bids, seat, tricks))

    def with_card(self, card: Card) -> "Deal":
        return self._replace(plays=(*self.plays, card))

    @property
    def _bidding_order(self) -> tuple[int, ...]:
        return clockwise_from(self.first, self.players)
