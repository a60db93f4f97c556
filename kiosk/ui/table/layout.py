"""Where each seat's name plate, cards and prompt are drawn.

Each kind of table is a tuple of `Place`, clockwise from the bottom. `SOLO` is for a lone guest, `SHARED` for people who
all sit in front of an upright box, and `FACING` for people round a box that lies flat.
"""

from typing import NamedTuple

from kiosk.game import Card, Hand
from kiosk.ui.kit.geometry import WIDTH, Area, Point, turned
from kiosk.ui.kit.panels import CARD_WIDTH

SMALL = 0.45  # The size of a card in a fan.
PACK: Point = (400, 190)
HAND_Y = 402
TAKE_BACK = Area(464, 5, 144, 48)  # In the toolbar, at every kind of table.
NOTICE = Area(648, 204, 144, 48)  # For one warning or button, at a lone guest's table.
_SIDE = 414  # The length of a person's side of the box: their hand and their plate.
_NOTE_HEIGHT = 60
_BOTTOM_PROMPT = Area(193, 320, _SIDE, 48)


class Place(NamedTuple):
    """A place says where one seat's things are drawn.

    All but `trick` is given as if the seat were upright. Draw it inside `page.turned(turn, anchor)`.
    """

    anchor: Point  # The middle of the name plate.
    trick: Point
    inward: int  # 1 if the table's middle is below the plate, −1 if above.
    turn: int = 0  # Degrees by which the seat's things are turned to face its side.
    open_beside: bool = False  # The cards lie beside the plate, along the edge, and not under it.

    @property
    def plate(self) -> Area:
        return Area.around(self.anchor, 208, 96)

    @property
    def hand(self) -> Area:
        """Where this seat's small hand opens. At a side of the box, that is the end away from the bottom seat."""
        x, y = self.anchor
        beside = x + (210 if self.turn == 90 else -210), y
        return Area.around(beside if self.open_beside else (x, y + 99 * self.inward), 200, 102)

    @property
    def note(self) -> Area:
        """Room beside a hidden hand for words that only its owner may read."""
        hand = self.hand
        return Area(hand.x, hand.y - _NOTE_HEIGHT if self.open_beside else hand.bottom, hand.w, _NOTE_HEIGHT)

    @property
    def palm(self) -> Area:
        """The hand and its note, which one palm covers. Nothing outside it may depend on the hidden cards."""
        return self.hand._replace(y=min(self.hand.y, self.note.y), h=self.hand.h + _NOTE_HEIGHT)

    @property
    def beside_palm(self) -> Area:
        """What is left of the prompt while a hidden hand is open."""
        if not self.open_beside:
            return self.prompt
        return Area(self.plate.x, self.note.y - 2, self.plate.w, _NOTE_HEIGHT)

    @property
    def fan(self) -> Point:
        return self.hand.centre if self.open_beside else (self.anchor[0], self.anchor[1] + 60 * self.inward)

    @property
    def open_fan(self) -> Point:
        return self.hand.centre if self.open_beside else (self.anchor[0], self.anchor[1] + 84 * self.inward)

    @property
    def bubble(self) -> Point:
        return self.hand.centre if self.open_beside else (self.anchor[0], self.anchor[1] + 74 * self.inward)

    @property
    def speech(self) -> Area:
        """Room for a computer player's remark, which covers nothing but its own face-down cards."""
        return Area.around(self.bubble, 200, 44)

    @property
    def prompt(self) -> Area:
        """Where this seat is told what to do. All upright seats share the prompt at the bottom."""
        if not self.turn:
            return _BOTTOM_PROMPT
        x, y = self.anchor
        return Area.around((x + (103 if self.turn == 90 else -103), y - 81), _SIDE, 48)

    @property
    def advice(self) -> Area:
        """The prompt, with room for one more line."""
        return self.prompt._replace(y=self.prompt.y - 18, h=66)

    def on_screen(self, point: Point) -> Point:
        return turned(point, self.turn, self.anchor)

    def box_on_screen(self, box: Area) -> Area:
        size = (box.h, box.w) if self.turn else (box.w, box.h)
        return Area.around(self.on_screen(box.centre), *size)

    def unturned(self, point: Point) -> Point:
        return turned(point, -self.turn, self.anchor)


SOLO = (Place((112, 260), (400, 182), -1), Place((112, 108), (295, 168), 1), Place((688, 108), (505, 168), 1))
SHARED = (
    Place((503, 425), (400, 230), -1, open_beside=True),
    SOLO[1]._replace(trick=(295, 204)),
    SOLO[2]._replace(trick=(505, 204)),
)
FACING = (SHARED[0], Place((55, 370), (295, 204), -1, 270, True), Place((745, 370), (505, 204), -1, 90, True))
LAST_TRICK = tuple(Place((x, y + 100), (x, y), 1) for x, y in ((400, 222), (256, 202), (544, 202)))


def by_seat(places: tuple[Place, ...], bottom: int) -> tuple[Place, ...]:
    """Return the places in seat order, with the seat `bottom` at the bottom."""
    return tuple(places[(seat - bottom) % len(places)] for seat in range(len(places)))


def around(people: tuple[int, ...]) -> tuple[Place, ...]:
    """Return places that turn each person's things to their own side. A computer player's stay upright."""
    return tuple((FACING if seat in people else SHARED)[seat] for seat in range(len(SHARED)))


def in_rows(count: int, longest: int, centre: Point, size: Point) -> list[Area]:
    """Return `count` cells in one row or, if there are more than `longest`, in two even rows."""
    lengths = [count] if count <= longest else [(count + 1) // 2, count // 2]
    (x, y) = centre
    (w, h) = size
    return [
        Area(x + (index - length / 2) * w, y + (row - len(lengths) / 2) * h, w, h)
        for row, length in enumerate(lengths)
        for index in range(length)
    ]


def hand_slot(index: int, count: int) -> Point:
    """Return the centre of one card of the large hand."""
    step = min(CARD_WIDTH + 6, (WIDTH - 16) / count)
    return WIDTH / 2 + (index - (count - 1) / 2) * step, HAND_Y


def slots(hand: Hand) -> dict[Card, Point]:
    return {card: hand_slot(index, len(hand)) for index, card in enumerate(hand)}
