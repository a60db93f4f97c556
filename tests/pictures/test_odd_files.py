"""Pictures with stray pixels, and files that are mostly padding."""

import io
import struct
import zlib

import pygame
import pytest
from PIL import Image, PngImagePlugin

from kiosk.pictures import brought, convert, photos
from kiosk.pictures.catalog import Refusal
from kiosk.pictures.owner import PictureSource


def plain(format, mode="RGB", side=64, **options):
    file = io.BytesIO()
    Image.new(mode, (side, side), "red").save(file, format, **options)
    return file.getvalue()


def png_chunk(kind):
    return bytes(4) + kind + struct.pack(">I", zlib.crc32(kind))


def jpeg_of_markers(count):
    return b"\xff\xd8" + b"\xff\xe5\0\2" * count + plain("JPEG")[2:]


def jpeg_of_fill(count):
    return b"\xff\xd8" + b"\xff" * count + plain("JPEG")[2:]


def jpeg_of_scans(count, side=64):
    data = plain("JPEG", side=side, progressive=True)
    return data[:-2] + data[data.rindex(b"\xff\xda") : -2] * count + data[-2:]


def png_of_chunks(count):
    return plain("PNG")[:33] + png_chunk(b"prVt") * count + plain("PNG")[33:]


def png_of_empty_data(count):
    return plain("PNG")[:33] + png_chunk(b"IDAT") * count + plain("PNG")[33:]


def png_with_a_tail(count):
    return plain("PNG")[:-12] + png_chunk(b"prVt") * count + plain("PNG")[-12:]


def gif_of_comments(count):
    data = plain("GIF")
    picture_at = data.index(b",\0\0\0\0")
    return data[:picture_at] + b"!\xfe" + b"\1x" * count + b"\0" + data[picture_at:]


def webp_of_chunks(count):
    body = plain("WEBP", exif=b"Exif\0\0II*\0\x08" + bytes(9))[8:] + b"JUNK\0\0\0\0" * count
    return b"RIFF" + struct.pack("<I", len(body)) + body


def bmp_of_empty_runs(count):
    data = plain("BMP", "P")
    pixels_at = int.from_bytes(data[10:14], "little")
    return data[:30] + b"\1\0\0\0" + data[34:pixels_at] + b"\0\0" * count + b"\x40\0\0\0" * 64 + b"\0\1"


PADDED = [
    jpeg_of_markers,
    jpeg_of_fill,
    jpeg_of_scans,
    png_of_chunks,
    png_of_empty_data,
    png_with_a_tail,
    gif_of_comments,
    webp_of_chunks,
    bmp_of_empty_runs,
]


@pytest.mark.parametrize("make", PADDED)
def test_a_little_padding_is_passed_over_and_much_is_refused(tmp_path, monkeypatch, make):
    monkeypatch.setattr(photos, "MOST_READS", 1000)
    monkeypatch.setattr(photos, "MOST_CHUNKS", 1000)
    file = tmp_path / "photo"
    file.write_bytes(make(20))
    assert photos.read(file).getpixel((9, 9)) == pytest.approx((255, 0, 0, 255), abs=4)
    file.write_bytes(make(1001))
    with pytest.raises(Refusal, match="padded"):
        photos.read(file)


def test_the_converter_stops_a_header_that_swells_and_the_owner_is_told_why(tmp_path):
    file = tmp_path / "photo.png"
    notes = PngImagePlugin.PngInfo()
    for number in range(60):
        notes.add_text(f"note {number}", "x" * 1_000_000, zip=True)
    file.write_bytes(plain("PNG", pnginfo=notes))
    problem = brought.try_out(PictureSource.of("logo", "logo", "photo.png", (file,)), (100, 60))
    assert "mostly other data" in problem.message()


@pytest.mark.parametrize("kind", ["logo", "table"])
@pytest.mark.parametrize(("ground", "stray"), [((0, 0, 0, 0), (0, 0, 0, 3)), ((255,) * 4, (238, 238, 238, 255))])
def test_all_but_invisible_pixels_in_the_corners_change_nothing(tmp_path, kind, ground, stray):
    def converted(picture):
        picture.save(tmp_path / "logo.png")
        [(_stem, surface)] = convert.pictures(kind, [tmp_path / "logo.png"], photos.read)
        return surface.get_size(), pygame.image.tostring(surface, "RGBA")

    picture = Image.new("RGBA", (500, 400), ground)
    picture.paste((200, 30, 30, 255), (230, 180, 270, 220))
    picture.paste(ground, (230, 180, 250, 200))
    clean = converted(picture)
    for corner in ((0, 0), (499, 399)):
        picture.putpixel(corner, stray)
    assert max(clean[0]) < 60
    assert converted(picture) == clean
