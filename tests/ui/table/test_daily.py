"""The daily challenge, as guests meet it."""

from random import Random

from kiosk.game import CLASSIC, Bid
from kiosk.inputs import Action
from kiosk.ui import routes
from kiosk.ui.gallery.guest import make_move, play_on
from kiosk.ui.gallery.pictures import scenes, staged
from kiosk.ui.gallery.studio import Studio, played_game, sample_match
from kiosk.ui.screens.home import Home
from tests.ui.driver import paced


def says(studio, text):
    return any(text in words.text for words in studio.stage.page.words)


def start(studio, name):
    studio.store.note_name(name)
    studio.tap("name", "recent-0", "start")
    return studio.stage.top.table


def finish(studio):
    for _ in range(200):
        assert not studio.has("hint")
        if studio.has("done"):
            return
        play_on(studio)
    raise AssertionError("the try never ended")


def test_everybody_meets_the_same_play_and_only_the_challenge_hears_of_it():
    studio, waiting = Studio(settings=paced("instant")), sample_match(played_game(1).rewound(40))
    studio.store.save(waiting)
    studio.tap("daily")
    first = start(studio, "Ann")
    finish(studio)
    assert says(studio, "Place 1 of 1")
    studio.stage.parts = studio.stage.parts._replace(random=Random(99))
    studio.tap("done")
    again = start(studio, "ann")
    assert says(studio, "Practice")
    finish(studio)
    assert says(studio, "This was practice")
    assert again.match.game == first.match.game
    store = studio.store
    assert (store.current, list(store.unfinished), store.count, store.leaderboard(CLASSIC)) == (waiting, [], 0, ())
    studio.stage.open(routes.Attract())
    studio.wait(7)
    assert says(studio, "today's best") and says(studio, "Ann")


def test_a_slip_can_be_taken_back_but_not_a_move_that_was_answered():
    studio = staged(scenes()["daily-first-try"], "en")
    studio.tap("start")
    table = studio.stage.top.table
    studio.until(lambda: studio.has("bid-0"))
    make_move(studio, Bid(0, 0))
    studio.wait(1.3)
    studio.tap("take-back")
    assert table.match.game.deal.bids[0] is None
    make_move(studio, Bid(0, 1))
    studio.until(lambda: studio.stage.top.awaited)
    assert not studio.has("take-back")


def test_back_alone_never_gives_a_try_up_and_the_menu_says_what_it_does():
    studio = staged(scenes()["daily-first-try"], "en")
    studio.tap("start")
    studio.press(*[Action.BACK] * 3)
    assert says(studio, "Give up this try")
    studio.tap("home")
    studio.press(Action.OK)  # The default is no.
    assert says(studio, "Deal 1 of 4") and not studio.has("yes")
    studio.tap("menu", "home", "yes")
    assert isinstance(studio.stage.top, Home)
    studio.tap("daily", "name", "recent-0")
    assert says(studio, "has had its try today")


def test_the_poster_comes_down_with_its_day():
    studio = staged(scenes()["daily-poster"], "en")
    assert says(studio, "today's best")
    studio.wait(7 * 3600)
    studio.stage.parts = studio.stage.parts._replace(clock=studio.stage.parts.clock._replace(boot=lambda: "next"))
    studio.stage.stir()
    studio.stage.open(routes.Attract())
    studio.wait(7)
    assert not says(studio, "today's best")
