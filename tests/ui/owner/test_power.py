from concurrent.futures import Future

import pytest

from kiosk.inputs import Action
from kiosk.storage import Store
from kiosk.ui.gallery.scenes_owner import type_pin
from kiosk.ui.owner.saving import SAVING_TIME
from tests.ui.owner.visiting import PIN, box, in_the_menu, showing, texts


class SlowCard(Store):
    synced = False

    def flush(self, timeout=None):
        assert timeout == 0
        return self.synced


def test_the_power_button_asks_for_the_pin_and_opens_nothing_else():
    studio = box(pin=PIN)
    studio.press(Action.POWER, Action.POWER)
    type_pin(studio, PIN)
    studio.press(Action.POWER, Action.OK)
    assert (showing(studio), studio.machine.powered) == ("Home", [])
    studio.press(Action.POWER)
    type_pin(studio, PIN)
    studio.tap("yes")
    assert studio.machine.powered == ["power-off"]


def test_guests_who_may_shut_down_only_confirm():
    studio = box(pin=PIN, guests_may_shut_down=True)
    studio.press(Action.POWER)
    assert not studio.machine.powered
    studio.tap("yes")
    assert studio.machine.powered == ["power-off"]


@pytest.mark.parametrize(("entry", "asked"), [("restart", "reboot"), ("shut-down", "power-off")])
def test_the_system_is_asked_once_and_only_when_everything_is_saved(entry, asked):
    studio = in_the_menu(SlowCard(None))
    studio.tap(entry, "yes")
    studio.wait(10)
    assert not studio.machine.powered and studio.stage.wakes_at < studio.stage.now + 1
    studio.store.synced = True
    studio.wait(0.2)
    studio.wait(0.2)
    assert studio.machine.powered == [asked]


def test_a_card_that_never_finishes_leaves_the_choice_to_the_owner():
    studio = in_the_menu(SlowCard(None))
    studio.tap("shut-down", "yes")
    studio.wait(SAVING_TIME)
    assert "Not everything is saved" in texts(studio) and not studio.machine.powered
    studio.tap("yes")
    assert studio.machine.powered == ["power-off"]


def test_a_refusal_is_shown():
    studio = in_the_menu()
    refusal = Future()
    refusal.set_exception(OSError("Access denied"))
    studio.machine.request_power = lambda what: refusal
    studio.tap("restart", "yes")
    assert "Access denied" in texts(studio)
