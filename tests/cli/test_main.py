"""The command's frame, `run` and `gallery`."""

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
