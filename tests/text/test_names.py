from itertools import combinations

import pytest

from kiosk.game import Level, Player
from kiosk.pictures.catalog import AVATARS, LENT_PORTRAITS
from kiosk.storage import Store
from kiosk.text.names import faces, portrait_of

NAMES = ["", "", "Ann", "Bob", "Ольга", "Max", "Пётр", "Zoe", "Ян", "Kim", "Лев", "Eve"]


def portraits(store, *names):
    return [face.portrait for face in faces(tuple(map(Player, names)), store)]


def test_every_guest_has_a_drawn_portrait_unlike_the_others_at_the_table():
    store = Store(None)
    store.names.choose_avatar("Ann", "cosmonaut")
    for company in [*combinations(NAMES, 6), ("",) * 6]:
        shown = portraits(store, *company)
        assert len(set(shown) & {*AVATARS, *LENT_PORTRAITS}) == 6
        assert "Ann" not in company or shown[company.index("Ann")] == "cosmonaut"


@pytest.mark.parametrize("name", NAMES[2:])
def test_a_name_has_the_same_portrait_in_every_seat_and_on_the_boards(name):
    store = Store(None)
    at_table = faces((Player(), Player(level=Level.NOVICE), Player(name.upper())), store)[2].portrait
    assert at_table == portraits(store, name, "")[0] == portrait_of(name, store)


@pytest.mark.parametrize("name", ["Аня", "Kate", "Aigerim", "Любовь", "Никита", "Peter"])
def test_nobody_is_lent_a_beard_a_kokoshnik_or_any_portrait_that_another_may_have_chosen(name):
    assert portrait_of(name, Store(None)) not in AVATARS


@pytest.mark.parametrize(("language", "guest"), [("en", "Guest"), ("ru", "Гость")])
@pytest.mark.parametrize(
    ("table", "numbers"),
    [
        ("guest bot guest bot", [1, 2]),
        ("Ann bot guest bot", [2]),  # The other's number stays when one gives a name.
        ("guest guest guest guest", [1, 2, 3, 4]),
        ("guest bot guest guest", [1, 3, 4]),  # The second has left.
        ("guest bot guest", [1, 3]),
    ],
)
def test_nameless_guests_are_numbered(table, numbers, language, guest):
    kinds = {"guest": Player(), "bot": Player(level=Level.STEADY), "Ann": Player("Ann")}
    shown = faces(tuple(kinds[kind] for kind in table.split()), Store(None), in_language=language)
    assert [face.name for face in shown if guest in face.name] == [f"{guest} {number}" for number in numbers]
