"""Every key, and the kind of value that it takes."""

from kiosk.config import region, values, wifi
from kiosk.config.looks import BUILT_IN, look
from kiosk.config.model import Idle
from kiosk.config.values import Kind, choice, percent

_PACES = {"медленно": "slow", "обычно": "normal", "нормально": "normal", "быстро": "fast", "мгновенно": "instant"}
_WIFI_MODES = dict.fromkeys(("false", "no", "none", "disabled", "нет", "выкл"), "off") | {"точка доступа": "hotspot"}

KEYS: dict[str, Kind] = {
    "language": values.LANGUAGE,
    "pace": choice("slow", "normal", "fast", "instant", also=_PACES),
    **{key: look(key) for key in BUILT_IN},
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
