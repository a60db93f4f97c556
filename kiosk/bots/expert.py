"""`expert` makes the network's first choice. The search also uses it to stand in for every player."""

from random import Random
from typing import NamedTuple

import numpy as np

from kiosk.bots.features import Sight, describe, look, moves_in, run_of
from kiosk.bots.knowledge import dice_for
from kiosk.bots.network import CARD_SLOTS, FEATURES, SLOTS, Floats, Ints, Network, Positions, unpacked
from kiosk.bots.worlds import JOKER, Worlds, highest_of, move_number, replayed, several_in
from kiosk.game import Move, SeatView

_ROWS_AT_ONCE = 256  # This keeps the layers in the processor's cache, and the process small.
# A position's hash is its features times these random numbers.
_HASH_FACTORS = np.frombuffer(Random(0).randbytes(2 * FEATURES), np.uint64)


class Option(NamedTuple):
    """An option is a move, together with any others that come to the same thing."""

    moves: tuple[Move, ...]  # One bid, one call of the joker, or the cards of a run.
    worth: float  # In the game's points against the network's first choice, so never above zero.


def choose(view: SeatView, network: Network, seed: int) -> Move:
    # Equal cards are chosen by lot: always playing the same one would tell an attentive player what else is held.
    return dice_for(view, seed).choice(options(view, network)[0].moves)


def options(view: SeatView, network: Network) -> list[Option]:
    """Return the options, from the best down."""
    position = replayed(view)
    sight = look(position)
    worth = appraise(network, position, sight)[0] * position.stake
    runs: dict[int, list[Move]] = {}
    for move in view.legal_moves:
        slots, _ = slot_of(position, sight, move)
        runs.setdefault(int(slots[0]), []).append(move)
    found = [Option(tuple(moves), float(worth[slot] - worth.max())) for slot, moves in runs.items()]
    return sorted(found, key=lambda option: -option.worth)


def slot_of(worlds: Worlds, sight: Sight, move: Move) -> tuple[Ints, Ints]:
    """Return, for each world, the slot of a legal move, and how many moves share it."""
    number = move_number(worlds, move)
    if worlds.bidding:
        return np.full(len(worlds), CARD_SLOTS + number), np.ones(len(worlds), np.int64)
    return run_of(sight, number)


def appraise(network: Network, worlds: Worlds, sight: Sight) -> Floats:
    """Return each slot's worth to each world's mover, in the network's points. An illegal one has minus infinity."""
    worth = np.zeros((len(worlds), SLOTS), np.float32)
    choosing = np.flatnonzero(several_in(sight.legal))
    if len(choosing):
        worth[choosing] = _worth(network, describe(worlds.take(choosing), sight.take(choosing)))
    return np.where(unpacked(sight.legal), worth, np.float32(-np.inf))


def _worth(network: Network, positions: Positions) -> Floats:
    """Ask the network about the positions, and only once about those that look the same to their mover."""
    hashes = positions.features.view(np.uint32) @ _HASH_FACTORS
    _, firsts, copies = np.unique(hashes, return_index=True, return_inverse=True)
    parts = (firsts[start : start + _ROWS_AT_ONCE] for start in range(0, len(firsts), _ROWS_AT_ONCE))
    return np.concatenate([network.worth(positions.take(part)) for part in parts])[copies, :SLOTS]


def chances(worth: Floats, temperature: float, slips: float) -> Floats:
    """Return each slot's chance for a player who strays by about `temperature` points, and at times picks any."""
    liking = np.exp((worth - worth.max(axis=1, keepdims=True)) / temperature)
    legal = np.isfinite(worth)
    mixed: Floats = (1 - slips) * liking / liking.sum(axis=1, keepdims=True)
    mixed += slips * legal / legal.sum(axis=1, keepdims=True)
    return mixed


def play_out(network: Network, worlds: Worlds) -> None:
    """Finish the deal in every world, each player seeing only their own cards."""
    while worlds.tricks_left:
        hands = worlds.hands.take(worlds.movers)
        if worlds.tricks_left == 1 and not worlds.bidding and hands.max() < 1 << JOKER:
            worlds.move(highest_of(hands))
        else:
            sight = look(worlds)
            worlds.move(moves_in(sight, appraise(network, worlds, sight).argmax(axis=1)))
