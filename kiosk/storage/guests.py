"""What the store keeps besides games: the guests' names, the saved choices, and the daily challenge."""

import json
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from kiosk.game import clean_name, name_key
from kiosk.storage.journal.challenges import Day, FirstTry, first_tries
from kiosk.storage.journal.names import NameBook
from kiosk.storage.memory import StoreMemory

MAX_PREFERENCES = 100
MAX_PREFERENCE_BYTES = 2048  # Its key and value together, as JSON.


class GuestNames:
    """The names that guests have given, with their avatars and the owner's renaming and hiding."""

    def __init__(self, memory: StoreMemory, read_older: Callable[[], object]) -> None:
        self._memory = memory
        self._read_older = read_older

    @property
    def book(self) -> NameBook:
        """The recent, renamed and hidden names as the journal has them."""
        return self._memory.state.names

    def outside_the_results(self) -> list[str]:
        """Return the names in unfinished games, in daily tries and among the recent ones. They may have no result."""
        memory = self._memory
        with memory.lock:
            playing = memory.slot.match.players if memory.slot.match else ()
            waiting = sorted(memory.index.unfinished.names())
            seated = [player.name for player in playing if player.is_person]
            return [*waiting, *seated, *memory.state.daily.names(), *self.book.recent_names]

    @property
    def recent(self) -> tuple[str, ...]:
        """The names that were given lately, newest first and as they are shown."""
        shown = map(self.shown_name, self.book.recent_names)
        return tuple(dict.fromkeys(filter(None, shown)))

    def note(self, name: str) -> None:
        """Make a name the newest of the recent ones."""
        name = clean_name(name)
        if name and self.book.recent_names[:1] != [name]:
            self._memory.record("note", {"name": name})

    def shown_name(self, name: str) -> str:
        """Return the name after the owner's renaming, or an empty one if it is hidden."""
        return self.book.shown_name(name)

    def new_name(self, name: str) -> str:
        """Return the name after the owner's renaming, even if it is hidden."""
        return self.book.new_name(name)

    def rename(self, old: str, new: str) -> None:
        """Show `old` as `new` from now on, and count the two as one person. An empty name changes nothing."""
        if name_key(old) and clean_name(new):
            self._memory.record("rename", {"old": self.new_name(clean_name(old)), "new": clean_name(new)})

    def hide(self, name: str, hidden: bool = True) -> None:
        """Keep a name off every screen and export, or show it again."""
        if name_key(name) and hidden != self.book.is_hidden(name):
            self._memory.record("hide", {"name": self.new_name(clean_name(name)), "hidden": hidden})

    def avatar(self, name: str) -> str:
        """Return the person's avatar, or an empty string. One chosen long ago appears soon after the start."""
        return self._memory.index.avatars.choice_of(name, self.book).avatar

    def choose_avatar(self, name: str, avatar: str) -> None:
        """Give a person an avatar, in place of any earlier one."""
        self._read_older()  # Its count of changes must be above that of every earlier choice.
        changes, before = self._memory.index.avatars.choice_of(name, self.book)
        if name_key(name) and avatar != before:
            share = f"avatar {name_key(name)} {changes + 1} {avatar}"
            self._memory.record("avatar", {"share": share, "name": name, "avatar": avatar, "changes": changes + 1})


class Preferences(Mapping[str, Any]):
    """The saved choices and settings: JSON values by key."""

    def __init__(self, memory: StoreMemory) -> None:
        self._memory = memory

    def __getitem__(self, key: str) -> Any:
        return self._memory.state.preferences[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._memory.state.preferences)

    def __len__(self) -> int:
        return len(self._memory.state.preferences)

    def remember(self, key: str, value: Any) -> None:
        """Keep a JSON value, or forget the key if the value is None. Raises ValueError past the limits."""
        text = json.dumps(value, allow_nan=False)
        if len(key) + len(text) > MAX_PREFERENCE_BYTES:
            raise ValueError(f"the preference {key!r:.40} is over {MAX_PREFERENCE_BYTES} bytes")
        if value is not None and key not in self and len(self) >= MAX_PREFERENCES:
            raise ValueError(f"there is no room for {key!r:.40}: {MAX_PREFERENCES} preferences are kept already")
        if text != json.dumps(self.get(key)):
            self._memory.record("prefer", {"key": key, "value": value}, key)


class DailyRecords:
    """What is kept of the daily challenge: the box's present day, and each name's first try."""

    def __init__(self, memory: StoreMemory) -> None:
        self._memory = memory

    @property
    def day(self) -> Day | None:
        """The last day on which the challenge was opened here."""
        fields = self._memory.state.daily.challenge_day
        return Day._make(map(fields.get, Day._fields)) if fields else None

    def note_day(self, day: Day) -> None:
        self._memory.record("day", day._asdict())

    def id_played_on(self, date: str) -> str | None:
        """Return the id of a day with this date on which somebody has played, if one is kept."""
        return self._memory.state.daily.id_played_on(date)

    def first_tries(self, day: str) -> dict[str, FirstTry]:
        """Return the day's first tries by name key, after the owner's renaming. Hidden names are among them."""
        state = self._memory.state
        return first_tries(state.daily.challenges.get(day, {}), state.names.new_name)

    def note_try(self, day: str, first: FirstTry) -> None:
        """Save how a name's first try stands on this day."""
        fields = {key: value for key, value in first._asdict().items() if value is not None}
        line = {"daily": day} | fields
        if first.points is not None or not first.moves:  # A merge carries a try's start and end, and not each move.
            line["share"] = f"try {day} {first.began} {first.name} {first.points} {first.given_away}"
        self._memory.record("try", line)
