import json

from tests.cli.running import keep, updown
from tests.league.test_people import MASTER, game
from tests.storage.games import BOT, swept


def test_the_named_people_highest_rating_first(capsys, tmp_path):
    games = game(1, "=Ann", "Rude", BOT), game(2, "Оля", MASTER, MASTER), swept(3, ("Real", "Rude", ""))
    keep(tmp_path, *games, then=lambda store: store.names.hide("Rude"))
    rows = json.loads(updown(capsys, "players", "--json", "--data-dir", tmp_path).out)
    assert [(row["name"], row["games"], row["rated_games"]) for row in rows] == [
        ("Оля", 1, 1),
        ("=Ann", 1, 1),
        ("Real", 1, 0),
    ]
    assert rows[0]["rating"] > rows[1]["rating"] > rows[2]["rating"] == 1000 < rows[2]["real_cards_rating"]
    lines = updown(capsys, "players", "--csv", "--data-dir", tmp_path).out.splitlines()
    assert lines[2].startswith(f"'=Ann,{rows[1]['rating']},True,1,,0,")
    text = updown(capsys, "players", "--data-dir", tmp_path).out.splitlines()
    assert text[1].split()[:3] == ["Оля", f"{rows[0]['rating']}?", "-"]


def test_an_empty_box_has_an_empty_list(capsys, tmp_path):
    assert updown(capsys, "players", "--json", "--data-dir", tmp_path)[:2] == (0, "[]\n")


def test_each_has_a_place_on_this_season_s_board_or_none(capsys, tmp_path):
    keep(tmp_path, *(game(3 * number, "Ann", "Bob", BOT) for number in range(5)), game(99, "Cy", MASTER, MASTER))
    rows = json.loads(updown(capsys, "players", "--json", "--data-dir", tmp_path).out)
    assert {row["name"]: row["place"] for row in rows} == {"Ann": 1, "Bob": None, "Cy": None}
