"""The rules for changing settings: which keys must change together, and what a file from a stick would change."""

from collections.abc import Mapping
from random import Random
from typing import Any

from kiosk.config.keys import QUIET_HOURS
from kiosk.config.region import zones
from kiosk.config.wifi import invented_password
from kiosk.session.saved_pin import PIN
from kiosk.session.settings import Settings

_USUAL_QUIET_HOURS = dict(zip(QUIET_HOURS, (22 * 60, 8 * 60), strict=True))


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
        return bool(value != settings[key])

    return {key: value for key, value in values.items() if differs(key, value)}
