"""Real files on the stick, and a real socket in place of the card's service."""

import lzma
import re
import socket
import threading
from concurrent.futures import Future
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from kiosk import __version__, app
from kiosk.gallery.harness import Harness, played_game, sample_match
from kiosk.hardware import card as updater
from kiosk.hardware.card import ask_card
from kiosk.inputs import Action
from kiosk.resources import resource
from kiosk.sticks import Partition, Sticks
from kiosk.storage import Store
from kiosk.ui import routes
from kiosk.ui.owner.menu import OwnerMenu
from kiosk.ui.owner.stick.work import LOOK_EVERY
from kiosk.updates.refusals import CARDS_WORDS
from tests.ui.driver import driven
from tests.ui.owner.visiting import showing, texts
from tests.updates.making import module, update


@pytest.fixture
def card(monkeypatch):
    with TemporaryDirectory() as folder:  # A socket's path must be short.
        monkeypatch.setenv("UPDOWN_CARD", "1")
        monkeypatch.setattr(updater, "FOLDER", Path(folder))
        yield Path(folder)


@pytest.fixture
def stick(tmp_path):
    (tmp_path / "stick").mkdir()
    return tmp_path / "stick"


def answering(card, answer):
    """Serves one request, which it adds to the list."""
    asked, listener = [], socket.create_server(str(card / "update.sock"), family=socket.AF_UNIX)

    def serve():
        with listener, listener.accept()[0] as channel, channel.makefile(encoding="utf-8") as lines:
            asked.append(lines.readline())
            channel.sendall(answer.encode())

    threading.Thread(target=serve, daemon=True).start()
    return asked


def in_the_menu(stick=None, store=None, language="en"):
    harness = Harness(language, store=store)
    harness.host.parts = harness.host.parts._replace(updater=updater.find_updater())
    harness.machine.stick = stick
    harness.host.push(OwnerMenu(harness.host))
    harness.wait(0)
    return harness


def installing(stick, **options):
    update(stick / "updown-9.0.0.update")
    harness = in_the_menu(stick, **options)
    harness.tap("usb", "update", "install-0", "yes")
    return harness


def test_off_a_card_nothing_is_offered(monkeypatch):
    monkeypatch.delenv("UPDOWN_CARD", raising=False)
    harness = in_the_menu()
    harness.tap("usb")
    assert (harness.has("stick"), harness.has("update")) == (True, False)


def test_it_asks_installs_saves_and_ends_the_program(card, stick, tmp_path):
    asked, file = answering(card, "ok 9.0.0\n"), update(stick / "updown-9.0.0 — копия (1).update")
    harness = in_the_menu(stick, Store(tmp_path / "data", background=False))
    harness.store.games.save(match := sample_match(played_game().rewound(40)))
    harness.tap("usb", "update", "install-0")
    assert f"Version 9.0.0 takes the place of {__version__}" in texts(harness)
    harness.press(Action.OK)
    assert (showing(harness), asked) == ("Update", [])
    harness.tap("install-0", "yes")
    assert asked == [f"{file}\n"]
    assert not harness.host.quitting
    harness.wait(3)
    assert harness.host.quitting
    assert harness.store.games.is_saved(match.id)
    harness.store.close()


def test_a_stick_as_an_owner_fills_it(card, stick):
    for name, version in [("updown-9.9.0", "9.9.0"), ("a", "9.10.0"), ("a (1)", "9.10.0"), ("same", __version__)]:
        update(stick / f"{name}.update", version)
    update(stick / "OLD.UPDATE", "0.9")
    update(stick / "updown-0.1.update.zip", "0.1", reads=[0])
    update(stick / "updown-11.0.update", "11.0", modules=module("not_on_the_card", "pillow-heif"))
    (stick / "._a.update").write_bytes(b"\0\5\26\7")
    (stick / "updown-9.9.0.img.xz").write_bytes(lzma.compress(b"card"))
    (stick / "menu.zip").touch()
    harness = in_the_menu(stick)
    harness.tap("usb", "update")
    assert [line for line in texts(harness).splitlines() if line.startswith("Version")] == [
        f"Version {version}" for version in ("9.10.0", "9.9.0", __version__)
    ]
    assert [harness.has(f"install-{index}") for index in range(3)] == [True, True, False]
    harness.tap("next")
    for words in ("Older than", "needs pillow-heif", "write the card again", "for writing a whole card"):
        assert words in texts(harness)
    assert [harness.has(f"install-{index}") for index in (3, 4, 5)] == [True, False, False]
    harness.tap("next")
    assert "too old to read the scores" in texts(harness)
    assert "3 / 3" in texts(harness)
    assert not harness.has("install-6")


def test_an_offer_comes_and_goes_with_the_stick(card, stick):
    update(stick / "updown-9.0.0.update")
    harness = in_the_menu()
    harness.tap("usb", "update")
    for plugged in (stick, None):
        harness.machine.stick = plugged
        harness.wait(LOOK_EVERY)
        assert harness.has("install-0") == bool(plugged)


@pytest.mark.parametrize(
    ("answer", "language", "words"),
    [
        ("refused unreadable\n", "en", "Plug the stick in again"),
        ("refused cut-off\n", "ru", "записан не до конца"),
        ("refused needs-software Python 3.15\n", "ru", "не хватает Python 3.15"),
        ("refused something new\n", "en", "says: something new"),
        ("failed no data partition {0}\n", "en", "says: no data partition {0}"),
        ("failed the card could not be written\n", "ru", "не удалось записать"),
        ("", "en", "gave no answer"),
        (None, "en", "No such file"),
    ],
)
def test_a_refusal_by_the_card_is_told_and_the_game_goes_on(card, stick, answer, language, words):
    if answer is not None:
        answering(card, answer)
    harness = installing(stick, language=language)
    assert words in texts(harness)
    harness.tap("ok")
    harness.wait(10)
    assert (showing(harness), harness.host.quitting) == ("Update", False)


def test_all_that_the_card_says_of_a_failure_is_translated():
    assert set(re.findall(r'failed "(.+)"', resource("systemd/card/bin/install-update").read_text())) == {
        *CARDS_WORDS,
        "$1",
    }


def test_nothing_interrupts_the_installing(card, stick):
    update(stick / "updown-9.0.0.update")
    harness = in_the_menu(stick)
    harness.tap("usb", "update", "install-0")
    harness.machine.in_background = lambda work: Future()
    harness.tap("yes")
    harness.press(Action.BACK, Action.MENU, Action.POWER)
    for _ in range(20):
        harness.wait(30)
    assert "Installing version 9.0.0" in texts(harness)


def test_with_scores_unsaved_it_asks_before_restarting(card, stick, tmp_path):
    answering(card, "ok 9.0.0\n")
    (tmp_path / "a file").touch()
    harness = installing(stick, store=Store(tmp_path / "a file/data", background=False))
    harness.wait(5)
    assert "Not everything is saved" in texts(harness)
    harness.tap("no")
    assert "9.0.0 will start the next time" in texts(harness)
    assert not harness.host.quitting


def test_the_trial_is_told_and_holds_back_storage_and_further_updates(card, stick, tmp_path):
    (card / "trial").touch()
    update(stick / "updown-9.0.0.update", reads=[1, 2])
    with driven() as driver:
        parts = app.assemble(driver.box, driver.host.parts.loaded, tmp_path / "data", {})
        driver.host.parts = driver.host.parts._replace(store=parts.store, updater=parts.updater)
        driver.host.parts.machine.stick = stick
        driver.host.open(routes.Home())
        driver.wait(0)
        assert "is on trial" in texts(driver)
        driver.host.push(OwnerMenu(driver.host))
        driver.tap("usb", "update")
        assert (driver.has("install-0"), parts.store.format_to_read) == (False, 1)
        (card / "trial").unlink()
        driver.wait(1)
        assert (driver.has("install-0"), parts.store.format_to_read) == (True, 3)
        driver.host.open(routes.Home())
        driver.wait(0)
        assert "is kept" in texts(driver)
        parts.updater.kept_at -= 120
        driver.wait(0)
        assert "is kept" not in texts(driver)
        for part in (parts.store, parts.thinker, parts.art):
            part.close()


def test_a_return_is_told_on_the_first_screen_and_in_the_menu(card):
    (card / "returned").write_text("9.0.0\n")
    harness = in_the_menu()
    assert "9.0.0 did not work" in texts(harness)
    harness.host.open(routes.Home())
    harness.wait(0)
    assert f"Version 9.0.0 did not work, so the box has gone back to {__version__}." in texts(harness)


def test_a_request_is_one_line(card):
    with pytest.raises(ValueError, match="single line"):
        ask_card(card / "update.sock", "one\ntwo")


def test_the_updates_of_two_locked_sticks_make_one_list(card, stick, tmp_path):
    update(stick / "a.update", "9.1")
    update(stick / "b.update", "9.3")
    update(tmp_path / "a.update", "9.1")
    update(tmp_path / "c.update", "9.2")
    harness = in_the_menu()
    harness.machine.sticks = Sticks((Partition(stick, writable=False), Partition(tmp_path, writable=False)))
    harness.tap("usb", "update")
    assert re.findall(r"(?m)^Version (.*)", texts(harness)) == ["9.3", "9.2", "9.1"]
    assert not harness.has("next")
