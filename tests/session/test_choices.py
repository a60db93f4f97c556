import pytest

from kiosk.config import defaults
from kiosk.session.choices import Choices
from kiosk.storage import Store


def test_a_flag_beats_a_saved_choice_which_beats_the_file():
    store = Store(None)
    Choices(defaults(), store).choose("language", "ru")
    assert Choices(defaults(), store).language == "ru"
    assert Choices(defaults(), store, {"language": "en"}).language == "en"


def test_a_choice_lapses_for_good_when_the_owner_changes_its_key():
    store = Store(None)
    choices = Choices(defaults(), store)
    choices.choose("deck", "large")
    choices.choose("pace", "fast")
    changed = Choices(defaults()._replace(deck="modern"), store)
    assert (changed.deck, changed.pace) == ("modern", "fast")
    assert Choices(defaults(), store).deck == defaults().deck


def test_the_next_guests_get_the_defaults_but_the_owners_brightness_stays():
    choices = Choices(defaults(), Store(None))
    choices.choose("language", "ru")
    choices.configure({"display.brightness": 40})
    choices.forget()
    assert (choices.language, choices.brightness) == ("en", 40)


@pytest.mark.parametrize("saved", [7, {"value": "de", "instead_of": "en"}, {"value": [], "instead_of": "en"}])
def test_a_saved_choice_that_makes_no_sense_is_ignored(saved):
    store = Store(None)
    store.preferences.remember("choice.language", saved)
    assert Choices(defaults(), store).language == "en"
