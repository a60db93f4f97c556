"""A reason speaks for the move advised and against its rival, and a certainty is proved."""

from random import Random

import pytest

from kiosk import i18n
from kiosk.bots import coach
from kiosk.bots.advice import Contrast, Hint, Why
from kiosk.bots.certainty import is_certain
from kiosk.bots.comparison import Prospect, compared
from kiosk.bots.master import SLIGHT, never
from kiosk.bots.trained import Trained
from kiosk.game import Bid, Card, Play, Rules, Special
from kiosk.text.coach import explain, percent, with_chance
from tests.bots.positions import choices, reshuffled, view_of
from tests.game.helpers import deal_of

NAMES = ("Wolf", "Owl", "Fox")
# For each reason: the figure that it compares, and whether the move must raise it.
CLAIMS = {
    Why.LESS_SHORT: ("short", False),
    Why.LESS_OVER: ("over", False),
    Why.MORE_TRICKS: ("taken", True),
    Why.FEWER_TRICKS: ("taken", False),
    Why.GIVES_MORE: ("taken", True),
    Why.PAYS_MORE: ("relative", True),
    Why.LEAVES_SHORT: ("short", True),
    Why.PUSHES_OVER: ("over", True),
    Why.LEAVES_FEWER: ("taken", False),
}


def play(seat, code):
    return Play(seat, Card.parse(code))


def test_a_low_card_is_not_thrown_because_no_more_tricks_are_needed():
    """That would speak for the ace. Keeping it is for the sake of an opponent's bid, and the reason says so."""
    low = Prospect(play(2, "9S"), 0, 0, (3, 5, 0), (1.4, 1.5, 0.1), short=(0.6, 0, 0), over=(0, 0.5, 0.1))
    ace = Prospect(play(2, "AH"), -3, 0, (6, 5, 0), (1.5, 1.5, 0), short=(0.5, 0, 0), over=(0, 0.5, 0))
    hint = compared(view_of("AH 9S TS", (2, 1, 0), "KC AC"), low, ace)
    assert (hint.why, hint.contrast.rival) == (Why.LEAVES_SHORT, play(2, "AH"))
    assert explain(hint, NAMES).startswith("It leaves Wolf short more often")
    assert hint.chance < 1


def test_no_reason_argues_for_the_rival(network):
    given = set()
    for game in choices(0)[::2]:
        view = game.view(game.turn)
        tried = coach.prospects(view, network, view.legal_moves[-3:], SLIGHT.judgements, SLIGHT.rounds, never)
        best = max(tried, key=lambda prospect: prospect.points)
        for rival in (prospect for prospect in tried if prospect is not best):
            hint = compared(view, best, rival)
            given.add(hint.why)
            assert (hint.move, hint.contrast.rival) == (best.move, rival.move)
            if hint.why in CLAIMS:
                (figure, raised), (_, seat, this, that) = CLAIMS[hint.why], hint.contrast
                assert (getattr(best, figure)[seat] > getattr(rival, figure)[seat]) == (this > that) == raised
                assert (best.relative[seat] > rival.relative[seat]) == (seat == view.seat)
            assert compared(view, rival, best).why is Why.ABOUT_AS_GOOD
    assert len(given & set(CLAIMS)) >= 4


@pytest.mark.parametrize(
    ("special", "taken", "sentence"),
    [
        (Special.MISERE, (0.2, 1.4, 1.4), "It takes fewer tricks on average than the ace of hearts."),
        (Special.GOLDEN, (1.8, 0.6, 0.6), "It takes more tricks on average than the ace of hearts."),
    ],
)
def test_a_deal_without_bids_has_reasons_about_tricks_and_no_chance(special, taken, sentence):
    view = view_of("AH 9S TS")
    view = view._replace(
        deal=deal_of(1, view.terms._replace(special=special), view.deal.first, view.deal.bids, view.deal.plays)
    )

    def prospect(code, taken):
        relative = tuple(view.terms.points_a_trick * tricks for tricks in taken)
        return Prospect(play(0, code), 3 * relative[0] - sum(relative), 0, relative, taken, (0, 0, 0), (0, 0, 0))

    assert with_chance(compared(view, prospect("9S", taken), prospect("AH", (1, 1, 1))), NAMES) == sentence


def test_a_mistake_is_set_against_the_move_that_was_played(network):
    view = view_of("AD AC 9C", (0, 1, 2), "KC TC")
    mistake = Trained(network, SLIGHT).reason(view, play(2, "AC"), play(2, "9C"))
    assert explain(mistake, NAMES).startswith("Less risk of falling short") and explain(mistake, NAMES).endswith(
        "nine of clubs."
    )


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


def test_what_is_proved_comes_true_with_any_hidden_cards_and_any_play():
    dice, proofs = Random(0), 0
    for game in (game for game in choices(2, Rules(short=True)) if not game.deal.bidding):
        view = game.view(game.turn)
        move, seat = dice.choice(view.legal_moves), dice.choice((view.seat, view.seat, game.deal.first))
        for count in range(game.deal.taken[seat], game.deal.taken[seat] + len(view.hand) + 1):
            if is_certain(view, move, seat, frozenset(range(game.deal.size + 1)) - {count}):
                proofs += 1
                for _ in range(4):
                    ending = reshuffled(game, dice).after(move)
                    while not (deal := ending.deals[game.deal.number - 1]).over:
                        ending = ending.after(dice.choice(ending.view(ending.turn).legal_moves))
                    assert deal.taken[seat] != count
    assert proofs > 15


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_every_reason_is_one_short_sentence(language):
    i18n.set_language(language)
    reasons = (*CLAIMS, Why.ONLY_MOVE, Why.ALL_ALIKE, Why.ABOUT_AS_GOOD, Why.BEST_ON_AVERAGE)
    for rival in (Bid(0, 2), play(0, "QD"), play(0, "TH")):
        sentences = {explain(Hint(Bid(0, 0), 0.5, why, 21, Contrast(rival, 0, 1, 0.5)), ["W" * 12]) for why in reasons}
        assert len(sentences) == len(reasons)
        for sentence in sentences:
            assert len(sentence) <= 90 and sentence.endswith(".") and ". " not in sentence and "{" not in sentence
            assert sentence.isascii() == (language == "en")
