"""A Debian image in place of Raspberry Pi OS Lite: the same layout, and the same things waiting for a first boot."""

import shutil
from pathlib import Path

from tools.image import disk
from tools.image.card import PROGRAMS
from tools.image.disk import FAT, LINUX, MIB, Partition
from tools.image.host import cached, emulator, install_missing, remove, run, run_inside

HERE = Path(__file__).parent
DISK_ID = "7351b90c"
BOOT = Partition(8 * MIB, 512 * MIB, FAT)


def debian(architecture):
    def make(folder):
        run("apt-get", "update", "-q")
        run(*emulator(architecture), HERE / "debian.sh", architecture, folder / "root")

    return cached(f"debian-{architecture}", (HERE / "debian.sh").read_bytes(), make) / "root"


def stand_in(architecture):
    install_missing({**PROGRAMS, "mmdebstrap": "mmdebstrap", "mkfs.vfat": "dosfstools"})
    plain, script = debian(architecture), (HERE / "like-a-pi.sh").read_text()

    def make(folder):
        image, root, boot = folder / "base.img", folder / "root", folder / "boot"
        run("cp", "-a", plain, root)
        run_inside(root, architecture, "sh", "-c", script, "like-a-pi.sh", DISK_ID)
        shutil.move(root / "boot/firmware", boot)
        (root / "boot/firmware").mkdir()
        system = Partition(BOOT.end, disk.room_for(root), LINUX)
        disk.write_table(image, DISK_ID, [BOOT, system])
        where = ("--offset", str(BOOT.start // disk.SECTOR), image, str(BOOT.size // 1024))
        run("mkfs.vfat", "-F", "32", "-s", "1", "-n", "bootfs", *where)
        disk.copy_to_fat(image, boot)
        disk.make_ext4(image, system, root, "-L", "rootfs")
        remove(root)
        remove(boot)

    return cached(f"stand-in-{architecture}", f"{plain.parent.name}{BOOT}{script}".encode(), make) / "base.img"
