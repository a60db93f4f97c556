"""Taking a move back on the box, by finger and by buttons."""

from kiosk.gallery.harness import Harness, make_move
from kiosk.gallery.scenes_table import FRIENDS, bidding_few, following, position, sit
from kiosk.game import Mark
from kiosk.inputs import Action, Phase
from kiosk.ui.table.take_back import TakeBackQuestion
from tests.ui.test_life_of_a_game import let_time_pass


def just_led():
    """A lone guest has led a card, and a computer player is to answer."""
    harness = Harness()
    game = position(lambda view: len(view.hand) > 3 and not view.deal.bidding and not view.deal.trick.cards)
    screen = sit(harness, game)
    make_move(harness, game.view(0).legal_moves[0])
    assert screen.table.match.game.revision == game.revision + 1
    return harness, screen, game


def test_no_computer_player_moves_while_a_finger_is_on_the_button():
    harness, screen, game = just_led()
    let_time_pass(harness, 1.2)
    harness.touch(Phase.DOWN, point := harness.centre_of("take-back"))
    let_time_pass(harness, 3)
    harness.touch(Phase.UP, point)
    assert (harness.store.games.current.game, harness.store.games.current.marks, screen.awaited) == (
        game,
        set(),
        game.view(0),
    )


def test_the_buttons_reach_it_in_time():
    harness, screen, game = just_led()
    for _ in range([control.id for control in harness.host.page.controls].index("take-back")):
        harness.press(Action.RIGHT)
        let_time_pass(harness, 0.5)
    assert screen.focus == "take-back"
    harness.press(Action.OK)
    assert (harness.store.games.current.game, harness.store.games.current.marks) == (game, set())


def test_a_lone_guest_is_told_the_price_first():
    harness, screen, game = just_led()
    harness.until(lambda: screen.awaited)
    harness.tap("take-back", "no")
    assert (harness.host.top, harness.store.games.current.marks) == (screen, set())
    harness.tap("take-back", "yes")
    assert (harness.store.games.current.game, harness.store.games.current.marks) == (game, {Mark.TAKEBACK})
    assert screen.awaited == game.view(0)


def test_the_trick_that_is_taken_back_is_not_played_out():
    harness, game = Harness(), position(following)
    screen = sit(harness, game)
    make_move(harness, game.view(0).legal_moves[0])
    harness.tap("take-back")
    assert screen.playback.resting
    assert screen.awaited == game.view(0)


def test_the_question_faces_whoever_must_answer():
    harness = Harness()
    table = sit(harness, position(following), FRIENDS, facing=True).table
    table.take_back(0, table.revision)
    harness.wait(0)
    assert harness.centre_of("yes")[0] < 320  # At the left edge's side.
    harness.tap("yes")
    assert harness.centre_of("yes")[0] > 480


def test_each_friend_answers_on_the_box_or_on_their_own_phone():
    harness, game = Harness(), position(bidding_few)
    table = sit(harness, game, FRIENDS).table
    table.set_phone(2, "ab" * 32)
    harness.tap("take-back", "yes")  # The last to bid at the screen was seat 1, and seat 0 agrees.
    assert (type(harness.host.top), harness.has("yes"), table.match.game) == (TakeBackQuestion, False, game)
    table.answer(2, True, 1, table.revision)
    harness.wait(0)
    assert (harness.host.top.awaited.seat, table.view(0).deal.bids) == (1, (None, None, None))
