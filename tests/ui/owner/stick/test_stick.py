import os
import shutil
from concurrent.futures import Future
from pathlib import Path

import pytest

from kiosk.gallery.harness import played_game, sample_match
from kiosk.gallery.scenes_owner import type_pin
from kiosk.inputs import Action
from kiosk.storage import Backup, Identity, Missing, Store
from kiosk.storage.journal import folder as journal
from kiosk.ui import routes
from kiosk.ui.owner.stick.work import LOOK_EVERY
from tests.ui.held_jobs import HeldJobs
from tests.ui.owner.visiting import box, in_the_menu, showing, texts


@pytest.fixture
def stick(tmp_path):
    (tmp_path / "stick").mkdir()
    return tmp_path / "stick"


@pytest.fixture
def card(tmp_path):
    stores = []

    def new(games, first=0, again=None):
        """`again` is a store to close, and whose folder to open once more."""
        assert again is None or again.close()
        stores.append(Store(again.folder if again else tmp_path / f"card{len(stores)}", background=False))
        for number in range(first, first + games):
            stores[-1].games.save(sample_match(played_game(), number=number))
        assert stores[-1].check()
        return stores[-1]

    yield new
    for store in stores:
        store.close()


def at_the_stick(store, stick, pin):
    harness = box(store)
    harness.machine.stick = stick
    if not harness.host.parts.settings.pin.is_set:
        harness.host.parts.settings.pin.choose(pin)
    harness.host.open(routes.Owner())
    type_pin(harness, pin)
    harness.tap("usb", "stick")
    return harness


def test_a_stick_is_noticed_when_it_comes_and_goes(stick):
    harness = in_the_menu()
    harness.tap("usb", "stick")
    for folder in (stick, None, stick / "pulled-out"):
        harness.machine.stick = folder
        harness.wait(LOOK_EVERY)
        assert harness.has("back-up") == (folder == stick)


def test_only_background_jobs_look_at_the_stick(stick, monkeypatch):
    harness, scandir, looks = in_the_menu(), os.scandir, []
    monkeypatch.setattr(os, "scandir", lambda folder: looks.append(folder) or scandir(folder))
    harness.machine.stick, jobs = stick, HeldJobs(harness)
    harness.tap("usb", "stick")
    for _ in range(3):
        harness.wait(LOOK_EVERY)
    assert (looks, len(jobs.waiting), harness.has("back-up")) == ([], 1, False)
    jobs.finish()
    harness.tap("back-up")
    assert looks == [stick] and "Leave the stick in" in texts(harness)
    jobs.finish()
    assert "The backup is made" in texts(harness)


def test_a_stick_pulled_out_just_before_a_backup_is_reported(stick):
    harness = in_the_menu()
    harness.machine.stick = stick
    harness.tap("usb", "stick")
    stick.rmdir()
    harness.tap("back-up")
    assert "The backup could not be written there." in texts(harness)
    harness.tap("ok")
    assert "A stick cannot be read" in texts(harness)


def test_an_older_backup_is_never_overwritten(card, stick):
    harness = at_the_stick(card(1), stick, "1111")
    harness.tap("back-up", "ok")
    [first] = stick.iterdir()
    before = first.read_bytes()
    harness.store.games.save(sample_match(played_game(), number=9))
    harness.tap("back-up")
    assert "Games: 2" in texts(harness)
    harness.tap("ok")
    assert first.read_bytes() == before and len(list(stick.iterdir())) == 2
    assert texts(harness).index("This box · 2 games") < texts(harness).index("This box · 1 game")


def test_everything_moves_to_a_new_card_whose_pin_stays(card, stick):
    old = at_the_stick(card(3), stick, "1111")
    old.host.configure({"display.brightness": 40})
    old.tap("back-up")

    new = at_the_stick(card(1), stick, "2222")
    new.tap("restore-0")
    new.press(Action.OK)
    assert new.store.results.count == 1
    new.tap("restore-0", "replace")
    assert "The backup is restored" in texts(new)
    new.tap("ok")
    assert (showing(new), new.store.results.count, new.machine.brightness) == ("HomeScreen", 3, 40)
    new.host.open(routes.Owner())
    type_pin(new, "2222")
    assert showing(new) == "OwnerMenu"


def test_a_file_that_is_only_named_like_a_backup_is_not_offered(card, stick):
    (stick / "updown-001.backup").write_text("a shopping list")
    harness = at_the_stick(card(2), stick, "1111")
    assert "This file is not a backup of the game." in texts(harness)
    assert not harness.has("restore-0")


@pytest.mark.parametrize("choice", [("merge", "yes"), ("replace",)])
def test_a_backup_that_was_cut_short_changes_nothing(card, stick, choice):
    card(9).backups.start_backup(file := stick / "b").result()
    file.write_bytes(file.read_bytes()[:-20])
    harness = at_the_stick(card(2, first=20), stick, "1111")
    harness.tap("restore-0", *choice)
    assert "damaged or incomplete" in texts(harness)
    assert harness.store.results.count == 2


def test_neither_buttons_nor_idleness_interrupt_a_slow_copy(stick):
    harness, job = in_the_menu(), Future()
    harness.store.backups.start_backup = lambda file, progress, belongings: job
    harness.machine.stick = stick
    harness.tap("usb", "stick", "back-up")
    harness.press(Action.BACK, Action.MENU, Action.POWER)
    harness.wait(900)
    assert "Leave the stick in" in texts(harness)
    job.set_result(Backup(Identity("7f3a", ""), 0, Missing(), None))
    harness.wait(0.25)
    harness.wait(1)
    assert "The backup is made" in texts(harness)


def test_a_copy_that_ends_in_an_unexpected_exception_is_not_called_made(stick):
    harness, job = in_the_menu(), Future()
    job.set_exception(ZeroDivisionError())
    harness.store.backups.start_backup = lambda file, progress, belongings: job
    harness.machine.stick = stick
    harness.tap("usb", "stick", "back-up")
    assert "That did not work" in texts(harness)


def test_backups_are_known_by_their_content_and_listed_newest_first(card, stick):
    listed, store = ["UPDOWN-1000.BACKUP", "updown-999-2026-05-01.backup", "cafe.backup", "a copy.dat"], card(1)
    for name in (*listed, ".updown-002.backup.new"):
        store.backups.start_backup(stick / name).result()
    for name in ("updown-notes.txt", "updown-1.2.0.update", "photo.jpg"):
        (stick / name).write_text("updown")
    (stick / "updown").mkdir()
    harness = at_the_stick(store, stick, "1111")
    shown = texts(harness)
    harness.tap("next")
    lines = f"{shown}\n{texts(harness)}".splitlines()
    assert lines.count("This box · 1 game") == 4
    assert [name for line in lines for name in listed if line.endswith(name)] == listed


def test_a_choice_shows_both_sides_and_ok_alone_chooses_neither(card, stick):
    other = Store(None, now=lambda: "2026-05-04T21:30:00")
    other.name_box("Terrace")
    for number in range(3):
        other.games.save(sample_match(played_game(), number=number))
    other.backups.start_backup(stick / "b").result()
    harness = at_the_stick(card(1, first=9), stick, "1111")
    harness.tap("restore-0")
    for words in ("Another box, Terrace", "3 games", "04 May 2026, 21:30", "Here now\n1 game"):
        assert words in texts(harness)
    harness.press(Action.OK)
    assert (showing(harness), harness.store.results.count) == ("BackupScreen", 1)


def test_an_old_backup_is_counted_in_the_background_before_it_can_be_chosen(card, stick):
    shutil.copy(next(Path(__file__).parents[3].glob("data/format-1/*.backup")), stick)
    harness = at_the_stick(card(0), stick, "1111")
    jobs = HeldJobs(harness)
    harness.tap("restore-0")
    assert "Counting…" in texts(harness) and not harness.has("merge")
    jobs.finish()
    shown = texts(harness)
    harness.tap("merge", "yes")
    assert harness.store.results.held and "An unknown box" in shown and f"{harness.store.results.held} games" in shown


def test_adding_games_says_how_many_were_new_and_keeps_the_pin(card, stick):
    at_the_stick(card(3), stick, "1111").tap("back-up")
    harness = at_the_stick(card(2, first=2), stick, "2222")
    harness.tap("restore-0", "merge", "yes")
    assert "Games added: 2\nHere already: 1" in texts(harness)
    harness.tap("ok", "restore-0", "merge", "yes")
    assert "There were no new games" in texts(harness)
    assert at_the_stick(card(0, again=harness.store), stick, "2222").store.results.held == 4


def test_a_restore_is_undone_after_a_restart_and_with_no_stick(card, stick):
    at_the_stick(card(3), stick, "1111").tap("back-up")
    harness = at_the_stick(card(5, first=10), stick, "2222")
    assert not harness.has("undo")
    harness.host.configure({"display.brightness": 40})
    harness.tap("restore-0", "replace")
    harness = at_the_stick(card(1, first=20, again=harness.store), None, "2222")
    harness.tap("undo")
    assert "earlier games: 5" in texts(harness) and "kept too: 1" in texts(harness)
    harness.tap("yes")
    assert "The restore is undone\nGames on this box: 6" in texts(harness)
    assert harness.machine.brightness == 40
    assert showing(at_the_stick(card(0, again=harness.store), None, "2222")) == "BackupScreen"


def test_missing_games_are_told_until_the_owner_accepts_the_loss(card, stick, monkeypatch):
    monkeypatch.setattr(journal, "VOLUME_LINES", 4)
    store = card(10)
    store.close()
    for path in store.folder.glob("set-1/*/000002-*"):
        path.unlink()
    guest = box(store := card(0, again=store))
    lost = 10 - store.results.held
    guest.tap("notices", "back")
    assert lost and f"{lost} past games are missing" in texts(guest)

    harness = at_the_stick(store, stick, "1111")
    harness.tap("back-up")
    assert f"Missing: {lost}" in texts(harness) and "The backup is made" not in texts(harness)
    harness.tap("ok", "back")
    harness.tap("back")
    assert "1 thing needs attention" in texts(harness)
    harness.tap("checkup", "missing-games", "yes")
    assert f"Games kept: {10 - lost}. Missing: {lost}." in texts(harness)

    store = card(0, again=store)
    assert not box(store).has("notices")
    harness = at_the_stick(store, stick, "1111")
    harness.tap("back-up")
    assert f"Missing: {lost}" in texts(harness) and "The backup is made" in texts(harness)


@pytest.mark.parametrize("choice", [("merge", "yes"), ("replace",)])
def test_no_warning_is_left_once_a_backup_has_brought_the_games_back(card, stick, monkeypatch, choice):
    monkeypatch.setattr(journal, "VOLUME_LINES", 4)
    store = card(10)
    store.backups.start_backup(stick / "whole").result()
    store.close()
    for path in store.folder.glob("set-1/*/000002-*"):
        path.unlink()
    store = card(0, again=store)
    assert box(store).has("notices")
    at_the_stick(store, stick, "1111").tap("restore-0", *choice)
    assert (store.results.held, box(store).has("notices")) == (10, False)
