import os
from concurrent.futures import Future

import pytest

from kiosk.inputs import Action
from kiosk.storage import Store
from kiosk.ui import routes
from kiosk.ui.gallery.scenes_owner import type_pin
from kiosk.ui.gallery.studio import played_game, sample_match
from kiosk.ui.owner.stick import backups_in
from kiosk.ui.owner.stick_work import LOOK_EVERY
from tests.ui.held_jobs import HeldJobs
from tests.ui.owner.visiting import box, in_the_menu, showing, texts


@pytest.fixture
def stick(tmp_path):
    (tmp_path / "stick").mkdir()
    return tmp_path / "stick"


@pytest.fixture
def card(tmp_path):
    stores = []

    def new(games):
        stores.append(Store(tmp_path / f"card{len(stores)}", background=False))
        for number in range(games):
            stores[-1].save(sample_match(played_game(), number=number))
        return stores[-1]

    yield new
    for store in stores:
        store.close()


def at_the_stick(store, stick, pin):
    studio = box(store)
    studio.machine.stick = stick
    studio.stage.open(routes.Owner())
    type_pin(studio, pin)
    type_pin(studio, pin)
    studio.tap("stick")
    return studio


def test_a_stick_is_noticed_when_it_comes_and_goes(stick):
    studio = in_the_menu()
    studio.tap("stick")
    for folder in (stick, None, stick / "pulled-out"):
        studio.machine.stick = folder
        studio.wait(LOOK_EVERY)
        assert studio.has("back-up") == (folder == stick)


def test_only_background_jobs_look_at_the_stick(stick, monkeypatch):
    studio, scandir, looks = in_the_menu(), os.scandir, []
    monkeypatch.setattr(os, "scandir", lambda folder: looks.append(folder) or scandir(folder))
    studio.machine.stick, jobs = stick, HeldJobs(studio)
    studio.tap("stick")
    for _ in range(3):
        studio.wait(LOOK_EVERY)
    assert (looks, len(jobs.waiting), studio.has("back-up")) == ([], 1, False)
    jobs.finish()
    studio.tap("back-up")
    assert looks == [stick] and "Leave the stick in" in texts(studio)
    jobs.finish()
    assert "The backup is made" in texts(studio)


def test_a_stick_pulled_out_just_before_a_backup_is_reported(stick):
    studio = in_the_menu()
    studio.machine.stick = stick
    studio.tap("stick")
    stick.rmdir()
    studio.tap("back-up")
    assert "The backup could not be written there." in texts(studio)
    studio.tap("ok")
    assert "Plug in a USB stick" in texts(studio)


def test_an_older_backup_is_never_overwritten(card, stick):
    studio = at_the_stick(card(1), stick, "1111")
    studio.tap("back-up", "ok")
    [first] = stick.iterdir()
    before = first.read_bytes()
    studio.store.save(sample_match(played_game(), number=9))
    studio.tap("back-up")
    assert "Games copied: 2" in texts(studio)
    studio.tap("ok")
    assert first.read_bytes() == before and len(list(stick.iterdir())) == 2
    assert texts(studio).index("updown-002") < texts(studio).index("updown-001")


def test_everything_moves_to_a_new_card_whose_pin_stays(card, stick):
    old = at_the_stick(card(3), stick, "1111")
    old.stage.choose("brightness", 40)
    old.tap("back-up")

    new = at_the_stick(card(1), stick, "2222")
    new.tap("restore-0")
    new.press(Action.OK)
    assert new.store.count == 1
    new.tap("restore-0", "yes")
    assert "The backup is restored" in texts(new)
    new.tap("ok")
    assert (showing(new), new.store.count, new.machine.brightness) == ("Home", 3, 40)
    new.stage.open(routes.Owner())
    type_pin(new, "2222")
    assert showing(new) == "OwnerMenu"


def test_a_file_that_is_no_backup_changes_nothing(card, stick):
    (stick / "updown-001.backup").write_text("a shopping list")
    studio = at_the_stick(card(2), stick, "1111")
    studio.tap("restore-0", "yes")
    assert "This file is not a backup of the game." in texts(studio)
    assert studio.store.count == 2


def test_neither_buttons_nor_idleness_interrupt_a_slow_copy(stick):
    studio, job = in_the_menu(), Future()
    studio.store.start_backup = lambda file, progress: job
    studio.machine.stick = stick
    studio.tap("stick", "back-up")
    studio.press(Action.BACK, Action.MENU, Action.POWER)
    studio.wait(900)
    assert "Leave the stick in" in texts(studio)
    job.set_result(0)
    studio.wait(0.25)
    studio.wait(1)
    assert "The backup is made" in texts(studio)


def test_a_copy_that_ends_in_an_unexpected_exception_is_not_called_made(stick):
    studio, job = in_the_menu(), Future()
    job.set_exception(ZeroDivisionError())
    studio.store.start_backup = lambda file, progress: job
    studio.machine.stick = stick
    studio.tap("stick", "back-up")
    assert "That did not work" in texts(studio)


def test_only_likely_files_are_listed_newest_first(stick):
    listed = ["UPDOWN-1000.BACKUP", "updown-999-2026-05-01.backup", "cafe.backup", "cafe.updown"]
    for name in (*listed, "photo.jpg", ".updown-002.backup.new"):
        (stick / name).touch()
    (stick / "updown").mkdir()
    assert backups_in(stick) == listed
