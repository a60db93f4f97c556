import codecs
import logging

from kiosk import __version__, config, recent_log
from kiosk.config import Password
from kiosk.gallery.scenes_stick import plug_in
from kiosk.hardware import crashes
from kiosk.storage import Store
from kiosk.storage.disk.files import Disk
from tests.ui.owner.visiting import PIN, in_the_menu, texts


def failure(message):
    try:
        try:
            raise KeyError(message)
        except KeyError as cause:
            raise ValueError(message) from cause
    except ValueError as error:
        return error


def test_the_report_has_what_a_helper_needs_and_no_secret(tmp_path, monkeypatch):
    harness = in_the_menu(Store(tmp_path, background=False))
    host, stick = harness.host, plug_in(harness)
    host.configure({"owner.pin": "73914628", "wifi.password": Password("tea for 2468"), "cafe.name": "Луна"})
    host.choose("language", "ru")
    saved = harness.store.preferences["owner.pin"]
    unknown = ["formerpassword", "keyword", "strayword"]
    known = ["73914628", "tea for 2468", saved["sha256"], saved["salt"], "Zx9-" * 6, "ab" * 16]
    (tmp_path / "config.yaml").write_text("pace: keyword\nstrayword: 1\n")
    host.parts = host.parts._replace(loaded=config.load(tmp_path / "config.yaml"))
    error = failure("\n".join([*unknown, "    formerpassword", *known, PIN]))
    crashes.note(tmp_path, error)
    monkeypatch.setattr(recent_log, "entries", [])
    log = logging.Logger("test")
    log.addHandler(recent_log.KEEPER)
    log.error("A screen failed on %s", known, exc_info=error)

    harness.tap("usb", "report", "write", "ok", "write")
    assert "updown-report-002.txt" in texts(harness) and "Отчёт записан" in texts(harness)
    raw = (stick / "updown-report-001.txt").read_bytes()
    assert raw.startswith(codecs.BOM_UTF8) and raw.count(b"\n") == raw.count(b"\r\n")
    report = raw.decode()
    for needed in (__version__, "cafe.name: Луна", "line 1: pace is", "A screen failed", "owner.pin: ***"):
        assert needed in report
    assert report.count("in failure\r\n    raise KeyError(message)\r\nKeyError\r\n") == 2
    assert [secret for secret in (*unknown, *known, "tea for", f" {PIN}") if secret in report] == []


def test_a_report_that_does_not_read_back_is_not_called_written(monkeypatch):
    harness = in_the_menu()
    stick = plug_in(harness)
    monkeypatch.setattr(Disk, "read", lambda *_: b"")
    harness.tap("usb", "report", "write")
    assert "could not be written" in texts(harness) and not list(stick.iterdir())
