"""Every key, and the kind of value that it takes."""

from kiosk.config import cafe, region, values, wifi
from kiosk.config.looks import BUILT_IN, look
from kiosk.config.mistakes import Refused
from kiosk.config.model import HouseRules, Idle, Password
from kiosk.config.values import Kind, choice, percent

_PACES = {"медленно": "slow", "обычно": "normal", "нормально": "normal", "быстро": "fast", "мгновенно": "instant"}
_WIFI_MODES = dict.fromkeys(("false", "no", "none", "disabled", "нет", "выкл"), "off") | {"точка доступа": "hotspot"}

KEYS: dict[str, Kind] = {
    "language": values.LANGUAGE,
    "pace": choice("slow", "normal", "fast", "instant", also=_PACES),
    **{key: look(key) for key in BUILT_IN},
    "cafe.name": cafe.NAME,
    **{f"rules.{name}": values.SWITCH for name in HouseRules._fields},
    "time_zone": region.TIME_ZONE,
    "display.driver": choice("auto", "kmsdrm", "framebuffer", "window", also={"авто": "auto"}),
    "display.rotation": values.ROTATION,
    "display.brightness": percent(5),  # Any darker, and the owner could not find the way back.
    "sound.volume": percent(0),
    "sound.max_volume": percent(0, off_is_zero=False),  # "off" may as well mean no limit.
    "sound.card": values.SOUND_CARD,
    "sound.quiet_from": values.TIME_OF_DAY,
    "sound.quiet_until": values.TIME_OF_DAY,
    "sound.quiet_volume": percent(0),
    **{f"buttons.{name}": values.GPIO for name in ("left", "right", "ok", "back", "menu")},
    **{f"buttons.{name}": values.OPTIONAL_GPIO for name in ("seat1", "seat2", "seat3", "power")},
    **{f"idle.{stage}": values.DURATION for stage in Idle._fields},
    "owner.pin": values.PIN_CODE,
    "owner.guests_may_quit": values.SWITCH,
    "owner.guests_may_shut_down": values.SWITCH,
    "owner.guests_may_erase": values.SWITCH,
    "phones.enabled": values.SWITCH,
    "phones.address": values.ADDRESS,
    "phones.port": values.PORT,
    "wifi.mode": choice("off", "join", "hotspot", also=_WIFI_MODES),
    "wifi.name": wifi.NAME,
    "wifi.password": wifi.PASSWORD,
    "wifi.country": region.COUNTRY,
}
QUIET_HOURS = ("sound.quiet_from", "sound.quiet_until")
# The others name hardware that is opened before anything saved is read, so only the file can set them.
CHANGEABLE = frozenset(key for key in KEYS if not key.startswith(("display.driver", "sound.card", "buttons.")))


def checked(key: str, value: object) -> object:
    """For a value that did not come from the file. Raises ValueError, which does not quote it."""
    if key not in CHANGEABLE:
        raise ValueError(f"{key} cannot be set on the screen")
    if key in BUILT_IN and isinstance(value, str):
        return value  # The owner's pictures come and go, and the screen has a stand-in for one that has gone.
    if KEYS[key] is values.TIME_OF_DAY and isinstance(value, int):
        value = values.as_time(value)
    try:
        return KEYS[key].read(value.text if isinstance(value, Password) else "none" if value is None else str(value))
    except (ValueError, Refused):
        raise ValueError(f"{key} must be {KEYS[key].allowed.say(str)}") from None
