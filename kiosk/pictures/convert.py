"""Turns outside pictures into ones that the game only has to scale.

    python -m kiosk.pictures.convert KIND FOLDER FILE...

It is a process of its own, so that a big picture costs the game neither frames nor memory, and a decoder's crash
does not end it. FOLDER appears whole or not at all, whenever the plug is pulled.
"""

import contextlib
import io
import os
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import pygame
from PIL import Image
from pygame import Surface

from kiosk.game.cards import JOKER, SUITS, TRADITIONAL_PACK, Card, Rank
from kiosk.pictures import photos, retouch
from kiosk.pictures.catalog import Refusal
from kiosk.pictures.owner import pack_of
from kiosk.pictures.surfaces import MASTER_SIZE, with_alpha

_SHEET_COLUMNS = 13  # A, 2 ... K.
_SHEET_ROWS = 5  # Clubs, diamonds, hearts, spades, and one of extras.
_RED_JOKER = (1, 4)  # Among the extras, after the black one.
_CELL = (294, 429)  # Three times a card's size. At four times, two copies of the sheet would take 58 MB each.
_LARGEST_LOGO = (512, 512)
_MEMORY = 244 << 20  # For the work, on top of the 52 MiB that the libraries take.

_Reader = Callable[[Path], Image.Image]


class Unreadable(Exception):
    """One of the files gives no picture, for one of the reasons in `owner.REASONS`."""

    def __init__(self, file_number: int, refusal: Refusal) -> None:
        self.file_number = file_number
        self.reason = refusal.reason
        self.detail = refusal.detail


def _limit_memory() -> None:
    """Limit this process's memory, so that a file which costs more than its header shows fails only the decoder."""
    with contextlib.suppress(OSError, ValueError):
        # The sixth figure is the size of the process's data, in pages.
        held = int(Path("/proc/self/statm").read_text().split()[5]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_DATA, (held + _MEMORY, resource.RLIM_INFINITY))


def _read_within_limits(file: Path) -> Image.Image:
    """Read a picture under limits of time and memory. They bind the whole process, so only this program sets them."""
    return photos.read(file, _limit_memory, photos.watching_header)


def _decode(read: _Reader, files: list[Path], number: int, *, as_logo: bool = False) -> Surface:
    try:
        picture = read(files[number])
    except Refusal as refusal:
        raise Unreadable(number, refusal) from refusal
    if as_logo:
        picture = picture.crop(_visible_part(picture))
        picture.thumbnail(_LARGEST_LOGO)
    return with_alpha(pygame.image.frombuffer(picture.tobytes(), picture.size, "RGBA"))


def _visible_part(picture: Image.Image) -> tuple[int, int, int, int] | None:
    opacity = picture.getchannel("A")
    return opacity.point(lambda level: 255 if level >= retouch.FAINTEST else 0).getbbox() or opacity.getbbox()


def _place_on_sheet(card: Card) -> tuple[int, int]:
    """Return a card's column and row on a classic sheet."""
    if card == JOKER:
        return _RED_JOKER
    column = 0 if card.rank is Rank.ACE else card.rank - 1
    return column, SUITS.index(card.suit)


def _classic_cards(sheet_file: Path) -> Iterator[tuple[str, Surface]]:
    width, height = _CELL
    size = ["--width", str(_SHEET_COLUMNS * width), "--height", str(_SHEET_ROWS * height)]
    png = subprocess.run(["rsvg-convert", *size, sheet_file], check=True, stdout=subprocess.PIPE).stdout
    sheet = pygame.image.load(io.BytesIO(png))
    for card in TRADITIONAL_PACK:
        column, row = _place_on_sheet(card)
        cell = sheet.subsurface((column * width, row * height), _CELL)
        yield str(card), retouch.trimmed_classic(with_alpha(cell.copy()))


def pictures(kind: str, files: list[Path], read: _Reader) -> Iterator[tuple[str, Surface]]:
    """Yield the converted pictures of one source, each with its file name less the extension."""
    if kind == "classic":
        yield from _classic_cards(files[0])
    elif kind == "deck":
        for number, card in enumerate(pack_of(files)):
            yield str(card), retouch.as_face(_decode(read, files, number), MASTER_SIZE)
    elif kind == "back":
        yield "back", retouch.as_back(_decode(read, files, 0), MASTER_SIZE)
    elif kind == "logo":
        yield "logo", retouch.as_sign(_decode(read, files, 0, as_logo=True))
    else:
        yield retouch.as_table(_decode(read, files, 0))


def convert(kind: str, folder: Path, files: list[Path], read: _Reader) -> None:
    """Make `folder`, with the converted pictures in it or with a mark that says why there are none."""
    draft = Path(tempfile.mkdtemp(prefix="draft-", dir=folder.parent))
    try:
        for stem, picture in pictures(kind, files, read):
            pygame.image.save(picture, draft / f"{stem}.png")
    except Unreadable as unreadable:
        for file in draft.iterdir():
            file.unlink()
        (draft / f"{unreadable.reason}-{unreadable.file_number}").write_text(unreadable.detail)
    for path in (*draft.iterdir(), draft):
        descriptor = os.open(path, os.O_RDONLY)
        os.fsync(descriptor)
        os.close(descriptor)
    draft.rename(folder)


if __name__ == "__main__":
    os.nice(10)
    convert(sys.argv[1], Path(sys.argv[2]), [Path(file) for file in sys.argv[3:]], _read_within_limits)
