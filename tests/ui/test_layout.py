"""Walks every scene of the gallery in both languages."""

from itertools import combinations

import pygame
import pytest

from kiosk.gallery.pictures import scenes, staged
from kiosk.i18n import LANGUAGES
from kiosk.inputs import Action, Phase
from kiosk.ui.kit.geometry import SCREEN
from kiosk.ui.kit.theme import SMALLEST_TARGET, SMALLEST_TEXT
from kiosk.ui.pointer import focused
from tests.ui.driver import overlap

SCENES = scenes()


def luminance(colour):
    red, green, blue = (c / 255 / 12.92 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour[:3])
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def ink(sprite):
    surface, at = sprite
    return surface.get_bounding_rect(64).move(at)


def text_faults(page):
    behind = pygame.Surface(page.size, 0, 32)
    owners = {sprite: words for words in page.words for sprite in words.sprites}
    for sprite in page.sprites:
        if words := owners.get(sprite):
            if not behind.get_rect().contains(ink(sprite)):
                yield f"off the screen: {words.text!r}"
            elif ink(sprite) and contrast(words.colour, pygame.transform.average_color(behind, ink(sprite))) < 4.5:
                yield f"too little contrast: {words.text!r}"
        behind.blit(*sprite)
    for words in page.words:
        if not words.fits:
            yield f"overflows: {words.text!r}"
        if words.size < SMALLEST_TEXT:
            yield f"too small: {words.text!r}"
    for one, other in combinations(owners, 2):
        if owners[one] is not owners[other] and ink(one).inflate(-2, -2).colliderect(ink(other)):
            yield f"{owners[one].text!r} runs into {owners[other].text!r}"


def target_faults(page):
    for control in page.controls:
        box = control.box
        if min(box.w, box.h) < SMALLEST_TARGET - 0.01:
            yield f"under {SMALLEST_TARGET} px: {control.id}"
        if not (SCREEN.holds((box.x, box.y)) and box.right < SCREEN.w and box.bottom < SCREEN.h):
            yield f"off the screen, or on its very edge: {control.id}"
    for one, other in combinations(page.controls, 2):
        if one.id == other.id or overlap(one.box, other.box):
            yield f"{one.id} overlaps {other.id}"


def key_faults(harness):
    host = harness.host
    if host.idle.rest:
        return  # Any press only wakes the box.
    wanted, reached = {control.id for control in host.page.controls}, set()
    for _ in range(len(wanted) + 2):
        harness.key(Action.RIGHT, Phase.DOWN)
        harness.key(Action.RIGHT, Phase.UP)
        reached.add(focused(host.page, host.top).id)
    still_there = {control.id for control in host.page.controls}
    for id in (wanted & still_there) - reached:
        yield f"keys cannot reach {id}"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", SCENES)
def test_the_scene_is_legible_and_usable(name, language):
    harness = staged(SCENES[name], language)
    page = harness.host.page
    assert [*text_faults(page), *target_faults(page), *key_faults(harness)] == []
    assert "language" in [control.id for control in page.controls]


@pytest.mark.parametrize("name", SCENES)
def test_a_minute_of_phantom_taps_harms_nothing(name):
    """The hardware layer drops these; here they get through, and still hit no control."""
    harness = staged(SCENES[name], "en")
    store = harness.host.parts.store

    def games():
        return (
            store.results.count,
            store.results.season,
            {match.id for match in (store.games.current, *store.games.unfinished) if match},
        )

    before = games()
    for point in [(799, 479), (499, -3616)] * 3:
        harness.wait(10)
        harness.touch(Phase.DOWN, point)
        assert harness.host.pointer.pressed in (None, "pad")
        harness.touch(Phase.UP, point)
    assert games() == before
