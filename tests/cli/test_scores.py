import csv
import io
import json
import shutil

import pytest

from kiosk.storage import Store
from kiosk.storage.writer import VANISHED_RETRIES
from tests.cli.running import keep, updown
from tests.storage.games import BOT, SHORT, swept


def test_a_board_for_each_set_of_rules(capsys, tmp_path):
    keep(tmp_path, swept(1, ("Оля", "", BOT)), swept(2, (BOT, "оля ", BOT), winner=1, rules=SHORT))
    rows = json.loads(updown(capsys, "scores", "--json", "--data-dir", tmp_path).out)
    assert rows[0] == {"name": "Оля", "games": 1, "wins": 1, "best": 1440, "average": 1440, "bids_made": 1, "rules": []}
    assert [(row["name"], row["rules"]) for row in rows[1:]] == [("", []), ("Оля", ["short"])]
    assert json.loads(updown(capsys, "scores", "--json", "--rule", "short", "--data-dir", tmp_path).out) == rows[2:]
    text = updown(capsys, "scores", "--rule", "classic", "--data-dir", tmp_path).out.splitlines()
    assert (len(text), text[2].split()) == (4, ["Оля", "1", "1", "+1440", "+1440.0", "100%"])


def test_an_earlier_season_is_still_there(capsys, tmp_path):
    keep(tmp_path, swept(1, ("Old", BOT, BOT)), then=lambda store: store.results.new_season())
    keep(tmp_path, swept(2, ("New", BOT, BOT)), then=lambda store: store.names.rename("Old", "Older"))
    for flags, name in (((), "New"), (("--season", 1), "Older")):
        rows = json.loads(updown(capsys, "scores", "--json", "--data-dir", tmp_path, *flags).out)
        assert [row["name"] for row in rows] == [name]
    assert updown(capsys, "scores", "--season", 3, "--data-dir", tmp_path).status == 2


def test_a_folder_started_anew_keeps_its_seasons_apart(capsys, tmp_path):
    folder = tmp_path / "data"
    store = Store(folder, background=False)
    store.results.new_season()
    store.games.save(swept(1, ("Before", BOT, BOT)))
    store.flush()
    shutil.rmtree(folder)
    store.games.save(swept(2, ("After", BOT, BOT)))
    store.results.new_season()
    assert any(store.flush() for _ in range(VANISHED_RETRIES + 2))
    store.close()
    for season, names in ((1, []), (2, ["After", "Before"])):
        rows = json.loads(updown(capsys, "scores", "--json", "--season", season, "--data-dir", folder).out)
        assert [row["name"] for row in rows] == names


@pytest.mark.parametrize(("flags", "separator", "average"), [((), ",", "1440.0"), (("--semicolon",), ";", "1440,0")])
def test_the_csv_keeps_names_as_text(capsys, tmp_path, flags, separator, average):
    names = {"Оля": "Оля", "=1+1": "'=1+1", "@x": "'@x", "-2": "'-2", "007": "'007", 'a,"b': 'a,"b', "a;=1": "a;'=1"}
    names |= {"Jan 2": "'Jan 2", "Jan": "Jan", "Tom 2": "Tom 2"}
    keep(tmp_path, *(swept(number, (name, BOT, BOT)) for number, name in enumerate(names)))
    out = updown(capsys, "scores", "--csv", "--data-dir", tmp_path, *flags).out
    assert out.startswith("\ufeffname")
    rows = list(csv.DictReader(io.StringIO(out[1:]), delimiter=separator))
    assert {(row["name"], row["average"]) for row in rows} == {(name, average) for name in names.values()}


def test_an_empty_folder(capsys, tmp_path):
    assert updown(capsys, "scores", "--json", "--data-dir", tmp_path) == (0, "[]\n", "")
    assert updown(capsys, "scores", "--data-dir", tmp_path)[:2] == (0, "")


def test_the_two_games_have_no_board_in_common(capsys, tmp_path):
    keep(tmp_path, swept(1, ("Ann", BOT, BOT)))
    answer = updown(capsys, "scores", "--rule", "classic", "--rule", "traditional", "--data-dir", tmp_path)
    assert answer.status == 2
    assert "different games" in answer.err
