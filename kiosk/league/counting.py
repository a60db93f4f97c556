"""Keeps the league up to date on a running box. The journal is read once, and again only when the past changes."""

import time
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from math import inf
from typing import NamedTuple

from kiosk.background import at_once, in_background
from kiosk.league.people import People
from kiosk.league.rating import PROVISIONAL_GAMES
from kiosk.league.summaries import read_record
from kiosk.storage import Store
from kiosk.storage.journal.left_games import LEFT_KINDS
from kiosk.storage.journal.names import key_of, plain_letters
from kiosk.storage.readers import JournalNews

_NEW_GAMES = ("game", "amend", *LEFT_KINDS)
_NAME_CHANGES = ("rename", "hide", "name")
_CHANGES_TO_THE_PAST = ("correct", "close", "recount", "season", "reopen", "spell")
_RETRY_SECONDS = 60  # Not at once: a count that keeps failing would take the processor and fill the log.


class Name(NamedTuple):
    """A line of the owner's list of names."""

    name: str
    hidden: bool


class League:
    """The ratings, boards and names of a store's games. It is for the drawing thread alone.

    Nothing is counted until it is asked for. With `wake` the count runs in a thread, and `wake` is called at its end.
    Without it, the caller waits.
    """

    def __init__(self, store: Store, wake: Callable[[], None] | None = None) -> None:
        self._store = store
        self._feed = store.follow((*_NEW_GAMES, *_NAME_CHANGES, *_CHANGES_TO_THE_PAST))
        self._wake = wake
        self._latest_count: Future[People] | None = None
        self._ended_at = inf  # When that count ended.
        self._previous: People | None = None  # The count before it, if only new games and names have come since.

    @property
    def people(self) -> People | None:
        """The league as it stands, or None while it is being counted. Asking starts a count, if one is due."""
        retry = self.failed and time.monotonic() - self._ended_at >= _RETRY_SECONDS
        if self._feed.has_news or retry:
            self._start(self._feed.take_news())
        people = self._result()
        if people:
            self._previous = None  # It is large, and no longer needed.
        return people

    @property
    def started(self) -> bool:
        """Whether anybody has asked for `people` yet."""
        return self._latest_count is not None

    @property
    def failed(self) -> bool:
        """Whether the last count raised. Asking for `people` a minute later starts another."""
        count = self._latest_count
        return count is not None and count.done() and count.exception() is not None

    @property
    def counting(self) -> bool:
        """Whether the journal is still being read, so that not even `names` are known."""
        return (self.people or self._previous) is None

    def separate_count(self) -> Future[People]:
        """Count afresh from the journal, and so with the latest avatars too. It leaves `people` as it is."""
        return self._run(partial(_count, None, self._feed.everything()))

    def games_played(self, name: str, apart_from: str) -> int:
        """Count a name's games besides the one with this id.

        While `counting` that is not known, so the answer is as many games as make a rating no longer provisional.
        """
        people = self.people or self._previous
        return people.games_played(name, apart_from) if people else PROVISIONAL_GAMES

    def season_left_in(self, match_id: str) -> int | None:
        """Return the season that an unfinished game counts for, if that has ended."""
        people = self.people or self._previous
        left = people.record.left.get(match_id) if people else None
        return left.summary.ended_season if left else None

    def names(self) -> tuple[Name, ...]:
        """Return every name that a guest may come across, in alphabetical order. It is empty while `counting`."""
        people = self.people or self._previous
        if people is None:
            return ()
        book = self._store.names.book
        known = {key_of(name): name for name in (*book.hidden, *self._store.names.outside_the_results())}
        known |= people.record.spellings
        for key in book.renamed:
            known.pop(key, None)
        known |= {key_of(name): name for name in map(book.new_name, book.renamed)}
        hidden = set(book.hidden)
        in_order = sorted(known, key=lambda key: plain_letters(known[key]))
        return tuple(Name(known[key], key in hidden) for key in in_order if key)

    def _result(self) -> People | None:
        count = self._latest_count
        return count.result() if count and count.done() and not self.failed else None

    def _start(self, news: JournalNews) -> None:
        if _changes_the_past(news):
            earlier = None
            self._previous = None
        else:
            earlier = self._latest_count
            self._previous = self._result() or self._previous
        self._ended_at = inf
        self._latest_count = self._run(partial(_count, earlier, news))
        self._latest_count.add_done_callback(self._note_the_end)

    def _note_the_end(self, _count: Future[People]) -> None:
        self._ended_at = time.monotonic()

    def _run(self, work: Callable[[], People]) -> Future[People]:
        return in_background(work, self._wake) if self._wake else at_once(work)


def _changes_the_past(news: JournalNews) -> bool:
    """Whether the whole journal must be read again, because the news is more than this box's new games and names."""
    if news.lines is None:
        return True
    merged = any(line.kind in _NEW_GAMES and "from" in line.data for _games, line in news.lines)
    return merged or any(line.kind in _CHANGES_TO_THE_PAST for _games, line in news.lines)


def _count(earlier: Future[People] | None, news: JournalNews) -> People:
    """Go on from the `earlier` count once it has ended. If there is none, or it has failed, read the journal."""
    if earlier is None or news.lines is None or earlier.exception():
        return People(read_record(news.volumes, news.state), news.state.names)
    people = earlier.result()
    change = people.record.after((count, line) for count, line in news.lines if line.kind in _NEW_GAMES)
    if change.respells:
        return _count(None, news)
    if any(line.kind in _NAME_CHANGES for _games, line in news.lines):
        return People(change.record, news.state.names)
    return people.after(change)
