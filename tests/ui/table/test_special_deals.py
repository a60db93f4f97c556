"""No trump, misère and golden, as guests meet them on the box."""

import pytest

from kiosk.game import CLASSIC, Card, Dealt, Play, Rules, Special, Suit
from kiosk.session.special_deals import WORDING
from kiosk.ui import routes
from kiosk.ui.gallery.guest import make_move, play_on
from kiosk.ui.gallery.scenes_special import EVERY_RULE
from kiosk.ui.gallery.scenes_table import position, sit
from kiosk.ui.gallery.studio import Studio, played_game, sample_match
from kiosk.ui.table import layout
from kiosk.ui.table.playback import RULE_READING, script


def texts(studio):
    return [words.text for words in studio.stage.page.words]


@pytest.mark.parametrize("special", Special)
def test_each_kind_is_chosen_by_itself(special):
    studio = Studio()
    studio.tap("new-game", "house-rules", special, "done", "start")
    assert studio.stage.top.table.match.rules == Rules.from_names([special], CLASSIC.players)


@pytest.mark.parametrize(("language", "length"), [("en", "22 deals"), ("ru", "22 пули")])
def test_the_length_counts_them(language, length):
    studio = Studio(language)
    studio.tap("new-game", "house-rules", "misere", "golden", "done")
    assert any(text.startswith(length) for text in texts(studio))


@pytest.mark.parametrize(("special", "number"), [(Special.NO_TRUMP, 11), (Special.MISERE, 14), (Special.GOLDEN, 17)])
def test_a_kind_is_announced_when_it_comes_and_recalled_in_play(special, number):
    studio, wording = Studio(), WORDING[special]
    game = played_game(0, EVERY_RULE)
    screen = sit(studio, game.rewound(game.before_deal(number).revision - 1))
    while not isinstance(screen.playback.moment.event, Dealt):
        play_on(studio, patience=1)
    studio.wait(RULE_READING + 1)
    assert {wording.title, wording.rule} <= set(texts(studio))
    studio.until(lambda: screen.awaited, step=1)
    assert wording.reminder in texts(studio) and wording.rule not in texts(studio)
    assert ("Trump" in texts(studio)) == (special is not Special.NO_TRUMP)
    assert any(text.startswith("Bid") for text in texts(studio)) == (special is Special.NO_TRUMP)


def test_only_the_first_deal_of_a_kind_waits_for_its_rule_to_be_read():
    game, studio = played_game(0, EVERY_RULE), Studio()
    ordinary, first, second = (
        script(sit(studio, game.before_deal(number)).table.moment(Dealt(number)))[0] for number in (5, 14, 15)
    )
    assert (first, second) == (ordinary + RULE_READING, ordinary)


def may_keep_a_diamond(view):
    led, suits = view.deal.trick.cards[:1], {card.suit for card in view.hand}
    return not view.deal.trump and led and led[0].suit not in suits and Suit.DIAMONDS in suits and len(suits) > 1


def test_with_no_trump_nobody_has_to_play_a_diamond():
    studio, game = Studio(), position(may_keep_a_diamond, 0, EVERY_RULE)
    screen = sit(studio, game)
    play = Play(0, next(card for card in game.view(0).hand if card.suit is not Suit.DIAMONDS))
    make_move(studio, play)
    assert screen.table.match.game == game.after(play)


def test_with_no_trump_the_diamonds_part_two_black_suits():
    hand = tuple(map(Card.parse, ("9C", "9D", "9S")))
    assert layout.hand_order(hand[::-1], hand, None) == hand


def opens_a_misere(view):
    return view.deal.special is Special.MISERE and not view.deal.plays


def test_the_first_card_of_a_deal_without_bids_can_be_taken_back():
    studio, game = Studio(), position(opens_a_misere, 0, EVERY_RULE)
    screen = sit(studio, game)
    make_move(studio, game.view(0).legal_moves[0])
    studio.tap("take-back")
    assert screen.awaited == game.view(0)


def test_the_lists_of_games_name_each_kind():
    studio, game = Studio(), played_game(0, EVERY_RULE)
    studio.store.save(sample_match(game))
    for number in (2, 3):  # The later one is the game in play.
        studio.store.save(sample_match(game.rewound(50), number=number))
    for route, taps in ((routes.Leaderboard(), ["past-games"]), (routes.Unfinished(), [])):
        studio.stage.open(route)
        studio.tap(*taps)
        studio.wait(0)
        assert any(text.endswith("Short · Backyard · No trump · Misère · Golden") for text in texts(studio))
