"""The traditional game at the table: the turned card, nine cards in a hand, and the joker's call."""

from shutil import copytree

import pytest

from kiosk.background import at_once
from kiosk.bots.advice import Hint, Idea, Why
from kiosk.gallery.harness import Harness, make_move, play_on, played_game, slide_onto
from kiosk.gallery.scenes_four import FOUR_FRIENDS, ONE_GUEST, following_joker, following_nine, four, leading_joker
from kiosk.gallery.scenes_table import position, sit
from kiosk.game import JOKER, TRADITIONAL, Call, Card, Level, Play, Player, Rules, Special, Suit
from kiosk.inputs import Action, Phase
from kiosk.storage import Store
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.pointer import find
from kiosk.ui.review.retry import retry_screen
from kiosk.ui.table import layout
from tests.game.helpers import bid, play, traditional_deal
from tests.ui.driver import overlap, paced
from tests.ui.owner.visiting import texts
from tests.ui.table.test_company import picture, with_other_hidden_cards


def calls(harness):
    return {control.id for control in harness.host.page.controls if control.id.startswith("call-")}


def after_lead(hand, lead, turned="9H"):
    """Seat 1 holds `hand`, and seat 0 has led."""
    game = traditional_deal("JO 6D 7D", hand, "8D 9D TD", "JD QD KD", turned=turned)
    return play(bid(game, 0, 0, 0, 0), lead)


@pytest.mark.parametrize(
    ("wanted", "offered", "call", "words"),
    [
        (following_joker, "+ -", Call(high=False), "I throw it off"),
        (leading_joker, "+C +D +H +S -C -D -H -S", Call(True, Suit.HEARTS), "Highest hearts!"),
    ],
)
def test_the_joker_takes_one_more_touch_and_its_call_stays_in_sight(wanted, offered, call, words):
    harness = Harness()
    table = sit(harness, four(wanted, 0), FOUR_FRIENDS, open_hands=True).table
    revision = table.revision
    harness.tap("card-JO", "card-JO")
    assert (table.revision, calls(harness)) == (revision, {f"call-{code}" for code in offered.split()})
    harness.tap(f"call-{call}")
    harness.until(lambda: harness.host.top.awaited)
    assert table.match.game.moves[revision:] == (Play(0, JOKER, call),)
    assert words in texts(harness)


@pytest.mark.parametrize(
    "put_back", [lambda harness: harness.tap("put-back"), lambda harness: harness.press(Action.BACK)]
)
def test_an_uncalled_joker_can_be_put_back(put_back):
    harness = Harness()
    screen = sit(harness, four(leading_joker, 0), ONE_GUEST)
    revision = screen.table.revision
    harness.tap("card-JO", "card-JO")
    put_back(harness)
    assert (harness.host.top, screen.table.revision, calls(harness)) == (screen, revision, set())
    assert harness.has("card-JO")


@pytest.mark.parametrize("seat", range(4))
def test_the_five_buttons_make_any_call_from_a_hidden_hand(seat):
    harness = Harness()
    screen = sit(harness, four(leading_joker, seat), FOUR_FRIENDS, facing=True)
    harness.press(Action.OK)
    for target in ("card-JO", "call--S"):
        while screen.focus != target:
            harness.press(Action.RIGHT)
        harness.press(Action.OK)
    assert screen.table.match.game.moves[-1] == Play(seat, JOKER, Call(False, Suit.SPADES))


@pytest.mark.parametrize("wanted", [leading_joker, following_joker])
def test_calling_shows_neither_the_rest_of_a_hidden_hand_nor_its_hint(wanted, monkeypatch):
    game = four(wanted, 1)
    jokers = [move for move in game.view(1).legal_moves if move.call]
    pictures = set()
    for shown, move in [(game, jokers[0]), (with_other_hidden_cards(game, set(), kept={JOKER}), jokers[-1])]:
        harness = Harness()
        advice = Hint(Why(Idea.BEST_ON_AVERAGE, move), 0.5)
        monkeypatch.setattr(harness.host.parts.thinker, "ask_hint", lambda view, advice=advice: at_once(lambda: advice))
        sit(harness, shown, FOUR_FRIENDS, facing=True)
        harness.tap("hint", "yes")
        harness.key(Action.SEAT2, Phase.DOWN)  # Held throughout, and so the focus ring shows too.
        harness.tap("card-JO", "card-JO")
        harness.host.keys_in_use = True
        harness.wait(0)
        assert calls(harness)
        pictures.add(picture(harness))
    assert len(pictures) == 1


def test_a_picked_joker_looks_like_any_other_picked_card():
    game = four(leading_joker, 2)
    pictures = set()
    for card in (JOKER, game.view(2).hand[0]):
        harness = Harness()
        sit(harness, game, FOUR_FRIENDS, facing=True)
        slide_onto(harness, Play(2, card))
        pictures.add(picture(harness))
    assert len(pictures) == 1


def test_a_joker_that_is_the_last_card_comes_out_by_itself_and_waits_for_its_call():
    harness = Harness()
    table = sit(harness, bid(traditional_deal("JO", "6C", "7C", "8C"), 0, 0, 0, 0), FOUR_FRIENDS).table
    harness.until(lambda: calls(harness), step=0.05)
    assert table.turn == 0
    harness.tap("call-+C")
    assert table.match.game.moves[-1] == Play(0, JOKER, Call(True, Suit.CLUBS))


@pytest.mark.parametrize(
    ("lead", "turned", "hand", "tried", "why"),
    [
        ("JO+C", "9H", "6C AC 8S", "6C", "The joker wants your highest club"),
        ("JO-C", "9H", "6C AC 8S", "8S", "Follow clubs"),
        ("6D", "9H", "6C 6H 8S", "8S", "No diamonds: you must trump"),
        ("JO+S", "9C", "6C 6H 8H", "8H", "No spades: you must trump"),
    ],
)
def test_a_card_that_may_not_be_played_says_why(lead, turned, hand, tried, why):
    harness = Harness()
    sit(harness, after_lead(hand, lead, turned), (ONE_GUEST[1], Player(), *ONE_GUEST[2:]))
    assert (why in texts(harness)) == why.startswith("The joker")  # That is said unasked.
    harness.tap(f"card-{tried}")
    assert why in texts(harness)


@pytest.mark.parametrize("players", [ONE_GUEST, FOUR_FRIENDS])
def test_the_turned_card_lies_on_the_table(players, monkeypatch):
    drawn = []
    monkeypatch.setattr(Page, "card", lambda page, card, *where, **how: drawn.append(card))
    sit(Harness(), after_lead("6C 6H 8S", "6D", "QS"), players)
    assert Card.parse("QS") in drawn


@pytest.mark.parametrize("retry", [False, True])
def test_the_face_down_cards_give_way_to_a_button_in_their_place(retry, monkeypatch):
    def backs_under_the_notice(harness):
        drawn = []
        monkeypatch.setattr(Page, "card", lambda page, card, centre, *size, **how: drawn.append(centre))
        page = harness.host.page
        harness.host.top.draw(Page(page.size, page.art, page.look, page.now, {}))
        return [centre for centre in drawn if layout.alone(4, 0).notice.holds(centre)]

    harness = Harness()
    game = four(following_nine, 0)
    sit(harness, game, ONE_GUEST)
    assert len(backs_under_the_notice(harness)) == 8
    if retry:
        harness.host.push(retry_screen(harness.host, ONE_GUEST, played_game(0, TRADITIONAL), 0, 9, 4))
    else:
        harness.lose_the_data_folder()
    harness.wait(0)
    assert harness.has("leave-retry" if retry else "notices")
    assert backs_under_the_notice(harness) == []


def test_each_of_nine_cards_is_picked_by_a_touch_on_its_index():
    harness = Harness()
    screen = sit(harness, four(lambda view: len(view.legal_cards) == 9, 0), ONE_GUEST)
    lifted = []
    for index in range(9):
        harness.wait(1)
        harness.touch(Phase.DOWN, (22 + index * 86, 350))
        harness.touch(Phase.UP, (22 + index * 86, 350))
        lifted.append(screen._input.large_hand.lifted)
    assert tuple(lifted) == screen.frame().hand(0)


def test_a_called_joker_is_taken_back_and_called_anew():
    harness = Harness()
    table = sit(harness, four(leading_joker, 3), FOUR_FRIENDS, facing=True).table
    make_move(harness, Play(3, JOKER, Call(True, Suit.CLUBS)))
    harness.tap("take-back")
    harness.until(lambda: harness.host.top.awaited)
    make_move(harness, Play(3, JOKER, Call(False, Suit.HEARTS)))
    assert table.view(0).deal.trick.plays == (Play(3, JOKER, Call(False, Suit.HEARTS)),)


@pytest.mark.parametrize("facing", [False, True])
@pytest.mark.parametrize("seat", [0, 2])
def test_the_news_of_a_take_back_leaves_the_movers_hand_in_sight(seat, facing):
    harness = Harness()
    screen = sit(harness, four(following_nine, seat), FOUR_FRIENDS, facing=facing)
    make_move(harness, screen.awaited.legal_moves[0])
    harness.tap("take-back")
    harness.until(lambda: screen.awaited)
    (news,) = [words for words in harness.host.page.words if words.text.endswith("takes a move back")]
    ((line, corner),) = news.sprites
    place = screen.frame().places[seat]
    assert not overlap(Area(*corner, *line.get_size()), place.box_on_screen(place.palm))


def test_a_computer_player_takes_the_fourth_seat_and_plays_on():
    harness = Harness(settings=paced("instant"))
    table = sit(harness, four(following_nine, 3), FOUR_FRIENDS, facing=True).table
    revision = table.revision
    harness.tap("menu", "players", "swap-3", "yes", "back")
    assert table.match.players[3] == Player(level=Level.STEADY)
    assert table.match.game.moves[revision].seat == 3


def test_after_a_pulled_plug_the_game_goes_on_with_the_jokers_call(tmp_path):
    before = Harness(store=Store(tmp_path / "box", background=False))
    table = sit(before, four(leading_joker, 0), FOUR_FRIENDS, facing=True).table
    make_move(before, Play(0, JOKER, Call(False, Suit.SPADES)))
    assert before.store.flush()
    copytree(tmp_path / "box", tmp_path / "as-left")  # It was never closed.
    after = Harness(store=Store(tmp_path / "as-left", background=False))
    after.tap("continue")
    assert after.host.top.table.match == table.match
    assert "As the lowest spade" in texts(after)
    play_on(after)
    assert after.host.top.table.revision == table.revision + 1
    before.store.close()
    after.store.close()


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("company", [ONE_GUEST, FOUR_FRIENDS])
@pytest.mark.parametrize(("rules", "sign"), [(TRADITIONAL, "no-suit"), (Rules(no_trump=True), "no-trump")])
def test_no_trump_is_a_crossed_diamond_only_where_diamonds_are_trump(rules, sign, company, language, monkeypatch):
    drawn = set()
    monkeypatch.setattr(Page, "icon", lambda page, name, *how: drawn.add(name))
    harness = Harness(language)
    sit(harness, position(lambda view: view.deal.special is Special.NO_TRUMP, 0, rules), company[: rules.players])
    assert drawn & {"no-suit", "no-trump"} == {sign}
    drawn.clear()
    harness.tap("sheet")
    assert drawn & {"no-suit", "no-trump"} == {sign}


def joker_follows_with(cards):
    return four(lambda view: JOKER in view.legal_cards and len(view.hand) == cards and view.deal.trick.cards, 0)


@pytest.mark.parametrize("cards", range(1, 10))
def test_no_call_appears_where_a_lone_guest_has_been_tapping_the_joker(cards):
    harness = Harness()
    sit(harness, joker_follows_with(cards), ONE_GUEST)
    if cards == 1:
        harness.until(lambda: calls(harness))
        harness.tap("put-back")
    joker = find(harness.host.page, "card-JO").box
    while not calls(harness):
        harness.tap("card-JO")
    assert [call for call in calls(harness) if overlap(find(harness.host.page, call).box, joker)] == []


@pytest.mark.parametrize("players", [ONE_GUEST, FOUR_FRIENDS])
@pytest.mark.parametrize("by_button", [False, True])
def test_hurrying_the_last_trick_does_not_call_the_joker(players, by_button):
    unhurried = Harness()
    sit(unhurried, joker_follows_with(1), players)
    unhurried.until(lambda: calls(unhurried))
    point = unhurried.centre_of("call-+")
    harness = Harness()
    table = sit(harness, joker_follows_with(1), players).table
    revision = table.revision

    def hurry():
        if by_button:
            harness.key(Action.OK, Phase.DOWN)
            harness.key(Action.OK, Phase.UP)
        else:
            harness.touch(Phase.DOWN, point)
            harness.touch(Phase.UP, point)

    for _ in range(10):
        harness.wait(0.25)
        hurry()
    assert (table.revision, calls(harness)) == (revision, {"call-+", "call--"})
    harness.wait(1)
    hurry()
    assert table.match.game.moves[revision] == Play(0, JOKER, Call(high=True))


@pytest.mark.parametrize("players", [ONE_GUEST, FOUR_FRIENDS])
def test_the_call_of_a_joker_that_was_the_last_card_is_taken_back_alone(players):
    game = four(lambda view: view.hand == (JOKER,) and view.deal.size > 1 and len(view.deal.trick.cards) == 1, 0)
    harness = Harness()
    table = sit(harness, game, players).table
    harness.until(lambda: calls(harness))
    harness.tap("call-+", "take-back")
    assert table.match.game.moves == game.moves
    harness.until(lambda: calls(harness))
    harness.tap("call--")
    assert table.match.game.moves[len(game.moves)] == Play(0, JOKER, Call(high=False))
