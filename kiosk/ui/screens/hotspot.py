"""The first step to cards on a phone, where the box makes its own Wi-Fi: joining it."""

import re

from kiosk.config import WifiSettings
from kiosk.config.networks import bytes_of, readable
from kiosk.i18n import _
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import BODY, GLASS, HEADING, SMALL

_WORDS = Area(361, 62, 423, 336)
_LETTERS_IN_A_LINE = 22


def joining_code(wifi: WifiSettings) -> tuple[str, ...]:
    """The QR code that a camera offers to join. It is made here, for the phones' server is never told the password."""
    import segno  # Slow to load, and few boxes need it in this process.

    name = _escaped(bytes_of(wifi.name))
    password = _escaped(_password(wifi).encode())
    # As bytes: left to itself, segno would write Russian in Shift JIS.
    code = segno.make_qr(b"WIFI:T:WPA;S:%b;P:%b;;" % (name, password), error="l")
    return tuple("".join(map(str, row)) for row in code.matrix)


def draw_in_words(page: Page, wifi: WifiSettings) -> None:
    page.panel(_WORDS, GLASS)
    left, width = _WORDS.x + 22, _WORDS.w - 44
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
