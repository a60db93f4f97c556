import errno
import random
from itertools import permutations
from pathlib import Path

import pytest

from kiosk.game import CLASSIC, Player
from kiosk.league.standings import Standings
from kiosk.league.summaries import read_record
from kiosk.storage import Merged, Missing
from kiosk.storage.archive import Archive
from kiosk.storage.reports import describe_merge
from tests.storage.fragile_disk import FOLDER, FragileDisk
from tests.storage.games import BOT, SHORT, backed_up, ids, name_player, saved, swept, totals_of, unfinished

pytestmark = pytest.mark.usefixtures("thin_volumes")
RELEASED = Path(__file__).parents[2] / "data/format-1/box.backup"


def box(*games):
    return saved(FragileDisk().store(), *games)


def boards(store):
    """Every season's, and the games. The running box, its next start and the commands must agree."""
    assert store.check()
    archive = Archive(FOLDER, pytest.fail, store._disk)
    record = read_record(archive.volumes, archive.state)
    closed = (*range(1, store.results.season), None)
    seasons = [Standings(record, archive.state.names, season).leaderboard(CLASSIC) for season in closed]
    for each in (store, store._disk.restarted()):
        assert totals_of(each, CLASSIC) == seasons[-1]
    games = sorted((game.id, game.players, game.totals) for game in archive.games())
    assert games == sorted((game.id, game.players, game.totals) for game in store.results.finished(0, 999))
    return seasons, games


def names(store):
    return {row.name: row.games for row in totals_of(store, CLASSIC)}


def test_twice_and_in_both_directions_counts_each_game_once(merge):
    ours, theirs = box(1, 2, unfinished(9)), box(3, 4, 5, unfinished(8))
    theirs.preferences.remember("language", "ru")
    assert (merge(ours, theirs), merge(ours, theirs)) == (Merged(3, 0, 0, 0), Merged(0, 3, 0, 0))
    assert merge(theirs, ours) == Merged(2, 3, 0, 0)
    assert (ids(ours), ids(theirs)) == ([1, 2, 3, 4, 5], [3, 4, 5, 1, 2])
    assert totals_of(ours, SHORT) == totals_of(theirs, SHORT) == totals_of(box(1, 2, 3, 4, 5), SHORT)
    assert (ours.games.current, tuple(ours.games.unfinished), ours.preferences) == (unfinished(9), (), {})
    assert ours.box != theirs.box


def test_the_present_seasons_join_and_an_ended_one_ends_everywhere(merge):
    old, new = box(swept(1, ("First", BOT, BOT))), box(swept(2, ("Shared", BOT, BOT)))
    old.results.new_season()
    merge(old, new)
    assert names(old) == {"Shared": 1}
    old.results.new_season()
    saved(old, swept(3, ("Old", BOT, BOT)))
    merge(saved(new, swept(4, ("New", BOT, BOT))), old)
    merge(old, new)
    seasons, _ = boards(new)
    assert [[row.name for row in board] for board in seasons] == [["First"], ["Shared"], ["New", "Old"]]
    assert boards(old) == boards(new)


def test_a_name_given_after_the_merge_follows_with_the_next(merge):
    ours, theirs = box(), box(swept(1, ("", "Пётр", BOT)))
    merge(ours, theirs)
    assert name_player(theirs, swept(1, "abc").id, 0, "Оля")
    assert (merge(theirs, ours).corrected, merge(ours, theirs).corrected) == (0, 1)
    assert (names(ours), boards(ours)) == ({"Оля": 1, "Пётр": 1}, boards(theirs))


def test_the_owners_word_on_names_goes_along_and_an_old_backup_does_not_undo_it(merge, tmp_path):
    ours, theirs = box(swept(1, ("оля", "Olya", "Rude"))), box(swept(2, ("Оля", "Olga", "rude")))
    theirs.names.rename("Olga", "Olya")
    theirs.names.hide("Rude")
    ours.names.rename("Olya", "Ольга")
    ours.backups.start_merge(backed_up(theirs, tmp_path / "old")).result()
    assert names(ours) == {"Оля": 2, "Ольга": 2}
    ours.names.hide("Rude", False)
    ours.backups.start_merge(tmp_path / "old").result()
    merge(theirs, ours)
    assert names(ours) == names(theirs) == {"Оля": 2, "Ольга": 2, "Rude": 2}


def test_a_merge_says_all_that_it_changed_and_has_nothing_to_say_the_second_time(merge):
    ours, theirs = (
        box(),
        box(*(swept(number, ("Ann", "Bob", "Rude")) for number in (1, 2, 3)), swept(4, ("", "Sam", BOT))),
    )
    theirs.results.void(theirs.results.finished(3, 1)[0])
    theirs.names.hide("Sam")
    assert merge(ours, theirs) == Merged(added=4, hidden=1)
    name_player(theirs, swept(4, "abc").id, 0, "Late")
    theirs.results.void(theirs.results.finished(3, 1)[0], False)
    for game in theirs.results.finished(1, 2):
        theirs.results.void(game)
    theirs.names.hide("Sam", False)
    theirs.names.hide("Rude")
    theirs.names.rename("Bob", "Robert")
    theirs.names.choose_avatar("Ann", "owl")
    theirs.results.new_season()
    assert describe_merge(merge(ours, theirs)) == (
        "Games corrected: 1",
        "Games voided: 2",
        "Voided games that count again: 1",
        "Games moved to an ended season: 4",
        "The season's number is now 2",
        "Names hidden: 1",
        "Names shown again: 1",
        "Names changed: 1",
        "Avatars changed: 1",
    )
    assert merge(ours, theirs) == merge(theirs, ours) == Merged(known=4)


def test_a_backup_of_format_1_gives_the_boards_that_restoring_it_gives():
    merged, restored = box(), box()
    assert merged.backups.start_merge(RELEASED).result() == Merged(added=8, season=2, hidden=1, renamed=1)
    restored.backups.start_restore(RELEASED).result()
    assert restored.backups.start_merge(RELEASED).result() == Merged(0, 8, 0, 0)
    assert (boards(merged), totals_of(merged, SHORT)) == (
        boards(restored),
        totals_of(restored, SHORT),
    )


@pytest.mark.parametrize("seed", range(12))
def test_three_boxes_agree_whatever_was_done_on_each(merge, seed):
    chance, stores = random.Random(seed), [box(), box(), box()]
    guests = ["Оля", "оля", "Ann", "ANN", "Bob", "Пётр", "Петр"]
    for number in range(1, 41):
        store, (one, two) = chance.choice(stores), chance.sample(guests, 2)
        match chance.randrange(10):
            case 0:
                store.results.new_season()
            case 1:
                store.names.rename(one, two)
            case 2:
                store.names.hide(one, chance.random() < 0.5)
            case 3:
                merge(store, chance.choice(stores))
            case 4:
                for game in store.results.finished(0, 1):
                    name_player(store, game.id, 0, one)
            case 5:
                store.results.reopen_season()
            case _:
                saved(store, swept(number, (Player(), two, BOT), winner=number % 3))
    first, second, third = chance.choice(list(permutations(stores)))
    for store, other in ((second, first), (third, second), (first, third), (second, first)):
        merge(store, other)
    assert boards(first) == boards(second) == boards(third)
    assert len(set(ids(first))) == first.results.count


@pytest.mark.parametrize("volume", [0, 1, 2])
def test_the_boxes_own_backup_brings_missing_games_back(disk, tmp_path, volume):
    store = saved(disk.store(), *range(1, 11))
    file, board = backed_up(store, tmp_path / "own"), totals_of(store, SHORT)
    store.close()
    disk.put_volume(volume, None)
    store = disk.restarted()
    store.backups.start_merge(file).result()
    for each in (store, store._disk.restarted()):
        assert (sorted(ids(each)), each.results.missing, totals_of(each, SHORT)) == (
            list(range(1, 11)),
            Missing(),
            board,
        )


def test_a_volume_that_is_put_back_after_its_games_were_merged_is_ranked_once(disk, tmp_path):
    store = saved(disk.store(), *range(1, 11))
    file, volume = backed_up(store, tmp_path / "own"), disk.read(FOLDER / "set-1/mirror/000002-000000004.log")
    disk.put_volume(1, b"")
    store.backups.start_merge(file).result()
    disk.put_volume(1, volume)
    assert totals_of(disk.restarted(), SHORT)[0].games == 10


def test_another_boxes_games_do_not_pass_for_the_missing_ones(merge, disk):
    saved(disk.store(), *range(1, 11)).close()
    disk.put_volume(1, None)
    store = disk.restarted()
    merge(store, box(1, 2, 3, 4, 25, 26, 27, 5))
    assert store.results.missing.games == 3


@pytest.fixture
def busy(merge, tmp_path):
    """A box, and a backup that brings it every kind of line."""
    ours, theirs = box(swept(1, ("оля", BOT, BOT))), box(swept(2, ("", "Оля", BOT)))
    merge(ours, theirs)
    name_player(theirs, swept(2, "abc").id, 0, "Late")
    theirs.results.new_season()
    theirs.names.hide("Rude")
    saved(theirs, *(swept(number, ("Ann", "Rude", BOT)) for number in range(3, 9)))
    return ours, backed_up(theirs, tmp_path / "theirs")


def test_a_cut_in_a_merge_loses_nothing_and_doing_it_again_finishes_it(busy):
    store, file = busy
    cuts = store._disk.cuts()
    store.backups.start_merge(file).result()
    store._disk.heal()
    assert len(cuts) > 60
    whole = boards(store)
    for cut in cuts:
        after = cut.store()
        assert after.check()
        assert (ids(after)[:2], after.results.missing) == ([1, 2], Missing())
        after.backups.start_merge(file).result()
        assert boards(after) == whole


def test_a_failure_in_a_merge_is_told_and_doubles_nothing(busy):
    store, file = busy
    for failing in range(25):
        again, steps = store._disk.restarted(), iter(range(999))
        again._disk.fail(errno.ENOSPC, lambda *_, steps=steps, failing=failing: next(steps) == failing)
        assert "full" in str(again.backups.start_merge(file).exception())
        again.backups.start_merge(file).result()
        assert ids(again) == list(range(1, 9))


def test_a_damaged_file_adds_nothing(busy):
    store, file = busy
    file.write_bytes(file.read_bytes()[:-3])
    assert "damaged" in str(store.backups.start_merge(file).exception())
    assert store.results.count == 2


def test_the_end_of_a_season_is_undone_until_a_game_ends():
    store = box(swept(1, ("Ann", BOT, BOT)))
    before = boards(store)
    store.results.new_season()
    store = saved(store)._disk.restarted()
    assert store.results.may_reopen_season
    store.results.reopen_season()
    assert (boards(saved(store)), store.results.season, store.results.may_reopen_season) == (before, 1, False)
    store.results.new_season()
    saved(store, swept(2, ("Bob", BOT, BOT))).results.reopen_season()
    assert (store.results.season, names(store), store.results.may_reopen_season) == (2, {"Bob": 1}, False)


def test_a_backup_from_before_the_undoing_does_not_end_the_season_again(merge, tmp_path):
    ours, twin = box(swept(1, ("Ann", BOT, BOT))), box()
    ours.results.new_season()
    file = backed_up(saved(ours), tmp_path / "ended")
    twin.backups.start_restore(file).result()
    ours.results.reopen_season()
    assert ours.backups.start_merge(file).result() == Merged(known=1)
    assert merge(twin, saved(ours)) == Merged(known=1, season=1)
    assert (names(ours), names(twin), boards(ours)) == ({"Ann": 1}, {"Ann": 1}, boards(twin))


def test_an_end_that_another_box_has_played_on_from_stands(merge, tmp_path):
    ours, twin = box(swept(1, ("Ann", BOT, BOT))), box()
    ours.results.new_season()
    twin.backups.start_restore(backed_up(saved(ours), tmp_path / "ended")).result()
    ours.results.reopen_season()
    merge(saved(twin, swept(2, ("Bob", BOT, BOT))), saved(ours))
    merge(ours, twin)
    assert (names(ours), boards(ours), ours.results.may_reopen_season) == ({"Bob": 1}, boards(twin), False)
