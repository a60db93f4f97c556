"""A config.yaml that goes missing or is mistyped, one start after another."""

import json

import pytest

from kiosk.config import Password, load
from kiosk.session.settings import Settings, portable
from kiosk.storage import Store
from tests.cli.running import updown

SOUND = "sound:\n  volume: 50\nowner:\n  pin: 1111\n"
SPOILT = {
    "deleted": None,
    "empty": "",
    "rtf": "{\\rtf1 " + SOUND + "}",
    "mistyped values": SOUND.replace("50", "5O").replace("1111", "11l1"),
    "mistyped keys": SOUND.replace("volume", "volum").replace("pin", "pim"),
}
spoilt = pytest.mark.parametrize("text", SPOILT.values(), ids=SPOILT)


@pytest.fixture
def start(tmp_path):
    """Reads the file and the data folder anew, as a box does when it is plugged in."""
    stores = []
    file = tmp_path / "config.yaml"

    def start(text):
        if stores:
            stores.pop().close()
        file.unlink(missing_ok=True)
        if text is not None:
            file.write_text(text)
        loaded = load(file)
        stores.append(Store(tmp_path / "data", background=False))
        return Settings(loaded.config, stores[0], loaded.unset)

    yield start
    stores.pop().close()


def admitted(settings):
    assert settings.pin.is_set
    return [pin for pin in ("1111", "2222", "3333") if settings.pin.admits(pin)]


@spoilt
def test_what_the_screen_set_stands_meanwhile_and_afterwards(start, text):
    start(SOUND).change({"sound.volume": 30, "owner.pin": "2222"})
    for file in (text, SOUND):
        settings = start(file)
        assert (settings.config.sound.volume, admitted(settings)) == (30, ["2222"])


@spoilt
def test_a_pin_that_was_only_in_the_file_still_guards_the_box(start, text):
    start(SOUND)
    assert admitted(start(text)) == ["1111"]


@spoilt
@pytest.mark.parametrize("volume", [30, 70])
def test_mending_the_file_undoes_nothing_that_was_set_meanwhile(start, text, volume):
    start(SOUND)
    start(text).change({"sound.volume": volume, "owner.pin": "2222"})
    settings = start(SOUND)
    assert (settings.config.sound.volume, admitted(settings)) == (volume, ["2222"])


@spoilt
def test_a_valid_changed_value_replaces_the_screens(start, text):
    start(SOUND).change({"sound.volume": 30, "owner.pin": "2222"})
    start(text)
    settings = start(SOUND.replace("50", "60").replace("1111", "3333"))
    assert (settings.config.sound.volume, admitted(settings)) == (60, ["3333"])


@pytest.mark.parametrize("slip", ["#1111", "\n1111", ""])
def test_a_pin_line_that_lost_its_digits_does_not_bring_the_old_pin_back_once_mended(start, slip):
    start(SOUND).change({"owner.pin": "2222"})
    start(SOUND.replace("1111", slip))
    assert admitted(start(SOUND)) == ["2222"]


def test_none_unlocks_nothing_and_any_pin_written_after_it_is_new(start):
    start(SOUND).change({"owner.pin": "2222"})
    assert admitted(start(SOUND.replace("1111", "none"))) == ["2222"]
    assert admitted(start(SOUND)) == ["1111"]


def test_the_settings_in_force_are_printed_despite_a_mistake(start, tmp_path, capsys):
    start(SOUND).change({"sound.volume": 30})
    start(SPOILT["mistyped values"])
    ran = updown(capsys, "config", "--in-force", "--config", tmp_path / "config.yaml", "--data-dir", tmp_path / "data")
    printed = json.loads(ran.out)
    assert (printed["sound"]["volume"], printed["owner"]["pin"]) == (30, "***")
    assert "line 4: owner.pin must be" in ran.err and "11l1" not in ran.err


def test_portable_settings_hold_on_a_box_with_another_file_and_bring_no_secret(start):
    theirs = start(SOUND + "rules.short: yes\nsound.quiet_from: 22:30\nsound.quiet_until: 8\n").config
    values = portable(theirs._replace(wifi=theirs.wifi._replace(password=Password("quagga tea"))))
    assert "1111" not in json.dumps(values) and "quagga" not in json.dumps(values)
    start("pace: slow").adopt(values | {"owner.pin": "2222", "from.the.future": 1, "deck": 5})
    settings = start("pace: slow")
    assert (settings.config._replace(owner=theirs.owner), admitted(settings)) == (theirs, ["1111"])


CAFE = "wifi:\n  name: Cafe\n  password: tea and jam\n"


def set_wifi(settings, **values):
    settings.change({f"wifi.{key}": value for key, value in {**values, "country": "GB"}.items()})
    settings.wifi_file.saving.result()


@pytest.mark.parametrize("text", [None, CAFE.replace("tea and jam", "tea"), CAFE.replace("password", "pasword")])
def test_a_network_whose_password_is_lost_is_not_joined_as_an_open_one(start, text):
    set_wifi(start(CAFE), mode="join", name="Upstairs")
    assert start(text).config.wifi.mode == "off"
    assert start(CAFE).config.wifi == ("join", "Upstairs", Password("tea and jam"), "GB")


@pytest.mark.parametrize("text", [None, "wifi:\n  password: ''\n"])
def test_an_open_network_that_the_owner_chose_needs_no_file(start, text):
    set_wifi(start(text), mode="join", name="Park", password=None)
    assert start(None).config.wifi == ("join", "Park", None, "GB")


def test_a_hotspot_never_takes_the_new_password_of_the_cafes_network(start):
    joining = CAFE + "  mode: join\n  country: GB\n"
    set_wifi(start(joining), mode="hotspot", name="Up&Down", password="for guests")
    assert start(joining).config.wifi.mode == "hotspot"
    assert start(joining.replace("jam", "buns")).config.wifi.mode == "off"
