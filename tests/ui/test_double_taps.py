"""In every scene of the gallery, the second tap of a double tap does nothing on what the first one opened."""

import re

import pytest

from kiosk.inputs import Phase
from kiosk.ui.gallery.pictures import scenes, staged

SCENES = scenes()


def state(studio):
    stage = studio.stage
    return tuple(stage.screens), stage.parts.store.current, stage.quitting


def kind_of(studio, control):
    """One of a row of digits, keys or cards stands for the rest."""
    return type(studio.stage.top), re.sub(r"-(\w{1,2}|[0-9a-f]{16})$", "", control.id)


def second_tap_lands(studio, control):
    before = state(studio)
    studio.tap(control.id)
    if state(studio) == before:
        return False
    studio.wait(0.1)
    opened = state(studio)
    # Wherever it falls: a layout may change, and the next screen may have nothing there today.
    for point in [control.box.centre, *(other.box.centre for other in studio.stage.page.controls)]:
        studio.touch(Phase.DOWN, point)
        studio.touch(Phase.UP, point)
    return state(studio) != opened


@pytest.mark.parametrize("group", sorted({name.partition("-")[0] for name in SCENES}))
def test_a_second_tap_lands_on_nothing(group):
    tried, landed = set(), []
    for name in (name for name in SCENES if name.partition("-")[0] == group):
        scene = staged(SCENES[name], "en")
        for control in scene.stage.page.controls:
            if (kind := kind_of(scene, control)) not in tried:
                tried.add(kind)
                if second_tap_lands(staged(SCENES[name], "en"), control):
                    landed.append((name, control.id))
    assert landed == []
