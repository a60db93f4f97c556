"""A bounded store of finished pictures."""

from collections.abc import Hashable
from pathlib import Path
from typing import NamedTuple

from pygame import Surface

from kiosk.pictures.surfaces import Size


class PictureKey(NamedTuple):
    subject: Hashable  # What is pictured: a card, "back", "table", or a portrait's id.
    source: Path | None  # None for a stand-in.
    size: Size


class Shelf:
    """Forgets the longest unused picture once it holds more pixels than `room` of its largest one.

    The bound follows the screen's size, so that one frame's pictures always fit.
    """

    def __init__(self, room: float, least_pixels: int) -> None:
        self._room = room
        self._least_pixels = least_pixels
        self._pictures: dict[PictureKey, Surface] = {}  # The longest unused first.

    def get(self, key: PictureKey) -> Surface | None:
        picture = self._pictures.pop(key, None)
        if picture is not None:
            self._pictures[key] = picture
        return picture

    def put(self, key: PictureKey, picture: Surface) -> None:
        self._pictures[key] = picture
        areas = [kept.size[0] * kept.size[1] for kept in self._pictures]
        excess = sum(areas) - max(self._least_pixels, self._room * max(areas))
        for area in areas:
            if excess <= 0:
                break
            del self._pictures[next(iter(self._pictures))]
            excess -= area

    def discard(self, key: PictureKey) -> None:
        self._pictures.pop(key, None)

    def latest_like(self, key: PictureKey) -> Surface | None:
        """The same subject in whichever style was shown last, and at the same size if there is one."""
        alike = [kept for kept in reversed(self._pictures) if kept.subject == key.subject]
        best = next((kept for kept in alike if kept.size == key.size), alike[0] if alike else None)
        return best and self._pictures[best]
