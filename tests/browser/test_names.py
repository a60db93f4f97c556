"""Names on a phone: a typed one belongs to its guest, and a long one can be read."""

import pytest

from kiosk.game import Level, Player
from kiosk.ui import routes
from tests.browser.phone import SIZES

TWO_GUESTS = (Player(), Player(), Player(level=Level.NOVICE))
LONG_NAMES = ("Александр", "Christopher", "Максимилиан")
# For each name on show: whether all its letters lie inside their plate or column, and how high it is drawn.
MEASURE_NAMES = """(all) => all.map((name) => {
  const letters = document.createRange();
  letters.selectNodeContents(name);
  const drawn = letters.getBoundingClientRect();
  const room = name.closest(".plate, th").getBoundingClientRect();
  const whole = drawn.left >= room.left && drawn.right <= room.right && name.scrollWidth <= name.clientWidth;
  const scale = name.getBoundingClientRect().height / name.offsetHeight;
  return [name.textContent, { whole, size: scale * parseFloat(getComputedStyle(name).fontSize) }];
})"""


def names(match):
    return [player.name for player in match.players]


def type_a_name(cafe, name):
    cafe.phone_shows("#naming")
    cafe.phone.page.fill("#name", name)
    cafe.phone.tap("#name-save")
    cafe.phone_shows(".mine bdi", name)


@pytest.mark.parametrize("freed_on_the_box", [False, True])
def test_a_name_typed_in_a_neighbours_seat_moves_with_its_guest(cafe, freed_on_the_box):
    cafe.start(TWO_GUESTS, moves=40)
    cafe.claim(1)
    type_a_name(cafe, "Maria")
    if freed_on_the_box:
        cafe.tap("to-screen-1")
        cafe.phone_shows("#notice-title", "Your seat has left this phone")
    cafe.claim(0)
    cafe.holds(0)
    assert cafe.phone.page.locator(".name bdi").all_text_contents() == ["Guest 2", "Maria", "Puppy"]
    assert names(cafe.store.games.current) == ["Maria", "", ""]


def test_the_name_still_moves_after_play_again(cafe):
    cafe.start(TWO_GUESTS)
    cafe.claim(1)
    type_a_name(cafe, "Maria")
    cafe.play_to_the_result()
    cafe.tap("play-again")
    cafe.host.open(routes.PhoneCodes())
    cafe.claim(0)
    cafe.holds(0)
    assert names(cafe.store.games.current) == ["Maria", "", ""]


def test_a_guest_who_skipped_the_name_in_a_neighbours_seat_is_asked_in_her_own(cafe):
    cafe.start(TWO_GUESTS, moves=40)
    cafe.claim(1)
    cafe.phone_shows("#naming")
    cafe.phone.tap("#name-skip")
    cafe.claim(0)
    type_a_name(cafe, "Maria")
    assert names(cafe.store.games.current) == ["Maria", "", ""]


def give_long_names(staged, phone):
    for seat, name in enumerate(LONG_NAMES):
        staged.at_the_box(lambda table, seat=seat, name=name: table.rename(seat, name))
    phone.see(f'.name:has-text("{LONG_NAMES[1]}")')


@pytest.mark.parametrize("position", ["follow", "sheet", "four-bid", "four-misere", "four-sheet"])
def test_long_names_show_whole_and_ordinary_ones_at_full_height(staged, phone, position):
    give_long_names(staged, phone)
    staged.show(phone, position)
    phone.page.evaluate("document.fonts.ready")
    for size in SIZES:
        phone.resize(*size)
        phone.photograph(f"names-{position}")  # This waits for the page to be drawn.
        shown = dict(phone.page.eval_on_selector_all("bdi:visible", MEASURE_NAMES))
        assert [name for name in LONG_NAMES if not shown[name]["whole"]] == [], size
        assert min(shown[name]["size"] for name in ("Александр", "Christopher")) > 15.5, size
        assert shown["Максимилиан"]["size"] > 12, size


@pytest.mark.parametrize("language", ["ru"])
def test_the_winners_name_stays_on_one_line_with_its_exclamation_mark(staged, phone):
    phone.resize(320, 454)
    staged.show(phone, "four-ending")
    assert phone.text("#verdict") == "Побеждает Максимилиан!"
    lines = """(heading) => {
      const words = document.createRange();
      words.selectNodeContents(heading);
      return words.getClientRects().length;
    }"""
    assert phone.page.eval_on_selector("#verdict", lines) == 2
