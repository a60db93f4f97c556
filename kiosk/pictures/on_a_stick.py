"""Finds the pictures on a stick, and tries them out before any is copied. All of it is slow."""

import threading
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from pygame import Surface

from kiosk.config.looks import brought_into, key_of
from kiosk.config.places import folders_on_a_stick
from kiosk.pictures import brought, owner, surfaces
from kiosk.pictures.cache import PictureCache
from kiosk.pictures.owner import PictureProblem, PictureSource
from kiosk.pictures.surfaces import Size, load_whole

_MOST_LOOSE = 200
_ONE_AT_A_TIME = threading.Lock()  # A conversion may take 300 MB.


class Tried(NamedTuple):
    """A picture on a stick that converts without a fault, and its preview."""

    source: PictureSource
    preview: Surface


class Loose(NamedTuple):
    """A photo whose place does not say what it is for. There may be hundreds, so each is tried only when picked."""

    file: Path
    label: str


def pictures_on(stick: Path, size: Size, still_wanted: Callable[[], bool]) -> list[PictureProblem | Tried | Loose]:
    folders = folders_on_a_stick(stick)
    folders = [path for top in folders for path in brought_into(top) if path.name.casefold() == "pictures"] + folders
    usable: list[Tried] = []

    def fault_of(source: PictureSource) -> PictureProblem | None:
        outcome = try_out(source, size) if still_wanted() else PictureProblem(owner.NOT_CONVERTED, source.label)
        if isinstance(outcome, PictureProblem):
            return outcome
        usable.append(outcome)
        return None

    problems = owner.find_in_their_places(folders, fault_of)[1]
    return [*problems, *usable, *_loose(stick, folders)]


def try_out(source: PictureSource, size: Size) -> PictureProblem | Tried:
    """Convert a picture with the game's own converter, to learn whether the box can use it."""
    for number, file in enumerate(source.files):
        if file.stat().st_size > brought.MOST_BYTES:
            return PictureProblem(brought.TOO_BIG, source.label_of(number))
    with _ONE_AT_A_TIME, closing(PictureCache((), None, None)) as extras:
        outcome = extras.try_out(source)
        if isinstance(outcome, PictureProblem):
            return outcome
        return Tried(source, (surfaces.lay if source.kind == "table" else load_whole)(outcome, size))


def _loose(stick: Path, folders: list[Path]) -> list[Loose]:
    """In those folders, and one level down."""
    files = [path for folder in folders for path in brought_into(folder) if not owner.is_logo(path)]
    inner = [path for path in files if path not in folders and not key_of(path) and path.is_dir()]
    files += [path for folder in inner for path in brought_into(folder)]
    photos = [file for file in files if file.suffix.casefold() in owner.SUFFIXES][:_MOST_LOOSE]
    return [Loose(file, owner.printable(file.relative_to(stick).as_posix())) for file in photos]
