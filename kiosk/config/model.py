"""The settings, nested like the file. Their defaults stand in config.yaml alone."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple


class Display(NamedTuple):
    driver: str  # auto, kmsdrm, framebuffer or window.
    rotation: int
    brightness: int


class Sound(NamedTuple):
    volume: int
    max_volume: int
    card: str  # "auto", or an ALSA card's name as the owner typed it.
    quiet_from: int | None  # Minutes after midnight. Both are set, or neither.
    quiet_until: int | None
    quiet_volume: int


class Buttons(NamedTuple):
    """BCM pin numbers, all different."""

    left: int
    right: int
    ok: int
    back: int
    menu: int
    seat1: int | None
    seat2: int | None
    seat3: int | None
    power: int | None


class Idle(NamedTuple):
    """Seconds, each counted from the stage before. None: that stage never comes."""

    ask: float | None
    put_aside: float | None
    attract: float | None
    dim: float | None
    dark: float | None


class Owner(NamedTuple):
    pin: str | None
    guests_may_quit: bool
    guests_may_shut_down: bool
    guests_may_erase: bool


class Phones(NamedTuple):
    enabled: bool
    address: str
    port: int


@dataclass(frozen=True)
class Password:
    """Not a `str`, so that printing or serialising the settings cannot give it away."""

    text: str = field(repr=False)


class Wifi(NamedTuple):
    mode: str  # off, join or hotspot. It is off while anything about Wi-Fi is mistaken.
    name: str
    password: Password | None  # None is an open network. A hotspot always has one.
    country: str | None  # Set, unless the mode is off.


class Cafe(NamedTuple):
    name: str | None


class HouseRules(NamedTuple):
    """What a new game starts with. Each is named as in `kiosk.game.Rules`."""

    short: bool = False
    paid_pass: bool = False
    hook: bool = False
    no_trump: bool = False
    misere: bool = False
    golden: bool = False


class Config(NamedTuple):
    language: str
    pace: str  # slow, normal, fast or instant.
    deck: str
    back: str
    table: str
    display: Display
    sound: Sound
    buttons: Buttons
    idle: Idle
    owner: Owner
    phones: Phones
    # Programs written before these make a Config without them.
    wifi: Wifi = Wifi("off", "Up&Down", None, None)
    time_zone: str | None = None
    cafe: Cafe = Cafe(None)
    rules: HouseRules = HouseRules()
    reactions: bool = True


SECTIONS: dict[str, Any] = {
    "display": Display,
    "sound": Sound,
    "buttons": Buttons,
    "idle": Idle,
    "owner": Owner,
    "phones": Phones,
    "wifi": Wifi,
    "cafe": Cafe,
    "rules": HouseRules,
}


def values_of(config: Config) -> dict[str, Any]:
    """By dotted key."""
    values = {key: value for key, value in config._asdict().items() if key not in SECTIONS}
    for name in SECTIONS:
        values |= {f"{name}.{key}": value for key, value in getattr(config, name)._asdict().items()}
    return values


def config_of(values: Mapping[str, Any]) -> Config:
    sections = {name: kind(*(values[f"{name}.{key}"] for key in kind._fields)) for name, kind in SECTIONS.items()}
    fields: dict[str, Any] = {**values, **sections}
    return Config(*(fields[name] for name in Config._fields))
