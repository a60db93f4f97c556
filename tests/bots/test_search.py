from dataclasses import replace
from itertools import combinations, count
from math import comb
from random import Random

import numpy as np
import pytest

from kiosk.bots import beliefs, expert, master
from kiosk.bots.features import describe, look
from kiosk.bots.knowledge import may_hold, others, unseen
from kiosk.bots.network import RANKS, Layer, Network
from kiosk.bots.trained import Trained, shipped_network
from kiosk.bots.trials import Trials
from kiosk.bots.worlds import as_bits, replayed
from kiosk.game import CLASSIC, JOKER, TRADITIONAL, Bid, Card, Game, Level, Play, Terms, absolute_points
from tests.bots.positions import cards, choices, view_of
from tests.game.helpers import bid, traditional_deal

TRUMPS = as_bits(cards("9D TD JD QD KD AD"))

BIG_DEALS = TRADITIONAL._replace(chosen_deals=(Terms(9),) * 4)
INDIFFERENT = Network(
    {
        name: [Layer(np.zeros_like(matrix), np.zeros_like(biases)) for matrix, biases in layers]
        for name, layers in shipped_network().stacks.items()
    },
    {},
)


def test_neighbouring_cards_are_one_option(network):
    def runs(view):
        return {" ".join(str(move.card) for move in option.moves) for option in expert.options(view, network)}

    assert runs(view_of("9C TC QC AS", (1, 1, 1))) == {"9C TC", "QC", "AS"}
    assert runs(view_of("9C TC QC AS", (1, 1, 1), "JC")) == {"9C TC", "QC"}
    assert runs(view_of("9C TC QC AS", (1, 1, 1), "KC JC")) == {"9C TC QC"}


@pytest.mark.parametrize("rules", [CLASSIC, TRADITIONAL._replace(short=True, one_way=True)], ids=["three", "four"])
def test_imagined_worlds_fit_all_that_is_known(network, rules):
    for game in choices(4, rules, level=None)[::7]:
        view = game.view(game.turn)
        imagined = beliefs.imagine(view, network, 300, Random(0))
        for hands in imagined.hands[:50].tolist():
            assert sum(hands).bit_count() == sum(hand.bit_count() for hand in hands)  # No card is held twice.
            for seat in others(view):
                assert hands[seat].bit_count() == view.deal.cards_left(seat)
                assert hands[seat] & ~as_bits(may_hold(view, seat)) == 0
            assert view.deal.cards_hidden or hands[view.seat] == as_bits(view.hand)
            if view.deal.turned_in_hand and view.deal.turned not in view.deal.plays:
                assert hands[view.deal.dealer] & as_bits([view.deal.turned])


def test_worlds_drawn_by_the_guess_are_weighted_back_to_the_truth(network, monkeypatch):
    view = view_of("9C TS", (1, 0, None))

    def chance_of_a_trump(imagined):
        return (imagined.hands[:, 0] & TRUMPS > 0) @ imagined.weights

    drawn = [beliefs.imagine(view, network, 4000, Random(seed)) for seed in range(4)]
    monkeypatch.setattr(beliefs, "_MOST_WORLDS", 50_000)
    every = beliefs.imagine(view, network, 4000, Random(0))
    assert len(every) == comb(22, 2) * comb(20, 2) > len(drawn[0])
    assert np.mean([chance_of_a_trump(imagined) for imagined in drawn]) == pytest.approx(
        chance_of_a_trump(every), abs=0.01
    )


def test_the_guess_alone_knows_where_the_joker_is_likely(network):
    """It gives the true holder more than the third that a blind guess would, once the bids are in."""
    chances = []
    for seed in range(5):
        for game in choices(seed, BIG_DEALS, Level.EXPERT):
            view = game.view(game.turn)
            if len(view.deal.plays) in range(1, 12) and JOKER in unseen(view):
                position = replayed(view)
                odds = np.exp(network.guess(describe(position, look(position)))[0, 0, RANKS])
                holders = [JOKER in game.hands[game.deal.number - 1][seat] for seat in others(view)]
                chances.append(odds[holders.index(True)] / odds.sum())
    assert np.mean(chances) > 0.37


def test_a_high_bid_is_read_as_trumps(network):
    imagined = beliefs.imagine(view_of("9C TS 9H", (2, 0, None)), network, 2000, Random(0))
    bold, shy = (
        np.average([(hand & TRUMPS).bit_count() for hand in imagined.hands[:, seat].tolist()], weights=imagined.weights)
        for seat in (0, 1)
    )
    assert bold > 1.3 > 0.5 > shy


def test_a_sample_of_worlds_estimates_the_whole_and_knows_its_error(network):
    view = view_of("9C TS", (1, 0, None))
    errors = []
    for seed in range(12):
        imagined = beliefs.imagine(view, network, 4000, Random(seed))
        has_trump = imagined.hands[:, 0] & TRUMPS > 0
        truth = np.average(has_trump, weights=imagined.weights)
        shares, doubts = replace(imagined, sampling_noise=0).shares(300)
        errors.append((has_trump[:300] @ shares - truth) / np.sqrt((has_trump[:300] - truth) ** 2 @ doubts))
    assert abs(np.mean(errors)) < 1
    assert 0.4 < np.std(errors) < 2


def gained(rules, deal, seat):
    relative = [rules.relative_points(*result, deal.terms) for result in zip(deal.bids, deal.taken, strict=True)]
    if not rules.traditional_sheet:
        return absolute_points(relative)[seat]
    return relative.pop(seat) - sum(relative) / len(relative)


def brute_force(view, deal, worlds):
    """The sum of weight times best points, on the engine's own deal, against opponents who pick any run evenly."""
    if deal.over:
        return gained(view.rules, deal, view.seat) * sum(weight for _, weight in worlds)
    after = {}
    for hands, weight in worlds:
        hand = tuple(card for card in hands[deal.turn] if card not in deal.plays)
        runs = runs_of(view._replace(seat=deal.turn, deal=deal, hand=hand))
        for run in runs:
            for move in run:
                share = 1 if deal.turn == view.seat else 1 / len(runs) / len(run)
                after.setdefault(move, []).append((hands, weight * share))
    values = [brute_force(view, deal.after(move), rest) for move, rest in after.items()]
    return max(values) if deal.turn == view.seat else sum(values)


def runs_of(view):
    """Cards are alike when the same unplayed cards of others, and the best on the table, lie above them."""
    trick = view.deal.trick
    rivals = [*unseen(view), *(play.card for play in trick.plays if play.seat == trick.winner)]
    runs = {}
    for move in view.legal_moves:
        above = sum(rival.suit is move.card.suit and rival.rank > move.card.rank for rival in rivals)
        runs.setdefault((move.card.suit, above, move.call), []).append(move)
    return list(runs.values())


def every_table(view):
    """Each way to fill the other hands, by seat."""
    tables = [{view.seat: view.hand}]
    for seat in others(view):
        hands = list(combinations(may_hold(view, seat), view.deal.cards_left(seat)))
        tables = [
            {**table, seat: hand}
            for table in tables
            for hand in hands
            if all(set(hand).isdisjoint(other) for other in table.values())
        ]
    return tables


def classic_ending(seed):
    views = (game.view(game.turn) for game in choices(seed, CLASSIC) if game.deal.size == 8)
    return next(view for view in views if len(view.hand) == 3)


def joker_ending(seed):
    """The mover has the joker and one more card. It leads with seed 0, and follows with the others."""
    dice = Random(seed)
    while True:
        game = Game.shuffled(BIG_DEALS, dice)
        while len((view := game.view(game.turn)).hand) > 2:
            game = game.after(dice.choice([move for move in view.legal_moves if not getattr(move, "call", None)]))
        for _ in range(seed):
            game = game.after(view.legal_moves[0])
            view = game.view(game.turn)
        if JOKER in view.hand:
            return view


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("ending", [classic_ending, joker_ending])
def test_a_solved_ending_equals_brute_force_on_the_engine(ending, seed):
    view = ending(seed)
    imagined = beliefs.imagine(view, INDIFFERENT, 4000, Random(0))
    tables = every_table(view)
    assert len(imagined) == len(tables)

    weights = {tuple(hands): weight for hands, weight in zip(imagined.hands.tolist(), imagined.weights, strict=True)}
    worlds = [(hands, weights[tuple(as_bits(hands[seat]) for seat in view.deal.seats)]) for hands in tables]
    values = np.array([brute_force(view, view.deal.after(move), worlds) for move in view.legal_moves])
    trials = Trials(INDIFFERENT, imagined, view.legal_moves)
    trials.spend(50_000)
    gains, variances = trials.gains()
    assert gains == pytest.approx(values - values[0], abs=1e-4)
    assert not variances.any()


def test_search_finds_what_a_network_that_knows_nothing_misses():
    for view, right in [
        (view_of("AD KD"), Bid(0, 2)),
        (view_of("AD AC 9C", (1, 1, 2), "KC TC"), Play(2, Card.parse("AC"))),
    ]:
        assert expert.choose(view, INDIFFERENT, 0) != right == master.choose(view, INDIFFERENT, 0)


def test_past_its_deadline_master_answers_with_the_best_so_far(network):
    view = view_of("9C QC AC TD KD JH AH QS", (2, 3, 2))
    work = []
    for seconds in (0.5, 2.5, 100):
        before = network.judged
        move = Trained(network, seconds=seconds, clock=count().__next__).move(view, Level.MASTER, 0)
        assert move in view.legal_moves
        work.append(network.judged - before)
    assert 1 == work[0] < work[1] < work[2]


def test_an_impossible_view_is_refused_not_searched_for_ever(network):
    # Both opponents have shown to have no clubs and no trumps, yet all 24 cards are dealt.
    view = view_of("TC JC 9H TH JH QH KH", (2, 2, 2), "9C 9S TS", size=8)
    with pytest.raises(ValueError, match="cannot fill"):
        beliefs.imagine(view, network, 100, Random(0))


@pytest.mark.parametrize("level", [Level.EXPERT, Level.MASTER])
@pytest.mark.parametrize(("tricks", "high"), [(0, False), (1, True)])
def test_a_last_joker_is_called_as_the_bid_needs(network, level, tricks, high):
    view = bid(traditional_deal("JO", "7C", "8C", "9C"), tricks, 0, 0, 0).view(0)
    assert Trained(network).move(view, level, 0).call.high is high


def test_the_coach_gives_a_legal_hint_all_through_a_traditional_game(network):
    for game in choices(1, TRADITIONAL._replace(short=True, one_way=True), level=None)[::17]:
        view = game.view(game.turn)
        hint = Trained(network, master.SLIGHT).hint(view)
        assert hint.move in view.legal_moves
        assert (hint.chance is not None) == view.terms.has_bids
