from functools import partial
from random import Random

import pytest

from kiosk.bots import arena, choose
from kiosk.gallery.inline import InlineThinker
from kiosk.game import (
    BACKYARD,
    CLASSIC,
    TRADITIONAL,
    Bid,
    Card,
    Level,
    Match,
    Play,
    Player,
    Rules,
    SeatView,
    Special,
    Terms,
    in_deck_order,
)
from tests.bots.positions import cards, choices, positions, reshuffled, view_of
from tests.game.helpers import deal_of

EVERY_HOUSE_RULE = Rules(short=True, paid_pass=True, hook=True)
SPECIALS = Rules(chosen_deals=tuple(Terms(size, special=kind) for kind in Special for size in (8, 5)))
FOUR = TRADITIONAL._replace(short=True, one_way=True)


@pytest.mark.parametrize("level", Level)
def test_hidden_cards_and_who_is_a_person_change_nothing(level):
    dice = Random(1)
    blind_bid = next(game for game in choices(0) if game.deal.cards_hidden)
    changed = 0
    count = 1 if level is Level.MASTER else 6
    of_each_kind = [[game for game in choices(0, SPECIALS) if game.deal.special is kind] for kind in Special]
    special = [game for games in of_each_kind for game in dice.sample(games, count)]
    for game in [blind_bid, *dice.sample(choices(0) + choices(1), 6 * count), *special]:
        moves = set()
        for people, dealt in (((), game), ((0, 1), reshuffled(game, dice)), ((2,), reshuffled(game, dice))):
            players = tuple(Player(level=None if seat in people and seat != game.turn else level) for seat in range(3))
            match = Match.of("0" * 16, players, dealt)._replace(open_hands=bool(people))
            moves.add(choose(match.game.view(game.turn), level, seed=5))
            changed += dealt.hands[game.deal.number - 1] != game.hands[game.deal.number - 1]
        assert len(moves) == 1
    assert changed >= 10


@pytest.mark.parametrize("level", Level)
def test_hidden_cards_change_nothing_among_four(level):
    dice = Random(1)
    for game in dice.sample(choices(0, FOUR), 10):
        other = reshuffled(game, dice)
        assert other.hands != game.hands
        assert choose(other.view(game.turn), level, seed=5) == choose(game.view(game.turn), level, seed=5)


@pytest.mark.parametrize("level", Level)
def test_nobody_gangs_up_on_the_leader(level):
    for game in choices(0)[20:60:10]:
        view = game.view(game.turn)
        scores = ((900, -450, -450), (-450, 900, -450), (-450, -450, 900))
        assert (
            len({InlineThinker().ask_move(view._replace(totals=totals), level, 3).result() for totals in scores}) == 1
        )


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(
    "rules", [CLASSIC, EVERY_HOUSE_RULE, SPECIALS, FOUR], ids=["classic", "house", "special", "four"]
)
def test_every_move_is_legal_even_after_absurd_play(level, rules):
    for game in choices(2, rules, level=None)[:: 5 if level is Level.MASTER else 1]:
        view = game.view(game.turn)
        assert InlineThinker().ask_move(view, level, 1).result() in view.legal_moves


@pytest.mark.parametrize("level", Level)
def test_the_obvious_is_done(level):
    for seed in range(3):
        assert choose(view_of("AD"), level, seed) == Bid(0, 1)
        assert choose(view_of("9C TS 9H", (1, 1, None)), level, seed) == Bid(2, 0)
        # Last to play, and only one trick is to be had with these cards.
        assert choose(view_of("AC 9C", (1, 1, 1), "KC TC"), level, seed) == Play(2, Card.parse("AC"))


@pytest.mark.parametrize("level", Level)
def test_the_hook_is_obeyed_when_it_bars_the_natural_bid(level):
    assert choose(view_of("AD KD", (0, 0, None)), level, 0) == Bid(2, 2)
    assert choose(view_of("AD KD", (0, 0, None), rules=BACKYARD), level, 0) != Bid(2, 2)


@pytest.mark.parametrize("level", [Level.STEADY, Level.EXPERT, Level.MASTER])
@pytest.mark.parametrize(
    ("hand", "bids", "plays", "card"),
    [
        ("AD AH", (2, 0, 0), "", "AD"),  # Every trick is needed, so the trumps are drawn first.
        ("9D KS", (0, 1, 1), "", "9D"),  # A small trump goes while it can still lose.
        ("9D AD", (0, 0, 1), "AC QD", "9D"),  # The ace will make the bid, so the nine goes under.
    ],
)
def test_no_blunder_that_a_guest_would_laugh_at(level, hand, bids, plays, card):
    assert choose(view_of(hand, bids, plays), level, 0).card == Card.parse(card)


@pytest.mark.parametrize("level", [Level.STEADY, Level.EXPERT, Level.MASTER])
def test_a_hand_of_trumps_is_bid_in_full(level):
    assert choose(view_of("JD KD AD"), level, 0) == Bid(0, 3)


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(
    ("kind", "hand", "bids", "plays", "card"),
    [
        (Special.MISERE, "9C AC 9H TH JH", CLASSIC.no_bids, "KC TC", "9C"),
        (Special.GOLDEN, "9C AC 9H TH JH", CLASSIC.no_bids, "KC JC", "AC"),
        (Special.NO_TRUMP, "AD 9H TH JH 9S", (2, 2, 1), "KC TC", None),
    ],
)
def test_a_special_deal_is_played_by_its_own_rule(level, kind, hand, bids, plays, card):
    terms = Terms(5, special=kind)
    deal = deal_of(1, terms, 0, bids, cards(plays))
    move = choose(SeatView(2, Rules(chosen_deals=(terms,)), deal, in_deck_order(cards(hand)), (0, 0, 0)), level, 0)
    # Without trumps the ace of diamonds cannot take this trick, and is kept for a later one.
    assert move.card == Card.parse(card) if card else move.card != Card.parse("AD")


def test_a_novice_varies_with_the_seed():
    views = [game.view(game.turn) for game in choices(0)]
    assert any(choose(view, Level.NOVICE, 1) != choose(view, Level.NOVICE, 2) for view in views)


def test_no_move_is_given_out_of_turn():
    with pytest.raises(ValueError, match="not the turn"):
        choose(positions(0)[-1].view(0), Level.STEADY, 0)


def at_random(view):
    return Random(str(view)).choice(view.legal_moves)


@pytest.mark.parametrize(
    ("level", "weaker", "rounds"),
    [(Level.NOVICE, None, 2), (Level.STEADY, Level.NOVICE, 8), (Level.EXPERT, Level.STEADY, 6)],
)
def test_each_level_beats_the_one_below(level, weaker, rounds):
    opponent = partial(choose, level=weaker, seed=0) if weaker else at_random
    played = arena.rounds(partial(choose, level=level, seed=0), opponent, Rules(short=True), rounds, "test")
    assert arena.standing(list(played)).points > 10
