"""The box left alone."""

import pytest

from kiosk.config import defaults
from kiosk.gallery.harness import Harness
from kiosk.gallery.scenes_table import following, position, sit
from kiosk.inputs import Action, Phase
from kiosk.session import choices
from kiosk.ui.idle import Rest


def leave_until(harness, rest):
    while harness.host.idle.rest < rest:
        harness.wait(harness.host.idle.wakes_at - harness.host.now)


def with_keys(section, **keys):
    return defaults()._replace(**{section: getattr(defaults(), section)._replace(**keys)})


def test_the_stages_come_in_order_at_the_owners_times():
    harness = Harness(settings=with_keys("idle", ask=10, put_aside=20, attract=30, dim=40, dark=50))
    sit(harness, position(following))
    seen = []
    for rest in list(Rest)[1:]:
        leave_until(harness, rest)
        seen.append((harness.host.now, type(harness.host.top).__name__, harness.machine.brightness))
    assert seen == [
        (10, "StillPlayingDialog", 100),
        (30, "HomeScreen", 100),
        (60, "AttractScreen", 100),
        (100, "AttractScreen", 30),
        (150, "HomeScreen", 0),
    ]
    assert harness.host.wakes_at == float("inf")


def test_a_stage_that_is_switched_off_never_comes():
    harness = Harness(settings=with_keys("idle", put_aside=None, dark=None))
    table = sit(harness, position(following)).table
    harness.wait(10**6)
    assert (harness.host.idle.rest, harness.store.games.current) == (Rest.DIM, table.match)
    harness.press(Action.OK)
    assert harness.host.top.table is table


def test_a_game_left_alone_is_put_aside_and_the_next_guests_get_the_defaults():
    harness = Harness()
    match = sit(harness, position(following)).table.match
    harness.host.choose("language", "ru")
    harness.host.choose("deck", "large")
    leave_until(harness, Rest.PUT_ASIDE)
    choices = harness.host.parts.choices
    assert (harness.store.games.current, tuple(harness.store.games.unfinished)) == (None, (match,))
    assert (choices.language, choices.deck) == ("en", defaults().deck)


def test_a_game_that_was_only_opened_takes_no_room_on_the_shelf():
    harness = Harness()
    harness.tap("new-game", "start")
    leave_until(harness, Rest.PUT_ASIDE)
    assert (harness.store.games.current, tuple(harness.store.games.unfinished)) == (None, ())


@pytest.mark.parametrize("rest", [Rest.ASK, Rest.ATTRACT, Rest.DIM, Rest.DARK])
@pytest.mark.parametrize("by_touch", [True, False])
def test_the_touch_or_press_that_wakes_the_box_does_nothing_else(rest, by_touch):
    harness = Harness()
    sit(harness, position(following))
    point = harness.centre_of("language")
    leave_until(harness, rest)
    if by_touch:
        harness.touch(Phase.DOWN, point)
        harness.touch(Phase.UP, point)
    else:
        harness.press(Action.MENU)
    assert type(harness.host.top).__name__ == ("TableScreen" if rest is Rest.ASK else "HomeScreen")
    assert (harness.host.parts.choices.language, harness.machine.brightness) == ("en", 100)


def test_the_attract_screen_plays_game_after_game_in_silence_and_records_nothing():
    harness = Harness(settings=with_keys("idle", dim=None, dark=None))
    preferences = dict(harness.store.preferences)
    leave_until(harness, Rest.ATTRACT)
    deals = []
    while len(deals) < 7:
        harness.wait(5)
        heading = harness.host.page.words[0].text
        deals += [heading] * (deals[-1:] != [heading] and heading != "Up&Down")
    assert deals == [f"Deal {number} of 16" for number in (6, 7, 8, 9, 10, 11, 6)]
    assert (harness.machine.cues, harness.store.results.count, harness.store.games.current) == ([], 0, None)
    assert dict(harness.store.preferences) == preferences


def test_guests_cannot_turn_the_volume_past_the_owners_ceiling():
    harness = Harness(settings=with_keys("sound", volume=90, max_volume=40))
    harness.tap("menu", "louder")
    assert harness.machine.volume == 40
    harness.tap("quieter")
    assert harness.machine.volume == 30
    harness.tap("mute")
    assert harness.machine.volume == 0


@pytest.mark.parametrize(("hour", "trusted", "most"), [(23, True, 10), (6, True, 10), (8, True, 100), (23, False, 100)])
def test_quiet_hours_run_across_midnight_and_need_a_trusted_clock(monkeypatch, hour, trusted, most):
    monkeypatch.setattr(choices.time, "localtime", lambda: choices.time.struct_time((2026, 1, 1, hour, 0, 0, 0, 1, 0)))
    monkeypatch.setattr(choices, "clock_is_trusted", lambda: trusted)
    assert choices.ceiling(defaults().sound._replace(quiet_from=22 * 60, quiet_until=8 * 60, quiet_volume=10)) == most


def test_guests_cannot_quit_or_shut_down_unless_the_owner_allows_it():
    locked, free = Harness(), Harness(settings=with_keys("owner", guests_may_quit=True, guests_may_shut_down=True))
    for harness in (locked, free):
        harness.tap("menu")
    assert [(harness.has("quit"), harness.has("shut-down")) for harness in (locked, free)] == [
        (False, False),
        (True, True),
    ]
    free.tap("quit", "yes")
    assert free.host.quitting
