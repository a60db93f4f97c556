"""What is wrong with a configuration file, in sentences that the screen can translate."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

_LONGEST_QUOTE = 40


def N_(message: str) -> str:
    """Marks a sentence for translation. Whoever shows it passes the translator to `ConfigMistake.say`."""
    return message


class Phrase(NamedTuple):
    """A translatable template, and what fills its `{what}`."""

    template: str
    what: object = ""

    def say(self, translate: Callable[[str], str]) -> str:
        return translate(self.template).format(what=self.what)


class ConfigMistake(NamedTuple):
    """One thing that is wrong in a file. Guests may read it, so it never holds a line that may be a secret."""

    path: Path
    problem: str  # A template that may use {key}, {found}, {allowed} and {other}.
    line: int | None = None
    key: str = ""
    found: str = ""
    allowed: Phrase | None = None
    other: str = ""  # The other line, key or cause that the problem involves.
    nearest: str = ""  # The key or value that was probably meant.

    def __str__(self) -> str:
        return self.say(str)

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
    """The whole file is of no use, for the reason in a `ConfigMistake.problem` template."""

    def __init__(self, problem: str, other: str = "") -> None:
        super().__init__(problem)
        self.problem = problem
        self.other = other
