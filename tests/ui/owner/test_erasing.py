"""A guest cannot destroy another party's game."""

import pytest

from kiosk.game import Level, Player, Tally
from kiosk.ui import routes
from kiosk.ui.gallery.studio import played_game, sample_match
from tests.ui.owner.visiting import box, in_the_menu


def put_aside(studio, game):
    match = sample_match(game)
    studio.store.save(match)
    studio.store.put_aside()
    return match


@pytest.mark.parametrize("allowed", [False, True])
def test_guests_get_the_bin_only_if_they_may_erase(allowed):
    studio = box(guests_may_erase=allowed)
    match = put_aside(studio, played_game().rewound(40))
    studio.tap("unfinished")
    assert studio.has(f"resume-{match.id}")
    assert studio.has(f"discard-{match.id}") == allowed


def test_the_owner_discards_a_game():
    studio = in_the_menu()
    match = put_aside(studio, played_game().rewound(40))
    studio.tap("records", "waiting", f"discard-{match.id}", "yes")
    assert not studio.store.unfinished


@pytest.mark.parametrize(("allowed", "lines_left"), [(False, 2), (True, 0)])
def test_undo_does_not_rub_out_a_sheet_that_was_taken_up(allowed, lines_left):
    studio = box(guests_may_erase=allowed)
    sheet = played_game().sheet
    match = put_aside(studio, Tally(sheet._replace(lines=sheet.lines[:2])).with_bid(1))
    studio.stage.open(routes.Resume(match))
    studio.wait(0)
    while studio.has("undo"):
        studio.tap("undo")
    assert len(studio.store.current.sheet.lines) == lines_left


def test_changing_seats_does_not_make_a_game_look_untouched():
    studio = box()
    game = played_game().rewound(1)
    bidder = next(seat for seat, bid in enumerate(game.deal.bids) if bid is not None)
    match = sample_match(game, (Player(),) * 3)
    studio.stage.open(routes.Start(match))
    studio.stage.runner.table.hand_over(bidder, Player(level=Level.STEADY))
    studio.stage.runner.put_aside()
    assert [one.id for one in studio.store.unfinished] == [match.id]
