"""Wi-Fi networks and their names. A name is up to 32 bytes, which need not be text.

In the settings it is plain text where it can be, and otherwise `hex:` followed by its bytes.
"""

import re
from typing import Literal, NamedTuple

_IN_HEX = re.compile(r"hex:((?:[0-9a-fA-F]{2})+)")
_EMOJI_JOINER = "\u200d"


class WifiNetwork(NamedTuple):
    """A network in range."""

    name: str  # As the settings hold it.
    signal: int  # From 1 to 100.
    security: Literal["open", "password", "unsupported"]


def is_plain(name: str) -> bool:
    """Whether every character of it can be seen."""
    return name.replace(_EMOJI_JOINER, "").isprintable()


def name_of(on_the_air: bytes) -> str:
    """The setting that stands for exactly these bytes."""
    text = on_the_air.decode(errors="surrogateescape")
    return text if is_plain(text) and not _IN_HEX.fullmatch(text) else f"hex:{on_the_air.hex()}"


def bytes_of(name: str) -> bytes:
    in_hex = _IN_HEX.fullmatch(name)
    return bytes.fromhex(in_hex[1]) if in_hex else name.encode()


def readable(name: str) -> str:
    """The name for people to read, with a question mark for whatever is not text."""
    text = bytes_of(name).decode(errors="surrogateescape")
    return "".join(letter if is_plain(letter) or letter == "\xa0" else "?" for letter in text)
