"""Makes what the guest needs: its disk image, which is cached, and a parcel of the game to install."""

import hashlib
import io
import os
import sys
import tarfile
from pathlib import Path

from tools.image.card import make_wheels
from tools.image.host import PATH, PROJECT, as_root, install_missing

HERE = Path(__file__).parent
CACHE = Path(os.environ.get("UPDOWN_APPLIANCE_CACHE") or Path.home() / ".cache/updown-appliance")
RECIPE = ("build-image.sh", "build-gpio.sh", "guest/backlight.c", "../../systemd/packages.txt")
TOOLS = {
    "qemu-system-x86_64": "qemu-system-x86",
    "qemu-img": "qemu-utils",
    "mmdebstrap": "mmdebstrap",
    "mkfs.ext4": "e2fsprogs",
}
INSTALL = "/root/updown/systemd/install.sh --wheels /root/wheels"  # Where the parcel is unpacked.


def guest_image():
    install_missing(TOOLS)
    folder = CACHE / hashlib.sha256(b"".join((HERE / name).read_bytes() for name in RECIPE)).hexdigest()[:12]
    if not (folder / "root.img").exists():
        folder.mkdir(parents=True, exist_ok=True)
        as_root("apt-get", "update", "-q")
        as_root("env", f"PATH={Path(sys.executable).parent}:{PATH}", HERE / "build-image.sh", folder)
    return folder


def parcel(work):
    """A tar of `updown/` (the installer) and `wheels/`, as somebody would carry them to an offline box."""
    make_wheels(work / "wheels", "amd64")
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as tar:
        tar.add(work / "wheels", "wheels")
        for name in ("systemd", "config.yaml"):
            tar.add(PROJECT / name, f"updown/{name}")
        tar.add(HERE / "guest", "guest")
    return packed.getvalue()
