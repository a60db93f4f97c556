"""First boot: plain Debian is made a box. The panel is upright, like Touch Display 2."""

import time

import pytest

from kiosk import config
from kiosk.inputs import Action
from tests.appliance.guest_box import CONFIG, GuestBox
from tests.appliance.image import INSTALL, parcel

POWER_PIN = 3


@pytest.fixture(scope="module")
def box(power_on):
    vm = power_on("-device", "bochs-display,xres=720,yres=1280")
    try:
        vm.run("tar -x -C /root && /root/guest/prepare.sh", parcel(vm.work))
        yield GuestBox(vm, (1280, 720))
    finally:
        vm.cut_power()


def test_a_dry_run_says_what_it_would_do_and_does_nothing(box):
    said = box.vm.run(f"touch /run/before; {INSTALL} --dry-run")
    assert "write /etc/systemd/system/updown.service" in said
    assert box.vm.run("find /etc /opt /usr/local /var/lib -newer /run/before") == ""


def test_it_installs_offline_on_plain_debian_with_apts_pygame(box):
    assert "not Raspberry Pi OS: skipping" in box.vm.run(f"{INSTALL} --no-start")
    assert "rotation: 0" in box.vm.run(f"cat {CONFIG}")
    assert box.vm.run("find /opt/updown/ -name 'pygame*'") == ""
    assert box.vm.run("find /opt/updown/ -name 'app.cpython-*.pyc'")


def test_games_are_recorded_by_root_for_the_later_boots(box, remembered):
    box.vm.run("updown simulate --games 1 --rule short --levels novice,novice,novice --data-dir /var/lib/updown")
    remembered.results = box.vm.run("updown games --json")
    assert '"totals"' in remembered.results


def test_an_upright_32_bit_framebuffer_shows_the_first_screen_in_landscape(box):
    owner = {"guests_may_shut_down": True}
    box.configure(display={"driver": "framebuffer"}, buttons={"power": POWER_PIN}, owner=owner)
    box.rotation = 90
    box.vm.run("systemctl start sim-hardware updown")
    box.shows_first_screen("framebuffer-32-upright")
    box.wait_for_device("Screen", "720×1280 through framebuffer, 32 bpp")


def test_the_game_can_open_a_phones_photo_and_set_the_clock(box):
    box.opens_a_phones_photo()
    box.sets_its_clocks(round(time.time()) - 3600)


def test_the_power_button_and_a_tap_shut_the_box_down_through_polkit(box):
    box.wait_for_device("Buttons")
    twin = box.twin(owner=config.defaults().owner._replace(guests_may_shut_down=True))
    # For the next boot; the running game has read its own.
    box.configure()
    box.rotation = 90
    box.vm.press(POWER_PIN)
    twin.press(Action.POWER)
    box.wait_until_like(twin)
    box.tap(twin, "yes")
    assert box.vm.qemu.wait(300) == 0
    assert "Power down" in (box.vm.work / "serial.log").read_text(errors="replace")
