"""Put a backup in the place of the games, settings and pictures. The file is checked first, and it can be undone."""

import argparse
import shlex
from pathlib import Path

from kiosk.cli.common import CommandError, add_config_option, add_data_option
from kiosk.cli.saved import (
    checked_backup,
    finished_games,
    games_of,
    make_safe,
    open_archive,
    open_store,
    read_config,
    refused_as,
    warn_of_missing,
)
from kiosk.config import Loaded, data_folder
from kiosk.session.settings import Settings, left_to_the_file, put_in_force
from kiosk.storage import Backup, Store
from kiosk.storage.disk.files import Disk
from kiosk.storage.journal.contents import home_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help="a file made by `updown backup` or the owner's menu"
    )
    what.add_argument(
        "--undo", action="store_true", help="go back to the games, settings and pictures from before the last restore"
    )
    add_config_option(parser)
    add_data_option(parser)


def run(options: argparse.Namespace) -> int:
    if options.file is None:
        _undo(options.data_dir)
    else:
        _restore(options.file, options.data_dir, options.config)
    return 0


def _restore(file: Path, data_dir: Path | None, config_file: Path | None) -> None:
    folder = data_folder(data_dir)
    checked_backup(file)
    with open_store(folder) as store:
        holds_games = store.results.count or store.games.current or store.games.unfinished or store.games.failed
        earlier = home_of(Disk(), folder) if holds_games else None
        with refused_as(file):
            backup = store.backups.start_restore(file).result()
        left_to_do = _take_settings(backup, store, read_config(config_file, folder))
    print(f"Restored {games_of(backup)} into {folder}.")
    for sentence in left_to_do:
        print(sentence)
    if earlier:
        undo = shlex.join(["updown", "restore", "--undo", *(("--data-dir", str(data_dir)) if data_dir else ())])
        print(f"What was there is kept in {earlier}; `{undo}` brings it back.")


def _take_settings(backup: Backup, store: Store, loaded: Loaded) -> list[str]:
    """Put the backup's settings in force. Return sentences that say what came, and what is left to do."""
    if backup.settings is None:
        return ["This backup is from an older version, and holds neither pictures nor what config.yaml said."]
    settings = Settings(loaded.config, store, loaded.unset)
    put_in_force(settings, store)
    if settings.wifi_file.saving:
        settings.wifi_file.saving.result()
    make_safe(store)
    sentences = [f"Its settings are in force. Pictures: {backup.pictures}."]
    if settings.wiring_awaits_a_start:
        sentences.append("Its buttons' pins, sound card and screen's driver apply from the next start.")
    if not settings.pin.is_set:
        # A box that lacks games may have lost its PIN with them, so its screen offers no new one.
        where = "as owner.pin in config.yaml" if backup.missing.unacknowledged else "on the box's screen"
        sentences.append(f"A backup holds no PIN: choose one {where}.")
    if settings.awaits_wifi_password:
        sentences.append("A backup holds no Wi-Fi password, so Wi-Fi stays off: type it in the box's Settings.")
    if lines := left_to_the_file(backup.settings, settings.config):
        sentences.append(f"If this box is wired the same way, put these in config.yaml: {lines}.")
    return sentences


def _undo(data_dir: Path | None) -> None:
    folder = data_folder(data_dir)
    nothing = CommandError(f"{folder} has no restore to undo.", 1)
    if open_archive(data_dir).is_empty:  # Checked first, as opening the store would create a mistyped folder.
        raise nothing
    with open_store(folder) as store:
        if store.backups.undo is None:
            raise nothing
        with refused_as(folder):
            games = store.backups.start_undo().result()
        store.check()
        warn_of_missing(store.results.missing)
    print(f"The restore is undone: {folder} holds {finished_games(games)}.")
