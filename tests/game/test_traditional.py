"""The traditional game's pack, schedule, turned card and joker, against answers written out by hand."""

from random import Random

import pytest

from kiosk.game import (
    JOKER,
    TRADITIONAL,
    Call,
    Card,
    Game,
    IllegalMove,
    Match,
    Play,
    Player,
    Reason,
    Rules,
    Special,
    Suit,
    Terms,
    Trick,
)
from kiosk.game.record import match_record
from tests.game.helpers import bid, cards, play, random_game, traditional_deal


def trick_of(codes, trump=Suit.HEARTS):
    trick = Trick(0, (), trump, 4)
    for code in codes.split():
        _, card, call = Play.parse(0, code)
        trick = trick.after(card, call)
    return trick


def test_the_joker_stands_in_for_the_seven_of_spades():
    codes = {rank + suit for rank in "6789TJQKA" for suit in "CDHS"} - {"7S"} | {"JO"}
    assert sorted(map(str, TRADITIONAL.pack)) == sorted(codes)
    with pytest.raises(ValueError, match="write JO"):
        Card.parse("7S")


def test_the_schedules():
    up = [1, 2, 3, 4, 5, 6, 7, 8]
    assert list(TRADITIONAL.hand_sizes) == up + [9] * 4 + up[::-1] + [9] * 16
    assert list(Rules.from_names(["traditional", "one-way"], 4).hand_sizes) == [*up, 9, 9, 9, 9]
    assert TRADITIONAL._replace(short=True, one_way=True).schedule[12:] == (
        Terms(9, special=Special.NO_TRUMP),
        Terms(9, blind=True),
        Terms(9, special=Special.MISERE),
        Terms(9, special=Special.GOLDEN),
    )


def test_one_way_is_for_any_company_with_real_cards_but_not_for_the_classic_sheet():
    assert Rules.from_names(["traditional", "one-way"], 6).hand_sizes == (1, 2, 3, 4, 5, 6, 6, 6, 6, 6, 6)
    with pytest.raises(ValueError, match="traditional game only"):
        Rules.from_names(["one-way"], 3)


def test_the_box_deals_it_for_four_only():
    with pytest.raises(ValueError, match="real cards"):
        Game.shuffled(Rules.traditional(3), Random(0))


@pytest.mark.parametrize(
    ("trick", "winner"),
    [
        ("AC JO+ AH 6C", 1),
        ("6C JO- 9D 8S", 0),
        ("6H JO- 9D 8S", 0),
        ("JO+C AC 6H KC", 0),
        ("JO-C AD AS KD", 0),
        ("JO-C AD 6C KD", 2),
        ("JO-C 6C 6H KC", 2),
        ("JO-C AD 6H KD", 2),
        ("JO-H AC 6H KD", 2),
        ("JO-H AC AS KD", 0),
    ],
)
def test_who_takes_a_trick_with_the_joker(trick, winner):
    assert trick_of(trick).winner == winner


def test_a_low_joker_is_no_trump_where_there_is_none():
    assert trick_of("6C JO- 9D 8S", trump=None).winner == 0


@pytest.mark.parametrize(
    ("trick", "hand", "legal"),
    [
        ("9C", "6C AC 6H JO", "6C AC JO"),
        ("9C", "AD 6H JO", "6H JO"),
        ("9C", "AD AS JO", "AD AS JO"),  # The joker is never forced.
        ("9C JO+", "6C AC 6H", "6C AC"),
        ("JO+C", "6C QC 6H", "QC"),
        ("JO+C", "AD 6H AH", "6H AH"),
        ("JO+C", "6D AS", "6D AS"),
        ("JO-C", "6C QC 6H", "6C QC"),
        ("JO-C", "AD 6H", "6H"),
    ],
)
def test_what_may_be_played(trick, hand, legal):
    assert trick_of(trick).legal_cards(cards(hand)) == cards(legal)


HANDS = ("JO 6D 7D", "6C QC 8D", "6H 6S 8S", "7C 8C 9C")


@pytest.mark.parametrize(
    ("before", "move", "reason", "led"),
    [
        ("JO+C", Play.parse(1, "6C"), Reason.MUST_PLAY_HIGHEST, Suit.CLUBS),
        ("JO+C", Play.parse(1, "8D"), Reason.MUST_PLAY_HIGHEST, Suit.CLUBS),
        ("JO-C", Play.parse(1, "8D"), Reason.FOLLOW_SUIT, Suit.CLUBS),
        ("JO+C QC", Play.parse(2, "6S"), Reason.MUST_TRUMP, Suit.CLUBS),
        ("", Play(0, JOKER), Reason.WRONG_CALL, None),
        ("", Play.parse(0, "JO+"), Reason.WRONG_CALL, None),
        ("", Play(0, JOKER, Call(True, Suit.JOKER)), Reason.WRONG_CALL, None),
        ("", Play(0, Card.parse("6D"), Call(True, Suit.CLUBS)), Reason.WRONG_CALL, None),
        ("6D 8D 6H 7C 6S 8C", Play.parse(0, "JO+S"), Reason.WRONG_CALL, None),
    ],
)
def test_a_refusal_gives_its_reason(before, move, reason, led):
    game = play(bid(traditional_deal(*HANDS), 0, 0, 0, 0), before)
    with pytest.raises(IllegalMove) as refused:
        game.after(move)
    assert (refused.value.reason, refused.value.led) == (reason, led)


def test_the_joker_is_offered_once_for_each_call():
    game = bid(traditional_deal(*HANDS), 0, 0, 0, 0)
    assert " ".join(move.code for move in game.view(0).legal_moves) == "6D 7D JO+C JO+D JO+H JO+S JO-C JO-D JO-H JO-S"
    game = play(game, "6D 8D 6H 7C 6S 8C")
    assert [move.code for move in game.view(0).legal_moves] == ["7D", "JO+", "JO-"]


def test_a_call_binds_only_its_own_trick():
    game = play(bid(traditional_deal(*HANDS), 0, 0, 0, 0), "JO+C QC 6H 9C 6D")
    assert [game.deal.tricks[0].led, game.deal.trick.led] == [Suit.CLUBS, Suit.DIAMONDS]
    assert game.deal.trick.call is None


@pytest.mark.parametrize(("turned", "trump"), [("9H", Suit.HEARTS), ("AS", Suit.SPADES), ("JO", None)])
def test_the_turned_card_shows_the_trump_even_before_blind_bids(turned, trump):
    view = traditional_deal("6C", "7C", "8C", "9C", turned=turned, terms=Terms(1, blind=True)).view(0)
    assert (str(view.deal.turned), view.deal.trump, view.hand) == (turned, trump, ())


def test_the_turned_card_is_out_of_play_or_else_the_dealers():
    game = Game.shuffled(TRADITIONAL, Random(1))
    for number, (hands, turned) in enumerate(zip(game.hands, game.turned, strict=True), 1):
        holders = [seat for seat, hand in enumerate(hands) if turned in hand]
        assert (turned is None) == (21 <= number <= 24)
        assert holders == ([(game.sheet.opener + number + 2) % 4] if turned and len(hands[0]) == 9 else [])


@pytest.mark.parametrize(("turned", "special"), [("6C", None), (None, None), ("AH", Special.NO_TRUMP)])
def test_an_impossible_turned_card_is_refused(turned, special):
    with pytest.raises(ValueError, match="turned card"):
        traditional_deal("6C", "7C", "8C", "9C", turned=turned, terms=Terms(1, special=special))


def test_the_record_has_the_turned_card_and_the_call():
    game = traditional_deal("JO", "7C", "8H", "9D", terms=Terms(1, blind=True))
    game = play(bid(game, 1, 0, 1, 0), "JO+C 7C 8H 9D")
    (deal,) = match_record(Match.of("0", (Player(),) * 4, game))["deals"]
    assert deal == {
        "first": 0,
        "turned": "9H",
        "blind": True,
        "hands": [["JO"], ["7C"], ["8H"], ["9D"]],
        "bids": [1, 0, 1, 0],
        "plays": ["JO+C", "7C", "8H", "9D"],
        "taken": [1, 0, 0, 0],
        "relative": [20, 10, -20, 10],
        "absolute": [20, 10, -20, 10],
    }


def test_the_record_of_a_game_in_play_shows_no_later_deal():
    game = random_game(1, TRADITIONAL._replace(short=True, one_way=True))[10]
    assert len(match_record(Match.of("0", (Player(),) * 4, game))["deals"]) == 2
