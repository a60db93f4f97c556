"""The codes that guests scan to hold their cards on their own phones."""

import re
from functools import lru_cache, partial
from math import inf

import pygame
from pygame import Surface

from kiosk.config import WifiSettings
from kiosk.config.wifi import bytes_of, readable
from kiosk.i18n import _
from kiosk.session.phones import Pause
from kiosk.text.names import Face, faces
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import ALERT, BODY, CORAL, GLASS, HEADING, LABEL, MINT, PRIMARY, SMALL, Colour, Finish
from kiosk.ui.kit.widgets import button, header
from kiosk.ui.screen import Host, Screen

_WORDS = Area(361, 62, 423, 336)
_LETTERS_IN_A_LINE = 22
_WIDEST_SEAT = 250
_ALL_SEATS_WIDTH = 784
_SEAT_GAP = 9
_SEAT_TOP = 62
_SEAT_HEIGHT = 336
_CODE_SIDE = 230
QUIET_ZONE = 4  # Light modules all round, as the standard asks.
_CODE_PAPER = Finish((255, 255, 255, 255), 10)
_ADVICE = Area(16, 406, 580, 64)
_DONE = Area(608, 410, 176, 56)
_JOINING_CODE = Area(16, 62, 336, 336)
_TO_WIFI = Area(16, 410, 88, 56)
_ADVICE_BESIDE_IT = Area(116, 406, 480, 64)
ALL_SEATED = 4.0  # Seconds from the last phone joining until the table shows by itself.


def joining_code(wifi: WifiSettings) -> tuple[str, ...]:
    """Make the QR code for joining the box's Wi-Fi. It is made here, as the phones' server never has the password."""
    import segno  # Slow to load, and few boxes need it in this process.

    name = _escaped(bytes_of(wifi.name))
    password = _escaped(_password(wifi).encode())
    # As bytes: left to itself, segno would write Russian in Shift JIS.
    code = segno.make_qr(b"WIFI:T:WPA;S:%b;P:%b;;" % (name, password), error="l")
    return tuple("".join(map(str, row)) for row in code.matrix)


def _draw_network(page: Page, wifi: WifiSettings) -> None:
    """Draw the network's name and password, for those who cannot scan the code."""
    page.panel(_WORDS, GLASS)
    left = _WORDS.x + 22
    width = _WORDS.w - 44
    advice = _("Point your camera at the code, or choose this network in your phone's settings.")
    page.text(advice, Area(left, 74, width, 84), BODY, "left")
    for top, label, text in ((168, _("Network"), readable(wifi.name)), (262, _("Password"), _password(wifi))):
        page.text(label, Area(left, top, width, 24), SMALL, "left")
        # Cut by count, for a password has no words to wrap at.
        lines = [text[at : at + _LETTERS_IN_A_LINE] for at in range(0, len(text), _LETTERS_IN_A_LINE)]
        for row, line in enumerate(lines):
            page.text(line, Area(left, top + 24 + 32 * row, width, 32), HEADING, "left")


def _escaped(field: bytes) -> bytes:
    return re.sub(rb'([\\;,:"])', rb"\\\1", field)


def _password(wifi: WifiSettings) -> str:
    return wifi.password.text if wifi.password else ""


class PhoneCodesScreen(Screen):
    """Shows a QR code for each person's seat. If the box makes its own Wi-Fi, a page with that code comes first."""

    patience = 2.0  # Joining the Wi-Fi takes a while.
    pause = Pause.NONE

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        assert host.runner.table is not None and self.parts.phones is not None
        self._table = host.runner.table
        self._server = self.parts.phones
        self._replacing: dict[int, str] = {}  # The lost phones, by seat, for which a new code was asked.
        self._known_phones = self._table.match.phones
        self._closes_at = inf
        hotspot = self.parts.hotspot
        self._joining_code = self.parts.machine.in_background(partial(joining_code, hotspot)) if hotspot else None
        self._shows_wifi_page = bool(hotspot) and any(map(self._invited, self._table.match.people))

    def update(self) -> None:
        match = self._table.match
        if any(new and new != old for old, new in zip(self._known_phones, match.phones, strict=True)):
            self.host.cue("made")
            self._closes_at = self.host.now + ALL_SEATED
        self._known_phones = match.phones
        self._replacing = {
            seat: lost
            for seat, lost in self._replacing.items()
            if match.phones[seat] == lost and not self._server.connected(seat)
        }
        invited = [seat for seat in match.people if self._invited(seat)]
        self._server.invite([] if self.host.asleep or self._shows_wifi_page else invited)
        if invited:
            self._closes_at = inf
        if match.over or self.host.now >= self._closes_at or self.parts.phones is not self._server:
            self.back()

    def covered(self) -> None:
        self._server.invite([])

    def menu(self) -> None:
        self.back()

    def draw(self, page: Page) -> None:
        if self._shows_wifi_page:
            self._draw_wifi_page(page)
        else:
            self._draw_seats(page)
        page.wake_at(self._closes_at)

    def _draw_wifi_page(self, page: Page) -> None:
        assert self.parts.hotspot and self._joining_code
        header(page, _("First, join the box's Wi-Fi"), self.back)
        if self._joining_code.done():
            _draw_code(page, _JOINING_CODE, self._joining_code.result())
        _draw_network(page, self.parts.hotspot)
        self._draw_advice(page, _("Switch mobile data off.\nIf the phone says there is no internet, stay connected."))
        button(page, "joined", _DONE, _("Next"), partial(self._show_wifi_page, False), look=PRIMARY, default=True)

    def _show_wifi_page(self, shown: bool) -> None:
        self._shows_wifi_page = shown
        self.host.guard()

    def _draw_seats(self, page: Page) -> None:
        match = self._table.match
        header(page, _("Cards on your phone"), self.back)
        named = faces(match.players, self.parts.store)
        width = min(_ALL_SEATS_WIDTH, len(match.people) * (_WIDEST_SEAT + _SEAT_GAP) - _SEAT_GAP)
        row = Area(400 - width / 2, _SEAT_TOP, width, _SEAT_HEIGHT)
        for seat, box in zip(match.people, row.columns(len(match.people), _SEAT_GAP), strict=True):
            self._draw_seat(page, box, seat, named[seat])
        if self.parts.hotspot:
            advice = _("Now point your camera at your own code. If the page does not open, switch mobile data off.")
            button(page, "wifi", _TO_WIFI, _("Wi-Fi"), partial(self._show_wifi_page, True), size=18)
            self._draw_advice(page, advice, _ADVICE_BESIDE_IT)
        else:
            advice = _(
                "Join the same Wi-Fi as the box and scan your code.\nIf the page does not open, switch mobile data off."
            )
            self._draw_advice(page, advice)
        button(page, "done", _DONE, _("Done"), self.back, look=PRIMARY, default=True)

    def _draw_advice(self, page: Page, advice: str, box: Area = _ADVICE) -> None:
        problem = self._server.problem
        page.panel(box, ALERT if problem else GLASS)
        page.text(problem or advice, box.inset(14, 4), BODY.but(size=18))

    def _back_to_the_screen(self, seat: int) -> None:
        self._table.set_phone(seat, "")
        self.host.guard()

    def _invited(self, seat: int) -> bool:
        """Whether the seat is offered a code: it has no phone, or a new code was asked for."""
        return not self._table.match.phones[seat] or seat in self._replacing

    def _draw_seat(self, page: Page, box: Area, seat: int, face: Face) -> None:
        page.panel(box, GLASS)
        page.portrait(face.portrait, (box.x + 30, box.y + 25), 38)
        page.text(face.name, Area(box.x + 56, box.y + 8, box.w - 62, 34), HEADING, "left")
        middle = Area(box.x + 10, box.y + 50, box.w - 20, _CODE_SIDE)
        foot = Area(middle.x, box.bottom - 53, middle.w, 48)
        if invitation := self._invited(seat) and self._server.invitation(seat):
            side = min(_CODE_SIDE, box.w - 4)
            _draw_code(page, Area.around(middle.centre, side, side), invitation.matrix)
        elif self._invited(seat):
            _draw_state(page, middle, "phone", CORAL if self._server.problem else BODY.colour, _("No code yet"))
        elif self._server.connected(seat):
            _draw_state(page, middle, "check", MINT, _("Connected"))
        else:
            _draw_state(page, middle, "warning", CORAL, _("Not connected"))
            again = partial(self._replacing.__setitem__, seat, self._table.match.phones[seat])
            button(page, f"new-code-{seat}", foot.moved(0, -54), _("New code"), again, icon="phone", size=18)
        if self._table.match.phones[seat]:
            take_back = partial(self._back_to_the_screen, seat)
            button(page, f"to-screen-{seat}", foot, _("Back to the screen"), take_back, size=18)
        else:
            page.text(_("No phone?\nPlay on the screen."), foot, SMALL)


def _draw_state(page: Page, box: Area, icon: str, colour: Colour, words: str) -> None:
    page.icon(icon, (box.centre[0], box.y + 76), 76, colour)
    page.text(words, Area(box.x, box.y + 128, box.w, 34), LABEL.but(colour))


def _draw_code(page: Page, square: Area, matrix: tuple[str, ...]) -> None:
    page.panel(square, _CODE_PAPER)
    # Whole pixels to a module, or a camera would see uneven squares.
    module = max(1, page.pixels(square.w) // (len(matrix) + 2 * QUIET_ZONE))
    page.picture(_code_picture(matrix, module), square.centre)


@lru_cache(maxsize=4)
def _code_picture(matrix: tuple[str, ...], module: int) -> Surface:
    side = len(matrix)
    pixels = "".join(matrix).encode().replace(b"0", b"\xff\xff\xff").replace(b"1", b"\0\0\0")
    return pygame.transform.scale(pygame.image.frombuffer(pixels, (side, side), "RGB"), (side * module,) * 2)
