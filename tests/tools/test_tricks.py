"""A few games of `make tricks`, which has the figures for sixty."""

import pytest

from kiosk.game import Level
from tools.tricks import MOST_GAIN, Guest, behind, rating_after, seeded_games, tricks

# These two change which games are played, or with which cards, and a few games would show only luck.
LUCKY = ("names only her wins", "deals again until she has a trump")


@pytest.fixture(scope="module")
def games():
    played = seeded_games(4, seed=0, like=Level.STEADY)
    assert {behind(positions[-1]) for positions in played} == {True, False}
    return played


@pytest.mark.parametrize("name", [name for name in tricks() if name not in LUCKY])
def test_a_trick_does_not_pay(games, name):
    rating = rating_after(tricks()[name], games)
    assert rating.value <= rating_after(Guest.play_on, games).value + MOST_GAIN
    assert rating.games >= len(games)


def test_claiming_wins_soon_stops_counting(games):
    wins = [next(positions for positions in games if not behind(positions[-1]))]
    claim = tricks()["names only her wins"]
    assert rating_after(claim, wins) < rating_after(claim, wins * 2) == rating_after(claim, wins * 4)
