"""What the owner has set on the screen, for the commands that look at the settings. It changes nothing."""

from pathlib import Path
from typing import NamedTuple

from kiosk.config import Config, Loaded, values_of
from kiosk.session.saved_pin import PIN, has_a_pin, was_chosen_on_the_screen
from kiosk.session.settings import laid_over, saved_values
from kiosk.storage.disk.health import StorageError
from kiosk.storage.disk.system import Disk
from kiosk.storage.journal.contents import read_contents
from kiosk.storage.wifi_file import WifiFile


class Overridden(NamedTuple):
    """The file's settings with the screen's laid over them."""

    config: Config  # In force.
    remark: str  # Names the keys, and never their values. Empty if there are none.
    has_a_pin: bool


def overridden(loaded: Loaded, folder: Path) -> Overridden:
    try:
        preferences = read_contents(Disk(), folder, salvage=True).ledger.preferences
    except (OSError, StorageError):  # What is wrong with the folder is for the storage's own check to say.
        preferences = {}
    in_file = values_of(loaded.config)
    changed = saved_values(in_file, loaded.unset, preferences, WifiFile(folder).settings)
    keys = [*changed, PIN] if was_chosen_on_the_screen(preferences, in_file[PIN]) else list(changed)
    remark = f"Set on the screen, in place of the file's: {', '.join(keys)}." if keys else ""
    return Overridden(laid_over(in_file, changed), remark, has_a_pin(preferences, in_file[PIN]))
