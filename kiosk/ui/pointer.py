"""Turns touches and keys into acts on the page's controls: one path for finger, mouse and buttons."""

from kiosk.inputs import Action, Key, Phase
from kiosk.ui.kit.geometry import Point
from kiosk.ui.kit.page import NO_RING, Control, Page
from kiosk.ui.kit.theme import FOCUS_HALO, FOCUS_RING
from kiosk.ui.screen import Screen

_SLIP = 14  # A finger may roll this far off a button and still press it.


class Pointer:
    """Remembers which control the finger holds, and moves the focus when the buttons are used."""

    def __init__(self) -> None:
        self.keys_in_use = False
        self._held: Control | None = None
        self._finger_is_on_held = False

    @property
    def pressed(self) -> str | None:
        """The id of the button under the finger. A control that follows a finger's path never counts as pressed."""
        return self._held.id if self._held and self._finger_is_on_held and not self._held.follow else None

    def let_go(self) -> None:
        """Forget the finger, so that lifting it does nothing."""
        held = self._held
        self._held = None
        if held and held.follow:
            held.follow(Phase.CANCEL, held.box.centre)

    def touch(self, page: Page, phase: Phase, point: Point) -> None:
        if phase is Phase.DOWN:
            self.let_go()
            self.keys_in_use = False
            self._held = next((control for control in page.controls if control.box.holds(point)), None)
        held = self._held
        if held is None:
            return
        self._finger_is_on_held = held.box.inset(-_SLIP).holds(point)
        if phase in (Phase.UP, Phase.CANCEL):
            self._held = None
        if held.follow:
            held.follow(phase, point)
        elif phase is Phase.UP and self._finger_is_on_held and (control := find(page, held.id)):
            control.act()  # The page's own control, in case the screen has moved on under the finger.

    def key(self, page: Page, screen: Screen, key: Key) -> None:
        current = focused(page, screen)
        if current is None:
            return
        if key.action is Action.OK:
            current.act()
            return
        step = 1 if key.action is Action.RIGHT else -1
        control = page.controls[(page.controls.index(current) + step) % len(page.controls)]
        screen.focus = control.id
        if control.focused:
            control.focused()

    def show_focus(self, page: Page, screen: Screen) -> None:
        if self.keys_in_use and (control := focused(page, screen)) and control.ring != NO_RING:
            box = control.ring or control.box
            page.panel(box.inset(-5), FOCUS_HALO)
            page.panel(box.inset(-3), FOCUS_RING)


def move_by_a_row(controls: list[Control], screen: Screen, step: int) -> None:
    """Focus the nearest control of the row below (1) or above (-1), going round from the last row to the first."""
    if here := focused(screen.host.page, screen):
        ahead = [control for control in controls if (control.box.y - here.box.y) * step > 0] or controls
        x = here.box.centre[0]
        screen.focus = min(ahead, key=lambda control: (control.box.y * step, abs(control.box.centre[0] - x))).id


def find(page: Page, id: str | None) -> Control | None:
    return next((control for control in page.controls if control.id == id), None)


def focused(page: Page, screen: Screen) -> Control | None:
    """Return the control that the focus was moved to, or else the page's default one, or else its first."""
    defaults = (control for control in page.controls if control.default)
    return find(page, screen.focus) or next(defaults, page.controls[0] if page.controls else None)
