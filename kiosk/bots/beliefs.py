"""Beliefs are the hands that the others may hold, weighted by how well each explains their moves so far.

A *world* is one way in which the unseen cards may lie.

The network guesses where each unseen card lies, and worlds are drawn by that guess. It is made card by card, so it
misses how a hand hangs together. Each world's weight corrects for that: it is the chance that the others would have
moved as they did, over the chance that the world was drawn. Where there are few worlds, all of them are taken.
"""

from dataclasses import dataclass
from math import comb
from random import Random
from typing import NamedTuple

import numpy as np

from kiosk.bots.expert import appraise, chances, slot_of
from kiosk.bots.features import describe, look, place_of
from kiosk.bots.network import HOLDERS, RANKS, Ints, Network
from kiosk.bots.worlds import JOKER, Weights, Worlds, history, replayed
from kiosk.game import SeatView


class OpponentKind(NamedTuple):
    """A kind of opponent says how far its moves stray from the network's."""

    share: float  # Of all opponents, before any of their moves is seen.
    temperature: float  # In points: about how much worse than the best move it may choose.
    slips: float  # The share of its moves that are made at random.


# An opponent is either about as exact as the network or much looser; its moves show which.
EXACT = OpponentKind(share=0.4, temperature=0.7, slips=0.002)
_LOOSE = OpponentKind(share=0.6, temperature=4.5, slips=0.02)
_KINDS = (EXACT, _LOOSE)
_MOST_WORLDS = 2000
_TRUST_IN_THE_GUESS = 0.8  # The power to which its odds are raised: guests are less predictable than the network.
_EVENING_POWER = 0.8  # Each step of evening out raises the weights to this power.
_LEAST_SPREAD = 30  # The weights of drawn worlds are evened out until they are worth so many equal ones.


@dataclass(frozen=True)
class Beliefs:
    """Beliefs are worlds in a random order that favours the likely, so that the first N are a fair sample for any N.

    This is priority sampling (Duffield, Lund and Thorup): likely worlds are sure to be in it, at their own weight.
    """

    position: Worlds
    hands: Ints  # By world and seat.
    weights: Weights
    priorities: Weights
    sampling_noise: float  # The share of an outcome's variance that stays because these are not all the worlds.

    def __len__(self) -> int:
        return len(self.weights)

    def worlds(self, start: int, stop: int) -> Worlds:
        worlds = self.position.take(np.zeros(stop - start, np.int64))
        worlds.hands = self.hands[start:stop].copy()
        return worlds

    def shares(self, count: int) -> tuple[Weights, Weights]:
        """Return the weights of the first worlds in a mean, and those of their squared errors in its variance."""
        threshold = self.priorities[count] if count < len(self) else 0.0
        raised = np.maximum(self.weights[:count], threshold)
        shares = raised / raised.sum()
        return shares, shares**2 * (1 - self.weights[:count] / raised) + shares * self.sampling_noise


class _Unseen:
    """This holds the cards that the mover cannot see, and deals them in the ways that are possible.

    They are dealt one by one to the *holders*: the seats whose hands are hidden, and last the undealt part of the
    pack. A *state* says how many cards each of those seats still needs, with a digit for each.
    """

    def __init__(self, view: SeatView, position: Worlds) -> None:
        clockwise = [(view.seat + step) % position.players for step in range(position.players)]
        self.seats = clockwise if position.cards_hidden else clockwise[1:]
        self.sizes = [view.deal.cards_left(seat) for seat in self.seats]
        self.cards = np.flatnonzero((position.live & ~position.hands[0, view.seat]) >> np.arange(JOKER + 1) & 1)
        self.possible = self._possible(position)
        self._known = position.hands[0]
        digits = [size + 2 for size in self.sizes]  # The digit 0 is for a seat that was given a card too many.
        self._states = int(np.prod(digits))
        self._steps = np.array([*np.cumprod([1, *digits[:-1]]), 0])  # By holder: how far a card lowers the state.
        self._valid = np.indices(digits[::-1]).all(axis=0).ravel()

    def _possible(self, position: Worlds) -> Weights:
        """Return a table by card and holder, with 1 where the card may lie and 0 where it cannot."""
        dealer = (position.first - 1) % position.players
        barred = [position.lacks[0, seat] | (0 if seat == dealer else position.shown) for seat in self.seats]
        possible: Weights = 1.0 - (np.array([*barred, position.shown]) >> self.cards[:, None] & 1)
        return possible

    def most_hands(self) -> int:
        """Return the largest number of different hands that one seat may have."""
        return max(comb(int(self.possible[:, holder].sum()), size) for holder, size in enumerate(self.sizes))

    def count(self) -> int:
        """Return the number of ways in which the cards can be dealt."""
        return int(self._ways(self.possible)[0, -1])

    def _ways(self, odds: Weights) -> Weights:
        """Return, by card and state, the summed odds of all the ways to deal that card and the later ones."""
        ways = np.zeros((len(self.cards) + 1, self._states))
        ways[-1, self._steps.sum()] = 1
        after = np.maximum(np.arange(self._states) - self._steps[:, None], 0)
        for card in reversed(range(len(self.cards))):
            ways[card] = odds[card] @ ways[card + 1].take(after) * self._valid
        return ways

    def every(self) -> Ints:
        """Return every way to deal them, as each card's holder in each world."""
        ways = self._ways(self.possible)
        states = np.array([self._states - 1])
        holders = np.zeros((0, 1), np.int8)
        for card, possible in enumerate(self.possible):
            chosen, worlds = np.nonzero(possible[:, None] * ways[card + 1].take(states - self._steps[:, None]))
            states = states[worlds] - self._steps[chosen]
            holders = np.vstack([holders.take(worlds, axis=1), chosen.astype(np.int8)])
        return holders.astype(np.int64)

    def drawn(self, odds: Weights, count: int, dice: Random) -> Ints:
        """Return `count` ways to deal them, each drawn in proportion to the product of its cards' odds."""
        ways = self._ways(odds)
        states = np.full(count, self._states - 1)
        holders = np.empty((len(self.cards), count), np.int64)
        running_sum = np.tri(len(self._steps))
        for card, marks in enumerate(_uniform(dice, holders.size).reshape(holders.shape)):
            sums = (running_sum * odds[card]) @ ways[card + 1].take(states - self._steps[:, None])
            holders[card] = (sums < marks * sums[-1]).sum(axis=0)
            states -= self._steps.take(holders[card])
        return holders

    def hands(self, holders: Ints) -> Ints:
        """Return the hands, by world and seat, that the cards' holders come to."""
        hands = np.tile(self._known, (holders.shape[1], 1))
        for holder, seat in enumerate(self.seats):
            hands[:, seat] = (1 << self.cards) @ (holders == holder)
        return hands


def imagine(view: SeatView, network: Network, judgements: int, dice: Random) -> Beliefs:
    """Return the worlds that fit a view. `judgements` is about how many positions the network may be shown."""
    position = replayed(view)
    unseen = _Unseen(view, position)
    worlds = unseen.count()
    if not worlds:
        raise ValueError("the unseen cards cannot fill the other hands")
    their_moves = sum(move.seat != view.seat for move in view.deal.moves)
    hands_per_seat = max(1, judgements // max(1, their_moves))
    can_judge_every_hand = unseen.most_hands() <= hands_per_seat
    affordable = _MOST_WORLDS if can_judge_every_hand else min(hands_per_seat, _MOST_WORLDS)
    if worlds <= affordable:
        hands = unseen.hands(unseen.every())
        weights = _likelihood(view, network, hands)
        weights /= weights.sum()
        sampling_noise = 0.0
    else:
        odds = unseen.possible * _guessed_odds(network, position, unseen)
        holders = unseen.drawn(odds, affordable, dice)
        hands = unseen.hands(holders)
        weights = _evened(_likelihood(view, network, hands) / np.take_along_axis(odds, holders, axis=1).prod(axis=0))
        sampling_noise = float(weights @ weights)
    priorities = weights / _uniform(dice, len(weights))
    order = np.argsort(-priorities)
    return Beliefs(position, hands.take(order, axis=0), weights[order], priorities[order], sampling_noise)


def _guessed_odds(network: Network, position: Worlds, unseen: _Unseen) -> Weights | float:
    """Return the network's guess at where the unseen cards lie, as odds by card and holder."""
    if position.cards_hidden:
        return 1.0
    sight = look(position)
    guess = network.guess(describe(position, sight))[0].astype(np.float64)
    columns, places = place_of(sight.take(np.zeros_like(unseen.cards)), unseen.cards)
    by_card = np.where(unseen.cards[:, None] == JOKER, guess[0, RANKS], guess[columns, places])
    odds: Weights = np.exp(_TRUST_IN_THE_GUESS * (by_card - by_card.max(axis=1, keepdims=True)))
    return odds[:, [*range(len(unseen.seats)), HOLDERS - 1]]


def _evened(weights: Weights) -> Weights:
    """Scale weights to add up to 1. Where a few worlds would have them all, move them towards the bare guess."""
    least = min(_LEAST_SPREAD, len(weights) / 2)
    while True:
        shares: Weights = weights / weights.sum()
        if 1 / (shares @ shares) >= least:
            return shares
        weights = shares**_EVENING_POWER


def _uniform(dice: Random, count: int) -> Weights:
    """Draw numbers between 0 and 1. Python's generator, unlike numpy's, is loaded already and never changes."""
    return (np.frombuffer(dice.randbytes(4 * count), "<u4").astype(np.float64) + 0.5) / 2.0**32


def _likelihood(view: SeatView, network: Network, hands: Ints) -> Weights:
    """Return, for each world, the chance that the others would have moved as they did.

    A player's moves depend on their own hand alone, so each different hand is judged once.
    """
    others = [seat for seat in view.deal.seats if seat != view.seat]
    distinct = {seat: np.unique(hands[:, seat]) for seat in others}
    by_kind = {seat: np.outer([kind.share for kind in _KINDS], np.ones(len(distinct[seat]))) for seat in others}
    for position, move in history(view):
        if move is None or move.seat == view.seat or position.cards_hidden:
            continue
        worlds = position.take(np.zeros_like(distinct[move.seat]))
        worlds.hands[:, move.seat] |= distinct[move.seat]
        sight = look(worlds)
        worth = appraise(network, worlds, sight)
        slots, run = slot_of(worlds, sight, move)  # A card is less likely to have been picked from a longer run.
        for so_far, kind in zip(by_kind[move.seat], _KINDS, strict=True):
            so_far *= chances(worth, kind.temperature, kind.slips)[np.arange(len(worlds)), slots] / run
    by_seat = [by_kind[seat].sum(axis=0)[distinct[seat].searchsorted(hands[:, seat])] for seat in others]
    total: Weights = np.prod(by_seat, axis=0)
    return total
