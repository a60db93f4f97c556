"""The traditional game on a phone: the turned card, the joker and the sheet for four."""

import pytest

from kiosk.game import JOKER, Call, Play, Suit
from tests.browser.box import eventually
from tests.browser.staged import FOUR_GAMES, FOUR_POSITIONS, LIFT_THE_JOKER, ME

SUIT_NAMES = {"C": "club", "D": "diamond", "H": "heart", "S": "spade"}


def game_at(position):
    game, _tapped, _shown = FOUR_POSITIONS[position]
    return game


@pytest.mark.parametrize(
    ("position", "offered", "call", "words"),
    [
        ("four-joker-leads", 8, Call(False, Suit.HEARTS), "As the lowest heart"),
        ("four-joker-follows", 2, Call(True), "I take it"),
    ],
)
def test_the_joker_is_played_by_its_call_and_never_by_a_double_tap(staged, phone, position, offered, call, words):
    staged.show(phone, position)
    table = staged.at_the_box(lambda table: None)
    assert phone.page.locator("#calls button").count() == offered
    phone.tap(LIFT_THE_JOKER)
    phone.tap("#calls button >> nth=-1")  # Too soon after the joker was lifted.
    phone.let_the_guard_pass()
    phone.tap(f'#calls [aria-label="{words}"]')
    phone.see(".mine .tag")
    assert table.match.game.moves[-1] == Play(ME, JOKER, call)
    assert phone.text(".mine .tag") == words and phone.page.is_hidden("#calls")


def test_a_card_that_the_joker_forces_says_why(staged, phone):
    staged.show(phone, "four-forced")
    game = game_at("four-forced")
    suit = game.deal.call.suit
    why = f"The joker wants your highest {SUIT_NAMES[suit]}"
    assert (phone.text(".tag"), phone.text("#prompt")) == (f"Highest {SUIT_NAMES[suit]}s!", why)
    lowest, *_, highest = sorted(card for card in game.view(ME).hand if card.suit is suit)
    phone.tap(f'[data-card="{lowest}"]')
    assert phone.text("#prompt.refused") == why
    phone.tap(f'[data-card="{highest}"]')
    phone.see(f'.mine .card[src$="{highest}"]')


def test_the_turned_card_shows_the_trump_and_the_whole_pack_is_fetched(staged, phone):
    staged.show(phone, "four-bid")
    deal = game_at("four-bid").deal
    assert phone.page.get_attribute("#turned .card", "src").endswith(str(deal.turned))
    assert phone.page.get_attribute("#terms .icon", "data-icon") == deal.turned.suit
    assert phone.page.locator("#turned .portrait").count() == 1  # Nine cards each, so the dealer holds it.
    phone.wait_for_the_pack(deal.pack)


def test_the_sheet_for_four_adds_points_as_they_are(staged, phone):
    staged.show(phone, "four-result")
    assert phone.page.locator(".chit").count() == 4 and phone.page.locator(".settled, #coins b").count() == 0
    assert phone.page.locator('.portrait[src$="master-3-pleased"]').count() == 1
    staged.show(phone, "four-sheet")
    assert phone.page.locator("#sheet th.blind").count() == 4
    phone.tap("#sheet tbody td:has(b) >> nth=-1")
    total = str(game_at("four-sheet").sheet.totals[3]).replace("-", "−")
    assert "A blind deal counts double" in phone.text("#working") and phone.text("#working").endswith(f"= {total}")
    staged.show(phone, "four-ending")
    totals = phone.page.locator("#final-sheet tfoot td").all_text_contents()
    assert tuple(int(total.replace("−", "-")) for total in totals) == FOUR_GAMES[-1].sheet.totals
    assert sum("/" in words and words[0].isdigit() for words in phone.page.evaluate("painted")) == 28 * 4


def test_the_last_trick_keeps_its_pictures_after_the_box_has_left_the_game(staged, phone):
    staged.show(phone, "four-ending")
    staged.leave_the_table()
    with phone.page.expect_websocket() as opened:
        phone.page.reload()
    eventually(lambda: phone.page.title() and opened.value.is_closed(), "the box's answer")
    phone.tap("#show-final")
    phone.see("#table.last")
    address = phone.page.eval_on_selector(".slot .card", "card => card.src").rpartition("/")[0]
    answers = {phone.context.request.get(f"{address}/{card}").status for card in FOUR_GAMES[-1].rules.pack}
    assert answers == {200}


def test_the_sign_for_no_trump_is_not_a_diamond(staged, phone):
    staged.show(phone, "four-no-trump")
    assert phone.page.get_attribute("#advice .trump .icon", "data-icon") == "no-suit"
    assert phone.page.locator("#i-no-suit").count() == 1
