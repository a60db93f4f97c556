"""One deal played in many imagined worlds at once. They differ in their cards, but are all at the same move."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
from numpy.typing import NDArray

from kiosk.game import CLASSIC, Bid, Card, Deal, Hand, Move, Rules, SeatView, Suit, Terms

Ints = NDArray[np.intp]

PACK = CLASSIC.pack  # The network was trained on this pack, and the sets of bits below are laid out for it.
SUITS = tuple(suit for suit in Suit if suit is not Suit.JOKER)
RANKS = len(PACK) // len(SUITS)
WHOLE_SUIT = (1 << RANKS) - 1
NO_TRUMP = len(SUITS)  # Stands in for the trump suit: one past the last, so it has no cards.
NOT_BID = -1
_NUMBERS = {card: number for number, card in enumerate(PACK)}


def number_of(card: Card) -> int:
    """A card's place in PACK: six times its suit plus its rank. A set of cards has one bit for each."""
    return _NUMBERS[card]


def trump_number(trump: Suit | None) -> int:
    return NO_TRUMP if trump is None else SUITS.index(trump)


def move_number(move: Move) -> int:
    """A move as `Worlds.move` takes it."""
    return move.tricks if isinstance(move, Bid) else number_of(move.card)


def as_bits(cards: Hand) -> int:
    return sum(1 << number_of(card) for card in cards)


@cache
def beaters(trump: int) -> Ints:
    """For each card, the set of those that take a trick over from it."""
    suit = None if trump == NO_TRUMP else SUITS[trump]
    return np.array([as_bits(tuple(card for card in PACK if card.beats(best, suit))) for best in PACK], np.intp)


@cache
def _passed_over(trump: int) -> Ints:
    """By whether a player wants the trick, its best card and the card added: those of that suit that would fit better.

    A simple player wins as cheaply as it can, or else gives its lowest card; and it ducks as high as it can.
    """
    cards = np.arange(len(PACK))
    suit = WHOLE_SUIT << cards // RANKS * RANKS
    lower, winning = suit & (1 << cards) - 1, suit & beaters(trump)[:, None]
    wins, losing = winning >> cards & 1, suit & ~winning
    return np.stack([np.where(wins, losing, losing & ~lower), np.where(wins, winning & lower, winning | lower)])


@dataclass
class Worlds:
    """Many copies of one deal, each with its own hands, as arrays with a row for each."""

    rules: Rules
    terms: Terms
    first: int
    trump: int  # As `trump_number` gives it.
    moves: int  # Made so far, the bids included.
    # A row for each world, a column for each seat:
    hands: Ints
    played: Ints
    voids: Ints  # One bit for each suit that the seat has shown to be out of.
    bids: Ints
    taken: Ints
    # One number for each world; the last three are of the open trick:
    turn: Ints
    led: Ints
    best: Ints
    winner: Ints
    # By world and seat, what its play hints at: a bit for each card it passed over, then one for each suit it led.
    clues: Ints

    @staticmethod
    def dealt(rules: Rules, deal: Deal, hands: Ints) -> "Worlds":
        """The start of `deal`, once for each row of hands. Without bids, each seat is taken to have bid all or none."""
        if deal.pack != PACK or deal.players != CLASSIC.players:
            raise ValueError("the network knows only the classic game's seats and pack")
        played, voids, taken, clues = np.zeros((4, *hands.shape), np.intp)
        turn, led, best, winner = np.full((4, len(hands)), deal.first, np.intp)
        bid, moves = (
            (NOT_BID, 0) if deal.terms.has_bids else (deal.size * (deal.terms.points_a_trick > 0), deal.players)
        )
        bids = np.full_like(hands, bid)
        parts = (hands.copy(), played, voids, bids, taken, turn, led, best, winner, clues)
        return Worlds(rules, deal.terms, deal.first, trump_number(deal.trump), moves, *parts)

    def __len__(self) -> int:
        return len(self.turn)

    def take(self, rows: Ints) -> "Worlds":
        arrays = {name: value.take(rows, axis=0) for name, value in vars(self).items() if isinstance(value, np.ndarray)}
        return replace(self, **arrays)  # type: ignore[arg-type]

    @property
    def players(self) -> int:
        return self.rules.players

    @property
    def size(self) -> int:
        return self.terms.size

    @property
    def bidding(self) -> bool:
        return self.moves < self.players

    @property
    def following(self) -> bool:
        return not self.bidding and self.moves % self.players > 0

    @property
    def tricks_left(self) -> int:
        return self.size - max(0, self.moves // self.players - 1)

    @property
    def movers(self) -> Ints:
        """Where each world's mover is in a flattened array by seat."""
        return np.arange(0, len(self) * self.players, self.players) + self.turn

    def legal_cards(self) -> Ints:
        hand = self.hands.take(self.movers)
        if not self.following:
            return hand
        led, trumps = hand & WHOLE_SUIT << RANKS * self.led, hand & WHOLE_SUIT << RANKS * self.trump
        return np.where(led, led, np.where(trumps, trumps, hand))

    def legal_bids(self) -> Ints:
        """One bit for each."""
        bids = np.full(len(self), (2 << self.size) - 1, np.intp)
        if self.rules.hook and self.moves == self.players - 1:
            bids &= ~(1 << self.size >> np.maximum(self.bids, 0).sum(axis=1))
        return bids

    def move(self, moves: Ints) -> None:
        """In each world, a bid or a card's number."""
        if self.bidding:
            self.bids.put(self.movers, moves)
        else:
            self._play(moves)
        self.moves += 1
        if self.moves % self.players or self.moves == self.players:
            self.turn = np.where(self.turn == self.players - 1, 0, self.turn + 1)
        else:
            self.turn = self.winner
            self.taken.reshape(-1)[self.movers] += 1

    def _play(self, cards: Ints) -> None:
        movers, suits, bits = self.movers, cards // RANKS, 1 << cards
        self.hands.reshape(-1)[movers] ^= bits
        self.played.reshape(-1)[movers] |= bits
        if not self.following:
            self.clues.reshape(-1)[movers] |= 1 << len(PACK) + suits
            self.led, self.best, self.winner = suits, cards, self.turn
            return
        wants = self.bids.take(movers) != self.taken.take(movers)
        self.clues.reshape(-1)[movers] |= _passed_over(self.trump)[wants.astype(np.intp), self.best, cards]
        trumps = suits == self.trump
        self.voids.reshape(-1)[movers] |= (suits != self.led) * (1 << self.led | ~trumps * (1 << self.trump))
        beats = np.where(suits == self.best // RANKS, cards > self.best, trumps)
        self.best, self.winner = np.where(beats, cards, self.best), np.where(beats, self.turn, self.winner)

    def outcomes(self, seat: int) -> NDArray[np.float64]:
        """Two columns: a seat's points, and 1 where it made its bid."""
        return np.stack([self.points(seat), self.bids[:, seat] == self.taken[:, seat]], axis=1).astype(np.float64)

    def points(self, seat: int) -> Ints:
        """A seat's absolute points, once the deal is over."""
        relative = self.relative_points()
        points: Ints = self.players * relative[:, seat] - relative.sum(axis=1)
        return points

    def relative_points(self) -> Ints:
        counts = range(self.size + 1)
        table = [[self.rules.relative_points(bid, taken, self.terms) for taken in counts] for bid in counts]
        relative: Ints = np.array(table, np.intp)[self.bids, self.taken]
        return relative


def history(view: SeatView) -> Iterator[tuple[Worlds, Move | None]]:
    """The position before each move so far, and last the present one. Others hold only the cards they will show."""
    hands = [as_bits(view.deal.played_by(seat) + (view.hand if seat == view.seat else ())) for seat in view.deal.seats]
    position = Worlds.dealt(view.rules, view.deal, np.array([hands], np.intp))
    for move in view.deal.moves:
        yield position, move
        position.move(np.array([move_number(move)]))
    yield position, None


def replayed(view: SeatView) -> Worlds:
    """The present position, as one world in which the others' hands are empty."""
    return list(history(view))[-1][0]
