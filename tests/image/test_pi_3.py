"""The arm64 card, made by the same command as a release, on QEMU's Raspberry Pi 3."""

import sys
import time

import pytest

from tests.image.cards import Card, CardBox
from tests.image.machines import AGENT_IS_UP, on_a_pi_3
from tests.image.stand_in import stand_in
from tools.image.host import run


@pytest.fixture(scope="module")
def card(work):
    run("env", "XZ_OPT=-0", sys.executable, "-m", "tools.image", work, "--base", stand_in("arm64"))
    [packed] = work.glob("updown-*.img.xz")
    run("sh", "-c", 'cd "$0" && sha256sum --check *.sha256 && xz -dk *.xz', work)
    with Card(packed.with_suffix(""), work) as card:
        yield card


def test_it_boots_into_the_game_and_plays_a_deal(card, report):
    card.configure(display={"driver": "auto"})
    switched_on = time.monotonic()
    card.box = box = CardBox(on_a_pi_3(card.file))
    box.patience = 1800
    box.wait_for("the agent", lambda: AGENT_IS_UP in (card.work / "serial.log").read_text(errors="replace"), pause=2)
    box.wait_for_the_game()
    report(f"On QEMU's Pi 3, the first picture came after {time.monotonic() - switched_on:.0f} s.")
    box.wait_until_like(box.twin(), "first-boot")
    assert box.vm.run("uname -m; cat /proc/device-tree/model").split()[:4] == ["aarch64", "Raspberry", "Pi", "3"]
    box.wait_for_the_system()
    box.plug_in_a_touchscreen()
    box.play_a_deal_by_touch()
    box.vm.screenshot("deal")
    box.opens_a_phones_photo()
    assert int(box.vm.run("findmnt -nb -o SIZE /var/lib/updown")) > 2 << 30
    assert box.service("NRestarts") == "0"
