"""The installed box as a guest and an owner meet it: by its picture, its touchscreen and its buttons.

Where a control lies and what a screen should look like is asked of a twin: the same screens, run on the host.
"""

import io
import json
import shlex
import tarfile
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import numpy
import pygame
import yaml

from kiosk import config
from kiosk.bots import choose
from kiosk.gallery.harness import Harness, control_of
from kiosk.game import Level
from kiosk.storage import Store
from kiosk.storage.archive import Archive
from kiosk.ui import routes
from tools.image.emulator import PATIENCE

CONFIG = "/etc/updown/config.yaml"
NEVER_IDLE = dict.fromkeys(("ask", "put_aside", "attract", "dim", "dark"), "never")
AS_THE_GAME = "nsenter -m -t $(systemctl show updown -P MainPID) setpriv --reuid updown --regid updown --clear-groups"
PINS = config.defaults().buttons


def pixels(surface):
    return pygame.surfarray.array3d(surface).astype(int)


def difference(one, other):
    """The largest difference in any 8×8 block, from 0 to 255."""
    if one.shape != other.shape:
        return 255
    width, height, _ = one.shape
    return abs((one - other).reshape(width // 8, 8, height // 8, 8, 3).mean(axis=(1, 3))).max()


class GuestBox:
    patience = PATIENCE / 2
    while_waiting = staticmethod(lambda: None)

    def __init__(self, vm, size=(800, 480), rotation=0):
        """`size` is the landscape picture's, and `rotation` how far the panel shows it turned."""
        self.vm, self.size, self.rotation = vm, size, rotation

    def wait_for(self, what, condition, pause=0.5):
        deadline = time.monotonic() + self.patience
        while not (result := condition()):
            if time.monotonic() > deadline:
                picture = self.vm.screenshot("failure")
                raise AssertionError(f"never saw {what}; see {picture}\n{self.log()[-3000:]}")
            self.while_waiting()
            time.sleep(pause)
        return result

    def log(self):
        return self.vm.run("journalctl -b -u updown -o cat")

    def service(self, name):
        return self.vm.run(f"systemctl show updown -P {name}")

    def boot_figures(self):
        """READY=1 is sent when the first picture is up, and that is when the unit turns active."""
        begun, ready = (
            int(self.service(f"{event}TimestampMonotonic")) / 1e6 for event in ("ExecMainStart", "ActiveEnter")
        )
        share = f"{ready - begun:.0f} s ({1 - begun / ready:.0%}) the program's own"
        return f"Kernel start to the first picture: {ready:.0f} s, of which {share}."

    def configure(self, **settings):
        settings = {"pace": "instant", "idle": NEVER_IDLE, **settings}
        settings["owner"] = {"pin": "1234", **settings.get("owner", {})}  # With none, the welcome page comes first.
        self.vm.put(CONFIG, yaml.safe_dump(settings))
        self.rotation = settings.get("display", {}).get("rotation", 0)

    def restart(self):
        self.vm.run("systemctl restart updown")

    def python(self, program, stdin=b""):
        """Runs a line with the game's own Python, as its user, and with its view of the files."""
        return self.vm.run(f"{AS_THE_GAME} /opt/updown/current/bin/python -Ic {shlex.quote(program)}", stdin)

    def opens_a_phones_photo(self):
        """In HEIC, whose reader is compiled, and the only such library that does not come from Debian."""
        program = (
            "import io, sys, pillow_heif; from PIL import Image; pillow_heif.register_heif_opener();"
            "print(*Image.open(io.BytesIO(sys.stdin.buffer.read())).getpixel((8, 8)))"
        )
        red, green, blue = map(int, self.python(program, Path(__file__).with_name("red.heic").read_bytes()).split())
        assert red > 240 and max(green, blue) < 15

    def sets_its_clocks(self, seconds):
        self.python(f"from kiosk.hardware.system import set_time; set_time({seconds})")
        for clock in ("date +%s", "cat /sys/class/rtc/rtc0/since_epoch"):
            assert 0 <= int(self.vm.run(clock)) - seconds < self.patience
        self.python("from kiosk.storage.clock import SET_BY_THE_OWNER; SET_BY_THE_OWNER.stat()")

    def wait_for_device(self, device, words=""):
        """Until the running game says that a device is well, or with `words` until it says those."""

        def seen():
            report = json.loads(self.vm.run("cat /run/updown/findings.json || echo {}")).get("findings", [])
            return any(name == device and (words in found if words else ok) for name, ok, found, _ in report)

        self.wait_for(f"{device} {words}", seen)

    def match(self):
        """The game on the table."""
        with self.archive() as archive:
            return archive.current

    @contextmanager
    def archive(self):
        """A copy of the data folder, read on the host: Python starts slowly in the guest."""
        packed = self.vm.attempt("tar -c -C /var/lib/updown --exclude=./cache .")[1]
        with tempfile.TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(packed)) as tar:
            tar.extraction_filter = getattr(tarfile, "data_filter", None)
            tar.extractall(folder)
            yield Archive(Path(folder), lambda _warning: None)

    def twin(self, **settings):
        """The first screen, as the box should show it now."""
        store = Store(None)
        if match := self.match():
            store.games.save(match)
        return Harness("en", self.size, config.defaults()._replace(pace="instant", **settings), store)

    def picture(self, name="screen"):
        """What the display shows, turned back to landscape."""
        return pixels(pygame.transform.rotate(pygame.image.load(self.vm.screenshot(name)), self.rotation))

    def wait_until_like(self, twin, name="screen"):
        # The guest's FreeType is not the host's, so letters differ slightly. A line of console text is far more.
        pygame.image.save(twin.canvas, self.vm.work / "expected.png")
        self.wait_for("expected.png", lambda: difference(self.picture(name), pixels(twin.canvas)) < 40)

    def shows_the_welcome(self, name):
        """Returns the twin."""
        twin = self.twin()
        twin.host.open(routes.Welcome())
        twin.wait(0)
        self.wait_until_like(twin, name)
        return twin

    def shows_first_screen(self, name):
        """And keeps it, pixel for pixel, while the console is written to and its cursor would blink."""
        self.wait_until_like(self.twin(), name)
        before = self.still_picture()
        self.vm.run("seq 100000 100099 > /dev/tty1; echo '<0>a kernel message' > /dev/kmsg")
        for _ in range(6):
            time.sleep(0.3)
            assert numpy.array_equal(self.picture(name), before)

    def still_picture(self):
        """Waits until a picture repeats one of the two before it, since a text's cursor may be blinking."""
        earlier = []
        while True:
            picture = self.picture()
            if any(numpy.array_equal(picture, one) for one in earlier[-2:]):
                return picture
            earlier.append(picture)
            time.sleep(1.5)

    def changes(self, deed):
        before = self.still_picture()
        deed()
        self.wait_for("the picture change", lambda: not numpy.array_equal(self.picture(), before))

    def tap(self, twin, control):
        page, (width, height) = twin.host.page, self.size
        x, y = (origin + units * page.scale for origin, units in zip(page.origin, twin.centre_of(control), strict=True))
        x, y = x / width, y / height
        for _ in range(self.rotation // 90):
            x, y = 1 - y, x
        self.vm.tap(x * 799, y * 479)

    def follow(self, twin, *controls):
        """Taps controls on the box and on its twin alike."""
        for control in controls:
            self.still_picture()
            self.tap(twin, control)
            twin.tap(control)

    def deals_done(self):
        match = self.match()
        return len(match.sheet.lines) if match else 0

    def play_a_deal_by_touch(self):
        """From the first screen to the deal's result."""
        done = self.deals_done()
        self.follow(self.twin(), *(["continue"] if self.match() else ["new-game", "start"]))
        self.wait_for("a game", self.match)

        def tap_on():
            self.still_picture()
            twin = self.twin()
            match = twin.store.games.current
            if len(match.sheet.lines) > done:
                return True
            if match.game.turn in match.people:
                twin.host.open(routes.Resume(match))
                twin.wait(0)
                view = match.game.view(match.game.turn)
                move = choose(view, Level.NOVICE, 0)
                taps = 1 if len(view.legal_cards) == 1 else 2  # A forced card needs no confirming.
                if twin.has(control_of(move)):  # A last card plays itself.
                    for _ in range(taps):
                        self.tap(twin, control_of(move))
            return False

        self.wait_for("a deal played by touch", tap_on)

    def press_ok_until(self, what, condition):
        def press_on():
            self.vm.press(PINS.ok)
            self.still_picture()
            return condition()

        self.wait_for(what, press_on)
