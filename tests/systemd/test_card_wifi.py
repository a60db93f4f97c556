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


@pytest.mark.parametrize(("asked", "opened"), [(8080, 8080), (22, 0), (None, 0), (65536, 0), ("1-65535", 0), ([], 0)])
def test_the_hotspot_opens_no_port_but_one_that_the_game_can_listen_on(asked, opened):
    assert parse(mode="hotspot", port=asked).port == opened


def test_each_named_network_is_listed_once_and_the_strongest_first():
    listing = """\
4D657368:40:WPA2:(none):pair_ccmp group_ccmp psk
4D657368:90:WPA3:(none):pair_ccmp group_ccmp sae
4D657368:70:WPA2 WPA3:(none):pair_ccmp group_ccmp psk sae
:99:WPA2:(none):pair_ccmp group_ccmp psk
0000:98:WPA2:(none):pair_ccmp group_ccmp psk
5472696564:0:WPA1 WPA2:pair_ccmp psk:pair_ccmp psk
4F70656E:80::(none):(none)
4F6C64:30:WPA1:pair_tkip group_tkip psk:(none)
4F6666696365:20:WPA2 802.1X:(none):pair_ccmp group_ccmp 802.1X
574550:10:WEP:(none):(none)
"""
    assert [(bytes.fromhex(name), signal, security) for name, signal, security in wifi.networks_in(listing)] == [
        (b"Open", 80, "open"),
        (b"Mesh", 70, "password"),
        (b"Old", 30, "password"),
        (b"Office", 20, "unsupported"),
        (b"WEP", 10, "unsupported"),
    ]


def test_the_list_of_a_crowded_street_fits_in_a_line():
    listing = "\n".join(f"{number:064X}:100:WEP:(none):(none)" for number in range(1, 200))
    listed = [network._asdict() for network in wifi.networks_in(listing)]
    assert len(listed) == 30
    assert len(f"ok {json.dumps(listed)}\n") <= 4096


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
        ({"mode": "scan", "country": "--help"}, "country"),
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
