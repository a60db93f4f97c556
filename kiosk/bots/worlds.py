"""One deal is played in many imagined worlds at once. They differ in their cards, but are at the same move.

A card's number is nine times its suit plus its rank above the six, and the joker comes after them all. A set of cards
has one bit for each. A play has its card's number, except the joker's: there are two for each suit, high and low.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
from numpy.typing import NDArray

from kiosk import game
from kiosk.bots.network import RANKS, SUITS, Ints
from kiosk.game import Bid, Card, Deal, Hand, Move, Rank, Rules, SeatView, Suit, Terms

Weights = NDArray[np.float64]

WHOLE_SUIT = (1 << RANKS) - 1
JOKER = SUITS * RANKS
PLAYS = JOKER + 2 * SUITS
NO_TRUMP = SUITS  # It stands in for the trump suit, and has no cards.
NOT_BID = -1

_PLAYS = np.arange(PLAYS)
_EVERY_CALL = (1 << PLAYS) - (1 << JOKER)
_SUIT_NUMBERS = {suit: number for number, suit in enumerate(game.SUITS)}
_SUIT_CARDS = np.array([*(WHOLE_SUIT << RANKS * suit for suit in range(SUITS)), 0])

# These are by play.
SUIT_OF = np.where(_PLAYS < JOKER, _PLAYS // RANKS, (_PLAYS - JOKER) // 2)
IS_HIGH_JOKER = (_PLAYS >= JOKER) & (_PLAYS % 2 == 0)
IS_LOW_JOKER = (_PLAYS >= JOKER) & (_PLAYS % 2 == 1)
_CARD_OF = 1 << np.minimum(_PLAYS, JOKER)
_OWN_SUIT = np.where(_PLAYS < JOKER, _SUIT_CARDS[SUIT_OF], 0)
_ABOVE = _OWN_SUIT & -(2 << _PLAYS)
_BELOW = _OWN_SUIT & (1 << _PLAYS) - 1


def number_of(card: Card) -> int:
    return JOKER if card == game.JOKER else RANKS * _SUIT_NUMBERS[card.suit] + card.rank - Rank.SIX


def as_bits(cards: Hand) -> int:
    return sum(1 << number_of(card) for card in cards)


def trump_number(trump: Suit | None) -> int:
    return NO_TRUMP if trump is None else _SUIT_NUMBERS[trump]


def move_number(position: "Worlds", move: Move) -> int:
    """Return the number of a move in that position, as `Worlds.move` takes it."""
    if isinstance(move, Bid):
        return move.tricks
    if move.call is None:
        return number_of(move.card)
    suit = _SUIT_NUMBERS[move.call.suit] if move.call.suit else int(position.led[0])
    return JOKER + 2 * suit + (0 if move.call.high else 1)


def highest_of(cards: Ints) -> Ints:
    """Return the number of the highest bit in each set, or -1 where there is none."""
    highest: Ints = np.frexp(cards)[1].astype(np.int64) - 1
    return highest


def several_in(sets: Ints) -> NDArray[np.bool_]:
    """Tell which sets have more than one bit."""
    without_lowest = sets & (sets - 1)
    return without_lowest > 0


def stake(rules: Rules, terms: Terms) -> float:
    """Return how many of the game's points one of the network's is worth."""
    if not rules.traditional_sheet:
        return 1.0
    return 1.0 if rules.doubles(terms) else 0.5


def opening_bid(terms: Terms) -> int:
    """Return each seat's bid as a deal opens. A deal without bids counts as a bid of every trick, or of none."""
    if terms.has_bids:
        return NOT_BID
    return 0 if terms.tricks_cost else terms.size


@cache
def _beaters(trump: int) -> Ints:
    """Return, for each play, the cards that take a trick over from it."""
    trumps = np.where(trump == SUIT_OF, 0, _SUIT_CARDS[trump])
    return np.where(IS_HIGH_JOKER, 0, trumps | np.where(IS_LOW_JOKER, _SUIT_CARDS[SUIT_OF], _ABOVE))


@cache
def _shown_to_lack(trump: int) -> Ints:
    """Return, by the lead and a play that follows it, the cards that its player cannot hold."""
    led = SUIT_OF[:, None]
    off_suit = _SUIT_CARDS[led] | _SUIT_CARDS[trump] & ~_OWN_SUIT
    in_suit = np.where(IS_HIGH_JOKER[:, None], _ABOVE, 0)
    return np.where(_PLAYS < JOKER, np.where(led == SUIT_OF, in_suit, off_suit), 0)


@cache
def _passed_over(trump: int) -> Ints:
    """Return the cards of its suit that a simple player would rather have played than the one that it did.

    The table is by whether it wants the trick, the trick's best play so far, and the card played.
    A simple player wins as cheaply as it can, or else gives its lowest card; and it ducks as high as it can.
    """
    winning = _OWN_SUIT & _beaters(trump)[:, None]
    losing = _OWN_SUIT & ~winning
    wins = winning & _CARD_OF > 0
    return np.stack([np.where(wins, losing, losing & ~_BELOW), np.where(wins, winning & _BELOW, winning | _BELOW)])


@dataclass
class Worlds:
    """Worlds are many copies of one deal, each with its own hands, held as arrays with a row for each."""

    rules: Rules
    terms: Terms
    first: int
    trump: int  # As `trump_number` gives it.
    shown: int  # The turned card, as a set, if it is in the dealer's hand.
    moves: int  # Made so far, the bids included.
    # These have a column for each seat.
    hands: Ints
    played: Ints
    lacks: Ints  # The cards that its play has proved it not to hold.
    passed_over: Ints  # The cards that a simple player would rather have played, and so it may well not hold.
    suits_led: Ints  # One bit for each.
    bids: Ints
    taken: Ints
    # These have one number for each world.
    live: Ints  # The cards that are neither played nor turned out of play.
    turn: Ints
    lead: Ints  # The open trick's first play,
    best: Ints  # its best so far,
    winner: Ints  # and who made that.

    @staticmethod
    def dealt(rules: Rules, deal: Deal, hands: Ints) -> "Worlds":
        """Return the start of `deal`, once for each row of hands."""
        turned = 1 << number_of(deal.turned) if deal.turned else 0
        shown = turned if deal.turned_in_hand else 0
        return Worlds(
            rules=rules,
            terms=deal.terms,
            first=deal.first,
            trump=trump_number(deal.trump),
            shown=shown,
            moves=0 if deal.terms.has_bids else deal.players,
            hands=hands.copy(),
            played=np.zeros_like(hands),
            lacks=np.zeros_like(hands),
            passed_over=np.zeros_like(hands),
            suits_led=np.zeros_like(hands),
            bids=np.full_like(hands, opening_bid(deal.terms)),
            taken=np.zeros_like(hands),
            live=np.full(len(hands), as_bits(deal.pack) & ~turned | shown),
            turn=np.full(len(hands), deal.first),
            lead=np.zeros(len(hands), np.int64),
            best=np.zeros(len(hands), np.int64),
            winner=np.zeros(len(hands), np.int64),
        )

    def __len__(self) -> int:
        return len(self.turn)

    def take(self, rows: Ints) -> "Worlds":
        """Return a copy of the worlds in these rows. A row may be named more than once."""
        arrays = {name: value.take(rows, axis=0) for name, value in vars(self).items() if isinstance(value, np.ndarray)}
        return replace(self, **arrays)  # type: ignore[arg-type]

    @property
    def players(self) -> int:
        return self.rules.players

    @property
    def size(self) -> int:
        return self.terms.size

    @property
    def stake(self) -> float:
        return stake(self.rules, self.terms)

    @property
    def bidding(self) -> bool:
        return self.moves < self.players

    @property
    def cards_hidden(self) -> bool:
        return self.bidding and self.terms.blind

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

    @property
    def led(self) -> Ints:
        """The suit to follow."""
        led: Ints = SUIT_OF.take(self.lead)
        return led

    @property
    def beaters(self) -> Ints:
        """The cards that would take the open trick over."""
        return _beaters(self.trump).take(self.best) if self.following else np.zeros_like(self.best)

    def legal_plays(self) -> Ints:
        """Return each mover's legal plays, with one bit for each."""
        hand = self.hands.take(self.movers)
        joker = hand & 1 << JOKER
        cards = hand ^ joker
        if not self.following:
            return np.where(joker, cards | _EVERY_CALL, cards)
        led = self.led
        of_suit = cards & _SUIT_CARDS.take(led)
        highest_only = np.flatnonzero(IS_HIGH_JOKER.take(self.lead) & (of_suit > 0))
        of_suit[highest_only] = 1 << highest_of(of_suit[highest_only])
        trumps = cards & _SUIT_CARDS[self.trump]
        plays: Ints = np.where(of_suit, of_suit, np.where(trumps, trumps, cards)) | joker * 0b11 << 2 * led
        return plays

    def legal_bids(self) -> Ints:
        """Return each mover's legal bids, with one bit for each."""
        bids = np.full(len(self), (2 << self.size) - 1)
        if self.rules.hook and self.moves == self.players - 1:
            claimed = np.maximum(self.bids, 0).sum(axis=1)
            hooked = 1 << self.size >> claimed  # It is 0 if the others have bid more tricks than there are.
            bids &= ~hooked
        return bids

    def move(self, moves: Ints) -> None:
        """Make one bid or play in each world."""
        if self.bidding:
            self.bids.put(self.movers, moves)
        else:
            self._play(moves)
        self.moves += 1
        trick_is_complete = self.moves > self.players and self.moves % self.players == 0
        if trick_is_complete:
            self.turn = self.winner
            self.taken.reshape(-1)[self.movers] += 1
        else:
            self.turn = np.where(self.turn == self.players - 1, 0, self.turn + 1)

    def _play(self, plays: Ints) -> None:
        movers = self.movers
        cards = _CARD_OF.take(plays)
        self.live ^= cards
        self.hands.reshape(-1)[movers] ^= cards
        self.played.reshape(-1)[movers] |= cards
        if not self.following:
            self.suits_led.reshape(-1)[movers] |= 1 << SUIT_OF.take(plays)
            self.lead = self.best = plays
            self.winner = self.turn
            return
        wants = self.bids.take(movers) != self.taken.take(movers)
        forced = IS_HIGH_JOKER.take(self.lead) & (SUIT_OF.take(plays) == self.led)
        passed_over = _passed_over(self.trump)[wants.astype(np.int64), self.best, plays]
        self.passed_over.reshape(-1)[movers] |= np.where(forced, 0, passed_over)
        self.lacks.reshape(-1)[movers] |= _shown_to_lack(self.trump)[self.lead, plays]
        beats = (self.beaters & cards > 0) | IS_HIGH_JOKER.take(plays)
        self.best = np.where(beats, plays, self.best)
        self.winner = np.where(beats, self.turn, self.winner)

    def outcomes(self, seat: int) -> Weights:
        """Return two columns: a seat's points, and 1 where it made its bid."""
        return np.stack([self.points(seat), self.bids[:, seat] == self.taken[:, seat]], axis=1)

    def points(self, seat: int) -> Weights:
        """Return what a seat gains by the finished deal.

        In the traditional game that is its lead over the mean of the others. In the classic game it is its absolute
        points, which are twice that lead.
        """
        relative = self.relative_points()
        lead: Weights = (self.players * relative[:, seat] - relative.sum(axis=1)) / (self.players - 1)
        return lead if self.rules.traditional_sheet else 2 * lead

    def relative_points(self) -> Ints:
        """Return the relative points of the finished deal, by world and seat."""
        counts = range(self.size + 1)
        table = [[self.rules.relative_points(bid, taken, self.terms) for taken in counts] for bid in counts]
        relative: Ints = np.array(table)[self.bids, self.taken]
        return relative


def history(view: SeatView) -> Iterator[tuple[Worlds, Move | None]]:
    """Yield each move so far with the position before it, and last the present position with None.

    The position is one object, changed in place. The others' hands hold only the cards that they have since played.
    """
    hands = [as_bits(view.deal.played_by(seat) + (view.hand if seat == view.seat else ())) for seat in view.deal.seats]
    position = Worlds.dealt(view.rules, view.deal, np.array([hands]))
    for move in view.deal.moves:
        yield position, move
        position.move(np.array([move_number(position, move)]))
    yield position, None


def replayed(view: SeatView) -> Worlds:
    """Return the present position, as one world in which the others' hands are empty."""
    return list(history(view))[-1][0]
