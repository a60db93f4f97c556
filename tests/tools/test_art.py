"""The committed pictures are the ones that tools/art draws."""

import io
import shutil

import pygame
import pytest

from kiosk.config.looks import BACKS, TABLES
from kiosk.game.cards import Card
from kiosk.pictures import catalog
from kiosk.pictures.surfaces import MASTER_SIZE
from tests.ui.art.measures import CARD, difference
from tools.art import large, tables
from tools.art.backs import designs
from tools.art.modern import deck as modern
from tools.art.render import rasterised
from tools.art.traditional import deck as traditional


def test_everything_on_offer_has_a_source():
    assert list(designs.DESIGNS) == list(BACKS)
    assert list(tables.TEXTURES) == list(TABLES)


@pytest.mark.skipif(not shutil.which("rsvg-convert"), reason="needs librsvg2-bin")
@pytest.mark.parametrize(("deck", "source"), [("traditional", traditional), ("modern", modern), ("large", large)])
@pytest.mark.parametrize("code", ["QH", "JO"])
def test_a_card_drawn_afresh_matches_the_committed_one(deck, source, code):
    card = Card.parse(code)
    fresh = pygame.image.load(io.BytesIO(rasterised(source.draw(card, "ru"), MASTER_SIZE)))
    pictures = (fresh, pygame.image.load(catalog.own_deck(deck, "ru")[card]))
    assert difference(*(pygame.transform.smoothscale(picture, CARD) for picture in pictures)) < 4
