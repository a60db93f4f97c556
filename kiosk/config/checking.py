"""Turns a file's entries into settings, and says what is wrong with those that it cannot take."""

import re
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Any

from kiosk.config import wifi
from kiosk.config.entries import UNDECODED, Entry, plain_line, read_entries, saved_lines, with_headings
from kiosk.config.keys import QUIET_HOURS, SECTIONS, SETTINGS
from kiosk.config.looks import BUILT_IN, look
from kiosk.config.mistakes import ConfigMistake, FileRefused, Phrase
from kiosk.config.model import Config
from kiosk.config.values import Kind, one_of
from kiosk.i18n import N_
from kiosk.resources import resource

MAX_MISTAKES = 20  # Past these it is hardly a configuration file, and nobody reads on.
_LONGEST_VALUE = 255  # As long as a file's name. The patterns for times are slow on long runs of spaces.

_WRONG_VALUE = N_('{key} is "{found}", but must be {allowed}.')
_NO_VALUE = N_("{key} has no value, but must be {allowed}. Text after # is a comment.")
_UNKNOWN = N_('there is no key {key} (set to "{found}"); here the key must be {allowed}.')
_UNKNOWN_SECTION = N_("there is no key {key}; here the key must be {allowed}.")
_VALUE_FOR_SECTION = N_('{key} is "{found}", but is a heading. On the lines below it, indented, set {allowed}.')
_TWICE = N_('{key} is set to "{found}", but was already set on line {other}. Keep one of the two.')
_NOT_UNDERSTOOD = N_('"{found}" cannot be understood. Write key: value, and close every quote and bracket.')
_GPIO_TWICE = N_('{key} is "{found}", but {other} has that pin. Give each button a pin of its own, from 2 to 27.')
_HALF_OF_QUIET = N_('{key} is "{found}", but {other} is not set. Quiet hours need both.')
_WIFI_NEEDS = N_("Wi-Fi stays off until {other} is set.")
_NOT_UTF_8 = N_('this line has letters that cannot be read. Save the file as UTF-8: in Notepad, under "Save as".')
# These versions quote nothing. They are for lines that may hold the PIN or the Wi-Fi password.
_NOT_A_KEY = N_("here the key must be {allowed}.")
_WITHOUT_THE_TEXT = {
    _WRONG_VALUE: N_("{key} must be {allowed}."),
    _VALUE_FOR_SECTION: N_("{key} is a heading. On the lines below it, indented, set {allowed}."),
    _TWICE: N_("{key} was already set on line {other}. Keep one of the two."),
    _UNKNOWN: _NOT_A_KEY,
    _UNKNOWN_SECTION: _NOT_A_KEY,
    _NOT_UNDERSTOOD: N_("this line cannot be understood. Write key: value, and close every quote and bracket."),
}
# "зшт" is "pin" typed on the Russian layout.
_ABOUT_THE_PIN = re.compile(r"(?i)owner|(?<![a-z])p[i1l]n(?![a-z])|code|пин|код|зшт")
_LIKE_A_PIN = re.compile(r"(?=\w*\d)\w{4}")  # Four digits, some of which may be mistyped as letters.
_EXACT = ("cafe.name", "wifi.name", "wifi.password")  # These are taken letter for letter; see wifi.py.


class CheckedFile:
    """One configuration file, read and checked. `values` holds what it sets rightly, by dotted key."""

    def __init__(self, path: Path, defaults: Mapping[str, Any], picture_folders: Sequence[Path] = ()) -> None:
        self.path = path
        self._picture_folders = [path.parent / "pictures", *picture_folders]
        self.values: dict[str, Any] = {}
        self.entries: dict[str, Entry] = {}
        self.mistakes: list[ConfigMistake] = []
        self._defaults = defaults
        self._lines: list[str] = []
        self._near_password: set[int] = set()
        try:
            self._read()
        except FileRefused as refusal:
            self.mistakes.append(ConfigMistake(path, refusal.problem, other=refusal.cause))
        self._check_gpio_pins()
        self._check_quiet_hours()
        self._check_wifi()
        self.mistakes = [_without_the_text(one) if self._may_be_secret(one) else one for one in self.mistakes]
        self.mistakes.sort(key=lambda mistake: mistake.line or 0)

    def _read(self) -> None:
        self._lines = saved_lines(self.path)
        lines = [plain_line(wifi.split_off(line)[0]) for line in self._lines]
        entries, unread = read_entries(lines)
        entries = with_headings(entries)
        about_wifi = {entry.line for entry in entries if entry.key.startswith("wifi")}
        others = {entry.line for entry in entries if entry.key in SETTINGS or entry.key in SECTIONS}
        self._near_password = wifi.lines_near_password(lines, about_wifi, others)
        for number in unread[:MAX_MISTAKES]:
            found = lines[number - 1].strip()
            problem = _NOT_UTF_8 if UNDECODED in found.partition("#")[0] else _NOT_UNDERSTOOD
            self.mistakes.append(ConfigMistake(self.path, problem, number, found=found))
        for entry in entries:
            if UNDECODED in entry.key + entry.value:
                self._report(entry, _NOT_UTF_8)
            elif entry.key in SETTINGS and entry.key in self.entries:
                self._repeated(entry)
            elif entry.key in SETTINGS:
                self._setting(entry)
            elif entry.key in SECTIONS:
                self._heading(entry)
            else:
                self._unknown(entry)

    def _report(self, entry: Entry, problem: str, allowed: Phrase | None = None, other: object = "") -> None:
        """Note a mistake, with what was probably meant, and drop the key's value so that its default applies."""
        self.values.pop(entry.key, None)
        if len(self.mistakes) < MAX_MISTAKES:
            if problem == _WRONG_VALUE:
                nearest = _nearest(entry.value.casefold(), self._kind(entry.key).words)
            else:
                nearest = _nearest_key(entry.key) if problem in (_UNKNOWN, _UNKNOWN_SECTION) else ""
            if nearest in ("wifi", "wifi.password"):
                self._near_password.add(entry.line)
            self.mistakes.append(
                ConfigMistake(self.path, problem, entry.line, entry.key, entry.value, allowed, str(other), nearest)
            )

    def _may_be_secret(self, mistake: ConfigMistake) -> bool:
        """Whether the mistake's line may hold the PIN or the Wi-Fi password, and so must not be quoted."""
        above = [entry for entry in self.entries.values() if entry.line < (mistake.line or 0)]
        below_owner = bool(above) and max(above, key=lambda entry: entry.line).key.startswith("owner")
        return mistake.line in self._near_password or _may_hold_the_pin(mistake, below_owner)

    def _kind(self, key: str) -> Kind:
        return look(key, self._picture_folders) if key in BUILT_IN else SETTINGS[key].kind

    def _repeated(self, entry: Entry) -> None:
        """Take a key that is set again. That is a mistake, unless the values agree or the first line is as shipped."""
        key = entry.key
        earlier = self.entries[entry.key]
        if key in self.values:
            value = self.values[key]
            earlier_is_as_shipped = self._is_as_shipped(earlier)
            self._setting(entry)
            if earlier_is_as_shipped or self.values.get(key, value) == value:
                return
        self._report(entry, _TWICE, other=earlier.line)

    def _is_as_shipped(self, entry: Entry) -> bool:
        """Whether the owner seems not to have touched the line: it has its default, and a comment if it came with one.

        The comment's words are not compared, because they differ between releases.
        """
        commented = "#" in self._line_of(entry) or entry.key not in _commented_as_shipped()
        return commented and self.values[entry.key] == self._defaults.get(entry.key)

    def _line_of(self, entry: Entry) -> str:
        """Return an entry's line as it was saved, or "" if YAML has counted more lines than there are here."""
        return self._lines[entry.line - 1] if entry.line <= len(self._lines) else ""

    def _setting(self, entry: Entry) -> None:
        self.entries[entry.key] = entry
        kind = self._kind(entry.key)
        try:
            if len(entry.value) > _LONGEST_VALUE:
                raise ValueError(entry.key)
            text = self._exact(entry) if entry.key in _EXACT else entry.value
            if UNDECODED in text:
                raise FileRefused(_NOT_UTF_8)
            self.values[entry.key] = kind.read(text)
        except ValueError:
            self._report(entry, _WRONG_VALUE if entry.value else _NO_VALUE, kind.allowed)
        except FileRefused as refusal:
            self._report(entry, refusal.problem)

    def _exact(self, entry: Entry) -> str:
        """Return a name or a password letter for letter, from the line as it was saved."""
        line = self._line_of(entry)
        typed = wifi.split_off(line)[1]
        if typed is None or entry.value != wifi.STAND_IN:
            return entry.value if entry.key == "cafe.name" else wifi.from_braces(entry.value, line)
        if len(typed) > _LONGEST_VALUE:
            raise ValueError(entry.key)
        return _unquoted_cafe_name(typed) if entry.key == "cafe.name" else wifi.unquoted(typed)

    def _heading(self, entry: Entry) -> None:
        self.entries[entry.key] = entry
        if entry.value.casefold() not in ("", "null", "~"):
            self._report(entry, _VALUE_FOR_SECTION, _keys_of(entry.key))

    def _unknown(self, entry: Entry) -> None:
        section = entry.key.rpartition(".")[0]
        # One misspelt heading is one mistake, however many keys stand below it.
        if section in SECTIONS or not any(mistake.key == section for mistake in self.mistakes if section):
            self._report(entry, _UNKNOWN if entry.value else _UNKNOWN_SECTION, _keys_of(section))

    def _check_gpio_pins(self) -> None:
        """Report each GPIO pin that two buttons share. That button gets its default, which may clash in turn."""
        while clash := self._gpio_clash():
            key, holder = clash
            self._report(self.entries[key], _GPIO_TWICE, other=holder)

    def _gpio_clash(self) -> tuple[str, str] | None:
        """Return a button that the file moves to a pin in use, and the button that has that pin."""
        defaults = self._defaults
        buttons = [key for key in defaults if key.startswith("buttons.")]
        moved = [key for key in self.values if key in buttons and self.values[key] != defaults[key]]
        holders = {defaults[key]: key for key in buttons if key not in moved}
        for key in moved:
            pin = self.values[key]
            if pin is not None and holders.setdefault(pin, key) != key:
                return key, holders[pin]
        return None

    def _check_quiet_hours(self) -> None:
        for key, partner in (QUIET_HOURS, QUIET_HOURS[::-1]):
            if self.values.get(key) is not None and self.values.get(partner) is None:
                if any(mistake.key == partner for mistake in self.mistakes):
                    del self.values[key]
                else:
                    self._report(self.entries[key], _HALF_OF_QUIET, other=partner)

    def _check_wifi(self) -> None:
        """Leave Wi-Fi off if its settings are incomplete: without its password, a network would be an open one."""
        if self.values.get("wifi.mode", "off") == "off":
            return
        if any(mistake.line in self._near_password for mistake in self.mistakes) or len(self.mistakes) >= MAX_MISTAKES:
            del self.values["wifi.mode"]
            return
        if key := wifi.missing_key(self.values):
            self._report(self.entries["wifi.mode"], _WIFI_NEEDS, other=key)


@cache
def _commented_as_shipped() -> set[str]:
    """Return the keys whose lines have a comment in the shipped config.yaml."""
    lines = saved_lines(resource("config.yaml"))
    return {entry.key for entry in read_entries(lines)[0] if "#" in lines[entry.line - 1]}


def _without_the_text(mistake: ConfigMistake) -> ConfigMistake:
    """Return the mistake without its text. An unknown key goes too: a password with a colon looks like one."""
    key = mistake.key if mistake.key in SETTINGS or mistake.key in SECTIONS else ""
    return mistake._replace(problem=_WITHOUT_THE_TEXT.get(mistake.problem, mistake.problem), key=key, found="…")


def _unquoted_cafe_name(typed: str) -> str:
    """Read the café's name. Quotes that would be refused in a password as ambiguous are read the likelier way."""
    try:
        return wifi.unquoted(typed)
    except FileRefused:
        text = re.split(r"\s#(?!\d)", typed)[0].strip()
    if len(text) > 1 and text[0] == text[-1] and text[0] in "'\"":
        return text[1:-1].replace("''", "'").replace('\\"', '"')
    return text


def _may_hold_the_pin(mistake: ConfigMistake, below_owner: bool) -> bool:
    """Whether the mistake may quote the PIN. Owners misspell its key, call it a code, or put it on another line."""
    quoted = f"{mistake.key} {mistake.found}"
    digits = sum(map(str.isdigit, quoted))
    named = bool(_ABOUT_THE_PIN.search(f"{quoted} {mistake.nearest}"))
    if mistake.key in SETTINGS and not mistake.key.startswith("owner."):  # A button's "pin 29" is no secret.
        return named and (digits > 2 or ":" in mistake.found)
    return named or digits > 3 or (below_owner and digits > 0) or bool(_LIKE_A_PIN.search(mistake.found))


def _keys_of(section: str) -> Phrase:
    return one_of(SECTIONS.get(section, Config)._fields)


def _nearest_key(key: str) -> str:
    """Return the key that was probably meant. The same name in another section comes before a like spelling."""
    section, _, name = key.rpartition(".")
    known = [*SETTINGS, *SECTIONS]
    neighbours = {full.rpartition(".")[2]: full for full in known if full.rpartition(".")[0] == section}
    everywhere = {full.rpartition(".")[2]: full for full in reversed(known)}
    return (
        everywhere.get(name)
        or neighbours.get(_nearest(name, neighbours))
        or everywhere.get(_nearest(name, everywhere), "")
    )


def _nearest(word: str, words: Iterable[str]) -> str:
    spellings = {other.casefold(): other for other in words}
    return next((spellings[match] for match in get_close_matches(word[:64], spellings, n=1)), "")
