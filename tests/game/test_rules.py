"""A worked example for every rule."""

from random import Random
from typing import get_args

import pytest

from kiosk.game import (
    BACKYARD,
    CLASSIC,
    Bid,
    Card,
    DealScored,
    Dealt,
    Event,
    Game,
    GameOver,
    HandsTurned,
    IllegalMove,
    Play,
    Reason,
    Rules,
    Sheet,
    Suit,
    Tally,
    Terms,
    Trick,
    TrickTaken,
    absolute_points,
    clean_name,
    name_key,
)
from kiosk.game.match import Match, Player
from kiosk.game.record import match_record
from tests.game.helpers import at_deal, bid, cards, events_of, play, random_game


def refusal(act):
    with pytest.raises(IllegalMove) as caught:
        act()
    return caught.value.reason, caught.value.led


def test_the_pack_is_nine_to_ace_in_four_suits():
    assert sorted(map(str, CLASSIC.pack)) == sorted(rank + suit for rank in "9TJQKA" for suit in "CDHS")


@pytest.mark.parametrize("code", ["5C", "ts", "10S", "", None, ["TS"]])
def test_what_is_no_card_is_refused(code):
    with pytest.raises(ValueError, match="not a card"):
        Card.parse(code)


def test_a_classic_game_goes_up_and_down_with_the_ninth_deal_blind():
    game = random_game(1)[-1]
    assert [deal.size for deal in game.deals] == [1, 2, 3, 4, 5, 6, 7, 8, 8, 7, 6, 5, 4, 3, 2, 1]
    assert [deal.number for deal in game.deals if deal.blind] == [9]
    assert (game.revision, sum(len(deal.tricks) for deal in game.deals)) == (264, 72)


def test_a_short_game_has_ten_deals_with_the_sixth_blind():
    game = random_game(1, Rules(short=True))[-1]
    assert [deal.size for deal in game.deals] == [1, 2, 3, 4, 5, 5, 4, 3, 2, 1]
    assert [deal.number for deal in game.deals if deal.blind] == [6]


def test_the_first_bidder_is_drawn_and_then_moves_clockwise():
    assert {Game.shuffled(CLASSIC, Random(seed)).turn for seed in range(20)} == {0, 1, 2}
    game = random_game(2)[-1]
    assert [(deal.first - game.sheet.opener) % 3 for deal in game.deals[:5]] == [0, 1, 2, 0, 1]


def test_bidding_goes_clockwise_and_the_first_bidder_leads():
    game, turns = at_deal("9C", "TC", "JC", first=2), []
    for _ in range(3):
        turns.append(game.turn)
        game = bid(game, 1)
    assert [*turns, game.turn] == [2, 0, 1, 2]


@pytest.mark.parametrize(
    ("hand", "trick", "legal"),
    [
        ("9H AH TD KS", "", "9H AH TD KS"),
        ("9H AH TD KS", "KH", "9H AH"),  # Nobody has to beat the trick,
        ("9D AD KS", "KH QD", "9D AD"),  # not even when trumping.
        ("9C KS", "KH", "9C KS"),
        ("9D KS", "AD", "9D"),
        ("9H AD", "KH QD", "9H"),
    ],
)
def test_follow_suit_or_else_trump(hand, trick, legal):
    assert Trick(0, cards(trick), Suit.DIAMONDS, 3).legal_cards(cards(hand)) == cards(legal)


@pytest.mark.parametrize(
    ("trick", "winner"), [("9H TH JH", 0), ("AH 9D KH", 2), ("9H AS AC", 1), ("AH 9D TD", 0), ("TD AH 9D", 1)]
)
def test_the_highest_trump_wins_or_else_the_highest_of_the_suit_led(trick, winner):
    assert Trick(1, cards(trick), Suit.DIAMONDS, 3).winner == winner


def test_the_winner_of_a_trick_leads_the_next():
    game = play(bid(at_deal("9H 9S", "TH TS", "AH JS"), 0, 0, 0), "9H TH AH")
    assert (game.turn, game.deal.taken) == (2, (0, 0, 1))


@pytest.mark.parametrize(("tricks", "taken", "points"), [(3, 3, 30), (0, 0, 0), (1, 3, 3), (0, 2, 2), (3, 1, -20)])
def test_relative_points(tricks, taken, points):
    assert CLASSIC.relative_points(tricks, taken, Terms(8)) == points


def test_a_paid_pass_scores_five_and_changes_nothing_else():
    assert [Rules(paid_pass=True).relative_points(*deal, Terms(8)) for deal in [(0, 0), (0, 1), (1, 1)]] == [5, 1, 10]


def test_absolute_points():
    assert absolute_points((10, 30, 0)) == (-10, 50, -40)


def test_equal_scores_share_the_place():
    sheet = Sheet(CLASSIC, 0).written((0, 0, 0), (0, 0, 1))
    assert (sheet.totals, sheet.places) == ((-1, -1, 2), (2, 2, 1))
    sheet = sheet.written((0, 0, 0), (0, 2, 0)).written((0, 0, 0), (0, 1, 2))
    assert (sheet.totals, sheet.winners) == ((-6, 3, 3), (1, 2))


def test_bids_may_add_up_to_anything_unless_the_hook_is_on():
    hands = ("9H 9S", "TH TS", "AH JS")
    assert bid(at_deal(*hands), 1, 0).view(2).legal_bids == (0, 1, 2)
    hooked = bid(at_deal(*hands, rules=BACKYARD), 1, 0)
    assert hooked.view(2).legal_bids == (0, 2)
    assert refusal(lambda: bid(hooked, 1)) == (Reason.HOOK, None)
    assert bid(at_deal(*hands, rules=BACKYARD), 2, 1).view(2).legal_bids == (0, 1, 2)


def test_every_refusal_has_its_reason():
    game = at_deal("9H 9S", "TH TS", "AD JS")
    assert refusal(lambda: game.after(Bid(1, 0)))[0] is Reason.OUT_OF_TURN
    assert refusal(lambda: game.after(Bid(7, 0)))[0] is Reason.OUT_OF_TURN
    assert {refusal(lambda count=count: bid(game, count))[0] for count in (-1, 3, True)} == {Reason.BID_OUT_OF_RANGE}
    assert refusal(lambda: play(game, "9H"))[0] is Reason.STILL_BIDDING
    game = bid(game, 0, 0, 0)
    assert refusal(lambda: bid(game, 0))[0] is Reason.BIDDING_OVER
    assert refusal(lambda: play(game, "TH"))[0] is Reason.NOT_IN_HAND
    assert refusal(lambda: play(game, "9H TS")) == (Reason.FOLLOW_SUIT, Suit.HEARTS)
    assert refusal(lambda: play(game, "9H TH JS")) == (Reason.MUST_TRUMP, Suit.HEARTS)
    assert refusal(lambda: random_game(0)[-1].after(Bid(0, 0)))[0] is Reason.GAME_OVER


def test_the_blind_hand_is_shown_only_once_all_have_bid():
    game = next(game for game in random_game(3) if game.deal.blind)
    game = bid(game, 2, 2)
    assert [game.view(seat).hand for seat in range(3)] == [(), (), ()]
    assert events_of(game, Bid(game.turn, 2)) == (Bid(game.turn, 2), HandsTurned(9, (2, 2, 2)))
    assert [len(bid(game, 2).view(seat).hand) for seat in range(3)] == [8, 8, 8]


def test_events_of_different_kinds_are_never_equal_and_none_is_false():
    games = random_game(3)
    events = [event for game, move in zip(games, games[-1].moves, strict=False) for event in events_of(game, move)]
    assert {type(event) for event in events} == set(get_args(Event))
    assert len(set(events)) == len({(type(event), event) for event in events})
    assert all(events)


def test_the_last_card_takes_the_trick_scores_the_deal_and_brings_the_next():
    game = play(bid(at_deal("JC", "9D", "AC"), 0, 1, 1), "JC 9D")
    played, trick, scored, dealt = events_of(game, Play(2, Card.parse("AC")))
    assert (played, trick, dealt) == (
        Play(2, Card.parse("AC")),
        TrickTaken(Trick(0, cards("JC 9D AC"), Suit.DIAMONDS, 3)),
        Dealt(2),
    )
    assert isinstance(scored, DealScored)
    assert (scored.line.relative, scored.line.absolute) == ((0, 10, -10), (0, 30, -30))


def test_the_last_move_ends_the_game():
    *_, before, after = random_game(4)
    assert events_of(before, after.moves[-1])[-1] == GameOver(after.sheet.winners)


def test_impossible_hands_are_refused():
    with pytest.raises(ValueError, match="deal 1 is not 3 hands of 1 different"):
        at_deal("9C", "9C", "AC")


def test_an_unfinished_record_has_the_moves_so_far_and_no_later_cards():
    game = bid(play(bid(at_deal("JC", "9D", "AC"), 0, 1, 1), "JC 9D AC"), 2)
    record = match_record(Match.of("0" * 16, (Player(),) * 3, game))
    assert record["deals"][0] == {
        "first": 0,
        "hands": [["JC"], ["9D"], ["AC"]],
        "bids": [0, 1, 1],
        "plays": ["JC", "9D", "AC"],
        "taken": [0, 1, 0],
        "relative": [0, 10, -10],
        "absolute": [0, 30, -30],
    }
    assert ([deal["bids"] for deal in record["deals"][1:]], record["totals"]) == ([[None, 2, None]], [0, 30, -30])


def test_a_tally_takes_bids_in_turn_and_tricks_that_add_up():
    tally = Tally(Sheet(CLASSIC, 2)).with_bid(1).with_bid(0)
    assert (tally.bids, tally.bidder, tally.sheet.dealer(1)) == ((0, None, 1), 1, 1)
    assert tally.without_last_bid().bids == (None, None, 1)
    assert refusal(lambda: tally.with_tricks((0, 0, 1)))[0] is Reason.STILL_BIDDING
    assert refusal(lambda: tally.with_bid(0).with_tricks((1, 0, 1)))[0] is Reason.TRICKS_DO_NOT_ADD_UP
    scored = tally.with_bid(0).with_tricks((0, 0, 1))
    assert (scored.number, scored.sheet.totals) == (2, (-10, -10, 20))
    assert scored.corrected(1, (0, 0, 1), (1, 0, 0)).sheet.totals == (12, 9, -21)


def test_names_that_mean_one_person():
    assert name_key("Оля") == name_key(" оля ") != name_key("Юля")
    assert name_key("Пётр") == name_key("ПЕТР")
    assert clean_name("A\x00n\u202en\n  Lee the Longest") == "Ann Lee the"
