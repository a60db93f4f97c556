"""The arm64 card, made and tried by the same commands as a release, on QEMU's Raspberry Pi 3."""

import subprocess
import sys

import pytest

from tests.image.builder import BUILDER, builders_checkout, make
from tests.image.cards import Card, CardBox
from tests.image.machines import AGENT_IS_UP, on_a_pi_3
from tests.image.stand_in import stand_in
from tools.image.host import run


@pytest.fixture(scope="module")
def checkout():
    with builders_checkout() as folder:
        make(folder, "image", f"BASE={stand_in('arm64')}")
        yield folder


@pytest.fixture(scope="module")
def packed(checkout):
    [file] = checkout.glob("dist/updown-*.img.xz")
    return file


@pytest.fixture
def card(packed, work):
    run("sh", "-c", 'xz -dc "$0" > "$1"', packed, work / "unpacked.img")
    with Card(work / "unpacked.img", work) as card:
        yield card


def test_an_ordinary_user_with_sudo_builds_it_and_owns_the_result(checkout, packed):
    run("env", "--chdir", packed.parent, "sha256sum", "--check", f"{packed.name}.sha256")
    owners = {(path.lstat().st_uid, path.lstat().st_gid) for path in checkout.rglob("*")}
    assert owners == {(BUILDER.pw_uid, BUILDER.pw_gid)}


def test_the_step_before_publishing_sees_its_first_picture(checkout, work, report):
    try:
        said = make(checkout, "first-picture")
    finally:
        run("cp", "-r", checkout / "build/first-picture", work)
    assert "The first picture came" in said
    report(f"On QEMU's Pi 3: {said.splitlines()[-1]}")


def test_that_step_fails_while_there_is_no_picture(packed, work):
    step = [sys.executable, "-m", "tools.image.first_picture", packed, work / "too-soon", "--minutes", "0.1"]
    done = subprocess.run(step, capture_output=True, text=True)
    assert done.returncode == 1
    assert "showed no picture" in done.stderr


def test_it_boots_into_the_game_and_plays_a_deal(card):
    card.configure(display={"driver": "auto"})
    card.box = box = CardBox(on_a_pi_3(card.file))
    box.patience = 1800
    box.wait_for("the agent", lambda: AGENT_IS_UP in (card.work / "serial.log").read_text(errors="replace"), pause=2)
    box.wait_for_the_game()
    box.wait_until_like(box.twin(), "first-boot")
    assert box.vm.run("uname -m; cat /proc/device-tree/model").split()[:4] == ["aarch64", "Raspberry", "Pi", "3"]
    box.wait_for_the_system()
    box.plug_in_a_touchscreen()
    box.play_a_deal_by_touch()
    box.vm.screenshot("deal")
    box.opens_a_phones_photo()
    assert int(box.vm.run("findmnt -nb -o SIZE /var/lib/updown")) > 2 << 30
    assert box.service("NRestarts") == "0"
