"""The power goes before every write, sync and rename. What comes back is the state before that step, or after it."""

import random
from copy import deepcopy

import pytest

from kiosk.game import CLASSIC, Player
from kiosk.storage import StorageNotice
from kiosk.storage.archive import Archive
from tests.storage.fragile_disk import FOLDER, FragileDisk
from tests.storage.games import BOT, SHORT, every_state, finished, ids, totals_of, unfinished


def seen(store):
    return {
        "table": store.games.current,
        "aside": tuple(store.games.unfinished),
        "unfinished": list(store.games.unfinished),
        "games": [(game.id, game.players) for game in store.results.finished(0, 99)],
        "board": (
            store.results.count,
            store.results.season,
            totals_of(store, SHORT),
            totals_of(store, CLASSIC),
        ),
        "choices": dict(store.preferences),
    }


def saving(match):
    return lambda store: store.games.save(match)


def a_whole_game():
    return [saving(match) for match in every_state(1)]


def an_evening():
    """Every kind of line, over several volumes. Each step is one change."""
    nameless = (Player(), BOT, BOT)
    return [
        saving(unfinished(1)),
        saving(finished(1)),
        lambda store: store.preferences.remember("language", "ru"),
        saving(unfinished(2)),
        lambda store: store.games.put_aside(),
        saving(unfinished(3, players=nameless)),
        saving(finished(3, players=nameless)),
        saving(finished(3, players=(Player("Ира"), BOT, BOT))),
        lambda store: store.games.take_up(unfinished(2).id),
        saving(unfinished(2, moves=21)),
        saving(finished(2)),
        lambda store: store.names.rename("Оля", "Ольга"),
        saving(unfinished(4)),
        lambda store: store.games.discard(unfinished(4).id),
        lambda store: store.results.new_season(),
        saving(finished(5)),
    ]


def cuts_during(steps, skip=lambda operation, path: False):
    """Each disk that a cut might leave, with the states that it may come back in."""
    disk, chance, cuts, allowed = FragileDisk(), random.Random(0), [], []

    def before(operation, path):
        cuts.extend((disk.after_cut(chance, harsh), allowed) for harsh in (False, True))
        return "skip" if skip(operation, path) else None

    disk.before = before
    store = disk.store()
    for step in [lambda store: None, *steps]:
        allowed = [seen(store)]
        step(store)
        allowed.append(seen(store))
        assert store.flush()
    allowed = [seen(store)]
    before("end", FOLDER)
    return cuts


def assert_recovers(disk, allowed):
    store = disk.store()
    state = seen(store)
    assert state in allowed
    assert store.check()
    assert seen(store) == state
    assert StorageNotice.GAMES_LOST not in store.health.notices
    return store


def test_a_cut_at_any_point_of_a_game_costs_at_most_the_move_being_saved():
    cuts = cuts_during(a_whole_game())
    assert len(cuts) > 4 * 120
    for disk, allowed in cuts:
        assert_recovers(disk, allowed)


def test_a_cut_at_any_point_of_an_evening_leaves_a_folder_that_goes_on_working(thin_volumes):
    for disk, allowed in cuts_during(an_evening()):
        store = assert_recovers(disk, allowed)
        before = ids(store)
        store.games.save(finished(9))
        assert store.close()
        warnings = []
        games = Archive(FOLDER, warnings.append, disk.after_cut(random.Random(0))).games()
        assert [int(game.id, 16) for game in games] == [*before, 9]
        assert not warnings


def test_a_second_cut_during_recovery_loses_nothing_more(thin_volumes):
    chance, count = random.Random(1), 0
    for disk, _ in cuts_during(an_evening()[:7]):
        again = []

        def cut_again(operation, path, disk=disk, again=again):
            if operation in ("write", "rename", "link") or path.suffix == ".new":
                again.append(disk.after_cut(chance, harsh=chance.random() < 0.5))

        disk.before = cut_again
        store = disk.store()
        state = seen(store)
        assert store.check()
        for second in again:
            assert_recovers(second, [state])
        count += len(again)
    assert count > 200


@pytest.mark.parametrize(
    "removed",
    [
        lambda operation, path: operation == "sync" and path.suffix == ".ring",
        lambda operation, path: operation == "sync" and path.suffix == ".log" and path.parent.name == "journal",
        lambda operation, path: operation == "sync" and path.suffix == ".log" and path.parent.name == "mirror",
        lambda operation, path: operation == "sync" and path.suffix == ".new",
        lambda operation, path: operation == "sync_folder" and path.name in ("journal", "mirror"),
        lambda operation, path: operation == "sync_folder" and path.name == "set-1",
        lambda operation, path: operation == "sync_folder" and path.name == "card",
    ],
    ids=["ring", "journal", "mirror", "draft", "volumes' folders", "set's folder", "parent folder"],
)
def test_these_cuts_notice_any_one_sync_being_removed(thin_volumes, removed):
    cuts = cuts_during(an_evening(), skip=removed)
    with pytest.raises(AssertionError):
        for disk, allowed in cuts:
            assert_recovers(disk, allowed)


def test_what_a_killed_program_left_unsynced_is_made_safe_by_the_next(thin_volumes, disk):
    kills = []
    store = disk.store()
    store.flush()
    disk.before = lambda *_: kills.append(FragileDisk(deepcopy(disk.root)))
    for step in an_evening()[:8]:
        step(store)
        store.flush()
    for killed in kills:
        assert killed.store().check()
        readable = {path: data for path, data in killed.files().items() if path.suffix != ".new"}
        assert killed.after_cut(random.Random(0), harsh=True).files().items() >= readable.items()


@pytest.mark.parametrize("name", ["table.ring", "mirror/000001-000000000.log"])
def test_a_cut_during_a_repair_never_loses_the_damaged_file(disk, name):
    store = disk.store()
    store.games.save(finished(1))
    store.close()
    disk.write(FOLDER / "set-1" / name, 0, b"noise")
    disk.sync(FOLDER / "set-1" / name)
    damaged, chance, cuts = disk.read(FOLDER / "set-1" / name), random.Random(0), []
    disk.before = lambda *_: cuts.extend(disk.after_cut(chance, harsh) for harsh in (False, True))
    assert disk.store().check()
    for cut in cuts:
        assert_recovers(cut, [seen(store)])
        assert list(cut.files(FOLDER / "set-1/damaged").values()) == [damaged]


def test_a_game_taken_up_from_a_full_shelf_is_never_the_one_pushed_off(disk):
    store, chance, cuts = disk.store(), random.Random(0), []
    for number in range(1, 8):
        store.games.save(unfinished(number))
    store.flush()
    disk.before = lambda *_: cuts.append(disk.after_cut(chance))
    store.games.take_up(unfinished(1).id)
    store.flush()
    for cut in cuts:
        after = cut.store()
        assert {int(match.id, 16) for match in (after.games.current, *after.games.unfinished) if match} == set(
            range(1, 8)
        )


def test_a_cut_during_a_restore_leaves_the_old_games_or_the_new(thin_volumes, disk, tmp_path):
    source = FragileDisk().store()
    for number in range(10, 16):
        source.games.save(finished(number))
    source.games.save(unfinished(16))
    source.flush()
    source.backups.start_backup(tmp_path / "backup")
    store, chance, cuts = disk.store(), random.Random(0), []
    store.games.save(finished(1))
    store.flush()
    old = seen(store)
    disk.before = lambda *_: cuts.extend(disk.after_cut(chance, harsh) for harsh in (False, True))
    assert store.backups.start_restore(tmp_path / "backup").result().games == 6
    for cut in cuts:
        assert_recovers(cut, [old, seen(source)])
    assert_recovers(disk.after_cut(chance, harsh=True), [seen(source)])
    half_restored = cuts[len(cuts) // 2]
    half_restored.unlock(0)
    assert half_restored.store().backups.start_restore(tmp_path / "backup").result().games == 6
