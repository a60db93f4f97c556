"""Runs the real program, with its threads and its thinking process, on a made-up Pi and a virtual clock."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from kiosk.hardware.start import import_pygame

import_pygame()

from kiosk.bots.thinker import Thinker  # noqa: E402
from kiosk.config import Config, Loaded  # noqa: E402
from kiosk.hardware.device import Device  # noqa: E402
from kiosk.league.counting import League  # noqa: E402
from kiosk.session.choices import Choices  # noqa: E402
from kiosk.storage import Store  # noqa: E402
from kiosk.storage.disk.files import Disk  # noqa: E402
from kiosk.ui.art import Art  # noqa: E402
from kiosk.ui.parts import Parts  # noqa: E402
from tools.driver import Driver  # noqa: E402
from tools.fake_pi import FakePi  # noqa: E402


@contextmanager
def rig(
    config: Config, disk: Disk | None = None, data: Path | None = None, **pi_options: Any
) -> Iterator[tuple[Driver, FakePi | None]]:
    """Start the program, and yield its Driver and its FakePi.

    With `display.driver: window` the display is SDL's own, and None stands for the Pi.
    """
    config = config._replace(owner=config.owner._replace(pin="2580"))  # Without a PIN, a box asks for one first.
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(TemporaryDirectory()))
        if config.display.driver == "window":
            if not os.environ.get("DISPLAY"):
                os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
            pi = None
            box = Device(config, fullscreen=None, size=None)
        else:
            pi = stack.enter_context(FakePi(scratch / "pi", **pi_options))
            box = Device(config, fullscreen=None, size=None, machine=pi.machine)
        store = Store(data or scratch / "data", box.wake, disk=disk)
        art = Art((), scratch / "cache", box.wake)
        loaded = Loaded(config, None, (), ())
        choices = Choices(config, store)
        thinker = Thinker(box.wake, clock=lambda: driver.now)
        driver: Driver = Driver(
            box=box, parts=Parts(loaded, choices, store, League(store), art, thinker, box, Random(1))
        )
        stack.callback(driver.app.close)
        yield driver, pi
