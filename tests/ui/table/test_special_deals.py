"""No trump, misère and golden, as guests meet them on the box."""

import pytest

from kiosk.gallery.harness import Harness, make_move, play_on, played_game, sample_match
from kiosk.gallery.scenes_four import EVERY_RULE
from kiosk.gallery.scenes_table import position, sit
from kiosk.game import CLASSIC, Card, Dealt, Play, Rules, Special, Suit
from kiosk.text.table import WORDING, hand_order
from kiosk.ui import routes
from kiosk.ui.table.playback import RULE_READING, script


def texts(harness):
    return [words.text for words in harness.host.page.words]


@pytest.mark.parametrize("special", Special)
def test_each_kind_is_chosen_by_itself(special):
    harness = Harness()
    harness.tap("new-game", "house-rules", special, "done", "start")
    assert harness.host.top.table.match.rules == Rules.from_names([special], CLASSIC.players)


@pytest.mark.parametrize(("language", "length"), [("en", "22 deals"), ("ru", "22 пули")])
def test_the_length_counts_them(language, length):
    harness = Harness(language)
    harness.tap("new-game", "house-rules", "misere", "golden", "done")
    assert any(text.startswith(length) for text in texts(harness))


@pytest.mark.parametrize(("special", "number"), [(Special.NO_TRUMP, 11), (Special.MISERE, 14), (Special.GOLDEN, 17)])
def test_a_kind_is_announced_when_it_comes_and_recalled_in_play(special, number):
    harness, wording = Harness(), WORDING[special]
    game = played_game(0, EVERY_RULE)
    screen = sit(harness, game.rewound(game.before_deal(number).revision - 1))
    while not isinstance(screen.playback.moment.event, Dealt):
        play_on(harness, patience=1)
    harness.wait(RULE_READING + 1)
    assert {wording.title, wording.rule} <= set(texts(harness))
    harness.until(lambda: screen.awaited, step=1)
    assert wording.reminder in texts(harness) and wording.rule not in texts(harness)
    assert ("Trump" in texts(harness)) == (special is not Special.NO_TRUMP)
    assert any(text.startswith("Bid") for text in texts(harness)) == (special is Special.NO_TRUMP)


def test_only_the_first_deal_of_a_kind_waits_for_its_rule_to_be_read():
    game, harness = played_game(0, EVERY_RULE), Harness()
    ordinary, first, second = (
        script(sit(harness, game.before_deal(number)).table.moment(Dealt(number)))[0] for number in (5, 14, 15)
    )
    assert (first, second) == (ordinary + RULE_READING, ordinary)


def may_keep_a_diamond(view):
    led, suits = view.deal.trick.cards[:1], {card.suit for card in view.hand}
    return not view.deal.trump and led and led[0].suit not in suits and Suit.DIAMONDS in suits and len(suits) > 1


def test_with_no_trump_nobody_has_to_play_a_diamond():
    harness, game = Harness(), position(may_keep_a_diamond, 0, EVERY_RULE)
    screen = sit(harness, game)
    play = Play(0, next(card for card in game.view(0).hand if card.suit is not Suit.DIAMONDS))
    make_move(harness, play)
    assert screen.table.match.game == game.after(play)


def test_with_no_trump_the_diamonds_part_two_black_suits():
    hand = tuple(map(Card.parse, ("9C", "9D", "9S")))
    assert hand_order(hand[::-1], hand, None) == hand


def opens_a_misere(view):
    return view.deal.special is Special.MISERE and not view.deal.plays


def test_the_first_card_of_a_deal_without_bids_can_be_taken_back():
    harness, game = Harness(), position(opens_a_misere, 0, EVERY_RULE)
    screen = sit(harness, game)
    make_move(harness, game.view(0).legal_moves[0])
    harness.tap("take-back")
    assert screen.awaited == game.view(0)


def test_the_lists_of_games_name_each_kind():
    harness, game = Harness(), played_game(0, EVERY_RULE)
    harness.store.games.save(sample_match(game))
    for number in (2, 3):  # The later one is the game in play.
        harness.store.games.save(sample_match(game.rewound(50), number=number))
    for route, taps in ((routes.Leaderboard(), ["past-games"]), (routes.Unfinished(), [])):
        harness.host.open(route)
        harness.tap(*taps)
        harness.wait(0)
        assert any(text.endswith("Short · Backyard · No trump · Misère · Golden") for text in texts(harness))
