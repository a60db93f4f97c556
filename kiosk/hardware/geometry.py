"""Where the landscape picture lies on the panel. Drawing and touch share it, so they cannot disagree."""

from typing import NamedTuple

from pygame import Rect

Size = tuple[int, int]
STANDARD_SIZE = (800, 480)
_SMALLEST_PICTURE = (200, 120)  # A smaller window shows only a corner of this, since text needs some size.


def quarter_turned(rotation: int, panel: Size) -> int:
    """The rotation to use: an upright panel is turned to landscape unless the setting already does that."""
    return rotation + 90 if panel[0] < panel[1] and rotation % 180 == 0 else rotation


class Geometry(NamedTuple):
    """Where the picture lies on the panel, and how it is turned. It converts places both ways."""

    panel: Size
    rotation: int  # Of the picture on the panel, clockwise.
    picture: Size
    margin: int  # Black rows above and below the picture, if the guest sees the panel as taller than wide.

    @classmethod
    def of(cls, panel: Size, rotation: int) -> "Geometry":
        width, height = panel[::-1] if rotation % 180 else panel
        used = height if width >= height else width * STANDARD_SIZE[1] // STANDARD_SIZE[0]
        picture = max(width, _SMALLEST_PICTURE[0]), max(used, _SMALLEST_PICTURE[1])
        return cls(panel, rotation, picture, (height - used) // 2)

    def on_panel(self, rect: Rect) -> Rect:
        across, down = self.panel
        x, y, width, height = rect.move(0, self.margin)
        if self.rotation == 90:
            return Rect(across - y - height, x, height, width)
        if self.rotation == 180:
            return Rect(across - x - width, down - y - height, width, height)
        if self.rotation == 270:
            return Rect(y, down - x - width, height, width)
        return Rect(x, y, width, height)

    def in_picture(self, x: float, y: float) -> tuple[float, float]:
        across, down = self.panel
        if self.rotation == 90:
            return y, across - x - self.margin
        if self.rotation == 180:
            return across - x, down - y - self.margin
        if self.rotation == 270:
            return down - y, x - self.margin
        return x, y - self.margin
