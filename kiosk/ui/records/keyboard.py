"""The keyboard on which a guest writes a name."""

from collections.abc import Callable
from functools import partial
from math import ceil

from kiosk.game import MAX_NAME_LENGTH, clean_name, name_key
from kiosk.i18n import N_
from kiosk.spelling import can_be_written
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import CHOSEN, HANDWRITING, LABEL
from kiosk.ui.kit.widgets import button
from kiosk.ui.screen import Host
from kiosk.ui.screens.text_entry import ABOVE_THE_KEYS, KEY_GAP, TextEntry

_CHIP = LABEL.but(size=18)


class NameEntry(TextEntry):
    """The keyboard for a name. It offers recent names, and refuses those in `taken` and hidden ones."""

    prompt = N_("Your name")
    longest = MAX_NAME_LENGTH
    when_full = N_("That is as long as a name can be.")
    alphabets = ("en", "ru", "signs")
    style = HANDWRITING.but(size=44)
    for_a_guest = True  # Offers recent names, and says what a name is for.

    def __init__(self, host: Host, name: str, done: Callable[[str], object], taken: tuple[str, ...] = ()) -> None:
        super().__init__(host, clean_name(name), lambda text: done(clean_name(text)))
        self._taken = {name_key(other) for other in taken} - {""}
        recent = map(clean_name, self.parts.store.names.recent if self.for_a_guest else ())
        self._recent = [name for name in recent if name and can_be_written(name) and name_key(name) not in self._taken]

    def objection(self) -> str:
        if name_key(self.text) in self._taken:
            return N_("Another player already has this name.")
        if self.for_a_guest and self.parts.store.names.book.is_hidden(self.text):
            return N_("This name is not available here. Please choose another.")
        return super().objection()

    def advice(self) -> str:
        return N_("A name gives you your own line on the leaderboard.") if self.for_a_guest and not self.text else ""

    def capital_is_due(self) -> bool:
        return self.text[-1:] in ("", " ", "-")

    def add(self, letter: str) -> None:
        if letter != " " or self.text[-1:].strip():
            super().add(letter)

    def draw_keys(self, page: Page, alphabet: str) -> None:
        self._draw_recent(page)
        super().draw_keys(page, alphabet)

    def _draw_recent(self, page: Page) -> None:
        chips = []
        room = ABOVE_THE_KEYS.w + KEY_GAP
        for name in self._recent:
            width = max(88, ceil((page.width_of(name, _CHIP) + 28) / 8) * 8)
            if width + KEY_GAP > room:
                break
            chips.append((name, width))
            room -= width + KEY_GAP
        x = ABOVE_THE_KEYS.x + room / 2
        for index, (name, width) in enumerate(chips):
            box = ABOVE_THE_KEYS._replace(x=x, w=width)
            button(page, f"recent-{index}", box, name, partial(self._pick, name), look=CHOSEN, size=_CHIP.size)
            x += width + KEY_GAP

    def _pick(self, name: str) -> None:
        self.text = name
        self.finish()
