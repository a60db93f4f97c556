"""The palm that covers a hidden hand: its touches do nothing, and nothing outside it tells of the cards."""

from itertools import count

import pygame
import pytest
from pygame import FINGERDOWN, FINGERMOTION, FINGERUP, Rect

from kiosk.background import at_once
from kiosk.bots.advice import Hint, Idea, Why
from kiosk.gallery.harness import Harness, control_of
from kiosk.gallery.scenes_four import FOUR_FRIENDS, following_joker, four
from kiosk.gallery.scenes_table import FRIENDS, bidding, following, position, sit
from kiosk.game import Play
from kiosk.i18n import LANGUAGES
from kiosk.inputs import Action, Phase
from kiosk.text.coach import explain
from tests.ui.driver import driven

CONTACTS = count(1)


class Panel:
    """The whole program, touched through pygame's own finger events."""

    def __init__(self, driver):
        self.driver = driver
        self.points = {}

    def sit(self, wanted, seat, facing=True):
        self.screen = sit(self.driver, position(wanted, seat), FRIENDS, facing=facing)
        self.table = self.screen.table
        self.revision = self.table.revision
        self.move = self.table.view(seat).legal_moves[-1]
        self.name = self.driver.centre_of(f"spot-{seat}")
        place = self.screen.frame().places[seat]
        self.cards = place.on_screen(place.hand.centre)
        self.driver.wait(1)

    def post(self, kind, contact, after):
        self.driver.wait(after)
        x, y = self.points[contact]
        pygame.event.post(pygame.event.Event(kind, touch_id=1, finger_id=contact, x=x / 800, y=y / 480))
        self.driver.wait(0)

    def down(self, point, after=0.15):
        contact = next(CONTACTS)
        self.points[contact] = point
        self.post(FINGERDOWN, contact, after)
        return contact

    def slide(self, contact, point):
        self.points[contact] = point
        self.post(FINGERMOTION, contact, 0.1)

    def up(self, contact):
        self.post(FINGERUP, contact, 0.05)

    def tap(self, point, after=0.15):
        self.up(self.down(point, after))

    def seat_button(self, kind):
        pygame.event.post(pygame.event.Event(kind, key=pygame.K_1))
        self.driver.wait(0)

    def pick(self, finger):
        self.slide(finger, self.driver.centre_of(control_of(self.move)))
        self.up(finger)

    @property
    def hand_is_open(self):
        return any(control.id.startswith("card-") for control in self.driver.host.page.controls)

    @property
    def nothing_happened(self):
        return self.driver.host.top is self.screen and self.table.revision == self.revision

    @property
    def move_was_made(self):
        return self.table.match.game.moves[self.revision :] == (self.move,)


@pytest.fixture
def panel():
    with driven() as driver:
        yield Panel(driver)


@pytest.mark.parametrize("facing", [False, True])
@pytest.mark.parametrize("seat", [0, 1, 2])
def test_a_palm_that_lands_after_the_finger_presses_nothing_anywhere(panel, seat, facing):
    panel.sit(bidding, seat, facing)
    others = [control.box.centre for control in panel.driver.host.page.controls if control.id != f"spot-{seat}"]
    panel.down(panel.name)
    panel.driver.wait(2)
    before = pygame.image.tostring(panel.driver.canvas, "RGB")
    for point in others:
        if point != panel.driver.centre_of("spot-0"):  # A neighbour may take their turn to look.
            panel.tap(point, after=0)
            panel.tap(point, after=0)
    panel.tap(panel.cards, after=20)
    assert panel.nothing_happened
    assert pygame.image.tostring(panel.driver.canvas, "RGB") == before


@pytest.mark.parametrize("lands_on", ["cards", "hint", "spot-0", "spot-1"])
@pytest.mark.parametrize("stays", [False, True])
def test_a_palm_that_lands_first_lets_the_finger_open_the_hand_and_pick(panel, lands_on, stays):
    panel.sit(following, 0)
    palm = panel.down(panel.cards if lands_on == "cards" else panel.driver.centre_of(lands_on))
    finger = panel.down(panel.name)
    if not stays:
        panel.up(palm)
    assert panel.hand_is_open
    panel.pick(finger)
    if stays:
        panel.up(palm)
    assert panel.nothing_happened
    panel.tap(panel.driver.centre_of("picked"), after=0.6)
    assert panel.move_was_made


def test_a_palm_of_several_contacts_presses_nothing_before_the_finger_comes(panel):
    panel.sit(bidding, 0)
    bid = panel.driver.centre_of("bid-6")
    first = panel.down(panel.driver.centre_of("hint"))
    panel.down(panel.cards, after=0.03)
    panel.up(first)
    panel.tap(bid)
    panel.tap(bid, after=0.6)
    assert panel.nothing_happened


def test_a_palm_does_not_open_the_hand_of_a_neighbour(panel):
    panel.sit(following, 1)
    panel.down((220, 420))  # On the cards of seat 0.
    panel.down((90, 420))
    assert not panel.hand_is_open


@pytest.mark.parametrize("rests", [False, True])
def test_a_palm_that_stays_after_the_finger_does_not_play_the_picked_card(panel, rests):
    panel.sit(following, 1)
    finger = panel.down(panel.name)
    heel = panel.down((panel.cards[0] + 90, panel.cards[1]))
    if not rests:
        panel.up(heel)
    panel.driver.wait(3)
    panel.pick(finger)
    for _ in range(4):
        panel.tap(panel.cards, after=1 if rests else 0.4)
    assert panel.nothing_happened
    panel.up(heel)
    panel.tap(panel.cards, after=0.6)
    assert panel.move_was_made


@pytest.mark.parametrize("palm_first", [False, True])
def test_with_a_seat_button_the_palm_is_ignored_and_two_taps_play(panel, palm_first):
    panel.sit(following, 0)
    hint = panel.driver.centre_of("hint")
    if not palm_first:
        panel.seat_button(pygame.KEYDOWN)
    panel.down((250, 280))
    if palm_first:
        panel.seat_button(pygame.KEYDOWN)
    panel.tap(hint)
    card = panel.driver.centre_of(control_of(panel.move))
    panel.tap(card)
    resting = panel.down(card)
    panel.driver.wait(2)
    panel.up(resting)
    together = [panel.down(card), panel.down((300, 300), after=0.02)]
    for contact in together:
        panel.up(contact)
    assert panel.nothing_happened
    panel.tap(card)
    assert panel.move_was_made


@pytest.mark.parametrize("glass", [(400, 150), (200, 380)])
def test_a_trembling_glass_on_the_cloth_does_not_hinder_a_move(panel, glass):
    panel.sit(following, 0)
    contact = panel.down(glass)
    for step in range(40):
        panel.slide(contact, (glass[0] + step % 3, glass[1]))
    panel.pick(panel.down(panel.name))
    panel.tap(panel.cards, after=0.4)
    assert panel.move_was_made


def test_a_glass_on_a_name_gives_way(panel):
    panel.sit(following, 0)
    panel.down(panel.name)
    panel.tap(panel.driver.centre_of("menu"), after=5)
    assert panel.driver.host.top is not panel.screen


def test_a_glass_that_was_taken_for_a_palm_gives_way(panel):
    panel.sit(following, 0)
    finger = panel.down(panel.name)
    panel.down((200, 380))
    panel.pick(finger)
    panel.tap(panel.cards, after=10)
    assert panel.move_was_made


def test_elsewhere_a_second_finger_is_ignored_until_the_first_has_lain_still(panel):
    home = panel.driver.host.top
    panel.down((5, 240))
    panel.tap(panel.driver.centre_of("new-game"))
    assert panel.driver.host.top is home
    panel.tap(panel.driver.centre_of("new-game"), after=2)
    assert panel.driver.host.top is not home


def outside_the_palm(harness, seat):
    """The picture, with at most 49 by 32 mm around that seat's cards painted over."""
    place = harness.host.top.frame().places[seat]
    palm = Rect(place.box_on_screen(place.palm)).inflate(12, 12)
    assert sorted(palm.size) in ([168, 256], [168, 240])
    picture = harness.canvas.copy()
    picture.fill("black", palm)
    return pygame.image.tostring(picture, "RGB")


@pytest.mark.parametrize("facing", [False, True])
@pytest.mark.parametrize(("players", "seat"), [(FRIENDS, 0), *((FOUR_FRIENDS, seat) for seat in range(4))])
@pytest.mark.parametrize("by_button", [False, True])
def test_the_picture_outside_the_palm_is_the_same_for_a_legal_card_and_an_illegal_one(players, seat, facing, by_button):
    harness = Harness()
    game = position(following, seat) if players == FRIENDS else four(following_joker, seat)
    view = sit(harness, game, players, facing=facing).table.view(seat)
    if by_button:
        harness.key(Action(f"seat{seat + 1}"), Phase.DOWN)
    else:
        harness.hold(f"spot-{seat}")
    pictures = set()
    refusals = 0
    for card in view.hand:
        if by_button:
            harness.tap(f"card-{card}")
        else:
            harness.touch(Phase.MOVE, harness.centre_of(f"card-{card}"))
        pictures.add(outside_the_palm(harness, seat))
        refusals += any(
            words.text.startswith("Follow") or "must trump" in words.text for words in harness.host.page.words
        )
    assert len(pictures) == 1
    assert refusals == len(view.hand) - len(view.legal_cards)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("seat", "facing"), [(0, False), (1, False), (1, True), (2, True)])
@pytest.mark.parametrize("wanted", [bidding, following])
def test_the_picture_outside_the_palm_is_the_same_whatever_the_hint(monkeypatch, wanted, seat, facing, language):
    game = position(wanted, seat)
    one, other = game.view(seat).legal_moves[:2]
    hints = [Hint(Why(Idea.BEST_ON_AVERAGE, one), 1.0), Hint(Why(Idea.BEST_ON_AVERAGE, other), 0.25)]
    seen = []
    for hint in hints:
        harness = Harness(language)
        monkeypatch.setattr(harness.host.parts.thinker, "ask_hint", lambda view, hint=hint: at_once(lambda: hint))
        sit(harness, game, FRIENDS, facing=facing)
        harness.tap("hint", "yes")
        harness.hold(f"spot-{seat}")
        harness.host.keys_in_use = True  # The focus ring must not point at the hint either.
        harness.wait(0)
        pictures = [outside_the_palm(harness, seat)]
        assert all(words.fits for words in harness.host.page.words)
        harness.touch(Phase.MOVE, harness.centre_of("why"))
        assert any(words.text.startswith(explain(hint, ())) for words in harness.host.page.words)
        assert all(words.fits for words in harness.host.page.words)
        seen.append([*pictures, outside_the_palm(harness, seat)])
    assert seen[0] == seen[1]


def test_with_a_seat_button_a_tap_on_the_hint_shows_its_reason_and_another_the_cards():
    harness = Harness()
    view = sit(harness, position(following), FRIENDS).table.view(0)
    card = control_of(Play(0, view.hand[0]))
    harness.tap("hint", "yes")
    harness.key(Action.SEAT1, Phase.DOWN)
    harness.tap("why")
    assert not harness.has(card)
    harness.tap("why")
    assert harness.has(card)
