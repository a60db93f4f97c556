"""What each choice gave away, and the verdict that follows from it."""

from random import Random

import pytest

from kiosk.bots import choose
from kiosk.bots.master import SLIGHT
from kiosk.bots.trained import Trained
from kiosk.bots.verdict import Costs, Decision, JudgedMove, Verdict, decisions, lead, was_bad_luck
from kiosk.game import TRADITIONAL, Bid, Game, Level, Rules, Terms
from tests.bots.positions import cards, choices, view_of


def test_a_bid_of_nothing_on_the_two_top_trumps_gives_away_about_what_the_rules_say(network):
    by_move = Trained(network).costs(view_of("AD KD")).by_move
    assert next(iter(by_move.items())) == (Bid(0, 2), 0)
    assert by_move[Bid(0, 0)] == pytest.approx(2 * (20 - 2), rel=0.3)


def test_every_legal_move_has_a_cost_and_the_masters_has_none(network):
    for game in choices(0)[10:100:15]:
        view = game.view(game.turn)
        by_move = Trained(network).costs(view).by_move
        assert set(by_move) == set(view.legal_moves)
        assert by_move[choose(view, Level.MASTER, 0)] == 0 == min(by_move.values())


def judged(played, by_bid, obvious):
    costs = Costs({Bid(0, tricks): cost for tricks, cost in by_bid.items()}, Bid(0, obvious))
    return JudgedMove(Decision(view_of("AD KD"), Bid(0, played)), costs)


def test_a_verdict_counts_only_choices_that_mattered_and_praises_what_was_not_obvious():
    obvious = judged(2, {2: 0, 1: 36, 0: 40}, obvious=2)
    subtle = judged(1, {1: 0, 2: 2, 0: 9}, obvious=0)
    all_alike = judged(0, {1: 0, 0: 0}, obvious=0)
    slip = judged(0, {1: 0, 0: 3}, obvious=0)
    blunder = judged(0, {1: 0, 0: 30}, obvious=1)
    verdict = Verdict((obvious, subtle, all_alike, slip, blunder))
    assert (len(verdict.found), len(verdict.choices), verdict.given_away) == (2, 4, 33)
    assert verdict.mistakes == [blunder]
    assert (verdict.finest, subtle.temptation, subtle.saving) == (subtle, Bid(0, 0), 9)
    assert Verdict((all_alike, blunder)).finest is None


def one_card_deal(hands, bid):
    game = Game.start(Rules(chosen_deals=(Terms(1),)), 0, [[cards(hand) for hand in hands]]).after(Bid(0, bid))
    while game.turn is not None:
        game = game.after(choose(game.view(game.turn), Level.STEADY, 0))
    return game


@pytest.mark.parametrize(
    ("hands", "bid", "blamed", "unlucky"),
    [
        (("KD", "AD", "9C"), 1, False, True),  # The one card that beats the king is out.
        (("KD", "AD", "9C"), 0, True, False),  # Knowing that, and making the bid, is still a mistake.
        (("KD", "9S", "9C"), 0, True, False),
        (("KD", "9S", "9C"), 1, False, False),
    ],
)
def test_a_choice_is_judged_by_what_could_be_seen(network, hands, bid, blamed, unlucky):
    game = one_card_deal(hands, bid)
    judge = Trained(network, SLIGHT)
    verdict = Verdict(tuple(JudgedMove(made, judge.costs(made.view)) for made in decisions(game, 0)))
    assert bool(verdict.mistakes) == blamed
    assert was_bad_luck(game, 0, 1, verdict) == unlucky


def test_in_the_traditional_game_a_result_is_the_lead_over_the_others():
    assert lead(Game.shuffled(TRADITIONAL, Random(0)), 1, (10, 50, 20, 30)) == 30
    assert lead(Game.shuffled(Rules(), Random(0)), 1, (10, 50, -60)) == 50
