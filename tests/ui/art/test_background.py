import threading
import weakref

import pygame
import pytest

from kiosk.gallery.harness import Harness
from kiosk.game import CLASSIC
from kiosk.game.cards import Card
from kiosk.pictures.catalog import Mood
from kiosk.ui.art import library
from kiosk.ui.art.library import PictureKey, Shelf
from tests.ui.art.measures import CARD, difference

QUEEN = Card.parse("QS")


@pytest.fixture
def loads(monkeypatch):
    """The thread of each load."""
    threads, load = [], library.load_cut_out
    monkeypatch.setattr(
        library, "load_cut_out", lambda *what: threads.append(threading.current_thread()) or load(*what)
    )
    return threads


def test_a_stand_in_gives_way_to_the_real_card(open_art, art, loads):
    woken = threading.Event()
    background = open_art(woken.set)
    stand_in = background.face("modern", "en", QUEEN, CARD)
    background.wait()
    real = background.face("modern", "en", QUEEN, CARD)
    assert woken.is_set()
    assert background.stood_in == 1
    assert threading.current_thread() not in loads
    assert stand_in.get_size() == CARD
    assert difference(stand_in, real) > 10
    assert difference(real, art.face("modern", "en", QUEEN, CARD)) == 0
    assert background.face("modern", "en", QUEEN, CARD) is real


def test_the_previous_deck_stands_in_for_the_next(open_art):
    art = open_art(lambda: None)
    with art.at_once():
        previous = art.face("traditional", "en", QUEEN, CARD)
    assert art.face("large", "en", QUEEN, CARD) is previous


def test_the_first_frame_gets_real_pictures(open_art, art):
    background = open_art(lambda: None)
    with background.at_once():
        assert difference(background.table("walnut", (80, 48)), art.table("walnut", (80, 48))) == 0


def test_a_prepared_deck_is_loaded_once(open_art, loads):
    art = open_art(lambda: None)
    art.prepare("traditional", "ru", CARD, CLASSIC.pack)
    art.prepare("traditional", "ru", CARD, CLASSIC.pack)
    art.wait()
    for card in CLASSIC.pack:
        art.face("traditional", "ru", card, CARD)
    art.wait()
    assert len(loads) == len(CLASSIC.pack)


def test_a_damaged_file_is_reported_once_and_a_plain_card_is_shown(art, monkeypatch, tmp_path, caplog):
    (tmp_path / "QS.webp").write_bytes(b"not a picture")
    monkeypatch.setattr(library, "own_deck", lambda *_: {QUEEN: tmp_path / "QS.webp"})
    assert art.face("modern", "en", QUEEN, CARD) is art.face("modern", "en", QUEEN, CARD)
    assert caplog.text.count("cannot read") == 1


def test_closing_leaves_no_thread(open_art):
    before = set(threading.enumerate())
    art = open_art(lambda: None)
    art.prepare("modern", "en", (196, 286), CLASSIC.pack)
    art.close()
    art.back("waves", CARD)
    assert not set(threading.enumerate()) - before


def test_a_shelf_forgets_what_was_longest_unused():
    shelf = Shelf(room=3, least_pixels=0)
    keys = [PictureKey(number, None, (10, 10)) for number in range(4)]
    for key in keys:
        shelf.put(key, pygame.Surface((10, 10)))
        shelf.get(keys[0])
    assert [shelf.get(key) is not None for key in keys] == [True, False, True, True]


def test_the_same_picture_at_another_size_stands_in_but_never_somebody_elses_portrait(open_art, art):
    background = open_art(lambda: None)
    with background.at_once():
        background.portrait("master-0", 62)
    owl, other = background.portrait("master-0", 104), background.portrait("novice-0", 104)
    assert owl.get_size() == (104, 104)
    assert difference(owl, art.portrait("master-0", 104)) < 20 < difference(other, art.portrait("master-0", 104))


@pytest.fixture
def slow_card(monkeypatch):
    """Nothing loads until this is set."""
    done, load = threading.Event(), library.load_cut_out
    monkeypatch.setattr(library, "load_cut_out", lambda *what: done.wait(10) and load(*what))
    return done


def leaf_through_the_decks(art):
    for deck in ("large", "traditional", "modern"):
        for language in ("ru", "en"):
            art.prepare(deck, language, CARD, CLASSIC.pack)


def test_a_slow_card_loads_the_deck_chosen_last_and_skips_those_leafed_past(open_art, slow_card, loads):
    art = open_art(lambda: None)
    leaf_through_the_decks(art)
    slow_card.set()
    art.wait()
    assert len(loads) <= library.MOST_ORDERS + 1  # One was under way.
    for card in CLASSIC.pack:
        art.face("modern", "en", card, CARD)
    assert art.stood_in == 0


def test_a_skipped_picture_comes_when_it_is_asked_for_again(open_art, art, slow_card):
    woken = threading.Event()
    background = open_art(woken.set)
    background.back("waves", CARD)  # Holds the loader up, so that the portrait is still queued.
    background.portrait("master-0", 62)
    leaf_through_the_decks(background)
    slow_card.set()
    background.wait()
    assert woken.is_set()
    real = art.portrait("master-0", 62)
    assert difference(background.portrait("master-0", 62), real) > 0
    background.wait()
    assert difference(background.portrait("master-0", 62), real) == 0


def test_pictures_that_no_screen_asks_for_are_let_go_on_the_next_frame(open_art, slow_card, monkeypatch):
    slow_card.set()
    host, art = Harness("en").host, open_art(lambda: None)
    host.parts = host.parts._replace(art=art)
    with art.at_once():
        host.rebuild_page()
    alive, load = weakref.WeakSet(), library.load_cut_out
    monkeypatch.setattr(library, "load_cut_out", lambda *what: alive.add(picture := load(*what)) or picture)
    slow_card.clear()
    for deck in ("traditional", "modern", "large"):
        art.prepare(deck, "en", (196, 286), CLASSIC.pack)
    slow_card.set()
    art.wait()
    arrived = len(alive)
    host.rebuild_page()
    assert 0 < len(alive) < arrived


def test_the_calm_face_stands_in_for_a_mood_that_is_loading(open_art):
    art = open_art(lambda: None)
    with art.at_once():
        calm = art.portrait("master-3", 48)
    assert art.portrait("master-3", 48, Mood.PLEASED) is calm
    art.wait()
    assert difference(art.portrait("master-3", 48, Mood.PLEASED), calm) > 12
