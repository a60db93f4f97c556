"""Copy the games, the settings in force and the owner's pictures into one file. Safe beside a running box.

The file holds no PIN and no Wi-Fi password, and is read back before it takes its name.
If games are missing, the rest are saved and the status is 3, until the loss has been acknowledged.
"""

import argparse
from functools import partial
from pathlib import Path

from kiosk.cli.common import CommandError, add_config_option, add_data_option, warn
from kiosk.cli.saved import games_of, how_many, open_archive, read_config, refused_as, warn_of_missing
from kiosk.config import data_folder
from kiosk.config.places import picture_folders
from kiosk.hardware.start import import_pygame
from kiosk.session.settings import overridden, portable
from kiosk.storage import Missing
from kiosk.storage.transfer.backup_file import Belongings, Picture

_GAMES_MISSING = 3


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="the file to write; only an earlier backup is replaced")
    add_config_option(parser)
    add_data_option(parser)


def run(options: argparse.Namespace) -> int:
    archive = open_archive(options.data_dir)
    if archive.is_empty:
        warn_of_missing(archive.missing)
        raise CommandError(f"{data_folder(options.data_dir)} holds nothing to back up; check --data-dir.", 1)
    with refused_as(options.file):
        backup = archive.write_backup(options.file, _belongings(options.config, data_folder(options.data_dir)))
    if backup.pictures_left_out:
        warn(f"pictures that cannot be read, and are left out: {backup.pictures_left_out}.")
    warn_of_missing(backup.missing)
    without = f"; games missing: {how_many(backup.missing)}" if backup.missing != Missing() else ""
    print(f"Backed up {games_of(backup)} to {options.file}{without}.")
    return _GAMES_MISSING if backup.missing.unacknowledged else 0


def _belongings(config_file: Path | None, folder: Path) -> Belongings:
    """Return what a backup holds besides the games: the settings in force and the owner's pictures."""
    loaded = read_config(config_file, folder)
    if loaded.mistakes:
        warn(f"{loaded.path} has mistakes, so the backup holds the values that the box uses in their place.")
    settings = portable(overridden(loaded, folder).config)
    return Belongings(settings, partial(_pictures_in, picture_folders(loaded.path, folder)))


def _pictures_in(folders: list[Path]) -> list[Picture]:
    import_pygame()
    from kiosk.pictures.brought import for_backup

    return for_backup(folders)
