"""A game goes on, pauses, is kept and is taken out of play by one set of rules, whichever screen is on top."""

from typing import get_args

import pytest

from kiosk.gallery.harness import Harness, play_on, played_game, sample_match
from kiosk.gallery.scenes_home import FakePhones
from kiosk.gallery.scenes_owner import type_pin
from kiosk.game import Level, Player
from kiosk.inputs import Action
from kiosk.ui import routes
from kiosk.ui.router import ROUTES
from kiosk.ui.table import screen as table_screen
from tests.ui.driver import driven, paced
from tests.ui.owner.visiting import showing, texts

ONE_PERSON = (Player(), Player(level=Level.STEADY), Player(level=Level.STEADY))
COVERS = [("sheet",), ("menu",), ("menu", "how-to-play"), ("menu", "players"), ("last-trick",)]


def computers_turn(phone):
    """In mid-game, with both computer players to move before the person."""
    harness = Harness()
    harness.host.parts = harness.host.parts._replace(phones=FakePhones())
    positions = map(played_game().rewound, range(40, 99))
    game = next(game for game in positions if game.turn == 1 and not (game.deal.bidding or game.deal.trick.cards))
    harness.host.open(routes.Start(sample_match(game, ONE_PERSON)._replace(phones=(phone, "", ""))))
    harness.wait(0)
    return harness, harness.host.runner.table


def let_time_pass(harness, seconds):
    """As the loop does: it sleeps until the shell asks to be woken."""
    end = harness.host.now + seconds
    while harness.host.now < end:
        harness.wait(max(1 / 60, min(harness.host.wakes_at, end) - harness.host.now))


@pytest.mark.parametrize("cover", COVERS)
@pytest.mark.parametrize(("phone", "moves"), [("a" * 64, 2), ("", 0)])
def test_a_covered_table_pauses_only_when_nobody_plays_on_a_phone(cover, phone, moves):
    harness, table = computers_turn(phone)
    before = table.revision
    harness.tap(*cover)
    let_time_pass(harness, 5)
    assert table.revision - before == moves


def test_a_whole_game_on_a_phone_under_the_sheet_ends_in_one_result():
    harness, table = computers_turn("a" * 64)
    harness.tap("sheet")
    while not table.match.over:
        before = table.revision
        harness.host.stir()
        if table.turn == 0:
            table.submit(table.view(0).legal_moves[0], before)
        harness.until(lambda before=before: table.revision > before, step=4)
    harness.tap("back")
    harness.until(lambda: harness.has("next-deal"))
    assert "Deal 16 of 16" in texts(harness)
    harness.tap("next-deal")
    assert (showing(harness), harness.store.results.count) == ("ResultScreen", 1)


def break_the_table(box, monkeypatch):
    """Continue the game, if that is needed, with a table that cannot be drawn."""
    if box.has("continue"):
        box.tap("continue")
    with monkeypatch.context() as broken:
        broken.setattr(table_screen, "draw_cloth", None)
        box.app.guarded_step(0)
    box.wait(0)
    assert showing(box) == "HomeScreen"


def test_faults_with_moves_between_them_never_take_a_game_out_of_play(monkeypatch):
    with driven(settings=paced("instant")) as box:
        box.store.games.save(sample_match(played_game().rewound(40)))
        for _ in range(4):
            box.wait(0)
            box.tap("continue")
            moves = box.store.games.current.game.revision
            while box.store.games.current.game.revision == moves or showing(box) != "TableScreen":
                play_on(box)
            break_the_table(box, monkeypatch)
        assert (box.has("continue"), len(box.store.games.failed)) == (True, 0)


def test_a_game_that_fails_twice_in_one_place_waits_for_the_owner_to_bring_it_back(monkeypatch):
    with driven() as box:
        match = sample_match(played_game().rewound(40), (Player("Ann"), Player("Bob"), Player("Cy")))
        box.store.games.save(match)
        box.wait(0)
        break_the_table(box, monkeypatch)
        assert box.has("continue")
        break_the_table(box, monkeypatch)
        assert (box.has("continue"), box.has("unfinished")) == (False, False)
        box.host.parts.settings.pin.choose("2580")
        box.host.open(routes.Owner())
        type_pin(box, "2580")
        box.tap("checkup", "failed-games", f"resume-{match.id}")
        box.press(*[Action.BACK] * 3)
        box.tap("unfinished", f"resume-{match.id}")
        assert box.host.top.match == match


@pytest.mark.parametrize("way", [("new-game", "start"), ("scorekeeper", "start")])
def test_a_game_that_nobody_began_is_not_kept(way):
    harness = Harness()
    long_game = sample_match(played_game().rewound(200))
    harness.store.games.save(long_game)
    for _ in range(13):
        harness.tap(*way, "menu", "home")
    assert (harness.store.games.current, tuple(harness.store.games.unfinished)) == (None, (long_game,))


def test_the_oldest_of_many_unfinished_games_can_be_reached_and_continued():
    harness, game = Harness(), played_game().rewound(40)
    matches = [sample_match(game, number=number) for number in range(1, 31)]
    for match in matches:
        harness.host.open(routes.Start(match))
    harness.tap("menu", "home", "unfinished", *["next"] * 7, f"resume-{matches[0].id}")
    assert (harness.store.games.current.id, len(harness.store.games.unfinished)) == (matches[0].id, 29)


def test_the_revision_does_not_fall_when_a_game_is_left_and_continued():
    harness, table = computers_turn("")
    table.take_back(0, table.revision)
    table.answer(0, True, 0, table.revision)
    harness.tap("menu", "home", "continue")
    again = harness.host.runner.table
    assert again is not table
    assert again.revision == table.revision > again.match.game.revision


def test_every_route_leads_somewhere():
    assert {*ROUTES, routes.PlainRoute} == {*get_args(routes.Route), *routes.PlainRoute.__subclasses__()}
