"""Choosing the café's Wi-Fi from the networks in range."""

from concurrent.futures import Future

from kiosk.background import at_once
from kiosk.config import Password, Wifi
from kiosk.config.networks import Network
from kiosk.ui.gallery.scenes_update import on_a_card
from kiosk.ui.owner.settings import SettingsPage
from kiosk.ui.owner.visit import LOCKS_AFTER
from tests.ui.owner.visiting import in_the_menu, showing, texts

IN_RANGE = [
    Network("Anna’s iPhone", 90, "password"),
    Network("hex:436166e9", 60, "open"),
    Network("Office", 30, "unsupported"),
]
HOTSPOT = {"wifi.mode": "hotspot", "wifi.password": "for guests", "wifi.country": "GB"}
EIGHT_LETTERS = ["key-a"] * 8


def on_the_page(settings):
    studio = in_the_menu()
    on_a_card(studio)
    studio.stage.configure(settings)
    studio.machine.networks = at_once(lambda: IN_RANGE)
    studio.stage.push(SettingsPage(studio.stage, "phones"))
    studio.wait(0)
    return studio


def in_the_list():
    studio = on_the_page(HOTSPOT)
    studio.tap("set-wifi.mode", "pick-join")
    return studio


def wifi(studio):
    return studio.stage.parts.config.wifi


def test_a_locked_network_needs_a_password_and_is_not_given_the_hotspots():
    studio = in_the_list()
    studio.tap("network-0", "done")
    assert showing(studio) == "_PasswordEntry"
    studio.tap(*EIGHT_LETTERS, "done")
    assert wifi(studio) == Wifi("join", "Anna’s iPhone", Password("aaaaaaaa"), "GB")
    assert showing(studio) == "SettingsPage"


def test_the_same_network_again_keeps_its_password():
    studio = in_the_list()
    studio.tap("network-0", *EIGHT_LETTERS, "done", "set-wifi.name", "network-0", "key-b", "done")
    assert wifi(studio).password == Password("aaaaaaaab")


def test_an_open_network_is_joined_at_once_and_its_name_is_shown_as_text():
    studio = in_the_list()
    studio.tap("network-1")
    assert wifi(studio) == Wifi("join", "hex:436166e9", None, "GB")
    assert "Caf?" in texts(studio)


def test_a_network_that_cannot_be_joined_says_so():
    studio = in_the_list()
    assert "Office" in texts(studio) and "WPA2 Personal" in texts(studio)
    assert not studio.has("network-2")


def test_a_hidden_network_is_typed_and_may_have_no_password():
    studio = in_the_list()
    studio.tap("type", "key-h", "done", "done")
    assert wifi(studio) == Wifi("join", "h", None, "GB")


def test_turning_back_changes_nothing():
    studio = in_the_list()
    studio.tap("network-0", *EIGHT_LETTERS, "back", "back")
    assert showing(studio) == "SettingsPage"
    assert wifi(studio) == Wifi("hotspot", "Up&Down", Password("for guests"), "GB")


def test_an_unknown_country_is_asked_for_first():
    studio = on_the_page({})
    studio.tap("set-wifi.mode", "pick-join", "done")
    assert showing(studio) == "_CountryEntry"
    studio.tap("key-u", "key-k", "done", "network-1")
    assert (wifi(studio).mode, wifi(studio).country) == ("join", "GB")


def test_a_slow_search_keeps_the_page_open_and_a_failed_one_can_be_repeated():
    studio = in_the_list()
    search = studio.machine.networks = Future()
    studio.tap("again")
    studio.wait(LOCKS_AFTER + 1)
    assert "Looking for networks" in texts(studio)
    search.set_exception(OSError())
    studio.wait(1)
    assert "could not look" in texts(studio)
    studio.machine.networks = at_once(lambda: IN_RANGE)
    studio.tap("again")
    assert studio.has("network-0")
