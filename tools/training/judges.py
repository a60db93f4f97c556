"""A judge answers for the network in self-play, which spends most of its time asking, so one of them is fast."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from kiosk.bots.network import SUITS, Bytes, Floats, Layer, Network, Positions
from tools.training.simulator import Judge

_ROWS_AT_ONCE = 1024  # So many stay in the processor's cache.
_ROUND_ROWS = 128  # Each new count of rows costs the matrix library a compilation, so there are few.
_STEPS_OF_A_FEATURE = 25  # No feature is over 10, so this fills a byte.


def judge(network: Network) -> Judge:
    """Return a judge that gives the network's own answers, for any number of positions."""

    def worth(positions: Positions) -> Floats:
        starts = range(0, len(positions.legal), _ROWS_AT_ONCE)
        parts = (Positions._make(part[start : start + _ROWS_AT_ONCE] for part in positions) for start in starts)
        return np.concatenate([network.worth(part) for part in parts])

    return worth


def rough_judge(network: Network, sample: Positions) -> Judge:
    """Return a judge that counts in whole numbers, several times as fast. The sample shows how high its values go."""
    if not torch.cpu._is_vnni_supported():
        return judge(network)
    measured = _Measuring(network.stacks, {})
    measured.worth(sample)
    return judge(_InBytes(network, measured.units))


class _Measuring(Network):
    """This network notes, for each hidden layer, the step in which a byte would hold its values."""

    def __init__(self, *fields: Any) -> None:
        super().__init__(*fields)
        self.units: dict[str, list[float]] = {}

    def _answer(self, stack: str, *inputs: NDArray[Any]) -> Floats:
        values = np.concatenate(inputs, axis=1, dtype=np.float32)
        self.units[stack] = []
        for matrix, biases in self.stacks[stack]:
            values = np.maximum(values, 0) @ matrix + biases
            self.units[stack].append(max(float(values.max()), 1e-3) / 255)
        return values


class _InBytes(Network):
    """This network's hidden values are unsigned bytes. They stop at zero, which is the ReLU."""

    def __init__(self, network: Network, units: dict[str, list[float]]) -> None:
        super().__init__(network.stacks, {})
        suit = np.full(len(self.stacks["suit"][-1].biases), units["suit"][-1])
        table = np.full(len(self.stacks["table"][-1].biases), units["table"][-1])
        self._packed = {
            "suit": _packed(self.stacks["suit"], np.zeros(0), units["suit"]),
            "table": _packed(self.stacks["table"], np.tile(suit, SUITS), units["table"]),
            "card": _packed(self.stacks["card"], np.concatenate([table, suit]), units["card"][:-1]),
            "bids": _packed(self.stacks["bids"], table, units["bids"][:-1]),
        }

    def _hidden(self, stack: str, *inputs: Bytes) -> NDArray[Any]:
        return self._answer(stack, *inputs)

    def _answer(self, stack: str, *inputs: Bytes) -> NDArray[Any]:
        count = len(inputs[0])
        if stack != "bids":  # The others' inputs end in plain features.
            inputs = (*inputs[:-1], inputs[-1].copy() * np.uint8(_STEPS_OF_A_FEATURE))
        padded = np.empty((count + _ROUND_ROWS - count % _ROUND_ROWS, len(self.stacks[stack][0].matrix)), np.uint8)
        np.concatenate(inputs, axis=1, out=padded[:count])
        values = torch.from_numpy(padded)
        for layer in self._packed[stack]:
            values = torch.ops.onednn.qlinear_pointwise.default(values, 1.0, 0, *layer, "none", [], "")
        answer: NDArray[Any] = values.numpy()[:count]
        return answer


def _packed(layers: Sequence[Layer], hidden_inputs: NDArray[Any], outputs: list[float]) -> list[tuple[Any, ...]]:
    """Return a stack as torch's whole-number layers take it, given the units of its inputs and of its hidden layers."""
    plain_inputs = np.full(len(layers[0].matrix) - len(hidden_inputs), 1 / _STEPS_OF_A_FEATURE)
    inputs = np.concatenate([hidden_inputs, plain_inputs])[:, None].astype(np.float32)
    packed = []
    for number, layer in enumerate(layers):
        hidden = number < len(outputs)
        unit = outputs[number] if hidden else 1.0
        packed.append(_packed_layer(Layer(layer.matrix * inputs / unit, layer.biases / unit), hidden))
        inputs = np.full((1, 1), unit, np.float32)
    return packed


def _packed_layer(layer: Layer, hidden: bool) -> tuple[Any, ...]:
    matrix = torch.from_numpy(layer.matrix.T.copy())
    steps = matrix.abs().amax(1).clamp_min(1e-8) / 127
    whole = torch.ops.onednn.qlinear_prepack((matrix / steps[:, None]).round().to(torch.int8), None)
    zeros = torch.zeros(len(matrix), dtype=torch.long)
    return whole, steps, zeros, torch.from_numpy(layer.biases), 1.0, 0, None if hidden else torch.float32
