"""Measures the drawing thread's CPU time for each frame of an evening.

An evening is three games, saved on a stalled SD card, and then the attract screen.
"""

import multiprocessing
import statistics
import threading
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

from tools.rig import rig  # isort: skip  # First: it imports pygame as the game does.

import pygame

from kiosk.config import defaults
from kiosk.gallery.harness import play_on
from kiosk.inputs import Input, Phase, Touch
from kiosk.storage.disk.files import Disk
from kiosk.ui.paper.result import ResultScreen
from kiosk.ui.table.attract import AttractScreen
from kiosk.ui.table.screen import TableScreen
from tools.bench.row import Row
from tools.driver import Driver

PATHS = {"window": ("window", 0), "framebuffer": ("framebuffer", 0), "framebuffer at 90°": ("framebuffer", 90)}
EVENINGS = 3  # On each path.
# The guest makes these taps during the first game, by the number of the deal.
DETOURS = {
    3: ("language",),
    5: ("sheet", "language", "back"),
    7: ("menu", "looks", "deck-modern", "back"),
    10: ("menu", "how-to-play", "next", "next", "back"),
    12: ("language", "menu", "looks", "deck-large", "back"),
    14: ("sheet", "back", "menu", "looks", "deck-modern", "deck-traditional", "kind-table", "table-walnut", "back"),
}


class TimedFrame(NamedTuple):
    """A TimedFrame is the cost of one frame, and the name of the screen or animation that it showed."""

    milliseconds: float
    kind: str


class StalledCard(Disk):
    """This disk takes four seconds over each sync, until `recovered` is set."""

    def __init__(self) -> None:
        self.recovered = threading.Event()

    def sync(self, path: Path) -> None:
        self.recovered.wait(4)
        super().sync(path)


class Blits:
    """This times a full-screen blit, the baseline, all through the run, so that it meets the same load as frames."""

    def __init__(self) -> None:
        self._source, self._target = (pygame.Surface((800, 480), 0, 32) for _ in range(2))
        self._source.fill("darkgreen")
        self._times: list[float] = []

    def sample(self) -> None:
        for count in range(40):
            begun = time.thread_time()
            self._target.blit(self._source, (0, 0))
            if count >= 10:  # By now both surfaces are in the processor's cache.
                self._times.append((time.thread_time() - begun) * 1000)

    @property
    def milliseconds(self) -> float:
        return statistics.median(self._times)


class Stopwatch:
    """A Stopwatch takes over a Driver's steps, so that time passes frame by frame, and times each frame."""

    def __init__(self, driver: Driver) -> None:
        self.animations: dict[str, list[float]] = defaultdict(list)
        self.frames: list[TimedFrame] = []
        self.blits = Blits()
        self.touches = self.unanswered = 0
        self._driver = driver
        self._step = driver.step
        self._show = driver.box.show
        self._drawn = False
        driver.step = self.step  # type: ignore[method-assign]
        driver.box.show = self.show  # type: ignore[method-assign]

    def show(self, rects: Sequence[pygame.Rect]) -> None:
        self._drawn = True
        self._show(rects)

    def step(self, inputs: list[Input], seconds: float = 0) -> None:
        driver = self._driver
        end = driver.now + seconds
        while (wait := driver.app.wakes_at - driver.now) < end - driver.now:
            self._frame([], wait)
        self._frame(inputs, end - driver.now)
        if any(isinstance(event, Touch) and event.phase is Phase.DOWN for event in inputs):
            self.touches += 1
            self.blits.sample()
            if not self._drawn and not self._second_tap():
                self.unanswered += 1

    def _second_tap(self) -> bool:
        """Return whether a card is already lifted, so that a finger coming down on it has nothing to change."""
        return any(
            words.text in ("Once more to play it", "Ещё раз, чтобы сделать ход")
            for words in self._driver.host.page.words
        )

    def _frame(self, inputs: list[Input], seconds: float) -> None:
        host = self._driver.host
        before = host.top
        self._drawn = False
        begun = time.thread_time()
        self._step(inputs, seconds)
        spent = (time.thread_time() - begun) * 1000
        kind = type(host.top).__name__
        if isinstance(host.top, TableScreen) and (event := host.top.playback.moment.event):
            kind = type(event).__name__
        self.frames.append(TimedFrame(spent, kind))
        if host.wakes_at <= host.now and not inputs and host.top is before:  # It asks for the next frame at once.
            self.animations[kind].append(spent)
        if not self._drawn:
            time.sleep(0.002)  # Background threads and the masters get their share of real time.


def _play(driver: Driver, detours: dict[int, tuple[str, ...]]) -> None:
    """Play the game to its end, and then look at the result, the sheet and the chart on its back."""
    while not isinstance(top := driver.host.top, ResultScreen):
        driver.host.stir()  # On a busy machine, a master's thinking takes minutes of the virtual clock.
        if isinstance(top, TableScreen) and top.awaited and top.awaited.deal.number in detours:
            driver.tap(*detours.pop(top.awaited.deal.number))
        if driver.has("next-deal"):
            driver.wait(4)
        play_on(driver)
    for control in ("sheet", "turn-over", "back", "home"):
        driver.wait(4)
        driver.tap(control)


def timed_evening(path: str) -> Stopwatch:
    config = defaults()
    card = StalledCard()
    driver_name, rotation = PATHS[path]
    config = config._replace(display=config.display._replace(driver=driver_name, rotation=rotation))
    with rig(config, card, size=(480, 800) if rotation else (800, 480)) as (driver, _):
        driver.app.settle_in()
        watch = Stopwatch(driver)
        driver.wait(10)  # As a guest reads the first screen.
        driver.tap("new-game", "harder-1", "harder-1", "harder-2", "harder-2", "start")
        _play(driver, dict(DETOURS))
        driver.tap("new-game", "people-3", "short-True", "start")  # A person must win this one: confetti.
        _play(driver, {})
        driver.tap("new-game", "traditional", "people-2", "start")
        _play(driver, {})
        driver.until(lambda: isinstance(driver.host.top, AttractScreen), step=10)
        driver.wait(30)
        card.recovered.set()
    return watch


def _percentile_99(times: list[float]) -> float:
    return statistics.quantiles(times, n=100, method="inclusive")[98]


class Evening(NamedTuple):
    """An Evening holds the figures of one run. Times are in milliseconds."""

    blit: float
    median: float
    tail: float  # The 99th percentile of all moving frames.
    tails: dict[str, float]  # The 99th percentile of each animation's frames.
    longest: TimedFrame
    touches: int
    unanswered: int


def _evening(path: str) -> Evening:
    watch = timed_evening(path)
    moving = [spent for times in watch.animations.values() for spent in times]
    tails = {kind: _percentile_99(times) for kind, times in watch.animations.items()}
    return Evening(
        blit=watch.blits.milliseconds,
        median=statistics.median(moving),
        tail=_percentile_99(moving),
        tails=tails,
        longest=max(watch.frames),
        touches=watch.touches,
        unanswered=watch.unanswered,
    )


def _rows(path: str, evenings: list[Evening]) -> Iterator[Row]:
    """Yield the median of each figure over the evenings, since in one a single hiccup decides a short animation's."""
    median = statistics.median
    blit = "a full-screen blit", median(evening.blit for evening in evenings)
    tails = {kind: median(evening.tails[kind] for evening in evenings) for kind in evenings[0].tails}
    busiest = max(tails, key=tails.__getitem__)
    longest, screen = sorted(evening.longest for evening in evenings)[len(evenings) // 2]
    touches = sum(each.touches for each in evenings)
    unanswered = sum(each.unanswered for each in evenings)
    yield Row(f"{path}: a moving frame, median", median(evening.median for evening in evenings), "ms", *blit)
    yield Row(f"{path}: all moving frames, 99 %", median(evening.tail for evening in evenings), "ms", *blit)
    yield Row(f"{path}: busiest animation, 99 % ({busiest})", tails[busiest], "ms", *blit, goal=15)
    yield Row(f"{path}: longest frame ({screen})", longest, "ms", *blit, goal=400)
    yield Row(f"{path}: of {touches} touches, not on the next frame", unanswered, "", goal=0)


def measure() -> Iterator[Row]:
    # One at a time, and each in a new process, with cold caches.
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), max_tasks_per_child=1) as pool:
        evenings = list(pool.map(_evening, [*PATHS] * EVENINGS))
    for index, path in enumerate(PATHS):
        yield from _rows(path, evenings[index :: len(PATHS)])
