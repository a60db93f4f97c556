from dataclasses import replace
from itertools import combinations, count
from random import Random

import numpy as np
import pytest

from kiosk.bots import beliefs, expert, master
from kiosk.bots.knowledge import may_hold, others
from kiosk.bots.network import FEATURES, SLOTS, Network
from kiosk.bots.trained import Trained
from kiosk.bots.trials import Trials
from kiosk.bots.worlds import as_bits, move_number
from kiosk.game import CLASSIC, Bid, Card, Level, Play, absolute_points
from tests.bots.positions import cards, choices, view_of

TRUMPS = as_bits(cards("9D TD JD QD KD AD"))

INDIFFERENT = Network([(np.zeros((FEATURES, SLOTS), np.float32), np.zeros(SLOTS, np.float32))], {})


def test_neighbouring_cards_are_one_option(network):
    def runs(view):
        return {" ".join(str(move.card) for move in option.moves) for option in expert.options(view, network)}

    assert runs(view_of("9C TC QC AS", (1, 1, 1))) == {"9C TC", "QC", "AS"}
    assert runs(view_of("9C TC QC AS", (1, 1, 1), "JC")) == {"9C TC", "QC"}
    assert runs(view_of("9C TC QC AS", (1, 1, 1), "KC JC")) == {"9C TC QC"}


def test_imagined_worlds_fit_all_that_is_known(network):
    for game in choices(4, level=None)[::6]:
        view = game.view(game.turn)
        imagined = beliefs.imagine(view, network, 300, Random(0))
        for hands in imagined.hands[:50].tolist():
            assert sum(hands).bit_count() == sum(hand.bit_count() for hand in hands)  # No card is held twice.
            for seat in others(view):
                assert hands[seat].bit_count() == view.deal.cards_left(seat)
                assert hands[seat] & ~as_bits(may_hold(view, seat)) == 0
            assert view.deal.cards_hidden or hands[view.seat] == as_bits(view.hand)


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
        shares, doubts = replace(imagined, blur=0).shares(300)
        errors.append((has_trump[:300] @ shares - truth) / np.sqrt((has_trump[:300] - truth) ** 2 @ doubts))
    assert abs(np.mean(errors)) < 1
    assert 0.4 < np.std(errors) < 2


def brute_force(deal, seat, worlds):
    """The sum of weight times best points, on the engine's own deal, against opponents who pick any run evenly."""
    if deal.over:
        relative = tuple(
            CLASSIC.relative_points(bid, taken, deal.terms) for bid, taken in zip(deal.bids, deal.taken, strict=True)
        )
        return absolute_points(relative)[seat] * sum(weight for _, weight in worlds)
    after = {}
    for hands, weight in worlds:
        legal = deal.trick.legal_cards(tuple(card for card in hands[deal.turn] if card not in deal.plays))
        runs = runs_of(legal, deal)
        for run in runs:
            for card in run:
                share = 1 if deal.turn == seat else 1 / len(runs) / len(run)
                after.setdefault(card, []).append((hands, weight * share))
    values = [brute_force(deal.after(Play(deal.turn, card)), seat, rest) for card, rest in after.items()]
    return max(values) if deal.turn == seat else sum(values)


def runs_of(legal, deal):
    """Cards are alike when the same unplayed cards of others, and the best on the table, lie above them."""
    best = [play.card for play in deal.trick.plays if play.seat == deal.trick.winner]
    rivals = [card for card in CLASSIC.pack if card not in legal + deal.plays] + best
    runs = {}
    for card in legal:
        above = sum(rival.suit is card.suit and rival.rank > card.rank for rival in rivals)
        runs.setdefault((card.suit, above), []).append(card)
    return list(runs.values())


@pytest.mark.parametrize("seed", range(4))
def test_a_solved_ending_equals_brute_force_on_the_engine(seed):
    views = (game.view(game.turn) for game in choices(seed, CLASSIC) if game.deal.size == 8)
    view = next(view for view in views if len(view.hand) == 3)
    imagined = beliefs.imagine(view, INDIFFERENT, 4000, Random(0))
    out = [may_hold(view, seat) for seat in others(view)]
    sizes = [view.deal.cards_left(seat) for seat in others(view)]
    pairs = [(a, b) for a in combinations(out[0], sizes[0]) for b in combinations(out[1], sizes[1]) if not {*a} & {*b}]
    assert len(imagined) == len(pairs)

    weights = {tuple(hands): weight for hands, weight in zip(imagined.hands.tolist(), imagined.weights, strict=True)}
    tables = [{view.seat: view.hand, **dict(zip(others(view), pair, strict=True))} for pair in pairs]
    worlds = [(hands, weights[tuple(as_bits(hands[seat]) for seat in range(3))]) for hands in tables]
    values = np.array(
        [brute_force(view.deal.after(Play(view.seat, card)), view.seat, worlds) for card in view.legal_cards]
    )
    trials = Trials(INDIFFERENT, imagined, [move_number(move) for move in view.legal_moves])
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
