"""One guest at the table."""

from itertools import pairwise, product
from types import SimpleNamespace

import pygame
import pytest

from kiosk.gallery.harness import Harness, control_of, make_move, play_on, played_game, sample_match
from kiosk.gallery.pictures import scenes, staged
from kiosk.gallery.scenes_table import bidding, following, forced, position, sit, trumping
from kiosk.game import CLASSIC, Mark, Play, Suit, Trick, TrickTaken
from kiosk.inputs import Action, Phase
from kiosk.session.opponents import BID_PAUSE
from kiosk.storage import Store
from kiosk.text.table import hand_order
from kiosk.ui import routes
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.panels import CARD_WIDTH
from kiosk.ui.pointer import find
from kiosk.ui.table import layout
from kiosk.ui.table.cards import _draw_closing_up, draw_lying
from kiosk.ui.table.playback import BID_SHOWN
from kiosk.ui.table.seats import draw_bid_slots
from tests.game.helpers import at_deal, bid, cards, play
from tests.ui.driver import paced


def seated(game, **options):
    harness = Harness(**options)
    return harness, sit(harness, game).table


def said(harness):
    return [words.text for words in harness.host.page.words]


def test_one_tap_only_lifts_a_card_and_the_choice_can_be_changed():
    harness, table = seated(position(following))
    revision, (one, other, *_) = table.revision, table.view(0).legal_moves
    harness.tap(control_of(one), control_of(other))
    assert table.revision == revision
    harness.tap(control_of(other))
    assert table.match.game.moves[revision] == other


@pytest.mark.parametrize(("dropped_at", "played"), [((400, 180), True), ((700, 420), False)])
def test_a_card_dragged_to_the_table_is_played_and_one_dragged_elsewhere_is_not(dropped_at, played):
    harness, table = seated(position(following))
    revision = table.revision
    harness.hold(control_of(table.view(0).legal_moves[0]))
    harness.touch(Phase.MOVE, dropped_at)
    harness.touch(Phase.UP, dropped_at)
    assert (table.revision > revision) == played


@pytest.mark.parametrize(
    ("language", "hand", "illegal", "reason"),
    [
        ("en", "9H 9S", "9S", "Follow hearts"),
        ("en", "9D 9S", "9S", "No hearts: you must trump"),
        ("ru", "9D 9S", "9S", "Нет червей: кладите козырь"),
    ],
)
def test_touching_an_illegal_card_says_why(language, hand, illegal, reason):
    harness, table = seated(play(bid(at_deal(hand, "TH TS", "AH JS", first=2), 0, 0, 0), "AH"), language=language)
    harness.tap(f"card-{illegal}", f"card-{illegal}")
    assert reason in said(harness)
    assert (table.turn, harness.machine.cues[-1]) == (0, "refusal")


@pytest.mark.parametrize("by_keys", [False, True])
def test_a_forced_card_takes_one_tap_and_a_double_tap_makes_one_move(by_keys):
    harness, table = seated(position(forced))
    move, revision = table.view(0).legal_moves[0], table.revision
    point = harness.centre_of(control_of(move))
    harness.wait(1)
    for _ in range(2):
        if by_keys:
            harness.key(Action.OK, Phase.DOWN)
        else:
            harness.touch(Phase.DOWN, point)
            harness.touch(Phase.UP, point)
        assert table.match.game.moves[revision:] == (move,)
        harness.wait(0.1)
    assert isinstance(harness.host.top.playback.moment.event, Play)  # The second tap has not even hurried it.


@pytest.mark.parametrize(
    ("bids", "language", "meaning"),
    [
        ((1, 1, 1), "en", "1 trick too few"),
        ((1, 0, 0), "en", "1 trick to spare"),
        ((1, 1, 0), "en", "just enough tricks"),
        ((2, 1, 1), "ru", "не хватит 2 взяток"),
    ],
)
def test_the_sum_of_the_bids_says_what_it_means(bids, language, meaning):
    harness, _ = seated(bid(at_deal("9H 9S", "TH TS", "AH JS"), *bids), language=language)
    assert meaning in said(harness)


def test_only_the_last_card_of_a_deal_plays_itself():
    harness, table = seated(play(bid(at_deal("9H 9S", "TH TS", "AH JS", first=2), 0, 0, 0), "AH"))
    harness.wait(30)
    assert table.view(0).legal_cards == cards("9H")  # Forced, and still waiting.
    make_move(harness, Play(0, *cards("9H")))
    harness.until(lambda: harness.has("next-deal"))


@pytest.mark.parametrize(
    ("dealt", "order"),
    [("AD 9S KH TC 9D AC", "TC AC KH 9S 9D AD"), ("9D 9S 9H", "9H 9S 9D"), ("9C 9D 9H", "9H 9C 9D")],
)
def test_the_hand_is_sorted_with_colours_alternating_and_trumps_at_the_end(dealt, order):
    assert hand_order(cards(dealt), cards(dealt), Suit.DIAMONDS) == cards(order)


def test_the_hand_keeps_its_order_when_a_suit_runs_out():
    assert hand_order(cards("9H TC"), cards("9H TC AS"), Suit.DIAMONDS) == cards("TC 9H")


def test_the_table_always_shows_the_deal_the_trump_and_every_players_standing():
    harness, table = seated(position(following))
    deal = table.view(0).deal
    assert {"Deal 8 of 16", "Trump", f"Bids: {sum(deal.bids)} of 8"} <= set(said(harness))
    assert [text for text in said(harness) if "/" in text] == [f"0/{bid}" for bid in deal.bids]
    assert not any("first" in text for text in said(harness))
    assert len([text for text in said(harness) if text.startswith("Score")]) == 3


def test_the_bids_so_far_are_shown_against_the_tricks_on_offer():
    harness, table = seated(position(bidding))
    so_far = sum(bid or 0 for bid in table.view(0).deal.bids)
    assert {f"Bids: {so_far} of 8", "tricks so far"} <= set(said(harness))


def test_a_finished_trick_stays_to_be_read_until_a_touch_skips_it():
    harness, table = seated(position(following))
    playback = harness.host.top.playback
    make_move(harness, table.view(0).legal_moves[0])
    harness.until(lambda: isinstance(playback.moment.event, TrickTaken), step=0.05)
    harness.wait(1)
    assert isinstance(playback.moment.event, TrickTaken)
    harness.touch(Phase.DOWN, (400, 100))
    assert not isinstance(playback.moment.event, TrickTaken)


def test_pace_scales_the_deal():
    def seconds(pace):
        harness = Harness(settings=paced(pace))
        harness.host.open(routes.Start(sample_match(played_game().rewound())))
        harness.wait(0)
        harness.until(lambda: harness.has("bid-0"), step=0.1)
        return harness.host.now

    assert 0 == seconds("instant") < seconds("fast") < seconds("normal") < seconds("slow")


def test_leader_and_winner_are_marked_in_every_trick_and_not_by_colour_alone():
    harness, pictures = Harness(), set()
    for leader, winner in product(CLASSIC.seats, CLASSIC.seats):
        by_seat = [cards("AH" if seat == winner else "9H")[0] for seat in CLASSIC.seats]
        page = Page((800, 480), harness.host.parts.art, harness.host.parts.choices, 0, {})
        page.card = lambda card, centre, zoom, page=page: page.words.append((card, centre))
        draw_lying(
            page,
            Trick(leader, tuple(by_seat[(leader + step) % 3] for step in CLASSIC.seats), Suit.DIAMONDS, 3),
            layout.alone(3, 0).spots,
        )
        assert {entry for entry in page.words if len(entry) == 2} == {
            (by_seat[s], layout.alone(3, 0).spots[s].card) for s in CLASSIC.seats
        }
        marks = pygame.Surface((800, 480))
        marks.blits(page.sprites)
        pictures.add(pygame.image.tostring(marks, "RGB")[1::3])
    assert len(pictures) == 9


@pytest.mark.parametrize(
    ("scene", "crowns"), [("table-trick", 1), ("table-last-trick", 1), ("result-won", 1), ("result-shared", 2)]
)
def test_a_winner_wears_a_crown_which_needs_no_colour(scene, crowns, monkeypatch):
    harness, icon, drawn = staged(scenes()[scene], "en"), Page.icon, []
    monkeypatch.setattr(Page, "icon", lambda page, name, *how: (drawn.append(name), icon(page, name, *how)))
    page = Page((800, 480), harness.host.parts.art, harness.host.parts.choices, harness.host.now, {})
    harness.host.top.draw(page)
    assert drawn.count("crown") == crowns


def test_playable_cards_stand_higher_than_the_rest_and_no_card_is_dimmed():
    harness, table = seated(position(trumping))
    view, slots = table.view(0), layout.slots(harness.host.top.frame().hand(0))

    def paper_begins(card):
        x = int(slots[card][0])
        return next(y for y in range(312, 480) if min(harness.canvas.get_at((x, y))[:3]) > 200)

    barred = set(view.hand) - set(view.legal_cards)
    assert max(map(paper_begins, view.legal_cards)) + 30 < min(map(paper_begins, barred))
    assert max(map(paper_begins, barred)) < 380


def test_one_tap_only_picks_a_bid_and_the_choice_can_be_changed_or_dropped():
    harness, table = seated(position(bidding))
    harness.tap("bid-1", "bid-2")
    assert "Once more to bid 2" in said(harness)
    harness.press(Action.BACK)
    harness.tap("bid-2")
    assert table.view(0).deal.bids[0] is None
    harness.tap("bid-2")
    assert table.view(0).deal.bids[0] == 2


@pytest.mark.parametrize(
    ("bid", "taken", "to_play", "shapes"),
    [
        (3, 1, 5, ["check", "", ""]),
        (2, 2, 1, ["check", "check"]),
        (1, 3, 0, ["check", "plus", "plus"]),
        (0, 1, 0, ["plus"]),
        (0, 0, 4, [""]),  # The word "Pass".
        (8, 1, 2, ["check", "", "", *["minus"] * 5]),
        (None, 2, 3, ["check", "check"]),
    ],
)
def test_places_show_won_wanted_over_and_short_tricks_by_shape(bid, taken, to_play, shapes):
    row, boxes, icons = Area(0, 0, 192, 33), [], {}
    page = SimpleNamespace(
        panel=lambda box, finish: boxes.append(box),
        icon=lambda name, centre, *how: icons.update({centre: name}),
        text=lambda *how: None,
    )
    draw_bid_slots(page, row, bid, taken, to_play, costly=False)
    assert [icons.get(box.centre, "") for box in boxes] == shapes
    assert all(box.w >= 21 and box.right <= row.right for box in boxes)


def test_a_hint_lifts_the_card_and_marks_the_game():
    harness, table = seated(position(following))
    harness.tap("hint")
    assert table.match.marks == {Mark.HINTS}
    assert any("the nine of diamonds" in text for text in said(harness))
    revision = table.revision
    harness.press(Action.OK)
    assert table.revision > revision


def test_keys_always_show_the_focus_and_a_touch_hides_it():
    harness, _ = seated(position(following))
    x, y, *_ = find(harness.host.page, "hint").box
    beside_it = (int(x) - 2, int(y) + 24)
    cloth = harness.canvas.get_at(beside_it)
    while harness.host.top.focus != "hint":
        harness.press(Action.RIGHT)
    assert min(harness.canvas.get_at(beside_it)) > 240
    harness.touch(Phase.DOWN, (400, 100))
    assert harness.canvas.get_at(beside_it) == cloth


def test_nothing_is_drawn_while_waiting_for_a_guest():
    harness, _ = seated(position(following))
    host = harness.host
    assert host.wakes_at == host.idle.wakes_at
    assert host.step([], host.now + 5, harness.canvas) == []


def test_drawing_only_what_changed_gives_the_same_picture_as_drawing_everything():
    harness, _ = seated(played_game().rewound(14), settings=paced("fast"))
    whole = pygame.Surface((800, 480), 0, 32)
    for _ in range(120):
        play_on(harness, patience=0.08)
        whole.blits(harness.host.page.sprites)
        assert pygame.image.tostring(whole, "RGB") == pygame.image.tostring(harness.canvas, "RGB")


def test_guests_play_on_and_are_told_when_scores_are_not_being_kept(tmp_path):
    (tmp_path / "file").touch()
    store = Store(tmp_path / "file/games", background=False)
    store.flush()
    harness, table = seated(position(following), store=store)
    assert {"Not saved", "Scores are not being kept: their folder cannot be created."} <= set(said(harness))
    revision = table.revision
    make_move(harness, table.view(0).legal_moves[0])
    assert store.games.current.game.revision > revision


def test_an_opponent_takes_its_moment_after_a_guests_tap():
    harness, table = seated(at_deal("9H 9S", "TH TS", "AH JS"))
    harness.tap("bid-0", "bid-0")
    tapped = harness.host.now
    harness.until(lambda: table.turn == 2, step=0.05)
    assert harness.host.now - tapped > BID_SHOWN + BID_PAUSE[0]


def test_drumming_on_the_screen_to_hurry_the_opponents_makes_no_bid():
    harness, table = seated(at_deal("9H 9S", "TH TS", "AH JS", first=1))
    for _ in range(12):
        harness.wait(0.4)
        harness.touch(Phase.DOWN, (400, 188))
        harness.touch(Phase.UP, (400, 188))
    assert (table.turn, table.view(0).deal.bids[0], harness.centre_of("bid-1")) == (0, None, (400, 188))
    harness.wait(0.4)
    harness.tap("bid-1", "bid-1")
    assert table.view(0).deal.bids[0] == 1


def test_a_hint_replaces_a_refusal_and_a_double_ok_on_it_makes_no_move():
    harness, table = seated(position(following))
    view, revision = table.view(0), table.revision
    harness.tap(f"card-{next(card for card in view.hand if card not in view.legal_cards)}")
    harness.host.top.focus = "hint"
    harness.press(Action.OK)
    harness.key(Action.OK, Phase.DOWN)
    assert (table.revision, any("the nine of diamonds" in text for text in said(harness))) == (revision, True)


@pytest.mark.parametrize(("size", "gap"), [(2, 0), (3, 1), (8, 0), (8, 3), (8, 7)])
def test_a_hand_closes_up_from_where_it_lay_to_where_it_will_and_no_card_covers_another(size, gap):
    held = CLASSIC.pack[:size]
    kept = held[:gap] + held[gap + 1 :]

    def places(progress):
        placed = {}
        _draw_closing_up(SimpleNamespace(card=placed.__setitem__), held, held[gap], progress)
        return placed

    assert places(0) == {card: layout.slots(held)[card] for card in kept}
    assert places(1) == layout.slots(kept)
    for step in range(20):
        assert all(right[0] - left[0] > CARD_WIDTH - 1 for left, right in pairwise(places(step / 20).values()))
