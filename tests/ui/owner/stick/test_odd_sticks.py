"""Sticks as people have them: locked, unreadable, and several at once."""

import pytest

from kiosk.sticks import DAMAGED, UNFORMATTED, Partition, Sticks
from kiosk.storage import Store
from kiosk.ui.owner.stick.work import LOOK_EVERY
from tests.ui.owner.visiting import in_the_menu, texts


@pytest.fixture
def first(tmp_path):
    (tmp_path / "first").mkdir()
    return Partition(tmp_path / "first", label="KINGSTON", size=15_600_000_000)


@pytest.fixture
def second(tmp_path):
    (tmp_path / "second").mkdir()
    Store(None).backups.start_backup(tmp_path / "second/Кафе.backup").result()
    return Partition(tmp_path / "second")


def opened(entry, *volumes, unreadable=()):
    harness = in_the_menu()
    harness.machine.sticks = Sticks(volumes, unreadable)
    harness.tap("usb", entry)
    return harness


@pytest.mark.parametrize(("entry", "button"), [("stick", "back-up"), ("results", "write"), ("report", "write")])
def test_a_locked_stick_is_read_and_says_why_it_is_not_written(second, entry, button):
    harness = opened(entry, second._replace(writable=False))
    assert "write-protected" in texts(harness)
    assert not harness.has(button)
    assert harness.has("restore-0") == (entry == "stick")


def test_files_come_from_any_volume_and_go_to_the_one_that_is_named(first, second):
    harness = opened("stick", first, second)
    assert "Кафе.backup" in texts(harness)
    assert "the most room: KINGSTON, 16 GB" in texts(harness)
    harness.tap("back-up")
    assert [len(list(volume.folder.iterdir())) for volume in (first, second)] == [1, 1]


def test_a_volume_that_fails_hides_no_other(first, second):
    first.folder.rmdir()
    harness = opened("stick", first, second)
    assert harness.has("restore-0")
    assert "damaged" in texts(harness)
    harness.tap("back-up")
    assert "The backup is made" in texts(harness)


@pytest.mark.parametrize("entry", ["stick", "results", "report", "settings-in", "pictures-in"])
@pytest.mark.parametrize(
    ("cause", "words"), [("ext4", "as ext4"), (UNFORMATTED, "not formatted"), (DAMAGED, "damaged")]
)
def test_an_unreadable_stick_is_named_once_it_has_had_time_to_mount(entry, cause, words):
    harness = opened(entry, unreadable=(cause,))
    assert "Plug in a USB stick" in texts(harness)
    harness.wait(LOOK_EVERY)
    assert words in texts(harness)


def test_two_different_settings_files_are_not_chosen_between(first, second):
    (first.folder / "config.yaml").write_text("language: ru")
    (second.folder / "config.yaml").write_text("sound.volume: 15")
    harness = opened("settings-in", first, second)
    assert "more than one config.yaml" in texts(harness)
    assert not harness.has("take")
