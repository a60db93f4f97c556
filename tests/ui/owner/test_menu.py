from datetime import date

import pytest

from kiosk.game import CLASSIC, Player
from kiosk.hardware.findings import Finding
from kiosk.inputs import Action, Phase
from kiosk.storage import Store
from kiosk.ui.gallery.studio import SOLO, played_game, sample_match
from tests.ui.owner.visiting import in_the_menu, showing, texts


def store_with(*names, times=()):
    moments = iter(times)
    store = Store(None, now=lambda: next(moments, None))
    for number, name in enumerate(names):
        store.save(sample_match(played_game(), (Player(name), *SOLO[1:]), number))
    return store


def on_the_leaderboard(store):
    return {standing.name: standing.games for standing in store.leaderboard(CLASSIC)}


def test_every_button_is_seen_and_none_does_its_usual_work():
    studio = in_the_menu()
    studio.tap("tests", "buttons")
    for action in Action:
        before = studio.canvas.copy()
        studio.key(action, Phase.DOWN)
        studio.wait(3)
        assert studio.canvas.get_buffer().raw != before.get_buffer().raw
        studio.key(action, Phase.UP)
    assert showing(studio) == "ButtonTrial"
    assert texts(studio).split("\n").count("1") == len(Action)


@pytest.mark.parametrize("action", [Action.OK, Action.BACK])
def test_either_of_two_buttons_leaves_their_test(action):
    studio = in_the_menu()
    studio.tap("tests", "buttons")
    studio.press(action, action)
    assert showing(studio) == "ButtonTrial"
    studio.press(action)
    assert showing(studio) == "Group"


def test_the_touch_test_counts_the_squares_that_the_finger_crossed():
    studio = in_the_menu()
    studio.tap("tests", "touch")
    _, y = studio.hold("pad")
    for x in range(10, 800, 20):
        studio.touch(Phase.MOVE, (x, y))
    assert "Touched: 11 of 55" in texts(studio)


def test_the_speaker_test_sounds_even_when_guests_have_muted_the_box():
    studio = in_the_menu()
    studio.stage.choose("muted", True)
    studio.tap("tests", "speaker", "usual-win")
    assert (studio.machine.cues[-1], studio.machine.volume) == ("win", 70)
    assert "Guests now hear the game at 0%." in texts(studio)
    studio.stage.cue("card")
    assert studio.machine.volume == 0


def test_a_fault_shows_live_with_its_cure_and_comes_first():
    studio = in_the_menu()
    assert "All is well" in texts(studio)
    studio.machine.found = [*[Finding("Screen", True, "Fine.")] * 5, Finding("Sound", False, "None.", "Plug one in.")]
    studio.wait(0)
    assert "1 thing needs attention" in texts(studio)
    studio.tap("checkup")
    assert "None. Plug one in." in texts(studio)


@pytest.mark.parametrize(("trusted", "words"), [(True, "clock can be trusted"), (False, "clock cannot be trusted")])
def test_the_checkup_says_whether_the_clock_can_be_trusted(monkeypatch, trusted, words):
    monkeypatch.setattr("kiosk.ui.owner.checkup.clock_is_trusted", lambda: trusted)
    studio = in_the_menu()
    studio.tap("checkup")
    assert words in texts(studio)


def test_the_chart_counts_dated_games_by_the_fortnight():
    days = [date(2026, 5, 1), date(2026, 5, 20), date(2026, 5, 20), date(2026, 5, 7)]
    studio = in_the_menu(store_with(*"ABCDE", times=[f"{day}T12:00:00+0000" for day in days]))
    studio.tap("records", "days")
    assert "07 May 2026 – 20 May 2026\nGames: 3" in texts(studio) and "Not on the chart: 1" in texts(studio)
    studio.tap("previous")
    assert "23 Apr 2026 – 06 May 2026\nGames: 1" in texts(studio)


def test_a_name_is_hidden_shown_again_and_renamed():
    studio = in_the_menu(store_with("Ann", "Rude"))
    studio.tap("records", "names", "hide-1")
    assert on_the_leaderboard(studio.store) == {"Ann": 1}
    studio.tap("hide-1", "rename-1", "clear", "key-b", "key-o", "done")
    assert on_the_leaderboard(studio.store) == {"Ann": 1, "Bo": 1}
    assert "Bo" in texts(studio) and "Rude" not in texts(studio)


def test_a_recent_name_comes_first_however_it_was_last_spelled():
    store = store_with("Ann", "Rude")
    store.note_name("RUDE")
    store.save(sample_match(played_game(), number=9))
    studio = in_the_menu(store)
    studio.tap("records", "names")
    assert texts(studio).index("Rude") < texts(studio).index("Ann")


def test_joining_two_names_is_asked_first():
    studio = in_the_menu(store_with("Ann", "Anna"))
    studio.tap("records", "names", "rename-1", "erase", "done")
    studio.press(Action.OK)
    assert on_the_leaderboard(studio.store) == {"Ann": 1, "Anna": 1}
    studio.tap("rename-1", "erase", "done", "yes")
    assert on_the_leaderboard(studio.store) == {"Ann": 2}


def test_a_name_that_was_renamed_stands_for_its_new_one():
    store = store_with("Ann", "Anna", "Olga")
    store.rename("Ann", "Olga")
    studio = in_the_menu(store)
    studio.tap("records", "names", "rename-0", "erase", "done")
    assert on_the_leaderboard(store) == {"Anna": 1, "Olga": 2}
    assert "Anna will count for Olga" in texts(studio)
    studio.tap("yes")
    assert on_the_leaderboard(store) == {"Olga": 3}


def test_a_name_can_be_given_its_old_spelling_back():
    store = store_with("Ann")
    store.rename("Ann", "Anna")
    in_the_menu(store).tap("records", "names", "rename-0", "erase", "done")
    assert on_the_leaderboard(store) == {"Ann": 1}


def test_a_name_is_found_among_many():
    studio = in_the_menu(store_with(*(f"Name{number}" for number in range(9)), "Пётр"))
    studio.tap("records", "names", "find", "alphabet-ru", "key-е", "key-т", "done", "hide-0")
    assert "Пётр" not in on_the_leaderboard(studio.store)


def test_a_new_season_is_asked_first_and_deletes_nothing():
    studio = in_the_menu(store_with("Ann"))
    studio.tap("records", "season")
    studio.press(Action.OK)
    assert studio.store.season == 1
    studio.tap("season", "yes")
    assert (studio.store.season, studio.store.count, on_the_leaderboard(studio.store)) == (2, 1, {})


def test_the_program_can_be_left_only_in_a_window():
    studio = in_the_menu()
    assert not studio.has("leave")
    studio.machine.on_console = False
    studio.tap("leave")
    assert not studio.stage.quitting
    studio.tap("yes")
    assert studio.stage.quitting
