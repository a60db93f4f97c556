"""Forwarder: use `kiosk.ui.art.photos`."""

from pathlib import Path

from kiosk.ui.art.limits import Refusal
from kiosk.ui.art.photos import stored_size


def picture_size(path: Path) -> tuple[int, int] | None:
    try:
        return stored_size(path)
    except Refusal:
        return None
