"""The daily challenge's days, tries and par, through power cuts and merges."""

from datetime import datetime
from itertools import count
from random import Random

import pytest

from kiosk.bots import choose, master
from kiosk.bots.master import SLIGHT
from kiosk.bots.thinker import Thinker
from kiosk.bots.trained import Trained, shipped_network
from kiosk.gallery.inline import InlineThinker
from kiosk.game import Level
from kiosk.game.challenge import SEAT, game_of, points_in
from kiosk.session import challenge as challenge_module
from kiosk.session.challenge import Challenge, begin_today, note_the_hours, place_on, today
from kiosk.storage.clock import TimeSource, WallClock
from kiosk.storage.journal import challenges
from kiosk.storage.journal.challenges import FirstTry
from tests.storage.fragile_disk import FragileDisk
from tests.storage.games import backed_up, league_of, saved

HOUR = 3600
_SEEDS = count()


class Cafe:
    def __init__(self, when=None):
        self.store, self.boots, self.uptime, self.random = FragileDisk().store(), 0, 0, Random(next(_SEEDS))
        self.learn_the_time(when)
        source = lambda: None if self.time is None else TimeSource.NETWORK  # noqa: E731
        self.clock = WallClock(lambda: self.time, source, boot=lambda: str(self.boots))

    def learn_the_time(self, when):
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
        return Challenge(self.store, begin_today(self.store, self.clock, self.uptime, self.random))

    def play(self, name, level=Level.STEADY, moves=99):
        table = self.open().deal_for(name, self.clock)
        while table.turn is not None and table.revision < moves:
            table.submit(
                choose(table.view(table.turn), level if table.turn == SEAT else Level.STEADY, 0), table.revision
            )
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
    cafe.store.daily.note_par("2026-05-14", (1, 2, 3, 4))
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


@pytest.mark.parametrize("moves", [0, 30])
def test_a_first_try_counts_though_the_plug_is_pulled(moves):
    cafe = Cafe()
    cafe.play("Аня", moves=moves)
    cafe.pull_the_plug()
    cafe.play("aня ")  # With a Latin a.
    points = cafe.play("Max", Level.NOVICE)
    cafe.play("MAX")
    assert cafe.board == [("Max", points), ("Аня", None)]


def test_hidden_names_stay_off_the_board_and_joined_ones_keep_the_earlier_try():
    cafe = Cafe()
    challenge = cafe.open()
    for began, (name, points) in enumerate([("Ann", 10), ("Rude", 90), ("Ann2", 70), ("Max", 10), ("Eve", 5)]):
        cafe.store.daily.note_try(challenge.day, FirstTry(began, name, points))
    assert "Rude" in [name.name for name in league_of(cafe.store).names()]  # For the owner to find.
    cafe.store.names.hide("Rude")
    cafe.store.names.rename("Ann2", "Ann")
    assert cafe.board == [("Ann", 10), ("Max", 10), ("Eve", 5)]
    assert [place_on(challenge.board, points) for points in (10, 5)] == [1, 3]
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
    for _ in range(3):
        cafe.stay_on(7)
        cafe.pull_the_plug()
        points = cafe.play("Ann")
    for number in range(260):
        cafe.store.names.note(str(number))
    cafe.pull_the_plug()
    assert len(cafe.store._memory.written.names) > 1
    assert (cafe.board, len(cafe.store._memory.ledger.challenges)) == ([("Ann", points)], 1)


def test_merged_boxes_that_know_the_date_agree_on_the_first_tries(tmp_path):
    one, other, undated = Cafe("2026-05-14 10:00"), Cafe("2026-05-13 11:00"), Cafe()
    other.play("Yesterday")
    other.stay_on(24)
    one.play("Ann", moves=3)
    other.play("Ann")
    points, own = other.play("Max"), undated.play("Eve")
    for cafe, par in ((one, 1), (other, 2)):
        cafe.store.daily.note_par("2026-05-14", (par,) * 4)
    cafes = (one, other, undated)
    files = [backed_up(saved(cafe.store), tmp_path / str(index)) for index, cafe in enumerate(cafes)]
    for cafe in cafes:
        for file in files:
            cafe.store.backups.start_merge(file).result()
    assert one.board == other.board == [("Max", points), ("Ann", None)]
    assert one.open().par == other.open().par == (2,) * 4
    assert undated.board == [("Eve", own)]


def test_par_is_the_masters_own_play_and_is_worked_out_once(monkeypatch):
    monkeypatch.setattr(master, "choose", lambda view, *_: view.legal_moves[-1])  # Unlike any other level.
    cafe = Cafe("2026-05-14 10:00")
    game = game_of("2026-05-14")
    while game.turn is not None:
        view = game.view(game.turn)
        game = game.after(view.legal_moves[-1] if view.seat == SEAT else choose(view, Level.STEADY, 0))
    cafe.open().work_out_par(InlineThinker())
    cafe.pull_the_plug()
    challenge = cafe.open()
    challenge.work_out_par(thinker=None)
    assert challenge.par == points_in(game)
    assert sum(challenge.par) != cafe.play("Steady")


def test_the_masters_par_has_no_time_limit():
    views = [game.view(game.turn) for game in (game_of(str(day)) for day in range(2))]
    hurried = Trained(shipped_network(), SLIGHT, seconds=0, clock=lambda: pytest.fail("it looked at the clock"))
    assert all(hurried.unhurried_move(view) in view.legal_moves for view in views)


def test_nobody_stands_in_for_a_master_that_has_failed():
    challenge, thinker = Cafe().open(), Thinker(lambda: None, ["false"])
    challenge.work_out_par(thinker)
    challenge._asked.result(10)
    thinker.close()
    assert (challenge.par, challenge.par_failed) == ((), True)
    challenge.work_out_par(InlineThinker())
    assert (len(challenge.par), challenge.par_failed) == (4, False)
