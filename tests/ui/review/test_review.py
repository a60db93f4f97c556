"""The review of a finished game, and a deal tried again."""

from concurrent.futures import Future
from random import Random

import pytest

from kiosk.background import at_once
from kiosk.bots.verdict import Costs, decisions
from kiosk.gallery.harness import Harness, make_move, play_on, played_game, sample_match
from kiosk.gallery.inline import InlineThinker
from kiosk.gallery.scenes_four import ONE_GUEST
from kiosk.gallery.scenes_table import FRIENDS
from kiosk.game import JOKER, TRADITIONAL, Bid, Game, Level, Play, Rules, Terms
from kiosk.inputs import Action
from kiosk.text.coach import move_name
from kiosk.text.names import signed
from kiosk.text.table import CALLS
from kiosk.ui import routes
from kiosk.ui.kit.page import Page
from kiosk.ui.paper.result import ResultScreen
from kiosk.ui.review.deal import DealReview
from kiosk.ui.review.deals import ReviewScreen
from tests.game.helpers import random_game
from tests.ui.driver import paced
from tests.ui.test_layout import target_faults, text_faults

CARELESS = random_game(5, Rules(short=True))[-1]


def costing(game=CARELESS, blamed=()):
    """A judge for whom each move played was the best by 5 points, but for those `blamed`, which cost 12."""
    played = {view: move for seat in game.rules.seats for view, move in decisions(game, seat)}

    def costs(view):
        move = played[view]
        others = [other for other in view.legal_moves if other != move]
        if (view, move) in blamed:
            return Costs(dict.fromkeys(others, 0) | {move: 12}, move)
        return Costs({move: 0} | dict.fromkeys(others, 5), move)

    return lambda view: at_once(lambda: costs(view))


def reviewing(answer=None, language="en", pace="instant", **match):
    harness = Harness(language, settings=paced(pace))
    harness.host.parts.thinker.ask_costs = answer or costing()
    harness.host.reset(ResultScreen(harness.host, sample_match(CARELESS, **match)))
    harness.wait(0)
    harness.tap("review")
    return harness


def said(harness):
    return [words.text for words in harness.host.page.words]


def first_choice(number, kind):
    return next(
        made for made in decisions(CARELESS, 0) if made.view.deal.number == number and isinstance(made.played, kind)
    )


def correction(decision):
    better = next(move for move in decision.view.legal_moves if move != decision.played)
    return f"Better: {move_name(better)}, by about 12 points."


def test_every_step_shows_all_the_cards_still_held_and_the_trick(monkeypatch):
    harness, drawn, deal = reviewing(), [], CARELESS.deals[3]
    monkeypatch.setattr(Page, "card", lambda page, card, *_: drawn.append(card))
    dealt = {card for hand in CARELESS.hands[3] for card in hand}
    harness.tap("deal-4")
    assert set(drawn) == dealt
    for made, move in enumerate(deal.moves, 1):
        drawn.clear()
        harness.press(Action.OK)
        gathered = deal.plays[: max(0, (made - 4) // 3 * 3)]
        assert sorted(drawn) == sorted(dealt - set(gathered))
        assert any(text.endswith(f": {move_name(move)}") for text in said(harness))


def test_the_review_opens_with_the_verdict():
    harness = reviewing(costing(blamed=[first_choice(5, Bid), first_choice(5, Play)]))
    count = len(list(decisions(CARELESS, 0)))
    total = CARELESS.sheet.totals[0]
    words = " | ".join(said(harness))
    assert f"in {count - 2} of {count} choices" in words
    assert f"cards | {signed(total + 24)} | Given away in play | −24 | Result | {signed(total)}" in words
    assert "2 mistakes" in words and "bad luck" in words
    harness.tap("finest")
    assert any(text.startswith("Well played: 5 points better than") for text in said(harness))


def test_a_marked_deal_opens_at_its_mistake_and_is_tried_again_from_there():
    bid = first_choice(5, Bid)
    card = first_choice(5, Play)
    harness = reviewing(costing(blamed=[bid, card]))
    assert said(harness).count("!") == 1
    harness.press(Action.OK)
    assert {"Deal 5 of 10", correction(bid)} <= set(said(harness))
    harness.tap("mistake")
    assert {"better", correction(card)} <= set(said(harness)) and "…" not in said(harness)
    harness.tap("retry")
    assert harness.host.top.awaited == card.view
    while not harness.has("once-more"):
        play_on(harness, patience=1)
    harness.tap("once-more")
    assert harness.host.top.awaited == card.view


def test_the_real_coach_marks_a_careless_deal():
    harness = reviewing(InlineThinker().ask_costs)
    harness.tap("deal-5")
    assert any(text.startswith("Better: ") for text in said(harness))


def test_a_game_is_judged_while_it_is_played_and_a_move_taken_back_is_not_held_against_it():
    harness = Harness(settings=paced("instant"))
    asked = []

    def costs(view):
        asked.append(view)
        worst = view.legal_moves[-1] if view.deal.bidding else None
        by_move = {move: 50 if move == worst else 0 for move in view.legal_moves}
        return at_once(lambda: Costs(by_move, view.legal_moves[0]))

    harness.host.parts.thinker.ask_costs = costs
    game = Game.shuffled(Rules(chosen_deals=(Terms(5), Terms(6))), Random(2))
    harness.host.open(routes.Start(sample_match(game)))
    harness.until(lambda: harness.has("bid-5"))
    make_move(harness, Bid(0, 5))
    table = harness.host.runner.table
    table.take_back(0, table.revision)
    table.answer(0, True, 0, table.revision)
    harness.wait(1)
    while not harness.has("review"):
        play_on(harness)
    assert len(asked) == len(set(asked))
    asked.clear()
    harness.tap("review")
    assert asked == []
    assert "in 2 of 2 choices" in said(harness)


@pytest.mark.parametrize(
    ("answer", "words"), [(Future(), "The coach is thinking…"), (at_once(lambda: None), "The coach is away")]
)
def test_the_deals_open_without_the_coach(answer, words):
    harness = reviewing(lambda view: answer)
    assert words in said(harness) and "bad luck" not in said(harness)
    harness.tap("deal-3", "later")
    assert words in said(harness)
    harness.tap("language")
    assert [*text_faults(harness.host.page), *target_faults(harness.host.page)] == []


def test_friends_choose_whose_game_and_leaving_stops_the_work():
    answers = {}
    harness = reviewing(lambda view: answers.setdefault(view, Future()), players=FRIENDS)
    harness.tap("seat-2")
    assert {(view.seat, answer.cancelled()) for view, answer in answers.items()} == {(0, True), (2, False)}
    harness.tap("back")
    assert all(answer.cancelled() for answer in answers.values())


@pytest.mark.parametrize(("number", "pace"), [(2, "normal"), (6, "instant"), (10, "instant")])
def test_a_deal_is_tried_again_with_the_same_cards_against_the_computer(number, pace):
    harness = reviewing(pace=pace, players=FRIENDS)
    harness.tap("seat-1", f"deal-{number}", "retry")
    match = harness.host.top.table.match
    assert [player.level for player in match.players] == [Level.EXPERT, None, Level.EXPERT]
    assert (match.game.hands, match.game.deal.number) == (CARELESS.hands, number)
    while not harness.has("once-more"):
        play_on(harness, patience=1)
    assert f"Bid: {CARELESS.deals[number - 1].bids[1]}   Taken: {CARELESS.deals[number - 1].taken[1]}" in said(harness)
    harness.tap("once-more", "leave-retry")
    assert isinstance(harness.host.top, DealReview)
    harness.tap("retry")
    harness.press(Action.BACK)
    assert isinstance(harness.host.top, DealReview)


@pytest.mark.parametrize(("number", "terms"), [(11, "No trump"), (14, "Misère"), (19, "Golden")])
def test_a_special_deal_is_reviewed_and_tried_again_by_its_own_terms(number, terms):
    game, harness = played_game(0, Rules(True, no_trump=True, misere=True, golden=True)), reviewing()
    harness.host.parts.thinker.ask_costs = costing(game)
    harness.host.open(routes.Review(sample_match(game)))
    harness.wait(0)
    harness.tap(*(["next"] if number > 16 else []), f"deal-{number}", "earlier")
    assert any(text.startswith(terms) for text in said(harness))
    assert {signed(points) for points in game.sheet.lines[number - 1].absolute} <= set(said(harness))
    assert {f"Taken: {taken}" for taken in game.deals[number - 1].taken} <= set(said(harness))
    assert any(text.startswith("Bid:") for text in said(harness)) == (terms == "No trump")
    harness.tap("retry")
    while not harness.has("once-more"):
        play_on(harness)
    assert any(text.startswith("Bid:") for text in said(harness)) == (terms == "No trump")


def test_a_past_game_is_reviewed_and_tried_again_while_another_waits_untouched(monkeypatch):
    harness = Harness(settings=paced("instant"))
    store, waiting = harness.store, sample_match(played_game().rewound(20), number=2)
    harness.host.parts.thinker.ask_costs = lambda view: Future()
    store.games.save(sample_match(CARELESS))
    store.games.save(waiting)
    for change in ("save", "put_aside", "discard", "take_up", "resuming", "give_up"):
        monkeypatch.setattr(store.games, change, lambda *_, change=change: pytest.fail(change))
    harness.host.open(routes.Leaderboard())
    harness.tap("past-games", "game-1", "review")
    assert isinstance(harness.host.top, ReviewScreen)
    harness.tap("deal-10", "retry", "hint")
    harness.press(Action.OK)
    assert harness.host.top.match is None  # Or a fault here would be counted against the game that waits.
    while not harness.has("once-more"):
        play_on(harness)
    assert (store.games.current, store.results.count, harness.host.runner.table) == (waiting, 1, None)


def reviewing_the_game_for_four(number, moves):
    harness = Harness(settings=paced("instant"))
    harness.host.parts.thinker.ask_costs = lambda view: Future()
    harness.host.open(routes.Review(sample_match(played_game(0, TRADITIONAL), ONE_GUEST)))
    harness.host.top.open_deal(number, moves)
    harness.wait(0)
    return harness


@pytest.mark.parametrize("number", [25, 29, 33])  # Blind, misère and golden.
def test_the_review_names_a_turned_trump_in_every_kind_of_deal(number):
    trump = played_game(0, TRADITIONAL).deals[number - 1].turned.suit
    assert f"{trump.name.capitalize()} are trump" in " ".join(said(reviewing_the_game_for_four(number, 0)))


def test_the_jokers_call_stays_beside_it_until_the_trick_is_over():
    tricks = ((deal, trick) for deal in played_game(0, TRADITIONAL).deals for trick in deal.tricks)
    deal, trick = next((deal, trick) for deal, trick in tricks if trick.cards[0] == JOKER and deal.size > 1)
    moves = deal.moves.index(trick.plays[-1]) + 1
    assert CALLS[trick.call] in said(reviewing_the_game_for_four(deal.number, moves))
    assert CALLS[trick.call] not in said(reviewing_the_game_for_four(deal.number, moves - 4))
