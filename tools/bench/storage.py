"""Measures the store with many games, and how much one game writes to the SD card."""

import random
import shutil
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path

from kiosk.config import load
from kiosk.game import BACKYARD, CLASSIC, Game, Level, Match, Player, Rules
from kiosk.resources import resource
from kiosk.storage import Store
from kiosk.storage.disk.files import Disk, ensure_folder
from kiosk.storage.disk.lines import line_of
from kiosk.storage.journal import codec
from kiosk.storage.journal.folder import Journal
from kiosk.storage.journal.ring import GUESTS
from kiosk.storage.journal.volumes import VOLUME_LINES
from tools.bench.row import Row
from tools.scratch_card import scratch_card

NEW_NAMES = 0.15  # This many new guests come with each game, on average.
FEW = 10_000
MANY = 100_000
GAMES_A_DAY = 30
MIB = 1024 * 1024


class _Unsynced(Disk):
    def sync(self, path: Path) -> None:
        pass


def _states(rules: Rules, chance: random.Random) -> Iterator[Match]:
    """Yield a match of random moves as it stands at the start and after each move."""
    game = Game.shuffled(rules, chance)
    match = Match.of(f"{chance.getrandbits(64):016x}", (Player(), Player(level=Level.STEADY), Player("Оля")), game)
    yield match
    while game.turn is not None:
        game = game.after(chance.choice(game.view(game.turn).legal_moves))
        yield match._replace(game=game)


def fill(folder: Path, games: int, games_a_season: int | None = None) -> None:
    """Add this many finished games, thirty a day, under two sets of rules, with ever more named guests."""
    chance = random.Random(games)
    disk = _Unsynced()
    samples = [codec.encode(list(_states(rules, chance))[-1]) for rules in (CLASSIC,) * 6 + (BACKYARD,)]
    ensure_folder(disk, folder.absolute())
    journal = Journal(disk, folder.absolute(), GUESTS)
    try:
        journal.recover()
        first = journal.state.count
        for start in range(first, first + games, 25):
            lines = []
            for number in range(start, min(start + 25, first + games)):
                if games_a_season and number and number % games_a_season == 0:
                    lines.append(line_of("season", {"season": number // games_a_season + 1}))
                game = chance.choice(samples) | {"id": f"{number:016x}"}
                newest = int(number * NEW_NAMES)
                guests = [[f"Гость {guest}", None] for guest in (newest, chance.randint(0, newest))]
                game["players"] = [guests[0], game["players"][1], guests[1]]
                game["time"] = (datetime(2026, 1, 1, tzinfo=UTC) + timedelta(number / GAMES_A_DAY)).isoformat()
                lines.append(line_of("game", {"game": game}))
            while lines:
                del lines[: journal.append(tuple(lines))]
    finally:
        journal.close()


def _milliseconds(work: Callable[[], object]) -> float:
    start = time.thread_time()
    work()
    return (time.thread_time() - start) * 1000


def _on_opening(folder: Path) -> tuple[float, ...]:
    """Return the milliseconds to open the store, and to read a page of games from the middle of the journal."""
    start = time.thread_time()
    store = Store(folder, background=False)
    opening = (time.thread_time() - start) * 1000
    start = time.thread_time()
    assert len([game.sheet for game in store.results.finished(store.results.count // 2 + VOLUME_LINES // 2, 5)]) == 5
    page = (time.thread_time() - start) * 1000
    store.close()
    return opening, page


def _copying(folder: Path) -> tuple[float, ...]:
    """Return the seconds to back up, and to restore."""
    file = folder.with_suffix(".backup")
    copy = folder.with_suffix(".copy")
    old = Store(folder, background=False)
    new = Store(copy, background=False)
    seconds = [
        _milliseconds(partial(start, file)) / 1000 for start in (old.backups.start_backup, new.backups.start_restore)
    ]
    assert new.results.held == old.results.count
    for store in (old, new):
        store.close()
    file.unlink()
    shutil.rmtree(copy)
    return tuple(seconds)


def _in_turn(work: Callable[[Path], tuple[float, ...]], runs: int, *folders: Path) -> list[tuple[float, ...]]:
    """Return each folder's median figures. The folders take turns, so that a busy moment slows all alike."""
    rounds = [[work(folder) for folder in folders] for _ in range(runs)]
    return [tuple(map(statistics.median, zip(*figures, strict=True))) for figures in zip(*rounds, strict=True)]


def _room(folder: Path) -> float:
    return sum(path.stat().st_blocks * 512 for path in folder.rglob("*")) / MIB


def _bytes_for_a_game() -> Iterator[Row]:
    try:
        with scratch_card(64) as card:
            store = Store(card.root / "data", background=False)
            store.flush()
            before = card.bytes_written()
            states = list(_states(CLASSIC, random.Random(0)))
            for match in states:
                store.games.save(match)
                store.flush()
            store.close()
            written = card.bytes_written() - before
    except OSError as error:
        print(f"The bytes written for a game are not measured, which needs root and a loop device: {error}")
        return
    yield Row("reaches the device for a game saved move by move", written / MIB, "MiB", goal=2.5)


def measure() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as scratch:
        few = Path(scratch, "few")
        many = Path(scratch, "many")
        fill(few, FEW)
        fill(many, MANY)
        games = f"{MANY:,} games"
        baseline = f"{FEW:,} games"
        yield Row(f"room, {games}", _room(many), "MiB", baseline, _room(few), goal=11)
        (few_opening, few_page), (many_opening, many_page) = _in_turn(_on_opening, 15, few, many)
        yield Row(f"opening the store, {games}", many_opening, "ms", baseline, few_opening, goal=1.2)
        yield Row(f"a page of old games, {games}", many_page, "ms", baseline, few_page, goal=2)
        (few_backup, few_restore), (many_backup, many_restore) = _in_turn(_copying, 3, few, many)
        yield Row(f"a backup, read back, {games}", many_backup, "s", baseline, few_backup, goal=11)
        yield Row(f"a restore, {games}", many_restore, "s", baseline, few_restore, goal=11)
        store = Store(many)
        saves = [_milliseconds(partial(store.games.save, match)) for match in _states(CLASSIC, random.Random(1))]
        store.close()
        yield Row("longest save on the drawing thread", max(saves), "ms", goal=1)
    yield Row("reading config.yaml", _milliseconds(partial(load, resource("config.yaml"))), "ms")
    yield from _bytes_for_a_game()
