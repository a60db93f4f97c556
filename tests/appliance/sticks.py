"""Sticks as people have them, on the kernel's real drivers. An installed box and a card both run this scenario.

The backup screen stays open throughout. Its twin is given folders on the host, with the same files.
"""

import json
import shutil
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import numpy
import pytest

from kiosk.sticks import DAMAGED, UNFORMATTED, Partition, Sticks
from kiosk.storage import Store
from kiosk.ui.owner.base import LOCKS_AFTER
from kiosk.ui.owner.stick.work import LOOK_EVERY
from tests.appliance.guest_box import difference, pixels
from tests.storage.journal.samples import holds_all_of
from tools.image.host import PROJECT, install_missing, run

MIB = 1 << 20
FORMAT_2 = PROJECT / "tests/data/format-2"
MOUNTS = "/run/media/updown"
RULES = "/etc/udev/rules.d/90-updown.rules"
PROGRAMS = {
    "mkfs.vfat": "dosfstools",
    "mcopy": "mtools",
    "mkfs.exfat": "exfatprogs",
    "mkntfs": "ntfs-3g",
    "sfdisk": "fdisk",
}
FORMATTERS = {
    "vfat": ("mkfs.vfat", "-n"),
    "exfat": ("mkfs.exfat", "-L"),
    "ntfs": ("mkntfs", "--quiet", "--force", "--fast", "-L"),
    "ext4": ("mkfs.ext4", "-q", "-L"),
}


class Formatted(NamedTuple):
    image: Path
    volume: Partition  # As the twin is to see it.


class Desk:
    """Makes sticks, plugs them into the box, and looks at its screen."""

    def __init__(self, box, twin):
        self.box = box
        self.twin = twin
        self.folder = Path(tempfile.mkdtemp(prefix="sticks-", dir=box.vm.work))
        self.plugged_in = []
        self.touched_at = time.monotonic()

    def keep_the_screen_open(self):
        """Touches the title now and then. A screen that locked would hide what a wait was waiting for."""
        if time.monotonic() - self.touched_at > LOCKS_AFTER / 4:
            self.box.vm.tap(400, 28)
            self.touched_at = time.monotonic()

    def partition(self, file_system, label, mebibytes, *backups):
        """`backups` are the names of those to put on it."""
        folder = Path(tempfile.mkdtemp(dir=self.folder))
        image = folder.with_suffix(".img")
        run("truncate", "--size", str(mebibytes * MIB), image)
        run(*FORMATTERS[file_system], label, image)
        other_box = Store(None)
        other_box.name_box("Terrace")
        for name in backups:
            other_box.backups.start_backup(folder / name).result()
            if file_system == "ntfs":
                run("env", "LC_ALL=C.UTF-8", "ntfscp", image, folder / name, name)
            else:
                run("env", "LC_ALL=C.UTF-8", "mcopy", "-i", image, folder / name, "::")
        return Formatted(image, Partition(folder, True, label, mebibytes * MIB))

    def partitioned(self, *typed_partitions):
        """Returns the image of a stick with a DOS table. Each partition comes with its type's code."""
        image = typed_partitions[0][1].image.with_suffix(".stick")
        table = ""
        with image.open("wb") as stick:
            stick.write(bytes(MIB))
            for code, partition in typed_partitions:
                table += f"start={stick.tell() // 512}, size={partition.volume.size // 512}, type={code}\n"
                stick.write(partition.image.read_bytes())
        run("sfdisk", "--quiet", image, stdin=table)
        return image

    def plug_in(self, image, locked=False):
        name = f"stick{len(self.plugged_in)}"
        self.box.vm.qmp("blockdev-add", driver="file", filename=str(image), node_name=name, read_only=locked)
        self.box.vm.qmp("device_add", driver="usb-storage", drive=name, id=name, removable=True)
        self.plugged_in.append(name)

    def pull_out(self):
        """All of them, with no unmounting. Their mount points must go too."""
        for name in self.plugged_in:
            self.box.vm.qmp("device_del", id=name)
        self.box.wait_for("the sticks go", lambda: self.box.vm.attempt(f"grep {MOUNTS}/ /proc/mounts")[0] != 0)
        while self.plugged_in:
            self.box.vm.qmp("blockdev-del", node_name=self.plugged_in.pop())
        self.sees("no-stick")

    def sees(self, name, *volumes, unreadable=()):
        self.keep_the_screen_open()
        self.twin.host.top.stay_open()
        self.twin.machine.sticks = Sticks(volumes, unreadable)
        for _ in range(2):
            self.twin.wait(LOOK_EVERY)
        self.box.wait_until_like(self.twin, f"sticks-{name}")

    def backs_up_and_pulls_out(self):
        self.box.follow(self.twin, "back-up")
        ok_button = numpy.s_[288:512, 304:344]
        expected = pixels(self.twin.canvas)[ok_button]
        self.box.wait_for("the backup's end", lambda: difference(self.box.picture()[ok_button], expected) < 40)
        self.box.follow(self.twin, "ok")
        self.pull_out()

    def finds_a_whole_backup(self, image, partition=""):
        self.plug_in(image)
        command = f"cat {MOUNTS}/sd?{partition}/updown-001*.backup"
        copy = self.folder / "copy.backup"
        copy.write_bytes(self.box.wait_for("the backup again", lambda: self.box.vm.attempt(command)[1]))
        new_box = Store(Path(tempfile.mkdtemp(dir=self.folder)), background=False)
        assert new_box.backups.start_restore(copy).result().box.id  # A file that is not whole raises.
        new_box.close()


class SticksScenario:
    """A subclass's module supplies the fixtures `box` and `owners_menu`, which is the twin."""

    @pytest.fixture(scope="class")
    @classmethod
    def backup_screen(cls, box, owners_menu):
        install_missing(PROGRAMS)
        box.patience = 2 * LOCKS_AFTER
        box.follow(owners_menu, "usb", "stick")
        desk = Desk(box, owners_menu)
        box.while_waiting = desk.keep_the_screen_open
        yield desk
        del box.while_waiting
        shutil.rmtree(desk.folder)

    @pytest.fixture
    def desk(self, backup_screen):
        yield backup_screen
        backup_screen.pull_out()

    @pytest.mark.parametrize("file_system", ["vfat", "ntfs"])
    def test_a_locked_stick_is_read_and_called_locked(self, desk, file_system):
        image, volume = desk.partition(file_system, "LOCKED", 16, "Терраса.backup")
        desk.plug_in(image, locked=True)
        desk.sees(f"locked-{file_system}", volume._replace(writable=False))

    @pytest.mark.parametrize("file_system", ["ntfs", "exfat"])
    def test_a_backup_survives_pulling_the_stick(self, desk, file_system):
        image, volume = desk.partition(file_system, "STICK", 16)
        desk.plug_in(image)
        desk.sees(file_system, volume)
        desk.backs_up_and_pulls_out()
        desk.finds_a_whole_backup(image)

    def test_two_sticks_and_their_partitions_are_all_read_and_the_roomiest_is_written(self, desk):
        efi = desk.partition("vfat", "ESP", 64)
        small = desk.partition("vfat", "SMALL", 8, "small.backup")
        large = desk.partition("vfat", "LARGE", 32)
        other = desk.partition("ntfs", "OTHER", 16, "other.backup")
        image = desk.partitioned(("ef", efi), ("e", small), ("e", large))
        desk.plug_in(other.image)
        desk.plug_in(image)
        desk.sees("several", large.volume, other.volume, small.volume)
        desk.backs_up_and_pulls_out()
        desk.finds_a_whole_backup(image, partition="3")

    def test_a_stick_that_cannot_be_read_has_its_cause(self, desk):
        foreign = desk.partition("ext4", "LINUX", 8).image
        blank = desk.folder / "blank.img"
        blank.write_bytes(bytes(8 * MIB))
        damaged = desk.partition("exfat", "DAMAGED", 8).image
        with damaged.open("r+b") as file:
            file.seek(MIB // 2)
            file.write(bytes(4 * MIB))  # Its tables, but not the first sectors, by which it is recognised.
        for image, cause in ((foreign, "ext4"), (blank, UNFORMATTED), (damaged, DAMAGED)):
            desk.plug_in(image)
            desk.sees(cause, unreadable=(cause,))
            desk.pull_out()

    def test_russian_names_on_fat_with_the_default_of_the_pis_kernel(self, desk):
        """That default is put in front of the rule's own options. Without the rule's `utf8`, it shows."""
        vm = desk.box.vm
        image, volume = desk.partition("vfat", "STICK", 16, "Зал.backup", "Бар.backup")
        like_a_pi = vm.run(f"cat {RULES}").replace("--options=", "--options=utf8=0,")
        vm.put("/run/like-a-pi.rules", like_a_pi.replace('},utf8"', '}"'))
        vm.run(f"mount --bind /run/like-a-pi.rules {RULES} && udevadm control --reload")
        desk.plug_in(image)
        desk.box.wait_for("question marks", lambda: b"???.backup" in vm.attempt(f"ls {MOUNTS}/*/")[1])
        desk.pull_out()
        vm.run(f"cat > {RULES} && udevadm control --reload", like_a_pi.encode())
        desk.plug_in(image)
        desk.sees("russian", volume)
        assert sorted(vm.run(f"basename --multiple {MOUNTS}/*/*").split()) == ["Бар.backup", "Зал.backup"]
        vm.run(f"umount {RULES} && udevadm control --reload")

    def test_the_owner_restores_a_backup_of_format_2(self, backup_screen):
        """This comes last, since it leaves the backup screen."""
        desk = backup_screen
        image, volume = desk.partition("vfat", "OLD", 16)
        shutil.copy(FORMAT_2 / "box.backup", volume.folder)
        run("mcopy", "-i", image, FORMAT_2 / "box.backup", "::")
        desk.plug_in(image)
        desk.sees("format-2", volume)
        desk.box.follow(desk.twin, "restore-0")
        desk.box.still_picture()
        desk.box.tap(desk.twin, "replace")
        expected = [json.loads(line) for line in (FORMAT_2 / "games.jsonl").read_text().splitlines()]
        desk.box.wait_for("the game that was on the table", desk.box.match)
        printed = desk.box.vm.run("updown games --json && updown games --current --json")
        desk.box.vm.screenshot("restored")
        assert holds_all_of([json.loads(line) for line in printed.splitlines()], expected)
