"""The café's name, which may hold the quotes, colons and # signs that mean something else in the file."""

import re
import unicodedata

from kiosk.config import wifi
from kiosk.config.mistakes import N_, Phrase, Refused
from kiosk.config.values import Kind

LONGEST_NAME = 40


def unquoted(typed: str) -> str:
    """Nothing hangs on its exact spelling, so what would be ambiguous in a password is read the likelier way."""
    try:
        return wifi.unquoted(typed)
    except Refused:
        text = re.split(r"\s#(?!\d)", typed)[0].strip()
    if len(text) > 1 and text[0] == text[-1] and text[0] in "'\"":
        return text[1:-1].replace("''", "'").replace('\\"', '"')
    return text


def _name(text: str) -> str | None:
    name = unicodedata.normalize("NFC", " ".join(text.split()))
    if name.casefold() in ("", "none", "null", "~", "нет"):
        return None
    if len(name) > LONGEST_NAME or not name.replace("\u200d", "").isprintable():  # That one joins emoji.
        raise ValueError(text)
    return name


NAME = Kind(_name, Phrase(N_("a name of up to {what} characters, or none"), LONGEST_NAME))
