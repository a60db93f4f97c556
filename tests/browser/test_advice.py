"""Hints and the rules of special deals: they cover nothing, and asking never costs the connection."""

import pytest

from kiosk.background import at_once
from kiosk.bots.advice import Goal, Hint, Idea, Why
from kiosk.game import Card, Mark, Suit
from tests.browser.phone import ANSWER_AWAITED, SIZES

LIFTED = '#table [aria-pressed="true"]'


def long_hint(view):
    """One of the coach's longest sentences."""
    cards = (Card.parse("QD"), Card.parse("TH"))
    why = Why(Idea.SHED_SPARE, view.legal_moves[0], cards, trump=Suit.DIAMONDS, goal=Goal.MORE, need=2)
    if view.deal.bidding:
        why = why._replace(idea=Idea.SCARCE_TRICKS, number=5, goal=None)
    return at_once(lambda: Hint(why, 0.45))


@pytest.fixture
def coached(staged):
    """The game is marked, so that a hint needs no question."""
    staged.ask_the_coach_with(long_hint)
    staged.at_the_box(lambda table: table.mark(Mark.HINTS))
    return staged


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_hint_covers_nothing_at_any_size(coached, phone):
    faults = {}
    for position in ("hand-of-7", "bid", "follow", "places"):
        phone.resize(390, 720)
        coached.show(phone, position)
        phone.tap("#hint")
        phone.see("#advice")
        for size in SIZES:
            phone.resize(*size)
            faults[position, size] = phone.faults()
            assert phone.page.is_visible("#prompt") and phone.page.locator(".name:visible").count() == 3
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


def test_a_card_stays_under_the_finger_between_its_two_taps(staged, phone):
    phone.resize(320, 454)
    staged.show(phone, "misere")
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
    assert phone.text("#advice").startswith("It leaves Максимилиан short more often")
