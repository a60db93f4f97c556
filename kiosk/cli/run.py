"""Play the game: fullscreen on a console, in a window on a desktop."""

import argparse
import logging

from kiosk import config, recent_log
from kiosk.cli.common import CommandError, add_config_option, add_data_option, add_size_option
from kiosk.hardware.start import import_pygame
from kiosk.i18n import LANGUAGES

log = logging.getLogger(__name__)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_config_option(parser)
    add_data_option(parser)
    shape = parser.add_mutually_exclusive_group()
    shape.add_argument("--fullscreen", action="store_true", default=None, help="fill the screen")
    shape.add_argument("--windowed", action="store_false", dest="fullscreen", default=None, help="open a window")
    add_size_option(parser)
    parser.add_argument("--language", choices=LANGUAGES, help="the language to start in")


def run(options: argparse.Namespace) -> int:
    logging.basicConfig(level=logging.INFO, format="updown: %(message)s")  # systemd's journal takes standard error.
    loaded = config.load(options.config, options.data_dir)
    config.use_time_zone(loaded.config.time_zone)
    for mistake in loaded.mistakes:
        log.warning("%s", mistake)
    logging.getLogger().addHandler(recent_log.KEEPER)  # Only now: the mistakes quote the file.
    import_pygame()
    from kiosk.app import App, assemble
    from kiosk.hardware.box import Box, NoScreen

    try:
        box = Box(loaded.config, options.fullscreen, options.size)
    except NoScreen as problem:
        raise CommandError(str(problem), status=1) from None
    flags = {"language": options.language} if options.language else {}
    data = config.data_folder(options.data_dir)
    app = App(box, assemble(box, loaded, data, flags), data)
    try:
        app.run()
    finally:
        app.close()
    return 0
