from itertools import product

import pygame
import pytest

from kiosk.game import CLASSIC, Rules, Sheet, Special, Terms, absolute_points
from kiosk.inputs import Action, Phase
from kiosk.ui.gallery.scenes_paper import FRIENDS, sheet_after
from kiosk.ui.gallery.scenes_table import lesson_result
from kiosk.ui.gallery.studio import SOLO
from kiosk.ui.paper.deal_result import DealResult
from kiosk.ui.paper.settling import payments
from tests.ui.paper.looking import moving, play_out, show, studio_at, texts

MADE = Sheet(CLASSIC, 0).written((1, 1, 0), (1, 0, 0))
FAILED = Sheet(CLASSIC, 0).written((1, 1, 0), (0, 1, 0))


def opened(sheet=MADE, players=SOLO, wait=None, pace="normal"):
    studio = studio_at(pace)
    return studio, show(studio, DealResult(studio.stage, sheet, players, wait))


def picture(studio):
    return pygame.image.tostring(studio.canvas, "RGB")


def test_first_what_each_earned_then_the_payments_and_then_the_score():
    studio, _ = opened()
    story, seen = ["Made it!", "+10", "1 short", "pays 20", "you get 20", "you get 10", "gets 10", "(+30)", "+30"], []
    while moving(studio):
        studio.wait(0.05)
        seen += [text for text in story if text in texts(studio) and text not in seen]
    assert seen == story


def test_the_payments_add_up_to_the_absolute_points():
    for earned in product((-20, 0, 3, 10), repeat=3):
        gains = [0, 0, 0]
        for payer, payee, points in payments(earned):
            assert points > 0
            gains[payer] -= points
            gains[payee] += points
        assert tuple(gains) == absolute_points(earned)


def test_the_formula_is_one_touch_away():
    studio, _ = opened(pace="instant")
    assert not [text for text in texts(studio) if "×" in text]
    studio.tap("formula")
    assert {"10 × 1 = 10", "2 × 10 − (−10 + 0) = +30"} <= set(texts(studio))


@pytest.mark.parametrize(
    ("special", "taken", "shown", "heard"),
    [
        (Special.MISERE, (0, 2, 1), {"Tricks: 2", "−20", "you get 20", "(+30)", "Next deal: 3 cards, misère"}, "made"),
        (Special.GOLDEN, (0, 2, 1), {"Tricks: 2", "+40", "you pay 40", "(−60)"}, "failed"),
        (Special.GOLDEN, (1, 1, 1), {"+20", "Everyone earned the same, so nobody pays"}, "made"),
    ],
)
def test_a_deal_without_bids_is_settled_too(special, taken, shown, heard):
    rules = Rules(chosen_deals=(Terms(3, special=special),) * 2)
    studio, _ = opened(Sheet(rules, 0).written(CLASSIC.no_bids, taken), pace="instant")
    assert shown <= set(texts(studio))
    assert studio.machine.cues == [heard]


def test_the_lesson_explains_the_settling_up_at_its_first_deal():
    lesson_result(studio := studio_at("instant"))
    gain = studio.stage.runner.table.match.sheet.totals[0]
    assert f"You earned 10, and after settling up your score changes by +{gain}." in "".join(texts(studio))


@pytest.mark.parametrize(
    ("sheet", "players", "cues"),
    [
        (MADE, SOLO, "pencil made pencil pencil pencil"),
        (FAILED, SOLO, "pencil failed pencil pencil pencil"),
        (MADE, FRIENDS, "pencil made pencil failed pencil made pencil"),
    ],
)
def test_the_pencil_and_each_persons_verdict_are_heard(sheet, players, cues):
    studio, _ = opened(sheet, players)
    play_out(studio)
    assert studio.machine.cues == cues.split()


def test_a_touch_skips_to_the_very_same_picture():
    watched, _ = opened()
    play_out(watched)
    skipped, _ = opened()
    skipped.wait(0.38)
    skipped.touch(Phase.DOWN, (400, 200))
    assert not moving(skipped)
    assert picture(skipped) == picture(watched)
    assert skipped.machine.cues == ["pencil", "made"]


@pytest.mark.parametrize(("pace", "still_moving"), [("instant", False), ("fast", False), ("slow", True)])
def test_the_pace_scales_it(pace, still_moving):
    studio, _ = opened(pace=pace)
    studio.wait(0 if pace == "instant" else 3 if pace == "fast" else 5)
    assert moving(studio) is still_moving


def test_ok_moves_on():
    studio, screen = opened()
    studio.press(Action.OK)
    assert screen not in studio.stage.screens


def test_it_waits_for_the_guests_unless_told_not_to():
    studio, screen = opened()
    studio.wait(20)
    studio.wait(20)
    assert studio.stage.top is screen


def test_with_a_wait_it_closes_by_itself_but_not_under_a_reader():
    studio, screen = opened(wait=4)
    play_out(studio)
    studio.tap("sheet")
    studio.wait(10)
    studio.tap("back")
    assert studio.stage.page.wakes_at == studio.stage.now + 4
    studio.wait(3.9)
    assert studio.stage.top is screen
    studio.wait(0.2)
    assert screen not in studio.stage.screens


@pytest.mark.parametrize(
    ("deals", "label"), [(7, "Next deal: 8 cards"), (8, "Next deal: 8 cards, blind"), (16, "Who won?")]
)
def test_the_button_says_what_comes_next(deals, label):
    assert label in texts(opened(sheet_after(deals))[0])
