"""A dead card comes back as the same box."""

import gzip
import json
from pathlib import Path

import pytest
from PIL import Image

from kiosk.cli.run import open_box
from kiosk.config import load
from kiosk.session.choices import Choices
from kiosk.storage import Store
from tests.cli.running import keep, updown
from tests.storage.games import finished
from tools.fake_pi import FakePi

FILE = """
time_zone: Europe/Moscow
table: oak
sound: {volume: 50, quiet_from: '22:30', quiet_until: '8:00'}
rules: {short: true}
display: {rotation: 180}
idle: {dark: never, ask: 90 s}
owner: {pin: 73914628}
"""
HOTSPOT = {"phones.enabled": True, "wifi.mode": "hotspot", "wifi.password": "hunter2hunter2", "wifi.country": "GB"}


class Card:
    def __init__(self, capsys, root: Path, text=""):
        self.data = root / "data"
        self.boot = root / "boot"
        self.boot.mkdir(parents=True)
        self.file = self.boot / "config.yaml"
        self.file.write_text(text)
        self.run = lambda *words: updown(capsys, *words, "--config", self.file, "--data-dir", self.data)

    def start(self, on_the_screen):
        loaded = load(self.file, self.data)
        store = Store(self.data, background=False)
        choices = Choices(loaded.config, store, unset=loaded.unset)
        choices.configure(on_the_screen)
        if choices.settings.wifi_file.saving:
            choices.settings.wifi_file.saving.result()
        assert store.close()

    def in_force(self):
        return json.loads(self.run("config", "--in-force").out)

    def pictures(self):
        folder = self.data / "pictures"
        return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def draw(path, colour):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (64, 64), colour).save(path)
    return path.read_bytes()


@pytest.fixture
def old(capsys, tmp_path):
    card = Card(capsys, tmp_path / "old", FILE)
    draw(card.boot / "pictures/logo.jpg", "grey")  # The stick's hides it.
    card.drawn = {
        "tables/oak.jpg": draw(card.boot / "pictures/Tables/oak.jpg", "brown"),
        "logo.png": draw(card.data / "pictures/logo.png", "red"),
    }
    keep(card.data, finished(1))
    card.start({"sound.volume": 30, "cafe.name": "Кафе «Ёж»", "owner.pin": "50617283"} | HOTSPOT)
    return card


@pytest.fixture
def new(capsys, tmp_path):
    return Card(capsys, tmp_path / "new", Path("config.yaml").read_text(encoding="utf-8"))


def test_a_fresh_card_gets_all_but_the_secrets_and_undoing_takes_it_away(old, new, tmp_path):
    new.start({"sound.volume": 10})
    fresh = new.in_force()
    assert old.run("backup", tmp_path / "file").status == 0
    unpacked = gzip.decompress((tmp_path / "file").read_bytes())
    assert [word for word in (b"73914628", b"50617283", b"sha256", b"salt", b"hunter2") if word in unpacked] == []

    assert "choose one" in new.run("restore", tmp_path / "file").out
    expected = old.in_force()
    assert (expected["sound"]["volume"], expected["table"], expected["wifi"]["mode"]) == (30, "oak", "hotspot")
    expected["owner"]["pin"] = None
    assert new.in_force() == expected
    assert new.pictures() == old.drawn
    new.start({})
    assert new.in_force() == expected

    assert new.run("restore", "--undo").status == 0
    assert (new.in_force(), new.pictures()) == (fresh, {})


def test_a_box_in_use_keeps_its_pin_its_wifi_and_its_way_up(old, new, tmp_path):
    keep(new.data, finished(2))
    new.start(HOTSPOT | {"wifi.mode": "join", "wifi.name": "Ours", "owner.pin": "1111"})
    before = new.in_force()
    old.run("backup", tmp_path / "file")
    new.run("restore", tmp_path / "file")
    after = new.in_force()
    assert [after[key] for key in ("wifi", "display", "owner")] == [before[key] for key in ("wifi", "display", "owner")]
    assert after["sound"]["volume"] == 30


def test_what_a_backup_cannot_bring_is_named(old, new, tmp_path):
    old.start({"wifi.mode": "join", "wifi.name": "Theirs"})
    new.start({"wifi.name": "Another", "wifi.password": "of another network"})
    old.run("backup", tmp_path / "file")
    said = new.run("restore", tmp_path / "file").out
    assert "no Wi-Fi password" in said
    assert new.in_force()["wifi"] == {"mode": "join", "name": "Theirs", "password": None, "country": "GB"}


def test_the_cafes_network_comes_back_on_a_card_whose_file_is_silent_about_it(old, new, tmp_path):
    old.start({"wifi.mode": "join", "wifi.name": "Theirs"})
    old.run("backup", tmp_path / "file")
    new.file.write_text("")
    assert "no Wi-Fi password" in new.run("restore", tmp_path / "file").out
    assert new.in_force()["wifi"] == {"mode": "join", "name": "Theirs", "password": None, "country": "GB"}


def restore_wired(old, new, driver="framebuffer"):
    wiring = f"buttons: {{ok: 13, back: 21, power: 3}}\nsound: {{card: Headphones}}\ndisplay: {{driver: {driver}}}\n"
    old.file.write_text(wiring)
    old.run("backup", old.boot / "file")
    return new.run("restore", old.boot / "file").out


def test_the_wiring_comes_back_survives_a_second_restore_and_gives_way_to_the_file(old, new):
    assert "from the next start" in restore_wired(old, new)
    expected = old.in_force()
    expected["owner"]["pin"] = None
    assert (new.in_force(), expected["buttons"]["back"]) == (expected, 21)
    assert "next start" not in restore_wired(old, new)
    assert new.in_force() == expected

    new.file.write_text("buttons: {power: 4}\ndisplay: {driver: kmsdrm}")
    now = new.in_force()
    assert (now["buttons"], now["display"]["driver"]) == (expected["buttons"] | {"power": 4}, "kmsdrm")
    new.file.write_text("buttons: {left: 21}")  # The pin that `back` was restored to.
    assert list(new.in_force()["buttons"].values())[:5] == [21, 6, 12, 13, 16]


@pytest.mark.parametrize("in_use", [True, False])
def test_a_box_with_games_or_with_pins_in_its_file_keeps_its_buttons(old, new, in_use):
    if in_use:
        keep(new.data, finished(2))
    else:
        new.file.write_text("buttons: {left: 20}")
    before = new.in_force()["buttons"]
    assert "buttons.back: 21" in restore_wired(old, new)
    assert new.in_force()["buttons"] == before


def test_pins_in_a_file_that_is_spoilt_during_the_restore_are_back_once_it_is_mended(old, new):
    new.file.write_text("buttons: {ok: 20}")
    new.start({})
    new.file.write_text("buttons: {ok: 2O}")
    restore_wired(old, new)
    new.file.write_text("buttons: {ok: 20}")
    assert list(new.in_force()["buttons"].values())[:5] == [5, 6, 20, 13, 16]


@pytest.mark.parametrize(
    ("driver", "has_a_framebuffer", "opened"),
    [("framebuffer", True, "framebuffer"), ("framebuffer", False, "kmsdrm"), ("window", True, "kmsdrm")],
)
def test_the_next_start_opens_the_restored_wiring_and_has_a_picture(
    old, new, tmp_path, driver, has_a_framebuffer, opened
):
    restore_wired(old, new, driver)
    with FakePi(tmp_path / "pi") as pi:
        if not has_a_framebuffer:
            (tmp_path / "pi/dev/fb0").unlink()
        box = open_box(load(new.file, new.data), new.data, pi.box)
        box.start_devices()
        pi.run_for(1)
        found = " ".join(finding.found for finding in box.findings())
    assert f"through {opened}" in found
    assert "pins 5, 6, 13, 21, 16, 3" in found


def test_settings_that_a_power_cut_left_waiting_are_in_force_at_the_next_start(old, new, tmp_path):
    old.run("backup", tmp_path / "file")
    keep(new.data, then=lambda store: store.backups.start_restore(tmp_path / "file").result())
    new.start({})
    assert new.in_force()["time_zone"] == "Europe/Moscow"


def test_the_doctor_counts_the_games_in_no_backup_and_many_are_a_fault(new, tmp_path):
    def examined():
        report = json.loads(new.run("doctor", "--json").out)
        return report["storage"]["in_no_backup"], [c["found"] for c in report["checks"] if c["device"] == "backup"]

    keep(new.data, *map(finished, range(49)))
    assert examined() == (49, [])
    keep(new.data, finished(49))
    assert examined() == (50, ["50 games are in no backup. Make one under “USB stick”."])
    new.run("backup", tmp_path / "file")
    assert examined() == (0, [])
