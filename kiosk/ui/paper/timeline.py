"""The clock of one animation, and the sounds that fall on it."""

from collections.abc import Iterable
from math import floor
from typing import NamedTuple

from kiosk.ui.kit.page import Page
from kiosk.ui.screen import Host

_TICK = 0.05  # Seconds.


class Cue(NamedTuple):
    at: float
    name: str
    news: bool = False  # Worth hearing even if the animation is skipped.


def tick(time: float, seat: int, players: int) -> float:
    """`time` for a score that counts up: it moves in ticks, and the seats take turns, so a frame writes one score."""
    phase = seat / players
    return (floor(time / _TICK - phase) + phase) * _TICK


class Timeline:
    """Starts when it is made. Its times are seconds at the normal pace."""

    def __init__(self, host: Host, length: float, cues: Iterable[Cue] = ()) -> None:
        self._host = host
        self._length = length
        self._cues = sorted(cues)
        self._start = host.now
        self._end = host.now + length * host.pace

    @property
    def ended(self) -> bool:
        return self._host.now >= self._end

    def time(self, page: Page) -> float:
        """Asks for frames until the end."""
        if not self.ended:
            page.wake_at(page.now)
        return self._time

    def sound(self) -> None:
        """Play what has come due. Cues that were jumped over do not pile up: at most one is heard."""
        due = [cue for cue in self._cues if cue.at <= self._time]
        del self._cues[: len(due)]
        heard = [cue for cue in due if cue.news] or ([] if self.ended else due)
        if heard:
            self._host.cue(heard[-1].name)

    def skip(self) -> None:
        self._end = min(self._end, self._host.now)

    def abandon(self) -> None:
        """End in silence, because nobody is looking."""
        self.skip()
        self._cues.clear()

    @property
    def _time(self) -> float:
        if self.ended:
            return self._length
        return self._length * (self._host.now - self._start) / (self._end - self._start)
