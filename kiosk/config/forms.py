"""How the screen shows a key's value, and what it offers in its place."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple

from kiosk.config.mistakes import N_, Phrase
from kiosk.config.networks import readable
from kiosk.config.values import as_time

_NOT_SET = Phrase(N_("Not set"))


def _as_it_is(value: object) -> Phrase:
    return _NOT_SET if value is None else Phrase("{what}", value)


class Form(NamedTuple):
    style: Literal["switch", "steps", "choice", "text", "look", "zone", "pin"]
    offers: tuple[Any, ...] = ()
    label: Callable[[Any], Phrase] = _as_it_is  # Also for a value from the file that is not on offer.
    longest: int = 0  # Of a text.


def named(labels: Mapping[Any, str], unoffered: Mapping[Any, str] | None = None) -> Form:
    every = {**labels, **(unoffered or {})}
    return Form("choice", tuple(labels), lambda value: Phrase(every[value]))


def percent(least: int) -> Form:
    return Form("steps", (least, *range(10, 101, 10)), lambda value: Phrase("{what}%", value))


def text(longest: int) -> Form:
    return Form("text", longest=longest)


def _duration(seconds: float | None) -> Phrase:
    if seconds is None:
        return Phrase(N_("Never"))
    if seconds % 3600 == 0:
        return Phrase(N_("{what} h"), int(seconds // 3600))
    return Phrase(N_("{what} s"), seconds) if seconds % 60 else Phrase(N_("{what} min"), int(seconds // 60))


def _time_of_day(minutes: int | None) -> Phrase:
    return Phrase(N_("No quiet hours")) if minutes is None else _as_it_is(as_time(minutes))


SWITCH, LOOK, PIN = Form("switch"), Form("look"), Form("pin")
ZONE = Form("zone", label=lambda zone: Phrase(zone.rpartition("/")[2].replace("_", " ")) if zone else _NOT_SET)
DURATION = Form("choice", (30, *(60 * minutes for minutes in (1, 2, 3, 5, 10, 15, 30, 60, 120, 240)), None), _duration)
TIME_OF_DAY = Form("choice", (*range(0, 24 * 60, 30), None), _time_of_day)
NETWORK_NAME = Form("text", label=lambda name: _as_it_is(readable(name)), longest=32)
PASSWORD = Form("text", label=lambda password: Phrase("••••••••") if password else _NOT_SET, longest=64)
