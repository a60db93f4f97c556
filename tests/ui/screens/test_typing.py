"""A real keyboard, from SDL's events to the screen; and the on-screen one for text other than a name."""

import string

import pygame
import pytest

from kiosk.gallery.harness import Harness
from kiosk.inputs import Typed
from kiosk.ui import routes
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
    box.host.open(routes.AskName("", given.append, ("Sam",)))
    return given


def screens(box):
    return [type(screen).__name__ for screen in box.host.screens]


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
    assert (given, screens(box)) == (names, ["HomeScreen"])
    strike(box, "m")
    assert len(screens(box)) == 2


def test_a_letter_that_cannot_be_written_is_refused_with_the_reason(box):
    ask_name(box)
    strike(box, "Aნ")
    assert "The box can write only plain Latin and Cyrillic letters." in [each.text for each in box.host.page.words]


def test_a_keyboard_types_the_pin_and_waits_like_a_finger(box):
    box.host.parts.settings.pin.choose("1203")
    box.host.open(routes.Owner())
    strike(box, ("9999" + ENTER) * 3 + "1203" + ENTER)
    assert screens(box) == ["HomeScreen", "PinEntry"]
    box.wait(5)
    strike(box, "12" + ENTER + "m٣09" + BACKSPACE + "3" + ENTER)
    assert screens(box) == ["HomeScreen", "OwnerMenu"]


def test_any_password_can_be_tapped_and_is_kept_as_it_is():
    harness, given = Harness(), []
    harness.host.push(TextEntry(harness.host, "", given.append))
    keys = {"space"}
    for alphabet in ("symbols", "signs", "en"):
        harness.tap(f"alphabet-{alphabet}")
        keys |= {control.id for control in harness.host.page.controls}
    assert {f"key-{sign}" for sign in string.ascii_lowercase + string.digits + string.punctuation} <= keys
    harness.tap("space", "key-a", "shift", "key-b", "space", "space", "key-c")
    harness.step([Typed(letter) for letter in "W" * 55 + "end!"])
    assert any(words.text.endswith("WWend") and words.fits for words in harness.host.page.words)
    harness.tap("done")
    assert given == [" aB  c" + "W" * 55 + "end"]
