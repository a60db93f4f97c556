"""The owner's settings in force: config.yaml, with what was set on the screen or restored from a backup on top.

A value that was set on the screen holds until the file gives its key another valid value.
"""

from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path
from random import SystemRandom
from typing import Any, NamedTuple

from kiosk.config import Config, Loaded, config_of, defaults, values_of
from kiosk.config.keys import BUTTONS, QUIET_HOURS, SETTINGS, WIRING, checked
from kiosk.config.values import Password
from kiosk.config.wifi import invented_password, missing_key
from kiosk.session.pin import PIN, SavedPin, has_a_pin, was_chosen_on_the_screen
from kiosk.storage import Store
from kiosk.storage.disk.files import Disk
from kiosk.storage.disk.health import StorageError
from kiosk.storage.journal.contents import read_contents
from kiosk.storage.transfer.backup_file import RESTORED_SETTINGS
from kiosk.storage.wifi_file import WifiFile

_RELEASED_NAMES = {"display.brightness": "choice.brightness"}  # Where released versions have stored it.
_SECRETS = (PIN, "wifi.password")
_LAST_READ = "file.settings"  # The last valid values that the file had, where they are not the defaults.
_LONGEST_SHOWN_VALUE = 20  # Characters of a value from a backup.


class Settings:
    """These are the settings in force, by dotted key. Screens change them through `host.configure`.

    The `config` passed in is the file's, and `unset` names the keys for which the file has no valid value.
    """

    config: Config  # In force. It is a new object after every change.
    changed: dict[str, Any]  # What the screen has set, where that is not what the file gives.

    def __init__(self, config: Config, store: Store, unset: Collection[str]) -> None:
        self.wifi_file = WifiFile(store.folder)
        self._store = store
        self._on_trial: dict[str, Any] = {}
        self.use_file(config, unset)
        self._wiring_at_start = wiring_of(self.config)

    def use_file(self, config: Config, unset: Collection[str]) -> None:
        """Take these as the file's settings. After the start, only erasing the box changes them."""
        self.in_file = values_of(config)
        self.pin = SavedPin(config.owner.pin, self._store)
        self._unset = unset
        self.reload()

    @property
    def wiring_awaits_a_start(self) -> bool:
        return wiring_of(self.config) != self._wiring_at_start

    @property
    def awaits_wifi_password(self) -> bool:
        """Whether a restore has brought a network's name, and the owner has yet to give its password, or none."""
        record = self.wifi_file.settings.get("wifi.password")
        is_restored = "wifi.mode" in self.changed or "wifi.name" in self.changed  # False if the file replaced it.
        return self.config.wifi.mode == "join" and is_restored and isinstance(record, dict) and "awaited" in record

    @property
    def for_the_hardware(self) -> Config:
        """This is `config` with Wi-Fi off while it awaits a password: anybody can open a network of the same name."""
        if self.awaits_wifi_password:
            return self.config._replace(wifi=self.config.wifi._replace(mode="off"))
        return self.config

    def __getitem__(self, key: str) -> Any:
        """Return a value as it was set, even if it waits for another key, as Wi-Fi does for its country."""
        return self._on_trial.get(key, self.changed.get(key, self.in_file[key]))

    def reload(self) -> None:
        """Work out `changed` and `config` again, from the file's values and the saved ones."""
        saved = saved_values(self.in_file, self._unset, self._store.preferences, self.wifi_file.settings)
        # Erase the values that the file has replaced, or they would return if the file went back to its old value.
        self._save(dict.fromkeys(SETTINGS.keys() - saved.keys() - {PIN}))
        if self._store.health.saving:  # A card that cannot be read just now may hold a newer PIN than the file's.
            self._note_the_file()
        self.changed = {key: value for key, value in saved.items() if value != self.in_file[key]}
        self.config = laid_over(self.in_file, self.changed | self._on_trial)

    def change(self, values: Mapping[str, Any]) -> None:
        """Set and save these values. An unknown key or a bad value raises ValueError, and nothing changes.

        Setting the file's own value removes the saved one. A PIN of None leaves the PIN as it is.
        """
        values = {key: checked(key, value) for key, value in values.items()}
        if pin := values.pop(PIN, None):
            self.pin.choose(pin)
        self._save({key: self._record(key, value) for key, value in values.items()})
        self.reload()

    def adopt(self, values: Mapping[str, Any]) -> None:
        """Set what `portable` gave on some box. Keys and values that this one cannot take are left out."""
        usable = {}
        for key, value in values.items():
            with suppress(ValueError):
                usable[key] = checked(key, value)
        self.change({key: value for key, value in usable.items() if key not in _SECRETS})

    def await_wifi_password(self) -> None:
        """Forget the Wi-Fi password, without saying that the network is open."""
        record = {"value": None, "instead_of": self.last_read("wifi.password"), "awaited": True}
        self._save({"wifi.password": record})
        self.reload()

    def try_out(self, values: Mapping[str, Any]) -> None:
        """Put these values in force without saving them, in place of those that were being tried."""
        self._on_trial = {key: checked(key, value) for key, value in values.items()}
        self.reload()

    def _record(self, key: str, value: Any) -> dict[str, Any] | None:
        """Return what to save for a value, if anything. It holds the file's value too, to detect a change there."""
        last_read = self.last_read(key)
        says_open = key == "wifi.password" and value is None  # This is saved, to tell it from a lost password.
        if value == self.in_file[key] and _as_json(value) == last_read and not says_open:
            return None
        return {"value": _as_json(value), "instead_of": last_read}

    def last_read(self, key: str) -> Any:
        """Return the file's value as JSON or, while it has no valid one, the last that it had."""
        if key in self._unset:
            match _saved_record(key, self._store.preferences, self.wifi_file.settings):
                case {"instead_of": last_read}:
                    return last_read
            match self._store.preferences.get(_LAST_READ):
                case dict(noted) if key in noted:
                    return noted[key]
        return _as_json(self.in_file[key])

    def _note_the_file(self) -> None:
        """Save the file's valid values, so that a line which is later spoilt and mended counts as no change."""
        if PIN not in self._unset:
            self.pin.follow_the_file()
        usual = values_of(defaults())
        read = {key: self.last_read(key) for key in sorted(SETTINGS) if key != PIN and not _is_wifi(key)}
        with suppress(ValueError):  # Pictures with very long names do not fit in a preference.
            self._store.preferences.remember(
                _LAST_READ, {key: value for key, value in read.items() if value != usual[key]} or None
            )

    def _save(self, records: Mapping[str, Any]) -> None:
        self.wifi_file.remember({key: record for key, record in records.items() if _is_wifi(key)})
        for key, record in records.items():
            if not _is_wifi(key):
                self._store.preferences.remember(_preference(key), record)


def portable(config: Config) -> dict[str, Any]:
    """Return every setting but the PIN and the Wi-Fi password, as JSON values by dotted key."""
    return {key: value for key, value in values_of(config).items() if key not in _SECRETS}


def wiring_of(config: Config) -> dict[str, Any]:
    return {key: value for key, value in values_of(config).items() if key in WIRING}


def saved_values(
    in_file: Mapping[str, Any], unset: Collection[str], preferences: Mapping[str, Any], wifi: Mapping[str, Any]
) -> dict[str, Any]:
    """Return what was set on the screen, except invalid values and keys since changed in the file."""
    values: dict[str, Any] = {}
    for key in (key for key in in_file if key != PIN):
        match _saved_record(key, preferences, wifi):
            case {"value": value, "instead_of": instead_of} if key in unset or instead_of == _as_json(in_file[key]):
                with suppress(ValueError):
                    values[key] = checked(key, value)
    if "wifi.password" not in values and not _may_use_the_files_password(values.get("wifi.mode"), in_file, unset):
        values["wifi.mode"] = "off"
    return values


def _may_use_the_files_password(mode: object, in_file: Mapping[str, Any], unset: Collection[str]) -> bool:
    """Whether the file's Wi-Fi password is safe for the mode that was set on the screen."""
    if mode == "join":  # Without it, the box would join any open network of that name.
        return "wifi.password" not in unset
    if mode == "hotspot":  # Guests would be shown the café's password.
        return bool(in_file["wifi.mode"] != "join")
    return True


def _saved_record(key: str, preferences: Mapping[str, Any], wifi: Mapping[str, Any]) -> object:
    return wifi.get(key) if _is_wifi(key) else preferences.get(_preference(key))


def laid_over(in_file: Mapping[str, Any], changed: Mapping[str, Any]) -> Config:
    """Return the file's settings with the changes applied, leaving out whatever then cannot work together."""
    values = {**in_file, **changed}
    if any(values[key] is None for key in QUIET_HOURS):
        values |= dict.fromkeys(QUIET_HOURS)
    pins = [values[key] for key in BUTTONS if values[key] is not None]
    if len(set(pins)) < len(pins):  # Two buttons share a pin, which the file's own never do.
        values |= {key: in_file[key] for key in BUTTONS}
    if missing_key(values):
        values["wifi.mode"] = "off"
    return config_of(values)


def _is_wifi(key: str) -> bool:
    return key.startswith("wifi.")


def _preference(key: str) -> str:
    return _RELEASED_NAMES.get(key, f"setting.{key}")


def _as_json(value: Any) -> Any:
    return value.text if isinstance(value, Password) else value


def put_in_force(settings: Settings, store: Store) -> None:
    """Apply the settings that a restored backup has left waiting, as if the owner had set them on the screen."""
    waiting = store.preferences.get(RESTORED_SETTINGS)
    if not isinstance(waiting, dict):
        return
    kept = _prefixes_kept_by_a_restore(settings)
    values = {key: value for key, value in waiting.items() if not key.startswith(kept)}
    is_another_network = values.get("wifi.name", settings["wifi.name"]) != settings["wifi.name"]
    if values.get("wifi.mode") == "hotspot":
        settings.change({"wifi.password": invented_password(SystemRandom())})
    elif is_another_network or (values.get("wifi.mode") == "join" and settings["wifi.password"] is None):
        settings.await_wifi_password()
    settings.adopt(values)
    store.preferences.remember(RESTORED_SETTINGS, None)


def _prefixes_kept_by_a_restore(settings: Settings) -> tuple[str, ...]:
    """Return the prefixes of the keys that a restore leaves alone: this box's own Wi-Fi, rotation and wiring."""
    wifi = ("wifi.",) if settings.config.wifi.mode != "off" else ()
    usual = values_of(defaults())
    in_file = [key for key in ("display.rotation", *WIRING) if settings.last_read(key) != usual[key]]
    buttons = BUTTONS if any(key in BUTTONS for key in in_file) else ()  # Half of each box's pins would suit neither.
    return *wifi, *in_file, *buttons


def left_to_the_file(backed_up: Mapping[str, Any], config: Config) -> str:
    """List the backup's wiring settings that differ from this box's, for the owner to copy by hand."""
    differing = [key for key, value in wiring_of(config).items() if backed_up.get(key, value) != value]
    return ", ".join(f"{key}: {_printable(backed_up[key])}" for key in differing)


def _printable(value: object) -> str:
    return "none" if value is None else "".join(filter(str.isprintable, str(value)))[:_LONGEST_SHOWN_VALUE]


class Overridden(NamedTuple):
    """These are the file's settings with the screen's laid over them, as a command finds them on the disk."""

    config: Config  # In force.
    remark: str  # Names the keys, and never their values. Empty if there are none.
    has_a_pin: bool


def overridden(loaded: Loaded, folder: Path) -> Overridden:
    """Read the settings in force from a data folder, without changing it."""
    try:
        preferences = read_contents(Disk(), folder, salvage=True).state.preferences
    except (OSError, StorageError):  # What is wrong with the folder is for the storage's own check to say.
        preferences = {}
    in_file = values_of(loaded.config)
    changed = saved_values(in_file, loaded.unset, preferences, WifiFile(folder).settings)
    keys = [*changed, PIN] if was_chosen_on_the_screen(preferences, in_file[PIN]) else list(changed)
    remark = f"Set on the screen, in place of the file's: {', '.join(keys)}." if keys else ""
    return Overridden(laid_over(in_file, changed), remark, has_a_pin(preferences, in_file[PIN]))
