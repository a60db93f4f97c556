"""Small endings, worked out in full: every world, every move of one's own and every likely reply.

One's own later moves are chosen per sequence of cards seen, not per world, so they do not lean on hidden cards.
"""

from collections.abc import Callable

import numpy as np

from kiosk.bots.beliefs import TEMPERS, Weights
from kiosk.bots.expert import appraise, chances, play_out
from kiosk.bots.features import look, moves_in, run_of
from kiosk.bots.network import Network
from kiosk.bots.worlds import PACK, Ints, Worlds

_CARDS = np.arange(len(PACK))
_UNLIKELY = 0.05  # A reply less likely than this is left out.

Measure = Callable[[Worlds, int], Weights]  # As `Worlds.outcomes`, with any further columns.


class TooLarge(Exception):
    pass


def solve(
    network: Network,
    worlds: Worlds,
    weights: Weights,
    seen: Ints,
    seat: int,
    room: int,
    measure: Measure = Worlds.outcomes,
) -> Weights:
    """For each world, what `measure` is expected to give: first the seat's points, and its chance of making its bid.

    Worlds have the same number in `seen` when the seat cannot tell them apart. Past `room` positions it gives up.
    """
    if len(worlds) > room:
        raise TooLarge
    if worlds.tricks_left <= 1:
        play_out(network, worlds)
        return measure(worlds, seat)
    parents, cards, odds = _continuations(network, worlds, seat)
    children = worlds.take(parents)
    children.move(cards)
    lines, onward = np.unique(seen[parents] * len(PACK) + cards, return_inverse=True)
    reach = weights[parents] * odds
    outcomes = solve(network, children, reach, onward, seat, room - len(worlds), measure)

    totals = np.full((seen.max() + 1, len(PACK)), -np.inf)
    totals.put(lines, np.bincount(onward, reach * outcomes[:, 0]))
    odds *= (worlds.turn[parents] != seat) | (cards == totals.argmax(axis=1)[seen[parents]])
    return np.stack([np.bincount(parents, odds * column) for column in outcomes.T], axis=1)


def _continuations(network: Network, worlds: Worlds, seat: int) -> tuple[Ints, Ints, Weights]:
    """The rows of worlds, a card in each, and the chance that an opponent plays it; 1 for the seat's own."""
    sight = look(worlds)
    rows, cards = np.nonzero(worlds.legal_cards()[:, None] >> _CARDS & 1)
    slots, runs = run_of(sight.take(rows), cards)
    by_slot = np.ones((len(worlds), len(PACK)))
    if len(theirs := np.flatnonzero(worlds.turn != seat)):
        likely = chances(appraise(network, worlds.take(theirs), sight.take(theirs)), TEMPERS[0].temperature, slips=0)
        likely *= likely > _UNLIKELY
        by_slot[theirs] = likely[:, : len(PACK)] / likely.sum(axis=1, keepdims=True)
    # Which card of a run an opponent shows matters only while the seat has a choice to come.
    own = worlds.hands[rows, seat]
    telling = (worlds.turn[rows] != seat) & (own & own - 1 > 0)
    odds = by_slot[rows, slots] * np.where(telling, 1 / runs, cards == moves_in(sight.take(rows), slots))
    kept = np.flatnonzero(odds)
    return rows[kept], cards[kept], odds[kept]
