"""Random touches, presses and waits, starting from every kind of screen."""

from random import Random

import pytest

from kiosk.inputs import SEAT_ACTIONS, Action, Phase
from kiosk.ui.gallery.pictures import scenes, staged
from kiosk.ui.kit.page import Page
from kiosk.ui.owner.stick_work import StickInUse
from kiosk.ui.screens.home import Home
from kiosk.ui.table.peeks import KEYS_PEEK
from kiosk.ui.table.screen import TableScreen

STARTS = [name for name in scenes() if name.startswith(("friends", "lesson"))] + list(scenes())[::7]
KEYS = [Action.LEFT, Action.RIGHT, Action.RIGHT, Action.OK, Action.OK, Action.OK, Action.BACK, Action.MENU]


class Monkey:
    def __init__(self, studio, seed):
        self.studio, self.random = studio, Random(seed)
        self.point = (400, 240)
        self.finger_down, self.held_buttons, self.last_key = True, set(), -KEYS_PEEK

    def act(self):
        studio, random, dice = self.studio, self.random, self.random.random()
        if dice < 0.55:
            controls = studio.stage.page.controls
            point = (
                random.choice(controls).box.centre if dice < 0.5 else (random.uniform(0, 800), random.uniform(0, 480))
            )
            phase = random.choice([Phase.UP] * 5 + [Phase.MOVE, Phase.CANCEL]) if self.finger_down else Phase.DOWN
            self.point = self.point if phase is Phase.UP and dice < 0.45 else point
            self.finger_down = phase in (Phase.DOWN, Phase.MOVE)
            studio.touch(phase, self.point)
        elif dice < 0.75:
            studio.press(random.choice(KEYS))
            self.last_key = studio.stage.now
        elif dice < 0.79:
            action = random.choice([*SEAT_ACTIONS, Action.MENU, Action.POWER])
            self.held_buttons ^= {action}
            studio.key(action, Phase.DOWN if action in self.held_buttons else Phase.UP)
            self.last_key = studio.stage.now
        else:
            studio.wait(random.choice([0.05, 0.4, 0.4, 0.4, 1, 3]) if dice < 0.998 else random.choice([130, 300, 2000]))

    def may_be_peeking(self, seat):
        by_keys = self.studio.stage.now < self.last_key + KEYS_PEEK
        return self.finger_down or by_keys or SEAT_ACTIONS[seat] in self.held_buttons


def check_no_hidden_card_is_drawn(monkey, drawn):
    stage = monkey.studio.stage
    screen = next(screen for screen in reversed(stage.screens) if not screen.overlay)
    if not isinstance(screen, TableScreen):
        return
    match, deal = screen.table.match, screen.playback.moment.deal
    played = {card for earlier in match.game.deals[deal.number - 1 :] for card in earlier.plays}
    played |= set(stage.top._trick.cards) if hasattr(stage.top, "_trick") else set()
    hands = match.game.hands[deal.number - 1]
    shown = [seat for seat in range(3) if (set(hands[seat]) - played) & drawn]
    assert drawn <= played.union(*hands)
    assert set(shown) <= set(match.people)
    assert not (shown and deal.cards_hidden)
    if shown and len(match.people) > 1 and not match.open_hands:
        assert (len(shown), stage.top, monkey.may_be_peeking(shown[0])) == (1, screen, True)


def end_the_staged_wait(studio):
    """Some scenes show work that never ends, and that nothing may interrupt. Here the stick is pulled out."""
    vars(studio.machine).pop("in_background", None)
    if isinstance(top := studio.stage.top, StickInUse) and not top.job.done():
        top.job.set_exception(OSError())


@pytest.mark.parametrize("start", sorted(set(STARTS)))
def test_nothing_breaks_nothing_is_lost_and_nothing_hidden_is_shown(start, monkeypatch, steps=250):
    studio = staged(scenes()[start], "en")
    end_the_staged_wait(studio)
    store, monkey, drawn, given_up = studio.stage.parts.store, Monkey(studio, start), set(), set()
    card, still, discard, declare = Page.card, Page.still, store.discard, studio.stage.declare
    monkeypatch.setattr(
        Page,
        "still",
        lambda page, name, key, draw: (
            draw() if name.startswith(("seat", "fan", "hand", "trick")) else still(page, name, key, draw)
        ),
    )
    monkeypatch.setattr(Page, "card", lambda page, face, *a, **k: (drawn.add(face), card(page, face, *a, **k)))
    monkeypatch.setattr(store, "discard", lambda id: (given_up.add(id), discard(id)))
    monkeypatch.setattr(studio.stage, "declare", lambda: (drawn.clear(), declare()))
    moves, count = {}, store.count
    for _ in range(steps):
        monkey.act()
        check_no_hidden_card_is_drawn(monkey, drawn - {None})
        unfinished = {match.id: match.revision for match in (store.current, *store.unfinished) if match}
        gone = moves.keys() - unfinished.keys() - given_up
        assert len(gone) <= store.count - count
        assert all(unfinished[id] >= moves[id] for id in moves.keys() & unfinished.keys())
        moves, count = unfinished, store.count
    for action in monkey.held_buttons:
        studio.key(action, Phase.UP)
    studio.touch(Phase.CANCEL, monkey.point)
    find_the_way_home(studio)


def find_the_way_home(studio):
    """No dead end: Back leads out of everything but a game, and the menu out of that."""
    for _ in range(40):
        if isinstance(studio.stage.top, Home) or studio.stage.quitting:  # An update ends the program.
            return
        if studio.has("home") and not studio.stage.idle.rest:
            studio.tap("home")
            if studio.has("yes"):  # Giving up a try at the daily challenge asks first.
                studio.tap("yes")
        else:
            studio.press(Action.BACK)
    raise AssertionError(f"no way out of {type(studio.stage.top).__name__}")
