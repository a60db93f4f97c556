"""The on-screen keyboard, on which a guest writes a name."""

from collections.abc import Callable
from functools import partial

from kiosk.game import MAX_NAME_LENGTH, clean_name, name_key
from kiosk.game.spelling import can_be_written
from kiosk.i18n import LANGUAGES, N_, _
from kiosk.ui.kit.geometry import Box
from kiosk.ui.kit.page import Control, Page
from kiosk.ui.kit.theme import (
    ALERT,
    BLUE_INK,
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
from kiosk.ui.pointer import focused
from kiosk.ui.screen import Host, Screen

_ALPHABETS = {
    "en": ("qwertyuiop", "asdfghjkl", "zxcvbnm"),
    "ru": ("йцукенгшщзхъ", "фывапролджэё", "ячсмитьбю"),
    "signs": ("1234567890", "éèäöüñçіїє", "-'.&+!?"),
}
_SWITCHES = (("en", "ABC"), ("ru", "АБВ"), ("signs", "123"))
_TAKEN = N_("Another player already has this name.")
_UNWRITABLE = N_("The box can write only plain Latin and Cyrillic letters.")
_GAP = 6
_FIELD = Box(130, 8, 540, 64)
_REMARK = Box(130, 76, 540, 26)
_RECENT = Box(16, 106, 768, 48)
_ROWS = Box(16, 164, 768, 304).rows(4, _GAP)
_WRITING = HANDWRITING.but(size=44)
_CHIP = LABEL.but(size=18)
_CARET = Finish((*BLUE_INK, 255), 0)


def _alphabet_of(name: str) -> str | None:
    return next((code for code in LANGUAGES if name and name[0].lower() in "".join(_ALPHABETS[code])), None)


class NameEntry(Screen):
    prompt = N_("Your name")
    for_a_guest = True  # Offers recent names, and says what a name is for.

    def __init__(self, stage: Host, name: str, done: Callable[[str], object], taken: tuple[str, ...] = ()) -> None:
        super().__init__(stage)
        self.text = clean_name(name)
        self._done = done
        self._taken = {name_key(other) for other in taken} - {""}
        recent = self.parts.store.recent_names if self.for_a_guest else ()
        self._recent = [name for name in recent if can_be_written(name) and name_key(name) not in self._taken]
        self._alphabet = _alphabet_of(self.text)  # None follows the language.
        self._shifted = False
        self._refusal = ""

    def draw(self, page: Page) -> None:
        page.cloth()
        button(page, "back", CORNER, "", self.stage.pop, icon="back")
        self._draw_field(page)
        self._draw_remark(page)
        alphabet = self._alphabet or page.look.language
        page.still("keyboard", (self, alphabet, self._capital), partial(self._draw_keys, page, alphabet))

    def back(self) -> None:
        if self.text:
            self._erase()
        else:
            self.stage.pop()

    def menu(self) -> None:
        """Down a row, and from the last to the first: with left and right alone a name would take minutes."""
        page = self.stage.page
        if here := focused(page, self):
            keys = [control for control in page.controls if control.box.y >= _RECENT.y]
            below = [control for control in keys if control.box.y > here.box.y] or keys
            nearest = min(below, key=lambda control: (control.box.y, abs(control.box.centre[0] - here.box.centre[0])))
            self.focus = nearest.id

    @property
    def _capital(self) -> bool:
        return (self.text[-1:] in ("", " ", "-")) != self._shifted

    def _draw_field(self, page: Page) -> None:
        page.panel(_FIELD, PAPER)
        line = _FIELD.inset(60, 4)
        if not self.text:
            page.text(_(self.prompt), line, _WRITING.but(FAINT_INK, 36))
            return
        page.text(self.text, line, _WRITING)
        end = line.centre[0] + min(page.width_of(self.text, _WRITING), line.w) / 2
        page.panel(Box(end + 5, line.y + 10, 2, line.h - 20), _CARET)
        cross = Box(_FIELD.right - 54, _FIELD.y + 8, 50, 48)
        page.icon("close", cross.centre, 22, FAINT_INK)
        page.control(Control("clear", cross, partial(self._write, "")))

    def _draw_remark(self, page: Page) -> None:
        if self._refusal:
            page.panel(_REMARK, ALERT)
            remark = _(self._refusal)
        elif len(self.text) == MAX_NAME_LENGTH:
            remark = _("That is as long as a name can be.")
        elif self.stage.keys_in_use:
            remark = _("The Menu button goes down a row. The Back button erases.")
        elif self.for_a_guest and not self.text:
            remark = _("A name gives you your own line on the leaderboard.")
        else:
            return
        page.text(remark, _REMARK, SMALL)

    def _draw_keys(self, page: Page, alphabet: str) -> None:
        self._draw_recent(page)
        rows = _ALPHABETS[alphabet]
        step = (_ROWS[0].w + _GAP) / len(rows[0])
        *upper, lowest, bar = _ROWS
        for letters, row in zip(rows, upper, strict=False):
            self._draw_letters(page, letters, row, step)
        side = lowest._replace(w=step * 1.5 - _GAP)
        button(page, "shift", side, "", self._shift, icon="shift", look=CHOSEN if self._capital else PLAIN)
        self._draw_letters(page, rows[-1], lowest, step)
        button(page, "erase", side._replace(x=lowest.right - side.w), "", self._erase, icon="backspace")
        options(page, "alphabet", bar._replace(w=240), _SWITCHES, alphabet, self._switch_to)
        button(page, "space", bar._replace(x=272, w=288), _("Space"), partial(self._type, " "), size=18)
        done = bar._replace(x=576, w=208)
        button(page, "done", done, _("Done"), self._finish, icon="check", look=PRIMARY, default=True, size=24)

    def _draw_letters(self, page: Page, letters: str, row: Box, step: float) -> None:
        left = row.centre[0] - (len(letters) * step - _GAP) / 2
        for index, letter in enumerate(letters):
            shown = letter.upper() if self._capital else letter
            box = Box(left + index * step, row.y, step - _GAP, row.h)
            button(page, f"key-{letter}", box, shown, partial(self._type, shown), size=28)

    def _draw_recent(self, page: Page) -> None:
        chips, room = [], _RECENT.w + _GAP
        for name in self._recent:
            width = max(88, -(-(page.width_of(name, _CHIP) + 28) // 8) * 8)
            if width + _GAP > room:
                break
            chips.append((name, width))
            room -= width + _GAP
        x = _RECENT.x + room / 2
        for index, (name, width) in enumerate(chips):
            box = _RECENT._replace(x=x, w=width)
            button(page, f"recent-{index}", box, name, partial(self._pick, name), look=CHOSEN, size=_CHIP.size)
            x += width + _GAP

    def _write(self, text: str) -> None:
        self.text, self._shifted, self._refusal = text, False, ""
        self.stage.cue("tap")

    def _type(self, letter: str) -> None:
        if len(self.text) == MAX_NAME_LENGTH:
            self.stage.cue("refusal")
        elif letter != " " or self.text[-1:].strip():
            self._write(self.text + letter)
        if len(self.text) == MAX_NAME_LENGTH:
            self.focus = "done"

    def _erase(self) -> None:
        self._write(self.text[:-1])

    def _shift(self) -> None:
        self._shifted = not self._shifted

    def _switch_to(self, alphabet: str) -> None:
        self._alphabet = alphabet

    def _pick(self, name: str) -> None:
        self.text = name
        self._finish()

    def _finish(self) -> None:
        if name_key(self.text) in self._taken or not can_be_written(self.text):
            self._refusal, self.focus = _TAKEN if can_be_written(self.text) else _UNWRITABLE, "back"
            self.stage.cue("refusal")
            self.stage.guard()
        else:
            self.stage.pop()
            self._done(clean_name(self.text))
