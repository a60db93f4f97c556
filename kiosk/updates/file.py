"""Finds, checks and unpacks an update: a ZIP file whose first member is its manifest. None of its code is run."""

import errno
import hashlib
import io
import os
import shutil
import zlib
from itertools import islice
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from kiosk.updates.manifest import Manifest, numbers
from kiosk.updates.refusals import Cause, UpdateRefused

SUFFIX = ".update"
MANIFEST = "updown-update.json"
MAX_BYTES = 64 * 2**20
MAX_UNPACKED_BYTES = 128 * 2**20
MAX_FILES = 10_000
MAX_LIST_BYTES = 2 * 2**20  # For the manifest, and for the ZIP's own list of members. Each is parsed in memory.

_ZIP_START = b"PK\x03\x04"
_ZIP_END = b"PK\x05\x06"
_XZ_START = b"\xfd7zXZ\0"
_FIRST_NAME_AT = 30  # Where a ZIP file has the name of its first member.
_END_RECORD_BYTES = 22
_LIST_SIZE = slice(-10, -6)  # Where the end record gives the size of the list of members.
_ZIP64_MARK = b"PK\x06\x07"  # It stands 20 bytes before the end record, and overrides that size.
# What zipfile raises for bytes that are out of place.
_DAMAGE = (BadZipFile, zlib.error, EOFError, KeyError, ValueError, RuntimeError, OverflowError)
_MOST_CHECKED = 12  # Each is read whole.
_MOST_LISTED = 2000  # Of the files on a stick.


def check(file: Path, card: int) -> Manifest:
    """Read every byte, and raise UpdateRefused unless the file is whole and suits a card of that level."""
    manifest, _archive = _checked(file, card)
    return manifest


def unpack(file: Path, folder: Path, card: int) -> Manifest:
    """Unpack into an empty folder, for everybody to read. If it raises UpdateRefused, the folder stays empty."""
    manifest, archive = _checked(file, card)
    try:
        for name in manifest.files:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with archive.open(name) as member, (folder / name).open("wb") as copy:
                shutil.copyfileobj(member, copy)
        for path in (folder, *folder.rglob("*")):
            path.chmod(0o755 if path.is_dir() else 0o644)
    except OSError as error:
        for path in list(folder.iterdir()):
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink()
        full = error.errno in (errno.ENOSPC, errno.EDQUOT)
        raise UpdateRefused(Cause.NO_ROOM if full else Cause.FAILED, error.strerror or "") from error
    return manifest


def _checked(file: Path, card: int) -> tuple[Manifest, ZipFile]:
    """Check every member against the manifest. Each is read in pieces, as it may unpack to more than it claims."""
    try:
        archive = _opened(_read(file))
        with archive.open(MANIFEST) as member:
            manifest = Manifest.from_json(member.read(MAX_LIST_BYTES))
        whole = all(_digest(archive, name) == digest for name, digest in manifest.files.items())
    except _DAMAGE as error:
        raise UpdateRefused(Cause.DAMAGED) from error
    if not whole or "kiosk/__init__.py" not in manifest.files:
        raise UpdateRefused(Cause.DAMAGED)
    manifest.check_system(card)
    return manifest, archive


def _opened(data: bytes) -> ZipFile:
    """Open the ZIP file, and raise UpdateRefused unless every size that it states is within the limits."""
    if not data[-_END_RECORD_BYTES:].startswith(_ZIP_END):
        raise UpdateRefused(Cause.CUT_OFF)
    is_zip64 = data[-_END_RECORD_BYTES - 20 :].startswith(_ZIP64_MARK)
    if is_zip64 or int.from_bytes(data[_LIST_SIZE], "little") > MAX_LIST_BYTES:
        raise UpdateRefused(Cause.TOO_LARGE)
    archive = ZipFile(io.BytesIO(data))
    members = archive.infolist()
    if len(members) > MAX_FILES or sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
        raise UpdateRefused(Cause.TOO_LARGE)
    if archive.getinfo(MANIFEST).file_size > MAX_LIST_BYTES:
        raise UpdateRefused(Cause.TOO_LARGE)
    overlapping = sum(member.compress_size for member in members) > len(data)
    if overlapping or any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members):
        raise UpdateRefused(Cause.DAMAGED)
    return archive


def _digest(archive: ZipFile, name: str) -> str:
    digest = hashlib.sha256()
    with archive.open(name) as member:
        while piece := member.read(2**16):
            digest.update(piece)
    return digest.hexdigest()


def _read(file: Path) -> bytes:
    """Read the whole file at once, so that what is unpacked is what was checked, whatever happens to the stick."""
    try:
        with file.open("rb") as stream:
            start = stream.read(_FIRST_NAME_AT + len(MANIFEST))
            if start.startswith(_XZ_START) or file.suffix.lower() == ".img":
                raise UpdateRefused(Cause.CARD_IMAGE)
            if not any(start):  # A copy that was interrupted leaves an empty file, or zeros.
                raise UpdateRefused(Cause.CUT_OFF)
            if not (_ZIP_START.startswith(start[:4]) and MANIFEST.encode().startswith(start[_FIRST_NAME_AT:])):
                raise UpdateRefused(Cause.FOREIGN)
            if file.stat().st_size > MAX_BYTES:
                raise UpdateRefused(Cause.TOO_LARGE)
        return file.read_bytes()
    except OSError as error:
        raise UpdateRefused(Cause.UNREADABLE) from error


class Offer(NamedTuple):
    """A file on a stick that is meant as an update, with its version or the reason why it is refused."""

    file: Path
    version: str = ""  # Unknown if the file is refused unread.
    refusal: UpdateRefused | None = None


def _meant_as_update(name: str) -> bool:
    """Whether a file is an update, or is easily taken for one, as the card's image and the source code are."""
    name = name.lower()
    return SUFFIX in name or ("updown" in name and name.endswith((".img", ".xz", ".zip", ".tar.gz")))


def offers_in(folder: Path, card: int, stored_format: int) -> list[Offer]:
    """Check the files in a folder that are meant as updates."""
    with os.scandir(folder) as entries:
        names = [entry.name for entry in islice(entries, _MOST_LISTED) if entry.is_file()]
    # macOS puts a hidden twin, "._NAME", beside every file.
    names = [name for name in names if _meant_as_update(name) and name.isprintable() and not name.startswith(".")]
    names.sort(key=lambda name: (numbers(name.partition("-")[2]), name), reverse=True)
    return [_offer(folder / name, card, stored_format) for name in names[:_MOST_CHECKED]]


def in_order(offers: list[Offer]) -> list[Offer]:
    """Return each good version once, the newest first, and then the files that are refused."""
    good = {offer.version: offer for offer in offers if not offer.refusal}
    newest_first = sorted(good.values(), key=lambda offer: numbers(offer.version), reverse=True)
    return newest_first + [offer for offer in offers if offer.refusal]


def _offer(file: Path, card: int, stored_format: int) -> Offer:
    try:
        manifest = check(file, card)
    except UpdateRefused as refusal:
        # A copy is kept, because the traceback of the raised one holds the whole file in memory.
        return Offer(file, refusal=UpdateRefused(refusal.cause, refusal.detail))
    return Offer(file, manifest.version, None if stored_format in manifest.reads else UpdateRefused(Cause.TOO_OLD))
