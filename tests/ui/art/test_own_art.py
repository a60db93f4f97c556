from itertools import combinations

import numpy as np
import pygame
import pytest

from kiosk.config.looks import DECKS, TABLES
from kiosk.gallery.pictures import contact_sheet
from kiosk.game.cards import JOKER, SUITS, TRADITIONAL_PACK, Card, Rank
from kiosk.i18n import set_language
from kiosk.pictures import catalog
from kiosk.pictures.catalog import Mood
from kiosk.ui.art import icon, stand_ins
from kiosk.ui.art.icons import shapes
from tests.ui.art.measures import CARD, difference, luminance, pixels, worst_text_contrast

KING = Card.parse("KH")


@pytest.mark.parametrize("size", [(800, 480), (1280, 720), (150, 90)])
@pytest.mark.parametrize("table", TABLES)
def test_text_keeps_its_contrast_all_over_every_table(art, table, size):
    picture = art.table(table, size)
    assert picture.get_size() == size
    assert (picture.get_bitsize(), picture.get_masks()[3]) == (32, 0)
    assert worst_text_contrast(picture) >= 4.5


@pytest.mark.parametrize("table", TABLES)
def test_a_texture_is_dark_enough_even_under_the_middle_of_the_lamp(table):
    assert worst_text_contrast(pygame.image.load(catalog.own_file("tables", table))) >= 4.5


@pytest.mark.parametrize("table", TABLES)
def test_a_table_has_grain_enough_not_to_band_at_16_bits(art, table):
    panel = pixels(art.table(table, (800, 480))) >> (3, 2, 3)
    patches = panel.reshape(50, 16, 30, 16, 3)
    flat = (patches.max(axis=(1, 3)) == patches.min(axis=(1, 3))).all(axis=-1)
    assert flat.mean() < 0.02


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("deck", DECKS)
def test_overlapped_cards_are_told_apart_without_colour(art, deck, language):
    corners = {
        card: luminance(pixels(art.face(deck, language, card, CARD)))[3:36, 3:80] < 0.3 for card in TRADITIONAL_PACK
    }
    for one, other in combinations(TRADITIONAL_PACK, 2):
        assert (corners[one] != corners[other]).sum() > 35, (one, other)


@pytest.mark.parametrize("deck", DECKS)
def test_no_index_runs_into_the_edge_of_its_card(art, deck):
    for language in ("en", "ru"):
        for card in {card.rank: card for card in TRADITIONAL_PACK}.values():
            margin = luminance(pixels(art.face(deck, language, card, CARD)))[3, 8:40]
            assert margin.min() > 0.4, (language, card)


@pytest.mark.parametrize("deck", DECKS)
def test_only_lettered_cards_change_with_the_language(art, deck):
    for card in TRADITIONAL_PACK:
        english, russian = (art.face(deck, language, card, CARD).subsurface(0, 0, 36, 44) for language in ("en", "ru"))
        if card.rank <= Rank.TEN:
            assert difference(english, russian) == 0
        elif card.rank is not Rank.KING and card != JOKER:  # K and К are near twins, and a star has no language.
            assert difference(english, russian) > 8, card


@pytest.mark.parametrize("deck", ["traditional", "modern"])
def test_the_twelve_courts_are_twelve_figures(art, deck):
    courts = [card for card in TRADITIONAL_PACK if Rank.JACK <= card.rank <= Rank.KING]
    heads = [art.face(deck, "en", card, CARD).subsurface(36, 8, 36, 60) for card in courts]
    assert min(difference(one, other) for one, other in combinations(heads, 2)) > 20


def test_traditional_courts_are_double_headed(art):
    king = art.face("traditional", "en", KING, (196, 286))
    assert difference(king, pygame.transform.flip(king, True, True)) < 5


def test_the_large_deck_has_four_colours(art):
    inks = [art.face("large", "en", Card(Rank.NINE, suit), CARD).get_at((61, 100))[:3] for suit in SUITS]
    assert min(np.abs(np.subtract(one, other)).max() for one, other in combinations(inks, 2)) > 80


@pytest.mark.parametrize("size", [(40, 58), CARD, (147, 214), (392, 572), (441, 644)])
def test_cards_are_solid_with_round_corners_at_any_size(art, size):
    for picture in (art.face("traditional", "ru", KING, size), art.back("crimson", size)):
        alpha = pygame.surfarray.array_alpha(picture)
        inset = size[0] // 12
        assert picture.get_size() == size
        assert alpha[0, 0] < 40
        assert alpha[inset:-inset, inset:-inset].min() == 255


def test_backs_and_portraits_all_differ(art):
    backs = [art.back(choice.id, CARD) for choice in art.backs()]
    portraits = [art.portrait(name, 48) for name in catalog.PORTRAITS]
    for pictures in (backs, portraits):
        assert min(difference(one, other) for one, other in combinations(pictures, 2)) > 12


@pytest.mark.parametrize("animal", catalog.ANIMALS)
def test_an_animals_moods_show_in_its_face_at_a_seats_size(art, animal):
    faces = [art.portrait(animal, 48, mood).subsurface(14, 18, 20, 20) for mood in Mood]
    assert min(difference(one, other) for one, other in combinations(faces, 2)) > 12


def test_a_persons_portrait_has_no_moods(art):
    assert art.portrait("chef", 48, Mood.PLEASED) is art.portrait("chef", 48)


def test_every_card_has_a_stand_in_of_its_own():
    drawn = {pixels(stand_ins.face(card, "ru", CARD)).tobytes() for card in TRADITIONAL_PACK}
    assert len(drawn) == 36


def test_an_unknown_id_gives_the_default(art):
    assert art.face("../gone", "en", KING, CARD) is art.face("traditional", "en", KING, CARD)
    assert art.back("gone", CARD) is art.back("crimson", CARD)
    assert art.table("gone", (80, 48)) is art.table("baize", (80, 48))
    assert art.portrait("gone", 40) is art.portrait("cosmonaut", 40)


def test_phones_get_a_file_for_every_card(art):
    files = [art.deck_files(deck, language) for deck in DECKS for language in ("en", "ru")]
    assert all(deck[card].is_file() for deck in files for card in TRADITIONAL_PACK)
    assert art.back_file("waves").name == "waves.webp"


def test_titles_are_in_the_current_language(art):
    set_language("ru")
    assert art.tables()[0][:2] == ("baize", "Сукно")


def test_every_icon_is_drawn_in_its_colour_and_unlike_the_rest():
    drawn = set()
    for name in shapes():
        picture = icon(name, 48, (200, 100, 50))
        alpha = pygame.surfarray.array_alpha(picture)
        assert picture.get_size() == (48, 48)
        assert np.abs(pixels(picture)[alpha == 255] - (200, 100, 50)).max() <= 2, name
        drawn.add(alpha.tobytes())
    assert len(drawn) == len(shapes()) >= 49


def test_the_contact_sheet_has_a_row_for_each_deck(art):
    assert contact_sheet(art, "en").get_height() > contact_sheet(art, "en", ("large",)).get_height() + 2 * CARD[1]
