"""A machine in QEMU, seen from outside: it is switched on, its screen is looked at, and its plug is pulled."""

import json
import shutil
import socket
import subprocess
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

PATIENCE = 600  # Seconds. Emulation on a busy machine is very slow, and only a failure waits this long.


class Channel:
    """A connection that carries JSON lines, which QEMU's monitor and its guest agent both speak."""

    def __init__(self, path: Path, qemu: subprocess.Popen[bytes]) -> None:
        self.socket = socket.socket(socket.AF_UNIX)
        while self.socket.connect_ex(str(path)):
            if qemu.poll() is not None:
                raise EOFError(f"QEMU ended with status {qemu.returncode}")
            time.sleep(0.05)
        self.socket.settimeout(PATIENCE)
        self.lines = self.socket.makefile("rb")

    def __call__(self, command: str, **arguments: object) -> Any:
        arguments = {name.replace("_", "-"): value for name, value in arguments.items()}
        self.socket.sendall(json.dumps({"execute": command, "arguments": arguments}).encode() + b"\n")
        for line in self.lines:  # Skips QMP's greeting and events, and what a serial port said before the agent.
            reply = json.loads(line[line.find(b"{") :]) if b"{" in line else {}
            if "error" in reply:
                raise RuntimeError(reply["error"])
            if "return" in reply:
                return reply["return"]
        raise EOFError("QEMU closed the connection")


class Emulator:
    """The running machine that `command` describes. `work` gets its screenshots.

    QEMU runs in a short-named folder of its own, for its sockets, so the paths of files must be absolute.
    """

    def __init__(self, work: Path, command: Sequence[str | Path]) -> None:
        self.work = work
        self.sockets = Path(tempfile.mkdtemp())
        unattended = ("-nic", "none", "-display", "none", "-no-reboot", "-qmp", "unix:qmp,server=on,wait=off")
        self.qemu = subprocess.Popen([*command, *unattended], stdin=subprocess.DEVNULL, cwd=self.sockets)
        try:
            self.connect()
        except BaseException:
            self.cut_power()
            raise

    def connect(self) -> None:
        self.qmp = Channel(self.sockets / "qmp", self.qemu)
        self.qmp("qmp_capabilities")

    def screenshot(self, name: str, format: str = "png") -> Path:
        """Saves what the display scans out."""
        path = self.work / f"{name}.{format}"
        self.qmp("screendump", filename=str(path), format=format)
        return path

    def shows_a_table(self) -> bool:
        """Whether much of the screen is the cloth's green. It asks nothing of the guest, and spares QEMU a PNG."""
        with Image.open(self.screenshot("screen", "ppm")) as screen:
            red, green, _ = np.array(screen.resize((50, 30), Image.Resampling.NEAREST), int).T
        return bool((green > red + 20).mean() > 0.3)

    def cut_power(self) -> None:
        self.qemu.kill()
        self.qemu.wait()
        shutil.rmtree(self.sockets, ignore_errors=True)
