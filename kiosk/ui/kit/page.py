"""One frame, as a screen declares it: pictures in drawing order, and the one list of controls.

A screen declares its whole page every time the loop wakes. That is cheap, because every picture comes
from a cache, and the compositor redraws only where this page differs from the last.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from math import floor, inf
from typing import Literal, NamedTuple

from pygame import Surface

from kiosk.game import Card, Hand
from kiosk.inputs import Phase
from kiosk.pictures.catalog import Mood
from kiosk.session.choices import Choices
from kiosk.ui.art import Art, icon
from kiosk.ui.kit import panels
from kiosk.ui.kit.geometry import HEIGHT, WIDTH, Area, Point, turned
from kiosk.ui.kit.lettering import letter, text_width
from kiosk.ui.kit.panels import CARD_HEIGHT, CARD_WIDTH
from kiosk.ui.kit.theme import BODY, Colour, Finish, Tint, Type

Sprite = tuple[Surface, tuple[int, int]]  # A picture, which must never change once shown, and its top left pixel.
Align = Literal["left", "centre", "right"]
SHARE_BEFORE = {"left": 0.0, "centre": 0.5, "right": 1.0}  # How much of a box's spare room goes on the left.
NO_RING = Area(0, 0, 0, 0)  # For an invisible control, which shows no focus ring.


class Control(NamedTuple):
    """A place on the page that a guest can touch, or reach with the buttons. The focus moves in the order declared."""

    id: str
    box: Area
    act: Callable[[], object]  # A tap, or `ok` while it has the focus.
    default: bool = False  # Has the focus until the guest moves it.
    follow: Callable[[Phase, Point], object] | None = None  # Is given a finger's whole path, in place of taps.
    focused: Callable[[], object] | None = None  # The keys have just moved the focus here.
    ring: Area | None = None  # Where the focus is shown, if not round `box`.


class Words(NamedTuple):
    """A record of a piece of text as it was drawn, which the layout tests check."""

    text: str
    size: int
    colour: Colour
    fits: bool
    sprites: tuple[Sprite, ...]


class Still(NamedTuple):
    """A part of a page that is kept, and repeated without being drawn again: see `Page.still`."""

    key: Hashable
    sprites: list[Sprite]
    controls: list[Control]
    words: list[Words]
    ids: frozenset[str]  # Of its controls.
    pressed: str | None  # Which of its controls was under the finger.
    deliveries: int | None  # Set if a picture was still loading: `Art.deliveries` at that time.

    def is_current(self, key: Hashable, pressed: str | None, deliveries: int) -> bool:
        """Whether it can be reused: its key and pressed control are the same, and no awaited picture may have come."""
        touched = pressed if pressed in self.ids else None
        return self.key == key and self.pressed == touched and self.deliveries in (None, deliveries)


class Page:
    """One frame of the screen. A screen's `draw` adds pictures, text and controls to it, in layout units."""

    def __init__(self, size: tuple[int, int], art: Art, look: Choices, now: float, stills: dict[str, Still]) -> None:
        self.size = size
        self.scale = min(size[0] / WIDTH, size[1] / HEIGHT)
        self.origin = round((size[0] - WIDTH * self.scale) / 2), round((size[1] - HEIGHT * self.scale) / 2)
        self.art = art
        self.look = look
        self.deck = look.deck  # See `use_pack`.
        self.now = now
        self.pressed: str | None = None  # The control under the finger.
        self.sprites: list[Sprite] = []
        self.controls: list[Control] = []
        self.words: list[Words] = []
        self.wakes_at = inf
        self._stills = stills  # Kept from page to page.
        self._appearance = (size, look.language, look.deck, look.back, art.version)
        self._deliveries = art.deliveries
        self._stand_ins_kept = 0  # In stills that this page has reused.
        self._turn = 0
        self._pivot: Point = (0, 0)

    def offstage(self) -> "Page":
        """Return a page that is never shown. Drawing on it fills the caches for a page that will be."""
        page = Page(self.size, self.art, self.look, self.now, self._stills)
        page.deck = self.deck
        return page

    def use_pack(self, pack: Hand) -> None:
        """Draw cards from a deck that has the whole of a game's pack, which the chosen deck may not."""
        self.deck = self.art.deck_for(self.look.deck, pack)

    def wake_at(self, time: float) -> None:
        self.wakes_at = min(self.wakes_at, time)

    def progress(self, start: float, seconds: float) -> float:
        """Return how far an animation has come, from 0 to 1, and ask for frames until it ends."""
        if self.now >= start + seconds:
            return 1.0
        self.wake_at(max(start, self.now))
        return max(0.0, (self.now - start) / seconds) if seconds else 0.0

    def pixels(self, units: float) -> int:
        return round(units * self.scale)

    def units(self, x: float, y: float) -> Point:
        """Return where a pixel of the screen is, in layout units."""
        return (x - self.origin[0]) / self.scale, (y - self.origin[1]) / self.scale

    def picture(self, surface: Surface, centre: Point) -> None:
        """Place a surface that was made at the real resolution."""
        if self._turn:
            surface = panels.quarter_turned(surface, self._turn)
            centre = turned(centre, self._turn, self._pivot)
        self.sprites.append((surface, self._corner(centre, *surface.get_size())))

    def cloth(self) -> None:
        """Cover the whole screen with the chosen table's picture."""
        self.sprites.append((self.art.table(self.look.table, self.size), (0, 0)))

    def veil(self, tint: Tint = (0, 0, 0, 150)) -> None:
        """Darken everything that has been drawn so far."""
        self.sprites += panels.veil(self.size, tint)

    def panel(self, box: Area, finish: Finish) -> None:
        scale = self.scale
        if self._turn:  # Light and shadow stay where they are.
            box = self.on_screen(box)
        size = (max(1, round(box.w * scale)), max(1, round(box.h * scale)))
        margin = panels.shadow_margin(finish, scale)
        x, y = self._corner(box.centre, size[0] + 2 * margin, size[1] + 2 * margin)
        self.sprites += [(strip, (x, y + down)) for strip, down in panels.panel(size, finish, scale)]

    def icon(self, name: str, centre: Point, size: float, colour: Colour) -> None:
        self.picture(icon(name, round(size * self.scale), colour), centre)

    def portrait(self, name: str, centre: Point, diameter: float, mood: Mood = Mood.CALM) -> None:
        self.picture(self.art.portrait(name, round(diameter * self.scale), mood), centre)

    def card_size(self, size: float = 1) -> tuple[int, int]:
        return round(CARD_WIDTH * size * self.scale), round(CARD_HEIGHT * size * self.scale)

    def card(
        self,
        card: Card | None,
        centre: Point,
        size: float = 1,
        *,
        dimmed: bool = False,
        angle: float = 0,
        zoom: float = 1,
        width: float = 1,
    ) -> None:
        """Draw a card, or its back if `card` is None. `size` picks the artwork; `zoom` and `width` only scale it."""
        look = self.look
        pixels = self.card_size(size)
        face = self.art.face(self.deck, look.language, card, pixels) if card else self.art.back(look.back, pixels)
        # Rounded coarsely, so that an animation needs few pictures.
        degrees = round(angle)
        percent = round(zoom * 25) * 4
        percent_wide = round(width * 10) * 10
        if degrees == 0 and percent == percent_wide == 100:
            self.picture(panels.lying(face, dimmed, size <= 1), centre)
        else:
            posed = panels.posed_face if card else panels.posed_back
            self.picture(posed(face, dimmed, degrees, percent, percent_wide), centre)

    def text(self, text: str, box: Area, style: Type = BODY, align: Align = "centre", top: bool = False) -> None:
        """Draw text, which wraps if the box is tall enough, then shrinks. It is centred vertically unless `top`."""
        scale = self.scale
        share = SHARE_BEFORE[align]
        block = letter(text, style, round(box.w * scale), round(box.h * scale), scale)
        y = round(box.y * scale + (0 if top else (box.h * scale - block.height) / 2))
        first = len(self.sprites)
        for surface, offset in block.lines:
            width, height = surface.get_size()
            x = round(box.x * scale + (box.w * scale - width) * share)
            if self._turn:
                self.picture(surface, ((x + width / 2) / scale, (y + offset + height / 2) / scale))
            else:
                self.sprites.append((surface, (self.origin[0] + x, self.origin[1] + y + offset)))
        self.words.append(Words(text, block.size, style.colour, block.fits, tuple(self.sprites[first:])))

    def width_of(self, text: str, style: Type) -> float:
        return text_width(text, style, self.scale)

    def control(self, control: Control) -> None:
        if self._turn:
            ring = control.ring and self.on_screen(control.ring)
            control = control._replace(box=self.on_screen(control.box), ring=ring)
        self.controls.append(control)

    def still(self, name: str, key: Hashable, draw: Callable[[], object]) -> None:
        """Declare a "still": a cached part of the page that depends only on `key`. `draw` runs only when that changes.

        The shell forgets every still when a screen opens or closes, so a key leaves out what is fixed for its screen.
        """
        key = (key, self._appearance)
        still = self._stills.get(name)
        if still is not None and still.is_current(key, self.pressed, self._deliveries):
            self.sprites += still.sprites
            self.controls += still.controls
            self.words += still.words
            if still.deliveries is not None:
                self._stand_ins_kept += 1
        else:
            self._stills[name] = self._drawn(key, draw)

    def _drawn(self, key: Hashable, draw: Callable[[], object]) -> Still:
        """Run `draw`, and return what it added to the page."""
        first_sprite = len(self.sprites)
        first_control = len(self.controls)
        first_words = len(self.words)
        stand_ins = self.art.stood_in + self._stand_ins_kept
        draw()
        controls = self.controls[first_control:]
        ids = frozenset([control.id for control in controls])
        pressed = self.pressed if self.pressed in ids else None
        deliveries = None if self.art.stood_in + self._stand_ins_kept == stand_ins else self._deliveries
        return Still(key, self.sprites[first_sprite:], controls, self.words[first_words:], ids, pressed, deliveries)

    @contextmanager
    def turned(self, degrees: int, pivot: Point) -> Iterator[None]:
        """Everything declared inside is turned about `pivot`: 90 faces the right edge, 180 the top, 270 the left."""
        self._turn = degrees
        self._pivot = pivot
        try:
            yield
        finally:
            self._turn = 0

    def on_screen(self, box: Area) -> Area:
        """Return where a box that was declared inside `turned` really is."""
        return box.turned(self._turn, self._pivot) if self._turn else box

    def _corner(self, centre: Point, width: int, height: int) -> tuple[int, int]:
        """Return the top left pixel of a picture of this size. Halves round up, despite any float error."""
        x = floor(centre[0] * self.scale - width / 2 + 0.501)
        y = floor(centre[1] * self.scale - height / 2 + 0.501)
        return self.origin[0] + x, self.origin[1] + y
