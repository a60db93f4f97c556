import pytest

from kiosk.gallery.harness import Harness
from kiosk.gallery.scenes_owner import first_visit, type_pin
from kiosk.inputs import Action
from kiosk.session.choices import Choices
from kiosk.storage import Store
from kiosk.ui import routes
from kiosk.ui.owner.base import LOCKS_AFTER, OwnerScreen
from tests.ui.owner.visiting import PIN, box, showing, texts
from tools.driver import Driver
from tools.fake_pi import FakePi


@pytest.fixture
def switch_on(tmp_path):
    """Starts the whole program on a console, each time with what the one before has saved."""
    running = []

    def switch_off():
        for driver in running:
            driver.box.close()
            driver.store.close()
        running.clear()

    def switch_on(**owner):
        switch_off()
        parts = box(Store(tmp_path / "data", background=False), **owner).host.parts
        running.append(Driver(box=pi.box(parts.config), parts=parts))
        running[0].app.settle_in()
        return running[0]

    with FakePi(tmp_path) as pi:
        yield switch_on
        switch_off()


def test_it_comes_back_until_there_is_a_pin(switch_on):
    assert showing(switch_on()) == "WelcomeScreen"

    driver = switch_on()
    driver.tap("speak-ru", "name")
    for letter in "Ёжик":
        driver.host.top.typed(letter)
    driver.tap("done", "pin")
    type_pin(driver, PIN)
    type_pin(driver, PIN)
    driver.tap("leave")

    driver = switch_on()
    assert showing(driver) == "HomeScreen" and {"Ёжик", "Играть"} <= set(texts(driver).splitlines())
    driver.host.open(routes.Owner())
    type_pin(driver, PIN)
    assert showing(driver) == "OwnerMenu"


def test_a_pin_in_the_file_spares_it(switch_on):
    assert showing(switch_on(pin=PIN)) == "HomeScreen"


def test_a_box_whose_card_cannot_be_read_plays_and_hands_out_no_pin(switch_on, tmp_path):
    (tmp_path / "data").write_text("not a folder")
    driver = switch_on()
    assert showing(driver) == "HomeScreen"
    driver.host.open(routes.Owner())
    driver.wait(0)
    assert "cannot read its PIN" in texts(driver) and not driver.has("digit-1")


def test_a_window_goes_straight_to_the_game():
    driver = Driver()
    driver.box.close()
    assert showing(driver) == "HomeScreen"


def welcomed():
    harness = Harness()
    harness.host.open(routes.Welcome())
    return harness


@pytest.mark.parametrize("step", ["pin", "name", "clock", "turn"])
def test_left_alone_it_closes_its_pages_and_stays(step):
    harness = welcomed()
    harness.tap(step)
    harness.wait(LOCKS_AFTER + 1)
    assert showing(harness) == "WelcomeScreen" and harness.host.parts.config.display.rotation == 0
    assert harness.host.wakes_at > harness.host.now


@pytest.mark.parametrize("minutes", [3.5, 5, 12, 60])
def test_no_stage_of_idling_leads_round_it(minutes):
    harness = welcomed()
    harness.wait(minutes * 60)
    harness.press(Action.BACK)
    assert showing(harness) == "WelcomeScreen"


def test_no_button_leads_round_it():
    harness = welcomed()
    for action in (Action.BACK, Action.MENU, Action.OK, Action.OK, Action.POWER, Action.BACK):
        harness.press(action)
        assert all(isinstance(screen, OwnerScreen) for screen in harness.host.screens)
    assert showing(harness) == "WelcomeScreen"


def test_with_a_pin_it_is_gone_before_the_guests_come():
    harness = Harness()
    first_visit(harness, PIN, PIN)
    harness.wait(LOCKS_AFTER + 1)
    assert showing(harness) == "HomeScreen"


def test_it_gives_way_when_the_card_turns_out_to_fail():
    harness = welcomed()
    harness.lose_the_data_folder()
    parts = harness.host.parts
    harness.host.parts = parts._replace(choices=Choices(parts.config, parts.store))  # The PIN was on that card too.
    harness.wait(0)
    assert showing(harness) == "HomeScreen"


def test_the_picture_stays_turned_once_confirmed():
    harness = welcomed()
    harness.tap("turn", "yes")
    harness.wait(20)
    assert (showing(harness), harness.host.parts.config.display.rotation) == ("WelcomeScreen", 180)


@pytest.mark.parametrize("route", [routes.Owner(), routes.ShutDown()])
def test_a_stranger_cannot_choose_the_first_pin(route):
    harness = Harness()
    harness.host.open(route)
    for letter in PIN:
        harness.host.top.typed(letter)
    harness.wait(0)
    assert {control.id for control in harness.host.page.controls} == {"back", "close", "language"}
    harness.press(Action.OK)
    assert showing(harness) == "HomeScreen" and not harness.host.parts.settings.pin.is_set
