"""A data partition that has been damaged while the box was off."""

import random
import re

import pytest

from tools.image.host import output_of

BLOCK = 4096


@pytest.fixture(scope="module")
def scores(fresh_card):
    fresh_card.configure()
    return fresh_card.give_it_scores()


def ask_debugfs(card, question):
    return output_of("debugfs", "-R", question, f"{card.file}?offset={card.data.start}")


def spoil(card, block, blocks=1):
    card.overwrite(card.data.start + int(block) * BLOCK, random.Random(block).randbytes(blocks * BLOCK))


def plays_and_saves(box):
    box.press_enter_until("a saved game", box.match)


def test_a_lost_superblock_and_top_folder_are_mended_with_every_score(fresh_card, scores):
    spoil(fresh_card, ask_debugfs(fresh_card, "blocks /").split()[0])
    spoil(fresh_card, 0)
    box = fresh_card.switch_on().wait_for_the_game()
    assert "FILE SYSTEM WAS MODIFIED" in box.log()
    assert box.games() == scores
    plays_and_saves(box)
    box.vm.run("systemctl stop updown && sync && umount /var/lib/updown /data")


def test_a_lost_scores_folder_and_journal_are_mended_with_every_score(fresh_card, scores):
    fresh_card.pull_the_plug()
    [block] = ask_debugfs(fresh_card, "blocks /scores").split()
    journal = re.search(r"\d+", ask_debugfs(fresh_card, "bmap <8> 0"))[0]
    spoil(fresh_card, block)
    spoil(fresh_card, journal, blocks=8)
    box = fresh_card.switch_on().wait_for_the_game()
    assert "FILE SYSTEM WAS MODIFIED" in box.log()
    assert box.games() == scores
    box.vm.run("systemctl stop updown && sync && umount /var/lib/updown /data")


def test_one_that_cannot_be_mended_is_not_touched_and_the_box_still_plays(fresh_card, scores):
    fresh_card.pull_the_plug()
    layout = output_of("dumpe2fs", f"{fresh_card.file}?offset={fresh_card.data.start}")
    superblocks = re.findall(r"superblock at (\d+)", layout)
    assert len(superblocks) > 1
    for superblock in superblocks:
        spoil(fresh_card, superblock)
    before = fresh_card.digest(fresh_card.data), fresh_card.read(0, 512)
    box = fresh_card.switch_on().wait_for_the_game()
    box.wait_for("the warning", lambda: "cannot save in /var/lib/updown" in box.log())
    box.vm.screenshot("cannot-save")
    box.changes(lambda: box.key("ret"))
    box.wait_for_the_system()
    box.vm.run("sync")
    assert (fresh_card.digest(fresh_card.data), fresh_card.read(0, 512)) == before
