"""From format 1, whose every head has all the totals, and from format 2, where one file has them."""

import errno
import json
import random
import shutil
from pathlib import Path

import pytest

from kiosk.game import CLASSIC
from kiosk.storage import Missing, Store, Trouble, describe_backup
from kiosk.storage.archive import Archive, inspect
from kiosk.storage.disk.files import ensure_folder
from kiosk.storage.disk.lines import framed, line_of
from tests.storage.fragile_disk import FOLDER, FragileDisk
from tests.storage.games import BOT, SHORT, backed_up, ids, league_of, saved, standings_of, swept, totals_of, unfinished

pytestmark = pytest.mark.usefixtures("thin_volumes")
RELEASED = Path(__file__).parents[2] / "data/format-1"


def guests(numbers):
    return [swept(number, (f"Guest {number}", "Оля", BOT)) for number in numbers]


@pytest.fixture
def old(disk):
    """The released sample, with more games that were played on trial."""
    for path in (RELEASED / "data").rglob("*.*"):
        ensure_folder(disk, (FOLDER / path.relative_to(RELEASED / "data")).parent)
        disk.put(FOLDER / path.relative_to(RELEASED / "data"), path.read_bytes())
    saved(disk.store(on_trial=True), *guests(range(1, 8)), unfinished(50)).close()
    return disk


def seen(store):
    games = [(game.number, game.match, game.when) for game in store.results.finished(0, 99)]
    boards = [totals_of(store, rules) for rules in (CLASSIC, SHORT)]
    return (
        games,
        boards,
        league_of(store).names(),
        store.games.current,
        tuple(store.games.unfinished),
        dict(store.preferences),
        store.results.games_per_day(),
    )


def heads(disk):
    files = (data for path, data in sorted(disk.files().items()) if path.suffix == ".log")
    return [json.loads(data.split(b"\n")[0].split(b" ", 3)[3]) for data in files]


def assert_migrated(disk):
    assert all(head["format"] >= 2 and ("names" in head) == (head["count"] == 0) for head in heads(disk))
    assert heads(disk)[-1]["format"] == 3


def test_a_cut_at_every_write_leaves_everything_and_the_next_start_finishes(old):
    before, cuts = seen(old.restarted(on_trial=True)), old.cuts()
    assert old.store().check()
    assert len(cuts) > 50
    for cut in (*cuts, old.after_cut(random.Random(0))):
        assert inspect(FOLDER, cut).missing == Missing()
        store = cut.store()
        assert seen(store) == before
        assert store.check()
        assert (seen(store), store.results.missing) == (before, Missing())
        assert not [path for path in cut.files() if "damaged" in path.parts and ".log" in path.name]
        assert_migrated(cut)


def test_reading_migrates_nothing(old, tmp_path):
    before, archive = old.files(), Archive(FOLDER, pytest.fail, old)
    assert archive.write_backup(tmp_path / "backup", belongings=None).games == inspect(FOLDER, old).games == 15
    note = FOLDER / "set-1/last-backup.json"  # Older versions pass over it.
    assert old.files() == before | {note: old.read(note)}
    other = FragileDisk().store()
    other.backups.start_restore(tmp_path / "backup").result()
    assert seen(other) == seen(old.store())


def test_a_move_waits_for_one_volume_at_most(old):
    store, moves = old.store(), iter(range(21, 99))
    assert store.flush()
    while not store._runner.writer.checked:
        store._runner.writer.step()
        store.games.save(unfinished(50, next(moves)))
        store._runner.writer.step()
        assert store.games.is_saved(unfinished(50).id)
    assert next(moves) > 22
    assert_migrated(old)


def test_a_full_card_says_so_and_is_left_as_it_was(old):
    before = old.files()
    old.fail(errno.ENOSPC, lambda operation, path: operation == "write")
    store = old.store()
    assert (store.check(), store.health.trouble, store.results.held, old.files()) == (False, Trouble.FULL, 15, before)
    old.heal()
    assert store.check()
    assert_migrated(old)


def test_an_old_volume_stays_until_the_new_one_reads_back(old):
    write, first = old.write, FOLDER / "set-1/journal/000002-000000007.log"
    before = old.read(first)
    old.write = lambda path, offset, data: write(path, offset, data[:-9] if first.name in path.name else data)
    assert old.store().check()
    assert old.read(first) == before


def test_a_backup_of_format_1_is_counted_only_on_request():
    assert [describe_backup(RELEASED / "box.backup", count).games for count in (False, True)] == [None, 8]


def test_the_scores_that_format_1_carried_into_a_new_folder_are_kept(disk, tmp_path):
    totals = {"boards": {"": {"оля": [1, 1, 2000, 2000, 5, 22]}}, "names": {"оля": "Оля"}}
    head = line_of("head", {"format": 1, "count": 0} | totals, 1)
    for copy in ("journal", "mirror"):
        ensure_folder(disk, FOLDER / "set-1" / copy)
        disk.put(FOLDER / "set-1" / copy / "000001-000000000.log", framed(head, "000001-000000000.log"))
    assert saved(disk.store(), *guests(range(2, 9))).check()
    for store in (disk.restarted(), restored(disk.restarted(), tmp_path / "backup")):
        assert {row.name: (row.games, row.best) for row in totals_of(store, CLASSIC)}["Оля"] == (8, 2000)


def restored(store, file):
    other = FragileDisk().store()
    other.backups.start_restore(backed_up(store, file)).result()
    assert other.check()
    return other._disk.restarted()


@pytest.mark.parametrize("sample", ["format-1", "format-2"])
def test_the_scores_of_a_lost_volume_that_a_release_had_added_up_are_kept(tmp_path, sample):
    stores = []
    for name in ("whole", "harmed"):
        folder = shutil.copytree(RELEASED.with_name(sample) / "data", tmp_path / name)
        if name == "harmed":
            for path in max(folder.glob("set-*")).glob("*/000001-*"):
                path.unlink()
        assert saved(store := Store(folder, background=False), *guests(range(900, 906))).check()
        assert store.close()
        stores.append(Store(folder, background=False))
    whole, harmed = stores
    once = restored(harmed, tmp_path / "first")
    for store in (harmed, once, restored(once, tmp_path / "second")):
        assert len(league_of(store).people.games) < whole.results.count
        for rules in standings_of(whole).played_rules:
            assert totals_of(store, rules) == totals_of(whole, rules)
    assert all(store.close() for store in stores)


def test_a_start_reads_no_older_volume(disk, tmp_path, monkeypatch):
    store = disk.store()
    store.backups.start_restore(
        backed_up(saved(FragileDisk().store(), *guests(range(1, 15))), tmp_path / "backup")
    ).result()
    store.close()
    read, files = disk.read, {}
    monkeypatch.setattr(disk, "read", lambda path: files.setdefault(path.name, read(path)))
    again = disk.store()
    assert sum(name.endswith(".log") for name in files) == 1
    assert not any(b'Guest 1"' in (data or b"") for data in files.values())
    assert len(ids(again)) == 14
