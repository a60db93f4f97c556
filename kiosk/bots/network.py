"""The trained network and its file. For each move it estimates the points gained, up to a constant per position."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from zipfile import ZIP_STORED, BadZipFile, ZipFile

import numpy as np
from numpy.typing import NDArray

FORMAT = 2  # The networks of format 1 read only the first 172 features, and do not judge the position itself.
FEATURES = 232
CARD_SLOTS = 24
SLOTS = CARD_SLOTS + 9  # Then the bids, from 0 to 8.
MAX_BYTES = 2_000_000

Floats = NDArray[np.float32]
Layer = tuple[Floats, Floats]  # A matrix of inputs by outputs, and the biases.


class DamagedWeights(Exception):
    pass


@dataclass
class Network:
    layers: Sequence[Layer]
    settings: dict[str, Any]  # Those of the training that made it.
    judged: int = 0  # Positions so far: the search's measure of work.

    @property
    def inputs(self) -> int:
        return len(self.layers[0][0])

    def worth(self, features: NDArray[np.uint8]) -> Floats:
        self.judged += len(features)
        values = features[:, : self.inputs].astype(np.float32)
        for number, (matrix, biases) in enumerate(self.layers):
            if number:
                np.maximum(values, 0, out=values)
            values = values @ matrix
            values += biases
        return values[:, :SLOTS]  # One more, the worth of the position itself, serves only the training.

    def save(self, path: Path) -> None:
        header = json.dumps({"format": FORMAT, "layers": len(self.layers), "settings": self.settings})
        arrays: dict[str, Any] = {"header": np.frombuffer(header.encode(), np.uint8)}
        for number, (matrix, biases) in enumerate(self.layers):
            arrays |= {f"matrix{number}": matrix.astype(np.float16), f"biases{number}": biases.astype(np.float16)}
        unfinished = path.with_suffix(".part")
        with unfinished.open("wb") as file:
            np.savez(file, **arrays)
        unfinished.replace(path)

    @staticmethod
    def load(path: Path) -> "Network":
        """The archive's checksums catch a changed byte; the rest catches a file that is whole but wrong."""
        try:
            if path.stat().st_size > MAX_BYTES:
                raise ValueError(f"it is over {MAX_BYTES} bytes")
            with ZipFile(path) as archive:
                _check(archive)
            with path.open("rb") as file, np.lib.npyio.NpzFile(file, allow_pickle=False) as arrays:
                header = json.loads(arrays["header"].tobytes())
                if header["format"] not in (1, FORMAT):
                    raise ValueError(f"its format is {header['format']!r:.20}, not 1 or {FORMAT}")
                layers = [
                    (arrays[f"matrix{number}"].astype(np.float32), arrays[f"biases{number}"].astype(np.float32))
                    for number in range(header["layers"])
                ]
            network = Network(layers, header["settings"])
            trial = network.worth(np.ones((1, FEATURES), np.uint8))
            if trial.shape != (1, SLOTS) or not np.isfinite(trial).all():
                raise ValueError("it does not hold this game's network")
        except (OSError, BadZipFile, EOFError, LookupError, TypeError, ValueError, RuntimeError) as error:
            raise DamagedWeights(f"the weights in {path} cannot be used ({error})") from error
        return network


def _check(archive: ZipFile) -> None:
    """Before numpy parses anything: on damaged bytes it raises all manner of errors."""
    if any(member.compress_type != ZIP_STORED for member in archive.infolist()):
        raise ValueError("it is compressed")
    if name := archive.testzip():
        raise ValueError(f"the checksum of {name} is wrong")
