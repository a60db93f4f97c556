import gzip
import json

import pytest

from kiosk.config import Password, config_of, defaults, load, values_of
from kiosk.config.keys import SETTINGS
from kiosk.session.choices import Choices
from kiosk.session.settings import Settings
from kiosk.storage import Store
from tests.cli.running import updown

WIFI = {"wifi.mode": "join", "wifi.name": "Кафе", "wifi.password": Password("quagga tea"), "wifi.country": "GB"}


def file_with(values):
    return config_of(values_of(defaults()) | values)


def saved(folder, values):
    store = Store(folder, background=False)
    settings = Settings(defaults(), store, unset=())
    settings.change(values)
    if settings.wifi_file.saving:
        settings.wifi_file.saving.result()
    store.flush()
    return store


def test_every_value_on_offer_is_taken_and_read_back():
    store = Store(None)
    settings = Settings(defaults(), store, unset=())
    for key, about in SETTINGS.items():
        for offer in about.form.offers if about.form and not key.startswith("wifi.") else ():
            settings.change({key: offer})
            assert Settings(defaults(), store, unset=())[key] == offer


def test_a_setting_beats_the_file_until_its_key_is_changed_there():
    store = Store(None)
    Settings(defaults(), store, unset=()).change({"idle.dark": None, "sound.max_volume": 40})
    edited = Settings(file_with({"idle.dark": 60}), store, unset=()).config
    assert (edited.idle.dark, edited.sound.max_volume) == (60, 40)
    assert Settings(defaults(), store, unset=()).config.idle.dark == defaults().idle.dark


def test_the_first_releases_brightness_is_read():
    store = Store(None)
    store.preferences.remember("choice.brightness", {"value": 40, "instead_of": 100})
    assert Settings(defaults(), store, unset=()).config.display.brightness == 40


@pytest.mark.parametrize("bad", [{"sound.volume": 101}, {"buttons.ok": 40}, {"cafe.name": "x" * 41}, {"nothing": 1}])
def test_one_bad_value_changes_nothing(bad):
    settings = Settings(defaults(), Store(None), unset=())
    with pytest.raises(ValueError, match=next(iter(bad))):
        settings.change({"pace": "fast"} | bad)
    assert settings.config == defaults()


@pytest.mark.parametrize("record", [7, {"value": 45, "instead_of": 0}, {"value": [90], "instead_of": 0}])
def test_a_saved_setting_that_makes_no_sense_is_ignored(record):
    store = Store(None)
    store.preferences.remember("setting.display.rotation", record)
    assert Settings(defaults(), store, unset=()).config == defaults()


def test_half_of_quiet_hours_or_of_wifi_is_not_in_force():
    settings = Settings(defaults(), Store(None), unset=())
    settings.change({"sound.quiet_from": 60, "wifi.mode": "hotspot", "wifi.country": "GB"})
    assert (settings.config.sound.quiet_from, settings.config.wifi.mode) == (None, "off")


def test_guests_choose_over_the_owners_setting_and_the_next_ones_get_it_back():
    choices = Choices(defaults(), Store(None))
    choices.choose("pace", "slow")
    choices.configure({"pace": "fast"})
    assert choices.pace == "fast"
    choices.choose("pace", "normal")
    choices.reload()
    assert choices.pace == "normal"
    choices.forget()
    assert choices.pace == "fast"


def test_a_pin_chosen_on_the_screen_beats_the_files_until_that_changes():
    store, before, after = Store(None), file_with({"owner.pin": "1111"}), file_with({"owner.pin": "3333"})
    Settings(before, store, unset=()).change({"owner.pin": "2222"})
    assert [Settings(before, store, unset=()).pin.admits(pin) for pin in ("1111", "2222")] == [False, True]
    assert [Settings(after, store, unset=()).pin.admits(pin) for pin in ("2222", "3333")] == [False, True]


def test_wifi_outlasts_a_restart_in_a_private_file_and_is_in_no_backup(tmp_path, capsys):
    store = saved(tmp_path / "data", WIFI | {"cafe.name": "Tea Room"})
    store.backups.start_backup(tmp_path / "backup").result()
    assert Settings(defaults(), store, unset=()).config.wifi == file_with(WIFI).wifi
    store.close()
    holders = [file for file in (tmp_path / "data").rglob("*") if file.is_file() and b"quagga" in file.read_bytes()]
    assert [(file.name, file.stat().st_mode & 0o777) for file in holders] == [("wifi.json", 0o600)]
    backup = gzip.decompress((tmp_path / "backup").read_bytes())
    assert b"Tea Room" in backup and b"quagga" not in backup
    ran = updown(capsys, "config", "--data-dir", tmp_path / "data")
    assert json.loads(ran.out)["cafe"] == {"name": None}
    assert "cafe.name, wifi.mode, wifi.name, wifi.password, wifi.country." in ran.err and "quagga" not in ran.err


@pytest.mark.parametrize("text", [b"", b"\xff", b"[]", b'{"format": 2, "settings": {"wifi.mode": 1}}'])
def test_a_wifi_file_that_cannot_be_read_is_left_alone(tmp_path, text):
    (tmp_path / "wifi.json").write_bytes(text)
    store = Store(tmp_path, background=False)
    settings = Settings(defaults(), store, unset=())
    assert (settings.config, settings.wifi_file.saving) == (defaults(), None)
    store.close()


@pytest.mark.parametrize(("ours", "theirs"), [(0, 180), (180, 0), (180, 90)])
def test_a_restore_brings_the_settings_but_for_rotation_and_wifi(tmp_path, ours, theirs):
    other = saved(None, {"display.rotation": theirs, "cafe.name": "Theirs"})
    other.backups.start_backup(tmp_path / "backup").result()
    store = saved(tmp_path / "data", WIFI | {"display.rotation": ours})
    restoring = store.backups.start_restore(tmp_path / "backup")
    store.check()
    restoring.result()
    assert Settings(defaults(), store, unset=()).config == file_with(
        WIFI | {"display.rotation": ours, "cafe.name": "Theirs"}
    )
    store.close()


def test_a_box_whose_pin_is_in_the_file_keeps_it_through_a_restore(tmp_path):
    config, other, store = file_with({"owner.pin": "1111"}), Store(None), Store(tmp_path / "data", background=False)
    Settings(config, other, unset=()).change({"owner.pin": "2222"})
    other.backups.start_backup(tmp_path / "backup").result()
    restoring = store.backups.start_restore(tmp_path / "backup")
    store.check()
    restoring.result()
    assert [Settings(config, store, unset=()).pin.admits(pin) for pin in ("2222", "1111")] == [False, True]
    store.close()


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("cafe:\n  name: Joe's: Café #1", "Joe's: Café #1"),
        ("cafe:\nname: Кафе «Ромашка» # ours", "Кафе «Ромашка»"),
        ("cafe.name: «Ромашка»", "«Ромашка»"),
        ("cafe:\n  name: 'Joe''s'  # ours", "Joe's"),
        ('{"cafe": {"name": "\\u042f 007"}}', "Я 007"),
        ("cafe:\n  name: none", None),
    ],
)
def test_the_cafes_name_is_read_as_typed(tmp_path, text, name):
    (tmp_path / "c.yaml").write_text(text, encoding="utf-8")
    loaded = load(tmp_path / "c.yaml")
    assert (loaded.config, loaded.mistakes) == (file_with({"cafe.name": name}), ())
