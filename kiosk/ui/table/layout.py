"""Where everything lies on the table: each seat's name plate, cards and prompt, and the signs that all share.

A lone guest has a large hand along the bottom, and the others above it: see `alone`. Several people each have a side
of the box, and play their cards into a cross in the middle: see `in_company`.
"""

from enum import Enum
from functools import cache
from math import ceil
from typing import NamedTuple

from kiosk.game import Card, Hand
from kiosk.ui.kit.geometry import WIDTH, Area, Point, turned
from kiosk.ui.kit.panels import CARD_HEIGHT, CARD_WIDTH

HAND_Y = 402
MIDDLE: Point = (400, 240)
_SIZE_FOR_FOUR = 0.84  # The size of a trick's cards where there is room for four.
_PLATE_HEIGHT = 96
_NARROW_PLATE = 174
_WIDE_PLATE = 208
_NOWHERE = Area(0, 0, 0, 0)


class Side(Enum):
    """A side of the box. Its value is the degrees by which things are turned to face whoever sits there."""

    BOTTOM = 0
    LEFT = 270
    TOP = 180
    RIGHT = 90


class Spot(NamedTuple):
    """Where one seat's card lies in a trick. It is never turned."""

    card: Point
    tag: Point  # For the word "led", clear of every card.
    size: float = 1

    @property
    def box(self) -> Area:
        return Area.around(self.card, CARD_WIDTH * self.size, CARD_HEIGHT * self.size)


class Place(NamedTuple):
    """Where one seat's things are drawn.

    All but `spot` is given as if the seat were upright. Draw it inside `page.turned(turn, anchor)`.
    """

    plate: Area
    spot: Spot
    fan: Point  # The middle of its face-down cards.
    speech: Area  # For a computer player's remark, which covers nothing but its own face-down cards.
    turn: int = 0  # Degrees by which the seat's things are turned to face its side.
    # The rest is for a person's turn.
    hint: Area = _NOWHERE  # The Hint button.
    hand: Area = _NOWHERE  # Where their small hand opens.
    note: Area = _NOWHERE  # Beside that, for words that only its owner may read.
    prompt: Area = _NOWHERE  # Where they are told what to do.
    advice: Area = _NOWHERE  # The prompt and the Hint button's room together.
    beside_palm: Area = _NOWHERE  # For the prompt while a hidden hand is open.

    @property
    def anchor(self) -> Point:
        """The point about which the seat's things are turned."""
        return self.plate.centre

    @property
    def portrait(self) -> Point:
        return self.plate.x + 30, self.plate.y + 30

    @property
    def fan_beside_plate(self) -> bool:
        """Whether the cards lie beside the plate, and not under it."""
        return self.fan[1] < self.plate.bottom

    @property
    def at_the_top(self) -> bool:
        return self.plate.y < _FULL_HEADING.bottom

    @property
    def palm(self) -> Area:
        """The hand and its note, which one palm covers. Nothing outside it may depend on the hidden cards."""
        return self.hand._replace(y=min(self.hand.y, self.note.y), h=self.hand.h + self.note.h)

    def on_screen(self, point: Point) -> Point:
        return turned(point, self.turn, self.anchor)

    def box_on_screen(self, box: Area) -> Area:
        return box.turned(self.turn, self.anchor)

    def unturned(self, point: Point) -> Point:
        """Return where a point of the screen would be if the seat were upright."""
        return turned(point, -self.turn, self.anchor)


class Layout(NamedTuple):
    """One arrangement of the whole table: the seats' places, and the signs and buttons that they share."""

    places: tuple[Place, ...]  # By seat.
    pack: Point  # Where the cards are shuffled.
    fan_size: float  # The size of a face-down card.
    heading: Area
    trump: Area  # With the turned card, if there is one.
    stakes: Area  # The sum of the bids, or a special deal's reminder.
    placard: Area  # A special deal's rule in full, while its cards are dealt.
    take_back: Area
    notice: Area  # For one warning or button. Face-down cards that lie there give way to it.
    choices: Area = _NOWHERE  # A lone guest's bid buttons.
    field: Area | None = None  # An oval that is printed on the cloth.

    @property
    def spots(self) -> tuple[Spot, ...]:
        return tuple(place.spot for place in self.places)


_FULL_HEADING = Area(72, 7, 266, 45)
_SHORT_HEADING = Area(68, 7, 120, 45)
_TAKE_BACK = Area(464, 5, 144, 48)


def _guest(width: float, spot: Spot, hint: Area) -> Place:
    """Return a lone guest's own place. Their cards are the large hand, so it has no fan."""
    plate = Area(8, 212, width, _PLATE_HEIGHT)
    return Place(plate, spot, plate.centre, _NOWHERE, hint=hint)


def _rival(x: float, width: float, spot: Spot) -> Place:
    """Return a computer player's place in an upper corner, with its cards tucked under its plate."""
    plate = Area(x, 60, width, _PLATE_HEIGHT)
    return Place(plate, spot, (plate.centre[0], 168), Area(x, 160, width, 48))


_ALONE_WITH_TWO = Layout(
    places=(
        _guest(_WIDE_PLATE, Spot((400, 190), (400, 106)), hint=Area(648, 260, 144, 48)),
        _rival(8, _WIDE_PLATE, Spot((295, 168), (295, 252))),
        _rival(584, _WIDE_PLATE, Spot((505, 168), (505, 252))),
    ),
    pack=(400, 190),
    fan_size=0.45,
    heading=_FULL_HEADING,
    trump=Area(322, 10, 136, 38),
    stakes=Area(222, 59, 356, 31),
    placard=Area(222, 58, 356, 96),
    take_back=_TAKE_BACK,
    notice=Area(648, 208, 144, 48),
    choices=Area(222, 94, 356, 164),
)
_ALONE_WITH_THREE = Layout(
    places=(
        _guest(_NARROW_PLATE, Spot((444, 202), (444, 130), _SIZE_FOR_FOUR), hint=Area(618, 260, 174, 48)),
        _rival(8, _NARROW_PLATE, Spot((268, 184), (268, 255), _SIZE_FOR_FOUR)),
        Place(
            Area(317, 4, _NARROW_PLATE, _PLATE_HEIGHT),
            Spot((356, 166), (356, 238), _SIZE_FOR_FOUR),
            fan=(554, 87),
            speech=Area(495, 56, 120, 66),
        ),
        _rival(618, _NARROW_PLATE, Spot((532, 184), (532, 255), _SIZE_FOR_FOUR)),
    ),
    pack=(400, 234),
    fan_size=0.35,
    heading=_SHORT_HEADING._replace(w=116),
    trump=Area(188, 4, 124, _PLATE_HEIGHT),
    stakes=Area(618, 208, 174, 48),
    placard=Area(222, 114, 356, 96),
    take_back=Area(497, 5, 111, 48),
    notice=Area(497, 60, 115, 48),
    choices=Area(228, 124, 344, 136),
)


@cache
def alone(players: int, seat: int) -> Layout:
    """Return the table of a lone guest in this seat."""
    table = _ALONE_WITH_THREE if players == len(Side) else _ALONE_WITH_TWO
    return table._replace(places=tuple(table.places[(other - seat) % players] for other in range(players)))


_CROSS = {  # Where each side's card lies when several people play.
    Side.BOTTOM: Spot((400, 302), (480, 350), _SIZE_FOR_FOUR),
    Side.LEFT: Spot((314, 240), (314, 169), _SIZE_FOR_FOUR),
    Side.TOP: Spot((400, 178), (480, 130), _SIZE_FOR_FOUR),
    Side.RIGHT: Spot((486, 240), (486, 169), _SIZE_FOR_FOUR),
}


def _along_an_edge(side: Side, anchor: Point, turn: int, along: int = -1, inward: int = -1) -> Place:
    """Return a place with the hand beside the plate, and a row for words between them and the table's middle.

    `along` is −1 for a hand to the left of the plate, and `inward` is −1 for a row above it.
    """
    x, y = anchor
    row = y + 78 * inward
    hand = Area.around((x + 211 * along, y), 244, 98)
    return Place(
        plate=Area.around(anchor, _NARROW_PLATE, _PLATE_HEIGHT),
        spot=_CROSS[side],
        fan=hand.centre,
        speech=Area.around((x + 195 * along, y), 200, 46),
        turn=turn,
        hint=Area.around((x - 35 * along, row), 104, 48),
        hand=hand,
        note=Area.around((hand.centre[0], row), hand.w, 58),
        prompt=Area.around((x + 178 * along, row), 310, 50),
        advice=Area.around((x + 123 * along, row), 420, 58),
        beside_palm=Area.around((x, row), _NARROW_PLATE, 58),
    )


def _in_a_column(side: Side, plate_x: float, x: float, hint_x: float) -> Place:
    """Return an upright place at the left or right edge: the plate, with the hand and the words below it."""
    hand = Area(x, 156, 156, 148)
    return Place(
        plate=Area(plate_x, 58, _NARROW_PLATE, _PLATE_HEIGHT),
        spot=_CROSS[side],
        fan=(hand.centre[0], 208),
        speech=Area(x, 162, 156, 68),
        hint=Area(hint_x, 426, 104, 48),
        hand=hand,
        note=Area(x, hand.bottom, 156, 80),
        prompt=Area(x, 308, 156, 112),
        advice=Area(x, 308, 156, 166),
        beside_palm=Area(x, 388, 156, 86),
    )


_UPRIGHT = {
    Side.BOTTOM: _along_an_edge(Side.BOTTOM, (497, 428), 0),
    Side.LEFT: _in_a_column(Side.LEFT, 4, 4, 30),
    Side.TOP: _along_an_edge(Side.TOP, (523, 52), 0, inward=1),
    Side.RIGHT: _in_a_column(Side.RIGHT, 622, 640, 666),
}
_TURNED = {
    Side.BOTTOM: _UPRIGHT[Side.BOTTOM],
    Side.LEFT: _along_an_edge(Side.LEFT, (52, 390), Side.LEFT.value),
    Side.TOP: _along_an_edge(Side.TOP, (277, 52), Side.TOP.value),
    Side.RIGHT: _along_an_edge(Side.RIGHT, (748, 390), Side.RIGHT.value, along=1),  # So a palm misses Take back.
}
NEWS = Area(166, 324, 186, 48)  # Where several people are told what is going on between turns.


def sides(players: int, opposite: int | None) -> tuple[Side, ...]:
    """Return each seat's side. Of three seats, `opposite` and the next can face each other across the box."""
    if players == len(Side):
        return tuple(Side)
    if opposite is None:
        return (Side.BOTTOM, Side.LEFT, Side.RIGHT)
    return tuple((Side.BOTTOM, Side.TOP, Side.RIGHT)[(seat - opposite) % players] for seat in range(players))


@cache
def in_company(seated: tuple[Side, ...], facing: tuple[int, ...]) -> Layout:
    """Return the table of several people. The seats in `facing` are turned to their sides; the rest stay upright."""
    top_is_free = Side.TOP not in seated
    return Layout(
        places=tuple((_TURNED if seat in facing else _UPRIGHT)[side] for seat, side in enumerate(seated)),
        pack=(400, 270),
        fan_size=0.54,
        heading=_FULL_HEADING if top_is_free else _SHORT_HEADING,
        trump=Area(168, 168, 100, 144),
        stakes=Area(532, 176, 102, 128),
        placard=Area(222, 120, 356, 96),
        take_back=_TAKE_BACK if top_is_free else Area(588, 428, 48, 48),
        notice=Area(588, 376, 48, 48),
        field=Area(136, 112, 528, 256),
    )


def last_trick(players: int, leader: int) -> tuple[Spot, ...]:
    """Return each seat's spot in a row that shows a trick in the order of play."""
    xs = [400 + 140 * ((seat - leader) % players - (players - 1) / 2) for seat in range(players)]
    return tuple(Spot((x, 226), (x, 138)) for x in xs)


def in_rows(count: int, longest: int, centre: Point, size: Point) -> list[Area]:
    """Return `count` cells in as few even rows as hold them, with at most `longest` in a row."""
    rows = max(1, ceil(count / longest))
    lengths = [len(range(row, count, rows)) for row in range(rows)]
    x, y = centre
    w, h = size
    return [
        Area(x + (index - length / 2) * w, y + (row - rows / 2) * h, w, h)
        for row, length in enumerate(lengths)
        for index in range(length)
    ]


def hand_step(count: int) -> float:
    """Return the distance between neighbours in the large hand. Nine cards overlap a little."""
    return min(CARD_WIDTH + 6, (WIDTH - 16 - CARD_WIDTH) / max(count - 1, 1))


def hand_slot(index: int, count: int) -> Point:
    """Return the centre of one card of the large hand."""
    return WIDTH / 2 + (index - (count - 1) / 2) * hand_step(count), HAND_Y


def slots(hand: Hand) -> dict[Card, Point]:
    """Return the centre of each card of the large hand."""
    return {card: hand_slot(index, len(hand)) for index, card in enumerate(hand)}
