"""The three ways to reach a screen (kmsdrm, the framebuffer, a window), and the choice between them."""

import ctypes
import errno
import fcntl
import logging
import mmap
import os
import struct
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

import pygame

from kiosk.hardware.geometry import Size
from kiosk.hardware.machine import Machine

# A panel built into the box comes before a monitor that somebody has plugged in.
_PREFERRED = ("DSI", "DPI", "HDMI")
_DRIVERS_ORDER = ("HDMI", "Composite", "DPI", "DSI")  # The order in which the Pi's driver, vc4, makes connectors.
_AUTH_MAGIC = 0x40046411  # DRM_IOCTL_AUTH_MAGIC
# From the kernel's fb.h and kd.h.
FBIOGET_VSCREENINFO = 0x4600
FBIOGET_FSCREENINFO = 0x4602
KDSETMODE = 0x4B3A
KD_TEXT = 0
KD_GRAPHICS = 1
VARIABLE_INFO = "40I"
FIXED_INFO = "16sL4I3HI"  # As far as the length of a row.
log = logging.getLogger(__name__)

EGL_PACKAGES = "libegl1 libgles2 libgl1 libgl1-mesa-dri"
# SDL silently falls back to these video drivers, which show nothing.
_INVISIBLE = ("offscreen", "dummy", "evdev")


class Panel(NamedTuple):
    """A connected screen, named by its graphics card and its connector."""

    card: int
    connector: str  # Such as DSI-1.

    @property
    def device(self) -> str:
        return f"dev/dri/card{self.card}"


def find_panel(machine: Machine) -> Panel | None:
    """Return the connected screen to use, if there is one."""
    return min(_connected(machine), key=lambda panel: _rank(panel, _PREFERRED), default=None)


def display_number(panel: Panel, machine: Machine) -> int:
    """The number by which SDL knows this panel. It follows the kernel: on a Pi 3 or 4, a monitor comes first."""

    def kernels_order(other: Panel) -> tuple[int, int]:
        id = machine.read(f"sys/class/drm/card{other.card}-{other.connector}/connector_id")  # Older kernels lack it.
        return int(id or 0), _rank(other, _DRIVERS_ORDER)

    same_card = [other for other in _connected(machine) if other.card == panel.card]
    return len([other for other in same_card if kernels_order(other) < kernels_order(panel)])


def is_held(panel: Panel, machine: Machine) -> bool:
    """Whether another program is the card's master. Once told which card to use, SDL no longer checks.

    Whoever opens a free card becomes its master, and the kernel denies this request to everybody else.
    """
    try:
        with (machine.root / panel.device).open("r+b", buffering=0) as device:
            try:
                fcntl.ioctl(device, _AUTH_MAGIC, bytes(4))
            except OSError as error:
                return error.errno == errno.EACCES
    except OSError:
        pass  # Opening the screen will name the cause.
    return False


def _connected(machine: Machine) -> list[Panel]:
    panels = []
    for name in machine.names("sys/class/drm"):
        card, _, connector = name.removeprefix("card").partition("-")
        if card.isdecimal() and connector and machine.read(f"sys/class/drm/{name}/status") == "connected":
            panels.append(Panel(int(card), connector))
    return panels


def _rank(panel: Panel, kinds: tuple[str, ...]) -> int:
    kind = panel.connector.partition("-")[0]
    return kinds.index(kind) if kind in kinds else len(kinds)


class Framebuffer:
    """The screen's memory in /dev/fb0. `surface` has the device's pixel format, so blitting onto it converts."""

    def __init__(self, root: Path) -> None:
        device = root / "dev/fb0"
        with device.open("r+b", buffering=0) as file:
            info = struct.unpack_from(VARIABLE_INFO, fcntl.ioctl(file, FBIOGET_VSCREENINFO, bytes(256)))
            stride = struct.unpack_from(FIXED_INFO, fcntl.ioctl(file, FBIOGET_FSCREENINFO, bytes(256)))[-1]
            width, height, _, _, left, top, self.depth = info[:7]
            if self.depth not in (16, 24, 32):
                raise OSError(f"{device} has {self.depth} bits a pixel, not 16, 24 or 32")
            # Red, green, blue and alpha follow, each as an offset, a length and a flag.
            masks = [((1 << length) - 1) << offset for offset, length in zip(info[8:20:3], info[9:20:3], strict=True)]
            *_colours, alpha = masks
            self.surface = pygame.Surface((width, height), pygame.SRCALPHA if alpha else 0, self.depth, masks)
            self._corner = left * self.depth // 8, top  # Where the visible part begins, in bytes and rows.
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
    """Wrap the memory as a picture of one byte a pixel, so that SDL can copy a rectangle at any colour depth."""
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


class NoScreen(Exception):
    """There is nothing to draw on. The text names the cause and the cure."""


class Output(NamedTuple):
    """An opened screen: its surface, and how to show changes and to close it."""

    name: str
    surface: Callable[[], pygame.Surface]
    update: Callable[[Sequence[pygame.Rect]], None]
    device: str | None = None  # On a console: the device file, to notice when it goes.
    close: Callable[[], None] = lambda: None


def open_output(driver: str, fullscreen: bool | None, size: Size, machine: Machine) -> Output:
    """Open the screen by the settings' `driver`, or by SDL_VIDEODRIVER if that is set. Raises NoScreen."""
    explicit = os.environ.get("SDL_VIDEODRIVER", "").lower()
    if explicit:
        driver = {"kmsdrm": "kmsdrm", "evdev": "framebuffer"}.get(explicit, "window")
    elif driver == "auto" and on_a_desktop():
        driver = "window"
    # While another program holds the display, even the framebuffer would not show. Ending lets systemd try again.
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
    """Set environment variables for SDL, and remove them afterwards so that no child process inherits them."""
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


def _kmsdrm(machine: Machine) -> Output:
    panel = find_panel(machine)
    if panel is None:
        raise NoScreen("no display is connected")
    _start_sdl(SDL_VIDEODRIVER="kmsdrm", SDL_KMSDRM_DEVICE_INDEX=str(panel.card))
    display = min(display_number(panel, machine), pygame.display.get_num_displays() - 1)  # SDL may have skipped one.
    with _hints(SDL_RENDER_VSYNC="1"):  # Or pictures are swapped in mid-scan, and a moving card tears.
        pygame.display.set_mode((0, 0), pygame.FULLSCREEN, display=display)
    pygame.mouse.set_visible(False)
    return Output(f"kmsdrm, {panel.connector}", pygame.display.get_surface, pygame.display.update, panel.device)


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
    return Output(driver, pygame.display.get_surface, pygame.display.update)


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
