from concurrent.futures import Future
from random import Random

import pytest

from kiosk.game import CLASSIC, Bid, Game, IllegalMove, Level, Mark, Player
from kiosk.session.opponents import FORCED_PAUSE, Opponents
from kiosk.session.table import Table, new_match
from tests.game.helpers import at_deal, bid, random_game

BOT = Player(level=Level.STEADY)


SOLO = (Player(), BOT, BOT)


def table_of(game, players=SOLO):
    saved = []
    return Table(new_match(players, game), saved.append), saved


class SlowThinker:
    def __init__(self):
        self.answers = []

    def ask_costs(self, view):
        return Future()

    def ask_move(self, view, level, seed):
        self.answers.append(Future())
        return self.answers[-1]


def test_a_move_is_saved_and_told_once_however_often_it_is_sent():
    table, saved = table_of(at_deal("9C", "TC", "JC"))
    heard = []
    table.listen(heard.extend)
    assert [table.submit(Bid(0, 1), 0), table.submit(Bid(0, 1), 0), table.submit(Bid(1, 1), 0)] == [True, False, False]
    assert [moment.event for moment in heard] == [Bid(0, 1)]
    assert [match.game.revision for match in saved] == [1]


def test_a_move_made_before_one_was_taken_back_is_stale():
    table, saved = table_of(at_deal("9C", "TC", "JC"))
    table.submit(Bid(0, 1), 0)
    table.take_back(0, 1)
    assert (table.revision, table.turn, saved[-1].game.moves) == (2, 0, ())
    assert [table.submit(Bid(0, 0), revision) for revision in (0, 1, 2)] == [False, False, True]


def test_an_illegal_move_changes_nothing():
    table, saved = table_of(at_deal("9C", "TC", "JC"))
    with pytest.raises(IllegalMove):
        table.submit(Bid(1, 0), 0)
    assert (table.revision, saved) == (0, [])


def test_the_screen_is_never_given_a_computer_players_or_a_phones_hand():
    table, _ = table_of(Game.shuffled(CLASSIC, Random(0)), (Player(), Player(), BOT))
    table.set_phone(1, "ab" * 32)
    assert [view is not None for view in table.moment().views] == [True, False, False]


def test_a_takeover_is_marked_and_cuts_the_phone_off():
    table, saved = table_of(at_deal("9C", "TC", "JC"), (Player(), Player(), BOT))
    table.set_phone(1, "ab" * 32)
    table.hand_over(1, BOT)
    assert (saved[-1].marks, saved[-1].people, saved[-1].phones) == ({Mark.TAKEOVER}, (0,), ("", "", ""))


def test_a_finished_game_is_not_saved_again():
    *_, before, after = random_game(0)
    table, saved = table_of(before)
    table.submit(after.moves[-1], before.revision)
    table.rename(0, "Late")
    assert [match.over for match in saved] == [True]


def test_an_answer_that_comes_after_a_guest_took_the_seat_is_dropped():
    table, _ = table_of(at_deal("9C", "TC", "JC", first=1))
    thinker = SlowThinker()
    opponents = Opponents(table, thinker, Random(0))
    assert opponents.think() > FORCED_PAUSE
    assert not opponents.move()
    thinker.answers[0].set_result(Bid(1, 0))
    table.hand_over(1, Player())
    assert (opponents.think(), opponents.move(), table.revision) == (None, False, 0)


def test_a_forced_move_comes_quickly():
    table, _ = table_of(bid(at_deal("9C", "TC", "JC", first=1), 0, 0, 0))
    assert Opponents(table, SlowThinker(), Random(0)).think() == FORCED_PAUSE
