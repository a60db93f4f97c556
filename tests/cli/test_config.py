import json
import subprocess
import sys

from tests.cli.running import updown


def test_it_prints_the_settings_alone_with_the_defaults_filled_in(capsys, tmp_path):
    (tmp_path / "c.yaml").write_text("sound:\n  max_volume: 50%\n  quiet_from: 10pm\n  quiet_until: 8\n")
    ran = updown(capsys, "config", "--config", tmp_path / "c.yaml")
    settings = json.loads(ran.out)
    assert (ran.status, settings["language"], settings["buttons"]["ok"]) == (0, "en", 12)
    assert (settings["sound"]["max_volume"], settings["sound"]["quiet_from"]) == (50, "22:00")
    assert "holds it to 50" in ran.err


def test_a_mistake_exits_2(capsys, tmp_path):
    (tmp_path / "c.yaml").write_text("pace: quick\nlanguage: de\n")
    ran = updown(capsys, "config", "--config", tmp_path / "c.yaml")
    assert (ran.status, ran.out, len(ran.err.splitlines())) == (2, "", 2)
    assert "c.yaml, line 1: pace" in ran.err


def test_a_bare_number_that_was_likely_meant_as_minutes_gets_a_remark(capsys, tmp_path):
    (tmp_path / "c.yaml").write_text("idle:\n  dim: 10\n")
    ran = updown(capsys, "config", "--config", tmp_path / "c.yaml")
    assert (ran.status, ran.err) == (0, "updown: idle.dim is only 10 seconds; for minutes, write 10 min.\n")


def test_the_game_runs_in_the_files_time_zone(tmp_path):
    (tmp_path / "c.yaml").write_text("time_zone: Asia/Kolkata\n")
    script = "import time; from kiosk import app, cli; app.App.run = lambda _: print(time.strftime('%z')); cli.main()"
    command = [sys.executable, "-c", script, "run", "--config", tmp_path / "c.yaml", "--data-dir", tmp_path / "data"]
    assert subprocess.check_output(command, text=True) == "+0530\n"
