"""The owner's PIN. The box keeps it in its data folder, so that no mishap with config.yaml unlocks the box."""

import secrets
from collections.abc import Mapping
from hashlib import sha256
from typing import Any, NamedTuple

from kiosk.storage import Store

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
        record = _standing(self._store.preferences, self._in_file)
        if self._in_file and not record:
            self.choose(self._in_file)
        elif record and not self._in_file:  # Whatever PIN is written there next is a change.
            self._save(record._replace(instead_of=None))

    def choose(self, pin: str) -> None:
        before = _saved(self._store.preferences)
        if before and before.instead_of and not self._in_file:  # The file's PIN, once mended, is still no change.
            self._save(before._replace(sha256=_digest(before.salt, pin)))
        else:
            salt = secrets.token_hex(16)
            self._save(_Record(salt, _digest(salt, pin), self._in_file and _digest(salt, self._in_file)))

    def admits(self, typed: str) -> bool:
        if record := _standing(self._store.preferences, self._in_file):
            return _digest(record.salt, typed) == record.sha256
        return typed == self._in_file

    def _save(self, record: _Record) -> None:
        self._store.preferences.remember(PIN, {name: text for name, text in record._asdict().items() if text})


def has_a_pin(preferences: Mapping[str, Any], in_file: str | None) -> bool:
    return in_file is not None or _saved(preferences) is not None


def was_chosen_on_the_screen(preferences: Mapping[str, Any], in_file: str | None) -> bool:
    record = _standing(preferences, in_file)
    return record is not None and record.sha256 != record.instead_of


def _saved(preferences: Mapping[str, Any]) -> _Record | None:
    match preferences.get(PIN):
        case {"salt": str(salt), "sha256": str(digest), "instead_of": str(instead_of)}:
            return _Record(salt, digest, instead_of)
        case {"salt": str(salt), "sha256": str(digest)}:
            return _Record(salt, digest, None)
    return None


def _standing(preferences: Mapping[str, Any], in_file: str | None) -> _Record | None:
    """Return the saved PIN, unless the owner has since written another in the file."""
    record = _saved(preferences)
    if record and in_file and record.instead_of != _digest(record.salt, in_file):
        return None
    return record


def _digest(salt: str, pin: str) -> str:
    """Hash a PIN, so that it cannot be read off the journal. A slower hash would not protect so few digits either."""
    return sha256(f"{salt}{pin}".encode()).hexdigest()
