"""Programs written against the first release."""

from random import Random
from types import SimpleNamespace

import pytest
from pygame import Surface

from kiosk.bots.answer import Answer
from kiosk.bots.inline import InlineThinker
from kiosk.ui import go
from kiosk.ui.gallery.scenes_owner import menu
from kiosk.ui.gallery.scenes_table import following, position, sit
from kiosk.ui.gallery.studio import Done, Studio, played_game, sample_match
from kiosk.ui.rehearsal import rehearse
from kiosk.ui.stage import Stage
from kiosk.ui.table.guests import seat_guests
from kiosk.ui.warm_up import WarmUp
from tests.ui.driver import paced
from tests.ui.owner.visiting import showing, texts

WAYS = {
    go.menu: "Menu",
    go.new_game: "NewGame",
    go.lesson: "LessonScreen",
    go.attract: "Attract",
    go.still_playing: "StillPlaying",
    go.notices: "Notices",
    go.how_to_play: "HowToPlay",
    go.looks: "Looks",
    go.leaderboard: "Leaderboard",
    go.unfinished: "Unfinished",
    go.owner: "Gate",
    go.power: "Gate",
}


@pytest.mark.parametrize(("way", "screen"), WAYS.items())
def test_the_ways_of_go_lead_where_they_did(way, screen):
    studio = Studio()
    way(studio.stage)
    assert showing(studio) == screen


def test_a_stage_plays_a_game_with_a_thinker_that_returns_answers():
    thinker = SimpleNamespace(move=lambda view, level, seed: Answer().give(view.legal_moves[0]))
    parts = Studio(settings=paced("instant")).stage.parts._replace(thinker=thinker, random=Random(0))
    stage = Stage(parts, (800, 480), 0)
    game = next(game for game in map(played_game().rewound, range(9)) if game.turn == 1)
    seat_guests(stage, sample_match(game), fresh=False)
    WarmUp(stage).step()
    list(rehearse(stage))
    stage.step([], 1, Surface((800, 480)))
    assert (stage.table.turn, stage.top.show.playback.resting) == (0, True)
    go.home(stage)
    assert stage.table is None


def test_a_machine_that_returns_jobs_is_still_heard():
    studio = Studio()
    names = "speaker", "on_console", "set_brightness", "findings"
    machine = SimpleNamespace(**{name: getattr(studio.machine, name) for name in names})
    machine.power = lambda what: Done(error="Access denied")
    studio.stage.parts = studio.stage.parts._replace(machine=machine)
    menu("shut-down", "yes")(studio)
    assert "Access denied" in texts(studio)


def test_a_subclass_that_replaces_one_released_method_is_still_asked():
    class Silent(InlineThinker):
        def hint(self, view):
            return Answer().give(None)

    studio = Studio()
    studio.stage.parts = studio.stage.parts._replace(thinker=Silent())
    sit(studio, position(following))
    studio.tap("hint")
    assert "The coach is away" in texts(studio)
