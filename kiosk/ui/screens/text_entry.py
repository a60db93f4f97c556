"""The on-screen keyboard, for a guest's name or another short line of text. A real keyboard types on it too."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from kiosk.game import MAX_NAME_LENGTH, clean_name, name_key
from kiosk.i18n import LANGUAGES, N_, _
from kiosk.spelling import can_be_written, visible
from kiosk.ui import routes
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Control, Page
from kiosk.ui.kit.theme import (
    ALERT,
    BLUE_INK,
    BODY,
    CHOSEN,
    FAINT_INK,
    HANDWRITING,
    LABEL,
    PAPER,
    PLAIN,
    PRIMARY,
    SMALL,
    Finish,
)
from kiosk.ui.kit.widgets import CORNER, button, options
from kiosk.ui.pointer import move_by_a_row
from kiosk.ui.screen import Host, Screen

KEY_GAP = 6
ABOVE_THE_KEYS = Area(16, 106, 768, 48)

_ALPHABETS = {
    "en": ("qwertyuiop", "asdfghjkl'", "zxcvbnm"),
    "ru": ("йцукенгшщзхъїґ", "фывапролджэёєі", "ячсмитьбюў'"),  # Ukrainian and Belarusian too.
    "signs": ("1234567890", "-.,!?&+@#_", "éèäöüñç"),
    "symbols": ("$%*=/\\|:;~", "()[]{}<>", '"`^'),
}
_ALPHABET_LABELS = {"en": "ABC", "ru": "АБВ", "signs": "123", "symbols": "$%*"}
_UNWRITABLE = N_("The box can write only plain Latin and Cyrillic letters.")
_FIELD = Area(130, 8, 540, 64)
_REMARK = Area(130, 76, 540, 26)
_ROWS = Area(16, 164, 768, 304).rows(4, KEY_GAP)
_ALWAYS_SHOWN = 12  # Text up to this long shrinks to fit the field. Longer text shows only its end.
_CARET = Finish((*BLUE_INK, 255), 0)
_RECENT_NAME = LABEL.but(size=18)


class TextEntry(Screen):
    """A keyboard screen. It closes, and then gives `done` the text as typed. A subclass says what it is for."""

    takes_text = True
    prompt = ""  # Shown in the empty field. It and the remarks are translated as they are drawn.
    longest = 64
    when_full = N_("That is as long as it can be.")
    alphabets = tuple(_ALPHABETS)
    style = BODY.but(BLUE_INK, 30)

    def __init__(self, host: Host, text: str, done: Callable[[str], object]) -> None:
        super().__init__(host)
        self.text = text
        self._done = done
        self._alphabet = _alphabet_of(text)  # None follows the language.
        self._shifted = False
        self._refusal = ""
        self._real_keyboard = False

    def objection(self) -> str:
        """Return why the text cannot be accepted, or "" if it can."""
        return "" if can_be_written(self.text) else _UNWRITABLE

    def advice(self) -> str:
        """Return what is shown under the field while there is nothing more pressing to say."""
        return ""

    def capital_is_due(self) -> bool:
        """Return whether the next letter is a capital unless Shift is touched."""
        return False

    def draw(self, page: Page) -> None:
        page.cloth()
        button(page, "back", CORNER, "", self.host.pop, icon="back")
        self._draw_field(page)
        self._draw_remark(page)
        alphabet = self._alphabet or page.look.language
        alphabet = alphabet if alphabet in self.alphabets else self.alphabets[0]
        page.still("keyboard", (self, alphabet, self._capital), partial(self.draw_keys, page, alphabet))

    def draw_keys(self, page: Page, alphabet: str) -> None:
        rows = _ALPHABETS[alphabet]
        step = (_ROWS[0].w + KEY_GAP) / len(rows[0])
        *upper, lowest, bar = _ROWS
        for letters, row in zip(rows, upper, strict=False):
            self._draw_letters(page, letters, row, step)
        side = lowest._replace(w=step * 1.5 - KEY_GAP)
        button(page, "shift", side, "", self._shift, icon="shift", look=CHOSEN if self._capital else PLAIN)
        self._draw_letters(page, rows[-1], lowest, step)
        button(page, "erase", side._replace(x=lowest.right - side.w), "", self.erase, icon="backspace")
        switches = bar._replace(w=80 * len(self.alphabets))
        labels = [(code, _ALPHABET_LABELS[code]) for code in self.alphabets]
        options(page, "alphabet", switches, labels, alphabet, self._switch_to)
        done = bar._replace(x=576, w=208)
        space = bar._replace(x=switches.right + 16, w=done.x - switches.right - 32)
        button(page, "space", space, _("Space"), partial(self.add, " "), size=18)
        button(page, "done", done, _("Done"), self.finish, icon="check", look=PRIMARY, default=True, size=24)

    def back(self) -> None:
        if self.text:
            self.erase()
        else:
            self.host.pop()

    def menu(self) -> None:
        """Move the focus down a row of keys. With left and right alone, a word would take minutes."""
        move_by_a_row([control for control in self.host.page.controls if control.box.y >= ABOVE_THE_KEYS.y], self, 1)

    def typed(self, letter: str) -> None:
        self.focus = "done"
        self._real_keyboard = True
        if not can_be_written(self.text + letter):
            self._refuse(_UNWRITABLE)
        elif visible(letter):
            self.add(visible(letter))

    def add(self, letter: str) -> None:
        if len(self.text) >= self.longest:
            self.host.cue("refusal")
        else:
            self._write(self.text + letter)
        if len(self.text) >= self.longest:
            self.focus = "done"

    def erase(self) -> None:
        if not self.host.keys_in_use:
            self.focus = None  # While no focus ring shows, Enter means Done.
        self._write(self.text[:-1])

    def finish(self) -> None:
        if objection := self.objection():
            self._refuse(objection)
            self.focus = "back"  # So that OK alone still gets out.
            self.host.guard()
        else:
            self.host.pop()
            self._done(self.text)

    @property
    def _capital(self) -> bool:
        return self.capital_is_due() != self._shifted

    def _draw_field(self, page: Page) -> None:
        page.panel(_FIELD, PAPER)
        line = _FIELD.inset(60, 4)
        if not self.text:
            page.text(self.prompt and _(self.prompt), line, self.style.but(FAINT_INK, min(self.style.size, 36)))
            return
        shown = self.text
        while len(shown) > _ALWAYS_SHOWN and page.width_of(shown, self.style) > line.w - 4:
            shown = "…" + shown[2:]  # The end is where the typing is.
        page.text(shown, line, self.style)
        end = line.centre[0] + min(page.width_of(shown, self.style), line.w) / 2
        page.panel(Area(end + 5, line.y + 10, 2, line.h - 20), _CARET)
        cross = Area(_FIELD.right - 54, _FIELD.y + 8, 50, 48)
        page.icon("close", cross.centre, 22, FAINT_INK)
        page.control(Control("clear", cross, partial(self._write, "")))

    def _draw_remark(self, page: Page) -> None:
        if self._refusal:
            page.panel(_REMARK, ALERT)
            remark = self._refusal
        elif len(self.text) >= self.longest:
            remark = self.when_full
        elif self.host.keys_in_use and not self._real_keyboard:
            remark = N_("The Menu button goes down a row. The Back button erases.")
        else:
            remark = self.advice()
        if remark:
            page.text(_(remark), _REMARK, SMALL)

    def _draw_letters(self, page: Page, letters: str, row: Area, step: float) -> None:
        left = row.centre[0] - (len(letters) * step - KEY_GAP) / 2
        for index, letter in enumerate(letters):
            shown = letter.upper() if self._capital else letter
            box = Area(left + index * step, row.y, step - KEY_GAP, row.h)
            button(page, f"key-{letter}", box, shown, partial(self.add, shown), size=28)

    def _write(self, text: str) -> None:
        self.text = text
        self._shifted = False
        self._refusal = ""
        self.host.cue("tap")

    def _refuse(self, reason: str) -> None:
        self._refusal = reason
        self.host.cue("refusal")

    def _shift(self) -> None:
        self._shifted = not self._shifted

    def _switch_to(self, alphabet: str) -> None:
        self._alphabet = alphabet


def ask_seat_name(host: Host, names: Sequence[str], seat: int, done: Callable[[int, str], object]) -> None:
    """Open the keyboard for one seat, and give `done` the seat and its new name. The other seats' names are refused."""
    others = tuple(name for other, name in enumerate(names) if other != seat)
    host.open(routes.AskName(names[seat], partial(done, seat), others))


def _alphabet_of(text: str) -> str | None:
    """Return the language whose keyboard has the text's first letter, if any has."""
    return next((code for code in LANGUAGES if text and text[0].lower() in "".join(_ALPHABETS[code])), None)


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
        if letter != " " or self.text[-1:].strip():  # A space comes neither first nor after another.
            super().add(letter)

    def draw_keys(self, page: Page, alphabet: str) -> None:
        self._draw_recent(page)
        super().draw_keys(page, alphabet)

    def _draw_recent(self, page: Page) -> None:
        """Draw a centred row of buttons for as many recent names as fit."""
        fitting = []
        room = ABOVE_THE_KEYS.w + KEY_GAP
        for name in self._recent:
            width = max(88, ceil((page.width_of(name, _RECENT_NAME) + 28) / 8) * 8)
            if width + KEY_GAP > room:
                break
            fitting.append((name, width))
            room -= width + KEY_GAP
        x = ABOVE_THE_KEYS.x + room / 2
        for index, (name, width) in enumerate(fitting):
            box = ABOVE_THE_KEYS._replace(x=x, w=width)
            button(page, f"recent-{index}", box, name, partial(self._pick, name), look=CHOSEN, size=_RECENT_NAME.size)
            x += width + KEY_GAP

    def _pick(self, name: str) -> None:
        self.text = name
        self.finish()
