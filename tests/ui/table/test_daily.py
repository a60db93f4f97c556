"""The daily challenge, as guests meet it."""

from random import Random

from kiosk.gallery.harness import Harness, make_move, play_on, played_game, sample_match
from kiosk.gallery.pictures import scenes, staged
from kiosk.game import CLASSIC, Bid
from kiosk.inputs import Action
from kiosk.ui import routes
from kiosk.ui.screens.home import HomeScreen
from tests.storage.games import totals_of
from tests.ui.driver import paced


def says(harness, text):
    return any(text in words.text for words in harness.host.page.words)


def start(harness, name):
    harness.store.names.note(name)
    harness.tap("name", "recent-0", "start")
    return harness.host.top.table


def finish(harness):
    for _ in range(200):
        assert not harness.has("hint")
        if harness.has("done"):
            return
        play_on(harness)
    raise AssertionError("the try never ended")


def test_everybody_meets_the_same_play_and_only_the_challenge_hears_of_it():
    harness, waiting = Harness(settings=paced("instant")), sample_match(played_game(1).rewound(40))
    harness.store.games.save(waiting)
    harness.tap("daily")
    first = start(harness, "Ann")
    finish(harness)
    assert says(harness, "Place 1 of 1")
    harness.host.parts = harness.host.parts._replace(random=Random(99))
    harness.tap("done")
    again = start(harness, "ann")
    assert says(harness, "Practice")
    finish(harness)
    assert says(harness, "This was practice")
    assert again.match.game == first.match.game
    store = harness.store
    assert (
        store.games.current,
        list(store.games.unfinished),
        store.results.count,
        totals_of(store, CLASSIC),
    ) == (waiting, [], 0, ())
    harness.host.open(routes.Attract())
    harness.wait(7)
    assert says(harness, "today's best") and says(harness, "A new face")


def test_a_slip_can_be_taken_back_but_not_a_move_that_was_answered():
    harness = staged(scenes()["daily-first-try"], "en")
    harness.tap("start")
    table = harness.host.top.table
    harness.until(lambda: harness.has("bid-0"))
    make_move(harness, Bid(0, 0))
    harness.wait(1.3)
    harness.tap("take-back")
    assert table.match.game.deal.bids[0] is None
    make_move(harness, Bid(0, 1))
    harness.until(lambda: harness.host.top.awaited)
    assert not harness.has("take-back")


def test_a_try_that_was_left_goes_on_under_its_name():
    harness = staged(scenes()["daily-first-try"], "en")
    harness.tap("start")
    table = harness.host.top.table
    while table.match.game.deal.number < 2 or not getattr(harness.host.top, "awaited", None):
        play_on(harness)
    harness.press(Action.BACK)
    assert says(harness, "Finish later")
    harness.tap("home")
    assert isinstance(harness.host.top, HomeScreen)
    harness.tap("daily", "name", "recent-0")
    assert says(harness, "goes on where it was left")
    harness.tap("start")
    harness.until(lambda: harness.host.top.awaited)
    assert harness.host.top.table.match.game == table.match.game


def test_the_poster_comes_down_with_its_day():
    harness = staged(scenes()["daily-poster"], "en")
    assert says(harness, "today's best")
    harness.wait(7 * 3600)
    harness.host.parts = harness.host.parts._replace(clock=harness.host.parts.clock._replace(boot=lambda: "next"))
    harness.host.stir()
    harness.host.open(routes.Attract())
    harness.wait(7)
    assert not says(harness, "today's best")
