"""Trains the network by self-play, from nothing, from other weights, or from the checkpoint in the folder."""

import argparse
import sys
from pathlib import Path

import torch

from kiosk.bots.network import DamagedWeights, Network
from tools.training.train import Settings, train


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.training", description=__doc__)
    parser.add_argument("--folder", type=Path, default=Path("build/training"), help="for checkpoints and the curve")
    parser.add_argument("--start", type=Path, metavar="WEIGHTS", help="to improve on; name them on going on too")
    parser.add_argument("--minutes", type=float, default=60, help="in all, those already spent included")
    parser.add_argument("--every", type=float, default=2, metavar="MINUTES", help="the time between checkpoints")
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if min(options.minutes, options.every, options.threads) <= 0 or options.seed < 0:
        parser.error("--minutes, --every and --threads must be above zero, and --seed not below it")
    torch.set_num_threads(options.threads)
    options.folder.mkdir(parents=True, exist_ok=True)
    try:
        start = Network.load(options.start) if options.start else None
        train(Settings(options.minutes, options.seed), options.folder, options.every, start)
    except DamagedWeights as damage:
        parser.error(str(damage))
    except KeyboardInterrupt:
        print("Stopped. The same command goes on from the last checkpoint.", file=sys.stderr)
        return 130
    print(f"To play with it: cp {options.folder / 'network.npz'} assets/weights/")
    return 0


if __name__ == "__main__":
    sys.exit(main())
