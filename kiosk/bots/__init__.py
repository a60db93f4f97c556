"""The computer players choose a move from one seat's view. They are given nothing else and remember nothing."""

import os
from zlib import crc32

from kiosk.bots import novice, steady
from kiosk.game import Level, Move, SeatView
from kiosk.resources import WEIGHTS

__all__ = ["ONE_THREAD", "WEIGHTS", "choose", "needs_network", "seed_from", "use_one_thread"]

ONE_THREAD = dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"), "1")


def choose(view: SeatView, level: Level, seed: int) -> Move:
    """Return a move after a fixed amount of work. The same view and seed always give the same one."""
    if not view.my_turn:
        raise ValueError(f"it is not the turn of seat {view.seat}")
    if needs_network(view, level):
        use_one_thread()
        from kiosk.bots.trained import Trained, shipped_network  # It loads numpy.

        if network := shipped_network():
            return Trained(network).move(view, level, seed)
    if len(moves := view.legal_moves) == 1:
        return moves[0]
    return novice.choose(view, seed) if level is Level.NOVICE else steady.choose(view)


def needs_network(view: SeatView, level: Level) -> bool:
    """Tell whether the network chooses this move."""
    return level in (Level.EXPERT, Level.MASTER) and len(view.legal_moves) > 1


def use_one_thread() -> None:
    """Keep numpy to one thread, which is quickest for such small matrices. Call it before numpy is imported."""
    os.environ.update(ONE_THREAD)


def seed_from(text: str) -> int:
    """Return a seed for `choose` from any text on a command line."""
    return crc32(os.fsencode(text))
