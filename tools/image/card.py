"""From the base to the card: the packages, which are cached, then the installer, then the partitions."""

import shutil
import subprocess
import sys
import tomllib
from itertools import chain
from pathlib import Path

from tools.image import base, disk
from tools.image.disk import LINUX, MIB, Partition
from tools.image.host import PROJECT, BuildError, cached, install_missing, remove, run, run_inside

PROGRAMS = {"sfdisk": "fdisk", "mkfs.ext4": "e2fsprogs", "mcopy": "mtools", "xz": "xz-utils"}
PACKAGE_LISTS = (PROJECT / "systemd/packages.txt", PROJECT / "systemd/card/packages.txt")
# Large enough for a spare superblock, which ext4 first keeps at 128 MiB.
DATA_SIZE = 256 * MIB
# What the game needs and Debian does not have.
_PURE_FROM_PYPI, _COMPILED_FROM_PYPI = ("segno", "fontpkg"), ("pillow-heif",)
_DEBIANS_PYTHON, _DEBIANS_PILLOW = "3.13", "pillow==11.1.*"
_MACHINES = {"amd64": "x86_64", "arm64": "aarch64"}


def with_packages(base_file: Path, architecture: str) -> Path:
    """A folder with `root/`, the base's root with every package that a card needs, and `start.img`, all before it."""
    install_missing(PROGRAMS)
    packages = sorted({name for file in PACKAGE_LISTS for name in file.read_text().split()})
    script = Path(__file__).with_name("packages.sh").read_text()

    def make(folder: Path) -> None:
        root = _open_base(base_file, architecture, folder)
        (root / "etc/resolv.conf").unlink(missing_ok=True)
        shutil.copy("/etc/resolv.conf", root / "etc")
        run_inside(root, architecture, "sh", "-c", script, "packages.sh", *packages)
        (root / "etc/resolv.conf").write_text("")

    recipe = "\n".join([base.checksum(base_file), script, *packages])
    return cached(f"packages-{architecture}", recipe.encode(), make)


def _open_base(base_file: Path, architecture: str, folder: Path) -> Path:
    image, boot, root = folder / "start.img", folder / "boot", folder / "root"
    try:
        if base_file.suffix == ".xz":
            run("sh", "-c", 'xz -dc -T0 "$0" > "$1"', base_file, image)
        else:
            run("cp", "--sparse=always", base_file, image)
        table = disk.read_table(image)
        base.refuse(base.table_faults(table))
        disk.copy_from_fat(image, boot, "*")
        disk.copy_from_ext4(image, table.partitions[1], root)
    except subprocess.CalledProcessError:
        raise BuildError(f"{base_file} cannot be read as a disk image (.img or .img.xz); see above") from None
    base.refuse(chain(base.boot_faults(boot, table.disk_id), base.root_faults(root, architecture)))
    remove(boot)
    run("truncate", "--size", str(table.partitions[1].start), image)
    return root


def make_wheels(folder: Path, architecture: str) -> None:
    """The game's, and the others that the installer needs on Debian 13 when it has no network."""
    needs = tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]["dependencies"]
    pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    run(*pip, "wheel", "-w", folder, *(need for need in needs if need.startswith(_PURE_FROM_PYPI)))
    run(*pip, "wheel", "-w", folder, "--no-deps", PROJECT)
    target = [f"--platform=manylinux{libc}_{_MACHINES[architecture]}" for libc in ("2014", "_2_28")]
    target += [f"--python-version={_DEBIANS_PYTHON}", "--only-binary=:all:"]
    # With Pillow named, pip picks a pillow-heif that is content with Debian's.
    compiled = [_DEBIANS_PILLOW, *(need for need in needs if need.startswith(_COMPILED_FROM_PYPI))]
    run(*pip, "download", "-d", folder, *target, *compiled)


def install(prepared: Path, architecture: str, image: Path, *options: str) -> Path:
    """Runs the installer in a copy of the prepared root, and returns that. `image` gets the boot partition."""
    root = image.with_name(f"{image.name}.root")
    boot, parcel = root / "boot/firmware", root / "tmp/updown"
    remove(root)
    run("cp", "-a", "--reflink=auto", prepared / "root", root)
    run("cp", "--sparse=always", prepared / "start.img", image)
    disk.copy_from_fat(image, boot, "cmdline.txt", "config.txt")
    shutil.copytree(PROJECT / "systemd", parcel / "systemd")
    shutil.copy(PROJECT / "config.yaml", parcel)
    make_wheels(parcel / "wheels", architecture)
    installer = ("sh", "/tmp/updown/systemd/install.sh", "--yes", "--wheels", "/tmp/updown/wheels")
    run_inside(root, architecture, *installer, *options)
    disk.copy_to_fat(image, boot)
    remove(parcel)
    remove(boot)
    boot.mkdir()
    return root


def build(base_file: Path, image: Path, architecture: str = "arm64") -> None:
    root = install(with_packages(base_file, architecture), architecture, image, "--card")
    data = image.with_name(f"{image.name}.data")
    remove(data)
    (root / "data").rename(data)  # The installer has laid it out.
    (root / "data").mkdir()
    table = disk.read_table(image)
    system = Partition(table.partitions[1].start, disk.room_for(root), LINUX)
    scores = Partition(system.end, DATA_SIZE, LINUX)
    disk.write_table(image, table.disk_id, [table.partitions[0], system, scores])
    disk.make_ext4(image, system, root, "-L", "rootfs", "-m", "0", "-O", "^has_journal", "-i", "8192")
    # Few inodes keep the check at boot short, however far the partition grows. The journal does not grow with it.
    disk.make_ext4(image, scores, data, "-L", "updown-data", "-m", "1", "-i", "65536", "-J", "size=32")
    remove(root)
    remove(data)
