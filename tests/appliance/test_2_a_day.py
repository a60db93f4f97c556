"""Second boot: the box comes up by itself with every device, has a hard day, and the plug is pulled."""

import json
import subprocess
import wave
from functools import partial

import numpy
import pytest

from kiosk import config
from kiosk.inputs import Action, Phase
from kiosk.resources import resource
from kiosk.ui.shell import LONG_PRESS
from tests.appliance.guest_box import AS_THE_GAME, CONFIG, NEVER_IDLE, PINS, GuestBox
from tests.appliance.image import INSTALL
from tests.appliance.vm import SOUND_CARD

PANEL = ("-device", "bochs-display,xres=800,yres=480")
UPSIDE_DOWN = {"driver": "framebuffer", "rotation": 180}
BACKLIGHT = "cat /sys/class/backlight/10-0045/brightness"


@pytest.fixture(scope="module")
def box(power_on):
    vm = power_on(*PANEL, *SOUND_CARD)
    yield GuestBox(vm)
    vm.cut_power()


def test_it_boots_into_the_first_screen_by_kmsdrm(box, report):
    box.shows_first_screen("kmsdrm")
    box.wait_for_device("Screen", "kmsdrm")
    assert box.service("NRestarts") == "0"
    assert box.vm.attempt("systemctl is-active getty@tty1")[0] != 0
    waits_for = box.service("After")
    assert "local-fs.target" in waits_for
    assert not any(target in waits_for for target in ("network", "sysinit.target", "basic.target"))
    report(box.boot_figures())


def test_the_doctor_finds_all_well_for_any_user(box, report):
    for device in ("Touch", "Buttons", "Sound", "Backlight"):
        box.wait_for_device(device)
    verdict = json.loads(box.vm.run("setpriv --reuid nobody --regid nogroup --clear-groups updown doctor --json"))
    assert verdict["ok"]
    report(box.vm.run("systemd-analyze security updown | tail -n 1"))


def test_the_game_can_write_only_its_state_and_has_no_privilege(box):
    assert box.vm.run(f"{AS_THE_GAME} touch /var/lib/updown/x && rm /var/lib/updown/x") == ""
    assert box.vm.run("find /var/lib/updown ! -user updown") == ""
    assert b"Read-only" in box.vm.attempt(f"install -d -m 777 /srv/open; {AS_THE_GAME} touch /srv/open/x")[2]
    status = box.vm.run(f"cat /proc/{box.service('MainPID')}/status")
    assert "CapBnd:\t0000000000000000" in status
    assert "Seccomp:\t2" in status


def recording(box):
    """The left channel of all that the sound card has played. The header has no length while QEMU runs."""
    data = (box.vm.work / "sound.wav").read_bytes()[44:]
    return numpy.frombuffer(data[: len(data) // 4 * 4], "<i2")[::2].astype(float)


def likeness(heard, path):
    """How well the loudest 20 ms of a cue match some stretch of what was heard, from 0 to 1."""
    with wave.open(str(path)) as file:
        cue = numpy.frombuffer(file.readframes(file.getnframes()), "<i2").astype(float)
    piece = cue[max(0, abs(cue).argmax() - 200) :][:882]
    energy = numpy.convolve(heard**2, numpy.ones(len(piece)), "valid")
    return (numpy.correlate(heard, piece) / numpy.sqrt((energy + 1e4) * (piece @ piece))).max()


def cues_heard(box):
    heard = recording(box)
    heard = heard[numpy.convolve(heard != 0, numpy.ones(50), "same") > 0]  # Without the long silences.
    cues = resource("assets/sounds").glob("*.wav")
    return {path.stem for path in cues if len(heard) > 4410 and likeness(heard, path) > 0.99}


def test_the_games_own_cue_comes_out_of_the_sound_card(box):
    """Switching the sound on plays one cue alone. In a deal at this pace they all lie on top of one another."""
    assert not recording(box).any()
    twin = box.twin()
    box.follow(twin, "menu")

    def switch_off_and_on():  # Again if need be: an emulated card may stutter.
        box.follow(twin, "mute", "mute")
        box.still_picture()
        return cues_heard(box)

    box.wait_for("a cue in the recording", switch_off_and_on)
    assert cues_heard(box) == {"bid"}
    box.follow(twin, "resume")


def test_taps_play_a_deal_with_sound(box):
    box.still_picture()
    before = numpy.count_nonzero(recording(box))
    box.play_a_deal_by_touch()
    box.vm.screenshot("deal-by-touch")
    assert numpy.count_nonzero(recording(box)) > before + 44100


def test_a_killed_program_comes_back_here_with_a_turned_picture(box):
    box.configure(display=UPSIDE_DOWN)
    box.vm.run("systemctl kill --kill-whom=main --signal=KILL updown")
    box.shows_first_screen("framebuffer-32-turned")
    box.wait_for_device("Screen", "800×480 through framebuffer, 32 bpp, turned by 180")
    assert box.service("NRestarts") == "1"


def test_presses_on_gpio_lines_move_about_and_play_a_deal(box):
    box.wait_for_device("Buttons")
    twin, done = box.twin(), box.deals_done()
    box.vm.press(PINS.menu)
    twin.press(Action.MENU)
    box.wait_until_like(twin)
    for pin in (PINS.right, PINS.left):  # A slow guest may hold them long enough to repeat.
        box.changes(partial(box.vm.press, pin, 0.1))
    box.vm.press(PINS.back)
    twin.press(Action.BACK)
    box.wait_until_like(twin)
    box.press_ok_until("a deal played by buttons", lambda: box.deals_done() > done)


def test_a_hung_program_comes_back(box):
    box.vm.run("systemctl kill --kill-whom=main --signal=STOP updown")
    box.wait_until_like(box.twin())
    assert "Watchdog timeout" in box.log()
    assert box.service("NRestarts") == "2"


def test_turned_taps_make_a_backup_on_a_usb_stick(box, remembered):
    stick = box.vm.work / "stick.img"
    subprocess.run(["qemu-img", "create", "-q", stick, "16M"], check=True)
    box.vm.qmp("blockdev-add", driver="file", filename=str(stick), node_name="stick")
    box.vm.qmp("device_add", driver="usb-storage", drive="stick", id="stick")
    box.vm.run("udevadm wait /dev/sda && mkfs.vfat -I /dev/sda && udevadm trigger -w --action=add /dev/sda")
    twin = box.twin(owner=config.defaults().owner._replace(pin="1234"))
    twin.machine.stick = box.vm.work
    box.wait_for_device("Buttons")  # One that is held before they are read counts as jammed.
    box.vm.run(f"sim-gpio hold {PINS.menu}")
    twin.key(Action.MENU, Phase.DOWN)
    twin.wait(LONG_PRESS)
    box.wait_until_like(twin)
    box.vm.run(f"sim-gpio release {PINS.menu}")
    box.follow(twin, "digit-1", "digit-2", "digit-3", "digit-4", "enter", "usb", "stick")
    twin.wait(1)
    box.wait_until_like(twin)
    box.tap(twin, "back-up")
    box.wait_for("a backup", lambda: box.vm.attempt("ls /run/media/updown/sda/*.backup")[0] == 0)
    box.still_picture()
    box.vm.screenshot("backup")
    box.vm.qmp("device_del", id="stick")  # Pulled out, with no unmounting.
    box.wait_for("the stick go", lambda: box.vm.attempt("test -e /dev/sda")[0] != 0)
    box.vm.qmp("device_add", driver="usb-storage", drive="stick", id="stick")
    box.wait_for("the stick return", lambda: box.vm.attempt("cp /run/media/updown/*/*.backup /tmp/copy")[0] == 0)
    restored = box.vm.run("updown restore /tmp/copy --data-dir /tmp/new >&2 && updown games --json --data-dir /tmp/new")
    assert restored == remembered.results


def test_the_installer_run_again_on_a_pi_keeps_scores_and_settings(box, remembered):
    idle = NEVER_IDLE | {"dim": "5 s", "dark": "15 s"}
    box.configure(display={"driver": "framebuffer"}, phones={"enabled": True, "address": "127.0.0.1"}, idle=idle)
    box.vm.put("/boot/firmware/cmdline.txt", "console=tty1 root=/dev/vda\n")
    box.vm.put("/boot/firmware/config.txt", "dtoverlay=vc4-kms-v3d\n")
    settings, match = box.vm.run(f"cat {CONFIG}"), box.match()
    box.vm.run(f"{INSTALL} --phones")
    assert (box.vm.run(f"cat {CONFIG}"), box.match()) == (settings, match)
    assert box.vm.run("updown games --json") == remembered.results
    assert "logo.nologo" in box.vm.run("cat /boot/firmware/cmdline.txt")
    assert len(box.vm.run("ls -d /opt/updown/release-*").split()) == 1


def test_the_drop_in_lets_the_guests_own_loopback_reach_the_page(box):
    fetch = r"""bash -c 'exec 3<>/dev/tcp/127.0.0.1/8080; printf "GET / HTTP/1.0\r\nHost: 127.0.0.1:8080\r\n\r\n" >&3
                         head -n 1 <&3'"""
    box.wait_for("the phones' page", lambda: b" 200 " in box.vm.attempt(fetch)[1])


def test_the_backlight_goes_dark_and_the_waking_tap_does_nothing_else(box):
    box.wait_for("the dark", lambda: box.vm.run(BACKLIGHT) == "0")
    twin = box.twin()
    box.tap(twin, "leaderboard")
    box.wait_for("the light", lambda: int(box.vm.run(BACKLIGHT)) > 0)
    box.wait_for("the dimming", lambda: 0 < int(box.vm.run(BACKLIGHT)) < 255)
    box.wait_until_like(twin)


def test_a_broken_config_on_the_boot_partition_still_gives_a_game_here_without_egl(box):
    broken = f"pace: instant\nidle: {json.dumps(NEVER_IDLE)}\nowner:\n  pin: 1234\nsound:\n  volume: loud\n"
    box.vm.put("/boot/firmware/updown/config.yaml", broken)
    box.vm.run("mkdir /root/egl && mv /usr/lib/x86_64-linux-gnu/libEGL* /root/egl")
    box.restart()
    assert "sound.volume" in box.log()
    assert "libegl1" in box.log()
    box.wait_for_device("Screen", "framebuffer")
    box.wait_for_device("Buttons")
    box.vm.screenshot("broken-config")
    revision = box.match().game.revision
    box.press_ok_until("a move", lambda: box.match().game.revision > revision + 3)


def test_the_plug_is_pulled_in_mid_game(box, remembered):
    assert box.service("NRestarts") == "0"
    assert "underrun" not in box.log()
    box.vm.run("rm /boot/firmware/updown/config.yaml")
    box.configure()
    box.vm.run("sync")
    # Moves made after that sync are on the disk only if the game itself has seen to it.
    revision = box.match().game.revision

    def awaits_the_guest():
        remembered.match = match = box.match()
        game = match.game  # With a single legal move, the box might yet make it by itself.
        return game.revision > revision and game.turn in match.people and len(game.view(game.turn).legal_moves) > 1

    box.press_ok_until("a move, and the guest's turn again", awaits_the_guest)
    box.vm.run("echo lost > /root/unsynced")
    box.vm.cut_power()
