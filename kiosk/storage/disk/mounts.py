"""What the mount table says about the disk under a folder."""

import os
from pathlib import Path

from kiosk.storage.disk.health import Trouble
from kiosk.storage.disk.system import Disk

_IN_RAM = ("overlay", "tmpfs", "ramfs")


def mount_trouble(disk: Disk, folder: Path) -> Trouble | None:
    real = Path(os.path.realpath(folder))  # Unlike Path.resolve, this does not raise on a loop of links.
    deepest, kind, options = Path("/"), "", ""
    for fields in map(str.split, disk.mounts().splitlines()):
        if len(fields) >= 4:
            point = Path(fields[1].replace("\\040", " "))
            if real.is_relative_to(point) and point.is_relative_to(deepest):  # A later mount covers an earlier one.
                deepest, kind, options = point, fields[2], fields[3]
    if "ro" in options.split(","):
        return Trouble.READ_ONLY
    return Trouble.RAM_ONLY if kind in _IN_RAM else None
