"""The animations on paper: a clock with its sounds, and the winner's confetti."""

from collections.abc import Iterable
from functools import cache, lru_cache, partial
from math import exp, floor, sin
from random import Random
from typing import NamedTuple

from pygame import Surface

from kiosk.pictures.surfaces import from_svg
from kiosk.ui.kit.geometry import Point
from kiosk.ui.kit.page import Page
from kiosk.ui.screen import Host

CONFETTI_SECONDS = 2.2

_SHAPES = (
    '<path d="M0 -10L7.5 0L0 10L-7.5 0Z" fill="#f2b632"/>',
    '<path d="M0 9C-14 -1 -7 -13 0 -4.5C7 -13 14 -1 0 9Z" fill="#e8473f"/>',
    '<path d="M0 -10C13 -1 8 9 1 4L3 10H-3L-1 4C-8 9 -13 -1 0 -10Z" fill="#58a6f0"/>',
    '<path d="M0 -10L7.5 0L0 10L-7.5 0Z" fill="#ff8f6b"/>',
    '<g fill="#52c98a"><circle cy="-5" r="4.4"/><circle cx="-5" cy="2" r="4.4"/><circle cx="5" cy="2" r="4.4"/>'
    '<path d="M0 -3L3 10H-3Z"/></g>',
)
_PIECES = 28
_CONFETTI_STEP = 1 / 30  # Seconds between two moves of a piece.
_ANGLES = 12  # A spinning piece is drawn at so many angles.
_SIZES = (8, 14, 22)  # A piece shrinks away at the end of its flight.
_SHRINK_STEP = 0.08  # Seconds that it spends at each of the smaller sizes.
_DRAG = 3.0  # How quickly the air slows a piece down.
_FALL = 110  # Layout units a second, once it has slowed.
_COUNTING_STEP = 0.05  # Seconds between two figures of a score that counts up.


class _Piece(NamedTuple):
    """One piece of confetti, and the way that it flies."""

    shape: int
    reach: Point  # Where it would come to rest without falling.
    delay: float
    life: float
    spin: float


def draw_confetti(page: Page, source: Point, time: float) -> None:
    """Draw a fountain of little suit signs. Its two sides move on alternate frames, so a frame repaints only one."""
    for side in (0, 1):
        moment = _rounded_down(time, _CONFETTI_STEP, offset=side / 2)
        page.still(f"confetti-{side}", moment, partial(_draw_pieces, page, _pieces()[side::2], source, moment))


def _draw_pieces(page: Page, pieces: tuple[_Piece, ...], source: Point, time: float) -> None:
    for piece in pieces:
        age = time - piece.delay
        if 0 <= age < piece.life:
            thrown = 1 - exp(-_DRAG * age)
            x = source[0] + piece.reach[0] * thrown + 7 * sin(piece.spin * age / 3)
            y = source[1] + piece.reach[1] * thrown + _FALL * (age - thrown / _DRAG)
            steps_left = int((piece.life - age) / _SHRINK_STEP)
            side = page.pixels(_SIZES[min(len(_SIZES) - 1, steps_left)])
            page.picture(_picture(piece.shape, int(piece.spin * age) % _ANGLES, side), (x, y))


@cache
def _pieces() -> tuple[_Piece, ...]:
    """Return the pieces. The even ones fly to the right, and the odd ones to the left."""
    uniform = Random(7).uniform
    return tuple(
        _Piece(
            shape=index % len(_SHAPES),
            reach=((-1) ** index * (64 + 200 * index / _PIECES), uniform(-110, 30)),
            delay=uniform(0, 0.3),
            life=uniform(1.2, CONFETTI_SECONDS - 0.3),
            spin=uniform(8, 18) * (-1) ** index,
        )
        for index in range(_PIECES)
    )


@lru_cache(maxsize=len(_SHAPES) * _ANGLES * len(_SIZES))
def _picture(shape: int, turn: int, pixels: int) -> Surface:
    body = f'<g transform="translate(12 12) rotate({turn * 360 / _ANGLES})">{_SHAPES[shape]}</g>'
    return from_svg(body, (24, 24), (pixels, pixels))


class Cue(NamedTuple):
    """A sound that is due at some second of an animation."""

    at: float
    name: str
    even_if_skipped: bool = False


def stepped_time(time: float, seat: int, players: int) -> float:
    """Round `time` down for a score that counts up. Each seat steps at its own moment, so a frame redraws one."""
    return _rounded_down(time, _COUNTING_STEP, offset=seat / players)


def _rounded_down(time: float, step: float, offset: float) -> float:
    """Round `time` down to a whole number of steps, which begin `offset` of a step after zero."""
    return (floor(time / step - offset) + offset) * step


class Timeline:
    """The clock of one animation, which starts when it is made. Its times are seconds at the normal pace."""

    def __init__(self, host: Host, length: float, cues: Iterable[Cue] = ()) -> None:
        self._host = host
        self._length = length
        self._cues = sorted(cues)
        self._start = host.now
        self._end = host.now + length * host.pace

    @property
    def ended(self) -> bool:
        return self._host.now >= self._end

    def has_reached(self, time: float) -> bool:
        return self._time >= time

    def time(self, page: Page) -> float:
        """Return how far the animation has come, and ask for frames until it ends."""
        if not self.ended:
            page.wake_at(page.now)
        return self._time

    def sound(self) -> None:
        """Play what has come due. Cues that were jumped over do not pile up: at most one is heard."""
        due = [cue for cue in self._cues if cue.at <= self._time]
        del self._cues[: len(due)]
        heard = [cue for cue in due if cue.even_if_skipped] or ([] if self.ended else due)
        if heard:
            self._host.cue(heard[-1].name)

    def skip(self) -> None:
        """Jump to the end. A cue that is `even_if_skipped` is still heard."""
        self._end = min(self._end, self._host.now)

    def abandon(self) -> None:
        """End the animation without its sounds, because nobody is looking."""
        self.skip()
        self._cues.clear()

    @property
    def _time(self) -> float:
        if self.ended:
            return self._length
        return self._length * (self._host.now - self._start) / (self._end - self._start)
