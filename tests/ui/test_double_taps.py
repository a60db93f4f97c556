"""In every scene of the gallery, the second tap of a double tap does nothing on what the first one opened."""

import re

import pytest

from kiosk.gallery.pictures import scenes, staged
from kiosk.inputs import Phase

SCENES = scenes()


def state(harness):
    host = harness.host
    return tuple(host.screens), host.parts.store.games.current, host.quitting


def kind_of(harness, control):
    """One of a row of digits, keys or cards stands for the rest."""
    return type(harness.host.top), re.sub(r"-(\w{1,2}|[0-9a-f]{16})$", "", control.id)


def second_tap_lands(harness, control):
    before = state(harness)
    harness.tap(control.id)
    if state(harness) == before:
        return False
    harness.wait(0.1)
    opened = state(harness)
    # Wherever it falls: a layout may change, and the next screen may have nothing there today.
    for point in [control.box.centre, *(other.box.centre for other in harness.host.page.controls)]:
        harness.touch(Phase.DOWN, point)
        harness.touch(Phase.UP, point)
    return state(harness) != opened


@pytest.mark.parametrize("group", sorted({name.partition("-")[0] for name in SCENES}))
def test_a_second_tap_lands_on_nothing(group):
    tried, landed = set(), []
    for name in (name for name in SCENES if name.partition("-")[0] == group):
        scene = staged(SCENES[name], "en")
        for control in scene.host.page.controls:
            if (kind := kind_of(scene, control)) not in tried:
                tried.add(kind)
                if second_tap_lands(staged(SCENES[name], "en"), control):
                    landed.append((name, control.id))
    assert landed == []
