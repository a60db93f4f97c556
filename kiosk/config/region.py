"""The country and the time zone, both checked against the system's time zone database.

`zoneinfo` is slow to import, so only a box that has been given one of the two imports it before its first picture.
"""

import os
import re
import time
from contextlib import suppress
from datetime import datetime
from functools import cache
from pathlib import Path

from kiosk.config.mistakes import Phrase
from kiosk.config.values import Kind
from kiosk.i18n import N_

_NOT_SET = ("", "none", "null", "~", "auto", "нет", "авто")  # Not "no", which is Norway.
_SYSTEM_ZONE = os.environ.get("TZ")


def use_time_zone(name: str | None) -> None:
    """Set the time zone of this process and its children, as a card's own cannot be set. None is the system's."""
    if zone := name or _SYSTEM_ZONE:
        os.environ["TZ"] = zone
    else:
        os.environ.pop("TZ", None)
    time.tzset()


@cache
def zones() -> dict[str, str]:
    """Return the time zones that are named after places, each with its country. A system may have none."""
    lines = _system_table("zone.tab")
    rows = [line.split("\t") for line in lines if not line.startswith("#")]
    return {zone: country for country, _coordinates, zone, *_comment in rows}


def _system_table(name: str) -> list[str]:
    """Return the lines of a table in the time zone database, or none if the system lacks it."""
    import zoneinfo

    for folder in zoneinfo.TZPATH:
        if (table := Path(folder, name)).is_file():
            return table.read_text("utf-8").splitlines()
    return []


def _country(text: str) -> str | None:
    if text.casefold() in _NOT_SET:
        return None
    code = "GB" if text.upper() == "UK" else text.upper()
    known = [line.partition("\t")[0] for line in _system_table("iso3166.tab")]
    if not re.fullmatch("[A-Z]{2}", code) or (known and code not in known):
        raise ValueError(text)
    return code


def _time_zone(text: str) -> str | None:
    if text.casefold() in _NOT_SET:
        return None
    import zoneinfo

    if re.fullmatch(r"(?:[A-Z][a-z_]+/)+[A-Z][a-z_]+", text):  # Spares a starting box the reading of 600 files.
        with suppress(LookupError, OSError):
            return zoneinfo.ZoneInfo(text).key
    if text in zones():
        return text
    wanted = "/" + re.sub(r" *[/\\] *", "/", text).replace(" ", "_").casefold()
    # Etc/GMT+3 is three hours behind Greenwich, which nobody who types GMT+3 means.
    known = [zone for zone in zoneinfo.available_timezones() if not re.search(r"\d", zone)]
    found = [zone for zone in known if f"/{zone}".casefold().endswith(wanted)]
    offsets = {zoneinfo.ZoneInfo(zone).utcoffset(datetime(2026, 1, 1)) for zone in found}
    if len(offsets) != 1:  # No place has that name, or several do whose clocks differ.
        raise ValueError(text)
    return min(found, key=lambda zone: (len(zone), zone))


COUNTRY = Kind(_country, Phrase(N_("a country's two letters, such as GB or RU")))
TIME_ZONE = Kind(_time_zone, Phrase(N_("a zone such as Europe/London or Europe/Moscow, or none")))
