"""Power-on to the first picture, as seen from outside, with only a PIN set and no agent in the guest."""

import time
from pathlib import Path

from tests.image.cards import CONFIG, PIN, CardBox
from tests.image.machines import on_a_pc
from tests.image.stand_in import stand_in
from tools.image import card, disk
from tools.image.host import remove, run

GOAL = 1.6  # Times as long as a bare window takes.
# Like the game, it spares itself the two slow libraries that pygame would import if it could.
BARE_WINDOW = (
    "import sys, time; sys.modules.update(numpy=None, pkg_resources=None); import pygame; pygame.display.init();"
    "pygame.display.set_mode((800, 480)).fill((0, 99, 0)); pygame.display.flip(); time.sleep(999)"
)
SDL = "SDL_VIDEODRIVER=kmsdrm SDL_RENDER_VSYNC=1"  # As the game has them.
ONLY_PROGRAM = f"""init=/bin/sh -- -c "/sbin/modprobe bochs; {SDL} python3 -c '{BARE_WINDOW}'" """


def seconds_kept_waiting(qemu):
    """How long the emulated processor, QEMU's busiest thread, stood in the host's queue behind other programs."""
    threads = Path(f"/proc/{qemu.pid}/task").glob("*/schedstat")
    return max([*map(int, thread.read_text().split())] for thread in threads)[1] / 1e9


def with_a_pin(file):
    """Without one a box starts on the welcome page, which its owner sees once."""
    run("mcopy", "-o", "-i", disk.fat_of(file), "-", f"::{CONFIG}", stdin=f"owner:\n  pin: '{PIN}'\n")
    return file


def seconds_to_the_first_picture(file, kernel_arguments=""):
    box = CardBox(on_a_pc(file, kernel_arguments=kernel_arguments, agent=False))
    try:
        switched_on = time.monotonic()
        while not box.vm.shows_a_table():
            assert time.monotonic() - switched_on < box.patience, f"no picture; see {file.parent}"
            time.sleep(0.7)
        return time.monotonic() - switched_on - seconds_kept_waiting(box.vm.qemu)
    finally:
        box.vm.cut_power()


def installed_box(image):
    """The same base, past its own first boot, after a plain run of the installer."""
    root = card.install(card.with_packages(stand_in("amd64"), "amd64"), "amd64", image)
    (root / "etc/machine-id").write_text("1" * 32)
    (root / "etc/cloud/cloud-init.disabled").touch()
    table = disk.read_table(image)
    system = table.partitions[1]._replace(size=disk.room_for(root))
    disk.write_table(image, table.disk_id, [table.partitions[0], system])
    disk.make_ext4(image, system, root)
    remove(root)
    return image


def test_the_card_takes_little_longer_than_a_bare_window(fresh_card, work, report):
    installed = seconds_to_the_first_picture(with_a_pin(installed_box(work / "installed.img")))
    bare = seconds_to_the_first_picture(fresh_card.file, ONLY_PROGRAM)
    game = seconds_to_the_first_picture(with_a_pin(fresh_card.file))
    report(
        f"Power-on to the first picture: a bare window {bare:.1f} s, the card {game:.1f} s ({game / bare:.2f}×), "
        f"an installed box {installed:.1f} s ({installed / bare:.2f}×)."
    )
    assert game <= GOAL * bare
