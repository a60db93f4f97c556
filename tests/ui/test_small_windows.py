import pygame
import pytest

from kiosk.gallery.harness import play_on
from tests.ui.driver import driven


@pytest.mark.parametrize("size", [(800, 10), (10, 480), (1, 1), (199, 121)])
def test_a_window_dragged_to_a_sliver_plays_on(size):
    with driven() as box:
        box.tap("new-game", "start")
        pygame.display.set_mode(size)
        pygame.event.post(pygame.event.Event(pygame.VIDEORESIZE, size=size, w=size[0], h=size[1]))
        for _ in range(20):
            box.wait(0.3)
        pygame.display.set_mode((800, 480))
        pygame.event.post(pygame.event.Event(pygame.VIDEORESIZE, size=(800, 480), w=800, h=480))
        box.wait(0)
        box.until(lambda: box.has("next-deal") or play_on(box))
