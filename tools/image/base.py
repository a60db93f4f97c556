"""The official image that a card is made from, and all that the build takes for granted about it."""

import hashlib
import re
import shutil
import urllib.request
from collections.abc import Iterator
from pathlib import Path

from tools.image.disk import FAT, LINUX, Table
from tools.image.host import BuildError, cached

RELEASE = "2026-10-06"
URL = (
    f"https://downloads.raspberrypi.com/raspios_lite_arm64/images/raspios_lite_arm64-{RELEASE}/"
    f"{RELEASE}-raspios-trixie-arm64-lite.img.xz"
)
SHA256 = "483db18a48da399b5b7022ffae9a07bc6d99daab30e593aedac09b69ff422843"

_BOOT_FILES = {
    "cmdline.txt": "every Pi",
    "config.txt": "every Pi",
    "kernel8.img": "the Pi 3B+ and 4",
    "initramfs8": "the Pi 3B+ and 4",
    "kernel_2712.img": "the Pi 5",
    "bcm2710-rpi-3-b-plus.dtb": "the Pi 3B+",
    "bcm2711-rpi-4-b.dtb": "the Pi 4",
    "bcm2712-rpi-5-b.dtb": "the Pi 5",
}
_DISPLAY_SETTINGS = ("display_auto_detect=1", "dtoverlay=vc4-kms-v3d")
_LOADERS = {"arm64": "usr/lib/aarch64-linux-gnu/ld-linux-aarch64.so.1", "amd64": "usr/lib/x86_64-linux-gnu/libc.so.6"}


def checksum(file: Path) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def fetch(url: str = URL, sha256: str = SHA256) -> Path:
    """The download must match both the checksum published beside it and the one pinned here."""
    name = url.rpartition("/")[2]

    def download(folder: Path) -> None:
        try:
            with urllib.request.urlopen(f"{url}.sha256", timeout=60) as answer:
                published = answer.read(64).decode(errors="replace")
            if published != sha256:
                raise BuildError(f"{url}.sha256 says {published}, but {sha256} is pinned")
            with urllib.request.urlopen(url, timeout=60) as answer, (folder / name).open("wb") as file:
                shutil.copyfileobj(answer, file)
        except OSError as error:
            raise BuildError(f"cannot fetch {url}: {error}. Fetch it another way, and give BASE=file") from None
        if (found := checksum(folder / name)) != sha256:
            raise BuildError(f"the download of {url} is damaged: its checksum is {found}, not {sha256}")

    return cached("download", sha256.encode(), download) / name


def table_faults(table: Table) -> Iterator[str]:
    if table.label != "dos" or [partition.kind for partition in table.partitions] != [FAT, LINUX]:
        yield "it must have a DOS partition table with just a FAT32 and a Linux partition"


def boot_faults(boot: Path, disk_id: str) -> Iterator[str]:
    for name, models in _BOOT_FILES.items():
        if not (boot / name).exists():
            yield f"its boot partition has no {name}, which {models} must have"
    for setting in _DISPLAY_SETTINGS:
        if setting not in _text(boot / "config.txt").split():
            yield f"its config.txt lacks {setting}"
    words = _text(boot / "cmdline.txt").split()
    if f"root=PARTUUID={disk_id}-02" not in words:
        yield "its cmdline.txt does not name the second partition as the root"
    for word in words:
        if word.startswith(("init=", "systemd.", "overlayroot=")):
            yield f"its cmdline.txt starts the system in a way that the card does not know: {word}"


def root_faults(root: Path, architecture: str) -> Iterator[str]:
    if "VERSION_CODENAME=trixie" not in _text(root / "usr/lib/os-release").split():
        yield "it is not based on Debian 13 (Trixie)"
    if not (root / _LOADERS[architecture]).exists():
        yield f"its programs are not for {architecture}"
    if (root / "etc/systemd/system/display-manager.service").is_symlink():
        yield "it has a desktop, and so is not the Lite image"
    if not re.search(r"^\S+\s+/boot/firmware\s+vfat\s", _text(root / "etc/fstab"), re.MULTILINE):
        yield "its fstab does not put the boot partition at /boot/firmware"
    if not (root / "usr/lib/python3/dist-packages/RPi").exists():
        yield "it has no RPi.GPIO (python3-rpi-lgpio), which the buttons need"
    if _text(root / "etc/machine-id").strip() not in ("", "uninitialized"):
        yield "it has been booted: it has a machine id"
    for user in re.findall(r"^([^:\n]+):(?![*!])", _text(root / "etc/shadow"), re.MULTILINE):
        yield f"its user {user} can log in by password"


def refuse(faults: Iterator[str]) -> None:
    if found := list(faults):
        raise BuildError("\n  - ".join(["the base is not a fresh Raspberry Pi OS Lite (64-bit):", *found]))


def _text(file: Path) -> str:
    return file.read_text(errors="replace") if file.exists() else ""
