"""Bring a backup into the data folder. The file is checked first, and what was there is kept beside it."""

import argparse
from pathlib import Path

from kiosk.cli.common import CommandError, add_data_option
from kiosk.cli.saved import open_store
from kiosk.config import data_folder
from kiosk.storage import BackupError
from kiosk.storage.backups import verify
from kiosk.storage.contents import home_of
from kiosk.storage.disk import Disk


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a file made by `updown backup` or the owner's menu")
    add_data_option(parser)


def run(options: argparse.Namespace) -> int:
    folder = data_folder(options.data_dir)
    try:
        verify(options.file)  # Before the folder is so much as created.
    except BackupError as error:
        raise CommandError(f"{options.file}: {error} Nothing was changed.", 1) from None
    with open_store(folder) as store:
        holds_games = store.count or store.current or store.aside or store.unfinished or store.failed
        earlier = home_of(Disk(), folder) if holds_games else None
        try:
            games = store.start_restore(options.file).result().games
        except BackupError as error:
            raise CommandError(f"{options.file}: {error}", 1) from None
    print(f"Restored {games} finished game{'s' * (games != 1)} into {folder}.")
    if earlier:
        print(f"What was there is kept in {earlier}; `updown backup FILE --data-dir {earlier}` copies it out.")
    return 0
