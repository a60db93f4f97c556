"""The drawing thread's CPU time for every frame of an evening: two games, on a stalled card, and the attract screen."""

import multiprocessing
import statistics
import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

from tools.rig import rig  # isort: skip  # First: it imports pygame as the game does.

import pygame

from kiosk.config import defaults
from kiosk.inputs import Input, Phase, Touch
from kiosk.storage.disk import Disk
from kiosk.ui.gallery.guest import play_on
from kiosk.ui.paper.result import Result
from kiosk.ui.table.attract import Attract
from kiosk.ui.table.screen import TableScreen
from tools.bench.row import Row

PATHS = {"window": ("window", 0), "framebuffer": ("framebuffer", 0), "framebuffer at 90°": ("framebuffer", 90)}
# By deal: what the guest wanders off to look at.
DETOURS = {
    3: ("language",),
    5: ("sheet", "language", "back"),
    7: ("menu", "looks", "deck-modern", "back"),
    10: ("menu", "how-to-play", "next", "next", "back"),
    12: ("language", "menu", "looks", "deck-large", "back"),
    14: ("sheet", "back", "menu", "looks", "deck-modern", "deck-traditional", "kind-table", "table-walnut", "back"),
}


class StalledCard(Disk):
    def __init__(self) -> None:
        self.recovered = threading.Event()

    def sync(self, path: Path) -> None:
        self.recovered.wait(4)
        super().sync(path)


class Blits:
    """The baseline. It is sampled all through the run, so that it meets the same machine as the frames do."""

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
    """Takes over a Driver's steps, so that time passes frame by frame, and times each."""

    def __init__(self, driver: Any) -> None:
        self.animations: dict[str, list[float]] = defaultdict(list)
        self.frames: list[tuple[float, str]] = []
        self.blits = Blits()
        self.touches = self.unanswered = 0
        self._driver, self._step, self._show = driver, driver.step, driver.box.show
        self._drawn = False
        driver.step, driver.box.show = self.step, self.show

    def show(self, rects: list[pygame.Rect]) -> None:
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
            self.unanswered += not self._drawn and not self._second_tap()

    def _second_tap(self) -> bool:
        """A finger coming down on a card that is already lifted has nothing to change."""
        return any(
            words.text in ("Once more to play it", "Ещё раз — чтобы сходить") for words in self._driver.stage.page.words
        )

    def _frame(self, inputs: list[Input], seconds: float) -> None:
        stage = self._driver.stage
        before, self._drawn = stage.top, False
        begun = time.thread_time()
        self._step(inputs, seconds)
        spent = (time.thread_time() - begun) * 1000
        kind = type(stage.top).__name__
        if isinstance(stage.top, TableScreen) and (event := stage.top.show.playback.moment.event):
            kind = type(event).__name__
        self.frames.append((spent, kind))
        if stage.wakes_at <= stage.now and not inputs and stage.top is before:  # It asks for the next frame at once.
            self.animations[kind].append(spent)
        if not self._drawn:
            time.sleep(0.002)  # Background threads and the masters get their share of real time.


def _play(driver: Any, detours: dict[int, tuple[str, ...]]) -> None:
    """To the end, where the guest looks at the result, the sheet and the race."""
    while not isinstance(top := driver.stage.top, Result):
        if isinstance(top, TableScreen) and top.awaited and top.awaited.deal.number in detours:
            driver.tap(*detours.pop(top.awaited.deal.number))
        if driver.has("next-deal"):
            driver.wait(4)
        play_on(driver)
    for control in ("sheet", "turn-over", "back", "home"):
        driver.wait(4)
        driver.tap(control)


def timed_evening(path: str) -> Stopwatch:
    config, card = defaults(), StalledCard()
    driver_name, rotation = PATHS[path]
    config = config._replace(display=config.display._replace(driver=driver_name, rotation=rotation))
    with rig(config, card, size=(480, 800) if rotation else (800, 480)) as (driver, _):
        driver.app.settle_in()
        watch = Stopwatch(driver)
        driver.wait(10)  # As a guest reads the first screen.
        driver.tap("new-game", "harder-1", "harder-1", "harder-2", "harder-2", "start")
        _play(driver, dict(DETOURS))
        driver.tap("new-game", "people-3", "facing", "short-True", "start")  # A person must win this one: confetti.
        _play(driver, {})
        driver.until(lambda: isinstance(driver.stage.top, Attract), step=10)
        driver.wait(30)
        card.recovered.set()
    return watch


def _percentile_99(times: list[float]) -> float:
    return statistics.quantiles(times, n=100, method="inclusive")[98]


def _rows(path: str) -> list[Row]:
    watch = timed_evening(path)
    blit = watch.blits.milliseconds
    worst = {kind: _percentile_99(times) for kind, times in watch.animations.items()}
    busiest, (longest, screen) = max(worst, key=worst.__getitem__), max(watch.frames)
    every = [spent for times in watch.animations.values() for spent in times]
    return [
        Row(f"{path}: a moving frame, median", statistics.median(every), "ms", "a full-screen blit", blit),
        Row(f"{path}: all moving frames, 99 %", _percentile_99(every), "ms", "a full-screen blit", blit),
        Row(f"{path}: busiest animation, 99 % ({busiest})", worst[busiest], "ms", "a full-screen blit", blit, 15),
        Row(f"{path}: longest frame ({screen})", longest, "ms", "a full-screen blit", blit, 120),
        Row(f"{path}: of {watch.touches} touches, not on the next frame", watch.unanswered, "", goal=0),
    ]


def measure() -> Iterator[Row]:
    for path in PATHS:
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:  # With cold caches.
            yield from pool.submit(_rows, path).result()
