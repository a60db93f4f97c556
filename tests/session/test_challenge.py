"""The daily challenge's days, tries and scores, through power cuts and merges."""

from concurrent.futures import Future
from datetime import datetime
from itertools import count
from random import Random

import pytest

from kiosk.background import at_once
from kiosk.bots import choose
from kiosk.bots.verdict import Costs
from kiosk.game import Level
from kiosk.game.challenge import SEAT, game_of
from kiosk.session import challenge as challenge_module
from kiosk.session.challenge import Challenge, begin_today, note_the_hours, place_on, today
from kiosk.storage.clock import TimeSource, WallClock
from kiosk.storage.disk.lines import line_of
from kiosk.storage.journal import challenges
from kiosk.storage.journal.challenges import FirstTry
from kiosk.storage.journal.state import JournalState
from tests.storage.fragile_disk import FragileDisk
from tests.storage.games import backed_up, league_of, saved

HOUR = 3600
_SEEDS = count()


class LowestIsBest:
    """A judge for whom each move costs a point more than the one before it."""

    def ask_costs(self, view):
        return at_once(lambda: Costs({move: cost for cost, move in enumerate(view.legal_moves)}, view.legal_moves[0]))


class Cafe:
    def __init__(self, when=None):
        self.store, self.boots, self.uptime, self.random = FragileDisk().store(), 0, 0, Random(next(_SEEDS))
        self.learn_the_time(when)
        self.thinker = LowestIsBest()
        source = lambda: None if self.time is None else self.source  # noqa: E731
        self.clock = WallClock(lambda: self.time, source, boot=lambda: str(self.boots))

    def learn_the_time(self, when, source=TimeSource.NETWORK):
        self.source = source
        self.time = when and datetime.fromisoformat(when).timestamp()

    def stay_on(self, hours):
        for _ in range(round(hours * 12)):
            self.uptime += HOUR / 12
            self.time = self.time and self.time + HOUR / 12
            note_the_hours(self.store, self.clock, self.uptime)

    def pull_the_plug(self):
        self.store = saved(self.store)._disk.restarted()
        self.boots, self.uptime, self.time = self.boots + 1, 0, None

    def open(self):
        return Challenge(self.store, self.thinker, begin_today(self.store, self.clock, self.uptime, self.random))

    def play(self, name, level=Level.STEADY, moves=99):
        challenge = self.open()
        table = self.table = challenge.deal_for(name, self.clock)
        while table.turn is not None and table.revision < moves:
            table.submit(
                choose(table.view(table.turn), level if table.turn == SEAT else Level.STEADY, 0), table.revision
            )
        challenge.collect_scores()
        return table.match.sheet.totals[SEAT]

    @property
    def board(self):
        return [(first.name, first.points) for first in self.open().board]


@pytest.mark.parametrize(
    ("hours_on", "same"),
    [
        ((4,), True),  # A cut at noon.
        ((4, 0.1, 0, 0.1), True),  # The power flickers.
        ((12,), False),  # The night.
        ((6.1,), False),
        ((4, 8), False),  # The night after a cut at noon.
        ((1, 1), False),  # A box that is never on for long.
    ],
)
def test_without_a_date_the_hours_tell_a_night_from_a_power_cut(hours_on, same):
    cafe = Cafe()
    points, day = cafe.play("Ann"), cafe.open().day
    for hours in hours_on:
        cafe.stay_on(hours)
        cafe.pull_the_plug()
    assert today(cafe.store, cafe.clock, 0) == (day if same else None)
    assert cafe.board == ([("Ann", points)] if same else [])
    assert (game_of(cafe.open().day) == game_of(day)) == same


def test_a_day_counts_from_the_start_and_not_from_its_first_guest():
    cafe = Cafe()
    cafe.stay_on(11)
    day = cafe.open().day
    cafe.pull_the_plug()
    assert cafe.open().day != day


def test_a_box_that_stays_on_deals_anew_every_24_hours():
    cafe, days = Cafe(), []
    cafe.open()
    cafe.stay_on(4)
    cafe.pull_the_plug()
    for hours in (19, 2, 22, 2):
        cafe.stay_on(hours)
        days.append(cafe.open().day)
    assert days[0] != days[1] == days[2] != days[3]


def test_the_hours_cost_few_lines_and_none_before_the_challenge_is_opened():
    cafe = Cafe()
    saved(cafe.store)
    cafe.stay_on(24)
    assert not cafe.store._memory.pending
    cafe.open()
    cafe.stay_on(72)
    assert len(cafe.store._memory.pending) == 25


def test_with_a_date_the_day_turns_at_four_whatever_the_power_does():
    cafe = Cafe("2026-05-14 09:00")
    points = cafe.play("Ann")
    cafe.stay_on(9)
    cafe.pull_the_plug()
    assert cafe.board == []  # The network is not back yet.
    cafe.learn_the_time("2026-05-15 03:50")
    assert cafe.board == [("Ann", points)]
    cafe.stay_on(0.25)
    assert (cafe.open().day, cafe.board) == ("2026-05-15", [])


def test_setting_the_clock_keeps_the_board_until_the_date_changes():
    cafe = Cafe()
    points = cafe.play("Ann")
    cafe.learn_the_time("2026-05-14 12:00")
    assert cafe.board == [("Ann", points)]
    cafe.pull_the_plug()
    cafe.learn_the_time("2026-05-15 09:00")
    assert cafe.board == []


@pytest.mark.parametrize("source", TimeSource)
@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("wrong", ["2026-05-15 12:00", "2026-05-13 12:00", "2031-01-01 12:00"])
@pytest.mark.parametrize("dated", [True, False])
def test_a_wrong_date_that_is_put_right_loses_no_list(dated, wrong, restart, source):
    cafe = Cafe("2026-05-14 10:00" if dated else None)
    points = cafe.play("Ann")
    for when in ("2026-05-14 11:00", wrong, "2026-05-14 12:00"):
        cafe.learn_the_time(when, source)
        cafe.open()
        if when == wrong:
            cafe.play("Max")
            if restart:
                cafe.pull_the_plug()
    assert ("Ann", points) in cafe.board
    assert not cafe.open().would_count("Ann")


@pytest.mark.parametrize("wrong", ["2026-05-13 10:00", "2026-06-14 10:00"])
def test_a_list_that_was_begun_under_a_wrong_date_lasts_until_the_right_one_ends(wrong):
    cafe = Cafe(wrong)
    points = cafe.play("Ann")
    cafe.stay_on(2)
    cafe.learn_the_time("2026-05-14 12:00", TimeSource.OWNER)
    cafe.stay_on(1)
    assert cafe.board == [("Ann", points)]
    cafe.stay_on(16)
    assert cafe.board == []


def test_a_day_that_began_just_before_four_ends_at_four():
    cafe = Cafe()
    cafe.learn_the_time("2026-05-14 03:00", TimeSource.OWNER)
    cafe.play("Ann")
    cafe.stay_on(2)
    assert cafe.board == []


@pytest.mark.parametrize("moves", [0, 30, 64])
def test_a_try_goes_on_after_the_plug_is_pulled_and_scores_as_an_unbroken_one(moves):
    cafe = Cafe()
    cafe.play("Аня", moves=moves)
    cafe.pull_the_plug()
    assert cafe.board == [("Аня", None)]
    assert cafe.open().deal_for("aня ", cafe.clock).revision >= moves - 5  # With a Latin a.
    cafe.play("Аня")
    cafe.play("Max")
    cafe.play("MAX", Level.NOVICE)
    broken, whole = cafe.open().board
    assert broken._replace(began=0, name="") == whole._replace(began=0, name="")


def test_the_score_is_what_was_given_away_even_if_the_power_fails_before_it_is_known():
    cafe = Cafe()
    cafe.thinker.ask_costs = lambda view: Future()
    points = cafe.play("Ann")
    game = cafe.table.match.game
    places = [
        game.rewound(revision).view(SEAT).legal_moves.index(move)
        for revision, move in enumerate(game.moves)
        if move.seat == SEAT
    ]
    cafe.pull_the_plug()
    cafe.thinker = LowestIsBest()
    challenge = cafe.open()
    assert not challenge.would_count("Ann")
    challenge.ask_for_scores()
    challenge.collect_scores()
    cafe.pull_the_plug()
    assert cafe.open().board == [FirstTry(1, "Ann", points, given_away=sum(places))]


def test_the_tables_points_only_break_ties():
    cafe = Cafe()
    day = cafe.open().day
    for began, (points, given_away) in enumerate([(200, 9), (-80, 3), (10, 9), (10, 9), (300, None)]):
        cafe.store.daily.note_try(day, FirstTry(began, f"No {began}", points, given_away))
    board = cafe.open().board
    assert [(first.began, place_on(board, first)) for first in board] == [(1, 1), (0, 2), (2, 3), (3, 3), (4, 5)]


def test_a_list_of_format_2_opens_below_the_scored_tries():
    old_day = {"par": [1, 2, 3, 4], "tries": {"ann": [1, "Ann", 40], "max": [2, "Max", None]}}
    state = JournalState.from_head({"format": 2, "challenges": {"2026-05-14": old_day}})
    state.apply(line_of("par", {"share": "par", "daily": "2026-05-14", "points": [1, 2, 3, 4]}))
    state.apply(line_of("try", {"share": "try", "daily": "2026-05-14", "name": "Eve", "began": 3, "points": 90}))
    cafe = Cafe("2026-05-14 10:00")
    cafe.store._memory.state.daily = state.daily
    points = cafe.play("New")
    assert cafe.board == [("New", points), ("Eve", 90), ("Ann", 40), ("Max", None)]
    assert not cafe.open().would_count("Max")


def test_moves_that_do_not_fit_the_cards_leave_a_try_unfinished():
    cafe = Cafe()
    cafe.store.daily.note_try(cafe.open().day, FirstTry(1, "Ann", moves="AS 9 nonsense"))
    cafe.play("Ann")
    assert cafe.board == [("Ann", None)]


def test_hidden_names_stay_off_the_board_and_joined_ones_keep_the_earlier_try():
    cafe = Cafe()
    challenge = cafe.open()
    for began, (name, points) in enumerate([("Ann", 10), ("Rude", 90), ("Ann2", 70), ("Max", 10), ("Eve", 5)]):
        cafe.store.daily.note_try(challenge.day, FirstTry(began, name, points))
    assert "Rude" in [name.name for name in league_of(cafe.store).names()]  # For the owner to find.
    cafe.store.names.hide("Rude")
    cafe.store.names.rename("Ann2", "Ann")
    assert cafe.board == [("Ann", 10), ("Max", 10), ("Eve", 5)]
    assert [challenge.would_count(name) for name in ("Rude", "Ann2", "", "Bob")] == [False, False, False, True]


def test_past_the_limit_a_try_is_practice(monkeypatch):
    for module in (challenges, challenge_module):
        monkeypatch.setattr(module, "MAX_TRIES", 1)
    cafe = Cafe()
    cafe.play("Ann", moves=0)
    assert not cafe.open().would_count("Max")
    cafe.store.daily.note_try(cafe.open().day, FirstTry(9, "Max"))  # As a merge might.
    assert cafe.board == [("Ann", None)]


def test_the_day_outlasts_its_volume_and_old_days_leave_the_head():
    cafe = Cafe()
    for _ in range(5):
        cafe.stay_on(7)
        cafe.pull_the_plug()
        points = cafe.play("Ann")
    for number in range(260):
        cafe.store.names.note(str(number))
    cafe.pull_the_plug()
    assert len(cafe.store._memory.written.names) > 1
    assert (cafe.board, len(cafe.store._memory.state.daily.challenges)) == ([("Ann", points)], 3)


def test_merged_boxes_that_know_the_date_agree_on_the_first_tries(tmp_path):
    one, other, undated = Cafe("2026-05-14 10:00"), Cafe("2026-05-13 11:00"), Cafe()
    other.play("Yesterday")
    other.stay_on(24)
    one.play("Ann", moves=3)
    other.play("Ann")
    points, own = other.play("Max"), undated.play("Eve")
    cafes = (one, other, undated)
    files = [backed_up(saved(cafe.store), tmp_path / str(index)) for index, cafe in enumerate(cafes)]
    for cafe in cafes:
        for file in files:
            cafe.store.backups.start_merge(file).result()
    assert one.board == other.board == [("Max", points), ("Ann", None)]
    assert one.open().board[0].given_away == other.open().board[0].given_away > 0
    assert undated.board == [("Eve", own)]
