"""Makes a small ext4 disk in a file, to cut its power and count its writes. It needs root and a loop device."""

import fcntl
import os
import struct
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_FS_IOC_SHUTDOWN = 0x8004587D
_WITHOUT_LOG_FLUSH = struct.pack("I", 2)
_SECTORS_WRITTEN = 6  # The place of this counter in a block device's `stat` file.
_SECTOR_BYTES = 512


class Card:
    """A Card is an ext4 image that stands in for the SD card, and is mounted at `root`."""

    def __init__(self, folder: Path, megabytes: int) -> None:
        self.root = folder / "card"
        self._image = folder / "card.img"
        self.root.mkdir()
        # Left lazy, the tables would be filled in later, among the writes that are being counted.
        eager = "lazy_itable_init=0,lazy_journal_init=0"
        _run("mkfs.ext4", "-q", "-b", "4096", "-E", eager, self._image, f"{megabytes}M")

    def mount(self) -> None:
        _run("mount", "-o", "loop,noatime", self._image, self.root)

    def unmount(self) -> None:
        """Unmount the card, and wait until its loop device is free.

        A killed program takes a moment to let go, and a mount namespace that was made meanwhile holds a copy of the
        mount. Without the wait, the next mount would be the same dead file system.
        """
        deadline = time.monotonic() + 30
        while _run("losetup", "--associated", self._image):
            if time.monotonic() > deadline:
                raise OSError(f"{self.root} cannot be unmounted: another program holds it, such as `make image`")
            subprocess.run(["umount", self.root], capture_output=True)
            time.sleep(0.05)

    def lose_power(self) -> None:
        """Stop the file system without flushing: whatever was not synced is gone."""
        descriptor = os.open(self.root, os.O_RDONLY)
        try:
            fcntl.ioctl(descriptor, _FS_IOC_SHUTDOWN, _WITHOUT_LOG_FLUSH)
        finally:
            os.close(descriptor)

    def bytes_written(self) -> int:
        """Return how many bytes have reached the device, the file system's own journal included."""
        _run("sync", "--file-system", self.root)
        device = self.root.stat().st_dev
        counters = Path(f"/sys/dev/block/{os.major(device)}:{os.minor(device)}/stat").read_text().split()
        return int(counters[_SECTORS_WRITTEN]) * _SECTOR_BYTES


@contextmanager
def scratch_card(megabytes: int = 256) -> Iterator[Card]:
    with tempfile.TemporaryDirectory() as folder:
        card = Card(Path(folder), megabytes)
        card.mount()
        try:
            yield card
        finally:
            card.unmount()


def _run(*command: str | Path) -> str:
    try:
        return subprocess.run(command, check=True, capture_output=True, text=True).stdout
    except subprocess.CalledProcessError as error:
        raise OSError(f"{command[0]} failed: {error.stderr.strip()}") from None
