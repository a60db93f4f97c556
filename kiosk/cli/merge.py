"""Add the finished games of a backup to this box's. A game that is here already is not added again."""

import argparse
from pathlib import Path

from kiosk.cli.common import add_data_option
from kiosk.cli.saved import checked_backup, games_of, make_safe, open_store, refused_as, warn_of_missing
from kiosk.config import data_folder
from kiosk.storage.reports import describe_merge


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a file made by `updown backup` or the owner's menu")
    add_data_option(parser)


def run(options: argparse.Namespace) -> int:
    folder = data_folder(options.data_dir)
    backup = checked_backup(options.file)
    with open_store(folder) as store:
        with refused_as(options.file):
            merged = store.backups.start_merge(options.file).result()
        make_safe(store)
        warn_of_missing(store.results.missing)
        print(f"{options.file} holds {games_of(backup)}: {merged.added} added, {merged.known} here already.")
        for change in describe_merge(merged._replace(missing=0)):  # The first line has told of the missing games.
            print(f"{change}.")
        print(f"{folder} now holds {store.results.held}.")
    return 0
