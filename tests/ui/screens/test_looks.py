from math import inf

import pygame
import pytest

from kiosk.gallery.harness import Harness, shared_art
from kiosk.inputs import Action
from kiosk.session.choices import Choices
from kiosk.ui.art import Choice

PREVIEW = (0, 70, 800, 200)


def preview(harness):
    return pygame.image.tostring(harness.canvas.subsurface(PREVIEW), "RGB")


@pytest.fixture(autouse=True)
def own_decks_only(monkeypatch):
    own = shared_art().decks("en")[:3]
    monkeypatch.setattr(shared_art(), "decks", lambda language: own)


@pytest.mark.parametrize(("kind", "id"), [("deck", "large"), ("back", "tartan"), ("table", "walnut")])
def test_a_choice_shows_at_once_and_is_remembered(kind, id):
    harness = Harness()
    harness.tap("looks", f"kind-{kind}")
    before = preview(harness)
    harness.tap(f"{kind}-{id}")
    harness.wait(1)
    assert preview(harness) != before
    assert harness.host.page.wakes_at == inf
    assert getattr(Choices(harness.host.parts.config, harness.store), kind) == id


def test_buttons_alone_choose():
    harness = Harness()
    harness.tap("looks")
    harness.press(*[Action.RIGHT] * 5)
    assert harness.host.parts.choices.deck == "traditional"
    harness.press(Action.OK, Action.BACK)
    assert (harness.host.parts.choices.deck, len(harness.host.screens)) == ("modern", 1)


def test_any_number_of_choices_can_be_reached_and_the_chosen_one_is_credited(monkeypatch):
    backs = tuple(Choice(f"own{number}", f"Back {number}", f"Artist {number}") for number in range(23))
    monkeypatch.setattr(shared_art(), "backs", lambda: backs)
    harness, seen = Harness(), set()
    harness.tap("looks", "kind-back")
    for _ in range(4):
        seen |= {back for back in backs if harness.has(f"back-{back.id}")}
        harness.tap("next")
    assert seen == set(backs)
    harness.tap("previous", "back-own22", "back", "looks", "kind-back")
    assert harness.has("back-own22")
    assert {"Back 22", "Artist 22"} <= {words.text for words in harness.host.page.words}


def test_a_deck_that_is_not_rendered_yet_says_so(monkeypatch):
    decks = (*shared_art().decks("en"), Choice("slow", "Slow", "An artist"))
    monkeypatch.setattr(shared_art(), "decks", lambda language: decks)
    harness = Harness()
    harness.tap("looks", "deck-slow")
    assert "This deck is being prepared…" in [words.text for words in harness.host.page.words]
