"""What a stick has to offer."""

import os
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from kiosk.updates.file import SUFFIX, check
from kiosk.updates.manifest import numbers
from kiosk.updates.refusals import Cause, UpdateRefused

_MOST_CHECKED = 12  # Each is read whole.
_MOST_FILES = 2000


class Offer(NamedTuple):
    file: Path
    version: str = ""  # Unknown if the file is refused unread.
    refusal: UpdateRefused | None = None


def _meant_as_update(name: str) -> bool:
    """Also what is easily taken for one: the card's image and the source code stand beside it on a release's page."""
    name = name.lower()
    return SUFFIX in name or ("updown" in name and name.endswith((".img", ".xz", ".zip", ".tar.gz")))


def offers_in(folder: Path, card: int, stored_format: int) -> list[Offer]:
    """Checks the files in a folder that are meant as updates."""
    with os.scandir(folder) as entries:
        names = [entry.name for entry in islice(entries, _MOST_FILES) if entry.is_file()]
    # macOS puts a hidden twin, "._NAME", beside every file.
    names = [name for name in names if _meant_as_update(name) and name.isprintable() and not name.startswith(".")]
    names.sort(key=lambda name: (numbers(name.partition("-")[2]), name), reverse=True)
    return [_offer(folder / name, card, stored_format) for name in names[:_MOST_CHECKED]]


def in_order(offers: list[Offer]) -> list[Offer]:
    """Each good version once, the newest first, and then the files that are refused."""
    good = {offer.version: offer for offer in offers if not offer.refusal}
    newest_first = sorted(good.values(), key=lambda offer: numbers(offer.version), reverse=True)
    return newest_first + [offer for offer in offers if offer.refusal]


def _offer(file: Path, card: int, stored_format: int) -> Offer:
    try:
        manifest = check(file, card)
    except UpdateRefused as refusal:
        return Offer(
            file, refusal=UpdateRefused(refusal.cause, refusal.detail)
        )  # Its traceback would hold the whole file.
    return Offer(file, manifest.version, None if stored_format in manifest.reads else UpdateRefused(Cause.TOO_OLD))
