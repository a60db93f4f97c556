"""Live tests of the buttons, the touch panel, the speaker and the colours."""

from collections import Counter
from functools import lru_cache, partial

import pygame
from pygame import Surface

from kiosk.i18n import _, pgettext
from kiosk.inputs import Action, Key, Phase
from kiosk.session.choices import allowed_volume
from kiosk.ui.kit.geometry import Area, Point
from kiosk.ui.kit.page import Control, Page
from kiosk.ui.kit.theme import BODY, CHOSEN, CREAM, GLASS, GOLD, HEADING, INK, LABEL, MINT, MUTED, SMALL, Colour, Finish
from kiosk.ui.kit.widgets import button, caption, header
from kiosk.ui.owner.base import OwnerScreen
from kiosk.ui.screen import Host

_ADVICE = Area(16, 58, 768, 48)
_TEST_AREA = Area(16, 116, 768, 352)
_PRESSES_TO_LEAVE = 3
_RAMP_STEPS = 12
_PASSED = Finish((16, 62, 40, 235), 14, (*MINT, 255), 2)


class ButtonTest(OwnerScreen):
    """The test that counts the presses of each button."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._held: set[Action] = set()
        self._presses: Counter[Action] = Counter()
        self._latest: list[Action] = []

    def key(self, key: Key) -> bool:
        super().key(key)
        if key.phase is Phase.DOWN:
            self._held.add(key.action)
            self._presses[key.action] += 1
            self._latest = [*self._latest, key.action][-_PRESSES_TO_LEAVE:]
            self.host.cue("tap")
            if key.action in (Action.OK, Action.BACK) and self._latest == [key.action] * _PRESSES_TO_LEAVE:
                self.host.pop()
        elif key.phase is not Phase.REPEAT:
            self._held.discard(key.action)
        return key.action not in (Action.LEFT, Action.RIGHT)

    def draw_page(self, page: Page) -> None:
        header(page, _("Buttons"), self.back, default=True)
        advice = _(
            "Press each button: its count should go up by one.\nTo leave, press OK or Back three times in a row."
        )
        page.text(advice, _ADVICE, BODY.but(size=18))
        upper, lower = _TEST_AREA.rows(2, 12)
        names = {
            Action.LEFT: pgettext("button", "Left"),
            Action.RIGHT: pgettext("button", "Right"),
            Action.OK: pgettext("button", "OK"),
            Action.BACK: pgettext("button", "Back"),
            Action.MENU: pgettext("button", "Menu"),
            **{Action(f"seat{number}"): _("Seat {number}").format(number=number) for number in (1, 2, 3, 4)},
            Action.POWER: pgettext("button", "Power (hold)"),
        }
        for (action, name), box in zip(names.items(), upper.columns(5, 12) + lower.columns(5, 12), strict=True):
            self._draw_button(page, action, name, box)

    def _draw_button(self, page: Page, action: Action, name: str, box: Area) -> None:
        held = action in self._held
        count = self._presses[action]
        pin = getattr(self.parts.config.buttons, action)
        finish = _PASSED if count else GLASS
        colour = CREAM if count or pin is not None else MUTED
        if held:
            finish = CHOSEN.finish
            colour = INK
        page.panel(box, finish)
        top, middle, bottom = box.inset(8, 12).rows(3, 0)
        page.text(name, top, HEADING.but(colour))
        if count:
            caption(page, middle, str(count), HEADING.but(INK if held else MINT, 32), "check")
        elif pin is not None:
            page.panel(Area.around(middle.centre, 36, 36), Finish((*CREAM, 0), 18, (*CREAM, 150), 2))
        page.text(_("no pin set") if pin is None else f"GPIO {pin}", bottom, SMALL.but(colour))


class TouchTest(OwnerScreen):
    """The test that marks each square of the panel that a finger has touched."""

    _PAD = Area(4, 112, 792, 364)
    _CELLS = tuple(cell for row in _PAD.rows(5, 0) for cell in row.columns(11, 0))

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._touched: frozenset[Area] = frozenset()
        self._finger: Point | None = None

    def draw_page(self, page: Page) -> None:
        header(page, _("Touch"), self.back, default=True)
        advice = _("Wipe a finger over every square. The cross should stay right under it.")
        count = _("Touched: {count} of {total}").format(count=len(self._touched), total=len(self._CELLS))
        page.text(f"{advice}\n{count}", _ADVICE, BODY.but(size=18))
        page.still("squares", self._touched, partial(self._draw_cells, page))
        if self._finger:
            line = Finish((*GOLD, 255), 0)
            page.panel(Area.around(self._finger, 120, 3), line)
            page.panel(Area.around(self._finger, 3, 120), line)
        page.control(Control("pad", self._PAD, self._clear, follow=self._follow, ring=self._PAD.inset(4)))

    def _draw_cells(self, page: Page) -> None:
        for cell in self._CELLS:
            page.panel(cell.inset(2), _PASSED if cell in self._touched else GLASS)
            if cell in self._touched:
                page.icon("check", cell.centre, 24, MINT)

    def _follow(self, phase: Phase, point: Point) -> None:
        if phase is not Phase.CANCEL:
            self._finger = point
            self._touched |= {cell for cell in self._CELLS if cell.holds(point)}

    def _clear(self) -> None:
        self._touched = frozenset()
        self._finger = None


class SpeakerTest(OwnerScreen):
    """The test that plays sounds, even when guests have muted the box or in quiet hours."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._for_guests = allowed_volume(self.parts.config.sound, self.parts.choices)

    def draw_page(self, page: Page) -> None:
        header(page, _("Speaker"), self.back, default=True)
        sound = self.parts.config.sound
        page.text(_("Every sound should be clear, with no crackle."), _ADVICE, BODY.but(size=18))
        upper, lower = _TEST_AREA._replace(h=304).rows(2, 12)
        self._draw_sounds(page, upper, "usual", _("Usual volume: {percent}%"), min(sound.volume, sound.max_volume))
        self._draw_sounds(page, lower, "loudest", _("The loudest allowed: {percent}%"), sound.max_volume)
        page.text(
            _("Guests now hear the game at {percent}%.").format(percent=self._for_guests), Area(16, 428, 768, 36), BODY
        )

    def _draw_sounds(self, page: Page, box: Area, id: str, title: str, volume: int) -> None:
        page.panel(box, GLASS)
        page.text(title.format(percent=volume), Area(box.x + 18, box.y + 10, 600, 34), HEADING.but(GOLD), "left")
        left, middle, right = Area(box.x + 16, box.y + 54, box.w - 32, 76).columns(3, 12)
        button(page, f"{id}-shuffle", left, _("Shuffle"), partial(self._play, "shuffle", volume), icon="cards")
        button(page, f"{id}-turn", middle, _("Chime"), partial(self._play, "turn", volume), icon="sound")
        button(page, f"{id}-win", right, _("Fanfare"), partial(self._play, "win", volume), icon="trophy")

    def _play(self, cue: str, volume: int) -> None:
        self.parts.machine.speaker.set_volume(volume)
        self.parts.machine.speaker.play(cue)


class ColourTest(OwnerScreen):
    """The test that shows steps of red, green, blue and white."""

    def draw_page(self, page: Page) -> None:
        header(page, _("Colours"), self.back, default=True)
        page.text(_("Each colour should match its name, and every step should show."), _ADVICE, BODY.but(size=18))
        page.panel(_TEST_AREA, Finish((0, 0, 0, 255), 14))
        bars = {_("Red"): (255, 0, 0), _("Green"): (0, 255, 0), _("Blue"): (0, 0, 255), _("White"): (255, 255, 255)}
        for (name, colour), row in zip(bars.items(), _TEST_AREA.inset(16).rows(4, 12), strict=True):
            page.text(name, row._replace(w=108), LABEL, "left")
            ramp = row._replace(x=row.x + 112, w=row.w - 112)
            page.picture(_ramp(colour, (page.pixels(ramp.w), page.pixels(ramp.h))), ramp.centre)


@lru_cache(maxsize=4)
def _ramp(colour: Colour, size: tuple[int, int]) -> Surface:
    """Return a bar that fades from the colour towards black in steps."""
    steps = Surface((_RAMP_STEPS, 1), 0, 32)
    for step in range(_RAMP_STEPS):
        steps.set_at((step, 0), [channel * (_RAMP_STEPS - step) // _RAMP_STEPS for channel in colour])
    return pygame.transform.scale(steps, size)
