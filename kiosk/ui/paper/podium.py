"""The players' cards on the result screen, which stand higher for a better place."""

from math import ceil
from typing import NamedTuple

from kiosk.game import Match, Outcome, Sheet
from kiosk.i18n import _
from kiosk.pictures.catalog import Mood
from kiosk.text.names import signed
from kiosk.ui.kit.geometry import Area, Point, mix
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import GOLD, INK, Type
from kiosk.ui.paper import pen, stationery
from kiosk.ui.paper.arithmetic import figure
from kiosk.ui.paper.highlights import draw_cup
from kiosk.ui.paper.stationery import BOLD_PRINT, PRINT

_PODIUM = Area(14, 0, 772, 384)
_FOOT_TOP = 328
# These three are by place. Fourth and later places take the third's top and portrait, and a plain medal.
_TOPS = {1: 136, 2: 156, 3: 170}
_PORTRAIT_SIDES = {1: 104, 2: 84, 3: 72}
_MEDALS = {1: (250, 200, 80), 2: (206, 212, 220), 3: (226, 160, 106)}
_NO_MEDAL = (240, 232, 212)


class PodiumCard(NamedTuple):
    """One player's sheet of paper on the podium, with a portrait, a medal, a name and a score."""

    sheet: Sheet
    seat: int
    box: Area

    @property
    def place(self) -> int:
        return self.sheet.places[self.seat]

    @property
    def is_narrow(self) -> bool:
        """Whether it is one of four or more, and so has a smaller portrait and score."""
        return self.box.w < 200

    @property
    def is_very_narrow(self) -> bool:
        """Whether it is one of five or six, and so has shorter words too."""
        return self.box.w < 160

    @property
    def foot(self) -> Area:
        """The room under the score, for a button, the marks of the bids or a cup."""
        return Area(self.box.x, _FOOT_TOP, self.box.w, 48).inset(3 if self.is_very_narrow else 10, 0)

    def draw(self, page: Page, match: Match, name: str) -> None:
        """Draw the paper, the medal, the name and the line under the score."""
        box = self.box
        stationery.paper(page, box)
        stationery.disc(page, self._portrait_centre, self._portrait_side + 10)
        self._draw_medal(page)
        pen.write(page, name, Area(box.x + 6, box.y + self._portrait_side / 2 + 10, box.w - 12, 36), 40, INK)
        line = Area(box.x + 2, 304, box.w - 4, 20)
        if match.earlier:
            words = _("In all: {total}") if self.is_very_narrow else _("This evening: {total}")
            page.text(words.format(total=signed(match.evening[self.seat])), line, BOLD_PRINT)
        else:
            outcomes = self.sheet.outcomes(self.seat)
            words = _("Made: {made} of {count}") if self.is_very_narrow else _("Bids made: {made} of {count}")
            page.text(words.format(made=outcomes.count(Outcome.MADE), count=len(outcomes)), line, PRINT)

    def draw_portrait(self, page: Page, portrait: str) -> None:
        moods = {self.sheet.rules.players: Mood.DISMAYED, 1: Mood.PLEASED}  # By place.
        page.portrait(portrait, self._portrait_centre, self._portrait_side, moods.get(self.place, Mood.CALM))

    def draw_score(self, page: Page, counted: float) -> None:
        """Draw the score as it counts up, while `counted` goes from 0 to 1."""
        total = self.sheet.totals[self.seat]
        box = Area(self.box.x + 4, 254, self.box.w - 8, 48)
        pen.write(page, figure(round(total * counted)), box, 44 if self.is_narrow else 56, pen.ink_for(total))

    def draw_crown(self, page: Page, landed: float) -> None:
        """Draw the crown as it comes down, while `landed` goes from 0 to 1."""
        y = self.box.y - self._portrait_side / 2 - mix(34, 17, landed)
        page.icon("crown", (self.box.centre[0], y), 38, GOLD)

    def draw_marks(self, page: Page) -> None:
        """Draw a mark for every bid of the game, in two rows."""
        foot = self.foot
        outcomes = self.sheet.outcomes(self.seat)
        across = ceil(len(outcomes) / 2)
        for index, outcome in enumerate(outcomes):
            row, column = divmod(index, across)
            step = min(24, foot.w / across)
            centre = foot.centre[0] + step * (column - (across - 1) / 2), foot.y + 13 + 22 * row
            pen.mark(page, outcome, centre, min(13, step * 0.75))

    def draw_trophy(self, page: Page) -> None:
        """Draw the cup that shows that this animal has been beaten for the first time."""
        box = Area.around(self.foot.centre, min(self.box.w - 12, 190), 48)
        draw_cup(page, (box.x + 24, box.centre[1]), 46)
        page.text(_("Beaten!"), box._replace(x=box.x + 52, w=box.w - 52), BOLD_PRINT.but(size=19))

    @property
    def _portrait_centre(self) -> Point:
        return self.box.centre[0], self.box.y + 4

    @property
    def _portrait_side(self) -> float:
        return round(_PORTRAIT_SIDES[min(self.place, 3)] * (0.72 if self.is_narrow else 1))

    def _draw_medal(self, page: Page) -> None:
        side = 28 if self.is_narrow else 40
        medal = Area.around((self.box.x + (14 if self.is_narrow else 28), self.box.y + 2), side, side)
        stationery.disc(page, medal.centre, side + 2, _MEDALS.get(self.place, _NO_MEDAL))
        page.text(str(self.place), medal, Type("serif", round(side * 0.7), INK))


def podium(sheet: Sheet) -> list[PodiumCard]:
    """Return the cards from left to right: in order of place, except that of three the winner's is in the middle."""
    seats = sorted(sheet.rules.seats, key=lambda seat: sheet.places[seat])
    if len(seats) == 3:
        first, second, third = seats
        seats = [second, first, third]
    boxes = _PODIUM.inset(110 if len(seats) == 2 else 0, 0).columns(len(seats), 14 if len(seats) <= 3 else 8)
    cards = []
    for seat, box in zip(seats, boxes, strict=True):
        top = _TOPS[min(sheet.places[seat], 3)]
        cards.append(PodiumCard(sheet, seat, box._replace(y=top, h=box.h - top)))
    return cards
