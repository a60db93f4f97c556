"""The box left alone."""

import pytest

from kiosk.config import defaults
from kiosk.inputs import Action, Phase
from kiosk.ui import volume
from kiosk.ui.gallery.scenes_table import following, position, sit
from kiosk.ui.gallery.studio import Studio
from kiosk.ui.idle import Rest


def leave_until(studio, rest):
    while studio.stage.idle.rest < rest:
        studio.wait(studio.stage.idle.wakes_at - studio.stage.now)


def with_keys(section, **keys):
    return defaults()._replace(**{section: getattr(defaults(), section)._replace(**keys)})


def test_the_stages_come_in_order_at_the_owners_times():
    studio = Studio(settings=with_keys("idle", ask=10, put_aside=20, attract=30, dim=40, dark=50))
    sit(studio, position(following))
    seen = []
    for rest in list(Rest)[1:]:
        leave_until(studio, rest)
        seen.append((studio.stage.now, type(studio.stage.top).__name__, studio.machine.brightness))
    assert seen == [
        (10, "StillPlaying", 100),
        (30, "Home", 100),
        (60, "Attract", 100),
        (100, "Attract", 30),
        (150, "Home", 0),
    ]
    assert studio.stage.wakes_at == float("inf")


def test_a_stage_that_is_switched_off_never_comes():
    studio = Studio(settings=with_keys("idle", put_aside=None, dark=None))
    table = sit(studio, position(following)).table
    studio.wait(10**6)
    assert (studio.stage.idle.rest, studio.store.current) == (Rest.DIM, table.match)
    studio.press(Action.OK)
    assert studio.stage.top.table is table


def test_a_game_left_alone_is_put_aside_and_the_next_guests_get_the_defaults():
    studio = Studio()
    match = sit(studio, position(following)).table.match
    studio.stage.choose("language", "ru")
    studio.stage.choose("deck", "large")
    leave_until(studio, Rest.PUT_ASIDE)
    choices = studio.stage.parts.choices
    assert (studio.store.current, studio.store.aside) == (None, (match,))
    assert (choices.language, choices.deck) == ("en", defaults().deck)


def test_a_game_that_was_only_opened_takes_no_room_on_the_shelf():
    studio = Studio()
    studio.tap("new-game", "start")
    leave_until(studio, Rest.PUT_ASIDE)
    assert (studio.store.current, studio.store.aside) == (None, ())


@pytest.mark.parametrize("rest", [Rest.ASK, Rest.ATTRACT, Rest.DIM, Rest.DARK])
@pytest.mark.parametrize("by_touch", [True, False])
def test_the_touch_or_press_that_wakes_the_box_does_nothing_else(rest, by_touch):
    studio = Studio()
    sit(studio, position(following))
    point = studio.centre_of("language")
    leave_until(studio, rest)
    if by_touch:
        studio.touch(Phase.DOWN, point)
        studio.touch(Phase.UP, point)
    else:
        studio.press(Action.MENU)
    assert type(studio.stage.top).__name__ == ("TableScreen" if rest is Rest.ASK else "Home")
    assert (studio.stage.parts.choices.language, studio.machine.brightness) == ("en", 100)


def test_the_attract_screen_plays_game_after_game_in_silence_and_records_nothing():
    studio = Studio(settings=with_keys("idle", dim=None, dark=None))
    leave_until(studio, Rest.ATTRACT)
    deals = []
    while len(deals) < 7:
        studio.wait(5)
        heading = studio.stage.page.words[0].text
        deals += [heading] * (deals[-1:] != [heading] and heading != "Up&Down")
    assert deals == [f"Deal {number} of 16" for number in (6, 7, 8, 9, 10, 11, 6)]
    assert (studio.machine.cues, studio.store.count, studio.store.current, dict(studio.store.preferences)) == (
        [],
        0,
        None,
        {},
    )


def test_guests_cannot_turn_the_volume_past_the_owners_ceiling():
    studio = Studio(settings=with_keys("sound", volume=90, max_volume=40))
    studio.tap("menu", "louder")
    assert studio.machine.volume == 40
    studio.tap("quieter")
    assert studio.machine.volume == 30
    studio.tap("mute")
    assert studio.machine.volume == 0


@pytest.mark.parametrize(("hour", "trusted", "most"), [(23, True, 10), (6, True, 10), (8, True, 100), (23, False, 100)])
def test_quiet_hours_run_across_midnight_and_need_a_trusted_clock(monkeypatch, hour, trusted, most):
    monkeypatch.setattr(volume.time, "localtime", lambda: volume.time.struct_time((2026, 1, 1, hour, 0, 0, 0, 1, 0)))
    monkeypatch.setattr(volume, "clock_is_trusted", lambda: trusted)
    assert volume.ceiling(defaults().sound._replace(quiet_from=22 * 60, quiet_until=8 * 60, quiet_volume=10)) == most


def test_guests_cannot_quit_or_shut_down_unless_the_owner_allows_it():
    locked, free = Studio(), Studio(settings=with_keys("owner", guests_may_quit=True, guests_may_shut_down=True))
    for studio in (locked, free):
        studio.tap("menu")
    assert [(studio.has("quit"), studio.has("shut-down")) for studio in (locked, free)] == [
        (False, False),
        (True, True),
    ]
    free.tap("quit", "yes")
    assert free.stage.quitting
