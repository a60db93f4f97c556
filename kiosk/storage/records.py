"""The part of the store that is not about the table or the card: choices, results and names."""

import json
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from datetime import date
from typing import Any

from kiosk.background import at_once, in_background
from kiosk.game import Match, Player, Rules, clean_name, name_key, with_item
from kiosk.league.people import People
from kiosk.league.standings import Name, Standing, Standings
from kiosk.league.summaries import Summary, read_summaries
from kiosk.storage.disk.lines import FORMAT
from kiosk.storage.disk.steps import all_at_once
from kiosk.storage.disk.system import Disk
from kiosk.storage.journal import codec
from kiosk.storage.journal.challenges import Day, FirstTry, first_tries
from kiosk.storage.journal.history import AllVolumes, Finished, Pages
from kiosk.storage.memory import StoreMemory
from kiosk.storage.older import load_totals
from kiosk.storage.reports import Identity, Missing
from kiosk.storage.totals import add_totals

MAX_PREFERENCES = 100
MAX_PREFERENCE_BYTES = 2048  # Its key and value together, as JSON.
_MAX_BOX_NAME = 40


class Records:
    def __init__(self, disk: Disk, state: StoreMemory, waits: bool, wake: Callable[[], None]) -> None:
        self._disk, self._state, self._waits, self._wake = disk, state, waits, wake
        self._pages = Pages(disk)

    @property
    def box(self) -> Identity:
        return self._state.ledger.box

    def name_box(self, name: str) -> None:
        """Its backups are shown under this name."""
        name = "".join(filter(str.isprintable, " ".join(name.split())))[:_MAX_BOX_NAME]
        if name != self.box.name:
            self._state.record("box", {"name": name})

    # Guests' choices

    @property
    def preferences(self) -> Mapping[str, Any]:
        return self._state.ledger.preferences

    def remember(self, key: str, value: Any) -> None:
        """Keep a JSON value; None forgets. Raises ValueError past the limits."""
        text = json.dumps(value, allow_nan=False)
        if len(key) + len(text) > MAX_PREFERENCE_BYTES:
            raise ValueError(f"the preference {key!r:.40} is over {MAX_PREFERENCE_BYTES} bytes")
        if value is not None and key not in self.preferences and len(self.preferences) >= MAX_PREFERENCES:
            raise ValueError(f"there is no room for {key!r:.40}: {MAX_PREFERENCES} preferences are kept already")
        if text != json.dumps(self.preferences.get(key)):
            self._state.record("prefer", {"key": key, "value": value}, key)

    @property
    def recent_names(self) -> tuple[str, ...]:
        """Newest first, as they are shown."""
        return tuple(dict.fromkeys(filter(None, map(self.shown_name, self._state.ledger.recent_names))))

    def note_name(self, name: str) -> None:
        name = clean_name(name)
        if name and self._state.ledger.recent_names[:1] != [name]:
            self._state.record("note", {"name": name})

    # Results

    @property
    def count(self) -> int:
        """The number of the last finished game. The missing ones are among them."""
        return self._state.ledger.count

    @property
    def held(self) -> int:
        """The finished games that can be read."""
        return self._state.held

    @property
    def missing(self) -> Missing:
        """Complete once the older volumes have been read, soon after the start."""
        return self._state.missing

    def acknowledge_missing(self) -> None:
        if self.missing.unacknowledged:
            self._state.record("acknowledge", {"games": self._state.gaps})

    @property
    def counting(self) -> bool:
        """Whether the leaderboards and the list of names are still to come."""
        return not self._waits and not self._state.ledger.has_totals

    @property
    def _standings(self) -> Standings:
        if self._waits:
            all_at_once(load_totals(self._disk, self._state))
        return self._state.standings

    def finished(self, skip: int, limit: int) -> tuple[Finished, ...]:
        """A page of past games, newest first. It may read the disk, so it is not for the drawing thread."""
        state = self._state
        if state.ledger.recounts:  # The corrections are kept with the totals.
            all_at_once(load_totals(self._disk, state))
        with state.lock:
            last, written, pending = self.count - skip, state.written, state.pending_lines
        page = self._pages.between(last - limit + 1, last, written, pending) if last > 0 else ()
        return tuple(game.corrected(state.ledger.corrections) for game in page)

    def name_player(self, match_id: str, seat: int, name: str) -> bool:
        """Name an unnamed person in the game that finished last. False if that is not what this is."""
        with self._state.lock:
            match = self.amendable(match_id)
            if not clean_name(name) or match is None or seat not in match.people or match.players[seat].name:
                return False
            self._amend(match._replace(players=with_item(match.players, seat, Player(clean_name(name)))))
            self.note_name(name)
            return True

    def amendable(self, match_id: str) -> Match | None:
        """The game as it stands now, if it is the one that finished last, which saving again replaces."""
        last = self._state.ledger.last
        return codec.decode(last) if last and last["id"] == match_id else None

    def last_players(self, match_id: str) -> tuple[Player, ...] | None:
        """The players of `amendable`, without the cost of replaying its moves."""
        last = self._state.ledger.last
        return codec.decode_players(last) if last and last["id"] == match_id else None

    def _amend(self, match: Match) -> None:
        last = self._state.ledger.last
        if last and last["id"] == match.id:
            self._state.record("amend", {"game": codec.encode_over(match, last)}, match.id)

    def void(self, game: Finished, void: bool = True) -> bool:
        """Keep a past game in the list and out of every count, or undo that. False while an update is on trial."""
        state = self._state
        with state.lock:
            if state.writable_format < FORMAT:  # The version that may yet return could not count afresh.
                return False
            if (game := game.corrected(state.ledger.corrections)).void != void:
                state.record("correct", game.voided(void), game.id)
            return True

    def leaderboard(self, rules: Rules) -> tuple[Standing, ...]:
        return self._standings.leaderboard(rules)

    @property
    def played_rules(self) -> tuple[Rules, ...]:
        """Those that have a leaderboard this season."""
        return self._standings.played_rules

    @property
    def season(self) -> int:
        return self._state.ledger.season

    def new_season(self) -> None:
        self._state.record("season", {"season": self.season + 1})

    def games_per_day(self) -> tuple[tuple[date, int], ...]:
        """Oldest first: the days on which guests finished games while the clock could be trusted."""
        return tuple((date.fromisoformat(day), games) for day, games in sorted(self._state.ledger.days.items()))

    # People

    @property
    def people(self) -> People | None:
        """None while they are being counted. Asking sets that going, and `wake` tells of its end."""
        with self._state.lock:
            counted = self._state.people.get(self._count_people)
        return counted.result() if counted.done() and not counted.exception() else None

    @property
    def people_failed(self) -> bool:
        """Whether the last count raised. Asking for `people` a minute later sets another going."""
        with self._state.lock:
            return self._state.people.failed

    def count_people(self) -> Future[People]:
        """Afresh from the journal, and so with the latest avatars too."""
        with self._state.lock:
            return self._count_people(lambda: None)

    def _count_people(self, known: Callable[[], list[Summary] | None]) -> Future[People]:
        state = self._state
        ledger, volumes = state.ledger.copy(), AllVolumes(self._disk, state.written, state.pending_lines)

        def count() -> People:
            if not ledger.has_totals:
                all_at_once(add_totals(ledger, volumes))
            return People(known() or read_summaries(volumes), ledger)

        return at_once(count) if self._waits else in_background(count, self._wake)

    def avatar(self, name: str) -> str:
        """Empty if they have chosen none."""
        return self._standings.avatar(name)[1]

    def choose_avatar(self, name: str, avatar: str) -> None:
        changes, before = self._standings.avatar(name)
        if name_key(name) and avatar != before:
            share = f"avatar {name_key(name)} {changes + 1} {avatar}"
            self._state.record("avatar", {"share": share, "name": name, "avatar": avatar, "changes": changes + 1})

    # The daily challenge

    @property
    def challenge_day(self) -> Day | None:
        """The last on which the challenge was opened here."""
        fields = self._state.ledger.challenge_day
        return Day._make(map(fields.get, Day._fields)) if fields else None

    def note_challenge_day(self, day: Day) -> None:
        self._state.record("day", day._asdict())

    def par(self, day: str) -> tuple[int, ...]:
        """By deal; empty if it is not known."""
        return tuple(self._state.ledger.challenges.get(day, {}).get("par", ()))

    def note_par(self, day: str, points: Sequence[int]) -> None:
        self._state.record("par", {"share": f"par {day} {list(points)}", "daily": day, "points": list(points)})

    def first_tries(self, day: str) -> dict[str, FirstTry]:
        """By name key, after the owner's renaming. Hidden names are among them."""
        return first_tries(self._state.ledger.challenges.get(day, {}), self.new_name)

    def note_try(self, day: str, first: FirstTry) -> None:
        fields = {key: value for key, value in first._asdict().items() if value is not None}
        self._state.record(
            "try", {"share": f"try {day} {first.began} {first.name} {first.points}", "daily": day} | fields
        )

    # Names

    def names(self) -> tuple[Name, ...]:
        standings = self._standings
        with self._state.lock:
            waiting, match = map(Player, sorted(self._state.unfinished.names())), self._state.slot.match
        return () if self.counting else standings.names((*waiting, *(match.players if match else ())))

    def shown_name(self, name: str) -> str:
        """After the owner's renaming; empty if it is hidden."""
        return self._state.ledger.shown_name(name)

    def new_name(self, name: str) -> str:
        """After the owner's renaming, even if it is hidden."""
        return self._state.ledger.new_name(name)

    def rename(self, old: str, new: str) -> None:
        """From now on `old` is shown as `new`, and their rows are one. An empty name changes nothing."""
        if name_key(old) and clean_name(new):
            self._state.record("rename", {"old": self.new_name(clean_name(old)), "new": clean_name(new)})

    def hide(self, name: str, hidden: bool = True) -> None:
        if name_key(name) and hidden != self._state.ledger.is_hidden(name):
            self._state.record("hide", {"name": self.new_name(clean_name(name)), "hidden": hidden})
