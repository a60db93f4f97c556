import errno
import os
import random

import pytest

from kiosk.storage import StorageNotice, Store
from kiosk.storage.archive import Archive, inspect
from kiosk.storage.disk.files import BLOCK, Disk
from kiosk.storage.disk.lines import line_of
from kiosk.storage.journal.volumes import content, read_volume
from tests.storage.fragile_disk import FOLDER, File, FragileDisk
from tests.storage.games import SHORT, finished, ids, totals_of, unfinished

HOME = FOLDER / "set-1"
GAMES = list(range(1, 11))


@pytest.fixture
def used(thin_volumes, disk):
    """Ten games in three volumes, one put aside and one in play."""
    store = disk.store()
    for number in GAMES:
        store.games.save(finished(number))
    store.games.save(unfinished(50))
    for moves in range(21):
        store.games.save(unfinished(60, moves))
        store.flush()
    store.close()
    return disk


def with_files(disk, changed):
    twin = disk.after_cut(random.Random(0))
    for path, data in changed.items():
        twin.node(path.parent).change({path.name: None if data is None else File(data)})
    return twin


def spoiled(data, start, block):
    return (data[:start] + block + data[start + BLOCK :])[: len(data)]


def read_only(disk):
    warnings = []
    return [int(game.id, 16) for game in Archive(FOLDER, warnings.append, disk).games()], warnings


@pytest.mark.parametrize("block", [bytes(BLOCK), b"\xff" * BLOCK, random.Random(0).randbytes(BLOCK)], ids="0Fn")
def test_any_one_block_is_reported_repaired_and_kept(used, block):
    sound = used.files()
    board = totals_of(used.after_cut(random.Random(0)).store(), SHORT)
    for path, data in sound.items():
        for start in range(0, len(data), BLOCK):
            bad = spoiled(data, start, block)
            disk = with_files(used, {path: bad})
            games, warnings = read_only(disk)
            assert games == GAMES
            assert len(warnings) == 1
            assert inspect(FOLDER, disk).damaged == (path.name,)

            store = disk.store()
            assert store.check()
            assert store.health.notices == (StorageNotice.DAMAGE_REPAIRED,)
            assert store.games.current in (unfinished(60, 20), unfinished(60, 19))
            assert (tuple(store.games.unfinished), totals_of(store, SHORT)) == (
                (unfinished(50),),
                board,
            )
            assert read_only(disk) == (GAMES, [])
            assert path.suffix == ".ring" or disk.read(path) == data
            assert list(disk.files(HOME / "damaged").values()) == [bad]


def test_a_journal_cut_off_at_any_byte_opens_with_every_game(disk):
    store = disk.store()
    store.games.save(finished(1))
    store.close()
    path = HOME / "journal/000001-000000000.log"
    data = disk.read(path)
    for size in range(len(data)):
        cut = with_files(disk, {path: data[:size]})
        store = cut.store()
        assert store.results.count == 1
        assert store.flush()
        assert cut.read(path) == data


def test_a_missing_copy_is_put_back(used):
    for path, data in used.files().items():
        if path.suffix == ".log":
            disk = with_files(used, {path: None})
            store = disk.store()
            assert store.check()
            assert (disk.read(path), store.health.notices) == (data, (StorageNotice.DAMAGE_REPAIRED,))


def test_copies_damaged_in_different_lines_make_one_whole(used):
    paths = [HOME / copy / "000002-000000004.log" for copy in ("journal", "mirror")]
    data = used.read(paths[0])
    disk = with_files(used, {paths[0]: data[:50] + b"?" + data[51:], paths[1]: data[:-50] + b"?" + data[-49:]})
    store = disk.store()
    store.check()
    assert [disk.read(path) for path in paths] == [data, data]
    assert store.health.notices == (StorageNotice.DAMAGE_REPAIRED,)


def test_a_block_that_strays_in_from_another_volume_adds_no_games(used):
    first, _, newest = sorted(used.files(HOME / "journal"))
    assert read_only(with_files(used, {newest: used.read(first)}))[0] == GAMES


def test_the_newest_head_lost_twice_is_worked_out_from_the_volume_before(used):
    board = totals_of(used.after_cut(random.Random(0)).store(), SHORT)
    paths = [HOME / copy / "000003-000000008.log" for copy in ("journal", "mirror")]
    disk = with_files(used, {path: b"?" + used.read(path)[1:] for path in paths})
    store = disk.store()
    assert (totals_of(store, SHORT), ids(store)) == (board, GAMES)
    store.games.save(finished(11))
    store.close()
    assert read_only(disk) == ([*GAMES, 11], [])


def test_a_volume_lost_twice_is_said_to_be_and_the_others_are_read(used):
    noise = {HOME / copy / "000002-000000004.log": copy.encode() * 999 for copy in ("journal", "mirror")}
    disk = with_files(used, noise)
    games, warnings = read_only(disk)
    assert games == [1, 2, 3, 4, 9, 10]
    assert "may be missing" in warnings[0]
    store = disk.store()
    assert store.check()
    assert (store.health.notices, totals_of(store, SHORT)[0].games) == (
        (StorageNotice.GAMES_LOST,),
        6,
    )
    assert sorted(disk.files(HOME / "damaged").values()) == sorted(noise.values())


def test_an_old_volume_that_cannot_be_repaired_does_not_stop_the_saving(used):
    disk = with_files(used, {HOME / "mirror/000001-000000000.log": b"?"})
    disk.fail(errno.ENOSPC, lambda operation, path: path.suffix == ".new")
    store = disk.store()
    assert store.check()
    assert store.health.notices == (StorageNotice.DAMAGE_FOUND,)
    store.games.save(finished(60))
    assert store.flush()


def test_lines_that_this_version_does_not_know_are_passed_over_and_kept(used):
    name = "000003-000000008.log"
    lines = read_volume(used, HOME, name).lines
    strange = (line_of("trophy", {}, lines[-1].number + 1), line_of("game", {"game": 7}, lines[-1].number + 2))
    data = content(name, lines + strange)
    disk = with_files(used, {HOME / copy / name: data for copy in ("journal", "mirror")})
    store = disk.store()
    assert store.check()
    assert (store.results.count, store.health.notices, disk.read(HOME / "journal" / name)) == (10, (), data)


def test_a_sector_that_the_card_cannot_read_costs_only_its_block(tmp_path, monkeypatch):
    store = Store(tmp_path, background=False)
    for moves in range(3):
        store.games.save(unfinished(1, moves))
        store.flush()
    store.close()
    pread = os.pread

    def bad_sector(descriptor, size, offset):
        if offset <= 3 * BLOCK < offset + size:
            raise OSError(errno.EIO, "Input/output error")
        return pread(descriptor, size, offset)

    monkeypatch.setattr(os, "pread", bad_sector)
    assert Archive(tmp_path, lambda _: None, Disk()).current == unfinished(1, 1)


def test_a_card_that_cannot_be_read_at_all_is_left_alone(used):
    class Unreadable(FragileDisk):
        def read(self, path):
            raise OSError(errno.EIO, "Input/output error")

    before = used.files()
    store = Unreadable(used.root).store()
    store.games.save(finished(11))
    assert not store.flush()
    assert used.files() == before
