"""The three ways to a screen (kmsdrm, the framebuffer, a window), and the choice between them."""

import ctypes
import logging
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

import pygame

from kiosk.hardware.framebuffer import Framebuffer
from kiosk.hardware.geometry import Size
from kiosk.hardware.machine import Machine
from kiosk.hardware.panels import display_number, find_panel, is_held

log = logging.getLogger(__name__)

EGL_PACKAGES = "libegl1 libgles2 libgl1 libgl1-mesa-dri"
# SDL falls back to these without a word, and they show nothing.
_INVISIBLE = ("offscreen", "dummy", "evdev")


class NoScreen(Exception):
    """There is nothing to draw on. The text names the cause and the cure."""


class Output(NamedTuple):
    name: str
    surface: Callable[[], pygame.Surface]
    update: Callable[[Sequence[pygame.Rect]], None]
    device: str | None = None  # On a console: the device file, to notice when it goes.
    close: Callable[[], None] = lambda: None


def open_output(driver: str, fullscreen: bool | None, size: Size, machine: Machine) -> Output:
    """`driver` is the configuration's; an explicit SDL_VIDEODRIVER beats it."""
    explicit = os.environ.get("SDL_VIDEODRIVER", "").lower()
    if explicit:
        driver = {"kmsdrm": "kmsdrm", "evdev": "framebuffer"}.get(explicit, "window")
    elif driver == "auto" and on_a_desktop():
        driver = "window"
    # The framebuffer would be hidden too. Ending lets systemd try again.
    if driver != "window" and (panel := find_panel(machine)) and is_held(panel, machine):
        raise NoScreen(
            "another program holds the display, such as a boot splash, a desktop or this game; end it first."
        )
    ways: dict[str, Callable[[], Output]] = {
        "kmsdrm": lambda: _kmsdrm(machine),
        "framebuffer": lambda: _framebuffer(machine),
        "window": lambda: _window(size, bool(fullscreen), bool(explicit)),
    }
    failures: list[str] = []
    for name in ("kmsdrm", "framebuffer") if driver == "auto" else (driver,):
        try:
            output = ways[name]()
        except (pygame.error, OSError, ValueError, NoScreen) as error:
            pygame.display.quit()
            failures.append(f"{name}: {_explain(error)}")
        else:
            for failure in failures:
                log.warning("Passed over %s", failure)
            return output
    raise NoScreen(
        f"there is no usable screen ({'; '.join(failures)}); `updown doctor` says how to mend that, "
        "and `updown simulate` and `updown gallery` need none."
    )


def on_a_desktop() -> bool:
    return sys.platform != "linux" or any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY"))


def _explain(error: Exception) -> str:
    if isinstance(error, PermissionError):
        return f"the user must be in the group video to open {error.filename}"
    if isinstance(error, FileNotFoundError):
        return f"there is no {error.filename}"
    if "EGL" in str(error) or "GL" in str(error).split():
        return f"{error}, so install the apt packages {EGL_PACKAGES}"
    return str(error)


@contextmanager
def _hints(**variables: str) -> Iterator[None]:
    """For SDL alone: whatever starts later gets the user's own environment again."""
    added = {name: value for name, value in variables.items() if not os.environ.get(name)}
    os.environ.update(added)
    try:
        yield
    finally:
        for name in added:
            del os.environ[name]


def _start_sdl(**variables: str) -> None:
    with _hints(**variables):
        pygame.display.init()


def _sdl_surface() -> pygame.Surface:
    return pygame.display.get_surface()


def _sdl_update(rects: Sequence[pygame.Rect]) -> None:
    pygame.display.update(rects)


def _kmsdrm(machine: Machine) -> Output:
    panel = find_panel(machine)
    if panel is None:
        raise NoScreen("no display is connected")
    _start_sdl(SDL_VIDEODRIVER="kmsdrm", SDL_KMSDRM_DEVICE_INDEX=str(panel.card))
    display = min(display_number(panel, machine), pygame.display.get_num_displays() - 1)  # SDL may have skipped one.
    with _hints(SDL_RENDER_VSYNC="1"):  # Or pictures are swapped in mid-scan, and a moving card tears.
        pygame.display.set_mode((0, 0), pygame.FULLSCREEN, display=display)
    pygame.mouse.set_visible(False)
    return Output(f"kmsdrm, {panel.connector}", _sdl_surface, _sdl_update, panel.device)


def _framebuffer(machine: Machine) -> Output:
    framebuffer = Framebuffer(machine.root)
    try:
        _start_sdl(SDL_VIDEODRIVER="evdev")  # It reads touches and keys, and shows nothing.
        pygame.display.set_mode(framebuffer.surface.get_size(), 0, 32)
    except pygame.error:
        framebuffer.close()
        raise
    name = f"framebuffer, {framebuffer.depth} bpp"
    return Output(name, lambda: framebuffer.surface, framebuffer.update, "dev/fb0", framebuffer.close)


def _window(size: Size, fullscreen: bool, may_be_invisible: bool) -> Output:
    # Without the hint SDL loads OpenGL to show a plain surface: 30 MiB and a tenth of a second.
    if os.environ.get("DISPLAY") and not os.environ.get("WAYLAND_DISPLAY"):
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    _start_sdl()
    driver = pygame.display.get_driver()
    if driver in _INVISIBLE and not may_be_invisible:
        raise NoScreen("no desktop answers")
    pygame.display.set_caption("Up&Down")
    if fullscreen:
        pygame.display.set_mode((0, 0), pygame.FULLSCREEN)
    else:
        pygame.display.set_mode(size, pygame.RESIZABLE)
    return Output(driver, _sdl_surface, _sdl_update)


def window_connection() -> int | None:
    """The socket on which an X11 window's events arrive. Other window systems do not tell."""
    if pygame.display.get_driver() != "x11":
        return None
    try:
        unwrap = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)
        display = unwrap(("PyCapsule_GetPointer", ctypes.pythonapi))(
            pygame.display.get_wm_info()["display"], b"display"
        )
        return int(ctypes.CDLL("libX11.so.6").XConnectionNumber(ctypes.c_void_p(display)))
    except (OSError, KeyError, ValueError):
        return None
