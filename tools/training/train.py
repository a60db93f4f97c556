"""The training loop, with its settings and checkpoints."""

import sys
import time
from dataclasses import asdict, dataclass, field
from pathlib import Path

import numpy as np
import torch

from kiosk.bots.features import SPECIAL_FLAGS
from kiosk.bots.network import FEATURES, SLOTS, Network
from kiosk.game import CLASSIC
from tools.training.curve import draw
from tools.training.judges import DEVICE, judge, rough_judge
from tools.training.learner import Learner
from tools.training.selfplay import Lessons, Style, duel, lessons
from tools.training.simulator import Features

FORMAT = 2
_TEST_GAMES = 3000
_SAMPLE = 512


@dataclass(frozen=True)
class Settings:
    """A pair is a value at the start and at the end of training."""

    minutes: float
    seed: int
    hidden: tuple[int, ...] = (384, 256, 256, 128)
    deals_a_round: int = 8192
    batch: int = 8192
    rate: tuple[float, float] = (7e-4, 1e-5)
    temperature: tuple[float, float] = (1.0, 0.5)
    curiosity: tuple[float, float] = (4.0, 3.0)
    least_curiosity: float = 0.02
    sloppy_share: float = 0.15
    sloppy_temperature: float = 4.0
    independence: tuple[float, float] = (1.43, 10.0)  # One over the starting network's say in a lesson.


@dataclass
class Progress:
    minutes: float = 0.0
    cpu_minutes: float = 0.0
    deals: int = 0
    lessons: int = 0
    curve: list[tuple[int, float, float]] = field(default_factory=list)  # Deals, points a game, margin.


def train(
    settings: Settings, folder: Path, minutes_between_checkpoints: float, start: Network | None = None
) -> Progress:
    """Goes on from the checkpoint in `folder`, or else from `start`, until `settings.minutes` are spent in all."""
    learner = Learner(settings.hidden, settings.seed, start)
    progress = _resume(learner, folder / "checkpoint.pt")
    print(f"Training on the {DEVICE.type} from minute {progress.minutes:.1f}.", file=sys.stderr)
    dice, sample = np.random.default_rng([settings.seed, progress.deals]), None
    while progress.minutes < settings.minutes:
        pause = min(settings.minutes, progress.minutes + minutes_between_checkpoints)
        while progress.minutes < pause:
            sample = _round(learner, start, settings, progress, sample, dice)
        _checkpoint(learner, start, settings, progress, folder)
    return progress


def _round(
    learner: Learner,
    start: Network | None,
    settings: Settings,
    progress: Progress,
    sample: Features | None,
    dice: np.random.Generator,
) -> Features:
    """Returns a sample of its positions, for the next round."""
    started, cpu_started = time.monotonic(), time.process_time()

    def now(pair: tuple[float, float]) -> float:
        return pair[0] + (pair[1] - pair[0]) * progress.minutes / settings.minutes

    style = Style(
        now(settings.temperature),
        now(settings.curiosity),
        settings.least_curiosity,
        settings.sloppy_share,
        settings.sloppy_temperature,
    )
    network = learner.network({})
    player = judge(network) if sample is None else rough_judge(network, sample)
    fresh = lessons(player, style, settings.deals_a_round, dice)
    sample = fresh.features[dice.integers(len(fresh.features), size=_SAMPLE)]
    if start:
        _heed(fresh, start, sample, 1 / now(settings.independence))
    learner.study(fresh, settings.batch, now(settings.rate), dice)
    progress.deals += settings.deals_a_round
    progress.lessons += len(fresh.features)
    progress.minutes += (time.monotonic() - started) / 60
    progress.cpu_minutes += (time.process_time() - cpu_started) / 60
    return sample


def _heed(fresh: Lessons, start: Network, sample: Features, say: float) -> None:
    """Mixes in what the starting network knows, which the first noisy steps would otherwise wipe out."""
    known = (start.inputs == FEATURES) | ~fresh.features[:, SPECIAL_FLAGS].any(axis=1, keepdims=True)
    points = fresh.points[:, :SLOTS]
    points += np.float32(say) * known * (rough_judge(start, sample)(fresh.features)[:, :SLOTS] - points)


def _checkpoint(learner: Learner, start: Network | None, settings: Settings, progress: Progress, folder: Path) -> None:
    spent = {"deals": progress.deals, "lessons": progress.lessons, "cpu_minutes": round(progress.cpu_minutes, 1)}
    network = learner.network({**asdict(settings), **spent, "torch": str(torch.__version__)})
    network.save(folder / f"checkpoint-{len(progress.curve):03}.npz")
    network.save(folder / "network.npz")
    first, name = start or Network.load(folder / "checkpoint-000.npz"), "the starting network" if start else "the first"
    points, margin = duel(judge(network), judge(first), CLASSIC, _TEST_GAMES, settings.seed)
    progress.curve.append((progress.deals, points, margin))
    draw(progress.curve, name, folder / "curve.png")
    torch.save({"format": FORMAT, "learner": learner.state(), "progress": asdict(progress)}, folder / "checkpoint.part")
    (folder / "checkpoint.part").replace(folder / "checkpoint.pt")
    print(
        f"minute {progress.minutes:5.1f} of {settings.minutes:g}: {progress.deals:>11,} deals,"
        f" {points:+6.1f} ± {margin:.1f} points a game against {name}",
        file=sys.stderr,
    )


def _resume(learner: Learner, path: Path) -> Progress:
    if not path.exists():
        return Progress()
    saved = torch.load(path, map_location="cpu", weights_only=True)
    if saved["format"] != FORMAT:
        raise ValueError(f"{path} has format {saved['format']}, not {FORMAT}")
    learner.restore(saved["learner"])
    return Progress(**saved["progress"])
