"""The review after a game."""

from concurrent.futures import Future

import pytest

from kiosk.background import at_once
from kiosk.bots.advice import Review
from kiosk.game import Rules
from kiosk.inputs import Action
from kiosk.ui.gallery.scenes_table import FRIENDS
from kiosk.ui.gallery.studio import Studio, sample_match
from kiosk.ui.paper.result import Result
from kiosk.ui.table.review import MistakeScreen
from tests.game.helpers import random_game
from tests.ui.driver import paced
from tests.ui.test_layout import target_faults, text_faults

CARELESS = random_game(5, Rules(short=True))[-1]


def reviewing(monkeypatch, review, language="en", **match):
    studio = Studio(language, settings=paced("instant"))
    monkeypatch.setattr(studio.stage.parts.thinker, "ask_review", review)
    studio.stage.reset(Result(studio.stage, sample_match(CARELESS, **match)))
    studio.wait(0)
    studio.tap("review")
    return studio


def test_each_costly_move_is_shown_at_its_own_position_with_its_cost(monkeypatch):
    answer = Studio().stage.parts.thinker.ask_review(CARELESS, 0)
    studio = reviewing(monkeypatch, lambda game, seat: answer)
    assert len(answer.result().mistakes) >= 2
    for mistake in answer.result().mistakes:
        assert isinstance(studio.stage.top, MistakeScreen)
        said = " ".join(words.text for words in studio.stage.page.words)
        assert f"Deal {CARELESS.rewound(mistake.revision).deal.number} of 10" in said
        assert f"about {round(mistake.cost)} points" in said
        studio.press(Action.OK)
    assert isinstance(studio.stage.top, Result)


@pytest.mark.parametrize(
    ("answer", "title"),
    [
        (Future(), "The coach is thinking…"),
        (at_once(lambda: None), "The coach is away"),
        (at_once(lambda: Review(())), "Well played"),
    ],
)
def test_with_no_mistake_to_show_it_says_why(monkeypatch, answer, title):
    assert title in [words.text for words in reviewing(monkeypatch, lambda game, seat: answer).stage.page.words]
    page = reviewing(monkeypatch, lambda game, seat: answer, "ru").stage.page
    assert [*text_faults(page), *target_faults(page)] == []


def test_friends_choose_whose_game_and_leaving_stops_the_work(monkeypatch):
    answers = {}
    studio = reviewing(monkeypatch, lambda game, seat: answers.setdefault(seat, Future()), players=FRIENDS)
    studio.tap("seat-2", "back")
    assert {seat: answer.cancelled() for seat, answer in answers.items()} == {2: True}
