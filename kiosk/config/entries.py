"""Lines of text as keys and values, each still the text that was typed and with its line number.

Nearly every file is plain `key: value` lines, and those are read here. That forgives the tabs,
uneven indents and missing spaces that YAML does not, and lets one bad line spoil no other.
Anything richer goes to PyYAML.
"""

import re
from typing import NamedTuple

# Russian letters that look like Latin ones, typed with the keyboard left on the other layout.
_KEY_SPELLING = str.maketrans("аеокрсух- ", "aeokpcyx__")
# Text in quotes, or else a key that begins the line or follows a brace or a comma, with its colon.
_QUOTED_OR_KEY = re.compile(r"""((?:^|[{,]) *+[^\W\d][\w .-]{0,40})[:=]|"[^"]*"|'[^']*'""")


class Entry(NamedTuple):
    key: str  # Dotted, as in "sound.volume".
    line: int
    value: str  # Empty for the heading of a section.


class _Line(NamedTuple):
    indent: int
    key: str
    value: str


def spelled(key: str) -> str:
    """`Max Volume`, `max-volume` and `max_volume` are one key."""
    latin = " ".join(key.casefold().split()).translate(_KEY_SPELLING)
    return latin if latin.isascii() else key


def read_entries(lines: list[str]) -> tuple[list[Entry], list[int]]:
    """The entries, and the numbers of the lines that could not be understood."""
    parsed = {number: _parsed(line) for number, line in enumerate(lines, 1) if not _says_nothing(line)}
    unread = [number for number, line in parsed.items() if line is None]
    if unread:
        from kiosk.config.rich_yaml import read_yaml  # PyYAML is heavy, and few files need it.

        lines = [_spaced(line) if "{" in line else line for line in lines]
        # Tidied first, so that a plain line means the same whatever else the file holds.
        tidied = [_tidied(parsed[number]) or line if number in parsed else "" for number, line in enumerate(lines, 1)]
        for text in (tidied, lines):
            if (found := read_yaml("\n".join(text))) is not None:
                return [Entry(".".join(map(spelled, keys)), line, value) for keys, line, value in found], []
    return _nested({number: line for number, line in parsed.items() if line}), unread


def _says_nothing(line: str) -> bool:
    return line.partition("#")[0].strip() in ("", "---", "...") or line.lstrip().startswith(("//", ";"))


def _parsed(line: str) -> _Line | None:
    cut = min((at for at in (line.find(":"), line.find("=")) if at > 0), default=0)
    key = _scalar(line[:cut].strip())
    value = _scalar(line[cut + 1 :].strip())
    if not key or value is None or not key[0].isalnum() or "#" in line[:cut]:
        return None
    return _Line(len(line) - len(line.lstrip()), key, value)


def _scalar(text: str) -> str | None:
    """The text without its quotes and comment; None where it takes a YAML parser."""
    if text.startswith(('"', "'")):
        inside, closed, rest = text[1:].partition(text[0])
        simple = closed and "\\" not in inside and not rest.partition("#")[0].strip(" ,;")
        return inside.strip() if simple else None
    if text.startswith(tuple("[{&*!|>")):
        return None
    return text.partition("#")[0].rstrip(" ,;.")


def _spaced(line: str) -> str:
    """To YAML, `{volume:40}` holds one word."""
    return _QUOTED_OR_KEY.sub(lambda found: f"{found[1]}: " if found[1] else found[0], line)


def _tidied(line: _Line | None) -> str:
    if line is None:
        return ""
    value = "'" + line.value.replace("'", "''") + "'" if line.value else ""
    return f"{' ' * line.indent}{line.key}: {value}"


def _nested(lines: dict[int, _Line]) -> list[Entry]:
    entries: list[Entry] = []
    section: _Line | None = None
    for number, line in lines.items():
        if section and line.indent > section.indent:
            entries.append(Entry(f"{spelled(section.key)}.{spelled(line.key)}", number, line.value))
        else:
            entries.append(Entry(spelled(line.key), number, line.value))
            section = None if line.value else line
    return entries
