"""However the rules are mixed, the boards are a fixed set."""

from itertools import product

from kiosk.game import CLASSIC, COMPANIES, Match, Player, Rules, Sheet, Tally, Terms
from kiosk.league.standings import board_of
from tests.game.helpers import random_tally
from tests.storage.games import league_of, saved, standings_of, totals_of


def test_every_mix_shares_two_boards_beside_those_of_the_first_release():
    mixes = product(product((False, True), repeat=9), COMPANIES)
    boards = {board_of(Rules(*switches, players)) for switches, players in mixes}
    released = {",".join(Rules(*switches).names) for switches in product((False, True), repeat=3)}
    assert boards == released | {"special", "traditional"}


def test_a_shared_first_place_is_a_win_for_both_in_the_totals(disk):
    sheet = Sheet(CLASSIC, 0)
    for size in CLASSIC.hand_sizes:  # Ann and Bob always bid and take the same.
        sheet = sheet.written((0, 0, 0), (0, 0, size)) if size < 8 else sheet.written((4, 4, 8), (4, 4, 0))
    assert sheet.totals[0] == sheet.totals[1] > sheet.totals[2]
    store = saved(disk.store(), Match.of("0" * 16, (Player("Ann"), Player("Bob"), Player("Cy")), Tally(sheet)))
    assert [(row.name, row.wins) for row in totals_of(store, CLASSIC)] == [("Ann", 1), ("Bob", 1), ("Cy", 0)]


def test_games_count_on_their_boards_and_only_deals_with_bids_count_as_bids(disk):
    store = disk.store()
    played = [Rules(misere=True), Rules(short=True, golden=True), Rules(players=4), CLASSIC]
    played += [Rules.traditional(2), Rules.traditional(6)._replace(short=True), Rules(chosen_deals=(Terms(1),))]
    for number, rules in enumerate(played):
        players = (Player("Ann"), *[Player()] * (rules.players - 1))
        store.games.save(Match.of(f"{number:016x}", players, random_tally(number, rules)[-1]))
    store = saved(store)._disk.restarted()
    games = {board_of(rules): totals_of(store, rules)[0].games for rules in standings_of(store).played_rules}
    assert list(games.items()) == [("", 1), ("special", 3), ("traditional", 2)]
    assert [sum(game.bids[0]) for game in league_of(store).people.games[:3]] == [16, 10, 16]
    assert [game.rules for game in reversed(store.results.finished(0, 9))] == played
