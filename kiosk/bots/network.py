"""The trained network estimates what each move is worth, and guesses who holds the unseen cards.

It is five small stacks of layers, of which three are shared:

- `suit` reads one suit, and serves all four.
- `table` reads the four results and the rest of the position.
- `card` judges one legal card, from its own traits, its suit and the table. It serves every card.
- `bids` judges the bids, and the position itself.
- `guess` says who holds each card of one suit, and serves all four.

A sixth stack, `classic`, reads the whole position at once and gives every slot's worth. It knows only the classic
game, but has had far longer training there, so where the file has it, it judges that game's moves.

Its points are twice the mover's lead over the mean of the others, with a blind deal not doubled. In the classic game
those are the absolute points. A move's worth is known only up to a constant for each position.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import ZIP_STORED, BadZipFile, ZipFile

import numpy as np
from numpy.typing import NDArray

Bytes = NDArray[np.uint8]
Floats = NDArray[np.float32]
Ints = NDArray[np.int64]

FORMAT = 3
MAX_BYTES = 2_000_000

SUITS = 4
RANKS = 9
MOST_SEATS = 4
SUIT_FEATURES = 80
TABLE_FEATURES = 128
FEATURES = SUITS * SUIT_FEATURES + TABLE_FEATURES
FOUR_SEATS = 439  # The index of the feature that tells the two games apart.

# A slot is a move as the network knows it. Each suit has one for each place, and two for the joker's calls.
JOKER_HIGH = RANKS  # The slot after it is the low call.
SUIT_SLOTS = RANKS + 2
CARD_SLOTS = SUITS * SUIT_SLOTS
SLOTS = CARD_SLOTS + RANKS + 1  # The last ones are the bids, from 0 to 9.

GUESSED_PLACES = RANKS + 1  # The last place of the first suit stands for the joker.
HOLDERS = MOST_SEATS  # The opponents, clockwise from the mover. The last is the undealt part of the pack.


class DamagedWeights(Exception):
    """A file of weights cannot be used."""


class Layer(NamedTuple):
    """A layer is one step of a stack: its input times a matrix, plus the biases."""

    matrix: Floats  # Inputs by outputs.
    biases: Floats


class Positions(NamedTuple):
    """Positions are what the network is shown, with one row for each. features.py explains the terms."""

    features: Bytes
    holdings: Ints  # By suit: a bit for each place that the mover holds, and one just past the last live card.
    beating: Ints  # By suit: how many live cards would take the trick over.
    legal: Ints  # One bit for each slot.

    def take(self, rows: Ints) -> "Positions":
        return Positions._make(part.take(rows, axis=0) for part in self)


class Cards(NamedTuple):
    """These are the legal cards of several positions, in one list."""

    rows: Ints  # The position that each card belongs to.
    slots: Ints
    suits: Ints  # Where its suit is in a list of all the positions' suits.
    traits: Bytes


def _traits() -> Bytes:
    """Build the table of a card's own inputs to the `card` stack.

    It has a row for each holding of the suit, each slot in the suit, and whether the card takes the trick over.
    """
    holding, slot, beats = (grid.ravel() for grid in np.indices((2 << RANKS, SUIT_SLOTS, 2), np.int16))
    places = np.arange(RANKS, dtype=np.int16)
    live = holding[:, None] >> places > 1
    mine = live & (holding[:, None] >> places & 1 == 1)
    place = np.where(slot == JOKER_HIGH, -1, slot)[:, None]
    counts = (
        (live & ~mine & (places < place), 6),  # The others' cards above it,
        (live & ~mine & (places > place), 6),  # and below it.
        (mine & (places < place), 4),  # The mover's own above it,
        (mine & (places > place), 4),  # and below it.
    )
    at_least = [cards.sum(axis=1)[:, None] > np.arange(most) for cards, most in counts]
    return np.column_stack([slot[:, None] == np.arange(SUIT_SLOTS), *at_least, beats == 1]).astype(np.uint8)


_TRAITS = _traits()
CARD_TRAITS = _TRAITS.shape[1]


def unpacked(slots: Ints) -> NDArray[np.bool_]:
    """Turn sets of slots, held as bits, into a table with a column for each slot."""
    octets = slots.astype("<i8").view(np.uint8).reshape(-1, 8)
    return np.unpackbits(octets, axis=1, count=SLOTS, bitorder="little").view(np.bool_)


def legal_cards(positions: Positions) -> Cards:
    """List the legal card slots of all the positions, with what the `card` stack needs to know of each."""
    cells = np.flatnonzero(unpacked(positions.legal & (1 << CARD_SLOTS) - 1))
    rows = cells // SLOTS
    slots = cells - rows * SLOTS
    columns = slots // SUIT_SLOTS
    places = slots - columns * SUIT_SLOTS
    suits = SUITS * rows + columns
    beats = places < positions.beating.take(suits)
    kinds = 2 * (SUIT_SLOTS * positions.holdings.take(suits) + places) + beats
    return Cards(rows, slots, suits, _TRAITS.take(kinds, axis=0))


@dataclass
class Network:
    """A network is the weights of its stacks, and it gives their answers for positions."""

    stacks: Mapping[str, Sequence[Layer]]
    settings: dict[str, Any]  # Those of the training that made it.
    judged: int = 0  # How many positions `worth` has been asked about. The search measures its work by this.

    def worth(self, positions: Positions) -> Floats:
        """Return, for each position, the points of each legal slot, and in a last column those of the position itself.

        The positions must all be of one game.
        """
        self.judged += len(positions.legal)
        if "classic" in self.stacks and not positions.features[0, FOUR_SEATS]:
            return self._answer("classic", positions.features)
        suits, table = self._read(positions.features)
        cards = legal_cards(positions)
        of_cards = self._answer("card", table.take(cards.rows, axis=0), suits.take(cards.suits, axis=0), cards.traits)
        worth = np.zeros((len(table), SLOTS + 1), np.float32)
        worth[cards.rows, cards.slots] = of_cards[:, 0]
        worth[:, CARD_SLOTS:] = self._answer("bids", table)
        return worth

    def guess(self, positions: Positions) -> Floats:
        """Return the logarithm of the odds that a card lies with a holder, by position, suit, place and holder."""
        suits, table = self._read(positions.features)
        odds = self._answer("guess", table.repeat(SUITS, axis=0), suits)
        return odds.reshape(-1, SUITS, GUESSED_PLACES, HOLDERS)

    def _read(self, features: Bytes) -> tuple[NDArray[Any], NDArray[Any]]:
        """Return the output of the `suit` stack for each suit, and that of the `table` stack for each position."""
        suits = self._hidden("suit", features[:, :-TABLE_FEATURES].reshape(-1, SUIT_FEATURES))
        return suits, self._hidden("table", suits.reshape(len(features), -1), features[:, -TABLE_FEATURES:])

    def _hidden(self, stack: str, *inputs: NDArray[Any]) -> NDArray[Any]:
        """Return a stack's output with negative values set to 0, as the input of another stack."""
        values = self._answer(stack, *inputs)
        return np.maximum(values, 0, out=values)

    def _answer(self, stack: str, *inputs: NDArray[Any]) -> Floats:
        values = np.concatenate(inputs, axis=1, dtype=np.float32)
        for number, (matrix, biases) in enumerate(self.stacks[stack]):
            if number:
                np.maximum(values, 0, out=values)
            values = values @ matrix
            values += biases
        return values

    def save(self, path: Path) -> None:
        depths = {stack: len(layers) for stack, layers in self.stacks.items()}
        header = json.dumps({"format": FORMAT, "stacks": depths, "settings": self.settings})
        arrays: dict[str, Any] = {"header": np.frombuffer(header.encode(), np.uint8)}
        for stack, layers in self.stacks.items():
            for number, layer in enumerate(layers):
                arrays[f"{stack}-matrix{number}"] = layer.matrix.astype(np.float16)
                arrays[f"{stack}-biases{number}"] = layer.biases.astype(np.float16)
        unfinished = path.with_suffix(".part")
        with unfinished.open("wb") as file:
            np.savez(file, **arrays)
        unfinished.replace(path)

    @staticmethod
    def load(path: Path) -> "Network":
        """Read a file of weights. Its checksums catch a changed byte, and a trial catches a whole but wrong file."""
        try:
            _check_archive(path)
            with path.open("rb") as file, np.lib.npyio.NpzFile(file, allow_pickle=False) as arrays:
                header = json.loads(arrays["header"].tobytes())
                if header["format"] != FORMAT:
                    raise ValueError(f"its format is {header['format']!r:.20}, not {FORMAT}")
                stacks = {stack: _layers(arrays, stack, depth) for stack, depth in dict(header["stacks"]).items()}
            network = Network(stacks, header["settings"])
            _try_out(network)
        except (OSError, BadZipFile, EOFError, LookupError, TypeError, ValueError, RuntimeError) as error:
            raise DamagedWeights(f"the weights in {path} cannot be used ({error})") from error
        return network


def _layers(arrays: Mapping[str, NDArray[Any]], stack: str, depth: int) -> list[Layer]:
    return [
        Layer(*(arrays[f"{stack}-{part}{number}"].astype(np.float32, order="C") for part in Layer._fields))
        for number in range(depth)
    ]


def _check_archive(path: Path) -> None:
    """Refuse a damaged archive before numpy parses it, because numpy would raise all manner of errors."""
    if path.stat().st_size > MAX_BYTES:
        raise ValueError(f"it is over {MAX_BYTES} bytes")
    with ZipFile(path) as archive:
        if any(member.compress_type != ZIP_STORED for member in archive.infolist()):
            raise ValueError("it is compressed")
        if name := archive.testzip():
            raise ValueError(f"the checksum of {name} is wrong")


def _try_out(network: Network) -> None:
    """Ask the network about a made-up position of each game, and refuse it unless it answers with numbers."""
    by_suit = np.ones((1, SUITS), np.int64)
    for feature in (0, 1):
        position = Positions(np.full((1, FEATURES), feature, np.uint8), by_suit, by_suit, np.ones(1, np.int64))
        answers = np.append(network.worth(position).reshape(SLOTS + 1), network.guess(position))
        if not np.isfinite(answers).all():
            raise ValueError("it does not hold this game's network")
