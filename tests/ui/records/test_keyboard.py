import pytest

from kiosk.gallery.harness import Harness
from kiosk.inputs import Action, Phase
from kiosk.ui import routes
from kiosk.ui.pointer import focused
from kiosk.ui.screens.text_entry import NameEntry


def keyboard(name="", taken=(), language="en", recent=()):
    harness, given = Harness(language), []
    for old in recent:
        harness.store.names.note(old)
    harness.host.open(routes.AskName(name, lambda new: given.append((new, type(harness.host.top).__name__)), taken))
    harness.wait(0)
    return harness, given


def write(harness, letters):
    harness.tap(*("space" if letter == " " else f"key-{letter}" for letter in letters))


def test_capitals_come_by_themselves_and_the_name_is_given_once_the_keyboard_has_closed():
    harness, given = keyboard()
    write(harness, " ann  mc")
    harness.tap("shift")
    write(harness, "coy ")
    harness.tap("done")
    assert given == [("Ann McCoy", "HomeScreen")]


def test_the_alphabet_follows_the_language_until_one_is_chosen():
    harness, given = keyboard(language="ru")
    write(harness, "пётр")
    harness.tap("language")
    write(harness, "x")
    harness.tap("alphabet-signs", "language", "key-2", "done")
    assert given[0][0] == "Пётрx2"


@pytest.mark.parametrize(
    ("language", "alphabet"), [("en", "abcdefghijklmnopqrstuvwxyz'"), ("ru", "абвгдеёжзийклмнопрстуфхцчшщъыьэюяґєіїў'")]
)
def test_no_letter_is_missing(language, alphabet):
    harness, _ = keyboard(language=language)
    assert [letter for letter in alphabet if not harness.has(f"key-{letter}")] == []


def test_quick_typing_loses_no_letter():
    harness, _ = keyboard()
    harness.wait(1)
    for letter in "anna":
        point = harness.centre_of(f"key-{letter}")
        harness.touch(Phase.DOWN, point)
        harness.touch(Phase.UP, point)
        harness.wait(0.05)
    assert harness.host.top.text == "Anna"


def test_a_name_stops_at_twelve_letters_and_can_be_erased_or_left_empty():
    harness, given = keyboard("Maximilianus")
    write(harness, "x")
    assert (harness.host.top.text, harness.machine.cues[-1]) == ("Maximilianus", "refusal")
    harness.tap("erase")
    assert harness.host.top.text == "Maximilianu"
    harness.tap("clear", "done")
    assert given[0][0] == ""


def test_another_seats_name_is_refused_however_it_is_spelt_but_no_name_is_not():
    harness, given = keyboard("петр", taken=("Пётр", ""))
    harness.tap("done")
    assert not given
    assert "Another player already has this name." in [words.text for words in harness.host.page.words]
    harness.tap("clear", "done")
    assert given[0][0] == ""


def test_a_recent_name_is_one_tap_and_a_taken_one_is_not_offered():
    harness, given = keyboard(taken=("оля",), recent=("Sam", "Оля"))
    assert not harness.has("recent-1")
    harness.tap("recent-0")
    assert given[0][0] == "Sam"


def test_going_back_changes_nothing():
    harness, given = keyboard("Al")
    harness.tap("back")
    assert not given and len(harness.host.screens) == 1


@pytest.mark.parametrize(("name", "focus"), [("", None), ("Sam", None), ("", "key-q")])
def test_ok_alone_gets_out(name, focus):
    harness, _ = keyboard(name, taken=("Sam",))
    harness.host.top.focus = focus
    for _press in range(14):
        if isinstance(harness.host.top, NameEntry):
            harness.press(Action.OK)
    assert not isinstance(harness.host.top, NameEntry)


def test_five_buttons_write_a_name_in_a_few_presses_a_letter():
    harness, given = keyboard(language="ru")
    host, presses = harness.host, 0
    for id in ("key-о", "key-л", "key-ь", "key-г", "key-а", "done"):
        x, y = harness.centre_of(id)
        while (here := focused(host.page, host.top)).id != id:
            sideways = Action.RIGHT if here.box.centre[0] < x else Action.LEFT
            harness.press(sideways if here.box.centre[1] == y else Action.MENU)
            presses += 1
            assert presses <= 25
        harness.press(Action.OK)
    assert given[0][0] == "Ольга"


def test_the_back_button_erases_and_then_leaves():
    harness, given = keyboard("Al")
    harness.press(Action.BACK)
    assert harness.host.top.text == "A"
    harness.press(Action.BACK, Action.BACK)
    assert not given and len(harness.host.screens) == 1


@pytest.mark.parametrize(("name", "language", "key"), [("Вера", "en", "key-в"), ("Tom", "ru", "key-t")])
def test_a_name_is_mended_in_its_own_alphabet(name, language, key):
    assert keyboard(name, language=language)[0].has(key)


def test_a_stored_name_that_the_box_cannot_write_is_neither_offered_nor_taken_again():
    harness, given = keyboard("Аня😀", recent=("李明",))
    assert not harness.has("recent-0")
    harness.tap("done")
    assert "The box can write only plain Latin and Cyrillic letters." in [each.text for each in harness.host.page.words]
    harness.tap("erase", "done")
    assert given[0][0] == "Аня"


def test_a_hidden_name_is_refused_at_a_seat_and_in_the_daily_challenge():
    for way in (("scorekeeper", "name-0"), ("daily", "name")):
        harness = Harness()
        harness.store.names.rename("Ann", "Anna")
        harness.store.names.hide("Anna")
        harness.tap(*way)
        keyboard = harness.host.top
        for typed in ("anna", "Ann"):
            keyboard.text = typed
            harness.tap("done")
            assert harness.host.top is keyboard
            assert any("not available" in words.text for words in harness.host.page.words)
        keyboard.text = "Anna K"
        harness.tap("done")
        assert harness.host.top is not keyboard
