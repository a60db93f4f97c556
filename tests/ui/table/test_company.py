"""Several people at one screen: nobody sees a card that is not theirs."""

import zlib

import pytest
from pygame import Rect

from kiosk.background import at_once
from kiosk.bots.advice import Hint, Idea, Why
from kiosk.gallery.harness import Harness, control_of, make_move, play_on, played_game, sample_match, slide_onto
from kiosk.gallery.scenes_four import FOUR_FRIENDS
from kiosk.gallery.scenes_table import FRIENDS, bidding, following, forced, position, sit
from kiosk.game import CLASSIC, TRADITIONAL, Level, Mark, Play, Player, Rules, Terms, TrickTaken, in_deck_order
from kiosk.inputs import Action, Phase
from kiosk.session.table import Table
from kiosk.ui import routes
from kiosk.ui.pointer import find
from kiosk.ui.table.screen import TableScreen
from tests.ui.driver import paced

SHORT_GAMES = {3: Rules(short=True), 4: TRADITIONAL._replace(chosen_deals=(Terms(1), Terms(4), Terms(9, blind=True)))}


def picture(harness):
    return zlib.crc32(harness.canvas.get_buffer())


def with_other_hidden_cards(game, visible, kept=()):
    """The same position, but every card that neither lies played nor belongs to a `visible` seat is another."""
    deal = game.deal
    known = {*kept, deal.turned, *deal.plays, *(card for seat in visible for card in game.view(seat).hand)}
    unknown = [card for card in deal.pack if card not in known]
    swap = dict(zip(unknown, unknown[7:] + unknown[:7], strict=True))
    hands = list(game.hands)
    hands[deal.number - 1] = tuple(in_deck_order(swap.get(c, c) for c in hand) for hand in hands[deal.number - 1])
    return game._replace(hands=tuple(hands))


class Twins:
    """Two boxes showing one game. In the second, whatever is hidden just now is replaced by other cards."""

    def __init__(self, monkeypatch, players, **changes):
        self.game = played_game(3, SHORT_GAMES[len(players)])
        self.boxes = Harness(settings=paced("fast")), Harness(settings=paced("fast"))
        self.visible, self.compared = set(), 0
        self.match = sample_match(self.game.rewound(), players)._replace(**changes)
        self._lying = False
        real_moment = Table._moment

        def as_shown(game):
            return with_other_hidden_cards(game, self.visible) if self._lying else game

        monkeypatch.setattr(Table, "view", lambda table, seat: as_shown(table.match.game).view(seat))
        monkeypatch.setattr(Table, "_moment", lambda table, event, game: real_moment(table, event, as_shown(game)))

    def both(self, act):
        act(self.boxes[0])
        self._lying = True
        act(self.boxes[1])
        self._lying = False

    def compare(self, seconds=0):
        self.both(lambda box: box.wait(seconds))
        assert picture(self.boxes[0]) == picture(self.boxes[1])
        self.compared += 1


@pytest.mark.parametrize(("players", "facing"), [(FRIENDS, False), (FRIENDS, True), (FOUR_FRIENDS, True)])
def test_no_frame_of_a_whole_game_depends_on_a_hidden_hand(monkeypatch, players, facing):
    twins = Twins(monkeypatch, players, facing=facing)
    box = twins.boxes[0]
    twins.both(lambda box: box.host.open(routes.Start(twins.match)))
    for move in twins.game.moves:
        while not (isinstance(box.host.top, TableScreen) and box.host.top.playback.resting):
            twins.compare(0.3)
            if box.has("next-deal"):
                twins.both(lambda box: box.tap("next-deal"))
        if box.host.runner.table.revision % 20 == 10:
            look_around(twins)
        twins.both(lambda box, move=move: box.host.runner.table.submit(move, box.host.runner.table.revision))
        twins.compare()
    assert twins.compared > 2 * len(twins.game.moves)


def look_around(twins):
    """The menu, the last trick, the sheet, another guest's peek, waking, and coming back to the game."""
    box = twins.boxes[0]
    if not box.host.top.awaited:
        return
    for control in filter(box.has, ("menu", "last-trick", "sheet")):
        twins.both(lambda box, control=control: box.tap(control))
        twins.compare()
        twins.both(lambda box: box.press(Action.BACK))
    twins.visible = {peeker := (box.host.runner.table.turn + 1) % len(twins.match.players)}
    twins.both(lambda box: box.host.top.covered())  # Makes it look at the hands afresh.
    twins.both(lambda box: box.hold(f"spot-{peeker}"))
    twins.compare()
    twins.both(lambda box: box.wait(box.host.idle.wakes_at - box.host.now))
    twins.visible = set()
    twins.both(lambda box: box.press(Action.OK))
    twins.compare()
    twins.both(lambda box: box.host.open(routes.Resume(box.store.games.current)))
    twins.compare()


def test_the_comparison_would_notice_an_open_hand(monkeypatch):
    twins = Twins(monkeypatch, FRIENDS, open_hands=True)
    twins.both(lambda box: box.host.open(routes.Resume(box.store.games.save(twins.match) or twins.match)))
    with pytest.raises(AssertionError):
        twins.compare()


@pytest.mark.parametrize("players", [FRIENDS, (Player(), Player(level=Level.STEADY), Player(level=Level.STEADY))])
def test_a_resumed_table_looks_the_same_whatever_the_others_hold(players):
    game, boxes = position(following), (Harness(), Harness())
    sit(boxes[0], game, players)
    sit(boxes[1], with_other_hidden_cards(game, {0} if players != FRIENDS else set()), players)
    assert picture(boxes[0]) == picture(boxes[1])


def test_named_players_are_asked_once_before_a_hint_costs_them_the_rating():
    harness = Harness()
    table = sit(harness, position(following), FRIENDS).table
    harness.tap("hint", "no")
    assert not table.match.marks
    harness.tap("hint", "yes")
    assert table.match.marks
    make_move(harness, table.view(0).legal_moves[0])
    harness.until(lambda: harness.has("hint"))
    harness.tap("hint")
    assert not harness.has("yes")


def test_a_hint_for_a_hidden_hand_shows_only_while_it_is_held(monkeypatch):
    game, pictures = position(following, 1), []
    for move in game.view(1).legal_moves[:2]:
        harness = Harness()
        hint = Hint(Why(Idea.BEST_ON_AVERAGE, move), 0.5)
        monkeypatch.setattr(harness.host.parts.thinker, "ask_hint", lambda view, hint=hint: at_once(lambda: hint))
        sit(harness, game, FRIENDS)
        harness.tap("hint", "yes")
        closed = picture(harness)
        harness.hold("spot-1")
        pictures.append((closed, picture(harness)))
    assert pictures[0][0] == pictures[1][0]
    assert pictures[0][1] != pictures[1][1]


def test_letting_go_on_an_illegal_card_tells_the_table_nothing():
    harness = Harness()
    view = sit(harness, position(following, 1), FRIENDS).table.view(1)
    before, cues = picture(harness), list(harness.machine.cues)
    harness.hold("spot-1")
    target = harness.centre_of(f"card-{next(card for card in view.hand if card not in view.legal_cards)}")
    harness.touch(Phase.MOVE, target)
    assert any(words.text.startswith(("Follow", "No ")) for words in harness.host.page.words)
    harness.touch(Phase.UP, target)
    assert (picture(harness), harness.machine.cues) == (before, cues)


@pytest.mark.parametrize("facing", [False, True])
@pytest.mark.parametrize("seat", [0, 1, 2])
@pytest.mark.parametrize("wanted", [bidding, following])
def test_no_look_makes_a_move_wherever_the_finger_drifts_and_a_second_touch_does(wanted, seat, facing):
    harness = Harness()
    table = sit(harness, position(wanted, seat), FRIENDS, facing=facing).table
    revision, move = table.revision, table.view(seat).legal_moves[-1]
    harness.tap(f"spot-{seat}")
    slide_onto(harness, move)
    slide_onto(harness, move)
    target = harness.centre_of(second := "picked" if isinstance(move, Play) else control_of(move))
    harness.touch(Phase.DOWN, target)  # The finger skips on the glass.
    harness.touch(Phase.UP, target)
    assert (table.revision, any(harness.has(f"card-{card}") for card in CLASSIC.pack)) == (revision, False)
    harness.tap(second)
    assert table.match.game.moves[revision] == move


def test_a_seat_button_shows_the_hand_while_held_and_two_taps_play():
    harness = Harness()
    table = sit(harness, position(following, 1), FRIENDS).table
    move = table.view(1).legal_moves[0]
    harness.key(Action.SEAT2, Phase.DOWN)
    assert harness.has(control_of(move))
    harness.key(Action.SEAT2, Phase.UP)
    assert not harness.has(control_of(move))
    harness.key(Action.SEAT2, Phase.DOWN)
    harness.tap(control_of(move))
    assert table.turn == 1
    harness.tap(control_of(move))
    assert table.match.game.moves[-1] == move


def test_a_picked_card_lies_face_down_and_looks_the_same_whichever_it_is():
    game, pictures = position(following, 1), set()
    for move in game.view(1).legal_moves:
        harness = Harness()
        sit(harness, game, FRIENDS, facing=True)
        slide_onto(harness, move)
        assert harness.has("picked")
        pictures.add(picture(harness))
    assert len(pictures) == 1


@pytest.mark.parametrize("seat", [0, 1, 2])
def test_a_hand_opens_at_its_owners_edge_under_one_palm_with_the_hint_on_the_same_side(seat):
    harness = Harness()
    hand = sit(harness, position(following, seat), FRIENDS, facing=True).table.view(seat).hand
    hint = find(harness.host.page, "hint").box
    harness.hold(f"spot-{seat}")
    tiles = [Rect(find(harness.host.page, f"card-{card}").box) for card in hand]
    whole, side = tiles[0].unionall(tiles), [Rect(0, 310, 800, 170), Rect(0, 0, 170, 480), Rect(630, 0, 170, 480)][seat]
    assert (len(hand), sorted(whole.size)) == (8, [96, 192])  # 19 by 37 mm on the panel.
    assert side.contains(whole.union(hint))


def test_friends_sit_around_the_box_and_each_is_told_once_to_cover_their_cards():
    harness, told = Harness(settings=paced("instant")), []
    harness.tap("new-game", "people-3", "start")
    screen = harness.host.top
    while len(screen.table.match.sheet.lines) < 2:
        if any("palm" in words.text for words in harness.host.page.words):
            told.append(screen.table.turn)
        play_on(harness)
    assert (sorted(told), [place.turn for place in screen.frame().places]) == ([0, 1, 2], [0, 270, 90])


def sides_of(harness):
    places = harness.host.top.frame().places
    return [(places[seat].anchor, places[seat].turn) for seat in harness.host.top.table.match.people]


@pytest.mark.parametrize("game", ["classic", "traditional"])
def test_two_people_sit_opposite_each_other_and_stay_there_when_a_friend_joins(game):
    harness = Harness(settings=paced("instant"))
    harness.tap("new-game", "people-2", game, "start")
    seated = sides_of(harness)
    assert [(y > 400, y < 80, turn) for (_x, y), turn in seated] == [(True, False, 0), (False, True, 180)]
    harness.tap("menu", "players", f"swap-{harness.host.top.table.match.rules.players - 1}", "yes", "back")
    assert sides_of(harness)[:2] == seated


@pytest.mark.parametrize(("open_hands", "taps"), [(True, 1), (False, 2)])
def test_a_forced_card_takes_one_tap_unless_that_would_betray_a_hidden_hand(open_hands, taps):
    harness = Harness()
    table = sit(harness, position(forced), FRIENDS, open_hands=open_hands).table
    control = control_of(table.view(0).legal_moves[0])
    revision = table.revision
    harness.key(Action.SEAT1, Phase.DOWN)
    for _ in range(taps):
        assert table.revision == revision
        harness.tap(control)
    assert table.revision == revision + 1


def test_a_hand_opened_with_the_keys_closes_by_itself():
    harness = Harness()
    control = control_of(sit(harness, position(following, 1), FRIENDS).table.view(1).legal_moves[0])
    harness.press(Action.OK)
    assert harness.has(control)
    harness.wait(harness.host.wakes_at - harness.host.now)
    assert (harness.has(control), harness.host.now < 10) == (False, True)


def test_several_people_are_never_called_you():
    harness = Harness()
    sit(harness, position(following), (Player(), Player(), Player(level=Level.STEADY)))
    said = [words.text for words in harness.host.page.words]
    assert {"Guest 1", "Guest 2"} <= set(said)
    assert "You" not in said


def test_a_computer_player_takes_over_and_a_guest_takes_the_seat_back():
    harness = Harness(settings=paced("instant"))
    table = sit(harness, position(following, 1), FRIENDS).table
    revision = table.revision
    harness.tap("menu", "players", "swap-1", "yes", "back")
    assert (table.revision > revision, table.match.marks) == (True, {Mark.TAKEOVER})
    harness.tap("menu", "players", "swap-1", "yes", "back")
    assert harness.store.games.current.people == (0, 1, 2)


def test_looking_at_ones_cards_leaves_the_finished_trick_for_the_others_to_read():
    harness = Harness()
    screen = sit(harness, position(following, 1), FRIENDS)
    make_move(harness, screen.table.view(1).legal_moves[0])
    harness.wait(0.4)
    harness.hold("spot-2")
    assert isinstance(screen.playback.moment.event, TrickTaken)


def test_a_seat_button_pressed_early_opens_once_the_other_is_let_go():
    harness = Harness()
    control = control_of(sit(harness, position(following, 1), FRIENDS).table.view(1).legal_moves[0])
    harness.key(Action.SEAT1, Phase.DOWN)
    harness.key(Action.SEAT2, Phase.DOWN)
    assert not harness.has(control)
    harness.key(Action.SEAT1, Phase.UP)
    assert harness.has(control)


def test_the_last_guests_hand_stays_hidden_until_the_next_deal_when_a_friend_leaves():
    harness = Harness(settings=paced("instant"))
    screen = sit(harness, position(following), (*FRIENDS[:2], Player(level=Level.STEADY)))
    harness.tap("menu", "players", "swap-1", "yes", "back")
    assert (screen.seating.solo, harness.has("spot-0")) == (None, True)
    while screen.table.view(0).deal.number == 8 or harness.has("next-deal"):
        play_on(harness)
    assert screen.seating.solo == 0


def test_a_newcomers_open_hand_does_not_blink_when_a_computer_player_moves():
    harness, computer = Harness(), Player(level=Level.STEADY)
    screen = sit(harness, position(following, 1), (FRIENDS[0], computer, computer), open_hands=True)
    screen.table.hand_over(2, Player())
    while screen.frame().event is None:
        harness.wait(0.1)
        assert screen.frame().hand(2)
