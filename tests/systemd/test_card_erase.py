"""What a card erases from its boot partition. tests/image does it on a real one."""

import subprocess
from base64 import b64encode

import pytest

from tests.systemd.root_folder import CMDLINE, FIRMWARE, SHUT_IN, RootFolder, can_chroot

pytestmark = pytest.mark.skipif(not can_chroot(), reason="needs unshare, and leave to make a user namespace")

PRIVATE = ("updown/config.yaml", "updown/config - Copy.yaml", "updown/me.pub", "updown/pictures/tables/Зал.jpg")
FROM_IMAGER = ("user-data", "network-config", "firstrun.sh")
NEW_FILE = "\ufefflanguage: en\n"
REQUEST = b64encode(NEW_FILE.encode())


@pytest.fixture
def card(tmp_path):
    card = RootFolder(tmp_path / "root")
    card.write("/usr/bin/mount", '#!/usr/bin/sh\necho "$2" >> /run/mount\n').chmod(0o755)
    for name in (*PRIVATE, *FROM_IMAGER):
        card.write(f"/boot/firmware/{name}", "secret")
    return card


def ask(card, line):
    command = [*SHUT_IN, card.root, "/usr/bin/sh", "/checkout/systemd/card/bin/erase"]
    return subprocess.run(command, input=line + b"\n", env={"PATH": "/usr/bin"}, capture_output=True).stdout.decode()


def test_only_the_new_settings_and_the_firmware_are_left(card):
    assert ask(card, REQUEST) == "ok\n"
    assert card.files() == {
        "boot/firmware/cmdline.txt": CMDLINE,
        "boot/firmware/config.txt": FIRMWARE,
        "boot/firmware/user-data": "#cloud-config\n",
        "boot/firmware/updown/config.yaml": NEW_FILE,
    }
    assert card.path("/boot/firmware/updown/pictures").is_dir()
    assert card.read("/run/mount") == "remount,rw\nremount,ro\n"


@pytest.mark.parametrize("line", [b"", b"erase it all!"])
def test_a_request_without_settings_changes_nothing(card, line):
    before = card.files()
    assert ask(card, line) == "failed these are not settings\n"
    assert card.files() == before
    assert not card.path("/run/mount").exists()


def test_after_a_failed_write_the_old_file_stands_and_the_partition_is_read_only_again(card):
    card.write("/usr/bin/sync", "#!/usr/bin/sh\nexit 1\n")
    assert ask(card, REQUEST) == "failed the files could not be erased\n"
    assert card.read("/boot/firmware/updown/config.yaml") == "secret"
    assert card.read("/run/mount") == "remount,rw\nremount,ro\n"
