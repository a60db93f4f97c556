"""Measures how long the ratings take to open after years of guests, and whether they tell players apart."""

import statistics
import tempfile
import tracemalloc
from collections.abc import Iterator
from pathlib import Path
from random import Random

from tools.rig import rig  # isort: skip  # First: it imports pygame as the game does.

from kiosk.bots import choose
from kiosk.config import defaults
from kiosk.gallery.harness import played_game, sample_match
from kiosk.game import CLASSIC, Game, Level, Match, Player
from kiosk.league.counting import League
from kiosk.storage import Store
from kiosk.ui import routes
from tools.bench.frames import Stopwatch
from tools.bench.row import Row
from tools.bench.storage import fill

GAMES = 20_000  # `fill` gives them 3,000 names.
REGULAR_GAMES = 1000
PAIRS = 10
GAMES_EACH = 20
REGULAR = Player("Regular")


def _add_a_regular(folder: Path) -> None:
    store = Store(folder, background=False)
    for number in range(REGULAR_GAMES):
        players = REGULAR, Player(f"Гость {number % 40}"), Player(level=Level.MASTER)
        store.games.save(sample_match(played_game(number % 3), players, GAMES + number))
    store.close()


def _memory(folder: Path) -> Iterator[Row]:
    store = Store(folder, background=False)
    league = League(store)
    tracemalloc.start()
    assert league.people
    yield Row("memory that the ratings keep", tracemalloc.get_traced_memory()[0] / 2**20, "MiB")
    tracemalloc.stop()
    store.close()


def _opening(folder: Path) -> Iterator[Row]:
    config = defaults()
    with rig(config._replace(display=config.display._replace(driver="window")), data=folder) as (driver, _):
        driver.app.settle_in()
        store = driver.host.parts.store
        assert store.check() and driver.host.parts.league.people  # A box does both as it starts.
        watch = Stopwatch(driver)
        driver.tap("leaderboard", "board-real", "board-box")
        driver.host.open(routes.PlayerPage(REGULAR.name))
        driver.tap("tab-rivals", "tab-animals", "avatar", "back")
        blit = "a full-screen blit", watch.blits.milliseconds
        screens = {"LeaderboardScreen": "the ratings", "PlayerScreen": f"a page of {REGULAR_GAMES:,} games"}
        for screen, what in screens.items():
            longest = max(spent for spent, kind in watch.frames if kind == screen)
            yield Row(f"{what}, longest frame, {GAMES:,} games", longest, "ms", *blit, goal=400)


def _rating_of(like: Level, among: Level, games: int, seed: int) -> int:
    """Return the rating of a guest who plays classic games like one level, against two of another."""
    store = Store(None)
    chance = Random(f"{like} {seed}")
    for number in range(games):
        game = Game.shuffled(CLASSIC, chance)
        while (seat := game.turn) is not None:
            game = game.after(choose(game.view(seat), like if seat == 0 else among, chance.getrandbits(32)))
        store.games.save(Match.of(f"{number:016x}", (REGULAR, Player(level=among), Player(level=among)), game))
    return League(store).separate_count().result().everyone[0].rating.value


def _telling_apart() -> Iterator[Row]:
    experts = [_rating_of(Level.EXPERT, Level.EXPERT, GAMES_EACH, seed) for seed in range(PAIRS)]
    steady = [_rating_of(Level.STEADY, Level.NOVICE, GAMES_EACH, seed) for seed in range(PAIRS)]
    for who, values in (("expert among experts", experts), ("steady among novices", steady)):
        yield Row(f"{who}, {GAMES_EACH} games: {min(values)} to {max(values)}", statistics.median(values), "")
    wrong = sum(1 for expert, other in zip(experts, steady, strict=True) if expert <= other)
    yield Row(f"of {PAIRS} such pairs, rated the wrong way round", wrong, "", goal=PAIRS // 10)


def measure() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as scratch:
        fill(folder := Path(scratch, "data"), GAMES)
        _add_a_regular(folder)
        yield from _opening(folder)
        yield from _memory(folder)
    yield from _telling_apart()
