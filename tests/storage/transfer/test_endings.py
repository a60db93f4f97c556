"""One game that is played to its end on two boxes, and how that differs from a game that was corrected."""

from itertools import permutations

import pytest

from kiosk.game import CLASSIC, Player, Tally
from kiosk.storage import Merged
from kiosk.storage.journal import codec
from kiosk.storage.transfer import transfers
from tests.storage.fragile_disk import FragileDisk
from tests.storage.games import BOT, backed_up, league_of, name_player, saved, swept, totals_of

pytestmark = pytest.mark.usefixtures("thin_volumes")
ANN, BOB, CY = (swept(1, (name, "Sam", BOT)) for name in ("Ann", "Bob", "Cy"))
BEGUN = ANN._replace(game=Tally(ANN.sheet._replace(lines=ANN.sheet.lines[:3])))


def box(*games):
    return saved(FragileDisk().store(now=lambda: None), *games)


def winners(store):
    """Of the games that count. The list of games, the board and the next start must agree."""
    assert store.check()
    games = store.results.finished(0, store.results.count)
    assert len({game.id for game in games}) == len(games) == len(league_of(store).people.games)
    listed = sorted(game.players[0].name for game in games if not game.void)
    for each in (store, store._disk.restarted()):
        assert sorted(row.name for row in totals_of(each, CLASSIC) for _ in range(row.wins)) == listed
    return listed


def corrected(match, *deals):
    tally = match.game
    for deal in deals:
        line = tally.sheet.lines[deal - 1]
        tally = tally.corrected(deal, (0, 0, 0), line.taken)
    return match._replace(game=tally)


@pytest.mark.parametrize("place", ["table", "aside", "aside for long", "failed"])
@pytest.mark.parametrize(("ending", "expected"), [(ANN, ["Ann", "Bob"]), (BOB, ["Bob"])])
def test_a_game_that_is_unfinished_here_plays_on_and_the_same_ending_counts_once(merge, place, ending, expected):
    ours, theirs = box(BEGUN), box(BOB)
    if place == "failed":
        ours.games.give_up(BEGUN.id)
    elif place != "table":
        ours.games.put_aside()
    if place == "aside for long":
        saved(ours, *(BEGUN._replace(id=f"{number:016x}") for number in range(100, 115)))
    ours = saved(ours)._disk.restarted()
    assert merge(ours, theirs) == Merged(added=1)
    ours = ours._disk.restarted()
    ours.games.bring_back(BEGUN.id)
    assert ours.games.take_up(BEGUN.id) == BEGUN
    ours.games.save(ending)
    assert not ours.games.is_saved(ending.id)
    assert saved(ours).games.is_saved(ending.id)
    merge(theirs, ours)
    assert merge(ours, theirs) == Merged(known=len(expected))
    assert (winners(ours), winners(theirs), ours._disk.restarted().games.current) == (expected, expected, None)


@pytest.mark.parametrize(("ending", "expected"), [(ANN, ["Ann", "Bob"]), (BOB, ["Bob"])])
def test_a_game_may_end_while_the_merge_is_under_way(tmp_path, monkeypatch, ending, expected):
    monkeypatch.setattr(transfers, "VOLUME_LINES", 1)  # So the merge pauses after the name, and before the game.
    ours, theirs = box(BEGUN), box(BOB)
    theirs.names.hide("Rude")
    file = backed_up(theirs, tmp_path / "theirs")
    ours.backups.start_merge(file, lambda _games: ours.games.save(ending)).result()
    assert winners(ours) == expected


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_three_endings_reach_every_box_and_each_is_corrected_and_voided_by_itself(merge, order):
    stores = [box(ANN), box(BOB), box(CY)]
    first, second, third = (stores[index] for index in order)
    assert merge(second, first) == Merged(added=1, second_endings=1)
    first.games.save(first.results.amendable(ANN.id)._replace(players=(Player("Zoe"), Player("Sam"), BOT)))
    assert merge(third, second) == Merged(added=2, second_endings=2)
    third.results.void(third.results.finished(2, 1)[0])
    for store, other in ((first, third), (second, first), (third, second)):
        merge(store, other)
    expected = [("Ann", "Bob", "Cy")[order[1]], "Zoe"]
    assert [winners(store) for store in stores] == [expected] * 3
    assert {merge(store, other) for store, other in permutations(stores, 2)} == {Merged(known=3)}


def test_a_game_whose_every_name_and_line_is_corrected_is_still_the_same_game(merge):
    ours, between, theirs = box(), box(), box(ANN)
    merge(ours, theirs)
    theirs.games.save(corrected(swept(1, ("Bob", "Cy", BOT)), *range(1, CLASSIC.deals + 1)))
    merge(between, theirs)
    assert merge(ours, between) == Merged(known=1, corrected=1)
    assert winners(ours) == ["Bob"]


def test_a_voiding_here_and_a_correction_there_both_hold(merge):
    ours, theirs = box(), box(ANN)
    merge(ours, theirs)
    theirs.games.save(BOB)
    ours.results.void(ours.results.finished(0, 1)[0])
    assert (merge(theirs, ours), merge(ours, theirs)) == (Merged(known=1, voided=1), Merged(known=1, corrected=1))
    for store in (ours, theirs):
        assert [(game.void, game.players) for game in store.results.finished(0, 9)] == [(True, BOB.players)]


def test_a_cut_while_a_second_ending_comes_in_loses_neither(tmp_path):
    ours, file = box(ANN), backed_up(box(BOB), tmp_path / "theirs")
    cuts = ours._disk.cuts()
    ours.backups.start_merge(file).result()
    ours._disk.heal()
    assert cuts
    for cut in cuts:
        after = cut.store()
        after.backups.start_merge(file).result()
        assert winners(after) == ["Ann", "Bob"]


def test_two_copies_of_the_program_that_end_one_game_keep_both_endings(disk):
    first = saved(disk.store(), BEGUN)
    second = disk.store()
    second.games.save(swept(1, ("", "Sam", BOT)))
    name_player(second, BOB.id, 0, "Bob")
    assert not second.flush()
    saved(first, ANN).close()
    assert winners(saved(second)) == ["Ann", "Bob"]


# Lines as format 2 wrote them: no history, and one count of edits that took in voidings.


def of_format_2(*lines):
    store = box()
    for kind, match, more in lines:
        game = codec.encode(match) | ({"void": True} if more.pop("void", False) else {})
        store._memory.record(kind, {"game": game} | more)
    return saved(store)


@pytest.mark.parametrize(
    ("theirs", "expected"),
    [
        ([("game", ANN, {})], ["Bob"]),
        ([("game", ANN, {}), ("amend", BOB, {}), ("amend", CY, {})], ["Cy"]),
        ([("game", CY, {"from": "c", "edits": 2})], ["Cy"]),
        ([("game", ANN, {"from": "c"}), ("correct", BOB, {"edits": 1})], ["Bob"]),
        ([("game", ANN, {}), ("correct", ANN, {"edits": 1, "void": True})], []),
        ([("game", corrected(CY, 4, 5, 6), {})], ["Bob", "Cy"]),
    ],
)
def test_a_corrected_game_that_format_2_merged_is_told_from_another_ending(merge, theirs, expected):
    ours = of_format_2(("game", BOB, {"from": "a", "edits": 1}))
    theirs = of_format_2(*theirs)
    merge(ours, theirs)
    merge(theirs, ours)
    assert winners(ours) == winners(theirs) == expected
    assert merge(ours, theirs) == Merged(known=ours.results.count)


def test_a_voiding_that_format_2_lifted_stays_lifted(merge):
    ours = of_format_2(("game", ANN, {"from": "a", "edits": 1, "void": True}))
    theirs = of_format_2(
        ("game", ANN, {}), ("correct", ANN, {"edits": 1, "void": True}), ("correct", ANN, {"edits": 2})
    )
    assert (merge(theirs, ours), merge(ours, theirs)) == (Merged(known=1), Merged(known=1, counted_again=1))


def test_an_ending_that_a_merge_of_format_2_wrote_over_comes_back(merge):
    ours, theirs = of_format_2(("game", ANN, {}), ("correct", BOB, {"edits": 0})), box(BOB)
    assert winners(ours) == ["Bob"]
    assert merge(theirs, ours) == merge(ours, box(BOB)) == Merged(added=1, known=1, second_endings=1)
    assert merge(ours, theirs) == Merged(known=2)
    assert winners(ours) == winners(theirs) == ["Ann", "Bob"]
    third = box()
    merge(third, ours)
    assert winners(third) == ["Ann", "Bob"]
