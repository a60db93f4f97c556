"""Stills, patches and sleep only save work: the canvas is always what drawing everything afresh would give."""

from copy import copy

import pytest
from pygame import Surface

from kiosk.ui.gallery.guest import play_on
from kiosk.ui.gallery.pictures import scenes, staged
from tests.ui.test_monkey import Monkey


def afresh(stage, now):
    """The page with no still kept, and with nothing updated."""
    twin, top = copy(stage), stage.top
    then, twin._stills = stage.now, {}
    top.update = lambda: None
    stage.now = twin.now = now
    twin.declare()
    stage.now = then
    del top.update
    return twin.page


def shows(canvas, page):
    painted = Surface(page.size, 0, 32)
    painted.blits(page.sprites, False)
    return painted.get_buffer().raw == canvas.get_buffer().raw


def watched(scene):
    studio = staged(scenes()[scene], "en")
    stage, step = studio.stage, studio.step

    def checked_step(inputs, seconds=0):
        step(inputs, seconds)
        page = afresh(stage, stage.now)
        assert shows(studio.canvas, page), "stale"
        assert [control[:2] for control in page.controls] == [control[:2] for control in stage.page.controls]
        later = min(stage.wakes_at - 0.01, stage.now + 3)
        if later > stage.now and not stage.top.overlay:  # What lies under a veil is meant to stand still.
            dozing = afresh(stage, later)
            assert dozing.sprites == page.sprites or shows(studio.canvas, dozing), "asleep while something moves"

    studio.step = checked_step
    return studio


@pytest.mark.parametrize(
    "scene", ["table-trick", "friends-flat-open", "sheet-race-early", "result-celebration", "scorekeeper-tricks"]
)
def test_under_random_input(scene):
    monkey = Monkey(watched(scene), scene)
    for _ in range(40):
        monkey.act()


@pytest.mark.parametrize("scene", ["table-dealing", "friends-blind"])
def test_while_people_play(scene):
    studio = watched(scene)
    for _ in range(70):
        play_on(studio, patience=0.2)
