"""Random touches, presses and waits, starting from every kind of screen."""

from random import Random

import pytest

from kiosk.gallery.pictures import scenes, staged
from kiosk.game import JOKER
from kiosk.inputs import SEAT_ACTIONS, Action, Phase
from kiosk.ui.kit.page import Page
from kiosk.ui.owner.stick.work import WaitDialog
from kiosk.ui.owner.welcome import WelcomeScreen
from kiosk.ui.screens.home import HomeScreen
from kiosk.ui.table.hidden_hands import KEYS_PEEK
from kiosk.ui.table.screen import TableScreen

STARTS = [name for name in scenes() if name.startswith(("friends", "lesson"))] + list(scenes())[::7]
KEYS = [Action.LEFT, Action.RIGHT, Action.RIGHT, Action.OK, Action.OK, Action.OK, Action.BACK, Action.MENU]


class Monkey:
    def __init__(self, harness, seed):
        self.harness, self.random = harness, Random(seed)
        self.point = (400, 240)
        self.finger_down, self.held_buttons, self.last_key = True, set(), -KEYS_PEEK

    def act(self):
        harness, random, dice = self.harness, self.random, self.random.random()
        if dice < 0.55:
            controls = harness.host.page.controls
            point = (
                random.choice(controls).box.centre if dice < 0.5 else (random.uniform(0, 800), random.uniform(0, 480))
            )
            phase = random.choice([Phase.UP] * 5 + [Phase.MOVE, Phase.CANCEL]) if self.finger_down else Phase.DOWN
            self.point = self.point if phase is Phase.UP and dice < 0.45 else point
            self.finger_down = phase in (Phase.DOWN, Phase.MOVE)
            harness.touch(phase, self.point)
        elif dice < 0.75:
            harness.press(random.choice(KEYS))
            self.last_key = harness.host.now
        elif dice < 0.79:
            action = random.choice([*SEAT_ACTIONS, Action.MENU, Action.POWER])
            self.held_buttons ^= {action}
            harness.key(action, Phase.DOWN if action in self.held_buttons else Phase.UP)
            self.last_key = harness.host.now
        else:
            harness.wait(
                random.choice([0.05, 0.4, 0.4, 0.4, 1, 3]) if dice < 0.998 else random.choice([130, 300, 2000])
            )

    def may_be_peeking(self, seat):
        by_keys = self.harness.host.now < self.last_key + KEYS_PEEK
        return self.finger_down or by_keys or SEAT_ACTIONS[seat] in self.held_buttons


def check_no_hidden_card_is_drawn(monkey, drawn):
    host = monkey.harness.host
    screen = next(screen for screen in reversed(host.screens) if not screen.overlay)
    if not isinstance(screen, TableScreen):
        return
    match, deal = screen.table.match, screen.playback.moment.deal
    played = {card for earlier in match.game.deals[deal.number - 1 :] for card in earlier.plays}
    played |= set(host.top._trick.cards) if hasattr(host.top, "_trick") else set()
    played |= {deal.turned} | ({JOKER} if screen._turn and screen._turn.put_back else set())
    hands = match.game.hands[deal.number - 1]
    shown = [seat for seat in deal.seats if (set(hands[seat]) - played) & drawn]
    assert drawn <= played.union(*hands)
    assert set(shown) <= set(match.people)
    assert not (shown and deal.cards_hidden)
    if shown and len(match.people) > 1 and not match.open_hands:
        assert (len(shown), host.top, monkey.may_be_peeking(shown[0])) == (1, screen, True)


def end_the_staged_wait(harness):
    """Some scenes show work that never ends, and that nothing may interrupt. Here the stick is pulled out."""
    vars(harness.machine).pop("in_background", None)
    if isinstance(top := harness.host.top, WaitDialog) and not top.job.done():
        top.job.set_exception(OSError())


@pytest.mark.parametrize("start", sorted(set(STARTS)))
def test_nothing_breaks_nothing_is_lost_and_nothing_hidden_is_shown(start, monkeypatch, steps=250):
    harness = staged(scenes()[start], "en")
    end_the_staged_wait(harness)
    store, monkey, drawn, given_up = harness.host.parts.store, Monkey(harness, start), set(), set()
    card, still, discard, rebuild_page = Page.card, Page.still, store.games.discard, harness.host.rebuild_page
    monkeypatch.setattr(
        Page,
        "still",
        lambda page, name, key, draw: (
            draw() if name.startswith(("seat", "fan", "hand", "trick")) else still(page, name, key, draw)
        ),
    )
    monkeypatch.setattr(Page, "card", lambda page, face, *a, **k: (drawn.add(face), card(page, face, *a, **k)))
    monkeypatch.setattr(store.games, "discard", lambda id: (given_up.add(id), discard(id)))
    monkeypatch.setattr(harness.host, "rebuild_page", lambda: (drawn.clear(), rebuild_page()))
    moves, count = {}, store.results.count
    for _ in range(steps):
        monkey.act()
        check_no_hidden_card_is_drawn(monkey, drawn - {None})
        unfinished = {match.id: match.revision for match in (store.games.current, *store.games.unfinished) if match}
        gone = moves.keys() - unfinished.keys() - given_up
        assert len(gone) <= store.results.count - count
        assert all(unfinished[id] >= moves[id] for id in moves.keys() & unfinished.keys())
        moves, count = unfinished, store.results.count
    for action in monkey.held_buttons:
        harness.key(action, Phase.UP)
    harness.touch(Phase.CANCEL, monkey.point)
    find_the_way_home(harness)


def find_the_way_home(harness):
    """No dead end: Back leads out of everything but a game, and the menu out of that."""
    for _ in range(40):
        if isinstance(harness.host.top, HomeScreen) or harness.host.quitting:  # An update ends the program.
            return
        if isinstance(harness.host.top, WelcomeScreen) and not harness.host.parts.settings.pin.is_set:
            return  # A new or erased box stays here until it has a PIN.
        if harness.has("home") and not harness.host.idle.rest:
            harness.tap("home")
        else:
            harness.press(Action.BACK)
    raise AssertionError(f"no way out of {type(harness.host.top).__name__}")
