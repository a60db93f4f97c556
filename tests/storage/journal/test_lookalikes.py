"""Folders written while names that look the same were still different people."""

from contextlib import contextmanager

import pytest

from kiosk.game import CLASSIC
from kiosk.storage import guests as records
from kiosk.storage.journal import names as name_lines
from kiosk.storage.journal.state import JournalState
from tests.storage.fragile_disk import FragileDisk
from tests.storage.games import BOT, backed_up, saved, swept, totals_of
from tests.storage.transfer.test_merging import boards, names

pytestmark = pytest.mark.usefixtures("thin_volumes")
GUESTS = ("Аня", "Aня", "Аня\ufe0f", "Max", "Мах", "Bepa", "Вера", "Xaм", "Хам", "\ufe0f", "")


@contextmanager
def first_rule():
    head = JournalState.head
    with pytest.MonkeyPatch.context() as patch:
        for module, name in ((name_lines, "key_of"), (records, "name_key")):
            patch.setattr(module, name, lambda name: name.casefold().replace("ё", "е"))
        patch.setattr(name_lines.NameBook, "join_lookalikes", lambda _: None)
        patch.setattr(
            JournalState, "head", lambda *a, **k: {n: v for n, v in head(*a, **k).items() if n != "name_keys"}
        )
        yield


def earlier_box(games_after=0, change=lambda store: None):
    disk = FragileDisk()
    with first_rule():
        store = saved(disk.store(), *(swept(number, (name, BOT, BOT)) for number, name in enumerate(GUESTS)))
        change(store)
        saved(store, *range(100, 100 + games_after))
        assert store.close()
    return disk.store()


@pytest.mark.parametrize("games_after", [0, 12])  # The changes are lines of the newest volume, or in its head.
def test_rows_are_joined_and_the_owners_changes_hold(games_after):
    def change(store):
        store.names.hide("Max")
        store.names.rename("Bepa", "Вероника")
        store.names.hide("Хам")
        store.names.rename("Xaм", "Хам")

    store = earlier_box(games_after, change)
    assert names(store) == {"Аня": 3, "Вероника": 2, "": 2}
    assert [store.names.shown_name(name) for name in ("Max", "Мах", "Xaм", "Хам", "Вера")] == [
        "",
        "",
        "",
        "",
        "Вероника",
    ]
    assert boards(store)[0] == [totals_of(store, CLASSIC)]
    store.names.hide("Мах", False)
    assert names(store)["Max"] == 2


@pytest.mark.parametrize("games_after", [0, 12])
def test_boxes_that_changed_different_lookalikes_agree_once_merged(tmp_path, games_after):
    one = earlier_box(games_after, lambda store: (store.names.rename("Aня", "Анна"), store.names.hide("Мах")))
    other = earlier_box(games_after, lambda store: store.names.rename("Аня", "Нюра"))
    one.backups.start_merge(backed_up(other, tmp_path / "other")).result()
    other.backups.start_merge(backed_up(one, tmp_path / "one")).result()
    assert boards(one) == boards(other)
    assert names(one) == {"Нюра": 3, "Bepa": 2, "Xaм": 2, "": 2}
