"""Games to put into a store."""

import random
from functools import cache

from kiosk.game import CLASSIC, Game, Level, Match, Player, Rules, Sheet, Tally
from kiosk.league.counting import League
from kiosk.league.standings import Standings
from kiosk.session.scorekeeping import FinishedGame

SHORT = Rules(short=True)
BOT = Player(level=Level.STEADY)
OLYA_AND_BOTS = (Player("Оля"), BOT, BOT)


@cache
def _states(rules, seed):
    chance = random.Random(seed)
    games = [Game.shuffled(rules, chance)]
    while not (game := games[-1]).over:
        games.append(game.after(chance.choice(game.view(game.turn).legal_moves)))
    return games


def every_state(number, rules=SHORT, players=OLYA_AND_BOTS, **more):
    """A game before its first move and after each."""
    return [Match.of(f"{number:016x}", players, game)._replace(**more) for game in _states(rules, number % 3)]


def finished(number, rules=SHORT, players=OLYA_AND_BOTS, **more):
    return Match.of(f"{number:016x}", players, _states(rules, number % 3)[-1])._replace(**more)


def unfinished(number, moves=20, **more):
    return finished(number, **more)._replace(game=_states(SHORT, number % 3)[moves])


def swept(number, names, winner=0, rules=CLASSIC, **more):
    """With real cards, `winner` bids and takes every trick: 1440 to -720 and -720 in the classic game."""
    sheet = Sheet(rules, 0)
    for size in rules.hand_sizes:
        tricks = tuple(size * (seat == winner) for seat in range(3))
        sheet = sheet.written(tricks, tricks)
    players = tuple(name if isinstance(name, Player) else Player(name) for name in names)
    return Match.of(f"{number:016x}", players, Tally(sheet))._replace(**more)


def league_of(store):
    """The store's league. It is the same one each time, so that it has to follow the changes."""
    return vars(store).setdefault("_league", League(store))


def standings_of(store):
    return Standings(league_of(store).people.record, store.names.book, ended_season=None)


def totals_of(store, rules):
    return standings_of(store).leaderboard(rules)


def ids(store):
    """Of the finished games, oldest first."""
    return [int(game.id, 16) for game in reversed(store.results.finished(0, store.results.count))]


def saved(store, *games):
    """Numbers stand for `finished` games."""
    for game in games:
        store.games.save(finished(game) if isinstance(game, int) else game)
    assert store.flush()
    return store


def backed_up(store, file):
    store.backups.start_backup(file).result()
    return file


def name_player(store, match_id, seat, name):
    """Name a newcomer in the game that finished last, as the result screen does. False for any other game."""
    match = store.results.amendable(match_id)
    return match is not None and FinishedGame(store, match).rename(seat, name, lambda name, match_id: 0)
