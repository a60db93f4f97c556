"""Copy all games, scores and guests' choices into one file. Safe beside a running box."""

import argparse
from pathlib import Path

from kiosk.cli.common import CommandError, add_data_option
from kiosk.cli.saved import open_archive, warn
from kiosk.config import data_folder
from kiosk.storage import BackupError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="the file to write; only an earlier backup is replaced")
    add_data_option(parser)


def run(options: argparse.Namespace) -> int:
    archive = open_archive(options.data_dir)
    if archive.is_empty:
        raise CommandError(f"{data_folder(options.data_dir)} holds nothing to back up; check --data-dir.", 1)
    try:
        games = archive.write_backup(options.file).games or 0
    except BackupError as error:
        sentence = f"{str(error).rstrip('.')} ({error.cause})." if error.cause else error
        raise CommandError(f"{options.file}: {sentence}", 1) from None
    if games < archive.ledger.count:
        warn(f"{archive.ledger.count - games} of the games could not be read, and are left out.")
    print(f"Backed up {games} finished game{'s' * (games != 1)} to {options.file}.")
    return 0
