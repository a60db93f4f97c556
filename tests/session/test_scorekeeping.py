import pytest

from kiosk.game import CLASSIC, IllegalMove, Match, Player, Sheet, Tally
from kiosk.session.scorekeeping import FinishedGame, Scorekeeping
from kiosk.storage import Store

PLAYERS = Player("Ann"), Player("Bob"), Player()


def keeping(store):
    return Scorekeeping(store, Match.of("0" * 16, PLAYERS, Tally(Sheet(CLASSIC, 0))), may_undo_earlier_lines=False)


def enter_a_deal(score):
    """Everybody passes, and the last to bid takes every trick."""
    for _seat in PLAYERS:
        score.enter_bid(0)
    score.enter_tricks(0)
    score.enter_tricks(0)


def test_the_last_player_is_not_asked_for_tricks_and_undo_reopens_the_line():
    store = Store(None)
    score = keeping(store)
    enter_a_deal(score)
    assert store.games.current.sheet.lines[0].taken == (0, 0, 1)
    score.undo()
    assert store.games.current.game == Tally(Sheet(CLASSIC, 0), (0, 0, 0), (0,))
    assert score.asked_seat == 1


def test_more_tricks_than_were_dealt_are_refused_and_nothing_is_saved():
    store = Store(None)
    score = keeping(store)
    for _seat in PLAYERS:
        score.enter_bid(0)
    with pytest.raises(IllegalMove):
        score.enter_tricks(2)
    assert store.games.current.game.took == ()


def test_a_game_counts_only_once_its_players_agree_and_can_then_be_renamed():
    store = Store(None)
    score = keeping(store)
    for _deal in range(16):
        enter_a_deal(score)
    assert len(store.games.current.sheet.lines) == 15
    score.finish()
    assert store.games.current is None
    game = FinishedGame(store, score.match)
    game.rename(0, "", lambda name, match_id: 0)
    assert not game.rename(1, "Robert", lambda name, match_id: 0)
    assert not game.rename(1, "Bobb", lambda name, match_id: 1)
    assert game.rename(1, "Boby", lambda name, match_id: 0)
    game.rename(2, "Cy", lambda name, match_id: 0)
    assert [player.name for player in game.match.players] == ["Ann", "Boby", "Cy"]
    assert game.match == store.results.amendable(game.match.id)
