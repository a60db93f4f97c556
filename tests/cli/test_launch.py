"""What is imported before the first picture, and straight after it."""

import json
import os
import subprocess
import sys

import pytest

# The real command, which notes its modules when the first picture is up and when it begins to wait for a guest.
LAUNCH = """
import json, sys
from kiosk.hardware.start import import_pygame
import_pygame()
from kiosk.app import App
from kiosk.cli import main

def run(app):
    first = list(sys.modules)
    app.settle_in()
    print(json.dumps({"first": first, "settled": list(sys.modules)}))

App.run = run
main(sys.argv[1:])
"""


@pytest.fixture(scope="module")
def modules(tmp_path_factory):
    home = tmp_path_factory.mktemp("launch")
    folders = {name: str(home) for name in ("XDG_CONFIG_HOME", "XDG_CACHE_HOME")}
    environment = {**os.environ, **folders, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    command = [sys.executable, "-c", LAUNCH, "run", "--data-dir", str(home / "data")]
    return json.loads(subprocess.check_output(command, env=environment, timeout=60))


def under(package, names):
    return {name.removeprefix(f"{package}.") for name in names if name.startswith(f"{package}.")}


def test_the_first_picture_needs_one_command_and_one_screen(modules):
    first = modules["first"]
    assert under("kiosk.cli", first) == {"common", "run"}
    assert under("kiosk.ui.screens", first) == {"home"}
    assert not under("kiosk.ui.owner", first)
    screens = {f"kiosk.ui.{name}" for name in ("router", "table", "paper", "records", "review", "help", "player")}
    assert not {*screens, "kiosk.updates.file", "kiosk.league.export"} & set(first)


def test_the_first_picture_does_without_the_slow_parts_of_the_standard_library(modules):
    assert not {"dataclasses", "inspect", "multiprocessing", "zipfile", "zoneinfo"} & set(modules["first"])


def test_the_mixer_is_imported_between_the_first_picture_and_the_first_tap(modules):
    assert not {"pygame.mixer", "pygame.mixer_music"} & set(modules["first"])
    assert "pygame.mixer" in modules["settled"]


def test_every_screen_is_imported_before_the_first_tap(modules):
    assert {"kiosk.ui.router", "kiosk.ui.table.screen", "kiosk.ui.owner.menu"} <= set(modules["settled"])


def test_a_box_without_phones_never_imports_them_or_a_heavy_library(modules):
    assert not {"kiosk.web", "kiosk.gallery", "numpy", "aiohttp", "segno", "PIL"} & set(modules["settled"])
