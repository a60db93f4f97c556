"""Restoring from the welcome page, and erasing a box for its next owner."""

import pytest
from PIL import Image

from kiosk import recent_log
from kiosk.config import Password, defaults, load
from kiosk.gallery.harness import Harness
from kiosk.gallery.scenes_owner import menu, type_pin
from kiosk.gallery.scenes_stick import on_a_card
from kiosk.hardware import crashes
from kiosk.session.settings import Settings
from kiosk.session.troubles import troubles
from kiosk.storage import Store
from kiosk.ui import routes
from kiosk.ui.art import Art
from tests.storage.games import finished, ids, unfinished
from tests.ui.owner.visiting import box, showing, texts

JOINED = {"wifi.mode": "join", "wifi.name": "Hedgehog net", "wifi.password": "hunter2hunter2", "wifi.country": "GB"}


def card(root, stick):
    harness = Harness(store=Store(root / "data", background=False))
    harness.store.flush()
    harness.host.parts = harness.host.parts._replace(art=Art([root / "data/pictures"], root / "cache", None))
    harness.machine.stick = stick
    return harness


@pytest.fixture
def old(tmp_path):
    """A box in use, which has made a backup."""
    (tmp_path / "stick").mkdir()
    (tmp_path / "old/data/pictures").mkdir(parents=True)
    Image.new("RGB", (64, 64), "red").save(tmp_path / "old/data/pictures/logo.png")
    harness = card(tmp_path / "old", tmp_path / "stick")
    harness.host.configure({"cafe.name": "Hedgehog", "sound.volume": 30, "owner.pin": "2580"} | JOINED)
    harness.host.parts.settings.wifi_file.saving.result()
    harness.store.names.note("Zebedee")
    harness.store.games.save(finished(1))
    harness.store.games.save(unfinished(2))
    harness.store.flush()
    menu("stick", "back-up")(harness)
    assert "Games: 1 · Pictures: 1" in texts(harness)
    harness.host.open(routes.Home())
    return harness


@pytest.fixture
def new(old, tmp_path):
    harness = card(tmp_path / "new", tmp_path / "stick")
    harness.host.open(routes.Welcome())
    return harness


def test_the_welcome_page_restores_and_says_what_is_left(new):
    new.tap("restore", "restore-0")
    parts = new.host.parts
    assert (ids(new.store), parts.config.cafe.name, new.machine.on_console) == ([1], "Hedgehog", True)
    assert parts.art.logo_file() is not None
    assert all(step in texts(new) for step in ("Choose a PIN", "Wi-Fi password", "Hedgehog net", "Set the clock"))
    new.tap("ok")
    assert showing(new) == "WelcomeScreen"  # No game before the PIN.


def test_a_step_that_is_done_leaves_the_list(new):
    new.tap("restore", "restore-0", "step-1")
    for _time in range(2):
        type_pin(new, "1470")
    assert showing(new) == "Checklist"
    assert "Choose a PIN" not in texts(new)
    assert new.host.parts.settings.pin.admits("1470")


def test_the_pin_comes_first_if_the_backup_lacks_games(old, new):
    old.store._memory.record("lost", {"games": 3, "id": "gone"})
    menu("stick", "back-up")(old)
    new.tap("restore", "restore-0")
    assert (showing(new), new.store.results.count) == ("PinEntry", 0)
    for _time in range(2):
        type_pin(new, "1470")
    assert "Missing: 3" in texts(new)
    assert new.host.parts.settings.pin.admits("1470")


def test_a_box_with_games_and_no_pin_takes_no_backup_in_before_it_has_one(new):
    new.store.games.save(finished(5))
    new.tap("restore", "restore-0")
    assert showing(new) == "PinEntry"
    for _time in range(2):
        type_pin(new, "1470")
    assert (showing(new), ids(new.store)) == ("BackupChoice", [5])


def test_adding_games_asks_first_and_no_changes_nothing(old, new):
    new.store.games.save(finished(5))
    menu("stick", "restore-0", "merge")(new)
    assert "This cannot be undone" in texts(new)
    new.tap("no")
    assert ids(new.store) == [5]


def test_erasing_asks_and_then_leaves_nothing_in_any_file(old, tmp_path):
    def everything():
        return b"".join(path.read_bytes() for path in (tmp_path / "old").rglob("*") if path.is_file())

    menu("stick", "restore-0", "replace", "ok")(old)
    crashes.note(tmp_path / "old/data", ValueError("Zebedee"))
    recent_log.entries.append("Zebedee")
    traces = (b"Zebedee", b"Hedgehog", b"hunter2", b"sha256", b'"players"', b"\x89PNG")
    menu("erase-all", "erase")(old)
    assert "This cannot be undone" in texts(old)
    old.tap("no")
    assert old.host.parts.art.logo_file().is_relative_to(tmp_path / "old/cache")
    assert all(trace in everything() for trace in traces)

    old.tap("erase", "yes", "ok")
    assert old.store.close()
    assert [trace for trace in traces if trace in everything()] == []
    assert (showing(old), old.host.parts.config.wifi.mode, list(recent_log.entries)) == ("WelcomeScreen", "off", [])


def test_what_only_a_computer_can_erase_is_named_before_and_after(tmp_path):
    harness = box(Store(tmp_path / "data", background=False), pin="2580")
    (tmp_path / "pictures").mkdir()
    (tmp_path / "pictures/logo.png").touch()
    parts = harness.host.parts
    harness.host.parts = parts._replace(loaded=parts.loaded._replace(path=tmp_path / "config.yaml"))
    menu("erase-all")(harness)
    assert "the PIN, pictures" in texts(harness)
    harness.tap("erase", "yes")
    assert "The box is erased" in texts(harness)
    assert "the PIN, pictures" in texts(harness)


PRIVATE_FILE = """cafe.name: Hedgehog
owner.pin: 2580
sound: {volume: 30, card: Device}
display.rotation: 180
buttons: {left: 6, right: 5, back: 21, seat1: 17}
wifi:
  mode: join
  name: Hedgehog net
  password: hunter2hunter2
  country: GB
"""


def with_a_private_file(root, erase_boot_files):
    (root / "config.yaml").write_text(PRIVATE_FILE)
    loaded = load(root / "config.yaml")
    assert not loaded.mistakes
    harness = Harness(settings=loaded.config, store=Store(root / "data", background=False))
    harness.host.parts = harness.host.parts._replace(loaded=loaded, erase_boot_files=erase_boot_files)
    harness.store.games.save(finished(1))
    return harness


def test_a_card_erases_its_config_file_too_and_keeps_only_its_wiring(tmp_path):
    file = tmp_path / "config.yaml"
    harness = with_a_private_file(tmp_path, lambda text: file.write_text(text, "utf-8"))
    menu("erase-all", "erase", "yes")(harness)
    assert "just pull the plug" in texts(harness)
    harness.tap("ok")
    assert (showing(harness), harness.host.parts.config.wifi.mode) == ("WelcomeScreen", "off")
    assert harness.store.close()
    everything = b"".join(path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    assert [trace for trace in (b"Hedgehog", b"hunter2", b"pin: 2580", b"sha256") if trace in everything] == []
    usual = defaults()
    assert load(file).mistakes == ()
    assert load(file).config == usual._replace(
        sound=usual.sound._replace(card="Device"),
        display=usual.display._replace(rotation=180),
        buttons=usual.buttons._replace(left=6, right=5, back=21, seat1=17),
    )


def test_a_card_that_cannot_write_its_config_file_erases_the_games_and_names_what_stays(tmp_path):
    def refuse(text):
        raise OSError("the boot partition cannot be written")

    harness = with_a_private_file(tmp_path, refuse)
    (tmp_path / "laptop.pub").touch()
    menu("erase-all", "erase", "yes")(harness)
    assert harness.store.results.held == 0
    assert "the PIN, the Wi-Fi password, the café's name, SSH keys" in texts(harness)


def test_the_config_file_is_not_erased_while_an_updates_trial_keeps_the_games(tmp_path):
    asked = []
    harness = with_a_private_file(tmp_path, asked.append)
    on_a_card(harness, on_trial=True)
    menu("erase-all", "erase", "yes")(harness)
    assert asked == []


@pytest.mark.parametrize(("games", "well"), [(49, True), (50, False)])
def test_many_games_in_no_backup_are_a_fault_that_guests_are_spared(games, well):
    harness = box()
    for number in range(games):
        harness.store.games.save(finished(number))
    menu()(harness)
    harness.wait(0)
    assert ("All is well" in texts(harness)) == well
    harness.tap("checkup")
    assert f"{games} games are in no backup" in texts(harness)
    assert troubles(harness.host.parts) == ()


@pytest.mark.parametrize("password", ["", "asdfasdf"])
def test_the_restored_network_is_joined_only_once_the_owner_has_given_its_password_or_none(new, password):
    new.tap("restore", "restore-0")
    settings = new.host.parts.settings
    settings.wifi_file.saving.result()
    restarted = Settings(defaults(), new.store, unset=())
    assert [one.for_the_hardware.wifi.mode for one in (settings, restarted)] == ["off", "off"]
    assert restarted.config.wifi[:2] == ("join", "Hedgehog net")

    new.tap("step-2")
    assert "Leave it empty" in texts(new)
    new.tap(*(f"key-{letter}" for letter in password), "done")
    assert settings.for_the_hardware.wifi[:3] == ("join", "Hedgehog net", Password(password) if password else None)
    assert "Wi-Fi password" not in texts(new)
