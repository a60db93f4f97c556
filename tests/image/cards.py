"""A card in the owner's hand, and the box that it is put into."""

import hashlib
import shlex
import subprocess
import sys
import time
from contextlib import contextmanager

import yaml

from kiosk import config
from kiosk.gallery.scenes_stick import on_a_card
from kiosk.inputs import Action, Phase
from kiosk.storage.archive import Archive
from kiosk.ui.shell import LONG_PRESS
from tests.appliance.guest_box import NEVER_IDLE, GuestBox
from tests.appliance.image import HERE as APPLIANCE
from tests.image.machines import on_a_pc
from tools.image import disk
from tools.image.host import PROJECT, run

CONFIG, PIN = "updown/config.yaml", "1234"
# Software OpenGL costs a boot a quarter of its time, so most scenarios draw on the framebuffer.
QUICK = {"pace": "instant", "idle": NEVER_IDLE, "display": {"driver": "framebuffer"}, "owner": {"pin": PIN}}


def finished_games(archive):
    return [(game.match, game.when) for game in archive.games()]


def _settings_file(settings):
    return yaml.safe_dump(QUICK | settings, allow_unicode=True)


def _key(name):
    return {"type": "qcode", "data": name}


class Card:
    """`image`, written to a card of 4 GiB."""

    def __init__(self, image, work):
        self.file, self.work, self.box = work / "card.img", work, None
        run("cp", "--sparse=always", image, self.file)
        run("truncate", "--size", "4G", self.file)
        self.boot, self.root, self.data = disk.read_table(self.file).partitions

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.pull_the_plug()

    def write(self, name, text):
        """On the partition that Windows sees, as Notepad would."""
        notepad = "\ufeff" + text.replace("\n", "\r\n")
        run("mcopy", "-o", "-i", disk.fat_of(self.file), "-", f"::{name}", stdin=notepad)

    def configure(self, **settings):
        self.write(CONFIG, _settings_file(settings))

    def read(self, start, size):
        with self.file.open("rb") as file:
            file.seek(start)
            return file.read(size)

    def overwrite(self, start, data):
        with self.file.open("r+b") as file:
            file.seek(start)
            file.write(data)

    def digest(self, partition):
        digest = hashlib.sha256()
        for start in range(partition.start, partition.end, disk.ALIGNMENT):
            digest.update(self.read(start, min(disk.ALIGNMENT, partition.end - start)))
        return digest.hexdigest()

    @contextmanager
    def data_partition(self):
        """Mounted on the host, while the box is off."""
        folder = self.work / "data"
        folder.mkdir(exist_ok=True)
        run("mount", "-o", f"loop,offset={self.data.start}", self.file, folder)
        try:
            yield folder
        finally:
            run("umount", folder)

    def give_it_scores(self):
        """Returns the games."""
        with self.data_partition() as data:
            simulate = ["simulate", "--games", "3", "--levels", "novice", "--data-dir", data / "scores"]
            subprocess.run([sys.executable, "-m", "kiosk", *simulate], check=True, capture_output=True, cwd=PROJECT)
            run("chown", "-R", "--reference", data / "scores", data / "scores")
            games = finished_games(Archive(data / "scores", print))
        assert len(games) == 3
        return games

    def switch_on(self, *devices, **options):
        self.pull_the_plug()
        self.box = CardBox(on_a_pc(self.file, *devices, **options))
        return self.box

    def pull_the_plug(self):
        if self.box:
            self.box.vm.cut_power()
            self.box = None


class CardBox(GuestBox):
    patience = 600

    def log(self):
        return self.vm.run("journalctl -b -o short-monotonic -u 'updown*'")

    def succeeds(self, command):
        return self.vm.attempt(command)[0] == 0

    def wait_until(self, condition):
        """`condition` is for the guest's shell."""
        self.wait_for(condition, lambda: self.succeeds(condition), pause=2)

    def wait_for_the_game(self):
        self.wait_for("the first picture", self.vm.shows_a_table, pause=2)
        self.wait_until("systemctl -q is-active updown")
        return self

    def wait_for_the_system(self):
        self.wait_until("systemctl -q is-active updown-system.target")

    def configure(self, **settings):
        """Spares a boot: the owner would take the card out."""
        self.vm.run("mount -o remount,rw /boot/firmware")
        self.vm.run(f"cat > /boot/firmware/{CONFIG}", _settings_file(settings).encode())
        self.vm.run("mount -o remount,ro /boot/firmware")
        self.restart()

    def games(self):
        with self.archive() as archive:
            return finished_games(archive)

    def plug_in_a_touchscreen(self):
        self.vm.put("/run/touch.py", (APPLIANCE / "guest/touch.py").read_text())
        self.vm.run("modprobe uinput && systemd-run -p DefaultDependencies=no python3 /run/touch.py")
        self.wait_until("test -p /run/touch")
        self.wait_for_device("Touch")

    def plug_in(self, stick):
        self.vm.qmp("blockdev-add", driver="file", filename=str(stick), node_name="stick")
        self.vm.qmp("device_add", driver="usb-storage", drive="stick", id="stick")
        self.wait_until("ls /run/media/updown/*/* >/dev/null")

    def key(self, name):
        self.vm.qmp("send-key", keys=[_key(name)])

    def hold(self, name, down):
        self.vm.qmp("input-send-event", events=[{"type": "key", "data": {"down": down, "key": _key(name)}}])

    def open_the_owners_menu(self):
        """From the first screen. Returns the twin."""
        twin = self.twin(owner=config.defaults().owner._replace(pin=PIN))
        on_a_card(twin)
        self.hold("m", down=True)
        twin.key(Action.MENU, Phase.DOWN)
        twin.wait(LONG_PRESS)
        self.wait_until_like(twin)
        self.hold("m", down=False)
        twin.key(Action.MENU, Phase.UP)
        self.type_digits(twin, PIN)
        return twin

    def type_digits(self, twin, digits):
        self.follow(twin, *(f"digit-{digit}" for digit in digits), "enter")

    def press_enter_until(self, what, condition, presses=2, pause=0.7):
        """Enter alone starts a game, and plays it."""

        def press_on():
            for _ in range(presses):
                self.key("ret")
                time.sleep(pause)
            return condition()

        return self.wait_for(what, press_on, pause=0)

    def ask(self, socket, line, user="updown", wait=True):
        """As the game would ask the card."""
        program = (
            "import socket, sys; card = socket.socket(socket.AF_UNIX); card.connect(sys.argv[1]);"
            "card.sendall(sys.stdin.buffer.read()); print(card.makefile().readline())"
        )
        as_user = f"setpriv --reuid {user} --regid $(id -g {user}) --clear-groups"
        command = f"{as_user} python3 -Ic {shlex.quote(program)} /run/updown-card/{socket}.sock"
        if not wait:
            return self.vm.run(f"echo {shlex.quote(line)} | {command} >/dev/null 2>&1 &")
        return self.vm.run(command, f"{line}\n".encode())
