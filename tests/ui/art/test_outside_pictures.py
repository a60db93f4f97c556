import gzip
import os
import shutil
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pygame
import pytest
from PIL import Image

from kiosk.config.looks import BACKS, DECKS, TABLES
from kiosk.game import CLASSIC
from kiosk.game.cards import JOKER, TRADITIONAL_PACK, Card
from kiosk.i18n import set_language
from kiosk.pictures import cache, catalog, convert, owner, photos, retouch, surfaces
from kiosk.pictures.surfaces import MASTER_SIZE, with_alpha
from kiosk.ui.art import Art
from kiosk.ui.kit.page import Page
from tests.ui.art.measures import CARD, difference, pixels, worst_text_contrast

RED = (220, 20, 20)
ACE = Card.parse("AS")


def picture_size(path):
    with Image.open(path) as picture:
        return picture.size


def logo(size=(120, 60), ground="white"):
    """A red disc."""
    picture = pygame.Surface(size, pygame.SRCALPHA)
    picture.fill(ground)
    pygame.draw.circle(picture, RED, picture.get_rect().center, min(size) * 0.4)
    return with_alpha(picture)


def snow():
    return with_alpha(pygame.surfarray.make_surface(np.random.default_rng(1).integers(0, 256, (400, 240, 3))))


@pytest.fixture
def in_process(monkeypatch):
    """Spares a test with many pictures a process for each."""
    monkeypatch.setattr(
        cache.PictureCache,
        "_run",
        lambda _, source, folder: convert.convert(source.kind, folder, list(source.files), photos.read),
    )


@pytest.fixture
def drop(tmp_path):
    def drop(name, content=None):
        path = tmp_path / "pictures" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, bytes):
            path.write_bytes(content)
        elif isinstance(content, Image.Image):
            content.save(path)
        else:
            pygame.image.save(content or logo(), path)
        return path

    return drop


def red_patch(picture):
    """The width and height of what is red."""
    red, green, _ = pixels(picture).transpose(2, 0, 1)
    return [np.ptp(places) for places in np.nonzero(red > 3 * green + 20)]


def test_an_owner_adds_a_deck_a_back_and_a_table(open_art, drop):
    for card in CLASSIC.pack:
        drop(
            f"decks/Our_Café/{str(card).replace('T', '10').lower()}.png",
            logo((70, 100), "blue" if card == ACE else "white"),
        )
    drop("backs/cup.jpg")
    drop("tables/cup.png")
    drop("tables/.DS_Store", b"")
    art = open_art(lambda: None)
    assert art.back_file("cup") == art.back_file("crimson")
    art.wait()
    with art.at_once():
        assert art.problems == ()
        assert art.decks("en")[-1][:2] == ("Our_Café", "Our Café")
        assert art.backs()[-1].id == art.tables()[-1].id == "cup"
        assert art.face("Our_Café", "en", ACE, CARD).get_at((49, 12)).r < 10
        assert picture_size(art.deck_files("Our_Café", "en")[ACE]) == MASTER_SIZE
        for picture in (art.back("cup", CARD), art.table("cup", (800, 480))):
            width, height = red_patch(picture)
            assert width > 20
            assert width == pytest.approx(height, abs=2)


def test_a_picture_is_converted_once_and_again_when_it_changes(open_art, drop, tmp_path):
    source = drop("backs/cup.png")
    first = open_art().back_file("cup")
    made = first.stat().st_mtime_ns
    assert open_art().back_file("cup").stat().st_mtime_ns == made
    (first.parent.parent / "draft-cut-short").mkdir()
    os.utime(source, ns=(1, 1))
    second = open_art().back_file("cup")
    assert list(second.parent.parent.iterdir()) == [second.parent] != [first.parent]


def test_an_unwritable_cache_is_no_error_and_leaves_nothing_behind(open_art, drop):
    art = open_art(cache=drop("backs/cup.png") / "cache")
    converted = art.back_file("cup")
    assert (converted.name, converted.is_file(), art.problems) == ("back.png", True, ())
    art.close()
    assert not converted.exists()


@pytest.mark.parametrize(
    "picture",
    [snow(), logo(), logo(ground="black"), logo(ground=(0, 0, 0, 0)), logo((32, 900)), logo().subsurface(0, 0, 32, 32)],
    ids=["photo", "on white", "on black", "cut out", "sliver", "flat white"],
)
def test_any_table_is_darkened_until_text_is_readable(picture, tmp_path):
    stem, darkened = retouch.as_table(picture.copy())
    pygame.image.save(darkened, tmp_path / f"{stem}.png")
    assert 4.5 <= worst_text_contrast(surfaces.lay(tmp_path / f"{stem}.png", (800, 480))) < 7


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("backs/menu.png", b"Espresso 2.50, cappuccino 3.20, tea 2.00", "not a PNG"),
        ("backs/empty.jpg", b"", "not a PNG"),
        ("tables/wall.png", Image.new("1", (8000, 7000)), "over 50 megapixels. Save a smaller copy"),
        ("tables/ribbon.png", Image.new("1", (31000, 40)), "too big"),
        ("tables/speck.png", Image.new("1", (8, 8)), "too small"),
        ("bar.JPG", b"", "belong right in pictures/tables"),
        ("photos/bar.jpg", b"", "belong right in pictures/tables"),
        ("tables/summer/bar.jpg", b"", "belong right in pictures/tables"),
        ("tables/baize.png", None, "already in use"),
        ("decks/loose.png", None, "a deck is a folder"),
    ],
)
def test_a_wrong_picture_is_skipped_by_name(art, in_process, drop, tmp_path, name, content, reason):
    drop(name, content)
    (problem,) = art.problems
    assert f"{name.removesuffix('/bar.jpg')}: " in problem
    assert reason in problem
    assert (len(art.backs()), len(art.tables())) == (len(BACKS), len(TABLES))
    assert [found.in_english() for found in owner.scan([tmp_path / "pictures"])[1]] == [problem]


def test_an_incomplete_deck_names_its_missing_cards_in_the_current_language(art, drop):
    for card in CLASSIC.pack[:-2]:
        drop(f"decks/ours/{card}.png")
    assert art.problems == ("Skipped decks/ours: these cards are missing: KS, AS.",)
    set_language("ru")
    assert art.problems == ("Пропущено decks/ours: не хватает карт: KS, AS.",)


@pytest.mark.parametrize("name", ["tables/half.png", "tables/half.jpg"])
def test_a_half_copied_picture_is_skipped(art, in_process, drop, name):
    whole = drop(name, snow()).read_bytes()
    drop(name, whole[: len(whole) // 2])
    assert art.problems == (f"Skipped {name}: the file is damaged or cannot be read.",)
    assert art.table("half", (80, 48)) is art.table("baize", (80, 48))


def test_there_is_a_limit_to_how_many_pictures_are_taken(drop, tmp_path):
    for number in range(13):
        drop(f"backs/{number:02}.png")
    sources, problems = owner.scan([tmp_path / "pictures"])
    assert (len(sources), [problem.name for problem in problems]) == (12, ["backs/12.png"])


def test_damaged_files_take_neither_places_nor_names(art, in_process, drop):
    half = drop("backs/00.jpg", snow()).read_bytes()[:2000]
    for number in range(13):
        drop(f"backs/{number:02}.jpg", half)
    drop("backs/12.png")
    assert [back.id for back in art.backs()] == [*BACKS, "12"]
    assert ["damaged" in problem for problem in art.problems] == [True] * 13


def test_what_a_phone_and_a_mac_leave_is_used_or_passed_over(art, in_process, drop):
    drop("Back/IMG_1.HEIC", (Path(__file__).parents[2] / "pictures/turned-p3.heic").read_bytes())
    for name in ("Back/IMG_1.MOV", "Back/IMG_1.AAE", "Back/._IMG_1.HEIC", "__MACOSX/a.png", "README.txt"):
        drop(name, b"x")
    assert (art.backs()[-1].id, art.problems) == ("IMG_1", ())


def test_the_logo_stays_whole_on_a_plate_and_may_lie_in_a_second_folder(in_process, drop, tmp_path):
    drop("first/backs/cup.png")
    drop("second/backs/cup.png")
    drop("second/Logo.PNG", logo(ground=(0, 0, 0, 0)))
    first, second = tmp_path / "pictures/first", tmp_path / "pictures/second"
    assert Art([first], tmp_path / "cache", None).logo((200, 100)) is None
    art = Art([first, second], tmp_path / "cache", None)
    picture = art.logo((200, 100))
    assert red_patch(picture) == pytest.approx([81, 81], abs=3)
    assert (picture.get_at((51, 1)).a, tuple(picture.get_at((100, 3)))[:3]) == (0, pytest.approx(retouch.PAPER, abs=4))
    assert art.problems == ()  # The first folder's cup has replaced the second's.


def test_an_owners_deck_of_36_serves_both_games(art, in_process, drop):
    for card in TRADITIONAL_PACK:
        name = "Joker" if card == JOKER else card
        drop(f"decks/Luna/{name}.png", logo((70, 100), "blue" if card == JOKER else "white"))
    assert art.deck_for("Luna", TRADITIONAL_PACK) == art.deck_for("Luna", CLASSIC.pack) == "Luna"
    blue = [card for card in TRADITIONAL_PACK if art.face("Luna", "en", card, CARD).get_at((49, 12)).r < 10]
    assert blue == [JOKER]
    assert art.problems == ()


def test_an_owners_deck_that_is_short_of_36_serves_only_the_classic_game(art, in_process, drop):
    for card in TRADITIONAL_PACK[1:-1]:
        drop(f"decks/Luna/{card}.png")
    assert art.deck_for("Luna", CLASSIC.pack) == "Luna"
    assert art.deck_for("Luna", TRADITIONAL_PACK) == "traditional"
    assert art.problems == ("decks/Luna serves only the game with 24 cards. For 36, these cards are missing: 6C, JO.",)
    assert all(file.is_file() for file in art.deck_files("Luna", "en").values())


def test_a_page_draws_no_card_of_a_deck_of_24_in_a_game_of_36(art, in_process, drop):
    for card in CLASSIC.pack:
        drop(f"decks/Luna/{card}.png")
    look = SimpleNamespace(deck="Luna", language="en", back="crimson")
    for pack, is_the_owners in ((CLASSIC.pack, True), (TRADITIONAL_PACK, False)):
        page = Page((800, 480), art, look, 0, {})
        page.use_pack(pack)
        page.card(ACE, (100, 100))
        picture = page.sprites[0][0]
        assert (picture.get_at(picture.get_rect().center)[:3] == pytest.approx(RED, abs=8)) is is_the_owners


def test_the_gallery_leaves_the_owners_pictures_in_the_cache(art, in_process, drop, classic_folder, monkeypatch):
    drop("backs/cup.png")
    converted = art.back_file("cup")
    install_sheet(classic_folder, "plastic", "<svg/>")
    outdated = converted.parents[1] / "classic-0"
    outdated.mkdir()
    monkeypatch.setattr(shutil, "which", lambda name: name)
    monkeypatch.setattr(convert, "pictures", lambda kind, files, read: [("AS", logo())])
    Art((), converted.parents[2], None).deck_files("plastic", "en")
    assert (converted.exists(), outdated.exists()) == (True, False)


def test_an_upright_photo_is_not_squeezed_into_a_back():
    photo = logo((300, 400), "blue")
    photo.fill("green", (0, 0, 300, 60))
    width, height = red_patch(retouch.as_back(photo, MASTER_SIZE))
    assert width == pytest.approx(height, abs=3)


def test_a_webp_header_gives_its_size():
    assert picture_size(catalog.own_file("backs", "crimson")) == MASTER_SIZE
    assert picture_size(catalog.own_file("tables", "walnut")) == (1600, 960)


needs_rsvg = pytest.mark.skipif(not shutil.which("rsvg-convert"), reason="needs librsvg2-bin")


def install_sheet(folder, deck, svg):
    folder.mkdir(exist_ok=True)
    (folder / f"{deck}.svgz").write_bytes(gzip.compress(svg.encode()))


@needs_rsvg
def test_a_classic_sheet_is_sliced_in_the_background(open_art, classic_folder):
    cells = "".join(
        f'<rect x="{10 * column}" y="{15 * row}" width="10" height="15" fill="rgb({20 * column},{50 * row},0)"/>'
        for column in range(13)
        for row in range(5)
    )
    for deck in ("anglo_poker", "Атласные"):
        install_sheet(
            classic_folder, deck, f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 130 75">{cells}</svg>'
        )
    art = open_art(lambda: None)
    with art.at_once():
        assert [art.decks(language)[3].id for language in ("en", "ru")] == ["anglo_poker", "Атласные"]
        assert art.deck_files("Атласные", "ru") == art.deck_files("traditional", "ru")
        art.wait()
        colours = {"AC": (0, 0, 0), "9D": (160, 50, 0), "KS": (240, 150, 0), "6H": (100, 100, 0), "JO": (20, 200, 0)}
        for code, colour in colours.items():
            assert art.face("Атласные", "ru", Card.parse(code), CARD).get_at((49, 70))[:3] == pytest.approx(
                colour, abs=6
            )


@needs_rsvg
def test_a_classic_deck_that_will_not_render_leaves_the_list(art, classic_folder):
    install_sheet(classic_folder, "plastic", "<svg")
    assert difference(art.face("plastic", "en", ACE, CARD), art.face("traditional", "en", ACE, CARD)) == 0
    assert [deck.id for deck in art.decks("en")] == list(DECKS)


def test_classic_decks_are_not_offered_without_their_renderer(art, classic_folder, monkeypatch):
    install_sheet(classic_folder, "plastic", "<svg/>")
    monkeypatch.setenv("PATH", str(classic_folder))
    assert [deck.id for deck in art.decks("en")] == list(DECKS)
