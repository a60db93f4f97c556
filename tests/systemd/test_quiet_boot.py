"""The one part of the installer that could leave a Pi unable to boot."""

import subprocess

import pytest

from kiosk.resources import resource

STOCK = "console=serial0,115200 console=tty1 root=PARTUUID=4e639091-02 rootfstype=ext4 fsck.repair=yes rootwait"
FIRMWARE = "dtoverlay=vc4-kms-v3d\n[pi5]\ndtoverlay=nospi10\n"


def switch(boot, state):
    subprocess.run(["sh", resource("systemd/quiet-boot.sh"), state, boot], check=True, capture_output=True)
    return (boot / "cmdline.txt").read_text(), (boot / "config.txt").read_text()


@pytest.mark.parametrize("ending", ["\n", "\r\n", ""])
@pytest.mark.parametrize("line", [STOCK, STOCK + " quiet", STOCK.replace("tty1", "tty3") + " odd=*"])
def test_on_twice_is_on_once_and_off_brings_back_what_was_there(tmp_path, line, ending):
    (tmp_path / "cmdline.txt").write_text(line + ending)
    (tmp_path / "config.txt").write_text(FIRMWARE)
    cmdline, firmware = switch(tmp_path, "on")
    assert cmdline.count("\n") == cmdline.split().count("quiet") == 1
    assert {"logo.nologo", "console=tty3", "root=PARTUUID=4e639091-02"} <= set(cmdline.split())
    assert "[all]\ndisable_splash=1\n" in firmware
    assert switch(tmp_path, "on") == (cmdline, firmware)
    assert switch(tmp_path, "off") == (line + "\n", FIRMWARE)


def test_the_owners_later_changes_survive(tmp_path):
    (tmp_path / "cmdline.txt").write_text(STOCK)
    (tmp_path / "config.txt").write_text(FIRMWARE)
    cmdline, firmware = switch(tmp_path, "on")
    (tmp_path / "cmdline.txt").write_text("overlayroot=tmpfs " + cmdline)
    (tmp_path / "config.txt").write_text((firmware + "dtparam=audio=on\n").replace("\n", "\r\n"))
    assert switch(tmp_path, "off") == (f"overlayroot=tmpfs {STOCK}\n", FIRMWARE + "dtparam=audio=on\n")


def test_an_empty_command_line_is_left_alone(tmp_path):
    (tmp_path / "cmdline.txt").write_text("")
    (tmp_path / "config.txt").write_text(FIRMWARE)
    with pytest.raises(subprocess.CalledProcessError):
        switch(tmp_path, "on")
    assert (tmp_path / "cmdline.txt").read_text() == ""
