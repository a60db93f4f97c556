"""Write league.html, to print or post, and games.csv and players.csv. Safe beside a running box."""

import argparse
from pathlib import Path

from kiosk.cli.common import CommandError, add_config_option, add_data_option, folder_name, warn
from kiosk.cli.saved import finished_games, open_archive, read_config, warn_of_missing
from kiosk.config import data_folder, use_time_zone
from kiosk.config.places import picture_folders
from kiosk.hardware.start import import_pygame
from kiosk.i18n import LANGUAGES
from kiosk.league.people import People
from kiosk.league.summaries import read_record
from kiosk.session.settings import overridden
from kiosk.storage import trusted_time


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=folder_name, metavar="DIR", help="where they go, in place of earlier ones")
    parser.add_argument("--language", choices=LANGUAGES, help="another language than the box's")
    add_config_option(parser)
    add_data_option(parser)


def run(options: argparse.Namespace) -> int:
    folder: Path = options.folder
    if folder.exists() and not folder.is_dir():
        raise CommandError(f"{folder} is a file; give the name of a folder.")
    archive = open_archive(options.data_dir)
    if options.config and not options.config.is_file():
        raise CommandError(f"{options.config} is not a file; check --config.")
    loaded = read_config(options.config, options.data_dir)
    config = overridden(loaded, data_folder(options.data_dir)).config
    use_time_zone(config.time_zone)
    import_pygame()
    from kiosk.league.export import logo_in, write_results
    from kiosk.league.words import ExportData

    logo = logo_in(picture_folders(loaded.path, options.data_dir), warn)
    people = People(read_record(archive.volumes, archive.state), archive.state.names)
    league = ExportData(people, archive.state.season, archive.missing, config.cafe.name, logo, trusted_time())
    try:
        names = write_results(folder, league, options.language or config.language)
    except OSError as error:
        raise CommandError(f"cannot write to {folder}: {error.strerror}; try another folder.", 1) from None
    warn_of_missing(archive.missing)
    print(f"Wrote {', '.join(names)} to {folder}: {finished_games(len(people.games))}.")
    return 0
