import errno
import shutil
from pathlib import Path

import pytest

from kiosk.storage import Store
from tests.storage.fragile_disk import FOLDER, File, Folder
from tests.storage.games import finished, ids, league_of, unfinished
from tests.storage.transfer.test_backups import failure

SAMPLE = Path(__file__).parents[2] / "data/format-2"
SECRET = b"private"


@pytest.fixture
def store(thin_volumes, disk, tmp_path):
    """A box that has been restored, with something private in every kind of file."""
    store = disk.store()
    store.names.note("private")
    store.preferences.remember("owner.pin", {"sha256": "private"})
    store.name_box("private")
    for number in range(1, 4):
        store.games.save(finished(number))
    store.games.save(unfinished(4))
    store.backups.start_backup(tmp_path / "box.backup").result()
    store.backups.start_restore(tmp_path / "box.backup").result()
    store.check()
    files = {name: File(SECRET) for name in ("wifi.json", "wifi.json.new", "crashes.log")}
    folders = {name: Folder({"inner": Folder({"photo": File(SECRET)})}) for name in ("pictures", "cache")}
    disk.node(FOLDER).change(files | folders)
    disk.node(FOLDER / "set-2").change({"damaged": Folder({"table.ring.1": File(SECRET)})})
    for folder in (FOLDER, FOLDER / "set-2"):
        disk.sync_folder(folder)
    return store


def traces(disk, box):
    words = (SECRET, box.id.encode(), b'"players"')
    return [path for path, data in disk.files().items() if any(word in data for word in words)]


def test_nothing_stays_and_the_box_plays_on_as_a_new_one(store, disk):
    box = store.box
    assert len(traces(disk, box)) > 10

    def move_at_the_last_moment(operation, path):
        if (operation, path.name) == ("rename", "incoming"):
            store.games.save(unfinished(5))

    disk.before = move_at_the_last_moment
    store.backups.start_erase().result()
    store.flush()
    assert traces(disk, box) == []
    assert (ids(store), store.games.current, store.backups.undo, store.preferences) == ([], None, None, {})
    assert (league_of(store).names(), store.names.recent, list(store.games.unfinished), store.box.name) == (
        (),
        (),
        [],
        "",
    )
    store.games.save(finished(6))
    store.flush()
    assert ids(disk.restarted()) == [6]


def test_a_power_cut_leaves_everything_or_the_next_start_leaves_nothing(store, disk):
    box = store.box
    before = disk.files()
    cuts = disk.cuts()
    store.backups.start_erase().result()
    counts = set()
    for cut in cuts:
        after = cut.store()
        if after.results.count:
            assert before.items() <= cut.files().items()
        else:
            assert traces(cut, box) == []
        assert after.check()
        assert not after.health.notices
        counts.add(after.results.count)
    assert counts == {0, 3}


def test_a_card_that_will_not_let_go_is_not_called_erased(store, disk):
    box = store.box
    disk.fail(errno.EIO, lambda operation, path: operation == "remove" and path.name == "wifi.json")
    assert "still on it" in failure(store.backups.start_erase())
    disk.heal()
    assert store.flush()
    assert traces(disk, box) == []


def test_only_what_the_box_made_is_removed_and_no_link_is_followed(tmp_path):
    folder = shutil.copytree(SAMPLE / "data", tmp_path / "data")
    (tmp_path / "photos").mkdir()
    (tmp_path / "photos/holiday.jpg").touch()
    (folder / "pictures").symlink_to(tmp_path / "photos")
    for name in ("notes.txt", "pictures of mine", "set-list.txt"):
        (folder / name).touch()
    Store(folder, background=False).backups.start_erase().result()
    assert sorted(path.name for path in folder.iterdir()) == ["notes.txt", "pictures of mine", "set-3", "set-list.txt"]
    assert (tmp_path / "photos/holiday.jpg").exists()


def test_it_waits_for_the_end_of_a_trial(disk):
    assert "on trial" in failure(disk.store(on_trial=True).backups.start_erase())
