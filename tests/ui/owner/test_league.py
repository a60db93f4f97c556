from concurrent.futures import Future

from kiosk.storage import Store
from kiosk.storage.disk import Disk
from kiosk.ui.gallery.scenes_stick import plug_in
from tests.storage.games import BOT, saved
from tests.storage.test_people import game, rated, store_of
from tests.ui.owner.visiting import box, in_the_menu, texts


def test_the_owner_voids_a_game_and_counts_it_again():
    studio = in_the_menu(store_of(game(1, "Cheat", BOT, BOT), game(2, "Ann", BOT, BOT)))
    studio.tap("records", "void", "game-1", "no")
    assert "Cheat" in rated(studio.store)
    studio.tap("game-1", "yes")
    assert "voided" in texts(studio)
    assert list(rated(studio.store)) == ["Ann"]
    studio.tap("game-1", "yes")
    assert "voided" not in texts(studio)
    assert "Cheat" in rated(studio.store)


def test_results_go_to_a_new_folder_and_only_if_they_read_back(monkeypatch):
    studio = in_the_menu(store_of(game(1, "Ann", BOT, BOT)))
    stick = plug_in(studio)
    studio.stage.configure({"cafe.name": "Луна"})
    studio.tap("usb", "results", "write", "ok")
    studio.stage.choose("language", "ru")
    studio.tap("write")
    assert "updown-results-002" in texts(studio)
    assert "<h1>Луна</h1>" in (stick / "updown-results-001/league.html").read_text("utf-8")
    assert (stick / "updown-results-001/players.csv").read_text("utf-8-sig").startswith("Player,")
    assert (stick / "updown-results-002/players.csv").read_text("utf-8-sig").startswith("Игрок;")

    monkeypatch.setattr(Disk, "read", lambda self, path: b"")
    studio.tap("ok", "write")
    assert "Не получилось" in texts(studio)
    assert len(list(stick.iterdir())) == 2


def test_guests_see_an_earlier_season_under_todays_names():
    store = store_of(*(game(3 * number, "Ann", "Bob", BOT) for number in range(5)))
    studio = box(store)
    studio.tap("leaderboard")
    assert not studio.has("seasons")
    store.new_season()
    store.rename("Ann", "Anna")
    store.hide("Bob")
    studio.wait(0)
    studio.tap("seasons")
    assert "Season 1 · 5 games\nAnna" in texts(studio)
    studio.tap("season-1")
    assert "Anna" in texts(studio) and "Bob" not in texts(studio)


def test_the_list_gives_way_while_the_totals_are_counted_afresh():
    studio = in_the_menu(saved(Store(None, waits=False), game(1, "Cheat", BOT, BOT)))
    studio.tap("records", "void", "game-1")
    studio.machine.in_background = lambda work: Future()
    studio.tap("yes")
    assert "Counting…" in texts(studio) and not studio.has("game-1")
