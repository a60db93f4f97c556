"""Whatever has been played counts, for whoever played it, and once."""

from random import Random
from types import SimpleNamespace

import pytest

from kiosk.gallery.harness import played_game, sample_match
from kiosk.gallery.inline import InlineThinker
from kiosk.game import CLASSIC, Bid, Checkpoint, Game, Mark, Player, Rules, Sheet, Tally
from kiosk.league.checkpoints import checkpoint_of
from kiosk.league.counting import League
from kiosk.league.pool import Rating
from kiosk.league.rating import MARKS, START
from kiosk.session.play import GameRunner
from kiosk.session.scorekeeping import FinishedGame
from kiosk.storage import Store
from kiosk.storage.journal import codec
from tests.league.test_people import game as won_by
from tests.league.test_people import rated, store_of
from tests.storage.fragile_disk import FragileDisk
from tests.storage.games import BOT, backed_up, league_of, saved

GAME = played_game(4)  # `steady` made every move, so it finishes any deal just as it really went.
ANN = (Player("Ann"), BOT, BOT)
DEAL = 9
START_OF_DEAL = GAME.before_deal(DEAL)
MID_DEAL = GAME.rewound(START_OF_DEAL.revision + 9)


def points_after(deals):
    return tuple(sum(line.relative[seat] for line in GAME.sheet.lines[:deals]) for seat in range(3))


def tricks_after(deals):
    return sum(CLASSIC.hand_sizes[:deals])


def ann_rated(points, tricks):
    """By hand: three games at the start, and 8 of rating for each point of lead in a game of 72 tricks."""
    lead = points[0] - (points[1] + points[2]) / 2
    return Rating(round((216 * START + tricks * MARKS[BOT.level] + 8 * 72 * lead) / (216 + tricks)), 1)


# All three bids and a quarter of the cards are five eighths of a deal of 8 tricks.
UP_TO_MID_DEAL = ann_rated(points_after(DEAL), tricks_after(DEAL - 1) + 5)
WHOLE = ann_rated(points_after(CLASSIC.deals), 72)


def seated(game=MID_DEAL, players=ANN, store=None, **more):
    store = store or Store(None)
    parts = SimpleNamespace(
        store=store, league=league_of(store), thinker=InlineThinker(), random=Random(0), phones=None
    )
    runner = GameRunner(parts)
    runner.start(sample_match(game, players, 1000)._replace(**more))
    return runner


def finish(runner):
    table = runner.table
    for move in GAME.moves[table.match.game.revision :]:
        table.submit(move, table.revision)
    return counted(runner)


def counted(runner):
    """The ratings, which must be the same when they are counted afresh."""
    store = runner.parts.store
    assert league_of(store).people.everyone == League(store).people.everyone
    assert league_of(store).people.board() == League(store).people.board()
    return rated(store)


def with_regulars(*names):
    return store_of(*(won_by(number, name, BOT, BOT) for number, name in enumerate(names * 2)))


def test_a_left_game_counts_with_its_deal_in_play_and_once_when_it_is_taken_up():
    runner = seated()
    runner.leave()
    assert counted(runner) == {"Ann": UP_TO_MID_DEAL} != {"Ann": WHOLE}
    runner.put_aside()
    runner.resume(runner.parts.store.games.unfinished[0])
    assert counted(runner) == {"Ann": UP_TO_MID_DEAL}
    assert finish(runner) == {"Ann": WHOLE}


def test_the_gain_from_a_game_that_was_left_and_taken_up_is_that_of_the_whole_game():
    runner = seated()
    runner.leave()
    counted(runner)
    runner.resume(runner.parts.store.games.current)
    finish(runner)
    assert league_of(runner.parts.store).people.gain_from("Ann", runner.table.match.id) == WHOLE.value - START


def test_a_discarded_game_counts_and_so_does_one_that_an_earlier_release_put_aside():
    store = store_of(match := sample_match(MID_DEAL, ANN))
    store.games.put_aside()
    assert rated(store) == {"Ann": UP_TO_MID_DEAL}
    store.games.discard(match.id)
    assert rated(store) == {"Ann": UP_TO_MID_DEAL}


def test_a_game_that_an_earlier_release_marked_stays_unrated():
    runner = seated(marks=frozenset([Mark.HINTS]))
    runner.table.mark(Mark.HINTS)
    runner.leave()
    assert counted(runner) == {}
    runner.resume(runner.parts.store.games.current)
    assert finish(runner) == {"Ann": Rating(START, 0)}


@pytest.mark.parametrize(
    "stop",
    [
        lambda table: table.mark(Mark.HINTS),
        lambda table: table.take_back(0, table.revision) and table.answer(0, True, 0, table.revision),
        lambda table: table.hand_over(1, Player("Bob")),
        lambda table: table.rename(0, ""),
        lambda table: table.rename(0, "Bob"),
        lambda table: table.rename_by_phone(0, "Bob"),
    ],
)
def test_a_game_counts_up_to_a_hint_a_take_back_or_a_change_of_player(stop):
    runner = seated()
    stop(runner.table)
    assert codec.decode(codec.encode(runner.table.match)) == runner.table.match
    assert {name: rating for name, rating in finish(runner).items() if rating.games} == {"Ann": UP_TO_MID_DEAL}


def test_a_renamed_game_is_among_the_games_of_whoever_played_it():
    runner = seated(store=with_regulars("Bob"))
    bob = league_of(runner.parts.store).people.person("Bob")
    runner.rename(0, "Bob")
    finish(runner)
    people = league_of(runner.parts.store).people
    assert (people.person("Bob"), len(people.person("Ann").games)) == (bob, 1)


@pytest.mark.parametrize("typed", ["", "Anm", "ANN", "Annna"])
def test_a_correction_or_a_first_name_is_free(typed):
    runner = seated(players=(Player(typed), BOT, BOT))
    runner.rename(0, "Ann")
    assert finish(runner) == {"Ann": WHOLE}
    assert not runner.table.match.marks


def test_a_name_given_after_a_hint_gets_what_was_played_before_it():
    runner = seated(players=(Player(), BOT, BOT))
    runner.table.mark(Mark.HINTS)
    finish(runner)
    FinishedGame(runner.parts.store, runner.table.match).rename(0, "Ann", runner.parts.league.games_played)
    assert counted(runner) == {"Ann": UP_TO_MID_DEAL}


def test_a_regular_who_is_named_late_is_rated_from_then_on():
    runner = seated(START_OF_DEAL, (Player(), BOT, BOT), with_regulars("Ann"))
    runner.rename(0, "Ann")
    assert finish(runner)["Ann"].games == 3
    nameless, named = league_of(runner.parts.store).people.games[-1].rated_parts()
    assert nameless == Checkpoint((Player(), BOT, BOT), points_after(DEAL), tricks_after(DEAL - 1))
    assert (named.players, named.tricks) == (ANN, 72 - tricks_after(DEAL - 1))
    assert named.points[0] == sum(line.relative[0] for line in GAME.sheet.lines[DEAL:])


def test_open_hands_among_people_end_the_rating_even_once_they_are_closed():
    players = Player("Ann"), Player("Bob"), BOT
    unrated = dict.fromkeys(("Ann", "Bob"), Rating(START, 0))
    assert finish(seated(players=players, open_hands=True)) == unrated
    closed = seated(players=players, open_hands=True)
    closed.table.arrange(open_hands=False, facing=False)
    assert finish(closed) == unrated
    opened = seated(players=players)
    opened.table.arrange(open_hands=True, facing=False)
    left = seated(players=players)
    left.leave()
    assert finish(opened) == counted(left) != unrated


def test_nameless_seats_can_lower_a_rating_but_not_lift_it():
    shown = won_by(1, "Ann", BOT, BOT)
    before = rated(store_of(shown))["Ann"].value
    assert (
        rated(store_of(shown, *(won_by(n, "Ann", "", "", rules=CLASSIC) for n in range(2, 9))))["Ann"].value <= before
    )
    assert rated(store_of(won_by(1, "Ann", "", ""))) == {"Ann": Rating(START, 1)}
    assert rated(store_of(shown, won_by(2, "", "", "Ann")))["Ann"].value < before


def test_a_lost_bid_costs_its_points_however_early_the_deal_is_left():
    game = Game.shuffled(CLASSIC, Random(1))
    game = game.replayed(Bid(seat, 1) for seat in game.sheet.bidding_order(1))
    assert sorted(checkpoint_of(sample_match(game)).points) == [-10, -10, 10]


def test_a_left_sheet_for_real_cards_counts_by_its_lines():
    sheet = Sheet(Rules(short=True), 0).written((1, 0, 0), (1, 0, 0))
    runner = seated(Tally(sheet), (Player("Ann"), Player("Bob"), Player("Cy")))
    runner.leave()
    assert league_of(runner.parts.store).people.person("Ann").real_rating > Rating(START, 1)


def test_merged_boxes_agree_on_left_games_and_their_seasons(tmp_path):
    here, there = (FragileDisk().store() for _ in range(2))
    seated(START_OF_DEAL, store=there).put_aside()
    runner = seated(store=here)
    runner.leave()
    here.results.new_season()

    def exchange(turn):
        files = [backed_up(saved(box), tmp_path / f"{turn}{number}") for number, box in enumerate((here, there))]
        for box, file in zip((there, here), files, strict=True):
            box.backups.start_merge(file).result()
        assert league_of(here).people.board() == league_of(there).people.board()
        return [rated(box) for box in (here, there)]

    assert exchange("a") == [{"Ann": UP_TO_MID_DEAL}] * 2
    assert league_of(there).people.board() == ()
    runner.resume(here.games.current)
    finish(runner)
    assert exchange("b") == [{"Ann": UP_TO_MID_DEAL}] * 2


def test_a_game_stays_in_the_season_in_which_it_was_left():
    runner = seated()
    runner.leave()
    store = runner.parts.store
    final_table = league_of(store).people.board()
    store.results.new_season()
    runner.resume(store.games.current)
    assert finish(runner) == {"Ann": UP_TO_MID_DEAL}
    assert (league_of(store).people.board(ended_season=1), league_of(store).people.board()) == (final_table, ())


def test_a_game_with_no_name_in_it_leaves_the_ratings_alone(monkeypatch):
    store = with_regulars("Ann")
    before = rated(store)
    monkeypatch.setattr("kiosk.league.rating._solve", None)
    assert rated(saved(store, won_by(9, "", BOT, BOT))) == before
    assert len(league_of(store).people.games) == 3


def test_the_traditional_game_counts_wherever_it_is_left():
    game = played_game(0, Rules.from_names(["traditional", "one-way"], 4))
    joker_deal = next(deal for deal in game.deals if deal.call)
    position = game.rewound(game.before_deal(joker_deal.number).revision + 5)
    runner = seated(position, (Player("Ann"), BOT, BOT, BOT))
    runner.leave()
    assert counted(runner)["Ann"].games == 1
    ((_players, points, _tricks),) = League(runner.parts.store).people.record.left[f"{1000:016x}"].summary.rated_parts()
    assert points == game.sheet.totals_after(joker_deal.number)


def reverse_voiding(store):
    (left,) = league_of(store).people.record.left.values()
    store.games.reverse_voiding(left.state)


def test_a_left_game_stays_void_until_somebody_moves_in_it():
    runner = seated()
    store = runner.parts.store
    runner.put_aside()
    reverse_voiding(store)
    assert counted(runner) == {}
    runner.resume(store.games.unfinished[0])
    runner.table.rename(0, "Anna")
    runner.put_aside()
    assert counted(runner) == {}
    runner.resume(store.games.unfinished[0])
    assert finish(runner) == {"Anna": WHOLE}


def test_the_voiding_of_a_left_game_and_its_undoing_travel_with_a_merge(tmp_path):
    here, there = (FragileDisk().store() for _ in range(2))
    seated(store=here).put_aside()

    def exchange(turn):
        files = [backed_up(saved(box), tmp_path / f"{turn}{number}") for number, box in enumerate((here, there))]
        for box, file in zip((there, here), files, strict=True):
            box.backups.start_merge(file).result()
        return [rated(box) for box in (here, there)]

    exchange("a")
    reverse_voiding(there)
    assert exchange("b") == [{}, {}]
    reverse_voiding(here)
    assert exchange("c") == [{"Ann": UP_TO_MID_DEAL}] * 2
