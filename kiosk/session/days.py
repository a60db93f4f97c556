"""Which day it is for the daily challenge, on a box that may not know the date.

Such a box cannot tell how long it was off, only how long it was on. So a start after a working day's hours is taken
for the morning, and one that comes sooner for a power cut. `uptime` is the loop's clock, which starts with the boot.
"""

from datetime import datetime, timedelta
from random import Random

from kiosk.storage import Store
from kiosk.storage.clock import WallClock
from kiosk.storage.journal.challenges import UNDATED, Day

_HOUR = 3600
_WHOLE_DAY = 24 * _HOUR
_WORKING_DAY = 6 * _HOUR
_MOST_BOOTS = 2  # Or a box that is on for an hour at a time would keep one challenge for a week.
_NOTED_EVERY = _HOUR / 4  # A shorter boot leaves no trace, so flickering power counts as one cut.
_NIGHT = timedelta(hours=4)  # The small hours belong to the evening before.


def today(store: Store, clock: WallClock, uptime: float) -> str | None:
    """The id of today's challenge. None if a day without a date is due, which `begin_today` makes."""
    date, last = _date(clock), store.challenge_day
    if last and date and last.date == date:
        return last.id
    if date and store.par(date):  # A power cut hid the date for a while, or another box has played it.
        return date
    running = last and _carried_on(last, clock.boot(), uptime)
    if running and running.age < _WHOLE_DAY and not (date and running.date):
        return running.id
    return date or None


def begin_today(store: Store, clock: WallClock, uptime: float, random: Random) -> str:
    """As `today`, and it is written down. A day that began without a date takes the first that it learns."""
    id = today(store, clock, uptime) or f"{UNDATED}{random.getrandbits(48):012x}"
    date, last = _date(clock), store.challenge_day
    running = last and _carried_on(last, clock.boot(), uptime)
    if last is None or last.id != id:
        age = running.age if running and running.age >= _WHOLE_DAY else uptime  # Days follow on without a gap.
        store.note_challenge_day(Day(id, date, clock.boot(), uptime, age % _WHOLE_DAY))
    elif date and not last.date:
        store.note_challenge_day(last._replace(date=date))
    return id


def note_the_hours(store: Store, clock: WallClock, uptime: float) -> None:
    """Call on every pass of the loop, for the plug gives no warning. It writes only while a day is young."""
    last = store.challenge_day
    running = last and last.age < _WORKING_DAY and _carried_on(last, clock.boot(), uptime)
    if last and running and running.age >= min(last.age + _NOTED_EVERY, _WORKING_DAY):
        store.note_challenge_day(running)


def _carried_on(day: Day, boot: str, uptime: float) -> Day | None:
    """The day as it stands now. None if it ended when the box was switched off."""
    if boot == day.boot and uptime >= day.uptime:
        return day._replace(uptime=uptime, age=day.age + uptime - day.uptime)
    if day.age >= _WORKING_DAY or day.boots >= _MOST_BOOTS:
        return None
    return day._replace(boot=boot, uptime=uptime, age=day.age + uptime, boots=day.boots + 1)


def _date(clock: WallClock) -> str:
    return (datetime.fromtimestamp(clock.now()) - _NIGHT).date().isoformat() if clock.source() else ""
