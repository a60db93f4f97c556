"""What the others may hold, weighted by how well each hand explains their bids and cards so far.

A player's moves depend on their own hand alone. So each opponent's possible hands are judged separately, and a
world's weight is the product of the two: a few hundred hands make tens of thousands of worlds.
"""

from dataclasses import dataclass
from itertools import combinations
from math import comb, isqrt
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kiosk.bots.expert import appraise, chances
from kiosk.bots.features import look, run_of
from kiosk.bots.knowledge import can_be_dealt, may_hold, others, unseen
from kiosk.bots.network import CARD_SLOTS, Network
from kiosk.bots.worlds import PACK, Ints, Worlds, as_bits, history, number_of, replayed
from kiosk.game import Bid, SeatView

Weights = NDArray[np.float64]


class Temper(NamedTuple):
    share: float  # Of all opponents, before any of their moves is seen.
    temperature: float
    slips: float


# An opponent is either about as exact as the network or much looser; its moves show which.
TEMPERS = (Temper(0.4, 0.7, 0.002), Temper(0.6, 4.5, 0.02))
_MOST_WORLDS = 40_000
_MOST_HANDS = 1000
_CARD_BITS = 1 << np.arange(len(PACK))


@dataclass(frozen=True)
class Beliefs:
    """Worlds in a random order that favours the likely, so that the first few of any number are a fair sample.

    This is priority sampling (Duffield, Lund and Thorup): likely worlds are sure to be in it, at their own weight.
    """

    position: Worlds
    hands: Ints  # By world and seat.
    weights: Weights
    priorities: Weights
    blur: float  # The share of an outcome's variance that stays because not every hand was judged.

    def __len__(self) -> int:
        return len(self.weights)

    def worlds(self, start: int, stop: int) -> Worlds:
        worlds = self.position.take(np.zeros(stop - start, np.intp))
        worlds.hands = self.hands[start:stop].copy()
        return worlds

    def shares(self, count: int) -> tuple[Weights, Weights]:
        """For each of the first worlds, its weight in a mean, and the weight of its squared error in that mean's."""
        threshold = self.priorities[count] if count < len(self) else 0.0
        raised = np.maximum(self.weights[:count], threshold)
        shares = raised / raised.sum()
        return shares, shares**2 * (1 - self.weights[:count] / raised) + shares * self.blur


def imagine(view: SeatView, network: Network, judgements: int, dice: Random) -> Beliefs:
    """`judgements` is about how many positions the network may be shown."""
    if not can_be_dealt(view):
        raise ValueError("the unseen cards cannot fill the other hands")
    if view.deal.cards_hidden:
        hands, weights, blur = _any_hands(view, min(judgements, _MOST_HANDS), dice)
    else:
        hands, weights, blur = _explaining_hands(view, network, judgements, dice)
    priorities = weights / _uniform(dice, len(weights))
    order = np.argsort(-priorities)
    return Beliefs(replayed(view), hands.take(order, axis=0), weights[order], priorities[order], blur)


def _any_hands(view: SeatView, count: int, dice: Random) -> tuple[Ints, Weights, float]:
    pack = np.full(count, as_bits(view.deal.pack))
    hands = []
    for _ in view.deal.seats:
        hands.append(_drawn(pack, view.deal.size, dice))
        pack = pack ^ hands[-1]
    return np.stack(hands, axis=1), np.ones(count), 1 / count


def _explaining_hands(view: SeatView, network: Network, judgements: int, dice: Random) -> tuple[Ints, Weights, float]:
    seats = sorted(others(view), key=lambda seat: len(may_hold(view, seat)))
    sizes = [view.deal.cards_left(seat) for seat in seats]
    out = len(unseen(view))
    pairs_to_a_world = comb(out, sizes[1]) // comb(out - sizes[0], sizes[1])
    their_moves = sum(move.seat != view.seat for move in view.deal.moves)
    count = min(judgements // max(1, their_moves), isqrt(_MOST_WORLDS * pairs_to_a_world), _MOST_HANDS)
    while True:
        holdings, complete = _holdings(view, seats, max(count, 1), dice)
        fits = np.flatnonzero((holdings[0].astype(np.int32)[:, None] & holdings[1].astype(np.int32)) == 0)
        if len(fits):
            break
    hands = np.full((len(fits), view.deal.players), as_bits(view.hand), np.intp)
    weights = np.ones(len(fits))
    picks = np.divmod(fits, len(holdings[1]))
    for seat, held, pick in zip(seats, holdings, picks, strict=True):
        hands[:, seat] = held[pick]
        weights *= likelihood(view, network, seat, held)[pick]
    weights /= weights.sum()
    blur = 0.0 if complete else max(float(np.square(np.bincount(pick, weights)).sum()) for pick in picks)
    return hands, weights, blur


def _holdings(view: SeatView, seats: list[int], count: int, dice: Random) -> tuple[list[Ints], bool]:
    """Up to `count` hands for each seat, and whether those are all there are."""
    cards = [[1 << number_of(card) for card in may_hold(view, seat)] for seat in seats]
    sizes = [view.deal.cards_left(seat) for seat in seats]
    few = [comb(len(pack), size) <= count for pack, size in zip(cards, sizes, strict=True)]

    def every(index: int) -> Ints:
        return np.fromiter(map(sum, combinations(cards[index], sizes[index])), np.intp)

    first = every(0) if few[0] else _drawn(np.full(count, sum(cards[0])), sizes[0], dice)
    # In a large deal two hands drawn apart would hardly ever fit together.
    second = every(1) if few[1] else _drawn(sum(cards[1]) & ~np.resize(first, count), sizes[1], dice)
    return [_distinct(first), _distinct(second)], all(few)


def _distinct(hands: Ints) -> Ints:
    return np.array(sorted(set(hands.tolist())), np.intp)


def _drawn(packs: Ints, size: int, dice: Random) -> Ints:
    """`size` cards at random out of each pack that has so many."""
    present = packs[:, None] & _CARD_BITS > 0
    keys = _uniform(dice, present.size).reshape(present.shape) - present
    hands: Ints = (1 << keys.argsort(axis=1)[:, :size]).sum(axis=1)
    return hands.compress(present.sum(axis=1) >= size)


def _uniform(dice: Random, count: int) -> Weights:
    """Between 0 and 1. Python's dice, unlike numpy's, are already loaded and never change between versions."""
    return (np.frombuffer(dice.randbytes(4 * count), "<u4").astype(np.float64) + 0.5) / 2.0**32


def likelihood(view: SeatView, network: Network, seat: int, hands: Ints) -> Weights:
    """For each hand that a seat may hold now, the chance that it would have moved as it did."""
    by_temper = np.array([np.full(len(hands), temper.share) for temper in TEMPERS])
    rows = np.arange(len(hands))
    for position, move in history(view):
        if move is None or move.seat != seat or (position.terms.blind and position.bidding):
            continue
        worlds = position.take(np.zeros_like(rows))
        worlds.hands[:, seat] |= hands
        sight = look(worlds)
        worth = appraise(network, worlds, sight)
        # A card is less likely to have been picked from a longer run.
        slots, run = (CARD_SLOTS + move.tricks, 1) if isinstance(move, Bid) else run_of(sight, number_of(move.card))
        for so_far, temper in zip(by_temper, TEMPERS, strict=True):
            so_far *= chances(worth, temper.temperature, temper.slips)[rows, slots] / run
    total: Weights = by_temper.sum(axis=0)
    return total
