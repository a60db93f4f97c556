from concurrent.futures import Future
from unittest.mock import Mock

from kiosk.gallery.scenes_stick import plug_in
from kiosk.storage import Store
from kiosk.storage.disk.files import Disk
from tests.league.test_people import game, rated, store_of
from tests.storage.games import BOT, saved
from tests.ui.owner.visiting import box, in_the_menu, texts


def test_the_owner_voids_a_game_and_counts_it_again():
    harness = in_the_menu(store_of(game(1, "Cheat", BOT, BOT), game(2, "Ann", BOT, BOT)))
    harness.tap("records", "void", "game-1", "no")
    assert "Cheat" in rated(harness.store)
    harness.tap("game-1", "yes")
    assert "voided" in texts(harness)
    assert list(rated(harness.store)) == ["Ann"]
    harness.tap("game-1", "yes")
    assert "voided" not in texts(harness)
    assert "Cheat" in rated(harness.store)


def test_results_go_to_a_new_folder_and_only_if_they_read_back(monkeypatch):
    harness = in_the_menu(store_of(game(1, "Ann", BOT, BOT)))
    stick = plug_in(harness)
    harness.host.configure({"cafe.name": "Луна"})
    harness.tap("usb", "results", "write", "ok")
    harness.host.choose("language", "ru")
    harness.tap("write")
    assert "updown-results-002" in texts(harness)
    assert "<h1>Луна</h1>" in (stick / "updown-results-001/league.html").read_text("utf-8")
    assert (stick / "updown-results-001/players.csv").read_text("utf-8-sig").startswith("Player,")
    assert (stick / "updown-results-002/players.csv").read_text("utf-8-sig").startswith("Игрок;")

    monkeypatch.setattr(Disk, "read", lambda self, path: b"")
    harness.tap("ok", "write")
    assert "Не получилось" in texts(harness)
    assert len(list(stick.iterdir())) == 2


def test_guests_see_an_earlier_season_under_todays_names():
    store = store_of(*(game(3 * number, "Ann", "Bob", BOT) for number in range(5)))
    harness = box(store)
    harness.tap("leaderboard")
    assert not harness.has("seasons")
    store.results.new_season()
    store.names.rename("Ann", "Anna")
    store.names.hide("Bob")
    harness.wait(0)
    harness.tap("seasons")
    assert "Season 1 · 5 games\nAnna" in texts(harness)
    harness.tap("season-1")
    assert "Anna" in texts(harness) and "Bob" not in texts(harness)


def test_the_list_gives_way_while_the_totals_are_counted_afresh():
    harness = in_the_menu(saved(Store(None), game(1, "Cheat", BOT, BOT)))
    harness.host.parts = harness.host.parts._replace(league=Mock(counting=True))
    harness.tap("records", "void", "game-1")
    harness.machine.in_background = lambda work: Future()
    harness.tap("yes")
    assert "Counting…" in texts(harness) and not harness.has("game-1")


def test_the_owner_voids_a_discarded_game_and_counts_it_again():
    store = Store(None)
    for number, name in enumerate(("Ann", "Cheat")):
        whole = game(number, name, BOT, BOT)
        store.games.save(whole._replace(game=whole.game.rewound(40)))
    store.games.discard(whole.id)
    harness = in_the_menu(store)
    before = rated(store)
    harness.tap("records", "void-left", "left-0", "no")
    assert set(rated(store)) == {"Ann", "Cheat"}
    harness.tap("left-0", "yes")
    assert "voided" in texts(harness)
    assert list(rated(store)) == ["Ann"]
    harness.tap("left-0", "yes")
    assert "voided" not in texts(harness)
    assert rated(store) == before
