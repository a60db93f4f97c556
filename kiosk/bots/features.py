"""What the network sees of a position, and how its answers map back to cards. Only the mover's own hand is read.

Positions that play alike are made to look alike. Seats are counted from the mover. Suits are sorted: trumps, the
suit led, then the rest by length and height. Cards are ranked by their *place* among the suit's unplayed (live)
cards, from the top. The mover's neighbouring cards form a *run*, which is one move: the *slot* of its top card.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kiosk.bots.network import CARD_SLOTS, FEATURES
from kiosk.bots.worlds import NO_TRUMP, PACK, RANKS, WHOLE_SUIT, Ints, Worlds, beaters
from kiosk.game import Special

Bytes = NDArray[np.uint8]

SPECIAL_FLAGS = slice(172, 176)  # Among the features: one for each kind of special deal, and one for no bids.

_SUITS = np.arange(4)
_SHIFTS = RANKS * _SUITS
_SETS = np.arange(1 << RANKS)  # Every set of one suit's cards.
_BITS = _SETS[:, None] >> np.arange(RANKS) & 1
_COUNT = _BITS.sum(axis=1)
_PLACE = _COUNT[_SETS[:, None] >> np.arange(1, RANKS + 1)]  # By live cards and rank.
_RANK_AT = np.argsort(-_BITS * np.arange(1, RANKS + 1), axis=1)  # By live cards and place.
_FIRST_FEW = np.tri(RANKS + 1, RANKS, -1, np.uint8)
_FROM_MOVER = (np.arange(3)[:, None] + np.arange(3)) % 3

# These are by 64 times a suit's live cards plus a set of its cards.
_PLACES = ((_BITS << _PLACE) @ _BITS.T).ravel()
_LIVE_COUNT = np.repeat(_COUNT, len(_SETS))
_SORT_KEY = _COUNT[_PLACES] << 11 | _PLACES << 5 | _LIVE_COUNT << 2
_HOLDING = np.hstack([_BITS[_PLACES], _BITS[(1 << _LIVE_COUNT) - 1 ^ _PLACES], _COUNT[_PLACES, None]]).astype(np.uint8)
_BY_PLACE = (_PLACES[:, None] >> np.arange(RANKS + 1) & 1).astype(np.uint8)
_SHOWN = np.stack(  # How many cards an opponent has played, and how high the highest stood.
    [np.tile(_COUNT, len(_SETS)), ((1 + _PLACE[:, _RANK_AT[:, 0]]) * (_SETS > 0)).ravel()], axis=1
).astype(np.uint8)


def _promise(bid: int, taken: int) -> list[int]:
    if bid < 0:
        return [0] * 14
    need = min(max(bid - taken, -1), 4)
    return [*(min(bid, 5) == tricks for tricks in range(6)), *(need == tricks for tricks in range(-1, 5)), bid, 0]


_PROMISE = np.array([_promise(bid, taken) for bid in range(-1, 9) for taken in range(9)], np.uint8)


class Sight(NamedTuple):
    """What each world's mover sees. All but `legal` have a column for each suit, in sorted order."""

    suits: Ints
    live: Ints
    holding: Ints  # 64 times `live` plus the mover's cards.
    beating: Ints  # How many live cards beat the best one on the table.
    legal: Ints  # One bit for each slot.

    def take(self, rows: Ints) -> "Sight":
        return Sight(*(part.take(rows, axis=0) for part in self))


def look(worlds: Worlds) -> Sight:
    hand = worlds.hands.take(worlds.movers)[:, None] * (not (worlds.terms.blind and worlds.bidding))
    unplayed = ~(worlds.played[:, 0] | worlds.played[:, 1] | worlds.played[:, 2])[:, None]
    keys = _SORT_KEY.take((unplayed >> _SHIFTS & WHOLE_SUIT) << RANKS | hand >> _SHIFTS & WHOLE_SUIT) | _SUITS
    if worlds.trump != NO_TRUMP:
        keys[:, worlds.trump] |= 1 << 15
    if worlds.following:
        keys[np.arange(len(worlds)), worlds.led] |= 1 << 14
    suits = _falling(keys) & 3
    shifts = RANKS * suits
    live = unplayed >> shifts & WHOLE_SUIT
    holding = live << RANKS | hand >> shifts & WHOLE_SUIT
    if worlds.bidding:
        return Sight(suits, live, holding, np.zeros_like(live), worlds.legal_bids() << CARD_SLOTS)
    beating = _COUNT.take(live & beaters(worlds.trump).take(worlds.best)[:, None] >> shifts) * worlds.following
    places = _PLACES.take(holding)
    tops = places & (~(places << 1) | 1 << beating)
    tops *= worlds.legal_cards()[:, None] >> shifts & WHOLE_SUIT > 0
    tops <<= _SHIFTS
    return Sight(suits, live, holding, beating, tops[:, 0] | tops[:, 1] | tops[:, 2] | tops[:, 3])


def _falling(keys: Ints) -> Ints:
    """Each row of four, sorted. For so few columns this is much faster than numpy's sort."""
    columns = list(keys.T)
    for a, b in ((0, 1), (2, 3), (0, 2), (1, 3), (1, 2)):
        columns[a], columns[b] = np.maximum(columns[a], columns[b]), np.minimum(columns[a], columns[b])
    return np.stack(columns, axis=1)


def describe(worlds: Worlds, sight: Sight) -> Bytes:
    """The network's inputs: 20 for each suit, 14 for each seat, 26 for the trick, 28 for the deal, 56 for the clues."""
    count = len(worlds)
    seats = _FROM_MOVER.take(worlds.turn, axis=0) + np.arange(0, 3 * count, 3)[:, None]
    played, voids = worlds.played.take(seats), worlds.voids.take(seats)
    bids, taken = worlds.bids.take(seats), worlds.taken.take(seats)
    needs = np.maximum(bids - taken, 0)
    features = np.zeros((count, FEATURES), np.uint8)

    by_suit = features[:, :80].reshape(count, 4, 20)
    by_suit[:, :, :13] = _HOLDING.take(sight.holding, axis=0)
    live, shifts = sight.live << RANKS, RANKS * sight.suits
    by_suit[:, :, 13:15] = _SHOWN.take(live | played[:, 1:2] >> shifts & WHOLE_SUIT, axis=0)
    by_suit[:, :, 15:17] = _SHOWN.take(live | played[:, 2:3] >> shifts & WHOLE_SUIT, axis=0)
    for seat in range(3):
        by_suit[:, :, 17 + seat] = voids[:, seat, None] >> sight.suits & 1

    features[:, 80:122] = _PROMISE.take((bids + 1) * 9 + taken, axis=0).reshape(count, -1)
    features[:, 93:122:14] = needs > worlds.tricks_left

    trick, rows = features[:, 122:148], np.arange(count)
    trick[rows, 3 + np.clip(needs[:, 0] + needs[:, 1] + needs[:, 2] - worlds.tricks_left, -3, 3)] = 1
    trick[rows, 7 + (worlds.first - worlds.turn) % 3] = 1
    if worlds.following:
        trick[:, 10] = worlds.led == worlds.trump
        trick[:, 11] = worlds.best // RANKS == worlds.trump
        trick[rows, 11 + (worlds.winner - worlds.turn) % 3] = 1
        trick[:, 14:] = _FIRST_FEW.take(sight.beating[:, :2], axis=0).reshape(count, -1)

    deal = features[:, 148:172]
    deal[:, [worlds.size - 1, 7 + worlds.tricks_left, 16 + worlds.moves % 3]] = 1
    rules = worlds.rules
    deal[:, 19:] = (
        worlds.bidding,
        worlds.terms.blind,
        worlds.terms.blind and worlds.bidding,
        rules.paid_pass,
        rules.hook,
    )
    features[:, SPECIAL_FLAGS] = (*(worlds.terms.special is special for special in Special), not worlds.terms.has_bids)

    by_opponent, unseen = features[:, 176:].reshape(count, 4, 2, 7), ~sight.holding & WHOLE_SUIT
    for opponent in range(2):
        clues = worlds.clues.take(seats[:, 1 + opponent, None])
        by_opponent[:, :, opponent] = _BY_PLACE.take(live | clues >> shifts & unseen, axis=0)
        by_opponent[:, :, opponent, 6] = clues >> len(PACK) + sight.suits & 1
    return features


def moves_in(sight: Sight, slots: Ints) -> Ints:
    """For each world, the bid in its slot, or the number of the top card of the run."""
    if slots[0] >= CARD_SLOTS:
        return slots - CARD_SLOTS
    columns = np.arange(0, 4 * len(slots), 4) + slots // RANKS
    moves: Ints = RANKS * sight.suits.take(columns) + _RANK_AT.take(RANKS * sight.live.take(columns) + slots % RANKS)
    return moves


def run_of(sight: Sight, card: int | Ints) -> tuple[Ints, Ints]:
    """For each world, the slot of a legal card and the length of its run."""
    columns = np.argmax(sight.suits == np.reshape(card // RANKS, (-1, 1)), axis=1)
    cells = np.arange(0, 4 * len(columns), 4) + columns
    place = _PLACE[sight.live.take(cells), card % RANKS]
    tops = sight.legal >> RANKS * columns & WHOLE_SUIT
    top = _RANK_AT[tops & (2 << place) - 1, 0]  # The last top that is not below the card.
    lower = (_PLACES.take(sight.holding.take(cells)) & ~tops) >> top + 1
    return RANKS * columns + top, _COUNT.take(lower ^ lower + 1)
