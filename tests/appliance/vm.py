"""Boots a guest in QEMU, and drives it from outside. The card's tests use it too."""

import base64
import json
import shlex
import shutil
import socket
import subprocess
import tempfile
import time
from pathlib import Path

PATIENCE = 600  # Seconds. Emulation on a busy machine is very slow, and only a failure waits this long.


class Channel:
    """JSON lines over a Unix socket, which QMP and the guest agent both speak."""

    def __init__(self, path, qemu):
        self.socket = socket.socket(socket.AF_UNIX)
        while self.socket.connect_ex(str(path)):
            if qemu.poll() is not None:
                raise RuntimeError(f"QEMU ended with status {qemu.returncode}")
            time.sleep(0.05)
        self.socket.settimeout(PATIENCE)
        self.lines = self.socket.makefile("rb")

    def __call__(self, command, **arguments):
        arguments = {name.replace("_", "-"): value for name, value in arguments.items()}
        self.socket.sendall(json.dumps({"execute": command, "arguments": arguments}).encode() + b"\n")
        for line in self.lines:  # Skips QMP's greeting and events, and what a serial port said before the agent.
            reply = json.loads(line[line.find(b"{") :]) if b"{" in line else {}
            if "error" in reply:
                raise RuntimeError(reply["error"])
            if "return" in reply:
                return reply["return"]
        raise EOFError("QEMU closed the connection")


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


class VM:
    """Switches on the machine that `command` describes. `work` gets its screenshots."""

    def __init__(self, work, command):
        self.work = work
        self.sockets = Path(tempfile.mkdtemp())  # A socket's path must be short.
        # fmt: off
        self.qemu = subprocess.Popen([
            *command, "-nic", "none", "-display", "none", "-no-reboot",
            "-qmp", f"unix:{self.sockets}/qmp,server=on,wait=off",
            "-chardev", f"socket,id=qga,path={self.sockets}/qga,server=on,wait=off",
        ], stdin=subprocess.DEVNULL)
        # fmt: on
        try:
            self.qmp = Channel(self.sockets / "qmp", self.qemu)
            self.qmp("qmp_capabilities")
            self.agent = Channel(self.sockets / "qga", self.qemu)  # It answers once the guest is up.
        except BaseException:
            self.cut_power()
            raise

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

    def screenshot(self, name, format="png"):
        """Saves what the display scans out."""
        path = self.work / f"{name}.{format}"
        self.qmp("screendump", filename=str(path), format=format)
        return path

    def tap(self, x, y):
        self.run(f"echo down 0 {round(x)} {round(y)} > /run/touch; sleep 0.1; echo up 0 > /run/touch")

    def press(self, pin, seconds=0.3):
        self.run(f"sim-gpio press {pin} {seconds}")

    def cut_power(self):
        self.qemu.kill()
        self.qemu.wait()
        shutil.rmtree(self.sockets, ignore_errors=True)
