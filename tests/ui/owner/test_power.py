from concurrent.futures import Future

import pytest

from kiosk.gallery.scenes_owner import type_pin
from kiosk.inputs import Action
from kiosk.storage import Store
from kiosk.ui.owner.power import SAVING_TIME
from tests.ui.owner.visiting import PIN, box, in_the_menu, showing, texts


class SlowCard(Store):
    synced = False

    def flush(self, timeout=None):
        assert timeout == 0
        return self.synced


def test_the_power_button_asks_for_the_pin_and_opens_nothing_else():
    harness = box(pin=PIN)
    harness.press(Action.POWER, Action.POWER)
    type_pin(harness, PIN)
    harness.press(Action.POWER, Action.OK)
    assert (showing(harness), harness.machine.powered) == ("HomeScreen", [])
    harness.press(Action.POWER)
    type_pin(harness, PIN)
    harness.tap("yes")
    assert harness.machine.powered == ["power-off"]


def test_guests_who_may_shut_down_only_confirm():
    harness = box(pin=PIN, guests_may_shut_down=True)
    harness.press(Action.POWER)
    assert not harness.machine.powered
    harness.tap("yes")
    assert harness.machine.powered == ["power-off"]


@pytest.mark.parametrize(("entry", "asked"), [("restart", "reboot"), ("shut-down", "power-off")])
def test_the_system_is_asked_once_and_only_when_everything_is_saved(entry, asked):
    harness = in_the_menu(SlowCard(None))
    harness.tap(entry, "yes")
    harness.wait(10)
    assert not harness.machine.powered and harness.host.wakes_at < harness.host.now + 1
    harness.store.synced = True
    harness.wait(0.2)
    harness.wait(0.2)
    assert harness.machine.powered == [asked]


def test_a_card_that_never_finishes_leaves_the_choice_to_the_owner():
    harness = in_the_menu(SlowCard(None))
    harness.tap("shut-down", "yes")
    harness.wait(SAVING_TIME)
    assert "Not everything is saved" in texts(harness) and not harness.machine.powered
    harness.tap("yes")
    assert harness.machine.powered == ["power-off"]


def test_a_refusal_is_shown():
    harness = in_the_menu()
    refusal = Future()
    refusal.set_exception(OSError("Access denied"))
    harness.machine.request_power = lambda what: refusal
    harness.tap("restart", "yes")
    assert "Access denied" in texts(harness)
