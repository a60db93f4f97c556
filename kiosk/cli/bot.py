"""Runs one computer player on the bot protocol: a JSON request a line on standard input, a reply a line out."""

import argparse
import json
import sys
from collections.abc import Iterator
from typing import BinaryIO

from kiosk.bots import seed_from
from kiosk.bots.protocol import MAX_REQUEST_BYTES, reply_to
from kiosk.game import Level


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--level", required=True, choices=[level.value for level in Level])
    parser.add_argument("--seed", default="0", help="any text; the same seed and request give the same reply")


def run(options: argparse.Namespace) -> int:
    level = Level(options.level)
    seed = seed_from(options.seed)
    for line in _lines(sys.stdin.buffer):
        print(json.dumps(reply_to(line, level, seed)), flush=True)
    return 0


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """The stream's lines. Of one that is too long, only enough is kept to refuse it."""
    while line := stream.readline(MAX_REQUEST_BYTES + 1):
        yield line
        while line and not line.endswith(b"\n"):
            line = stream.readline(MAX_REQUEST_BYTES)
