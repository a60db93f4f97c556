"""Tells whether the date can be believed. Offline, a Pi carries on from the moment it was last switched off."""

import os
import time
from collections.abc import Callable
from enum import Enum, auto
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

SYNCHRONIZED = Path("/run/systemd/timesync/synchronized")
SET_BY_THE_OWNER = Path("/run/updown-clock/set")  # By systemd/set-clock.sh. /run lasts as long as the boot.
BATTERY_CLOCK = Path("/sys/class/rtc/rtc0/since_epoch")
_BOOT_ID = Path("/proc/sys/kernel/random/boot_id")
_YEAR_2025 = 1_735_689_600
_ASK_THE_CHIP_EVERY = 600  # Seconds.
_MOST_DISAGREEMENT = 120  # Seconds between the battery clock and the system's.


class TimeSource(Enum):
    """Who has set the clock."""

    NETWORK = auto()
    OWNER = auto()
    BATTERY = auto()


def _time_source() -> TimeSource | None:
    """Return who has set the clock. The owner comes first: once set, a Pi 5's clock agrees even with no battery."""
    if os.access(SYNCHRONIZED, os.F_OK):
        return TimeSource.NETWORK
    if os.access(SET_BY_THE_OWNER, os.F_OK):
        return TimeSource.OWNER
    period = int(time.time()) // _ASK_THE_CHIP_EVERY
    return TimeSource.BATTERY if _battery_clock_agrees(BATTERY_CLOCK, period) else None


@cache
def boot_id() -> str:
    """Return an id that differs after a power cut, but not after a crash of the program."""
    try:
        return _BOOT_ID.read_bytes().decode().strip()
    except OSError:
        return ""


class WallClock(NamedTuple):
    """The date and time, in a form that tests can replace."""

    now: Callable[[], float] = time.time
    source: Callable[[], TimeSource | None] = _time_source  # Who has set the clock, if anybody.
    set: Callable[[float], None] | None = None  # Slow; raises OSError. None where the clock is not ours to set.
    boot: Callable[[], str] = boot_id


def clock_is_trusted() -> bool:
    """True once the network or the owner has set the clock in this boot, or if a battery clock agrees with it."""
    return _time_source() is not None


@lru_cache(maxsize=1)
def _battery_clock_agrees(path: Path, _period: int) -> bool:
    """Whether the battery clock shows the system's time. Asking it is slow, so the answer is kept for a `_period`."""
    try:
        seconds = int(path.read_bytes())
    except (OSError, ValueError):
        return False
    # A Pi 5 without its battery starts from 1970.
    return seconds > _YEAR_2025 and abs(seconds - time.time()) < _MOST_DISAGREEMENT


def trusted_time() -> str | None:
    """Return the local time with its offset, in ISO 8601, or None if the clock may be wrong."""
    return time.strftime("%Y-%m-%dT%H:%M:%S%z") if clock_is_trusted() else None
