"""One disk lives through four boots, a file each, in the order of their names. See docs/appliance-test.md."""

import shutil
import subprocess
from types import SimpleNamespace

import pytest

from tests.appliance.image import PROJECT, guest_image
from tests.appliance.reporting import pytest_runtest_makereport, pytest_terminal_summary, report  # noqa: F401
from tests.appliance.vm import VM, pc

WORK = PROJECT / "build/appliance"


@pytest.fixture(scope="session")
def power_on():
    image = guest_image()
    shutil.rmtree(WORK, ignore_errors=True)
    WORK.mkdir(parents=True)
    disk = WORK / "disk.qcow2"
    subprocess.run(["qemu-img", "create", "-q", "-f", "qcow2", "-F", "raw", "-b", image / "root.img", disk], check=True)

    def boot(*devices, kernel_arguments=""):
        machine = pc(
            WORK, image / "vmlinuz", image / "initrd.img", f"root=/dev/vda rw {kernel_arguments}", f"file={disk}"
        )
        vm = VM(WORK, [*machine, *devices])
        try:
            vm.run("systemctl is-system-running --wait; udevadm settle")
        except BaseException:
            vm.cut_power()
            raise
        return vm

    return boot


@pytest.fixture(scope="session")
def remembered():
    """What one boot tells the next."""
    return SimpleNamespace()
