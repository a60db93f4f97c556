"""Draws straight into /dev/fb0, for when kmsdrm cannot start."""

import fcntl
import logging
import mmap
import os
import struct
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import pygame

log = logging.getLogger(__name__)

# From the kernel's fb.h and kd.h.
FBIOGET_VSCREENINFO, FBIOGET_FSCREENINFO = 0x4600, 0x4602
KDSETMODE, KD_TEXT, KD_GRAPHICS = 0x4B3A, 0, 1
VARIABLE_INFO = "40I"
FIXED_INFO = "16sL4I3HI"  # As far as the length of a row.


class Framebuffer:
    """`surface` has the device's own pixel format, so blitting onto it is the conversion."""

    def __init__(self, root: Path) -> None:
        device = root / "dev/fb0"
        with device.open("r+b", buffering=0) as file:
            info = struct.unpack_from(VARIABLE_INFO, fcntl.ioctl(file, FBIOGET_VSCREENINFO, bytes(256)))
            stride = struct.unpack_from(FIXED_INFO, fcntl.ioctl(file, FBIOGET_FSCREENINFO, bytes(256)))[-1]
            width, height, _, _, left, top, self.depth = info[:7]
            if self.depth not in (16, 24, 32):
                raise OSError(f"{device} has {self.depth} bits a pixel, not 16, 24 or 32")
            masks = [((1 << length) - 1) << offset for offset, length in zip(info[8:20:3], info[9:20:3], strict=True)]
            self.surface = pygame.Surface((width, height), pygame.SRCALPHA if masks[3] else 0, self.depth, masks)
            self._corner = left * self.depth // 8, top
            self._memory = mmap.mmap(file.fileno(), (top + height) * stride)
        self._shown = _as_bytes(self._memory, stride, top + height)
        self._console = _hide_console(root)

    def update(self, rects: Sequence[pygame.Rect]) -> None:
        drawn = _as_bytes(self.surface.get_buffer(), self.surface.get_pitch(), self.surface.get_height())
        for rect in rects:
            span = pygame.Rect(rect.x * self.depth // 8, rect.y, rect.w * self.depth // 8, rect.h)
            self._shown.blit(drawn, span.move(self._corner), span)

    def close(self) -> None:
        self._shown = pygame.Surface((0, 0))  # The memory cannot be unmapped while a surface lies over it.
        self._memory.close()
        if self._console is not None:
            with suppress(OSError):  # systemd hangs up the terminal, and resets it itself.
                fcntl.ioctl(self._console, KDSETMODE, KD_TEXT)
            os.close(self._console)
            self._console = None


def _as_bytes(memory: Any, stride: int, rows: int) -> pygame.Surface:
    """The memory as a picture of one byte a pixel, so that SDL copies a rectangle of it at any depth."""
    return pygame.image.frombuffer(memory, (stride, rows), "P")


def _hide_console(root: Path) -> int | None:
    """Stops the kernel drawing text and a cursor over the picture. Returns the terminal to restore."""
    for path in (root / "dev/tty", root / "dev/tty0"):
        with suppress(OSError):
            terminal = os.open(path, os.O_RDWR | os.O_NOCTTY)
            try:
                fcntl.ioctl(terminal, KDSETMODE, KD_GRAPHICS)
            except OSError:
                os.close(terminal)
            else:
                return terminal
    log.warning("Not started from a console, so console text may show over the picture")
    return None
