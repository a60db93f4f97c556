"""Good, broken, damaged and foreign updates, from a USB stick. test_power_cuts.py pulls the plug on them."""

from unittest.mock import patch

import pytest

from kiosk import __version__
from kiosk.gallery.scenes_stick import offering, on_a_card
from kiosk.updates.refusals import Cause
from tests.appliance.guest_box import AS_THE_GAME
from tests.image.updates import STICK, on_trial, returned_from, running, stick, versions_run, wait_for_version

GOOD, BROKEN, HANGING = "90.3", "90.2", "90.1"


@pytest.fixture(scope="module")
def scores(fresh_card):
    return fresh_card.give_it_scores()


@pytest.fixture(scope="module")
def box(fresh_card, scores, updates, work):
    good = updates.make(GOOD)
    whole = good.read_bytes()
    (work / "cut-off.update").write_bytes(whole[: len(whole) // 2])
    (work / "damaged.update").write_bytes(whole[:3_000_000] + bytes(512) + whole[3_000_512:])
    (work / "foreign.update").write_text("#!/bin/sh\ntouch /run/it-ran\n")
    files = [good, updates.make(BROKEN, broken=True), updates.make(HANGING), *work.glob("*.update")]
    fresh_card.configure()
    box = fresh_card.switch_on().wait_for_the_game()
    box.plug_in(stick(work, *files))
    return box


def install(box, version):
    """The request that the owner's menu makes, and the game's own end that follows."""
    assert box.ask("update", f"{STICK}/updown-{version}.update") == f"ok {version}"
    box.vm.run("systemctl kill --kill-whom=main updown")


def shows_the_return_from(box, version, to):
    box.wait_for(f"the return from {version}", lambda: returned_from(box) == version, pause=2)
    box.wait_for_the_game()
    assert running(box) == to
    with patch("kiosk.session.troubles.__version__", to or __version__):
        twin = box.twin()
        on_a_card(twin, failed=version)
    box.wait_until_like(twin, f"returned-from-{version}")


@pytest.mark.parametrize("name", ["cut-off", "damaged", "foreign"])
def test_a_bad_file_is_refused_with_its_cause_and_nothing_changes(box, name):
    assert box.ask("update", f"{STICK}/{name}.update") == f"refused {name}"
    assert box.vm.run("ls -A /data/versions") == ""
    assert not box.succeeds("test -e /run/it-ran")


def test_the_game_cannot_have_a_file_of_its_own_installed(box):
    box.vm.run(f"cp {STICK}/updown-{GOOD}.update /run/media/own.update")
    assert box.ask("update", f"{STICK}/../../own.update") == "failed the file is not on a USB stick"


def test_the_owner_installs_a_good_one_from_the_menu(box):
    box.plug_in_a_touchscreen()
    twin = box.open_the_owners_menu()
    offering(twin, GOOD, BROKEN, HANGING, Cause.CUT_OFF, Cause.DAMAGED, Cause.FOREIGN)
    box.follow(twin, "usb", "update")
    twin.wait(1)
    box.wait_until_like(twin, "offers")
    box.follow(twin, "install-0")
    box.wait_until_like(twin, "question")
    box.tap(twin, "yes")
    wait_for_version(box, GOOD)
    assert on_trial(box)
    box.vm.screenshot("on-trial")
    assert box.ask("update", f"{STICK}/updown-{BROKEN}.update") == "failed the last update is still on trial"


def test_it_is_kept_once_it_has_stayed_up_and_cannot_rewrite_itself(box, scores):
    box.wait_for("the trial's end", lambda: not on_trial(box), pause=2)
    assert box.vm.run("readlink /data/versions/current").startswith(f"{GOOD}_")
    assert box.games() == scores
    assert box.vm.run("find /data/versions/current/ -name '*.pyc' | head -n 1")
    for file in ("/data/versions/current/kiosk/__init__.py", "/run/updown-card/program/kiosk/new.py"):
        assert not box.succeeds(f"{AS_THE_GAME} touch {file}")
    assert box.vm.run("updown --version 2>/dev/null") == f"updown {GOOD}"


def test_one_that_does_not_start_gets_one_try_and_the_one_before_says_so(box):
    install(box, BROKEN)
    shows_the_return_from(box, BROKEN, to=GOOD)
    assert [version for version, _ in versions_run(box)].count(BROKEN) == 1


def test_so_does_one_that_hangs_after_its_first_picture(box):
    install(box, HANGING)
    wait_for_version(box, HANGING)
    box.vm.run("systemctl kill --kill-whom=main --signal=STOP updown")
    shows_the_return_from(box, HANGING, to=GOOD)


def test_the_cards_own_copy_is_the_last_resort(box, scores):
    box.vm.run("echo 'raise SystemExit(1)' >> /data/versions/current/kiosk/__init__.py")
    box.vm.run("systemctl kill --kill-whom=main updown")
    shows_the_return_from(box, GOOD, to=None)
    assert box.games() == scores
    box.press_enter_until("a saved game", box.match)


def test_all_that_came_from_the_stick_ran_as_the_games_user(box):
    assert {user for _, user in versions_run(box)} == {box.vm.run("id -u updown")}
    assert box.vm.run("find /data/versions ! -user updown-update") == ""
