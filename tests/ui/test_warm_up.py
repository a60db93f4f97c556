import gc

import pytest

from kiosk.app import FRAME
from kiosk.ui.art import icon
from kiosk.ui.gallery.studio import Studio
from kiosk.ui.kit.lettering import letter
from kiosk.ui.warm_up import WarmUp
from tests.ui.driver import driven


def finish(warm_up):
    warm_up._loader.join()
    for _ in range(1000):
        warm_up.step()
    assert not warm_up.due


@pytest.fixture(autouse=True)
def collector_as_it_was():
    yield
    gc.unfreeze()
    gc.enable()


def test_nobody_sees_or_hears_it_and_nothing_is_saved_or_dealt():
    studio = Studio()
    stage = studio.stage
    before = list(stage.page.sprites), list(stage.screens), stage.parts.random.getstate()
    finish(WarmUp(stage))
    assert (stage.page.sprites, stage.screens, stage.parts.random.getstate()) == before
    assert (studio.machine.cues, studio.store.current, studio.store.count) == ([], None, 0)


@pytest.mark.parametrize("way", [("new-game", "start"), ("menu",), ("how-to-play",)])
def test_the_next_screens_find_their_icons_made(way):
    icon.cache_clear()
    studio = Studio()
    finish(WarmUp(studio.stage))
    made = icon.cache_info().misses
    studio.tap(*way)
    assert icon.cache_info().misses == made


def test_it_begins_again_in_a_new_language():
    studio = Studio()
    warm_up = WarmUp(studio.stage)
    finish(warm_up)
    letter.cache_clear()
    studio.tap("language")
    assert warm_up.due
    made = letter.cache_info().misses
    finish(warm_up)
    assert letter.cache_info().misses > made + 50


def test_it_and_the_collector_wait_while_something_moves():
    with driven() as driver:
        driver.app.settle_in()
        driver.tap("new-game", "start")
        steps = []
        driver.app._warm_up.step = lambda: steps.append(driver.now)
        driver.wait(FRAME)
        assert (steps, gc.isenabled()) == ([], False)
        driver.until(lambda: driver.stage.top.awaited)
        driver.wait(1)
        assert steps
        assert gc.isenabled()
