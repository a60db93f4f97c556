"""Finding sticks, on a made-up machine. tests/appliance/sticks.py tries the real drivers."""

import json
import os
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from kiosk.hardware.machine import Machine, SystemRefused
from kiosk.hardware.sticks import find_sticks
from kiosk.sticks import DAMAGED, UNFORMATTED, Partition, Sticks


def device(fstype=None, size=8_000_000_000, at=None, label=None, tran="usb", **more):
    return {"tran": tran, "fstype": fstype, "label": label, "size": size, "mountpoints": [at and str(at)], **more}


def found(root, *disks):
    return find_sticks(Machine(root, run=lambda command: json.dumps({"blockdevices": disks})))


@pytest.fixture
def mount(tmp_path, monkeypatch):
    room = {}
    locked = set()
    monkeypatch.setattr(Path, "is_mount", lambda folder: folder in room)
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=room[folder]))
    monkeypatch.setattr(os, "access", lambda folder, mode: folder not in locked)

    def mount(name, free=1, writable=True):
        folder = tmp_path / "run/media/updown" / name
        folder.mkdir(parents=True)
        room[folder] = free
        if not writable:
            locked.add(folder)
        return folder

    return mount


def test_every_volume_is_found_and_the_roomiest_writable_one_is_written_to(tmp_path, mount):
    small = mount("sda1", free=30)
    large = mount("sda2", free=7000)
    locked = mount("sdb", free=9000, writable=False)
    (tmp_path / "run/media/updown/sdc1").mkdir()  # Left over, and not mounted.
    two_partitions = device(children=[device("vfat", 32, small), device("exfat", 8000, large, "Кафе")])
    sticks = found(tmp_path, two_partitions, device("ntfs", 9500, locked))
    assert [volume.folder for volume in sticks.volumes] == [locked, large, small]
    assert sticks.target == Partition(large, True, "Кафе", 8000)
    assert sticks.unreadable == ()


def test_a_stick_is_held_open_while_the_disks_are_listed_so_that_it_is_not_unmounted_as_idle(tmp_path, mount):
    folder = mount("sda1")
    open_meanwhile = []

    def is_open():
        return folder in [link.resolve() for link in Path("/proc/self/fd").iterdir()]

    def lsblk(command):
        open_meanwhile.append(is_open())
        return json.dumps({"blockdevices": []})

    find_sticks(Machine(tmp_path, run=lsblk))
    assert (open_meanwhile, is_open()) == ([True], False)


@pytest.mark.parametrize(
    ("disk", "causes"),
    [
        (device(), (UNFORMATTED,)),
        (device("vfat"), (DAMAGED,)),
        (device(children=[device("vfat", 200, label="EFI"), device("apfs", 8000)]), ("apfs",)),
        (device(size=0), ()),
        (device("ext4", tran="nvme"), ()),
        (device(children=[device("vfat", label="bootfs"), device("ext4", at="/")]), ()),
    ],
    ids=["blank", "does not mount", "from a Mac", "empty card reader", "built in", "the system's own"],
)
def test_a_stick_that_is_not_mounted_has_its_cause(tmp_path, disk, causes):
    assert found(tmp_path, disk) == Sticks((), causes)


def test_a_desktop_without_lsblk_still_finds_its_stick(tmp_path, mount):
    def no_such_program(command):
        raise SystemRefused("No such file or directory")

    folder = mount("sda1")
    assert find_sticks(Machine(tmp_path, run=no_such_program)) == Sticks((Partition(folder),))
