"""Fast forward passes of a network, on which self-play spends most of its time."""

from collections.abc import Callable
from typing import Any

import numpy as np
import torch

from kiosk.bots.network import Floats, Network
from tools.training.simulator import Features, Judge

ON_GPU = torch.cuda.is_available()
DEVICE = torch.device("cuda" if ON_GPU else "cpu")
_FAST_HALVES = torch.cuda.is_bf16_supported() if ON_GPU else torch.cpu._is_avx512_bf16_supported()
PRECISION = torch.bfloat16 if _FAST_HALVES else torch.float32
_ROWS_AT_ONCE = 8192 if ON_GPU else 512  # On a CPU, what stays in the cache.


def forward(layers: list[list[Any]], values: Any) -> Any:
    for matrix, biases in layers[:-1]:
        values = torch.nn.functional.linear(values, matrix, biases).relu_()
    return torch.nn.functional.linear(values, *layers[-1])


def judge(network: Network) -> Judge:
    layers = [[part.to(DEVICE, PRECISION) for part in layer] for layer in _tensors(network)]
    return _in_parts(network, lambda part: forward(layers, part.to(DEVICE, PRECISION)).float().cpu())


def rough_judge(network: Network, sample: Features) -> Judge:
    """In whole numbers: twice as fast and about 0.3 points out. The sample shows how high each layer's values go."""
    if ON_GPU or not torch.cpu._is_vnni_supported():
        return judge(network)
    values, unit, layers = torch.from_numpy(sample[:, : network.inputs]).to(PRECISION), 1.0, []
    for number, (matrix, biases) in enumerate(_tensors(network), 1):
        last = number == len(network.layers)
        values = torch.nn.functional.linear(values, matrix.to(PRECISION), biases.to(PRECISION)).relu_()
        next_unit = 1.0 if last else float(values.max()) / 255
        steps = matrix.abs().amax(1).clamp_min(1e-8) / 127
        packed = torch.ops.onednn.qlinear_prepack((matrix / steps[:, None]).round().to(torch.int8), None)
        zeros = torch.zeros(len(matrix), dtype=torch.long)
        # Unsigned bytes stop at zero, which is the ReLU.
        layers.append(
            (packed, steps * unit / next_unit, zeros, biases / next_unit, 1.0, 0, torch.float32 if last else None)
        )
        unit = next_unit

    def in_bytes(part: Any) -> Any:
        for layer in layers:
            part = torch.ops.onednn.qlinear_pointwise(part, 1.0, 0, *layer, "none", [], "")
        return part

    return _in_parts(network, in_bytes)


def _tensors(network: Network) -> list[list[Any]]:
    return [[torch.from_numpy(matrix.T.copy()), torch.from_numpy(biases)] for matrix, biases in network.layers]


def _in_parts(network: Network, judged: Callable[[Any], Any]) -> Judge:
    def worth(features: Features) -> Floats:
        values = np.empty((len(features), len(network.layers[-1][1])), np.float32)
        for start in range(0, len(features), _ROWS_AT_ONCE):
            part = torch.from_numpy(features[start : start + _ROWS_AT_ONCE, : network.inputs]).contiguous()
            count = len(part)
            if count % 64:  # Each new shape costs the CPU library a compilation.
                part = torch.nn.functional.pad(part, (0, 0, 0, -count % 64))
            values[start : start + count] = judged(part).numpy()[:count]
        return values

    return worth
