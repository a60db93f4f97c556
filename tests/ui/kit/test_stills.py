"""Parts of a page that are declared once and kept."""

import pygame
import pytest

from kiosk.gallery.harness import Harness
from kiosk.gallery.scenes_table import following, position, sit
from kiosk.game import CLASSIC, Card
from kiosk.ui.art import Art
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.widgets import button

QUEEN = Card.parse("QS")


@pytest.fixture
def art(tmp_path):
    art = Art((), tmp_path, wake=lambda: None)
    yield art
    art.close()


def pages(art):
    look, stills = Harness().host.parts.choices, {}
    while True:
        yield Page((800, 480), art, look, 0, stills)


def test_a_finger_redraws_only_the_still_that_it_is_on(art):
    drawn = []

    def draw(page, id):
        drawn.append(id)
        button(page, id, Area(0, 0, 90, 50), id, lambda: None)

    for pressed, page in zip([None, "yes", "yes", "no", None], pages(art), strict=False):
        page.pressed = pressed
        page.still("yes", None, lambda: draw(page, "yes"))  # noqa: B023
        page.still("no", None, lambda: draw(page, "no"))  # noqa: B023
    assert drawn == ["yes", "no", "yes", "yes", "no", "no"]


def test_a_stand_in_is_replaced_however_deep_in_stills_it_lies(art):
    def shown(page, outer_key):
        page.still("outer", outer_key, lambda: page.still("inner", None, lambda: page.card(QUEEN, (100, 100))))
        return page.sprites

    book = pages(art)
    first, second = next(book), next(book)
    stand_in = shown(first, 1)
    assert shown(second, 2) == stand_in
    art.wait()
    real = next(book)
    real.card(QUEEN, (100, 100))
    assert shown(next(book), 2) == real.sprites != stand_in


@pytest.mark.parametrize("choice", [("deck", "modern"), ("language", "ru")])
def test_the_whole_deck_is_ready_after_a_change_in_mid_game(art, choice):
    harness = Harness()
    harness.host.parts = harness.host.parts._replace(art=art)
    sit(harness, position(following))
    harness.host.choose(*choice)
    harness.wait(0)
    art.wait()
    before, page = art.stood_in, harness.host.page
    for card in CLASSIC.pack:
        page.card(card, (100, 100))
    assert art.stood_in == before


def test_a_finger_on_an_overlay_does_not_press_its_namesake_beneath():
    harness = Harness()
    harness.tap("menu")
    shelf = (24, 420, 752, 50)
    beneath = pygame.image.tostring(harness.canvas.subsurface(shelf), "RGB")
    harness.hold("how-to-play")
    assert pygame.image.tostring(harness.canvas.subsurface(shelf), "RGB") == beneath
