"""Trains the network by self-play, from nothing, from other weights, or from the checkpoint in the folder."""

import argparse
import sys
import time
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch

from kiosk.bots.network import DamagedWeights, Network, Positions
from tools.training.judges import judge, rough_judge
from tools.training.learner import Learner, Shape
from tools.training.selfplay import MIXES, Style, duel, joined, lessons

FORMAT = 3
_DEALS_A_ROUND = {"classic": 2048, "traditional": 1280}
_BATCH = 4096
_SAMPLE = 768  # Positions, for `rough_judge`.
_TEST_DEALS = 20_000


class Ramp(NamedTuple):
    """A ramp is a setting that changes evenly from the start of the training to its end."""

    start: float
    end: float

    def at(self, share: float) -> float:
        return self.start + (self.end - self.start) * share


_TEMPERATURE = Ramp(1.3, 0.5)
_CURIOSITY = Ramp(4.0, 3.0)
_LAST_RATE = 2e-5


@dataclass
class Progress:
    """Progress is what the training has spent so far."""

    minutes: float = 0.0  # Of processor time.
    deals: int = 0
    lessons: int = 0


class Training:
    """A training is one run, which goes on from the checkpoint in its folder if there is one."""

    def __init__(self, options: argparse.Namespace) -> None:
        self._options = options
        self._checkpoint = options.folder / "checkpoint.pt"
        self._rival = Network.load(options.start) if options.start else None
        self._kept = self._rival.stacks if self._rival and not options.one_network else {}  # For its `classic` stack.
        self._learner = Learner(Shape(), options.seed, self._rival)
        self._progress = self._resume() if self._checkpoint.exists() else Progress()
        self._dice = np.random.default_rng([options.seed, self._progress.deals])
        self._samples: dict[str, Positions] = {}

    def run(self) -> None:
        progress = self._progress
        while progress.minutes < self._options.minutes:
            pause = min(self._options.minutes, progress.minutes + self._options.every)
            while progress.minutes < pause:
                self._round()
            self._report(self._save())

    def _round(self) -> None:
        """Plays some deals of each game, and studies their lessons."""
        started = time.process_time()
        share = self._progress.minutes / self._options.minutes
        style = Style(_TEMPERATURE.at(share), _CURIOSITY.at(share))
        network = self._learner.network({})
        parts = []
        for game, deals in _DEALS_A_ROUND.items():
            player = rough_judge(network, self._samples[game]) if game in self._samples else judge(network)
            fresh = lessons(player, MIXES[game], style, deals, self._dice)
            self._samples[game] = fresh.positions.take(self._dice.integers(len(fresh.points), size=_SAMPLE))
            self._progress.deals += deals
            self._progress.lessons += len(fresh.points)
            parts.append(fresh)
        self._learner.study(joined(parts), _BATCH, Ramp(self._options.rate, _LAST_RATE).at(share), self._dice)
        self._progress.minutes += (time.process_time() - started) / 60

    def _save(self) -> Network:
        settings = {"seed": self._options.seed, "rate": self._options.rate, **asdict(self._progress)}
        network = self._learner.network(settings)
        Network({**self._kept, **network.stacks}, settings).save(self._options.folder / "network.npz")
        unfinished = self._checkpoint.with_suffix(".part")
        torch.save({"format": FORMAT, "learner": self._learner.state(), "progress": asdict(self._progress)}, unfinished)
        unfinished.replace(self._checkpoint)
        return network

    def _report(self, network: Network) -> None:
        """Prints how it does against the starting weights, or else against this run's first checkpoint."""
        self._rival = self._rival or network
        print(f"minute {self._progress.minutes:.1f}, {self._progress.deals:,} deals:", file=sys.stderr)
        for game, sample in self._samples.items():
            rules = next(iter(MIXES[game]))
            players = (rough_judge(network, sample), judge(self._rival))
            points, margin = duel(*players, rules, _TEST_DEALS // rules.deals, self._options.seed)
            print(f"  {points:+6.1f} ± {margin:.1f} points a {game} game", file=sys.stderr)

    def _resume(self) -> Progress:
        saved = torch.load(self._checkpoint, weights_only=True)
        if saved["format"] != FORMAT:
            raise DamagedWeights(f"{self._checkpoint} has format {saved['format']}, not {FORMAT}")
        self._learner.restore(saved["learner"])
        return Progress(**saved["progress"])


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.training", description=__doc__)
    parser.add_argument("--folder", type=Path, default=Path("build/training"), help="for the checkpoint and weights")
    parser.add_argument("--start", type=Path, metavar="WEIGHTS", help="to improve on, and to be measured against")
    parser.add_argument("--one-network", action="store_true", help="leave out the starting weights' `classic` stack")
    parser.add_argument("--minutes", type=float, default=60, help="of processor time, those already spent included")
    parser.add_argument("--every", type=float, default=2, metavar="MINUTES", help="the time between checkpoints")
    parser.add_argument("--rate", type=float, default=5e-3, help="of learning at first; 1e-3 suits trained weights")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if min(options.minutes, options.every, options.rate) <= 0 or options.seed < 0:
        parser.error("--minutes, --every and --rate must be above zero, and --seed not below it")
    torch.set_num_threads(1)
    options.folder.mkdir(parents=True, exist_ok=True)
    try:
        Training(options).run()
    except DamagedWeights as damage:
        parser.error(str(damage))
    except KeyboardInterrupt:
        print("Stopped. The same command goes on from the last checkpoint.", file=sys.stderr)
        return 130
    print(f"To play with it: cp {options.folder / 'network.npz'} assets/weights/")
    return 0


if __name__ == "__main__":
    sys.exit(main())
