"""Save a picture of every screen and state, in both languages. Needs no display."""

import argparse

from kiosk.cli.common import CommandError, add_size_option, folder_name, tell
from kiosk.hardware.start import import_pygame
from kiosk.i18n import LANGUAGES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=folder_name, metavar="DIR", help="where the pictures go, in en/ and ru/")
    add_size_option(parser)
    parser.add_argument("--only", metavar="TEXT", default="", help="only the pictures with this in their name")


def run(options: argparse.Namespace) -> int:
    import_pygame()
    from kiosk.gallery.pictures import pictures, save

    count = 0
    for language in LANGUAGES:
        for name, picture in pictures(language, options.size or (800, 480), options.only):
            (options.folder / language).mkdir(parents=True, exist_ok=True)
            save(picture, options.folder / language / f"{name}.png")
            count += 1
    if not count:
        raise CommandError(f"no picture has {options.only!r} in its name; leave out --only to get them all.")
    tell(f"{count} pictures in {options.folder}.")
    return 0
