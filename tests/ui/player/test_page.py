"""The rating board, a person's page, and what the result says of a rating."""

from unittest.mock import Mock

import pytest

from kiosk.gallery.harness import play_on
from kiosk.game import CLASSIC, Mark, Player, Tally
from kiosk.league.people import LADDER
from kiosk.storage.journal import codec
from kiosk.text.names import animal_face, faces
from kiosk.ui import routes
from tests.league.test_people import MASTER, NOVICE, game
from tests.storage.games import BOT, swept
from tests.ui.records.test_records import box_with, listed, texts


def on_the_page(*matches, name="Ann", **options):
    harness = box_with(*matches, **options)
    harness.host.open(routes.PlayerPage(name))
    harness.wait(0)
    return harness


def on_the_result(*matches):
    harness = box_with(*matches)
    harness.host.open(routes.Result(matches[-1]))
    harness.wait(30)
    return harness


def gold_in_the_margin(harness):
    red, _green, blue, _alpha = harness.canvas.get_at((32, 167))
    return red - blue > 100


def test_a_loser_and_a_made_up_game_take_no_medal():
    harness = box_with(*(game(n, NOVICE, NOVICE, "Loser") for n in range(5)), swept(9, ("Cheat", "", "")))
    harness.tap("leaderboard")
    assert "Loser" in texts(harness) and "Cheat" not in texts(harness) and not gold_in_the_margin(harness)
    harness.tap("board-real")
    assert {"Cheat", "1/5"} <= set(texts(harness)) and not gold_in_the_margin(harness)
    for number in range(10, 15):
        harness.store.games.save(game(number, "Ann", MASTER, MASTER))
    harness.tap("board-box")
    assert gold_in_the_margin(harness) and texts(harness).index("Ann") < texts(harness).index("Loser")


def test_a_name_on_the_board_opens_the_page_with_rivals_and_dated_games():
    games = game(1, "Ann", "Bob", BOT), game(2, "Cy", BOT, BOT), game(3, "Ann", BOT, "Bob"), game(4, "Bob", "Ann", BOT)
    harness = box_with(*games, now="2026-05-01T19:05:00")
    place = [line.name for line in harness.host.parts.league.people.board()].index("Ann") + 1
    harness.tap("leaderboard", f"player-{place}")
    assert {f"{harness.host.parts.league.people.person('Ann').rating.value}", "new: 3 of 5 games"} <= set(
        texts(harness)
    )
    harness.tap("tab-rivals")
    assert "Ann 2 : 1 Bob" in " ".join(texts(harness))
    harness.tap("past-games")
    assert listed(harness) == [4, 3, 1] and "No. 4 · 01 May 2026, 19:05 · Short" in texts(harness)
    harness.tap("back", "rival-1", "tab-rivals")
    assert "Bob 1 : 2 Ann" in " ".join(texts(harness))


def test_a_chosen_avatar_sits_at_the_table_unless_the_name_is_hidden():
    harness, players = on_the_page(game(1, "Ann", BOT, BOT)), (BOT, Player("ann"), BOT)
    harness.tap("avatar", "avatar-wizard")
    assert faces(players, harness.store)[1].portrait == "wizard"
    harness.store.names.hide("Ann")
    assert faces(players, harness.store)[1].portrait == "cosmonaut"


@pytest.mark.parametrize("animal", LADDER)
def test_every_animal_can_be_met(animal):
    harness = on_the_page(game(1, BOT, BOT, "Ann"))
    harness.tap("tab-animals", animal_face(animal).portrait)
    assert {animal_face(animal).name, "Ann"} <= {face.name for face in faces(harness.host.top.players, harness.store)}


def test_the_next_opponent_is_played_from_whichever_seat_is_free():
    harness = on_the_page(game(1, BOT, BOT, "Ann"))
    harness.tap("tab-animals")
    assert "Next opponent: Bunny" in texts(harness)
    harness.tap("play", "start")
    assert harness.store.games.current.players == (NOVICE, Player("Ann"), NOVICE)
    while not harness.store.games.current.sheet.lines:
        play_on(harness)


def test_one_touch_seats_the_last_company_and_a_hidden_name_stays_away():
    mine, theirs = game(1, "Ann", MASTER, "Bob"), game(2, "Cy", "Rude", NOVICE)
    harness = box_with(mine, theirs, game(3, "", BOT, BOT), swept(4, ("Real", "Cards", "")))
    harness.store.names.hide("Rude")
    harness.tap("new-game", "last-company")
    assert harness.host.top.players == tuple(Player() if one.name == "Rude" else one for one in theirs.players)
    harness.host.open(routes.PlayerPage("Bob"))
    harness.tap("play", "start")
    assert harness.store.games.current.players == mine.players
    harness.host.open(routes.NewGame(real_cards=True))
    harness.tap("last-company", "start")
    assert [player.name for player in harness.store.games.current.players] == ["Real", "Cards", ""]


def test_the_result_tells_the_change_once_a_name_is_given():
    won = game(2, "", NOVICE, NOVICE)
    harness = on_the_result(game(1, BOT, BOT, "Ann"), won)
    before, (seat,) = harness.host.parts.league.people.person("Ann").rating.value, won.people
    harness.host.top._name(seat, "Ann")
    harness.wait(0)
    after = harness.host.parts.league.people.person("Ann").rating.value
    harness.wait(30)
    assert after > before and f"Rating {after} · new" in texts(harness)
    assert texts(harness).count("Beaten!") == 2
    harness.tap(f"rating-{seat}")
    assert harness.has("avatar")


@pytest.mark.parametrize(("mark", "why"), [(Mark.LESSON, "a lesson"), (Mark.HINTS, "with hints")])
def test_the_result_says_why_a_game_did_not_count(mark, why):
    shown = texts(on_the_result(game(1, "Ann", "", BOT).marked(mark)))
    assert f"Not rated: {why}" in shown
    assert not [text for text in shown if text.startswith(("Rating", "Join"))]


def test_a_win_that_does_not_raise_a_rating_has_its_reason():
    good_run = [game(3 * number, "Ann", MASTER, MASTER) for number in range(20)]
    fell = "The rating fell: it expected a bigger lead"
    assert fell in texts(on_the_result(*good_run, game(60, "Ann", NOVICE, NOVICE)))
    assert fell not in texts(on_the_result(*good_run))
    assert "No rise in rating: nameless seats cannot lift it" in texts(on_the_result(game(3, "Ann", "", "")))


def test_play_again_keeps_the_evenings_total_through_a_power_cut():
    first = game(1, "Ann", BOT, BOT, rules=CLASSIC)
    harness = on_the_result(first)
    harness.tap("play-again")
    second = codec.decode(codec.encode(harness.store.games.current))._replace(game=first.game)
    harness = on_the_result(second)
    harness.wait(30)  # For the trophies to be put away.
    assert f"This evening: +{2 * max(first.sheet.totals)}" in texts(harness)
    harness.tap("play-again")
    assert harness.store.games.current.earlier == tuple(2 * total for total in first.sheet.totals)


def test_the_screens_wait_for_the_count(monkeypatch):
    harness = box_with(game(1, "Ann", BOT, BOT))
    monkeypatch.setattr(type(harness.host.parts.league), "people", None)
    for route in (routes.Leaderboard(), routes.PlayerPage("Ann")):
        harness.host.open(route)
        harness.wait(0)
        assert "Counting…" in texts(harness)


@pytest.mark.parametrize("route", [routes.Leaderboard(), routes.PlayerPage("Ann")])
def test_a_count_that_fails_is_logged_told_and_tried_again(route, monkeypatch, caplog):
    harness = box_with(game(1, "Ann", BOT, BOT))
    monkeypatch.setattr("time.monotonic", lambda: harness.host.now)
    with monkeypatch.context() as broken:
        broken.setattr("kiosk.league.counting.People", count := Mock(side_effect=MemoryError))
        harness.store.games.save(game(2, "Ann", BOT, BOT))
        harness.host.open(route)
        harness.wait(0)
        harness.wait(50)
    assert count.call_count == 1 and "MemoryError" in caplog.text
    assert any("could not be counted" in text for text in texts(harness))
    assert harness.host.page.wakes_at < harness.host.now + 10
    harness.wait(15)
    assert f"{harness.host.parts.league.people.person('Ann').rating.value}" in texts(harness)


def test_a_season_that_cannot_be_counted_is_told(monkeypatch):
    harness = box_with(game(1, "Ann", BOT, BOT))
    harness.store.results.new_season()
    monkeypatch.setattr("kiosk.ui.records.leaderboard.season_of", Mock(side_effect=MemoryError))
    harness.tap("leaderboard", "seasons")
    assert "These games cannot be read just now." in texts(harness)


def test_a_name_on_a_board_opens_that_boards_rating():
    real = game(2, "Bob", "Ann", "Cat")
    harness = box_with(game(1, "Ann", BOT, BOT), real._replace(game=Tally(real.sheet)))
    ann = harness.host.parts.league.people.person("Ann")
    harness.tap("leaderboard", "player-1")
    assert f"{ann.rating.value}" in texts(harness)
    harness.tap("back", "board-real", "player-2")
    assert "Ann" in texts(harness)
    assert f"{ann.real_rating.value}" in texts(harness) and f"{ann.rating.value}" not in texts(harness)


def test_a_rating_for_real_cards_opens_the_page_at_that_rating():
    real = game(2, "Bob", "Ann", "Cat")
    harness = on_the_result(game(1, "Ann", BOT, BOT), real._replace(game=Tally(real.sheet)))
    ann = harness.host.parts.league.people.person("Ann")
    harness.tap(f"rating-{real.players.index(Player('Ann'))}")
    assert f"{ann.real_rating.value}" in texts(harness) and f"{ann.rating.value}" not in texts(harness)


def test_the_idle_box_says_what_a_place_takes():
    harness = box_with(game(1, "Ann", BOT, BOT))
    harness.host.open(routes.Attract())
    harness.wait(7)
    assert any("A place takes" in text for text in texts(harness))


def test_beating_an_animal_is_a_moment_only_the_first_time():
    first, second = game(1, "Ann", NOVICE, MASTER), game(1, "Ann", NOVICE, MASTER)._replace(id="f" * 16)
    beaten = {face.name for face in faces(first.players, box_with().store)} - {"Ann"}
    harness = on_the_result(first)
    harness.wait(1)
    assert {"Ann: new trophies!", *beaten} <= set(texts(harness))
    harness.tap("sheet", "back")
    assert "Ann: new trophies!" not in texts(harness) and texts(harness).count("Beaten!") == 2
    assert not [text for text in texts(on_the_result(first, second)) if "troph" in text]


def test_the_result_leads_to_the_next_animal():
    harness = on_the_result(game(1, BOT, BOT, "Ann"))
    shown = texts(harness)
    assert shown[shown.index("Your next opponent") + 1] == "Bunny"
    harness.tap("next-animal", "start")
    assert harness.store.games.current.players == (NOVICE, Player("Ann"), NOVICE)


def test_the_fourth_animal_does_not_stand_in_the_way_of_a_classic_player():
    wins = [game(n, "Ann", NOVICE, NOVICE) for n in range(12)]
    assert len({match.people for match in wins}) > 1
    ann = box_with(*wins).host.parts.league.people.person("Ann")
    assert animal_face(ann.next_animal).name == "Bear"
