"""Measures what the box costs while it waits for a guest, with its buttons being polled."""

import time
from collections.abc import Iterator
from unittest import mock

from tools.rig import rig  # isort: skip  # First: it imports pygame as the game does.

from kiosk.app import LONGEST_WAIT
from kiosk.config import defaults
from kiosk.gallery.scenes_table import following, position, sit
from kiosk.ui.idle import Rest
from tools.bench.row import Row
from tools.driver import Driver

SECONDS = 15


def _at_rest(driver: Driver) -> tuple[float, int]:
    """Leave the box alone, and return the process's share of a core in percent and the number of frames drawn."""
    for _ in range(20):
        driver.app.step(0.2)
    with mock.patch.object(driver.box, "show") as show:
        begun = time.monotonic()
        spent = time.process_time()
        while time.monotonic() < begun + SECONDS:
            driver.app.step(LONGEST_WAIT)
    return 100 * (time.process_time() - spent) / (time.monotonic() - begun), show.call_count


def measure() -> Iterator[Row]:
    config = defaults()
    with rig(config._replace(display=config.display._replace(driver="framebuffer")), real_time=True) as (driver, _):
        driver.app.settle_in()
        sit(driver, position(following))
        while driver.app.wakes_at < driver.now + 1:  # Until the table stands still.
            driver.wait(0.01)
            time.sleep(0.01)
        lit, drawn = _at_rest(driver)
        while driver.host.idle.rest < Rest.DARK:
            driver.wait(driver.host.idle.wakes_at - driver.now)
        dark, drawn_in_the_dark = _at_rest(driver)
    yield Row("waiting for a guest, GPIO polling on", lit, "% of a core", goal=1)
    yield Row("the same with the screen dark", dark, "% of a core", "lit", lit, goal=1)
    yield Row("frames drawn while waiting", drawn + drawn_in_the_dark, "", goal=0)
