from random import Random
from types import SimpleNamespace

import pytest

from kiosk.game import CLASSIC, Bid, Level, Mark, Play, Player
from kiosk.session.opponents import SECOND_THOUGHTS
from kiosk.session.play import GameRunner, Opponents
from kiosk.session.table import Table, possible_take_back
from kiosk.storage import Store
from tests.game.helpers import at_deal, bid, cards, play, random_game
from tests.session.test_table import BOT, SlowThinker, table_of

THREE = (Player("Ann"), Player("Bob"), Player("Cy"))
DEAL = at_deal("9C AC 9H", "TC TH JH", "JC QH KH")
LED = play(bid(DEAL, 1, 0, 2), "9C")
ANSWERED = play(LED, "TC")


def take_back(table, seat):
    return table.take_back(seat, table.revision)


def answer(table, seat, agrees=True):
    return table.answer(seat, agrees, table.wish.seat, table.revision)


def test_it_is_free_until_the_next_player_has_moved():
    table, saved = table_of(LED, THREE)
    assert take_back(table, 0)
    assert (table.question, saved[-1].game, saved[-1].counts_in_totals) == (None, bid(DEAL, 1, 0, 2), True)


def test_after_that_everybody_must_agree_and_the_game_is_marked_in_the_same_save():
    table, saved = table_of(ANSWERED, THREE)
    take_back(table, 0)
    for seat in (0, 2, 2):  # Neither the asker nor a second yes speaks for Bob.
        answer(table, seat)
    assert (table.question.waiting, saved) == ((1,), [])
    answer(table, 1)
    (match,) = saved
    assert (match.game, match.marks, match.counts_in_totals) == (bid(DEAL, 1, 0, 2), {Mark.TAKEBACK}, False)


@pytest.mark.parametrize(
    "end",
    [
        lambda table: answer(table, 0, False),
        lambda table: answer(table, 2, False),
        lambda table: table.submit(Play(2, *cards("JC")), table.revision),
        lambda table: table.hand_over(2, BOT),
    ],
)
def test_a_no_a_move_or_a_new_player_ends_the_question(end):
    table, _ = table_of(ANSWERED, THREE)
    take_back(table, 0)
    asked_at = table.revision
    end(table)
    assert [table.answer(seat, True, 0, asked_at) for seat in (1, 2)] == [False, False]
    assert (table.view(0).deal.plays[:2], Mark.TAKEBACK in table.match.marks) == (ANSWERED.deal.plays, False)


def test_a_late_yes_does_not_answer_somebody_elses_question():
    table, _ = table_of(play(ANSWERED, "JC QH"), THREE)
    take_back(table, 1)
    answer(table, 1, False)
    take_back(table, 0)
    assert not table.answer(2, True, 1, table.revision)
    assert table.question.waiting == (1, 2)


def test_a_lone_guest_is_asked_only_while_the_game_still_counts():
    table, _ = table_of(ANSWERED)
    take_back(table, 0)
    assert table.question.waiting == (0,)
    assert not answer(table, 1)
    answer(table, 0)
    take_back(table, 0)
    assert (table.question, table.match.game) == (None, DEAL)


def test_a_request_that_is_sent_twice_takes_back_one_move():
    table, _ = table_of(play(bid(DEAL, 1, 0, 2), "AC TC JC 9C"), THREE)
    revision = table.revision
    table.take_back(0, revision)
    assert (table.take_back(0, revision), table.question, len(table.view(0).deal.plays)) == (False, None, 3)


def test_a_move_stays_answered_when_the_answer_is_taken_back_even_over_a_restart(tmp_path):
    store = Store(tmp_path, background=False)
    table = Table(table_of(ANSWERED, THREE)[0].match, store.games.save)
    take_back(table, 1)
    store.close()
    store = Store(tmp_path, background=False)
    again = Table(store.games.current, store.games.save)
    store.close()
    assert (again.match, again.match.game) == (table.match, LED)
    assert again.revision > ANSWERED.revision
    assert not possible_take_back(again.match, 0).free


def test_two_moves_of_one_person_in_a_row_are_both_free():
    table, _ = table_of(play(bid(at_deal("9C AC 9H", "TC TH JH", "JC QH KH", first=1), 0, 0, 0), "TC JC AC 9H"), THREE)
    take_back(table, 0)
    take_back(table, 0)
    assert (table.view(0).deal.plays, table.match.marks) == (cards("TC JC"), set())


def test_a_blind_bid_is_free_only_until_the_hands_are_turned_up():
    blind = next(game for game in random_game(0) if game.deal.number == CLASSIC.blind_deal)
    for bids, free in (((1, 1), True), ((1, 1, 1), False)):
        game = bid(blind, *bids)
        assert possible_take_back(table_of(game, THREE)[0].match, game.moves[-1].seat).free is free


def test_it_never_leaves_the_deal_nor_offers_a_last_card():
    for game in random_game(1):
        match = table_of(game, THREE)[0].match
        for seat in match.people:
            wish = possible_take_back(match, seat)
            assert (wish is None) == (game.over or game.deal.bids[seat] is None)
            if wish:
                assert game.moves[wish.kept] == wish.move in game.deal.moves
                assert wish.move not in game.deal.moves[len(THREE) * game.deal.size :]


def test_a_computer_players_late_answer_is_dropped():
    table, _ = table_of(bid(DEAL, 1))
    thinker = SlowThinker()
    opponents = Opponents(table, thinker, Random(0))
    opponents.think()
    thinker.answers[0].set_result(Bid(1, 3))
    take_back(table, 0)
    table.submit(Bid(0, 2), table.revision)
    assert (opponents.move(), table.view(0).deal.bids) == (False, (2, None, None))


def test_computer_players_leave_time_for_second_thoughts_and_wait_for_an_answer():
    table, _ = table_of(DEAL)
    thinker = SlowThinker()
    runner = GameRunner(SimpleNamespace(thinker=thinker, random=Random(0)))
    runner.play_at(table)

    def bids_at(now):
        runner.advance(now, 1, 0)
        if not thinker.answers[-1].done():
            thinker.answers[-1].set_result(Bid(table.turn, 0))
        return table.view(0).deal.bids

    table.submit(Bid(0, 1), table.revision)
    assert bids_at(0) == bids_at(SECOND_THOUGHTS - 0.01) == (1, None, None)
    assert bids_at(SECOND_THOUGHTS) == (1, 0, None)
    take_back(table, 0)
    assert bids_at(10) == bids_at(20) == (1, 0, None)
    answer(table, 0, False)
    bids_at(30)
    assert bids_at(40) == (1, 0, 0)


def test_a_guest_who_comes_back_has_their_name_even_over_a_restart(tmp_path):
    store = Store(tmp_path, background=False)
    table = Table(table_of(DEAL, THREE)[0].match, store.games.save)
    table.hand_over(1, BOT)
    table.hand_over(1, Player(level=Level.NOVICE))
    store.close()
    store = Store(tmp_path, background=False)
    store.close()
    assert store.games.current.returning(1) == Player("Bob")
    table.rename(2, "bob")
    assert table.match.returning(1) == Player()
