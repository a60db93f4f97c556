"""A card as Imager wrote it: the first boot, a whole game, the power button, and the next morning."""

import re
from datetime import timedelta
from types import SimpleNamespace

import pytest

from tests.appliance.guest_box import AS_THE_GAME
from tests.appliance.vm import SOUND_CARD
from tests.image.cards import PIN
from tools.image import disk

NO_BATTERY = ("-rtc", "base=1980-01-01")  # As on a Pi. QEMU's own clock would tell the box the date.


@pytest.fixture(scope="module")
def day(fresh_card):
    return SimpleNamespace(root=fresh_card.digest(fresh_card.root), boot=fresh_card.digest(fresh_card.boot))


def test_it_boots_into_the_welcome_with_no_network_and_goes_on_once_it_has_a_pin(fresh_card, day):
    box = fresh_card.switch_on(*NO_BATTERY, *SOUND_CARD).wait_for_the_game()
    twin = box.shows_the_welcome("welcome")
    box.plug_in_a_touchscreen()
    box.follow(twin, "choose")
    box.type_digits(twin, PIN)
    box.type_digits(twin, PIN)
    box.follow(twin, "leave")
    box.shows_first_screen("first-boot")
    box.wait_for_device("Screen", "kmsdrm")
    box.wait_for_the_system()
    assert box.service("NRestarts") == "0"
    assert box.vm.run("systemctl --failed --no-legend") == ""


def test_nothing_of_the_bases_own_first_boot_has_run(fresh_card):
    assert fresh_card.box.vm.run("find /run -maxdepth 1 -name 'first-boot-*' -o -name 'cloud-init*' -type f") == ""
    units = fresh_card.box.vm.run("systemctl list-units --no-legend --state=active,activating,failed")
    assert not re.findall(r"cloud-\S+|\S*getty\S*|cron\S*|\S+\.timer|\S*ssh\S*", units)
    assert fresh_card.box.succeeds("test -f /boot/firmware/user-data")
    assert "resize" not in fresh_card.box.vm.run("cat /proc/cmdline").split()


def test_the_data_partition_has_grown_to_fill_the_card(fresh_card, report):
    boot, root, data = disk.read_table(fresh_card.file).partitions
    assert (boot, root, data.end) == (fresh_card.boot, fresh_card.root, fresh_card.file.stat().st_size)
    source, size = fresh_card.box.vm.run("findmnt -nb -o SOURCE,SIZE /var/lib/updown").split()
    assert source.startswith("/dev/vda3")
    assert int(size) > 0.95 * data.size
    report(f"The data partition grew from {fresh_card.data.size >> 20} to {data.size >> 20} MiB.")


def test_there_is_no_way_in(fresh_card):
    run = fresh_card.box.vm.run
    assert run("ss -Hltun") == ""
    assert {row.split(":")[1][0] for row in run("cat /etc/shadow").splitlines()} <= {"*", "!"}
    assert run("find / /data -xdev -name 'ssh_host_*' -o -name authorized_keys -o -name secret_key") == ""


def test_the_game_can_write_its_scores_and_no_code(fresh_card):
    box = fresh_card.box
    box.vm.run(f"{AS_THE_GAME} sh -c 'touch /var/lib/updown/x && rm /var/lib/updown/x'")
    for folder in ("/opt/updown/current", "/data/versions", "/run/updown-card", "/boot/firmware/updown"):
        assert box.succeeds(f"{AS_THE_GAME} test -d {folder}")
        assert not box.succeeds(f"{AS_THE_GAME} touch {folder}/x")


def test_the_game_may_shut_the_box_down(fresh_card):
    logind = "org.freedesktop.login1 /org/freedesktop/login1 org.freedesktop.login1.Manager"
    assert fresh_card.box.vm.run(f"{AS_THE_GAME} busctl call {logind} CanPowerOff") == 's "yes"'


def test_the_game_can_open_a_phones_photo(fresh_card):
    fresh_card.box.opens_a_phones_photo()


def levels_of(box, sound_card):
    """Each level in dB, with its switch, after udev has announced the cards again, as it does during a boot."""
    box.vm.run("udevadm trigger --settle --action=add --subsystem-match=sound")
    levels = re.findall(r"\[(\S+)dB\] \[(\w+)\]", box.vm.run(f"amixer --card {sound_card}"))
    return {(round(float(level), 1), switch) for level, switch in levels}  # A card takes the nearest step that it has.


def test_a_sound_card_and_a_late_usb_speaker_are_at_0_db_and_stay_there(fresh_card):
    box = fresh_card.box
    box.wait_for_device("Sound", "card Intel")
    assert levels_of(box, "Intel") == {(0, "on")}
    box.vm.qmp("device_add", driver="usb-audio", audiodev="speaker", id="speaker")
    box.wait_for_device("Sound", "card Audio")
    assert levels_of(box, "Audio") == {(0, "on")}


def test_the_game_may_set_the_clock_while_the_networks_time_is_awaited(fresh_card):
    box = fresh_card.box
    box.wait_until("systemctl -q is-active systemd-timesyncd")
    box.sets_its_clocks(2_000_000_000)
    box.sets_its_clocks(1_900_000_000)
    assert box.service("NRestarts") == "0"


def test_the_power_button_shuts_it_down(fresh_card, day):
    day.machine_id = fresh_card.box.vm.run("cat /etc/machine-id")
    fresh_card.box.vm.qmp("system_powerdown")
    assert fresh_card.box.vm.qemu.wait(300) == 0
    assert fresh_card.digest(fresh_card.boot) == day.boot
    assert day.machine_id.encode() not in fresh_card.read(fresh_card.data.start, fresh_card.data.size)


def test_settings_from_notepad_count_at_the_next_boot(fresh_card, day):
    fresh_card.configure(time_zone="Asia/Tokyo")
    day.boot = fresh_card.digest(fresh_card.boot)
    box = fresh_card.switch_on().wait_for_the_game()
    box.wait_for_device("Screen", "framebuffer")
    assert box.vm.run("cat /etc/machine-id") not in ("", day.machine_id)


def test_a_whole_game_is_played_and_dated_in_the_owners_time_zone(fresh_card):
    box = fresh_card.box
    box.plug_in_a_touchscreen()
    box.play_a_deal_by_touch()
    [(_, when)] = box.press_enter_until("the game's end", box.games, presses=10, pause=0.4)
    assert when.utcoffset() == timedelta(hours=9)


def test_the_owner_sets_the_clock_on_the_screen(fresh_card):
    box = fresh_card.box
    box.restart()
    twin = box.open_the_owners_menu()
    box.follow(twin, "clock", "year-later")
    box.type_digits(twin, "0900")
    box.wait_until("test -e /run/updown-clock/set")
    assert box.vm.run("TZ=Asia/Tokyo date +%H") == "09"
    box.wait_until("[ $(date -u +%Y) = $(cut -b -4 /sys/class/rtc/rtc0/date) ]")
    box.vm.screenshot("clock-set")


def test_after_the_day_the_root_and_the_boot_partition_have_the_same_bytes(fresh_card, day):
    fresh_card.box.vm.run("sync")
    fresh_card.pull_the_plug()
    assert (fresh_card.digest(fresh_card.root), fresh_card.digest(fresh_card.boot)) == (day.root, day.boot)


def test_erasing_everything_leaves_no_secret_on_the_boot_partition(fresh_card):
    fresh_card.configure(wifi={"password": "hunter2hunter2"})
    fresh_card.write("updown/pictures/notes.txt", "hunter2hunter2")
    box = fresh_card.switch_on().wait_for_the_game()
    box.wait_for_the_system()
    box.plug_in_a_touchscreen()
    box.follow(box.open_the_owners_menu(), "records", "erase-all", "erase", "yes")
    box.wait_for("the games go", lambda: not box.games())
    box.wait_until("! grep -rqs -e hunter2 -e sha256 /boot/firmware/updown /data/scores")
    assert "ro" in box.vm.run("findmnt -n -o OPTIONS /boot/firmware").split(",")
    assert "framebuffer" in box.vm.run("cat /boot/firmware/updown/config.yaml").partition("driver:")[2][:16]
    box = fresh_card.switch_on(*NO_BATTERY).wait_for_the_game()
    box.shows_the_welcome("erased")
