"""Reads a file's lines as keys and values. Each value stays the text that was typed, and has its line number.

PyYAML does the reading, once the slips that YAML does not forgive are mended. A file that is still not YAML is
given to it line by line, so that one bad line spoils no other and indents may be uneven.
"""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import yaml

from kiosk.config.keys import SECTIONS, SETTINGS
from kiosk.config.mistakes import FileRefused
from kiosk.i18n import N_

MAX_BYTES = 64 * 1024
UNDECODED = "\ufffd"  # Stands for bytes that are not text in the file's encoding.

# What word processors, web pages and messengers put in place of what was typed.
_AS_TYPED = str.maketrans(
    dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u202f\u3000\f", " ")
    | dict.fromkeys("\ufeff\u200b\u200e\u200f\u2060\u00ad", "")
    | dict.fromkeys("“”„«»", '"')
    | dict.fromkeys("‘’‚", "'")
    | dict.fromkeys("‐‑–—−", "-")
    | {chr(0xFEE0 + code): chr(code) for code in range(0x21, 0x7F)}  # Full-width forms.
)
# Russian letters that look like Latin ones, typed with the keyboard left on the other layout.
_KEY_SPELLING = str.maketrans("аеокрсух- ", "aeokpcyx__")
_QUOTED = r""""[^"]*"|'[^']*'"""
# A key with its `:` or `=`: at the start of a line, and inside braces.
_FIRST_KEY = re.compile(rf"^( *+(?:[^\W\d][^#:=]*|(?:{_QUOTED}) *))[:=] *")
_KEY_IN_BRACES = re.compile(rf"([{{,] *+[^\W\d][\w .-]{{0,40}})[:=]|{_QUOTED}")
# A line with one key and a simple value. The groups are the key, a quoted value and a bare one.
_LONE_VALUE = re.compile(rf"""^([^:]*: )(?:({_QUOTED})[ ,;]*|([^"'[{{&*!|>#][^#]*))(?:#.*)?$""")
# No two sections share a key, but for `name`, which needs its heading.
_SECTION_OF = {name: section for section, kind in SECTIONS.items() for name in kind._fields}
_NAME = "name"
_MAX_DEPTH = 8
_MAX_NODES = 1000  # All of a file's aliases together must stand for fewer.
_TOO_INVOLVED = N_("the file is nested too deeply or repeats too much through aliases. Write plain key: value lines.")
_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class Entry(NamedTuple):
    """One key of the file, with its value as typed."""

    key: str  # Dotted, as in "sound.volume".
    line: int
    value: str  # Empty for the heading of a section.


class _Pair(NamedTuple):
    """A key and its value, as YAML has read them."""

    keys: tuple[str, ...]  # The section's heading, if there is one, and then the key.
    line: int
    value: str

    def as_entry(self) -> Entry:
        return Entry(".".join(map(spelled, self.keys)), self.line, self.value)


def plain_line(line: str) -> str:
    """Undo what a word processor or a web page has done to a line, such as curling its quotes."""
    line = line.translate(_AS_TYPED).expandtabs(4)
    return "" if line.startswith("```") else line  # Copied from the manual with its fence.


def saved_lines(path: Path) -> list[str]:
    """Read a file's lines, or raise FileRefused. It is UTF-8, unless its first bytes show UTF-16 or UTF-32."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise FileRefused(N_("there is no such file. Check its name.")) from None
    except OSError as error:
        raise FileRefused(N_("the file cannot be read ({other})."), error.strerror or str(error)) from None
    if len(data) > MAX_BYTES:
        raise FileRefused(N_("the file is over 64 KiB. It needs only the settings that you change."))
    text = data.decode(json.detect_encoding(data), "replace").rstrip("\0\x1a")
    if data and not any(data):
        raise FileRefused(
            N_("the file holds only zeros. Save it again, and eject the card or stick before you pull it.")
        )
    if "\0" in text or text.startswith(("{\\rtf", "PK\x03\x04")):
        raise FileRefused(N_("this is not a text file. Save it as plain text."))
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").split("\n")


def spelled(key: str) -> str:
    """Return a key in its standard spelling: `Max Volume` and `max-volume` both give `max_volume`."""
    latin = " ".join(key.casefold().split()).translate(_KEY_SPELLING)
    return latin if latin.isascii() else key


def read_entries(lines: list[str]) -> tuple[list[Entry], list[int]]:
    """Return the entries, and the numbers of the lines that could not be understood."""
    spaced = [_spaced(line) for line in lines]
    quoted = [_LONE_VALUE.sub(_in_quotes, line) for line in spaced]
    for text in (spaced, quoted):
        if (pairs := _read_yaml("\n".join(text))) is not None:
            return [pair.as_entry() for pair in pairs], []
    return _read_line_by_line(quoted)


def _read_line_by_line(lines: list[str]) -> tuple[list[Entry], list[int]]:
    """Read each line as YAML by itself. A line belongs to the heading above it if it is indented further."""
    entries = []
    unread = []
    heading = ""
    heading_indent = 0
    for number, line in enumerate(lines, 1):
        if (pairs := _read_yaml(line)) is None:
            unread.append(number)
        elif pairs:
            indent = len(line) - len(line.lstrip())
            above = [heading] if heading and indent > heading_indent else []
            entries += [_Pair((*above, *pair.keys), number, pair.value).as_entry() for pair in pairs]
            if not above:
                first = pairs[0]
                heading = "" if first.value else first.keys[0]
                heading_indent = indent
    return entries, unread


def _spaced(line: str) -> str:
    """Rewrite `volume:40` and `volume = 40` as YAML wants them, and drop comments that begin with `//` or `;`."""
    if line.lstrip().startswith(("#", "//", ";")):
        return ""
    line = _FIRST_KEY.sub(r"\1: ", re.sub(r"\s", " ", line))
    if "{" not in line.partition("#")[0]:
        return line
    return _KEY_IN_BRACES.sub(lambda key: f"{key[1]}: " if key[1] else key[0], line)


def _in_quotes(found: re.Match[str]) -> str:
    """Quote a bare value, since YAML refuses some, such as `-` or `22: 30`. Drop any comma after it."""
    key, quoted, bare = found.groups()
    return key + (quoted or "'" + bare.rstrip(" ,;.").replace("'", "''") + "'")


def with_headings(entries: Iterable[Entry]) -> list[Entry]:
    """Give each key its section where the owner left out the heading or the indent."""
    placed = []
    heading = ""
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
    """Whether a key with no section can safely be given one. `heading` is the last one above the key's line."""
    if name in SETTINGS:  # `back` is both the card back and a button.
        return heading == _SECTION_OF.get(name) and value.isdecimal()
    if name == _NAME:
        return heading in ("cafe", "wifi")
    if name == "password":  # Owners call the PIN that, too.
        return heading == "wifi"
    if name == "enabled":  # It could be said of any section, and must not open a socket by mistake.
        return heading in ("", "phones")
    return name in _SECTION_OF


def _read_yaml(text: str) -> list[_Pair] | None:
    """Return every key with its value as typed, or None unless the text is well-formed YAML of keys and values.

    PyYAML's guesses at types are not used: to those, `off` is false and `22:30` is 1350.
    """
    try:
        _refuse_if_too_involved(text)
        return [pair for node in yaml.compose_all(text, _Loader) if node.value for pair in _pairs(node, ())]
    except yaml.YAMLError:
        return None


def _refuse_if_too_involved(text: str) -> None:
    """Raise FileRefused for YAML that is nested too deeply, or whose aliases would expand to too much."""
    total = 0
    repeated = 0
    sizes: dict[str | None, int] = {}  # By anchor.
    unclosed: list[tuple[str | None, int]] = []  # Each open collection's anchor, and the total at its start.
    for event in yaml.parse(text, _Loader):
        if isinstance(event, yaml.AliasEvent):
            inside_itself = any(anchor == event.anchor for anchor, _ in unclosed)
            size = _MAX_NODES if inside_itself else sizes.get(event.anchor, 1)
            total += size
            repeated += size
        elif isinstance(event, yaml.CollectionStartEvent):
            unclosed.append((event.anchor, total))
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = unclosed.pop()
            sizes[anchor] = total - before
        total += 1
        if repeated >= _MAX_NODES or len(unclosed) > _MAX_DEPTH:
            raise FileRefused(_TOO_INVOLVED)


def _pairs(mapping: yaml.Node, above: tuple[str, ...]) -> Iterator[_Pair]:
    """Yield a mapping's keys and values. `above` holds the heading that it stands under, if any."""
    if not isinstance(mapping, yaml.MappingNode):
        raise yaml.YAMLError("not keys and values")
    for key, value in mapping.value:
        keys = (*above, _as_text(key))
        line = key.start_mark.line + 1
        if isinstance(value, yaml.MappingNode) and keys[-1] == "<<":
            # This is YAML's way to take in the keys of another section.
            own = {_as_text(key) for key, _ in mapping.value}
            yield from (pair for pair in _pairs(value, above) if pair.keys[len(above)] not in own)
        elif isinstance(value, yaml.MappingNode) and not (above and value.flow_style):
            yield _Pair(keys, line, "")
            yield from _pairs(value, above or keys)  # There are two levels, however deep the indent.
        elif mapping.flow_style or not isinstance(value, yaml.ScalarNode) or value.style:
            yield _Pair(keys, line, _as_text(value))
        elif value.start_mark.line == value.end_mark.line:
            yield _Pair(keys, line, _as_text(value).rstrip(" ,;."))
        else:
            raise yaml.YAMLError("a stray line, which YAML takes for more of the bare value above it")


def _as_text(node: yaml.Node) -> str:
    """Return a value as text. A list or a mapping is only sketched, for a message to quote."""
    if isinstance(node, yaml.ScalarNode):
        return str(node.value if node.style else node.value.partition("#")[0]).strip()
    if isinstance(node, yaml.SequenceNode):
        return (
            "[" + ", ".join(_as_text(item) if isinstance(item, yaml.ScalarNode) else "…" for item in node.value) + "]"
        )
    return "{…}"
