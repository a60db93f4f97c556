import errno
import random
import shutil
import threading

import pytest

from kiosk import i18n
from kiosk.storage import Health, StorageNotice, Store, Trouble, memory
from kiosk.storage.archive import inspect
from kiosk.storage.disk.lines import framed, line_of
from kiosk.storage.reports import describe
from kiosk.storage.writer import VANISHED_RETRIES
from tests.storage.fragile_disk import FOLDER
from tests.storage.games import SHORT, every_state, finished, ids, totals_of, unfinished


def after_a_cut(disk):
    return disk.after_cut(random.Random(0), harsh=True).store()


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("code", "trouble"),
    [(errno.ENOSPC, Trouble.FULL), (errno.EROFS, Trouble.READ_ONLY), (errno.EIO, Trouble.IO_ERROR)],
)
def test_guests_play_on_and_saving_resumes(disk, code, trouble, caplog):
    store = disk.store()
    store.games.save(finished(1))
    store.flush()
    before = disk.files()
    disk.fail(code)
    for match in (unfinished(2), finished(2), unfinished(3), unfinished(4)):
        store.games.save(match)
        assert not store.flush()
    store.preferences.remember("volume", 30)
    assert store.health.trouble is trouble
    assert (ids(store), totals_of(store, SHORT)[0].games) == ([1, 2], 2)
    assert not store.games.is_saved(finished(2).id)
    assert disk.files() == before
    assert len(caplog.records) == 1

    disk.heal()
    assert store.flush()
    assert store.health == Health()
    assert store.games.is_saved(finished(2).id)
    again = after_a_cut(disk)
    assert (ids(again), tuple(again.games.unfinished), again.games.current) == ([1, 2], (unfinished(3),), unfinished(4))
    assert again.preferences == {"volume": 30}


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EIO])
def test_a_failure_at_any_step_doubles_and_loses_nothing(thin_volumes, disk, code):
    for failing in range(40):
        card, steps = disk.after_cut(random.Random(0)), iter(range(999))
        store = card.store()
        store.flush()
        for number in range(1, 7):
            store.games.save(finished(number))
        store.results.new_season()
        store.games.save(unfinished(7))
        card.fail(code, lambda *_, steps=steps, failing=failing: next(steps) == failing)
        assert store.flush() or store.flush()
        again = after_a_cut(card)
        assert (ids(again), again.results.season, again.games.current, tuple(again.games.unfinished)) == (
            [1, 2, 3, 4, 5, 6],
            2,
            unfinished(7),
            (),
        )
        assert ids(store) == ids(again)


def test_what_a_failed_sync_dropped_is_written_again(disk):
    def drop(operation, path):
        if operation == "sync" and path.suffix == ".log" and disk.node(path).writes:
            raise OSError(errno.EIO, "Input/output error")
        # As Linux does, the next sync succeeds without writing what failed.
        return "skip" if operation == "sync" and path.suffix == ".log" else None

    store = disk.store()
    store.flush()
    store.games.save(finished(1))
    disk.before = drop
    assert not store.flush()
    disk.before = lambda operation, path: "skip" if operation == "sync" and path.suffix == ".log" else None
    assert store.flush()
    journal = disk.node(FOLDER / "set-1/journal/000001-000000000.log")
    assert journal.safe == journal.data


def test_memory_is_bounded_while_nothing_can_be_saved(disk, monkeypatch):
    monkeypatch.setattr(memory, "MAX_PENDING", 10)
    disk.fail(errno.EROFS)
    store = disk.store()
    store.names.hide("Rude")
    for number in range(1, 21):
        store.games.save(finished(number))
    assert ids(store) == list(range(12, 21))
    assert store.health.notices == (StorageNotice.GAMES_LOST,)
    disk.heal()
    assert store.flush()
    assert (ids(store), store.names.shown_name("Rude")) == (list(range(12, 21)), "")


def test_a_folder_that_cannot_be_created_is_used_once_it_can(tmp_path):
    (tmp_path / "card").write_text("in the way")
    store = Store(tmp_path / "card/data", background=False)
    store.games.save(finished(1))
    assert not store.flush()
    assert store.health.trouble is inspect(tmp_path / "card/data").trouble is Trouble.CANNOT_CREATE
    (tmp_path / "card").unlink()
    assert store.close()
    assert inspect(tmp_path / "card/data").games == 1


def test_a_folder_that_vanishes_is_waited_for(tmp_path):
    store = Store(tmp_path / "data", background=False)
    store.games.save(finished(1))
    store.flush()
    (tmp_path / "data").rename(tmp_path / "away")
    store.games.save(finished(2))
    assert not store.flush()
    assert not store.flush()
    assert store.health.trouble is Trouble.VANISHED
    assert not (tmp_path / "data").exists()
    (tmp_path / "away").rename(tmp_path / "data")
    assert store.close()
    assert inspect(tmp_path / "data").games == 2


def test_a_folder_that_stays_away_is_started_anew_with_what_is_in_memory(tmp_path):
    store = Store(tmp_path / "data", background=False)
    store.preferences.remember("language", "ru")
    for match in (finished(1), unfinished(2), unfinished(3)):
        store.games.save(match)
    store.flush()
    shutil.rmtree(tmp_path / "data")
    store.preferences.remember("volume", 10)
    assert [store.flush() for _ in range(VANISHED_RETRIES + 2)] == [False] * (VANISHED_RETRIES + 1) + [True]
    assert store.health.notices == (StorageNotice.STARTED_ANEW,)
    store.close()
    again = Store(tmp_path / "data", background=False)
    assert (
        again.games.current,
        tuple(again.games.unfinished),
        totals_of(again, SHORT)[0].games,
    ) == (unfinished(3), (unfinished(2),), 1)
    assert again.preferences == {"language": "ru", "volume": 10}
    again.close()


def test_a_newer_versions_folder_is_not_touched(tmp_path):
    Store(tmp_path, background=False).close()
    name = "000002-000000000.log"
    (tmp_path / "set-1/journal" / name).write_bytes(framed(line_of("head", {"format": 4}, 2), name))
    before = snapshot(tmp_path)
    store = Store(tmp_path, background=False)
    store.games.save(finished(1))
    assert not store.close()
    assert store.health.trouble is inspect(tmp_path).trouble is Trouble.NEWER_VERSION
    assert (ids(store), snapshot(tmp_path)) == ([1], before)


def test_a_second_copy_waits_for_the_first_and_then_adds_its_games(tmp_path):
    first = Store(tmp_path, background=False)
    first.games.save(finished(1))
    first.flush()
    second = Store(tmp_path, background=False)
    assert (second.health.trouble, ids(second)) == (Trouble.IN_USE, [1])
    second.games.save(finished(2))
    second.games.save(unfinished(3))
    assert not second.flush()
    first.games.save(finished(4))
    first.games.save(unfinished(5))
    first.close()
    assert second.close()
    again = Store(tmp_path, background=False)
    for store in (second, again):
        assert (ids(store), store.games.current, tuple(store.games.unfinished)) == (
            [1, 4, 2],
            unfinished(3),
            (unfinished(5),),
        )
    again.close()


@pytest.mark.parametrize(
    ("mount", "trouble"),
    [
        ("overlayroot /card overlay rw,lowerdir=/media/root-ro 0 0", Trouble.RAM_ONLY),
        ("tmpfs /card/data tmpfs rw 0 0", Trouble.RAM_ONLY),
        ("/dev/mmcblk0p3 /card ext4 ro,relatime 0 0", Trouble.READ_ONLY),
        ("/dev/mmcblk0p3 /card ext4 rw,errors=remount-ro 0 0\ntmpfs /card/dat tmpfs rw 0 0", None),
    ],
)
def test_the_mount_table_gives_a_warning(disk, mount, trouble):
    disk.mount_table = f"overlayroot / overlay rw 0 0\n{mount}\n"
    store = disk.store()
    store.games.save(finished(1))
    assert store.flush() == (trouble is not Trouble.READ_ONLY)
    assert store.health.trouble is trouble
    assert len(describe(store.health)) == (trouble is not None)


def test_every_trouble_and_notice_has_its_own_sentence_in_both_languages():
    healths = [Health(trouble) for trouble in Trouble] + [Health(None, (notice,)) for notice in StorageNotice]
    english = {describe(health) for health in healths}
    i18n.set_language("ru")
    assert len(english | {describe(health) for health in healths}) == 2 * len(healths)


def test_play_goes_on_while_a_sync_stalls_and_the_writer_skips_to_the_end(disk):
    stalled, card_answers, woken, syncs = threading.Event(), threading.Event(), threading.Event(), []

    def stall(operation, path):
        if operation == "sync":
            syncs.append(path.suffix)
            stalled.set()
            assert card_answers.wait(30)

    store = disk.store(background=True, wake=woken.set)
    assert store.flush(30)
    disk.before = stall
    first, *rest = every_state(1)
    store.games.save(first)
    assert stalled.wait(30)
    woken.clear()
    for match in rest:
        store.games.save(match)
        assert not store.games.is_saved(match.id)
    assert (ids(store), totals_of(store, SHORT)[0].games) == ([1], 1)
    assert not store.flush(0)
    card_answers.set()
    assert woken.wait(30)
    assert store.games.is_saved(first.id)
    assert store.close(30)
    assert syncs == [".ring", ".log", ".log", ".ring"]


def test_the_thread_tries_again_by_itself_and_ends_with_the_store(disk, monkeypatch):
    monkeypatch.setattr("kiosk.storage.store.RETRY_SECONDS", 0.001)
    threads, news = set(threading.enumerate()), threading.Semaphore(0)
    disk.fail(errno.ENOSPC)
    store = disk.store(background=True, wake=news.release)
    store.games.save(finished(1))
    while store.health.trouble is not Trouble.FULL:
        assert news.acquire(timeout=30)
    disk.heal()
    while not store.games.is_saved(finished(1).id):
        assert news.acquire(timeout=30)
    assert store.close(30)
    assert set(threading.enumerate()) <= threads
    assert not disk.locked
