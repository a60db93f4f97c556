"""Measures the time from launch to the first picture, and the memory of all processes in mid-game."""

import os
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from kiosk.game import CLASSIC, TRADITIONAL, Level, Player, Rules
from kiosk.storage import Store
from tools.bench.row import Row
from tools.bench.storage import fill

RUNS = 21

# This is the smallest program that shows a picture, with the same savings as the game's: no numpy, no OpenGL.
BARE = """
import os, sys
sys.modules.update(numpy=None, pkg_resources=None)
os.environ.update(PYGAME_HIDE_SUPPORT_PROMPT="1", SDL_FRAMEBUFFER_ACCELERATION="0")
import pygame
pygame.display.init()
pygame.display.set_mode((800, 480)).fill("darkgreen")
pygame.display.flip()
import _socket, time
_socket.socket(_socket.AF_UNIX, _socket.SOCK_DGRAM).sendto(b"READY=1", os.environ["NOTIFY_SOCKET"])
time.sleep(60)
"""

# This is the real command, with a thread beside it that keeps pressing `ok`.
PLAYING = """
import sys, threading, time
from kiosk.cli import main
def press():
    time.sleep(1)
    import pygame
    while True:
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.event.Event(kind, key=pygame.K_RETURN))
        time.sleep(0.4)
threading.Thread(target=press, daemon=True).start()
main(sys.argv[1:])
"""


@contextmanager
def started(scratch: Path, *arguments: str, **variables: str) -> Iterator[tuple[int, float]]:
    """Start a Python program, and yield its pid and the milliseconds until it reported its first picture."""
    address = scratch / "notify"
    address.unlink(missing_ok=True)
    folders = {name: str(scratch / "home") for name in ("XDG_CONFIG_HOME", "XDG_CACHE_HOME")}
    environment = {**os.environ, **folders, **variables, "NOTIFY_SOCKET": str(address)}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.bind(str(address))
        listener.settimeout(30)
        begun = time.perf_counter()
        with subprocess.Popen([sys.executable, *arguments], env=environment, stderr=subprocess.DEVNULL) as program:
            try:
                listener.recv(64)
                yield program.pid, (time.perf_counter() - begun) * 1000
            finally:
                program.kill()


def megabytes(pid: int) -> float:
    """Return the proportional set size of a process and of all that it started, in MiB."""
    rollup = Path(f"/proc/{pid}/smaps_rollup").read_text()
    own = int(rollup.split("\nPss:")[1].split()[0]) / 1024
    children = [
        int(child) for task in Path(f"/proc/{pid}/task").iterdir() for child in (task / "children").read_text().split()
    ]
    return own + sum(map(megabytes, children))


def _launches(scratch: Path) -> Iterator[Row]:
    fill(scratch / "full", 100_000)
    command = str(Path(sys.executable).with_name("updown"))
    programs = [
        ("-c", BARE),
        *((command, "run", "--data-dir", str(scratch / name)) for name in ("empty", "full")),
    ]
    times: list[list[float]] = [[], [], []]
    for _ in range(RUNS):  # In turn, so that a busy moment slows all three alike.
        for program, runs in zip(programs, times, strict=True):
            with started(scratch, *program) as (_, milliseconds):
                runs.append(milliseconds)
                time.sleep(0.15)  # The data folder is made in the background.
    bare, empty, full = map(statistics.median, times)
    yield Row("launch to the first picture", empty, "ms", "a bare pygame window", bare, goal=3)
    yield Row("launch with 100,000 games", full, "ms", "an empty box", empty, goal=1.2)


def _memory_in_play(scratch: Path, rules: Rules) -> float:
    """Return the memory in MiB after a guest has played against masters for a while, from the middle of a game."""
    from kiosk.gallery.harness import played_game, sample_match

    masters = [Player(level=Level.MASTER)] * (rules.players - 1)
    data = scratch / f"game-for-{rules.players}"
    store = Store(data)
    store.games.save(sample_match(played_game(rules=rules).rewound(75), (Player(), *masters)))
    store.close()
    # The dummy display is polled, so it notices the posted presses; a window's own picture is 1.5 MiB more.
    with started(scratch, "-c", PLAYING, "run", "--data-dir", str(data), SDL_VIDEODRIVER="dummy") as (pid, _):
        time.sleep(40)
        return megabytes(pid)


def _memory(scratch: Path) -> Iterator[Row]:
    with started(scratch, "-c", BARE) as (pid, _):
        yield Row("memory (PSS) of a bare pygame window", megabytes(pid), "MiB")
    for rules in (CLASSIC, TRADITIONAL):
        what = f"memory (PSS) of all processes, against {rules.players - 1} masters"
        yield Row(what, _memory_in_play(scratch, rules), "MiB", goal=95)


def measure() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as scratch:
        yield from _launches(Path(scratch))
        yield from _memory(Path(scratch))
