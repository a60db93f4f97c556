"""The rules for the owner's changes: settings that go together, a file from a stick, the time zone, and names."""

import logging
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from datetime import datetime
from functools import partial
from random import Random
from typing import Any, NamedTuple

from kiosk.config.keys import QUIET_HOURS
from kiosk.config.region import use_time_zone, zones
from kiosk.config.wifi import invented_password
from kiosk.game import name_key
from kiosk.league.counting import League
from kiosk.session.pin import PIN
from kiosk.session.settings import Settings
from kiosk.storage import Store
from kiosk.storage.clock import TimeSource, WallClock

log = logging.getLogger(__name__)

CLOCK_LAST_SET = "owner.clock_set"  # The preference that holds the last time which the owner typed.
_USUAL_QUIET_HOURS = {"sound.quiet_from": 22 * 60, "sound.quiet_until": 8 * 60}


def known_country(settings: Settings) -> str | None:
    """Return the country for the radio: the one that was set, or else that of the time zone."""
    country: str | None = settings["wifi.country"] or zones().get(settings["time_zone"])
    return country


def going_with(settings: Settings, key: str, value: Any, random: Random) -> dict[str, Any]:
    """Return the other changes without which this one would do nothing, or do harm."""
    if key in QUIET_HOURS:
        if value is None:
            return dict.fromkeys(QUIET_HOURS)
        return {other: usual for other, usual in _USUAL_QUIET_HOURS.items() if settings[other] is None}
    if key != "wifi.mode" or value in ("off", settings[key]):
        return {}
    others = {"wifi.country": known_country(settings)}
    if value == settings.in_file[key]:
        others |= {other: settings.in_file[other] for other in ("wifi.name", "wifi.password")}
    elif value == "hotspot":  # Guests are shown its password, which must not be that of the café's own network.
        others |= {"wifi.name": "Up&Down", "wifi.password": invented_password(random)}
    return others


def changes_among(values: Mapping[str, Any], settings: Settings) -> dict[str, Any]:
    """Return those of a file's values that are not in force. A file with no PIN leaves the box's PIN alone."""

    def differs(key: str, value: Any) -> bool:
        if key == PIN:
            return value is not None and not settings.pin.admits(value)
        is_awaited = key == "wifi.password" and settings.awaits_wifi_password
        return is_awaited or bool(value != settings[key])

    return {key: value for key, value in values.items() if differs(key, value)}


def change_zone(
    zone: str | None, clock: WallClock, store: Store, in_background: Callable[[Callable[[], None]], Future[None]]
) -> None:
    """Switch to another time zone. If the owner typed the time, the clock goes on showing that same time."""
    typed = clock.source() is TimeSource.OWNER or (
        clock.source() is TimeSource.BATTERY and CLOCK_LAST_SET in store.preferences
    )
    on_the_wall = datetime.fromtimestamp(clock.now())
    use_time_zone(zone)
    if typed and clock.set:
        in_background(partial(clock.set, on_the_wall.timestamp())).add_done_callback(_log_a_refusal)


def _log_a_refusal(setting: Future[None]) -> None:
    if error := setting.exception():
        log.warning("The clock could not be set for the new time zone: %s", error)


class Renaming(NamedTuple):
    """A renaming is what it would mean to give a guest the name that the owner has typed."""

    name: str
    joins: bool  # Another guest has that name, so the games of the two would count as one person's.


def renaming(old: str, typed: str, store: Store, league: League) -> Renaming:
    """Decide whether a typed name renames the guest `old`, or joins them to another guest."""
    # A name that was changed earlier still has games under it, so typing it means the guest who now owns those.
    holder = store.names.new_name(typed)
    name = typed if name_key(holder) in (name_key(old), name_key(typed)) else holder
    key = name_key(name)
    joins = key != name_key(old) and any(name_key(other.name) == key for other in league.names())
    return Renaming(name, joins)
