import pytest

from kiosk.bots import choose
from kiosk.bots.advice import Hint, Why
from kiosk.bots.trained import Trained
from kiosk.bots.verdict import decisions
from kiosk.gallery.inline import InlineThinker
from kiosk.game import Bid, Card, Level, Play, Rules, Special, Terms
from tests.bots.positions import choices, positions, view_of


def test_a_hint_is_masters_move(network):
    for game in choices(0)[10:100:30]:
        view = game.view(game.turn)
        assert Trained(network).hint(view).move == choose(view, Level.MASTER, 0)


@pytest.mark.parametrize("kind", Special)
def test_a_special_deal_has_hints_and_decisions_to_review(kind):
    games = positions(0, Rules(chosen_deals=(Terms(5, special=kind),)))
    view, _ = next(decisions(games[-1], games[0].turn))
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
