"""How loud the box may be: the guests' choice, under the owner's ceiling and quiet hours."""

import time

from kiosk.config import SoundSettings
from kiosk.session.choices import Choices
from kiosk.storage import clock_is_trusted


def in_quiet_hours(sound: SoundSettings, minute: int) -> bool:
    """`minute` counts from midnight; the hours may run across it."""
    start, end = sound.quiet_from, sound.quiet_until
    if start is None or end is None:
        return False
    return start <= minute < end if start <= end else minute >= start or minute < end


def ceiling(sound: SoundSettings) -> int:
    clock = time.localtime()
    quiet = in_quiet_hours(sound, clock.tm_hour * 60 + clock.tm_min) and clock_is_trusted()
    return min(sound.max_volume, sound.quiet_volume) if quiet else sound.max_volume


def allowed_volume(sound: SoundSettings, choices: Choices) -> int:
    return 0 if choices.muted else min(choices.volume, ceiling(sound))
