"""Drives the whole program on SDL's dummy display, with real pygame events and a virtual clock."""

import pygame

from kiosk.app import App
from kiosk.config import Config
from kiosk.gallery.harness import Harness
from kiosk.hardware.device import Device
from kiosk.hardware.machine import Machine
from kiosk.inputs import Action, Input, Key, Phase, Touch
from kiosk.ui.parts import Parts

KEYS = {
    Action.LEFT: pygame.K_LEFT,
    Action.RIGHT: pygame.K_RIGHT,
    Action.OK: pygame.K_RETURN,
    Action.BACK: pygame.K_ESCAPE,
    Action.MENU: pygame.K_m,
}
FINGER = {Phase.DOWN: pygame.FINGERDOWN, Phase.MOVE: pygame.FINGERMOTION, Phase.UP: pygame.FINGERUP}
MOUSE = {Phase.DOWN: pygame.MOUSEBUTTONDOWN, Phase.MOVE: pygame.MOUSEMOTION, Phase.UP: pygame.MOUSEBUTTONUP}


class Driver(Harness):
    """This Harness sends its touches and presses through pygame's event queue and the real Device and App."""

    app: App

    def __init__(
        self,
        language: str = "en",
        size: tuple[int, int] = (800, 480),
        settings: Config | None = None,
        mouse: bool = False,
        box: Device | None = None,
        parts: Parts | None = None,
    ) -> None:
        super().__init__(language, size, settings)
        self.now = 0.0
        self.mouse = mouse
        self.touches = 0
        parts = parts or self.host.parts
        self.box = box or Device(parts.config, False, size, Machine(clock=lambda: self.now))
        pygame.event.clear()
        self.app = App(self.box, parts, None, lambda: self.now)
        self.host = self.app.host
        self.canvas = self.box.canvas
        self.store = parts.store

    def step(self, inputs: list[Input], seconds: float = 0) -> None:
        if hasattr(self, "app"):  # A Harness takes its first step before the App exists.
            self.now += seconds
            for event in inputs:
                pygame.event.post(self._event(event))
            self.app.step()
            self.canvas = self.box.canvas

    def _event(self, event: Input) -> pygame.event.Event:
        if isinstance(event, Key):
            kind = pygame.KEYDOWN if event.phase is Phase.DOWN else pygame.KEYUP
            return pygame.event.Event(kind, key=KEYS[event.action])
        assert isinstance(event, Touch), f"a guest cannot make {event}"
        if event.phase is Phase.DOWN:
            self.touches += 1
        if self.mouse:
            return pygame.event.Event(MOUSE[event.phase], pos=(event.x, event.y), button=1)
        x = event.x / self.canvas.get_width()
        y = event.y / self.canvas.get_height()
        for _ in range(self.host.parts.config.display.rotation // 90):
            x, y = 1 - y, x  # A quarter turn, since the panel knows nothing of the rotation.
        return pygame.event.Event(FINGER[event.phase], touch_id=1, finger_id=1, x=x, y=y)
