"""The checks on the image that a card is made from. tests/image builds and boots cards."""

import hashlib

import pytest

from tools.image import base, host
from tools.image.disk import FAT, LINUX, Partition, Table
from tools.image.host import BuildError

CMDLINE = "console=serial0,115200 console=tty1 root=PARTUUID=7351b90c-02 rootfstype=ext4 rootwait resize\n"
LITE = {
    "boot/cmdline.txt": CMDLINE,
    "boot/config.txt": "# Displays\ndisplay_auto_detect=1\ndtoverlay=vc4-kms-v3d\n",
    "boot/kernel8.img": "",
    "boot/initramfs8": "",
    "boot/kernel_2712.img": "",
    "boot/bcm2710-rpi-3-b-plus.dtb": "",
    "boot/bcm2711-rpi-4-b.dtb": "",
    "boot/bcm2712-rpi-5-b.dtb": "",
    "usr/lib/os-release": "ID=debian\nVERSION_CODENAME=trixie\n",
    "usr/lib/aarch64-linux-gnu/ld-linux-aarch64.so.1": "",
    "usr/lib/python3/dist-packages/RPi/GPIO/__init__.py": "",
    "etc/fstab": "proc /proc proc defaults 0 0\nPARTUUID=7351b90c-01  /boot/firmware  vfat    defaults  0  2\n",
    "etc/machine-id": "uninitialized\n",
    "etc/shadow": "root:*:20000:0:99999:7:::\npi:!:20000:0:99999:7:::\n",
}


def faults(folder, changes):
    for name, text in (LITE | changes).items():
        if text is not None:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text)
    return [*base.boot_faults(folder / "boot", "7351b90c"), *base.root_faults(folder, "arm64")]


def test_a_fresh_lite_image_has_no_fault(tmp_path):
    assert faults(tmp_path, {}) == []


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("boot/kernel_2712.img", None, "Pi 5"),
        ("boot/config.txt", "#display_auto_detect=1\ndtoverlay=vc4-kms-v3d\n", "display_auto_detect"),
        ("boot/cmdline.txt", "root=/dev/sda2\n", "root"),
        ("boot/cmdline.txt", f"init=/usr/lib/raspberrypi-sys-mods/firstboot {CMDLINE}", "init="),
        ("boot/cmdline.txt", f"systemd.run=/boot/firstrun.sh {CMDLINE}", "firstrun"),
        ("usr/lib/os-release", "VERSION_CODENAME=bookworm\n", "Trixie"),
        ("usr/lib/aarch64-linux-gnu/ld-linux-aarch64.so.1", None, "arm64"),
        ("usr/lib/python3/dist-packages/RPi/GPIO/__init__.py", None, "buttons"),
        ("etc/fstab", "PARTUUID=7351b90c-01 /boot vfat defaults 0 2\n", "/boot/firmware"),
        ("etc/machine-id", "0123456789abcdef0123456789abcdef\n", "booted"),
        ("etc/shadow", "root:*:1::::::\npi:$y$j9T$salt$hash:1::::::\n", "user pi"),
        ("etc/shadow", "root::1::::::\n", "user root"),
    ],
)
def test_each_difference_is_named(tmp_path, name, text, cause):
    [fault] = faults(tmp_path, {name: text})
    assert cause in fault


@pytest.mark.parametrize(("label", "kinds"), [("gpt", [FAT, LINUX]), ("dos", [FAT, LINUX, LINUX]), ("dos", [LINUX])])
def test_another_partition_table_is_refused(label, kinds):
    with pytest.raises(BuildError, match="partition table"):
        base.refuse(base.table_faults(Table(label, "7351b90c", [Partition(0, 1, kind) for kind in kinds])))


class TestFetching:
    RIGHT = hashlib.sha256(b"the image").hexdigest()

    @pytest.fixture
    def release(self, tmp_path, monkeypatch):
        monkeypatch.setattr(host, "CACHE", tmp_path / "cache")
        (tmp_path / "lite.img.xz").write_bytes(b"the image")
        (tmp_path / "lite.img.xz.sha256").write_text(f"{self.RIGHT}  lite.img.xz\n")
        return tmp_path / "lite.img.xz"

    def test_it_is_fetched_once(self, release):
        base.fetch(release.as_uri(), self.RIGHT)
        release.unlink()
        assert base.fetch(release.as_uri(), self.RIGHT).read_bytes() == b"the image"

    def test_a_damaged_download_is_refused_and_not_kept(self, release):
        release.write_bytes(b"the ima")
        with pytest.raises(BuildError, match="damaged"):
            base.fetch(release.as_uri(), self.RIGHT)
        release.write_bytes(b"the image")
        assert base.fetch(release.as_uri(), self.RIGHT).read_bytes() == b"the image"

    def test_a_release_that_is_not_the_pinned_one_is_refused(self, release):
        with pytest.raises(BuildError, match="is pinned"):
            base.fetch(release.as_uri(), "0" * 64)

    def test_without_a_network_it_names_the_other_way(self, release):
        release.unlink()
        with pytest.raises(BuildError, match="BASE=file"):
            base.fetch(release.as_uri(), self.RIGHT)
