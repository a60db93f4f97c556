from random import Random

import pytest

from kiosk.bots import choose, expert
from kiosk.bots.advice import Hint, Why
from kiosk.bots.thinking import decisions, review
from kiosk.bots.trained import Trained
from kiosk.gallery.inline import InlineThinker
from kiosk.game import Bid, Card, Game, Level, Play, Rules, Special, Terms, in_deck_order
from tests.bots.positions import cards, choices, positions, view_of

SHORT = Rules(short=True)


def test_a_hint_is_masters_move(network):
    for game in choices(0)[10:100:30]:
        view = game.view(game.turn)
        assert Trained(network).hint(view).move == choose(view, Level.MASTER, 0)


@pytest.mark.parametrize("kind", Special)
def test_a_special_deal_has_hints_and_decisions_to_review(kind):
    games = positions(0, Rules(chosen_deals=(Terms(5, special=kind),)))
    _, view, _ = next(decisions(games[-1], games[0].turn, None))
    hint = InlineThinker().ask_hint(view).result()
    assert hint.move in view.legal_moves
    assert (hint.chance is not None) == view.terms.has_bids


@pytest.mark.parametrize(
    ("view", "expected"),
    [
        (view_of("AD KD"), Hint(Bid(0, 2), 1, Why.LESS_OVER)),
        (view_of("AD 9C", (1, 1, 2), "KS TS"), Hint(Play(2, Card.parse("AD")), None, Why.ONLY_MOVE)),
        (view_of("AD AC 9C", (0, 1, 2), "KC TC"), Hint(Play(2, Card.parse("AC")), None, Why.LESS_SHORT)),
        (view_of("9C", (0, 0, 1), "KC TC"), Hint(Play(2, Card.parse("9C")), 0, Why.ONLY_MOVE)),
    ],
)
def test_worked_hints(view, expected):
    hint = InlineThinker().ask_hint(view).result()
    assert (hint.move, hint.why) == (expected.move, expected.why)
    assert 0 < hint.chance < 1 if expected.chance is None else hint.chance == expected.chance


def test_a_blind_bid_is_about_a_third_of_the_tricks():
    hint = InlineThinker().ask_hint(view_of("", size=8, blind=True)).result()
    assert hint.move.tricks in (2, 3) and 0.1 < hint.chance < 0.6


def test_the_chance_in_a_one_card_deal_is_the_chance_that_the_ace_of_trumps_is_out_of_play(network):
    assert Trained(network).hint(view_of("KD")).chance == pytest.approx(21 / 23, abs=0.01)


def test_there_is_no_hint_out_of_turn():
    assert InlineThinker().ask_hint(positions(0)[-1].view(0)).result() is None


def played_well_but_for(network, blunder):
    """Seat 0 holds the two top trumps in deal 2, and all play as the network does, but for seat 0's bid there."""
    hands = list(Game.shuffled(SHORT, Random(3)).hands)
    hands[1] = (cards("KD AD"), cards("9C TC"), cards("9S TS"))
    game, revision = Game.start(SHORT, 0, hands), None
    while not game.over:
        move = expert.choose(game.view(game.turn), network, 0)
        if blunder and game.deal.number == 2 and move == Bid(0, 2):
            move, revision = blunder, game.revision
        game = game.after(move)
    return game, revision


def test_a_review_finds_the_blunder_and_its_cost(network):
    game, revision = played_well_but_for(network, Bid(0, 0))
    (mistake,) = InlineThinker().ask_review(game, 0, None).result().mistakes
    assert (mistake.revision, mistake.played, mistake.better) == (revision, Bid(0, 0), Bid(0, 2))
    assert mistake.cost == pytest.approx(2 * (20 - 2))
    assert mistake.chance == 1
    assert mistake.why is Why.LESS_OVER


def test_good_play_is_not_blamed_for_bad_cards(network):
    game, _ = played_well_but_for(network, None)
    loser = game.sheet.places.index(3)
    assert InlineThinker().ask_review(game, loser, None).result().mistakes == ()


def test_a_review_gives_the_three_costliest_moves_of_that_seat():
    game = positions(2, SHORT, level=None)[-1]
    mistakes = InlineThinker().ask_review(game, 1, None).result().mistakes
    assert len(mistakes) == 3
    assert [mistake.cost for mistake in mistakes] == sorted((mistake.cost for mistake in mistakes), reverse=True)
    for mistake in mistakes:
        assert game.moves[mistake.revision] == mistake.played != mistake.better
        assert mistake.better in game.rewound(mistake.revision).view(1).legal_moves


def test_a_review_of_one_deal_keeps_to_that_deal(network):
    game, revision = played_well_but_for(network, Bid(0, 0))
    found = {deal: InlineThinker().ask_review(game, 0, deal=deal).result().mistakes for deal in (1, 2, 3)}
    assert {deal: [mistake.revision for mistake in found[deal]] for deal in found} == {1: [], 2: [revision], 3: []}


def test_a_review_is_given_only_what_the_seat_knew():
    game = next(game for game in positions(0) if game.deal.number == 5 and not game.deal.bidding)
    hands = [list(deal) for deal in game.hands]
    hands[4][1:] = hands[4][2], hands[4][1]
    swapped = game._replace(hands=tuple(tuple(map(in_deck_order, deal)) for deal in hands))
    assert next(review(game, 0, None)) == next(review(swapped, 0, None))
    assert next(review(game, 1, None)) != next(review(swapped, 1, None))
