"""Keeps what guests have chosen. A command-line flag overrides a saved choice, which overrides the settings."""

import time
from collections.abc import Collection, Mapping
from typing import Any

from kiosk.config import Config, SoundSettings
from kiosk.i18n import LANGUAGES
from kiosk.session.settings import Settings, put_in_force
from kiosk.storage import Store, clock_is_trusted

PACES = {"slow": 1.5, "normal": 1.0, "fast": 0.55, "instant": 0.0}  # These multiply the length of every pause.
_ALLOWED = {"language": LANGUAGES, "pace": PACES, "volume": range(101)}
# Each choice, and the key of the owner's setting that it overrides.
_SETTING_OF = {
    "language": "language",
    "pace": "pace",
    "reactions": "reactions",
    "deck": "deck",
    "back": "back",
    "table": "table",
    "volume": "sound.volume",
    "muted": "sound.volume",
}


class Choices:
    """These are the language, pace, looks and volume in force: the guests' choices, over the owner's `settings`."""

    language: str
    pace: str
    reactions: bool
    deck: str
    back: str
    table: str
    volume: int
    muted: bool

    def __init__(
        self, config: Config, store: Store, flags: Mapping[str, str] | None = None, unset: Collection[str] = ()
    ) -> None:
        self.settings = Settings(config, store, unset)
        self._store = store
        self._flags = dict(flags or {})
        self.reload()

    @property
    def brightness(self) -> int:
        """The screen's brightness, which only the owner sets."""
        return self.settings.config.display.brightness

    def reload(self) -> None:
        """Read the settings and the choices from the store again, as is needed after a restore."""
        self.settings.reload()
        put_in_force(self.settings, self._store)
        for key in _SETTING_OF:
            setattr(self, key, self._flags.get(key, self._saved(key)))

    def choose(self, key: str, value: str | int | bool) -> None:
        """Make a guest's choice. The owner's value is saved beside it, for the choice lapses when that changes."""
        self._store.preferences.remember(f"choice.{key}", {"value": value, "instead_of": self._default(key)})
        setattr(self, key, value)

    def configure(self, values: Mapping[str, Any]) -> None:
        """Change the owner's settings, as `Settings.change` does. No guest's choice hides the result."""
        self.settings.change(values)
        for key, setting in _SETTING_OF.items():
            if setting in values:
                self._store.preferences.remember(f"choice.{key}", None)
                setattr(self, key, self._default(key))

    def forget(self) -> None:
        """Give the next guests the owner's defaults."""
        for key in _SETTING_OF:
            self._store.preferences.remember(f"choice.{key}", None)
        self.reload()

    def _default(self, key: str) -> Any:
        return False if key == "muted" else self.settings[_SETTING_OF[key]]

    def _saved(self, key: str) -> Any:
        """Return a saved choice. One that is invalid, or older than the owner's present default, is dropped."""
        default = self._default(key)
        saved = self._store.preferences.get(f"choice.{key}")
        if not isinstance(saved, dict):
            return default
        value = saved.get("value")
        valid = type(value) is type(default) and value in _ALLOWED.get(key, (value,))
        if valid and saved.get("instead_of") == default:
            return value
        self._store.preferences.remember(f"choice.{key}", None)
        return default


def _in_quiet_hours(sound: SoundSettings, minute: int) -> bool:
    """Whether this minute, counted from midnight, is in the quiet hours. They may run across midnight."""
    start = sound.quiet_from
    end = sound.quiet_until
    if start is None or end is None:
        return False
    return start <= minute < end if start <= end else minute >= start or minute < end


def ceiling(sound: SoundSettings) -> int:
    """Return the highest volume that the owner allows at this time of day."""
    clock = time.localtime()
    quiet = _in_quiet_hours(sound, clock.tm_hour * 60 + clock.tm_min) and clock_is_trusted()
    return min(sound.max_volume, sound.quiet_volume) if quiet else sound.max_volume


def allowed_volume(sound: SoundSettings, choices: Choices) -> int:
    return 0 if choices.muted else min(choices.volume, ceiling(sound))


def turned_volume(sound: SoundSettings, choices: Choices, change: int) -> int:
    """Return the guests' volume once they turn it up or down. In silent hours it stays as it is, for later."""
    most = ceiling(sound)
    if most == 0:
        return choices.volume
    return max(0, min(most, min(choices.volume, most) + change))
