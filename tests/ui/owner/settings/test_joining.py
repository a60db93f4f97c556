"""Choosing the café's Wi-Fi from the networks in range."""

from concurrent.futures import Future

from kiosk.background import at_once
from kiosk.config import Password, WifiSettings
from kiosk.config.wifi import WifiNetwork
from kiosk.gallery.scenes_stick import on_a_card
from kiosk.ui.owner.base import LOCKS_AFTER
from kiosk.ui.owner.settings.pages import SettingsPage
from tests.ui.owner.visiting import in_the_menu, showing, texts

IN_RANGE = [
    WifiNetwork("Anna’s iPhone", 90, "password"),
    WifiNetwork("hex:436166e9", 60, "open"),
    WifiNetwork("Office", 30, "unsupported"),
]
HOTSPOT = {"wifi.mode": "hotspot", "wifi.password": "for guests", "wifi.country": "GB"}
EIGHT_LETTERS = ["key-a"] * 8


def on_the_page(settings):
    harness = in_the_menu()
    on_a_card(harness)
    harness.host.configure(settings)
    harness.machine.networks = at_once(lambda: IN_RANGE)
    harness.host.push(SettingsPage(harness.host, "phones"))
    harness.wait(0)
    return harness


def in_the_list():
    harness = on_the_page(HOTSPOT)
    harness.tap("set-wifi.mode", "pick-join")
    return harness


def wifi(harness):
    return harness.host.parts.config.wifi


def test_a_locked_network_needs_a_password_and_is_not_given_the_hotspots():
    harness = in_the_list()
    harness.tap("network-0", "done")
    assert showing(harness) == "_PasswordEntry"
    harness.tap(*EIGHT_LETTERS, "done")
    assert wifi(harness) == WifiSettings("join", "Anna’s iPhone", Password("aaaaaaaa"), "GB")
    assert showing(harness) == "SettingsPage"


def test_the_same_network_again_keeps_its_password():
    harness = in_the_list()
    harness.tap("network-0", *EIGHT_LETTERS, "done", "set-wifi.name", "network-0", "key-b", "done")
    assert wifi(harness).password == Password("aaaaaaaab")


def test_an_open_network_is_joined_at_once_and_its_name_is_shown_as_text():
    harness = in_the_list()
    harness.tap("network-1")
    assert wifi(harness) == WifiSettings("join", "hex:436166e9", None, "GB")
    assert "Caf?" in texts(harness)


def test_a_network_that_cannot_be_joined_says_so():
    harness = in_the_list()
    assert "Office" in texts(harness) and "WPA2 Personal" in texts(harness)
    assert not harness.has("network-2")


def test_a_hidden_network_is_typed_and_may_have_no_password():
    harness = in_the_list()
    harness.tap("type", "key-h", "done", "done")
    assert wifi(harness) == WifiSettings("join", "h", None, "GB")


def test_turning_back_changes_nothing():
    harness = in_the_list()
    harness.tap("network-0", *EIGHT_LETTERS, "back", "back")
    assert showing(harness) == "SettingsPage"
    assert wifi(harness) == WifiSettings("hotspot", "Up&Down", Password("for guests"), "GB")


def test_an_unknown_country_is_asked_for_first():
    harness = on_the_page({})
    harness.tap("set-wifi.mode", "pick-join", "done")
    assert showing(harness) == "_CountryEntry"
    harness.tap("key-u", "key-k", "done", "network-1")
    assert (wifi(harness).mode, wifi(harness).country) == ("join", "GB")


def test_a_slow_search_keeps_the_page_open_and_a_failed_one_can_be_repeated():
    harness = in_the_list()
    search = harness.machine.networks = Future()
    harness.tap("again")
    harness.wait(LOCKS_AFTER + 1)
    assert "Looking for networks" in texts(harness)
    search.set_exception(OSError())
    harness.wait(1)
    assert "could not look" in texts(harness)
    harness.machine.networks = at_once(lambda: IN_RANGE)
    harness.tap("again")
    assert harness.has("network-0")
