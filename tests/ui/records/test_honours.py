"""The champion and today's leader, the end of a season, and the names on screens that nobody attends."""

import pytest

from kiosk.game import Tally
from kiosk.session.challenge import begin_today
from kiosk.storage.journal.challenges import FirstTry
from kiosk.text.names import portrait_of
from kiosk.ui import routes
from kiosk.ui.records.standings import faces_on_a_list
from tests.league.test_people import game, store_of
from tests.storage.games import BOT
from tests.ui.owner.visiting import box, in_the_menu, texts


def wins(name, count):
    return [game(number, name, BOT, BOT) for number in range(1, count + 1)]


def counted(store, leader=None):
    harness = box(store)
    parts = harness.host.parts
    if leader:
        day = begin_today(store, parts.clock, harness.host.now, parts.random)
        store.daily.note_try(day, FirstTry(1, leader, points=40, given_away=6))
    assert parts.league.people
    harness.wait(0)
    return harness


def on_the_posters(harness):
    harness.host.open(routes.Attract())
    shown = []
    for _ in range(3):
        harness.wait(6.1)
        shown.append(texts(harness))
    return "\n".join(shown)


def test_the_first_picture_starts_no_count():
    harness = box(store_of(*wins("Ann", 5)))
    assert harness.has("new-game") and not harness.host.parts.league.started


def test_the_first_screen_shows_the_leader_and_then_the_champion():
    harness = counted(store_of(*wins("Ann", 5)))
    assert "Season's leader\nAnn" in texts(harness)
    harness.store.results.new_season()
    harness.wait(0)
    assert "Champion\nAnn" in texts(harness)
    harness.tap("champion")
    assert harness.has("avatar")


@pytest.mark.parametrize(("games", "shown"), [(4, False), (5, True)])
def test_unattended_screens_show_a_name_from_its_fifth_game(games, shown):
    harness = counted(store_of(*wins("Rude", games)), leader="Rude")
    waiting = game(99, "Rude", BOT, BOT)
    harness.store.games.save(waiting._replace(game=waiting.game.rewound(20)))
    harness.wait(0)
    assert "Today's leader" in texts(harness)
    assert texts(harness).count("Rude") == (3 if shown else 0)
    harness.tap("leader")
    assert "Rude" in texts(harness)
    assert on_the_posters(harness).count("Rude" if shown else "A new face") == 2


def test_games_ended_after_one_deal_put_no_name_on_the_first_screen():
    whole = [game(number, "Rude", "A", "B") for number in range(9)]
    sheet = whole[0].sheet._replace(lines=whole[0].sheet.lines[:1]).ended_early()
    harness = counted(store_of(*(match._replace(game=Tally(sheet)) for match in whole)), leader="Rude")
    assert "Today's leader" in texts(harness) and "Rude" not in texts(harness)


def test_the_owner_is_told_who_will_be_champion_and_can_undo_the_end():
    harness = in_the_menu(store_of(*wins("Ann", 4)))
    harness.tap("records", "season")
    assert "There will be no champion" in texts(harness)
    harness.tap("yes", "reopen", "yes")
    assert not harness.has("reopen")
    harness.store.games.save(game(5, "Ann", BOT, BOT))
    harness.tap("season")
    assert "End season 1?\nThe champion will be\nAnn" in texts(harness)
    harness.tap("yes")
    assert harness.has("reopen") and not harness.has("season")  # Ending it twice would lose the undo.
    harness.store.games.save(game(6, "Ann", BOT, BOT))
    harness.wait(0)
    assert not harness.has("reopen")


def test_a_new_face_looks_like_nobody_else_on_its_list():
    store = store_of()
    names = [f"Guest {number}" for number in range(100)]
    twins = [name for name in names if portrait_of(name, store) == portrait_of("Ann", store)][:5]
    shown = faces_on_a_list([*twins, "Ann"], store, may_show=lambda name: name == "Ann")
    assert len({face.portrait for face in shown}) == 6
    assert shown[-1] == ("Ann", portrait_of("Ann", store))
