"""Check an update and unpack it, as a card does. It prints the version, or one word for why the file is refused."""

import argparse
from pathlib import Path

from kiosk.cli.common import CommandError
from kiosk.hardware.card import card_level
from kiosk.updates.file import unpack
from kiosk.updates.refusals import UpdateRefused


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a file such as updown-1.2.0.update")
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="an empty folder")


def run(options: argparse.Namespace) -> int:
    if not options.folder.is_dir() or any(options.folder.iterdir()):
        raise CommandError(f"{options.folder} is not an empty folder.")
    try:
        print(unpack(options.file, options.folder, card_level() or 1).version)
    except UpdateRefused as refusal:
        print(refusal.line)
        raise CommandError(f"{options.file}: {refusal} Nothing was changed.", 1) from None
    return 0
