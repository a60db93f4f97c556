"""Third boot: after the power cut, on a 16-bit framebuffer, with no sound card, GPIO chip or backlight."""

import pytest

from tests.appliance.guest_box import CONFIG, GuestBox
from tests.appliance.image import INSTALL


@pytest.fixture(scope="module")
def box(power_on):
    vm = power_on("-device", "cirrus-vga", kernel_arguments="video=800x480 sim.bare")
    yield GuestBox(vm)
    vm.cut_power()


def test_the_cut_was_real_and_the_game_and_results_are_whole(box, remembered):
    assert box.vm.attempt("cat /root/unsynced")[1] == b""
    assert box.match() == remembered.match
    assert remembered.match.id in box.vm.run("updown games --current --json")
    assert box.vm.run("updown games --json") == remembered.results


def test_a_16_bit_framebuffer_shows_the_first_screen(box, report):
    box.shows_first_screen("framebuffer-16")
    box.wait_for_device("Screen", "framebuffer, 16 bpp")
    report(f"{box.boot_figures()} (Framebuffer, after kmsdrm has failed.)")


def test_without_sound_or_buttons_the_same_game_is_played_on(box, remembered):
    box.wait_for_device("Sound", "no sound card")
    box.wait_for_device("Buttons", "no GPIO chip")
    box.play_a_deal_by_touch()
    assert box.match().id == remembered.match.id
    assert (box.log().count("no sound card"), box.log().count("no GPIO chip")) == (1, 1)


def test_a_usb_speaker_is_taken_up_lost_and_taken_back(box):
    for _ in range(2):
        box.vm.qmp("device_add", driver="usb-audio", audiodev="speaker", id="speaker")
        box.wait_for_device("Sound")
        box.vm.qmp("device_del", id="speaker")
        box.wait_for_device("Sound", "no sound card")


def test_a_gpio_chip_is_taken_up_lost_and_taken_back(box):
    box.vm.run("sim-gpio create")
    box.wait_for_device("Buttons")
    box.vm.run("sim-gpio remove")
    box.wait_for_device("Buttons", "no GPIO chip")
    box.vm.run("sim-gpio create")
    box.wait_for_device("Buttons")
    revision = box.match().game.revision
    box.press_ok_until("a move", lambda: box.match().game.revision > revision + 2)


def test_a_touchscreen_is_lost_and_taken_back(box):
    box.vm.run("systemctl stop sim-hardware")
    box.wait_for_device("Touch", "no touchscreen")
    box.vm.run("systemctl start sim-hardware")
    box.wait_for_device("Touch")
    box.changes(lambda: box.tap(box.twin(), "language"))
    assert box.service("NRestarts") == "0"


def test_sigterm_ends_the_program_cleanly(box):
    match = box.match()
    box.vm.run("systemctl stop updown")
    assert (box.service("Result"), box.service("ExecMainStatus")) == ("success", "0")
    assert box.match().game.revision >= match.game.revision
    assert "Traceback" not in box.log()
    assert len(box.log().splitlines()) < 60, "something is logged in a loop"


def test_without_its_scores_partition_the_game_starts_says_so_and_hides_nothing_under_the_mount_point(box):
    box.vm.run("mv /var/lib/updown /var/lib/kept && install -d -m 555 /var/lib/updown")
    box.vm.put("/etc/fstab", "LABEL=scores /var/lib/updown ext4 noatime,nofail,x-systemd.device-timeout=5 0 2\n")
    box.vm.run("systemctl daemon-reload && systemctl start --no-block var-lib-updown.mount && systemctl start updown")
    box.wait_for("the warning", lambda: "cannot save in /var/lib/updown" in box.log())
    box.vm.run("systemctl stop updown")
    assert box.vm.run("ls -A /var/lib/updown") == ""
    box.vm.run("mv -T /var/lib/kept /var/lib/updown && : > /etc/fstab && systemctl daemon-reload")


def test_uninstalling_leaves_only_the_scores_and_the_settings(box):
    match = box.match()
    box.vm.run(f"{INSTALL} --uninstall")
    assert box.vm.run("cat /boot/firmware/cmdline.txt") == "console=tty1 root=/dev/vda"
    left = box.vm.run(r"find /opt /usr/local/bin /etc -path '*updown*' \( -type f -o -type l \) ! -name pi.conf")
    assert (left, box.match()) == (CONFIG, match)
    box.wait_for("the login prompt", lambda: "login:" in box.vm.run("cat /dev/vcs1"))
