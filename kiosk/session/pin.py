"""The owner's PIN: where it is kept, when one must be chosen, and how long to wait after wrong tries.

The box keeps it in its data folder, so that no mishap with config.yaml unlocks the box.
"""

import secrets
from collections.abc import Mapping
from hashlib import sha256
from typing import Any, NamedTuple

from kiosk.config import Loaded
from kiosk.storage import Store

SHORTEST = 4  # Digits.
LONGEST = 8
_WRONG_TRIES = "owner.wrong_tries"
_DELAYS = (0, 0, 0, 5, 15, 30, 60)  # Seconds, by the wrong tries so far.
PIN = "owner.pin"  # Both its key in the file and its preference.


class _Record(NamedTuple):
    """A PIN as it is saved."""

    salt: str
    sha256: str
    instead_of: str | None  # The digest of the last PIN that was read from the file.


class SavedPin:
    """This is the PIN in force: the one chosen on the screen or the one in the file, whichever changed last."""

    def __init__(self, in_file: str | None, store: Store) -> None:
        self._in_file = in_file
        self._store = store

    @property
    def is_set(self) -> bool:
        return has_a_pin(self._store.preferences, self._in_file)

    def follow_the_file(self) -> None:
        """Save a PIN that is new in the file. Call it only if the file's line is valid: a PIN, or `none`."""
        record = _saved_if_current(self._store.preferences, self._in_file)
        if self._in_file and not record:
            self.choose(self._in_file)
        elif record and not self._in_file:  # Any PIN that is written there next counts as new.
            self._save(record._replace(instead_of=None))

    def choose(self, pin: str) -> None:
        """Save this as the PIN. It holds until the file gives a new one."""
        before = _saved(self._store.preferences)
        if before and before.instead_of and not self._in_file:  # A mended file must not bring its old PIN back.
            self._save(before._replace(sha256=_digest(before.salt, pin)))
        else:
            salt = secrets.token_hex(16)
            self._save(_Record(salt, _digest(salt, pin), self._in_file and _digest(salt, self._in_file)))

    def admits(self, typed: str) -> bool:
        """Whether `typed` is the PIN. Unlike `attempt`, this counts no wrong try."""
        if record := _saved_if_current(self._store.preferences, self._in_file):
            return _digest(record.salt, typed) == record.sha256
        return typed == self._in_file

    def attempt(self, typed: str) -> bool:
        """Return whether `typed` is the PIN, and count a wrong try."""
        right = self.admits(typed)
        self._store.preferences.remember(_WRONG_TRIES, None if right else self._wrong_tries + 1)
        return right

    @property
    def delay(self) -> int:
        """The seconds to wait before the next try. They follow from a saved count, so a restart does not help."""
        return _DELAYS[min(self._wrong_tries, len(_DELAYS) - 1)]

    def is_due(self, loaded: Loaded, on_console: bool) -> bool:
        """Whether this is a new box, which plays no game until its PIN is chosen. A desktop's window needs none."""
        return on_console and not self.is_set and not self.may_be_unread(loaded, on_console)

    def may_be_unread(self, loaded: Loaded, on_console: bool) -> bool:
        """Whether a box that knows of no PIN may yet have one: on a failing card, or in a file with a mistake."""
        results = self._store.results
        end_is_lost = results.missing.uncounted and results.missing.unacknowledged
        card_fails = self._store.health.trouble is not None or end_is_lost
        return (card_fails and on_console) or bool(loaded.mistakes and results.held)

    @property
    def _wrong_tries(self) -> int:
        count = self._store.preferences.get(_WRONG_TRIES)
        return max(count, 0) if isinstance(count, int) else 0

    def _save(self, record: _Record) -> None:
        self._store.preferences.remember(PIN, {name: text for name, text in record._asdict().items() if text})


def has_a_pin(preferences: Mapping[str, Any], in_file: str | None) -> bool:
    return in_file is not None or _saved(preferences) is not None


def was_chosen_on_the_screen(preferences: Mapping[str, Any], in_file: str | None) -> bool:
    record = _saved_if_current(preferences, in_file)
    return record is not None and record.sha256 != record.instead_of


def _saved(preferences: Mapping[str, Any]) -> _Record | None:
    match preferences.get(PIN):
        case {"salt": str(salt), "sha256": str(digest), "instead_of": str(instead_of)}:
            return _Record(salt, digest, instead_of)
        case {"salt": str(salt), "sha256": str(digest)}:
            return _Record(salt, digest, None)
    return None


def _saved_if_current(preferences: Mapping[str, Any], in_file: str | None) -> _Record | None:
    """Return the saved PIN, unless the owner has since written another in the file."""
    record = _saved(preferences)
    if record and in_file and record.instead_of != _digest(record.salt, in_file):
        return None
    return record


def _digest(salt: str, pin: str) -> str:
    """Hash a PIN, so that it cannot be read off the journal. A slower hash would not protect so few digits either."""
    return sha256(f"{salt}{pin}".encode()).hexdigest()
