"""The owner's PIN. One chosen on the screen beats config.yaml's until that is changed, like any other setting."""

import secrets
from collections.abc import Mapping
from hashlib import sha256
from typing import Any

from kiosk.storage import Store

PIN = "owner.pin"  # Both its key in the file and its preference.


class SavedPin:
    def __init__(self, in_file: str | None, store: Store) -> None:
        self._in_file, self._store = in_file, store

    @property
    def is_set(self) -> bool:
        return self._in_file is not None or chosen_pin(self._store.preferences, self._in_file) is not None

    def choose(self, pin: str) -> None:
        salt = secrets.token_hex(16)
        instead_of = {"instead_of": _digest(salt, self._in_file)} if self._in_file else {}
        self._store.remember(PIN, {"salt": salt, "sha256": _digest(salt, pin), **instead_of})

    def admits(self, typed: str) -> bool:
        if saved := chosen_pin(self._store.preferences, self._in_file):
            return _digest(saved[0], typed) == saved[1]
        if typed == self._in_file:
            self._store.remember(PIN, None)  # A forgotten PIN must not come back when the file's is taken out again.
        return typed == self._in_file


def chosen_pin(preferences: Mapping[str, Any], in_file: str | None) -> tuple[str, str] | None:
    """Its salt and digest, unless it has lapsed."""
    match preferences.get(PIN):
        case {"salt": str(salt), "sha256": str(digest), **rest}:
            if rest.get("instead_of") == (in_file and _digest(salt, in_file)):
                return salt, digest
    return None


def _digest(salt: str, pin: str) -> str:
    """Keeps the PIN from a glance at a backup. No slower hash would keep a few digits from a search."""
    return sha256(f"{salt}{pin}".encode()).hexdigest()
