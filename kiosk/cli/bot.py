"""Runs one computer player on the bot protocol: a JSON request a line on standard input, a reply a line out."""

import argparse
import json
import sys
from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING, BinaryIO

from kiosk.bots import choose, seed_from, use_one_thread
from kiosk.bots.protocol import MAX_REQUEST_BYTES, Reply, move_reply, reply_to
from kiosk.cli.common import CommandError
from kiosk.game import Level, SeatView
from kiosk.i18n import speaking
from kiosk.resources import WEIGHTS, resource
from kiosk.text.coach import in_full

if TYPE_CHECKING:
    from kiosk.bots.network import Network


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--level", required=True, choices=[level.value for level in Level])
    parser.add_argument("--seed", default="0", help="any text; the same seed and request give the same reply")
    parser.add_argument("--explain", action="store_true", help="master answers with the hint: adds why and chance")


def run(options: argparse.Namespace) -> int:
    if sys.stdin is None:
        raise CommandError("standard input is closed; send the requests there.")
    level = Level(options.level)
    answer = _coach(level) if options.explain else partial(_move, level, seed_from(options.seed))
    for line in _lines(sys.stdin.buffer):
        print(json.dumps(reply_to(line, answer)), flush=True)
    return 0


def _move(level: Level, seed: int, view: SeatView) -> Reply:
    return move_reply(choose(view, level, seed))


def _coach(level: Level) -> Callable[[SeatView], Reply]:
    """Return a function that answers with the box's hint, which is the same for any seed."""
    if level is not Level.MASTER:
        raise CommandError("only master explains its moves: use --level master with --explain.")
    network = require_network()
    from kiosk.bots.trained import Trained  # It loads numpy.

    def explained(view: SeatView) -> Reply:
        hint = Trained(network).hint(view)
        names = [f"seat {seat}" for seat in view.deal.seats]
        with speaking("en"):
            return move_reply(hint.move) | {"why": in_full(hint, names), "chance": hint.chance}

    return explained


def require_network() -> "Network":
    """Load the trained network, or end the command if its file is damaged."""
    use_one_thread()
    from kiosk.bots.network import DamagedWeights, Network  # It loads numpy.

    try:
        return Network.load(resource(WEIGHTS))
    except DamagedWeights as damage:
        raise CommandError(f"{damage}; install the game again.", status=1) from None


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """The stream's lines. Of one that is too long, only enough is kept to refuse it."""
    while line := stream.readline(MAX_REQUEST_BYTES + 1):
        yield line
        while line and not line.endswith(b"\n"):
            line = stream.readline(MAX_REQUEST_BYTES)
