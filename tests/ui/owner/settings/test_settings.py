import time

import pygame
import pytest

from kiosk import app
from kiosk.config import defaults
from kiosk.config.keys import SETTINGS
from kiosk.gallery.harness import played_game, sample_match
from kiosk.gallery.scenes_owner import type_pin
from kiosk.gallery.scenes_stick import on_a_card
from kiosk.game import Rules
from kiosk.inputs import Action
from kiosk.session.settings import Settings
from kiosk.ui import routes
from kiosk.ui.owner.settings.pages import GROUPS, SettingsPage
from kiosk.ui.owner.settings.rotation import TURNS_BACK_AFTER
from kiosk.web.link import PhoneLink
from tests.ui.owner.visiting import PIN, in_the_menu, showing, texts
from tools.driver import Driver


def at(group, *ids):
    harness = in_the_menu()
    harness.tap("settings", group, *ids)
    return harness


def after_a_restart(harness):
    return Settings(defaults(), harness.store, unset=()).config


@pytest.fixture
def driver():
    driver = Driver()
    yield driver
    driver.box.close()


def test_every_key_with_a_form_has_a_page():
    assert {key.group for key in SETTINGS.values() if key.form} == set(GROUPS)


def test_brightness_changes_at_once_never_goes_dark_and_outlasts_the_guests():
    harness = at("screen", "more-display.brightness", "less-display.brightness")
    assert harness.machine.brightness == 90
    harness.tap(*["less-display.brightness"] * 11)
    assert harness.machine.brightness == 5
    harness.tap("more-display.brightness")
    harness.wait(181)
    assert (showing(harness), harness.machine.brightness) == ("HomeScreen", 10)


def test_the_language_and_the_look_outlast_the_guests():
    harness = at("cafe", "set-language", "pick-ru")
    assert "Часовой пояс" in texts(harness)
    harness.tap("back", "look", "set-table", "table-slate")
    harness.wait(181)
    look = harness.host.page.look
    assert (showing(harness), look.language, look.table) == ("HomeScreen", "ru", "slate")


def test_an_idle_time_counts_at_once():
    harness = at("idle", "set-idle.ask", "pick-30", "set-idle.put_aside", "pick-30")
    harness.wait(61)
    assert showing(harness) == "HomeScreen"


def test_a_new_game_starts_with_the_house_rules_until_they_are_reset():
    harness = at("game", "set-rules.hook", "set-rules.short", "next", "set-rules.misere")
    page = harness.host.top
    harness.host.open(routes.NewGame())
    harness.tap("start")
    assert harness.store.games.current.game.rules == Rules(short=True, hook=True, misere=True)
    harness.host.push(page)
    harness.tap("reset", "yes")
    assert after_a_restart(harness) == defaults() and not harness.has("reset")


def test_quiet_hours_are_set_and_ended_as_a_pair():
    harness = at("sound", "set-sound.quiet_from", "pick-1350")
    assert after_a_restart(harness).sound[3:5] == (22 * 60 + 30, 8 * 60)
    harness.tap("set-sound.quiet_until", "pick-None")
    assert not harness.host.parts.settings.changed


def test_a_new_pin_takes_the_place_of_the_files():
    harness = at("guests", "set-owner.pin")
    type_pin(harness, "9876")
    type_pin(harness, "9876")
    assert [harness.host.parts.settings.pin.admits(pin) for pin in (PIN, "9876")] == [False, True]


def test_wifi_is_offered_only_on_a_card_and_a_hotspot_does_not_show_the_cafes_password():
    harness = at("phones")
    assert not harness.has("set-wifi.mode") and "own settings" in texts(harness)
    on_a_card(harness)
    harness.host.push(SettingsPage(harness.host, "phones"))
    harness.host.configure({"time_zone": "Europe/Moscow"})
    harness.tap("set-wifi.mode", "pick-join", "type", "key-a", "done", *["key-a"] * 7, "done")
    assert showing(harness) == "_PasswordEntry"
    harness.tap("key-b", "done")
    wifi = harness.host.parts.config.wifi
    assert (wifi.mode, wifi.password.text, wifi.country) == ("join", "aaaaaaab", "RU")
    harness.tap("set-wifi.mode", "pick-hotspot")
    assert harness.host.parts.config.wifi.mode == "hotspot"
    assert harness.host.parts.config.wifi.password != wifi.password


@pytest.mark.parametrize(
    "leave",
    [
        lambda harness: harness.wait(TURNS_BACK_AFTER),
        lambda harness: harness.press(Action.OK),
        lambda harness: harness.host.open(routes.Home()),
    ],
)
def test_a_rotation_that_is_not_confirmed_turns_back_and_was_never_saved(leave):
    harness = at("screen", "set-display.rotation", "pick-180")
    assert (harness.host.parts.config.display.rotation, after_a_restart(harness).display.rotation) == (180, 0)
    leave(harness)
    assert (harness.host.parts.config.display.rotation, after_a_restart(harness).display.rotation) == (0, 0)


def test_a_confirmed_rotation_turns_the_picture_and_touches_and_the_first_picture_after_a_restart(driver):
    def is_upside_down(driver):
        turned = pygame.transform.flip(driver.canvas, True, True)
        return pygame.image.tostring(pygame.display.get_surface(), "RGB") == pygame.image.tostring(turned, "RGB")

    driver.host.push(SettingsPage(driver.host, "screen"))
    driver.tap("set-display.rotation", "pick-180", "yes")
    driver.wait(TURNS_BACK_AFTER)
    assert is_upside_down(driver)
    driver.box.close()
    restarted = Driver(box=app.Device(defaults(), False, None), parts=driver.host.parts)
    assert is_upside_down(restarted)
    restarted.box.close()


def test_the_name_and_the_time_zone_reach_beyond_the_screens(driver):
    driver.host.push(SettingsPage(driver.host, "cafe"))
    before = time.tzname
    driver.tap("set-cafe.name", "key-j", "key-o", "done", "set-time_zone", "pick-Russia", "pick-Asia/Omsk")
    assert (driver.store.box.name, time.strftime("%z")) == ("Jo", "+0600")
    driver.tap("reset", "yes")
    assert (driver.store.box.name, time.tzname) == ("", before)


def test_phones_start_and_stop_and_their_hands_come_back(driver, monkeypatch):
    servers = []

    class Server:
        def __init__(self, settings, hear):
            servers.append(self)

        def post(self, bulletin): ...

        def close(self):
            servers.remove(self)

    monkeypatch.setattr("kiosk.web.link.PhoneLink", lambda *given, **more: PhoneLink(*given, Server, **more))
    driver.app.settle_in()
    driver.host.configure({"phones.enabled": True})
    driver.wait(0)
    assert len(servers) == 1
    driver.host.open(routes.Start(sample_match(played_game().rewound()), phones=True))
    driver.host.runner.table.set_phone(0, "digest")
    driver.host.push(SettingsPage(driver.host, "phones"))
    driver.tap("set-phones.enabled", "back")
    assert (servers, showing(driver), any(driver.store.games.current.phones)) == ([], "TableScreen", False)
