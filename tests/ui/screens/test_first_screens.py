import pytest

from kiosk.gallery.harness import Harness, played_game, sample_match
from kiosk.game import BACKYARD, CLASSIC, Level, Player
from kiosk.i18n import speaking
from kiosk.storage import Store
from kiosk.text.names import time_words
from kiosk.ui import routes
from tests.ui.owner.visiting import texts


def test_no_button_moves_as_games_come_and_go_and_continue_says_whose_it_is():
    harness, places = Harness(), set()
    players = (Player("Max"), Player("Olga"), Player(level=Level.STEADY))
    for number in (1, 2, 3):
        places |= {(control.id, control.box) for control in harness.host.page.controls}
        harness.store.games.save(sample_match(played_game().rewound(40), players, number))
        harness.wait(0)
    ids = [id for id, _box in places]
    assert len(ids) == len(set(ids)) and {"continue", "unfinished"} <= set(ids)
    assert "Badger," in texts(harness)  # The two newcomers are shown by their portraits.


def rules_after(*taps):
    harness = Harness()
    harness.tap("new-game", *taps, "start")
    return harness.host.top.match.sheet.rules


def test_a_preset_sets_every_house_rule_and_leaves_the_length():
    assert rules_after("short-True", "backyard") == BACKYARD._replace(short=True)
    assert rules_after("house-rules", "hook", "done", "classic") == CLASSIC
    assert rules_after("backyard", "house-rules", "paid-pass", "back") == CLASSIC._replace(hook=True)


@pytest.mark.parametrize(
    ("taps", "players", "deals"),
    [
        ((), 3, 16),
        (("people-4",), 4, 12),
        (("people-4", "people-3"), 3, 16),
        (("traditional", "up-and-down"), 4, 20),
        (("people-3", "traditional", "whole"), 4, 36),
        (("traditional", "house-rules", "blind-deals", "done"), 4, 16),
        (("traditional", "classic"), 3, 16),
    ],
)
def test_the_classic_game_is_the_default_and_anybody_may_choose_the_traditional_one(taps, players, deals):
    rules = rules_after(*taps)
    assert (rules.players, rules.traditional_sheet, rules.deals) == (players, players == 4, deals)


def test_a_name_moves_with_its_person_to_the_seat_opposite():
    harness = Harness()
    harness.host.open(routes.NewGame(company=(Player("Max"), Player("Olga"), Player(level=Level.STEADY))))
    harness.tap("traditional", "start")
    assert [player.name for player in harness.host.top.match.players] == ["Max", "", "Olga", ""]


def test_the_game_for_four_waits_until_an_updates_trial_is_over():
    harness = Harness(store=Store(None, on_trial=True))
    harness.tap("new-game")
    assert harness.has("start")
    harness.tap("people-4")
    assert not harness.has("start")
    harness.store.end_trial()
    harness.tap("start")
    assert harness.store.games.current.rules.players == 4


@pytest.mark.parametrize(
    ("minutes", "words"),
    [(21, "около 21 минуты"), (55, "около часа"), (125, "около двух часов"), (250, "около 4 часов")],
)
def test_a_length_is_said_as_a_player_would(minutes, words):
    with speaking("ru"):
        assert time_words(minutes) == words


def type_name(harness, seat, name):
    harness.tap(f"name-{seat}", *(f"key-{letter}" for letter in name), "done")


@pytest.mark.parametrize("set_up", ["new-game", "scorekeeper"])
def test_a_name_is_free_once_its_seat_is_given_up_and_is_never_seated_twice(set_up):
    harness = Harness()
    harness.tap(set_up, "people-3")
    type_name(harness, 2, "max")
    harness.tap("people-2")
    type_name(harness, 1, "max")
    assert "Another player already has this name." not in texts(harness)
    harness.tap("people-3", "start")
    assert [player.name for player in harness.host.top.match.players] == ["", "Max", ""]
