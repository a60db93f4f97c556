"""What a backup holds beside the games, what it must not hold, and the limits on what it may."""

import gzip
import random
import tracemalloc
from pathlib import Path

import pytest

from kiosk.storage import Store
from kiosk.storage.disk.lines import StoredLine, framed
from kiosk.storage.transfer.backup_file import RESTORED_SETTINGS, BackupFile, Belongings
from tests.storage.fragile_disk import FOLDER, File, Folder, FragileDisk
from tests.storage.games import finished, ids
from tests.storage.transfer.test_backups import failure, line

PICTURES = {
    "logo.png": random.Random(1).randbytes(110_000),
    "tables/Дуб.jpg": b"oak",
    "decks/mine/AS.png": b"ace",
    "decks/mine/KS.png": b"",
}
SETTINGS = {"sound.volume": 30, "display.rotation": 180}
OLD_BACKUP = Path(__file__).parents[2] / "data/format-2/box.backup"


@pytest.fixture
def file(tmp_path):
    files = {path: tmp_path / str(number) for number, path in enumerate(PICTURES)}
    for path, source in files.items():
        source.write_bytes(PICTURES[path])
    logo, table, *cards = files.items()
    pictures = [dict([logo]), dict([table]), dict(cards), {"backs/gone.png": tmp_path / "unreadable"}]
    store = FragileDisk().store()
    store.games.save(finished(1))
    made = store.backups.start_backup(tmp_path / "box.backup", None, Belongings(SETTINGS, lambda: pictures)).result()
    assert (made.pictures, made.pictures_left_out) == (3, 1)
    return tmp_path / "box.backup"


@pytest.fixture
def store(disk):
    """A box with a game and a picture of its own."""
    store = disk.store()
    store.games.save(finished(20))
    store.flush()
    disk.node(FOLDER).change({"pictures": Folder({"logo.jpg": File(b"own")})})
    disk.sync_folder(FOLDER)
    return store


def pictures_on(disk):
    return {str(path.relative_to(FOLDER / "pictures")): data for path, data in disk.files(FOLDER / "pictures").items()}


def test_pictures_and_settings_come_with_a_restore_and_go_with_its_undoing(store, disk, file):
    store.backups.start_restore(file).result()
    assert pictures_on(disk) == PICTURES
    assert store.preferences == {RESTORED_SETTINGS: {"sound.volume": 30}}  # A box in use is not turned.
    store.backups.start_undo().result()
    assert (pictures_on(disk), store.preferences) == ({"logo.jpg": b"own"}, {})


def test_a_new_card_takes_the_rotation_too_and_undoing_leaves_it_no_picture(disk, file):
    store = disk.store()
    store.backups.start_restore(file).result()
    assert store.preferences == {RESTORED_SETTINGS: SETTINGS}
    store.backups.start_undo().result()
    assert pictures_on(disk) == {}


def test_a_backup_of_an_older_format_leaves_the_pictures_alone(store, disk):
    store.backups.start_restore(OLD_BACKUP).result()
    assert pictures_on(disk) == {"logo.jpg": b"own"}


@pytest.mark.parametrize("undoing", [False, True])
def test_a_power_cut_never_parts_the_games_from_their_pictures(store, disk, file, undoing):
    if undoing:
        store.backups.start_restore(file).result()
    cuts = disk.cuts()
    (store.backups.start_undo() if undoing else store.backups.start_restore(file)).result()
    seen = set()
    for cut in cuts:
        after = cut.store()
        (game,) = ids(after)
        assert pictures_on(cut) == {1: PICTURES, 20: {"logo.jpg": b"own"}}[game]  # Before the first step.
        assert (RESTORED_SETTINGS in after.preferences) == (game == 1)
        if game == 1:
            after.backups.start_undo().result()
            assert pictures_on(cut) == {"logo.jpg": b"own"}
        seen.add(game)
    assert seen == {1, 20}


def test_no_line_or_head_of_a_backup_has_anything_of_a_pin(thin_volumes, disk, tmp_path):
    store = disk.store()
    for number in range(1, 7):
        store.preferences.remember("owner.pin", {"salt": f"salt{number}", "sha256": "digest", "instead_of": "former"})
        store.preferences.remember("language", f"language{number}")
        store.games.save(finished(number))
        if number < 6:  # The last is still waiting to be written.
            store.flush()
    store.backups.start_backup(tmp_path / "box.backup").result()
    unpacked = gzip.decompress((tmp_path / "box.backup").read_bytes())
    assert [word for word in (b"salt", b"digest", b"former", b"owner.pin") if word in unpacked] == []
    other = FragileDisk().store()
    other.backups.start_restore(tmp_path / "box.backup").result()
    assert other.check()
    assert (ids(other), other.preferences, other.health.notices) == ([1, 2, 3, 4, 5, 6], {"language": "language6"}, ())


def test_games_are_in_no_backup_until_one_is_made(store, disk, file, tmp_path):
    store.games.save(finished(21))
    assert store.backups.in_no_backup == 2
    store.backups.start_backup(tmp_path / "ours.backup").result()
    assert store.backups.in_no_backup == 0
    store.games.save(finished(22))
    store.flush()
    assert disk.restarted().backups.in_no_backup == 1
    store.backups.start_restore(file).result()
    assert store.backups.in_no_backup == 0
    store.backups.start_undo().result()
    assert store.backups.in_no_backup == 1


def text_line(kind, text, number=0):
    return framed(StoredLine(number, kind, text), "backup")


def picture(path, size=0):
    return line("picture", path=path, bytes=size)


@pytest.mark.parametrize(
    ("before", "added", "cause"),
    [
        (b" slot ", lambda: text_line("note", '{"name":"%s"}' % ("a" * 20_000_000), 99), "part of this backup"),
        (b" slot ", lambda: text_line("note", '{"name":[%s0]}' % ("[]," * 2_000_000), 99), "part of this backup"),
        (b" settings ", lambda: text_line("other", '"%s"' % ("a" * 1_000_000)) * 20, "part of this backup"),
        (b" picture ", lambda: picture("logo.png", 100_000_001), "pictures are too large"),
        (b" picture ", lambda: picture("logo.png") * 1001, "pictures are too large"),
        (b" picture ", lambda: picture("logo.png", 9) + line("part", base64="A" * 1_000_000), "damaged"),
        (b" picture ", lambda: picture("tables/more.png"), "damaged"),
    ],
)
def test_what_is_past_a_limit_is_refused_with_its_cause_and_never_parsed(store, disk, file, before, added, cause):
    lines = gzip.decompress(file.read_bytes()).splitlines(keepends=True)
    lines.insert(next(index for index, raw in enumerate(lines) if before in raw[:20]), added())
    file.write_bytes(gzip.compress(b"".join(lines), 1))
    files = disk.files()
    tracemalloc.start()
    refusals = [failure(start(file)) for start in (store.backups.start_restore, store.backups.start_merge)]
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert all(cause in refusal for refusal in refusals)
    assert peak < 100 * 2**20
    assert (disk.files(), store.health.trouble) == (files, None)


@pytest.mark.parametrize("path", ["../wifi.json", "/logo.png", "tables/../../x", "decks/../x", "tables", "logo.png/x"])
def test_a_picture_cannot_be_put_anywhere_else(file, tmp_path, path):
    unpacked = gzip.decompress(file.read_bytes())
    file.write_bytes(gzip.compress(unpacked.replace(picture("decks/mine/KS.png"), picture(path))))
    store = Store(tmp_path / "data", background=False)
    assert "damaged" in failure(store.backups.start_restore(file))
    assert [path.name for path in (tmp_path / "data").iterdir()] == ["set-1"]


def test_lines_that_a_later_version_adds_before_the_journal_are_passed_over(file):
    lines = gzip.decompress(file.read_bytes()).splitlines(keepends=True)
    file.write_bytes(gzip.compress(b"".join([*lines[:2], line("sounds", some=1), *lines[2:]])))
    assert BackupFile(file).check().settings == SETTINGS
