"""What the simple players know and do in the traditional game."""

from functools import partial
from random import Random

import pytest

from kiosk.bots import arena, choose
from kiosk.bots.knowledge import may_hold, unseen, voids
from kiosk.game import TRADITIONAL, Game, Level, Suit
from tests.game.helpers import bid, cards, play, traditional_deal

QUICK = TRADITIONAL._replace(short=True, one_way=True)


def test_a_turned_card_that_is_out_of_play_is_in_no_hand():
    view = traditional_deal("6C", "7C", "8C", "9C", turned="AH").view(0)
    assert set(TRADITIONAL.pack) - set(unseen(view)) == set(cards("6C AH"))


def test_only_the_dealer_may_hold_the_card_turned_from_a_full_deal():
    hands = [" ".join(map(str, TRADITIONAL.pack[seat::4])) for seat in range(4)]
    view = traditional_deal(*hands, turned="9C").view(0)
    assert [seat for seat in (1, 2, 3) if view.deal.turned in may_hold(view, seat)] == [3]


def test_a_joker_that_follows_shows_no_void():
    game = play(bid(traditional_deal("6C 6D", "JO 7C", "8S 7D", "9C 8D"), 0, 0, 0, 0), "6C JO- 8S")
    assert voids(game.view(3)) == (set(), set(), {Suit.CLUBS, Suit.HEARTS}, set())


@pytest.mark.parametrize(("call", "clubs"), [("JO+C", "6C 7C"), ("JO-C", "6C 7C TC JC QC KC AC")])
def test_a_joker_led_high_shows_that_nobody_has_a_higher_card(call, clubs):
    game = play(bid(traditional_deal("JO 6D", "8C 7D", "9C 8D", "6S 8S"), 0, 0, 0, 0), f"{call} 8C")
    assert [card for card in may_hold(game.view(2), 1) if card.suit is Suit.CLUBS] == list(cards(clubs))


@pytest.mark.parametrize("level", [Level.NOVICE, Level.STEADY])
@pytest.mark.parametrize(
    ("hand", "tricks", "answer"),
    [("JO AC", 0, "JO-"), ("JO 6C", 0, "6C"), ("JO 6C", 2, "JO+"), ("JO AC", 2, "AC")],
)
def test_the_joker_is_played_only_when_the_other_cards_will_not_do(level, hand, tricks, answer):
    game = play(bid(traditional_deal("7C 6D", "8C 7D", "9C 8D", hand), 0, 0, 0, tricks), "7C 8C 9C")
    assert choose(game.view(3), level, 0).code == answer


@pytest.mark.parametrize("level", [Level.NOVICE, Level.STEADY])
def test_a_whole_game_is_played_legally(level):
    game = Game.shuffled(QUICK, Random(2))
    while not game.over:
        game = game.after(choose(game.view(game.turn), level, 0))
    assert len(game.sheet.lines) == 16


def test_steady_is_ahead_of_novice():
    steady = partial(choose, level=Level.STEADY, seed=0)
    novice = partial(choose, level=Level.NOVICE, seed=0)
    assert arena.standing(list(arena.rounds(steady, novice, QUICK, 3, "test"))).points > 30
