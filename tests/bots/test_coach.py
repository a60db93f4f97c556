import pytest

from kiosk.bots.advice import Idea
from kiosk.bots.trained import Trained
from kiosk.bots.verdict import decisions
from kiosk.gallery.inline import InlineThinker
from kiosk.game import Card, Play, Rules, Special, Terms
from kiosk.text.coach import explain, percent
from tests.bots.positions import choices, positions, view_of
from tests.game.helpers import bid, play, traditional_deal

NAMES = ("Wolf", "Owl", "Fox")


def misere(view):
    terms = view.terms._replace(special=Special.MISERE)
    deal = view.deal._replace(terms=terms)
    return view._replace(deal=deal, seat=deal.turn)


def test_following_a_hint_gives_no_points_away(network):
    for game in choices(0)[10:100:20]:
        view = game.view(game.turn)
        hint = Trained(network).hint(view)
        costs = Trained(network).costs(view)
        assert [costs.by_move[why.move] for why in (hint.why, hint.close or hint.why)] == [0, 0]


@pytest.mark.parametrize("kind", Special)
def test_a_special_deal_has_hints_and_decisions_to_review(kind):
    games = positions(0, Rules(chosen_deals=(Terms(5, special=kind),)))
    view, _ = next(decisions(games[-1], games[0].turn))
    hint = InlineThinker().ask_hint(view).result()
    assert hint.move in view.legal_moves
    assert (hint.chance is not None) == view.terms.has_bids


@pytest.mark.parametrize(
    ("view", "sentence"),
    [
        (view_of("AD KD"), "Bid 2: with the ace and the king of diamonds, you are sure of that many."),
        (view_of("JD QD KD"), "Bid 3, on 3 trumps: you are sure of 2 tricks already."),
        (view_of("AD 9C", (1, 1, 2), "KS TS"), "The rules leave no other move."),
        (
            view_of("AD AC 9C", (0, 1, 2), "KC TC"),
            "You need 2 more tricks: the ace of clubs is sure to take this one.",
        ),
        (
            view_of("AD KD AC 9C", (2, 2, 0), "KC TC"),
            "Your trumps will put you over anyway: Wolf needs this trick, so go over it with the ace of clubs.",
        ),
        (
            misere(view_of("KD 9D 9C TC", plays="KS TS")),
            "In misère every trick costs: you must win this one, so get rid of the king of diamonds on it.",
        ),
    ],
)
def test_worked_hints(network, view, sentence):
    assert explain(Trained(network).hint(view), NAMES) == sentence


def test_the_joker_ducks_when_no_other_card_can(network):
    game = play(bid(traditional_deal("6C 7D", "7C 8D", "8C 9D", "AC JO"), 0, 0, 0, 0), "6C 7C 8C")
    hint = Trained(network).hint(game.view(3))
    assert (hint.move.code, hint.why.idea) == ("JO-", Idea.JOKER_DUCKS)


def test_a_review_sets_the_reason_against_the_move_that_was_played(network):
    view = view_of("AC QC 9C TH", (1, 2, 0), "KC TC")
    ace, queen, nine = (Play(2, Card.parse(code)) for code in ("AC", "QC", "9C"))
    assert Trained(network).reason(view, nine, ace).why[:3] == (Idea.DUCK, nine, (ace.card,))
    assert Trained(network).reason(view, queen, nine).why[:3] == (Idea.SHED_UNDER, queen, (Card.parse("KC"),))


@pytest.mark.parametrize(
    ("view", "sure"),
    [
        (view_of("AD"), True),
        (view_of("AD KD"), True),
        (view_of("9D TD JD QD KD AD", (6, 0, 0)), True),
        (view_of("AD 9C", (0, 0, 1), "KS TS"), False),  # The nine, once led, may win too.
        (view_of("AH 9S TS", (1, 1, 0), "KC AC"), True),  # With the ace gone, the spades are under every other.
        (view_of("9C TC 9S TS 9H TH JH AH", (4, 4, 0), "QH KH"), False),
        (view_of("9C TC JC 9S TS 9H TH JH", (4, 4, 0), "QH KH"), True),
        (view_of("JH", (1, 0, None), first=0), False),  # The nine or the ten may be led.
        (view_of("KD"), False),
    ],
)
def test_only_a_certain_bid_is_a_hundred_per_cent(network, view, sure):
    assert (percent(Trained(network).hint(view).chance) == 100) == sure


def test_only_a_lost_bid_is_no_chance(network):
    assert Trained(network).hint(view_of("9C", (0, 0, 1), "KC TC")).chance == 0


def test_an_overshot_bid_is_no_chance_while_the_joker_is_unseen(network):
    game = play(bid(traditional_deal("AC 7D", "7C 8D", "8C 9D", "6C TD"), 0, 0, 0, 0), "AC 7C 8C 6C")
    assert Trained(network).hint(game.view(0)).chance == 0


def test_a_blind_bid_is_about_a_third_of_the_tricks():
    hint = InlineThinker().ask_hint(view_of("", size=8, blind=True)).result()
    assert hint.move.tricks in (2, 3) and 0.1 < hint.chance < 0.6


def test_the_chance_in_a_one_card_deal_is_the_chance_that_the_ace_of_trumps_is_out_of_play(network):
    assert Trained(network).hint(view_of("KD")).chance == pytest.approx(21 / 23, abs=0.01)


def test_there_is_no_hint_out_of_turn():
    assert InlineThinker().ask_hint(positions(0)[-1].view(0)).result() is None
