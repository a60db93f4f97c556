import csv
import os
from pathlib import Path

import pytest

from kiosk.cli import simulate
from kiosk.game import Mark
from kiosk.storage import Store
from kiosk.storage.archive import inspect
from kiosk.storage.disk.files import Disk
from tests.cli.running import keep, updown
from tests.storage.games import BOT, standings_of, unfinished

SHORT = ("simulate", "--rule", "short", "--json")


@pytest.fixture(autouse=True)
def syncs(monkeypatch):
    """Counted instead of waited for."""
    synced = []
    monkeypatch.setattr(Disk, "sync", lambda disk, path: synced.append(path.name))
    return synced


def test_a_seed_gives_the_same_games_and_nothing_is_saved(capsys):
    first, again, other = (updown(capsys, *SHORT, "--games", 2, "--seed", seed) for seed in (1, 1, 2))
    assert first == again
    assert len({str(record["deals"]) for record in first.records + other.records}) == 4
    assert not Path(os.environ["XDG_DATA_HOME"]).exists()


def test_the_classic_game_is_the_default_and_gets_a_score_sheet(capsys):
    (record,) = updown(capsys, "simulate", "--seed", 1, "--json").records
    assert (len(record["deals"]), record["rules"], record["marks"]) == (16, [], ["simulated"])
    sheet = updown(capsys, "simulate", "--seed", 1).out
    totals = next(row for row in sheet.splitlines() if row.startswith("total"))
    assert [int(cell.split()[-1]) for cell in totals.split("|")[1:]] == record["totals"]


def test_house_rules_and_levels(capsys):
    flags = ("--rule", "hook", "--rule", "paid-pass", "--levels", "novice,steady,Novice", "--seed", 3)
    (record,) = updown(capsys, *SHORT, *flags).records
    assert record["rules"] == ["short", "paid-pass", "hook"]
    assert [player["level"] for player in record["players"]] == ["novice", "steady", "novice"]
    assert all(sum(deal["bids"]) != len(deal["hands"][0]) for deal in record["deals"])
    assert any(5 in deal["relative"] for deal in record["deals"])


def test_the_traditional_game_is_played_saved_and_listed(capsys, tmp_path):
    flags = ("--game", "traditional", "--rule", "one-way", "--seed", 1, "--levels", "novice,steady,steady,novice")
    (record,) = updown(capsys, *SHORT, *flags, "--data-dir", tmp_path).records
    rules = {"traditional", "short", "one-way", "paid-pass", "hook", "no-trump", "blind", "misere", "golden"}
    assert (set(record["rules"]), len(record["deals"]), record["real_cards"]) == (rules, 16, False)
    (kept,) = updown(capsys, "games", "--json", "--data-dir", tmp_path).records
    assert kept["deals"] == record["deals"]
    (row,) = csv.DictReader(updown(capsys, "games", "--csv", "--data-dir", tmp_path).out.splitlines())
    assert [int(row[f"total_{seat}"]) for seat in (1, 2, 3, 4)] == record["totals"]
    sheet = updown(capsys, "simulate", "--rule", "short", *flags).out.splitlines()
    assert sheet[3].endswith(f"turned {record['deals'][0]['turned']}")


@pytest.mark.parametrize(
    "flags",
    [
        ("--games", "0"),
        ("--levels", "steady,steady"),
        ("--rule", "jokers"),
        ("--rule", "one-way"),
        ("--game", "traditional", "--levels", "steady,steady,steady"),
    ],
)
def test_a_mistake_in_usage_is_one_sentence(capsys, flags):
    ran = updown(capsys, "simulate", *flags)
    assert (ran.status, ran.out, len(ran.err.splitlines())) == (2, "", 1)


def test_each_move_is_synced_and_a_game_is_printed_only_once_it_is_safe(capsys, tmp_path, syncs, monkeypatch):
    at_printing = []
    monkeypatch.setattr(simulate, "print", lambda *_, **__: at_printing.append(syncs.copy()), raising=False)
    updown(capsys, *SHORT, "--data-dir", tmp_path)
    (before,) = at_printing
    assert before[-123:] == ["simulation.ring"] * 120 + ["000001-000000000.log"] * 2 + ["simulation.ring"]


def test_a_second_run_with_the_same_seed_adds_new_games(capsys, tmp_path):
    printed = [updown(capsys, *SHORT, "--seed", 1, "--data-dir", tmp_path).records[0] for _ in range(2)]
    assert printed == updown(capsys, *SHORT, "--seed", 1, "--games", 2).records
    kept = updown(capsys, "games", "--json", "--data-dir", tmp_path).records
    assert [record["deals"] for record in kept] == [record["deals"] for record in printed]


def test_it_finishes_its_own_game_first_and_never_a_guests(capsys, tmp_path):
    own = unfinished(2)._replace(players=(BOT,) * 3, marks=frozenset({Mark.SIMULATED}))
    keep(tmp_path, unfinished(1))
    keep(tmp_path, own, simulating=True)
    first, second = updown(capsys, *SHORT, "--games", 2, "--data-dir", tmp_path).records
    assert first["id"] == own.id != second["id"]
    assert first["deals"][1]["plays"] == [str(card) for card in own.game.deals[1].plays]
    box = Store(tmp_path, background=False)
    assert (
        box.games.current,
        tuple(box.games.unfinished),
        box.results.count,
        standings_of(box).played_rules,
    ) == (unfinished(1), (), 2, ())
    box.close()


def test_it_repairs_the_folder_and_says_so(capsys, tmp_path):
    keep(tmp_path, unfinished(1))
    (tmp_path / "set-1/mirror/000001-000000000.log").write_bytes(bytes(300))
    assert "repaired" in updown(capsys, *SHORT, "--data-dir", tmp_path).err
    assert inspect(tmp_path).damaged == ()
    assert len(list((tmp_path / "set-1/damaged").iterdir())) == 1


def test_it_stops_beside_a_running_box(capsys, tmp_path):
    box = Store(tmp_path, background=False)
    ran = updown(capsys, *SHORT, "--data-dir", tmp_path)
    box.close()
    assert (ran.status, ran.out, len(ran.err.splitlines())) == (1, "", 1)
    assert "another copy" in ran.err


def test_an_empty_name_is_not_the_current_folder(capsys, tmp_path, monkeypatch):
    (here := tmp_path / "here").mkdir()
    monkeypatch.chdir(here)
    assert (updown(capsys, "simulate", "--data-dir", "").status, list(here.iterdir())) == (2, [])
