"""What an update says about itself, and whether that suits this box."""

import json
import platform
import re
from importlib.util import find_spec
from typing import Any, NamedTuple

from kiosk.updates.refusals import Cause, UpdateRefused

FORMAT = 1
_PRODUCT = "updown-kiosk"
_MOST_MODULES = 100  # Each is looked for on the card.

_VERSION = r"[0-9][0-9A-Za-z.+]{0,19}"
_NAME = r"[A-Za-z][A-Za-z0-9_-]{0,39}"  # With a dot in it, looking for a module would import its parent.
# A file's path has at most 200 characters, and no part that is "." or "..".
_PATH = r"(?!.{201})(/(?!\.\.?(/|$))[\w .,+@\[\]()-]+)+"  # With "/" put in front.


class Module(NamedTuple):
    """A Python module that an update needs from the card's system."""

    name: str
    distribution: str
    at_least: str

    def is_here(self) -> bool:
        from importlib import metadata  # Heavy: it brings the whole e-mail package.

        if find_spec(self.name) is None:
            return False
        try:
            return numbers(metadata.version(self.distribution)) >= numbers(self.at_least)
        except metadata.PackageNotFoundError:  # It is here under another name, as pygame-ce is.
            return True


class Manifest(NamedTuple):
    """What an update says about itself: its version, what it needs, and its files."""

    version: str
    python: str  # The oldest that it runs on.
    card: int  # The lowest level of `UPDOWN_CARD` that it runs on.
    modules: tuple[Module, ...]
    reads: tuple[int, ...]  # Formats of the data folder.
    files: dict[str, str]  # Each one's SHA-256.

    def to_json(self) -> str:
        modules = [module._asdict() for module in self.modules]
        return json.dumps({"format": FORMAT, "product": _PRODUCT, **self._asdict(), "modules": modules}, indent=1)

    @classmethod
    def from_json(cls, text: bytes) -> "Manifest":
        """Read a manifest, or raise UpdateRefused. Unknown keys are ignored, so a later release may add some."""
        try:
            data = json.loads(text)
            if data["product"] != _PRODUCT:
                raise UpdateRefused(Cause.FOREIGN)
            if data["format"] > FORMAT:
                raise UpdateRefused(Cause.NEEDS_CARD)
            if len(data["modules"]) > _MOST_MODULES:
                raise UpdateRefused(Cause.TOO_LARGE)
            return cls(
                _matching(_VERSION, data["version"]),
                _matching(_VERSION, data["python"]),
                int(data["card"]),
                tuple(map(_module, data["modules"])),
                tuple(map(int, data["reads"])),
                {_matching(_PATH, "/" + path)[1:]: str(digest) for path, digest in data["files"].items()},
            )
        except (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError) as error:
            raise UpdateRefused(Cause.DAMAGED) from error

    def check_system(self, card: int) -> None:
        """Raise UpdateRefused unless a card of this level, with this Python and its modules, can run the update."""
        if self.card > card:
            raise UpdateRefused(Cause.NEEDS_CARD)
        if numbers(self.python) > numbers(platform.python_version()):
            raise UpdateRefused(Cause.NEEDS_SOFTWARE, f"Python {self.python}")
        for module in self.modules:
            if not module.is_here():
                wanted = f"{module.distribution} {module.at_least}" if numbers(module.at_least) else module.distribution
                raise UpdateRefused(Cause.NEEDS_SOFTWARE, wanted)


def numbers(version: str) -> tuple[int, ...]:
    """Return a version's numbers, for comparing: 1.10 is later than 1.9, and the same as 1.10.0."""
    release = re.split(r"[^0-9.]", version)[0]
    without_last_zeros = re.sub(r"((^|\.)0+)*\.?$", "", release)
    return tuple(map(int, re.findall(r"[0-9]+", without_last_zeros)))


def _module(data: Any) -> Module:
    return Module(
        _matching(_NAME, data["name"]), _matching(_NAME, data["distribution"]), _matching(_VERSION, data["at_least"])
    )


def _matching(pattern: str, text: str) -> str:
    """Return the text, or raise ValueError unless all of it matches the pattern."""
    if not re.fullmatch(pattern, text, re.ASCII):
        raise ValueError(text)
    return text
