from datetime import date

import pytest

from kiosk.gallery.harness import SOLO, played_game, sample_match
from kiosk.game import CLASSIC, Player
from kiosk.hardware.findings import Finding
from kiosk.inputs import Action, Phase
from kiosk.storage import Store
from tests.storage.games import totals_of
from tests.ui.owner.visiting import in_the_menu, showing, texts


def store_with(*names, times=()):
    moments = iter(times)
    store = Store(None, now=lambda: next(moments, None))
    for number, name in enumerate(names):
        store.games.save(sample_match(played_game(), (Player(name), *SOLO[1:]), number))
    return store


def on_the_leaderboard(store):
    return {standing.name: standing.games for standing in totals_of(store, CLASSIC)}


def test_every_button_is_seen_and_none_does_its_usual_work():
    harness = in_the_menu()
    harness.tap("tests", "buttons")
    for action in Action:
        before = harness.canvas.copy()
        harness.key(action, Phase.DOWN)
        harness.wait(3)
        assert harness.canvas.get_buffer().raw != before.get_buffer().raw
        harness.key(action, Phase.UP)
    assert showing(harness) == "ButtonTest"
    assert texts(harness).split("\n").count("1") == len(Action)


@pytest.mark.parametrize("action", [Action.OK, Action.BACK])
def test_either_of_two_buttons_leaves_their_test(action):
    harness = in_the_menu()
    harness.tap("tests", "buttons")
    harness.press(action, action)
    assert showing(harness) == "ButtonTest"
    harness.press(action)
    assert showing(harness) == "MenuPage"


def test_the_touch_test_counts_the_squares_that_the_finger_crossed():
    harness = in_the_menu()
    harness.tap("tests", "touch")
    _, y = harness.hold("pad")
    for x in range(10, 800, 20):
        harness.touch(Phase.MOVE, (x, y))
    assert "Touched: 11 of 55" in texts(harness)


def test_the_speaker_test_sounds_even_when_guests_have_muted_the_box():
    harness = in_the_menu()
    harness.host.choose("muted", True)
    harness.tap("tests", "speaker", "usual-win")
    assert (harness.machine.cues[-1], harness.machine.volume) == ("win", 70)
    assert "Guests now hear the game at 0%." in texts(harness)
    harness.host.cue("card")
    assert harness.machine.volume == 0


def test_a_fault_shows_live_with_its_cure_and_comes_first():
    harness = in_the_menu()
    assert "All is well" in texts(harness)
    harness.machine.found = [*[Finding("Screen", True, "Fine.")] * 5, Finding("Sound", False, "None.", "Plug one in.")]
    harness.wait(0)
    assert "1 thing needs attention" in texts(harness)
    harness.tap("checkup")
    assert "None. Plug one in." in texts(harness)


@pytest.mark.parametrize(("trusted", "words"), [(True, "clock can be trusted"), (False, "clock cannot be trusted")])
def test_the_checkup_says_whether_the_clock_can_be_trusted(monkeypatch, trusted, words):
    monkeypatch.setattr("kiosk.ui.owner.checkup.clock_is_trusted", lambda: trusted)
    harness = in_the_menu()
    harness.tap("checkup")
    assert words in texts(harness)


def test_the_chart_counts_dated_games_by_the_fortnight():
    days = [date(2026, 5, 1), date(2026, 5, 20), date(2026, 5, 20), date(2026, 5, 7)]
    harness = in_the_menu(store_with(*"ABCDE", times=[f"{day}T12:00:00+0000" for day in days]))
    harness.tap("records", "days")
    assert "07 May 2026 – 20 May 2026\nGames: 3" in texts(harness) and "Not on the chart: 1" in texts(harness)
    harness.tap("previous")
    assert "23 Apr 2026 – 06 May 2026\nGames: 1" in texts(harness)


def test_a_name_is_hidden_shown_again_and_renamed():
    harness = in_the_menu(store_with("Ann", "Rude"))
    harness.tap("records", "names", "hide-1")
    assert on_the_leaderboard(harness.store) == {"Ann": 1}
    harness.tap("hide-1", "rename-1", "clear", "key-b", "key-o", "done")
    assert on_the_leaderboard(harness.store) == {"Ann": 1, "Bo": 1}
    assert "Bo" in texts(harness) and "Rude" not in texts(harness)


def test_a_recent_name_comes_first_however_it_was_last_spelled():
    store = store_with("Ann", "Rude")
    store.names.note("RUDE")
    store.games.save(sample_match(played_game(), number=9))
    harness = in_the_menu(store)
    harness.tap("records", "names")
    assert texts(harness).index("Rude") < texts(harness).index("Ann")


def test_joining_two_names_is_asked_first():
    harness = in_the_menu(store_with("Ann", "Anna"))
    harness.tap("records", "names", "rename-1", "erase", "done")
    harness.press(Action.OK)
    assert on_the_leaderboard(harness.store) == {"Ann": 1, "Anna": 1}
    harness.tap("rename-1", "erase", "done", "yes")
    assert on_the_leaderboard(harness.store) == {"Ann": 2}


def test_a_name_that_was_renamed_stands_for_its_new_one():
    store = store_with("Ann", "Anna", "Olga")
    store.names.rename("Ann", "Olga")
    harness = in_the_menu(store)
    harness.tap("records", "names", "rename-0", "erase", "done")
    assert on_the_leaderboard(store) == {"Anna": 1, "Olga": 2}
    assert "Anna will count for Olga" in texts(harness)
    harness.tap("yes")
    assert on_the_leaderboard(store) == {"Olga": 3}


def test_a_name_can_be_given_its_old_spelling_back():
    store = store_with("Ann")
    store.names.rename("Ann", "Anna")
    in_the_menu(store).tap("records", "names", "rename-0", "erase", "done")
    assert on_the_leaderboard(store) == {"Ann": 1}


def test_a_name_is_found_among_many():
    harness = in_the_menu(store_with(*(f"Name{number}" for number in range(9)), "Пётр"))
    harness.tap("records", "names", "find", "alphabet-ru", "key-е", "key-т", "done", "hide-0")
    assert "Пётр" not in on_the_leaderboard(harness.store)


def test_a_new_season_is_asked_first_and_deletes_nothing():
    harness = in_the_menu(store_with("Ann"))
    harness.tap("records", "season")
    harness.press(Action.OK)
    assert harness.store.results.season == 1
    harness.tap("season", "yes")
    assert (harness.store.results.season, harness.store.results.count, on_the_leaderboard(harness.store)) == (2, 1, {})


def test_the_program_can_be_left_only_in_a_window():
    harness = in_the_menu()
    assert not harness.has("leave")
    harness.machine.on_console = False
    harness.tap("leave")
    assert not harness.host.quitting
    harness.tap("yes")
    assert harness.host.quitting
