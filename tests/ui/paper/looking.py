"""What the tests of the paper screens have in common."""

from kiosk import config
from kiosk.gallery.harness import Harness


def studio_at(pace="normal", **arguments):
    return Harness(settings=config.defaults()._replace(pace=pace), **arguments)


def show(harness, screen):
    harness.host.push(screen)
    harness.wait(0)
    return screen


def texts(harness):
    return [words.text for words in harness.host.page.words]


def moving(harness):
    return harness.host.page.wakes_at <= harness.host.now


def play_out(harness, step=0.05):
    harness.until(lambda: not moving(harness), step)
