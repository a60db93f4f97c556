"""What every command that reads the data folder has in common."""

import csv
import io
import json
import sys

import pytest

from kiosk.cli import main
from tests.cli.running import keep, updown
from tests.storage.games import BOT, swept, unfinished

READERS = ["games", "games --json", "games --current", "scores", "scores --json", "scores --csv", "backup FILE"]
READERS += ["acknowledge", "restore --undo"]  # These write, but only to a folder that has games.


@pytest.fixture(autouse=True)
def in_a_scratch_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("command", READERS)
def test_a_folder_that_does_not_exist_is_no_empty_box(capsys, tmp_path, command):
    ran = updown(capsys, *command.split(), "--data-dir", "updwon")
    assert ran == (2, "", "updown: updwon does not exist; check --data-dir.\n")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("command", READERS)
def test_nor_is_the_folder_above_the_right_one(capsys, tmp_path, command):
    keep(tmp_path / "updown", swept(1, ("Ann", BOT, BOT)))
    assert "holds other files, and no saved games" in updown(capsys, *command.split(), "--data-dir", tmp_path).err


def test_a_default_folder_that_is_yet_to_be_made_is_an_empty_box(capsys):
    assert updown(capsys, "games") == (0, "", "")
    assert updown(capsys, "scores", "--json") == (0, "[]\n", "")


@pytest.mark.parametrize("encoding", ["ascii", "latin-1", "koi8-r"])
def test_a_name_that_the_output_cannot_hold_is_escaped_and_stays_exact_in_json_and_csv(monkeypatch, tmp_path, encoding):
    name, folder = "Zoë Оля", tmp_path / "café Оли"
    keep(folder, game := swept(1, (name, BOT, BOT)), unfinished(2, players=game.players))

    def printed(command, read_as=encoding):
        monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), encoding))
        assert main([*command.split(), "--data-dir", str(folder)]) == 0
        return sys.stdout.buffer.getvalue().decode(read_as)

    for command in ("games", "games --current", "scores"):
        assert name.encode(encoding, "backslashreplace").decode(encoding) in printed(command)
    assert json.loads(printed("games --json"))["players"][0]["name"] == name
    assert json.loads(printed("scores --json"))[0]["name"] == name
    assert next(csv.DictReader(io.StringIO(printed("scores --csv", "utf-8-sig"))))["name"] == name
    for command in ("backup копия-é", "restore копия-é"):
        assert "1 finished game" in printed(command)
