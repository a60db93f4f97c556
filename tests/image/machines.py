"""Starts a card in QEMU, with the tests' agent inside."""

import base64

from tests.appliance.vm import VM, pc
from tools.image import firmware

PANEL = ("-device", "bochs-display,xres=800,yres=480")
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


def on_a_pc(card, *devices, kernel_arguments="", agent=True):
    kernel = firmware.kernel_of(card)
    words = f"{kernel.arguments} {_NO_AGENT}"
    if agent:
        words += " " + _agent("virtio-serial", "/dev/virtio-ports/org.qemu.guest_agent.0")
    # Raw, since killing QEMU can lose even the synced writes of a qcow2 file.
    machine = pc(card.parent, kernel.file, kernel.initramfs, f"{words} {kernel_arguments}", f"file={card},format=raw")
    return VM(card.parent, [*machine, *PANEL, *devices])


def on_a_pi_3(card):
    machine = firmware.pi_3(card, f"{_NO_AGENT} {_agent('isa-serial', '/dev/ttyS1')}")
    # The guest's clock runs on while QEMU waits for the host's processor, and then its SD controller times out.
    before_other_programs = ("nice", "--adjustment=-10")
    return VM(card.parent, [*before_other_programs, *machine, "-serial", "chardev:qga"])
