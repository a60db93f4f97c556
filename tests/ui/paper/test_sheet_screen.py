import pygame
import pytest

from kiosk.gallery.scenes_paper import FRIENDS, SHORT_BACKYARD, rout, sheet_after
from kiosk.game import CLASSIC, Outcome
from kiosk.inputs import Action, Phase
from kiosk.ui import routes
from kiosk.ui.paper import pen
from kiosk.ui.paper.race import Race
from kiosk.ui.paper.sheet_screen import SheetScreen
from tests.ui.paper.looking import moving, show, studio_at, texts


def opened(sheet, **arguments):
    harness = studio_at(**arguments)
    show(harness, SheetScreen(harness.host, routes.ScoreSheet(sheet, FRIENDS)))
    harness.wait(1)
    return harness


def explained(harness):
    return next((text for text in texts(harness) if text.startswith("Deal ")), None)


def touch(harness, point):
    harness.wait(1)
    harness.touch(Phase.DOWN, point)
    harness.touch(Phase.UP, point)


def test_every_figure_of_all_sixteen_deals_is_on_the_one_page():
    sheet = sheet_after(16)
    wanted = [
        figure
        for number, line in enumerate(sheet.lines, 1)
        for seat, total in enumerate(sheet.totals_after(number))
        for figure in (line.bids[seat], line.taken[seat], line.relative[seat], line.absolute[seat], total)
    ]
    harness = opened(sheet)
    figures = [int(text.replace("−", "-")) for text in texts(harness) if text.lstrip("+−").isdigit()]
    assert figures[-len(wanted) :] == wanted
    assert not moving(harness)


def test_house_rules_are_named():
    assert "Rules: Short · Backyard" in texts(opened(sheet_after(3, SHORT_BACKYARD)))


@pytest.mark.parametrize("size", [(800, 480), (1280, 720)])
def test_a_finger_explains_the_line_under_it_and_can_slide(size):
    harness = opened(sheet_after(11), size=size)
    harness.touch(Phase.DOWN, (450, 185))
    assert explained(harness).startswith("Deal 4 · Max")
    harness.touch(Phase.MOVE, (700, 227))
    assert explained(harness).startswith("Deal 6 · Катя")
    harness.touch(Phase.MOVE, (100, 440))
    assert explained(harness).startswith("Deal 11 · Ольга")


def test_buttons_nudge_the_line_and_touching_the_note_puts_it_away():
    harness = opened(sheet_after(11))
    touch(harness, (450, 185))
    harness.tap("later", "later", "earlier")
    assert explained(harness).startswith("Deal 5 · Max")
    touch(harness, (400, 330))
    assert explained(harness) is None


def test_keys_reach_the_arithmetic_of_every_entry():
    harness, seen = opened(sheet_after(4)), set()
    for _ in CLASSIC.seats:
        harness.press(Action.RIGHT)
        for _ in range(4):
            seen.add(explained(harness).partition(":")[0])
            harness.press(Action.OK)
    assert seen == {f"Deal {number} · {player.name}" for number in (1, 2, 3, 4) for player in FRIENDS}


@pytest.mark.parametrize("action", [Action.OK, Action.BACK])
def test_it_closes_with_one_press(action):
    harness = opened(sheet_after(0))
    harness.press(action)
    assert len(harness.host.screens) == 1


def test_the_three_marks_differ_in_shape():
    page = studio_at().host.page
    for outcome in Outcome:
        pen.mark(page, outcome, (50, 50), 12)
    shapes = [pygame.mask.from_surface(surface) for surface, _ in page.sprites[-3:]]
    for one, other in zip(shapes, shapes[1:] + shapes[:1], strict=True):
        assert one.overlap_area(other, (0, 0)) < 0.7 * max(one.count(), other.count())


@pytest.mark.parametrize("make", [lambda: sheet_after(0), lambda: sheet_after(16), rout])
def test_the_race_holds_every_score_and_comes_to_rest(make):
    sheet = make()
    race = Race.of(sheet)
    assert [scores[-1] for scores in race.scores] == list(sheet.totals)
    assert all(race.levels[0] <= score <= race.levels[-1] for scores in race.scores for score in scores)
    harness = opened(sheet)
    harness.tap("turn-over")
    assert moving(harness) == bool(sheet.lines)
    harness.wait(1)
    assert not moving(harness)
