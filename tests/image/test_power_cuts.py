"""Twenty pulled plugs on one card, each at an event. The boot after a cut is that cut's test, and leads to the next."""

import os
import random
import time
from types import SimpleNamespace

import pytest

from tests.image.updates import STICK, on_trial, returned_from, running, stick, wait_for_version
from tools.image import disk
from tools.image.host import run

NEW = "90.1"
INSTALLED = "test -L /data/versions/new && ! pgrep -f install-updat[e]"
SUPERBLOCK, LAST_CHECK, FEATURES, IS_MOUNTED = 1024, 0x40, 0x60, 0x04  # Places in ext4, and its flag for recovery.


@pytest.fixture(scope="module")
def card(fresh_card):
    fresh_card.configure()
    return fresh_card


@pytest.fixture(scope="module")
def known(card):
    """What must be there after every cut."""
    return SimpleNamespace(games=card.give_it_scores(), match=None, cuts=[], root=card.digest(card.root))


def cut(card, known, moment):
    card.pull_the_plug()
    known.cuts.append(moment)


def until_changed(box, look):
    """Watches the card from outside, which is quick enough to catch a step in its middle."""
    before = look()
    box.wait_for("the write", lambda: look() != before, pause=0.002)


def superblock(card, field, size):
    return lambda: card.read(card.data.start + SUPERBLOCK + field, size)


def has_every_score(box, known):
    box.wait_for_the_game()
    assert box.games() == known.games
    if known.match:
        match = box.match()
        assert match.id == known.match.id
        assert match.game.revision >= known.match.game.revision
        assert match.sheet.lines[: len(known.match.sheet.lines)] == known.match.sheet.lines
    assert "cannot save" not in box.log()
    return box


def make_a_move(box, known):
    """And remembers the game as it stands once it has come to rest."""
    revision = known.match.game.revision if known.match else -1
    box.press_enter_until("a move", lambda: (match := box.match()) and match.game.revision > revision)
    while (match := box.match()) != known.match:
        known.match = match
        time.sleep(2)


def test_six_cuts_in_the_first_boot(card, known):
    until_changed(card.switch_on(agent=False), superblock(card, LAST_CHECK, 4))
    cut(card, known, "the first check")
    box = card.switch_on(agent=False)
    box.wait_for("the mount", lambda: superblock(card, FEATURES, 1)()[0] & IS_MOUNTED, pause=0.002)
    cut(card, known, "the first mount")
    box = card.switch_on(agent=False)
    box.wait_for("the first picture", box.vm.shows_a_table)
    cut(card, known, "the first picture")
    assert disk.read_table(card.file).partitions[2] == card.data

    until_changed(card.switch_on(agent=False), lambda: card.read(0, 512))
    cut(card, known, "the new partition table")
    until_changed(card.switch_on(agent=False), lambda: written_beyond(card))
    cut(card, known, "the middle of the growth")
    box = has_every_score(card.switch_on(), known)
    box.wait_until("systemctl -q is-active updown-grow")
    assert int(box.vm.run("findmnt -nb -o SIZE /data")) > 2 << 30
    cut(card, known, "the end of the growth")


def written_beyond(card):
    """Whether anything has been written past the data partition's first size."""
    with card.file.open("rb") as file:
        try:
            return os.lseek(file.fileno(), card.data.end, os.SEEK_DATA)
        except OSError:
            return None


@pytest.mark.parametrize("seed", range(4))
def test_a_cut_in_mid_move_and_another_while_the_next_boot_mends(card, known, seed):
    box = has_every_score(card.switch_on(), known)
    make_a_move(box, known)
    for _ in range(2):  # A card takes two presses.
        box.key("ret")
        time.sleep(random.Random(seed).uniform(0.15, 0.6))
    cut(card, known, "a move")
    until_changed(card.switch_on(agent=False), superblock(card, 0, 1024))
    cut(card, known, "the mending")


def begin_the_update(card, known, updates):
    """With the stick in from the start, as a cut leaves it."""
    drive = f"file={stick(card.work, updates.make(NEW))},format=raw,if=none,id=stick"
    box = has_every_score(card.switch_on("-drive", drive, "-device", "usb-storage,drive=stick"), known)
    box.wait_until(f"ls {STICK}/*.update")
    box.ask("update", f"{STICK}/updown-{NEW}.update", wait=False)
    return box


@pytest.mark.parametrize(
    ("moment", "sign"),
    [("the unpacking", "unpacking/kiosk"), ("the compiling", f"{NEW}_*/kiosk/__pycache__")],
    ids=["unpacking", "compiling"],
)
def test_a_cut_while_an_update_is_installed(card, known, updates, moment, sign):
    box = begin_the_update(card, known, updates)
    assert (running(box), returned_from(box)) == (None, None)
    box.vm.run(f"until [ -e /data/versions/{sign} ]; do sleep 0.2; done; sync /data/versions/{sign}")
    cut(card, known, moment)


def test_a_cut_once_it_is_installed_and_another_before_its_first_picture(card, known, updates):
    box = begin_the_update(card, known, updates)
    assert (running(box), returned_from(box)) == (None, None)
    box.wait_until(INSTALLED)
    cut(card, known, "the installation's end")
    box = card.switch_on()
    box.wait_until("test -e /run/updown-card/trial")
    cut(card, known, "the trial's start")


def try_it_again(card, known, updates):
    box = begin_the_update(card, known, updates)
    assert (running(box), returned_from(box)) == (None, NEW)
    box.wait_until(INSTALLED)
    box.restart()
    return box


def test_a_cut_in_a_game_on_trial(card, known, updates):
    box = try_it_again(card, known, updates)
    wait_for_version(box, NEW)
    box.vm.run("systemctl kill --signal=STOP updown-keep")  # A slow guest could outlast the trial.
    make_a_move(box, known)
    assert on_trial(box)
    cut(card, known, "a game on trial")


def test_a_cut_as_it_is_kept(card, known, updates):
    box = try_it_again(card, known, updates)
    box.vm.run("while [ -e /run/updown-card/trial ]; do sleep 0.2; done")
    cut(card, known, "the keeping")


def test_after_twenty_cuts_the_new_version_plays_with_every_score(card, known, report):
    box = has_every_score(card.switch_on(), known)
    assert (running(box), on_trial(box), returned_from(box)) == (NEW, False, None)
    make_a_move(box, known)
    assert len(box.vm.run("find /data/versions -mindepth 1 -maxdepth 1 -type d").split()) == 1
    assert box.vm.run("ls -A /data/lost+found") == ""
    box.wait_for_the_system()  # The power button is logind's.
    box.vm.qmp("system_powerdown")
    assert box.vm.qemu.wait(300) == 0
    run("e2fsck", "-fn", f"{card.file}?offset={card.data.start}")
    assert (len(known.cuts), card.digest(card.root)) == (20, known.root)
    report(f"Every score outlived {len(known.cuts)} cuts: at {', '.join(dict.fromkeys(known.cuts))}.")
