"""Choosing the time zone: a part of the world, and then a city in it."""

from functools import partial

from kiosk.config.keys import DESCRIPTIONS
from kiosk.config.mistakes import Phrase
from kiosk.config.model import ZONE
from kiosk.config.region import zones
from kiosk.i18n import N_
from kiosk.ui.owner.settings.picker import Picker
from kiosk.ui.screen import Host

_KEY = "time_zone"
# The system knows cities only in English. These, one for each of Russia's hours, are translated.
_RUSSIA = (
    *(f"Europe/{city}" for city in (N_("Kaliningrad"), N_("Moscow"), N_("Samara"))),
    *(
        f"Asia/{city}"
        for city in (N_("Yekaterinburg"), N_("Omsk"), N_("Novosibirsk"), N_("Krasnoyarsk"), N_("Irkutsk"))
    ),
    *(f"Asia/{city}" for city in (N_("Yakutsk"), N_("Vladivostok"), N_("Magadan"), N_("Kamchatka"))),
)
_PARTS = (N_("Russia"), N_("Europe"), N_("Asia"), N_("Africa"), N_("America"), N_("Australia"))
_ELSEWHERE = N_("Islands and poles")


def choose_zone(host: Host) -> None:
    key, zone = DESCRIPTIONS[_KEY], host.parts.settings[_KEY]
    parts = [(part, Phrase(part)) for part in (*_PARTS, _ELSEWHERE) if _cities(part)]
    chosen = next((part for part, _label in parts if zone in _cities(part)), None)
    host.push(Picker(host, key.title, key.hint, parts, chosen, partial(_choose_city, host), columns=3))


def _choose_city(host: Host, part: str) -> None:
    cities = [(zone, ZONE.label(zone)) for zone in _cities(part)]
    hint, chosen = N_("Choose a city whose clocks show the same time as yours"), host.parts.settings[_KEY]
    host.push(Picker(host, part, hint, cities, chosen, lambda zone: host.configure({_KEY: zone}), columns=4))


def _cities(part: str) -> list[str]:
    if part == "Russia":
        return [zone for zone in _RUSSIA if zone in zones()]
    found = [zone for zone in zones() if _part_of(zone) == part]
    return sorted(found, key=lambda zone: zone.rpartition("/")[2])


def _part_of(zone: str) -> str:
    part = zone.partition("/")[0]
    return part if part in _PARTS else _ELSEWHERE
