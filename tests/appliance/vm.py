"""Boots a guest in QEMU, and drives it from outside. The card's tests use it too."""

import base64
import shlex
import time

from tools.image.emulator import PATIENCE, Channel, Emulator

SOUND_CARD = ("-device", "intel-hda", "-device", "hda-output,audiodev=speaker")


def pc(work, kernel, initrd, kernel_arguments, disk):
    """QEMU's arguments for a PC with USB and the guest agent's port. What it plays goes to sound.wav."""
    # fmt: off
    return [
        "qemu-system-x86_64", "-M", "q35", "-accel", "tcg", "-m", "1024", "-smp", "1",
        "-cpu", "Nehalem",  # Software OpenGL is three times faster than on the default CPU.
        "-nodefaults", "-kernel", kernel, "-initrd", initrd,
        "-append", f"console=ttyS0 quiet mitigations=off {kernel_arguments}",
        "-drive", f"{disk},if=virtio,cache=writeback",
        "-audiodev", f"wav,id=speaker,path={work}/sound.wav",
        "-device", "qemu-xhci",
        "-serial", f"file:{work}/serial.log",
        "-device", "virtio-serial-pci",
        "-device", "virtserialport,chardev=qga,name=org.qemu.guest_agent.0",
    ]
    # fmt: on


class VM(Emulator):
    """A machine whose guest has an agent, on the character device `qga`."""

    def __init__(self, work, command):
        super().__init__(work, [*command, "-chardev", "socket,id=qga,path=qga,server=on,wait=off"])

    def connect(self):
        super().connect()
        self.agent = Channel(self.sockets / "qga", self.qemu)  # It answers once the guest is up.

    def attempt(self, command, stdin=b""):
        """Runs a shell command as root in the guest. Returns its status, output and errors."""
        feed = {"input_data": base64.b64encode(stdin).decode()} if stdin else {}
        pid = self.agent("guest-exec", path="/bin/sh", arg=["-c", command], capture_output=True, **feed)["pid"]
        deadline, pause = time.monotonic() + PATIENCE, 0.05
        while not (status := self.agent("guest-exec-status", pid=pid))["exited"]:
            if time.monotonic() > deadline:
                raise TimeoutError(command)
            time.sleep(pause := min(pause * 1.3, 0.5))  # Each question costs the guest time.
        output, errors = (base64.b64decode(status.get(stream, "")) for stream in ("out-data", "err-data"))
        return status.get("exitcode"), output, errors

    def run(self, command, stdin=b""):
        status, output, errors = self.attempt(command, stdin)
        assert status == 0, f"{command}: {(output + errors).decode(errors='replace')}"
        return output.decode(errors="replace").strip()

    def put(self, path, text):
        self.run(f"install -D -m 644 /dev/stdin {shlex.quote(path)}", text.encode())

    def tap(self, x, y):
        self.run(f"echo down 0 {round(x)} {round(y)} > /run/touch; sleep 0.1; echo up 0 > /run/touch")

    def press(self, pin, seconds=0.3):
        self.run(f"sim-gpio press {pin} {seconds}")
