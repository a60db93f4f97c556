import random
import threading
from datetime import date, datetime

import pytest

from kiosk.game import BACKYARD, CLASSIC, Mark, Match, Player, Sheet, Tally
from kiosk.league.counting import Name
from kiosk.league.standings import Standing
from kiosk.storage import StorageNotice, Store, clock
from kiosk.storage.disk.files import Disk
from kiosk.storage.journal import codec
from kiosk.storage.journal.ring import GUESTS, Slot, read_ring, slot_block
from kiosk.storage.journal.state import MAX_ASIDE
from tests.storage.games import (
    BOT,
    SHORT,
    every_state,
    finished,
    ids,
    league_of,
    name_player,
    standings_of,
    swept,
    totals_of,
    unfinished,
)


@pytest.fixture
def store(thin_volumes, disk):
    return disk.store()


@pytest.fixture
def both(store, disk):
    """The store as it stands, and as it comes back from a cut once it has saved."""

    def stores():
        yield store
        assert store.flush()
        yield store
        yield disk.after_cut(random.Random(0), harsh=True).store()

    return stores


def test_every_state_of_a_game_comes_back_as_it_was():
    for match in every_state(1, CLASSIC, marks=frozenset({Mark.HINTS}), facing=True, open_hands=True):
        assert codec.decode(codec.encode(match)) == match


def test_a_game_with_real_cards_comes_back_as_it_was():
    tally = Tally(Sheet(BACKYARD, 2)).with_bid(1).with_bid(1).with_bid(0).with_tricks((1, 0, 0)).with_bid(2)
    for match in (Match.of("0" * 16, (Player("Ира"),) * 3, tally), swept(1, "abc")):
        assert codec.decode(codec.encode(match)) == match


def test_phones_are_kept_only_while_the_game_is_unfinished():
    phones = ("ab" * 32, "", "cd" * 32)
    assert codec.decode(codec.encode(unfinished(1, phones=phones))).phones == phones
    assert codec.decode(codec.encode(finished(1, phones=phones))).phones == ("", "", "")


def test_the_largest_game_fits_a_slot():
    players = (Player("😀" * 12),) * 3
    match = every_state(1, CLASSIC, players, marks=frozenset(Mark), phones=("f" * 64,) * 3)[-2]
    assert len(slot_block("table", Slot(match, 10**9, 2, "b" * 36), 10**12)) == 4096


def test_a_finished_game_is_counted_once_and_never_comes_back_to_the_table(store, both):
    for match in (unfinished(1), finished(1), finished(1), unfinished(1)):
        store.games.save(match)
        store.flush()
    for each in both():
        assert (
            each.results.count,
            each.games.current,
            tuple(each.games.unfinished),
            each.results.finished(0, 5)[0].match,
        ) == (1, None, (), finished(1))


def test_nothing_is_called_saved_until_it_is(store):
    for change in (
        lambda: store.games.save(unfinished(1)),
        store.games.put_aside,
        lambda: store.games.save(finished(1)),
    ):
        change()
        assert not store.games.is_saved(finished(1).id)
        store.flush()
        assert store.games.is_saved(finished(1).id)
    assert not store.games.is_saved(finished(2).id)


def test_an_idle_store_writes_nothing(store, disk):
    match = unfinished(1)
    store.games.save(match)
    store.preferences.remember("deck", "atlas")
    store.close()
    operations = []
    disk.before = lambda operation, path: operations.append(operation)
    again = disk.store()
    again.preferences.remember("deck", "atlas")
    again.games.save(again.games.current)
    assert again.check()
    assert set(operations) == {"sync", "sync_folder"}


def test_the_shelf(store, both):
    for number in (1, 2, 3):
        store.games.save(unfinished(number))
    assert store.games.take_up(unfinished(1).id) == unfinished(1)
    store.games.discard(unfinished(2).id)
    for each in both():
        assert (each.games.current, tuple(each.games.unfinished)) == (unfinished(1), (unfinished(3),))
    store.games.discard(unfinished(1).id)
    for each in both():
        assert (each.games.current, tuple(each.games.unfinished)) == (None, (unfinished(3),))
    with pytest.raises(KeyError):
        store.games.take_up(unfinished(1).id)


def test_the_oldest_leaves_a_full_shelf_but_stays_in_the_journal(store, both, disk):
    for number in range(1, MAX_ASIDE + 3):
        store.games.save(unfinished(number))
    for each in both():
        assert [int(game["id"], 16) for game in each._memory.state.shelf] == list(range(MAX_ASIDE + 1, 1, -1))
    assert any(b'aside {"game":{"id":"0000000000000001"' in data for data in disk.files().values())


def test_the_simulation_has_a_table_of_its_own(store, disk):
    store.games.save(unfinished(1))
    store.close()
    simulation = disk.store(simulating=True)
    assert simulation.games.current is None
    simulation.games.save(finished(2))
    simulation.games.save(unfinished(3))
    simulation.close()
    box = disk.store()
    assert (box.games.current, tuple(box.games.unfinished), box.results.count) == (unfinished(1), (), 1)


class TestCrashGuard:
    @pytest.fixture(autouse=True)
    def saved_game(self, store):
        store.games.save(unfinished(1))
        store.close()

    def start(self, disk, then=lambda store: None):
        store = disk.store()
        offered = store.games.current
        if offered:
            store.games.resuming(offered.id)
            then(store)
        store.close()
        return offered is not None

    def test_a_game_is_set_aside_after_its_second_crash(self, disk):
        assert self.start(disk)
        assert self.start(disk)
        third = disk.store()
        assert (third.games.current, tuple(third.games.unfinished), third.health.notices) == (
            None,
            (),
            (StorageNotice.GAME_SET_ASIDE,),
        )
        third.close()
        assert any(b'"why":"crashed"' in data for data in disk.files().values())
        assert disk.store().health.notices == ()

    def test_a_game_that_reopens_by_itself_is_noted_before_it_can_crash(self, tmp_path):
        match = unfinished(1, phones=("a" * 64, "", ""))
        first = Store(tmp_path, background=False)
        first.games.save(match)
        first.close()

        class SlowCard(Disk):
            def sync_folder(self, folder):
                threading.Event().wait(0.005)

        store = Store(tmp_path, disk=SlowCard())
        store.games.resuming(match.id)
        noted = read_ring(Disk(), tmp_path / "set-1", GUESTS).slot.tries
        store.close()
        assert noted == 1

    def test_a_good_run_wipes_the_slate(self, disk):
        for _ in range(3):
            assert self.start(disk)
            assert self.start(disk, lambda store: store.games.resumed(unfinished(1).id))

    def test_so_does_a_move(self, disk):
        for moves in range(21, 25):
            assert self.start(disk, lambda store, moves=moves: store.games.save(unfinished(1, moves)))

    def test_a_power_cut_is_no_crash(self, disk, monkeypatch):
        for boot in "abcd":
            for module in ("games", "memory"):
                monkeypatch.setattr(f"kiosk.storage.{module}.boot_id", lambda boot=boot: boot)
            assert self.start(disk)

    def test_going_in_and_out_of_a_game_is_no_crash(self, disk):
        assert self.start(disk, lambda store: [store.games.resuming(unfinished(1).id) for _ in range(5)])
        assert self.start(disk)

    def test_giving_up_sets_it_aside_at_once(self, disk):
        self.start(disk, lambda store: store.games.give_up(unfinished(1).id))
        assert not self.start(disk)


def test_preferences(store, both):
    store.preferences.remember("volume", 0)
    store.preferences.remember("volume", False)
    store.preferences.remember("deck", {"chosen": "Атласные", "file": "traditional"})
    store.preferences.remember("back", "blue")
    store.preferences.remember("back", None)
    for each in both():
        assert each.preferences == {"volume": False, "deck": {"chosen": "Атласные", "file": "traditional"}}
        assert each.preferences["volume"] is False
    with pytest.raises(ValueError, match="2048 bytes"):
        store.preferences.remember("essay", "x" * 3000)
    with pytest.raises(ValueError, match="no room"):
        for number in range(101):
            store.preferences.remember(str(number), 1)


def test_recent_names(store, both):
    for name in ("Оля", "Rude", "Пётр", "оля ", " "):
        store.names.note(name)
    store.names.hide("rude")
    for each in both():
        assert each.names.recent == ("оля", "Пётр")


def test_the_leaderboard_has_people_by_name_and_the_unnamed_last(store, both):
    store.games.save(swept(1, ("Оля", "Пётр", BOT)))
    store.games.save(swept(2, ("петр", "оля ", ""), winner=1))
    store.games.save(swept(3, ("", "Оля", BOT)))
    for each in both():
        assert totals_of(each, CLASSIC) == (
            Standing("Оля", 3, 2, 1440, 720, 1),
            Standing("Пётр", 2, 0, -720, -720, 1),
            Standing("", 2, 1, 1440, 360, 1),
        )


def test_the_share_of_bids_made_is_that_of_the_sheets(store):
    games = [finished(number) for number in range(3)]
    for match in games:
        store.games.save(match)
    made = [line.bids[0] == line.taken[0] for match in games for line in match.sheet.lines]
    assert 0 < totals_of(store, SHORT)[0].bids_made == sum(made) / 30


def test_rules_are_not_mixed_and_some_marks_are_not_ranked(store, both):
    store.games.save(swept(1, "abc", rules=SHORT))
    for number, mark in enumerate(Mark, 2):
        store.games.save(swept(number, (mark.value, BOT, BOT), marks=frozenset({mark})))
    for each in both():
        assert standings_of(each).played_rules == (CLASSIC, SHORT)
        assert [row.name for row in totals_of(each, CLASSIC)] == ["hints", "open-hands", "renamed"]
        assert (totals_of(each, BACKYARD), each.results.count) == ((), 1 + len(Mark))


def test_a_new_season_deletes_nothing(store, both):
    store.games.save(swept(1, ("", "b", BOT)))
    store.results.new_season()
    assert name_player(store, swept(1, "abc").id, 0, "Late")
    assert standings_of(store).played_rules == ()
    store.games.save(swept(2, ("b", BOT, BOT)))
    for each in both():
        assert (each.results.season, ids(each), totals_of(each, CLASSIC)) == (
            2,
            [1, 2],
            (Standing("b", 1, 1, 1440, 1440, 1),),
        )


def test_renaming_joins_rows_and_hiding_can_be_undone(store, both):
    store.games.save(swept(1, ("Olga", "Оля", "Rude")))
    store.names.rename("olga", "Olya")
    store.names.rename("Olya", "Оля")
    store.names.hide("RUDE")
    store.games.save(swept(2, ("Olga", BOT, "rude")))
    for each in both():
        assert totals_of(each, CLASSIC) == (Standing("Оля", 3, 2, 1440, 720, 1),)
        assert league_of(each).names() == (Name("Rude", True), Name("Оля", False))
        assert [each.names.shown_name(name) for name in ("OLGA", "rude", "New", "")] == ["Оля", "", "New", ""]
    store.names.hide("Rude", False)
    assert [row.name for row in totals_of(store, CLASSIC)] == ["Оля", "Rude"]


def test_a_rename_can_be_taken_back(store):
    store.games.save(swept(1, ("Ann", BOT, BOT)))
    store.names.rename("Ann", "Bob")
    store.names.rename("Bob", "ANN")
    assert ([row.name for row in totals_of(store, CLASSIC)], league_of(store).names()) == (
        ["ANN"],
        (Name("ANN", False),),
    )


@pytest.mark.parametrize("games_before", range(5))
def test_a_guest_is_named_after_the_game_wherever_the_volume_ends(store, both, games_before):
    for number in range(games_before):
        store.games.save(swept(100 + number, (BOT, BOT, BOT)))
    match = swept(1, ("", "Пётр", BOT))
    store.games.save(match)
    store.flush()
    assert [name_player(store, match.id, seat, " Оля ") for seat in (0, 1, 2, 7)] == [True] + [False] * 3
    store.games.save(match)
    for number in range(200, 206):
        store.games.save(swept(number, (BOT, BOT, BOT)))
    assert not name_player(store, match.id, 0, "Late")
    for each in both():
        assert [row.name for row in totals_of(each, CLASSIC)] == ["Оля", "Пётр"]
        assert each.results.finished(6, 1)[0].players == (Player("Оля"), Player("Пётр"), BOT)


def test_the_last_sheet_can_be_corrected_after_the_game(store, both):
    match = swept(1, ("a", "b", BOT))
    store.games.save(match)
    corrected = match._replace(game=match.game.corrected(1, (1, 0, 0), (0, 1, 0)))
    store.games.save(corrected)
    for each in both():
        assert (each.results.count, each.results.finished(0, 1)[0].match) == (1, corrected)
        assert totals_of(each, CLASSIC)[0].best == corrected.sheet.totals[0] < 1440


def test_pages_run_through_old_volumes_and_games_not_yet_written(store):
    for number in range(1, 15):
        store.games.save(finished(number))
        if number == 11:
            store.flush()
    for skip in range(16):
        page = store.results.finished(skip, 5)
        assert [game.number for game in page] == list(range(14 - skip, 0, -1))[:5]
        assert all(game.sheet == finished(game.number).sheet and int(game.id, 16) == game.number for game in page)


def test_opening_reads_only_the_newest_volume(store, disk, monkeypatch):
    for number in range(1, 15):
        store.games.save(finished(number))
    store.close()
    read, volumes = disk.read, set()
    monkeypatch.setattr(disk, "read", lambda path: volumes.add(path.name) or read(path))
    assert disk.store().results.count == 14
    assert {name for name in volumes if name.endswith(".log")} == {"000004-000000012.log"}


def test_only_a_trusted_clock_dates_a_game():
    times = iter(("2026-03-01T23:59:00+0300", None, "2026-03-01T10:00:00+0300", "2026-02-07T10:00:00+0300"))
    store = Store(None, now=lambda: next(times))
    for number in range(4):
        store.games.save(finished(number))
    assert [game.when for game in store.results.finished(2, 2)] == [
        None,
        datetime.fromisoformat("2026-03-01T23:59+03:00"),
    ]
    assert store.results.games_per_day() == ((date(2026, 2, 7), 1), (date(2026, 3, 1), 2))


@pytest.mark.parametrize(
    ("synchronized", "battery", "trusted"),
    [(True, None, True), (False, None, False), (False, 40, False), (False, 1_800_000_003, True)],
)
def test_the_clock_is_trusted_when_the_network_or_a_battery_vouches(
    tmp_path, monkeypatch, synchronized, battery, trusted
):
    monkeypatch.setattr(clock.time, "time", lambda: 1_800_000_000)
    monkeypatch.setattr(clock, "SYNCHRONIZED", tmp_path if synchronized else tmp_path / "absent")
    monkeypatch.setattr(clock, "BATTERY_CLOCK", tmp_path / "rtc")
    if battery:
        (tmp_path / "rtc").write_text(f"{battery}\n")
    assert clock.clock_is_trusted() == (clock.trusted_time() is not None) == trusted


def test_a_name_at_the_table_can_be_hidden_before_the_game_ends(store):
    store.games.save(unfinished(1, players=(Player("Rude"), BOT, Player())))
    assert league_of(store).names() == (Name("Rude", False),)
    store.names.hide("Rude")
    assert league_of(store).names() == (Name("Rude", True),)
