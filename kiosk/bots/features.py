"""This turns positions into the network's inputs, and its answers back into cards. It reads only the mover's hand.

Positions that play alike are made to look alike. Seats are counted from the mover. Suits are sorted: trumps, the
suit led, then the rest by length and height. Cards are ranked by their *place* among the suit's unplayed (live)
cards, from the top. The mover's neighbouring cards form a *run*, which is one move: the *slot* of its top card.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from kiosk.bots.network import CARD_SLOTS, FEATURES, MOST_SEATS, RANKS, SUIT_SLOTS, SUITS, Ints, Positions
from kiosk.bots.worlds import (
    IS_HIGH_JOKER,
    IS_LOW_JOKER,
    JOKER,
    NO_TRUMP,
    NOT_BID,
    SUIT_OF,
    WHOLE_SUIT,
    Worlds,
    highest_of,
)
from kiosk.game import Special


def _bytes(**widths: int) -> list[tuple[str, str, tuple[int, ...]]]:
    """Return the description of record fields, each of so many bytes."""
    return [(name, "u1", (width,) if width > 1 else ()) for name, width in widths.items()]


def _flags(names: str) -> list[tuple[str, str, tuple[int, ...]]]:
    """Return the description of one-byte record fields with these names."""
    return _bytes(**dict.fromkeys(names.split(), 1))


# The network's inputs, a byte each. A field of nine has one for each place, and in one named `_is` a single byte is 1.
_OPPONENT = np.dtype(_bytes(played=1, highest_played=1, has_none=1, has_led=1, doubtful=RANKS))
_SUIT = np.dtype(
    [
        *_bytes(mine=RANKS, unseen=RANKS, my_count=1, unseen_count=1, shown=RANKS, beating=RANKS),
        *_flags("is_trump is_led shown_out"),
        ("opponents", _OPPONENT, MOST_SEATS - 1),
    ]
)
_SEAT = np.dtype(
    [
        *_bytes(bid_is=6, need_is=6, bid=1, need=1, taken=1),
        *_flags("cannot_make needs_all is_first has_moved is_winning"),
    ]
)
LAYOUT = np.dtype(
    [
        ("suits", _SUIT, SUITS),
        ("seats", _SEAT, MOST_SEATS),
        *_bytes(surplus_is=7, size_is=RANKS, tricks_left_is=RANKS, turn_is=MOST_SEATS),
        *_flags("bidding following blind cards_hidden paid_pass hook no_trump misere golden no_bids four_seats"),
        *_flags("trump_led trump_wins joker_mine joker_unseen joker_shown joker_wins joker_led_high joker_led_low"),
    ]
)

_SUITS = np.arange(SUITS)
_SETS = np.arange(1 << RANKS)  # Every set of one suit's cards.
_BITS = (_SETS[:, None] >> np.arange(RANKS) & 1).astype(np.uint8)
_COUNT = _BITS.sum(axis=1, dtype=np.int64)
_HEIGHT = highest_of(_SETS) + 1  # How far a set must be shifted to leave only the ranks above it.

# A play's *rank* is its card's, from 0. The joker's two calls come after the ace, and their places are the same.
_CALLS = np.tile(np.arange(RANKS, SUIT_SLOTS), (len(_SETS), 1))
_PLACE_OF = np.hstack([_COUNT[_SETS[:, None] >> np.arange(1, RANKS + 1)], _CALLS])  # By live cards and rank.
_RANK_AT = np.hstack([np.argsort(_BITS * -np.arange(1, RANKS + 1), axis=1), _CALLS])  # By live cards and place.
_PLAY = np.hstack([np.arange(JOKER).reshape(SUITS, RANKS), JOKER + np.arange(2 * SUITS).reshape(SUITS, 2)])
_RANK_OF = np.argsort(_PLAY, axis=None) % SUIT_SLOTS  # By play; `_PLAY` is the reverse, by suit and rank.
# By a suit's live cards and some of them: the set of those cards' places.
_PLACES = ((_BITS << _PLACE_OF[:, :RANKS]).astype(np.int16) @ _BITS.T).ravel()
# By the mover's places. The bits of a suit's key are, from the top: trump (20), led (19), how many cards the mover has
# (from 15), their places (from 6), how many are live (from 2), and the suit's number.
_SORT_KEY = _COUNT << 15 | _SETS << 6


class Sight(NamedTuple):
    """A sight is what each world's mover sees. All fields but `legal` have a column for each suit, in sorted order."""

    suits: Ints
    live: Ints
    mine: Ints  # The places of the mover's cards,
    playable: Ints  # and of those that it may play.
    beating: Ints  # How many live cards would take the trick over.
    legal: Ints  # One bit for each slot.

    def take(self, rows: Ints) -> "Sight":
        return Sight(*(part.take(rows, axis=0) for part in self))


def _places(live: Ints, cards: Ints) -> Ints:
    """Return some cards of a suit as a set of places."""
    places: Ints = _PLACES.take(live << RANKS | cards).astype(np.int64)
    return places


def _in_suits(cards: Ints | int, suits: Ints) -> Ints:
    """Split each world's set of cards into its suits."""
    split: Ints = np.reshape(cards, (-1, 1)) >> RANKS * suits & WHOLE_SUIT
    return split


def _seen_hands(worlds: Worlds) -> Ints:
    return np.zeros_like(worlds.turn) if worlds.cards_hidden else worlds.hands.take(worlds.movers)


def look(worlds: Worlds) -> Sight:
    """Return what each world's mover sees, with its legal moves as slots."""
    hands = _seen_hands(worlds)
    suits = _sorted_suits(worlds, hands)
    live = _in_suits(worlds.live, suits)
    mine = _places(live, _in_suits(hands, suits))
    beating = _COUNT.take(live & _in_suits(worlds.beaters, suits))
    if worlds.bidding:
        return Sight(suits, live, mine, np.zeros_like(mine), beating, worlds.legal_bids() << CARD_SLOTS)
    plays = worlds.legal_plays()
    playable = _places(live, _in_suits(plays, suits))
    tops = playable & (~(mine << 1) | 1 << beating)
    calls = plays[:, None] >> JOKER + 2 * suits & 0b11
    return Sight(suits, live, mine, playable, beating, (tops | calls << RANKS) @ (1 << SUIT_SLOTS * _SUITS))


def _sorted_suits(worlds: Worlds, hands: Ints) -> Ints:
    """Return each world's four suits in the network's order: trumps, the suit led, then by length and height."""
    live = _in_suits(worlds.live, _SUITS)
    keys = _SORT_KEY.take(_places(live, _in_suits(hands, _SUITS))) | _COUNT.take(live) << 2 | _SUITS
    if worlds.trump != NO_TRUMP:
        keys[:, worlds.trump] |= 1 << 20
    if worlds.following:
        keys[np.arange(len(worlds)), worlds.led] |= 1 << 19
    columns = list(keys.T)
    for left, right in ((0, 1), (2, 3), (0, 2), (1, 3), (1, 2)):  # For four columns this beats numpy's sort.
        greater = np.maximum(columns[left], columns[right])
        columns[right] = np.minimum(columns[left], columns[right])
        columns[left] = greater
    suits: Ints = np.stack(columns, axis=1) & 0b11
    return suits


def describe(worlds: Worlds, sight: Sight) -> Positions:
    """Return the worlds as the network is shown them."""
    features = np.zeros((len(worlds), FEATURES), np.uint8)
    fields = features.view(LAYOUT)[:, 0]
    seats = (worlds.turn[:, None] + np.arange(worlds.players)) % worlds.players
    cells = seats + worlds.players * np.arange(len(worlds))[:, None]  # Their places in a flattened array by seat.
    _describe_suits(fields["suits"], worlds, sight, cells)
    _describe_seats(fields, worlds, seats, cells)
    _describe_deal(fields, worlds)
    return Positions(features, 1 << _COUNT.take(sight.live) | sight.mine, sight.beating, sight.legal)


def _describe_suits(fields: NDArray[Any], worlds: Worlds, sight: Sight, cells: Ints) -> None:
    unseen = (1 << _COUNT.take(sight.live)) - 1 ^ sight.mine
    fields["mine"] = _BITS.take(sight.mine, axis=0)
    fields["unseen"] = _BITS.take(unseen, axis=0)
    fields["my_count"] = _COUNT.take(sight.mine)
    fields["unseen_count"] = _COUNT.take(unseen)
    fields["is_trump"] = sight.suits == worlds.trump
    fields["shown_out"] = _in_suits(worlds.lacks.take(cells[:, 0]), sight.suits) == WHOLE_SUIT
    if worlds.shown:
        fields["shown"] = _BITS.take(_places(sight.live, _in_suits(worlds.shown, sight.suits)), axis=0)
    if worlds.following:
        fields["beating"] = _BITS.take((1 << sight.beating) - 1, axis=0)
        fields["is_led"] = sight.suits == worlds.led[:, None]
    if not worlds.bidding:
        _describe_opponents(fields["opponents"][:, :, : worlds.players - 1].T, worlds, sight, cells[:, 1:], unseen)


def _describe_opponents(fields: NDArray[Any], worlds: Worlds, sight: Sight, cells: Ints, unseen: Ints) -> None:
    """Fill in what each opponent's play has shown of each suit.

    The arrays are by opponent, suit and world, since numpy is fastest with the longest axis last.
    """
    suits = sight.suits.T.copy()
    live = sight.live.T.copy()
    opponents = cells.T.copy()[:, None, :]
    shifts = RANKS * suits
    played = worlds.played.take(opponents) >> shifts & WHOLE_SUIT
    lacks = worlds.lacks.take(opponents) >> shifts & WHOLE_SUIT
    has_none = lacks == WHOLE_SUIT
    doubtful = worlds.passed_over.take(opponents) >> shifts & WHOLE_SUIT | np.where(has_none, 0, lacks)
    fields["played"] = _COUNT.take(played)
    fields["highest_played"] = np.where(played, 1 + _COUNT.take(live >> _HEIGHT.take(played)), 0)
    fields["has_none"] = has_none
    fields["has_led"] = worlds.suits_led.take(opponents) >> suits & 1
    fields["doubtful"] = _BITS.take(_places(live, doubtful) & unseen.T, axis=0)


def _describe_seats(table: NDArray[Any], worlds: Worlds, seats: Ints, cells: Ints) -> None:
    fields = table["seats"][:, : worlds.players]
    bids = worlds.bids.take(cells)
    taken = worlds.taken.take(cells)
    has_bid = bids != NOT_BID
    needs = np.maximum(bids - taken, 0)
    fields["bid_is"] = _one_of(6, bids, has_bid)
    fields["need_is"] = _one_of(6, 1 + bids - taken, has_bid)
    fields["bid"] = np.maximum(bids, 0)
    fields["need"] = needs
    fields["taken"] = taken
    fields["cannot_make"] = needs > worlds.tricks_left
    fields["needs_all"] = needs == worlds.tricks_left
    fields["is_first"] = seats == worlds.first
    fields["has_moved"][:, worlds.players - worlds.moves % worlds.players :] = 1
    if worlds.following:
        fields["is_winning"] = seats == worlds.winner[:, None]
    table["surplus_is"] = _one_of(7, 3 + needs.sum(axis=1) - worlds.tricks_left, known=True)


def _one_of(width: int, values: Ints, known: NDArray[np.bool_] | bool) -> NDArray[np.uint8]:
    """Return `width` bytes for each value, with a 1 at that value or at the nearer end. An unknown one gives all 0."""
    ones = np.where(known, 1 << np.maximum(np.minimum(values, width - 1), 0), 0)
    return _BITS[:, :width].take(ones, axis=0)


def _describe_deal(fields: NDArray[Any], worlds: Worlds) -> None:
    terms = worlds.terms
    fields["size_is"][:, worlds.size - 1] = 1
    fields["tricks_left_is"][:, worlds.tricks_left - 1] = 1
    fields["turn_is"][:, worlds.moves % worlds.players] = 1
    fields["bidding"] = worlds.bidding
    fields["following"] = worlds.following
    fields["blind"] = terms.blind
    fields["cards_hidden"] = worlds.cards_hidden
    fields["paid_pass"] = worlds.rules.paid_pass
    fields["hook"] = worlds.rules.hook
    fields["no_trump"] = worlds.trump == NO_TRUMP
    fields["misere"] = terms.special is Special.MISERE
    fields["golden"] = terms.special is Special.GOLDEN
    fields["no_bids"] = not terms.has_bids
    fields["four_seats"] = worlds.players == MOST_SEATS
    hands = _seen_hands(worlds)
    fields["joker_mine"] = hands >> JOKER
    fields["joker_unseen"] = (worlds.live & ~hands) >> JOKER
    fields["joker_shown"] = (worlds.live & worlds.shown) >> JOKER
    if worlds.following:
        fields["trump_led"] = worlds.led == worlds.trump
        fields["trump_wins"] = SUIT_OF.take(worlds.best) == worlds.trump
        fields["joker_wins"] = IS_HIGH_JOKER.take(worlds.best)
        fields["joker_led_high"] = IS_HIGH_JOKER.take(worlds.lead)
        fields["joker_led_low"] = IS_LOW_JOKER.take(worlds.lead)


def moves_in(sight: Sight, slots: Ints) -> Ints:
    """Return each world's move in a slot: a bid, a call of the joker, or the top card of a run."""
    if slots[0] >= CARD_SLOTS:
        return slots - CARD_SLOTS
    cells = SUITS * np.arange(len(slots)) + slots // SUIT_SLOTS
    moves: Ints = _PLAY[sight.suits.take(cells), _RANK_AT[sight.live.take(cells), slots % SUIT_SLOTS]]
    return moves


def place_of(sight: Sight, plays: Ints | int) -> tuple[Ints, Ints]:
    """Return, for each world, the column of a play's suit and the play's place in that suit."""
    columns = np.argmax(sight.suits == np.reshape(SUIT_OF[plays], (-1, 1)), axis=1)
    live = sight.live[np.arange(len(sight.live)), columns]
    return columns, _PLACE_OF[live, _RANK_OF[plays]]


def run_of(sight: Sight, plays: Ints | int) -> tuple[Ints, Ints]:
    """Return, for each world, the slot of a legal play and the length of its run."""
    columns, places = place_of(sight, plays)
    tops = sight.legal >> SUIT_SLOTS * columns & (1 << SUIT_SLOTS) - 1
    top = highest_of(tops & (2 << places) - 1)  # The last top that is not below the card.
    lower = (sight.playable[np.arange(len(columns)), columns] & ~tops) >> top + 1
    return SUIT_SLOTS * columns + top, _COUNT.take(lower ^ lower + 1)
