"""A deal goes by its own seats, pack and trump, and the hook by the sum of the bids."""

from random import Random

import pytest

from kiosk.bots import choose
from kiosk.game import Deal, Game, Level, Play, Rules, Suit, Terms
from tests.game.helpers import cards


@pytest.mark.parametrize(
    ("players", "bids", "hooked"),
    [
        (3, (1, None, 0), 2),
        (3, (0, 0, None), 3),
        (3, (2, 1, None), 0),  # The tricks are all spoken for, so the last bidder may not pass.
        (3, (2, 2, None), None),
        (3, (1, None, None), None),
        (4, (1, 1, None, None), None),
        (4, (1, 1, 1, None), 0),
    ],
)
def test_the_hook_denies_the_last_bidder_the_bid_that_adds_up_to_the_tricks(players, bids, hooked):
    assert Rules(hook=True, players=players).hooked_bid(3, bids) == hooked
    assert Rules(players=players).hooked_bid(3, bids) is None


@pytest.mark.parametrize(("trump", "winner"), [(Suit.DIAMONDS, 3), (Suit.SPADES, 1), (None, 0)])
def test_a_trick_goes_by_the_deals_own_trump_and_seats(trump, winner):
    deal = Deal.start(Rules(players=4), 2, first=2, turned=None)._replace(
        trump=trump, bids=(0, 0, 0, 0), plays=cards("9H 9D AH")
    )
    assert (deal.tricks, deal.turn) == ((), 1)
    assert [deal.cards_left(seat) for seat in deal.seats] == [1, 2, 1, 1]
    deal = deal.after(Play(1, *cards("9S")))
    assert (deal.turn, deal.taken[winner]) == (winner, 1)


@pytest.mark.parametrize("players", [2, 4])
def test_the_engine_and_the_simple_players_count_on_no_number_of_seats(players):
    game = Game.shuffled(Rules(players=players, chosen_deals=(Terms(2), Terms(6, blind=True))), Random(1))
    while not game.over:
        game = game.after(choose(game.view(game.turn), (Level.NOVICE, Level.STEADY)[game.turn % 2], 0))
    assert len(game.moves) == players * (2 + 2 + 6)
    assert [sum(line.taken) for line in game.sheet.lines] == [2, 6]
