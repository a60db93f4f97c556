"""Measures how the cost of the league grows from 3,000 games to 30,000, and what it was in the last release."""

import gc
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import tools.rig  # noqa: F401  # isort: skip  # First: it imports pygame as the game does.

from kiosk.gallery.harness import played_game, sample_match
from kiosk.game import Level, Player
from kiosk.league.counting import League
from kiosk.league.export import write_results
from kiosk.league.words import ExportData
from kiosk.storage import Store
from tools.bench.row import Row
from tools.bench.storage import fill

FEW = 3000
MANY = 30_000
SEASON = 750
RELEASE = "a3c54ce"
_TRIES = 3  # The quickest counts.
_AT_A_START = "counting at a start"
_AFTER_A_GAME = "counting after a game"
_EXPORT = "an export"
_NAMELESS = "counting after a game with no name"

# Runs in the release's own tree, on games that its own benchmark makes in the same way.
_IN_THE_RELEASE = f"""
import time
from pathlib import Path
from kiosk.game import Level, Player
from kiosk.storage import Store
from kiosk.ui.gallery.studio import played_game, sample_match
from tools.bench.storage import fill

for _ in range({MANY // SEASON}):
    store = Store(Path("data"), background=False)
    if store.count:
        store.new_season()
    store.close()
    fill(Path("data"), {SEASON})
store = Store(Path("data"), background=False)
assert len(store.people.games) == {MANY}
times = []
for number in range({_TRIES}):
    players = Player("Гость 1"), Player(level=Level.STEADY), Player("Гость 2")
    store.save(sample_match(played_game(), players, 10**9 + number))
    start = time.thread_time()
    assert store.people
    times.append(time.thread_time() - start)
print(1000 * min(times))
"""


def _milliseconds(work: Callable[[], object]) -> float:
    gc.collect()
    start = time.thread_time()
    work()
    return 1000 * (time.thread_time() - start)


def _costs(folder: Path, games: int) -> dict[str, float]:
    """Return the milliseconds that each job takes on a box with this many games, by the job's name."""
    fill(folder / "data", games, SEASON)
    store = Store(folder / "data", background=False)
    league = League(store)

    def after_a_game(first: str, second: str) -> float:
        players = Player(first), Player(level=Level.STEADY), Player(second)
        store.games.save(sample_match(played_game(), players, 10**9 + store.results.count))
        return _milliseconds(lambda: league.people)

    def export() -> None:
        """Count and write, as `updown export` does."""
        people = league.separate_count().result()
        data = ExportData(people, store.results.season, store.results.missing, cafe=None, logo=None, time=None)
        write_results(folder / "export", data, "en")

    at_a_start = min(_milliseconds(lambda: league.separate_count().result()) for _ in range(_TRIES))
    exporting = min(_milliseconds(export) for _ in range(_TRIES))
    assert league.people
    named = min(after_a_game("Гость 1", "Гость 2") for _ in range(_TRIES))
    nameless = min(after_a_game("", "") for _ in range(_TRIES))
    store.close()
    return {_AT_A_START: at_a_start, _AFTER_A_GAME: named, _EXPORT: exporting, _NAMELESS: nameless}


def _after_a_game_in_the_release(folder: Path) -> float:
    folder.mkdir()
    tree = subprocess.check_output(["git", "archive", RELEASE], cwd=Path(__file__).parents[2])
    subprocess.run(["tar", "-x"], input=tree, cwd=folder, check=True)
    return float(subprocess.check_output([sys.executable, "-c", _IN_THE_RELEASE], cwd=folder).split()[-1])


def measure() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as scratch:
        few = _costs(Path(scratch, "few"), FEW)
        many = _costs(Path(scratch, "many"), MANY)
        released = _after_a_game_in_the_release(Path(scratch, "release"))
    for what in (_AT_A_START, _AFTER_A_GAME, _EXPORT):
        yield Row(f"{what}, {MANY:,} games", many[what], "ms", f"{FEW:,} games", few[what], goal=11)
    yield Row(f"{_AFTER_A_GAME}, {MANY:,} games", many[_AFTER_A_GAME], "ms", RELEASE, released, goal=0.2)
    yield Row(f"{_NAMELESS}, {MANY:,} games", many[_NAMELESS], "ms", RELEASE, released, goal=0.005)
