"""Ratings, rivals and the ladder follow from the stored games alone."""

import random
import threading
from itertools import permutations

import pytest

from kiosk.game import CLASSIC, Level, Mark, Player, Rules, Sheet, Tally
from kiosk.league.counting import League
from kiosk.league.people import LADDER, Animal, Rival
from kiosk.league.pool import Rating
from kiosk.league.rating import MARKS, START, Contest, Leads
from kiosk.storage import Store
from kiosk.storage.journal import codec
from tests.storage.fragile_disk import FragileDisk
from tests.storage.games import BOT, SHORT, backed_up, finished, league_of, name_player, saved, swept

pytestmark = pytest.mark.usefixtures("thin_volumes")

NOVICE, MASTER = Player(level=Level.NOVICE), Player(level=Level.MASTER)


def game(number, *names, **more):
    """On the box, with the names in the order of finishing."""
    match = finished(number, **more)
    order = sorted(range(3), key=lambda seat: -match.sheet.totals[seat])
    seated = {seat: name if isinstance(name, Player) else Player(name) for seat, name in zip(order, names, strict=True)}
    return match._replace(players=tuple(seated[seat] for seat in range(3)))


def rated(store):
    return {person.name: person.rating for person in league_of(store).people.everyone}


def ratings(contests):
    return Leads().changed(contests).ratings()


def store_of(*games):
    return saved(Store(None, now=lambda: None), *games)


def test_a_first_classic_game_moves_a_newcomer_a_quarter_of_the_way():
    # 25 relative points over both are 50 absolute ones, or 200 of rating.
    assert ratings([Contest(["ann", 1200, 1200], [125, 100, 100], 72)]) == {"ann": pytest.approx(1100)}
    assert ratings([Contest(["ann", "bob"], [125, 100], 72)]) == pytest.approx({"ann": 1040, "bob": 960})


def test_a_made_up_lead_counts_no_more_than_a_long_one():
    long, made_up = (ratings([Contest(["ann", START, START], [lead, 0, 0], 72)]) for lead in (144, 9000))
    assert long == made_up


def test_beating_duckling_is_not_beating_wolf():
    people = rated(store_of(game(3, "Ann", NOVICE, NOVICE), game(6, "Bob", MASTER, MASTER)))
    assert list(people) == ["Bob", "Ann"]
    assert people["Ann"].value > START


def test_a_rival_s_other_games_show_what_beating_them_was_worth():
    same = [game(3, "Ann", "Strong", BOT), game(6, "Bob", "Weak", BOT)]
    people = rated(store_of(*same, game(9, "Strong", MASTER, MASTER), game(12, NOVICE, NOVICE, "Weak")))
    assert people["Ann"].value > people["Bob"].value


def test_the_order_of_the_games_makes_no_difference():
    games = [game(1, "Ann", "Bob", BOT), game(2, "Bob", "", "Cy"), game(3, "Cy", MASTER, "Ann", rules=CLASSIC)]
    assert len({tuple(rated(store_of(*order)).items()) for order in permutations(games)}) == 1


@pytest.mark.parametrize("mark", Mark)
def test_a_marked_game_is_listed_and_not_rated(mark):
    person = league_of(store_of(game(1, "Ann", BOT, BOT, marks=frozenset([mark])))).people.person("ann")
    assert (person.rating, len(person.games), person.beaten) == (Rating(START, 0), 1, frozenset())


def test_real_cards_are_rated_apart():
    store = store_of(game(1, "Ann", BOT, BOT))
    before = rated(store)["Ann"]
    people = league_of(saved(store, swept(2, ("Cheat", "Ann", "")))).people
    assert (people.person("Ann").rating, people.person("Ann").real_rating.games) == (before, 1)
    assert [[line.name for line in people.board(real)] for real in (False, True)] == [["Ann"], ["Cheat", "Ann"]]


def test_a_place_needs_five_games_this_season_and_a_win():
    games = [game(n, "Ann", NOVICE, "Loser") for n in range(5)] + [game(9, "Lucky", MASTER, MASTER, rules=CLASSIC)]
    store = store_of(*games)
    board = league_of(store).people.board()
    assert [(line.name, line.placed) for line in board] == [("Ann", True), ("Lucky", False), ("Loser", False)]
    before = rated(store)
    store.results.new_season()
    assert (league_of(store).people.board(), rated(store)) == ((), before)


def test_it_follows_names_corrections_and_voiding(disk):
    store = saved(disk.store(), game(1, "Ann", "Bob", BOT), game(2, "Anna", BOT, "Bob"), game(3, "", BOT, BOT))
    assert set(rated(store)) == {"Ann", "Anna", "Bob"}
    assert name_player(store, f"{3:016x}", game(3, "", BOT, BOT).people[0], "Ann")
    store.names.rename("Anna", "Ann")
    whole = [game(1, "Ann", "Bob", BOT), game(2, "Ann", BOT, "Bob"), game(3, "Ann", BOT, BOT)]
    assert rated(store) == rated(store_of(*whole))
    store._memory.record("correct", {"game": codec.encode(whole[0]) | {"void": True}})
    assert rated(store) == rated(store_of(*whole[1:])) == rated(saved(store)._disk.restarted())


def test_a_hidden_name_is_rated_against_and_never_given_out():
    store = store_of(game(1, "Ann", "Rude", BOT))
    before = rated(store)["Ann"]
    store.names.hide("Rude")
    people = league_of(store).people
    assert (rated(store), people.person("Rude"), people.rivals(people.person("Ann"))) == ({"Ann": before}, None, [])
    assert [line.name for line in people.board()] == ["Ann"]


def test_two_names_joined_at_one_table_played_one_game():
    store = store_of(game(1, "Ann", "Anna", BOT))
    store.names.rename("Anna", "Ann")
    assert [(name, rating.games) for name, rating in rated(store).items()] == [("Ann", 1)]


def test_merged_boxes_agree_on_ratings_and_avatars(tmp_path):
    chance, boxes = random.Random(1), [FragileDisk().store() for _ in range(2)]
    for number in range(14):
        saved(boxes[number % 2], game(number, *chance.sample(["Ann", "Bob", "Cy", "", BOT, MASTER], 3)))
    for box, avatars in zip(boxes, (["panda", "tiger"], ["frog"]), strict=True):
        assert league_of(box).people
        for avatar in avatars:
            box.names.choose_avatar("Ann", avatar)
    files = [backed_up(saved(box), tmp_path / str(n)) for n, box in enumerate(boxes)]
    for box, file in zip(boxes, reversed(files), strict=True):
        box.backups.start_merge(file).result()
    assert rated(boxes[0]) == rated(boxes[1])
    assert sum(rating.games for rating in rated(boxes[0]).values()) > 14
    assert [box.names.avatar("ann") for box in (*boxes, boxes[1]._disk.restarted())] == ["tiger"] * 3


def test_an_avatar_outlasts_the_totals_and_follows_a_new_name(disk):
    store = saved(disk.store(), game(0, "Ann", BOT, BOT))
    store.names.choose_avatar("Ann", "panda")
    store.names.rename("Ann", "Anna")
    saved(store, *range(1, 12)).close()
    store = disk.restarted()
    assert (store.names.avatar("Anna"), store.names.avatar("Оля")) == ("panda", "")
    store.names.choose_avatar("Anna", "frog")
    assert store.names.avatar("Ann") == "frog"


def test_the_gain_is_that_of_the_last_game_alone_when_two_are_counted_at_once():
    games = [game(number, "Ann", BOT, BOT) for number in range(3)]
    before = rated(store_of(*games[:2]))["Ann"].value
    store = store_of(games[0])
    assert rated(store)["Ann"].value != before
    after = rated(saved(store, *games[1:]))["Ann"].value
    assert league_of(store).people.gain_from("Ann", games[2].id) == after - before


def test_a_spelling_that_is_corrected_after_the_game_shows_at_once():
    store = store_of(last := game(1, "Петр", BOT, BOT))
    assert list(rated(store)) == ["Петр"]
    assert name_player(store, last.id, last.people[0], "Пётр")
    assert list(rated(store)) == ["Пётр"]


def test_the_change_and_the_curve_end_on_the_rating():
    store = store_of(game(1, "Ann", "Bob", BOT), game(2, "Bob", "Ann", BOT))
    before, people = rated(store)["Ann"].value, league_of(saved(store, last := game(3, "Ann", "Bob", "Cy"))).people
    ann = people.person("Ann")
    assert people.gain_from("Ann", last.id) == ann.rating.value - before
    assert people.gain_from("Cy", last.id) == people.person("Cy").rating.value - START
    curve = people.curve(ann, real_cards=False)
    assert (len(curve), curve[0], curve[-1]) == (4, START, ann.rating.value)
    assert people.rivals(ann) == [Rival("Bob", 2, 1), Rival("Cy", 1, 0)]


def test_bids_are_counted_as_made_over_and_under():
    sheet = Sheet(SHORT, 0)
    for size in SHORT.hand_sizes:
        sheet = sheet.written((size, 1, 0) if size > 2 else (0, 0, 0), (size, 0, 0))
    people = league_of(
        store_of(swept(1, ("Ann", "Bob", "Cy"), rules=Rules(short=True))._replace(game=Tally(sheet)))
    ).people
    assert [people.person(name).bids for name in ("Ann", "Bob", "Cy")] == [(6, 4, 0), (4, 0, 6), (10, 0, 0)]
    assert people.games[0].tricks == sum(SHORT.hand_sizes)


def test_the_ladder_marks_the_animals_of_games_won():
    won, lost = game(1, "Ann", NOVICE, NOVICE), game(2, MASTER, "Ann", MASTER)
    ann = league_of(store_of(won, lost)).people.person("Ann")
    assert ann.beaten == {Animal(Level.NOVICE, seat) for seat in range(3) if seat not in won.people}
    assert ann.next_animal == LADDER[won.people[0]]
    assert list(MARKS.values()) == sorted(MARKS.values())


def test_a_league_that_does_not_wait_counts_in_a_thread_and_wakes(disk):
    saved(disk.store(), *range(9)).close()
    woken = threading.Event()
    league = League(disk.restarted(), woken.set)
    assert league.people or woken.wait(10)
    assert league.people.person("Оля").rating.games == 9
