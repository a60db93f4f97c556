"""What a seat works out about the others, against answers written out by hand."""

import pytest

from kiosk.bots.knowledge import may_hold, voids
from kiosk.game import CLASSIC, SeatView, Special, Terms
from tests.game.helpers import cards, deal_of


def view_after(plays, special=None):
    """Seat 0 has led first."""
    deal = deal_of(1, Terms(3, special=special), 0, (0, 0, 0), cards(plays))
    return SeatView(0, CLASSIC, deal, cards("AC KC"), (0, 0, 0))


@pytest.mark.parametrize(
    ("plays", "special", "lacking"),
    [
        ("AH 9H TH", None, ["", "", ""]),
        ("AH 9D TH", None, ["", "H", ""]),  # Trumping shows only that the suit led is missing.
        ("AH 9S TH", None, ["", "DH", ""]),  # Not trumping shows that the trumps are missing too.
        ("AD 9D TS", None, ["", "", "D"]),
        ("AH 9S", None, ["", "DH", ""]),  # In a trick that is still open.
        ("9H AH TH 9S TC", None, ["", "", "DS"]),  # Seat 1 has led to the second trick.
        ("AH 9S 9D", Special.NO_TRUMP, ["", "H", "H"]),
    ],
)
def test_a_seat_that_does_not_follow_shows_what_it_lacks(plays, special, lacking):
    assert ["".join(sorted(suits)) for suits in voids(view_after(plays, special))] == lacking


def test_a_seat_that_neither_followed_nor_trumped_may_hold_only_the_other_suits():
    assert may_hold(view_after("AH 9S TH"), 1) == cards("9C TC JC QC TS JS QS KS AS")
