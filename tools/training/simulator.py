"""The Python side of simulator.c, which is compiled when first used."""

import ctypes
import os
import platform
import subprocess
import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kiosk.bots.network import FEATURES, SLOTS, Floats
from kiosk.bots.worlds import NOT_BID, trump_number
from kiosk.game import Rules

DEAL = np.dtype(
    [
        *[("hand", "u4", 3), ("played", "u4", 3), ("doubted", "u4", 3)],
        *[("luck", "u4"), ("temperature", "f4", 3), ("points", "i2", 3)],
        *[(name, "i1") for name in ("size", "first", "blind", "paid_pass", "hook", "trump", "per_trick")],
        *[(name, "i1") for name in ("turn", "moves", "over", "led", "best", "winner")],
        *[("bid", "i1", 3), ("taken", "i1", 3), ("voids", "i1", 3), ("opened", "i1", 3), ("plays", "i1", 24)],
    ],
    align=True,
)
COLDEST = 1e-4  # The temperature of a seat that always makes its best move.

Deals = NDArray[np.void]
Rows = NDArray[np.int64]
Features = NDArray[np.uint8]
Legal = NDArray[np.uint64]  # One bit a slot.
Judge = Callable[[Features], Floats]  # Gives each slot's worth, and after them the position's.


@cache
def _library() -> ctypes.CDLL:
    source = Path(__file__).with_suffix(".c")
    flags = ["-O3", "-shared", "-fPIC", *(["-march=native"] if platform.machine() == "x86_64" else [])]
    with tempfile.TemporaryDirectory() as folder:
        built = Path(folder) / "simulator.so"
        subprocess.run([os.environ.get("CC", "cc"), *flags, "-o", built, source, "-lm"], check=True)
        library = ctypes.CDLL(str(built))
    if library.prepare() != DEAL.itemsize:
        raise RuntimeError("simulator.c and simulator.py disagree about the layout of a deal")
    return library


def _call(function: str, deals: Deals, rows: Rows, *arrays: NDArray[Any]) -> None:
    if not all(array.flags.c_contiguous for array in (deals, rows, *arrays)):
        raise ValueError("the simulator needs contiguous arrays")
    first, second, *rest = (ctypes.c_void_p(array.ctypes.data) for array in (deals, rows, *arrays))
    getattr(_library(), function)(first, second, ctypes.c_int64(len(rows)), *rest)


def shuffled(rules: Rules, count: int, dice: np.random.Generator) -> Deals:
    """Fresh deals, which go through the schedule of a game in turn."""
    deals = np.zeros(count, DEAL)
    for index, terms in enumerate(rules.schedule):
        such = deals[index :: rules.deals]
        such["size"], such["blind"], such["trump"] = terms.size, terms.blind, trump_number(rules.trump(terms))
        such["bid"] = NOT_BID if terms.has_bids else terms.size * (terms.points_a_trick > 0)
        if not terms.has_bids:
            such["per_trick"], such["moves"] = terms.points_a_trick, rules.players
    deals["paid_pass"], deals["hook"] = rules.paid_pass, rules.hook
    deals["first"] = deals["turn"] = dice.integers(rules.players, size=count)
    deals["luck"] = dice.integers(1 << 32, size=count)
    deals["temperature"] = COLDEST
    packs = dice.permuted(np.tile(1 << np.arange(len(rules.pack)), (count, 1)), axis=1).reshape(
        count, rules.players, -1
    )
    deals["hand"] = (packs * (np.arange(packs.shape[2]) < deals["size"][:, None, None])).sum(axis=2)
    return deals


def observe(deals: Deals, rows: Rows) -> tuple[Features, Legal]:
    features, legal = np.empty((len(rows), FEATURES), np.uint8), np.empty(len(rows), np.uint64)
    _call("observe", deals, rows, features, legal)
    return features, legal


def pick(deals: Deals, rows: Rows, worth: Floats, legal: Legal) -> Rows:
    slots = np.empty(len(rows), np.int64)
    _call("pick", deals, rows, np.ascontiguousarray(worth[:, :SLOTS]), legal, slots)
    return slots


def advance(deals: Deals, rows: Rows, slots: Rows) -> None:
    _call("advance", deals, rows, slots)


def unfinished(deals: Deals) -> Rows:
    return np.flatnonzero(deals["over"] == 0)


def unpacked(legal: Legal) -> NDArray[np.bool_]:
    octets = legal.astype("<u8").view(np.uint8).reshape(-1, 8)
    return np.unpackbits(octets, axis=1, count=SLOTS, bitorder="little").view(np.bool_)
