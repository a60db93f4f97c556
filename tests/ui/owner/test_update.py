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
from kiosk.hardware import updater
from kiosk.hardware.card import ask_card
from kiosk.inputs import Action
from kiosk.resources import resource
from kiosk.sticks import Sticks, Volume
from kiosk.storage import Store
from kiosk.ui import routes
from kiosk.ui.gallery.studio import Studio, played_game, sample_match
from kiosk.ui.owner.menu import OwnerMenu
from kiosk.ui.owner.stick_work import LOOK_EVERY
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
    studio = Studio(language, store=store)
    studio.stage.parts = studio.stage.parts._replace(updater=updater.find_updater())
    studio.machine.stick = stick
    studio.stage.push(OwnerMenu(studio.stage))
    studio.wait(0)
    return studio


def installing(stick, **options):
    update(stick / "updown-9.0.0.update")
    studio = in_the_menu(stick, **options)
    studio.tap("usb", "update", "install-0", "yes")
    return studio


def test_off_a_card_nothing_is_offered(monkeypatch):
    monkeypatch.delenv("UPDOWN_CARD", raising=False)
    studio = in_the_menu()
    studio.tap("usb")
    assert (studio.has("stick"), studio.has("update")) == (True, False)


def test_it_asks_installs_saves_and_ends_the_program(card, stick, tmp_path):
    asked, file = answering(card, "ok 9.0.0\n"), update(stick / "updown-9.0.0 — копия (1).update")
    studio = in_the_menu(stick, Store(tmp_path / "data", background=False))
    studio.store.save(match := sample_match(played_game().rewound(40)))
    studio.tap("usb", "update", "install-0")
    assert f"Version 9.0.0 takes the place of {__version__}" in texts(studio)
    studio.press(Action.OK)
    assert (showing(studio), asked) == ("Update", [])
    studio.tap("install-0", "yes")
    assert asked == [f"{file}\n"]
    assert not studio.stage.quitting
    studio.wait(3)
    assert studio.stage.quitting
    assert studio.store.is_saved(match.id)
    studio.store.close()


def test_a_stick_as_an_owner_fills_it(card, stick):
    for name, version in [("updown-9.9.0", "9.9.0"), ("a", "9.10.0"), ("a (1)", "9.10.0"), ("same", __version__)]:
        update(stick / f"{name}.update", version)
    update(stick / "OLD.UPDATE", "0.9")
    update(stick / "updown-0.1.update.zip", "0.1", reads=[0])
    update(stick / "updown-11.0.update", "11.0", modules=module("not_on_the_card", "pillow-heif"))
    (stick / "._a.update").write_bytes(b"\0\5\26\7")
    (stick / "updown-9.9.0.img.xz").write_bytes(lzma.compress(b"card"))
    (stick / "menu.zip").touch()
    studio = in_the_menu(stick)
    studio.tap("usb", "update")
    assert [line for line in texts(studio).splitlines() if line.startswith("Version")] == [
        f"Version {version}" for version in ("9.10.0", "9.9.0", __version__)
    ]
    assert [studio.has(f"install-{index}") for index in range(3)] == [True, True, False]
    studio.tap("next")
    for words in ("Older than", "needs pillow-heif", "write the card again", "for writing a whole card"):
        assert words in texts(studio)
    assert [studio.has(f"install-{index}") for index in (3, 4, 5)] == [True, False, False]
    studio.tap("next")
    assert "too old to read the scores" in texts(studio)
    assert "3 / 3" in texts(studio)
    assert not studio.has("install-6")


def test_an_offer_comes_and_goes_with_the_stick(card, stick):
    update(stick / "updown-9.0.0.update")
    studio = in_the_menu()
    studio.tap("usb", "update")
    for plugged in (stick, None):
        studio.machine.stick = plugged
        studio.wait(LOOK_EVERY)
        assert studio.has("install-0") == bool(plugged)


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
    studio = installing(stick, language=language)
    assert words in texts(studio)
    studio.tap("ok")
    studio.wait(10)
    assert (showing(studio), studio.stage.quitting) == ("Update", False)


def test_all_that_the_card_says_of_a_failure_is_translated():
    assert set(re.findall(r'failed "(.+)"', resource("systemd/card/bin/install-update").read_text())) == {
        *CARDS_WORDS,
        "$1",
    }


def test_nothing_interrupts_the_installing(card, stick):
    update(stick / "updown-9.0.0.update")
    studio = in_the_menu(stick)
    studio.tap("usb", "update", "install-0")
    studio.machine.in_background = lambda work: Future()
    studio.tap("yes")
    studio.press(Action.BACK, Action.MENU, Action.POWER)
    for _ in range(20):
        studio.wait(30)
    assert "Installing version 9.0.0" in texts(studio)


def test_with_scores_unsaved_it_asks_before_restarting(card, stick, tmp_path):
    answering(card, "ok 9.0.0\n")
    (tmp_path / "a file").touch()
    studio = installing(stick, store=Store(tmp_path / "a file/data", background=False))
    studio.wait(5)
    assert "Not everything is saved" in texts(studio)
    studio.tap("no")
    assert "9.0.0 will start the next time" in texts(studio)
    assert not studio.stage.quitting


def test_the_trial_is_told_and_holds_back_storage_and_further_updates(card, stick, tmp_path):
    (card / "trial").touch()
    update(stick / "updown-9.0.0.update", reads=[1, 2])
    with driven() as driver:
        parts = app.assemble(driver.box, driver.stage.parts.loaded, tmp_path / "data", {})
        driver.stage.parts = driver.stage.parts._replace(store=parts.store, updater=parts.updater)
        driver.stage.parts.machine.stick = stick
        driver.stage.open(routes.Home())
        driver.wait(0)
        assert "is on trial" in texts(driver)
        driver.stage.push(OwnerMenu(driver.stage))
        driver.tap("usb", "update")
        assert (driver.has("install-0"), parts.store.writable_format) == (False, 1)
        (card / "trial").unlink()
        driver.wait(1)
        assert (driver.has("install-0"), parts.store.writable_format) == (True, 2)
        driver.stage.open(routes.Home())
        driver.wait(0)
        assert "is kept" in texts(driver)
        parts.updater.kept_at -= 120
        driver.wait(0)
        assert "is kept" not in texts(driver)
        for part in (parts.store, parts.thinker, parts.art):
            part.close()


def test_a_return_is_told_on_the_first_screen_and_in_the_menu(card):
    (card / "returned").write_text("9.0.0\n")
    studio = in_the_menu()
    assert "9.0.0 did not work" in texts(studio)
    studio.stage.open(routes.Home())
    studio.wait(0)
    assert f"Version 9.0.0 did not work, so the box has gone back to {__version__}." in texts(studio)


def test_a_request_is_one_line(card):
    with pytest.raises(ValueError, match="single line"):
        ask_card(card / "update.sock", "one\ntwo")


def test_the_updates_of_two_locked_sticks_make_one_list(card, stick, tmp_path):
    update(stick / "a.update", "9.1")
    update(stick / "b.update", "9.3")
    update(tmp_path / "a.update", "9.1")
    update(tmp_path / "c.update", "9.2")
    studio = in_the_menu()
    studio.machine.sticks = Sticks((Volume(stick, writable=False), Volume(tmp_path, writable=False)))
    studio.tap("usb", "update")
    assert re.findall(r"(?m)^Version (.*)", texts(studio)) == ["9.3", "9.2", "9.1"]
    assert not studio.has("next")
