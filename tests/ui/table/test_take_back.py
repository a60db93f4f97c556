"""Taking a move back on the box, by finger and by buttons."""

from kiosk.game import Mark
from kiosk.inputs import Action, Phase
from kiosk.ui.gallery.guest import make_move
from kiosk.ui.gallery.scenes_table import FRIENDS, bidding_few, following, position, sit
from kiosk.ui.gallery.studio import Studio
from kiosk.ui.table.take_back import Question
from tests.ui.test_life_of_a_game import let_time_pass


def just_led():
    """A lone guest has led a card, and a computer player is to answer."""
    studio = Studio()
    game = position(lambda view: len(view.hand) > 3 and not view.deal.bidding and not view.deal.trick.cards)
    screen = sit(studio, game)
    make_move(studio, game.view(0).legal_moves[0])
    assert screen.table.match.game.revision == game.revision + 1
    return studio, screen, game


def test_no_computer_player_moves_while_a_finger_is_on_the_button():
    studio, screen, game = just_led()
    let_time_pass(studio, 1.2)
    studio.touch(Phase.DOWN, point := studio.centre_of("take-back"))
    let_time_pass(studio, 3)
    studio.touch(Phase.UP, point)
    assert (studio.store.current.game, studio.store.current.marks, screen.awaited) == (game, set(), game.view(0))


def test_the_buttons_reach_it_in_time():
    studio, screen, game = just_led()
    for _ in range([control.id for control in studio.stage.page.controls].index("take-back")):
        studio.press(Action.RIGHT)
        let_time_pass(studio, 0.5)
    assert screen.focus == "take-back"
    studio.press(Action.OK)
    assert (studio.store.current.game, studio.store.current.marks) == (game, set())


def test_a_lone_guest_is_told_the_price_first():
    studio, screen, game = just_led()
    studio.until(lambda: screen.awaited)
    studio.tap("take-back", "no")
    assert (studio.stage.top, studio.store.current.marks) == (screen, set())
    studio.tap("take-back", "yes")
    assert (studio.store.current.game, studio.store.current.marks) == (game, {Mark.TAKEBACK})
    assert screen.awaited == game.view(0)


def test_the_trick_that_is_taken_back_is_not_played_out():
    studio, game = Studio(), position(following)
    screen = sit(studio, game)
    make_move(studio, game.view(0).legal_moves[0])
    studio.tap("take-back")
    assert screen.playback.resting
    assert screen.awaited == game.view(0)


def test_the_question_faces_whoever_must_answer():
    studio = Studio()
    table = sit(studio, position(following), FRIENDS, facing=True).table
    table.take_back(0, table.revision)
    studio.wait(0)
    assert studio.centre_of("yes")[0] < 320  # At the left edge's side.
    studio.tap("yes")
    assert studio.centre_of("yes")[0] > 480


def test_each_friend_answers_on_the_box_or_on_their_own_phone():
    studio, game = Studio(), position(bidding_few)
    table = sit(studio, game, FRIENDS).table
    table.set_phone(2, "ab" * 32)
    studio.tap("take-back", "yes")  # The last to bid at the screen was seat 1, and seat 0 agrees.
    assert (type(studio.stage.top), studio.has("yes"), table.match.game) == (Question, False, game)
    table.answer(2, True, 1, table.revision)
    studio.wait(0)
    assert (studio.stage.top.awaited.seat, table.view(0).deal.bids) == (1, (None, None, None))
