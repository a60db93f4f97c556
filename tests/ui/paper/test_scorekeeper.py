import pytest

from kiosk.gallery.scenes_owner import type_pin
from kiosk.gallery.scenes_paper import SHORT_BACKYARD, scorekeeper, sheet_after
from kiosk.game import BACKYARD, CLASSIC, clockwise_from
from kiosk.game.record import match_record
from kiosk.inputs import Action, Phase
from kiosk.storage import Store
from kiosk.ui import routes
from kiosk.ui.paper.result import ResultScreen
from tests.ui.owner.visiting import PIN, showing
from tests.ui.paper.looking import moving, play_out, studio_at, texts


def keeping(deals, bids=CLASSIC.no_bids, rules=CLASSIC, **arguments):
    harness = studio_at(**arguments)
    scorekeeper(harness, deals, bids, rules)
    return harness


def saved(harness):
    assert harness.store.games.current == harness.host.screens[0].match
    return harness.store.games.current.game


def test_a_whole_game_takes_five_taps_a_deal_and_gives_the_same_sheet():
    sheet, harness = sheet_after(10, SHORT_BACKYARD), keeping(0, rules=SHORT_BACKYARD, pace="instant")
    for number, line in enumerate(sheet.lines, 1):
        order = clockwise_from(sheet.first_bidder(number), 3)
        harness.tap(*(f"bid-{line.bids[seat]}" for seat in order))
        assert saved(harness).bids == line.bids
        harness.tap(*(f"took-{line.taken[seat]}" for seat in order[:2]))
    assert harness.store.results.count == 0
    harness.tap("count")
    assert isinstance(harness.host.top, ResultScreen)
    assert [game.sheet for game in harness.store.results.finished(0, 5)] == [sheet]
    assert harness.store.games.current is None


def test_pressing_only_ok_ends_a_game_even_with_the_hook():
    harness = keeping(0, rules=SHORT_BACKYARD, pace="instant")
    harness.press(*[Action.OK] * 51)
    assert isinstance(harness.host.top, ResultScreen)
    assert "refusal" not in harness.machine.cues


def test_it_says_who_deals_how_many_and_who_bids_first():
    harness = keeping(8)
    sheet, names, shown = saved(harness).sheet, ("Ольга", "Max", "Катя"), texts(harness)
    assert shown[shown.index("Dealer") + 1] == names[sheet.dealer(9)]
    assert shown[shown.index("First to bid") + 1] == names[sheet.first_bidder(9)]
    assert shown[shown.index("Blind: bid before you look") + 1] == "8 cards"


def test_too_many_tricks_are_refused_in_words_in_either_language():
    harness = keeping(4, (2, 1, 2))
    harness.tap("took-4", "took-3")
    assert "The tricks must add up to 5, but 4 + 3 = 7." in texts(harness)
    assert (len(saved(harness).sheet.lines), harness.machine.cues[-1]) == (4, "refusal")
    harness.tap("language")
    assert any(text.startswith("Взятки не сходятся") for text in texts(harness))
    harness.tap("took-1")
    assert sorted(saved(harness).sheet.lines[4].taken) == [0, 1, 4]


def test_a_hooked_bid_is_refused_in_words():
    harness = keeping(7, rules=BACKYARD)
    harness.tap("bid-3", "bid-3", "bid-2")
    assert any(text.startswith("Hook: the bids may not add up to 8") for text in texts(harness))
    assert None in saved(harness).bids


def test_a_double_tap_makes_one_bid():
    harness = keeping(4)
    harness.tap("bid-1")
    harness.wait(0.1)
    for phase in (Phase.DOWN, Phase.UP):
        harness.touch(phase, harness.centre_of("bid-1"))
    assert saved(harness).bids.count(1) == 1


def test_undo_retraces_every_tap():
    harness, before = keeping(3), []
    for id in ("bid-1", "bid-0", "bid-2", "took-1", "took-2", "bid-3"):
        harness.wait(5)
        before.append((saved(harness), texts(harness)))
        harness.tap(id)
    for state in reversed(before):
        harness.tap("undo")
        assert (saved(harness), texts(harness)) == state


def test_the_new_line_is_written_and_then_nothing_moves():
    harness = keeping(4, (2, 1, 2))
    harness.tap("took-2", "took-1")
    assert moving(harness)
    assert harness.machine.cues[-1] == "pencil"
    play_out(harness)
    assert harness.has("bid-6")


def move_a_trick(harness, line):
    """From someone who has one to the next seat. Returns the tricks as they should then be."""
    giver = next(seat for seat, taken in enumerate(line.taken) if taken)
    taker = (giver + 1) % 3
    harness.tap(f"took-{giver}-minus", "write")
    assert any(text.startswith("The tricks must add up") for text in texts(harness))
    assert harness.machine.cues[-1] == "refusal"
    harness.tap(f"took-{taker}-plus")
    return tuple(taken - (seat == giver) + (seat == taker) for seat, taken in enumerate(line.taken))


def test_an_earlier_line_is_corrected_without_disturbing_the_deal_in_play():
    harness, sheet = keeping(9, (2, 1, 2)), sheet_after(9)
    harness.tap("took-2", "correct", "later", "later")
    taken = move_a_trick(harness, sheet.lines[1])
    harness.tap("write")
    assert saved(harness).sheet == sheet.corrected(2, sheet.lines[1].bids, taken)
    harness.tap("took-1")
    assert sorted(saved(harness).sheet.lines[9].taken) == [1, 2, 4]


@pytest.mark.parametrize("leave", ["cancel", "back"])
def test_a_correction_can_be_abandoned(leave):
    harness = keeping(4)
    harness.tap("correct")
    move_a_trick(harness, sheet_after(4).lines[3])
    harness.tap(leave)
    assert saved(harness).sheet == sheet_after(4)


def test_touching_a_line_opens_it():
    harness = keeping(6)
    harness.wait(1)
    for phase in (Phase.DOWN, Phase.UP):
        harness.touch(phase, (300, 165))
    assert "Deal 5: 5 cards" in texts(harness)


def test_the_last_line_is_corrected_before_the_game_is_counted():
    harness = keeping(15, (1, 0, 0))
    harness.tap("took-1", "took-0", "correct", "bid-1-plus", "write")
    assert (harness.store.results.count, saved(harness).bids) == (0, (1, 1, 0))
    harness.tap("count")
    assert harness.store.results.finished(0, 1)[0].sheet.lines[-1].bids == (1, 1, 0)


@pytest.mark.parametrize(
    ("deals", "bids", "taps"),
    [
        (4, CLASSIC.no_bids, "bid-2 bid-0"),
        (4, (2, 1, 2), "took-2"),
        (4, (2, 1, 2), "took-0"),
        (4, (2, 1, 2), "took-2 took-1 undo"),
        (4, (2, 1, 2), "took-2 undo"),
        (15, (1, 0, 0), "took-0 took-1"),
        (15, (1, 0, 0), "took-0 took-1 undo"),
        (15, (1, 0, 0), "took-1 took-0 correct bid-1-plus write"),
    ],
)
def test_all_that_it_showed_is_resumed_from_the_card(tmp_path, deals, bids, taps):
    harness = keeping(deals, bids, store=Store(tmp_path, background=False), pace="instant")
    harness.tap(*taps.split())
    harness.store.close()
    later = studio_at(store=Store(tmp_path, background=False))
    later.host.open(routes.Resume(later.store.games.current))
    later.wait(0)
    later.store.close()
    assert (texts(later), later.store.results.count) == (texts(harness), 0)


def test_the_sum_of_the_bids_follows_each_entry():
    harness = keeping(4)
    for bid, label, shown in (
        (2, "Tricks bid so far", "2 of 5"),
        (0, "Tricks bid so far", "2 of 5"),
        (4, "All the bids", "6 of 5"),
    ):
        harness.tap(f"bid-{bid}")
        assert texts(harness)[texts(harness).index(label) + 1] == shown


def test_a_company_ends_early_with_a_winner_and_the_next_game_is_whole(tmp_path):
    harness = keeping(6, (2, 1, 2), store=Store(tmp_path, background=False))
    sheet = sheet_after(6)
    winner = ("Ольга", "Max", "Катя")[sheet.totals.index(max(sheet.totals))]
    harness.tap("end")
    assert f"Deals played: 6 of 16.\nThe winner: {winner}.\nThe deal in play will not count." in texts(harness)
    harness.press(Action.OK)  # "No" is the default.
    assert saved(harness).bids == (2, 1, 2)
    harness.tap("end", "yes")
    assert f"{winner} wins!" in texts(harness)
    harness.store.close()
    later = Store(tmp_path, background=False)
    (game,) = later.results.finished(0, 5)
    assert (game.match.over, game.match.sheet.lines, game.ended_early) == (True, sheet.lines, True)
    assert match_record(game.match)["ended_early"]
    later.close()
    assert harness.host.runner.rematch(game.match).rules == CLASSIC


def test_a_game_with_no_line_cannot_be_ended():
    assert not keeping(0).has("end")


def taken_up(**owner):
    harness = keeping(4, pace="instant")
    harness.host.configure({"owner.pin": PIN} | {f"owner.{key}": value for key, value in owner.items()})
    harness.host.runner.put_aside()
    harness.host.open(routes.Home())
    harness.tap("unfinished", f"resume-{'0' * 16}")
    return harness


@pytest.mark.parametrize("way", ["correct", "lines", "end yes correct"])
def test_the_lines_that_a_game_was_taken_up_with_need_the_pin(way):
    harness = taken_up()
    harness.tap(*way.split())
    assert showing(harness) == "PinEntry"
    type_pin(harness, PIN)
    harness.tap("earlier")
    assert showing(harness) == "Correction"


@pytest.mark.parametrize("way", ["correct", "end yes correct"])
@pytest.mark.parametrize("turn", ["earlier", "later"])
def test_the_lines_written_since_need_no_pin_and_lead_to_no_others(way, turn):
    harness = taken_up()
    harness.tap("bid-1", "bid-1", "bid-1", "took-1", "took-1", *way.split())
    assert "Deal 5: 5 cards" in texts(harness)
    harness.tap(turn)
    assert showing(harness) == "PinEntry"
    type_pin(harness, PIN)
    assert ("Deal 4: 4 cards" if turn == "earlier" else "Deal 1: 1 card") in texts(harness)


def test_guests_who_may_erase_correct_any_line():
    harness = taken_up(guests_may_erase=True)
    harness.tap("correct", "earlier")
    assert showing(harness) == "Correction"
