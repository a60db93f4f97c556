"""Accept that the missing games are gone, so that `backup` and `doctor` succeed again. They are still counted."""

import argparse

from kiosk.cli.common import add_data_option
from kiosk.cli.saved import how_many, make_safe, open_archive, open_store
from kiosk.config import data_folder
from kiosk.storage import Missing


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_data_option(parser)


def run(options: argparse.Namespace) -> int:
    folder = data_folder(options.data_dir)
    if open_archive(options.data_dir).missing == Missing():
        print(f"No game is missing from {folder}.")
        return 0
    with open_store(folder) as store:
        missing = store.results.missing
        store.results.acknowledge_missing()
        make_safe(store)
        print(f"The loss is acknowledged. Games in {folder}: {store.results.held}; missing: {how_many(missing)}.")
    return 0
