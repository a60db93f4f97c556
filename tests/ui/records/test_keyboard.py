import pytest

from kiosk.inputs import Action, Phase
from kiosk.ui import routes
from kiosk.ui.gallery.studio import Studio
from kiosk.ui.pointer import focused
from kiosk.ui.records.keyboard import NameEntry


def keyboard(name="", taken=(), language="en", recent=()):
    studio, given = Studio(language), []
    for old in recent:
        studio.store.note_name(old)
    studio.stage.open(routes.AskName(name, lambda new: given.append((new, type(studio.stage.top).__name__)), taken))
    studio.wait(0)
    return studio, given


def write(studio, letters):
    studio.tap(*("space" if letter == " " else f"key-{letter}" for letter in letters))


def test_capitals_come_by_themselves_and_the_name_is_given_once_the_keyboard_has_closed():
    studio, given = keyboard()
    write(studio, " ann  mc")
    studio.tap("shift")
    write(studio, "coy ")
    studio.tap("done")
    assert given == [("Ann McCoy", "Home")]


def test_the_alphabet_follows_the_language_until_one_is_chosen():
    studio, given = keyboard(language="ru")
    write(studio, "пётр")
    studio.tap("language")
    write(studio, "x")
    studio.tap("alphabet-signs", "language", "key-2", "done")
    assert given[0][0] == "Пётрx2"


@pytest.mark.parametrize(
    ("language", "alphabet"), [("en", "abcdefghijklmnopqrstuvwxyz'"), ("ru", "абвгдеёжзийклмнопрстуфхцчшщъыьэюяґєіїў'")]
)
def test_no_letter_is_missing(language, alphabet):
    studio, _ = keyboard(language=language)
    assert [letter for letter in alphabet if not studio.has(f"key-{letter}")] == []


def test_quick_typing_loses_no_letter():
    studio, _ = keyboard()
    studio.wait(1)
    for letter in "anna":
        point = studio.centre_of(f"key-{letter}")
        studio.touch(Phase.DOWN, point)
        studio.touch(Phase.UP, point)
        studio.wait(0.05)
    assert studio.stage.top.text == "Anna"


def test_a_name_stops_at_twelve_letters_and_can_be_erased_or_left_empty():
    studio, given = keyboard("Maximilianus")
    write(studio, "x")
    assert (studio.stage.top.text, studio.machine.cues[-1]) == ("Maximilianus", "refusal")
    studio.tap("erase")
    assert studio.stage.top.text == "Maximilianu"
    studio.tap("clear", "done")
    assert given[0][0] == ""


def test_another_seats_name_is_refused_however_it_is_spelt_but_no_name_is_not():
    studio, given = keyboard("петр", taken=("Пётр", ""))
    studio.tap("done")
    assert not given
    assert "Another player already has this name." in [words.text for words in studio.stage.page.words]
    studio.tap("clear", "done")
    assert given[0][0] == ""


def test_a_recent_name_is_one_tap_and_a_taken_one_is_not_offered():
    studio, given = keyboard(taken=("оля",), recent=("Sam", "Оля"))
    assert not studio.has("recent-1")
    studio.tap("recent-0")
    assert given[0][0] == "Sam"


def test_going_back_changes_nothing():
    studio, given = keyboard("Al")
    studio.tap("back")
    assert not given and len(studio.stage.screens) == 1


@pytest.mark.parametrize(("name", "focus"), [("", None), ("Sam", None), ("", "key-q")])
def test_ok_alone_gets_out(name, focus):
    studio, _ = keyboard(name, taken=("Sam",))
    studio.stage.top.focus = focus
    for _press in range(14):
        if isinstance(studio.stage.top, NameEntry):
            studio.press(Action.OK)
    assert not isinstance(studio.stage.top, NameEntry)


def test_five_buttons_write_a_name_in_a_few_presses_a_letter():
    studio, given = keyboard(language="ru")
    stage, presses = studio.stage, 0
    for id in ("key-о", "key-л", "key-ь", "key-г", "key-а", "done"):
        x, y = studio.centre_of(id)
        while (here := focused(stage.page, stage.top)).id != id:
            sideways = Action.RIGHT if here.box.centre[0] < x else Action.LEFT
            studio.press(sideways if here.box.centre[1] == y else Action.MENU)
            presses += 1
            assert presses <= 25
        studio.press(Action.OK)
    assert given[0][0] == "Ольга"


def test_the_back_button_erases_and_then_leaves():
    studio, given = keyboard("Al")
    studio.press(Action.BACK)
    assert studio.stage.top.text == "A"
    studio.press(Action.BACK, Action.BACK)
    assert not given and len(studio.stage.screens) == 1


@pytest.mark.parametrize(("name", "language", "key"), [("Вера", "en", "key-в"), ("Tom", "ru", "key-t")])
def test_a_name_is_mended_in_its_own_alphabet(name, language, key):
    assert keyboard(name, language=language)[0].has(key)


def test_a_stored_name_that_the_box_cannot_write_is_neither_offered_nor_taken_again():
    studio, given = keyboard("Аня😀", recent=("李明",))
    assert not studio.has("recent-0")
    studio.tap("done")
    assert "The box can write only plain Latin and Cyrillic letters." in [each.text for each in studio.stage.page.words]
    studio.tap("erase", "done")
    assert given[0][0] == "Аня"
