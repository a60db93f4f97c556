import json

import pytest

from kiosk.config import load
from kiosk.config.model import IdleSettings
from kiosk.gallery.harness import played_game, sample_match
from kiosk.gallery.scenes_owner import type_pin, way_to
from kiosk.inputs import Action, Phase
from kiosk.storage import Store
from kiosk.ui import routes
from kiosk.ui.owner.base import LOCKS_AFTER
from kiosk.ui.pointer import focused
from tests.ui.owner.visiting import PIN, box, in_the_menu, showing, texts

NEVER = IdleSettings(None, None, None, None, None)


def visit(harness, *pins):
    harness.host.open(routes.Home())
    harness.host.open(routes.Owner())
    for pin in pins:
        type_pin(harness, pin)
    return showing(harness)


def in_a_window(store=None):
    harness = box(store)
    harness.machine.on_console = False
    return harness


def test_a_long_press_asks_for_the_pin_once():
    harness = box(pin=PIN)
    harness.hold("menu")
    harness.wait(2.1)
    harness.key(Action.MENU, Phase.DOWN)
    harness.wait(2.1)
    assert [type(screen).__name__ for screen in harness.host.screens] == ["HomeScreen", "PinEntry"]


def test_only_the_right_pin_opens_the_menu():
    harness = box(pin=PIN)
    assert visit(harness, "0421") == visit(harness, PIN + "0") == "PinEntry"
    assert visit(harness, PIN) == "OwnerMenu"


def test_the_pin_can_be_typed_with_the_buttons():
    harness = box(pin=PIN)
    visit(harness)
    harness.wait(0)
    for id in (*(f"digit-{digit}" for digit in PIN), "enter"):
        for _ in range(14):
            if focused(harness.host.page, harness.host.top).id != id:
                harness.press(Action.RIGHT)
        harness.press(Action.OK)
    assert showing(harness) == "OwnerMenu"


def test_in_a_window_the_first_visit_sets_a_pin_typed_twice_and_keeps_only_a_salted_hash():
    harness, other = in_a_window(), in_a_window()
    assert visit(harness, "13572468", "13572469") == "PinEntry" and not harness.store.preferences
    assert visit(harness, "13572468", "13572468") == visit(other, "13572468", "13572468") == "OwnerMenu"
    assert "13572468" not in json.dumps(dict(harness.store.preferences))
    assert harness.store.preferences["owner.pin"]["sha256"] != other.store.preferences["owner.pin"]["sha256"]
    assert visit(harness, "1111", "1111") == "PinEntry"
    assert visit(harness, "13572468") == "OwnerMenu"


def test_a_pin_in_the_file_cures_a_forgotten_one():
    store = Store(None)
    assert visit(in_a_window(store), "1357", "1357") == "OwnerMenu"
    assert visit(box(store, pin=PIN), "1357") == "PinEntry"
    assert visit(box(store, pin=PIN), PIN) == "OwnerMenu"
    assert visit(in_a_window(store), "1357") == "PinEntry"
    assert visit(in_a_window(store), PIN) == "OwnerMenu"


def test_wrong_tries_are_slowed_and_a_restart_does_not_help(tmp_path):
    store = Store(tmp_path, background=False)
    harness = box(store, pin=PIN)
    visit(harness, "1111", "2222", "3333")
    assert "Wait 5 s." in texts(harness) and not harness.has("digit-1")
    harness.wait(5)
    type_pin(harness, "4444")
    store.close()

    store = Store(tmp_path, background=False)
    harness = box(store, pin=PIN)
    visit(harness)
    harness.wait(14)
    assert not harness.has("digit-1") and harness.host.wakes_at == harness.host.now + 1
    harness.wait(1)
    type_pin(harness, PIN)
    assert visit(harness, PIN) == "OwnerMenu"  # The right PIN has cleared the count.
    store.close()


@pytest.mark.parametrize("idle", [None, NEVER, NEVER._replace(ask=10, dark=10)])
@pytest.mark.parametrize("path", [(), ("season",), ("names", "rename-0"), ("buttons",), ("stick",), ("shut-down",)])
def test_left_alone_the_menu_locks_whatever_the_idle_settings(idle, path):
    harness = in_the_menu(idle=idle)
    harness.store.names.note("Sam")
    harness.tap(*way_to(*path))
    assert harness.host.wakes_at <= harness.host.now + LOCKS_AFTER
    harness.wait(LOCKS_AFTER)
    assert [type(screen).__name__ for screen in harness.host.screens] == ["HomeScreen"]


def test_waking_from_the_attract_screen_does_not_find_the_menu_open():
    harness = in_the_menu(idle=NEVER._replace(attract=30))
    harness.wait(31)
    harness.wait(LOCKS_AFTER)
    harness.press(Action.OK)
    assert showing(harness) == "HomeScreen"


def test_the_menu_stays_open_while_it_is_used():
    harness = in_the_menu()
    harness.tap("tests", "speaker")
    for _ in range(3):
        harness.wait(LOCKS_AFTER - 10)
        harness.tap("usual-turn")
    harness.tap("back", "back")
    assert showing(harness) == "OwnerMenu"


@pytest.mark.parametrize("on_console", [True, False])
def test_a_box_with_games_hands_out_no_pin_while_its_file_has_a_mistake(tmp_path, on_console):
    (tmp_path / "config.yaml").write_text("owner:\n  pin: 4O71")
    harness = box()
    harness.machine.on_console = on_console
    harness.store.games.save(sample_match(played_game()))
    harness.host.parts = harness.host.parts._replace(loaded=load(tmp_path / "config.yaml"))
    assert not harness.host.parts.pin_is_due
    visit(harness)
    harness.wait(0)
    assert "cannot read its PIN" in texts(harness) and not harness.has("digit-1")
