"""Voided games, and the seasons with their champions."""

import pytest

from kiosk.league.words import season_of
from kiosk.storage import Store
from tests.league.test_people import MASTER, game, rated, store_of
from tests.storage.games import BOT, SHORT, backed_up, league_of, name_player, saved, swept, totals_of

pytestmark = pytest.mark.usefixtures("thin_volumes")


def numbered(store, number):
    return store.results.finished(store.results.count - number, 1)[0]


def counts(store):
    return rated(store), totals_of(store, SHORT), league_of(store).people.board()


def merge(store, other, tmp_path):
    file = tmp_path / "other.backup"
    file.unlink(missing_ok=True)
    store.backups.start_merge(backed_up(saved(other), file)).result()


def test_a_voided_game_is_listed_and_counts_for_nothing_until_that_is_undone(tmp_path):
    games = [game(number, "Cheat" if number == 2 else "Ann", "Bob", BOT) for number in range(1, 10)]
    store = saved(Store(tmp_path, background=False, now=lambda: None), *games)
    with_it, without = counts(store), counts(store_of(*games[:1], *games[2:]))
    stale = numbered(store, 2)
    assert store.results.void(stale)
    assert counts(store) == without != with_it
    assert store.close()

    store = Store(tmp_path, background=False)
    assert [past.void for past in store.results.finished(6, 3)] == [False, True, False]
    assert counts(store) == without
    assert store.results.void(stale, False)
    assert counts(store) == with_it
    assert store.close()


def test_the_last_game_can_be_amended_until_it_is_the_one_that_is_voided(tmp_path):
    last = game(2, "", "Bob", BOT)
    store = saved(Store(tmp_path, background=False, now=lambda: None), game(1, "Cheat", "Bob", BOT), last)
    store.results.void(numbered(store, 1))
    assert name_player(store, last.id, 0, "Ann")
    expected = counts(store_of(game(2, "Ann", "Bob", BOT)))
    assert counts(store) == expected
    assert store.close()

    store = Store(tmp_path, background=False)
    assert counts(store) == expected
    assert store.results.amendable(last.id)
    store.results.void(numbered(store, 2))
    assert not store.results.amendable(last.id)
    assert store.close()


def test_merged_boxes_follow_the_latest_word_even_on_a_game_that_was_amended(tmp_path):
    match = game(1, "", "", "")
    ours, theirs = (Store(tmp_path / name, background=False) for name in "ab")
    ours.games.save(match)
    assert name_player(ours, match.id, 0, "Ann") and name_player(ours, match.id, 1, "Bob")
    merge(theirs, ours, tmp_path)
    for deciding, other, void in ((theirs, ours, True), (ours, theirs, False), (ours, theirs, True)):
        deciding.results.void(numbered(deciding, 1), void)
        merge(deciding, other, tmp_path)
        merge(other, deciding, tmp_path)
        for store in (ours, theirs):
            assert (numbered(store, 1).void, sorted(rated(store))) == (void, [] if void else ["Ann", "Bob"])
    assert ours.close() and theirs.close()


def test_nothing_is_voided_while_the_version_before_may_return(tmp_path):
    store = saved(Store(tmp_path, background=False, on_trial=True), 1)
    assert not store.results.void(numbered(store, 1))
    assert not numbered(store, 1).void
    assert store.close()


def podium(store, closed):
    return [(line.name, line.rating.value) for line in season_of(league_of(store).people, closed).podium]


def test_later_games_never_change_a_champion_but_voiding_does():
    store = store_of(*(game(3 * n, *names, BOT) for n, names in enumerate([("Ann", "Bob")] * 4 + [("Bob", "Ann")])))
    crowned = podium(store, None)
    assert [name for name, _rating in crowned] == ["Ann", "Bob"]
    store.results.new_season()
    store.results.new_season()
    saved(store, *(game(3 * number, "Bob", "Ann", BOT) for number in range(5, 20)))
    assert (league_of(store).people.ended_seasons, podium(store, 1)) == ([1], crowned)
    assert list(rated(store)) == ["Bob", "Ann"]
    store.results.void(numbered(store, 1))
    assert (podium(store, 1), season_of(league_of(store).people, 1).games) == ([], 4)


def test_a_season_of_real_cards_alone_has_its_champion():
    store = store_of(*(swept(number, ("Ann", "Bob", "Cy")) for number in range(5)))
    assert [name for name, _rating in podium(store, None)] == ["Ann"]


def test_a_season_s_board_follows_from_its_own_games_alone():
    this_season = [game(3 * n, *names, BOT) for n, names in enumerate([("New", "Old")] * 4 + [("Old", "New")], 100)]
    store = store_of(*(game(3 * number, "Old", MASTER, MASTER) for number in range(30)))
    store.results.new_season()
    people = league_of(saved(store, *this_season)).people
    assert people.board() == league_of(store_of(*this_season)).people.board()
    assert [people.place(name) for name in ("new", "Old", "Nobody")] == [1, 2, None]
    assert (people.champion(None).name, people.champion(1).name) == ("New", "Old")
    assert list(rated(store)) == ["Old", "New"]
