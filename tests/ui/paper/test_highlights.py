import pytest

from kiosk.gallery.scenes_paper import FRIENDS, result, rout
from kiosk.game import CLASSIC, Rules, Sheet, Special, Tally, Terms
from kiosk.ui.paper.highlights import highlights
from tests.ui.paper.looking import studio_at, texts

# The terms, bids and tricks of a deal, named for how it goes for the first seat.
MADE = Terms(1), (1, 0, 0), (1, 0, 0)
SHORT = Terms(1), (1, 0, 0), (0, 1, 0)
OVER = Terms(1), (0, 1, 1), (1, 0, 0)
LEVEL = Terms(3), (2, 2, 2), (1, 1, 1)
ROUTED = Terms(3), (3, 3, 0), (0, 3, 0)
ALONE = Terms(2), (2, 1, 1), (2, 0, 0)
SIX = Terms(6), (6, 0, 0), (6, 0, 0)
THREE = Terms(3), (3, 0, 0), (3, 0, 0)
BLIND = Terms(2, blind=True), (1, 0, 0), (1, 1, 0)
BLIND_PASS = Terms(2, blind=True), (0, 2, 0), (0, 2, 0)
CLEAN = Terms(2, special=Special.MISERE), CLASSIC.no_bids, (0, 1, 1)
CAUGHT = Terms(2, special=Special.MISERE), CLASSIC.no_bids, (1, 1, 0)


@pytest.mark.parametrize(
    ("deals", "words"),
    [
        ([MADE, CAUGHT, MADE], "Every bid made"),
        ([ROUTED, SIX, SIX], "A comeback from −90"),
        ([ROUTED, SIX, ROUTED], "Bid 6, took 6"),
        ([SHORT, THREE], "Won in the last deal"),
        ([MADE, LEVEL, MADE], "Led all the way"),
        ([ROUTED, BLIND], "Made the blind bid"),
        ([ROUTED, BLIND_PASS], ""),
        ([ROUTED, CLEAN], "A clean misère"),
        ([ROUTED, CLEAN, CAUGHT], ""),
        ([ROUTED, MADE, MADE, ALONE, MADE, MADE, ROUTED, ROUTED], "5 made in a row"),
        ([ROUTED, *[MADE] * 5, ROUTED], ""),  # The others' runs are longer.
        ([ROUTED, *[MADE] * 4, ROUTED, MADE], ""),
        ([BLIND_PASS, BLIND_PASS, OVER], "Never fell short"),
        ([ROUTED, THREE], "Bid 3, took 3"),
    ],
)
def test_the_rarest_true_thing_is_named(deals, words):
    sheet = Sheet(Rules(chosen_deals=tuple(terms for terms, _, _ in deals)), 0)
    for _, bids, taken in deals:
        sheet = sheet.written(bids, taken)
    named = highlights(sheet)
    assert named.get(0, "") == words
    assert len(set(named.values())) == len(named)


def test_the_result_shows_it():
    result(harness := studio_at("instant"), Tally(rout()), FRIENDS)
    assert texts(harness).count("Every bid made") == 1
