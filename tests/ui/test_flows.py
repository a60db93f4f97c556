"""Whole games through real pygame events."""

import pygame
import pytest

from kiosk.gallery.harness import played_game, sample_match
from kiosk.game import Rules
from kiosk.inputs import Action
from kiosk.ui.paper.result import ResultScreen
from kiosk.ui.screens.home import HomeScreen
from tests.ui.driver import driven, paced, play_to_the_end


def test_a_whole_game_by_finger_alone_with_two_taps_to_the_first_card():
    with driven(language="ru") as box:
        box.tap("new-game", "start")
        box.until(lambda: box.has("bid-0"))
        assert box.touches == 2
        match = play_to_the_end(box)
        assert (match.game.revision, box.store.results.count, box.store.games.current) == (264, 1, None)
        assert {"shuffle", "deal", "bid", "card", "trump", "trick", "turn"} <= set(box.machine.cues)
        box.wait(10)
        box.tap("play-again")
        assert box.store.games.current.id != match.id


def test_pressing_only_ok_plays_a_whole_game_and_then_touch_works_too():
    with driven(settings=paced("instant")) as box:
        for _ in range(400):
            if not isinstance(box.host.top, ResultScreen):
                box.press(Action.OK)
        assert (box.store.results.count, box.touches) == (1, 0)
        box.tap("home")
        assert isinstance(box.host.top, HomeScreen)


def test_hammering_ok_through_the_animations_never_leaves_the_game():
    with driven() as box:
        box.store.games.save(sample_match(played_game().rewound(230)))
        box.wait(0)
        for _ in range(300):
            if not isinstance(box.host.top, ResultScreen):
                box.press(Action.OK)
        assert box.store.results.finished(0, 5)[0].match.id == sample_match(played_game()).id


def test_a_short_game_by_mouse_on_a_large_screen():
    with driven(settings=paced("instant"), size=(1280, 720), mouse=True) as box:
        box.tap("new-game", "short-True", "backyard", "start")
        assert play_to_the_end(box).rules == Rules(short=True, paid_pass=True, hook=True)


def test_three_people_need_two_touches_a_move_and_no_handover_screens():
    with driven(settings=paced("instant")) as box:
        box.tap("new-game", "people-3", "start")
        box.touches = 0
        play_to_the_end(box)
        moves, last_cards, deals = 264, 48, 16  # A deal's last cards play themselves; its result takes one tap.
        assert box.touches == 2 * (moves - last_cards) + deals == 448


def test_four_people_play_twelve_deals_read_the_sheet_and_play_again():
    with driven(settings=paced("instant"), language="ru") as box:
        box.tap("new-game", "people-4", "start")
        match = play_to_the_end(box)
        assert match.rules.hand_sizes == (1, 2, 3, 4, 5, 6, 7, 8, 9, 9, 9, 9)
        assert (match.game.revision, box.store.results.count) == (12 * 4 + 72 * 4, 1)
        box.tap("sheet", "back", "play-again")
        again = box.store.games.current
        assert (again.rules, again.people, again.earlier) == (match.rules, (0, 1, 2, 3), match.sheet.totals)


@pytest.mark.parametrize("set_up", [("people-3", "short-True"), ("people-4",), ("traditional",)])
def test_people_can_play_with_the_five_buttons_alone(set_up):
    with driven(settings=paced("instant")) as box:
        box.tap("new-game", *set_up, "start")
        for _ in range(1000):
            if not isinstance(box.host.top, ResultScreen):
                box.press(Action.OK)
        assert box.store.results.count == 1


@pytest.mark.parametrize("mouse_first", [True, False])
def test_a_tap_that_also_arrives_as_a_mouse_click_counts_once(mouse_first):
    with driven(settings=paced("instant")) as box:
        x, y = box.centre_of("language")
        finger = [pygame.event.Event(kind, x=x / 800, y=y / 480) for kind in (pygame.FINGERDOWN, pygame.FINGERUP)]
        clicks = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        mouse = [pygame.event.Event(kind, pos=(x, y), button=1, touch=True) for kind in clicks]
        for event in mouse + finger if mouse_first else finger + mouse:
            pygame.event.post(event)
        box.wait(0)
        assert box.host.parts.choices.language == "ru"
