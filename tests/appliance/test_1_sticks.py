"""A boot aside, which leaves the disk as it was: sticks as people have them, on an installed box."""

import pytest

from kiosk import config
from kiosk.inputs import Action, Phase
from kiosk.ui.shell import LONG_PRESS
from tests.appliance.guest_box import PINS, GuestBox
from tests.appliance.sticks import SticksScenario


@pytest.fixture(scope="module")
def box(power_on):
    vm = power_on("-snapshot", "-device", "bochs-display,xres=800,yres=480")
    yield GuestBox(vm)
    vm.cut_power()


@pytest.fixture(scope="module")
def owners_menu(box):
    box.configure(display={"driver": "framebuffer"})  # Software OpenGL is slow.
    box.restart()
    for device in ("Touch", "Buttons"):
        box.wait_for_device(device)
    twin = box.twin(owner=config.defaults().owner._replace(pin="1234"))
    box.vm.run(f"sim-gpio hold {PINS.menu}")
    twin.key(Action.MENU, Phase.DOWN)
    twin.wait(LONG_PRESS)
    box.wait_until_like(twin)
    box.vm.run(f"sim-gpio release {PINS.menu}")
    box.follow(twin, "digit-1", "digit-2", "digit-3", "digit-4", "enter")
    return twin


class TestOnAnInstalledBox(SticksScenario):
    pass
