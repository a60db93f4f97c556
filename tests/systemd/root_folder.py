"""A made-up Pi in a folder, for the installer to change. It is shut in there by chroot, and nothing is mounted."""

import os
import re
import shutil
import subprocess
from contextlib import ExitStack

from kiosk.resources import resource

PROGRAMS = "awk cat chmod cmp dirname find grep id install ln mkdir mktemp mv realpath rm sed sh sort tail touch tr"
PROGRAMS += " base64 cut head readlink wc"
STAND_INS = {
    "dpkg-query": "printf installed",
    "findmnt": "echo ext4",
    "getent": "",
    "sleep": "",
    "sync": "",
    "udevadm": "",
    "systemctl": 'echo "$*" >> /run/systemctl',
    # As `python3 -m venv … FOLDER`, with a pip and a game that both succeed.
    "python3": """[ "$2" = venv ] || exit 0
                  mkdir "$5/lib" && install -D /usr/bin/sync "$5/bin/python" && ln "$5/bin/python" "$5/bin/updown" """,
}
CMDLINE = "console=tty1 root=/dev/mmcblk0p2\n"
FIRMWARE = "dtoverlay=vc4-kms-v3d\n"
SHUT_IN = ("unshare", "--map-root-user", "--root")


def can_chroot():
    return shutil.which(SHUT_IN[0]) and not subprocess.run([*SHUT_IN, "/", "true"], capture_output=True).returncode


class RootFolder:
    def __init__(self, root):
        self.root = root
        programs = [shutil.which(name) for name in PROGRAMS.split()]
        for library in set(re.findall(r"(/\S+) \(0x", subprocess.check_output(["ldd", *programs], text=True))):
            shutil.copy(library, self._new(library))
        for name, program in zip(PROGRAMS.split(), programs, strict=True):
            shutil.copy(program, self._new(f"/usr/bin/{name}"))
        for name, script in STAND_INS.items():
            self.write(f"/usr/bin/{name}", f"#!/usr/bin/sh\n{script}\n").chmod(0o755)
        shutil.copytree(resource("systemd"), self.path("/checkout/systemd"))
        shutil.copy(resource("config.yaml"), self.path("/checkout"))
        self.write("/checkout/pyproject.toml")
        self.write("/boot/firmware/cmdline.txt", CMDLINE)
        self.write("/boot/firmware/config.txt", FIRMWARE)
        self.write("/dev/null")
        for folder in ("/run/systemd/system", "/usr/local/bin", "/usr/share/python-wheels", "/var/lib/updown"):
            self.path(folder).mkdir(parents=True)

    def path(self, name):
        return self.root / name.removeprefix("/")

    def _new(self, name):
        self.path(name).parent.mkdir(parents=True, exist_ok=True)
        return self.path(name)

    def write(self, name, text=""):
        self._new(name).write_text(text)
        return self.path(name)

    def read(self, name):
        return self.path(name).read_text()

    def files(self):
        """All that an installation could have changed."""
        found = (path for folder in ("boot", "etc", "opt") for path in self.path(folder).rglob("*"))
        return {str(path.relative_to(self.root)): path.read_text() for path in found if path.is_file()}

    def run(self, *command):
        done = subprocess.run([*SHUT_IN, self.root, *command], env={"PATH": "/usr/bin"}, capture_output=True, text=True)
        assert (done.returncode, done.stderr) == (0, "")

    def install(self, *options, typed=None):
        """With `typed` it runs at a terminal, and otherwise as a script would run it."""
        self.write("/run/systemctl")
        with ExitStack() as stack:
            terminal = subprocess.DEVNULL
            if typed is not None:
                keyboard, terminal = (stack.enter_context(os.fdopen(end, "r+b", 0)) for end in os.openpty())
                keyboard.write(typed.encode())
            command = [*SHUT_IN, self.root, "/usr/bin/sh", "/checkout/systemd/install.sh", *options]
            environment = {"PATH": "/usr/bin"}
            return subprocess.run(command, stdin=terminal, env=environment, capture_output=True, text=True, timeout=60)
