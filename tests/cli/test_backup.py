import json

import pytest

from kiosk.game import TRADITIONAL, Match, Player
from kiosk.storage import Store
from tests.cli.running import keep, updown
from tests.game.helpers import random_game
from tests.storage.games import finished, unfinished


def everything(capsys, folder):
    return [
        updown(capsys, *command, "--data-dir", folder) for command in (["games"], ["games", "--current"], ["scores"])
    ]


def test_everything_moves_to_a_new_card_and_what_was_there_can_be_had_back(capsys, tmp_path):
    old, new, file = tmp_path / "old", tmp_path / "new", tmp_path / "box.backup"
    keep(old, finished(1), finished(2), unfinished(3))
    keep(new, finished(4))
    was_there = everything(capsys, new)
    box = Store(old, background=False)
    assert "2 finished games" in updown(capsys, "backup", file, "--data-dir", old).out
    box.close()
    assert str(new / "set-1") in updown(capsys, "restore", file, "--data-dir", new).out
    assert everything(capsys, new) == everything(capsys, old) != was_there

    updown(capsys, "backup", tmp_path / "kept", "--data-dir", new / "set-1")
    updown(capsys, "restore", tmp_path / "kept", "--data-dir", new)
    assert everything(capsys, new) == was_there


def test_an_empty_folder_does_not_replace_a_good_backup(capsys, tmp_path):
    keep(tmp_path / "data", finished(1))
    updown(capsys, "backup", tmp_path / "file", "--data-dir", tmp_path / "data")
    good = (tmp_path / "file").read_bytes()
    (tmp_path / "empty").mkdir()
    assert updown(capsys, "backup", tmp_path / "file", "--data-dir", tmp_path / "empty").status == 1
    assert (tmp_path / "file").read_bytes() == good


@pytest.mark.parametrize("command", ["restore", "merge"])
def test_the_file_is_checked_before_anything_is_touched(capsys, tmp_path, command):
    (tmp_path / "file").write_text("language: ru")
    ran = updown(capsys, command, tmp_path / "file", "--data-dir", tmp_path / "data")
    assert (ran.status, (tmp_path / "data").exists()) == (1, False)
    assert "not a backup" in ran.err


@pytest.mark.parametrize("command", ["restore", "merge"])
def test_nothing_goes_behind_a_running_box(capsys, tmp_path, command):
    keep(tmp_path / "data", finished(1))
    updown(capsys, "backup", tmp_path / "file", "--data-dir", tmp_path / "data")
    box = Store(tmp_path / "data", background=False)
    ran = updown(capsys, command, tmp_path / "file", "--data-dir", tmp_path / "data")
    box.close()
    assert (ran.status, (tmp_path / "data/set-2").exists()) == (1, False)
    assert "systemctl stop" in ran.err


def test_a_backup_that_cannot_be_written_says_why(capsys, tmp_path):
    keep(tmp_path / "box", finished(1))
    ran = updown(capsys, "backup", tmp_path / "no-stick" / "b", "--data-dir", tmp_path / "box")
    assert (ran.status, "(No such file or directory)." in ran.err) == (1, True)


def test_what_a_restore_kept_cannot_be_written_over(capsys, tmp_path):
    keep(tmp_path / "box", finished(1))
    updown(capsys, "backup", tmp_path / "b", "--data-dir", tmp_path / "box")
    before = sorted(tmp_path.rglob("*"))
    for command in (["restore", tmp_path / "b"], ["simulate"]):
        assert updown(capsys, *command, "--data-dir", tmp_path / "box" / "set-1").status == 2
    assert sorted(tmp_path.rglob("*")) == before


def test_a_backup_with_more_games_is_not_replaced(capsys, tmp_path):
    keep(tmp_path / "good", finished(1), finished(2))
    keep(tmp_path / "failing", finished(1))
    file = tmp_path / "nightly"
    assert [updown(capsys, "backup", file, "--data-dir", tmp_path / "good").status for _ in range(2)] == [0, 0]
    before = file.read_bytes()
    ran = updown(capsys, "backup", file, "--data-dir", tmp_path / "failing")
    assert (ran.status, "holds more games" in ran.err, file.read_bytes()) == (1, True, before)
    assert not list(tmp_path.glob(".nightly*"))


def test_two_boxes_merge_into_the_same_leaderboard_however_often(capsys, tmp_path):
    keep(tmp_path / "bar", finished(1), finished(2), then=lambda store: store.name_box("Bar"))
    keep(tmp_path / "yard", finished(3))

    def merged(giver, taker):
        updown(capsys, "backup", tmp_path / f"{giver}.backup", "--data-dir", tmp_path / giver)
        ran = updown(capsys, "merge", tmp_path / f"{giver}.backup", "--data-dir", tmp_path / taker)
        assert (ran.status, ran.err) == (0, "")
        return ran.out

    assert "holds 2 finished games of box Bar: 2 added, 0 here already." in merged("bar", "yard")
    assert "1 added, 2 here already." in merged("yard", "bar")
    assert "0 added, 3 here already." in merged("bar", "yard")
    bar, yard = (updown(capsys, "scores", "--json", "--data-dir", tmp_path / box).out for box in ("bar", "yard"))
    assert (bar, json.loads(bar)[0]["games"]) == (yard, 3)


def test_a_merge_says_what_else_it_changed(capsys, tmp_path):
    def judge(store):
        store.results.void(store.results.finished(0, 1)[0])
        store.names.hide("Оля")

    keep(tmp_path / "bar", finished(1)._replace(game=finished(3).game), finished(2), then=judge)
    keep(tmp_path / "yard", finished(1), finished(2))
    updown(capsys, "backup", tmp_path / "file", "--data-dir", tmp_path / "bar")
    told = updown(capsys, "merge", tmp_path / "file", "--data-dir", tmp_path / "yard").out.splitlines()
    assert told[0].endswith("1 added, 1 here already.")
    assert told[1:-1] == ["Second endings of a game, also kept: 1.", "Games voided: 1.", "Names hidden: 1."]


def test_a_restore_is_undone_by_a_flag(capsys, tmp_path):
    keep(tmp_path / "other", finished(1), finished(2))
    keep(box := tmp_path / "box", finished(3))
    before = everything(capsys, box)
    assert "no restore to undo" in updown(capsys, "restore", "--undo", "--data-dir", box).err
    updown(capsys, "backup", tmp_path / "file", "--data-dir", tmp_path / "other")
    advice = updown(capsys, "restore", tmp_path / "file", "--data-dir", box).out.split("`")[1]
    assert "holds 1 finished game." in updown(capsys, *advice.split()[1:]).out
    assert everything(capsys, box) == before


@pytest.mark.parametrize("command", ["restore", "merge"])
def test_a_game_for_four_goes_through_a_backup_and_is_exported(capsys, tmp_path, command):
    game = random_game(3, TRADITIONAL._replace(short=True, one_way=True))[-1]
    match = Match.of("4" * 16, tuple(map(Player, ("Ann", "Bob", "Cy", "Dee"))), game)
    keep(tmp_path / "old", match)
    keep(tmp_path / "new", finished(1))
    assert updown(capsys, "backup", tmp_path / "file", "--data-dir", tmp_path / "old").status == 0
    assert updown(capsys, command, tmp_path / "file", "--data-dir", tmp_path / "new").status == 0
    assert updown(capsys, "export", tmp_path / "out", "--data-dir", tmp_path / "new").status == 0
    row = next(line for line in (tmp_path / "out/games.csv").read_text("utf-8-sig").splitlines() if "Dee" in line)
    assert str(game.sheet.totals[3]) in row.split(",")
    store = Store(tmp_path / "new", background=False)
    assert game in [result.match.game for result in store.results.finished(0, 5)]
    store.close()
