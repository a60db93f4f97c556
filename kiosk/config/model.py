"""Every setting, nested like the file: its type, how it is read, and how the owner's Settings show it.

A new setting is one field here. Its default stands in config.yaml alone.
"""

from collections.abc import Callable, Mapping
from typing import Annotated, Any, Literal, NamedTuple

from kiosk.config import region, values, wifi
from kiosk.config.looks import look
from kiosk.config.mistakes import Phrase
from kiosk.config.values import Kind, Password, as_time, choice
from kiosk.config.wifi import readable
from kiosk.i18n import N_

_NOT_SET = Phrase(N_("Not set"))


def _as_it_is(value: object) -> Phrase:
    return _NOT_SET if value is None else Phrase("{what}", value)


class Form(NamedTuple):
    """How the owner's Settings show a value, and what they offer in its place."""

    style: Literal["switch", "steps", "choice", "text", "look", "zone", "pin"]
    offers: tuple[Any, ...] = ()
    label: Callable[[Any], Phrase] = _as_it_is  # Also for a value from the file that is not on offer.
    longest: int = 0  # The most characters that a text may have.


def named(labels: Mapping[Any, str], unoffered: Mapping[Any, str] | None = None) -> Form:
    """Return a choice among values that have labels. The `unoffered` ones can only come from the file."""
    every = {**labels, **(unoffered or {})}
    return Form("choice", tuple(labels), lambda value: Phrase(every[value]))


def _steps(least: int) -> Form:
    return Form("steps", (least, *range(10, 101, 10)), lambda value: Phrase("{what}%", value))


def text(longest: int) -> Form:
    return Form("text", longest=longest)


def _duration(seconds: float | None) -> Phrase:
    if seconds is None:
        return Phrase(N_("Never"))
    if seconds % 3600 == 0:
        return Phrase(N_("{what} h"), int(seconds // 3600))
    return Phrase(N_("{what} s"), seconds) if seconds % 60 else Phrase(N_("{what} min"), int(seconds // 60))


def _time_of_day(minutes: int | None) -> Phrase:
    return Phrase(N_("No quiet hours")) if minutes is None else _as_it_is(as_time(minutes))


SWITCH = Form("switch")
LOOK = Form("look")
PIN = Form("pin")
ZONE = Form("zone", label=lambda zone: Phrase(zone.rpartition("/")[2].replace("_", " ")) if zone else _NOT_SET)
DURATION = Form("choice", (30, *(60 * minutes for minutes in (1, 2, 3, 5, 10, 15, 30, 60, 120, 240)), None), _duration)
TIME_OF_DAY = Form("choice", (*range(0, 24 * 60, 30), None), _time_of_day)
NETWORK_NAME = Form("text", label=lambda name: _as_it_is(readable(name)), longest=32)
PASSWORD = Form("text", label=lambda password: Phrase("••••••••") if password else _NOT_SET, longest=64)


class Setting(NamedTuple):
    """A setting's description: how its value is read, and where and how the owner's Settings show it."""

    kind: Kind
    group: str = ""  # Its page of the Settings.
    form: Form | None = None  # Without one it is not shown there.
    title: str = ""
    hint: str = ""  # One line.


def _switch(group: str, title: str, hint: str) -> Setting:
    return Setting(values.SWITCH, group, SWITCH, title, hint)


def _percent(group: str, title: str, hint: str, least: int = 0, off_is_zero: bool = True) -> Setting:
    return Setting(values.percent(least, off_is_zero), group, _steps(least), title, hint)


def _idle(title: str, hint: str) -> Setting:
    return Setting(values.DURATION, "idle", DURATION, title, hint)


def _quiet(title: str, hint: str) -> Setting:
    return Setting(values.TIME_OF_DAY, "sound", TIME_OF_DAY, title, hint)


_PACES = {"медленно": "slow", "обычно": "normal", "нормально": "normal", "быстро": "fast", "мгновенно": "instant"}
_WIFI_MODES = dict.fromkeys(("false", "no", "none", "disabled", "нет", "выкл"), "off") | {"точка доступа": "hotspot"}


class CafeSettings(NamedTuple):
    """The place where the box stands."""

    name: Annotated[
        str | None,
        Setting(
            values.CAFE_NAME,
            "cafe",
            text(values.LONGEST_CAFE_NAME),
            N_("The café's name"),
            N_("Guests see it on the first screen"),
        ),
    ]


class RuleSettings(NamedTuple):
    """What a new game starts with. Each is named as in `kiosk.game.Rules`."""

    short: Annotated[bool, _switch("game", N_("Short game"), N_("10 deals instead of 16"))]
    paid_pass: Annotated[bool, _switch("game", N_("Paid pass"), N_("A made bid of 0 scores 5"))]
    hook: Annotated[bool, _switch("game", N_("Hook"), N_("The bids may not add up to the number of tricks"))]
    no_trump: Annotated[bool, _switch("game", N_("No trump"), N_("Three more deals, with no suit as trump"))]
    misere: Annotated[bool, _switch("game", N_("Misère"), N_("Three more deals: no bids, and −10 a trick"))]
    golden: Annotated[bool, _switch("game", N_("Golden"), N_("Three more deals: no bids, and +20 a trick"))]


class DisplaySettings(NamedTuple):
    """The screen's settings: its driver, which way up it is, and how bright."""

    driver: Annotated[str, Setting(choice("auto", "kmsdrm", "framebuffer", "window", also={"авто": "auto"}))]
    rotation: Annotated[
        int,
        Setting(
            values.ROTATION,
            "screen",
            named({0: N_("Not turned"), 180: N_("Half a turn"), 90: N_("A quarter right"), 270: N_("A quarter left")}),
            N_("Turn the picture"),
            N_("It turns back unless you confirm"),
        ),
    ]
    # Any darker, and the owner could not find the way back.
    brightness: Annotated[int, _percent("screen", N_("Brightness"), N_("While the box is in use"), least=5)]


class SoundSettings(NamedTuple):
    """The sound's settings. Volumes are in per cent; quiet hours are minutes after midnight, both set or neither."""

    volume: Annotated[int, _percent("sound", N_("Volume"), N_("New guests start with it"))]
    # Here "off" may as well mean no limit.
    max_volume: Annotated[
        int, _percent("sound", N_("Loudest"), N_("Guests cannot turn it up past this"), off_is_zero=False)
    ]
    card: Annotated[str, Setting(values.SOUND_CARD)]
    quiet_from: Annotated[int | None, _quiet(N_("Quiet hours begin"), N_("From then on the box keeps its voice down"))]
    quiet_until: Annotated[int | None, _quiet(N_("Quiet hours end"), N_("The usual volume comes back"))]
    quiet_volume: Annotated[int, _percent("sound", N_("Loudest in quiet hours"), N_("At 0% the box is silent"))]


class ButtonSettings(NamedTuple):
    """The buttons' BCM pin numbers, all different."""

    left: Annotated[int, Setting(values.GPIO)]
    right: Annotated[int, Setting(values.GPIO)]
    ok: Annotated[int, Setting(values.GPIO)]
    back: Annotated[int, Setting(values.GPIO)]
    menu: Annotated[int, Setting(values.GPIO)]
    seat1: Annotated[int | None, Setting(values.OPTIONAL_GPIO)]
    seat2: Annotated[int | None, Setting(values.OPTIONAL_GPIO)]
    seat3: Annotated[int | None, Setting(values.OPTIONAL_GPIO)]
    seat4: Annotated[int | None, Setting(values.OPTIONAL_GPIO)]
    power: Annotated[int | None, Setting(values.OPTIONAL_GPIO)]


class IdleSettings(NamedTuple):
    """The seconds before each stage of an idle box, counted from the stage before. None means never."""

    ask: Annotated[float | None, _idle(N_("Ask “Still playing?”"), N_("This long after the last touch"))]
    put_aside: Annotated[float | None, _idle(N_("Then put the game aside"), N_("Its players can find it again"))]
    attract: Annotated[float | None, _idle(N_("Then show the game off"), N_("Computer players play for passers-by"))]
    dim: Annotated[float | None, _idle(N_("Then dim the screen"), N_("The show goes on"))]
    dark: Annotated[float | None, _idle(N_("Then go dark"), N_("A touch wakes the box"))]


class OwnerSettings(NamedTuple):
    """The owner's PIN, and what guests may do without it."""

    pin: Annotated[
        str | None,
        Setting(values.PIN_CODE, "guests", PIN, N_("The owner's PIN"), N_("It keeps guests out of this menu")),
    ]
    guests_may_quit: Annotated[bool, _switch("guests", N_("Guests may quit"), N_("Their menu can end the program"))]
    guests_may_shut_down: Annotated[
        bool, _switch("guests", N_("Guests may shut down"), N_("Their menu can switch the box off"))
    ]
    guests_may_erase: Annotated[
        bool, _switch("guests", N_("Guests may erase"), N_("Discard games, correct sheets, and end a season"))
    ]


class PhoneSettings(NamedTuple):
    """The settings of the server for guests' phones."""

    enabled: Annotated[
        bool, _switch("phones", N_("Cards on phones"), N_("Guests may hold their hands on their own phones"))
    ]
    address: Annotated[str, Setting(values.ADDRESS, "phones")]
    port: Annotated[int, Setting(values.PORT, "phones")]


class WifiSettings(NamedTuple):
    """The card's Wi-Fi. It is off while anything here is wrong or missing. With no password, a network is open."""

    mode: Annotated[
        str,
        Setting(
            choice("off", "join", "hotspot", also=_WIFI_MODES),
            "phones",
            named({"off": N_("Off"), "join": N_("The café's network"), "hotspot": N_("The box's own")}),
            N_("Wi-Fi"),
            N_("Only phones and the clock need it"),
        ),
    ]
    name: Annotated[
        str,
        Setting(
            wifi.NAME,
            "phones",
            NETWORK_NAME,
            N_("The network's name"),
            N_("Up to 32 Latin letters, or 16 Russian ones"),
        ),
    ]
    password: Annotated[
        Password | None,
        Setting(wifi.PASSWORD, "phones", PASSWORD, N_("Password"), N_("8 to 63 Latin letters, digits and signs")),
    ]
    country: Annotated[
        str | None,
        Setting(region.COUNTRY, "phones", text(2), N_("Country"), N_("Two Latin letters, such as GB or RU")),
    ]


class Config(NamedTuple):
    """All the settings, in the order of the file."""

    language: Annotated[
        str,
        Setting(
            values.LANGUAGE,
            "cafe",
            named({"en": "English", "ru": "Русский"}),
            N_("Language"),
            N_("New guests start in it"),
        ),
    ]
    pace: Annotated[
        str,
        Setting(
            choice("slow", "normal", "fast", "instant", also=_PACES),
            "game",
            named({"slow": N_("Slow"), "normal": N_("Normal"), "fast": N_("Fast")}, {"instant": N_("Instant")}),
            N_("Pace"),
            N_("How fast the cards and computer players move"),
        ),
    ]
    reactions: Annotated[
        bool, _switch("game", N_("Talking animals"), N_("Computer players make a remark now and then"))
    ]
    deck: Annotated[str, Setting(look("deck"), "look", LOOK, N_("Deck"), N_("The faces of the cards"))]
    back: Annotated[str, Setting(look("back"), "look", LOOK, N_("Card back"), N_("Their other side"))]
    table: Annotated[str, Setting(look("table"), "look", LOOK, N_("Table"), N_("What they lie on"))]
    cafe: CafeSettings
    rules: RuleSettings
    time_zone: Annotated[
        str | None,
        Setting(region.TIME_ZONE, "cafe", ZONE, N_("Time zone"), N_("For quiet hours and the dates of games")),
    ]
    display: DisplaySettings
    sound: SoundSettings
    buttons: ButtonSettings
    idle: IdleSettings
    owner: OwnerSettings
    phones: PhoneSettings
    wifi: WifiSettings
