"""Works out the lines that bring another box's finished games into this journal.

Each rule picks the greater or the lesser of two values, whichever box holds which. So merges can be repeated, cut
short and made in any order, and boxes that have seen the same backups agree.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress

from kiosk.background import Steps
from kiosk.storage.disk.lines import MALFORMED, StoredLine, line_of
from kiosk.storage.journal.history import AllVolumes, fingerprint
from kiosk.storage.journal.names import AvatarChoice, key_of
from kiosk.storage.journal.replay import JournalReplay, NameDecision, earliest
from kiosk.storage.journal.volumes import games_before
from kiosk.storage.reports import Merged
from kiosk.storage.transfer.held_games import HeldGames, IncomingGame, KnownGame, note_names

_MOST_IN_A_LINE = 500  # Ids or names.


class Merge:
    """One merge: it works out the lines to append, and counts what they change."""

    def __init__(self, ours: AllVolumes, theirs: JournalReplay, source: str) -> None:
        """`theirs` has been read. `source` is the id of its box."""
        self._volumes = ours
        self._ours = JournalReplay(ours)
        self._theirs = theirs
        self._source = source
        self._held = HeldGames(self._ours)
        self._gaps: dict[str, int] = {}  # Our missing games, by volume, if the backup is of this very journal.
        self._our_names: dict[str, str] = {}
        self._their_names = theirs.inherited.names.copy()
        self._corrected_names: set[str] = set()  # Keys whose first spelling a correction may change.
        self._lacks_games = False  # This journal has counted games that it cannot read.
        self._reopening: StoredLine | None = None
        self._counts: Counter[str] = Counter()  # By the fields of `Merged`.

    @property
    def report(self) -> Merged:
        """What the lines so far have changed."""
        return Merged(**self._counts)

    def prepare(self, box: str, unfinished: set[str]) -> Steps[None]:
        """Read our own journal. `box` is its id, and `unfinished` has the ids of the games on its tables and shelf."""
        yield from self._ours.read()
        # The end of a season that either box has undone is undone for both, unless a game has followed it.
        self._reopening = self._ours.reopen_like(self._theirs)
        self._theirs.reopen_like(self._ours)
        yield from self._held.read()
        self._held.unfinished |= unfinished
        self._our_names = self._held.names | self._ours.inherited.names | self._ours.spellings
        # The totals may still hold the scores of missing games, which the other box could bring a second time.
        self._lacks_games = len(self._held) < self._volumes.written.games
        if self._lacks_games and (self._source, self._theirs.restored) == (box, self._ours.restored):
            for volume in self._volumes:
                self._gaps[volume.name] = self._volumes.written.missing_from(volume)
                yield

    def lines(self) -> Iterator[StoredLine | None]:
        """Give the lines to append, with None wherever the writer may pause."""
        if self._reopening:
            self._counts["season"] = self._ours.season
            yield self._reopening
        if self._theirs.season > self._ours.season:
            self._counts["season"] = self._theirs.season
            yield line_of("season", {"season": self._theirs.season, "continues": True})
        if self._lacks_games:
            yield line_of("recount", {})
        decisions = list(self._decisions())
        yield from decisions  # Before the games, so that a hidden name is never shown.
        yield from self._games()
        yield from self._left_games()
        yield from self._spellings()
        yield from self._shared()
        self._count_names(decisions)
        self._count_avatars()

    def _decisions(self) -> Iterator[StoredLine]:
        """Give a line for each decision on a name that we lack, or that wins over ours."""
        for (what, key), theirs in self._theirs.decisions.items():
            if theirs > self._ours.decisions.get((what, key), NameDecision(changes=-1)):
                yield line_of("name", {"what": what, "key": key, "value": theirs.value, "changes": theirs.changes})

    def _count_names(self, decisions: list[StoredLine]) -> None:
        before = self._ours.names
        after = self._ours.names
        for line in decisions:
            after.apply(line.kind, line.data)
        self._counts["hidden"] = len(set(after.hidden) - set(before.hidden))
        self._counts["shown_again"] = len(set(before.hidden) - set(after.hidden))
        spellings = self._their_names | self._our_names
        # A renaming also enters its new name, which is no change unless somebody has played under it.
        keys = [key for key, new in after.renamed.items() if key in spellings or key_of(new) != key]
        names = [spellings.get(key, key) for key in keys]
        self._counts["renamed"] = len([name for name in names if before.new_name(name) != after.new_name(name)])

    def _count_avatars(self) -> None:
        chosen_here = self._ours.avatars.by_key
        for key, theirs in self._theirs.avatars.by_key.items():
            ours = chosen_here.get(key, AvatarChoice())
            if theirs.avatar != ours.avatar and theirs > ours:
                self._counts["avatars"] += 1

    def _games(self) -> Iterator[StoredLine | None]:
        closing: dict[int, list[str]] = defaultdict(list)
        for outcome in self._held.compare(self._theirs.games()):
            if isinstance(outcome, IncomingGame):
                yield self._new_game(outcome)
                continue
            if isinstance(outcome, KnownGame):
                self._note_known(outcome)
                yield from outcome.corrections()
                ended_season = outcome.theirs.ended_season
                if ended_season is not None and earliest(outcome.ended_season, ended_season) != outcome.ended_season:
                    self._counts["moved"] += 1
                    closing[ended_season].append(outcome.before.id)
            yield None
        for season, ids in closing.items():
            yield from (line_of("close", {"season": season, "ids": some}) for some in _in_parts(ids))

    def _left_games(self) -> Iterator[StoredLine]:
        """Bring what was played of the other box's unfinished games. It is rated here, but cannot be taken up."""
        left_here = self._ours.left_games()
        for match_id, theirs in self._theirs.left_games().items():
            ours = left_here.get(match_id)
            if theirs.joined(ours) != ours and not self._ours.has_ended(match_id):
                yield theirs.merged_from(self._source)

    def _new_game(self, new: IncomingGame) -> StoredLine:
        note_names(new.version.game, self._their_names)
        self._counts["added"] += 1
        if new.second_ending:
            self._counts["second_endings"] += 1
        more = {"closed": new.theirs.ended_season, "found": self._was_missing(new)}
        return line_of("game", new.as_data(self._source) | {key: value for key, value in more.items() if value})

    def _note_known(self, known: KnownGame) -> None:
        note_names(known.theirs.game, self._their_names)
        self._counts["known"] += 1
        if known.after == known.before:
            return
        self._corrected_names |= {key_of(name) for name, *_ in known.after.game["players"]}
        if known.after.content != known.before.content:
            self._counts["corrected"] += 1
        if known.after.void != known.before.void:
            self._counts["voided" if known.after.void else "counted_again"] += 1

    def _was_missing(self, new: IncomingGame) -> bool:
        """Whether an incoming game is one that this journal had and lost.

        Usually a volume's head has its fingerprint. No head knows the games of a volume that was lost while it was the
        newest, so there the game's number decides.
        """
        written = self._volumes.written
        number = new.theirs.number
        name = written.names[max(bisect_left(written.names, number, key=games_before) - 1, 0)]
        if number <= written.games and name in self._theirs.volume_names and self._gaps.get(name):
            self._gaps[name] -= 1
            return True
        return self._lacks_games and fingerprint(new.version.id) in self._ours.counted

    def _spellings(self) -> Iterator[StoredLine]:
        """Give the lines that make both boxes spell each name alike. The spelling that sorts first wins."""
        names = []
        for key, theirs in (self._their_names | self._theirs.spellings).items():
            ours = self._our_names.get(key)
            if key and (ours is None or theirs < ours or key in self._corrected_names):
                names.append(min(theirs, ours or theirs))
        return (line_of("spell", {"names": some}) for some in _in_parts(names))

    def _shared(self) -> Iterator[StoredLine | None]:
        """Give the other box's lines whose `share` id is new here, such as avatars and daily tries."""
        wanted = self._theirs.shared - self._ours.shared
        for volume in self._theirs.volumes if wanted else ():
            for line in volume.lines:
                with suppress(*MALFORMED):
                    if line.kind != "head" and (share := str(line.data["share"])) in wanted:
                        wanted.remove(share)
                        if line.kind == "try" and "points" in line.data and "moves" not in line.data:
                            self._counts["tries"] += 1
                        yield line
                yield None


def _in_parts(words: list[str]) -> Iterator[list[str]]:
    return (words[start : start + _MOST_IN_A_LINE] for start in range(0, len(words), _MOST_IN_A_LINE))
