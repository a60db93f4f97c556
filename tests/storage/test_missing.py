"""Whatever reports success has checked it, and whatever is missing is counted."""

import errno
import fcntl
import gzip
import shutil
from pathlib import Path

import pytest

from kiosk.storage import BackupError, Missing, StorageNotice, Store, describe_backup, memory
from kiosk.storage.archive import Archive, inspect
from kiosk.storage.disk.files import Disk
from kiosk.storage.transfer import backup_file
from kiosk.storage.writer import VANISHED_RETRIES
from tests.storage.fragile_disk import FOLDER, FragileDisk
from tests.storage.games import SHORT, backed_up, finished, ids, saved, totals_of, unfinished

pytestmark = pytest.mark.usefixtures("thin_volumes")
HOME = FOLDER / "set-1"
GAMES = list(range(1, 12))  # In volumes of four, four and three.


@pytest.fixture
def used(disk):
    saved(disk.store(), *GAMES).close()
    return disk


def unreadable(disk, part):
    read = disk.read

    def failing(path):
        if part in path.name:
            raise OSError(errno.EIO, "Input/output error")
        return read(path)

    disk.read = failing


@pytest.mark.parametrize("harm", [None, b"", b"noise\n", "unreadable"])
@pytest.mark.parametrize(("volume", "lost"), [(0, GAMES[:4]), (1, GAMES[4:8]), (2, GAMES[8:])])
def test_a_volume_lost_twice_is_counted_by_everyone(used, tmp_path, volume, lost, harm):
    if harm == "unreadable":
        unreadable(used, f"00000{volume + 1}-")
    else:
        used.put_volume(volume, harm)
    left, missing = [number for number in GAMES if number not in lost], Missing(len(lost), acknowledged=False)
    archive, found = Archive(FOLDER, lambda _: None, used), inspect(FOLDER, used)
    assert ([int(game.id, 16) for game in archive.games()], archive.missing) == (left, missing)
    assert (found.games, found.missing) == (len(left), missing)
    assert archive.write_backup(tmp_path / "a", belongings=None)[1:3] == (len(left), missing)

    store = used.store()
    store.check()
    assert (store.results.held, store.results.missing, StorageNotice.GAMES_LOST in store.health.notices) == (
        len(left),
        missing,
        True,
    )
    assert store.backups.start_backup(tmp_path / "b").result()[1:3] == (len(left), missing)
    other = FragileDisk().store()
    other.backups.start_restore(tmp_path / "b").result()
    assert other.check()
    assert (ids(other), other.results.missing) == (left, missing)


def test_a_loss_is_told_at_every_start_until_it_is_acknowledged_and_the_next_again(used, tmp_path):
    used.put_volume(2, None)
    store = saved(used.restarted(), 12)._disk.restarted()
    assert (store.health.notices, store.results.missing, store.results.finished(0, 1)[0].number) == (
        (StorageNotice.GAMES_LOST,),
        Missing(3, acknowledged=False),
        12,
    )
    store.results.acknowledge_missing()
    store = saved(store)._disk.restarted()
    assert (store.health.notices, store.backups.start_backup(tmp_path / "b").result().missing) == ((), Missing(3))
    store._disk.put_volume(0, b"")
    assert store._disk.restarted().results.missing == Missing(7, acknowledged=False)


def test_both_copies_going_back_in_time_are_noticed(disk):
    store = saved(disk.store(), 1)
    stale = disk.read(HOME / "journal/000001-000000000.log")
    saved(store, unfinished(2), 2, 3).close()
    disk.put_volume(0, stale)
    store = disk.restarted()
    assert (store.results.missing.games, store.games.current) == (2, None)


def test_format_1_does_not_say_how_many_are_lost_but_the_loss_is_told(tmp_path):
    folder = shutil.copytree(Path(__file__).parent.parent / "data/format-1/data", tmp_path / "data")
    for path in folder.glob("set-1/*/000002-*"):
        path.unlink()
    assert inspect(folder).missing == Missing(0, acknowledged=False, uncounted=True)
    assert Store(folder, background=False).close()
    store = Store(folder, background=False)
    assert (store.results.missing.unacknowledged, store.health.notices) == (True, (StorageNotice.GAMES_LOST,))
    store.results.acknowledge_missing()
    assert store.close()
    assert inspect(folder).missing == Missing()


@pytest.mark.parametrize("harm", [None, b"", "zeros"])
@pytest.mark.parametrize("then", [(), (12,), (unfinished(12),)])
def test_a_running_box_writes_its_newest_volume_again(used, harm, then):
    store = saved(used.store())
    used.put_volume(2, bytes(used.size(HOME / "journal/000003-000000008.log")) if harm == "zeros" else harm)
    for game in then:
        store.games.save(finished(game) if game == 12 else game)
    assert store.close()
    again = used.restarted()
    assert (ids(again), again.results.missing) == (GAMES + [12] * (then == (12,)), Missing())


def test_a_running_box_writes_its_ring_again(used):
    store = saved(used.store(), unfinished(20))
    used.put(HOME / "table.ring", None)
    assert store.check()
    assert used.restarted().games.current == unfinished(20)


def test_a_vanished_folder_keeps_the_games_in_memory_and_counts_the_rest(tmp_path):
    store = saved(Store(tmp_path / "data", background=False), *GAMES)
    shutil.rmtree(tmp_path / "data")
    store.games.save(finished(12))
    assert any(store.check() for _ in range(VANISHED_RETRIES + 2))
    store.close()
    again = Store(tmp_path / "data", background=False)
    again.check()
    for each in (store, again):
        assert (
            ids(each),
            each.results.missing.games,
            totals_of(each, SHORT)[0].games,
        ) == ([9, 10, 11, 12], 8, 4)
    again.close()


def test_games_that_the_memory_could_not_hold_are_counted(disk, monkeypatch):
    monkeypatch.setattr(memory, "MAX_PENDING", 10)
    store = saved(disk.store(), 1)
    disk.fail(errno.ENOSPC)
    for number in range(2, 17):
        store.games.save(finished(number))
        store.flush()
    disk.heal()
    assert store.flush()
    for each in (store, disk.restarted()):
        assert (each.results.missing.games, each.results.held, each.results.finished(0, 1)[0].number) == (5, 11, 16)


def test_the_backup_of_a_card_that_cannot_be_read_is_no_success(used, tmp_path):
    used.names = lambda folder: (_ for _ in ()).throw(OSError(errno.EIO, "Input/output error"))
    store = used.store()
    store.games.save(finished(12))
    assert "cannot be read" in str(store.backups.start_backup(tmp_path / "rescue").exception())
    assert describe_backup(tmp_path / "rescue").games == 1


class TestTheBackupBefore:
    @pytest.fixture
    def file(self, used, tmp_path):
        file = backed_up(used.restarted(), tmp_path / "nightly")
        before = file.read_bytes()
        yield file
        assert file.read_bytes() == before

    def test_outlives_a_stick_that_gives_back_something_else(self, used, file, monkeypatch):
        monkeypatch.setattr(Disk, "drop_cache", lambda _, path: path.write_bytes(path.read_bytes()[:-900] + bytes(900)))
        assert "cannot be read back" in str(used.store().backups.start_backup(file).exception())
        assert list(file.parent.iterdir()) == [file]

    def test_outlives_a_larger_backup_that_lacks_its_games(self, used, file):
        used.put_volume(0, None)
        assert "other games" in str(saved(used.store(), *range(20, 30)).backups.start_backup(file).exception())

    def test_outlives_two_backups_at_once(self, used, file):
        with file.with_name(".nightly.new").open("wb") as draft:
            fcntl.flock(draft, fcntl.LOCK_EX)
            assert isinstance(saved(used.store(), 12).backups.start_backup(file).exception(), BackupError)
        assert file.with_name(".nightly.new").exists()

    def test_outlives_one_too_large_to_be_restored(self, used, file, monkeypatch):
        monkeypatch.setattr(backup_file, "MAX_BACKUP_BYTES", len(gzip.decompress(file.read_bytes())))
        backup_file.BackupFile(file).check()
        assert "too large" in str(saved(used.store(), *range(20, 30)).backups.start_backup(file).exception())
