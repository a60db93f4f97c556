"""The training simulator, the search's worlds and the engine must be one game."""

import shutil

import numpy as np
import pytest

from kiosk.bots import features
from kiosk.bots.network import CARD_SLOTS, FEATURES, SLOTS
from kiosk.bots.worlds import Worlds, as_bits, number_of
from kiosk.game import BACKYARD, CLASSIC, Bid, Game, Play, Rules, clockwise_from
from tools.training import selfplay, simulator

pytestmark = pytest.mark.skipif(not shutil.which("cc"), reason="the simulator needs a C compiler")
SPECIALS = {"no_trump": True, "misere": True, "golden": True}


def indifferent(described):
    return np.zeros((len(described), SLOTS + 1), np.float32)


def cards_of(bits):
    return [card for number, card in enumerate(CLASSIC.pack) if bits >> number & 1]


def moves_of(deal):
    bids = [int(deal["bid"][seat]) for seat in clockwise_from(deal["first"], 3) if not deal["per_trick"]]
    return bids + deal["plays"][: 3 * deal["size"]].tolist()


@pytest.mark.parametrize(
    "rules",
    [CLASSIC._replace(**SPECIALS), BACKYARD, Rules(short=True, hook=True, **SPECIALS)],
    ids=lambda rules: " ".join(rules.names),
)
@pytest.mark.parametrize("seed", range(2))
def test_random_games_agree_move_by_move(rules, seed):
    deals = simulator.shuffled(rules, rules.deals, np.random.default_rng(seed))
    deals["first"] = deals["turn"] = np.arange(rules.deals) % 3
    hands = deals["hand"].astype(np.intp)
    game = Game.start(rules, 0, [[cards_of(hand) for hand in deal] for deal in hands])
    stops = {}
    while len(rows := simulator.unfinished(deals)):
        described, legal = simulator.observe(deals, rows)
        slots = simulator.pick(deals, rows, indifferent(described), legal)
        stops |= {(row, deals["moves"][row]): rest for row, *rest in zip(rows, described, legal, slots, strict=True)}
        simulator.advance(deals, rows, slots)

    for row, deal in enumerate(deals):
        worlds = Worlds.dealt(rules, game.deal, hands[row : row + 1])
        for count, move in enumerate(moves_of(deal), worlds.moves):
            view, sight = game.view(game.turn), features.look(worlds)
            assert worlds.turn[0] == view.seat
            if worlds.bidding:
                assert worlds.legal_bids()[0] == sum(1 << bid for bid in view.legal_bids)
            else:
                assert worlds.legal_cards()[0] == as_bits(view.legal_cards)
            if (row, count) in stops:
                described, legal, slot = stops[row, count]
                assert features.describe(worlds, sight)[0].tolist() == described.tolist()
                assert sight.legal[0] == int(legal)
                assert slot == (CARD_SLOTS + move if worlds.bidding else features.run_of(sight, move)[0][0])
            else:
                assert int(sight.legal[0]).bit_count() == 1
            game = game.after(Bid(view.seat, move) if worlds.bidding else Play(view.seat, CLASSIC.pack[move]))
            worlds.move(np.array([move]))
        expected = list(game.sheet.lines[row].absolute)
        assert deal["points"].tolist() == [worlds.points(seat)[0] for seat in CLASSIC.seats] == expected
    assert game.over


def test_lessons_compare_moves_in_every_kind_of_deal():
    style = selfplay.Style(1.0, 4.0, 0.02, 0.15, 4.0)
    lessons = selfplay.lessons(indifferent, style, 256, np.random.default_rng(1))
    assert len(lessons.features) > 256
    assert np.mean(lessons.tried.sum(axis=1) >= 2) > 0.9
    assert lessons.features[:, features.SPECIAL_FLAGS].any(axis=0).all()
    assert not lessons.points[:, :SLOTS][~lessons.tried].any()


def test_the_move_made_is_scored_like_those_tried_beside_it():
    weights = np.random.default_rng(1).integers(-3, 4, (FEATURES, SLOTS + 1)).astype(np.float32)
    deals = selfplay._mixed(64, np.random.default_rng(1))
    steps = selfplay._play_and_remember(deals, lambda described: described @ weights)
    as_played = selfplay._points_as_played(deals, steps)
    again = [selfplay._points_after(step.positions, step.made, lambda described: described @ weights) for step in steps]
    assert as_played == pytest.approx(np.concatenate(again), abs=1e-3)


def test_equal_players_score_nothing_in_a_duel():
    points, margin = selfplay.duel(indifferent, indifferent, CLASSIC, 20, seed=1)
    assert points == pytest.approx(0) == margin


def test_card_numbers_follow_the_deck():
    assert [number_of(card) for card in CLASSIC.pack] == list(range(24))
