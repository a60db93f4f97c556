"""The card's network service, played by a socket in the made-up Pi's folder, and where the password may go."""

import gzip
import json
import logging
import os
import socketserver
import tempfile
import threading
from pathlib import Path

import pytest

from kiosk import background, cli, i18n
from kiosk.app import App, assemble
from kiosk.cli import doctor
from kiosk.config import Password, load
from kiosk.config.keys import checked
from kiosk.gallery.harness import played_game, sample_match
from kiosk.hardware import crashes
from kiosk.hardware.findings import REWRITE_CARD
from kiosk.hardware.machine import Machine, SystemRefused
from kiosk.hardware.wifi import ASK_AGAIN, LOOK_EVERY, SERVICE, TIME_TO_CONNECT, find_networks
from kiosk.storage.transfer.backup_file import RESTORED_SETTINGS
from kiosk.ui import routes
from kiosk.ui.owner.checkup import checkup_lines
from kiosk.web.process import ServerProcess
from tests.hardware.helpers import configured, finding
from tests.systemd.test_card_wifi import wifi as card
from tests.web.rig import free_port
from tools.fake_pi import FakePi

SECRET = 'zebra\\"quagga.'
JOIN = configured(wifi={"mode": "join", "name": "Кафе", "password": Password(SECRET), "country": "DE"})


@pytest.fixture
def pi(monkeypatch):
    monkeypatch.setenv("UPDOWN_CARD", "1")
    with tempfile.TemporaryDirectory() as short, FakePi(Path(short)) as pi:  # A socket's path is 108 bytes at most.
        pi.write("sys/class/net/wlan0/operstate", "dormant\n")
        yield pi


class Answering(socketserver.StreamRequestHandler):
    def handle(self):
        self.server.heard.append(json.loads(self.rfile.readline()))
        self.wfile.write(f"{self.server.answer}\n".encode())


@pytest.fixture
def service(pi):
    (pi.root / SERVICE).parent.mkdir(parents=True)
    with socketserver.UnixStreamServer(str(pi.root / SERVICE), Answering) as server:
        server.heard, server.answer = [], "ok"
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def test_the_settings_are_sent_once_and_only_after_the_first_picture(pi, service):
    box = pi.box(JOIN)
    pi.run_for(1)
    assert service.heard == []
    box.start_devices()
    pi.run_for(100)
    assert service.heard == [{"mode": "join", "name": "Кафе", "password": SECRET, "country": "DE", "port": None}]


def test_off_is_sent_too(start, service):
    assert finding(start(), "Wi-Fi").ok
    assert service.heard == [{"mode": "off", "name": "Up&Down", "password": None, "country": None, "port": None}]


def test_a_hotspot_is_told_the_games_port_only_while_phones_are_on(start, pi, service):
    hotspot = JOIN.wifi._replace(mode="hotspot")._asdict()
    box = start(configured(wifi=hotspot))
    for port in (8080, 9000):
        box.follow(configured(wifi=hotspot, phones={"enabled": True, "port": port}))
        pi.run_for(LOOK_EVERY)
    assert [request["port"] for request in service.heard] == [None, 8080, 9000]


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Anna’s iPhone".encode(), "Anna’s iPhone"),
        (" «Пуля» № 1 ß ".encode(), " «Пуля» № 1 ß "),
        ("👩\u200d🍳".encode(), "👩\u200d🍳"),
        ("iPhone de\xa0Zoé".encode(), "iPhone de\xa0Zoé"),
        (b"Caf\xe9", "Caf?"),
        (b"\xff" * 32, "?" * 32),
        (b"a\0\nb", "a??b"),
        (b"hex:41", "hex:41"),
        (b"none", "none"),
    ],
)
def test_a_network_that_was_heard_is_joined_by_exactly_its_bytes(start, pi, service, name, shown):
    service.answer = "ok " + json.dumps([{"name": name.hex(), "signal": 70, "security": "open"}])
    (network,) = find_networks("DE", pi.machine)
    service.answer = "ok"
    pi.write("sys/class/net/wlan0/operstate", "up\n")
    box = start(configured(wifi={"mode": "join", "name": checked("wifi.name", network.name), "country": "DE"}))
    scan, join = (card.parse(json.dumps(request).encode()) for request in service.heard)
    assert (scan, join.name) == (card.Scan("DE"), name)
    assert finding(box, "Wi-Fi").found == f"Connected to {shown}."


def test_a_card_that_cannot_list_networks_refuses(pi, service):
    service.answer = "failed these are not Wi-Fi settings"
    with pytest.raises(SystemRefused, match="not Wi-Fi settings"):
        find_networks("DE", pi.machine)


def test_only_the_kernel_is_believed_that_the_box_has_joined(start, pi, service):
    box = start(JOIN)
    assert finding(box, "Wi-Fi").found == "Starting…"
    pi.run_for(TIME_TO_CONNECT + LOOK_EVERY)
    assert "password in Settings" in finding(box, "Wi-Fi").cure
    pi.write("sys/class/net/wlan0/operstate", "up\n")
    pi.run_for(LOOK_EVERY)
    assert finding(box, "Wi-Fi")[1:3] == (True, "Connected to Кафе.")


def test_a_service_that_comes_late_or_fails_is_reported_and_asked_again(start, pi, request):
    box = start(JOIN)
    assert "does not answer" in finding(box, "Wi-Fi").found
    service = request.getfixturevalue("service")
    service.answer = "failed the radio is {blocked}"
    pi.run_for(LOOK_EVERY)
    i18n.set_language("ru")
    assert finding(box, "Wi-Fi")[1:3] == (False, "Не удалось настроить: the radio is {blocked}.")
    service.answer = "ok"
    pi.run_for(ASK_AGAIN)
    assert finding(box, "Wi-Fi").ok


def test_without_a_card_nothing_is_sent_and_the_owner_is_told(start, service):
    del os.environ["UPDOWN_CARD"]
    assert "only on the ready-made card" in finding(start(JOIN), "Wi-Fi").found
    assert "Wi-Fi" not in [found.device for found in start().findings()]
    assert service.heard == []


@pytest.mark.parametrize("fault", [ImportError("no RPi"), RuntimeError("busy")])
def test_no_cure_on_a_card_needs_a_shell(start, pi, service, monkeypatch, fault):
    os.environ["UPDOWN_PHONES"] = "blocked"
    monkeypatch.setattr(Machine, "may_write", lambda _, path: "gpiochip" in path)
    pi.gpio.fault, pi.mixer.broken = fault, {"Headphones"}
    pi.write("sys/class/backlight/10-0045/max_brightness", "none")
    cures = {found.device: found.cure for found in start(configured(phones={"enabled": True})).findings() if found.cure}
    assert cures == dict.fromkeys(("Touch", "Buttons", "Sound", "Backlight"), REWRITE_CARD)


def test_the_password_goes_to_the_card_and_nowhere_else(pi, service, monkeypatch, caplog, capsys):
    caplog.set_level(logging.DEBUG)
    out, settings, told = pi.root / "out", pi.root / "config.yaml", []
    (out / "run").mkdir(parents=True)
    os.environ.update(RUNTIME_DIRECTORY=str(out / "run"), UPDOWN_PHONES="blocked")
    settings.write_text(
        f"phones: {{enabled: true, address: 127.0.0.1, port: {free_port()}}}\n"
        f"wifi:\n  mode: hotspot\n  password: {SECRET}\n  country: DE\n"
    )
    service.answer = f"failed {SECRET} will not do"
    start_child, post = background.start, ServerProcess.post
    monkeypatch.setattr(background, "start", lambda *given, **more: told.append(given) or start_child(*given, **more))
    monkeypatch.setattr(ServerProcess, "post", lambda server, bulletin: told.append(bulletin) or post(server, bulletin))
    monkeypatch.setattr(doctor, "Machine", lambda: pi.machine)

    loaded = load(settings)
    box = pi.box(loaded.config)
    app = App(box, assemble(box, loaded, out / "data", {}), out / "data")
    try:
        app.settle_in()
        pi.run_for(5)
        app.host.open(routes.Start(sample_match(played_game().rewound()), phones=True))
        app.step()
        assert SECRET in [words.text for words in app.host.page.words]
        checkup = checkup_lines(app.host.parts, False)
        crashes.note(out / "data", RuntimeError(app.host.parts))
    finally:
        app.close()
    for command in (["config"], ["doctor"], ["games"], ["scores"], ["backup", str(out / "backup")]):
        cli.main([*command, "--config", str(settings), "--data-dir", str(out / "data")])

    files = {file.name: file.read_bytes() for file in out.rglob("*") if file.is_file()}
    files["backup"] = gzip.decompress(files["backup"])
    everything = repr((files, told, checkup, caplog.text, capsys.readouterr(), dict(os.environ)))
    assert service.heard[0]["password"] == SECRET
    assert {"backup", "crashes.log", "findings.json"} <= files.keys()
    assert all(part in everything for part in ("*** will not do", "kiosk.web.server", "Bulletin", '"password": "***"'))
    assert "quagga" not in everything


def test_a_restored_network_is_not_joined_until_the_owner_says_that_it_is_open(pi, service):
    settings = pi.root / "config.yaml"
    settings.write_text("wifi: {country: DE}")
    loaded = load(settings)
    box = pi.box(loaded.config)
    parts = assemble(box, loaded, pi.root / "data", {})
    parts.store.preferences.remember(RESTORED_SETTINGS, {"wifi.mode": "join"})
    parts.choices.reload()
    app = App(box, parts, pi.root / "data")
    try:
        app.settle_in()
        pi.run_for(5)
        assert [request["mode"] for request in service.heard] == ["off"]
        app.host.configure({"wifi.password": None})
        app.step()
        pi.run_for(5)
        assert [request["mode"] for request in service.heard] == ["off", "join"]
    finally:
        app.close()
