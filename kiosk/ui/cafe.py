"""The café's sign: its logo and its name, side by side."""

from functools import lru_cache

from pygame import Surface

from kiosk.spelling import UNWRITTEN, as_written
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.lettering import letter, text_width
from kiosk.ui.kit.page import SHARE_BEFORE, Align, Page
from kiosk.ui.kit.theme import CREAM, SMALLEST_TEXT, Type

_NAME = Type("serif", 28, CREAM)
_GAP = 12
_LOGO_SHARE = 0.4  # The most of the sign's width that the logo takes when there is a name too.


def has_sign(page: Page, name: str | None) -> bool:
    return bool(_legible(name or "") or page.art.logo_file())


def draw_sign(page: Page, name: str | None, box: Area, align: Align = "centre") -> None:
    """Draw the café's logo and name, if it has any. The logo is left out if the name needs its room."""
    name = _legible(name or "")  # Any name fits a box of 260 by 56.
    picture = page.art.logo((page.pixels(box.w * (_LOGO_SHARE if name else 1)), page.pixels(box.h - 4)))
    logo = _trimmed(picture) if picture else None
    gap = _GAP if name else 0
    logo_width = logo.get_width() / page.scale + gap if logo else 0
    words = _broken_to_fit(name, box.w - logo_width, box.h, page.scale) if name else ""
    if words is None:
        logo = None
        logo_width = 0
        words = _broken_to_fit(name, box.w, box.h, page.scale)
    if words is None:
        draw_sign(page, None, box, align)
        return
    room = box.w - logo_width
    lines = letter(words, _NAME, page.pixels(room), page.pixels(box.h), page.scale).lines if name else ()
    width = max((line.get_width() for line, _offset in lines), default=0) / page.scale
    left = box.x + (room - width) * SHARE_BEFORE[align]
    if logo:
        page.picture(logo, (left + logo.get_width() / page.scale / 2, box.centre[1]))
    if name and logo:
        page.text(words, box._replace(x=left + logo_width, w=room), _NAME, "left")
    elif name:
        page.text(words, box, _NAME, align)


@lru_cache(maxsize=4)
def _legible(name: str) -> str:
    """The name without the characters that the typefaces lack, such as emoji."""
    return " ".join("".join(c for c in name if c == UNWRITTEN or as_written(c) != UNWRITTEN).split())


@lru_cache(maxsize=4)
def _trimmed(picture: Surface) -> Surface | None:
    """The logo without its clear margin, or None while it is still being read."""
    ink = picture.get_bounding_rect()
    return picture.subsurface(ink).copy() if ink else None


@lru_cache(maxsize=8)
def _broken_to_fit(name: str, width: float, height: float, scale: float) -> str | None:
    """The name as it fits the box, or None. Lines break inside a word only if there is no other way."""

    def fits(text: str) -> bool:
        return letter(text, _NAME, round(width * scale), round(height * scale), scale).fits

    if fits(name):
        return name
    lines = [""]
    for character in name:
        if text_width(lines[-1] + character, _NAME.but(size=SMALLEST_TEXT), scale) > width - 1:
            lines.append("")
        lines[-1] += character
    broken = "\n".join(line.strip() for line in lines)
    return broken if fits(broken) else None
