"""What is wrong with a configuration file, in sentences that the screen can translate."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from kiosk.i18n import N_

_LONGEST_QUOTE = 40


def untranslated(message: str) -> str:
    """Stand in for a translator, where English is wanted."""
    return message


class Phrase(NamedTuple):
    """A translatable part of a sentence, such as "one of {what}", with the value that fills it."""

    template: str
    what: object = ""

    def say(self, translate: Callable[[str], str]) -> str:
        return translate(self.template).format(what=self.what)


class ConfigMistake(NamedTuple):
    """One thing that is wrong in a file.

    Guests may see it, so `CheckedFile` leaves out the text of any line that may hold the PIN or a password.
    """

    path: Path
    problem: str  # A template that may use {key}, {found}, {allowed} and {other}.
    line: int | None = None
    key: str = ""
    found: str = ""
    allowed: Phrase | None = None
    other: str = ""  # What fills {other}: a second line's number, a second key or file, or the system's error.
    nearest: str = ""  # The key or value that was probably meant.

    def __str__(self) -> str:
        return self.say(untranslated)

    def say(self, translate: Callable[[str], str]) -> str:
        place = translate(N_("{file}, line {line}:")) if self.line else "{file}:"
        problem = translate(self.problem).format(
            key=_quotable(self.key),
            found=_quotable(self.found),
            allowed=self.allowed.say(translate) if self.allowed else "",
            other=self.other,
        )
        parts = [place.format(file=self.path, line=self.line), problem]
        if self.nearest:
            parts.append(translate(N_("Did you mean {nearest}?")).format(nearest=self.nearest))
        return " ".join(parts)


def _quotable(text: str) -> str:
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:_LONGEST_QUOTE])
    return shown + "…" if len(text) > _LONGEST_QUOTE else shown


class FileRefused(Exception):
    """The file, or one value in it, is refused for the reason in a `ConfigMistake.problem` template."""

    def __init__(self, problem: str, cause: str = "") -> None:
        super().__init__(problem)
        self.problem = problem
        self.cause = cause  # The system's own words, which fill the template's {other}.
