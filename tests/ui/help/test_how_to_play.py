from kiosk.inputs import Action
from kiosk.ui import routes
from kiosk.ui.gallery.scenes_paper import keeper
from kiosk.ui.gallery.studio import Studio, played_game, sample_match
from kiosk.ui.help.pages import LEAVES
from tests.ui.paper.looking import moving, texts


def read_to_the_end(studio):
    studio.stage.open(routes.HowToPlay())
    studio.wait(0)
    for leaf in LEAVES:
        assert leaf.title in texts(studio)
        assert not moving(studio)
        if leaf is not LEAVES[-1]:
            studio.press(Action.OK)


def test_ok_turns_every_page_and_then_begins_the_lesson():
    studio = Studio()
    read_to_the_end(studio)
    assert any("never see your cards" in text for text in texts(studio))
    studio.press(Action.OK)
    assert studio.stage.runner.table is not None


def test_over_a_game_the_last_page_leads_back_to_it():
    for begin in (
        lambda it: it.stage.open(routes.Start(sample_match(played_game(0).rewound(0)))),
        lambda it: keeper(it, 2),
    ):
        studio = Studio()
        begin(studio)
        game = studio.stage.top
        read_to_the_end(studio)
        assert not studio.has("teach")
        studio.press(Action.OK)
        assert studio.stage.top is game


def test_the_pages_turn_back_too():
    studio = Studio()
    studio.tap("how-to-play", "next", "next", "previous")
    assert LEAVES[1].title in texts(studio)
    studio.tap("previous")
    assert not studio.has("previous")
