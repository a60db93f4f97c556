"""Hints and the rules of special deals: they cover nothing, and asking never costs the connection."""

import pytest

from kiosk.background import at_once
from kiosk.bots.advice import Goal, Hint, Idea, Why
from kiosk.game import Card, Mark, Suit
from kiosk.text.coach import _HINT_ROOM
from kiosk.web import views
from tests.browser.phone import ANSWER_AWAITED, SIZES

LIFTED = '#table [aria-pressed="true"]'
FOR_FOUR = ("four-bid", "four-follow", "four-joker-leads", "four-joker-follows", "four-forced")


def long_hint(view):
    """One of the coach's longest sentences."""
    cards = (Card.parse("QD"), Card.parse("TH"))
    move = view.legal_moves[-1]  # The joker, if there is one.
    why = Why(Idea.SHED_SPARE, move, cards, trump=Suit.DIAMONDS, goal=Goal.MORE, need=2)
    if view.deal.bidding:
        why = why._replace(idea=Idea.SCARCE_TRICKS, number=5, goal=None)
    return at_once(lambda: Hint(why, 0.45))


def as_long_as_allowed(language):
    sentence = {
        "en": "You need 2 more tricks: keep the queen of diamonds, and throw the ten of hearts. ",
        "ru": "Нужны ещё 2 взятки: придержите даму бубен, а десятку червей можно сбросить. ",
    }
    return (sentence[language] * 2)[: _HINT_ROOM[language]]


@pytest.fixture
def coached(staged):
    """The game is marked, so that a hint needs no question."""
    staged.ask_the_coach_with(long_hint)
    staged.at_the_box(lambda table: table.mark(Mark.HINTS))
    return staged


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("positions", [("bid", "follow", "places"), FOR_FOUR], ids=["classic", "four"])
def test_a_hint_covers_nothing_at_any_size(coached, phone, positions, language, monkeypatch):
    monkeypatch.setattr(views, "with_chance", lambda hint, names: as_long_as_allowed(language))
    faults = {}
    for position in positions:
        phone.resize(390, 720)
        coached.show(phone, position)
        phone.tap("#hint")
        phone.see("#advice")
        for size in SIZES:
            phone.resize(*size)
            faults[position, size] = phone.faults()
            assert phone.page.locator("#prompt:visible, #calls:visible").count()
            assert phone.page.locator(".name:visible").count() == phone.page.locator(".plate").count()
            assert phone.page.is_visible("#advice .trump")
            if size in ((320, 400), (320, 454), (560, 250), (780, 280)):
                phone.photograph(f"hint-{position}-{size[0]}x{size[1]}")
    assert {where: found for where, found in faults.items() if found} == {}


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_refusal_fits_beside_a_hint(coached, phone):
    coached.show(phone, "follow")
    phone.tap("#hint")
    phone.see("#advice")
    phone.tap("#hand .barred")
    phone.see("#prompt.refused")
    for size in SIZES:
        phone.resize(*size)
        assert phone.faults() == [], size


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("position", ["misere", "four-follow"])
def test_a_card_stays_under_the_finger_between_its_two_taps(staged, phone, position):
    phone.resize(320, 454)
    staged.show(phone, position)
    before = phone.page.locator("#hand").bounding_box()
    phone.tap('#hand [aria-disabled="false"]')
    assert phone.page.locator("#hand").bounding_box() == before


def test_a_hint_can_be_closed_and_opened_again(coached, phone):
    coached.show(phone, "hand-of-5")
    phone.tap("#hint")
    phone.see("#advice")
    words = phone.text("#advice")
    phone.tap("#advice")
    phone.tap("#hint")
    assert phone.text("#advice") == words
    phone.context.clock.run_for(ANSWER_AWAITED)
    assert phone.page.is_hidden("#offline")


def test_a_coach_who_was_away_can_be_asked_again(coached, phone):
    coached.ask_the_coach_with(lambda view: at_once(lambda: None))
    coached.show(phone, "hand-of-5")
    phone.tap("#hint")
    phone.see("#advice:has-text('The coach is away')")
    coached.ask_the_coach_with(long_hint)
    phone.tap("#hint")
    phone.see(LIFTED)
    assert "Chance of making the bid: 45%" in phone.text("#advice")
