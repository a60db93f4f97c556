"""Which version a card starts, from every state that a pulled plug can leave. tests/image does it under systemd."""

import shutil

import pytest

from tests.systemd.root_folder import RootFolder, can_chroot

pytestmark = pytest.mark.skipif(not can_chroot(), reason="needs unshare, and leave to make a user namespace")
OWN = "the card's own"


class Card(RootFolder):
    def boot(self):
        shutil.rmtree(self.path("/run/updown-card"), ignore_errors=True)
        self.path("/run/updown-card").mkdir()
        return self.start()

    def start(self):
        self.run("/usr/bin/sh", "/checkout/systemd/card/bin/versions", "choose")
        link = self.path("/run/updown-card/program")
        return link.readlink().name.removesuffix("_abc123") if link.is_symlink() else OWN

    def stay_up(self):
        self.run("/usr/bin/sh", "/checkout/systemd/card/bin/versions", "keep")

    def holds(self, **links):
        for link, version in links.items():
            self.write(f"/data/versions/{version}_abc123/kiosk/__init__.py")
            self.path(f"/data/versions/{link}").symlink_to(f"{version}_abc123")

    @property
    def on_trial(self):
        return self.path("/run/updown-card/trial").exists()

    @property
    def returned_from(self):
        file = self.path("/run/updown-card/returned")
        return file.read_text().strip() if file.exists() else None


@pytest.fixture
def card(tmp_path):
    return Card(tmp_path / "root")


def test_without_a_data_partition_the_cards_own_copy_runs(card):
    assert (card.boot(), card.on_trial, card.returned_from) == (OWN, False, None)
    card.stay_up()


def test_a_version_that_stays_up_is_kept(card):
    card.holds(current="1.2", new="1.3")
    assert (card.boot(), card.on_trial) == ("1.3", True)
    card.stay_up()
    assert not card.on_trial
    assert (card.boot(), card.on_trial, card.returned_from) == ("1.3", False, None)


@pytest.mark.parametrize("again", [Card.start, Card.boot])
@pytest.mark.parametrize("before", [{}, {"current": "1.2"}])
def test_a_version_gets_one_try(card, before, again):
    card.holds(new="1.3", **before)
    assert card.boot() == "1.3"
    assert (again(card), card.on_trial, card.returned_from) == (before.get("current", OWN), False, "1.3")


def test_the_return_is_told_until_it_has_been_on_the_screen(card):
    card.holds(trial="1.3")
    card.boot()
    card.boot()
    card.stay_up()
    card.start()
    assert card.returned_from == "1.3"
    card.boot()
    assert card.returned_from is None


def test_the_next_update_ends_the_telling(card):
    card.holds(trial="1.3")
    card.boot()
    card.holds(new="1.4")
    assert (card.start(), card.returned_from) == ("1.4", None)


def test_a_kept_version_that_keeps_failing_gives_way_until_the_next_boot(card):
    card.holds(current="1.2")
    assert [card.boot(), card.start(), card.start(), card.start()] == ["1.2", "1.2", "1.2", OWN]
    assert card.returned_from == "1.2"
    card.stay_up()
    assert (card.start(), card.boot()) == (OWN, "1.2")


def test_failures_far_apart_do_not_add_up(card):
    card.holds(current="1.2")
    card.boot()
    for _ in range(5):
        card.stay_up()
        assert card.start() == "1.2"


def test_a_version_whose_files_are_gone_gives_way_at_once(card):
    card.holds(current="1.2")
    shutil.rmtree(card.path("/data/versions/1.2_abc123"))
    assert (card.boot(), card.returned_from) == (OWN, "1.2")
