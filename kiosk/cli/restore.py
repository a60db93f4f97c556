"""Put a backup in the place of the data folder's games. The file is checked first, and a restore can be undone."""

import argparse
import shlex
from pathlib import Path

from kiosk.cli.common import CommandError, add_data_option
from kiosk.cli.saved import (
    checked_backup,
    finished_games,
    games_of,
    open_archive,
    open_store,
    refused_as,
    warn_of_missing,
)
from kiosk.config import data_folder
from kiosk.storage.contents import home_of
from kiosk.storage.disk import Disk


def add_arguments(parser: argparse.ArgumentParser) -> None:
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help="a file made by `updown backup` or the owner's menu"
    )
    what.add_argument("--undo", action="store_true", help="go back to the games from before the last restore")
    add_data_option(parser)


def run(options: argparse.Namespace) -> int:
    if options.file is None:
        _undo(options.data_dir)
    else:
        _restore(options.file, options.data_dir)
    return 0


def _restore(file: Path, flag: Path | None) -> None:
    folder = data_folder(flag)
    checked_backup(file)
    with open_store(folder) as store:
        holds_games = store.count or store.current or store.aside or store.unfinished or store.failed
        earlier = home_of(Disk(), folder) if holds_games else None
        with refused_as(file):
            backup = store.start_restore(file).result()
    print(f"Restored {games_of(backup)} into {folder}.")
    if earlier:
        undo = shlex.join(["updown", "restore", "--undo", *(("--data-dir", str(flag)) if flag else ())])
        print(f"What was there is kept in {earlier}; `{undo}` brings it back.")


def _undo(flag: Path | None) -> None:
    folder = data_folder(flag)
    nothing = CommandError(f"{folder} has no restore to undo.", 1)
    if open_archive(flag).is_empty:  # Nor is a mistyped folder created.
        raise nothing
    with open_store(folder) as store:
        if store.undo is None:
            raise nothing
        with refused_as(folder):
            games = store.start_undo().result()
        store.check()
        warn_of_missing(store.missing)
    print(f"The restore is undone: {folder} holds {finished_games(games)}.")
