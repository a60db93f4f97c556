"""Starts a card in QEMU, in the place of the Pi's firmware: the kernel and its arguments come from the card itself."""

import base64

from tests.appliance.vm import VM, pc
from tools.image import disk
from tools.image.host import run

PANEL = ("-device", "bochs-display,xres=800,yres=480")
PI_TREE = "bcm2710-rpi-3-b-plus.dtb"
AGENT_IS_UP = "The agent is up."
# The tests' way in. It comes by the kernel's arguments, so the card is tested as it was built, and it pulls nothing in.
_AGENT = """[Unit]
DefaultDependencies=no
[Service]
ExecStartPre=sh -c 'until [ -e {port} ]; do sleep 1; done'
ExecStart=qemu-ga -l /dev/null -t /run -m {method} -p {port}
ExecStartPost=sh -c 'until ls -l /proc/$MAINPID/fd | grep -qE "vport|ttyS"; do sleep 1; done; echo "<0>{up}" >/dev/kmsg'
"""
_NO_AGENT = "systemd.mask=qemu-guest-agent.service"


def _agent(method, port):
    unit = base64.b64encode(_AGENT.format(method=method, port=port, up=AGENT_IS_UP).encode()).decode()
    return f"systemd.set_credential_binary=systemd.extra-unit.agent.service:{unit} systemd.wants=agent.service"


def _firmware(card, *more):
    """Returns the kernel, the initramfs and the arguments."""
    folder = card.parent / "firmware"
    disk.copy_from_fat(card, folder, "kernel8.img", "initramfs8", "cmdline.txt", *more)
    words = (word for word in (folder / "cmdline.txt").read_text().split() if not word.startswith("console="))
    return folder / "kernel8.img", folder / "initramfs8", " ".join([*words, _NO_AGENT])


def on_a_pc(card, *devices, kernel_arguments="", agent=True):
    kernel, initramfs, words = _firmware(card)
    if agent:
        words += " " + _agent("virtio-serial", "/dev/virtio-ports/org.qemu.guest_agent.0")
    # Raw, since killing QEMU can lose even the synced writes of a qcow2 file.
    machine = pc(card.parent, kernel, initramfs, f"{words} {kernel_arguments}", f"file={card},format=raw")
    return VM(card.parent, [*machine, *PANEL, *devices])


def on_a_pi_3(card):
    """The card's size must be a power of two.

    It has no keyboard: a key that wakes QEMU's USB port raises an interrupt that the kernel cannot clear.
    """
    kernel, initramfs, words = _firmware(card, PI_TREE)
    tree, node = kernel.with_name(PI_TREE), "/framebuffer@3c100000"
    # The firmware would describe its framebuffer to the kernel. QEMU's lies at this address from reset.
    run("fdtput", "-c", tree, node)
    run("fdtput", "-ts", tree, node, "compatible", "simple-framebuffer")
    run("fdtput", "-ts", tree, node, "format", "r5g6b5")
    run("fdtput", "-tx", tree, node, "reg", "3c100000", f"{1600 * 480:x}")
    for name, value in ("width", "800"), ("height", "480"), ("stride", "1600"):
        run("fdtput", "-tu", tree, node, name, value)
    slowly = "systemd.default_device_timeout_sec=600 systemd.service_watchdogs=0"
    # fmt: off
    return VM(card.parent, [
        "qemu-system-aarch64", "-M", "raspi3b", "-global", "bcm2835-fb.xres=800", "-global", "bcm2835-fb.yres=480",
        "-kernel", kernel, "-initrd", initramfs, "-dtb", tree,
        "-append", f"{words} console=ttyAMA0 mitigations=off {slowly} {_agent('isa-serial', '/dev/ttyS1')}",
        "-drive", f"if=sd,format=raw,file={card}",
        "-serial", f"file:{card.parent}/serial.log", "-serial", "chardev:qga",
    ])
    # fmt: on
