import pygame
import pytest
from pygame import FINGERDOWN, FINGERUP, MOUSEBUTTONDOWN, MOUSEBUTTONUP, MOUSEMOTION

from kiosk.hardware.events import Sleeper
from kiosk.inputs import Phase
from tests.hardware.helpers import finding, post_finger


def post_mouse(kind, **more):
    pygame.event.post(pygame.event.Event(kind, pos=(200, 100), **more))


def phases(box):
    return [touch.phase for touch in box.wait(0)]


@pytest.mark.parametrize("mouse_first", [True, False])
def test_a_tap_that_also_arrives_as_a_mouse_counts_once(start, mouse_first):
    box = start()
    for finger, mouse in ((FINGERDOWN, MOUSEBUTTONDOWN), (FINGERUP, MOUSEBUTTONUP)):
        if not mouse_first:
            post_finger(finger, 200, 100)
        post_mouse(mouse, button=1, touch=True)
        if mouse_first:
            post_finger(finger, 200, 100)
    post_mouse(MOUSEBUTTONDOWN, button=1, touch=True)
    assert phases(box) == [Phase.DOWN, Phase.UP]


def test_the_mouse_is_a_finger_while_its_left_button_is_down(start):
    box = start()
    post_mouse(MOUSEMOTION)
    post_mouse(MOUSEBUTTONDOWN, button=3)
    assert phases(box) == []
    post_mouse(MOUSEBUTTONDOWN, button=1)
    post_mouse(MOUSEMOTION)
    post_mouse(MOUSEBUTTONUP, button=1)
    post_mouse(MOUSEMOTION)
    assert phases(box) == [Phase.DOWN, Phase.MOVE, Phase.UP]


@pytest.mark.parametrize(
    "place", [(799, 479), (798, 478), (499, -3616), (0, 0), (499, 0), (5000, 100), (float("nan"), 100)]
)
def test_phantom_taps_never_reach_a_screen_nor_disturb_a_real_finger(start, pi, place):
    box = start()
    post_finger(FINGERDOWN, 300, 300, finger=9)
    assert phases(box) == [Phase.DOWN]
    for _ in range(20):
        pi.now += 0.5
        post_finger(FINGERDOWN, *place)
        post_finger(FINGERUP, *place)
        assert phases(box) == []
    post_finger(FINGERUP, 300, 300, finger=9)
    assert phases(box) == [Phase.UP]


def test_a_finger_lifted_off_the_panel_presses_nothing(start):
    box = start()
    post_finger(FINGERDOWN, 300, 300)
    post_finger(FINGERUP, 499, -3616)
    assert phases(box) == [Phase.DOWN, Phase.CANCEL]


def test_two_contacts_are_told_apart(start):
    box = start()
    post_finger(FINGERDOWN, 100, 100, finger=1)
    post_finger(FINGERDOWN, 600, 300, finger=2)
    post_finger(FINGERUP, 100, 100, finger=1)
    first, second, lifted = box.wait(0)
    assert first.contact == lifted.contact != second.contact


def test_a_finger_whose_lift_was_lost_is_cancelled_when_it_lands_again(start):
    box = start()
    post_finger(FINGERDOWN, 100, 100)
    box.wait(0)
    post_finger(FINGERDOWN, 600, 300)
    post_finger(FINGERUP, 600, 300)
    assert phases(box) == [Phase.CANCEL, Phase.DOWN, Phase.UP]


def test_a_finger_that_says_nothing_for_a_minute_is_let_go(start, pi):
    box = start()
    post_finger(FINGERDOWN, 100, 100)
    box.wait(0)
    pi.now += 61
    assert phases(box) == [Phase.CANCEL]


def test_a_touchscreen_that_vanishes_lets_go_and_is_taken_back(start, pi, caplog):
    box = start()
    post_finger(FINGERDOWN, 100, 100)
    box.wait(0)
    pi.unplug_touch()
    assert phases(box) == [Phase.CANCEL]
    pi.run_for(20)
    assert "ribbon cable" in finding(box, "Touch").cure
    assert caplog.text.count("no touchscreen") == 1
    pi.plug_touch()
    pi.run_for(3)
    post_finger(FINGERDOWN, 100, 100)
    assert phases(box) == [Phase.DOWN]
    assert finding(box, "Touch").ok


def test_a_touch_ends_the_sleep_and_is_read_so_that_the_next_sleep_is_sound(pi):
    sleeper = Sleeper(pi.machine)
    sleeper.watch_devices()
    pi.touch_device.write(b"event")
    sleeper.sleep(60)
    pi.touch_device.write(b"next")
    assert pi.touch_device.read(100) == b"next"
    sleeper.close()
    sleeper.wake()  # A thread that finishes late must not write to a closed file.


def test_touch_display_2_is_found_and_the_cure_suits_either_controller(start, pi):
    pi.write("sys/class/input/event3/device/name", "Goodix Capacitive TouchScreen\n")
    box = start()
    assert finding(box, "Touch").found == "Goodix Capacitive TouchScreen is in use."
    pi.unplug_touch()
    pi.run_for(3)
    assert "ribbon cable" in finding(box, "Touch").cure
    assert "ft5x06" not in finding(box, "Touch").cure
