"""The kinds of value that a key can take. Each reads the text as typed, or raises ValueError."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from ipaddress import IPv6Address
from typing import Final, NamedTuple

from kiosk.config.mistakes import Phrase
from kiosk.i18n import N_

_YES = ("true", "yes", "y", "on", "1", "enabled", "enable", "да", "вкл", "истина")
_NO = ("false", "no", "n", "off", "0", "disabled", "disable", "нет", "выкл", "ложь")
_NOTHING = ("none", "null", "~", "-", "off", "no", "false", "never", "disabled", "нет", "выкл", "никогда")
_SECONDS_IN = {
    **dict.fromkeys(("", "s", "sec", "secs", "second", "seconds", "с", "сек", "секунд", "секунды", "секунда"), 1),
    **dict.fromkeys(("m", "min", "mins", "minute", "minutes", "м", "мин", "минут", "минуты", "минута"), 60),
    **dict.fromkeys(("h", "hr", "hrs", "hour", "hours", "ч", "час", "часа", "часов"), 3600),
}
_DAY = 24 * 3600
LONGEST_CAFE_NAME = 40


class Password:
    """A Wi-Fi password. It is not a `str`, so that printing or serialising the settings cannot give it away."""

    def __init__(self, text: str) -> None:
        self.text: Final = text

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Password) and other.text == self.text

    def __hash__(self) -> int:
        return hash(self.text)


class Kind(NamedTuple):
    """One kind of value: how it is read, and what a message says that it may be."""

    read: Callable[[str], object]
    allowed: Phrase
    words: tuple[str, ...] = ()  # What a message may suggest in place of a misspelt value.


def choice(*words: str, also: Mapping[str, str] | None = None) -> Kind:
    """Return the kind that is one of these words. `also` gives other words that mean one of them."""
    meanings = {word: word for word in words} | dict(also or {})
    return Kind(lambda text: _looked_up(meanings, text), one_of(words), words)


def one_of(words: tuple[str, ...]) -> Phrase:
    return Phrase(N_("one of: {what}"), ", ".join(words))


def _looked_up(meanings: Mapping[str, object], text: str) -> object:
    if text.casefold() not in meanings:
        raise ValueError(text)
    return meanings[text.casefold()]


def _language(text: str) -> object:
    english = dict.fromkeys(("en", "eng", "english", "английский", "англ"), "en")
    russian = dict.fromkeys(("ru", "rus", "russian", "русский", "рус", "ру"), "ru")
    return _looked_up(english | russian, text.replace("_", "-").partition("-")[0])


def _switch(text: str) -> object:
    return _looked_up(dict.fromkeys(_YES, True) | dict.fromkeys(_NO, False), text)


def _whole(text: str, allowed: range, units: tuple[str, ...] = ()) -> int:
    """Read a whole number, always as decimal: YAML 1.1 would read 012 as ten."""
    text = text.casefold()
    for unit in units:
        text = text.removeprefix(unit).removesuffix(unit).strip()
    digits, _, fraction = text.removeprefix("+").replace(",", ".").partition(".")
    if not digits.isdecimal() or len(digits) > 9 or fraction not in ("", "0", "00") or int(digits) not in allowed:
        raise ValueError(text)
    return int(digits)


def percent(least: int, off_is_zero: bool = True) -> Kind:
    """Return the kind that is a percentage from `least` up. "mute" means 0, and "off" may too."""

    def read(text: str) -> int:
        silent = text.casefold() in ("mute", "muted", "silent", *(_NO if off_is_zero else ()))
        if text.replace(",", ".") in ("1.0", "1.00"):  # Full volume to some, and next to silence to others.
            raise ValueError(text)
        return _whole("0" if silent else text, range(least, 101), ("%", "percent", "процентов"))

    return Kind(read, Phrase(N_("a whole number from {what} to 100"), least))


def _rotation(text: str) -> int:
    upright = text.casefold() in (*_NO, "none")
    return _whole("0" if upright else text, range(0, 360, 90), ("°", "º", "degrees", "deg", "градусов"))


def _gpio(text: str) -> int:
    return _whole(text, range(2, 28), ("bcm", "gpio", "_"))


def _duration(text: str) -> float | None:
    """Read seconds, or None for 0 and "never". Empty text is refused: as "never" it would leave the screen lit."""
    text = text.casefold().replace(",", ".")
    if text in _NOTHING:
        return None
    amount = r"(\d{1,6}(?:\.\d\d?)?) *([^\W\d]*)\.?"
    found = re.fullmatch(rf"\+?{amount}(?:(?<!\d) *(?<![\d.]){amount})?", text)
    if not found:
        raise ValueError(text)
    parts = [(found[group], found[group + 1]) for group in (1, 3) if found[group]]
    if any(unit not in _SECONDS_IN or (not unit and len(parts) > 1) for _, unit in parts):
        raise ValueError(text)
    seconds = sum(float(number) * _SECONDS_IN[unit] for number, unit in parts)
    if seconds > _DAY:
        raise ValueError(text)
    if seconds == 0:
        return None
    return int(seconds) if seconds == int(seconds) else seconds


def _time_of_day(text: str) -> int:
    """Read a time of day, as minutes after midnight."""
    text = {"midnight": "0:00", "полночь": "0:00", "noon": "12:00", "полдень": "12:00"}.get(text.casefold(), text)
    found = re.fullmatch(r"(\d\d?)(?: ?[-:.,h] ?([0-5]\d)(?::00)?)? *(?:([ap])\.?m\.?|h|ч)?", text.casefold())
    if not found:
        raise ValueError(text)
    hour = int(found[1])
    minute = int(found[2] or 0)
    am_or_pm = found[3]
    if hour * 60 + minute > 24 * 60 or (am_or_pm and not 1 <= hour <= 12):
        raise ValueError(text)
    if am_or_pm:
        hour = hour % 12 + (12 if am_or_pm == "p" else 0)
    return hour % 24 * 60 + minute


def as_time(minutes: int) -> str:
    return f"{minutes // 60:02}:{minutes % 60:02}"


def _pin_code(text: str) -> str:
    """Read a PIN of 4 to 8 digits. The shipped `none` may have been left standing beside it."""
    digits = text.casefold().replace("none", "").replace(" ", "").replace("-", "")
    if not (digits.isascii() and digits.isdecimal() and 4 <= len(digits) <= 8):
        raise ValueError(text)
    return digits


def _cafe_name(text: str) -> str | None:
    name = unicodedata.normalize("NFC", " ".join(text.split()))
    if name.casefold() in ("", "none", "null", "~", "нет"):
        return None
    if len(name) > LONGEST_CAFE_NAME or not name.replace("\u200d", "").isprintable():  # U+200D joins emoji.
        raise ValueError(text)
    return name


def _sound_card(text: str) -> str:
    if not text or not text.isprintable() or text[0] in "[{":
        raise ValueError(text)
    return "auto" if text.casefold() in ("auto", "авто") else text


def _address(text: str) -> str:
    if text.casefold() == "localhost":
        return "127.0.0.1"
    if ":" in text:
        return str(IPv6Address(text))
    parts = [_whole(part.strip(), range(256)) for part in text.replace(",", ".").split(".")]
    if len(parts) != 4:
        raise ValueError(text)
    return ".".join(map(str, parts))


def _or_nothing(read: Callable[[str], object]) -> Callable[[str], object]:
    """Return a reader like this one, which gives None for empty text and for words such as "none"."""
    return lambda text: None if not text or text.casefold() in _NOTHING else read(text)


LANGUAGE = Kind(_language, one_of(("en", "ru")), ("en", "ru"))
SWITCH = Kind(_switch, one_of(("true", "false")), ("true", "false"))
ROTATION = Kind(_rotation, one_of(("0", "90", "180", "270")))
GPIO = Kind(_gpio, Phrase(N_("a BCM pin number from 2 to 27")))
OPTIONAL_GPIO = Kind(_or_nothing(_gpio), Phrase(N_("a BCM pin number from 2 to 27, or none")))
DURATION = Kind(_duration, Phrase(N_("a time up to 24 h, such as 90 s or 2 min, or never")))
TIME_OF_DAY = Kind(_or_nothing(_time_of_day), Phrase(N_("a time of day such as 22:30, or none")))
PIN_CODE = Kind(_or_nothing(_pin_code), Phrase(N_("4 to 8 digits, or none")))
CAFE_NAME = Kind(_cafe_name, Phrase(N_("a name of up to {what} characters, or none"), LONGEST_CAFE_NAME))
SOUND_CARD = Kind(_sound_card, Phrase(N_("auto, or a card's name from /proc/asound/cards")))
ADDRESS = Kind(_address, Phrase(N_("an IP address, such as 0.0.0.0")))
PORT = Kind(lambda text: _whole(text, range(1, 65536)), Phrase(N_("a whole number from 1 to 65535")))
