"""The store's games: the one on the table, the unfinished ones, and the results of those that have ended."""

import secrets
from collections.abc import Callable, Sequence
from datetime import date

from kiosk.game import Checkpoint, Match, Player
from kiosk.storage.clock import boot_id
from kiosk.storage.disk.files import Disk
from kiosk.storage.disk.health import StorageNotice
from kiosk.storage.disk.lines import FORMAT
from kiosk.storage.journal import codec
from kiosk.storage.journal.history import Finished, Pages
from kiosk.storage.journal.left_games import LeftGame, played_data
from kiosk.storage.journal.ring import Slot
from kiosk.storage.journal.state import CRASHED, DISCARDED
from kiosk.storage.memory import StoreMemory
from kiosk.storage.reports import Missing

RECOVERY_SECONDS = 2.0  # The longest wait for a writer that has only just started.
_ONE_WRITE_SECONDS = 0.001


class SavedGames:
    """The game on the table, the games that were put aside, and the guard against a game that keeps crashing."""

    def __init__(self, memory: StoreMemory, now: Callable[[], str | None], flush: Callable[[float], bool]) -> None:
        self._memory = memory
        self._now = now
        self._flush = flush
        self._being_resumed = ""  # The id of a game between `resuming` and `resumed`.

    @property
    def current(self) -> Match | None:
        """The game on the table."""
        return self._memory.slot.match

    def save(self, match: Match) -> None:
        """Put the match on the table, or count it if it is over. Saving the last finished game again amends it."""
        memory = self._memory
        with memory.lock:
            if match.id in memory.state.ids:
                if match.over:
                    memory.amend(match)
            elif match.over:
                self._make_room_for(match.id)
                time = self._now()
                memory.finish(codec.encode(match) | ({"time": time} if time else {}))
            elif match is not self.current:
                self._make_room_for(match.id)
                if self.current and self.current.game is not match.game:
                    self._forget_crashes()  # A game that moves on is not crashing in a loop.
                self._put_on_table(match)

    def is_saved(self, match_id: str) -> bool:
        """Whether this game's newest state has been synced."""
        memory = self._memory
        with memory.lock:
            if match_id not in memory.state.ids and self._find(match_id) is None:
                return False
            move_waits = self._current_id == match_id and not memory.slot_saved
            line_waits = any(change.about == match_id for change in memory.pending)
            return not memory.has_folder or (memory.health.saving and not move_waits and not line_waits)

    @property
    def unfinished(self) -> Sequence[Match]:
        """Every begun game that waits to be taken up, newest first. The older ones appear soon after the start."""
        with self._memory.lock:
            return self._memory.index.unfinished.newest_first(failed=False, without=self._current_id)

    def unfinished_on_phones(self) -> list[str]:
        """The ids of the games that phones may be waiting for, oldest first. The last is the one on the table."""
        with self._memory.lock:
            put_aside = self._memory.index.unfinished.ids_on_phones()
            return [*put_aside, self.current.id] if self.current else put_aside

    def put_aside(self) -> None:
        """Clear the table, and keep its game among the unfinished ones."""
        self._make_room_for("")

    def note_played(self, match: Match, score: Checkpoint) -> None:
        """Note how a game stands as guests leave it. That is what it counts for, unless it is taken up again."""
        self._memory.record("played", played_data(match, score), match.id)

    def reverse_voiding(self, left: LeftGame) -> None:
        """Keep a left game out of the ratings until somebody moves in it, or undo that."""
        self._memory.record("played", left.with_voiding_reversed(), left.id)

    def take_up(self, match_id: str) -> Match:
        """Bring an unfinished game to the table. Raises KeyError if there is no such game."""
        with self._memory.lock:
            match = self._find(match_id)
            if match is None:
                raise KeyError(match_id)
            self.save(match)
            return match

    def discard(self, match_id: str) -> None:
        """Stop offering an unfinished or failed game. The journal still has it."""
        with self._memory.lock:
            if match := self._find(match_id) or self._memory.index.unfinished.find(match_id, failed=True):
                self._drop(match, DISCARDED)

    def resuming(self, match_id: str) -> None:
        """Call before showing a saved game. After two starts that never got to `resumed`, it is taken out of play."""
        with self._memory.lock:
            self._being_resumed = match_id
            if self.current and self.current.id == match_id:
                self._put_on_table(self.current)
                self._save_resume_count(self.current)

    def resumed(self, match_id: str) -> None:
        """Call once a saved game has been shown without a crash."""
        with self._memory.lock:
            if self._being_resumed == match_id:
                self._forget_crashes()
                if self.current and self._memory.slot.tries:
                    self._put_on_table(self.current)

    def give_up(self, match_id: str) -> None:
        """Take a game that cannot be shown out of play."""
        with self._memory.lock:
            if match := self._find(match_id):
                self._drop(match, CRASHED)
                self._memory.notice(StorageNotice.GAME_SET_ASIDE)

    @property
    def failed(self) -> Sequence[Match]:
        """The begun games that were taken out of play because they crashed, newest first."""
        with self._memory.lock:
            return self._memory.index.unfinished.newest_first(failed=True, without=self._current_id)

    def bring_back(self, match_id: str) -> None:
        """Make a failed game the newest unfinished one, with no crash held against it. Any other id is ignored."""
        with self._memory.lock:
            if match := self._memory.index.unfinished.find(match_id, failed=True):
                self._memory.crashes.pop(match_id, None)
                if self._being_resumed == match_id:
                    self._being_resumed = ""
                self._memory.record("aside", {"game": codec.encode(match)}, match_id)

    @property
    def _current_id(self) -> str:
        return self.current.id if self.current else ""

    def _find(self, match_id: str) -> Match | None:
        """Look for a game on the table, and among those that were put aside."""
        if self._current_id == match_id:
            return self.current
        return self._memory.index.unfinished.find(match_id, failed=False)

    def _make_room_for(self, match_id: str) -> None:
        """Put the game on the table aside, unless it is the one with this id."""
        with self._memory.lock:
            if self.current and self.current.id != match_id:
                self._memory.clear_table("aside", {"game": codec.encode(self.current), "for": match_id})

    def _put_on_table(self, match: Match) -> None:
        """Make this the game in play, with its count of crashes. A resuming counts as one until `resumed`."""
        tries = self._memory.crashes.get(match.id, 0)
        if match.id == self._being_resumed:
            tries += 1
        self._memory.put_on_table(Slot(match, tries=tries, boot=boot_id() if tries else ""))

    def _drop(self, match: Match, why: str) -> None:
        data = {"game": codec.encode(match), "why": why}
        if match is self.current:
            self._memory.clear_table("drop", data)
        else:
            self._memory.record("drop", data, match.id)

    def _save_resume_count(self, match: Match) -> None:
        """Give the writer time to save the count of attempts, before a game that may crash is shown."""
        if any(match.phones) and match.id in self._memory.crashes:
            # The box reopens such a game by itself as it starts, while the writer is still busy recovering.
            self._flush(RECOVERY_SECONDS)
        elif self._memory.has_folder:
            self._memory.lock.wait(_ONE_WRITE_SECONDS)

    def _forget_crashes(self) -> None:
        self._being_resumed = ""
        self._memory.crashes = {}


class GameResults:
    """The finished games, the changes that can be made to them afterwards, and the season that they count for."""

    def __init__(self, memory: StoreMemory, disk: Disk, read_older: Callable[[], object]) -> None:
        self._memory = memory
        self._pages = Pages(disk)
        self._read_older = read_older

    @property
    def count(self) -> int:
        """The number of the last finished game. The missing ones are counted too."""
        return self._memory.state.count

    @property
    def held(self) -> int:
        """The number of finished games that can be read."""
        return self._memory.held

    @property
    def missing(self) -> Missing:
        """The games that cannot be read. It is complete soon after the start, once the older volumes are read."""
        return self._memory.missing

    def acknowledge_missing(self) -> None:
        """Note that the owner knows of the missing games, so that they are not reported again."""
        if self.missing.unacknowledged:
            self._memory.record("acknowledge", {"games": self._memory.gaps})

    def finished(self, skip: int, limit: int) -> tuple[Finished, ...]:
        """Return a page of past games, newest first. It may read the disk, so it is not for the drawing thread."""
        memory = self._memory
        if memory.state.recounts:  # An older volume may hold a correction.
            self._read_older()
        with memory.lock:
            last = self.count - skip
            written = memory.written
            pending = memory.pending_lines
        page = self._pages.between(last - limit + 1, last, written, pending) if last > 0 else ()
        return tuple(game.corrected(memory.index.corrections) for game in page)

    def amendable(self, match_id: str) -> Match | None:
        """Return the game as it stands now, if it is the one that finished last. Only that one can be saved again."""
        last = self._memory.state.last
        return codec.decode(last) if last and last["id"] == match_id else None

    def last_players(self, match_id: str) -> tuple[Player, ...] | None:
        """Return the players of `amendable`, without the cost of decoding its moves."""
        last = self._memory.state.last
        return codec.decode_players(last) if last and last["id"] == match_id else None

    def void(self, game: Finished, void: bool = True) -> bool:
        """Keep a past game in the list and out of every count, or undo that.

        Returns False, and does nothing, while an update from format 1 is on trial.
        """
        memory = self._memory
        with memory.lock:
            if memory.writable_format == 1:  # The version before may return, and cannot recount its totals.
                return False
            game = game.corrected(memory.index.corrections)
            if game.void != void:
                memory.record("correct", game.voided(void), game.id)
            return True

    @property
    def season(self) -> int:
        """The number of the present season."""
        return self._memory.state.season

    def new_season(self) -> None:
        """End the present season, and begin the next."""
        # Only a season's end with an id can be undone. On trial it gets none: the version before cannot undo one.
        undoable = {"id": secrets.token_hex(4)} if self._memory.writable_format == FORMAT else {}
        self._memory.record("season", {"season": self.season + 1} | undoable)

    @property
    def may_reopen_season(self) -> bool:
        """Whether a season has been ended here, and no game has ended or been merged since."""
        return bool(self._memory.state.season_end)

    def reopen_season(self) -> None:
        """Undo `new_season`, if that can still be done."""
        if end := self._memory.state.season_end:
            self._memory.record("reopen", {"id": end["id"]})

    def games_per_day(self) -> tuple[tuple[date, int], ...]:
        """Return the days on which guests finished games while the clock could be trusted, oldest first."""
        return tuple((date.fromisoformat(day), games) for day, games in sorted(self._memory.state.days.items()))
