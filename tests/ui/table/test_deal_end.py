from itertools import product

import pygame
import pytest

from kiosk.gallery.harness import SOLO, played_game
from kiosk.gallery.scenes_table import FRIENDS, deal_end, sit
from kiosk.game import CLASSIC, TRADITIONAL, Card, Game, Line, Play, Rules, Sheet, Special, Terms, TrickTaken
from kiosk.game.moves import Bid
from kiosk.inputs import Action, Phase
from kiosk.pictures.catalog import Mood
from kiosk.text.table import mood
from tests.ui.paper.looking import moving, play_out, studio_at, texts


def one_trick(bids, special=None):
    """Seat 0 takes the only trick of the first of two deals."""
    hands = [[Card.parse(code)] for code in ("AS", "9S", "TS")]
    game = Game.start(Rules(chosen_deals=(Terms(1, special=special),) * 2), 0, [hands, hands])
    return game.replayed(Bid(seat, tricks) for seat, tricks in enumerate(bids))


def opened(bids=(1, 1, 0), players=SOLO, pace="normal", special=None, phone=False):
    harness = studio_at(pace)
    table = sit(harness, one_trick(bids, special), players).table
    if phone:
        table.set_phone(1, "1" * 64)
    while table.match.game.deal.number == 1:
        table.submit(table.view(table.turn).legal_moves[0], table.revision)
    harness.machine.cues.clear()
    harness.until(lambda: harness.has("next-deal"), step=0.05)
    return harness


def picture(harness):
    return pygame.image.tostring(harness.canvas, "RGB")


def shows(harness, portrait, face):
    wanted = harness.host.parts.art.portrait(portrait, 72, face)
    return any(surface is wanted for surface, _corner in harness.host.page.sprites)


def test_first_what_each_earned_and_then_the_payments_in_under_three_seconds():
    harness = opened()
    start = harness.host.now
    story = ["Made it!", "1 short", "pays 20", "you get 20", "you get 30"]
    seen = []
    while moving(harness):
        seen += [text for text in story if text in texts(harness) and text not in seen]
        harness.wait(0.05)
    assert seen == story
    assert 2 < harness.host.now - start < 3
    assert [text for text in texts(harness) if text in ("10", "20")] == ["20", "10", "10"]  # Who paid whom stays.
    assert {"+10", "−10", "pays 30", "all square", "Score: +30", "Score: −30", "Score: 0"} <= set(texts(harness))


def test_the_animals_show_how_their_bids_went():
    harness = opened(pace="instant")
    assert shows(harness, "steady-1", Mood.DISMAYED)
    assert shows(harness, "steady-2", Mood.PLEASED)


@pytest.mark.parametrize(
    ("bids", "special", "faces"),
    [
        ((1, 1, 0), None, [Mood.PLEASED, Mood.DISMAYED, Mood.CALM]),
        ((0, 0, 0), None, [Mood.DISMAYED, Mood.CALM, Mood.CALM]),
        ((), Special.MISERE, [Mood.DISMAYED, Mood.CALM, Mood.CALM]),
        ((), Special.GOLDEN, [Mood.PLEASED, Mood.CALM, Mood.CALM]),
    ],
)
def test_a_trick_pleases_or_dismays(bids, special, faces):
    before = one_trick(bids, special)
    deal = before.replayed(Play.parse(seat, code) for seat, code in enumerate(("AS", "9S", "TS"))).deals[0]
    assert [mood(None, before.deal, seat) for seat in range(3)] == [Mood.CALM] * 3
    assert [mood(TrickTaken(deal.tricks[0]), deal, seat) for seat in range(3)] == faces


def test_the_payments_add_up_to_twice_ones_own_less_the_others():
    for earned in product((-20, 0, 3, 10), repeat=3):
        gains = [0, 0, 0]
        for payer, payee, points in Sheet(CLASSIC, 0, (Line((), (), earned, ()),)).payments(1):
            assert points > 0
            gains[payer] -= points
            gains[payee] += points
        assert gains == [3 * own - sum(earned) for own in earned]


def test_in_the_traditional_game_each_seat_gets_its_points_and_nobody_pays():
    harness = studio_at()
    deal_end(harness, 9, (*SOLO, SOLO[1]), TRADITIONAL, seconds=2.9)
    lines = played_game(0, TRADITIONAL).sheet.lines[:9]
    totals = [sum(line.relative[seat] for line in lines) for seat in range(4)]
    scores = [text.removeprefix("Score: ").replace("−", "-") for text in texts(harness) if text.startswith("Score: ")]
    assert list(map(int, scores)) == totals
    assert not moving(harness)
    assert not [text for text in texts(harness) if "pay" in text or "get" in text]


@pytest.mark.parametrize(
    ("special", "shown", "heard"),
    [
        (Special.MISERE, {"Tricks: 1", "−10", "you pay 20", "gets 10", "Next deal:\n1 card, misère"}, "failed"),
        (Special.GOLDEN, {"Tricks: 1", "+20", "you get 40", "pays 20"}, "made"),
    ],
)
def test_a_deal_without_bids_is_settled_too(special, shown, heard):
    harness = opened((), pace="instant", special=special)
    assert shown <= set(texts(harness))
    assert harness.machine.cues[-1] == heard


def test_each_persons_verdict_is_heard_and_then_the_coins():
    harness = opened(players=FRIENDS)
    play_out(harness)
    assert harness.machine.cues[-6:] == ["made", "failed", "made", "bid", "bid", "bid"]


def test_a_touch_skips_to_the_very_same_picture():
    watched = opened()
    play_out(watched)
    skipped = opened()
    skipped.wait(0.38)
    skipped.touch(Phase.DOWN, (400, 200))
    assert not moving(skipped)
    assert picture(skipped) == picture(watched)


def test_it_waits_for_the_guests_and_ok_moves_on():
    harness = opened()
    harness.wait(20)
    harness.wait(20)
    assert harness.has("next-deal")
    harness.press(Action.OK)
    assert not harness.has("next-deal")


def test_with_phones_it_closes_by_itself_but_not_under_a_reader():
    harness = opened(players=FRIENDS, phone=True)
    play_out(harness)
    harness.tap("sheet")
    harness.wait(10)
    harness.tap("back")
    harness.wait(5.9)
    assert harness.has("next-deal")
    harness.wait(0.2)
    assert not harness.has("next-deal")


@pytest.mark.parametrize(
    ("number", "label"), [(7, "Next deal:\n8 cards"), (8, "Next deal:\n8 cards, blind"), (16, "Who won?")]
)
def test_the_button_says_what_comes_next(number, label):
    deal_end(harness := studio_at(), number)
    assert label in texts(harness)
