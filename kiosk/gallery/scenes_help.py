"""Every page of "How to play"."""

from functools import partial

from kiosk.gallery.harness import Harness, Scene
from kiosk.ui import routes
from kiosk.ui.help.pages import HELP_PAGES


def leaf(index: int, harness: Harness) -> None:
    harness.host.open(routes.HowToPlay())
    harness.wait(0)
    harness.tap(*["next"] * index)


SCENES: dict[str, Scene] = {f"how-to-play-{index + 1}": partial(leaf, index) for index in range(len(HELP_PAGES))}
