"""Copy all games, scores and guests' choices into one file, and read it back. Safe beside a running box.

If games are missing, the rest are saved and the status is 3, until the loss has been acknowledged.
"""

import argparse
from pathlib import Path

from kiosk.cli.common import CommandError, add_data_option
from kiosk.cli.saved import games_of, how_many, open_archive, refused_as, warn_of_missing
from kiosk.config import data_folder
from kiosk.storage import Missing

_GAMES_MISSING = 3


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="the file to write; only an earlier backup is replaced")
    add_data_option(parser)


def run(options: argparse.Namespace) -> int:
    archive = open_archive(options.data_dir)
    if archive.is_empty:
        warn_of_missing(archive.missing)
        raise CommandError(f"{data_folder(options.data_dir)} holds nothing to back up; check --data-dir.", 1)
    with refused_as(options.file):
        backup = archive.write_backup(options.file)
    warn_of_missing(backup.missing)
    without = f"; games missing: {how_many(backup.missing)}" if backup.missing != Missing() else ""
    print(f"Backed up {games_of(backup)} to {options.file}{without}.")
    return _GAMES_MISSING if backup.missing.unacknowledged else 0
