"""The whole box as the drawing loop sees it: a canvas, a stream of inputs, a speaker and a light."""

import logging
import signal
import threading
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future

import pygame

from kiosk.background import T, in_background
from kiosk.config import Config
from kiosk.config.wifi import WifiNetwork
from kiosk.hardware.devices import Peripherals
from kiosk.hardware.display import Display
from kiosk.hardware.events import (
    BUTTONS_WHILE_TYPING,
    EDITS,
    FINGER_PHASES,
    KEYBOARD,
    MOUSE_PHASES,
    Held,
    Sleeper,
    TouchReader,
)
from kiosk.hardware.findings import Finding
from kiosk.hardware.machine import Machine, SystemRefused
from kiosk.hardware.outputs import NoScreen, window_connection
from kiosk.hardware.sticks import find_sticks
from kiosk.hardware.system import Notifier, PowerRequest, ask_for_power
from kiosk.hardware.wifi import find_networks
from kiosk.i18n import _
from kiosk.inputs import Input, Key, Notice, Phase, Typed
from kiosk.sticks import Sticks

__all__ = ["Device", "Finding", "NoScreen"]

log = logging.getLogger(__name__)

UPKEEP = 1.0  # Seconds between calls of `_upkeep`.
# Where a window's events have no file to sleep on (Wayland, macOS), they are fetched at these intervals.
POLL_IN_USE = 0.008
POLL = 0.033
POLL_IN_THE_DARK = 0.1
IN_USE_FOR = 2.0
_WINDOW_EVENTS = (pygame.VIDEOEXPOSE, pygame.VIDEORESIZE, pygame.WINDOWSIZECHANGED)
_THIS_MACHINE = Machine()


class Device:
    """The box's hardware as one object: the canvas to draw on, the inputs, the speaker and the light."""

    def __init__(
        self, config: Config, fullscreen: bool | None, size: tuple[int, int] | None, machine: Machine = _THIS_MACHINE
    ) -> None:
        """Opens only the display, or raises NoScreen. Call `start_devices` once the first picture is up."""
        self._machine = machine
        self._display = Display(config.display.driver, config.display.rotation, fullscreen, size, machine)
        self._rotation = config.display.rotation
        self.on_console = self._display.on_console
        self.typing = False  # Whether a keyboard writes text, or stands in for the buttons.
        self._sleeper = Sleeper(machine)
        self._posted: deque[Key | Notice | None] = deque()  # From other threads; None only ends the wait.
        self._peripherals = Peripherals(config, self._display.condition, self.on_console, self._post, machine)
        self.speaker = self._peripherals.speaker
        self._touches = TouchReader()
        self._held = Held()
        self._notifier = Notifier()
        self._next_upkeep = float("-inf")
        self._in_use_until = float("-inf")
        self._input_wakes = self.on_console  # Whether input ends a sleep by itself. If not, `wait` polls for it.
        in_main_thread = threading.current_thread() is threading.main_thread()
        self._handlers = {
            number: signal.signal(number, lambda *_: self._post(Notice.QUIT))
            for number in ((signal.SIGTERM, signal.SIGINT) if in_main_thread else ())
        }

    def start_devices(self) -> None:
        self._notifier.send("READY=1")
        self._display.report()
        if (connection := window_connection()) is not None:
            self._sleeper.watch_window(connection)
            self._input_wakes = True
        self._peripherals.start()

    def follow(self, config: Config) -> None:
        """Apply settings that the owner has changed."""
        self._peripherals.follow(config)
        if config.display.rotation != self._rotation:
            self._rotation = config.display.rotation
            if self._display.turn(self._rotation):
                self._post(Notice.REDRAW)

    @property
    def canvas(self) -> pygame.Surface:
        """The surface to draw on: landscape, 32 bits, at the real resolution. Notice.REDRAW says that it is new."""
        return self._display.canvas

    def show(self, rects: Sequence[pygame.Rect]) -> None:
        self._display.show(rects)

    def wait(self, timeout: float) -> list[Input]:
        """Returns as soon as there is input, `wake` was called, or `timeout` seconds have passed."""
        now = self._machine.clock()
        deadline = now + timeout
        pause = 0.0
        while True:
            # Sleep before asking SDL: an event that comes in between then ends the next sleep.
            inputs: list[Input] = [*self._touches.cancel()] if self._sleeper.sleep(pause) else []
            now = self._machine.clock()
            if now >= self._next_upkeep:
                inputs += self._upkeep(now)
            woken = bool(self._posted)
            for event in pygame.event.get():
                self._in_use_until = now + IN_USE_FOR
                inputs += self._translate(event, now)
            if woken:
                inputs += self._take_posted(now)
            inputs += self._held.tick(now)
            if inputs or woken or now >= deadline:
                return inputs
            pause = min(deadline, self._next_upkeep, self._held.next_repeat()) - now
            if not self._input_wakes:
                at_rest = POLL if self._peripherals.backlight.wanted else POLL_IN_THE_DARK
                pause = min(pause, POLL_IN_USE if now < self._in_use_until else at_rest)

    def wake(self) -> None:
        """Ends the current or the next `wait`. Safe from any thread."""
        self._post(None)

    def _post(self, item: Key | Notice | None) -> None:
        self._posted.append(item)
        self._sleeper.wake()

    def _take_posted(self, now: float) -> list[Input]:
        inputs: list[Input] = []
        while self._posted:
            item = self._posted.popleft()
            if isinstance(item, Key):
                inputs += self._held.change(item.action, item.phase, now)
            elif item is not None:
                inputs.append(item)
        self._dim_picture()
        return inputs

    def _translate(self, event: pygame.event.Event, now: float) -> Sequence[Input]:
        if event.type in FINGER_PHASES or event.type in MOUSE_PHASES:
            return self._touches.take(event, self._display.geometry, now)
        if self.typing and event.type == pygame.TEXTINPUT:
            return [Typed(letter) for letter in event.text]
        if self.typing and event.type == pygame.KEYDOWN and event.key not in BUTTONS_WHILE_TYPING:
            return [Typed(EDITS[event.key])] if event.key in EDITS else []
        if event.type in (pygame.KEYDOWN, pygame.KEYUP) and event.key in KEYBOARD:
            return self._held.change(KEYBOARD[event.key], Phase.DOWN if event.type == pygame.KEYDOWN else Phase.UP, now)
        if event.type == pygame.AUDIODEVICEREMOVED:
            self.speaker.dropped = True
        elif event.type in _WINDOW_EVENTS:
            if self._display.follow_window():
                return [*self._touches.cancel(), Notice.REDRAW]
            self._display.show(())
        return [Notice.QUIT] if event.type == pygame.QUIT else []

    def _upkeep(self, now: float) -> Sequence[Input]:
        """Do the work of every second: feed the watchdog, and look for devices that have come or gone."""
        self._next_upkeep = now + UPKEEP
        self._notifier.feed(now)
        if self.on_console:
            self._sleeper.watch_devices()
            if self._display.is_lost():
                log.warning("The display has gone; ending, to be started again on the next one")
                return [Notice.QUIT]
        return self._touches.tick(now)

    def set_brightness(self, percent: int) -> None:
        """Set the light in per cent, where 0 is dark."""
        self._peripherals.set_brightness(max(0, min(100, percent)))
        self._dim_picture()

    def _dim_picture(self) -> None:
        backlight = self._peripherals.backlight
        # At 0 the picture is made black too, as not every backlight goes right out.
        self._display.dim(backlight.wanted if backlight.works is False or not backlight.wanted else 100)

    def findings(self) -> tuple[Finding, ...]:
        return self._peripherals.findings()

    def in_background(self, work: Callable[[], T]) -> Future[T]:
        """Run work that may stall for seconds, such as reading a stick, in a thread. It ends a `wait` when done."""
        return in_background(work, self.wake, expected=(SystemRefused, OSError))

    def find_sticks(self) -> Future[Sticks]:
        return self.in_background(lambda: find_sticks(self._machine))

    def find_networks(self, country: str) -> Future[list[WifiNetwork]]:
        return self.in_background(lambda: find_networks(country, self._machine))

    def request_power(self, what: PowerRequest) -> Future[None]:
        return self.in_background(lambda: self._ask_for_power(what))

    def _ask_for_power(self, what: PowerRequest) -> None:
        if not self.on_console:
            raise SystemRefused(_("A game in a window does not switch the computer off."))
        ask_for_power(what, self._machine)

    def close(self) -> None:
        self._notifier.send("STOPPING=1")
        self._peripherals.close()
        self._display.close()
        for number, handler in self._handlers.items():
            signal.signal(number, handler)
        self._handlers = {}
        self._sleeper.close()
