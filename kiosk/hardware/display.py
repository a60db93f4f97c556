"""Takes the landscape canvas to the screen: turned, dimmed if need be, and only where it changed."""

from collections.abc import Sequence

import pygame

from kiosk.hardware.findings import SCREEN, Condition
from kiosk.hardware.geometry import STANDARD_SIZE, Geometry, Size, quarter_turned
from kiosk.hardware.machine import Machine
from kiosk.hardware.outputs import open_output
from kiosk.i18n import N_

_OPAQUE = (0xFF0000, 0xFF00, 0xFF, 0)  # The masks of red, green and blue, with no alpha.
_SHADE_PER_PERCENT = 2.2  # Of 255. It stops short of black, so that the lowest setting can still be read.
_BAND = 30_000  # So many pixels are turned or dimmed at a time.


class Display:
    """The screen: it holds the landscape canvas, and copies its changed parts to the panel."""

    def __init__(
        self, driver: str, rotation: int, fullscreen: bool | None, size: Size | None, machine: Machine
    ) -> None:
        self._machine = machine
        window = size or (STANDARD_SIZE[::-1] if rotation % 180 else STANDARD_SIZE)
        self._output = open_output(driver, fullscreen, window, machine)
        self.on_console = self._output.device is not None
        self._identity = self._device_identity()
        self._rotation = quarter_turned(rotation, self._output.surface().get_size())
        self._light = 100
        self._shade: pygame.Surface | None = None
        self.condition = Condition(SCREEN)
        self._lay_out()

    def _lay_out(self) -> None:
        self.geometry = Geometry.of(self._output.surface().get_size(), self._rotation)
        self.canvas = pygame.Surface(self.geometry.picture, 0, 32, _OPAQUE)
        self._show_all = True  # The next `show` covers the panel, margins included.

    def turn(self, rotation: int) -> bool:
        """Turn the picture to this rotation. Returns True if the canvas was replaced."""
        before = self._rotation
        self._rotation = quarter_turned(rotation, self.geometry.panel)
        if self._rotation != before:
            self._lay_out()
            self.report()
        return self._rotation != before

    def report(self) -> None:
        """Note the screen's size, driver and rotation for the log and the check-up."""
        width, height = self.geometry.panel
        found = N_("{width}×{height} through {path}, turned by {rotation}°.")
        if self.condition.finding() is None or self.on_console:  # A window's every new size would fill the log.
            self.condition.good(found, width=width, height=height, path=self._output.name, rotation=self._rotation)

    def follow_window(self) -> bool:
        """Adapt to a window that was uncovered or resized. Returns True if the canvas was replaced."""
        self._show_all = True
        resized = self._output.surface().get_size() != self.geometry.panel
        if resized:
            self._lay_out()
            self.report()
        return resized

    def show(self, rects: Sequence[pygame.Rect]) -> None:
        """Copy these parts of the canvas to the screen, or all of it if the layout or the light has changed."""
        bounds = self.canvas.get_rect()
        surface = self._output.surface()
        if self._show_all:
            if self.geometry.margin or not self._light:
                surface.fill((0, 0, 0))
            if self._light:
                self._copy(bounds, surface)
            self._output.update([surface.get_rect()])
            self._show_all = False
        elif self._light:
            changed = [self._copy(part, surface) for rect in rects if (part := bounds.clip(rect))]
            if changed:
                self._output.update(changed)

    def _copy(self, rect: pygame.Rect, surface: pygame.Surface) -> pygame.Rect:
        # Turning or dimming makes a copy, and fresh memory for a large one costs more than the work itself.
        rows = max(1, _BAND // rect.w) if self._rotation or self._light < 100 else rect.h
        for top in range(rect.top, rect.bottom, rows):
            self._copy_band(rect.clip(rect.x, top, rect.w, rows), surface)
        return self.geometry.on_panel(rect)

    def _copy_band(self, rect: pygame.Rect, surface: pygame.Surface) -> None:
        part = self.canvas.subsurface(rect)
        if self._light < 100:
            part = self._dimmed(part)
        if self._rotation == 180:
            part = pygame.transform.flip(part, True, True)
        elif self._rotation:
            part = pygame.transform.rotate(part, -self._rotation)
        surface.blit(part, self.geometry.on_panel(rect))

    def _dimmed(self, part: pygame.Surface) -> pygame.Surface:
        # Blitting black with an alpha is ten times quicker than a multiplying fill.
        if self._shade is None or self._shade.get_size() != self.canvas.get_size():
            self._shade = pygame.Surface(self.canvas.get_size(), 0, 32, _OPAQUE)
        self._shade.set_alpha(round(_SHADE_PER_PERCENT * (100 - self._light)))
        part = part.copy()
        part.blit(self._shade, (0, 0))
        return part

    def dim(self, percent: int) -> None:
        """Darkens the picture itself, for a screen whose backlight cannot be set."""
        if percent != self._light:
            self._light = percent
            self._show_all = True
            self._shade = None
            self.show(())

    def is_lost(self) -> bool:
        """Whether the display's device has gone. At boot, the real driver's framebuffer replaces the firmware's."""
        return self._device_identity() != self._identity

    def _device_identity(self) -> int | None:
        return self._machine.identity(self._output.device) if self._output.device else None

    def close(self) -> None:
        self._output.close()
        pygame.display.quit()
