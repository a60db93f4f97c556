"""The coach's sentences fit every place in which they are shown."""

import pytest

from kiosk.gallery import scenes_review, scenes_table
from kiosk.gallery.harness import Harness
from kiosk.text.coach import explain, with_chance
from kiosk.ui.kit.lettering import letter
from kiosk.ui.kit.page import Page
from tests.bots.test_reasons import every_wording

MARKER = "A reason"
SCENES = scenes_table.SCENES | scenes_review.SCENES


@pytest.mark.parametrize(("language", "name"), [("en", "Maximilian W"), ("ru", "Александрина")])
@pytest.mark.parametrize("scene", ["table-hint", "friends-peek-why", "friends-flat-why", "review-card"])
def test_the_longest_hints_fit(monkeypatch, scene, language, name):
    harness = Harness(language)
    worded = explain if scene.startswith("review") else with_chance
    longest = sorted(set(every_wording(worded, name)), key=lambda text: (-len(text), text))[:80]
    places = set()
    draw = Page.text

    def noted(page, text, box, *more, **named):
        if MARKER in text:
            places.add((more[0], round(box.w), round(box.h)))
        draw(page, text, box, *more, **named)

    monkeypatch.setattr(Page, "text", noted)
    monkeypatch.setattr("kiosk.text.coach._first_that_fits", lambda *_: MARKER)
    SCENES[scene](harness)
    harness.wait(0.1)
    assert places
    assert [(place[1:], text) for place in places for text in longest if not letter(text, *place, 1).fits] == []
