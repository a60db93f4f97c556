import errno
import shutil

import pygame
import pytest

from kiosk import config
from kiosk.config.places import picture_folders
from kiosk.gallery.scenes_stick import plug_in
from kiosk.game import CLASSIC
from kiosk.pictures import brought, cache, convert, owner, photos
from kiosk.pictures.owner import PictureSource
from kiosk.storage import Store
from kiosk.storage.disk.files import Disk
from kiosk.ui.art import Art
from tests.ui.owner.visiting import in_the_menu, texts


def draw(path, colour="red"):
    path.parent.mkdir(parents=True, exist_ok=True)
    picture = pygame.Surface((64, 48))
    picture.fill(colour)
    pygame.image.save(picture, path)
    return path


def files_in(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())


@pytest.fixture
def harness(tmp_path, monkeypatch):
    monkeypatch.setattr(
        cache.PictureCache,
        "_run",
        lambda _, source, folder: convert.convert(source.kind, folder, list(source.files), photos.read),
    )
    draw(tmp_path / "card/pictures/logo.png", "blue")
    harness = in_the_menu(Store(tmp_path / "data", background=False))
    first, second = picture_folders(tmp_path / "card/config.yaml", tmp_path / "data")
    harness.host.parts = harness.host.parts._replace(art=Art([first, second], tmp_path / "cache", None))
    plug_in(harness)
    harness.tap("usb")
    return harness


def logo_colour(harness):
    return harness.host.parts.art.logo((20, 20)).get_at((10, 10))


def test_pictures_are_checked_brought_in_used_at_once_and_removed(harness, tmp_path):
    stick, art, kept = harness.machine.stick, harness.host.parts.art, tmp_path / "data/pictures"
    draw(stick / "UPDOWN/Pictures/Backs/cup.png")
    draw(stick / "Logo.bmp", "white")
    (stick / "UPDOWN/Pictures/Backs/notes.png").write_text("not a picture")
    harness.tap("pictures-in")
    assert "Skipped Backs/notes.png: it is not a PNG" in texts(harness) and not kept.exists()
    harness.tap("take")
    assert "will be lost: 1" in texts(harness)
    harness.tap("yes")
    assert "2 of 2" in texts(harness)
    assert files_in(kept) == ["backs/cup.png", "logo.bmp"]
    assert (art.backs()[-1].id, logo_colour(harness).r > 250, art.problems) == ("cup", True, ())
    (tmp_path / "card/config.yaml").write_text("back: cup")
    assert config.load(tmp_path / "card/config.yaml", tmp_path / "data").config.back == "cup"

    harness.tap("ok", "back", "pictures-out", "remove-logo-logo", "yes", "remove-back-cup", "yes")
    assert (files_in(kept), art.owners("back"), logo_colour(harness).r) == ([], (), 0)


def test_a_photo_dropped_anywhere_is_given_a_use_and_a_free_name(harness, tmp_path):
    draw(harness.machine.stick / "Holiday/waves.jpg")
    (harness.machine.stick / "broken.jpg").write_bytes(b"")
    harness.tap("pictures-in", "row-0")
    assert "Skipped broken.jpg" in texts(harness)
    harness.tap("ok", "row-1", "as-back")
    assert harness.host.parts.art.owners("back") == ("waves 2",)


def test_a_picture_for_which_there_is_no_place_is_not_offered(harness, tmp_path, monkeypatch):
    monkeypatch.setattr(owner, "MOST_OF_A_KIND", 1)
    draw(tmp_path / "card/pictures/backs/first.png")
    harness.host.parts.art.look_again()
    draw(harness.machine.stick / "backs/second.png")
    harness.tap("pictures-in")
    assert "there is room for only" in texts(harness) and not harness.has("take")


def test_a_picture_or_deck_replaces_its_namesake(tmp_path):
    for suffix in (".png", ".bmp"):
        files = tuple(draw(tmp_path / f"stick/{card}{suffix}") for card in CLASSIC.pack[:1]) * len(CLASSIC.pack)
        assert brought.bring(PictureSource.of("deck", "Luna", "", files), tmp_path / "kept") is None
        assert brought.bring(PictureSource.of("table", "Luna", "", files[:1]), tmp_path / "kept") is None
    assert files_in(tmp_path / "kept") == sorted(
        ["tables/Luna.bmp", *(f"decks/Luna/{card}.bmp" for card in CLASSIC.pack)]
    )


def pulled(*_):
    raise OSError(errno.EIO, "pulled")


@pytest.mark.parametrize("mishap", ["full", "garbled", "failing", "swapped"])
def test_a_copy_that_goes_wrong_leaves_the_old_picture(tmp_path, monkeypatch, mishap):
    old = draw(tmp_path / "kept/logo.png", "blue").read_bytes()
    source = PictureSource.of("logo", "logo", "logo.png", (draw(tmp_path / "stick/logo.png"),))
    if mishap == "full":
        usage = shutil.disk_usage(tmp_path)._replace(free=brought.LEFT_FREE + 10)
        monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    elif mishap == "swapped":
        source.files[0].write_text("another stick's")
    else:
        monkeypatch.setattr(Disk, "read", pulled if mishap == "failing" else lambda *_: b"")
    assert brought.bring(source, tmp_path / "kept") is not None
    assert (files_in(tmp_path / "kept"), (tmp_path / "kept/logo.png").read_bytes()) == (["logo.png"], old)
