from kiosk.gallery.harness import Harness, played_game, sample_match
from kiosk.gallery.scenes_paper import scorekeeper
from kiosk.inputs import Action
from kiosk.ui import routes
from kiosk.ui.help.how_to_play import HELP_PAGES
from tests.ui.paper.looking import moving, texts


def read_to_the_end(harness):
    harness.host.open(routes.HowToPlay())
    harness.wait(0)
    for leaf in HELP_PAGES:
        assert leaf.title in texts(harness)
        assert not moving(harness)
        if leaf is not HELP_PAGES[-1]:
            harness.press(Action.OK)


def test_ok_turns_every_page_and_then_closes_the_book():
    harness = Harness()
    read_to_the_end(harness)
    assert any("never see your cards" in text for text in texts(harness))
    harness.press(Action.OK)
    assert harness.has("new-game")


def test_the_first_page_offers_the_lesson_but_not_over_a_game():
    harness = Harness()
    harness.tap("how-to-play", "teach")
    assert "What is a trick?" in texts(harness)
    harness.tap("try-it", "menu", "how-to-play")
    assert not harness.has("teach")


def test_over_a_game_the_last_page_leads_back_to_it():
    for begin in (
        lambda it: it.host.open(routes.Start(sample_match(played_game(0).rewound(0)))),
        lambda it: scorekeeper(it, 2),
    ):
        harness = Harness()
        begin(harness)
        game = harness.host.top
        read_to_the_end(harness)
        harness.press(Action.OK)
        assert harness.host.top is game


def test_the_pages_turn_back_too():
    harness = Harness()
    harness.tap("how-to-play", "next", "next", "previous")
    assert HELP_PAGES[1].title in texts(harness)
    harness.tap("previous")
    assert not harness.has("previous")
