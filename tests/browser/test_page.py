"""What the phone's page shows, in real Chromium, at staged positions."""

import re
from itertools import combinations
from operator import eq
from random import Random

import pytest
from PIL import Image

from kiosk.web import views
from tests.browser.phone import PICTURES, SIZES
from tests.browser.staged import FOUR_POSITIONS, GAMES, LONG_GAMES, ME, POSITIONS, SPECIAL_POSITIONS, first, my_bid
from tests.browser.test_phones import make_a_move


def on_the_table(phone):
    """The card that is marked as led, and all the cards of the trick that shows."""
    cards = phone.page.eval_on_selector_all(".slot .card", "all => all.map((card) => card.src.slice(-2))")
    (led,) = phone.page.eval_on_selector_all(".slot:has(.led) .card", "all => all.map((card) => card.src.slice(-2))")
    return led, set(cards)


def cards_of(trick):
    return str(trick.cards[0]), set(map(str, trick.cards))


def at_rest(phone):
    """Waits until no overlay has an entry in the history."""
    phone.page.wait_for_function("() => !history.state?.overlay")


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize(
    "positions", [POSITIONS, SPECIAL_POSITIONS, FOUR_POSITIONS], ids=["classic", "special", "four"]
)
def test_the_whole_hand_and_every_bid_show_at_every_size(staged, phone, positions):
    faults = {}
    for position, (game, _, _) in positions.items():
        staged.show(phone, position)
        if not position.endswith(("result", "sheet", "ending")):
            assert len(phone.hand()) == game.deal.size - len(game.deal.played_by(ME))
        for size in SIZES:
            phone.resize(*size)
            faults[position, size] = phone.faults()
    assert {where: found for where, found in faults.items() if found} == {}


def test_a_special_deal_is_announced_recalled_and_written_down(staged, phone):
    staged.show(phone, "no-trump")
    assert phone.text("#advice").strip().startswith("No trump! No suit is trump")
    phone.tap("#advice")
    assert (phone.page.is_visible("#advice"), phone.text("#terms").strip()) == (False, "no trump")
    staged.show(phone, "misere")
    make_a_move(phone, Random(1))
    assert (phone.page.is_visible("#advice"), phone.text("#sum")) == (False, "Misère: −10 a trick")
    staged.show(phone, "long-ending")
    painted = phone.page.evaluate("window.painted")
    assert {"No trump", "Misère", "Golden"} <= set(painted)
    assert sum("/" in words and words[0].isdigit() for words in painted) == 19 * 3


def test_the_first_hint_asks_then_lifts_its_move_and_its_words_go_at_a_touch(staged, phone):
    def answer(button):
        phone.tap("#hint")
        assert phone.page.is_visible("#hinting")
        phone.tap(button)  # A double tap answers nothing.
        assert phone.text("#hinting h1") == "Take a hint?"
        phone.check("hinting")
        phone.let_the_guard_pass()
        phone.tap(button)
        phone.see("#table")
        at_rest(phone)

    staged.show(phone, "hand-of-5")
    answer("#hint-no")
    assert not staged.at_the_box(lambda table: None).match.marks and phone.page.is_hidden("#advice")
    answer("#hint-yes")
    phone.see('#bids [aria-pressed="true"]')
    bid = phone.page.get_attribute('#bids [aria-pressed="true"]', "data-bid")
    assert re.search(f"{bid}|pass", phone.text("#advice"), re.IGNORECASE)
    phone.tap("#advice")
    assert phone.faults() == []
    staged.show(phone, "hand-of-6")
    phone.tap("#hint")  # The game is unrated by now.
    phone.see("#advice")


def test_back_closes_each_overlay_and_leaves_the_game_only_from_the_table(staged, phone):
    staged.show(phone, "bid")
    hand = phone.hand()
    for taps, overlay in (
        (["#show-sheet"], "#scores"),
        (["#show-sheet", "#rename"], "#naming"),
        (["#show-last"], "#table.last"),
    ):
        for button in taps:
            phone.tap(button)
        phone.see(overlay)
        phone.page.go_back()
        phone.see("#table.bidding")
        assert phone.hand() == hand
    staged.show(phone, "asking")
    phone.page.go_back()
    phone.see("#table.bidding")
    for _ in range(3):  # An overlay that is closed by its own button leaves nothing to go back through.
        phone.tap("#show-sheet")
        phone.tap("#close-sheet")
    at_rest(phone)
    phone.page.go_back()
    assert phone.page.url == "about:blank"


def test_the_led_card_is_marked_whoever_led_it(staged, phone):
    two_played = [game for game in GAMES if len(game.deal.trick.plays) == 2]
    for leader in range(3):
        game = next(game for game in two_played if game.deal.trick.leader == leader != game.deal.first)
        staged.put(phone, game)
        phone.catch_up()
        assert on_the_table(phone) == cards_of(game.deal.trick)
        assert phone.text(".led") == "led"


def test_the_last_trick_can_be_seen_again_until_the_next_is_taken(staged, phone):
    assert phone.page.is_disabled("#show-last")
    under_way = first(8, lambda deal: len(deal.tricks) == 2 and deal.trick.plays)
    ended = my_bid(9).deals[-2].tricks[-1]
    for game, trick in (
        (under_way, under_way.deal.tricks[-1]),
        (my_bid(9), ended),
        (first(9, lambda deal: deal.trick.plays), ended),
    ):
        staged.put(phone, game)
        phone.catch_up()
        hand = phone.hand()
        phone.tap("#show-last")
        phone.context.clock.run_for(6000)
        assert on_the_table(phone) == cards_of(trick)
        assert phone.hand() == hand
        phone.tap("#prompt")
        phone.see("#table:not(.last)")


def test_the_last_trick_can_be_seen_from_the_result_of_its_deal_and_from_the_end_of_the_game(staged, phone):
    for position, button, deal, after in (
        ("result", "#show-last", my_bid(9).deals[-2], "#table.result"),
        ("ending", "#show-final", GAMES[-1].deal, "#ending"),
    ):
        staged.show(phone, position)
        phone.tap(button)
        phone.see("#table.last")
        assert on_the_table(phone) == cards_of(deal.tricks[-1])
        phone.page.go_back()
        phone.see(after)


@pytest.fixture
def cafe_name(staged, tmp_path):
    """Ask for it before `phone`: a new logo changes the deck's addresses, and those still being fetched would fail."""
    name, logo = "<b>Кофейня «Шесть шишек» на Широкой</b>", Image.new("RGB", (90, 60), (255, 0, 255))
    logo.save(tmp_path / "logo.png")
    staged.in_a_cafe(name, tmp_path / "logo.png")
    return name


def test_the_kept_sheet_bears_the_cafes_name_and_logo(staged, cafe_name, phone):
    staged.show(phone, "ending")
    assert cafe_name in phone.page.evaluate("painted")
    with phone.page.expect_download() as download:
        phone.tap("#keep[href]")
    download.value.save_as(kept := PICTURES / "kept-in-a-cafe.png")
    with Image.open(kept) as picture:
        assert max(picture.convert("RGB").crop((0, 40, 300, 130)).getcolors(1 << 16))[1] == (255, 0, 255)


@pytest.mark.parametrize(("time", "dates"), [("2025-03-08T23:50:00+1200", ["March 8, 2025"]), (None, [])])
def test_the_kept_sheet_bears_the_day_of_the_game_or_none(staged, phone, monkeypatch, time, dates):
    monkeypatch.setattr(views, "trusted_time", lambda: time)
    phone.context.new_cdp_session(phone.page).send("Emulation.setTimezoneOverride", {"timezoneId": "Pacific/Honolulu"})
    staged.show(phone, "ending")
    phone.context.clock.set_system_time("2031-07-01")
    for _ in ("at the table", "years later"):
        phone.see("#keep[href]")
        assert [words for words in phone.page.evaluate("painted") if ", 20" in words] == dates
        phone.page.reload()


def test_places_tell_over_from_under_by_shape_and_the_sum_of_the_bids_stays(staged, phone):
    staged.show(phone, "places")
    deal = POSITIONS["places"][0].deal
    assert (deal.size, deal.bids, deal.taken) == (8, (0, 5, 2), (2, 2, 2))
    places = phone.page.eval_on_selector_all(
        ".places", "all => all.map((row) => [...row.children].map((i) => i.className))"
    )
    assert places == [["won", "won", "empty", "empty", "short"], ["over", "over"], ["made", "made"]]
    assert phone.text("#sum") == "Bids: 7 of 8\n1 trick to spare"


def test_a_forced_card_takes_one_tap_and_a_second_from_habit_does_nothing(staged, phone):
    def wins_with_a_forced_card_and_has_one_left(game):
        view = game.view(ME)
        forced = len(view.hand) == 2 and len(view.legal_cards) == 1
        return forced and game.after(view.legal_moves[0]).turn == ME

    game = next(filter(wins_with_a_forced_card_and_has_one_left, LONG_GAMES))
    staged.put(phone, game)
    phone.catch_up()
    assert phone.text("#prompt") == "Only one card will do: tap it"
    phone.tap('#hand [aria-disabled="false"]')
    phone.reach(game.revision + 1)
    phone.tap("#hand button")
    assert phone.page.is_visible("#table.trick")
    phone.let_the_guard_pass()
    phone.tap("#hand button")
    phone.reach(game.revision + 2)


def test_a_deal_ends_with_stars_for_made_bids_and_coins_and_the_sheet_is_a_touch_away(staged, phone):
    lines = GAMES[-1].sheet.lines
    number = next(number for number, line in enumerate(lines, 1) if line.bids[ME] == line.taken[ME] > 0)
    line = lines[number - 1]
    game = first(number + 1, lambda deal: True)
    staged.put(phone, game.rewound(game.revision - 1))
    staged.put(phone, game)
    phone.tap("#next")
    assert phone.text(".mine .chit").split("\n")[:2] == ["Made it!", f"+{10 * line.bids[ME]}"]
    assert phone.page.locator(".stars").count() == sum(map(eq, line.bids, line.taken))
    differences = sorted(abs(one - other) for one, other in combinations(line.relative, 2) if one != other)
    assert sorted(map(int, phone.page.locator("#coins b").all_text_contents())) == differences
    phone.check("made")
    phone.tap("#result-sheet")
    phone.see("#scores")


def test_a_move_is_taken_back_freely_then_by_agreement(staged, phone):
    def tap(selector):
        phone.let_the_guard_pass()
        phone.tap(selector)

    def the_others_say(*answers):
        for seat, agrees in enumerate(answers, 1):
            staged.at_the_box(lambda table, seat=seat, agrees=agrees: table.answer(seat, agrees, ME, table.revision))

    ending_a_trick = next(
        game for game in GAMES if game.deal.number == 8 and game.turn == ME and len(game.deal.trick.plays) == 2
    )
    staged.put(phone, ending_a_trick)
    phone.catch_up()
    hand, table = phone.hand(), staged.at_the_box(lambda table: None)
    make_a_move(phone, Random(1))
    phone.see("#table.trick")
    tap("#take-back")
    phone.tap("#take-back")
    phone.see("#table.play #prompt.yours")
    assert (phone.hand(), table.match.game, table.match.counts_in_totals, table.question) == (
        hand,
        ending_a_trick,
        True,
        None,
    )

    tap("#take-back")
    phone.see("#question")
    assert phone.text("#question-title") == "Waiting for Владислава, Максимилиан"
    the_others_say(True, False)
    phone.see("#prompt.news")
    assert (phone.text("#prompt"), table.match.game) == ("Максимилиан says no: the move stands", ending_a_trick)

    tap("#take-back")
    phone.see("#question")
    the_others_say(True, True)
    phone.see("#table #prompt.yours")
    assert (table.turn, table.match.counts_in_totals) == (ME, False)
    assert table.match.game.revision < ending_a_trick.revision


def test_a_phone_answers_a_neighbour_and_back_says_no(staged, phone):
    staged.show(phone, "question")
    table = staged.at_the_box(lambda table: table.answer(2, True, 1, table.revision))
    assert phone.text("#question-title") == "Владислава asks to take a move back"
    phone.page.go_back()
    phone.see("#table")
    assert (table.wish.refused_by, table.match.counts_in_totals) == (ME, True)
    staged.at_the_box(lambda table: table.take_back(1, table.revision) and table.answer(2, True, 1, table.revision))
    phone.see("#question")
    phone.let_the_guard_pass()
    phone.tap("#question-yes")
    phone.see("#prompt.news")
    assert (phone.text("#prompt"), table.turn, table.match.counts_in_totals) == (
        "Владислава takes a move back",
        1,
        False,
    )


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_sheet_opens_at_its_latest_line_at_every_size(staged, phone):
    staged.show(phone, "long-sheet")
    latest = phone.page.locator("#sheet tbody tr:has(b)").last
    for size in SIZES:
        phone.tap("#close-sheet")
        phone.resize(*size)
        phone.tap("#show-sheet")
        line = latest.bounding_box()
        names = phone.page.locator("#sheet thead th").last.bounding_box()
        totals = phone.page.locator("#sheet tfoot td").last.bounding_box()
        assert 0 <= names["y"] <= line["y"] - names["height"], size
        assert line["y"] + line["height"] <= totals["y"] <= size[1] - totals["height"], size
