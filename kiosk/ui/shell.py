"""The stack of screens: input goes to the top one, and its page goes to the canvas. It knows no screen by name."""

from collections.abc import Callable, Iterable, Mapping
from math import inf
from typing import Any, NamedTuple

from pygame import Rect, Surface

from kiosk import i18n
from kiosk.inputs import Action, Edit, Input, Key, Notice, Phase, Touch, Typed
from kiosk.session.challenge import note_the_hours
from kiosk.session.choices import PACES, allowed_volume
from kiosk.session.play import GameRunner
from kiosk.storage import Trouble
from kiosk.storage.reports import describe
from kiosk.ui import routes
from kiosk.ui.fingers import Fingers
from kiosk.ui.idle import Idle
from kiosk.ui.kit.compositor import Compositor
from kiosk.ui.kit.geometry import SCREEN, Area
from kiosk.ui.kit.page import Page, Still
from kiosk.ui.kit.theme import BODY, DIALOG
from kiosk.ui.kit.widgets import LANGUAGE_CORNER, button
from kiosk.ui.parts import Parts
from kiosk.ui.pointer import Pointer, move_by_a_row
from kiosk.ui.screen import GUARD, QUIET, Host, Screen

LONG_PRESS = 2.0  # Seconds for which the menu button is held to open the owner's menu.
TOAST = 4.0  # Seconds for which a toast shows.

Router = Callable[[Host, routes.Route], None]  # Shows the screen that a route leads to.


class _GameTroubles(NamedTuple):
    """The troubles that affect the game in play."""

    saving: Trouble | None
    phones: str | None


class _Toast(NamedTuple):
    """A message that shows over the screen until a set time."""

    message: str
    box: Area
    until: float


class Shell:
    """The screens' host: it keeps their stack, gives input to the top one, and draws its page."""

    def __init__(self, parts: Parts, size: tuple[int, int], now: float, router: Router) -> None:
        self.runner = GameRunner(parts)
        self.screens: list[Screen] = []
        self.parts = parts
        self._router = router
        self.now = now
        self.quitting = False
        self.pointer = Pointer()
        self._fingers = Fingers()
        self.idle = Idle(self)
        self._stills: dict[str, Still] = {}
        self.page = Page(size, parts.art, parts.choices, now, self._stills)
        self._size = size
        self._compositor = Compositor()
        self._guarded_until = -inf
        self._until_quiet = False
        self._menu_held_since: float | None = None
        self._toast = _Toast("", SCREEN, until=-inf)
        self._told_of = _GameTroubles(saving=None, phones=None)
        self.apply_choices()
        self.open(routes.Home())
        self._guarded_until = -inf  # No tap opened this screen, so there is no double tap to ignore.

    @property
    def parts(self) -> Parts:
        return self._parts

    @parts.setter
    def parts(self, parts: Parts) -> None:
        self._parts = self.runner.parts = parts
        for screen in self.screens:
            screen.parts = parts

    @property
    def keys_in_use(self) -> bool:
        """Whether the guests last used the buttons, and not the touchscreen."""
        return self.pointer.keys_in_use

    @keys_in_use.setter
    def keys_in_use(self, in_use: bool) -> None:
        self.pointer.keys_in_use = in_use

    @property
    def pressed(self) -> str | None:
        """The id of the button under the finger."""
        return self.pointer.pressed

    @property
    def asleep(self) -> bool:
        return self.idle.asleep

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def pace(self) -> float:
        """What every animation's and pause's length is multiplied by; 0 for none."""
        return PACES[self.parts.choices.pace]

    @property
    def wakes_at(self) -> float:
        """When `step` next has something to do, if no input comes."""
        held = inf if self._menu_held_since is None else self._menu_held_since + LONG_PRESS
        return min(self.page.wakes_at, self.runner.wakes_at, self.idle.wakes_at, held)

    def open(self, route: routes.Route) -> None:
        self._router(self, route)

    def push(self, screen: Screen) -> None:
        self._show([*self.screens, screen])

    def pop(self) -> None:
        self._show(self.screens[:-1] or self.screens)

    def replace(self, screen: Screen) -> None:
        self._show([*self.screens[:-1], screen])

    def pop_to(self, screen: Screen) -> None:
        self._show(self.screens[: self.screens.index(screen) + 1])

    def reset(self, screen: Screen) -> None:
        """Make this the only screen. Unless the game goes on there, the guests have left it."""
        if screen.match is None or screen.match.over:
            self.runner.leave()
        self._show([screen])

    def guard(self, until_quiet: bool = False) -> None:
        """Ignore taps and `ok` for a moment, so that a double tap does not land on what comes next.

        With `until_quiet`, they are ignored for as long as they keep coming.
        """
        self._until_quiet = until_quiet
        seconds = QUIET if until_quiet else GUARD
        self._guarded_until = self.now + (seconds if self.pace else 0)

    def cue(self, name: str) -> None:
        """Play the sound of this name, unless the box is asleep."""
        if not self.idle.asleep:
            self.parts.machine.speaker.set_volume(allowed_volume(self.parts.config.sound, self.parts.choices))
            self.parts.machine.speaker.play(name)

    def toast(self, message: str, low: bool = False) -> None:
        """Say something for a few seconds, over whatever is showing: near the top or, if `low`, at the bottom."""
        self._toast = _Toast(message, Area(110, 400 if low else 60, 580, 64), self.now + TOAST)

    def stir(self) -> None:
        """Wake the box because somebody is here, though they have not touched it."""
        self.idle.stir()

    def choose(self, key: str, value: str | int | bool) -> None:
        """Make one of `Choices` take effect, and remember it."""
        self.parts.choices.choose(key, value)
        self.apply_choices()

    def configure(self, values: Mapping[str, Any]) -> None:
        """Change the owner's settings for good, by dotted key. Raises ValueError: see `Settings.change`."""
        self.parts.choices.configure(values)
        self.apply_choices()

    def apply_choices(self) -> None:
        """Put the chosen language and the brightness into effect."""
        i18n.set_language(self.parts.choices.language)
        self.parts.machine.set_brightness(self.idle.brightness)

    def step(self, inputs: Iterable[Input], now: float, canvas: Surface) -> list[Rect]:
        """One pass of the loop. Returns the parts of the canvas that it changed."""
        self.now = now
        self._size = canvas.get_size()
        for index, event in enumerate(inputs):
            if index and not (isinstance(event, Touch) and event.phase is Phase.MOVE):
                self.rebuild_page()  # The input before this one may have changed the controls.
            self._receive(event)
        if self._menu_held_since is not None and now >= self._menu_held_since + LONG_PRESS:
            self._menu_held_since = None
            self.open(routes.Owner())
        self.idle.update()
        note_the_hours(self.parts.store, self.parts.clock, now)
        self._tell_of_trouble()
        self.rebuild_page()
        return self._compositor.draw(canvas, self.page.sprites)

    def rebuild_page(self) -> None:
        """Bring `page` up to date."""
        self._update()
        self.parts.art.shelve_arrivals()
        page = Page(self._size, self.parts.art, self.parts.choices, self.now, self._stills)
        if self.top.overlay:
            next(screen for screen in reversed(self.screens) if not screen.overlay).draw(page)
            page.controls = []
            page.words = []
            page.wakes_at = inf
            page.veil()
        page.pressed = self.pointer.pressed  # Only now: a control beneath may have the same id.
        self.top.draw(page)
        page.still("language", None, lambda: self._language_switch(page))
        self.pointer.show_focus(page, self.top)
        self._draw_toast(page)
        self.page = page
        self._fingers.watch(self.top.hidden_hands, self.now)

    def _update(self) -> None:
        """Update the top screen until nothing more is due: it may open another, and a computer player may move."""
        while True:
            top = self.top
            top.update()
            if top is self.top and not self.runner.advance(self.now, self.pace, top.table_at_rest_since):
                return

    def _show(self, screens: list[Screen]) -> None:
        self.pointer.let_go()
        if self.screens:
            self.top.covered()
        self.screens = screens
        self._stills.clear()
        self.guard()

    def _tell_of_trouble(self) -> None:
        """Show a toast, once, for a trouble that affects the game in play. The first screen lists every trouble."""
        match = self.top.match
        if match is None or match.over:
            return
        health = self.parts.store.health
        phones = self.parts.phones
        troubles = _GameTroubles(
            saving=None if health.saving else health.trouble,
            phones=phones.problem if phones and any(match.phones) else None,
        )
        if troubles == self._told_of:
            return
        self._told_of = troubles
        if troubles.saving:
            self.toast(describe(health)[0])
        elif troubles.phones:
            self.toast(troubles.phones)

    def _receive(self, event: Input) -> None:
        if event is Notice.QUIT:
            self.quitting = True
        elif event is Notice.REDRAW:
            self._compositor.forget()
        elif isinstance(event, Typed):
            if not self.idle.stir() and self.top.takes_text:
                self._type(event.what)
        elif isinstance(event, Touch):
            x, y = self.page.units(event.x, event.y)
            for touch in self._fingers.take(event._replace(x=x, y=y), self.now):
                self._use(touch)
        else:
            self._use(event)

    def _use(self, event: Key | Touch) -> None:
        if self.idle.swallows(event):
            self._menu_held_since = None
        elif isinstance(event, Touch):
            self._touch(event)
        else:
            self._key(event)

    def _guard_ignores_press(self) -> bool:
        """Return whether a tap or `ok` is ignored just now. If so, a guard that lasts until quiet begins again."""
        guarded = self.now < self._guarded_until
        if guarded and self._until_quiet:
            self.guard(until_quiet=True)
        return guarded

    def _touch(self, touch: Touch) -> None:
        if touch.phase is Phase.DOWN and self._guard_ignores_press():
            return
        screen = self.top
        self.pointer.touch(self.page, touch.phase, (touch.x, touch.y))
        if touch.phase is Phase.DOWN and screen is self.top:
            screen.skip()
        if self.pointer.pressed != "menu":
            self._menu_held_since = None
        elif touch.phase is Phase.DOWN:
            self._menu_held_since = self.now

    def _type(self, what: str | Edit) -> None:
        screen = self.top
        screen.skip()
        self.pointer.keys_in_use = what in (Edit.UP, Edit.DOWN)
        if isinstance(what, str):
            screen.typed(what)
        elif what is Edit.ERASE:
            screen.erase()
        elif what is Edit.LEAVE:
            self.pop()
        else:
            move_by_a_row(self.page.controls, screen, 1 if what is Edit.DOWN else -1)

    def _key(self, key: Key) -> None:
        screen = self.top
        down = key.phase is Phase.DOWN
        if screen.key(key):
            return
        if key.action is Action.MENU:
            self._menu_held_since = self.now if down else None
        if key.action in (Action.LEFT, Action.RIGHT) and key.phase in (Phase.DOWN, Phase.REPEAT):
            self.pointer.keys_in_use = True
            self.pointer.key(self.page, screen, key)
        elif down:
            self._press(screen, key)

    def _press(self, screen: Screen, key: Key) -> None:
        if key.action in (Action.OK, Action.BACK, Action.MENU):
            self.pointer.keys_in_use = True
        if key.action is Action.OK and not self._guard_ignores_press():
            self.pointer.key(self.page, screen, key)
            if screen is self.top and self.now >= self._guarded_until:
                screen.skip()
        elif key.action is Action.BACK:
            screen.back()
        elif key.action is Action.MENU:
            screen.menu()
        elif key.action is Action.POWER:
            self.open(routes.ShutDown())

    def _language_switch(self, page: Page) -> None:
        other = "ru" if self.parts.choices.language == "en" else "en"
        label = {"ru": "РУС", "en": "ENG"}[other]
        button(page, "language", LANGUAGE_CORNER, label, lambda: self.choose("language", other), size=17)

    def _draw_toast(self, page: Page) -> None:
        message, box, until = self._toast
        if self.now < until:
            page.panel(box, DIALOG)
            page.text(message, box.inset(14, 4), BODY)
            page.wake_at(until)
