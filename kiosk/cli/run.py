"""Play the game: fullscreen on a console, in a window on a desktop."""

import argparse
import gc
import logging
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from kiosk import config, recent_log
from kiosk.cli.common import CommandError, add_config_option, add_data_option, add_size_option
from kiosk.config.keys import DRIVER
from kiosk.hardware.start import import_pygame
from kiosk.i18n import LANGUAGES
from kiosk.session.settings import overridden, wiring_of

if TYPE_CHECKING:
    from kiosk.app import App
    from kiosk.hardware.device import Device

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
    gc.disable()  # Starting up makes many objects and little garbage, so searching for it is time lost.
    try:
        app = _start(options)
    finally:
        gc.freeze()
        gc.enable()
    try:
        app.run()
    finally:
        app.close()
    return 0


def _start(options: argparse.Namespace) -> "App":
    """Read the settings, open the screen and draw the first picture."""
    logging.basicConfig(level=logging.INFO, format="updown: %(message)s")  # systemd's journal takes standard error.
    loaded = config.load(options.config, options.data_dir)
    config.use_time_zone(loaded.config.time_zone)
    for mistake in loaded.mistakes:
        log.warning("%s", mistake)
    logging.getLogger().addHandler(recent_log.KEEPER)  # Added after the mistakes, which quote the file.
    import_pygame()
    from kiosk.app import App, assemble
    from kiosk.hardware.device import Device, NoScreen

    data = config.data_folder(options.data_dir)
    try:
        box = open_box(loaded, data, partial(Device, fullscreen=options.fullscreen, size=options.size))
    except NoScreen as problem:
        raise CommandError(str(problem), status=1) from None
    flags = {"language": options.language} if options.language else {}
    return App(box, assemble(box, loaded, data, flags), data)


def open_box(loaded: config.Loaded, data: Path, make: Callable[[config.Config], "Device"]) -> "Device":
    """Open the hardware by the settings in force. If a saved display driver fails, use the file's."""
    from kiosk.hardware.outputs import NoScreen, on_a_desktop

    values = config.values_of(loaded.config) | wiring_of(overridden(loaded, data).config)
    in_file = loaded.config.display.driver
    # The saved driver is ignored on a desktop, which needs a window. A saved "window" is ignored too: on a console
    # it would make a box that asks for no PIN.
    if values[DRIVER] not in (in_file, "window") and not on_a_desktop():
        try:
            return make(config.config_of(values))
        except NoScreen as problem:
            log.warning("Passed over the saved %s: %s", DRIVER, problem)
    return make(config.config_of(values | {DRIVER: in_file}))
