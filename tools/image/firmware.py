"""Does the work of a Pi's firmware, which QEMU lacks: the kernel and its arguments come from the card itself."""

from pathlib import Path
from typing import NamedTuple

from tools.image import disk
from tools.image.host import run

PROGRAMS = {"qemu-system-aarch64": "qemu-system-arm", "fdtput": "device-tree-compiler"}
_PI_3_TREE = "bcm2710-rpi-3-b-plus.dtb"
_SERIAL = "/soc/serial@7e201000"
_SWITCHED_OFF = (
    "/soc/watchdog@7e100000",  # The base arms it, and QEMU's then resets the machine at once.
    "/soc/usb@7e980000",  # QEMU's can raise an interrupt that the kernel cannot clear.
    "/soc/fb",  # Raspberry Pi's own driver would change the framebuffer's format.
    f"{_SERIAL}/bluetooth",  # That port carries the log.
)
_SLOWLY = "systemd.default_device_timeout_sec=600 systemd.default_timeout_start_sec=600 systemd.service_watchdogs=0"


class Kernel(NamedTuple):
    """What the firmware would start. The arguments name no console."""

    file: Path
    initramfs: Path
    arguments: str


def kernel_of(card: Path) -> Kernel:
    """Copies it out into a folder beside the card."""
    folder = card.parent / "firmware"
    disk.copy_from_fat(card, folder, "kernel8.img", "initramfs8", "cmdline.txt")
    words = (word for word in (folder / "cmdline.txt").read_text().split() if not word.startswith("console="))
    return Kernel(folder / "kernel8.img", folder / "initramfs8", " ".join(words))


def pi_3(card: Path, more_arguments: str = "") -> list[str | Path]:
    """QEMU's command for a Pi 3, which logs to serial.log beside the card. The card's size must be a power of two."""
    kernel = kernel_of(card)
    # fmt: off
    return [
        "qemu-system-aarch64", "-M", "raspi3b", "-global", "bcm2835-fb.xres=800", "-global", "bcm2835-fb.yres=480",
        "-kernel", kernel.file, "-initrd", kernel.initramfs, "-dtb", _device_tree(card),
        "-append", f"{kernel.arguments} console=ttyAMA0 mitigations=off {_SLOWLY} {more_arguments}",
        "-drive", f"if=sd,format=raw,file={card}",
        "-serial", f"file:{card.parent}/serial.log",
    ]
    # fmt: on


def _device_tree(card: Path) -> Path:
    """The card's own, fitted to what QEMU has."""
    tree = card.parent / "firmware" / _PI_3_TREE
    disk.copy_from_fat(card, tree.parent, tree.name)

    def put(node: str, name: str, kind: str, *values: str) -> None:
        run("fdtput", "--auto-path", "--type", kind, tree, node, name, *values)

    for node in _SWITCHED_OFF:
        put(node, "status", "s", "disabled")
    # Raspberry Pi's tree numbers the two ports the other way round from Debian's.
    put("/aliases", "serial0", "s", _SERIAL)
    put("/aliases", "serial1", "s", "/soc/serial@7e215040")
    screen = "/framebuffer@3c100000"  # QEMU's lies at this address from reset.
    put(screen, "compatible", "s", "simple-framebuffer")
    put(screen, "format", "s", "r5g6b5")
    put(screen, "reg", "x", "3c100000", f"{1600 * 480:x}")
    put(screen, "width", "u", "800")
    put(screen, "height", "u", "480")
    put(screen, "stride", "u", "1600")
    return tree
