"""What the build needs of the machine that it runs on: programs, a cache, and a way into a root folder."""

import hashlib
import os
import platform
import shutil
import subprocess
import sys
from collections.abc import Callable, Mapping
from pathlib import Path

PROJECT = Path(__file__).parent.parent.parent
CACHE = Path(os.environ.get("UPDOWN_IMAGE_CACHE") or Path.home() / ".cache/updown-image")
PATH = f"{os.environ['PATH']}:/usr/sbin:/sbin"
NATIVE = {"x86_64": "amd64", "aarch64": "arm64"}.get(platform.machine())
# A Pi 4's. QEMU's own choice signs pointers, which makes Debian 13's programs several times slower.
_EMULATED_CPU = "QEMU_CPU=cortex-a72"
_ENTER = """mount -t proc proc "$0/proc" && mount --rbind /dev "$0/dev" &&
exec chroot "$0" /usr/bin/env -i PATH=/usr/sbin:/usr/bin LC_ALL=C.UTF-8 DEBIAN_FRONTEND=noninteractive "$@" """


class BuildError(Exception):
    """Its message is for the person who builds."""


def run(*command: str | Path, stdin: str = "") -> None:
    subprocess.run(command, input=stdin, text=True, check=True, env={**os.environ, "PATH": PATH})


def output_of(*command: str | Path) -> str:
    return subprocess.check_output(command, text=True, env={**os.environ, "PATH": PATH})


def as_root(*command: str | Path) -> None:
    run(*([] if os.geteuid() == 0 else ["sudo"]), *command)


def install_missing(packages: Mapping[str, str]) -> None:
    """`packages` gives the Debian package of each program."""
    if missing := [package for program, package in packages.items() if not shutil.which(program, path=PATH)]:
        as_root("apt-get", "update", "-q")
        as_root("apt-get", "install", "-qy", "--no-install-recommends", *missing)


def cached(name: str, recipe: bytes, make: Callable[[Path], None]) -> Path:
    """The folder that `make` fills, which is kept for as long as its recipe stays the same."""
    folder = CACHE / f"{name}-{hashlib.sha256(recipe).hexdigest()[:12]}"
    if not folder.exists():
        print(f"Making {folder}", flush=True)
        unfinished = folder.with_name(f"{folder.name}.unfinished")
        remove(unfinished)
        unfinished.mkdir(parents=True)
        make(unfinished)
        unfinished.rename(folder)
    return folder


def remove(folder: Path) -> None:
    run("rm", "-rf", "--one-file-system", folder)


def emulator(architecture: str) -> list[str | Path]:
    """What to put before a command that runs programs of this architecture."""
    if architecture == NATIVE:
        return []
    if architecture != "arm64":
        raise BuildError(f"{architecture} programs cannot be run on this machine")
    install_missing({"qemu-aarch64-static": "qemu-user-static"})
    if Path("/proc/sys/fs/binfmt_misc/qemu-aarch64").exists():
        return ["env", _EMULATED_CPU]
    return ["env", _EMULATED_CPU, sys.executable, Path(__file__).with_name("with_arm64.py")]


def run_inside(root: Path, architecture: str, *command: str) -> None:
    """The mounts, and whatever the command has left running, end with it."""
    enter = ("unshare", "--mount", "--pid", "--fork", "sh", "-c", _ENTER)
    run(*emulator(architecture), *enter, root, _EMULATED_CPU, *command)
