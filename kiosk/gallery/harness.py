"""Runs the screens with no hardware and a virtual clock, and plays on them as a guest would."""

import logging
import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import contextmanager
from datetime import datetime
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, TypeVar

from pygame import Surface

from kiosk import config
from kiosk.background import at_once
from kiosk.bots import choose
from kiosk.config.wifi import WifiNetwork
from kiosk.gallery.inline import InlineThinker
from kiosk.game import CLASSIC, Bid, Game, Level, Match, Move, Play, Player, Rules
from kiosk.inputs import Action, Input, Key, Phase, Touch
from kiosk.league.counting import League
from kiosk.session.choices import Choices
from kiosk.sticks import Partition, Sticks
from kiosk.storage import Store
from kiosk.storage.clock import TimeSource, WallClock
from kiosk.ui.art import Art
from kiosk.ui.kit.geometry import Point
from kiosk.ui.parts import DeviceFinding, Parts
from kiosk.ui.pointer import find
from kiosk.ui.router import open_route
from kiosk.ui.routes import Route
from kiosk.ui.screen import GUARD
from kiosk.ui.shell import Shell
from kiosk.ui.table.screen import TableScreen

T = TypeVar("T")

SOLO = (Player(), Player(level=Level.STEADY), Player(level=Level.STEADY))


class FakeDevice:
    """A stand-in for the hardware, which only remembers what it was asked to do."""

    on_console = True

    def __init__(self) -> None:
        self.speaker = self
        self.cues: list[str] = []
        self.volume = 0
        self.brightness = 0
        self.found: Sequence[DeviceFinding] = ()
        self.powered: list[str] = []
        self.networks: Future[list[WifiNetwork]] = at_once(list)
        self.stick: Path | None = None  # The folder of one ordinary stick that is plugged in.
        self.sticks = Sticks()  # What is plugged in while `stick` is None.
        self.time = datetime(2026, 5, 14, 22, 40).timestamp()
        self.time_source: TimeSource | None = None

    def set_time(self, seconds: float) -> None:
        self.time = seconds
        self.time_source = TimeSource.OWNER

    def play(self, cue: str) -> None:
        self.cues.append(cue)

    def set_volume(self, percent: int) -> None:
        self.volume = percent

    def set_brightness(self, percent: int) -> None:
        self.brightness = percent

    def findings(self) -> Sequence[DeviceFinding]:
        return self.found

    def request_power(self, what: str) -> Future[None]:
        return at_once(lambda: self.powered.append(what))

    def find_sticks(self) -> Future[Sticks]:
        return at_once(lambda: Sticks((Partition(self.stick),)) if self.stick else self.sticks)

    def find_networks(self, country: str) -> Future[list[WifiNetwork]]:
        return self.networks

    def in_background(self, work: Callable[[], T]) -> Future[T]:
        return at_once(work)


class Harness:
    """The screens with no hardware behind them, a clock that moves only when told to, and ways to tap and press."""

    def __init__(
        self,
        language: str = "en",
        size: tuple[int, int] = (800, 480),
        settings: config.Config | None = None,
        store: Store | None = None,
    ) -> None:
        settings = (settings or config.defaults())._replace(language=language)
        self.store = store or Store(None)
        self.machine = FakeDevice()
        loaded = config.Loaded(settings, None, (), ())
        choices = Choices(settings, self.store)
        parts = Parts(
            loaded, choices, self.store, League(self.store), shared_art(), InlineThinker(), self.machine, Random(1)
        )
        machine = self.machine
        parts = parts._replace(clock=WallClock(lambda: machine.time, lambda: machine.time_source, machine.set_time))
        self.canvas = Surface(size, 0, 32)
        self.host = Shell(parts, size, 0.0, open_route)
        self.wait(0)

    def lose_the_data_folder(self) -> None:
        """Give the box a store that cannot save anything."""
        with unlogged():
            nowhere = Store(Path(os.devnull, "games"), background=False)
            nowhere.flush()
        self.replace_parts(store=nowhere, league=League(nowhere))

    def stall_background_work(self) -> None:
        """Make all background work that starts from now on wait for ever."""
        self.machine.in_background = lambda work: Future()  # type: ignore[method-assign]

    def replace_parts(self, **parts: Any) -> None:
        self.host.parts = self.host.parts._replace(**parts)

    def open(self, route: Route) -> None:
        """Go to a screen, and draw its first frame."""
        self.host.open(route)
        self.wait(0)

    def wait(self, seconds: float) -> None:
        """Jump ahead, and draw one frame."""
        self.step([], seconds)

    def until(self, reached: Callable[[], object], step: float = 0.25) -> None:
        """Draw a frame every `step` seconds until `reached` returns something true."""
        for _ in range(2000):
            if reached():
                return
            self.wait(step)
        raise TimeoutError(f"the screen stayed at {type(self.host.top).__name__}")

    def has(self, id: str) -> bool:
        """Whether the page on show has a control with this id."""
        return find(self.host.page, id) is not None

    def centre_of(self, id: str) -> Point:
        control = find(self.host.page, id)
        if control is None:
            raise LookupError(f"no control {id!r} among {[control.id for control in self.host.page.controls]}")
        return control.box.centre

    def touch(self, phase: Phase, point: Point) -> None:
        page = self.host.page
        self.step([Touch(phase, page.origin[0] + point[0] * page.scale, page.origin[1] + point[1] * page.scale)])

    def hold(self, id: str) -> Point:
        """Put a finger on a control, once any guard against double taps has passed."""
        self.wait(GUARD + 0.01)
        point = self.centre_of(id)
        self.touch(Phase.DOWN, point)
        return point

    def tap(self, *ids: str) -> None:
        for id in ids:
            self.touch(Phase.UP, self.hold(id))

    def key(self, action: Action, phase: Phase) -> None:
        self.step([Key(action, phase)])

    def press(self, *actions: Action) -> None:
        for action in actions:
            self.step([Key(action, Phase.DOWN), Key(action, Phase.UP)], GUARD + 0.01)

    def step(self, inputs: list[Input], seconds: float = 0) -> None:
        """Move the clock on and draw one frame. Every input that the harness makes goes through here."""
        self.host.step(inputs, self.host.now + seconds, self.canvas)


Scene = Callable[[Harness], object]  # Leaves the harness showing the state to be pictured.


def steps(*sequence: Scene | str) -> Scene:
    """Join steps into one scene. A step is another scene, or the id of a control to tap."""

    def scene(harness: Harness) -> None:
        for step in sequence:
            if isinstance(step, str):
                harness.tap(step)
            else:
                step(harness)

    return scene


def wait(seconds: float) -> Scene:
    return lambda harness: harness.wait(seconds)


def opening(route: Route) -> Scene:
    return lambda harness: harness.open(route)


@contextmanager
def unlogged() -> Iterator[None]:
    """Keep a staged fault out of the log, where it would alarm whoever makes the gallery."""
    logging.disable(logging.ERROR)
    try:
        yield
    finally:
        logging.disable(logging.NOTSET)


@cache
def shared_art() -> Art:
    return Art((), config.cache_folder(), None)


@cache
def played_game(seed: int = 0, rules: Rules = CLASSIC) -> Game:
    """Return a whole game between steady players. Its `rewound` gives any position in it."""
    game = Game.shuffled(rules, Random(seed))
    while game.turn is not None:
        game = game.after(choose(game.view(game.turn), Level.STEADY, seed))
    return game


def sample_match(game: Game, players: tuple[Player, ...] = SOLO, number: int = 1) -> Match:
    return Match.of(f"{number:016x}", players, game)


def table_screen(harness: Harness) -> TableScreen:
    """Return the screen on show, which must be a table."""
    assert isinstance(harness.host.top, TableScreen)
    return harness.host.top


def control_of(move: Move) -> str:
    """Return the id of the control that makes this move."""
    return f"bid-{move.tricks}" if isinstance(move, Bid) else f"card-{move.card}"


def make_move(harness: Harness, move: Move) -> None:
    """Make a move with as few touches as it takes. A joker that is the last card needs only its call."""
    if not harness.has("put-back"):
        _pick_and_confirm(harness, move)
    if isinstance(move, Play) and move.call:
        harness.tap(f"call-{move.call}")


def _pick_and_confirm(harness: Harness, move: Move) -> None:
    screen = table_screen(harness)
    revision = screen.table.revision
    control = control_of(move)
    if harness.has(control):
        harness.tap(control)
    else:
        slide_onto(harness, move)
        control = "picked" if isinstance(move, Play) else control
    if screen.table.revision == revision and harness.has(control):
        harness.tap(control)


def slide_onto(harness: Harness, move: Move) -> None:
    """Put a finger on the mover's place, which uncovers the hand, then slide it to the move and lift it."""
    harness.hold(f"spot-{move.seat}")
    target = harness.centre_of(control_of(move))
    harness.touch(Phase.MOVE, target)
    harness.touch(Phase.UP, target)


def play_on(harness: Harness, patience: float = 0.25) -> None:
    """Do the next thing that the game needs from its people, or else wait for `patience` seconds."""
    top = harness.host.top
    if harness.has("next-deal"):
        harness.tap("next-deal")
    elif isinstance(top, TableScreen) and top.awaited:
        make_move(harness, choose(top.awaited, Level.STEADY, 0))
    else:
        harness.wait(patience)
