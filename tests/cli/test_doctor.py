import json
import os

import pytest

from kiosk import i18n
from kiosk.app import App, assemble
from kiosk.cli import doctor, main
from kiosk.config import load
from kiosk.gallery.harness import played_game, sample_match
from kiosk.hardware.checkup import PURPOSES
from kiosk.hardware.machine import Machine
from kiosk.resources import resource
from kiosk.session.troubles import REPORT, troubles
from kiosk.ui.owner.checkup import checkup_lines
from tools.fake_pi import FakePi

STOCK_FIRMWARE = "display_auto_detect=1\ndtoverlay=vc4-kms-v3d\n"
PACKAGES = resource("systemd/packages.txt").read_text().split()


@pytest.fixture
def pi(tmp_path, monkeypatch):
    with FakePi(tmp_path) as pi:
        pi.write("boot/firmware/config.txt", STOCK_FIRMWARE)
        pi.write("config.yaml")
        (pi.root / "data").mkdir()
        pi.answer = "".join(f"installed {package}\n" for package in PACKAGES)
        monkeypatch.setattr(doctor, "Machine", lambda: pi.machine)
        yield pi


@pytest.fixture
def faults(pi, capsys):
    """Runs the command, and returns what it says of each device that is not well."""

    def faults():
        status = main(["doctor", "--json", "--config", f"{pi.root}/config.yaml", "--data-dir", f"{pi.root}/data"])
        report = json.loads(capsys.readouterr().out)
        assert {"screen", "touch", "buttons", "sound", "storage"} <= {check["device"] for check in report["checks"]}
        found = {check["device"]: f"{check['found']} {check['cure']}" for check in report["checks"] if not check["ok"]}
        assert (status, report["ok"]) == ((1, False) if found else (0, True))
        return found

    return faults


def install(pi):
    pi.write("etc/systemd/system/updown.service")
    pi.write("etc/systemd/system/multi-user.target.wants/updown.service")
    pi.write("etc/group", "".join(f"{name}:x:1:\n" for name in ("video", "render", "input", "audio", "gpio")))


def test_a_sound_pi_passes_and_is_left_as_it_was(pi, faults):
    assert faults() == {}
    assert (pi.gpio.claimed, pi.mixer.device) == (set(), None)
    assert pi.machine.read("sys/class/backlight/10-0045/brightness") == "3"
    assert not list((pi.root / "data").iterdir())


def test_a_mistyped_data_folder_is_a_fault_but_a_default_one_may_be_yet_to_come(pi, faults, capsys):
    (pi.root / "data").rmdir()
    assert "does not exist. Check --data-dir." in faults()["storage"]
    assert main(["doctor", "--config", f"{pi.root}/config.yaml"]) == 0
    assert "will be made" in capsys.readouterr().out


def test_each_missing_group_is_named(pi, faults, monkeypatch):
    monkeypatch.setattr(Machine, "may_write", lambda *_: False)
    pi.gpio.fault, pi.mixer.broken = RuntimeError("can not open gpiochip"), {"Headphones"}
    found = faults()
    for device, group in {"screen": "video", "touch": "input", "buttons": "gpio", "sound": "audio"}.items():
        assert f"group {group}" in found[device]


def test_a_missing_package_is_named(pi, faults):
    pi.answer = pi.answer.replace("installed libegl1", "config-files libegl1")
    assert "sudo apt install libegl1`" in faults()["packages"]
    assert set(PURPOSES) == {package for package in PACKAGES if not package.startswith("python3")}


@pytest.mark.parametrize("line", STOCK_FIRMWARE.split())
def test_a_missing_overlay_is_named(pi, faults, line):
    pi.write("boot/firmware/config.txt", STOCK_FIRMWARE.replace(line, f"#{line}"))
    pi.remove("sys/class/drm")
    (pi.root / "dev/fb0").unlink()
    found = faults()
    assert f"Add {line}" in found["overlays"]
    assert "ribbon" in found["screen"]


def test_two_claims_on_the_power_button(pi, faults):
    pi.write("boot/firmware/config.txt", STOCK_FIRMWARE + "dtoverlay=gpio-shutdown\n")
    assert faults() == {}
    pi.write("config.yaml", "buttons: {power: 3}")
    assert "gpio-shutdown" in faults()["overlays"]


def test_the_running_game_is_asked_and_its_devices_are_left_alone(pi, faults):
    install(pi)
    assert "not running" in faults()["service"]
    (pi.root / "run/updown").mkdir(parents=True)
    os.environ["RUNTIME_DIRECTORY"] = f"{pi.root}/run/updown"
    pi.box().start_devices()
    pi.unplug_touch()
    pi.run_for(3)
    assert list(faults()) == ["touch"]
    assert pi.gpio.claimed
    assert pi.mixer.device


def test_a_group_that_the_service_needs_and_the_system_lacks(pi, faults):
    install(pi)
    pi.write("etc/group", pi.machine.read("etc/group").replace("gpio", "spi"))
    assert "Missing groups: gpio." in faults()["service"]


def test_phones_without_the_drop_in(pi, faults):
    install(pi)
    pi.write("config.yaml", "phones: {enabled: true}")
    assert "--phones" in faults()["phones"]
    pi.write("etc/systemd/system/updown.service.d/phones.conf", "[Service]")
    assert "phones" not in faults()


def test_a_broken_configuration_and_an_unusable_data_folder(pi, faults):
    pi.write("config.yaml", "display: {rotation: 45}")
    (pi.root / "data").rmdir()
    pi.write("data", "a file, not a folder")
    found = faults()
    assert "rotation" in found["settings"]
    assert f"{pi.root}/data" in found["storage"]


def test_the_plain_report_puts_the_cure_under_the_fault(pi, capsys):
    pi.set_sound_cards()
    assert main(["doctor"]) == 1
    output = capsys.readouterr()
    assert "MEND  Sound      There is no sound card.\n                 Plug in a USB speaker.\n" in output.out
    assert output.err == ""


def test_a_display_that_another_program_holds(pi, faults):
    pi.display_is_held = True
    assert "boot splash" in faults()["screen"]


@pytest.fixture
def troubled(pi, monkeypatch):
    """A game in Russian, on a box with faults that no device has."""
    pi.write("config.yaml", "language: ru\npace: fsat\nsound: {quiet_from: 22, quiet_until: 8}")
    pi.write("config.yaml.txt")
    pi.write("pictures/tables/notes.txt", "not a picture")
    (pi.root / "run/updown").mkdir(parents=True)
    monkeypatch.setenv("UPDOWN_CONFIG", f"{pi.root}/config.yaml")
    monkeypatch.setenv("STATE_DIRECTORY", f"{pi.root}/data")
    monkeypatch.setenv("RUNTIME_DIRECTORY", f"{pi.root}/run/updown")
    monkeypatch.setattr("kiosk.session.troubles.clock_is_trusted", lambda: False)
    loaded = load()
    box = pi.box(loaded.config)
    app = App(box, assemble(box, loaded, pi.root / "data", {}), None)
    try:
        parts = app.host.parts
        parts.art.wait()
        match = sample_match(played_game().rewound(12))
        parts.store.games.save(match)
        parts.store.games.give_up(match.id)
        assert parts.store.flush(10)
        app.step()
        yield app
    finally:
        app.close()


def test_the_doctor_lists_the_faults_that_the_check_up_does(pi, troubled, capsys):
    def doctors():
        assert main(["doctor", "--json"]) == 1
        return [check for check in json.loads(capsys.readouterr().out)["checks"] if not check["ok"]]

    assert i18n.language() == "ru"
    i18n.set_language("en")
    on_screen = [verdict.words for verdict in checkup_lines(troubled.host.parts, False) if not verdict.ok]
    found = doctors()
    assert [check["device"] for check in found] == ["storage", "settings", "settings", "pictures", "games", "clock"]
    assert found[0]["found"].startswith(on_screen[0])
    assert [check["found"] for check in found[1:]] == on_screen[1:]
    # The notice of the crash is the running game's alone. The rest is on the disk.
    (pi.root / "run/updown" / REPORT).unlink()
    assert doctors() == found[1:]


def test_guests_are_not_told_of_skipped_pictures(troubled):
    parts = troubled.host.parts
    (skipped,) = parts.art.problems
    assert troubles(parts)
    assert skipped not in troubles(parts)
