"""No text can make drawing fail, or spill out of its place."""

import sys
import unicodedata
from random import Random

import pygame
import pytest

from kiosk.gallery.harness import Harness, played_game, sample_match
from kiosk.game import MAX_NAME_LENGTH, Player, Tally
from kiosk.resources import FONTS, resource
from kiosk.spelling import as_written, can_be_written
from kiosk.ui import routes
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.lettering import font
from kiosk.ui.kit.theme import BODY, Type
from kiosk.ui.owner.names import Names
from kiosk.ui.paper import pen
from tests.ui.test_layout import text_faults

AWKWARD = "\x00\t\n\r \xa0\xad\u0301\u0308\u0323\u0489\u200b\u200d\u202e\u2028\u3164\ufe0f\ufeff\uffff\ud800\udfff"
WIDEST = "WЩЖ@‰™\ufdfd\u2e3b\U0001f600\U00012219"
SLACK = 0.3  # Of the type's size: accents and tails reach a little past a line.


def texts():
    random = Random(1)
    yield from ("", "Ѓ" * 12, "W" * 5000, "a b\n" * 50)
    for sign in AWKWARD + WIDEST:
        yield from (sign, sign * 12, "А" + sign * 11)
    for _ in range(250):
        ends = random.choices((0x80, 0x530, 0x3000, 0x10000, 0x20000, sys.maxunicode + 1), k=random.randint(1, 14))
        yield "".join(random.choice(AWKWARD) if random.random() < 0.2 else chr(random.randrange(end)) for end in ends)


def ink(page):
    return [surface.get_bounding_rect().move(at) for surface, at in page.words[-1].sprites]


@pytest.mark.parametrize("face", [*FONTS, "pen"])
def test_any_text_is_drawn_inside_its_box(face):
    host, random = Harness().host, Random(2)
    for text in texts():
        page, size = host.page.offstage(), random.choice((16, 22, 28, 44))
        box = Area(100, 100, random.choice((6, 60, 140, 400)), size * random.choice((1.25, 3)))
        align = random.choice(("left", "centre", "right"))
        if face == "pen":
            pen.write(page, text, box, size, align=align)
        else:
            page.text(text, box, Type(face, size, BODY.colour), align)
            assert page.width_of(text, Type(face, size, BODY.colour)) >= 0
        place = pygame.Rect(box).inflate(0, 2 * SLACK * size)
        assert [rect for rect in ink(page) if rect.w and not place.contains(rect)] == [], ascii(text)


def tour(harness, names):
    """Stores the names as they are, as an earlier version might have, and stops on each screen that shows them."""
    players, game = tuple(map(Player, names)), played_game()
    finished, begun = sample_match(game, players), sample_match(game.rewound(60), players, 2)
    real_cards = begun._replace(id="3" * 16, game=Tally(begun.game.sheet))
    for match in (finished, real_cards, begun):
        harness.store.games.save(match)
    for route in (
        routes.Home(),
        routes.Unfinished(),
        routes.Result(finished),
        routes.ScoreSheet(game.sheet, players),
        routes.Resume(real_cards),
        routes.Resume(begun),
        routes.AskName(names[0], print),
        routes.Leaderboard(),
    ):
        yield harness.host.open(route)
    yield harness.tap("past-games")
    yield harness.host.push(Names(harness.host))
    last_card = sample_match(game.rewound(5), players, 4)
    yield harness.host.open(routes.Start(last_card))
    yield harness.until(lambda: harness.has("next-deal"))


@pytest.mark.parametrize("seed", range(3))
def test_no_name_breaks_a_screen_or_runs_into_its_neighbour(seed):
    harness = Harness()
    names = [text[:MAX_NAME_LENGTH] for text in Random(seed).sample(list(texts()), 3)]
    for _ in tour(harness, names if seed else ["\ufe0f", "\ufdfd" * 12, "‰" * 12]):
        harness.wait(3)
        spills = [fault for fault in text_faults(harness.host.page) if "runs into" in fault or "off the" in fault]
        assert spills == [], (harness.host.top, ascii(names))


def test_all_of_unicode_comes_out_in_characters_that_every_typeface_has():
    assigned = (sign for sign in map(chr, range(sys.maxunicode + 1)) if unicodedata.category(sign) not in ("Cn", "Co"))
    written = set(as_written("".join(assigned) + "\U0010ffff\ue000")) - {"\n"}
    assert len(written) > 500
    for face in (font(name, 40) for name in FONTS):
        assert {sign for sign in written if face.metrics(sign) in ([None], face.metrics("中"))} == set()


def test_the_box_can_write_all_its_own_words():
    lines = resource("assets/locale/ru/updown.po").read_text("utf-8").splitlines()
    assert [line for line in lines if not can_be_written(line)] == []


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("Аня😀", "Аня•"),
        ("李明", "••"),
        ("Nguyễn", "Nguyên"),
        ("𝐀𝐧𝐧", "Ann"),
        ("Əli", "Әli"),
        ("\ufe0f", ""),
        ("А" + "\u0301" * 9 + "ня", "А\u0301ня"),
        ("one\xa0two\nthree\x00", "one\xa0two\nthree"),
    ],
)
def test_what_the_typefaces_lack_has_a_stand_in(text, written):
    assert as_written(text) == written
