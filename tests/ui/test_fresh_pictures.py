"""Stills, patches and sleep only save work: the canvas is always what drawing everything afresh would give."""

from copy import copy

import pytest
from pygame import Surface

from kiosk.gallery.harness import play_on
from kiosk.gallery.pictures import scenes, staged
from tests.ui.test_monkey import Monkey


def afresh(host, now):
    """The page with no still kept, and with nothing updated."""
    twin, top = copy(host), host.top
    then, twin._stills = host.now, {}
    top.update = lambda: None
    host.now = twin.now = now
    twin.rebuild_page()
    host.now = then
    del top.update
    return twin.page


def shows(canvas, page):
    painted = Surface(page.size, 0, 32)
    painted.blits(page.sprites, False)
    return painted.get_buffer().raw == canvas.get_buffer().raw


def watched(scene):
    harness = staged(scenes()[scene], "en")
    host, step = harness.host, harness.step

    def checked_step(inputs, seconds=0):
        step(inputs, seconds)
        page = afresh(host, host.now)
        assert shows(harness.canvas, page), "stale"
        assert [control[:2] for control in page.controls] == [control[:2] for control in host.page.controls]
        later = min(host.wakes_at - 0.01, host.now + 3)
        if later > host.now and not host.top.overlay:  # What lies under a veil is meant to stand still.
            dozing = afresh(host, later)
            assert dozing.sprites == page.sprites or shows(harness.canvas, dozing), "asleep while something moves"

    harness.step = checked_step
    return harness


@pytest.mark.parametrize(
    "scene", ["table-trick", "friends-flat-open", "sheet-race-early", "result-celebration", "scorekeeper-tricks"]
)
def test_under_random_input(scene):
    monkey = Monkey(watched(scene), scene)
    for _ in range(40):
        monkey.act()


@pytest.mark.parametrize("scene", ["table-dealing", "friends-blind"])
def test_while_people_play(scene):
    harness = watched(scene)
    for _ in range(70):
        play_on(harness, patience=0.2)
