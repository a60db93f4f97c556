"""The colours, type and surfaces that every screen shares."""

from typing import NamedTuple

Colour = tuple[int, int, int]
Tint = tuple[int, int, int, int]

SMALLEST_TEXT = 16
SMALLEST_TARGET = 48

# On the table and on dark panels. Only CREAM and GOLD keep their contrast on every bare table.
CREAM: Colour = (244, 236, 216)
GOLD: Colour = (240, 200, 110)
MUTED: Colour = (196, 192, 178)
MINT: Colour = (150, 226, 168)
CORAL: Colour = (255, 164, 146)

# On paper and on gold.
INK: Colour = (36, 30, 26)
BLUE_INK: Colour = (28, 48, 122)
RED_INK: Colour = (176, 28, 36)
GREEN_INK: Colour = (18, 102, 58)
FAINT_INK: Colour = (102, 92, 78)


class Type(NamedTuple):
    """A style of text: its typeface, size and colour."""

    face: str  # One of kiosk.resources.FONTS.
    size: int  # Text that does not fit shrinks, but never below SMALLEST_TEXT.
    colour: Colour

    def but(self, colour: Colour | None = None, size: int | None = None) -> "Type":
        """Return this style with another colour or size."""
        return Type(self.face, size or self.size, colour or self.colour)


TITLE = Type("serif", 28, CREAM)
HEADING = Type("bold", 22, CREAM)
LABEL = Type("bold", 20, CREAM)
BODY = Type("sans", 19, CREAM)
SMALL = Type("sans", 16, CREAM)
HANDWRITING = Type("hand", 26, BLUE_INK)


class Finish(NamedTuple):
    """How a rounded panel is painted. Lengths are in layout units."""

    fill: Tint
    radius: float = 12
    edge: Tint | None = None
    edge_width: float = 1
    shadow: float = 0
    sheen: int = 0  # How much darker the bottom is than the top, out of 255.


GLASS = Finish((10, 14, 16, 165), 14, (244, 236, 216, 46))
LIT_GLASS = Finish((10, 14, 16, 200), 14, (*GOLD, 255), 2.5)
DIALOG = Finish((30, 33, 36, 255), 18, (150, 126, 76, 255), 1.5, shadow=14)
PAPER = Finish((251, 246, 231, 255), 10, shadow=6)
ALERT = Finish((104, 26, 22, 245), 12, (*CORAL, 200), 1.5)
FOCUS_RING = Finish((255, 255, 255, 0), 15, (255, 255, 255, 255), 3)
FOCUS_HALO = Finish((0, 0, 0, 0), 17, (0, 0, 0, 210), 7)


class ButtonLook(NamedTuple):
    """How a button is painted at rest and under a finger, and the colour of its label."""

    finish: Finish
    pressed: Finish
    colour: Colour


def _look(fill: Tint, pressed: Tint, edge: Tint, colour: Colour, shadow: float = 0, sheen: int = 0) -> ButtonLook:
    return ButtonLook(Finish(fill, 12, edge, 1.2, shadow, sheen), Finish(pressed, 12, edge, 1.2), colour)


PRIMARY = _look((252, 216, 128, 255), (208, 166, 80, 255), (255, 238, 186, 255), INK, shadow=4, sheen=40)
PLAIN = _look((10, 14, 16, 170), (78, 76, 66, 235), (244, 236, 216, 96), CREAM)
CHOSEN = _look((248, 241, 222, 255), (212, 204, 184, 255), (255, 255, 255, 255), INK, sheen=16)
DANGER = _look((142, 34, 30, 255), (100, 22, 20, 255), (*CORAL, 170), CREAM, sheen=40)
DISABLED = _look((10, 14, 16, 70), (10, 14, 16, 70), (244, 236, 216, 26), (150, 150, 142))
