import pytest

from kiosk.gallery.harness import played_game
from kiosk.gallery.scenes_paper import SHORT_BACKYARD, rout
from kiosk.game import BACKYARD, CLASSIC, Sheet
from kiosk.ui.paper.arithmetic import absolute_sum, explanation


def value(written):
    return eval(written.replace("−", "-").replace("×", "*"))


def test_the_example_of_the_rules():
    assert absolute_sum((10, 30, 0), 1) == "2 × 30 − (10 + 0) = +50"


def test_negative_points_are_bracketed_or_subtracted():
    assert absolute_sum((-20, 3, -10), 0) == "2 × (−20) − (3 − 10) = −33"


@pytest.mark.parametrize("make", [lambda: played_game(0).sheet, lambda: played_game(0, SHORT_BACKYARD).sheet, rout])
def test_every_sum_is_true_and_gives_what_the_sheet_says(make):
    sheet = make()
    for number, line in enumerate(sheet.lines, 1):
        for seat in CLASSIC.seats:
            on_the_sheet = line.relative[seat], line.absolute[seat], sheet.totals_after(number)[seat]
            for step, points in zip(explanation(sheet, number, seat), on_the_sheet, strict=True):
                assert {value(side) for side in step.sum.split(" = ")} == {points}


@pytest.mark.parametrize(
    ("rules", "seat", "reason"),
    [(CLASSIC, 0, "Over the bid"), (CLASSIC, 1, "Exactly the bid"), (BACKYARD, 1, "Paid pass")],
)
def test_the_reason_names_the_rule_that_applied(rules, seat, reason):
    sheet = Sheet(rules, 0).written((0, 0, 0), (1, 0, 0))
    assert explanation(sheet, 1, seat)[0].reason.startswith(reason)
