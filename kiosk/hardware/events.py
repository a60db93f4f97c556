"""Sleeps until SDL has events for fingers, the mouse or the keyboard, and turns them into the program's inputs."""

import os
import select
import threading
from collections.abc import Hashable
from contextlib import suppress
from typing import NamedTuple

import pygame

from kiosk.hardware.geometry import Geometry
from kiosk.hardware.machine import Machine
from kiosk.inputs import Action, Edit, Key, Phase, Touch

KEYBOARD = {
    pygame.K_LEFT: Action.LEFT,
    pygame.K_UP: Action.LEFT,
    pygame.K_RIGHT: Action.RIGHT,
    pygame.K_DOWN: Action.RIGHT,
    pygame.K_RETURN: Action.OK,
    pygame.K_KP_ENTER: Action.OK,
    pygame.K_SPACE: Action.OK,
    pygame.K_ESCAPE: Action.BACK,
    pygame.K_BACKSPACE: Action.BACK,
    pygame.K_m: Action.MENU,
    ord("ь"): Action.MENU,  # The M key of a Russian layout.
    pygame.K_1: Action.SEAT1,
    pygame.K_2: Action.SEAT2,
    pygame.K_3: Action.SEAT3,
    pygame.K_4: Action.SEAT4,
}

# While text is being typed, the keys in EDITS edit it, and only those in BUTTONS_WHILE_TYPING stand in for buttons.
EDITS = {pygame.K_BACKSPACE: Edit.ERASE, pygame.K_ESCAPE: Edit.LEAVE, pygame.K_UP: Edit.UP, pygame.K_DOWN: Edit.DOWN}
BUTTONS_WHILE_TYPING = (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_RETURN, pygame.K_KP_ENTER)

REPEATING = (Action.LEFT, Action.RIGHT)
FIRST_REPEAT = 0.4
NEXT_REPEAT = 0.12
# A key that is held for so many seconds counts as stuck, and is cancelled.
STUCK_REPEATING = 10.0
STUCK = 60.0  # Long enough to think over a hand while holding a seat button.
FINGER_PHASES = {pygame.FINGERDOWN: Phase.DOWN, pygame.FINGERMOTION: Phase.MOVE, pygame.FINGERUP: Phase.UP}
MOUSE_PHASES = {pygame.MOUSEBUTTONDOWN: Phase.DOWN, pygame.MOUSEMOTION: Phase.MOVE, pygame.MOUSEBUTTONUP: Phase.UP}
_MOUSE = "mouse"
_READ_AT_ONCE = 24 * 256  # Bytes: 256 of the kernel's input events. They only wake us; SDL reads its own copies.

FORGOTTEN_AFTER = 60.0  # Seconds of silence. A driver may never report that a finger was lifted.


class Sleeper:
    """Sleeps until there is input. SDL's own wait wakes every millisecond, and costs 2 % of a core."""

    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._reader, writer = os.pipe()
        self._writer: int | None = writer
        self._closing = threading.RLock()  # Re-entrant, for a signal handler wakes it too.
        os.set_blocking(self._reader, False)
        os.set_blocking(writer, False)
        self._poll = select.poll()
        self._poll.register(self._reader, select.POLLIN)
        self._devices: dict[int, str] = {}
        self._window: int | None = None

    def wake(self) -> None:
        """End the sleep. Any thread or a signal handler may call it."""
        with self._closing, suppress(BlockingIOError):  # A full pipe will wake it anyway.
            if self._writer is not None:
                os.write(self._writer, b".")

    def watch_devices(self) -> None:
        """Starts listening to input devices that have appeared."""
        for name in self._machine.names("dev/input"):
            if name.startswith("event") and name not in self._devices.values():
                with suppress(OSError):  # udev may not have set its group yet.
                    device = os.open(self._machine.root / "dev/input" / name, os.O_RDONLY | os.O_NONBLOCK)
                    self._devices[device] = name
                    self._poll.register(device, select.POLLIN)

    def watch_window(self, connection: int) -> None:
        """Also wake for events on the connection to the window system. Only SDL may read them."""
        self._window = connection
        self._poll.register(connection, select.POLLIN)

    def sleep(self, seconds: float) -> bool:
        """Returns early at a `wake` or an input event. True if an input device has gone."""
        gone = False
        for source, _ in self._poll.poll(max(0.0, seconds) * 1000):
            if source == self._window:
                continue
            try:
                alive = bool(os.read(source, _READ_AT_ONCE))
            except OSError as error:
                alive = isinstance(error, BlockingIOError)
            if not alive:
                self._poll.unregister(source)
                os.close(source)
                del self._devices[source]
                gone = True
        return gone

    def close(self) -> None:
        with self._closing:
            writer = self._writer
            self._writer = None
        if writer is not None:
            for source in (writer, self._reader, *self._devices):
                os.close(source)


class Held:
    """The keys and buttons that are held down. It repeats left and right, and gives up on a stuck one."""

    def __init__(self) -> None:
        self._since: dict[Action, float] = {}
        self._repeating: Action | None = None
        self._repeat_at = 0.0

    def change(self, action: Action, phase: Phase, now: float) -> list[Key]:
        """Return the inputs for a key's change, such that every DOWN is followed by exactly one UP or CANCEL."""
        if phase is not Phase.DOWN:
            if self._repeating is action:
                self._repeating = None
            return [] if self._since.pop(action, None) is None else [Key(action, phase)]
        before = self.change(action, Phase.CANCEL, now)
        self._since[action] = now
        # Any newer press ends the repeating, so a jammed arrow cannot drag the focus away from it.
        self._repeating = action if action in REPEATING else None
        self._repeat_at = now + FIRST_REPEAT
        return [*before, Key(action, phase)]

    def tick(self, now: float) -> list[Key]:
        keys = []
        for action, since in list(self._since.items()):
            if now - since >= (STUCK_REPEATING if action in REPEATING else STUCK):
                keys += self.change(action, Phase.CANCEL, now)
        if self._repeating is not None and now >= self._repeat_at:
            self._repeat_at = now + NEXT_REPEAT
            keys.append(Key(self._repeating, Phase.REPEAT))
        return keys

    def next_repeat(self) -> float:
        return float("inf") if self._repeating is None else self._repeat_at


class _Report(NamedTuple):
    """A contact's latest touch, and when it came."""

    touch: Touch
    at: float


class TouchReader:
    """The contacts that are on the panel. Each goes DOWN once, and ends with one UP or CANCEL."""

    def __init__(self) -> None:
        self._latest: dict[Hashable, _Report] = {}

    def take(self, event: pygame.event.Event, geometry: Geometry, now: float) -> list[Touch]:
        """Turn a finger's or the mouse's event into touches on the picture. Some events give none."""
        width, height = geometry.panel
        if event.type in FINGER_PHASES:
            phase = FINGER_PHASES[event.type]
            contact: Hashable = (getattr(event, "touch_id", 0), getattr(event, "finger_id", 0))
            x = event.x * width
            y = event.y * height
            if _is_phantom(x, y, width, height):
                return self._cancel([contact]) if phase is Phase.UP else []
        elif getattr(event, "touch", False) or getattr(event, "button", pygame.BUTTON_LEFT) != pygame.BUTTON_LEFT:
            return []  # A desktop's mouse copy of a finger, the wheel, or another button.
        else:
            phase = MOUSE_PHASES[event.type]
            contact = _MOUSE
            x, y = event.pos
        return self._note(Touch(phase, *geometry.in_picture(x, y), contact), geometry, now)

    def tick(self, now: float) -> list[Touch]:
        """Cancel the contacts that have been silent for too long."""
        return self._cancel([contact for contact, last in self._latest.items() if now - last.at >= FORGOTTEN_AFTER])

    def cancel(self) -> list[Touch]:
        """Cancel every contact."""
        return self._cancel(list(self._latest))

    def _note(self, touch: Touch, geometry: Geometry, now: float) -> list[Touch]:
        """Record a touch, and return what to pass on. A second DOWN of a contact first cancels the earlier one."""
        lost: list[Touch] = []
        if touch.phase is Phase.DOWN:
            width, height = geometry.picture
            if not (0 <= touch.x <= width and 0 <= touch.y <= height):
                return []
            lost = self._cancel([touch.contact])
        elif touch.contact not in self._latest:
            return []
        if touch.phase is Phase.UP:
            del self._latest[touch.contact]
        else:
            self._latest[touch.contact] = _Report(touch, now)
        return [*lost, touch]

    def _cancel(self, contacts: list[Hashable]) -> list[Touch]:
        reports = [self._latest.pop(contact) for contact in contacts if contact in self._latest]
        return [report.touch._replace(phase=Phase.CANCEL) for report in reports]


def _is_phantom(x: float, y: float, width: int, height: int) -> bool:
    """Whether a faulty driver made this touch up. Those report the very corner, or places off the panel."""
    in_corner = min(x, width - x) < 1.5 and min(y, height - y) < 1.5
    return in_corner or not (0 < x < width and 0 < y < height)
