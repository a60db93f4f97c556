"""The review of a finished game, and a deal tried again."""

from concurrent.futures import Future

import pytest

from kiosk.background import at_once
from kiosk.bots.advice import Contrast, Mistake, Review, Why
from kiosk.bots.inline import InlineThinker
from kiosk.bots.questions import decisions
from kiosk.bots.words import move_name
from kiosk.game import Bid, Level, Play, Rules
from kiosk.inputs import Action
from kiosk.ui import routes
from kiosk.ui.gallery.guest import play_on
from kiosk.ui.gallery.scenes_table import FRIENDS, SCENES
from kiosk.ui.gallery.studio import Studio, played_game, sample_match
from kiosk.ui.kit.page import Page
from kiosk.ui.names import signed
from kiosk.ui.paper.result import Result
from kiosk.ui.table.review import ReviewScreen
from kiosk.ui.table.review_deal import DealReview
from tests.game.helpers import random_game
from tests.ui.driver import paced
from tests.ui.test_layout import target_faults, text_faults

CARELESS = random_game(5, Rules(short=True))[-1]


def reviewing(answer=None, language="en", pace="instant", **match):
    """`answer` is given the seat and the deal. By default the coach finds nothing."""
    studio = Studio(language, settings=paced(pace))
    answer = answer or (lambda seat, deal: at_once(lambda: Review(())))
    studio.stage.parts.thinker.ask_review = lambda game, seat, deal: answer(seat, deal)
    studio.stage.reset(Result(studio.stage, sample_match(CARELESS, **match)))
    studio.wait(0)
    studio.tap("review")
    return studio


def said(studio):
    return [words.text for words in studio.stage.page.words]


def mistake_in(number, kind):
    revision, view, played = next(made for made in decisions(CARELESS, 0, number) if isinstance(made.played, kind))
    better = next(move for move in view.legal_moves if move != played)
    return Mistake(revision, played, better, 12.2, Why.LEAVES_SHORT, contrast=Contrast(played, 2, 0.7, 0.2))


def test_every_step_shows_all_the_cards_still_held_and_the_trick(monkeypatch):
    studio, drawn, deal = reviewing(), [], CARELESS.deals[3]
    monkeypatch.setattr(Page, "card", lambda page, card, *_: drawn.append(card))
    dealt = {card for hand in CARELESS.hands[3] for card in hand}
    studio.tap("deal-4")
    assert set(drawn) == dealt
    for made, move in enumerate(deal.moves, 1):
        drawn.clear()
        studio.press(Action.OK)
        gathered = deal.plays[: max(0, (made - 4) // 3 * 3)]
        assert sorted(drawn) == sorted(dealt - set(gathered))
        assert any(text.endswith(f": {move_name(move)}") for text in said(studio))


def test_a_marked_deal_opens_at_its_mistake_and_finds_its_others():
    bid, card = mistake_in(5, Bid), mistake_in(5, Play)
    studio = reviewing(lambda seat, deal: at_once(lambda: Review((bid, card) if deal == 5 else (card,))))
    assert said(studio).count("!") == 1
    studio.press(Action.OK)
    assert {"Deal 5 of 10", "better", f"Better: {move_name(card.better)}, by about 12 points."} <= set(said(studio))
    assert f"It leaves Badger short more often: 70%, against 20% with {move_name(card.played)}." in said(studio)
    studio.tap("mistake")
    assert f"Better: {move_name(bid.better)}, by about 12 points." in said(studio)


def test_the_real_coach_marks_a_careless_deal():
    studio = reviewing(lambda seat, deal: InlineThinker().ask_review(CARELESS, seat, deal=deal) if deal else Future())
    studio.tap("deal-5")
    assert any(text.startswith("The coach found") and "judging" in text for text in said(studio))


@pytest.mark.parametrize(
    ("answer", "of_the_game", "of_a_deal"),
    [
        (Future(), "The coach is thinking…", "The coach is thinking…"),
        (at_once(lambda: None), "The coach is away", "The coach is away"),
    ],
)
def test_the_deals_open_without_the_coach(answer, of_the_game, of_a_deal):
    studio = reviewing(lambda seat, deal: answer)
    assert of_the_game in said(studio)
    studio.tap("deal-3", "later")
    assert of_a_deal in said(studio)
    studio.tap("language")
    assert [*text_faults(studio.stage.page), *target_faults(studio.stage.page)] == []


def test_friends_choose_whose_game_and_leaving_stops_the_work():
    answers = {}
    studio = reviewing(lambda *asked: answers.setdefault(asked, Future()), players=FRIENDS)
    studio.tap("seat-2", "deal-3", "back", "back")
    assert {asked: answer.cancelled() for asked, answer in answers.items()} == dict.fromkeys(
        [(0, None), (2, None), (2, 3)], True
    )


@pytest.mark.parametrize(("number", "pace"), [(2, "normal"), (6, "instant"), (10, "instant")])
def test_a_deal_is_tried_again_with_the_same_cards_against_the_computer(number, pace):
    studio = reviewing(pace=pace, players=FRIENDS)
    studio.tap("seat-1", f"deal-{number}", "retry")
    match = studio.stage.top.table.match
    assert [player.level for player in match.players] == [Level.EXPERT, None, Level.EXPERT]
    assert (match.game.hands, match.game.deal.number) == (CARELESS.hands, number)
    while not studio.has("once-more"):
        play_on(studio, patience=1)
    assert f"Bid: {CARELESS.deals[number - 1].bids[1]}   Taken: {CARELESS.deals[number - 1].taken[1]}" in said(studio)
    studio.tap("once-more", "leave-retry")
    assert isinstance(studio.stage.top, DealReview)
    studio.tap("retry")
    studio.press(Action.BACK)
    assert isinstance(studio.stage.top, DealReview)


@pytest.mark.parametrize(("number", "terms"), [(11, "No trump"), (14, "Misère"), (19, "Golden")])
def test_a_special_deal_is_reviewed_and_tried_again_by_its_own_terms(number, terms):
    game, studio = played_game(0, Rules(True, no_trump=True, misere=True, golden=True)), reviewing()
    studio.stage.open(routes.Review(sample_match(game)))
    studio.wait(0)
    studio.tap(f"deal-{number}", "earlier")
    assert any(text.startswith(terms) for text in said(studio))
    assert {signed(points) for points in game.sheet.lines[number - 1].absolute} <= set(said(studio))
    assert {f"Taken: {taken}" for taken in game.deals[number - 1].taken} <= set(said(studio))
    assert any(text.startswith("Bid:") for text in said(studio)) == (terms == "No trump")
    studio.tap("retry")
    while not studio.has("once-more"):
        play_on(studio)
    assert any(text.startswith("Bid:") for text in said(studio)) == (terms == "No trump")


def test_a_past_game_is_reviewed_and_tried_again_while_another_waits_untouched(monkeypatch):
    studio = Studio(settings=paced("instant"))
    store, waiting = studio.store, sample_match(played_game().rewound(20), number=2)
    studio.stage.parts.thinker.ask_review = lambda game, seat, deal: Future()
    store.save(sample_match(CARELESS))
    store.save(waiting)
    for change in ("save", "put_aside", "discard", "take_up", "resuming", "give_up"):
        monkeypatch.setattr(store, change, lambda *_, change=change: pytest.fail(change))
    studio.stage.open(routes.Leaderboard())
    studio.tap("past-games", "game-1", "review")
    assert isinstance(studio.stage.top, ReviewScreen)
    studio.tap("deal-10", "retry", "hint")
    studio.press(Action.OK)
    assert studio.stage.top.match is None  # Or a fault here would be counted against the game that waits.
    while not studio.has("once-more"):
        play_on(studio)
    assert (store.current, store.count, studio.stage.runner.table) == (waiting, 1, None)


@pytest.mark.parametrize("scene", ["table-hint", "table-bidding-hint", "friends-peek-why", "friends-flat-why"])
def test_the_longest_reason_fits_where_hints_are_shown(scene, monkeypatch):
    longest = "Так Константин М в среднем набирает больше взяток, чем с десяткой червей, 100% 100%."
    monkeypatch.setattr("kiosk.bots.words.explain", lambda *_: longest)
    SCENES[scene](studio := Studio("ru"))
    assert [words.fits for words in studio.stage.page.words if longest in words.text] == [True]
