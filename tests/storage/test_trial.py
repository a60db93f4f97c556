"""A version on trial leaves the folder to the one before, and an older version leaves a newer one's folder alone."""

import shutil
from pathlib import Path

import pytest

from kiosk.storage import BackupError, Store, Trouble
from kiosk.storage.disk.files import Disk
from kiosk.storage.disk.lines import framed, line_of
from kiosk.storage.journal.contents import read_contents
from tests.storage.games import finished, unfinished

RELEASED = Path(__file__).parent.parent / "data/format-1"


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(RELEASED / "data", tmp_path / "data")


def begin_volume(folder, format):
    name = "000003-000000008.log"
    head = read_contents(Disk(), folder, salvage=False).state.head() | {"format": format}
    for copy in ("journal", "mirror"):
        (folder / "set-1" / copy / name).write_bytes(framed(line_of("head", head, 99), name))


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("stored", [None, 1, 2, 3])
def test_on_trial_the_limit_is_the_format_that_was_found(folder, stored):
    if stored is None:
        shutil.rmtree(folder)
    elif stored > 1:
        begin_volume(folder, stored)
    store = Store(folder, background=False, on_trial=True)
    assert store.flush()
    assert store.format_to_read == (stored or 1)
    store.end_trial()
    assert store.format_to_read == 3
    assert store.flush()
    assert read_contents(Disk(), folder, salvage=False).format == 3
    store.close()


@pytest.mark.usefixtures("thin_volumes")
@pytest.mark.parametrize("format", [1, 2])
def test_what_is_stored_on_trial_is_in_the_format_that_was_found(tmp_path, format):
    folder = shutil.copytree(RELEASED.with_name(f"format-{format}") / "data", tmp_path / "data")
    volumes = list(folder.rglob("*.log"))
    store = Store(folder, background=False, on_trial=True)
    for number in range(200, 210):
        store.games.save(finished(number))
    store.games.save(unfinished(210))
    for refused in (store.backups.start_restore, store.backups.start_merge):
        assert "on trial" in str(refused(RELEASED / "box.backup").exception())
    assert store.check()
    assert store.close()
    stated = {part[:1] for data in files(folder).values() for part in data.split(b'"format":')[1:]}
    assert int(max(stated)) == format
    assert (list(folder.rglob("*.log")) == volumes) == (format == 1)  # Format 1 could not read a new head.


def test_nothing_that_an_older_version_does_harms_a_newer_folder(folder, tmp_path):
    begin_volume(folder, 5)
    before = files(folder)
    store = Store(folder, background=False)
    assert (store.health.trouble, store.format_to_read) == (Trouble.NEWER_VERSION, 5)
    store.games.save(finished(101))
    store.games.save(unfinished(102))
    store.preferences.remember("deck", "modern")
    store.results.new_season()
    with pytest.raises(BackupError, match="newer version"):
        store.backups.start_backup(tmp_path / "copy.backup").result()
    assert not (tmp_path / "copy.backup").exists()
    with pytest.raises(BackupError, match="newer version"):
        store.backups.start_restore(RELEASED / "box.backup").result()
    assert not store.check()
    assert not store.close()
    assert files(folder) == before
