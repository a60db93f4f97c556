"""A real keyboard, from SDL's events to the screen; and the on-screen one for text other than a name."""

import string

import pygame
import pytest

from kiosk.inputs import Typed
from kiosk.ui import routes
from kiosk.ui.gallery.studio import Studio
from kiosk.ui.owner import pin
from kiosk.ui.screens.text_entry import TextEntry
from tests.ui.driver import driven

BACKSPACE, ENTER, ESCAPE = "\b", "\r", "\x1b"


@pytest.fixture
def box():
    with driven() as driver:
        yield driver


def strike(box, keys):
    """Characters, or pygame's key codes. A key that writes sends its text between going down and coming up."""
    for key in keys:
        code = key if isinstance(key, int) else ord(key.lower())
        pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=code))
        if isinstance(key, str) and key >= " ":
            pygame.event.post(pygame.event.Event(pygame.TEXTINPUT, text=key))
        pygame.event.post(pygame.event.Event(pygame.KEYUP, key=code))
        box.wait(0.4)


def ask_name(box):
    given = []
    box.stage.open(routes.AskName("", given.append, ("Sam",)))
    return given


def screens(box):
    return [type(screen).__name__ for screen in box.stage.screens]


@pytest.mark.parametrize(
    ("keys", "names"),
    [
        ("Emma M 123" + ENTER, ["Emma M 123"]),
        (BACKSPACE * 2 + " Ольгв" + BACKSPACE + "а" + ENTER, ["Ольга"]),
        ("Maximilianus Rex" + ENTER, ["Maximilianus"]),
        ("A\ufe0f李😀l" + ENTER, ["Al"]),
        ("Sam" + ENTER + BACKSPACE + ENTER, ["Sa"]),
        ("Tom" + ESCAPE, []),
        (["A", pygame.K_DOWN, pygame.K_UP, pygame.K_UP, pygame.K_LEFT, ENTER, "y", ENTER], ["Any"]),
    ],
)
def test_a_keyboard_writes_a_name(box, keys, names):
    given = ask_name(box)
    strike(box, keys)
    assert (given, screens(box)) == (names, ["Home"])
    strike(box, "m")
    assert len(screens(box)) == 2


def test_a_letter_that_cannot_be_written_is_refused_with_the_reason(box):
    ask_name(box)
    strike(box, "Aნ")
    assert "The box can write only plain Latin and Cyrillic letters." in [each.text for each in box.stage.page.words]


def test_a_keyboard_types_the_pin_and_waits_like_a_finger(box):
    pin.choose(box.stage.parts, "1203")
    box.stage.open(routes.Owner())
    strike(box, ("9999" + ENTER) * 3 + "1203" + ENTER)
    assert screens(box) == ["Home", "Gate"]
    box.wait(5)
    strike(box, "12" + ENTER + "m٣09" + BACKSPACE + "3" + ENTER)
    assert screens(box) == ["Home", "OwnerMenu"]


def test_any_password_can_be_tapped_and_is_kept_as_it_is():
    studio, given = Studio(), []
    studio.stage.push(TextEntry(studio.stage, "", given.append))
    keys = {"space"}
    for alphabet in ("symbols", "signs", "en"):
        studio.tap(f"alphabet-{alphabet}")
        keys |= {control.id for control in studio.stage.page.controls}
    assert {f"key-{sign}" for sign in string.ascii_lowercase + string.digits + string.punctuation} <= keys
    studio.tap("space", "key-a", "shift", "key-b", "space", "space", "key-c")
    studio.step([Typed(letter) for letter in "W" * 55 + "end!"])
    assert any(words.text.endswith("WWend") and words.fits for words in studio.stage.page.words)
    studio.tap("done")
    assert given == [" aB  c" + "W" * 55 + "end"]
