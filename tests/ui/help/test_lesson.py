import pytest

from kiosk.gallery.harness import Harness, played_game, sample_match
from kiosk.gallery.scenes_table import follow_the_lesson, lesson
from kiosk.game import JOKER, Outcome, Suit
from kiosk.inputs import Action
from kiosk.ui import routes
from kiosk.ui.help.lessons import BASICS, PUPIL, THE_JOKER, note_for
from kiosk.ui.table.screen import TableScreen
from tests.ui.paper.looking import studio_at, texts

WORDS_A_SECOND = 200 / 60
TOUCH = 0.7


def words_to_read(harness):
    """The sentences on the screen, if it is waiting for the pupil."""
    top = harness.host.top
    if isinstance(top, TableScreen):
        return top.driver.note if top.awaited else ""
    return max(texts(harness), key=len)


def seconds_to_follow(harness):
    harness.tap("teach")
    start = harness.host.now
    while not harness.has("play"):
        if words := words_to_read(harness):
            read_by = harness.host.now + len(words.split()) / WORDS_A_SECOND + TOUCH
            harness.until(lambda: harness.host.now >= read_by)  # noqa: B023
            follow_the_lesson(harness)
        else:
            harness.wait(0.1)
    return harness.host.now - start


def test_following_the_lesson_wins_with_a_ribbon_in_about_three_minutes():
    harness = Harness()
    assert 150 < seconds_to_follow(harness) < 240
    assert {"You win!", "Every bid made", "Score: 158"} <= set(texts(harness))  # 40 + 20 + 60 + 20 + 28 − 10
    assert (harness.store.results.count, harness.store.games.current) == (0, None)
    harness.tap("play", "start")
    assert harness.host.runner.table.match.rules.deals == 16


def test_pressing_only_ok_follows_the_lesson():
    harness = studio_at("instant")
    harness.tap("teach")
    for _ in range(40):
        if not harness.has("play"):
            harness.press(Action.OK)
    assert "Every bid made" in texts(harness)


@pytest.mark.parametrize("course", [BASICS, THE_JOKER])
def test_the_pupil_makes_every_bid_wins_alone_and_is_told_of_every_choice(course):
    played = course.played()
    assert (set(played.sheet.outcomes(PUPIL)), played.sheet.winners) == ({Outcome.MADE}, (PUPIL,))
    game = played.rewound()
    for move in played.moves:
        if len(game.view(PUPIL).legal_moves) > 1 and not game.deal.bidding:
            assert note_for(course.deals[game.deal.number - 1], move)
        game = game.after(move)


def test_the_points_are_those_that_the_afterwords_name():
    earned = [line.relative for line in BASICS.played().sheet.lines]
    assert earned == [(10, -10, -10), (10, 10, -10), (20, -10, -10), (10, 10, -10), (10, 2, -10), (0, 10, 0)]


@pytest.mark.parametrize(("word", "taught_in"), [("suit", 3), ("trump", 4), ("bid", 5), ("pass", 6)])
def test_no_word_is_used_before_its_page(word, taught_in):
    said = [" ".join((it.page.words, it.bid_note, *it.notes.values(), it.afterword)) for it in BASICS.deals]
    assert word in BASICS.deals[taught_in - 1].page.words
    assert word not in " ".join(said[: taught_in - 1]).lower()


@pytest.mark.parametrize(
    ("deal", "control", "signs"),
    [(3, "card-KC", []), (4, "card-9D", ["Trump"]), (6, "bid-0", ["Trump", "Bids", "Pass"])],
)
def test_the_table_shows_no_sign_before_it_is_explained(deal, control, signs):
    lesson(routes.Lesson(), deal, control, harness := studio_at("instant"))
    assert [sign for sign in ("Trump", "Bids", "Pass") if sign in " ".join(texts(harness))] == signs


def test_no_trump_is_dealt_before_its_page():
    assert Suit.DIAMONDS not in {card.suit for deal in BASICS.played().deals[:3] for card in deal.plays}


def test_the_joker_is_called_in_all_four_ways():
    deals = THE_JOKER.played().deals
    assert all(JOKER in deal.played_by(PUPIL) for deal in deals)
    assert [str(deal.call) for deal in deals] == ["+", "-", "+H", "-C"]


def test_another_move_than_the_starred_one_is_refused_kindly():
    harness = studio_at("instant")
    lesson(routes.Lesson(), 2, "card-AH", harness)
    harness.tap("card-TH", "card-TH")
    assert "In the lesson, choose the one with the star." in texts(harness)
    harness.tap("card-AH", "card-AH")
    assert harness.has("next-deal")


def test_the_lesson_can_be_left_and_keeps_the_guests_own_game():
    harness = studio_at("instant")
    own = sample_match(played_game().rewound(30))
    harness.store.games.save(own)
    harness.tap("teach", "back", "teach", "try-it", "menu", "home")
    assert harness.has("continue")
    assert harness.store.games.current.game == own.game


@pytest.mark.parametrize("by_keys", [False, True])
def test_the_jokers_lesson_is_won_and_leads_back_to_the_set_up(by_keys):
    harness = studio_at("instant")
    harness.tap("new-game", "people-4")
    set_up = harness.host.top
    harness.tap(next(control.id for control in harness.host.page.controls if "joker" in control.id))
    for _ in range(40):
        if not harness.has("play"):
            harness.press(Action.OK) if by_keys else follow_the_lesson(harness)
    assert "Every bid made" in texts(harness)
    harness.tap("play")
    assert harness.host.top is set_up
