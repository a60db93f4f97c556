"""The rules of the owner's PIN: when one must be chosen, and how long to wait after wrong tries."""

from kiosk.ui.parts import Parts

SHORTEST = 4
LONGEST = 8
_WRONG_TRIES = "owner.wrong_tries"
_DELAYS = (0, 0, 0, 5, 15, 30, 60)  # Seconds, by the wrong tries so far.


def is_set(parts: Parts) -> bool:
    return parts.settings.pin.is_set


def is_due(parts: Parts) -> bool:
    """Whether this is a new box, which plays no game until its PIN is chosen. A window on a desktop needs none."""
    return parts.machine.on_console and not is_set(parts) and not may_be_unread(parts)


def may_be_unread(parts: Parts) -> bool:
    """Whether a box that knows of no PIN may yet have one: on a failing card, or in a file with a mistake."""
    store = parts.store
    end_is_lost = store.results.missing.uncounted and store.results.missing.unacknowledged
    card_fails = store.health.trouble is not None or end_is_lost
    return (card_fails and parts.machine.on_console) or bool(parts.loaded.mistakes and store.results.held)


def attempt(parts: Parts, typed: str) -> bool:
    """Return whether `typed` is the PIN, and count a wrong try."""
    right = parts.settings.pin.admits(typed)
    parts.store.preferences.remember(_WRONG_TRIES, None if right else _wrong_tries(parts) + 1)
    return right


def delay(parts: Parts) -> int:
    """Return the seconds to wait before the next try. They follow from a saved count, so a restart does not help."""
    return _DELAYS[min(_wrong_tries(parts), len(_DELAYS) - 1)]


def _wrong_tries(parts: Parts) -> int:
    count = parts.store.preferences.get(_WRONG_TRIES)
    return max(count, 0) if isinstance(count, int) else 0
