"""What the owner has set on the screen, for the commands that look at the settings. It changes nothing."""

from pathlib import Path
from typing import NamedTuple

from kiosk.config import Config, values_of
from kiosk.session.saved_pin import PIN, chosen_pin
from kiosk.session.settings import laid_over, saved_values
from kiosk.storage.contents import read_contents
from kiosk.storage.disk import Disk
from kiosk.storage.health import StorageError
from kiosk.storage.wifi_file import WifiFile


class Overridden(NamedTuple):
    config: Config  # In force.
    remark: str  # Names the keys, and never their values. Empty if there are none.


def overridden(config: Config, folder: Path) -> Overridden:
    try:
        preferences = read_contents(Disk(), folder, salvage=True).ledger.preferences
    except (OSError, StorageError):  # What is wrong with the folder is for the storage's own check to say.
        preferences = {}
    in_file = values_of(config)
    changed = saved_values(in_file, preferences, WifiFile(folder).settings)
    keys = ", ".join([*changed, *[PIN] * bool(chosen_pin(preferences, config.owner.pin))])
    return Overridden(laid_over(in_file, changed), keys and f"Set on the screen, in place of the file's: {keys}.")
