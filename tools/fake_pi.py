"""Makes up a Raspberry Pi in a folder, whose devices can be plugged, pressed and pulled out.

    with FakePi(tmp_path) as pi:
        box = pi.box(config)        # Through the real kmsdrm or framebuffer code, onto SDL's dummy driver.
        box.start_devices()
        pi.gpio.closed.add(12)
        pi.run_for(0.05)            # Moves the virtual clock, and lets the devices' workers take their steps.
        box.wait(0)

With `real_time=True` the clock and the workers' threads are the real ones, for benchmarks.
"""

import errno
import os
import shutil
import struct
import time
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace
from typing import Self
from unittest import mock

import pygame

from kiosk.config import Config, defaults
from kiosk.hardware import outputs
from kiosk.hardware.device import Device
from kiosk.hardware.machine import Machine, Step, SystemRefused, Worker

# Bits a pixel, then the offset and length of red, green, blue and alpha.
Pixels = tuple[int, tuple[int, int], tuple[int, int], tuple[int, int], tuple[int, int]]
RGB565 = (16, (11, 5), (5, 6), (0, 5), (0, 0))
XRGB = (32, (16, 8), (8, 8), (0, 8), (0, 0))
ABGR = (32, (0, 8), (8, 8), (16, 8), (24, 8))
RGB888 = (24, (16, 8), (8, 8), (0, 8), (0, 0))

JACK = ("Headphones", "bcm2835_headpho - bcm2835 Headphones")
HDMI = ("vc4hdmi0", "vc4-hdmi - vc4-hdmi-0")
USB = ("Device", "USB-Audio - USB Audio Device")

_DRM_IOCTL_AUTH_MAGIC = 0x40046411
_KDSETMODE = 0x4B3A
_FBIOGET_FSCREENINFO = 0x4602


class FakeGPIO:
    """This stands in for the part of RPi.GPIO that reads buttons. `closed` holds the pins joined to ground."""

    BCM = 11
    IN = 1
    PUD_UP = 22

    def __init__(self) -> None:
        self.closed: set[int] = set()
        self.taken: set[int] = set()
        self.claimed: set[int] = set()
        self.fault: Exception | None = None  # Raised by the import and by every reading.

    def load(self) -> Self:
        if self.fault:
            raise self.fault.with_traceback(None)
        return self

    def setwarnings(self, on: bool) -> None:
        pass

    def setmode(self, mode: int) -> None:
        assert mode == self.BCM

    def setup(self, pin: int, direction: int, pull_up_down: int) -> None:
        if pin in self.taken:
            raise Exception("GPIO busy")
        if (direction, pull_up_down) == (self.IN, self.PUD_UP):
            self.claimed.add(pin)

    def input(self, pin: int) -> int:
        self.load()
        if pin not in self.claimed:
            raise RuntimeError("You must setup() the GPIO channel first")
        return int(pin not in self.closed)

    def cleanup(self) -> None:
        self.claimed.clear()


class FakeMixer:
    """This stands in for pygame.mixer.

    `device` is the ALSA device that is open. `played` lists the latest sounds, each as its file's stem and its gain.
    """

    def __init__(self) -> None:
        self.device: str | None = None
        self.attempts = 0
        self.played: list[tuple[str, float]] = []
        self.broken: set[str] = set()

    def init(self, *_format: object) -> None:
        self.attempts += 1
        device = os.environ.get("AUDIODEV", "default")
        if any(name in device for name in self.broken):
            raise pygame.error("ALSA: Couldn't open audio device: Unknown error 524")
        self.device = device

    def quit(self) -> None:
        self.device = None

    def Sound(self, path: str | Path) -> SimpleNamespace:
        sound = SimpleNamespace()
        sound.set_volume = lambda gain: setattr(sound, "gain", gain)
        sound.play = lambda: setattr(self, "played", [*self.played[-99:], (Path(path).stem, sound.gain)])
        return sound


class _InlineWorker:
    """This worker has no thread: `FakePi.run_for` takes its steps when they are due."""

    def __init__(self, pi: "FakePi", step: Step) -> None:
        self.pi = pi
        self.step = step
        self.due = pi.now
        pi.workers.append(self)

    def nudge(self) -> None:
        self.due = self.pi.now

    def stop(self) -> None:
        self.pi.workers.remove(self)


class FakePi:
    """A FakePi keeps a Pi's /dev, /sys and /proc under `root`, and stands in for SDL's display while entered."""

    def __init__(
        self,
        root: Path,
        size: tuple[int, int] = (800, 480),
        pixels: Pixels = RGB565,
        row_padding: int = 0,
        real_time: bool = False,
    ) -> None:
        self.root = root
        self.size = size
        self.pixels = pixels
        self.now = 1000.0
        width, height = size
        depth, *_channels = pixels
        self.stride = width * depth // 8 + row_padding
        self.gpio = FakeGPIO()
        self.mixer = FakeMixer()
        self.workers: list[_InlineWorker] = []
        self.commands: list[list[str]] = []
        self.console_modes: list[object] = []
        self.sdl_started_with: list[dict[str, str]] = []
        self.modes_set: list[tuple[int, str | None]] = []  # SDL's display, and its hint for vsync at that moment.
        self.display_is_held = False
        self.answer = ""  # What the system's commands say.
        self.refusal: str | None = None
        self.kmsdrm_fault: str | None = None
        self.machine = Machine(
            root=root,
            clock=time.monotonic if real_time else lambda: self.now,
            gpio=self.gpio.load,
            mixer=lambda: self.mixer,
            run=self._run,
            worker=Worker if real_time else lambda _name, step: _InlineWorker(self, step),
        )
        self.write("proc/device-tree/model", "Raspberry Pi 4 Model B Rev 1.5\0")
        self.write("dev/gpiochip0")
        self.write("dev/tty")
        self.write("dev/fb0", "\0" * self.stride * height)
        self.connect("card1-DSI-1")
        self.plug_touch()
        self.plug_backlight()
        self.set_sound_cards(JACK)

    def __enter__(self) -> Self:
        self._undo = ExitStack()
        self._real_init = pygame.display.init
        self._real_set_mode = pygame.display.set_mode
        self._undo.enter_context(mock.patch.dict(os.environ))
        for name in ("SDL_VIDEODRIVER", "SDL_AUDIODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "NOTIFY_SOCKET"):
            os.environ.pop(name, None)
        self._undo.enter_context(mock.patch.multiple(pygame.display, init=self._init_sdl, set_mode=self._set_mode))
        self._undo.enter_context(mock.patch.object(outputs, "fcntl", SimpleNamespace(ioctl=self._ioctl)))
        self._undo.enter_context(mock.patch.object(pygame.display, "get_num_displays", self._count_displays))
        return self

    def __exit__(self, *_: object) -> None:
        self._undo.close()
        self.touch_device.close()

    def box(self, config: Config | None = None) -> Device:
        """Return a Device on this machine. It is closed at the end of the `with`."""
        box = Device(config or defaults(), fullscreen=None, size=None, machine=self.machine)
        self._undo.callback(box.close)
        return box

    def run_for(self, seconds: float) -> None:
        """Move the virtual clock on, and let each worker take the steps that fall due."""
        end = self.now + seconds
        while (worker := min(self.workers, key=lambda worker: worker.due, default=None)) and worker.due <= end:
            self.now = max(self.now, worker.due)
            worker.due = self.now + worker.step()
        self.now = end

    def write(self, path: str, text: str = "") -> None:
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        (self.root / path).write_text(text)

    def remove(self, folder: str) -> None:
        shutil.rmtree(self.root / folder, ignore_errors=True)

    def connect(self, connector: str, status: str = "connected") -> None:
        self.write(f"sys/class/drm/{connector}/status", status + "\n")
        self.write(f"dev/dri/{connector.partition('-')[0]}")

    def plug_touch(self) -> None:
        self.write("sys/class/input/event3/device/properties", "2\n")
        self.write("sys/class/input/event3/device/name", "10-0038 generic ft5x06 (79)\n")
        (self.root / "dev/input").mkdir(exist_ok=True)
        os.mkfifo(self.root / "dev/input/event3")
        self.touch_device = (self.root / "dev/input/event3").open("r+b", buffering=0)

    def unplug_touch(self) -> None:
        self.touch_device.close()
        self.remove("sys/class/input")
        self.remove("dev/input")

    def plug_backlight(self, name: str = "10-0045", most: int = 255) -> None:
        for file, value in (("max_brightness", most), ("brightness", 3), ("bl_power", 4)):
            self.write(f"sys/class/backlight/{name}/{file}", f"{value}\n")

    def set_sound_cards(self, *cards: tuple[str, str]) -> None:
        self.remove("dev/snd")
        lines = [f"{n:2} [{name:15}]: {kind}\n{'':22}{kind} at 0xfe00b840" for n, (name, kind) in enumerate(cards)]
        self.write("proc/asound/cards", "\n".join(lines) or "--- no soundcards ---")
        for number in range(len(cards)):
            self.write(f"dev/snd/pcmC{number}D0p")

    def framebuffer_colour(self, x: int, y: int) -> tuple[float, ...]:
        """Decodes one pixel of /dev/fb0 as the panel would: red, green, blue and alpha, each from 0 to 1."""
        depth, *channels = self.pixels
        with (self.root / "dev/fb0").open("rb") as file:
            file.seek(y * self.stride + x * depth // 8)
            pixel = int.from_bytes(file.read(depth // 8), "little")
        return tuple((pixel >> at) % 2**bits / (2**bits - 1) if bits else 1 for at, bits in channels)

    def _run(self, command: Sequence[str]) -> str:
        self.commands.append(list(command))
        if self.refusal:
            raise SystemRefused(self.refusal)
        return self.answer

    def _init_sdl(self) -> None:
        self.sdl_started_with.append({name: value for name, value in os.environ.items() if name.startswith("SDL_")})
        with mock.patch.dict(os.environ, SDL_VIDEODRIVER="dummy"):
            self._real_init()

    def _set_mode(self, size: tuple[int, int], flags: int = 0, depth: int = 32, display: int = 0) -> pygame.Surface:
        self.modes_set.append((display, os.environ.get("SDL_RENDER_VSYNC")))
        if self.kmsdrm_fault and self.sdl_started_with[-1].get("SDL_VIDEODRIVER") == "kmsdrm":
            raise pygame.error(self.kmsdrm_fault)
        return self._real_set_mode(self.size if size == (0, 0) else size, 0, depth)

    def _count_displays(self) -> int:
        card = self.sdl_started_with[-1]["SDL_KMSDRM_DEVICE_INDEX"]
        return sum(file.read_text() == "connected\n" for file in self.root.glob(f"sys/class/drm/card{card}-*/status"))

    def _ask_as_master(self) -> None:
        """Refuse DRM_IOCTL_AUTH_MAGIC as the kernel does: EACCES if another program holds the display, else EINVAL."""
        raise OSError(errno.EACCES if self.display_is_held else errno.EINVAL, "refused")

    def _ioctl(self, _file: object, request: int, argument: object) -> bytes | None:
        if request == _DRM_IOCTL_AUTH_MAGIC:
            self._ask_as_master()
        if request == _KDSETMODE:
            self.console_modes.append(argument)
            return None
        if request == _FBIOGET_FSCREENINFO:
            return struct.pack("16sLIIIIHHHI", b"fake", 0, 0, 0, 0, 2, 1, 1, 0, self.stride).ljust(256, b"\0")
        # What remains is FBIOGET_VSCREENINFO, which asks for the size and the layout of the pixels.
        depth, *channels = self.pixels
        fields = [*self.size, *self.size, 0, 0, depth, 0, *(n for at, bits in channels for n in (at, bits, 0))]
        return struct.pack("20I", *fields).ljust(256, b"\0")
