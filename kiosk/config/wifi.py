"""A network's name and password, which mean exactly what was typed, and the lines that may hold a password.

Every other value is forgiven a final comma, a curly quote or a comment without a space. Here that would be
another password, so these lines are taken out before the rest is tidied.
"""

import re
from collections.abc import Collection, Mapping, Sequence
from random import Random
from typing import Literal, NamedTuple

from kiosk.config.mistakes import FileRefused, Phrase
from kiosk.config.values import Kind, Password
from kiosk.i18n import N_

_IN_HEX = re.compile(r"hex:((?:[0-9a-fA-F]{2})+)")
_EMOJI_JOINER = "\u200d"
STAND_IN = "…"  # YAML gets this in place of a name or a password, and a message may quote it.
_OWN_LINE = re.compile(r"(?i)(\W*?(?:wifi\.|cafe\.)?(?:name|password))\s*[:=：](.*)")
_BLANKS = " \t\u00a0\u202f\u3000\u200b\u200e\u200f\ufeff"  # Spaces and invisible signs around a value.
_COMMENT = re.compile(r"(?:\s\s|\t)#(?:\s|$)")
_QUOTED = re.compile(r"""(?:"(.*?)"|'(.*?)'|[“„](.*?)[”“]|‘(.*?)’),?(?:\s+#.*)?""")
_ABOUT_WIFI = re.compile(r"(?i)pass|pasw|pwd|psk|wpa|wi.?fi|wlan|ssid|hotspot|parol|парол|вай.?фай")
_EASY_TO_READ = "abcdefghjkmnpqrstuvwxyz23456789"
_NO_PASSWORD = ("", "none", "null", "~", "-", "off", "no", "false", "open", "нет", "выкл")  # All too short for one.

_HASH = N_("{key} has a # that may begin a comment. Put the whole value in quotes.")
_QUOTES = N_("{key} has quotes that may be a part of it. Put the whole value in quotes of the other kind, ' or \".")
_BACKSLASH = N_("{key} has a \\ inside double quotes, which can be read in two ways. Use single quotes.")
_UNSEEN = N_("{key} has a sign that cannot be seen, such as a no-break space. Type it afresh, without pasting.")
_IN_BRACES = N_("{key} can be read in two ways here. Write it after its key, on a line of its own.")


class WifiNetwork(NamedTuple):
    """A network in range."""

    name: str  # As the settings hold it.
    signal: int  # From 1 to 100.
    security: Literal["open", "password", "unsupported"]


def is_plain(name: str) -> bool:
    """Whether every character of a network's name can be seen."""
    return name.replace(_EMOJI_JOINER, "").isprintable()


def name_of(broadcast: bytes) -> str:
    """Return the value of `wifi.name` for a broadcast name: its text if that is plain, or else its bytes in hex."""
    text = broadcast.decode(errors="surrogateescape")
    return text if is_plain(text) and not _IN_HEX.fullmatch(text) else f"hex:{broadcast.hex()}"


def bytes_of(name: str) -> bytes:
    """Return the bytes that are broadcast for a value of `wifi.name`. It is the reverse of `name_of`."""
    in_hex = _IN_HEX.fullmatch(name)
    return bytes.fromhex(in_hex[1]) if in_hex else name.encode()


def readable(name: str) -> str:
    """Return the name for people to read, with a question mark for whatever is not text."""
    text = bytes_of(name).decode(errors="surrogateescape")
    return "".join(letter if is_plain(letter) or letter == "\xa0" else "?" for letter in text)


def split_off(line: str) -> tuple[str, str | None]:
    """Take a name or a password out of its line, so that YAML cannot alter it.

    Return the line with a stand-in for the value, and the value as typed. On any other line that is None.
    """
    found = _OWN_LINE.fullmatch(line)
    if not found or found[1].strip(_BLANKS)[0] in "#;/{":
        return line, None
    return f"{found[1]}: {STAND_IN}", found[2]


def unquoted(typed: str) -> str:
    """Return a value without its quotes and its comment. If that can be done in two ways, raise FileRefused."""
    text = typed.strip(_BLANKS)
    if found := _QUOTED.fullmatch(text):
        inside = found[found.lastindex or 0]
        if text[0] == '"' and "\\" in inside:
            raise FileRefused(_BACKSLASH)
        if text[0] in inside:
            raise FileRefused(_QUOTES)
        return inside
    text = _COMMENT.split(typed)[0].strip(_BLANKS)
    if text.startswith(tuple("\"'“„‘")) or re.fullmatch("«.*»", text):
        raise FileRefused(_QUOTES)
    if re.search(r"(?:^|\s)#", text):
        raise FileRefused(_HASH)
    return text


def from_braces(value: str, line: str) -> str:
    """Return a value that YAML read from braces, but refuse it unless the line has it letter for letter."""
    if not re.search(rf"""(?i:name|password)["']?: *(["']?){re.escape(value)}\1(?:, |,?$| *}})""", line):
        raise FileRefused(_IN_BRACES)
    return value


def lines_near_password(lines: Sequence[str], about_wifi: Collection[int], others: Collection[int]) -> set[int]:
    """Return the numbers of the lines that may hold a password.

    These are the lines that speak of Wi-Fi, and those after one, up to the next line in `others`, which has known keys.
    """
    near: set[int] = set()
    for number, line in enumerate(lines, 1):
        speaks_of_it = number in about_wifi or _ABOUT_WIFI.search(line.partition("#")[0])
        if speaks_of_it or (number - 1 in near and number not in others):
            near.add(number)
    return near


def invented_password(random: Random) -> str:
    """Make up a password for the box's own network. Guests may type it, so no two of its signs look alike."""
    return "".join(random.choices(_EASY_TO_READ, k=10))


def missing_key(values: Mapping[str, object]) -> str | None:
    """Return the key that must still be set before Wi-Fi can start, if it is switched on."""
    mode = values.get("wifi.mode", "off")
    needed = () if mode == "off" else ("wifi.name" if mode == "join" else "wifi.password", "wifi.country")
    return next((key for key in needed if values.get(key) is None), None)


def _name(text: str) -> str:
    if not 1 <= len(bytes_of(text)) <= 32:
        raise ValueError
    if not is_plain(text):
        raise FileRefused(_UNSEEN)
    return text


def _password(text: str) -> Password | None:
    if text.casefold() in _NO_PASSWORD:
        return None
    if not re.fullmatch(r"[ -~]{8,63}|[0-9a-fA-F]{64}", text):
        raise ValueError
    return Password(text)


NAME = Kind(_name, Phrase(N_("a network's name, of up to 32 Latin letters or 16 Russian ones")))
PASSWORD = Kind(_password, Phrase(N_("8 to 63 Latin letters, digits and plain keyboard signs, or none")))
