import errno
import gzip
import threading

import pytest

from kiosk.storage import BackupError, Store
from kiosk.storage.disk.lines import framed, line_of
from tests.storage.fragile_disk import FOLDER, FragileDisk
from tests.storage.games import SHORT, finished, ids, totals_of, unfinished


def busy(store):
    for number in range(1, 8):
        store.games.save(finished(number))
    store.names.rename("Оля", "Ольга")
    store.preferences.remember("language", "ru")
    store.games.save(unfinished(8))
    store.games.save(unfinished(9))
    return store


def assert_is_the_busy_one(store):
    assert (ids(store), store.games.current, tuple(store.games.unfinished)) == (
        list(range(1, 8)),
        unfinished(9),
        (unfinished(8),),
    )
    assert (totals_of(store, SHORT)[0][:2], store.preferences) == (
        ("Ольга", 7),
        {"language": "ru"},
    )


@pytest.fixture
def backup(thin_volumes, tmp_path):
    store = busy(FragileDisk().store())
    store.flush()
    counts = []
    assert store.backups.start_backup(tmp_path / "box.backup", counts.append).result().games == 7
    assert counts == [1, 2, 3, 4, 5, 6, 7]
    return tmp_path / "box.backup"


def failure(future):
    assert isinstance(future.exception(), BackupError)
    return future.exception().args[0]


def test_a_restore_brings_everything_and_keeps_what_was_there(backup, disk):
    store = disk.store()
    store.games.save(finished(20))
    store.games.save(unfinished(21))
    store.flush()
    before = disk.files()
    counts = []
    assert store.backups.start_restore(backup, counts.append).result().games == counts[-1] == 7 > counts[0]
    assert_is_the_busy_one(store)
    assert disk.files(FOLDER / "set-1") == before
    store.games.save(finished(9))
    store.close()
    assert ids(disk.store()) == [*range(1, 8), 9]


@pytest.mark.parametrize("worked_at_first", [False, True])
def test_a_backup_rescues_what_the_card_would_not_take(disk, tmp_path, worked_at_first):
    store = disk.store()
    if worked_at_first:
        store.flush()
    disk.fail(errno.EROFS)
    assert not busy(store).flush()
    assert store.backups.start_backup(tmp_path / "rescue").result().games == 7
    other = FragileDisk().store()
    other.backups.start_restore(tmp_path / "rescue")
    assert_is_the_busy_one(other)


def repacked(change):
    return lambda data: gzip.compress(b"".join(change(gzip.decompress(data).splitlines(keepends=True))))


def line(kind, **data):
    return framed(line_of(kind, data), "backup")


@pytest.mark.parametrize(
    ("spoil", "sentence"),
    [
        (lambda data: b"", "not a backup"),
        (lambda data: b"language: ru\n", "not a backup"),
        (lambda data: gzip.compress(bytes(10**6)), "not a backup"),
        (lambda data: data[:-3], "damaged"),
        (lambda data: data[: len(data) // 2], "damaged"),
        (lambda data: data[:900] + bytes([data[900] ^ 1]) + data[901:], "damaged"),
        (repacked(lambda lines: lines[:-1]), "damaged"),
        (repacked(lambda lines: lines[:4] + lines[5:]), "damaged"),
        (repacked(lambda lines: [*lines[:2], line("volume", name="../../escape"), *lines[3:]]), "damaged"),
        (repacked(lambda lines: [*lines[:4], line("game", game={"id": "x"}), *lines[4:]]), "damaged"),
        (repacked(lambda lines: [line("backup", format=4), *lines[1:]]), "newer version"),
    ],
)
def test_a_bad_file_changes_nothing(backup, disk, spoil, sentence):
    backup.write_bytes(spoil(backup.read_bytes()))
    store = disk.store()
    store.games.save(finished(20))
    store.flush()
    before = disk.files()
    assert sentence in failure(store.backups.start_restore(backup))
    assert (ids(store), disk.files(), store.health.trouble) == ([20], before, None)


def test_a_card_too_small_for_the_backup_is_left_as_it_was(backup, disk):
    store = disk.store()
    store.flush()
    before = disk.files()
    disk.fail(errno.ENOSPC, lambda operation, path: operation == "write" and path.name.startswith("000002"))
    assert "no room" in failure(store.backups.start_restore(backup))
    assert disk.files() == before


def test_a_backup_replaces_only_a_backup(backup, tmp_path):
    store = busy(Store(None))
    (tmp_path / "photo.jpg").write_bytes(b"precious")
    assert store.backups.start_backup(backup).result().games == 7
    assert "is not a backup" in failure(store.backups.start_backup(tmp_path / "photo.jpg"))
    assert "could not be written" in failure(store.backups.start_backup(tmp_path / "no stick/file"))
    assert {path.name for path in tmp_path.iterdir()} == {"box.backup", "photo.jpg"}
    assert (tmp_path / "photo.jpg").read_bytes() == b"precious"


def test_an_unexpected_exception_is_a_failure_and_leaves_nothing_behind(backup, disk, tmp_path, monkeypatch):
    store = busy(disk.store())
    for name in ("transfer.backups.framed", "transfer.sets.mend"):
        monkeypatch.setattr(f"kiosk.storage.{name}", lambda *_: 1 / 0)
    assert "could not be written" in failure(store.backups.start_backup(tmp_path / "other"))
    assert "not being kept" in failure(store.backups.start_restore(backup))
    assert list(tmp_path.iterdir()) == [backup]
    assert_is_the_busy_one(store)


def test_a_running_box_does_both_in_the_background(tmp_path):
    news = threading.Semaphore(0)
    old, new = busy(Store(tmp_path / "old", news.release)), Store(tmp_path / "new", news.release)
    for begin in (old.backups.start_backup, new.backups.start_restore):
        future = begin(tmp_path / "file")
        while not future.done():
            assert news.acquire(timeout=30)
        assert future.result().games == 7
    assert_is_the_busy_one(new)
    assert old.close(30)
    assert new.close(30)
