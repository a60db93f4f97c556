"""Versions of the game, good and broken, packed as a release would be, and a stick that carries them."""

import re
import shutil

from tools import update
from tools.image.host import run

# Wherever a version's code runs, it says so in the log.
_SIGN = """
import os as _os, sys as _sys
__version__ = "{version}"
print("{version} runs as user", _os.getuid(), file=_sys.stderr)
"""
_NEVER_STARTS = """
raise RuntimeError("this version is broken")
"""
STICK = "/run/media/updown/sda"


class Updates:
    def __init__(self, folder):
        self.folder = folder
        (folder / "tree").mkdir()
        update.gather(folder / "tree")

    def make(self, version, broken=False):
        tree = self.folder / version
        if not tree.exists():
            shutil.copytree(self.folder / "tree", tree)
            [metadata] = tree.glob("updown_kiosk-*.dist-info/METADATA")
            metadata.write_text(re.sub("(?m)^Version: .*", f"Version: {version}", metadata.read_text(), count=1))
            with (tree / "kiosk/__init__.py").open("a") as file:
                file.write(_SIGN.format(version=version) + _NEVER_STARTS * broken)
        return update.pack(tree, self.folder)


def stick(work, *files):
    """Returns its image."""
    image = work / "stick.img"
    image.unlink(missing_ok=True)
    run("mkfs.vfat", "-C", image, str(128 << 10))
    run("mcopy", "-i", image, *files, "::")
    return image


def versions_run(box):
    """In this boot, in order, each with its user's id."""
    return re.findall(r"(\S+) runs as user (\d+)", box.vm.run("journalctl -b -o cat"))


def running(box):
    """The version of the game on the screen, by its own word. None is for the card's own."""
    said = box.vm.run(f"journalctl -b -o cat _PID={box.service('MainPID')}")
    return next(iter(re.findall(r"(\S+) runs as user", said)), None)


def returned_from(box):
    return box.vm.run("cat /run/updown-card/returned || true") or None


def on_trial(box):
    return box.succeeds("test -e /run/updown-card/trial")


def wait_for_version(box, version):
    box.wait_for(
        f"version {version}", lambda: box.succeeds("systemctl -q is-active updown") and running(box) == version, pause=2
    )
