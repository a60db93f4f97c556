"""A guest cannot destroy another party's game."""

import pytest

from kiosk.gallery.harness import played_game, sample_match
from kiosk.game import Level, Player, Tally
from kiosk.ui import routes
from tests.ui.owner.visiting import box, in_the_menu


def put_aside(harness, game):
    match = sample_match(game)
    harness.store.games.save(match)
    harness.store.games.put_aside()
    return match


@pytest.mark.parametrize("allowed", [False, True])
def test_guests_get_the_bin_only_if_they_may_erase(allowed):
    harness = box(guests_may_erase=allowed)
    match = put_aside(harness, played_game().rewound(40))
    harness.tap("unfinished")
    assert harness.has(f"resume-{match.id}")
    assert harness.has(f"discard-{match.id}") == allowed


def test_the_owner_discards_a_game():
    harness = in_the_menu()
    match = put_aside(harness, played_game().rewound(40))
    harness.tap("records", "waiting", f"discard-{match.id}", "yes")
    assert not harness.store.games.unfinished


@pytest.mark.parametrize(("allowed", "lines_left"), [(False, 2), (True, 0)])
def test_undo_does_not_rub_out_a_sheet_that_was_taken_up(allowed, lines_left):
    harness = box(guests_may_erase=allowed)
    sheet = played_game().sheet
    match = put_aside(harness, Tally(sheet._replace(lines=sheet.lines[:2])).with_bid(1))
    harness.host.open(routes.Resume(match))
    harness.wait(0)
    while harness.has("undo"):
        harness.tap("undo")
    assert len(harness.store.games.current.sheet.lines) == lines_left


def test_changing_seats_does_not_make_a_game_look_untouched():
    harness = box()
    game = played_game().rewound(1)
    bidder = next(seat for seat, bid in enumerate(game.deal.bids) if bid is not None)
    match = sample_match(game, (Player(),) * 3)
    harness.host.open(routes.Start(match))
    harness.host.runner.table.hand_over(bidder, Player(level=Level.STEADY))
    harness.host.runner.put_aside()
    assert [one.id for one in harness.store.games.unfinished] == [match.id]
