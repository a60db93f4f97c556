"""What a phone shows once its game has ended, or has been dropped."""

import pytest

from kiosk.game import Player
from kiosk.ui import routes
from tests.browser.test_phones import MOVES

SCORE_SHEET = "#keep[href]"


@pytest.fixture
def ended(cafe):
    """The box shows the result. Anna's phone shows the sheet, on which her neighbour has no name."""
    cafe.start((Player(), Player("Anna"), Player("Вера")), moves=260)
    cafe.join(1)
    cafe.play_to_the_result()
    cafe.phone.reach(MOVES)
    cafe.phone.catch_up()
    cafe.phone_shows(SCORE_SHEET)
    return cafe


def shows_the_names(cafe, *names):
    """Both in the picture to keep, and in the table that a screen reader is given."""
    page = cafe.phone.page
    cafe.phone_shows(SCORE_SHEET)
    cafe.until(lambda: page.locator("#final-sheet bdi").all_text_contents() == list(names))
    cafe.until(lambda: set(names) <= set(page.evaluate("window.painted ?? []")))


def test_the_sheet_follows_a_name_that_is_given_changed_or_hidden_on_the_box(ended):
    shows_the_names(ended, "Guest 1", "Anna", "Вера")
    ended.store.names.note("Oleg")
    ended.tap("name-0", "recent-0")
    shows_the_names(ended, "Oleg", "Anna", "Вера")
    ended.host.open(routes.Home())
    ended.store.names.rename("Oleg", "Olaf")
    ended.store.names.hide("Вера")
    shows_the_names(ended, "Olaf", "Anna", "Guest 3")


def test_after_play_again_the_phone_is_dealt_in_and_gets_its_sheet_back_if_nobody_bids(ended):
    ended.tap("play-again")
    ended.phone_shows("#deal", "Deal 1 of 16")
    ended.holds(1)
    ended.phone.page.reload()
    ended.holds(1)
    ended.tap("menu", "home")
    shows_the_names(ended, "Guest 1", "Anna", "Вера")
    ended.phone.page.reload()
    shows_the_names(ended, "Guest 1", "Anna", "Вера")


def test_a_first_game_that_is_dropped_is_not_waited_for(cafe):
    cafe.start()
    cafe.join(1)
    cafe.tap("menu", "home")
    cafe.phone_shows("#notice-title", "Your game has been closed")
    cafe.phone.check("gone")


def test_a_game_is_waited_for_until_it_is_discarded(cafe):
    cafe.start(moves=40)
    cafe.join(1)
    game = cafe.table.match.id
    cafe.host.runner.put_aside()
    cafe.host.open(routes.Home())
    cafe.phone_shows("#notice-title", "Waiting for your game")
    cafe.store.games.discard(game)
    cafe.phone_shows("#notice-title", "Your game has been closed")


def test_ones_own_link_opens_the_sheet_and_another_spent_code_says_so(ended):
    phone = ended.phone
    phone.page.goto(ended.link.partition("#")[0] + "#" + "A" * 24)
    ended.phone_shows("#notice-title", "This code no longer works")
    for new_tab in (False, True):
        if new_tab:
            phone.page.close()
            phone.page = phone.context.new_page()
        phone.page.goto(ended.link)
        ended.store.names.rename(
            "Anna", name := "Anya" if new_tab else "Ann"
        )  # So this is the box's answer, not a memory.
        shows_the_names(ended, "Guest 1", name, "Вера")


def test_ones_own_link_waits_for_a_game_that_was_put_aside(cafe):
    cafe.start(moves=40)
    cafe.join(1)
    cafe.tap("menu", "home")
    cafe.phone.page.goto("about:blank")
    cafe.phone.page.goto(cafe.link)
    cafe.phone_shows("#notice-title", "Waiting for your game")
