"""Small helpers for the tests that drive the whole program."""

from contextlib import contextmanager

from kiosk.config import defaults
from kiosk.ui.gallery.guest import play_on
from kiosk.ui.paper.result import Result
from tools.driver import Driver


def paced(pace):
    return defaults()._replace(pace=pace)


def play_to_the_end(studio):
    for _ in range(5000):
        if isinstance(studio.stage.top, Result):
            return studio.stage.top.match
        play_on(studio, patience=1)
    raise AssertionError(f"the game stuck at {type(studio.stage.top).__name__}")


@contextmanager
def driven(**options):
    driver = Driver(**options)
    try:
        yield driver
    finally:
        driver.box.close()
