"""Lines of text as keys and values, each still the text that was typed and with its line number.

PyYAML does the reading, once the slips that YAML does not forgive are mended. A file that is still not YAML is
given to it line by line, so that one bad line spoils no other and indents may be uneven.
"""

import re
from typing import NamedTuple

from kiosk.config.rich_yaml import read_yaml

# Russian letters that look like Latin ones, typed with the keyboard left on the other layout.
_KEY_SPELLING = str.maketrans("аеокрсух- ", "aeokpcyx__")
_QUOTED = r""""[^"]*"|'[^']*'"""
_FIRST_KEY = re.compile(rf"^( *+(?:[^\W\d][^#:=]*|(?:{_QUOTED}) *))[:=] *")
_KEY_IN_BRACES = re.compile(rf"([{{,] *+[^\W\d][\w .-]{{0,40}})[:=]|{_QUOTED}")
_LONE_VALUE = re.compile(rf"""^([^:]*: )(?:({_QUOTED})[ ,;]*|([^"'[{{&*!|>#][^#]*))(?:#.*)?$""")


class Entry(NamedTuple):
    key: str  # Dotted, as in "sound.volume".
    line: int
    value: str  # Empty for the heading of a section.


def spelled(key: str) -> str:
    """`Max Volume`, `max-volume` and `max_volume` are one key."""
    latin = " ".join(key.casefold().split()).translate(_KEY_SPELLING)
    return latin if latin.isascii() else key


def read_entries(lines: list[str]) -> tuple[list[Entry], list[int]]:
    """The entries, and the numbers of the lines that could not be understood."""
    spaced = [_spaced(line) for line in lines]
    quoted = [_LONE_VALUE.sub(_in_quotes, line) for line in spaced]
    for text in (spaced, quoted):
        if (found := read_yaml("\n".join(text))) is not None:
            return [Entry(".".join(map(spelled, keys)), line, value) for keys, line, value in found], []
    entries, unread = [], []
    heading, heading_indent = "", 0
    for number, line in enumerate(quoted, 1):
        if (found := read_yaml(line)) is None:
            unread.append(number)
        elif found:
            indent = len(line) - len(line.lstrip())
            above = [heading] if heading and indent > heading_indent else []
            entries += [Entry(".".join(map(spelled, (*above, *keys))), number, value) for keys, _, value in found]
            if not above:
                heading, heading_indent = "" if found[0][2] else found[0][0][0], indent
    return entries, unread


def _spaced(line: str) -> str:
    """To YAML, `volume:40` and `volume = 40` are no key and value, and `//` begins no comment."""
    if line.lstrip().startswith(("#", "//", ";")):
        return ""
    line = _FIRST_KEY.sub(r"\1: ", re.sub(r"\s", " ", line))
    if "{" not in line.partition("#")[0]:
        return line
    return _KEY_IN_BRACES.sub(lambda key: f"{key[1]}: " if key[1] else key[0], line)


def _in_quotes(found: re.Match[str]) -> str:
    """YAML stumbles at `-`, `::` or `22: 30` without quotes, and at a comma after them."""
    key, quoted, bare = found.groups()
    return key + (quoted or "'" + bare.rstrip(" ,;.").replace("'", "''") + "'")
