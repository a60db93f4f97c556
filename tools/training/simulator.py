"""This is the Python side of simulator.c, which is compiled when first used."""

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

from kiosk.bots.network import FEATURES, GUESSED_PLACES, MOST_SEATS, RANKS, SUITS, Floats, Ints, Positions
from kiosk.bots.worlds import number_of, opening_bid, trump_number
from kiosk.game import Rules, Terms

DEAL = np.dtype(
    [
        *[(name, "i8", MOST_SEATS) for name in ("hand", "played", "lacks", "passed_over")],
        *[(name, "i8") for name in ("live", "shown", "beaters")],
        ("luck", "u4"),
        *[(name, "f4", MOST_SEATS) for name in ("temperature", "points")],
        *[(name, "i1") for name in ("seats", "size", "first", "blind", "paid_pass", "hook", "trump", "per_trick")],
        *[(name, "i1") for name in ("turn", "moves", "over", "lead", "led", "best", "winner")],
        *[(name, "i1", MOST_SEATS) for name in ("bid", "taken", "suits_led")],
        ("plays", "i1", MOST_SEATS * RANKS),
    ],
    align=True,
)
COLDEST = 1e-4  # The temperature of a seat that always makes its best move.

Deals = NDArray[np.void]
Holders = NDArray[np.int8]  # By position, suit and place: the right answer to the network's guess, or -1.
Judge = Callable[[Positions], Floats]  # As `Network.worth`.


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


def _call(function: str, deals: Deals, rows: Ints, *arrays: NDArray[Any]) -> None:
    if not all(array.flags.c_contiguous for array in (deals, rows, *arrays)):
        raise ValueError("the simulator needs contiguous arrays")
    first, second, *rest = (ctypes.c_void_p(array.ctypes.data) for array in (deals, rows, *arrays))
    getattr(_library(), function)(first, second, ctypes.c_int64(len(rows)), *rest)


def shuffled(rules: Rules, count: int, dice: np.random.Generator) -> Deals:
    """Return fresh deals, which go through the schedule of a game in turn."""
    deals = np.zeros(count, DEAL)
    deals["seats"] = rules.players
    deals["paid_pass"] = rules.paid_pass
    deals["hook"] = rules.hook
    deals["first"] = deals["turn"] = dice.integers(rules.players, size=count)
    deals["luck"] = dice.integers(1 << 32, size=count)
    deals["temperature"] = COLDEST
    packs = dice.permuted(np.tile([number_of(card) for card in rules.pack], (count, 1)), axis=1)
    for index, terms in enumerate(rules.schedule):
        _deal(deals[index :: rules.deals], packs[index :: rules.deals], rules, terms)
    return deals


def _deal(deals: Deals, packs: Ints, rules: Rules, terms: Terms) -> None:
    deals["size"] = terms.size
    deals["blind"] = terms.blind
    deals["bid"] = opening_bid(terms)
    if not terms.has_bids:
        deals["per_trick"] = terms.points_a_trick
        deals["moves"] = rules.players
    rows = np.arange(len(deals))
    for step in rules.seats:
        cards = packs[:, step * terms.size : (step + 1) * terms.size]
        deals["hand"][rows, (deals["first"] + step) % rules.players] = (1 << cards).sum(axis=1)
    deals["live"] = (1 << packs).sum(axis=1)
    if not rules.turns_card(terms):
        deals["trump"] = trump_number(rules.trump(terms, None))
    elif (dealt := rules.players * terms.size) < packs.shape[1]:
        deals["trump"] = packs[:, dealt] // RANKS  # For the joker this is NO_TRUMP.
        deals["live"] ^= 1 << packs[:, dealt]
    else:
        deals["trump"] = packs[:, -1] // RANKS
        deals["shown"] = 1 << packs[:, -1]


def observe(deals: Deals, rows: Ints) -> Positions:
    """Return what the mover sees in each of the deals at `rows`."""
    positions = Positions(
        features=np.empty((len(rows), FEATURES), np.uint8),
        holdings=np.empty((len(rows), SUITS), np.int64),
        beating=np.empty((len(rows), SUITS), np.int64),
        legal=np.empty(len(rows), np.int64),
    )
    _call("observe", deals, rows, *positions)
    return positions


def reveal(deals: Deals, rows: Ints) -> Holders:
    """Return who holds the cards that the mover cannot see."""
    holders = np.empty((len(rows), SUITS, GUESSED_PLACES), np.int8)
    _call("reveal", deals, rows, holders)
    return holders


def pick(deals: Deals, rows: Ints, worth: Floats, legal: Ints) -> Ints:
    """Draw a slot for each mover, at that seat's temperature."""
    slots = np.empty(len(rows), np.int64)
    _call("pick", deals, rows, worth, legal, slots)
    return slots


def advance(deals: Deals, rows: Ints, slots: Ints) -> None:
    """Make the moves, and then every move that leaves no choice."""
    _call("advance", deals, rows, slots)


def unfinished(deals: Deals) -> Ints:
    return np.flatnonzero(deals["over"] == 0)
