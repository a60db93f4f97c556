import pygame
import pytest

from kiosk.inputs import Action, Key, Phase
from tests.hardware.helpers import configured, finding

LEFT, RIGHT, OK = 5, 6, 12
OK_PRESSED = [Key(Action.OK, Phase.DOWN), Key(Action.OK, Phase.UP)]


def hold(pi, box, pins, seconds, step=0.01):
    """Has exactly these pins closed for a while, and returns what the box made of it."""
    pi.gpio.closed = set(pins)
    keys = []
    for _ in range(round(seconds / step)):
        pi.run_for(step)
        keys += box.wait(0)
    return keys


def press(pi, box, pin):
    return hold(pi, box, [pin], 0.1) + hold(pi, box, [], 0.1)


def test_every_configured_pin_gives_its_action(start, pi):
    config = configured(buttons={"left": 20, "seat1": 17, "seat2": 26, "seat3": 4, "seat4": 27, "power": 3})
    box = start(config)
    for action in Action:
        pin = getattr(config.buttons, action)
        assert press(pi, box, pin) == [Key(action, Phase.DOWN), Key(action, Phase.UP)]


@pytest.mark.parametrize("offset", range(0, 25, 3))
def test_a_press_of_35_ms_is_never_lost(start, pi, offset):
    box = start()
    pi.run_for(offset / 1000)
    assert hold(pi, box, [OK], 0.035) + hold(pi, box, [], 0.1) == OK_PRESSED


@pytest.mark.parametrize("bounce", [1, 2, 3, 5])
def test_bounce_at_both_ends_is_one_press(start, pi, bounce):
    box = start()
    press(pi, box, OK)
    chatter = [([OK], bounce), ([], bounce)] * 3
    levels = [*chatter, ([OK], 40), ([], 12), ([OK], 40), *chatter, ([], 100)]
    assert [key for pins, ms in levels for key in hold(pi, box, pins, ms / 1000, 0.001)] == OK_PRESSED


def test_a_spike_is_no_press(start, pi):
    box = start()
    for _ in range(20):
        assert hold(pi, box, [OK], 0.003, 0.001) + hold(pi, box, [], 0.03) == []


def test_only_left_and_right_repeat(start, pi):
    box = start()
    assert [key.phase for key in hold(pi, box, [RIGHT], 0.3)] == [Phase.DOWN]
    assert hold(pi, box, [RIGHT], 0.7) == [Key(Action.RIGHT, Phase.REPEAT)] * 5
    assert hold(pi, box, [], 1)[-1] == Key(Action.RIGHT, Phase.UP)
    assert hold(pi, box, [OK], 2) == [Key(Action.OK, Phase.DOWN)]


def test_a_stuck_button_is_given_up_and_the_others_work(start, pi):
    box = start()
    assert hold(pi, box, [LEFT], 11, 0.1)[-1] == Key(Action.LEFT, Phase.CANCEL)
    assert hold(pi, box, [LEFT, OK], 0.1) + hold(pi, box, [LEFT], 90, 1) == OK_PRESSED
    assert finding(box, "Buttons").found == "Always pressed: pin 5."
    assert hold(pi, box, [], 6, 1) == []
    assert finding(box, "Buttons").ok
    assert len(press(pi, box, LEFT)) == 2


def test_a_power_button_shorted_from_the_start_is_no_press(start, pi):
    pi.gpio.closed = {3}
    box = start(configured(buttons={"power": 3}))
    assert hold(pi, box, [3], 1) + hold(pi, box, [], 0.1) == []


def test_a_pin_held_by_another_program_costs_only_that_button(start, pi):
    pi.gpio.taken = {LEFT}
    box = start()
    assert press(pi, box, OK) == OK_PRESSED
    assert finding(box, "Buttons").found == "These pins cannot be used: 5."
    pi.gpio.taken = set()
    pi.run_for(6)
    assert len(press(pi, box, LEFT)) == 2


@pytest.mark.parametrize(
    "fault", [ModuleNotFoundError("No module named 'RPi'"), RuntimeError("not a Pi"), FileNotFoundError(".lgd-nfy0")]
)
def test_a_library_that_fails_at_import_is_logged_once_and_tried_again(start, pi, caplog, fault):
    pi.gpio.fault = fault
    box = start()
    pi.run_for(60)
    assert caplog.text.count("The pins cannot be read") == 1
    assert "python3-rpi-lgpio" in finding(box, "Buttons").cure
    pi.gpio.fault = None
    pi.run_for(6)
    assert press(pi, box, OK) == OK_PRESSED


def test_a_chip_that_vanishes_lets_go_of_a_held_button(start, pi):
    box = start()
    hold(pi, box, [OK], 0.1)
    pi.gpio.fault = OSError("No such device")
    assert hold(pi, box, [OK], 0.1) == [Key(Action.OK, Phase.CANCEL)]
    assert not finding(box, "Buttons").ok


def test_closing_gives_the_pins_back(start, pi):
    box = start()
    assert pi.gpio.claimed == {5, 6, 12, 13, 16}
    box.close()
    assert pi.gpio.claimed == set()


@pytest.mark.parametrize(
    ("key", "action"),
    [
        (pygame.K_LEFT, "left"),
        (pygame.K_DOWN, "right"),
        (pygame.K_RETURN, "ok"),
        (pygame.K_ESCAPE, "back"),
        (pygame.K_m, "menu"),
        (pygame.K_2, "seat2"),
    ],
)
def test_the_keyboard_acts_like_the_buttons(start, key, action):
    box = start()
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.event.Event(kind, key=key))
        pygame.event.post(pygame.event.Event(kind, key=pygame.K_q))
    assert box.wait(0) == [Key(Action(action), Phase.DOWN), Key(Action(action), Phase.UP)]
