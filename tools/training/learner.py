"""The torch side of training: the model, its optimisers, and the lessons that wait to be studied."""

from itertools import pairwise
from typing import Any

import numpy as np
import torch

from kiosk.bots.network import FEATURES, SLOTS, Network
from tools.training.judges import DEVICE, PRECISION, forward
from tools.training.selfplay import Lessons

_POINTS_PER_UNIT = np.array([10.0] * SLOTS + [30.0], np.float32)  # Keeps the last layer's outputs near one.
_POSITION_WEIGHT = 1.8  # Of the error in a position's own worth, against that in its moves'.
_AVERAGING = 0.004  # What plays is a running average of the weights, which is steadier than their latest value.
_WARMING_STEPS = 50
_WAITING = 30_000  # Lessons are held back, so that a batch mixes many deals.


class Learner:
    def __init__(self, hidden: tuple[int, ...], seed: int, start: Network | None = None) -> None:
        torch.manual_seed(seed)
        self._layers = torch.nn.ModuleList(torch.nn.Linear(*pair) for pair in pairwise((FEATURES, *hidden, SLOTS + 1)))
        if start:
            self._take_over(start)
        self._layers.to(DEVICE)
        self._average = [weights.detach().clone() for weights in self._layers.parameters()]
        *inner, last = self._layers
        self._optimisers = (
            torch.optim.Muon([layer.weight for layer in inner], weight_decay=0.05, adjust_lr_fn="match_rms_adamw"),
            torch.optim.AdamW([last.weight, *(layer.bias for layer in self._layers)], weight_decay=0.0, fused=True),
        )
        self._waiting: list[Lessons] = []
        self._steps = 0

    def _take_over(self, start: Network) -> None:
        """Plays as `start` does: added layers pass their values on, and added units are not listened to yet."""
        *layers, (matrix, biases) = start.layers
        units = _POINTS_PER_UNIT[: len(biases)]
        layers.append((matrix / units, biases / units))
        while len(layers) < len(self._layers):
            width = len(layers[-2][0])
            layers.insert(-2, (np.eye(width, dtype=np.float32), np.zeros(width, np.float32)))
        for layer, (matrix, biases) in zip(self._layers, layers, strict=True):
            inputs, outputs = matrix.shape
            layer.weight.data[:outputs] = 0
            layer.weight.data[:outputs, :inputs] = torch.from_numpy(matrix.T)
            layer.bias.data[:outputs] = torch.from_numpy(biases)

    def network(self, settings: dict[str, Any]) -> Network:
        parts = [weights.cpu().numpy().copy() for weights in self._average]
        layers = [(matrix.T, biases) for matrix, biases in zip(parts[::2], parts[1::2], strict=True)]
        layers[-1] = (layers[-1][0] * _POINTS_PER_UNIT, layers[-1][1] * _POINTS_PER_UNIT)
        return Network(layers, settings)

    def study(self, fresh: Lessons, batch: int, rate: float, dice: np.random.Generator) -> None:
        """Each lesson is studied just once: a new one costs little more than a repeat, and teaches more."""
        lessons = Lessons(*map(np.concatenate, zip(*self._waiting, fresh, strict=True)))
        rows = dice.permutation(len(lessons.features))
        while len(rows) >= _WAITING + batch:
            self._step(lessons.take(rows[:batch]), rate)
            rows = rows[batch:]
        self._waiting = [lessons.take(rows)]

    def _step(self, lessons: Lessons, rate: float) -> None:
        """Towards the differences in points between the moves tried, and the points of the move made."""
        parts = (lessons.features, lessons.tried, lessons.points / _POINTS_PER_UNIT)
        features, tried, targets = (torch.from_numpy(part).to(DEVICE) for part in parts)
        layers = [[layer.weight.to(PRECISION), layer.bias.to(PRECISION)] for layer in self._layers]
        errors = forward(layers, features.to(PRECISION)).float() - targets
        of_moves = errors[:, :SLOTS] * tried
        spread = of_moves.square().sum(1) - of_moves.sum(1).square() / tried.sum(1)
        self._layers.zero_grad()
        (spread + _POSITION_WEIGHT * errors[:, SLOTS].square()).mean().backward()
        self._steps += 1
        for optimiser in self._optimisers:
            optimiser.param_groups[0]["lr"] = rate * min(1, self._steps / _WARMING_STEPS)
            optimiser.step()
        for average, weights in zip(self._average, self._layers.parameters(), strict=True):
            average.lerp_(weights.detach(), _AVERAGING)

    def state(self) -> dict[str, Any]:
        optimisers = [optimiser.state_dict() for optimiser in self._optimisers]
        return {"layers": self._layers.state_dict(), "average": self._average, "optimisers": optimisers}

    def restore(self, state: dict[str, Any]) -> None:
        self._layers.load_state_dict(state["layers"])
        self._average = [weights.to(DEVICE) for weights in state["average"]]
        for optimiser, saved in zip(self._optimisers, state["optimisers"], strict=True):
            optimiser.load_state_dict(saved)
