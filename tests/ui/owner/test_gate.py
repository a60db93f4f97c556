import json

import pytest

from kiosk.config import Idle, load
from kiosk.inputs import Action, Phase
from kiosk.storage import Store
from kiosk.ui import routes
from kiosk.ui.gallery.scenes_owner import type_pin, way_to
from kiosk.ui.gallery.studio import played_game, sample_match
from kiosk.ui.owner.pin import is_due
from kiosk.ui.owner.visit import LOCKS_AFTER
from kiosk.ui.pointer import focused
from tests.ui.owner.visiting import PIN, box, in_the_menu, showing, texts

NEVER = Idle(None, None, None, None, None)


def visit(studio, *pins):
    studio.stage.open(routes.Home())
    studio.stage.open(routes.Owner())
    for pin in pins:
        type_pin(studio, pin)
    return showing(studio)


def in_a_window(store=None):
    studio = box(store)
    studio.machine.on_console = False
    return studio


def test_a_long_press_asks_for_the_pin_once():
    studio = box(pin=PIN)
    studio.hold("menu")
    studio.wait(2.1)
    studio.key(Action.MENU, Phase.DOWN)
    studio.wait(2.1)
    assert [type(screen).__name__ for screen in studio.stage.screens] == ["Home", "Gate"]


def test_only_the_right_pin_opens_the_menu():
    studio = box(pin=PIN)
    assert visit(studio, "0421") == visit(studio, PIN + "0") == "Gate"
    assert visit(studio, PIN) == "OwnerMenu"


def test_the_pin_can_be_typed_with_the_buttons():
    studio = box(pin=PIN)
    visit(studio)
    studio.wait(0)
    for id in (*(f"digit-{digit}" for digit in PIN), "enter"):
        for _ in range(14):
            if focused(studio.stage.page, studio.stage.top).id != id:
                studio.press(Action.RIGHT)
        studio.press(Action.OK)
    assert showing(studio) == "OwnerMenu"


def test_in_a_window_the_first_visit_sets_a_pin_typed_twice_and_keeps_only_a_salted_hash():
    studio, other = in_a_window(), in_a_window()
    assert visit(studio, "13572468", "13572469") == "Gate" and not studio.store.preferences
    assert visit(studio, "13572468", "13572468") == visit(other, "13572468", "13572468") == "OwnerMenu"
    assert "13572468" not in json.dumps(studio.store.preferences)
    assert studio.store.preferences["owner.pin"]["sha256"] != other.store.preferences["owner.pin"]["sha256"]
    assert visit(studio, "1111", "1111") == "Gate"
    assert visit(studio, "13572468") == "OwnerMenu"


def test_a_pin_in_the_file_cures_a_forgotten_one():
    store = Store(None)
    assert visit(in_a_window(store), "1357", "1357") == "OwnerMenu"
    assert visit(box(store, pin=PIN), "1357") == "Gate"
    assert visit(box(store, pin=PIN), PIN) == "OwnerMenu"
    assert visit(in_a_window(store), "1357") == "Gate"
    assert visit(in_a_window(store), PIN) == "OwnerMenu"


def test_wrong_tries_are_slowed_and_a_restart_does_not_help(tmp_path):
    store = Store(tmp_path, background=False)
    studio = box(store, pin=PIN)
    visit(studio, "1111", "2222", "3333")
    assert "Wait 5 s." in texts(studio) and not studio.has("digit-1")
    studio.wait(5)
    type_pin(studio, "4444")
    store.close()

    store = Store(tmp_path, background=False)
    studio = box(store, pin=PIN)
    visit(studio)
    studio.wait(14)
    assert not studio.has("digit-1") and studio.stage.wakes_at == studio.stage.now + 1
    studio.wait(1)
    type_pin(studio, PIN)
    assert visit(studio, PIN) == "OwnerMenu"  # The right PIN has cleared the count.
    store.close()


@pytest.mark.parametrize("idle", [None, NEVER, NEVER._replace(ask=10, dark=10)])
@pytest.mark.parametrize("path", [(), ("season",), ("names", "rename-0"), ("buttons",), ("stick",), ("shut-down",)])
def test_left_alone_the_menu_locks_whatever_the_idle_settings(idle, path):
    studio = in_the_menu(idle=idle)
    studio.store.note_name("Sam")
    studio.tap(*way_to(*path))
    assert studio.stage.wakes_at <= studio.stage.now + LOCKS_AFTER
    studio.wait(LOCKS_AFTER)
    assert [type(screen).__name__ for screen in studio.stage.screens] == ["Home"]


def test_waking_from_the_attract_screen_does_not_find_the_menu_open():
    studio = in_the_menu(idle=NEVER._replace(attract=30))
    studio.wait(31)
    studio.wait(LOCKS_AFTER)
    studio.press(Action.OK)
    assert showing(studio) == "Home"


def test_the_menu_stays_open_while_it_is_used():
    studio = in_the_menu()
    studio.tap("tests", "speaker")
    for _ in range(3):
        studio.wait(LOCKS_AFTER - 10)
        studio.tap("usual-turn")
    studio.tap("back", "back")
    assert showing(studio) == "OwnerMenu"


@pytest.mark.parametrize("on_console", [True, False])
def test_a_box_with_games_hands_out_no_pin_while_its_file_has_a_mistake(tmp_path, on_console):
    (tmp_path / "config.yaml").write_text("owner:\n  pin: 4O71")
    studio = box()
    studio.machine.on_console = on_console
    studio.store.save(sample_match(played_game()))
    studio.stage.parts = studio.stage.parts._replace(loaded=load(tmp_path / "config.yaml"))
    assert not is_due(studio.stage.parts)
    visit(studio)
    studio.wait(0)
    assert "cannot read its PIN" in texts(studio) and not studio.has("digit-1")
