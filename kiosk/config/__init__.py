"""The owner's config.yaml, read as people really type it, and the folders that the program uses."""

from kiosk.config.keys import config_of, values_of
from kiosk.config.loading import Loaded, as_json, defaults, load
from kiosk.config.mistakes import ConfigMistake
from kiosk.config.model import Config, PhoneSettings, SoundSettings, WifiSettings
from kiosk.config.places import cache_folder, data_folder
from kiosk.config.region import use_time_zone
from kiosk.config.values import Password

__all__ = [
    "Config",
    "ConfigMistake",
    "Loaded",
    "Password",
    "PhoneSettings",
    "SoundSettings",
    "WifiSettings",
    "as_json",
    "cache_folder",
    "config_of",
    "data_folder",
    "defaults",
    "load",
    "use_time_zone",
    "values_of",
]
