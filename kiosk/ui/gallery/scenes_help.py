"""Every page of "How to play"."""

from functools import partial

from kiosk.ui import routes
from kiosk.ui.gallery.studio import Scene, Studio
from kiosk.ui.help.pages import LEAVES


def leaf(index: int, studio: Studio) -> None:
    studio.stage.open(routes.HowToPlay())
    studio.wait(0)
    studio.tap(*["next"] * index)


SCENES: dict[str, Scene] = {f"how-to-play-{index + 1}": partial(leaf, index) for index in range(len(LEAVES))}
