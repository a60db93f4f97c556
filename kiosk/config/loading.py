"""Finds the owner's file, and lays it over the defaults."""

import json
import os
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from kiosk.config.checking import CheckedFile
from kiosk.config.entries import saved_lines
from kiosk.config.keys import QUIET_HOURS, ROTATION, SECTIONS, WIRING, config_of, values_of
from kiosk.config.mistakes import ConfigMistake
from kiosk.config.model import Config
from kiosk.config.places import config_files, config_files_on, picture_folders, twins_of
from kiosk.config.values import as_time
from kiosk.i18n import N_
from kiosk.resources import resource

_SHORT_IDLE = 15  # Seconds. An idle time up to this was probably meant as minutes.
_TWIN = N_("this file is not read, because {other} lies beside it. Keep one of the two. Windows may hide the .txt.")


class Loaded(NamedTuple):
    """The settings of the owner's file, with what was wrong in it."""

    config: Config
    path: Path | None  # The owner's file, if there is one.
    mistakes: tuple[ConfigMistake, ...] = ()
    remarks: tuple[str, ...] = ()  # In English, for `updown config`.
    unset: frozenset[str] = frozenset()  # The keys for which the file has no valid value, and a default stands in.


class Offered(NamedTuple):
    """A configuration file that was found on a stick, with its values or its mistakes."""

    name: str
    values: dict[str, Any]  # By dotted key: only what it sets, and nothing if it has a mistake.
    mistakes: tuple[ConfigMistake, ...]


def load(path: Path | None = None, data: Path | None = None) -> Loaded:
    """Read the owner's file. It never raises: the defaults stand in for whatever could not be read.

    `data` is the folder that --data-dir names, if any.
    """
    named = path or os.environ.get("UPDOWN_CONFIG")
    found = [Path(named)] if named else [file for file in config_files() if os.access(file, os.F_OK)]
    if not found:
        return Loaded(defaults(), None, unset=frozenset(_default_values()))
    file = CheckedFile(found[0], _default_values(), picture_folders(None, data))
    config = config_of(_default_values() | file.values)
    twins = twins_of(file.path) if os.access(file.path, os.F_OK) else []
    unread = [ConfigMistake(twin, _TWIN, other=file.path.name) for twin in twins]
    remarks = _remarks(config, [path for path in found if path not in twins])
    unset = frozenset(_default_values().keys() - file.values.keys())
    # An empty PIN counts as unset: its digits may have slipped behind a # or onto the next line.
    if (pin := file.entries.get("owner.pin")) and not pin.value:
        unset |= {pin.key}
    return Loaded(config, file.path, (*unread, *file.mistakes), tuple(remarks), unset)


def offered_on(stick: Path, data: Path | None) -> Offered | None:
    """Read and check the config.yaml on a stick, if there is one."""
    found = config_files_on(stick)
    if not found:
        return None
    file = CheckedFile(found[0], _default_values(), picture_folders(None, data))
    name = str(file.path.relative_to(stick))
    mistakes = [*(ConfigMistake(twin, _TWIN, other=name) for twin in found[1:]), *file.mistakes]
    if mistakes:
        return Offered(name, {}, tuple(each._replace(path=each.path.relative_to(stick)) for each in mistakes))
    values = file.values
    if values.get("wifi.mode", "off") != "off":  # Another network must not get the present one's name or password.
        values = values | {key: values.get(key, _default_values()[key]) for key in ("wifi.name", "wifi.password")}
    return Offered(name, values, ())


def defaults() -> Config:
    return config_of(_default_values())


def file_for_a_new_owner(config: Config) -> str:
    """Return the text of the shipped config.yaml, with this box's wiring and rotation, which it needs to work."""
    shipped = CheckedFile(resource("config.yaml"), {})
    lines = saved_lines(shipped.path)
    for key, value in values_of(config).items():
        if key in (*WIRING, ROTATION) and value != shipped.values[key]:
            entry = shipped.entries[key]
            lines[entry.line - 1] = lines[entry.line - 1].replace(f": {entry.value}", f": {json.dumps(value)}", 1)
    return "\ufeff" + "\n".join(lines)  # The byte-order mark makes Notepad keep the file UTF-8.


def as_json(config: Config) -> dict[str, Any]:
    """Return the settings nested like the file, which could be read back as a configuration.

    The Wi-Fi password is replaced by three stars, which are too few to be taken for a password.
    """
    nested = {key: value._asdict() if key in SECTIONS else value for key, value in config._asdict().items()}
    for key in QUIET_HOURS:
        section, name = key.split(".")
        if (minutes := nested[section][name]) is not None:
            nested[section][name] = as_time(minutes)
    if config.wifi.password:
        nested["wifi"]["password"] = "***"
    return nested


def without_secrets(config: Config, has_a_pin: bool) -> dict[str, Any]:
    """Return `as_json` with stars for the PIN too. The box may have a PIN that is not in the file."""
    nested = as_json(config)
    nested["owner"]["pin"] = "***" if has_a_pin else None
    return nested


@cache
def _default_values() -> dict[str, Any]:
    return CheckedFile(resource("config.yaml"), {}).values


def _remarks(config: Config, found: list[Path]) -> Iterator[str]:
    """Yield notes on what is allowed but probably not meant. `found` lists the files, the one in use first."""
    for other in found[1:]:
        yield f"{other} is not read, because {found[0]} comes first."
    if config.sound.volume > config.sound.max_volume:
        yield f"sound.volume is {config.sound.volume}, but sound.max_volume holds it to {config.sound.max_volume}."
    if config.sound.quiet_from is not None and config.sound.quiet_from == config.sound.quiet_until:
        yield "sound.quiet_from and sound.quiet_until are the same, so there are no quiet hours."
    for stage, seconds in config.idle._asdict().items():
        if seconds is not None and seconds <= _SHORT_IDLE:
            yield f"idle.{stage} is only {seconds} seconds; for minutes, write {seconds} min."
    if config.wifi.mode != "off" and not os.environ.get("UPDOWN_CARD"):
        yield "the wifi settings work only on the ready-made card; any other system keeps its own."
    if config.phones.enabled and config.phones.port < 1024:
        yield "phones.port is below 1024, which the box's service is not allowed to open."
