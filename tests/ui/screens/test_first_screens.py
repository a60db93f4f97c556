from kiosk.gallery.harness import Harness, played_game, sample_match
from kiosk.game import BACKYARD, CLASSIC, Level, Player
from tests.ui.owner.visiting import texts


def test_no_button_moves_as_games_come_and_go_and_continue_says_whose_it_is():
    harness, places = Harness(), set()
    players = (Player("Max"), Player("Olga"), Player(level=Level.STEADY))
    for number in (1, 2, 3):
        places |= {(control.id, control.box) for control in harness.host.page.controls}
        harness.store.games.save(sample_match(played_game().rewound(40), players, number))
        harness.wait(0)
    ids = [id for id, _box in places]
    assert len(ids) == len(set(ids)) and {"continue", "unfinished"} <= set(ids)
    assert "Badger," in texts(harness)  # The two newcomers are shown by their portraits.


def rules_after(*taps):
    harness = Harness()
    harness.tap("new-game", *taps, "start")
    return harness.host.top.match.sheet.rules


def test_a_preset_sets_every_house_rule_and_leaves_the_length():
    assert rules_after("short-True", "backyard") == BACKYARD._replace(short=True)
    assert rules_after("house-rules", "hook", "done", "classic") == CLASSIC
    assert rules_after("backyard", "house-rules", "paid-pass", "back") == CLASSIC._replace(hook=True)
