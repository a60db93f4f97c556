"""The real `updown run` on a virtual X screen, worked with a mouse and read from its pixels."""

import json
import os
import shutil
import struct
import subprocess
import sys
import time
from pathlib import Path

import pygame

from kiosk.gallery.harness import Harness
from kiosk.gallery.scenes_home import FakePhones
from tests.web.rig import free_port

PATIENCE = 60
AFTER_A_TAP = 0.6  # Seconds. The box takes a tap that comes sooner for half of a double tap.


def program(name):
    path = shutil.which(name)
    assert path, f"{name} is missing: sudo apt-get install chromium xvfb xdotool zbar-tools"
    return path


def eventually(look, what):
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline, f"never saw {what}"
        time.sleep(0.2)
    return found


class Box:
    def __init__(self, folder: Path, pictures: Path):
        self.folder, self.pictures = folder, pictures
        self.port = free_port()
        self.log = folder / "box.log"
        self._config = folder / "config.yaml"
        self._config.write_text(f"pace: instant\nphones:\n  enabled: true\n  address: 127.0.0.1\n  port: {self.port}\n")
        screen = ["-screen", "0", "800x480x24", "-fbdir", folder, "-nolisten", "tcp", "-noreset", "-nocursor"]
        self._x = subprocess.Popen([program("Xvfb"), "-displayfd", "1", *screen], stdout=subprocess.PIPE, text=True)
        self._environment = os.environ | {"DISPLAY": f":{self._x.stdout.readline().strip()}", "SDL_VIDEODRIVER": "x11"}
        self.process = None
        # A twin without a display is tapped alike, only to learn where the controls are.
        self.twin = Harness()
        self.twin.host.parts = self.twin.host.parts._replace(phones=FakePhones())

    def start(self):
        self.log.touch()
        starts = self.log.read_text().count("Phones find the box")
        with self.log.open("a") as log:
            self.process = subprocess.Popen(self._updown("run", "--windowed"), env=self._environment, stderr=log)
        eventually(lambda: self.log.read_text().count("Phones find the box") > starts, "the box listening")

    def pull_the_plug(self):
        self.process.kill()
        self.process.wait()

    def close(self):
        for process in (self.process, self._x):
            if process:
                process.terminate()
                process.wait(PATIENCE)
        self._x.stdout.close()

    def games(self, *flags):
        printed = subprocess.run(self._updown("games", "--json", *flags), capture_output=True, check=True).stdout
        return [json.loads(line) for line in printed.splitlines()]

    def tap(self, *ids):
        for id in ids:
            x, y = (str(round(value)) for value in self.twin.centre_of(id))
            self._click(x, y)
            self.twin.tap(id)

    def _click(self, x, y):
        """Returns once the box has drawn its answer and heeds the next tap, however busy this machine is."""
        before = self._dump()
        click = [program("xdotool"), "mousemove", x, y, "sleep", "0.2", "click", "1"]
        subprocess.run(click, env=self._environment, check=True)
        eventually(lambda: self._dump() != before, "the box answering a tap")
        time.sleep(AFTER_A_TAP)

    def _dump(self):
        """The screen as an XWD file: a header, a colour map, then the pixels."""
        return (self.folder / "Xvfb_screen0").read_bytes()

    def grab(self, name):
        dump = self._dump()
        pixels = bytearray(dump[struct.unpack_from(">I", dump)[0] + 12 * struct.unpack_from(">I", dump, 76)[0] :])
        pixels[0::4], pixels[2::4] = pixels[2::4], pixels[0::4]
        picture = pygame.image.frombuffer(pixels, (800, 480), "RGBX")
        pygame.image.save(picture, self.pictures / f"{name}.png")
        return picture

    def codes(self, name, columns):
        """What the QR codes on the screen say, from left to right."""
        picture, found = self.grab(name), []
        width = 800 // columns
        for column in range(columns):
            pygame.image.save(picture.subsurface(column * width, 0, width, 480), self.folder / "column.png")
            scan = [program("zbarimg"), "--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable"]
            found += subprocess.run([*scan, self.folder / "column.png"], capture_output=True, text=True).stdout.split()
        return found

    def wait_for_codes(self, count, name, columns=3):
        return eventually(lambda: codes if len(codes := self.codes(name, columns)) == count else None, f"{count} codes")

    def _updown(self, *arguments):
        config = ["--config", self._config] if arguments[0] == "run" else []
        return [sys.executable, "-m", "kiosk", *arguments, *config, "--data-dir", self.folder / "data"]
