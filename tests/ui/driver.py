"""Small helpers for the tests that drive the whole program."""

from contextlib import contextmanager

from kiosk.config import defaults
from kiosk.gallery.harness import play_on
from kiosk.ui.paper.result import ResultScreen
from tools.driver import Driver


def overlap(one, other):
    across = min(one.right, other.right) - max(one.x, other.x)
    down = min(one.bottom, other.bottom) - max(one.y, other.y)
    return across > 0.01 and down > 0.01


def paced(pace):
    return defaults()._replace(pace=pace)


def play_to_the_end(harness):
    for _ in range(5000):
        if isinstance(harness.host.top, ResultScreen):
            return harness.host.top.match
        play_on(harness, patience=1)
    raise AssertionError(f"the game stuck at {type(harness.host.top).__name__}")


@contextmanager
def driven(**options):
    driver = Driver(**options)
    try:
        yield driver
    finally:
        driver.box.close()
