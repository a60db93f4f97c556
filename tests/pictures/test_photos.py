"""turned-p3.heic is `marked()` as a phone would save it: in tiles, in Display P3, with orientation 6."""

import struct
from pathlib import Path

import pytest
from PIL import Image, ImageCms

from kiosk.pictures import photos
from kiosk.pictures.catalog import Refusal

MARK = (200, 90, 60)
HEIC = Path(__file__).with_name("turned-p3.heic")


def marked(size=(192, 128)):
    picture = Image.new("RGB", size, (40, 40, 40))
    picture.paste(MARK, (0, 0, size[0] // 2, size[1] // 2))
    return picture


def marked_quarter(picture):
    """0 and 1 are the upper ones."""
    reds = list(picture.resize((2, 2), Image.Resampling.NEAREST).getchannel("R").tobytes())
    return reds.index(max(reds))


@pytest.fixture
def saved(tmp_path):
    def saved(picture, suffix, **options):
        picture.save(tmp_path / f"photo.{suffix}", **options)
        return tmp_path / f"photo.{suffix}"

    return saved


@pytest.mark.parametrize("suffix", ["jpg", "png", "webp"])
def test_every_orientation_is_shown_upright(saved, suffix):
    for orientation, quarter in enumerate([0, 0, 1, 3, 2, 0, 1, 3, 2]):
        exif = Image.Exif()
        exif[0x112] = orientation
        picture = photos.read(saved(marked(), suffix, exif=exif.tobytes()))
        assert (marked_quarter(picture), picture.width) == (quarter, 128 if orientation > 4 else 192)


def test_a_heic_is_turned_once_and_keeps_its_wide_colours():
    picture = photos.read(HEIC)
    assert (picture.size, marked_quarter(picture)) == ((128, 192), 1)
    assert picture.getpixel((96, 48)) == pytest.approx((215, 82, 49, 255), abs=5)


@pytest.mark.parametrize("missing", [1, 150, 400])
def test_half_a_heic_is_damaged(tmp_path, missing):
    (tmp_path / "half.heic").write_bytes(HEIC.read_bytes()[:-missing])
    with pytest.raises(Refusal, match="unreadable"):
        photos.read(tmp_path / "half.heic")


def test_what_follows_the_first_picture_is_passed_over(saved):
    path = saved(marked(), "jpg", format="MPO", save_all=True, append_images=[Image.new("L", (48, 32))])
    path.write_bytes(path.read_bytes() + b"\0\0\0\x18ftypmp42\xff\xda a film")
    assert photos.read(path).getpixel((9, 9)) == pytest.approx((*MARK, 255), abs=3)


def test_a_colour_profile_is_applied_and_a_broken_one_is_not(saved):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")
    veil = Image.new("RGBA", (40, 40), (*MARK, 99))
    assert photos.read(saved(veil, "png", icc_profile=swapped)).getpixel((9, 9)) == pytest.approx(
        (60, 90, 200, 99), abs=2
    )
    assert photos.read(saved(veil, "png", icc_profile=b"junk")).getpixel((9, 9)) == (*MARK, 99)


@pytest.mark.parametrize(
    ("picture", "suffix", "options", "colour"),
    [
        (marked().convert("CMYK"), "jpg", {}, (*MARK, 255)),
        (marked(), "jpg", {"progressive": True, "exif": b"Exif\0\0garbled"}, (*MARK, 255)),
        (Image.frombytes("I;16", (40, 40), b"\x80\x80" * 1600), "png", {}, (128, 128, 128, 255)),
        (Image.new("P", (40, 40)), "gif", {"transparency": 0}, (0, 0, 0, 0)),
        (Image.new("RGBA", (40, 40), (*MARK, 99)), "webp", {"lossless": True}, (*MARK, 99)),
        (marked(), "webp", {"save_all": True, "append_images": [marked().rotate(180)]}, (*MARK, 255)),
    ],
)
def test_any_kind_of_pixel_keeps_its_colour(saved, picture, suffix, options, colour):
    assert photos.read(saved(picture, suffix, **options)).getpixel((9, 9)) == pytest.approx(colour, abs=4)


def test_a_large_picture_is_shrunk_without_seams(saved, monkeypatch):
    monkeypatch.setattr(photos, "_KEPT_PIXELS", 150 * 100)
    picture = photos.read(saved(Image.new("RGB", (601, 401), MARK), "png"))
    assert (picture.size, picture.getcolors()) == ((150, 100), [(15000, (*MARK, 255))])


@pytest.mark.parametrize(
    ("options", "side", "limit"),
    [({}, 15000, "200"), ({"progressive": True}, 7500, "50"), ({"progressive": True, "subsampling": 0}, 5500, "25")],
)
def test_too_many_pixels_are_refused_before_decoding(saved, options, side, limit):
    path = saved(marked(), "jpg", **options)
    path.write_bytes(path.read_bytes().replace(struct.pack(">HH", 128, 192), struct.pack(">HH", side, side), 1))
    with pytest.raises(Refusal) as refused:
        photos.read(path, limit_memory=pytest.fail)
    assert (refused.value.reason, refused.value.detail) == ("enormous", limit)
