"""Whatever is missing is counted and told, by every command."""

import json

import pytest

from kiosk.storage.journal import folder
from tests.cli.running import keep, updown
from tests.storage.games import finished


@pytest.fixture
def box(capsys, monkeypatch, tmp_path):
    """Runs commands on a box with ten games in several volumes, of which `whole` is a backup."""
    monkeypatch.setattr(folder, "VOLUME_LINES", 4)
    monkeypatch.chdir(tmp_path)
    keep(tmp_path / "box", *map(finished, range(10)))

    def box(command):
        return updown(capsys, *command.split(), "--data-dir", "box")

    assert box("backup whole")[::2] == (0, "")
    return box


def lose(tmp_path, volume):
    """Both copies. Returns the number of games that went with them."""
    name = sorted(path.name for path in tmp_path.glob("box/set-1/journal/*.log"))[volume]
    lines = (tmp_path / "box/set-1/journal" / name).read_text().splitlines()
    for path in tmp_path.glob(f"box/set-1/*/{name}"):
        path.unlink()
    games = sum(line.split()[2] == "game" for line in lines)
    assert games
    return games


def storage(box):
    report = json.loads(box("doctor --json").out)
    return next(check for check in report["checks"] if check["device"] == "storage") | report["storage"]


@pytest.mark.parametrize("volume", [0, 1, -1])
def test_every_command_says_how_many(box, tmp_path, volume):
    lost = lose(tmp_path, volume)
    for command in ("games", "games --json", "scores", "scores --json", "scores --csv"):
        ran = box(command)
        assert (ran.status, ran.err.count(f"warning: games missing: {lost}. ")) == (0, 1)
    assert len(box("games --json").records) == 10 - lost
    found = storage(box)
    assert (found["ok"], found["games"], found["missing"], found["acknowledged"]) == (False, 10 - lost, lost, False)
    assert f"Games missing: {lost}." in box("doctor").out


def test_a_backup_saves_the_rest_and_fails_until_the_loss_is_acknowledged(box, tmp_path):
    lost = lose(tmp_path, 1)
    ran = box("backup rest")
    assert ran.status == 3
    assert f"{10 - lost} finished games of box {storage(box)['box']} to rest; games missing: {lost}." in ran.out
    assert f"acknowledged. Games in box: {10 - lost}; missing: {lost}." in box("acknowledge").out
    ran = box("backup rest")
    assert (ran.status, f"games missing: {lost}. The loss has been" in ran.err) == (0, True)
    assert (storage(box)["missing"], storage(box)["acknowledged"]) == (lost, True)
    assert f"missing from rest, which its box had lost: {lost}." in box("restore rest").err


def test_a_further_loss_is_not_covered_by_the_acknowledgement(box, tmp_path):
    lose(tmp_path, 1)
    box("acknowledge")
    lose(tmp_path, 0)
    assert box("backup rest").status == 3


def test_the_last_good_backup_is_kept_and_brings_the_games_back(box, tmp_path):
    lost, whole = lose(tmp_path, 1), (tmp_path / "whole").read_bytes()
    assert (box("backup whole").status, (tmp_path / "whole").read_bytes()) == (1, whole)
    assert f"{lost} added, {10 - lost} here already" in box("merge whole").out
    assert (len(box("games --json").records), box("games").err, box("backup whole").status) == (10, "", 0)
    assert box("acknowledge") == (0, "No game is missing from box.\n", "")


def test_a_loss_that_cannot_be_counted_is_told_too(box, tmp_path):
    for path in (*tmp_path.glob("box/set-1/*/000003-*"), tmp_path / "box/set-1/table.ring"):
        path.write_bytes(b"")
    assert "games missing: an unknown number" in box("games").err
    assert (storage(box)["ok"], storage(box)["uncounted"], box("backup rest").status) == (False, True, 3)
    box("acknowledge")
    assert box("backup rest").status == 0
