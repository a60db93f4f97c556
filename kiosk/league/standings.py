"""The totals of a season: each person's games, wins and scores, on a board for each kind of rules."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from kiosk.game import CLASSIC, Rules, Special
from kiosk.game.match import OUT_OF_TOTALS
from kiosk.league.summaries import LeagueRecord, Summary, last_game_of
from kiosk.storage.journal.names import NameBook, key_of
from kiosk.storage.journal.old_totals import Boards, OldTotals, Totals

SPECIAL = "special"
TRADITIONAL = "traditional"
CHOSEN = "chosen"
# The boards that many rules share, and the rules that stand for each.
_SHARED = {SPECIAL: Rules.from_names(Special, CLASSIC.players), TRADITIONAL: Rules.traditional(players=4)}


class Standing(NamedTuple):
    """A line of a board of totals."""

    name: str  # Empty for the one row of all the guests who gave none.
    games: int
    wins: int
    best: int
    average: float
    bids_made: float  # A share, from 0 to 1.


class Standings:
    """The boards of totals of one season, after the owner's renaming and hiding. `ended_season` is as in `Summary`."""

    def __init__(self, record: LeagueRecord, names: NameBook, ended_season: int | None) -> None:
        games = [game for game in record.games if game.ended_season == ended_season]
        boards = _add_up(games, record.old_totals.get(ended_season, OldTotals({}, {})))
        self._boards = {board: _in_order(_by_name(rows, record, names)) for board, rows in boards.items()}

    @property
    def played_rules(self) -> tuple[Rules, ...]:
        """One set of rules for each board that has games. The classic game comes first, and the shared boards last."""
        played = filter(None, map(_rules_of, self._boards))
        return tuple(sorted(played, key=lambda rules: (len(rules.specials), len(rules.names), rules.names)))

    def leaderboard(self, rules: Rules) -> tuple[Standing, ...]:
        """Return the board on which these rules count."""
        return self._boards.get(board_of(rules), ())


def board_of(rules: Rules) -> str:
    """Return the name of the board on which these rules count. The boards are a fixed set, however rules are mixed.

    Three players with no special deals have a board for their house rules, named by them with commas.
    """
    if rules.chosen_deals:
        return CHOSEN
    if rules.traditional_sheet:
        return TRADITIONAL
    return ",".join(rules.names) if rules == Rules(rules.short, rules.paid_pass, rules.hook) else SPECIAL


@lru_cache(maxsize=128)
def _board_named(rule_names: tuple[str, ...], players: int) -> str:
    """Return the board for stored rules. Those that this version does not know get a board of their own."""
    with suppress(ValueError):
        return board_of(Rules.from_names(rule_names, players))
    return ",".join(rule_names) or CHOSEN


def _rules_of(board: str) -> Rules | None:
    """Return rules that count on this board, or None if it is not shown."""
    with suppress(ValueError):
        rules = _SHARED.get(board) or Rules.from_names(filter(None, board.split(",")), CLASSIC.players)
        if board_of(rules) == board:
            return rules
    return None


def _add_up(games: list[Summary], old: OldTotals) -> Boards:
    """Add to the old totals those of the games that they lack."""
    boards: Boards = defaultdict(dict, {board: rows.copy() for board, rows in old.boards.items()})
    lacking = [game for game in games if game.number > old.games]
    for last in last_game_of(old):  # The journal's version of it may have been amended since.
        lacking.append(next((game for game in games if game.id == last.id), last))
    for game in lacking:
        if game.played and not game.chosen_deals and OUT_OF_TOTALS.isdisjoint(game.marks):
            rows = boards[_board_named(game.rules, len(game.players))]
            for seat, player in enumerate(game.players):
                if player.is_person:
                    key = key_of(player.name)
                    rows[key] = _totals_of(game, seat).plus(rows.get(key))
    return boards


def _totals_of(game: Summary, seat: int) -> Totals:
    score = game.totals[seat]
    bids = game.bids[seat]
    wins = 1 if game.won_by(seat) else 0
    return Totals(games=1, wins=wins, best=score, points=score, bids_made=bids.made, bids=sum(bids))


def _by_name(rows: dict[str, Totals], record: LeagueRecord, names: NameBook) -> Iterable[tuple[str, Totals]]:
    """Give each row the name that is shown. Renamed rows are joined, and hidden ones left out."""
    hidden = set(names.hidden)
    shown: dict[str, Totals] = {}
    for key, totals in rows.items():
        new_name = names.new_name(key) if key in names.renamed else ""
        if (key_of(new_name) if new_name else key) not in hidden:
            name = new_name or (record.spellings.get(key, key) if key else "")
            shown[name] = totals.plus(shown.get(name))
    return shown.items()


def _in_order(rows: Iterable[tuple[str, Totals]]) -> tuple[Standing, ...]:
    """Sort by wins, and then by average. The unnamed guests are many people, so their row comes last."""
    standings = [
        Standing(name, row.games, row.wins, row.best, row.points / row.games, row.bids_made / max(row.bids, 1))
        for name, row in rows
    ]
    return tuple(sorted(standings, key=lambda row: (not row.name, -row.wins, -row.average, -row.games, row.name)))
