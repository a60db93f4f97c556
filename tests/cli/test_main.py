"""The command's frame, `run` and `gallery`."""

import json
import os
import signal
import socket
import subprocess
import sys

import pygame
import pytest

from kiosk.cli import COMMANDS, main
from kiosk.gallery.pictures import scenes


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["plya"], "no command 'plya'"),
        (["--colour"], "unrecognized arguments: --colour"),
        (["run", "--size", "640x480"], "not a size from 800x480"),
        (["run", "--size", "big"], "not a size from 800x480"),
        (["run", "--language", "de"], "invalid choice"),
        (["run", "--fullscreen", "--windowed"], "not allowed with"),
        (["--config", "x", "plya"], "no command 'plya'"),
        (["games", "--version"], "unrecognized arguments: --version; see `updown games --help`."),
        (["gallery"], "required: DIR"),
    ],
)
def test_a_mistake_gets_one_sentence_and_status_2(arguments, cause, capsys):
    assert main(arguments) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n"), cause in err) == ("", 1, True)


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(command, capsys):
    with pytest.raises(SystemExit) as ended:
        main([command, "--help"])
    assert (ended.value.code, f"usage: updown {command}" in capsys.readouterr().out) == (0, True)


@pytest.mark.parametrize(
    "line", ["games --config x --data-dir {}", "--data-dir {} games", "--config=x games --data-dir={}"]
)
def test_the_two_common_options_go_with_any_command_and_on_either_side_of_it(line, tmp_path, capsys):
    assert main(["simulate", "--games", "1", "--rule", "short", "--data-dir", str(tmp_path)]) == 0
    capsys.readouterr()
    assert main([*line.format(tmp_path).split(), "--json"]) == 0
    assert capsys.readouterr().out.count('"totals"') == 1


@pytest.mark.parametrize(
    ("flag", "start"),
    [("--help", "usage: updown [COMMAND]"), ("help", "usage: updown [COMMAND]"), ("--version", "updown ")],
)
def test_the_overview_and_the_version(flag, start, capsys):
    assert main([flag]) == 0
    assert capsys.readouterr().out.startswith(start)


@pytest.mark.parametrize("line", ["bot --level steady", "games", "simulate --rule short"])
def test_the_commands_that_draw_nothing_load_neither_pygame_nor_numpy(line):
    program = "import sys; from kiosk.cli import main; print(main(sys.argv[1:]), *sys.modules)"
    done = subprocess.run([sys.executable, "-c", program, *line.split()], input="", capture_output=True, text=True)
    status, *modules = done.stdout.splitlines()[-1].split()
    assert (status, {"pygame", "numpy", "aiohttp"} & set(modules)) == ("0", set())


def test_the_gallery_draws_at_the_size_asked_for_in_both_languages(tmp_path):
    assert main(["gallery", str(tmp_path / "new"), "--size", "1280x720", "--only", "table-trick"]) == 0
    english, russian = (tmp_path / "new" / language / "table-trick.png" for language in ("en", "ru"))
    assert pygame.image.load(english).get_size() == (1280, 720)
    assert english.read_bytes() != russian.read_bytes()
    assert len(scenes()) >= 40


def test_a_gallery_folder_that_cannot_be_made_is_named(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert main(["gallery", str(tmp_path / "file")]) == 1
    assert str(tmp_path / "file") in capsys.readouterr().err


def test_with_no_screen_run_says_so_and_names_what_needs_none(tmp_path):
    (tmp_path / "config.yaml").write_text("display:\n  driver: window\n")
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    command = [sys.executable, "-m", "kiosk", "--config", tmp_path / "config.yaml"]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1
    assert all(word in done.stderr for word in ("no usable screen", "simulate", "gallery"))


def test_the_box_starts_on_a_broken_configuration_without_numpy_or_the_web_and_ends_on_sigterm(tmp_path):
    (tmp_path / "config.yaml").write_text("langauge: ru\n")
    program = "import sys; from kiosk.cli import main; print(main(sys.argv[1:]), *sys.modules)"
    command = [sys.executable, "-c", program, "--config", tmp_path / "config.yaml"]
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(f"\0updown-test-{os.getpid()}")
        systemd.settimeout(60)
        environment = {**os.environ, "NOTIFY_SOCKET": f"@updown-test-{os.getpid()}"}
        with subprocess.Popen(
            command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
        ) as box:
            try:
                assert b"READY=1" in systemd.recv(100)
            finally:
                box.send_signal(signal.SIGTERM)
            out, err = box.communicate(timeout=60)
    status, *modules = out.split()
    assert (status, "Did you mean language?" in err) == ("0", True)
    assert not {"numpy", "aiohttp", "segno", "kiosk.web.server"} & set(modules)


def in_a_process(*arguments, redirection="", **streams):
    """Run the command as a shell would, with its output buffered."""
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    command = ["sh", "-c", f'exec "$@" {redirection}', "sh", sys.executable, "-m", "kiosk", *arguments]
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    return subprocess.run(command, env=environment, text=True, timeout=60, **streams)


@pytest.fixture
def closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    yield writer
    os.close(writer)


@pytest.mark.parametrize("line", ["simulate --rule short", "simulate --help"])
def test_a_closed_pipe_ends_quietly_and_a_full_disk_gets_one_sentence(line, closed_pipe):
    done = in_a_process(*line.split(), stdout=closed_pipe)
    assert (done.returncode, done.stderr) == (0, "")
    done = in_a_process(*line.split(), redirection=">/dev/full")
    assert (done.returncode, done.stderr) == (1, "updown: the system says: No space left on device.\n")


def test_a_closed_pipe_does_not_turn_a_failure_into_a_success(closed_pipe, tmp_path):
    (tmp_path / "config.yaml").write_text("langauge: ru\n")
    done = in_a_process("config", "--in-force", "--config", tmp_path / "config.yaml", stdout=closed_pipe)
    assert done.returncode == 2


def test_a_warning_that_nobody_reads_does_not_stop_the_work(closed_pipe, tmp_path):
    assert main(["simulate", "--rule", "short", "--data-dir", str(tmp_path / "data")]) == 0
    options = ("--data-dir", tmp_path / "data", "--config", tmp_path / "absent.yaml")
    done = in_a_process("backup", tmp_path / "copy", *options, stderr=closed_pipe)
    assert (done.returncode, (tmp_path / "copy").exists()) == (0, True)


def test_with_no_standard_error_the_remarks_stay_out_of_the_results():
    assert json.loads(in_a_process("config", redirection="2>&-").stdout)["language"] == "en"


def test_a_bot_with_no_standard_input_says_so():
    done = in_a_process("bot", "--level", "steady", redirection="<&-")
    assert (done.returncode, done.stderr) == (2, "updown: standard input is closed; send the requests there.\n")


def test_a_seed_may_be_any_bytes(capsys):
    for _time in range(2):
        assert main(["simulate", "--rule", "short", "--json", "--seed", os.fsdecode(b"caf\xe9")]) == 0
    first, second = capsys.readouterr().out.splitlines()
    assert first == second


@pytest.mark.parametrize("arguments", [["", "--only", "home-menu"], ["pictures", "--only", "no such scene"]])
def test_a_gallery_that_is_refused_leaves_no_folder(arguments, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["gallery", *arguments]) == 2
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("command", ["backup", "restore"])
def test_a_mistyped_config_file_is_named_as_missing(command, tmp_path, capsys):
    data = ["--data-dir", str(tmp_path / "data")]
    assert main(["simulate", "--rule", "short", *data]) == 0
    assert main(["backup", str(tmp_path / "copy"), *data]) == 0
    assert main([command, str(tmp_path / "copy"), *data, "--config", "absent.yaml"]) == 0
    assert "absent.yaml: there is no such file" in capsys.readouterr().err
