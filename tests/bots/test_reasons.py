"""Every idea is true of its position, agrees with the search, and is worded so that it fits."""

from functools import cache
from itertools import product

import pytest

from kiosk import i18n
from kiosk.bots.advice import Goal, Hint, Idea, Why
from kiosk.bots.comparison import Prospect, hint_from, why_better
from kiosk.bots.ideas import Outlook, bids, leads, replies
from kiosk.game import HOUSE_RULES, JOKER, TRADITIONAL, Bid, Card, Level, Play, Rules, Suit
from kiosk.text.coach import chance_sentence, explain, in_full, with_chance
from tests.bots import oracle
from tests.bots.positions import cards, choices, view_of

NAMES = ("Wolf", "Owl", "Fox", "Raven")
GAMES = (Rules.from_names(set(HOUSE_RULES) - {"short"}, 3), TRADITIONAL._replace(short=True))
WITHOUT_A_CLAIM = {Idea.ONLY_MOVE, Idea.ALL_ALIKE, Idea.BEST_ON_AVERAGE, Idea.ONE_MORE, Idea.ONE_FEWER}


def ideas_for(outlook, move):
    if isinstance(move, Bid):
        expected = outlook.view.rules.hooked_bid(outlook.view.deal.size, outlook.view.deal.bids) or 0
        return bids.for_bid(outlook, move, expected, chance=0.7)
    return (replies.for_reply if outlook.trick.cards else leads.for_lead)(outlook, move, outlook.goal())


@cache
def every_idea():
    """For each position of some games, all the ideas that the coach could give for any of its moves."""
    found = []
    for seed, (level, rules) in enumerate(product((Level.STEADY, Level.NOVICE, None), GAMES)):
        for game in choices(seed, rules, level):
            outlook = Outlook(game.view(game.turn))
            found.append((outlook, [why for move in outlook.view.legal_moves for why in ideas_for(outlook, move)]))
    return found


def test_every_idea_is_true_of_its_position():
    met, goals, false = set(), set(), {}
    for outlook, ideas in every_idea():
        at = oracle.Position(outlook.view)
        met |= {why.idea for why in ideas}
        false |= {why.idea: (why, outlook.view) for why in ideas if not oracle.is_true(at, why)}
        if not outlook.view.deal.bidding:
            goals.add(outlook.goal())
            assert oracle.goal_is_true(at, outlook.goal()), outlook.view
    assert false == {}
    assert met == set(Idea) - WITHOUT_A_CLAIM
    assert goals == set(Goal) - {Goal.LIKELY_OVER}


def prospect(code, own=(0.0, 0.0), wolf=(10.0, 1.0)):
    """For seat 2: its chances of falling short and of going over, and Wolf's points and tricks."""
    short, over = own
    points = 10 * (1 - short - over) - 10 * short
    relative, taken = (wolf[0], 0, points), (wolf[1], 0, 1 - short + over)
    return Prospect(Play(2, Card.parse(code)), 2 * points - wolf[0], relative, taken, (0, 0, short), (0, 0, over))


@pytest.mark.parametrize(
    ("ace", "queen", "idea"),
    [
        (prospect("AC", (0, 0.1)), prospect("QC", (0, 0.5)), Idea.WIN_HIGH),
        (prospect("AC", (0, 0.5)), prospect("QC", (0, 0.1)), Idea.SURE_WIN),
        (prospect("AC", (0.3, 0.5)), prospect("QC", (0, 0.1)), Idea.BEST_ON_AVERAGE),
    ],
)
def test_an_idea_is_given_only_if_the_search_bears_it_out(ace, queen, idea):
    assert why_better(view_of("AC QC 9H", (0, 1, 1), "JC TC"), ace, [queen]).idea is idea


@pytest.mark.parametrize(("wolf", "is_aimed"), [((2.0, 1.9), True), ((10.0, 1.0), False), ((2.0, 0.5), False)])
def test_a_move_is_aimed_at_a_rival_only_if_it_costs_them_in_that_way(wolf, is_aimed):
    view = view_of("AC 9C AH", (0, 1, 1), "KC TC")
    why = why_better(view, prospect("9C", wolf=wolf), [prospect("AC")])
    assert (why.idea is Idea.PUT_OVER) == is_aimed


@pytest.mark.parametrize(("over", "goal"), [(0.95, Goal.LIKELY_OVER), (0.3, None)])
def test_a_bid_is_given_up_only_if_the_search_finds_it_lost(over, goal):
    view = view_of("AC 9C KD", (1, 1, 0), "KC TC")
    assert why_better(view, prospect("AC", (0, over + 0.05)), [prospect("9C", (0, over))]).goal is goal


def test_a_close_call_says_what_both_moves_are_for_and_names_the_advised_one_first():
    view = view_of("AC 9C AD 9H", (1, 1, 2), "KC TC")
    hint = hint_from(view, prospect("AC", (0, 0.2)), [], [prospect("9C", (0.1, 0))])
    assert in_full(hint, NAMES) == (
        "You need 2 more tricks: the ace of clubs is sure to take this one. Or the nine, to duck."
    )


def test_close_bids_name_the_card_that_they_differ_by():
    why = bids.beside(Outlook(view_of("AD KH 9C")), Bid(0, 2), Bid(0, 1))
    assert (why.idea, why.cards) == (Idea.ONE_MORE, cards("KH"))


@pytest.mark.parametrize(
    ("language", "sentence"),
    [
        ("en", "You need 2 more tricks: lead the jack of hearts to drive out the ace and set up the king."),
        ("ru", "Нужно ещё 2 взятки: выбейте валетом червей туза, и разыграется король."),
    ],
)
def test_cards_are_named_in_the_right_case(language, sentence):
    i18n.set_language(language)
    why = Why(Idea.DRIVE_OUT, Play(0, Card.parse("JH")), cards("KH AH"), trump=Suit.CLUBS, goal=Goal.MORE, need=2)
    assert explain(Hint(why, 0.5), NAMES) == sentence


def test_a_called_joker_can_stand_in_any_case():
    i18n.set_language("ru")
    assert "джокер" in explain(Hint(Why(Idea.ALL_ALIKE, Play.parse(0, "JO-")), 0.5), NAMES)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_idea_can_be_worded_for_any_card(language):
    i18n.set_language(language)
    moves = [Play.parse(0, code) for code in ("6C", "AS", "JO-", "JO+", "JO+H")]
    named = [cards("KC AC"), (JOKER, *cards("9H")), (*cards("AD KD AS"), JOKER)]
    for idea, move, others in product(set(Idea) - {Idea.ONE_MORE, Idea.ONE_FEWER}, moves, named):
        why = Why(idea, move, others, Suit.CLUBS, Suit.DIAMONDS, seat=1, number=2, goal=Goal.MORE, need=1)
        text = with_chance(Hint(why, 0.5, why), NAMES)
        assert "|" not in text and "{" not in text, text


@pytest.mark.parametrize(
    ("chance", "figure"), [(0.0, "0%"), (0.001, "<1%"), (0.01, "1%"), (0.99, "99%"), (0.999, ">99%"), (1.0, "100%")]
)
def test_a_bid_that_only_looks_settled_gets_a_bound(chance, figure):
    assert chance_sentence(Hint(Why(Idea.BEST_CARDS, Bid(0, 1)), chance)).split()[-1] == figure


def every_wording(worded, name):
    """Hints of all kinds, each with a close call beside it, at a table where everybody has this name."""
    for outlook, ideas in every_idea()[::7]:
        goal = None if outlook.view.deal.bidding else outlook.goal()
        for why, close in zip(ideas, reversed(ideas), strict=True):
            hint = Hint(why._replace(goal=goal, need=2, trump=outlook.trump), 0.5, close)
            yield worded(hint, [name] * 4)


@pytest.mark.parametrize(("language", "name"), [("en", "Maximilian W"), ("ru", "Александрина")])
def test_every_hint_is_in_one_language(language, name):
    i18n.set_language(language)
    for text in every_wording(with_chance, name):
        assert "|" not in text and "{" not in text, text
        assert any("a" <= letter <= "z" for letter in text) == (language == "en"), text
