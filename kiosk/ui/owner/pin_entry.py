"""The screen that asks for the PIN, and the keypad that it shares with the clock's screen."""

from collections.abc import Callable
from functools import partial
from math import ceil
from string import digits

from kiosk.i18n import N_, _
from kiosk.inputs import Action, Key, Phase
from kiosk.session import pin
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import BODY, CORAL, CREAM, GLASS, GOLD, HEADING, LABEL, PRIMARY, Finish
from kiosk.ui.kit.widgets import Act, button, header
from kiosk.ui.owner.base import OwnerScreen
from kiosk.ui.screen import Host

_CARD = Area(40, 72, 360, 388)
_KEYS = Area(424, 72, 336, 388)
_FULL_DOT = Finish((*GOLD, 255), 11)
_EMPTY_DOT = Finish((*CREAM, 0), 11, (*CREAM, 170), 2)


def draw_keypad(
    page: Page, area: Area, offered: str, add: Callable[[str], object], erase: Act | None, enter: Act | None
) -> None:
    """Draw a pad of digits. Those that are not `offered` are shown disabled."""
    *nine, left, zero, right = (key for row in area.rows(4, 10) for key in row.columns(3, 10))

    def draw_digit(digit: str, box: Area) -> None:
        button(page, f"digit-{digit}", box, digit, partial(add, digit) if digit in offered else None, size=34)

    for digit, box in zip("123456789", nine, strict=True):
        draw_digit(digit, box)
    button(page, "erase", left, "", erase, icon="backspace")
    draw_digit("0", zero)
    button(page, "enter", right, "", enter, icon="check", look=PRIMARY)


def is_typed_enter(screen: OwnerScreen, key: Key) -> bool:
    """Whether Enter was pressed after digits were typed on a keyboard.

    With too few digits the keypad's own Enter is disabled, so the screen must swallow the key, or it would press Back.
    """
    return key == Key(Action.OK, Phase.DOWN) and screen.focus == "enter" and not screen.host.keys_in_use


class PinEntry(OwnerScreen):
    """The screen that asks for the PIN, or has a new one chosen, and then closes and calls `admit`.

    With `renew` it asks for no old PIN, so only screens behind the PIN, and the welcome page, may pass that.
    """

    takes_text = True

    def __init__(self, host: Host, admit: Callable[[], object], renew: bool = False) -> None:
        super().__init__(host)
        self._admit = admit
        self._choosing = renew or not self.parts.settings.pin.is_set
        # A guest must not choose the PIN here: on a box, the first one is chosen on the welcome page.
        on_console = self.parts.machine.on_console
        may_be_unread = self.parts.settings.pin.may_be_unread(self.parts.loaded, on_console)
        self._locked_out = self._choosing and not renew and (on_console or may_be_unread)
        self._typed = ""
        self._first_try = ""  # A new PIN as it was first typed, until it has been typed again.
        self._complaint = ""
        # After wrong tries, the keypad takes no digits until this time.
        self._wait_ends_at = host.now + (0 if self._choosing else self.parts.settings.pin.delay)

    def draw_page(self, page: Page) -> None:
        header(page, _("For the owner"), self.host.pop, default=True)
        if self._locked_out:
            self._draw_locked_out(page)
            return
        wait = ceil(self._wait_ends_at - page.now)
        if wait > 0:
            page.wake_at(self._wait_ends_at - wait + 1)
        self._draw_card(page, wait)
        offered = digits if wait <= 0 else ""
        erase = self.erase if wait <= 0 else None
        enter = self._enter if len(self._typed) >= pin.SHORTEST else None
        draw_keypad(page, _KEYS, offered, self._type, erase, enter)

    def typed(self, letter: str) -> None:
        if self._locked_out:
            return
        self.focus = "enter"
        if letter in digits and self.host.now >= self._wait_ends_at:
            self._type(letter)

    def erase(self) -> None:
        self._typed = self._typed[:-1]

    def key(self, key: Key) -> bool:
        return super().key(key) or (is_typed_enter(self, key) and len(self._typed) < pin.SHORTEST)

    def back(self) -> None:
        if self._typed:
            self.erase()
        else:
            self.host.pop()

    def _draw_locked_out(self, page: Page) -> None:
        page.panel(Area(110, 80, 580, 360), GLASS)
        page.icon("lock", (400, 134), 56, GOLD)
        page.text(_("The box cannot read its PIN"), Area(130, 176, 540, 38), HEADING.but(size=26))
        words = _("Guests can still play. To open this menu, set owner.pin in config.yaml, on the memory card.")
        page.text(words, Area(150, 222, 500, 104), BODY.but(size=21))
        button(page, "close", Area(280, 352, 240, 64), _("Close"), self.host.pop, look=PRIMARY)

    def _draw_card(self, page: Page, wait: int) -> None:
        page.panel(_CARD, GLASS)
        middle = _CARD.centre[0]
        column = _CARD.inset(20)
        page.icon("lock", (middle, 140), 60, GOLD)
        page.text(self._prompt(), column._replace(y=190, h=36), HEADING.but(size=26))
        count = max(len(self._typed), pin.SHORTEST)
        for index in range(count):
            dot = Area.around((middle + (index - (count - 1) / 2) * 36, 266), 22, 22)
            page.panel(dot, _FULL_DOT if index < len(self._typed) else _EMPTY_DOT)
        foot = column._replace(y=306, h=136)
        if wait > 0:
            page.text(_("Too many wrong tries.\nWait {seconds} s.").format(seconds=wait), foot, LABEL.but(CORAL))
        elif self._complaint:
            page.text(_(self._complaint), foot, LABEL.but(CORAL))
        elif self._choosing:
            page.text(_("4 to 8 digits. It keeps guests out of the owner's menu."), foot, BODY)
        else:
            page.text(_("Forgotten it? Set a new one as owner.pin in config.yaml."), foot, BODY)

    def _prompt(self) -> str:
        if self._first_try:
            return _("Type it once more")
        return _("Choose a PIN") if self._choosing else _("Enter the PIN")

    def _type(self, digit: str) -> None:
        self._typed = (self._typed + digit)[: pin.LONGEST]
        self._complaint = ""
        self.host.cue("tap")

    def _enter(self) -> None:
        typed = self._typed
        self._typed = ""
        self.focus = "digit-1"
        if not self._choosing:
            self._check(typed)
        elif not self._first_try:
            self._first_try = typed
        elif typed == self._first_try:
            self.parts.settings.pin.choose(typed)
            self._close_and_admit()
        else:
            self._first_try = ""
            self._refuse(N_("The two were not the same. Start again."))

    def _check(self, typed: str) -> None:
        if self.parts.settings.pin.attempt(typed):
            self._close_and_admit()
        else:
            self._wait_ends_at = self.host.now + self.parts.settings.pin.delay
            self._refuse(N_("That is not the PIN."))

    def _close_and_admit(self) -> None:
        self.host.pop()
        self._admit()

    def _refuse(self, complaint: str) -> None:
        self._complaint = complaint
        self.host.cue("refusal")
        self.host.guard()
