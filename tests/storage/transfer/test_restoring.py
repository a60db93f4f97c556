"""What a restore keeps of the box, and undoing it."""

import errno

import pytest

from kiosk.storage import Identity, Missing, Trouble, Undo, describe_backup
from tests.storage.fragile_disk import FOLDER, FragileDisk
from tests.storage.games import SHORT, backed_up, finished, ids, saved, totals_of, unfinished

pytestmark = pytest.mark.usefixtures("thin_volumes")
THEIRS = list(range(1, 8))


@pytest.fixture
def file(tmp_path):
    store = saved(FragileDisk().store(now=lambda: "2026-03-01T22:00:00+0300"), *THEIRS, unfinished(8))
    store.name_box(" Кафе\n«Ёж» ")
    store.preferences.remember("owner.pin", "theirs")
    return backed_up(store, tmp_path / "theirs")


@pytest.fixture
def store(disk):
    store = disk.store()
    store.preferences.remember("owner.pin", "ours")
    return saved(store, 20, 21, unfinished(22))


def test_a_backup_says_whose_it_is_in_its_first_kibibyte(file):
    file.write_bytes(file.read_bytes()[:1024])
    about = describe_backup(file)
    assert (about.box.label, about.games, f"{about.when:%F %R}") == ("Кафе «Ёж»", 7, "2026-03-01 22:00")
    assert Identity("7f3a0000").label == "7F3A"


def test_the_box_keeps_its_identity_and_its_pin(store, disk, file):
    box = store.box
    store.backups.start_restore(file).result()
    for each in (store, disk.restarted()):
        assert (each.box, each.preferences, len(box.id)) == (box, {"owner.pin": "ours"}, 16)


def test_undoing_brings_the_old_games_back_and_keeps_those_played_since(store, disk, file):
    assert (store.backups.undo, "no restore" in str(store.backups.start_undo().exception())) == (None, True)
    store.backups.start_restore(file).result()
    store.names.hide("Rude")
    assert saved(store, 8, 30, unfinished(31)).backups.undo == disk.restarted().backups.undo == Undo(2, 2)
    cuts = disk.cuts()
    assert store.backups.start_undo().result() == 4
    disk.heal()
    for each in (store, disk.restarted(), *(cut.store() for cut in cuts)):
        if each.backups.undo:  # The power went first.
            assert ids(each) == [*THEIRS, 8, 30]
            each.backups.start_undo().result()
        assert (
            ids(each),
            totals_of(each, SHORT)[0].games,
            each.names.shown_name("Rude"),
        ) == ([20, 21, 8, 30], 4, "")
        assert (each.games.current, list(each.games.unfinished), each.backups.undo) == (
            unfinished(22),
            [unfinished(31)],
            None,
        )


def test_two_restores_are_undone_one_after_the_other(store, file):
    for _ in range(2):
        store.backups.start_restore(file).result()
    assert [store.backups.start_undo().result() for _ in range(2)] == [7, 2]
    assert (ids(store), tuple(store.games.unfinished)) == ([20, 21], ())


def test_games_that_went_missing_since_stay_missing_after_undoing(store, disk, file):
    store.backups.start_restore(file).result()
    saved(store, *range(30, 42)).close()
    disk.put_volume(-2, None, FOLDER / "set-2")
    store = disk.restarted()
    store.backups.start_undo().result()
    assert (store.results.held, store.results.missing) == (10, Missing(4, acknowledged=False))


@pytest.mark.parametrize("ends", [False, True])
def test_a_game_on_phones_is_kept_at_whatever_moment_it_moves(store, disk, file, ends):
    move = finished(22) if ends else unfinished(22, moves=21)
    for moment in range(0, 200, 3):
        box, steps = disk.restarted(), iter(range(9999))
        box._disk.before = lambda *_, box=box, steps=steps, moment=moment: (
            next(steps) == moment and box.games.save(move)
        )
        box.backups.start_restore(file).result()
        if next(steps) <= moment:
            break
        for each in (saved(box), box._disk.restarted()):
            assert ids(each) == THEIRS + [22] * ends
            assert {each.games.current, *each.games.unfinished} - {None} == {unfinished(8), *[move] * (not ends)}
    assert 60 < moment < 198


def test_the_outcome_says_which_set_is_in_use_whatever_fails(store, disk, file):
    outcomes = set()
    for moment in range(0, 120):
        box, steps = disk.restarted(), iter(range(9999))
        box._disk.fail(errno.EIO, lambda *_, steps=steps, moment=moment: next(steps) == moment)
        failed = box.backups.start_restore(file).exception() is not None
        outcomes.add((failed, box.health.trouble))
        box._disk.heal()
        assert box.flush()
        assert ids(box) == ids(box._disk.restarted()) == ([20, 21] if failed else THEIRS)
    assert outcomes >= {(True, Trouble.IO_ERROR), (False, Trouble.IO_ERROR), (False, None)}


def test_a_card_that_does_not_keep_what_it_is_given_is_not_switched_to(store, disk, file):
    write = disk.write
    disk.write = lambda path, offset, data: write(path, offset, bytes(len(data)) if "000002" in path.name else data)
    assert "failing" in str(store.backups.start_restore(file).exception())
    assert (ids(store), disk.names(FOLDER)) == ([20, 21], ["set-1"])
