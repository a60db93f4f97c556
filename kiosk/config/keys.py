"""Flattens the nested `Config` of model.py to dotted keys, such as "sound.volume", and builds it back."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, get_args, get_origin, get_type_hints

from kiosk.config import values
from kiosk.config.looks import BUILT_IN
from kiosk.config.mistakes import FileRefused, untranslated
from kiosk.config.model import Config, Setting
from kiosk.config.values import Password


def _settings_in(section: Any, prefix: str = "") -> Iterator[tuple[str, Setting]]:
    """Yield the dotted key and the `Setting` of each field in a section, and in the sections within it."""
    for name, field in get_type_hints(section, include_extras=True).items():
        if name in SECTIONS and not prefix:
            yield from _settings_in(field, f"{name}.")
        else:
            _type, setting = get_args(field)  # Each field is `Annotated[type, Setting(...)]`.
            yield prefix + name, setting


# The class of each section, such as `sound`, by name. The other fields of `Config` are annotated settings.
SECTIONS: dict[str, Any] = {
    name: field
    for name, field in get_type_hints(Config, include_extras=True).items()
    if get_origin(field) is not Annotated
}
SETTINGS = dict(_settings_in(Config))
QUIET_HOURS = ("sound.quiet_from", "sound.quiet_until")
BUTTONS = tuple(key for key in SETTINGS if key.startswith("buttons."))
DRIVER = "display.driver"
ROTATION = "display.rotation"
WIRING = (DRIVER, "sound.card", *BUTTONS)  # These name hardware, so a change needs a restart.


def checked(key: str, value: object) -> object:
    """Return a value from the screen or a backup as the setting holds it.

    A value that the key cannot take raises ValueError. The message does not quote the value, which may be a secret.
    """
    if key not in SETTINGS:
        raise ValueError(f"there is no key {key}")
    if key in BUILT_IN and isinstance(value, str):
        # A deck, back or table may be the owner's own picture, which can be removed. The screen then shows another.
        return value
    kind = SETTINGS[key].kind
    if kind is values.TIME_OF_DAY and isinstance(value, int):
        value = values.as_time(value)
    if isinstance(value, Password):
        value = value.text
    try:
        return kind.read("none" if value is None else str(value))
    except (ValueError, FileRefused):
        raise ValueError(f"{key} must be {kind.allowed.say(untranslated)}") from None


def values_of(config: Config) -> dict[str, Any]:
    """Return every setting by its dotted key."""
    flat = {key: value for key, value in config._asdict().items() if key not in SECTIONS}
    for name in SECTIONS:
        flat |= {f"{name}.{key}": value for key, value in getattr(config, name)._asdict().items()}
    return flat


def config_of(flat: Mapping[str, Any]) -> Config:
    """Build the nested settings from their dotted keys. It is the reverse of `values_of`."""
    sections = {name: kind(*(flat[f"{name}.{key}"] for key in kind._fields)) for name, kind in SECTIONS.items()}
    fields: dict[str, Any] = {**flat, **sections}
    return Config(*(fields[name] for name in Config._fields))
