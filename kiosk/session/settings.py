"""What the owner has set on the screen. It lies over config.yaml, and lapses when the file's key changes."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from kiosk.config import Config, config_of, values_of
from kiosk.config.keys import CHANGEABLE, QUIET_HOURS, checked
from kiosk.config.model import Password
from kiosk.config.wifi import missing_key
from kiosk.session.saved_pin import PIN, SavedPin
from kiosk.storage import Store
from kiosk.storage.wifi_file import WifiFile

_RELEASED_NAMES = {"display.brightness": "choice.brightness"}


class Settings:
    """Keys are dotted, and values are those of `Config`. Screens change them through `stage.configure`."""

    config: Config  # In force. It is a new object after every change.

    def __init__(self, config: Config, store: Store) -> None:
        self.in_file = values_of(config)
        self.pin = SavedPin(config.owner.pin, store)
        self.wifi_file = WifiFile(store.folder)
        self._store = store
        self._on_trial: dict[str, Any] = {}
        self.reload()

    def __getitem__(self, key: str) -> Any:
        """As it was set, even where it waits for another key: Wi-Fi for its country, say."""
        return self._on_trial.get(key, self.changed.get(key, self.in_file[key]))

    def reload(self) -> None:
        self.changed = saved_values(self.in_file, self._store.preferences, self.wifi_file.settings)
        # What has lapsed must not come back with the file's old value.
        self._save(dict.fromkeys(CHANGEABLE - self.changed.keys() - {PIN}))
        self.config = laid_over(self.in_file, self.changed | self._on_trial)

    def change(self, values: Mapping[str, Any]) -> None:
        """Raises ValueError, with nothing changed, for a key that is not `CHANGEABLE` or a value that it cannot take.

        The file's own value ends the change. A PIN of None leaves the PIN as it is.
        """
        values = {key: checked(key, value) for key, value in values.items()}
        if pin := values.pop(PIN, None):
            self.pin.choose(pin)
        self._save({key: self._record(key, value) for key, value in values.items()})
        self.reload()

    def try_out(self, values: Mapping[str, Any]) -> None:
        """Put them in force without saving them, in place of whatever was being tried."""
        self._on_trial = {key: checked(key, value) for key, value in values.items()}
        self.reload()

    def _record(self, key: str, value: Any) -> dict[str, Any] | None:
        in_file = self.in_file[key]
        return None if value == in_file else {"value": _as_json(value), "instead_of": _as_json(in_file)}

    def _save(self, records: Mapping[str, Any]) -> None:
        self.wifi_file.remember({key: record for key, record in records.items() if _is_wifi(key)})
        for key, record in records.items():
            if not _is_wifi(key):
                self._store.remember(_preference(key), record)


def saved_values(in_file: Mapping[str, Any], preferences: Mapping[str, Any], wifi: Mapping[str, Any]) -> dict[str, Any]:
    """Those that make sense, and have not lapsed."""
    values = {}
    for key in filter(CHANGEABLE.__contains__, in_file):
        match wifi.get(key) if _is_wifi(key) else preferences.get(_preference(key)):
            case {"value": value, "instead_of": instead_of} if instead_of == _as_json(in_file[key]) and key != PIN:
                with suppress(ValueError):
                    values[key] = checked(key, value)
    return values


def laid_over(in_file: Mapping[str, Any], changed: Mapping[str, Any]) -> Config:
    values = {**in_file, **changed}
    if any(values[key] is None for key in QUIET_HOURS):
        values |= dict.fromkeys(QUIET_HOURS)
    if missing_key(values):
        values["wifi.mode"] = "off"
    return config_of(values)


def _is_wifi(key: str) -> bool:
    return key.startswith("wifi.")


def _preference(key: str) -> str:
    return _RELEASED_NAMES.get(key, f"setting.{key}")


def _as_json(value: Any) -> Any:
    return value.text if isinstance(value, Password) else value
