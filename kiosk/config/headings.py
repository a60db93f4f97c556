"""Gives a key its section where the owner left out the heading or the indent."""

from collections.abc import Iterable

from kiosk.config.entries import Entry
from kiosk.config.keys import KEYS
from kiosk.config.model import SECTIONS

# No two sections share a key, but for `name`, which needs its heading.
_SECTION_OF = {name: section for section, kind in SECTIONS.items() for name in kind._fields}
_NAME = "name"


def with_headings(entries: Iterable[Entry]) -> list[Entry]:
    placed, heading = [], ""
    for entry in entries:
        above, _, name = entry.key.rpartition(".")
        # A key with no value looks like a heading to the lines that are indented below it.
        if (not above or above in _SECTION_OF) and _is_plainly_meant(name, entry.value, heading):
            placed.append(entry._replace(key=f"{heading if name == _NAME else _SECTION_OF[name]}.{name}"))
        else:
            placed.append(entry)
            if not above and not entry.value:
                heading = name
    return placed


def _is_plainly_meant(name: str, value: str, heading: str) -> bool:
    """`heading` is the last one above the line."""
    if name in KEYS:  # `back` is both the card back and a button.
        return heading == _SECTION_OF.get(name) and value.isdecimal()
    if name == _NAME:
        return heading in ("cafe", "wifi")
    if name == "password":  # Owners call the PIN that, too.
        return heading == "wifi"
    if name == "enabled":  # It could be said of any section, and must not open a socket by mistake.
        return heading in ("", "phones")
    return name in _SECTION_OF
