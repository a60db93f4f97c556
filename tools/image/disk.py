"""Reads and writes a disk image's partitions, as plain files."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from tools.image.host import output_of, run

MIB = 1 << 20
SECTOR = 512
ALIGNMENT = 8 * MIB  # As in the official image.
FAT, LINUX = "c", "83"


class Partition(NamedTuple):
    start: int  # In bytes, like the size.
    size: int
    kind: str

    @property
    def end(self) -> int:
        return self.start + self.size


class Table(NamedTuple):
    label: str  # "dos" or "gpt".
    disk_id: str
    partitions: Sequence[Partition]


def aligned(size: float) -> int:
    return -int(-size // ALIGNMENT) * ALIGNMENT


def read_table(image: Path) -> Table:
    table = json.loads(output_of("sfdisk", "--json", image))["partitiontable"]
    rows = table.get("partitions", [])
    partitions = [Partition(row["start"] * SECTOR, row["size"] * SECTOR, row["type"]) for row in rows]
    return Table(table["label"], table["id"].removeprefix("0x"), partitions)


def write_table(image: Path, disk_id: str, partitions: Sequence[Partition]) -> None:
    run("truncate", "--size", str(partitions[-1].end), image)
    rows = [f"{start // SECTOR},{size // SECTOR},{kind}" for start, size, kind in partitions]
    script = "\n".join(["label: dos", f"label-id: 0x{disk_id}", *rows, ""])
    run("sfdisk", "--quiet", "--no-reread", "--no-tell-kernel", "--wipe=never", image, stdin=script)


def room_for(folder: Path) -> int:
    return aligned(int(output_of("du", "-sxB1", folder).split()[0]) * 1.1 + 96 * MIB)


def make_ext4(image: Path, partition: Partition, folder: Path, *options: str) -> None:
    # Left to itself, mkfs would choose the block size and the number of inodes by the size that it sees.
    common = ["-qF", "-T", "default", "-b", "4096", "-E", f"offset={partition.start},nodiscard", "-d", str(folder)]
    run("mkfs.ext4", *common, *options, image, f"{partition.size // 1024}k")


def fat_of(image: Path) -> str:
    """The first partition, as mtools' option -i names it."""
    return f"{image}@@{read_table(image).partitions[0].start}"


def copy_from_fat(image: Path, folder: Path, *names: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    run("mcopy", "-sno", "-i", fat_of(image), *(f"::{name}" for name in names), folder)


def copy_to_fat(image: Path, folder: Path) -> None:
    """Lays what the folder holds over the partition."""
    run("mcopy", "-sno", "-i", fat_of(image), *sorted(folder.iterdir()), "::")


def copy_from_ext4(image: Path, partition: Partition, folder: Path) -> None:
    """Through a mount, since debugfs would lose hard links and capabilities."""
    script = 'mkdir "$1.mounted" && mount -t ext4 -o "$2" "$0" "$1.mounted" && cp -a "$1.mounted" "$1"'
    options = f"loop,ro,offset={partition.start},sizelimit={partition.size}"
    run("unshare", "--mount", "sh", "-c", script, image, folder, options)
    Path(f"{folder}.mounted").rmdir()
