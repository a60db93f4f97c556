"""Puts the settings of a restored backup in force, and says which of them the owner has still to see to."""

from collections.abc import Mapping
from random import SystemRandom
from typing import Any

from kiosk.config import Config, defaults, values_of
from kiosk.config.keys import BUTTONS, WIRING
from kiosk.config.wifi import invented_password
from kiosk.session.settings import Settings, wiring_of
from kiosk.storage import Store
from kiosk.storage.transfer.belongings import RESTORED_SETTINGS


def put_in_force(settings: Settings, store: Store) -> None:
    """Set what a restore has left waiting, if anything, as if the owner had set it on the screen."""
    waiting = store.preferences.get(RESTORED_SETTINGS)
    if not isinstance(waiting, dict):
        return
    staying = _staying(settings)
    values = {key: value for key, value in waiting.items() if not key.startswith(staying)}
    if values.get("wifi.mode") == "hotspot":
        settings.change({"wifi.password": invented_password(SystemRandom())})
    elif values.get("wifi.name", settings["wifi.name"]) != settings["wifi.name"]:  # The password is another network's.
        settings.change({"wifi.password": None})
    settings.adopt(values)
    store.remember(RESTORED_SETTINGS, None)


def _staying(settings: Settings) -> tuple[str, ...]:
    """How the keys begin that this box has been given for the place where it stands."""
    wifi = ("wifi.",) if settings.config.wifi.mode != "off" else ()
    usual = values_of(defaults())
    in_file = [key for key in ("display.rotation", *WIRING) if settings.last_read(key) != usual[key]]
    buttons = BUTTONS if any(key in BUTTONS for key in in_file) else ()  # Half of each box's pins would suit neither.
    return *wifi, *in_file, *buttons


def lacks_wifi_password(config: Config) -> bool:
    return config.wifi.mode == "join" and config.wifi.password is None


def left_to_the_file(backed_up: Mapping[str, Any], config: Config) -> str:
    """Lists the backup's wiring, where this box has kept its own."""
    differing = [key for key, value in wiring_of(config).items() if backed_up.get(key, value) != value]
    return ", ".join(f"{key}: {_printable(backed_up[key])}" for key in differing)


def _printable(value: object) -> str:
    return "none" if value is None else "".join(filter(str.isprintable, str(value)))[:20]
