"""The rating board, a person's page, and what the result says of a rating."""

from unittest.mock import Mock

import pytest

from kiosk.game import CLASSIC, Mark, Player, Tally
from kiosk.storage import codec
from kiosk.storage.people import LADDER
from kiosk.ui import routes
from kiosk.ui.gallery.guest import play_on
from kiosk.ui.names import animal_face, faces
from tests.storage.games import BOT, swept
from tests.storage.test_people import MASTER, NOVICE, game
from tests.ui.records.test_records import box_with, listed, texts


def on_the_page(*matches, name="Ann", **options):
    studio = box_with(*matches, **options)
    studio.stage.open(routes.PlayerPage(name))
    studio.wait(0)
    return studio


def on_the_result(*matches):
    studio = box_with(*matches)
    studio.stage.open(routes.Result(matches[-1]))
    studio.wait(30)
    return studio


def gold_in_the_margin(studio):
    red, _green, blue, _alpha = studio.canvas.get_at((32, 167))
    return red - blue > 100


def test_a_loser_and_a_made_up_game_take_no_medal():
    studio = box_with(*(game(n, NOVICE, NOVICE, "Loser") for n in range(5)), swept(9, ("Cheat", "", "")))
    studio.tap("leaderboard")
    assert "Loser" in texts(studio) and "Cheat" not in texts(studio) and not gold_in_the_margin(studio)
    studio.tap("rules-after")
    assert {"Cheat", "1/5"} <= set(texts(studio)) and not gold_in_the_margin(studio)
    for number in range(10, 15):
        studio.store.save(game(number, "Ann", MASTER, MASTER))
    studio.tap("rules-before")
    assert gold_in_the_margin(studio) and texts(studio).index("Ann") < texts(studio).index("Loser")


def test_a_name_on_the_board_opens_the_page_with_rivals_and_dated_games():
    games = game(1, "Ann", "Bob", BOT), game(2, "Cy", BOT, BOT), game(3, "Ann", BOT, "Bob"), game(4, "Bob", "Ann", BOT)
    studio = box_with(*games, now="2026-05-01T19:05:00")
    place = [line.name for line in studio.store.people.board()].index("Ann") + 1
    studio.tap("leaderboard", f"player-{place}")
    assert {f"{studio.store.people.person('Ann').rating.value}?", "provisional: 3 of 5"} <= set(texts(studio))
    studio.tap("tab-rivals")
    assert "Ann 2 : 1 Bob" in " ".join(texts(studio))
    studio.tap("past-games")
    assert listed(studio) == [4, 3, 1] and "No. 4 · 01 May 2026, 19:05 · Short" in texts(studio)
    studio.tap("back", "rival-1", "tab-rivals")
    assert "Bob 1 : 2 Ann" in " ".join(texts(studio))


def test_a_chosen_avatar_sits_at_the_table_unless_the_name_is_hidden():
    studio, players = on_the_page(game(1, "Ann", BOT, BOT)), (BOT, Player("ann"), BOT)
    studio.tap("avatar", "avatar-wizard")
    assert faces(players, studio.store)[1].portrait == "wizard"
    studio.tap("avatar", "no-avatar")
    assert faces(players, studio.store)[1].portrait == "guest-1"
    studio.tap("avatar", "avatar-chef")
    studio.store.hide("Ann")
    assert faces(players, studio.store)[1].portrait == "guest-1"


@pytest.mark.parametrize("animal", LADDER)
def test_every_animal_can_be_met(animal):
    studio = on_the_page(game(1, BOT, BOT, "Ann"))
    studio.tap("tab-animals", animal_face(animal).portrait)
    assert {animal_face(animal).name, "Ann"} <= {face.name for face in faces(studio.stage.top.players, studio.store)}


def test_the_next_opponent_is_played_from_whichever_seat_is_free():
    studio = on_the_page(game(1, BOT, BOT, "Ann"))
    studio.tap("tab-animals")
    assert "Next opponent: Bunny" in texts(studio)
    studio.tap("play", "start")
    assert studio.store.current.players == (NOVICE, Player("Ann"), NOVICE)
    while not studio.store.current.sheet.lines:
        play_on(studio)


def test_one_touch_seats_the_last_company_and_a_hidden_name_stays_away():
    mine, theirs = game(1, "Ann", MASTER, "Bob"), game(2, "Cy", "Rude", NOVICE)
    studio = box_with(mine, theirs, game(3, "", BOT, BOT), swept(4, ("Real", "Cards", "")))
    studio.store.hide("Rude")
    studio.tap("new-game", "last-company")
    assert studio.stage.top.players == tuple(Player() if one.name == "Rude" else one for one in theirs.players)
    studio.stage.open(routes.PlayerPage("Bob"))
    studio.tap("play", "start")
    assert studio.store.current.players == mine.players
    studio.stage.open(routes.NewGame(real_cards=True))
    studio.tap("last-company", "start")
    assert [player.name for player in studio.store.current.players] == ["Real", "Cards", ""]


def test_the_result_tells_the_change_once_a_name_is_given():
    won = game(2, "", NOVICE, NOVICE)
    studio = on_the_result(game(1, BOT, BOT, "Ann"), won)
    before, (seat,) = studio.store.people.person("Ann").rating.value, won.people
    studio.stage.top._name(seat, "Ann")
    studio.wait(0)
    after = studio.store.people.person("Ann").rating.value
    beaten = ", ".join(face.name for face in faces(won.players, studio.store) if face.name != "You")
    assert {f"Rating {after}? (+{after - before})", f"Beaten for the first time:\n{beaten}"} <= set(texts(studio))
    studio.tap(f"rating-{seat}")
    assert studio.has("avatar")


@pytest.mark.parametrize(("mark", "why"), [(Mark.LESSON, "a lesson"), (Mark.HINTS, "with hints")])
def test_the_result_says_why_a_game_did_not_count(mark, why):
    shown = texts(on_the_result(game(1, "Ann", "", BOT).marked(mark)))
    assert f"Not rated:\n{why}" in shown
    assert not [text for text in shown if text.startswith(("Rating", "Join"))]


def test_play_again_keeps_the_evenings_total_through_a_power_cut():
    first = game(1, "Ann", BOT, BOT, rules=CLASSIC)
    studio = on_the_result(first)
    studio.tap("play-again")
    second = codec.decode(codec.encode(studio.store.current))._replace(game=first.game)
    studio = on_the_result(second)
    assert f"This evening: +{2 * max(first.sheet.totals)}" in texts(studio)
    studio.tap("play-again")
    assert studio.store.current.earlier == tuple(2 * total for total in first.sheet.totals)


def test_the_screens_wait_for_the_count(monkeypatch):
    studio = box_with(game(1, "Ann", BOT, BOT))
    monkeypatch.setattr(type(studio.store), "people", None)
    for route in (routes.Leaderboard(), routes.PlayerPage("Ann")):
        studio.stage.open(route)
        studio.wait(0)
        assert "Counting…" in texts(studio)


@pytest.mark.parametrize("route", [routes.Leaderboard(), routes.PlayerPage("Ann")])
def test_a_count_that_fails_is_logged_told_and_tried_again(route, monkeypatch, caplog):
    studio = box_with(game(1, "Ann", BOT, BOT))
    monkeypatch.setattr("time.monotonic", lambda: studio.stage.now)
    with monkeypatch.context() as broken:
        broken.setattr("kiosk.storage.records.People", count := Mock(side_effect=MemoryError))
        studio.store.save(game(2, "Ann", BOT, BOT))
        studio.stage.open(route)
        studio.wait(0)
        studio.wait(50)
    assert count.call_count == 1 and "MemoryError" in caplog.text
    assert any("could not be counted" in text for text in texts(studio))
    assert studio.stage.page.wakes_at < studio.stage.now + 10
    studio.wait(15)
    assert f"{studio.store.people.person('Ann').rating.value}?" in texts(studio)


def test_a_season_that_cannot_be_counted_is_told(monkeypatch):
    studio = box_with(game(1, "Ann", BOT, BOT))
    studio.store.new_season()
    monkeypatch.setattr("kiosk.ui.records.champions.season_of", Mock(side_effect=MemoryError))
    studio.tap("leaderboard", "seasons")
    assert "These games cannot be read just now." in texts(studio)


def test_a_name_on_a_board_opens_that_boards_rating():
    real = game(2, "Bob", "Ann", "Cat")
    studio = box_with(game(1, "Ann", BOT, BOT), real._replace(game=Tally(real.sheet)))
    ann = studio.store.people.person("Ann")
    studio.tap("leaderboard", "player-1")
    assert f"{ann.rating.value}?" in texts(studio)
    studio.tap("back", "rules-after", "player-2")
    assert "Ann" in texts(studio)
    assert f"{ann.real_rating.value}?" in texts(studio) and f"{ann.rating.value}?" not in texts(studio)


def test_a_rating_for_real_cards_opens_the_page_at_that_rating():
    real = game(2, "Bob", "Ann", "Cat")
    studio = on_the_result(game(1, "Ann", BOT, BOT), real._replace(game=Tally(real.sheet)))
    ann = studio.store.people.person("Ann")
    studio.tap(f"rating-{real.players.index(Player('Ann'))}")
    assert f"{ann.real_rating.value}?" in texts(studio) and f"{ann.rating.value}?" not in texts(studio)


def test_the_idle_box_says_what_a_place_takes():
    studio = box_with(game(1, "Ann", BOT, BOT))
    studio.stage.open(routes.Attract())
    studio.wait(7)
    assert any("A place takes" in text for text in texts(studio))
