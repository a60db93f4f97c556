import pytest

from kiosk.inputs import Action
from kiosk.storage import Store
from kiosk.ui import routes
from kiosk.ui.gallery.scenes_owner import first_visit, type_pin
from kiosk.ui.gallery.studio import Studio
from kiosk.ui.owner.visit import LOCKS_AFTER, OwnerScreen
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
        parts = box(Store(tmp_path / "data", background=False), **owner).stage.parts
        running.append(Driver(box=pi.box(parts.config), parts=parts))
        running[0].app.settle_in()
        return running[0]

    with FakePi(tmp_path) as pi:
        yield switch_on
        switch_off()


def test_it_comes_back_until_there_is_a_pin(switch_on):
    assert showing(switch_on()) == "Welcome"

    driver = switch_on()
    driver.tap("speak-ru", "name")
    for letter in "Ёжик":
        driver.stage.top.typed(letter)
    driver.tap("done", "pin")
    type_pin(driver, PIN)
    type_pin(driver, PIN)
    driver.tap("leave")

    driver = switch_on()
    assert showing(driver) == "Home" and {"Ёжик", "Играть"} <= set(texts(driver).splitlines())
    driver.stage.open(routes.Owner())
    type_pin(driver, PIN)
    assert showing(driver) == "OwnerMenu"


def test_a_pin_in_the_file_spares_it(switch_on):
    assert showing(switch_on(pin=PIN)) == "Home"


def test_a_box_whose_card_cannot_be_read_plays_and_hands_out_no_pin(switch_on, tmp_path):
    (tmp_path / "data").write_text("not a folder")
    driver = switch_on()
    assert showing(driver) == "Home"
    driver.stage.open(routes.Owner())
    driver.wait(0)
    assert "cannot read its PIN" in texts(driver) and not driver.has("digit-1")


def test_a_window_goes_straight_to_the_game():
    driver = Driver()
    driver.box.close()
    assert showing(driver) == "Home"


def welcomed():
    studio = Studio()
    studio.stage.open(routes.Welcome())
    return studio


@pytest.mark.parametrize("step", ["pin", "name", "clock", "turn"])
def test_left_alone_it_closes_its_pages_and_stays(step):
    studio = welcomed()
    studio.tap(step)
    studio.wait(LOCKS_AFTER + 1)
    assert showing(studio) == "Welcome" and studio.stage.parts.config.display.rotation == 0
    assert studio.stage.wakes_at > studio.stage.now


@pytest.mark.parametrize("minutes", [3.5, 5, 12, 60])
def test_no_stage_of_idling_leads_round_it(minutes):
    studio = welcomed()
    studio.wait(minutes * 60)
    studio.press(Action.BACK)
    assert showing(studio) == "Welcome"


def test_no_button_leads_round_it():
    studio = welcomed()
    for action in (Action.BACK, Action.MENU, Action.OK, Action.OK, Action.POWER, Action.BACK):
        studio.press(action)
        assert all(isinstance(screen, OwnerScreen) for screen in studio.stage.screens)
    assert showing(studio) == "Welcome"


def test_with_a_pin_it_is_gone_before_the_guests_come():
    studio = Studio()
    first_visit(studio, PIN, PIN)
    studio.wait(LOCKS_AFTER + 1)
    assert showing(studio) == "Home"


def test_it_gives_way_when_the_card_turns_out_to_fail():
    studio = welcomed()
    studio.lose_the_data_folder()
    studio.wait(0)
    assert showing(studio) == "Home"


def test_the_picture_stays_turned_once_confirmed():
    studio = welcomed()
    studio.tap("turn", "yes")
    studio.wait(20)
    assert (showing(studio), studio.stage.parts.config.display.rotation) == ("Welcome", 180)


@pytest.mark.parametrize("route", [routes.Owner(), routes.ShutDown()])
def test_a_stranger_cannot_choose_the_first_pin(route):
    studio = Studio()
    studio.stage.open(route)
    for letter in PIN:
        studio.stage.top.typed(letter)
    studio.wait(0)
    assert {control.id for control in studio.stage.page.controls} == {"back", "close", "language"}
    studio.press(Action.OK)
    assert showing(studio) == "Home" and not studio.stage.parts.settings.pin.is_set
