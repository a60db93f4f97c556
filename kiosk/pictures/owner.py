"""Finds the owner's pictures, and says what is wrong with those it cannot use."""

import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from kiosk.config.looks import BUILT_IN, brought_into, key_of, pictures_of
from kiosk.game.cards import CLASSIC_PACK, TRADITIONAL_PACK, Card, Hand
from kiosk.i18n import N_, _
from kiosk.pictures.catalog import Refusal

MOST_BYTES = 100_000_000
MOST_OF_A_KIND = 12
_MOST_TRIED = 100  # Of a kind. Each try costs a process.
_MOST_NAMED = 6  # Of a deck's missing cards, in one message.
_REVISION = 2  # Of the converter. Raising it has the owner's pictures converted again.
_CLASSIC_REVISION = 1  # The same for the classic decks.
_HEIC = (".heic", ".heif", ".hif")
_OTHER_READABLE = (".jpg", ".jpeg", ".jfif", ".png", ".webp", ".gif", ".bmp")
_NOT_READABLE = (".avif", ".tif", ".tiff", ".dng", ".svg")  # Listed too, so that the owner learns what is wrong.
SUFFIXES = (*_HEIC, *_OTHER_READABLE, *_NOT_READABLE)

WRONG = N_("Skipped {name}: it is not a PNG, JPEG, HEIC or WebP picture. Save it as a JPEG.")
UNREADABLE = N_("Skipped {name}: the file is damaged or cannot be read.")
NOT_CONVERTED = N_("Skipped {name}: it could not be prepared. The disk may be full.")
ENORMOUS = N_("Skipped {name}: it is too big, over {detail} megapixels. Save a smaller copy as a JPEG.")
_HEAVY = N_("Skipped {name}: it is too big for the box. Save a smaller copy as a JPEG.")
_PADDED = N_("Skipped {name}: the file is mostly other data, not a picture. Save it again as a JPEG.")
_MISPLACED = N_("Skipped {name}: pictures belong right in pictures/tables or pictures/backs, decks in pictures/decks.")
TINY = N_("Skipped {name}: it is too small. Each side needs at least 32 pixels.")
INCOMPLETE = N_("Skipped {name}: these cards are missing: {detail}")
_CLASSIC_ONLY = N_("{name} serves only the game with 24 cards. For 36, these cards are missing: {detail}")
NOT_A_FOLDER = N_("Skipped {name}: a deck is a folder with a picture for each card.")
NAME_TAKEN = N_("Skipped {name}: that name is already in use.")
TOO_MANY = N_("Skipped {name}: there is room for only 12 of each kind.")

# The message for each reason of a `Refusal`. These words are also the names of marks in the cache.
REASONS = {
    "wrong": WRONG,  # Not a format that the box reads.
    "unreadable": UNREADABLE,
    "enormous": ENORMOUS,  # Too many pixels.
    "heavy": _HEAVY,  # It needs too much memory.
    "tiny": TINY,
    "padded": _PADDED,  # Too much that is not pixels, such as empty markers.
}


class PictureProblem(NamedTuple):
    """Why one of the owner's pictures was skipped."""

    template: str
    name: str
    detail: str = ""

    def message(self) -> str:
        return _(self.template).format(name=self.name, detail=self.detail)

    def in_english(self) -> str:
        return self.template.format(name=self.name, detail=self.detail)


class PictureSource(NamedTuple):
    """Something to convert: a "deck", "back", "table" or "logo" of the owner's, or a "classic" sheet."""

    kind: str
    id: str
    label: str  # What messages call it.
    files: tuple[Path, ...]  # A deck's are in deck order.
    folder_name: str  # Of its conversion, in the cache.

    @staticmethod
    def of(kind: str, id: str, label: str, files: tuple[Path, ...]) -> "PictureSource":
        states = [(str(file), (state := file.stat()).st_size, state.st_mtime_ns) for file in files]
        fingerprint = zlib.crc32(ascii(states).encode(), _CLASSIC_REVISION if kind == "classic" else _REVISION)
        return PictureSource(kind, id, label, files, f"{kind}-{fingerprint:08x}")

    @property
    def pack(self) -> Hand:
        """The cards that a deck or a classic sheet gives."""
        return TRADITIONAL_PACK if self.kind == "classic" else pack_of(self.files)

    @property
    def has_changed(self) -> bool:
        """Whether the files differ, in size or time, from when this source was made."""
        now = PictureSource.of(self.kind, self.id, self.label, self.files)
        return now.folder_name.partition("-")[2] != self.folder_name.partition("-")[2]

    def label_of(self, file_number: int) -> str:
        return f"{self.label}/{printable(self.files[file_number].name)}" if self.kind == "deck" else self.label


class Candidate(NamedTuple):
    """A file or folder that may be one of the owner's pictures."""

    path: Path
    label: str
    id: str


class _Skipped(Exception):
    """A candidate cannot be used, for the reason in `problem`."""

    def __init__(self, template: str, name: str, detail: str = "") -> None:
        self.problem = PictureProblem(template, name, detail)


def pack_of(files: Sequence[Path]) -> Hand:
    """Return the cards that the files of an owner's deck show, in the files' order."""
    return TRADITIONAL_PACK if len(files) == len(TRADITIONAL_PACK) else CLASSIC_PACK


def names_in(folder: Path) -> list[str]:
    return [path.name for path in brought_into(folder)]


def scan(folders: Sequence[Path]) -> tuple[list[PictureSource], list[PictureProblem]]:
    """Find the usable pictures and the problems, decoding each picture now. The game leaves that to its converter."""
    from kiosk.pictures.photos import read

    def try_out(source: PictureSource) -> PictureProblem | None:
        for number, file in enumerate(source.files):
            try:
                read(file)
            except Refusal as refusal:
                return PictureProblem(REASONS[refusal.reason], source.label_of(number), refusal.detail)
        return None

    return find(folders, try_out)


def find(
    folders: Sequence[Path], fault_of: Callable[[PictureSource], PictureProblem | None]
) -> tuple[list[PictureSource], list[PictureProblem]]:
    """Find the pictures and the problems, opening no file.

    A source that `fault_of` refuses leaves its name free, and does not count towards MOST_OF_A_KIND.
    """
    sources, problems = find_in_their_places(folders, fault_of)
    problems += [problem for source in sources if (problem := _short_of_36(source))]
    return sources, problems + [PictureProblem(_MISPLACED, label) for folder in folders for label in _misplaced(folder)]


def find_in_their_places(
    folders: Sequence[Path], fault_of: Callable[[PictureSource], PictureProblem | None]
) -> tuple[list[PictureSource], list[PictureProblem]]:
    """As `find`, but with no word of files in the wrong folder, or of decks with too few cards for four players."""
    sources: list[PictureSource] = []
    problems: list[PictureProblem] = []
    for kind in (*BUILT_IN, "logo"):
        taken: dict[str, Path] = {}
        everywhere = ((folder, each) for folder in folders for each in candidates(kind, folder))
        for tried, (folder, (path, label, id)) in enumerate(everywhere):
            if taken.get(id, folder) != folder:  # An earlier folder has a picture with this id.
                continue
            try:
                if len(taken) == MOST_OF_A_KIND or tried >= _MOST_TRIED:
                    raise _Skipped(TOO_MANY, label)
                if id in taken or id in BUILT_IN.get(kind, ()):
                    raise _Skipped(NAME_TAKEN, label)
                files = _cards_in(path, label) if kind == "deck" else (_checked(path, label),)
                if fault := fault_of(source := PictureSource.of(kind, id, label, files)):
                    raise _Skipped(*fault)
                sources.append(source)
                taken[id] = folder
            except _Skipped as skipped:
                problems.append(skipped.problem)
            except OSError:
                problems.append(PictureProblem(UNREADABLE, label))
    return sources, problems


def candidates(kind: str, folder: Path) -> list[Candidate]:
    """List what may be pictures of a kind. HEIC files come last, so that a JPEG of the same photo is preferred."""
    paths = filter(is_logo, brought_into(folder)) if kind == "logo" else pictures_of(kind, folder)
    in_order = sorted(paths, key=lambda path: path.suffix.casefold() in _HEIC)
    return [Candidate(path, printable(path.relative_to(folder).as_posix()), _id_of(kind, path)) for path in in_order]


def _id_of(kind: str, path: Path) -> str:
    return printable({"deck": path.name, "logo": "logo"}.get(kind, path.stem))


def is_logo(path: Path) -> bool:
    """Whether a file is named as the logo. "logo.png.png" counts: Windows makes that of a typed extension."""
    return path.name.casefold().partition(".")[0] == "logo"


def _misplaced(folder: Path) -> Iterator[str]:
    """Yield the labels of pictures that lie where the box does not look for them."""
    for path in brought_into(folder):
        if not (key_of(path) or is_logo(path)) and (path.suffix.casefold() in SUFFIXES or brought_into(path)):
            yield printable(f"{folder.name}/{path.name}")
    if folder.parent.name.casefold() == "updown":  # Elsewhere, what lies beside the settings is not ours.
        for path in brought_into(folder.parent):
            if path.suffix.casefold() in SUFFIXES or (key_of(path) and brought_into(path)):
                yield printable(f"{folder.parent.name}/{path.name}")


def printable(name: str) -> str:
    """Return a file's name without the bytes that are not text, which a font refuses to draw."""
    return "".join(letter if letter.isprintable() else "?" for letter in name)


def _card_files(folder: Path) -> dict[Card, Path]:
    codes = {Path(name).stem.upper().replace("10", "T").replace("JOKER", "JO"): name for name in names_in(folder)}
    return {card: folder / codes[str(card)] for card in TRADITIONAL_PACK if str(card) in codes}


def _missing(pack: Hand, files: Mapping[Card, Path]) -> str:
    """Return the end of a sentence that lists the cards without a file, or "" if there are none."""
    codes = [str(card) for card in pack if card not in files]
    if not codes:
        return ""
    return ", ".join(codes[:_MOST_NAMED]) + ("…" if len(codes) > _MOST_NAMED else ".")


def _cards_in(folder: Path, label: str) -> tuple[Path, ...]:
    """Return the files of all 36 cards if they are there, or else those of the classic 24."""
    if not folder.is_dir():
        raise _Skipped(NOT_A_FOLDER, label)
    files = _card_files(folder)
    if missing := _missing(CLASSIC_PACK, files):
        raise _Skipped(INCOMPLETE, label, missing)
    pack = CLASSIC_PACK if _missing(TRADITIONAL_PACK, files) else TRADITIONAL_PACK
    return tuple(_checked(files[card], f"{label}/{printable(files[card].name)}") for card in pack)


def _short_of_36(source: PictureSource) -> PictureProblem | None:
    """Return what a deck lacks, if it has more than the classic 24 cards but not all 36."""
    files = _card_files(source.files[0].parent) if source.kind == "deck" else {}
    if len(CLASSIC_PACK) < len(files) < len(TRADITIONAL_PACK):
        return PictureProblem(_CLASSIC_ONLY, source.label, _missing(TRADITIONAL_PACK, files))
    return None


def _checked(path: Path, label: str) -> Path:
    if not path.is_file():
        raise _Skipped(_MISPLACED if path.is_dir() else WRONG, label)
    if path.stat().st_size > MOST_BYTES:
        raise _Skipped(_HEAVY, label)
    return path
