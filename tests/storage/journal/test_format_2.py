"""tests/data/format-2 is a box that restored the sample of format 1, merged twice and played on.

Once the format is released it is never regenerated: every later version must open it.
"""

import shutil
from pathlib import Path

import pytest

from kiosk.storage import Missing, Store, Undo, describe_backup
from tests.cli.running import updown
from tests.storage.games import ids, unfinished
from tests.storage.journal.samples import check_prints_as_released

SAMPLE = Path(__file__).parents[2] / "data/format-2"


@pytest.mark.parametrize("way", ["folder", "folder without its totals", "restore"])
def test_the_commands_print_what_they_printed_then(capsys, tmp_path, way):
    folder = tmp_path / "data"
    if way == "restore":
        assert updown(capsys, "restore", SAMPLE / "box.backup", "--data-dir", folder).status == 0
    else:
        shutil.copytree(SAMPLE / "data", folder, ignore=shutil.ignore_patterns(way.split()[-1]))
    check_prints_as_released(capsys, folder, SAMPLE)


def test_the_box_opens_it_whole_and_can_undo_its_restore(tmp_path):
    store = Store(shutil.copytree(SAMPLE / "data", tmp_path / "data"), background=False)
    assert store.check()
    assert describe_backup(SAMPLE / "box.backup")[:3] == (store.box, 12, Missing())
    assert (store.box.name, store.results.held, store.results.season, store.health.notices) == ("Кафе «Ёж»", 12, 2, ())
    assert (store.games.current, len(store.games.unfinished), store.backups.undo) == (unfinished(105), 3, Undo(1, 4))
    assert store.backups.start_undo().result() == 5
    assert ids(store) == [100, 101, 102, 103, 104]
    assert store.close()
