"""However the rules are mixed, the boards are a fixed set."""

from itertools import product

from kiosk.game import CLASSIC, COMPANIES, Match, Player, Rules, Terms
from kiosk.storage.journal.boards import board_of
from tests.game.helpers import random_tally
from tests.storage.games import league_of, saved, totals_of


def test_every_mix_shares_two_boards_beside_those_of_the_first_release():
    mixes = product(product((False, True), repeat=9), COMPANIES)
    boards = {board_of(Rules(*switches, players)) for switches, players in mixes}
    released = {",".join(Rules(*switches).names) for switches in product((False, True), repeat=3)}
    assert boards == released | {"special", "traditional"}


def test_games_count_on_their_boards_and_only_deals_with_bids_count_as_bids(disk):
    store = disk.store()
    played = [Rules(misere=True), Rules(short=True, golden=True), Rules(players=4), CLASSIC]
    played += [Rules.traditional(2), Rules.traditional(6)._replace(short=True), Rules(chosen_deals=(Terms(1),))]
    for number, rules in enumerate(played):
        players = (Player("Ann"), *[Player()] * (rules.players - 1))
        store.games.save(Match.of(f"{number:016x}", players, random_tally(number, rules)[-1]))
    store = saved(store)._disk.restarted()
    games = {
        board_of(rules): totals_of(store, rules)[0].games for rules in league_of(store).people.standings.played_rules
    }
    assert list(games.items()) == [("", 1), ("special", 3), ("traditional", 2)]
    assert store._memory.ledger.settled().boards["special"]["ann"][-1] == 16 + 10 + 16
    assert [game.rules for game in reversed(store.results.finished(0, 9))] == played
