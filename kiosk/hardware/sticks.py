"""Finds the USB sticks. systemd/udev.rules mounts them."""

import json
import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

from kiosk.hardware.machine import Machine, SystemRefused
from kiosk.sticks import DAMAGED, UNFORMATTED, Partition, Sticks

_MOUNTED_IN = "run/media/updown"
_SUPPORTED = ("vfat", "exfat", "ntfs")
_LIST_DISKS = ("lsblk", "--json", "--bytes", "--output", "NAME,TRAN,FSTYPE,LABEL,SIZE,MOUNTPOINTS")

_Device = dict[str, Any]  # A disk or a partition, as lsblk describes it.


def find_sticks(machine: Machine) -> Sticks:
    """The sticks that are plugged in. It is slow, as it mounts each one."""
    # An idle stick is unmounted after 5 s. While others are being mounted, it would then seem nameless or damaged.
    with ExitStack() as held_open:
        mounted = _mounted_folders(machine, held_open)
        folders = sorted(mounted, key=lambda folder: shutil.disk_usage(folder).free, reverse=True)
        disks = _usb_disks(machine)
        volumes = tuple(_volume(folder, disks) for folder in folders)
    unreadable = tuple(_why_unreadable(disk) for disk in disks if not _is_mounted(disk))
    return Sticks(volumes, unreadable)


def _mounted_folders(machine: Machine, held_open: ExitStack) -> Iterator[Path]:
    """Yield the box's own mounts, and those that a desktop makes. Each stays mounted until `held_open` closes."""
    user = os.environ.get("USER")
    parents = {_MOUNTED_IN, f"media/{user}", f"run/media/{user}"} if user else {_MOUNTED_IN}
    for parent in sorted(parents):
        for name in machine.names(parent):
            folder = machine.root / parent / name
            with suppress(OSError):
                next(folder.iterdir(), None)  # Looking inside is what mounts it.
                held_open.enter_context(os.scandir(folder))
                if folder.is_mount():
                    yield folder


def _usb_disks(machine: Machine) -> list[_Device]:
    """The USB disks, without a card reader's empty slots."""
    try:
        disks = json.loads(machine.run(_LIST_DISKS))["blockdevices"]
    except SystemRefused:  # Only Linux has lsblk.
        return []
    return [disk for disk in disks if disk["tran"] == "usb" and disk["size"]]


def _partitions(disk: _Device) -> list[_Device]:
    """Return a stick's partitions. One without a partition table is its own only partition."""
    return disk.get("children") or [disk]


def _volume(folder: Path, disks: list[_Device]) -> Partition:
    writable = os.access(folder, os.W_OK)
    for disk in disks:
        for device in (disk, *_partitions(disk)):
            if str(folder) in device["mountpoints"]:
                return Partition(folder, writable, device["label"] or "", device["size"])
    return Partition(folder, writable)


def _is_mounted(device: _Device) -> bool:
    """Whether it is mounted anywhere. A disk that the system runs from must not count as an unreadable stick."""
    return any(device["mountpoints"]) or any(map(_is_mounted, device.get("children", ())))


def _why_unreadable(disk: _Device) -> str:
    largest = max(_partitions(disk), key=lambda partition: partition["size"])
    return DAMAGED if largest["fstype"] in _SUPPORTED else largest["fstype"] or UNFORMATTED
