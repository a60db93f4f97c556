"""The owner's PIN: config.yaml's if it has one, or else the one chosen at the first visit."""

import secrets
from hashlib import sha256

from kiosk.ui.parts import Parts

SHORTEST, LONGEST = 4, 8
SAVED = "owner.pin"
_WRONG_TRIES = "owner.wrong_tries"
_DELAYS = (0, 0, 0, 5, 15, 30, 60)  # Seconds, by the wrong tries so far.


def is_set(parts: Parts) -> bool:
    return parts.config.owner.pin is not None or _saved(parts) is not None


def choose(parts: Parts, pin: str) -> None:
    salt = secrets.token_hex(16)
    parts.store.remember(SAVED, {"salt": salt, "sha256": _digest(salt, pin)})


def attempt(parts: Parts, typed: str) -> bool:
    in_file, saved, store = parts.config.owner.pin, _saved(parts), parts.store
    right = typed == in_file if in_file is not None else saved is not None and _digest(saved[0], typed) == saved[1]
    if not right:
        store.remember(_WRONG_TRIES, _wrong_tries(parts) + 1)
    elif _wrong_tries(parts):
        store.remember(_WRONG_TRIES, None)
    if right and in_file is not None and saved:
        store.remember(SAVED, None)  # A forgotten PIN must not come back when the file's is taken out again.
    return right


def delay(parts: Parts) -> int:
    """How long the next try must wait. The count is saved, not a time: the box has no clock to outlast a restart."""
    return _DELAYS[min(_wrong_tries(parts), len(_DELAYS) - 1)]


def _wrong_tries(parts: Parts) -> int:
    count = parts.store.preferences.get(_WRONG_TRIES)
    return max(count, 0) if isinstance(count, int) else 0


def _saved(parts: Parts) -> tuple[str, str] | None:
    match parts.store.preferences.get(SAVED):
        case {"salt": str(salt), "sha256": str(digest)}:
            return salt, digest
    return None


def _digest(salt: str, pin: str) -> str:
    """Keeps the PIN from a glance at a backup. No slower hash would keep a few digits from a search."""
    return sha256(f"{salt}{pin}".encode()).hexdigest()
