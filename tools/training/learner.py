"""The torch side of training: the model, its optimisers, and the lessons that wait to be studied."""

from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
import torch
from torch.nn import functional

from kiosk.bots.network import (
    CARD_SLOTS,
    CARD_TRAITS,
    GUESSED_PLACES,
    HOLDERS,
    SLOTS,
    SUIT_FEATURES,
    SUITS,
    TABLE_FEATURES,
    Layer,
    Network,
    legal_cards,
    unpacked,
)
from tools.training.selfplay import Lessons, joined

_PRECISION = torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32
_BIDS = SLOTS - CARD_SLOTS
_POINTS_PER_UNIT = np.array([10.0] * SLOTS + [30.0], np.float32)  # This keeps the last layers' outputs near one.
_OUTPUT_UNITS = {"card": _POINTS_PER_UNIT[:1], "bids": _POINTS_PER_UNIT[CARD_SLOTS:]}
_ANSWERING = ("card", "bids", "guess")  # The stacks whose last layer is an output.
_POSITION_WEIGHT = 1.8  # Of the error in a position's own worth, against that in its moves'.
_GUESS_WEIGHT = 0.05  # And of the error in the guess at one card.
_GUESSED_SHARE = 4  # One lesson in so many teaches the guess too.
_AVERAGING = 0.005  # What plays is a running average of the weights, which is steadier than their latest value.
_WARMING_STEPS = 50
_WAITING = 30_000  # Lessons are held back, so that a batch mixes many deals.
_ROUND_ROWS = 512  # Each new count of rows costs the matrix library a compilation, so there are few.


class Shape(NamedTuple):
    """A shape is the widths of each stack's hidden layers."""

    suit: tuple[int, ...] = (64,)
    table: tuple[int, ...] = (256, 192, 96)
    card: tuple[int, ...] = (96, 64)
    bids: tuple[int, ...] = (64,)
    guess: tuple[int, ...] = (96,)

    def widths(self) -> dict[str, tuple[int, ...]]:
        """Return, for each stack, the widths of its input and of every layer."""
        suit = self.suit[-1]
        table = self.table[-1]
        return {
            "suit": (SUIT_FEATURES, *self.suit),
            "table": (SUITS * suit + TABLE_FEATURES, *self.table),
            "card": (table + suit + CARD_TRAITS, *self.card, 1),
            "bids": (table, *self.bids, _BIDS + 1),
            "guess": (table + suit, *self.guess, GUESSED_PLACES * HOLDERS),
        }


class Learner:
    """A learner is a network in training, with its optimisers."""

    def __init__(self, shape: Shape, seed: int, start: Network | None = None) -> None:
        torch.manual_seed(seed)
        self._stacks: Any = torch.nn.ModuleDict({name: _stack(widths) for name, widths in shape.widths().items()})
        if start:
            self._take_over(start)
        else:
            self._start_afresh()
        self._average = {name: weights.detach().clone() for name, weights in self._stacks.named_parameters()}
        outputs = {f"{name}.{len(self._stacks[name]) - 1}.weight" for name in _ANSWERING}
        weights = dict(self._stacks.named_parameters())
        inner = [weights.pop(name) for name in list(weights) if name.endswith("weight") and name not in outputs]
        self._optimisers = (
            torch.optim.Muon(inner, weight_decay=0.05, momentum=0.9, adjust_lr_fn="match_rms_adamw"),
            torch.optim.AdamW(weights.values(), weight_decay=0.0, fused=True),
        )
        self._waiting: list[Lessons] = []
        self._steps = 0

    def _start_afresh(self) -> None:
        """Draw the first weights. With torch's own, values fade from layer to layer and learning starts slowly."""
        for stack in self._stacks.values():
            for layer in stack:
                torch.nn.init.kaiming_normal_(layer.weight)
                torch.nn.init.zeros_(layer.bias)
        for name in _ANSWERING:
            self._stacks[name][-1].weight.data /= 5

    def _take_over(self, start: Network) -> None:
        for name, stack in self._stacks.items():
            layers = _rescaled(list(start.stacks[name]), 1 / _OUTPUT_UNITS.get(name, 1))
            for own, (matrix, biases) in zip(stack, layers, strict=True):
                own.load_state_dict({"weight": torch.from_numpy(matrix.T), "bias": torch.from_numpy(biases)})

    def network(self, settings: dict[str, Any]) -> Network:
        """Return the running average of the weights, as a network that can play."""

        def layer(name: str) -> Layer:
            return Layer(self._average[f"{name}.weight"].numpy().T.copy(), self._average[f"{name}.bias"].numpy().copy())

        stacks = {
            name: _rescaled([layer(f"{name}.{number}") for number in range(len(stack))], _OUTPUT_UNITS.get(name, 1))
            for name, stack in self._stacks.items()
        }
        return Network(stacks, settings)

    def study(self, fresh: Lessons, batch: int, rate: float, dice: np.random.Generator) -> None:
        """Learn from each lesson just once: a new one costs little more than a repeat, and teaches more."""
        lessons = joined([*self._waiting, fresh])
        rows = dice.permutation(len(lessons.points))
        while len(rows) >= _WAITING + batch:
            self._step(lessons.take(rows[:batch]), rate)
            rows = rows[batch:]
        self._waiting = [lessons.take(rows)]

    def _step(self, lessons: Lessons, rate: float) -> None:
        self._stacks.zero_grad()
        self._loss(lessons).backward()
        self._steps += 1
        for optimiser in self._optimisers:
            optimiser.param_groups[0]["lr"] = rate * min(1, self._steps / _WARMING_STEPS)
            optimiser.step()
        for name, weights in self._stacks.named_parameters():
            self._average[name].lerp_(weights.detach(), max(_AVERAGING, min(1, 10 / self._steps)))

    def _loss(self, lessons: Lessons) -> Any:
        """Add up the errors in the differences between the moves tried, in the position's worth, and in the guess."""
        features = torch.from_numpy(lessons.positions.features)
        suits = self._through("suit", features[:, :-TABLE_FEATURES].reshape(-1, SUIT_FEATURES)).relu()
        table = self._through("table", suits.view(len(features), -1), features[:, -TABLE_FEATURES:]).relu()
        worth = torch.cat([self._cards(lessons, suits, table), self._through("bids", table).float()], dim=1)
        errors = worth - torch.from_numpy(lessons.points / _POINTS_PER_UNIT)
        tried = torch.from_numpy(unpacked(lessons.positions.legal).astype(np.float32))
        of_moves = errors[:, :SLOTS] * tried
        spread = of_moves.square().sum(1) - of_moves.sum(1).square() / tried.sum(1)
        of_points = (spread + _POSITION_WEIGHT * errors[:, SLOTS].square()).mean()
        return of_points + _GUESS_WEIGHT * self._error_of_guess(lessons, suits, table)

    def _cards(self, lessons: Lessons, suits: Any, table: Any) -> Any:
        """Return, by lesson and slot, the worth of the cards tried."""
        rows, slots, their_suits, traits = map(torch.from_numpy, legal_cards(lessons.positions))
        padded = torch.arange(len(rows) + -len(rows) % _ROUND_ROWS) % len(rows)
        inputs = (table.index_select(0, rows[padded]), suits.index_select(0, their_suits[padded]), traits[padded])
        worth = self._through("card", *inputs)[: len(rows), 0].float()
        return torch.zeros(len(table), CARD_SLOTS).index_put((rows, slots), worth)

    def _error_of_guess(self, lessons: Lessons, suits: Any, table: Any) -> Any:
        count = len(table) // _GUESSED_SHARE
        odds = self._through("guess", table[:count].repeat_interleave(SUITS, dim=0), suits[: SUITS * count]).float()
        holders = torch.from_numpy(lessons.holders[:count]).long().view(1, -1)
        by_holder = odds.view(-1, HOLDERS).T.contiguous()[None]
        return functional.cross_entropy(by_holder, holders, ignore_index=-1, reduction="sum") / count

    def _through(self, stack: str, *inputs: Any) -> Any:
        values = torch.cat([part.to(_PRECISION) for part in inputs], dim=1)
        for number, layer in enumerate(self._stacks[stack]):
            if number:
                values = values.relu_()
            values = functional.linear(values, layer.weight.to(_PRECISION), layer.bias.to(_PRECISION))
        return values

    def state(self) -> dict[str, Any]:
        optimisers = [optimiser.state_dict() for optimiser in self._optimisers]
        stacks = self._stacks.state_dict()
        return {"stacks": stacks, "average": self._average, "optimisers": optimisers, "steps": self._steps}

    def restore(self, state: dict[str, Any]) -> None:
        self._stacks.load_state_dict(state["stacks"])
        self._average = state["average"]
        self._steps = state["steps"]
        for optimiser, saved in zip(self._optimisers, state["optimisers"], strict=True):
            optimiser.load_state_dict(saved)


def _stack(widths: tuple[int, ...]) -> Any:
    return torch.nn.ModuleList(torch.nn.Linear(*pair) for pair in pairwise(widths))


def _rescaled(layers: list[Layer], factors: Any) -> list[Layer]:
    """Return the stack with outputs that are multiplied by `factors`."""
    *inner, last = layers
    return [*inner, Layer(last.matrix * factors, last.biases * factors)]
