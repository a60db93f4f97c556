"""The training simulator, the search's worlds and the engine must play the same games."""

import shutil

import numpy as np
import pytest

from kiosk.bots import expert, features
from kiosk.bots.network import FEATURES, RANKS, SLOTS
from kiosk.bots.worlds import JOKER, Worlds, as_bits, move_number, number_of, stake, trump_number
from kiosk.game import BACKYARD, CLASSIC, TRADITIONAL, Bid, Game, Rules, clockwise_from
from tools.training import selfplay, simulator

pytestmark = pytest.mark.skipif(not shutil.which("cc"), reason="the simulator needs a C compiler")
SPECIALS = {"no_trump": True, "misere": True, "golden": True}


def indifferent(positions):
    return np.zeros((len(positions.legal), SLOTS + 1), np.float32)


def cards_of(bits, rules):
    return [card for card in rules.pack if bits >> number_of(card) & 1]


def in_the_engine(deals, rules):
    """A game with the simulator's cards, whose deals are turned round to begin at the engine's seats."""
    for index, deal in enumerate(deals):
        first = index % rules.players
        deal["hand"][: rules.players] = np.roll(deal["hand"][: rules.players], first - deal["first"])
        deal["first"] = deal["turn"] = first
    hands = [[cards_of(hand, rules) for hand in deal["hand"][: rules.players]] for deal in deals]
    turned = [next(iter(cards_of(deal["shown"] | ~deal["live"], rules)), None) for deal in deals]
    return Game.start(rules, 0, hands, turned if rules.traditional_sheet else ())


def played_at_random(deals):
    """Plays the deals out. By deal and move, it returns what was seen, the slot picked and who held what."""
    stops = {}
    while len(rows := simulator.unfinished(deals)):
        positions = simulator.observe(deals, rows)
        slots = simulator.pick(deals, rows, indifferent(positions), positions.legal)
        holders = simulator.reveal(deals, rows)
        for index, row in enumerate(rows):
            stops[row, deals["moves"][row]] = (positions.take([index]), slots[index], holders[index])
        simulator.advance(deals, rows, slots)
    return stops


def numbers_of_moves(deal):
    bids = [int(deal["bid"][seat]) for seat in clockwise_from(deal["first"], deal["seats"]) if not deal["per_trick"]]
    return bids + deal["plays"][: deal["seats"] * deal["size"]].tolist()


def check_holders(holders, worlds, sight):
    opponents = clockwise_from(int(worlds.turn[0]), worlds.players)[1:]
    for holder, seat in enumerate(opponents):
        hand = worlds.hands[0, seat]
        cards = np.flatnonzero(hand >> np.arange(JOKER) & 1)
        assert (holders[features.place_of(sight.take(np.zeros_like(cards)), cards)] == holder).all()
        assert (holders[0, RANKS] == holder) == hand >> JOKER
        assert (holders == holder).sum() == int(hand).bit_count()


def lead_of(seat, points):
    others = [other for place, other in enumerate(points) if place != seat]
    return points[seat] - sum(others) / len(others)


@pytest.mark.parametrize(
    "rules",
    [
        CLASSIC._replace(**SPECIALS),
        BACKYARD,
        Rules(short=True, hook=True, **SPECIALS),
        TRADITIONAL,
        TRADITIONAL._replace(short=True, hook=False, paid_pass=False),
    ],
    ids=lambda rules: " ".join(rules.names),
)
def test_random_games_agree_move_by_move(rules):
    deals = simulator.shuffled(rules, rules.deals, np.random.default_rng(0))
    game = in_the_engine(deals, rules)
    stops = played_at_random(deals)
    for row, deal in enumerate(deals):
        assert deal["trump"] == trump_number(game.deal.trump)
        worlds = Worlds.dealt(rules, game.deal, np.array([[as_bits(hand) for hand in game.hands[row]]]))
        for count, number in enumerate(numbers_of_moves(deal), worlds.moves):
            assert worlds.turn[0] == game.turn
            legal = {move_number(worlds, move): move for move in game.view(game.turn).legal_moves}
            bits = worlds.legal_bids() if isinstance(legal[number], Bid) else worlds.legal_plays()
            assert bits[0] == sum(1 << other for other in legal)
            sight = features.look(worlds)
            if (row, count) in stops:
                seen, slot, holders = stops[row, count]
                assert [part.tolist() for part in features.describe(worlds, sight)] == [part.tolist() for part in seen]
                assert slot == expert.slot_of(worlds, sight, legal[number])[0][0]
                check_holders(holders, worlds, sight)
            else:
                assert int(sight.legal[0]).bit_count() == 1
            game = game.after(legal[number])
            worlds.move(np.array([number]))
        line = game.sheet.lines[row]
        expected = [lead_of(seat, line.relative) for seat in rules.seats] if rules.traditional_sheet else line.absolute
        assert [worlds.points(seat)[0] for seat in rules.seats] == pytest.approx(expected)
        assert deal["points"][: rules.players] * stake(rules, worlds.terms) == pytest.approx(expected, abs=1e-4)
    assert game.over


@pytest.mark.parametrize("game", selfplay.MIXES)
def test_lessons_compare_moves_in_every_kind_of_deal(game):
    style = selfplay.Style(temperature=1.0, curiosity=4.0)
    lessons = selfplay.lessons(indifferent, selfplay.MIXES[game], style, 256, np.random.default_rng(1))
    tried = selfplay.unpacked(lessons.positions.legal)
    assert len(tried) > 256
    assert np.mean(tried.sum(axis=1) >= 2) > 0.9
    assert not lessons.points[:, :SLOTS][~tried].any()
    fields = lessons.positions.features.view(features.LAYOUT)
    assert all(fields[kind].any() for kind in ("blind", *SPECIALS))


@pytest.mark.parametrize("game", selfplay.MIXES)
def test_the_move_made_is_scored_like_those_tried_beside_it(game):
    weights = np.random.default_rng(1).integers(-3, 4, (FEATURES, SLOTS + 1)).astype(np.float32)

    def judge(positions):
        return positions.features @ weights

    deals = selfplay._mixed(selfplay.MIXES[game], 32, np.random.default_rng(1))
    steps = selfplay._play_and_remember(deals, judge)
    again = [selfplay._points_after(step.before.copy(), step.made, judge) for step in steps]
    assert selfplay._points_as_played(deals, steps) == pytest.approx(np.concatenate(again), abs=1e-3)


@pytest.mark.parametrize("rules", [CLASSIC, TRADITIONAL], ids=["classic", "traditional"])
def test_equal_players_score_nothing_in_a_duel(rules):
    assert selfplay.duel(indifferent, indifferent, rules, 20, seed=1) == pytest.approx((0, 0), abs=1e-4)
