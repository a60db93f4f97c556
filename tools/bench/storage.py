"""The store with many games, and what one game costs the card."""

import random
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
from kiosk.storage import Store, codec
from kiosk.storage.disk import Disk
from kiosk.storage.files import ensure_folder
from kiosk.storage.journal import Journal
from kiosk.storage.lines import line_of
from kiosk.storage.ring import GUESTS
from kiosk.storage.volumes import VOLUME_LINES
from tools.bench.row import Row
from tools.scratch_card import scratch_card

NAMES = 500
GAMES_A_DAY = 30
MIB = 1024 * 1024


class _Unsynced(Disk):
    def sync(self, path: Path) -> None:
        pass


def _states(rules: Rules, chance: random.Random) -> Iterator[Match]:
    game = Game.shuffled(rules, chance)
    match = Match(f"{chance.getrandbits(64):016x}", (Player(), Player(level=Level.STEADY), Player("Оля")), game)
    yield match
    while game.turn is not None:
        game = game.after(chance.choice(game.view(game.turn).legal_moves))
        yield match._replace(game=game)


def fill(folder: Path, games: int) -> None:
    """Add this many finished games, thirty a day, played by five hundred named guests under two sets of rules."""
    chance, disk = random.Random(games), _Unsynced()
    samples = [codec.encode(list(_states(rules, chance))[-1]) for rules in (CLASSIC,) * 6 + (BACKYARD,)]
    ensure_folder(disk, folder.absolute())
    journal = Journal(disk, folder.absolute(), GUESTS)
    try:
        journal.recover()
        first = journal.ledger.count
        for start in range(first, first + games, 25):
            lines = []
            for number in range(start, min(start + 25, first + games)):
                game = chance.choice(samples) | {"id": f"{number:016x}"}
                game["players"] = [[f"Гость {chance.randrange(NAMES)}", None], *game["players"][1:]]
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
    """Medians: the opening, the first leaderboard, and a page of games from the middle of the journal."""
    runs = []
    for _ in range(9):
        start = time.thread_time()
        store = Store(folder, background=False)
        opening = (time.thread_time() - start) * 1000
        board = _milliseconds(partial(store.leaderboard, CLASSIC))
        start = time.thread_time()
        assert len([game.sheet for game in store.finished(store.count // 2 + VOLUME_LINES // 2, 5)]) == 5
        runs.append((opening, board, (time.thread_time() - start) * 1000))
        store.close()
    return tuple(map(statistics.median, zip(*runs, strict=True)))


def _bytes_for_a_game() -> Iterator[Row]:
    try:
        with scratch_card(64) as card:
            store = Store(card.root / "data", background=False)
            store.flush()
            before = card.bytes_written()
            states = list(_states(CLASSIC, random.Random(0)))
            for match in states:
                store.save(match)
                store.flush()
            store.close()
            written = card.bytes_written() - before
    except OSError as error:
        print(f"The bytes written for a game are not measured, which needs root and a loop device: {error}")
        return
    yield Row("reaches the device for a game saved move by move", written / MIB, "MiB", goal=2.5)


def measure() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as scratch:
        few, many = Path(scratch, "few"), Path(scratch, "many")
        fill(few, 1_000)
        fill(many, 100_000)
        small, large = _on_opening(few), _on_opening(many)
        yield Row("opening the store, 100,000 games", large[0], "ms", "1,000 games", small[0], 2)
        yield Row("first leaderboard, 100,000 games", large[1], "ms", "1,000 games", small[1], 2)
        yield Row("a page of old games, 100,000 games", large[2], "ms", "1,000 games", small[2], 2)
        store = Store(many)
        saves = [_milliseconds(partial(store.save, match)) for match in _states(CLASSIC, random.Random(1))]
        store.close()
        yield Row("longest save on the drawing thread", max(saves), "ms", goal=1)
    yield Row("reading config.yaml", _milliseconds(partial(load, resource("config.yaml"))), "ms")
    yield from _bytes_for_a_game()
