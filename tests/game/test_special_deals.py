"""Rules as data: special deals, the traditional sheet, and a schedule of chosen deals."""

import pickle
from itertools import groupby
from random import Random

import pytest

from kiosk.bots import choose
from kiosk.game import (
    CLASSIC,
    COMPANIES,
    Bid,
    Game,
    IllegalMove,
    Level,
    Match,
    Player,
    Reason,
    Rules,
    Sheet,
    Special,
    Tally,
    Terms,
    absolute_points,
)
from kiosk.game.record import match_record
from kiosk.storage.journal import codec
from tests.game.helpers import bid, cards, play, random_game, random_tally

EVERY_SPECIAL = Rules.from_names(Special, CLASSIC.players)
CHOSEN = Rules(chosen_deals=(*(Terms(3, special=special) for special in reversed(Special)), Terms(2, blind=True)))


def one_deal(special, *hands):
    rules = Rules(chosen_deals=(Terms(2, special=special),))
    return Game.start(rules, 0, [[cards(hand) for hand in hands]])


def runs(rules):
    return [(terms, len(list(same))) for terms, same in groupby(rules.schedule)]


@pytest.mark.parametrize(("short", "size"), [(False, 8), (True, 5)])
def test_each_special_kind_adds_three_of_the_largest_deals(short, size):
    plain, rules = (
        Rules(short),
        Rules.from_names(["golden", "misere", "no-trump"], CLASSIC.players)._replace(short=short),
    )
    assert rules.schedule[: plain.deals] == plain.schedule
    assert runs(rules)[-3:] == [(Terms(size, special=kind), 3) for kind in ("no-trump", "misere", "golden")]
    assert rules.deals == plain.deals + 9


def test_the_traditional_sheet():
    assert [Rules.traditional(players).deals for players in COMPANIES] == [32, 37, 36, 37, 40]
    four = Rules.traditional(4)
    assert four.hand_sizes == (*range(1, 9), 9, 9, 9, 9, *range(8, 0, -1), *[9] * 16)
    kinds = [Terms(9, special="no-trump"), Terms(9, True), Terms(9, special="misere"), Terms(9, special="golden")]
    assert runs(four)[-4:] == [(terms, 4) for terms in kinds]
    assert four._replace(short=True).schedule[20:] == tuple(kinds)
    assert four._replace(short=True, no_trump=False, golden=False).schedule[20:] == tuple(kinds[1:3])
    assert (four.paid_pass, four.hook, Rules.from_names(four.names, 4)) == (True, True, four)


@pytest.mark.parametrize("players", [1, 7, "4", 3.0])
def test_a_company_is_two_to_six(players):
    with pytest.raises(ValueError, match="2 to 6 players"):
        Rules.traditional(players)


def test_traditional_points_are_summed_as_they_are_and_doubled_when_blind():
    rules = Rules.traditional(4)._replace(chosen_deals=(Terms(9), Terms(9, blind=True)))
    sheet = Sheet(rules, 0).written((0, 2, 3, 5), (0, 2, 4, 3)).written((0, 2, 3, 5), (0, 2, 4, 3))
    assert [line.relative for line in sheet.lines] == [(5, 20, 4, -20), (10, 40, 8, -40)]
    assert sheet.totals == (15, 60, 12, -60)


def test_the_hook_catches_the_dealer_of_any_company():
    tally = Tally(Sheet(Rules.traditional(5), 3))
    for _ in range(4):
        tally = tally.with_bid(0)
    assert tally.bidder == tally.sheet.dealer(1) == 2
    with pytest.raises(IllegalMove, match=Reason.HOOK):
        tally.with_bid(1)


@pytest.mark.parametrize("players", COMPANIES)
def test_absolute_points_add_up_to_zero(players):
    assert sum(absolute_points((10, 30, -20, 4, 0, 5)[:players])) == 0


def test_without_a_trump_a_diamond_need_not_be_played_and_takes_nothing():
    game = play(bid(one_deal(Special.NO_TRUMP, "9C TC", "AD AH", "KD KH"), 2, 0, 0), "9C")
    assert game.view(1).legal_cards == cards("AD AH")
    assert play(game, "AD KH TC AH KD").sheet.lines[0].relative == (20, 0, 0)


@pytest.mark.parametrize(("special", "relative"), [(Special.MISERE, (0, -20, 0)), (Special.GOLDEN, (0, 40, 0))])
def test_a_deal_without_bids_starts_with_the_lead_and_scores_each_trick(special, relative):
    game = one_deal(special, "9C TC", "AD AH", "KD KH")
    with pytest.raises(IllegalMove, match=Reason.BIDDING_OVER):
        game.after(Bid(0, 0))
    with pytest.raises(IllegalMove, match=Reason.BIDDING_OVER):
        game.sheet.written((0, 2, 0), (0, 2, 0))
    assert play(game, "9C").view(1).legal_cards == cards("AD")
    players = (Player(),) * 3
    assert [Match.of("0", players, state).begun for state in (game, play(game, "9C"))] == [False, True]
    (deal,) = match_record(Match.of("0", players, play(game, "9C AD KD AH KH TC")))["deals"]
    assert (deal["kind"], deal["bids"], deal["relative"]) == (special, [None] * 3, list(relative))


def test_chosen_deals_are_stored_and_sent_to_the_thinking_process_whole():
    for game in random_game(1, CHOSEN):
        match = Match.of("0" * 16, (Player(),) * 3, game)
        assert codec.decode(codec.encode(match)) == match
        view = pickle.loads(pickle.dumps(game.view(0)))
        assert (view, view.terms) == (game.view(0), CHOSEN.terms(game.deal.number))


@pytest.mark.parametrize("rules", [*map(Rules.traditional, COMPANIES), EVERY_SPECIAL._replace(players=4), CLASSIC])
def test_a_tally_of_any_company_is_stored_whole(rules):
    *earlier, last = random_tally(2, rules)
    for tally in (*earlier[::23], last):
        match = Match.of("0" * 16, (Player(),) * rules.players, tally)
        assert codec.decode(codec.encode(match)) == match


@pytest.mark.parametrize("level", Level)
def test_every_level_plays_the_special_deals(level):
    game = Game.shuffled(CHOSEN, Random(3))
    while game.turn is not None:
        game = game.after(choose(game.view(game.turn), level, 0))
    assert len(game.sheet.lines) == CHOSEN.deals
