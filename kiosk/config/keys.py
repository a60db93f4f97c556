"""The settings of `model` by dotted key, such as "sound.volume"."""

from collections.abc import Iterator, Mapping
from typing import Any, get_origin, get_type_hints

from kiosk.config import values
from kiosk.config.looks import BUILT_IN
from kiosk.config.mistakes import FileRefused
from kiosk.config.model import Config, Setting
from kiosk.config.values import Password


def _described(section: Any, prefix: str = "") -> Iterator[tuple[str, Setting]]:
    for name, field in get_type_hints(section, include_extras=True).items():
        if name in SECTIONS and not prefix:
            yield from _described(field, f"{name}.")
        else:
            yield prefix + name, field.__metadata__[0]


SECTIONS: dict[str, Any] = {
    name: field for name, field in get_type_hints(Config, include_extras=True).items() if get_origin(field) is None
}
DESCRIPTIONS = dict(_described(Config))
QUIET_HOURS = ("sound.quiet_from", "sound.quiet_until")
BUTTONS = tuple(key for key in DESCRIPTIONS if key.startswith("buttons."))
DRIVER = "display.driver"
WIRING = (DRIVER, "sound.card", *BUTTONS)  # They name hardware, which is opened only as the program starts.


def checked(key: str, value: object) -> object:
    """For a value that did not come from the file. Raises ValueError, which does not quote it."""
    if key not in DESCRIPTIONS:
        raise ValueError(f"there is no key {key}")
    if key in BUILT_IN and isinstance(value, str):
        return value  # The owner's pictures come and go, and the screen has a stand-in for one that has gone.
    kind = DESCRIPTIONS[key].kind
    if kind is values.TIME_OF_DAY and isinstance(value, int):
        value = values.as_time(value)
    try:
        return kind.read(value.text if isinstance(value, Password) else "none" if value is None else str(value))
    except (ValueError, FileRefused):
        raise ValueError(f"{key} must be {kind.allowed.say(str)}") from None


def values_of(config: Config) -> dict[str, Any]:
    """Every setting by its dotted key."""
    flat = {key: value for key, value in config._asdict().items() if key not in SECTIONS}
    for name in SECTIONS:
        flat |= {f"{name}.{key}": value for key, value in getattr(config, name)._asdict().items()}
    return flat


def config_of(flat: Mapping[str, Any]) -> Config:
    sections = {name: kind(*(flat[f"{name}.{key}"] for key in kind._fields)) for name, kind in SECTIONS.items()}
    fields: dict[str, Any] = {**flat, **sections}
    return Config(*(fields[name] for name in Config._fields))
