"""Leaderboards and the list of names, as the ledger has them after the owner's renaming and hiding."""

from functools import cached_property
from typing import NamedTuple

from kiosk.game import Player, Rules
from kiosk.storage.journal.boards import board_of, rules_of
from kiosk.storage.journal.state import JournalState, Row, joined, key_of


class Standing(NamedTuple):
    name: str  # Empty for the one row of all the guests who gave none.
    games: int
    wins: int
    best: int
    average: float
    bids_made: float  # A share, from 0 to 1.


class Name(NamedTuple):
    name: str
    hidden: bool


class Standings:
    """Worked out when first asked for, and good until the ledger changes."""

    def __init__(self, ledger: JournalState) -> None:
        self._ledger = ledger.settled()
        self._boards: dict[Rules, tuple[Standing, ...]] = {}

    @cached_property
    def played_rules(self) -> tuple[Rules, ...]:
        """Rules that stand for each board. The classic game comes first, and the shared boards last."""
        played = filter(None, map(rules_of, self._ledger.boards))
        return tuple(sorted(played, key=lambda rules: (len(rules.specials), len(rules.names), rules.names)))

    def leaderboard(self, rules: Rules) -> tuple[Standing, ...]:
        """By wins, then average. The unnamed guests are many people, so their row comes last."""
        if rules not in self._boards:
            standings = [
                Standing(name, games, wins, best, total / games, made / max(bids, 1))
                for name, (games, wins, best, total, made, bids) in self._rows(rules).items()
            ]
            standings.sort(key=lambda row: (not row.name, -row.wins, -row.average, -row.games, row.name))
            self._boards[rules] = tuple(standings)
        return self._boards[rules]

    def _rows(self, rules: Rules) -> dict[str, Row]:
        ledger = self._ledger
        hidden = set(ledger.hidden)
        rows: dict[str, Row] = {}
        for key, row in ledger.boards.get(board_of(rules), {}).items():
            new = ledger.new_name(key) if key in ledger.renamed else ""
            if (key_of(new) if new else key) not in hidden:
                name = new or (key and ledger.names[key])
                rows[name] = joined(rows.get(name), row)
        return rows

    def avatar(self, name: str) -> tuple[int, str]:
        """How often it has been chosen, and the last choice."""
        return self._avatars.get(key_of(self._ledger.new_name(name)), (0, "")) if self._avatars else (0, "")

    @cached_property
    def _avatars(self) -> dict[str, tuple[int, str]]:
        """Of names that have been joined, the one that chose more often decides."""
        ledger, chosen = self._ledger, dict[str, tuple[int, str]]()
        for old, (changes, avatar) in ledger.avatars.items():
            key = key_of(ledger.new_name(old)) if old in ledger.renamed else old
            chosen[key] = max(chosen.get(key, (0, "")), (changes, avatar))
        return chosen

    def names(self, playing: tuple[Player, ...]) -> tuple[Name, ...]:
        """Every name that a guest may come across, in alphabetical order."""
        ledger = self._ledger
        waiting = [name for game in ledger.shelf for name, level in game["players"] if level is None]
        waiting += [player.name for player in playing if player.is_person]
        waiting += [
            name for day in ledger.challenges.values() for _began, name, _points in day.get("tries", {}).values()
        ]
        known = {key_of(name): name for name in (*ledger.hidden, *waiting, *ledger.recent_names)} | ledger.names
        for key in known.keys() & ledger.renamed.keys():
            del known[key]
        known |= {key_of(name): name for name in map(ledger.new_name, ledger.renamed)}
        hidden = set(ledger.hidden)
        in_order = sorted(known, key=lambda key: known[key].casefold().replace("ё", "е"))
        return tuple(Name(known[key], key in hidden) for key in in_order if key)
