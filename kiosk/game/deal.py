"""The part of a deal that everybody sees: the turned card, the bids and the tricks."""

from functools import cached_property
from typing import NamedTuple

from kiosk.game.cards import JOKER, Card, Hand, Suit
from kiosk.game.moves import FOLLOWING_CALLS, LEADING_CALLS, Bid, Call, Move, Play
from kiosk.game.rules import Bids, Rules, Special, Terms, clockwise_from, seat_after, with_item


class Trick(NamedTuple):
    """One trick, finished or still being played."""

    leader: int
    cards: Hand  # In the order played.
    trump: Suit | None
    players: int
    call: Call | None = None  # The joker's, if it is among the cards.

    @property
    def complete(self) -> bool:
        return len(self.cards) == self.players

    @property
    def turn(self) -> int:
        """Who plays next, while the trick is not complete."""
        return self._seat_at(len(self.cards))

    @property
    def led(self) -> Suit | None:
        """The suit to follow: the first card's, or the one that a leading joker named. None before the lead."""
        if self.call and self.call.suit:
            return self.call.suit
        return self.cards[0].suit if self.cards else None

    @property
    def demands_highest(self) -> bool:
        """Whether the joker was led high, so that everybody must play their highest card of its suit."""
        return self.call is not None and self.call.high and self.call.suit is not None

    @property
    def winner(self) -> int:
        """Who takes the trick, or is taking it so far."""
        if self.call and self.call.high:
            return self._seat_at(self.cards.index(JOKER))
        best = 0
        for position, card in enumerate(self.cards):
            if self._takes_over(card, self.cards[best]):
                best = position
        return self._seat_at(best)

    @property
    def plays(self) -> tuple[Play, ...]:
        return tuple(
            Play(self._seat_at(position), card, self.call if card == JOKER else None)
            for position, card in enumerate(self.cards)
        )

    @property
    def legal_calls(self) -> tuple[Call, ...]:
        """How the joker may be called if it is the next card."""
        return FOLLOWING_CALLS if self.cards else LEADING_CALLS

    def legal_cards(self, hand: Hand) -> Hand:
        """The cards of a hand that may be played next.

        A player must follow suit, or else trump, and with neither may play anything. The joker is always allowed.
        """
        led = self.led
        if led is None:
            return hand
        required = [card for card in hand if card.suit is led]
        if required and self.demands_highest:
            required = [max(required)]
        required = required or [card for card in hand if card.suit is self.trump]
        return tuple(card for card in hand if card in required or card == JOKER) if required else hand

    def card_of(self, seat: int) -> Card | None:
        """The card that a seat has played to this trick, if it has."""
        position = (seat - self.leader) % self.players
        return self.cards[position] if position < len(self.cards) else None

    def after(self, card: Card, call: Call | None) -> "Trick":
        """The trick with one more card. The play is not checked."""
        return self._replace(cards=(*self.cards, card), call=call or self.call)

    def _takes_over(self, card: Card, best: Card) -> bool:
        """Whether a card beats the best so far, when any joker is low. Led low, it is its suit's lowest card."""
        if best == JOKER:
            return card.suit in (self.led, self.trump)
        return card.beats(best, self.trump)

    def _seat_at(self, position: int) -> int:
        return seat_after(self.leader, position, self.players)


class _Facts(NamedTuple):
    """The fields of a Deal. They stand apart because a NamedTuple has nowhere to keep a cached property."""

    number: int  # From 1.
    terms: Terms
    first: int  # Bids first and leads to the first trick.
    players: int
    pack: Hand  # Every card that may have been dealt, in deck order.
    turned: Card | None  # The card that was turned to show the trump. Only the traditional game has one.
    trump: Suit | None
    bids: Bids
    plays: Hand = ()  # In the order played.
    call: Call | None = None  # The joker's, once it has been played.


class Deal(_Facts):
    """One deal as everybody sees it. It knows its seats, its pack and its trump, but nobody's hand."""

    @staticmethod
    def start(rules: Rules, number: int, first: int, turned: Card | None) -> "Deal":
        """That deal of the rules' schedule, before its first move."""
        terms = rules.terms(number)
        return Deal(number, terms, first, rules.players, rules.pack, turned, rules.trump(terms, turned), rules.no_bids)

    @property
    def seats(self) -> range:
        return range(self.players)

    @property
    def dealer(self) -> int:
        """The seat before the first bidder's."""
        return self._bidding_order[-1]

    @property
    def turned_in_hand(self) -> bool:
        """Whether the turned card is the dealer's own, because the whole pack is dealt. Otherwise it is out of play."""
        return self.turned is not None and self.size * self.players == len(self.pack)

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
        """Whether the bids are still being made blind, so that nobody may look at their own cards."""
        return self.blind and self.bidding

    @cached_property
    def tricks(self) -> tuple[Trick, ...]:
        """The finished tricks."""
        tricks: list[Trick] = []
        for end in range(self.players, len(self.plays) + 1, self.players):
            leader = tricks[-1].winner if tricks else self.first
            tricks.append(self._trick_of(leader, self.plays[end - self.players : end]))
        return tuple(tricks)

    @cached_property
    def trick(self) -> Trick:
        """The trick being played; it has no cards before the lead."""
        leader = self.tricks[-1].winner if self.tricks else self.first
        return self._trick_of(leader, self.plays[len(self.tricks) * self.players :])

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
        tricks_left = self.size - len(self.tricks)
        return tricks_left - 1 if self.trick.card_of(seat) else tricks_left

    def after(self, move: Move) -> "Deal":
        """The deal with one more move. The move is not checked: that needs the hand, which SeatView has."""
        if isinstance(move, Bid):
            return self._replace(bids=with_item(self.bids, move.seat, move.tricks))
        return self._replace(plays=(*self.plays, move.card), call=move.call or self.call)

    def _trick_of(self, leader: int, cards: Hand) -> Trick:
        return Trick(leader, cards, self.trump, self.players, self.call if JOKER in cards else None)

    @property
    def _bidding_order(self) -> tuple[int, ...]:
        return clockwise_from(self.first, self.players)
