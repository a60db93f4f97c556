import time

import pygame
import pytest

from kiosk import app
from kiosk.config import defaults
from kiosk.config.keys import DESCRIPTIONS
from kiosk.game import Rules
from kiosk.inputs import Action
from kiosk.session.settings import Settings
from kiosk.ui import routes
from kiosk.ui.gallery.scenes_owner import type_pin
from kiosk.ui.gallery.scenes_update import on_a_card
from kiosk.ui.gallery.studio import played_game, sample_match
from kiosk.ui.owner.rotation import TURNS_BACK_AFTER
from kiosk.ui.owner.settings import GROUPS, SettingsPage
from tests.ui.owner.visiting import PIN, in_the_menu, showing, texts
from tools.driver import Driver


def at(group, *ids):
    studio = in_the_menu()
    studio.tap("settings", group, *ids)
    return studio


def after_a_restart(studio):
    return Settings(defaults(), studio.store).config


@pytest.fixture
def driver():
    driver = Driver()
    yield driver
    driver.box.close()


def test_every_key_with_a_form_has_a_page():
    assert {key.group for key in DESCRIPTIONS.values() if key.form} == set(GROUPS)


def test_brightness_changes_at_once_never_goes_dark_and_outlasts_the_guests():
    studio = at("screen", "more-display.brightness", "less-display.brightness")
    assert studio.machine.brightness == 90
    studio.tap(*["less-display.brightness"] * 11)
    assert studio.machine.brightness == 5
    studio.tap("more-display.brightness")
    studio.wait(181)
    assert (showing(studio), studio.machine.brightness) == ("Home", 10)


def test_the_language_and_the_look_outlast_the_guests():
    studio = at("cafe", "set-language", "pick-ru")
    assert "Часовой пояс" in texts(studio)
    studio.tap("back", "look", "set-table", "table-slate")
    studio.wait(181)
    assert (showing(studio), studio.stage.page.look.language, studio.stage.page.look.table) == ("Home", "ru", "slate")


def test_an_idle_time_counts_at_once():
    studio = at("idle", "set-idle.ask", "pick-30", "set-idle.put_aside", "pick-30")
    studio.wait(61)
    assert showing(studio) == "Home"


def test_a_new_game_starts_with_the_house_rules_until_they_are_reset():
    studio = at("game", "set-rules.hook", "set-rules.short", "next", "set-rules.misere")
    page = studio.stage.top
    studio.stage.open(routes.NewGame())
    studio.tap("start")
    assert studio.store.current.game.rules == Rules(short=True, hook=True, misere=True)
    studio.stage.push(page)
    studio.tap("reset", "yes")
    assert after_a_restart(studio) == defaults() and not studio.has("reset")


def test_quiet_hours_are_set_and_ended_as_a_pair():
    studio = at("sound", "set-sound.quiet_from", "pick-1350")
    assert after_a_restart(studio).sound[3:5] == (22 * 60 + 30, 8 * 60)
    studio.tap("set-sound.quiet_until", "pick-None")
    assert not studio.stage.parts.settings.changed


def test_a_new_pin_takes_the_place_of_the_files():
    studio = at("guests", "set-owner.pin")
    type_pin(studio, "9876")
    type_pin(studio, "9876")
    assert [studio.stage.parts.settings.pin.admits(pin) for pin in (PIN, "9876")] == [False, True]


def test_wifi_is_offered_only_on_a_card_and_a_hotspot_does_not_show_the_cafes_password():
    studio = at("phones")
    assert not studio.has("set-wifi.mode") and "own settings" in texts(studio)
    on_a_card(studio)
    studio.stage.push(SettingsPage(studio.stage, "phones"))
    studio.stage.configure({"time_zone": "Europe/Moscow"})
    studio.tap("set-wifi.mode", "pick-join", "type", "key-a", "done", *["key-a"] * 7, "done")
    assert showing(studio) == "_PasswordEntry"
    studio.tap("key-b", "done")
    wifi = studio.stage.parts.config.wifi
    assert (wifi.mode, wifi.password.text, wifi.country) == ("join", "aaaaaaab", "RU")
    studio.tap("set-wifi.mode", "pick-hotspot")
    assert studio.stage.parts.config.wifi.mode == "hotspot"
    assert studio.stage.parts.config.wifi.password != wifi.password


@pytest.mark.parametrize(
    "leave",
    [
        lambda studio: studio.wait(TURNS_BACK_AFTER),
        lambda studio: studio.press(Action.OK),
        lambda studio: studio.stage.open(routes.Home()),
    ],
)
def test_a_rotation_that_is_not_confirmed_turns_back_and_was_never_saved(leave):
    studio = at("screen", "set-display.rotation", "pick-180")
    assert (studio.stage.parts.config.display.rotation, after_a_restart(studio).display.rotation) == (180, 0)
    leave(studio)
    assert (studio.stage.parts.config.display.rotation, after_a_restart(studio).display.rotation) == (0, 0)


def test_a_confirmed_rotation_turns_the_picture_and_touches_and_the_first_picture_after_a_restart(driver):
    def is_upside_down(driver):
        turned = pygame.transform.flip(driver.canvas, True, True)
        return pygame.image.tostring(pygame.display.get_surface(), "RGB") == pygame.image.tostring(turned, "RGB")

    driver.stage.push(SettingsPage(driver.stage, "screen"))
    driver.tap("set-display.rotation", "pick-180", "yes")
    driver.wait(TURNS_BACK_AFTER)
    assert is_upside_down(driver)
    driver.box.close()
    restarted = Driver(box=app.Box(defaults(), False), parts=driver.stage.parts)
    assert is_upside_down(restarted)
    restarted.box.close()


def test_the_name_and_the_time_zone_reach_beyond_the_screens(driver):
    driver.stage.push(SettingsPage(driver.stage, "cafe"))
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

    link = app.PhoneLink
    monkeypatch.setattr(app, "PhoneLink", lambda *given, **more: link(*given, Server, **more))
    driver.app.settle_in()
    driver.stage.configure({"phones.enabled": True})
    driver.wait(0)
    assert len(servers) == 1
    driver.stage.open(routes.Start(sample_match(played_game().rewound()), phones=True))
    driver.stage.runner.table.set_phone(0, "digest")
    driver.stage.push(SettingsPage(driver.stage, "phones"))
    driver.tap("set-phones.enabled", "back")
    assert (servers, showing(driver), any(driver.store.current.phones)) == ([], "TableScreen", False)
