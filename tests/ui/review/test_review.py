"""The review of a finished game, and a deal tried again."""

from concurrent.futures import Future

import pytest

from kiosk.background import at_once
from kiosk.bots.advice import Contrast, Mistake, Review, Why
from kiosk.bots.thinking import decisions
from kiosk.gallery.harness import Harness, play_on, played_game, sample_match
from kiosk.gallery.inline import InlineThinker
from kiosk.gallery.scenes_table import FRIENDS, SCENES
from kiosk.game import Bid, Level, Play, Rules
from kiosk.inputs import Action
from kiosk.text.coach import move_name
from kiosk.text.names import signed
from kiosk.ui import routes
from kiosk.ui.kit.page import Page
from kiosk.ui.paper.result import ResultScreen
from kiosk.ui.review.deal import DealReview
from kiosk.ui.review.deals import ReviewScreen
from tests.game.helpers import random_game
from tests.ui.driver import paced
from tests.ui.test_layout import target_faults, text_faults

CARELESS = random_game(5, Rules(short=True))[-1]


def reviewing(answer=None, language="en", pace="instant", **match):
    """`answer` is given the seat and the deal. By default the coach finds nothing."""
    harness = Harness(language, settings=paced(pace))
    answer = answer or (lambda seat, deal: at_once(lambda: Review(())))
    harness.host.parts.thinker.ask_review = lambda game, seat, deal: answer(seat, deal)
    harness.host.reset(ResultScreen(harness.host, sample_match(CARELESS, **match)))
    harness.wait(0)
    harness.tap("review")
    return harness


def said(harness):
    return [words.text for words in harness.host.page.words]


def mistake_in(number, kind):
    revision, view, played = next(made for made in decisions(CARELESS, 0, number) if isinstance(made.played, kind))
    better = next(move for move in view.legal_moves if move != played)
    return Mistake(revision, played, better, 12.2, Why.LEAVES_SHORT, contrast=Contrast(played, 2, 0.7, 0.2))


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


def test_a_marked_deal_opens_at_its_mistake_and_finds_its_others():
    bid, card = mistake_in(5, Bid), mistake_in(5, Play)
    harness = reviewing(lambda seat, deal: at_once(lambda: Review((bid, card) if deal == 5 else (card,))))
    assert said(harness).count("!") == 1
    harness.press(Action.OK)
    assert {"Deal 5 of 10", "better", f"Better: {move_name(card.better)}, by about 12 points."} <= set(said(harness))
    assert f"It leaves Badger short more often: 70%, against 20% with {move_name(card.played)}." in said(harness)
    harness.tap("mistake")
    assert f"Better: {move_name(bid.better)}, by about 12 points." in said(harness)


def test_the_real_coach_marks_a_careless_deal():
    harness = reviewing(lambda seat, deal: InlineThinker().ask_review(CARELESS, seat, deal=deal) if deal else Future())
    harness.tap("deal-5")
    assert any(text.startswith("The coach found") and "judging" in text for text in said(harness))


@pytest.mark.parametrize(
    ("answer", "of_the_game", "of_a_deal"),
    [
        (Future(), "The coach is thinking…", "The coach is thinking…"),
        (at_once(lambda: None), "The coach is away", "The coach is away"),
    ],
)
def test_the_deals_open_without_the_coach(answer, of_the_game, of_a_deal):
    harness = reviewing(lambda seat, deal: answer)
    assert of_the_game in said(harness)
    harness.tap("deal-3", "later")
    assert of_a_deal in said(harness)
    harness.tap("language")
    assert [*text_faults(harness.host.page), *target_faults(harness.host.page)] == []


def test_friends_choose_whose_game_and_leaving_stops_the_work():
    answers = {}
    harness = reviewing(lambda *asked: answers.setdefault(asked, Future()), players=FRIENDS)
    harness.tap("seat-2", "deal-3", "back", "back")
    assert {asked: answer.cancelled() for asked, answer in answers.items()} == dict.fromkeys(
        [(0, None), (2, None), (2, 3)], True
    )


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
    harness.host.open(routes.Review(sample_match(game)))
    harness.wait(0)
    harness.tap(f"deal-{number}", "earlier")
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
    harness.host.parts.thinker.ask_review = lambda game, seat, deal: Future()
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


@pytest.mark.parametrize("scene", ["table-hint", "table-bidding-hint", "friends-peek-why", "friends-flat-why"])
def test_the_longest_reason_fits_where_hints_are_shown(scene, monkeypatch):
    longest = "Так Константин М в среднем набирает больше взяток, чем с десяткой червей, 100% 100%."
    monkeypatch.setattr("kiosk.text.coach.explain", lambda *_: longest)
    SCENES[scene](harness := Harness("ru"))
    assert [words.fits for words in harness.host.page.words if longest in words.text] == [True]
