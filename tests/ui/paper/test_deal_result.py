from itertools import product

import pygame
import pytest

from kiosk.gallery.harness import SOLO
from kiosk.gallery.scenes_paper import FRIENDS, sheet_after
from kiosk.game import CLASSIC, Rules, Sheet, Special, Terms, absolute_points
from kiosk.inputs import Action, Phase
from kiosk.ui.paper.deal_result import DealResultScreen, payments
from tests.ui.paper.looking import moving, play_out, show, studio_at, texts

MADE = Sheet(CLASSIC, 0).written((1, 1, 0), (1, 0, 0))
FAILED = Sheet(CLASSIC, 0).written((1, 1, 0), (0, 1, 0))


def opened(sheet=MADE, players=SOLO, wait=None, pace="normal"):
    harness = studio_at(pace)
    return harness, show(harness, DealResultScreen(harness.host, sheet, players, wait))


def picture(harness):
    return pygame.image.tostring(harness.canvas, "RGB")


def test_first_what_each_earned_then_the_payments_and_then_the_score():
    harness, _ = opened()
    story, seen = ["Made it!", "+10", "1 short", "pays 20", "you get 20", "you get 10", "gets 10", "(+30)", "+30"], []
    while moving(harness):
        harness.wait(0.05)
        seen += [text for text in story if text in texts(harness) and text not in seen]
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
    harness, _ = opened(pace="instant")
    assert not [text for text in texts(harness) if "×" in text]
    harness.tap("formula")
    assert {"10 × 1 = 10", "2 × 10 − (−10 + 0) = +30"} <= set(texts(harness))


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
    harness, _ = opened(Sheet(rules, 0).written(CLASSIC.no_bids, taken), pace="instant")
    assert shown <= set(texts(harness))
    assert harness.machine.cues == [heard]


@pytest.mark.parametrize(
    ("sheet", "players", "cues"),
    [
        (MADE, SOLO, "pencil made pencil pencil pencil"),
        (FAILED, SOLO, "pencil failed pencil pencil pencil"),
        (MADE, FRIENDS, "pencil made pencil failed pencil made pencil"),
    ],
)
def test_the_pencil_and_each_persons_verdict_are_heard(sheet, players, cues):
    harness, _ = opened(sheet, players)
    play_out(harness)
    assert harness.machine.cues == cues.split()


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
    harness, _ = opened(pace=pace)
    harness.wait(0 if pace == "instant" else 3 if pace == "fast" else 5)
    assert moving(harness) is still_moving


def test_ok_moves_on():
    harness, screen = opened()
    harness.press(Action.OK)
    assert screen not in harness.host.screens


def test_it_waits_for_the_guests_unless_told_not_to():
    harness, screen = opened()
    harness.wait(20)
    harness.wait(20)
    assert harness.host.top is screen


def test_with_a_wait_it_closes_by_itself_but_not_under_a_reader():
    harness, screen = opened(wait=4)
    play_out(harness)
    harness.tap("sheet")
    harness.wait(10)
    harness.tap("back")
    assert harness.host.page.wakes_at == harness.host.now + 4
    harness.wait(3.9)
    assert harness.host.top is screen
    harness.wait(0.2)
    assert screen not in harness.host.screens


@pytest.mark.parametrize(
    ("deals", "label"), [(7, "Next deal: 8 cards"), (8, "Next deal: 8 cards, blind"), (16, "Who won?")]
)
def test_the_button_says_what_comes_next(deals, label):
    assert label in texts(opened(sheet_after(deals))[0])
