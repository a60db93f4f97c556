"""A name that is typed on a phone belongs to its guest."""

import pytest

from kiosk.game import Level, Player
from kiosk.ui import routes

TWO_GUESTS = (Player(), Player(), Player(level=Level.NOVICE))


def names(match):
    return [player.name for player in match.players]


def type_a_name(cafe, name):
    cafe.phone_shows("#naming")
    cafe.phone.page.fill("#name", name)
    cafe.phone.tap("#name-save")
    cafe.phone_shows(".mine bdi", name)


@pytest.mark.parametrize("freed_on_the_box", [False, True])
def test_a_name_typed_in_a_neighbours_seat_moves_with_its_guest(cafe, freed_on_the_box):
    cafe.start(TWO_GUESTS, moves=40)
    cafe.claim(1)
    type_a_name(cafe, "Maria")
    if freed_on_the_box:
        cafe.tap("to-screen-1")
        cafe.phone_shows("#notice-title", "Your seat has left this phone")
    cafe.claim(0)
    cafe.holds(0)
    assert cafe.phone.page.locator(".name bdi").all_text_contents() == ["Guest 2", "Maria", "Puppy"]
    assert names(cafe.store.games.current) == ["Maria", "", ""]


def test_the_name_still_moves_after_play_again(cafe):
    cafe.start(TWO_GUESTS)
    cafe.claim(1)
    type_a_name(cafe, "Maria")
    cafe.play_to_the_result()
    cafe.tap("play-again")
    cafe.host.open(routes.PhoneCodes())
    cafe.claim(0)
    cafe.holds(0)
    assert names(cafe.store.games.current) == ["Maria", "", ""]


def test_a_guest_who_skipped_the_name_in_a_neighbours_seat_is_asked_in_her_own(cafe):
    cafe.start(TWO_GUESTS, moves=40)
    cafe.claim(1)
    cafe.phone_shows("#naming")
    cafe.phone.tap("#name-skip")
    cafe.claim(0)
    type_a_name(cafe, "Maria")
    assert names(cafe.store.games.current) == ["Maria", "", ""]
