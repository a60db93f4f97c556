"""Every key: the kind of value that it takes, and how the owner's Settings show it.

A new key is an entry here, a field in `model`, and its default in config.yaml.
"""

from typing import NamedTuple

from kiosk.config import cafe, forms, region, values, wifi
from kiosk.config.forms import Form
from kiosk.config.looks import BUILT_IN, look
from kiosk.config.mistakes import N_, Refused
from kiosk.config.model import Password
from kiosk.config.values import Kind, choice, percent


class Key(NamedTuple):
    kind: Kind
    group: str = ""  # Its page of the Settings.
    form: Form | None = None  # Without one it is not shown there.
    title: str = ""
    hint: str = ""  # One line.


def _switch(group: str, title: str, hint: str) -> Key:
    return Key(values.SWITCH, group, forms.SWITCH, title, hint)


def _percent(group: str, title: str, hint: str, least: int = 0, off_is_zero: bool = True) -> Key:
    return Key(percent(least, off_is_zero), group, forms.percent(least), title, hint)


def _idle(title: str, hint: str) -> Key:
    return Key(values.DURATION, "idle", forms.DURATION, title, hint)


def _quiet(title: str, hint: str) -> Key:
    return Key(values.TIME_OF_DAY, "sound", forms.TIME_OF_DAY, title, hint)


_PACES = {"медленно": "slow", "обычно": "normal", "нормально": "normal", "быстро": "fast", "мгновенно": "instant"}
_WIFI_MODES = dict.fromkeys(("false", "no", "none", "disabled", "нет", "выкл"), "off") | {"точка доступа": "hotspot"}

DESCRIPTIONS: dict[str, Key] = {
    "language": Key(
        values.LANGUAGE,
        "cafe",
        forms.named({"en": "English", "ru": "Русский"}),
        N_("Language"),
        N_("New guests start in it"),
    ),
    "pace": Key(
        choice("slow", "normal", "fast", "instant", also=_PACES),
        "game",
        forms.named({"slow": N_("Slow"), "normal": N_("Normal"), "fast": N_("Fast")}, {"instant": N_("Instant")}),
        N_("Pace"),
        N_("How fast the cards and computer players move"),
    ),
    "reactions": _switch("game", N_("Talking animals"), N_("Computer players make a remark now and then")),
    "deck": Key(look("deck"), "look", forms.LOOK, N_("Deck"), N_("The faces of the cards")),
    "back": Key(look("back"), "look", forms.LOOK, N_("Card back"), N_("Their other side")),
    "table": Key(look("table"), "look", forms.LOOK, N_("Table"), N_("What they lie on")),
    "cafe.name": Key(
        cafe.NAME, "cafe", forms.text(cafe.LONGEST_NAME), N_("The café's name"), N_("Guests see it on the first screen")
    ),
    "rules.short": _switch("game", N_("Short game"), N_("10 deals instead of 16")),
    "rules.paid_pass": _switch("game", N_("Paid pass"), N_("A made bid of 0 scores 5")),
    "rules.hook": _switch("game", N_("Hook"), N_("The bids may not add up to the number of tricks")),
    "rules.no_trump": _switch("game", N_("No trump"), N_("Three more deals, with no suit as trump")),
    "rules.misere": _switch("game", N_("Misère"), N_("Three more deals: no bids, and −10 a trick")),
    "rules.golden": _switch("game", N_("Golden"), N_("Three more deals: no bids, and +20 a trick")),
    "time_zone": Key(
        region.TIME_ZONE, "cafe", forms.ZONE, N_("Time zone"), N_("For quiet hours and the dates of games")
    ),
    "display.driver": Key(choice("auto", "kmsdrm", "framebuffer", "window", also={"авто": "auto"})),
    "display.rotation": Key(
        values.ROTATION,
        "screen",
        forms.named(
            {0: N_("Not turned"), 180: N_("Half a turn"), 90: N_("A quarter right"), 270: N_("A quarter left")}
        ),
        N_("Turn the picture"),
        N_("It turns back unless you confirm"),
    ),
    # Any darker, and the owner could not find the way back.
    "display.brightness": _percent("screen", N_("Brightness"), N_("While the box is in use"), least=5),
    "sound.volume": _percent("sound", N_("Volume"), N_("New guests start with it")),
    # "off" may as well mean no limit.
    "sound.max_volume": _percent("sound", N_("Loudest"), N_("Guests cannot turn it up past this"), off_is_zero=False),
    "sound.card": Key(values.SOUND_CARD),
    "sound.quiet_from": _quiet(N_("Quiet hours begin"), N_("From then on the box keeps its voice down")),
    "sound.quiet_until": _quiet(N_("Quiet hours end"), N_("The usual volume comes back")),
    "sound.quiet_volume": _percent("sound", N_("Loudest in quiet hours"), N_("At 0% the box is silent")),
    **{f"buttons.{name}": Key(values.GPIO) for name in ("left", "right", "ok", "back", "menu")},
    **{f"buttons.{name}": Key(values.OPTIONAL_GPIO) for name in ("seat1", "seat2", "seat3", "power")},
    "idle.ask": _idle(N_("Ask “Still playing?”"), N_("This long after the last touch")),
    "idle.put_aside": _idle(N_("Then put the game aside"), N_("Its players can find it again")),
    "idle.attract": _idle(N_("Then show the game off"), N_("Computer players play for passers-by")),
    "idle.dim": _idle(N_("Then dim the screen"), N_("The show goes on")),
    "idle.dark": _idle(N_("Then go dark"), N_("A touch wakes the box")),
    "owner.pin": Key(
        values.PIN_CODE, "guests", forms.PIN, N_("The owner's PIN"), N_("It keeps guests out of this menu")
    ),
    "owner.guests_may_quit": _switch("guests", N_("Guests may quit"), N_("Their menu can end the program")),
    "owner.guests_may_shut_down": _switch(
        "guests", N_("Guests may shut down"), N_("Their menu can switch the box off")
    ),
    "owner.guests_may_erase": _switch(
        "guests", N_("Guests may erase"), N_("Discard others' games, and start a new season")
    ),
    "phones.enabled": _switch("phones", N_("Cards on phones"), N_("Guests may hold their hands on their own phones")),
    "phones.address": Key(values.ADDRESS, "phones"),
    "phones.port": Key(values.PORT, "phones"),
    "wifi.mode": Key(
        choice("off", "join", "hotspot", also=_WIFI_MODES),
        "phones",
        forms.named({"off": N_("Off"), "join": N_("The café's network"), "hotspot": N_("The box's own")}),
        N_("Wi-Fi"),
        N_("Only phones and the clock need it"),
    ),
    "wifi.name": Key(
        wifi.NAME,
        "phones",
        forms.NETWORK_NAME,
        N_("The network's name"),
        N_("Up to 32 Latin letters, or 16 Russian ones"),
    ),
    "wifi.password": Key(
        wifi.PASSWORD, "phones", forms.PASSWORD, N_("Password"), N_("8 to 63 Latin letters, digits and signs")
    ),
    "wifi.country": Key(
        region.COUNTRY, "phones", forms.text(2), N_("Country"), N_("Two Latin letters, such as GB or RU")
    ),
}
KEYS: dict[str, Kind] = {name: key.kind for name, key in DESCRIPTIONS.items()}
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
