"""Finds the owner's pictures on a stick, tries them out, and copies them as they are to the data folder.

All of it is slow, so it belongs in the background.
"""

import shutil
import threading
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from pygame import Surface

from kiosk.config.looks import brought_into, key_of
from kiosk.config.places import folders_on_a_stick
from kiosk.i18n import N_
from kiosk.pictures import owner, surfaces
from kiosk.pictures.cache import PictureCache
from kiosk.pictures.owner import PictureProblem, PictureSource, candidates, find_in_their_places
from kiosk.pictures.surfaces import Size, load_whole
from kiosk.storage.disk.files import Disk, ensure_folder, replace
from kiosk.storage.transfer.backup_file import Picture

_MOST_LOOSE = 200
_ONE_AT_A_TIME = threading.Lock()  # A conversion may take 300 MB.
MOST_BYTES = 40_000_000  # Of one file, which is held in memory twice while it is read back.
LEFT_FREE = 100_000_000  # For the scores, an update, and the picture's conversion.
_DRAFTS = ".incoming"  # A hidden folder, so that a copy cut short is never taken for a picture.

TOO_BIG = N_("Skipped {name}: it is over 40 MB. Save a smaller copy as a JPEG.")
_NO_ROOM = N_("Skipped {name}: the card needs its free space for the scores. Remove some pictures first.")
_NOT_COPIED = N_("Skipped {name}: it could not be copied. Keep the stick in, and try again.")


class UsablePicture(NamedTuple):
    """A picture on a stick that converts without a fault, and its preview."""

    source: PictureSource
    preview: Surface


class LoosePhoto(NamedTuple):
    """A photo whose place does not say what it is for. There may be hundreds, so each is tried only when picked."""

    file: Path
    label: str


OnAStick = PictureProblem | UsablePicture | LoosePhoto


def pictures_on(stick: Path, size: Size, still_wanted: Callable[[], bool]) -> list[OnAStick]:
    """Find the pictures on a stick. Those in their proper folders are tried out, for as long as `still_wanted`."""
    folders = folders_on_a_stick(stick)
    folders = [path for top in folders for path in brought_into(top) if path.name.casefold() == "pictures"] + folders
    usable: list[UsablePicture] = []

    def fault_of(source: PictureSource) -> PictureProblem | None:
        outcome = try_out(source, size) if still_wanted() else PictureProblem(owner.NOT_CONVERTED, source.label)
        if isinstance(outcome, PictureProblem):
            return outcome
        usable.append(outcome)
        return None

    _sources, problems = find_in_their_places(folders, fault_of)
    return [*problems, *usable, *_loose(stick, folders)]


def try_out(source: PictureSource, size: Size) -> PictureProblem | UsablePicture:
    """Convert a picture with the game's own converter, to learn whether the box can use it."""
    for number, file in enumerate(source.files):
        if file.stat().st_size > MOST_BYTES:
            return PictureProblem(TOO_BIG, source.label_of(number))
    with _ONE_AT_A_TIME, closing(PictureCache((), None, None)) as converter:
        outcome = converter.try_out(source)
        if isinstance(outcome, PictureProblem):
            return outcome
        preview = surfaces.lay(outcome, size) if source.kind == "table" else load_whole(outcome, size)
        return UsablePicture(source, preview)


def _loose(stick: Path, folders: list[Path]) -> list[LoosePhoto]:
    """Find photos that are not sorted as decks, backs or tables, in these folders and one level down."""
    files = [path for folder in folders for path in brought_into(folder) if not owner.is_logo(path)]
    inner = [path for path in files if path not in folders and not key_of(path) and path.is_dir()]
    files += [path for folder in inner for path in brought_into(folder)]
    photos = [file for file in files if file.suffix.casefold() in owner.SUFFIXES][:_MOST_LOOSE]
    return [LoosePhoto(file, owner.printable(file.relative_to(stick).as_posix())) for file in photos]


def listed(folder: Path) -> list[tuple[str, str]]:
    """Return the kind and id of each picture that was brought in, usable or not."""
    kinds = ("logo", "table", "back", "deck")
    return list(dict.fromkeys((kind, one.id) for kind in kinds for one in candidates(kind, folder)))


def for_backup(folders: Sequence[Path]) -> list[Picture]:
    """Return the pictures that the box takes from these folders, each under the name that `bring` would give it."""
    sources, _problems = find_in_their_places(folders, lambda source: None)
    return [
        {(_home_of(source) / path).as_posix(): file for path, file in _named_files(source).items()}
        for source in sources
    ]


def _home_of(source: PictureSource) -> Path:
    """Return a picture's place within a folder of pictures."""
    return Path() if source.kind == "logo" else Path(f"{source.kind}s")


def _named_files(source: PictureSource) -> dict[Path, Path]:
    """Return each of a picture's files, by the name that its copy gets."""
    stems = [f"{source.id}/{card}" for card in source.pack] if source.kind == "deck" else [source.id]
    return {Path(f"{stem}{file.suffix}"): file for stem, file in zip(stems, source.files, strict=True)}


def bring(source: PictureSource, folder: Path) -> PictureProblem | None:
    """Copy a picture that has been tried out. It replaces one with the same id only once it has been read back."""
    drafts = folder / _DRAFTS
    try:
        ensure_folder(Disk(), folder)
        shutil.rmtree(drafts, ignore_errors=True)
        if shutil.disk_usage(folder).free - sum(file.stat().st_size for file in source.files) < LEFT_FREE:
            return PictureProblem(_NO_ROOM, source.label)
        draft = _copied(source, drafts)
        if source.has_changed:  # It is not what was tried out: the stick may have been swapped.
            return PictureProblem(_NOT_COPIED, source.label)
        _put_in_place(draft, source, folder)
    except OSError:
        return PictureProblem(_NOT_COPIED, source.label)
    finally:
        shutil.rmtree(drafts, ignore_errors=True)
    return None


def remove(kind: str, id: str, folder: Path) -> None:
    for path in _paths_of(kind, id, folder):
        _take_away(path, folder)
    shutil.rmtree(folder / _DRAFTS, ignore_errors=True)


def _copied(source: PictureSource, drafts: Path) -> Path:
    """Copy a picture's files into `drafts`, and return the copy: one file, or a deck's folder."""
    for path, file in _named_files(source).items():
        ensure_folder(Disk(), (drafts / path).parent)
        replace(Disk(), drafts / path, file.read_bytes())
    return drafts / path.parts[0]


def _put_in_place(draft: Path, source: PictureSource, folder: Path) -> None:
    """Move a finished copy to its place, and remove any other picture of that kind with the same id."""
    home = folder / _home_of(source)
    ensure_folder(Disk(), home)
    place = home / draft.name
    if place.is_dir():
        _take_away(place, folder)
    draft.replace(place)
    Disk().sync_folder(home)
    for older in set(_paths_of(source.kind, source.id, folder)) - {place}:
        _take_away(older, folder)


def _paths_of(kind: str, id: str, folder: Path) -> list[Path]:
    return [one.path for one in candidates(kind, folder) if one.id == id]


def _take_away(path: Path, folder: Path) -> None:
    """Remove a picture in one step, so that half a deck is never found."""
    ensure_folder(Disk(), folder / _DRAFTS)
    gone = folder / _DRAFTS / ".gone"
    shutil.rmtree(gone, ignore_errors=True)
    path.replace(gone)
    Disk().sync_folder(path.parent)
