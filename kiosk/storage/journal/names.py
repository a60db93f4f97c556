"""What the journal says about names: the recent ones, the owner's renaming and hiding, and the avatars."""

from copy import copy
from functools import lru_cache
from typing import NamedTuple

from kiosk.game import name_key
from kiosk.spelling import unified
from kiosk.storage.disk.lines import Data

MAX_RECENT_NAMES = 12

key_of = lru_cache(maxsize=16_384)(name_key)  # Room for all the names of a box that has stood for years.


class NameBook:
    """The recent, renamed and hidden names. Its values are replaced and never changed, so copies can share them."""

    def __init__(self) -> None:
        self.recent_names: list[str] = []  # Newest first.
        self.renamed: dict[str, str] = {}  # The new name, by the old name's key.
        self.hidden: list[str] = []  # Name keys, after renaming.

    def copy(self) -> "NameBook":
        return copy(self)

    def shown_name(self, name: str) -> str:
        """Return the name after the owner's renaming, or an empty one if it is hidden."""
        return "" if self.is_hidden(name) else self.new_name(name)

    def new_name(self, name: str) -> str:
        """Return the name after the owner's renaming. Two boxes' renamings can form a chain or a loop."""
        passed: list[str] = []
        while (new := self.renamed.get(key_of(name))) is not None:
            if new in passed:
                return min(passed[passed.index(new) :])
            passed.append(new)
            name = new
        return name

    def is_hidden(self, name: str) -> bool:
        return bool(self.hidden) and key_of(self.new_name(name)) in self.hidden

    def hidden_keys(self) -> list[str]:
        """Return the key of every name that is hidden, itself or by a renaming."""
        return [key for key in dict.fromkeys((*self.hidden, *self.renamed)) if self.is_hidden(key)]

    def join_lookalikes(self) -> None:
        """Update the keys of an old head, which told look-alike names apart. A key that becomes empty is dropped."""
        # Where look-alikes were renamed differently the last in this order wins, so all boxes choose the same one.
        renamings = sorted((key_of(new) != unified(key), new, unified(key)) for key, new in self.renamed.items())
        self.renamed = {key: new for _active, new, key in renamings if key}
        self.hidden = list(dict.fromkeys(filter(None, map(unified, self.hidden))))

    def apply(self, kind: str, data: Data) -> None:
        """Take in a `note`, `rename`, `hide` or `name` line."""
        if kind == "note":
            others = [other for other in self.recent_names if key_of(other) != key_of(data["name"])]
            self.recent_names = [data["name"], *others][:MAX_RECENT_NAMES]
        elif kind == "rename":
            self._rename(data["old"], data["new"])
        elif kind == "hide":
            self._set_hidden(key_of(self.new_name(data["name"])), data["hidden"])
        elif data["what"] == "hidden":
            self._set_hidden(unified(str(data["key"])), data["value"])
        elif data["what"] == "renamed" and (key := unified(str(data["key"]))):
            self.renamed = self.renamed | {key: str(data["value"])}

    def _rename(self, old: str, new: str) -> None:
        keys = (key_of(old), key_of(new))
        if not all(keys):
            return
        earlier_names = [key for key in self.renamed if key_of(self.new_name(key)) in keys]
        self.renamed = self.renamed | dict.fromkeys((*earlier_names, *keys), new)
        # Renaming a hidden name shows it again, unless the new name is only a look-alike of the old.
        if key_of(old) != key_of(new) or plain_letters(old) == plain_letters(new):
            self._set_hidden(key_of(old), False)

    def _set_hidden(self, key: str, hidden: bool) -> None:
        others = [other for other in self.hidden if other != key]
        self.hidden = [*others, key] if key and hidden else others


def plain_letters(name: str) -> str:
    """Return the name in lower case, with е for ё."""
    return name.casefold().replace("ё", "е")


class AvatarChoice(NamedTuple):
    """A person's avatar, with the number of times that they have chosen one. Of two choices, the greater wins."""

    changes: int = 0
    avatar: str = ""


class Avatars:
    """Each name's avatar. The `avatar` lines may be taken in in any order."""

    def __init__(self) -> None:
        self.by_key: dict[str, AvatarChoice] = {}

    def apply(self, data: Data) -> None:
        self.offer(key_of(data["name"]), AvatarChoice(int(data.get("changes", 1)), str(data["avatar"])))

    def offer(self, key: str, choice: AvatarChoice) -> None:
        self.by_key[key] = max(self.by_key.get(key, choice), choice)

    def choice_of(self, name: str, names: NameBook) -> AvatarChoice:
        """Return the choice that stands for a person, among all the names that the owner has joined to theirs."""
        key = key_of(names.new_name(name))
        joined = [old for old in names.renamed if old in self.by_key and key_of(names.new_name(old)) == key]
        return max(self.by_key.get(one, AvatarChoice()) for one in (key, *joined))
