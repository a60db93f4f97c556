"""What root makes of the game's Wi-Fi settings. tests/image hands the result to the real NetworkManager."""

import json
import runpy
from types import SimpleNamespace

import pytest

from kiosk.resources import resource

wifi = SimpleNamespace(**runpy.run_path(str(resource("systemd/card/bin/wifi.py"))))
GOOD = {"mode": "join", "name": "Cafe", "password": "open sesame", "country": "DE"}


def parse(**changes):
    return wifi.parse(json.dumps(GOOD | changes).encode())


def test_off_needs_nothing_else():
    assert parse(mode="off", name=None, country=None) is None


def test_the_hotspot_names_its_ciphers_and_channel():
    lines = wifi.keyfile(parse(mode="hotspot")).splitlines()
    assert {"mode=ap", "channel=6", "pairwise=ccmp;", "group=ccmp;", "pmf=1", "method=shared"} <= set(lines)


def test_an_open_network_has_no_security():
    assert "security" not in wifi.keyfile(parse(password=None))


def test_a_name_and_a_password_stay_text():
    lines = wifi.keyfile(parse(name="я\n[", password=r" a\nb #;=")).splitlines()
    assert {"ssid=209;143;10;91;", r"psk=\sa\\nb\s#;="} <= set(lines)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"name": ""}, "name"),
        ({"name": "я" * 17}, "name"),
        ({"password": "sesame"}, "password"),
        ({"password": "open sesame\n"}, "password"),
        ({"password": "z" * 64}, "password"),
        ({"country": None}, "country"),
        ({"country": "DE\n"}, "country"),
        ({"mode": "sesame"}, "not Wi-Fi"),
        ({"password": ["sesame"]}, "not Wi-Fi"),
        ({"name": "\ud800"}, "not Wi-Fi"),
    ],
)
def test_unusable_settings_are_refused_without_being_repeated(changes, cause):
    with pytest.raises(wifi.Unusable, match=cause) as refusal:
        parse(**changes)
    assert "sesame" not in str(refusal.value)


@pytest.mark.parametrize("line", [b"", b"\xff", b"[]", b"{}", b"[" * 4096])
def test_anything_else_is_refused(line):
    with pytest.raises(wifi.Unusable):
        wifi.parse(line)
