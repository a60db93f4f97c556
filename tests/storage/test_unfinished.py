"""No begun game becomes unreachable, however many are put aside and whatever crashes."""

import errno
import random
import shutil
import threading

import pytest

from kiosk.game import Player
from kiosk.league.counting import Name
from kiosk.storage import Store
from kiosk.storage.archive import inspect
from kiosk.storage.journal import codec
from kiosk.storage.journal.state import MAX_ASIDE
from kiosk.storage.writer import VANISHED_RETRIES
from tests.storage.fragile_disk import FragileDisk
from tests.storage.games import BOT, finished, league_of, unfinished

pytestmark = pytest.mark.usefixtures("thin_volumes")
MANY = list(range(MAX_ASIDE + 8, 0, -1))


def numbers(matches):
    return [int(match.id, 16) for match in matches]


def put_aside(store, some=MANY):
    for number in reversed(some):
        store.games.save(unfinished(number))
    store.games.put_aside()
    return store


def restarted(store, disk):
    assert store.flush()
    again = disk.after_cut(random.Random(0), harsh=True).store()
    assert again.check()
    return again


def test_games_that_nobody_began_push_no_begun_game_out_of_reach(disk):
    store = disk.store()
    store.games.save(unfinished(1, moves=100))
    for number in range(2, 16):
        store.games.save(unfinished(number, moves=0))
    for each in (store, restarted(store, disk)):
        assert list(each.games.unfinished) == [unfinished(1, moves=100)]
        assert each.games.is_saved(unfinished(1).id)


def test_the_oldest_can_be_taken_up_finished_or_discarded(disk):
    store = restarted(put_aside(disk.store()), disk)
    assert numbers(store.games.unfinished) == MANY
    assert store.games.take_up(unfinished(1).id) == unfinished(1)
    assert numbers(store.games.unfinished) == MANY[:-1]
    store.games.save(finished(1))
    store.games.discard(unfinished(2).id)
    store.games.take_up(unfinished(3).id)
    store.games.save(unfinished(3, moves=21))
    store.games.put_aside()
    for each in (store, restarted(store, store._disk)):
        assert numbers(each.games.unfinished) == [3, *MANY[:-3]]
        assert each.games.unfinished[0] == unfinished(3, moves=21)


def test_what_happens_before_the_older_volumes_are_read_is_not_undone_by_them(disk):
    put_aside(disk.store()).close()
    store = disk.store()
    assert MAX_ASIDE <= len(store.games.unfinished) < len(MANY)
    store.games.discard(unfinished(MANY[0]).id)
    store.games.save(finished(MANY[1]))
    store.games.give_up(unfinished(MANY[2]).id)
    assert store.check()
    assert (numbers(store.games.unfinished), numbers(store.games.failed)) == (MANY[3:], [MANY[2]])


def test_the_loop_is_woken_when_the_older_games_appear(tmp_path):
    put_aside(Store(tmp_path, background=False)).close()
    opened, all_there = threading.Event(), threading.Event()
    store = Store(tmp_path, lambda: opened.wait(10) and len(store.games.unfinished) == len(MANY) and all_there.set())
    opened.set()
    assert all_there.wait(10)
    store.close()


def test_they_appear_on_a_card_that_cannot_be_written_to(disk):
    put_aside(disk.store()).close()
    disk.fail(errno.EROFS)
    store = disk.store()
    assert not store.check()
    assert numbers(store.games.unfinished) == MANY


def test_only_the_games_on_the_page_are_decoded(monkeypatch):
    store, decode, decoded = put_aside(Store(None), range(1300, 1000, -1)), codec.decode, []
    monkeypatch.setattr(codec, "decode", lambda data: decoded.append(data) or decode(data))
    assert (len(store.games.unfinished), numbers(store.games.unfinished[100:104])) == (300, [1200, 1199, 1198, 1197])
    assert len(decoded) == 4


def test_a_name_in_an_old_unfinished_game_can_be_hidden():
    store = Store(None)
    store.games.save(unfinished(99, players=(Player("Rude"), BOT, BOT)))
    assert Name("Rude", False) in league_of(put_aside(store)).names()


def test_a_failed_game_waits_until_it_is_brought_back_or_discarded(disk):
    store = disk.store()
    for number, moves in ((101, 20), (102, 20), (103, 20), (104, 0)):
        store.games.save(unfinished(number, moves))
        store.games.give_up(unfinished(number).id)
    store = restarted(put_aside(store), disk)
    assert (numbers(store.games.failed), numbers(store.games.unfinished)) == ([103, 102, 101], MANY)
    with pytest.raises(KeyError):
        store.games.take_up(unfinished(101).id)
    store.games.bring_back(unfinished(101).id)
    store.games.bring_back(unfinished(1).id)
    store.games.discard(unfinished(102).id)
    for each in (store, restarted(store, store._disk)):
        assert (list(each.games.failed), numbers(each.games.unfinished)) == ([unfinished(103)], [101, *MANY])


def test_a_game_brought_back_after_two_crashes_has_two_more_tries(disk):
    match, store = unfinished(1), disk.store()
    store.games.save(match)
    for _round in range(2):
        for _crash in range(2):
            assert store.games.current == match
            store.games.resuming(match.id)
            store.close()
            store = disk.store()
        assert (store.games.current, list(store.games.failed)) == (None, [match])
        store.games.bring_back(match.id)
        store.games.take_up(match.id)


def test_a_cut_at_any_point_leaves_every_game_somewhere(disk):
    store, chance, cuts = put_aside(disk.store()), random.Random(0), []
    store.flush()
    disk.before = lambda *_: cuts.extend(disk.after_cut(chance, harsh) for harsh in (False, True))
    for step in (store.games.take_up, store.games.give_up, store.games.bring_back):
        for number in (1, 2):
            step(unfinished(number).id)
            assert store.flush()
    assert len(cuts) > 40
    for cut in cuts:
        after = cut.store()
        assert after.check()
        assert sorted(
            numbers(filter(None, (after.games.current, *after.games.unfinished, *after.games.failed)))
        ) == sorted(MANY)


def test_a_backup_carries_them_and_a_restore_brings_no_others(disk, tmp_path):
    source = put_aside(disk.store())
    source.flush()
    source.games.give_up(unfinished(1).id)
    source.backups.start_backup(tmp_path / "backup").result()
    other = put_aside(FragileDisk().store(), range(130, 100, -1))
    other.backups.start_restore(tmp_path / "backup").result()
    assert other.check()
    assert (numbers(other.games.unfinished), numbers(other.games.failed)) == (MANY[:-1], [1])


def test_a_folder_that_is_started_anew_gets_them_all(tmp_path):
    store = put_aside(Store(tmp_path / "data", background=False))
    store.games.give_up(unfinished(1).id)
    store.flush()
    shutil.rmtree(tmp_path / "data")
    store.games.discard(unfinished(2).id)
    assert any(store.flush() for _ in range(VANISHED_RETRIES + 2))
    store.close()
    again = Store(tmp_path / "data", background=False)
    again.check()
    again.close()
    assert (numbers(again.games.unfinished), numbers(again.games.failed)) == (MANY[:-2], [1])
    assert inspect(tmp_path / "data").unfinished == len(MANY) - 2
