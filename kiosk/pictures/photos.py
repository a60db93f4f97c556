"""Reads a picture as a viewer shows it: upright, in sRGB, and no larger than a screen needs.

It uses Pillow, so the drawing process does not import it. A large picture is never held twice: it is shrunk a band at
a time, out of the decoder's own memory.
"""

import io
import os
import resource
import signal
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from functools import partial
from math import ceil
from pathlib import Path
from typing import Any

import numpy as np
import pillow_heif
import pygame
from PIL import ExifTags, Image, ImageCms, ImageOps, UnidentifiedImageError

from kiosk.pictures.catalog import LONGEST_SIDE, MOST_PIXELS, SHORTEST_SIDE, Refusal
from kiosk.pictures.surfaces import Size

MOST_READS = 500_000  # A PNG of 100 MB, in the usual chunks of 8 KiB, takes 40,000.
MOST_CHUNKS = 20_000  # Of a WebP, which has one for each frame.
MOST_SCANS = 100  # Of a progressive JPEG, which has about ten. Each is a pass over the whole picture.
HEADER_SECONDS = 3.0  # Of processor time.
HEADER_BYTES = 32 << 20  # On top of two copies of the file.
_LOOK_EVERY = 0.01
_JPEG_SCAN = b"\xff\xda"  # The marker that starts each scan.
_JPEG_END = b"\xff\xd9"
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP")
_KEPT_PIXELS = 1920 * 1440
_BAND = 16  # Rows of the result.
_ROUNDING = 1.04  # A "50-megapixel" camera saves 8192x6144.

# A HEIC may name its colour space by a number of ITU-T H.273. These lead from it to sRGB, in linear light.
_TO_SRGB = {
    9: ((1.6605, -0.5876, -0.0728), (-0.1246, 1.1329, -0.0083), (-0.0182, -0.1006, 1.1187)),  # BT.2020
    12: ((1.2249, -0.2249, 0.0), (-0.0421, 1.0421, 0.0), (-0.0196, -0.0786, 1.0983)),  # Display P3
}

_Watch = Callable[[Path], AbstractContextManager[object]]

Image.MAX_IMAGE_PIXELS = None  # The limits are those of _check_size.
pillow_heif.options.DECODE_THREADS = 0  # Each thread takes memory, and a core from the game.


class CountedFile(io.BufferedReader):
    """A file that may be read only so many times. Pillow reads each marker, chunk and block by itself."""

    def __init__(self, path: Path) -> None:
        super().__init__(io.FileIO(path))
        self._reads = 0

    def read(self, size: int | None = -1) -> bytes:
        self._reads += 1
        if self._reads > MOST_READS:
            raise Refusal("padded")
        return super().read(size)


def check_webp_chunks(path: Path) -> None:
    """Refuse a WebP with too many chunks: its decoder lists them all at once, and cannot be interrupted."""
    with path.open("rb") as file:
        start = file.read(12)
        if not start.endswith(b"WEBP"):
            return
        end = 8 + int.from_bytes(start[4:8], "little")
        for _chunk in range(MOST_CHUNKS):
            header = file.read(8)
            if not header or file.tell() >= end:
                return
            size = int.from_bytes(header[4:], "little")
            file.seek(size + size % 2, os.SEEK_CUR)
    raise Refusal("padded")


def check_jpeg_scans(path: Path, first_scan_at: int) -> None:
    """Refuse a JPEG with too many scans. What follows the picture, such as a phone's short film, is not counted."""
    with path.open("rb") as file:
        file.seek(first_scan_at)
        data = file.read()
    end = data.find(_JPEG_END)
    if data.count(_JPEG_SCAN, 0, end if end >= 0 else None) > MOST_SCANS:
        raise Refusal("padded")


@contextmanager
def watching_header(path: Path) -> Iterator[None]:
    """Interrupt the reading of a header that takes too much time or memory. It works only in the main thread."""
    deadline = time.process_time() + HEADER_SECONDS
    ceiling = _resident_bytes() + HEADER_BYTES + 2 * path.stat().st_size

    def look(*_signal: object) -> None:
        if time.process_time() > deadline or _resident_bytes() > ceiling:
            raise Refusal("padded")

    signal.signal(signal.SIGPROF, look)
    signal.setitimer(signal.ITIMER_PROF, _LOOK_EVERY, _LOOK_EVERY)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def _resident_bytes() -> int:
    with suppress(FileNotFoundError):  # Only Linux has it.
        return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize()
    return 0


def read(path: Path, limit_memory: Callable[[], None] = lambda: None, watching: _Watch = nullcontext) -> Image.Image:
    """Read a picture in RGBA, or raise Refusal.

    The header is read inside `watching(path)`. `limit_memory` sets a cap above what the process holds at that moment,
    so it is called before the decoding, and again after memory has been released.
    """
    with _as_refusals():
        if _is_heic(path):
            picture, metadata = _read_heic(path, limit_memory)
        else:
            picture, metadata = _read_other(path, limit_memory, watching)
        picture.thumbnail(_kept_size(picture.size), Image.Resampling.LANCZOS)
        picture.getexif()[ExifTags.Base.Orientation] = metadata.get("orientation")
        return _in_srgb(ImageOps.exif_transpose(picture), metadata)


@contextmanager
def _as_refusals() -> Iterator[None]:
    """Turn any error of a decoder into the Refusal that fits it."""
    try:
        yield
    except Refusal:
        raise
    except UnidentifiedImageError as error:
        raise Refusal("wrong") from error
    except Exception as error:  # Decoders raise all sorts.
        starved = isinstance(error, MemoryError) or "memory" in str(error).lower()
        raise Refusal("heavy" if starved else "unreadable") from error


def _is_heic(path: Path) -> bool:
    with path.open("rb") as file:
        return bool(pillow_heif.get_file_mimetype(file.read(16)).startswith("image/hei"))


def _read_heic(path: Path, limit_memory: Callable[[], None]) -> tuple[Image.Image, Mapping[str, Any]]:
    """Decode a HEIC file. The decoder turns it upright, so the turn in its Exif must not be applied again."""
    limit_memory()  # Opening reads the whole file.
    heic = pillow_heif.open_heif(path, remove_stride=False)
    _check_size(heic.size, MOST_PIXELS // (2 if heic.info["bit_depth"] > 8 else 1))
    if _is_cut_off(path):
        raise Refusal("unreadable")
    data = memoryview(heic.data)
    stride = heic.stride

    def rows(top: int, count: int) -> Image.Image:
        band = bytes(data[top * stride : (top + count) * stride])
        return Image.frombytes(heic.mode, (heic.size[0], count), band, "raw", heic.mode, stride)

    return _shrunk(heic.size, rows), heic.info


def _is_cut_off(heic: Path) -> bool:
    """Whether a HEIC file ends before its pixels do. The decoder would silently leave those tiles black."""
    end = 0
    with heic.open("rb") as file:
        while header := file.read(16):  # A box begins with its length, its name, and perhaps a longer length.
            length = int.from_bytes(header[:4])
            if length == 0:  # It takes the rest of the file.
                return False
            end += max(8, int.from_bytes(header[8:]) if length == 1 else length)
            if header[4:8] == b"mdat":
                break
            file.seek(end)
    return end > heic.stat().st_size


def _read_other(
    path: Path, limit_memory: Callable[[], None], watching: _Watch
) -> tuple[Image.Image, Mapping[str, Any]]:
    check_webp_chunks(path)
    with CountedFile(path) as file:
        with watching(path):
            picture = Image.open(file, formats=_FORMATS)
        _check_size(size := picture.size, _most_pixels(picture))
        if picture.info.get("progressive"):
            check_jpeg_scans(path, file.tell())
        picture.draft(None, _kept_size(picture.size))
        limit_memory()
        small = None if _is_still_webp(picture) else _shrunk(picture.size, partial(_rows_of, picture))
        with watching(path):
            metadata = {"icc_profile": picture.info.get("icc_profile"), "orientation": _orientation(picture)}
    del picture  # It has reserved room for two copies of a WebP.
    limit_memory()
    return small or _shrunk_webp(path, size), metadata


def _rows_of(picture: Image.Image, top: int, count: int) -> Image.Image:
    return picture.crop((0, top, picture.width, top + count))


def _is_still_webp(picture: Image.Image) -> bool:
    return picture.format == "WEBP" and not getattr(picture, "is_animated", False)


def _shrunk_webp(path: Path, size: Size) -> Image.Image:
    """Decode a WebP at a reduced size. Pillow would hold the whole picture four times over."""
    try:
        whole = pygame.image.load(path)
    except pygame.error as error:  # It does not say why, but Pillow has found the file whole.
        raise Refusal("heavy" if size[0] * size[1] > MOST_PIXELS // 2 else "unreadable") from error

    def rows(top: int, count: int) -> Image.Image:
        band = pygame.image.tostring(whole.subsurface(0, top, size[0], count), "RGBA")
        return Image.frombytes("RGBA", (size[0], count), band)

    return _shrunk(size, rows)


def _most_pixels(picture: Image.Image) -> int:
    """Return how many pixels this kind of file may have, to be decoded within the limit of memory."""
    if picture.format == "WEBP":
        return MOST_PIXELS // (1 if _is_still_webp(picture) else 5)
    if not (layers := getattr(picture, "layer", None)):
        return MOST_PIXELS
    if not picture.info.get("progressive"):
        return MOST_PIXELS * 4  # An ordinary JPEG is shrunk as it is decoded.
    samples = [across * down for _, across, down, _ in layers]
    has_fine_colour = sum(samples) > 2 * max(samples)  # Most cameras store colour more coarsely than brightness.
    return MOST_PIXELS // 2 if has_fine_colour else MOST_PIXELS


def _check_size(size: Size, most_pixels: int) -> None:
    if size[0] * size[1] > most_pixels * _ROUNDING:
        raise Refusal("enormous", str(most_pixels // 1_000_000))
    if max(size) > LONGEST_SIDE:
        raise Refusal("heavy")
    if min(size) < SHORTEST_SIDE:
        raise Refusal("tiny")


def _kept_size(size: Size) -> Size:
    """Return the size to shrink a picture to: the same shape, with about _KEPT_PIXELS at most."""
    scale = min(1.0, (_KEPT_PIXELS / (size[0] * size[1])) ** 0.5)
    return round(size[0] * scale), round(size[1] * scale)


def _shrunk(size: Size, rows: Callable[[int, int], Image.Image]) -> Image.Image:
    """Shrink a picture a band of rows at a time, by a whole factor, so that the bands join without a seam."""
    width, height = size
    factor = width // _kept_size(size)[0]
    small = Image.new(_plain(rows(0, 1)).mode, (ceil(width / factor), ceil(height / factor)))
    for top in range(0, height, _BAND * factor):
        small.paste(_plain(rows(top, min(_BAND * factor, height - top))).reduce(factor), (0, top // factor))
    return small


def _plain(band: Image.Image) -> Image.Image:
    """Convert to eight bits a channel and no palette. Grey and CMYK stay so, for their colour profiles."""
    if band.mode.startswith("I"):
        return band.convert("I").point(lambda level: level * (1 / 257)).convert("L")
    return band if band.mode in ("L", "RGB", "CMYK") and "transparency" not in band.info else band.convert("RGBA")


def _orientation(picture: Image.Image) -> object:
    with suppress(Exception):  # Garbled metadata does not spoil the picture.
        return picture.getexif().get(ExifTags.Base.Orientation)
    return None


def _in_srgb(picture: Image.Image, metadata: Mapping[str, Any]) -> Image.Image:
    if profile := metadata.get("icc_profile"):
        with suppress(ImageCms.PyCMSError, OSError):  # Viewers, too, pass over a profile that does not fit.
            mode = "RGBA" if picture.mode == "RGBA" else "RGB"
            own = ImageCms.ImageCmsProfile(io.BytesIO(profile))
            srgb = ImageCms.createProfile("sRGB")
            picture = ImageCms.profileToProfile(picture, own, srgb, outputMode=mode) or picture
    elif matrix := _TO_SRGB.get(metadata.get("nclx_profile", {}).get("color_primaries")):
        pixels = np.array(picture.convert("RGBA"))
        for row in pixels[..., :3]:
            row[:] = np.rint(np.clip((row / 255) ** 2.2 @ np.transpose(matrix), 0, 1) ** (1 / 2.2) * 255)
        picture = Image.fromarray(pixels)
    return picture.convert("RGBA")
