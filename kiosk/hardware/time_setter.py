"""Sets the box's clock, through systemd/set-clock.sh. A card has that service, and so has an installed box."""

import time
from pathlib import Path

from kiosk.hardware.card import ask_card

SERVICE = Path("/run/updown-clock.sock")
_SLACK = 2.0  # Seconds, for the rounding.


def set_time(epoch_seconds: float) -> None:
    """Sets the battery clock too, if there is one. It takes seconds: so not in the drawing thread. Raises OSError."""
    asked_at = time.monotonic()
    answer = ask_card(SERVICE, str(round(epoch_seconds)))
    if answer != "ok":
        raise OSError(answer.removeprefix("failed "))
    if not -_SLACK <= time.time() - epoch_seconds <= time.monotonic() - asked_at + _SLACK:
        raise OSError("the clock did not keep the new time")
