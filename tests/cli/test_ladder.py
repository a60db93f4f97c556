import json

from kiosk.cli import ladder, main

SHORT = ["ladder", "--rule", "short", "--rounds"]


def test_equal_players_score_nothing(capsys):
    assert main([*SHORT, "2", "--candidate", "steady", "--opponent", "steady"]) == 0
    assert "steady against two of steady: +0.0 ± 0.0 points a game over 6 games, wins 33%" in capsys.readouterr().out


def test_the_traditional_game_has_three_opponents(capsys):
    flags = ["--game", "traditional", "--only", "golden", "--candidate", "steady", "--opponent", "steady"]
    assert main([*SHORT, "2", *flags]) == 0
    assert "against three of steady: +0.0 ± 0.0 points a game over 8 games, wins 25%" in capsys.readouterr().out


def test_the_whole_ladder_sets_each_level_against_the_one_below(capsys, monkeypatch):
    asked = set()

    def first_move(view, level, seed):
        asked.add((level, view.rules.names))
        return view.legal_moves[0]

    monkeypatch.setattr(ladder, "choose", first_move)
    assert main([*SHORT, "1", "--json"]) == 0
    rows = [json.loads(row) for row in capsys.readouterr().out.splitlines()]
    pairings = [(row["candidate"], row["opponent"]) for row in rows]
    assert pairings == [("steady", "novice"), ("expert", "steady"), ("master", "expert")]
    assert (rows[0]["games"], rows[0]["margin"]) == (3, None)
    assert asked == {(level, ("short",)) for level in ("novice", "steady", "expert", "master")}


def test_one_kind_of_special_deal_is_measured_alone(monkeypatch):
    dealt = set()

    def first_move(view, level, seed):
        dealt.add((view.deal.number, view.deal.size, view.deal.special))
        return view.legal_moves[0]

    monkeypatch.setattr(ladder, "choose", first_move)
    assert main([*SHORT, "1", "--candidate", "steady", "--opponent", "novice", "--only", "golden"]) == 0
    assert dealt == {(number, 5, "golden") for number in (1, 2, 3)}


def test_a_seed_repeats_the_result(capsys):
    for seed in ("a", "a", "b"):
        main([*SHORT, "1", "--candidate", "novice", "--opponent", "steady", "--seed", seed, "--json"])
    first, again, other = (json.loads(row)["points"] for row in capsys.readouterr().out.splitlines())
    assert first == again != other


def test_a_candidate_needs_an_opponent(capsys):
    assert main(["ladder", "--candidate", "master"]) == 2
    assert "--opponent" in capsys.readouterr().err


def test_steady_is_never_measured_under_another_name(capsys, monkeypatch, tmp_path):
    monkeypatch.setattr("kiosk.cli.bot.resource", lambda name: tmp_path / name)
    assert main(["ladder"]) == 1
    assert "weights" in capsys.readouterr().err
